"""A whole history, out of the store and into it."""

from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, auto

from letruc.saves import attempts, clock
from letruc.saves.errors import DamagedMatchError
from letruc.saves.history_types import DrillState, HistoryEntry, PlayerState
from letruc.saves.lesson_store import LessonStore, add_lessons
from letruc.saves.link_store import LinkStore, add_links, merge_name
from letruc.saves.merging import DRILL_COLUMNS, MergedMatch, merge_matches
from letruc.saves.rows import MATCH_COLUMNS, MatchRow
from letruc.saves.schema import SOUND_HELP, SOUND_MATCH, SOUND_MISTAKE
from letruc.saves.shark_store import SharkStore, merge_memory
from letruc.saves.store import HAS_BEGUN, Store


def export_player(store: Store) -> PlayerState:
    helped = store.database.query(f"SELECT fingerprint, tick FROM help WHERE {SOUND_HELP} ORDER BY fingerprint")
    links = tuple(stored.link for stored in LinkStore(store).all() if stored)
    return PlayerState(
        LessonStore(store).done(), SharkStore(store).memory(), tuple(helped), links, LinkStore(store).name()
    )


class Part(Enum):
    """Of a history, other than a match."""

    DRILLS = auto()
    HELP = auto()
    LINKS = auto()
    SHARK = auto()


def damaged_parts(store: Store) -> list[Part]:
    """Those that an export cannot give whole. Figures that a review can work out again are not among them."""
    is_damaged = {
        Part.DRILLS: store.database.query(f"SELECT 1 FROM mistakes WHERE {SOUND_MISTAKE} IS NOT 1 LIMIT 1"),
        Part.HELP: store.database.query(f"SELECT 1 FROM help WHERE {SOUND_HELP} IS NOT 1 LIMIT 1"),
        Part.LINKS: None in LinkStore(store).all(),
        Part.SHARK: SharkStore(store).is_memory_damaged(),
    }
    return [part for part in Part if is_damaged[part]]


def export_matches(store: Store) -> Iterator[HistoryEntry | DamagedMatchError]:
    """Oldest first."""
    database, drills = store.database, defaultdict(list)
    answered = f"SELECT id, {DRILL_COLUMNS} FROM mistakes WHERE answers > 0 AND {SOUND_MISTAKE} ORDER BY move_number"
    for match_id, *columns in database.query(answered):
        drills[match_id].append(DrillState(*columns))
    which = f"WHERE {HAS_BEGUN} OR {SOUND_MATCH} IS NOT 1 ORDER BY begun_tick, uid, moves"
    for row in map(MatchRow.of, database.query(f"SELECT {MATCH_COLUMNS} FROM matches {which}")):
        try:
            record = row.decode(database.path).record
        except DamagedMatchError as error:
            yield error
        else:
            yield HistoryEntry(record, row.score, row.fingerprint, row.origin, tuple(drills[row.id]))


def merge(store: Store, entries: list[HistoryEntry], player: PlayerState | None = None) -> list[MergedMatch]:
    """In one transaction."""
    with store.database.writing() as connection:
        results = merge_matches(connection, entries)
        add_links(connection, [entry.link for entry in entries if entry.link])
        if results:
            connection.execute("REPLACE INTO settings VALUES ('imported', ?)", [results[-1].id])
        if player:
            add_lessons(connection, player.lessons)
            add_links(connection, player.links)
            merge_name(connection, player.name)
            merge_memory(connection, player.shark)
            attempts.add_help(connection, player.help)
            clock.advance_to(
                connection, max(player.shark.cleared, player.name.given, *(tick for _deals, tick in player.help))
            )
    return results
