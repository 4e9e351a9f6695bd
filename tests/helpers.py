import http.client
import json
import os
import random
import re
import signal
import sqlite3
import subprocess
import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from letruc import Call, Card, ComputerPlayer, GameManager, Player
from letruc.computer.opponents import NEW_MEMORY
from letruc.computer.shark.memory import CERTAIN, learn
from letruc.computer.shark.model import NO_COUNTS
from letruc.errors import LeTrucError
from letruc.record import Record
from letruc.rules import Match, check_deal
from letruc.saves.history_types import Origin, new_uid
from letruc.saves.notation.reader import read_records
from letruc.saves.rows import MatchSummary, StoredMatch
from letruc.saves.store import Store
from letruc.service import reviews
from letruc.service.jobs import finish
from letruc.strategy.playbook import Playbook
from letruc.web import routes

ROOT = Path(__file__).parents[1]
OF_A_PUPIL = (*NO_COUNTS, CERTAIN - 1, 0, 0)  # the memory of a shark that is sure it faces one
FIXTURES = ROOT / "tests" / "fixtures"
COMMAND = [sys.executable, "-m", "letruc"]
SIGNALLED_COMMAND = [sys.executable, ROOT / "tests/signalled.py"] if sys.platform == "win32" else COMMAND
MOVES = {str(move): move for move in (*Card, *Call)}

FIRST_CARDS = "1\n" * 200  # finishes any match, since nobody raises


def cards(text):
    return tuple(MOVES[name] for name in text.split())


def deal(human, computer):
    return check_deal([cards(human), cards(computer)])


def played(human, computer, moves="", score=(0, 0)):
    """The match after moves written as in docs/rules.md: `H two more, C fold; H 7, C Q`."""
    match = Match(deal(human, computer), score)
    for number, trick in enumerate(filter(None, moves.split("; "))):
        for move in trick.split(", "):
            assert (match.board.turn.name[0], len(match.board.tricks)) == (move[0], number)
            match = match.after(MOVES[move[2:]])
    return match


class Random(Player):
    def __init__(self, seed):
        self.dice = random.Random(seed)

    def choose(self, view):
        return self.dice.choice(view.moves)


class Pupil(Player):
    """Keeps the twelve principles, but for any that are left out."""

    def __init__(self, *left_out):
        self.playbook = Playbook().without(*left_out)

    def choose(self, view):
        return self.playbook.advise(view).move


class Leads(Player):
    """Never raises, and always plays the card in one place of its hand."""

    def __init__(self, place):
        self.place = place

    def choose(self, view):
        return Call.ACCEPT if view.offer else view.hand[self.place]


def taught_shark(human, rounds, memory=NEW_MEMORY, first_seed=0):
    """The shark's memory, once it has watched some rounds against club."""
    for seed in range(first_seed, first_seed + rounds):
        game = GameManager(human, ComputerPlayer("club", seed=seed), seed=seed)
        while not (board := game.step().board).is_over:
            pass
        memory = learn(memory, (0, 0), board)
    return memory


def recorded(human, level, seed, score=(0, 0)):
    """A whole match against a level, as a record."""
    game = GameManager(human, ComputerPlayer(level, seed=seed + 10**6), seed=seed, score=score)
    game.play()
    return Record.of(level, seed, game.replay, NEW_MEMORY if level == "shark" else ())


def long_record():
    """199 drawn rounds, each with a hand of its own to study."""
    hands = [sorted(random.Random(seed).sample(list(Card), 3)) for seed in range(199)]
    moves = tuple(card for hand in hands for card in hand[::-1] for _ in range(2))
    return Record("club", (0, 0), None, tuple((tuple(hand), tuple(hand)) for hand in hands), moves)


def as_match(record, kind="counted"):
    """`kind` is "counted" or "practice" for the player's own match, or "import" for someone else's."""
    own = Origin(new_uid(), is_own=True, counts_in_stats=kind == "counted")
    return StoredMatch.of(record, None if kind == "import" else own)


def add_match(record, kind="counted"):
    return Store().save(as_match(record, kind)).match.id


def summary(match_id, level, score, lost):
    """A line of the history, for a reviewed match that counts."""
    return MatchSummary(match_id, level, *score, 60, lost, 10, "", match_id, True, True, False, True, False)


def read_record(data):
    [entry] = read_records(data)
    return entry.record


def review(record):
    return finish(reviews.review(Store(), StoredMatch.of(record)))


@contextmanager
def locked(home, how="IMMEDIATE"):
    with closing(sqlite3.connect(home / "matches.db", isolation_level=None)) as other:
        other.execute(f"BEGIN {how}")
        yield


def run(*arguments, typed="", **options):
    """Runs a command line in its own process."""
    return subprocess.run([*COMMAND, *arguments], input=typed, capture_output=True, text=True, timeout=300, **options)


def send_signal(process, number, *, to_group=False):
    """The process must be one of `SIGNALLED_COMMAND`, with a pipe for its input."""
    if sys.platform == "win32":
        os.write(process.stdin.fileno(), b"%d" % number)
    elif to_group:
        os.killpg(process.pid, number)
    else:
        process.send_signal(number)


class Response(NamedTuple):
    status: int
    answer: dict


class BaseClient(ABC):
    """Asks what the page asks."""

    @abstractmethod
    def request(self, route, body=None):
        """`body` is the request's fields, or else a file or a link."""

    def ask(self, route, body=None):
        status, answer = self.request(route, body)
        assert status == 200, answer
        return answer

    def play(self, moves=1):
        """Makes the first legal move so many times, or until the match ends. Returns the table."""
        table = self.ask("table")
        for _ in range(moves):
            if table["moves"]:
                table = self.ask("move", {"revision": table["revision"], "move": table["moves"][0]["move"]})
        return table


class Client(BaseClient):
    """The routes in this process, for a test whose subject is not HTTP."""

    def __init__(self, session):
        self.session = session

    def request(self, route, body=None):
        if raw_field := routes.ROUTES[route].raw_field:
            body = {raw_field: body.encode() if isinstance(body, str) else body}
        try:
            reply = routes.answer(self.session, route, body or {})
            reply = reply if isinstance(reply, Mapping) else finish(reply)
        except LeTrucError as error:
            return Response(routes.status_of(error), {"error": str(error)})
        return Response(200, json.loads(json.dumps(reply)))


class Server(BaseClient):
    """`letruc web`, in its own process."""

    def __init__(self, port=0, arguments=(), **options):
        self.port, self.arguments, self.options = port, arguments, options
        self.start()

    def start(self):
        command = [*SIGNALLED_COMMAND, "web", "--no-browser", "--port", str(self.port), *self.arguments]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **self.options
        )
        self.address = re.search(r"http://\S+", self.process.stdout.readline())[0]
        self.port = int(re.search(r":(\d+)/", self.address)[1])

    def stop(self, how=signal.SIGINT):
        send_signal(self.process, how)
        return self.process.communicate(timeout=30)[1]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.poll() is None:
            errors = self.stop()
            assert "Traceback" not in errors, errors

    def send(self, path, body=None, headers=(), method=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        data = json.dumps(body) if isinstance(body, dict) else body
        connection.request(method or ("GET" if body is None else "POST"), path, data, dict(headers))
        response = connection.getresponse()
        response.text = response.read().decode()
        connection.close()
        return response

    def request(self, route, body=None):
        is_post = routes.ROUTES[route].method == "POST"
        response = self.send(f"/api/{route}", (body or {}) if is_post else None)
        return Response(response.status, json.loads(response.text))
