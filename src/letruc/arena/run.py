"""Plays many matches on all cores."""

import multiprocessing
import random
import shlex
import signal
import sys
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from math import sqrt
from typing import Any, TypeVar

from letruc.arena.bots import BotError, blame, make_bot, own_traceback
from letruc.computer.levels import game_value
from letruc.cores import usable_cores
from letruc.errors import LeTrucError
from letruc.game import SEED_BITS, Event, GameManager, Player, random_seed
from letruc.rules import IllegalMoveError, Move, Seat, View, digest

LARGEST_BATCH = 100

Names = tuple[str, str]
_Answer = TypeVar("_Answer")


class Tally:
    def __init__(self, human: str, computer: str, seed: int | None) -> None:
        self.names = human, computer
        self.seed = random_seed() % 10**9 if seed is None else seed  # short enough to type
        self.matches = self.wins = 0

    def summary(self) -> dict[str, Any]:
        return {
            "human": self.names[0],
            "computer": self.names[1],
            "seed": self.seed,
            "matches": self.matches,
            "human_wins": self.wins / self.matches if self.matches else None,
            "interval": wilson_interval(self.wins, self.matches),
            "value": game_value()[0][0],
        }


def wilson_interval(wins: int, matches: int, z: float = 1.959964) -> tuple[float, float]:
    """95% by default. Unlike the usual plus-or-minus, it stays honest near 0 and 1."""
    middle = (wins + z * z / 2) / (matches + z * z)
    spread = z * sqrt(wins * (matches - wins) / max(matches, 1) + z * z / 4) / (matches + z * z)
    return max(middle - spread, 0.0), min(middle + spread, 1.0)


def run_matches(tally: Tally, matches: int, progress: Callable[[float, float], None]) -> None:
    """Adds to `tally` in the order of the matches, so that it is right at any moment."""
    cores, handed_out = min(usable_cores(), matches), 0
    batches: deque[tuple[int, Future[int]]] = deque()
    others = set(multiprocessing.active_children())
    progress(0, matches)
    with ProcessPoolExecutor(cores, initializer=_prepare_worker) as pool:
        try:
            while tally.matches < matches:
                while handed_out < matches and len(batches) < 3 * cores:
                    # Small at first, so that slow bots show progress too.
                    size = min(1 + handed_out // 20, LARGEST_BATCH, matches - handed_out)
                    batches.append((size, pool.submit(_play_batch, tally.names, tally.seed, handed_out, size)))
                    handed_out += size
                size, batch = batches.popleft()
                tally.wins, tally.matches = tally.wins + batch.result(), tally.matches + size
                progress(tally.matches, matches)
        except BaseException as error:
            for worker in set(multiprocessing.active_children()) - others:
                worker.terminate()  # a bot may be stuck in a loop
            if isinstance(error, BrokenProcessPool):
                raise BotError(f"One of {' and '.join(tally.names)} killed its process (seed {tally.seed}).") from error
            raise


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl-C, and reports
    sys.stdout = sys.stderr  # a bot's prints must not mix with the results


def _play_batch(names: Names, seed: int, first: int, size: int) -> int:
    # The first match has the run's own seed, so that any match can be replayed as a run of one.
    seeds = (digest("arena", seed, number) % 2**SEED_BITS if number else seed for number in range(first, first + size))
    return sum(_play_match(names, match_seed) is Seat.HUMAN for match_seed in seeds)


def _play_match(names: Names, seed: int) -> Seat:
    random.seed(digest("random", seed))  # makes most simple bots repeatable
    human, computer = (_Watched(make_bot(names[seat], digest("bot", seed, seat)), seat) for seat in Seat)
    game = GameManager(human, computer, seed=seed)
    try:
        return game.play().winner
    except IllegalMoveError as error:
        seat, fault = game.turn, f"made an illegal move: {error}."
    except _BotFaultError as error:
        seat, fault = error.args
    replay = shlex.join(["letruc", "arena", *names, "--matches", "1", "--seed", str(seed)])
    raise BotError(f"{blame(names[seat], fault, game.view(seat))}\nTo replay this match: {replay}")


class _BotFaultError(Exception):
    pass


class _Watched(Player):
    """Says which seat an error came from."""

    def __init__(self, bot: Player, seat: Seat) -> None:
        self._bot, self._seat = bot, seat

    def choose(self, view: View) -> Move:
        return self._call(self._bot.choose, view)

    def observe(self, event: Event) -> None:
        self._call(self._bot.observe, event)

    def _call(self, method: Callable[[Any], _Answer], argument: object) -> _Answer:
        try:
            return method(argument)
        except LeTrucError:
            raise  # a damaged table is not the bot's fault
        except (Exception, SystemExit) as error:
            raise _BotFaultError(self._seat, f"raised an error:\n{own_traceback(error)}") from error
