"""Merges matches into the database, so that imports may be repeated, in either direction and in any order.

Two copies are one match if one is an earlier state of the other, and nothing says that they were played apart. Of each
fact that they differ in, a fixed rule picks one value, whichever copy it comes from.
"""

from collections import defaultdict
from collections.abc import Iterable
from enum import Enum, auto
from functools import reduce
from sqlite3 import Connection
from typing import NamedTuple

from letruc.record import Record
from letruc.rules import Replay, Score, match_winner
from letruc.saves import attempts, clock, rows
from letruc.saves.encoding import EncodedRecord
from letruc.saves.history_types import DrillState, HistoryEntry, Origin
from letruc.saves.rows import MATCH_COLUMNS, MatchRow
from letruc.saves.schema import SOUND_MATCH
from letruc.strategy.levels import BOT

DRILL_COLUMNS = ", ".join(DrillState._fields)

# The ways that one match went on several devices all began when the earliest did.
_SHARE_BEGINNING = f"""UPDATE matches SET (begun_tick, begun) = (
    SELECT begun_tick, begun FROM matches AS other
    WHERE (fingerprint, uid) = (matches.fingerprint, matches.uid) AND {SOUND_MATCH} ORDER BY 1, 2 LIMIT 1
) WHERE fingerprint = ?1 AND {SOUND_MATCH}
    AND uid IN (SELECT uid FROM matches WHERE fingerprint = ?1 GROUP BY uid HAVING count(*) > 1)"""


class MergeOutcome(Enum):
    NEW = auto()
    UPDATED = auto()  # the import had more of a stored match
    KNOWN = auto()


class MergedMatch(NamedTuple):
    id: int
    outcome: MergeOutcome


class _Copy(NamedTuple):
    """One state of a match, stored or arriving."""

    record: EncodedRecord
    score: Score
    fingerprint: str | None
    origin: Origin

    @property
    def authority(self) -> tuple[bool, bool]:
        """A bare record says less of where a match came from than a history does."""
        return bool(self.origin.is_own), self.origin.uid is not None

    def contains(self, part: "_Copy") -> bool:
        """Whether `part` is this match, now or earlier."""
        ours, theirs = self.record, part.record
        same_deals = all(one == other for one, other in zip(ours.deals, theirs.deals, strict=False))
        if (ours.level, ours.start) != (theirs.level, theirs.start) or not ours.moves.startswith(theirs.moves):
            return False
        if not same_deals or len({self.fingerprint, part.fingerprint} - {None}) > 1:
            return False
        if self.origin.uid and part.origin.uid:
            return self.origin.uid == part.origin.uid
        if ours.moves == theirs.moves:
            return bool(ours.moves) or self.fingerprint == part.fingerprint
        # Someone else may have begun the same deals in the same way, so only the player continues their own match.
        return bool(self.fingerprint and part.fingerprint) and (self.origin.is_own or not part.origin.is_own)


def merge_matches(connection: Connection, entries: Iterable[HistoryEntry]) -> list[MergedMatch]:
    stored, results, fingerprints = _StoredCopies(connection), [], set()
    for entry in entries:
        origin = entry.origin or Origin(
            begun=clock.now(), begun_tick=(tick := clock.next_tick(connection)), played=tick
        )
        if entry.record.level == BOT:  # whatever a file says, so that it is never resumed, counted or drilled
            origin = origin._replace(is_own=False, counts_in_stats=False)
        clock.advance_to(connection, max(origin.begun_tick, origin.played))
        merged = stored.merge(_Copy(EncodedRecord.of(entry.record), entry.score, entry.fingerprint, origin))
        for match_id, _outcome in merged:
            _merge_drills(connection, match_id, entry.drills)
        results.append(merged[0])
        fingerprints.add(entry.fingerprint)
    for fingerprint in fingerprints:
        connection.execute(_SHARE_BEGINNING, [fingerprint])
        attempts.settle(connection, fingerprint)
    return results


