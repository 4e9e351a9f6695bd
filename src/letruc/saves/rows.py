"""A match as a row of the database: reading it, checking it for damage, and writing it."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from letruc.record import Record, fingerprint
from letruc.rules import Match, Replay, Score, Seat, match_winner
from letruc.saves.attempts import HAD_HELP
from letruc.saves.encoding import EncodedRecord
from letruc.saves.errors import DamagedMatchError
from letruc.saves.history_types import Origin
from letruc.saves.schema import SOUND_MATCH
from letruc.strategy.levels import BOT

_NEXT_ID = "max((SELECT coalesce(max(id), 0) FROM matches), (SELECT coalesce(max(id), 0) FROM deleted)) + 1"


class StoredMatch(NamedTuple):
    """A match with its replay, which is worked out once, and with all that the history knows of it."""

    id: int | None  # None until it is first written
    record: Record
    replay: Replay
    origin: Origin = Origin()
    is_first_attempt: bool = False
    had_help: bool = False
    is_coached: bool = False
    promised_fingerprint: str | None = None  # of a seed that the record may lack

    @classmethod
    def of(cls, record: Record, origin: Origin | None = None) -> "StoredMatch":
        return cls(None, record, record.replay(), origin or Origin())

    @property
    def state(self) -> Match:
        return self.replay.match

    @property
    def score(self) -> Score:
        return self.replay.score

    @property
    def is_finished(self) -> bool:
        return match_winner(self.score) is not None

    @property
    def fingerprint(self) -> str | None:
        return self.record.fingerprint or self.promised_fingerprint

    @property
    def is_own(self) -> bool:
        return self.origin.is_own

    @property
    def is_against_bot(self) -> bool:
        """If so it has only its rounds to show, since every figure needs the opponent's strategy."""
        return self.record.level == BOT

    @property
    def day(self) -> date | None:
        """None unless it is played on the deals of a daily match."""
        return deals.day if (deals := self.record.deal_set) else None

    def with_replay(self, replay: Replay) -> "StoredMatch":
        record = self.record
        return self._replace(record=Record.of(record.level, record.seed, replay, record.memory), replay=replay)


class MatchSummary(NamedTuple):
    """A line of the history. The fields are in the order of `SUMMARY_COLUMNS`."""

    id: int
    level: str
    human: int
    computer: int
    moves: int
    lost: float | None  # the winning chance that the player's moves cost, once it is reviewed
    decisions: int | None  # likewise
    begun: str
    played: int  # the tick of its latest move
    is_own: bool
    counts_in_stats: bool
    is_imported: bool
    is_playable: bool
    is_daily: bool

    @property
    def score(self) -> Score:
        return self.human, self.computer

    @property
    def is_finished(self) -> bool:
        return match_winner(self.score) is not None

    @property
    def is_won(self) -> bool:
        return match_winner(self.score) is Seat.HUMAN

    @property
    def can_share(self) -> bool:
        return self.is_finished and self.level != BOT

    @property
    def can_resume(self) -> bool:
        return bool(self.is_playable) and not self.is_finished


IS_PLAYABLE = "(is_own AND seed IS NOT NULL)"  # a record of an unfinished match comes without its seed
IS_DAILY = "(day IS NOT NULL AND is_first_attempt)"
SUMMARY_COLUMNS = f"""id, level, human, computer, move_count, lost, CAST(decisions AS INTEGER), begun, played,
    is_own, counts_in_stats, is_imported, {IS_PLAYABLE}, {IS_DAILY}"""
MATCH_COLUMNS = f"""id, human, computer, fingerprint, is_first_attempt, {HAD_HELP}, is_coached, {SOUND_MATCH}, checksum,
    {", ".join(EncodedRecord._fields + Origin._fields)}"""


class MatchRow(NamedTuple):
    """A match as `MATCH_COLUMNS` reads it."""

    id: int
    score: Score
    fingerprint: str | None
    record: EncodedRecord
    origin: Origin
    flags: tuple[bool, ...]  # as in a `StoredMatch`
    looks_sound: bool

    @classmethod
    def of(cls, columns: Sequence[Any]) -> "MatchRow":
        match_id, human, computer, known_fingerprint, *flags, is_sound, checksum = columns[:9]
        record, origin = EncodedRecord(*columns[9:15]), Origin(*columns[15:])
        # A row that was last written by a release before 1.2 has no checksum.
        looks_sound = bool(is_sound) and checksum in (None, record.checksum)
        looks_sound &= record.seed is None or known_fingerprint == fingerprint(record.seed)
        return cls(match_id, (human, computer), known_fingerprint, record, origin, tuple(map(bool, flags)), looks_sound)

    def decode(self, path: Path, known: StoredMatch | None = None) -> StoredMatch:
        """If it has the `known` match's record, that is not replayed again."""
        is_first_attempt, had_help, is_coached = self.flags
        facts = (self.origin, is_first_attempt, had_help, is_coached, self.fingerprint)
        if known and self.looks_sound and EncodedRecord.of(known.record) == self.record:
            return StoredMatch(self.id, known.record, known.replay, *facts)
        with suppress(ValueError, KeyError, TypeError, AttributeError):
            record = self.record.decode()
            match = StoredMatch(self.id, record, record.replay(), *facts)
            is_whole = record.seed is None or not match.is_own or (record.deals and not match.state.needs_deal)
            if self.looks_sound and is_whole and match.score == self.score and record.agrees_with_seed():
                return match
        raise DamagedMatchError(path, self.id)


def find_moves(connection: Connection, match_id: int | None, row: EncodedRecord) -> str | None:
    """The stored moves of this match, unless the id now belongs to another, as in a file that was replaced."""
    found = connection.execute(
        "SELECT moves FROM matches WHERE (id, level, start, seed) IS (?, ?, ?, ?)",
        [match_id, row.level, row.start, row.seed],
    ).fetchone()
    return found[0] if found else None


def record_columns(record: Record, score: Score) -> dict[str, object]:
    row, (human, computer) = EncodedRecord.of(record), score
    columns = {**row._asdict(), "checksum": row.checksum, "move_count": len(row.moves)}
    if deals := record.deal_set:
        columns |= {"fingerprint": fingerprint(deals.seed), "day": deals.day and str(deals.day)}
    return {**columns, "human": human, "computer": computer}


def insert_match(connection: Connection, columns: Mapping[str, object]) -> int:
    marks = ", ".join("?" * len(columns))
    statement = f"INSERT INTO matches (id, {', '.join(columns)}) VALUES ({_NEXT_ID}, {marks})"
    return connection.execute(statement, list(columns.values())).lastrowid or 0


def update_match(connection: Connection, match_id: int, columns: Mapping[str, object]) -> None:
    assignments = ", ".join(f"{name} = ?" for name in columns)
    connection.execute(f"UPDATE matches SET {assignments} WHERE id = ?", [*columns.values(), match_id])


def delete_match(connection: Connection, match_id: int) -> None:
    connection.execute("DELETE FROM matches WHERE id = ?", [match_id])
    connection.execute("REPLACE INTO deleted VALUES (?)", [match_id])
