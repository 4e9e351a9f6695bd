"""One round that is no match, played from any position: a guided round, a lesson's example or a second try."""

from letruc.computer.player import likeliest_move, sample_move
from letruc.game import GameManager, Player, StandIn
from letruc.rules import Hand, Move, PlayedRound, Replay, Seat, SeenMove, View
from letruc.strategy.levels import LEVELS, RoundStrategy


class StrategyPlayer(Player):
    """Draws its moves from the strategy that an opponent had in one round."""

    def __init__(self, strategy: RoundStrategy, seed: int) -> None:
        self._strategy, self._seed = strategy, seed

    def choose(self, view: View) -> Move:
        return sample_move(self._strategy.policy(view), self._seed, view.move_number)


class PredictablePlayer(Player):
    """Makes master's likeliest move, so that an example always goes the same way."""

    def choose(self, view: View) -> Move:
        return likeliest_move(LEVELS["master"].policy(view))


class PracticeRound:
    def __init__(self, view: View, their_hand: Hand, computer: Player) -> None:
        """`view` is the human's, and `their_hand` is as it was dealt."""
        self.their_hand = their_hand
        so_far = Replay(view.score, (PlayedRound.up_to(view, their_hand),))
        self._game = GameManager(None, computer, seed=0, resume=so_far)

    @property
    def view(self) -> View:
        return self._round.last.view(Seat.HUMAN)

    def play(self, move: Move, stand_in: StandIn | None = None) -> list[SeenMove]:
        """Makes the human's move, and returns it with all that follows until the human has to choose again."""
        made = len(self._round.transitions)
        self._game.apply(move)
        self._game.play_on(lambda view: stand_in(view) if stand_in and not self._round.is_over else None)
        return [transition.seen for transition in self._round.transitions[made:]]

    @property
    def _round(self) -> PlayedRound:
        return self._game.replay.rounds[0]
