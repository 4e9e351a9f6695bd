"""The value of every move in one round, for one hand. It is given nothing that the hand's seat cannot see."""

from functools import lru_cache

import numpy as np

from letruc.analysis.best_response import BestResponse, newly_settled_for
from letruc.analysis.infosets import Floats, Indexes, InfoSets, initial_infosets
from letruc.analysis.strategies import as_arrays
from letruc.errors import LeTrucError
from letruc.i18n import _
from letruc.rules import Board, Call, Card, Hand, Move, Score, Seat, View, without
from letruc.strategy import layout
from letruc.strategy.levels import RoundStrategy, chance_between_rounds


class UngradableError(LeTrucError):
    def __init__(self) -> None:
        super().__init__(
            _(
                "The computer made a move in this round that its level never makes, "
                "so there are no figures against that level."
            )
        )


class Study(BestResponse):
    """Every chance is that of winning the match, with best play afterwards.

    The coach asks for the human's seat. In the computer's, where a bot may sit, only `chances` applies.
    """

    def __init__(self, strategy: RoundStrategy, score: Score, hand: Hand, seat: Seat = Seat.HUMAN) -> None:
        def continuation_value(later: Score) -> float:
            chance = chance_between_rounds(strategy.name, later)
            return chance if seat is Seat.HUMAN else 1 - chance

        super().__init__(as_arrays(strategy), score, continuation_value)
        self._decisions: dict[str, tuple[InfoSets, Floats, list[Floats]]] = {}
        self._skipped: dict[str, tuple[Board, InfoSets, Floats]] = {}
        self._reply_probabilities: dict[str, Floats] = {}
        self._located: dict[tuple[Board, Hand], tuple[str, int, Floats, float]] = {}
        self.chance_after_deal = self.chance(initial_infosets(seat, layout.RANKS, hand), Board())

    def value_of(self, board: Board, infosets: InfoSets, reach: Floats) -> Floats:
        """The walk skips most settled last tricks. Each is noted here, so that `_locate` can walk it on demand."""
        if newly_settled_for(board):
            self._skipped[layout.node_name(board)] = board, infosets, reach
        return super().value_of(board, infosets, reach)

    def choose(self, board: Board, infosets: InfoSets, reach: Floats, values: list[Floats]) -> Floats:
        self._decisions[layout.node_name(board)] = infosets, reach, values
        return super().choose(board, infosets, reach, values)

    def chances(self, board: Board, hand: Hand) -> dict[Move, float]:
        """The chance after each legal move, best first. Ties put cards before calls, and higher cards first."""
        name, history, _, total = self._locate(board, hand)
        infosets, _, values = self._decisions[name]
        index = infosets.my_hand_indexes[hand]
        actions = zip(layout.actions(board, hand), values, strict=True)
        chances = {move: value.item(history, index) / total for move, value in actions}
        tie_order = sorted(chances, key=lambda move: -move if isinstance(move, Card) else 1)
        return {move: chances[move] for move in sorted(tie_order, key=lambda move: -round(chances[move], 12))}

    def round_worth(self, stake: int) -> float:
        """The chance after winning the round at this stake, less that after losing it."""
        return self.payoff(Seat.HUMAN, stake) - self.payoff(Seat.COMPUTER, stake)

    def chance_at(self, board: Board, hand: Hand) -> float:
        """When it is the human's turn, or the round is over."""
        if board.is_over:
            return self.payoff(board.winner, board.stake)
        return max(self.chances(board, hand).values())

    def their_hands(self, board: Board, hand: Hand) -> dict[Hand, float]:
        """How likely each of the computer's hands is, given how it has played."""
        name, _, weights, total = self._locate(board, hand)
        return dict(zip(self._decisions[name][0].their_hands, (weights / total).tolist(), strict=True))

    def replies(self, board: Board, hand: Hand, move: Move) -> dict[Move, float]:
        """How likely each of the computer's replies is to a card or a raise."""
        their_cards, joint = self._replies_by_hand(board, hand, move)
        if isinstance(move, Call):
            by_reply = zip(board.after_call(move).legal_calls, joint.sum(axis=1).tolist(), strict=True)
            return {call: probability for call, probability in by_reply if probability}
        by_card = np.bincount(their_cards.ravel(), joint.ravel(), layout.RANKS).tolist()
        return {card: probability for card, probability in zip(Card, by_card, strict=True) if probability}

    def keeps_best_card(self, board: Board, hand: Hand) -> float:
        """How often the computer plays a card below its best in this trick."""
        their_cards, joint = self._replies_by_hand(board, hand, hand[-1])
        return float(joint[their_cards < their_cards[-1]].sum())

    def _replies_by_hand(self, board: Board, hand: Hand, move: Move) -> tuple[Indexes, Floats]:
        """The computer's cards, by place and hand, and the chance of each reply together with each hand."""
        name, history, weights, total = self._locate(board, hand)
        infosets, reach, _ = self._decisions[name]
        asked = board.after_face_down() if isinstance(move, Card) else board.after_call(move)
        if (key := f"{name} {move if isinstance(move, Call) else ''}") not in self._reply_probabilities:
            self._reply_probabilities[key] = self.strategy(asked, self.score, infosets, reach)
        probabilities = self._reply_probabilities[key]
        # The history axis may have length 1.
        return infosets.their_cards.T, probabilities[:, history % probabilities.shape[1]] * weights / total

    def _locate(self, board: Board, hand: Hand) -> tuple[str, int, Floats, float]:
        """The node's name, the card history's index, a weight for each hand of the computer's, and their sum."""
        if located := self._located.get((board, hand)):
            return located
        name = layout.node_name(board)
        if name not in self._decisions and (skipped := self._skipped.get(layout.node_name(board._replace(calls=())))):
            self.walk_from(*skipped)
        if decision := self._decisions.get(name):
            infosets, reach, _ = decision
            history = infosets.history_indexes[tuple(trick.cards for trick in board.tricks if trick.cards)]
            weights = infosets.chances[history, infosets.my_hand_indexes[hand]] * reach[history]
            if total := float(weights.sum()):
                return self._located.setdefault((board, hand), (name, history, weights, total))
        raise UngradableError


def after_reply(board: Board, hand: Hand, move: Move, reply: Move) -> tuple[Board, Hand]:
    if isinstance(move, Card) and isinstance(reply, Card):
        return board.after_cards(move, reply), without(hand, move)
    assert isinstance(move, Call)
    assert isinstance(reply, Call)
    return board.after_call(move).after_call(reply), hand


@lru_cache(3)
def _study(strategy: RoundStrategy, score: Score, hand: Hand) -> Study:
    return Study(strategy, score, hand)


def study_of(strategy: RoundStrategy, view: View) -> Study:
    return _study(strategy, view.score, view.dealt)
