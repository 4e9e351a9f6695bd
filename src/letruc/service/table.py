"""The table, at which every front end plays."""

from collections.abc import Callable

from letruc.computer import ComputerPlayer, Opponent, computer_seed
from letruc.game import GameManager, Player
from letruc.record import fingerprint
from letruc.rules import Card, Move, Replay, Score, View
from letruc.saves.autosave import Autosave
from letruc.saves.rows import StoredMatch
from letruc.saves.store import Store
from letruc.service.coaching import TipLimit
from letruc.service.jobs import finish
from letruc.service.opponent import learn_from_saved_moves, opponent_before
from letruc.strategy.levels import RoundStrategy


def automatic_move(view: View) -> Card | None:
    """A move that takes no thought: the only legal one, or a card in a round that is decided.

    A raise gains nothing in a decided round, since no level accepts a higher stake that could cost it anything.
    """
    if view.moves and not view.offer and (len(view.moves) == 1 or view.board.winner):
        return view.hand[-1]
    return None


class Table:
    """Owns the match being played and its coach's switch. It seats the players, and has each move saved."""

    _opponent: Opponent  # as last seated

    def __init__(self, store: Store, warn: Callable[[str], None]) -> None:
        self._store = store
        self.autosave = Autosave(store, warn, self._on_stored)
        self._match: StoredMatch | None = None
        self._tips: dict[str | None, TipLimit] = {}  # by the match's uid

    @property
    def match(self) -> StoredMatch:
        """With every move, whether written or not."""
        assert self._match, "no match has been started"
        return self._match

    @property
    def level(self) -> str:
        return self.match.record.level

    @property
    def is_coached(self) -> bool:
        return self.match.is_coached

    @property
    def tips(self) -> TipLimit:
        return self._tips.setdefault(self.match.origin.uid, TipLimit())

    def switch_coach(self, is_on: bool) -> None:
        if is_on != self.is_coached:
            self._save(self.match._replace(is_coached=is_on))

    def start(self, match: StoredMatch) -> StoredMatch:
        """Begins or resumes a match, and stores it as the one last played."""
        self._save(match)
        return self.match

    def follow_last_played(self, new_match: Callable[[], StoredMatch]) -> StoredMatch:
        """Switches to the match last played, in whichever window. A new one is not stored until its first move."""
        self.autosave.flush()
        stored = self.autosave.last_played(self._match)
        if stored and not self._is_pending():
            self._match = stored
        elif self._match is None or (not stored and self._was_deleted()):
            self._match = new_match()
        return self._match

    def seat(self, human: Player | None = None) -> GameManager:
        """With no `human`, that seat's moves are given to the game's `apply`."""
        match, seed = self.match, self.match.record.seed
        self._opponent = finish(opponent_before(self._store, match, match.state.round_number))
        computer = ComputerPlayer(self._opponent, seed=computer_seed(seed))
        return GameManager(human, computer, seed=seed, resume=match.replay, on_move=self._save_move)

    def play(self, move: Move | None, *, plays_out: bool = False) -> None:
        """Makes the human's move, and the computer's reply. With `plays_out`, also any moves that take no thought."""
        game = self.seat()
        self.strategy(game.score)  # on the site this may have to wait for NumPy, so it must come before any change
        if move is not None:
            game.apply(move)
        game.play_on(automatic_move if plays_out else None)

    def strategy(self, score: Score) -> RoundStrategy:
        """The seated opponent's, for the round that began at this score."""
        return self._opponent.strategy(score)

    def note_help(self) -> None:
        if not self.match.is_finished:
            self.autosave.note_help(fingerprint(self.match.record.seed or 0))

    def is_saved(self) -> bool:
        """Whether the match can be resumed, after one more try at writing it."""
        self.autosave.flush()
        return not self._is_pending() and not self._was_deleted()

    def find_unsaved(self, match_id: int) -> StoredMatch | None:
        """A match that is ahead of the database. The id 0 names one that has yet to be stored."""
        self.autosave.flush()
        held = [*self.autosave.pending, *([self._match] if self._match and self._match.id is None else [])]
        return next((match for match in reversed(held) if (match.id or 0) == match_id), None)

    def _save_move(self, replay: Replay) -> None:
        self._save(self.match.with_replay(replay))

    def _save(self, match: StoredMatch) -> None:
        self._match = self.autosave.save(match)

    def _on_stored(self, given: StoredMatch, stored: StoredMatch, known_moves: int) -> None:
        if given is self._match:  # written late, and only now given its id
            self._match = stored
        learn_from_saved_moves(self._store, stored, known_moves)

    def _is_pending(self) -> bool:
        return any(match is self._match for match in self.autosave.pending)

    def _was_deleted(self) -> bool:
        return self._store.best_effort.was_deleted(self.match.id)
