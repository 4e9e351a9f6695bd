"""The stored matches."""

from collections.abc import Collection, Sequence
from datetime import date
from functools import cached_property
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from letruc.errors import LeTrucError
from letruc.i18n import _
from letruc.process import command_name
from letruc.record import DAILY_LEVEL, DAILY_START, DealSet, fingerprint
from letruc.saves import attempts, clock, rows
from letruc.saves.cache import Cache
from letruc.saves.database import BestEffortDatabase, Database, database_path
from letruc.saves.encoding import EncodedRecord, encode_score
from letruc.saves.errors import DamagedMatchError
from letruc.saves.rows import IS_DAILY, IS_PLAYABLE, MATCH_COLUMNS, SUMMARY_COLUMNS, MatchRow, MatchSummary, StoredMatch
from letruc.saves.schema import IS_FINISHED, SOUND_MATCH

MAX_ID = 2**63 - 1

# A match is stored as soon as it is dealt, so that leaving changes no card. But merely picking a level adds nothing to
# the history: such a match joins it with its first move.
HAS_BEGUN = "(move_count > 0 OR NOT counts_in_stats)"
_IS_ORDINARY = f"{IS_PLAYABLE} AND day IS NULL AND is_listed"
_HAS_TICK = f"played < {clock.MAX_TICK}"  # or a damaged one would stay the latest for ever
_FINISHED_DEALS = f"""SELECT fingerprint FROM matches
    WHERE is_own AND is_first_attempt AND {IS_FINISHED} AND fingerprint IS NOT NULL"""


class StaleMatchError(LeTrucError):
    """Another window has changed the match."""


class NoSuchMatchError(LeTrucError):
    pass


class SaveResult(NamedTuple):
    match: StoredMatch  # as it is now stored
    known_moves: int  # how many of its moves had been stored before


