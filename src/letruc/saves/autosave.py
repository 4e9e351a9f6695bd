"""Play that is saved move by move. The terminal and the browser both go through here."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from letruc.computer import ComputerPlayer
from letruc.errors import LeTrucError
from letruc.game import GameManager, Player, random_seed
from letruc.rules import Match, Move, Score, digest
from letruc.saves.database import StoreError
from letruc.saves.record import Record, fingerprint
from letruc.saves.store import Kind, Store, Stored


class Autosave:
    """Starts and resumes matches. If they cannot be saved it warns once, and play goes on."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self.has_failed = False
        with self.forgiving():
            self.store = Store.open()
            self.store.last_played()  # find damage before writing anything
        if self.has_failed:
            self.store = Store(None)

    @contextmanager
    def forgiving(self) -> Iterator[None]:
        try:
            yield
        except StoreError as error:
            if not self.has_failed:
                self._warn(f"{error} You can play on, but your moves are not being saved.")
            self.has_failed = True

    def begin(
        self, human: Player, level: str | None = None, seed: int | None = None, score: Score | None = None
    ) -> "SavedGame":
        kind: Kind = "counted" if seed is None and score is None else "practice"
        record = Record(level or self.store.last_level(), score or (0, 0), random_seed() if seed is None else seed)
        return SavedGame(human, self, record, kind)

    def resume(self, human: Player, stored: Stored) -> "SavedGame":
        if not stored.can_resume:
            state = "was imported" if stored.kind == "import" else "is over"
            raise LeTrucError(f"Match {stored.id} {state}, so it can be reviewed but not resumed.")
        with self.forgiving():
            self.store.mark_played(stored.id)
        return SavedGame(human, self, stored.record, stored.kind, stored.id)


class SavedGame(GameManager):
    """A match against the computer that stores each move before any player hears of it."""

    def __init__(
        self, human: Player, autosave: Autosave, record: Record, kind: Kind, match_id: int | None = None
    ) -> None:
        assert record.seed is not None  # only imports lack one
        # Through a hash, so that the computer's seed says nothing of the deals.
        computer = ComputerPlayer(record.level, seed=digest("computer", record.seed))
        super().__init__(human, computer, seed=record.seed, score=record.start, deals=record.deals)
        self.id, self.fingerprint = match_id, fingerprint(record.seed)
        self.record = record._replace(deals=record.deals or (self._match.hands,))
        self._autosave, self._kind, self._stored_moves = autosave, kind, len(record.moves)
        for move in record.moves:
            self._match = self._dealt(self._match.after(move))
        if match_id is None:
            self._store(self.record, self.score)

    @property
    def is_saved(self) -> bool:
        return self.id is not None and self._stored_moves == len(self.record.moves)

    def _keep(self, move: Move, match: Match) -> None:
        deals = self.record.deals
        if match.round_number > len(deals):
            deals += (match.hands,)
        record = self.record._replace(deals=deals, moves=(*self.record.moves, move))
        self._store(record, match.score)
        self.record = record
        super()._keep(move, match)

    def _store(self, record: Record, score: Score) -> None:
        """Writes the whole match, so a disk that recovers catches up."""
        with self._autosave.forgiving():
            if self.id is None:
                self.id = self._autosave.store.add(record, self._kind)
            else:
                self._autosave.store.update(self.id, record, score, self._stored_moves)
            self._stored_moves = len(record.moves)