class _StoredCopies:
    """The stored matches, indexed so that a large import does not compare every pair."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._copies: dict[int, _Copy] = {}
        self._ids: defaultdict[tuple[bool, object], set[int]] = defaultdict(set)
        for row in map(MatchRow.of, connection.execute(f"SELECT {MATCH_COLUMNS} FROM matches")):
            if row.looks_sound:  # a damaged match is not merged with, so a sound copy is added beside it
                self._index(row.id, _Copy(row.record, row.score, row.fingerprint, row.origin))

    def merge(self, copy: _Copy) -> list[MergedMatch]:
        """Returns one match, or several if the copy is the beginning of one that went several ways."""
        candidates = self._candidates(copy)
        longer = [match_id for match_id in candidates if self._copies[match_id].contains(copy)]
        if longer and self._copies[longer[0]].authority >= copy.authority:
            return [self._update(match_id, copy) for match_id in longer]
        for match_id in candidates:
            if match_id in longer or copy.contains(self._copies[match_id]):
                return [self._update(match_id, copy)]
        match_id = rows.insert_match(self._connection, _columns(copy) | {"is_imported": True})
        self._index(match_id, copy)
        return [MergedMatch(match_id, MergeOutcome.NEW)]

    def _update(self, match_id: int, copy: _Copy) -> MergedMatch:
        """What the match has become may show that other rows, which have no uid, were copies of it all along."""
        if (kept := self._copies.get(match_id)) is None:  # it has just been found to be such a copy
            return self.merge(copy)[0]
        merged = _combined(kept, copy)
        twins = [
            other
            for other in self._candidates(merged)
            if other != match_id and not self._copies[other].origin.uid and merged.contains(self._copies[other])
        ]
        merged = reduce(_combined, [self._copies.pop(twin) for twin in twins], merged)
        for twin in twins:
            rows.delete_match(self._connection, twin)
        if merged != kept:
            rows.update_match(self._connection, match_id, _columns(merged))
            self._index(match_id, merged)
        return MergedMatch(
            match_id, MergeOutcome.KNOWN if merged.record.moves == kept.record.moves else MergeOutcome.UPDATED
        )

    def _index(self, match_id: int, copy: _Copy) -> None:
        self._copies[match_id] = copy
        for key in _keys(copy):
            self._ids[bool(copy.origin.uid), key].add(match_id)

    def _candidates(self, copy: _Copy) -> list[int]:
        """Those with most authority first. Two that have a uid are compared by nothing else."""
        places = [(True, key) for key in ([copy.origin.uid] if copy.origin.uid else _keys(copy))]
        places += [(False, key) for key in _keys(copy)]
        found = sorted({match_id for place in places for match_id in self._ids[place] if match_id in self._copies})
        return sorted(found, key=lambda match_id: self._copies[match_id].authority, reverse=True)


def _keys(copy: _Copy) -> list[object]:
    return [key for key in (copy.origin.uid, copy.fingerprint, (copy.record.deals, copy.record.moves)) if key]


def _combined(one: _Copy, other: _Copy) -> _Copy:
    both = (one, other)
    longest = max(both, key=lambda copy: (len(copy.record.moves), len(copy.record.deals)))
    trusted = [copy for copy in both if copy.authority == max(one.authority, other.authority)]
    # A finished match ended when it was first finished. An unfinished one was last played on either device.
    latest = max(trusted, key=lambda copy: (len(copy.record.moves), copy.origin.played * _sign_of_time(copy)))
    origin = min((copy.origin for copy in trusted), key=lambda origin: (origin.begun_tick, origin.begun))._replace(
        played=latest.origin.played,
        counts_in_stats=any(copy.origin.counts_in_stats for copy in trusted),
        is_replay=any(copy.origin.is_replay for copy in trusted),
        is_listed=any(copy.origin.is_listed for copy in both),
    )
    record = longest.record._replace(seed=one.record.seed or other.record.seed)
    return _Copy(record, longest.score, one.fingerprint or other.fingerprint, origin)


def _sign_of_time(copy: _Copy) -> int:
    return -1 if match_winner(copy.score) else 1


def _columns(copy: _Copy) -> dict[str, object]:
    record = copy.record.decode()
    if record.seed is not None and not match_winner(copy.score):  # the next round is dealt, so that play can go on
        replay = Replay.from_seed(record.start, record.seed, record.moves)
        record = Record.of(record.level, record.seed, replay, record.memory)
    return {**copy.origin._asdict(), "fingerprint": copy.fingerprint, **rows.record_columns(record, copy.score)}


def _merge_drills(connection: Connection, match_id: int, drills: Iterable[DrillState]) -> None:
    """The state with more answers wins, since a count does not depend on either device's clock."""
    connection.executemany(
        f"""INSERT INTO mistakes (id, {DRILL_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id, move_number)
        DO UPDATE SET answers = excluded.answers, streak = excluded.streak, due = excluded.due
        WHERE (excluded.answers, excluded.due, excluded.streak) > (answers, due, streak)""",
        [(match_id, *drill) for drill in drills],
    )
