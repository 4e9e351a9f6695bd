"""What is kept for the shark: its memory from match to match, and each match's ledger. Neither is interpreted here."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

from letruc.computer.shark.memory import Memory
from letruc.saves import clock
from letruc.saves.encoding import EncodedRecord, checksum, decode_memory, encode_memory
from letruc.saves.history_types import SharkMemory
from letruc.saves.rows import StoredMatch, find_moves
from letruc.saves.store import Store

_SETTINGS = "SELECT name, value FROM settings WHERE name IN ('shark', 'shark version', 'shark cleared')"


class SharkStore:
    def __init__(self, store: Store) -> None:
        self._database = store.database

    def memory(self) -> SharkMemory:
        return _read_memory(self._database.query(_SETTINGS))

    def is_memory_damaged(self) -> bool:
        rows = self._database.query(_SETTINGS)
        return bool(rows) and _read_memory(rows) == SharkMemory()

    def update_memory(self, update: Callable[[Memory], Memory], rounds: int) -> None:
        """In one transaction, so that two windows do not undo each other's changes."""
        with self._database.writing() as connection:
            old = _read_memory(connection.execute(_SETTINGS))
            _write_memory(connection, SharkMemory(old.cleared, old.rounds + rounds, update(old.counts)))

    def clear_memory(self) -> None:
        """The time is kept, so that no file brings back what was learnt before it."""
        with self._database.writing() as connection:
            _write_memory(connection, SharkMemory(cleared=clock.next_tick(connection)))

    def ledger(self, match: StoredMatch) -> str | None:
        """None if there is none, if it fails its checksum, or if the stored match has gone another way."""
        row = EncodedRecord.of(match.record)
        stored = "SELECT CAST(moves AS TEXT), ledger FROM matches WHERE (id, level, start, seed) IS (?, ?, ?, ?)"
        for moves, text in self._database.query(stored, match.id, row.level, row.start, row.seed):
            ledger, _, written_checksum = str(text).rpartition(" ")
            if (moves.startswith(row.moves) or row.moves.startswith(moves)) and written_checksum == checksum(ledger):
                return ledger
        return None

    def save_ledger(self, match: StoredMatch, ledger: str) -> None:
        """Does nothing unless the match is stored with all these moves."""
        row = EncodedRecord.of(match.record)
        with self._database.writing() as connection:
            if (find_moves(connection, match.id, row) or "").startswith(row.moves):
                connection.execute(
                    "UPDATE matches SET ledger = ? WHERE id = ?", [f"{ledger} {checksum(ledger)}", match.id]
                )


def merge_memory(connection: Connection, arriving: SharkMemory) -> None:
    if arriving > _read_memory(connection.execute(_SETTINGS)):
        _write_memory(connection, arriving)


def _read_memory(rows: Iterable[tuple[str, Any]]) -> SharkMemory:
    settings = dict(rows)
    # A damaged memory is soon learnt again.
    with suppress(KeyError, ValueError, TypeError, AttributeError, OverflowError):
        cleared, rounds = (max(int(settings.get(name, 0)), 0) for name in ("shark cleared", "shark version"))
        if max(cleared, rounds) < clock.MAX_TICK:
            return SharkMemory(cleared, rounds, decode_memory(settings["shark"]))
    return SharkMemory()


def _write_memory(connection: Connection, memory: SharkMemory) -> None:
    settings = {"shark cleared": memory.cleared, "shark version": memory.rounds, "shark": encode_memory(memory.counts)}
    connection.executemany("REPLACE INTO settings VALUES (?, ?)", settings.items())
