"""Writes matches as they are played, and holds back whatever the database cannot take yet."""

from collections.abc import Callable
from itertools import takewhile

from letruc.i18n import _
from letruc.saves.errors import DamagedMatchError, StoreError
from letruc.saves.history_types import new_uid
from letruc.saves.rows import StoredMatch
from letruc.saves.store import StaleMatchError, Store


class Autosave:
    """If a write fails, it warns once, and tries again at every chance."""

    def __init__(
        self, store: Store, warn: Callable[[str], None], on_stored: Callable[[StoredMatch, StoredMatch, int], None]
    ) -> None:
        """`on_stored` hears of each write: the match as given, as stored, and how many moves were stored before."""
        self._store, self._warn, self._on_stored = store, warn, on_stored
        self.pending: list[StoredMatch] = []  # the matches that the database lacks, in the order played
        self._pending_help: set[str] = set()
        self._can_read = True
        self._warnings: list[str] = []  # the latest is last

    @property
    def warning(self) -> str | None:
        """Why moves are not being saved, for as long as they are not."""
        return self._warnings[-1] if self.pending or not self._can_read else None

    def save(self, match: StoredMatch) -> StoredMatch:
        """Returns it as it is now kept. If it has gone on in another window, raises StaleMatchError instead."""
        try:
            self._flush_pending(but=match)
            kept, waiting = self._write(match), []
        except StoreError as error:
            self._report(error)
            kept, waiting = match, [match]
        self.pending = [other for other in self.pending if not _is_same(other, match)] + waiting
        return kept

    def note_help(self, fingerprint: str) -> None:
        """It may be called from a job's thread, so it touches no match."""
        self._pending_help.add(fingerprint)
        self._store.best_effort.note_help([fingerprint])

    def has_pending_help(self, fingerprint: str) -> bool:
        return fingerprint in self._pending_help

    def flush(self) -> None:
        """Write whatever is waiting."""
        try:
            self._flush_pending()
            if helped := set(self._pending_help):
                self._store.note_help(helped)
                self._pending_help -= helped
        except StoreError as error:
            self._report(error)

    def last_played(self, known: StoredMatch | None) -> StoredMatch | None:
        """If the database cannot be read, that is a warning too."""
        try:
            stored, self._can_read = self._store.last_played(known), True
        except StoreError as error:
            stored, self._can_read = None, False
            self._report(error)
        return stored

    def _write(self, match: StoredMatch) -> StoredMatch:
        helped = set(self._pending_help)
        stored, known_moves = self._store.save(match, helped)
        self._pending_help -= helped
        self._on_stored(match, stored, known_moves)
        return stored

    def _flush_pending(self, but: StoredMatch | None = None) -> None:
        for match in [other for other in self.pending if not (but and _is_same(other, but))]:
            self._retry_write(match)
            self.pending = [other for other in self.pending if other is not match]

    def _retry_write(self, match: StoredMatch) -> None:
        """These moves have been seen already, so they are kept even if another window has played on meanwhile."""
        try:
            self._write(match)
        except StaleMatchError:
            if not self._store.was_deleted(match.id):
                self._keep_as_practice(match)

    def _keep_as_practice(self, ours: StoredMatch) -> None:
        theirs = self._store.get(ours.id)
        pairs = zip(ours.record.moves, theirs.record.moves, strict=False)
        shared_moves = len(list(takewhile(lambda pair: pair[0] is pair[1], pairs)))
        if shared_moves < len(ours.record.moves):
            copy = ours._replace(id=None, origin=ours.origin._replace(uid=new_uid(), counts_in_stats=False))
            self._on_stored(copy, self._store.save(copy, set(self._pending_help)).match, shared_moves)
            self._store.best_effort.save(theirs)  # so that it is still the match last played

    def _report(self, error: StoreError) -> None:
        warning = str(error)
        if not isinstance(error, DamagedMatchError):
            warning += " " + _("You can play on, but your moves are not being saved until that is mended.")
        if warning in self._warnings:
            self._warnings.remove(warning)
        else:
            self._warn(warning)
        self._warnings.append(warning)


def _is_same(one: StoredMatch, other: StoredMatch) -> bool:
    return (one.id, one.origin.uid) == (other.id, other.origin.uid)
