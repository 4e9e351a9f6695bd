"""The routes with no server: this runs on Pyodide, in the static site's Web Worker, and talks in JSON text."""

import json
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from letruc.computer import opponent_named
from letruc.errors import LeTrucError
from letruc.i18n import ENGLISH, best_language, using_language
from letruc.rules import Board, Call, Score, Seat, add_points, match_winner
from letruc.saves import transfer
from letruc.saves.history_types import HistoryEntry
from letruc.saves.store import Store
from letruc.service.jobs import Job, advance, finish
from letruc.service.opponent import opponent_before
from letruc.service.session import Session
from letruc.strategy.file import StrategyFile
from letruc.strategy.levels import COUNTER_FILE, MASTER_FILE
from letruc.web import routes
from letruc.web.routes import Reply

SERVED_SEATS = {MASTER_FILE: tuple(Seat), COUNTER_FILE: (Seat.COMPUTER,)}
CACHED_SCORES = 4  # whose blocks stay unpacked; all of them would take more memory than a phone can spare
IN_PROGRESS, NEEDS_NUMPY, NEEDS_BLOCK = 202, 424, 428  # beside the server's statuses


def block_name(file: StrategyFile, score: Score, seat: Seat) -> str:
    prefix = "counter-" if file is COUNTER_FILE else ""  # by which the site's blocks.js knows its folder
    return f"{prefix}{score[0]}-{score[1]}-{seat.name.lower()}.bin"


class _MissingBlockError(Exception):
    """Ends a request that has changed nothing yet. It is made again once the block has been fetched."""

    def __init__(self, name: str, is_damaged: bool) -> None:
        self.name, self.is_damaged = name, is_damaged


def _held_block(held: Callable[[str], Any], file: StrategyFile, score: Score, seat: Seat) -> bytes:
    fetched = held(name := block_name(file, score, seat))
    if fetched is not None and file.is_sound(block := bytes(fetched.to_bytes()), score, seat):
        return block
    raise _MissingBlockError(name, is_damaged=fetched is not None)


def _blocks(parts: list[tuple[StrategyFile, Seat]], scores: Iterable[Score]) -> list[tuple[StrategyFile, Score, Seat]]:
    return [(file, score, seat) for score in dict.fromkeys(scores) if not match_winner(score) for file, seat in parts]


def _scores_ahead(board: Board, score: Score) -> list[Score]:
    """This round's score, then those that it leads to at the present stake, and after one more raise."""
    raised = board.offer or board.after_call(Call.TWO_MORE).offer or board.stake
    winners = [board.winner] if board.winner else list(Seat)
    return [score, *(add_points(score, winner, stake) for stake in (board.stake, raised) for winner in winners)]


class Worker:
    """Each request has a ticket, by which its job is stepped or dropped."""

    def __init__(self, database: str, held: Callable[[str], Any]) -> None:
        """`held` gives a block of the strategy by its name, or None if it has not been fetched."""
        for file, seats in SERVED_SEATS.items():
            file.use_block_source(partial(_held_block, held, file), CACHED_SCORES * len(seats))
        self._session = Session(Store(Path(database)))
        self._jobs: dict[int, Job[Reply]] = {}

    def step(self, ticket: int, route: str, body: Any, language: str = ENGLISH) -> str:
        """`body` is JSON text, or a file's bytes. Ask again for as long as the status is IN_PROGRESS."""
        with using_language(best_language(language)):
            return self._step(ticket, route, body)

    def _step(self, ticket: int, route: str, body: Any) -> str:
        try:
            if ticket not in self._jobs:
                fields = json.loads(body) if isinstance(body, str) else {"data": body.to_bytes()}
                if route == "move":
                    self._require_blocks_of_round()
                answer = routes.answer(self._session, route, fields)
                if isinstance(answer, Mapping):
                    return _reply(200, {**answer, **self._next_blocks()} if "revision" in answer else answer)
                self._jobs[ticket] = answer
            job = self._jobs.pop(ticket)
            if (result := advance(job)) is not None:
                return _reply(200, result)
            self._jobs[ticket] = job
            return _reply(IN_PROGRESS, {})
        except LeTrucError as error:
            return _reply(routes.status_of(error), {"error": str(error)})
        except _MissingBlockError as missing:
            return _reply(NEEDS_BLOCK, {"block": missing.name, "is_damaged": missing.is_damaged})
        except ModuleNotFoundError as error:  # nothing has changed yet, so the request can be made again
            if error.name != "numpy":
                raise
            return _reply(NEEDS_NUMPY, {})

    def drop(self, ticket: int) -> None:
        self._jobs.pop(ticket, None)

    def merge_saves(self, database: str) -> None:
        """Adds what this tab could not store to the saves, which another tab's have just replaced."""
        unsaved = Store(Path(database))
        entries = [entry for entry in transfer.export_matches(unsaved) if isinstance(entry, HistoryEntry)]
        transfer.merge(self._session.store, entries, transfer.export_player(unsaved))
        self._jobs.clear()  # each starts again, since a match may have another id now

    def _require_blocks_of_round(self) -> None:
        """Before a move is stored, so that it is either made and answered, or not made at all."""
        match = self._session.follow_last_played()
        opponent = finish(opponent_before(self._session.store, match))
        for file, score, seat in _blocks(opponent.parts_consulted(), [match.score]):
            file.block(score, seat)

    def _next_blocks(self) -> Reply:
        """With a table come the names of the blocks that play may soon need, the soonest first."""
        match = self._session.table.match
        scores = [] if match.is_finished else _scores_ahead(match.state.board, match.score)
        parts = opponent_named(match.record.level, match.record.memory).parts_consulted(ever=True)
        return {"next_blocks": [block_name(*block) for block in _blocks(parts, scores)]}


def _reply(status: int, answer: Reply) -> str:
    return json.dumps({"status": status, "answer": answer})
