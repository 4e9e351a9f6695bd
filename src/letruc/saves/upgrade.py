"""Upgrades a database, with the steps that SQL cannot take. Those run on the latest schema."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from sqlite3 import Connection
from typing import Any

from letruc.errors import LeTrucError
from letruc.record import DAILY_LEVEL, DAILY_START, DealSet, Record, fingerprint
from letruc.rules import Move, Replay
from letruc.saves import attempts, clock, schema
from letruc.saves.encoding import checksum, decode_moves, decode_score, encode_score
from letruc.saves.history_types import HistoryEntry, Origin
from letruc.saves.link_store import add_links
from letruc.saves.links import challenge_link, find_links
from letruc.saves.merging import merge_matches
from letruc.saves.rows import insert_match

_CHALLENGES = """SELECT level, start, seed, challenges.human || '-' || challenges.computer, challenges.luck,
    challenges.lost FROM challenges JOIN matches USING (id)"""


def upgrade(connection: Connection, version: int) -> None:
    dailies, challenges = (
        connection.execute(rows).fetchall() if version == 3 else [] for rows in ("SELECT * FROM dailies", _CHALLENGES)
    )
    schema.migrate(connection, version, len(schema.MIGRATIONS))
    if version < 4:
        _complete_version_4(connection, dailies)
    for fields in challenges:
        with suppress(LeTrucError):  # it was damaged, and was never shown
            add_links(connection, find_links(challenge_link(fields)))


def _complete_version_4(connection: Connection, dailies: list[Sequence[Any]]) -> None:
    """`dailies` are the rows in which version 3 kept first attempts apart from their matches."""
    for match_id, level, start, seed in connection.execute("SELECT id, level, start, seed FROM matches").fetchall():
        with suppress(ValueError, TypeError, AttributeError):  # it has no seed, or is damaged
            day = DealSet(level, decode_score(start), int(seed)).day
            connection.execute(
                "UPDATE matches SET fingerprint = ?, day = ? WHERE id = ?",
                [fingerprint(seed), day and str(day), match_id],
            )
    entries = []
    for *values, written_checksum in dailies:
        seed, begun, moves, _human, _computer, had_help = values
        if written_checksum != checksum(",".join(map(str, values))):  # kept as it is, to be named as damaged
            remains = {"level": DAILY_LEVEL, "start": encode_score(DAILY_START), "seed": seed, "moves": moves}
            insert_match(connection, remains)
        elif day := DealSet(DAILY_LEVEL, DAILY_START, int(seed)).day:
            entries.append(daily_entry(day, begun, decode_moves(moves)))
            attempts.add_help(connection, [(fingerprint(seed), 0)] if had_help else [])
            connection.execute(
                "UPDATE matches SET is_replay = 1 WHERE seed = ? AND is_own AND substr(?, 1, move_count) != moves",
                [seed, moves],
            )
    merge_matches(connection, entries)
    for (known,) in connection.execute("SELECT DISTINCT fingerprint FROM matches").fetchall():
        attempts.settle(connection, known)


def daily_entry(day: date, begun: str, moves: Sequence[Move]) -> HistoryEntry:
    """A first attempt that was stored as its moves alone. It stays unlisted unless it is merged with its match."""
    level, start, seed = DealSet.of_day(day)
    replay, tick = Replay.from_seed(start, seed, moves), clock.tick_at(begun)
    origin = Origin(is_own=True, is_listed=False, begun=begun, begun_tick=tick, played=tick)
    return HistoryEntry(Record.of(level, seed, replay), replay.score, fingerprint(seed), origin)
