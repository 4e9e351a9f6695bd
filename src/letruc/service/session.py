"""One sitting at the game: chooses which match is on the table."""

from collections.abc import Callable
from typing import Self

from letruc.computer import opponent_named
from letruc.computer.shark.memory import watchful
from letruc.errors import LeTrucError
from letruc.game import random_seed
from letruc.i18n import _
from letruc.record import DealSet, Record, fingerprint
from letruc.rules import Replay, Score
from letruc.saves.history_types import Origin, new_uid
from letruc.saves.rows import StoredMatch
from letruc.saves.shark_store import SharkStore
from letruc.saves.store import Store
from letruc.service.table import Table
from letruc.strategy.levels import FIRST_LEVEL, LEVEL_NAMES, OFFERED, RETIRED


class Session:
    """Leaving its `with` block stores whatever is still waiting."""

    def __init__(self, store: Store, warn: Callable[[str], None] = lambda _warning: None) -> None:
        self.store = store
        self.table = Table(store, warn)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.table.autosave.flush()

    def begin(
        self, level: str | None = None, seed: int | None = None, score: Score | None = None, *, coach: bool = False
    ) -> StoredMatch:
        """Deals a new match, and starts it. One with a chosen seed or score is practice."""
        if level is not None and level not in LEVEL_NAMES:
            raise LeTrucError(_("The level is one of {levels}.", levels=", ".join(OFFERED)))
        deals = DealSet(level or self.usual_level(), score or (0, 0), random_seed() if seed is None else seed)
        match = self._new_match(deals, counts_in_stats=seed is None and score is None)
        return self.table.start(match._replace(is_coached=coach))

    def begin_next(self, level: str | None = None, coach: bool | None = None) -> StoredMatch:
        """Unless it is given, the coach's switch is as it was in the last ordinary match."""
        if coach is None:
            coach = bool((last := self._last_ordinary()) and last.is_coached)
        return self.begin(level, coach=coach)

    def attempt(self, deals: DealSet) -> StoredMatch:
        """Goes on with the first attempt at these deals, wherever it was left. Once that is over, starts practice.

        The coach counts as help, so it is off unless asked for.
        """
        self.table.autosave.flush()
        first = self.first_attempt(deals)
        return self.table.start(first if first and not first.is_finished else self._new_match(deals))

    def resume(self, match_id: int) -> StoredMatch:
        match = self.find(match_id)
        if not match.is_own or match.record.seed is None:
            raise LeTrucError(_("Match {id} was imported, so it can be reviewed but not resumed.", id=match_id))
        if match.is_finished:
            raise LeTrucError(_("Match {id} is over, so it can be reviewed but not resumed.", id=match_id))
        return self.table.start(match)

    def resume_unfinished(self) -> StoredMatch | None:
        """The match last played, if it can go on. After a daily match, the one that it interrupted."""
        match = self.table.autosave.last_played(None)
        if match and match.is_finished and match.day:
            match = self.interrupted()
        return self.table.start(match) if match and not match.is_finished else None

    def follow_last_played(self) -> StoredMatch:
        """The match last played in any window, or a new one if there is none."""
        return self.table.follow_last_played(
            lambda: self._new_match(DealSet(self.usual_level(), (0, 0), random_seed()), counts_in_stats=True)
        )

    def note_help(self, known: str | None) -> None:
        """The player has been shown advice on the deals with this fingerprint, or their cards."""
        autosave = self.table.autosave
        is_over = any(one.fingerprint == known and one.is_first_attempt and one.is_finished for one in autosave.pending)
        if known and not is_over and not self.store.best_effort.has_finished(known):
            autosave.note_help(known)

    def interrupted(self) -> StoredMatch | None:
        """The ordinary match last played, if it can go on."""
        match = self._last_ordinary()
        return match if match and not match.is_finished else None

    def first_attempt(self, deals: DealSet) -> StoredMatch | None:
        """With all its moves and its help, whether or not they are stored yet."""
        autosave = self.table.autosave
        unsaved = (match for match in autosave.pending if match.is_first_attempt and match.record.deal_set == deals)
        first = next(unsaved, None) or self.store.best_effort.first_attempt(deals)
        return first._replace(had_help=True) if first and autosave.has_pending_help(fingerprint(deals.seed)) else first

    def find(self, match_id: int) -> StoredMatch:
        """A match with all its moves, whether or not they are stored yet."""
        return self.table.find_unsaved(match_id) or self.store.get(match_id)

    def is_first_visit(self) -> bool:
        """Nobody is taken for a newcomer merely because their matches cannot be read."""
        return self.store.best_effort.last_level() is None and not self.table.autosave.warning

    def usual_level(self, at_first: str = FIRST_LEVEL) -> str:
        last = self.store.best_effort.last_level() or at_first
        return RETIRED.get(last, last)

    def _last_ordinary(self) -> StoredMatch | None:
        unsaved = [match for match in self.table.autosave.pending if not match.day]
        return unsaved[-1] if unsaved else self.store.best_effort.last_ordinary()

    def _new_match(self, deals: DealSet, *, counts_in_stats: bool = False) -> StoredMatch:
        level, start, seed = deals
        memory = watchful(SharkStore(self.store.best_effort).memory().counts) if opponent_named(level).learns else ()
        replay, origin = Replay.from_seed(start, seed), Origin(new_uid(), is_own=True, counts_in_stats=counts_in_stats)
        is_first = self.first_attempt(deals) is None  # as far as is known, until the store has settled it
        return StoredMatch(None, Record.of(level, seed, replay, memory), replay, origin, is_first_attempt=is_first)
