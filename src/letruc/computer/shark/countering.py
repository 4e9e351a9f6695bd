"""Countering: the strategy solved against the principles, mixed with `master`'s where the bank covers only a part."""

import numpy as np

from letruc.analysis.best_response import after_calls, after_face_down, after_taking
from letruc.analysis.infosets import Floats, InfoSets, initial_infosets
from letruc.analysis.strategies import level_strategy
from letruc.computer.shark.strategy import MASTER, NodeStrategies, SharkStrategy
from letruc.rules import TRICKS, Board, Score, Seat
from letruc.strategy import layout
from letruc.strategy.levels import COUNTER

WHOLE = 100  # a share is in percent
_TRACE = 1e-100  # of reach, so that master answers in a position to which neither strategy leads

_counter_strategy, _master_strategy = level_strategy(COUNTER), level_strategy(MASTER)


def countering(score: Score, share: int) -> SharkStrategy:
    """As if it drew lots before the round, in secret, to play the counter with this chance and otherwise as master."""
    if share == WHOLE:
        return SharkStrategy({}, COUNTER)
    mixture, infosets = _Mixture(score), initial_infosets(Seat.HUMAN, layout.RANKS)
    everywhere = np.ones((1, len(infosets.their_hands)))
    mixture.walk(Board(), infosets, share * everywhere, (WHOLE - share) * everywhere)
    return SharkStrategy(mixture.node_strategies)


class _Mixture:
    """Adds the two realization plans. In each information set, a strategy counts by how often its own play leads there.

    `counter` and `master` are the two reaches, by card history and the computer's hand.
    """

    def __init__(self, score: Score) -> None:
        self._score = score
        self.node_strategies: NodeStrategies = {}

    def walk(self, board: Board, infosets: InfoSets, counter: Floats, master: Floats) -> None:
        if board.winner or not counter.any():
            return
        if board.turn is Seat.COMPUTER:
            for after, *reaches in zip(after_calls(board), *self._mix(board, infosets, counter, master), strict=True):
                self.walk(after, infosets, *reaches)
            return
        for after in after_calls(board):
            self.walk(after, infosets, counter, master)
        if board.offer is None and len(board.tricks) < TRICKS - 1:  # both play their best card in the last trick
            by_card = self._mix(after_face_down(board), infosets, counter, master)
            for reveal in infosets.reveals:
                self.walk(after_taking(board, reveal.taker), reveal.after, *map(reveal.reach_after, by_card))

    def _mix(self, board: Board, infosets: InfoSets, counter: Floats, master: Floats) -> tuple[Floats, Floats]:
        """Settles one decision, and returns each strategy's reach after each action."""
        master = master + _TRACE
        counters = counter * _counter_strategy(board, self._score, infosets, counter)
        masters = master * _master_strategy(board, self._score, infosets, master)
        self.node_strategies[layout.node_name(board)] = (counters + masters) / (counter + master)
        return counters, masters
