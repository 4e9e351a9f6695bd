"""A whole history, out of the store and into it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from letruc.saves import attempts, clock
from letruc.saves.challenge_store import ChallengeStore
from letruc.saves.errors import DamagedMatchError
from letruc.saves.history_types import DrillState, HistoryEntry, PlayerState
from letruc.saves.lesson_store import LessonStore, add_lessons
from letruc.saves.merging import DRILL_COLUMNS, MergedMatch, merge_matches
from letruc.saves.rows import MATCH_COLUMNS, MatchRow
from letruc.saves.schema import SOUND_HELP, SOUND_MATCH, SOUND_MISTAKE
from letruc.saves.shark_store import SharkStore, merge_memory
from letruc.saves.store import HAS_BEGUN, Store


def export_player(store: Store) -> PlayerState:
    helped = store.database.query(f"SELECT fingerprint, tick FROM help WHERE {SOUND_HELP} ORDER BY fingerprint")
    return PlayerState(LessonStore(store).done(), SharkStore(store).memory(), tuple(helped))


def export_matches(store: Store) -> Iterator[HistoryEntry | DamagedMatchError]:
    """Oldest first."""
    database, drills = store.database, defaultdict(list)
    answered = f"SELECT id, {DRILL_COLUMNS} FROM mistakes WHERE answers > 0 AND {SOUND_MISTAKE} ORDER BY move_number"
    for match_id, *columns in database.query(answered):
        drills[match_id].append(DrillState(*columns))
    challenges = ChallengeStore(store).senders_results()
    which = f"WHERE {HAS_BEGUN} OR {SOUND_MATCH} IS NOT 1 ORDER BY begun_tick, uid, moves"
    for row in map(MatchRow.of, database.query(f"SELECT {MATCH_COLUMNS} FROM matches {which}")):
        try:
            record = row.decode(database.path).record
        except DamagedMatchError as error:
            yield error
        else:
            yield HistoryEntry(
                record, row.score, row.fingerprint, row.origin, tuple(drills[row.id]), challenges.get(row.id)
            )


def merge(store: Store, entries: Iterable[HistoryEntry], player: PlayerState | None = None) -> list[MergedMatch]:
    """In one transaction."""
    with store.database.writing() as connection:
        results = merge_matches(connection, entries)
        if results:
            connection.execute("REPLACE INTO settings VALUES ('imported', ?)", [results[-1].id])
        if player:
            add_lessons(connection, player.lessons)
            merge_memory(connection, player.shark)
            attempts.add_help(connection, player.help)
            clock.advance_to(connection, max([player.shark.cleared, *(tick for _deals, tick in player.help)]))
    return results