class Store:
    def __init__(self, path: Path | None = None) -> None:
        self.database = Database(path or database_path())

    @cached_property
    def best_effort(self) -> "Store":
        """The same store, for whatever play can do without. See `BestEffortDatabase`."""
        lenient = Store(self.database.path)
        lenient.database = BestEffortDatabase(self.database)
        return lenient

    @cached_property
    def cache(self) -> Cache:
        return Cache(self.best_effort.database)

    def save(self, match: StoredMatch, helped: Collection[str] = ()) -> SaveResult:
        """Writes a whole match as the one last played, unless it has gone another way in another window.

        `helped` is as for `note_help`, and is stored in the same transaction.
        """
        with self.database.writing() as connection:
            _add_help(connection, helped)
            connection.execute("DELETE FROM settings WHERE name = 'imported'")
            stored_moves = _moves_to_extend(connection, match)
            match_id, origin, deals = match.id, match.origin, match.record.deal_set
            if stored_moves is None and match.is_own and deals:
                origin = attempts.origin_of_new(connection, deals, origin)
            tick = clock.next_tick(connection)
            columns = rows.record_columns(match.record, match.score)
            columns |= {"is_listed": True, "is_imported": not match.is_own, "is_coached": match.is_coached}
            if match_id is None or stored_moves is None:  # the file may have been replaced since the last move
                origin = origin._replace(begun=clock.now(), begun_tick=tick, played=tick)
                match_id = rows.insert_match(connection, origin._asdict() | columns)
            elif match.is_finished and len(stored_moves) == len(match.record.moves):
                rows.update_match(connection, match_id, {"is_coached": match.is_coached})  # it ended when it ended
            else:
                rows.update_match(connection, match_id, columns | {"played": tick})
            attempts.settle(connection, fingerprint(match.record.seed or 0))
            stored = connection.execute(f"SELECT {MATCH_COLUMNS} FROM matches WHERE id = ?", [match_id]).fetchone()
            return SaveResult(MatchRow.of(stored).decode(self.database.path, match), len(stored_moves or ""))

    def note_help(self, fingerprints: Collection[str]) -> None:
        """The player has been given advice on the deals that have these fingerprints, or has seen them."""
        with self.database.writing() as connection:
            _add_help(connection, fingerprints)

    def delete(self, match_id: int) -> None:
        """A first attempt that has a day's score or a place in the standings only leaves the list, and still stands."""
        stands = f"{IS_DAILY} OR is_first_attempt AND fingerprint IN (SELECT fingerprint FROM links)"
        try:
            self.get(match_id)  # says so if there is none
        except DamagedMatchError:
            stands = "0"
        with self.database.writing() as connection:
            facts = f"SELECT fingerprint, {stands}, is_own AND move_count > 0 FROM matches WHERE id = ?"
            for known, is_kept, was_played in connection.execute(facts, [match_id]).fetchall():
                if is_kept:
                    rows.update_match(connection, match_id, {"is_listed": False})
                    connection.execute("DELETE FROM mistakes WHERE id = ?", [match_id])
                else:
                    rows.delete_match(connection, match_id)
                    attempts.settle(connection, known)
                    _add_help(connection, [known] if was_played and stands != "0" else [])  # the deals have been seen

    def was_deleted(self, match_id: int | None) -> bool:
        return bool(self.database.query(_WAS_DELETED, match_id))

    def get(self, match_id: int | None) -> StoredMatch:
        """With no id, the latest: the match last played or imported."""
        if match_id is None:
            imported = self._first("WHERE is_listed AND id = (SELECT value FROM settings WHERE name = 'imported')")
            if found := imported or self._first(
                f"WHERE is_listed AND {_HAS_TICK} ORDER BY {HAS_BEGUN} DESC, played DESC"
            ):
                return found
            raise NoSuchMatchError(_("There is no match yet. To play one: {letruc}", letruc=command_name()))
        if found := self.find(match_id):
            return found
        raise NoSuchMatchError(
            _("There is no match {id}. To list them: {letruc} history", id=match_id, letruc=command_name())
        )

    def find(self, match_id: int) -> StoredMatch | None:
        match = self.find_even_unlisted(match_id)
        return match if match and match.origin.is_listed else None

    def find_even_unlisted(self, match_id: int) -> StoredMatch | None:
        return self._first("WHERE id = ?", [match_id]) if 0 < match_id <= MAX_ID else None

    def last_played(self, known: StoredMatch | None = None) -> StoredMatch | None:
        """If that is the `known` match, and it has not changed, it is not replayed again."""
        return self._first(f"WHERE {IS_PLAYABLE} AND is_listed AND {_HAS_TICK} ORDER BY played DESC", known=known)

    def last_ordinary(self) -> StoredMatch | None:
        """The match last played that is not on a day's deals."""
        return self._first(f"WHERE {_IS_ORDINARY} AND {_HAS_TICK} ORDER BY played DESC")

    def last_level(self) -> str | None:
        """That of the ordinary match last begun."""
        latest = f"SELECT level FROM matches WHERE {_IS_ORDINARY} AND {SOUND_MATCH} ORDER BY begun_tick DESC LIMIT 1"
        return next((level for (level,) in self.database.query(latest)), None)

    def first_attempt(self, deals: DealSet) -> StoredMatch | None:
        """Even if it has been deleted from the list."""
        which = f"WHERE (fingerprint, level, start) = (?, ?, ?) AND is_first_attempt AND {IS_PLAYABLE}"
        return self._first(which, [fingerprint(deals.seed), deals.level, encode_score(deals.start)])

    def check_attempts(self, deals: DealSet) -> None:
        """Raises DamagedMatchError if one on these deals cannot be read, since it may be the first."""
        which = f"SELECT {MATCH_COLUMNS} FROM matches WHERE (fingerprint = ? OR seed = ?) AND is_own IS NOT 0"
        for columns in self.best_effort.database.query(which, fingerprint(deals.seed), str(deals.seed)):
            MatchRow.of(columns).decode(self.database.path)

    def has_finished(self, known_fingerprint: str) -> bool:
        """Whether the player has finished their first attempt at the deals that have this fingerprint."""
        return bool(self.database.query(f"{_FINISHED_DEALS} AND fingerprint = ?", known_fingerprint))

    def has_links(self, deals: DealSet) -> bool:
        return bool(self.database.query("SELECT 1 FROM links WHERE fingerprint = ?", fingerprint(deals.seed)))

    def spoilers(self) -> set[int]:
        """Other people's matches whose cards the player has yet to meet: a day's, a link's, or in a match of theirs."""
        found = self.database.query(
            f"""SELECT id FROM matches WHERE NOT is_own AND fingerprint NOT IN ({_FINISHED_DEALS}) AND (
                day IS NOT NULL OR seed IS NULL AND fingerprint IS NOT NULL AND (level, start) = (?, ?)
                OR fingerprint IN (SELECT fingerprint FROM links UNION SELECT fingerprint FROM matches WHERE is_own)
            )""",
            DAILY_LEVEL,
            encode_score(DAILY_START),
        )
        return {match_id for (match_id,) in found}

    def daily_scores(self) -> list[float]:
        """The chance given away on each day that has been reviewed."""
        scores = f"SELECT lost FROM matches WHERE {IS_DAILY} AND lost IS NOT NULL AND {SOUND_MATCH}"
        return [lost for (lost,) in self.database.query(scores)]

    def days_played(self) -> dict[date, bool]:
        """For each day whose first attempt has a move, whether it is finished."""
        played = f"SELECT day, {IS_FINISHED} FROM matches WHERE {IS_DAILY} AND move_count > 0 AND {SOUND_MATCH}"
        return {date.fromisoformat(day): bool(is_finished) for day, is_finished in self.database.query(played)}

    def history(self) -> list[MatchSummary]:
        """Newest first, without those that `damaged_ids` names."""
        found = self.database.query(
            f"""SELECT {SUMMARY_COLUMNS} FROM matches LEFT JOIN reviews USING (id)
            WHERE is_listed AND {HAS_BEGUN} AND {SOUND_MATCH} ORDER BY begun_tick DESC, uid DESC, moves DESC"""
        )
        return list(map(MatchSummary._make, found))

    def damaged_ids(self, history: list[MatchSummary]) -> list[int]:
        """Matches that the history could not list. Damage to a match's moves or seed is found when it is opened."""
        listed = {match.id for match in history}
        missing = [row[0] for row in self.database.query("SELECT id FROM matches") if row[0] not in listed]
        unsound = f"SELECT id FROM matches WHERE id IN ({', '.join(map(str, missing))}) AND {SOUND_MATCH} IS NOT 1"
        return [match_id for (match_id,) in self.database.query(unsound)] if missing else []

    def _first(
        self, which: str, parameters: Sequence[object] = (), known: StoredMatch | None = None
    ) -> StoredMatch | None:
        for columns in self.database.query(f"SELECT {MATCH_COLUMNS} FROM matches {which} LIMIT 1", *parameters):
            with self.database.handling_failure():
                return MatchRow.of(columns).decode(self.database.path, known)
        return None


_WAS_DELETED = "SELECT id FROM deleted WHERE id = ?1 UNION SELECT id FROM matches WHERE id = ?1 AND NOT is_listed"


def _moves_to_extend(connection: Connection, match: StoredMatch) -> str | None:
    """The moves that are stored for this match, if any. Raises StaleMatchError unless it continues them."""
    if match.origin.is_listed and connection.execute(_WAS_DELETED, [match.id]).fetchone():
        raise StaleMatchError(_("Match {id} was deleted in another window, so this move was not played.", id=match.id))
    row = EncodedRecord.of(match.record)
    stored_moves = rows.find_moves(connection, match.id, row)
    if stored_moves is not None and not row.moves.startswith(stored_moves):
        raise StaleMatchError(
            _(
                "Match {id} has gone on in another window, so this move was not played. "
                "To catch up: {letruc} --resume {id}",
                id=match.id,
                letruc=command_name(),
            )
        )
    return stored_moves


def _add_help(connection: Connection, fingerprints: Collection[str]) -> None:
    attempts.add_help(connection, [(known, clock.next_tick(connection)) for known in fingerprints])
