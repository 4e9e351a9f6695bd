"""Past matches: their list, and their records out and in."""

from typing import NamedTuple

from letruc.rules import match_winner
from letruc.saves import transfer
from letruc.saves.errors import DamagedMatchError
from letruc.saves.history_file import write_history
from letruc.saves.history_types import HistoryEntry, PlayerState
from letruc.saves.links import FoundLinks
from letruc.saves.merging import MergeOutcome
from letruc.saves.notation import reader
from letruc.saves.notation.writer import write_record
from letruc.saves.rows import MatchSummary, StoredMatch
from letruc.saves.store import Store
from letruc.service.jobs import Job
from letruc.service.session import Session


class Export(NamedTuple):
    text: str
    file_name: str
    matches: int
    unfinished: int
    damaged: tuple[int, ...] = ()  # the ids of matches that were left out
    damaged_parts: tuple[transfer.Part, ...] = ()

    @property
    def is_whole(self) -> bool:
        return not self.damaged and not self.damaged_parts

    @property
    def is_over_import_limit(self) -> bool:
        return len(self.text) > reader.MAX_BYTES


class ImportReport(NamedTuple):
    last_id: int | None
    matches: int
    new: int
    updated: int
    with_seed: int  # whose deals could be checked
    unfinished: int  # and cannot be played on
    only: HistoryEntry | None  # the match, if it was a single bare record
    has_player_state: bool
    is_spoiler: bool  # whether `only` has cards that the player has yet to meet
    links: FoundLinks  # that stood by themselves in the text, and are still to be opened


def matches_after(matches: list[MatchSummary], match_id: int | None) -> list[MatchSummary]:
    """The rest of the history, newest first, from below the row of this match."""
    ids = [match.id for match in matches]
    if match_id in ids:
        return matches[ids.index(match_id) + 1 :]
    return [match for match in matches if not match_id or match.id < match_id]  # it may have been deleted


def export(session: Session, match: StoredMatch) -> Export:
    if not match.is_own:  # its record shows every hand
        session.note_help(match.fingerprint)
    text = write_record(match.record, replay=match.replay)
    return Export(text, f"letruc-{match.id or 0}.txt", matches=1, unfinished=int(not match.is_finished))


def export_all(store: Store) -> Job[Export]:
    entries, damaged = [], []
    for exported in transfer.export_matches(store):
        if isinstance(exported, DamagedMatchError):
            damaged.append(exported.match_id)
        else:
            entries.append(exported)
        yield
    text = write_history(transfer.export_player(store), entries)
    return Export(
        text, "letruc-history.txt", len(entries), 0, tuple(sorted(damaged)), tuple(transfer.damaged_parts(store))
    )


def import_records(store: Store, data: bytes) -> Job[ImportReport]:
    """Stores all of them, or none."""
    player, unread, links = reader.read_file(data)
    read = []
    for entry in unread:
        read.append(entry)
        yield
    if links.faults and not (links.links or read) and player == PlayerState():
        raise links.faults[0]
    entries = list(dict.fromkeys(read))  # a mail may quote a record again
    merged = zip(entries, transfer.merge(store, entries, player), strict=True)
    listed = {entry: result for entry, result in merged if not entry.origin or entry.origin.is_listed}
    entries, results = list(listed), list(listed.values())
    playable = {entry.fingerprint for entry in read if entry.is_playable}
    return ImportReport(
        last_id=results[-1].id if results else None,
        matches=len(entries),
        new=sum(result.outcome is MergeOutcome.NEW for result in results),
        updated=sum(result.outcome is MergeOutcome.UPDATED for result in results),
        with_seed=sum(entry.record.seed is not None for entry in entries),
        unfinished=sum(match_winner(entry.score) is None and entry.fingerprint not in playable for entry in entries),
        only=entries[0] if len(entries) == 1 and not entries[0].origin else None,
        has_player_state=player != PlayerState() or not (entries or any(links)),
        is_spoiler=len(results) == 1 and results[0].id in store.spoilers(),
        links=links,
    )
