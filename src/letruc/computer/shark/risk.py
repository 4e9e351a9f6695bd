"""Chooses how far the shark departs from `master` in a round: as far as the bank covers the risk.

That distance is the `lean`. Against a pupil it is the counter's share, and otherwise how hard it leans on habits.
"""

import threading
from collections import deque
from functools import lru_cache

from letruc.analysis.best_response import BestResponse
from letruc.analysis.infosets import Floats, InfoSets, initial_infosets
from letruc.computer.shark.countering import WHOLE, countering
from letruc.computer.shark.leaning import leaning
from letruc.computer.shark.memory import Memory, counts_of, sees_a_pupil
from letruc.computer.shark.model import human_moves, possible_hands
from letruc.computer.shark.strategy import SharkStrategy
from letruc.rules import Board, Hand, Move, Score, Seat
from letruc.strategy import layout
from letruc.strategy.levels import chance_between_rounds

FIRST_LEAN, MAX_LEAN = 25, 400
TARGET_BANK_SHARE = 0.6  # aiming to risk less than the whole bank makes a second try rare
MAX_TRIES = 3

_thinking_lock = threading.Lock()  # a move may need the result that a background job is already computing
# Of the round being played and the one before, which the coach may be reviewing.
_latest: deque[tuple[tuple[Memory, Score, int], SharkStrategy]] = deque(maxlen=2)


class RiskAssessment(BestResponse):
    """Measures a strategy's risk by the best response to it, with later rounds valued by `master`'s odds."""

    def __init__(self, memory: Memory, score: Score, lean: int) -> None:
        shark_strategy = _strategy(memory, score, lean)
        super().__init__(shark_strategy, score, lambda later: chance_between_rounds(shark_strategy.name, later))
        self.shark_strategy, self.lean = shark_strategy, lean
        self._decisions: dict[str, tuple[InfoSets, Floats, list[Floats]]] = {}
        best = self.chance(initial_infosets(Seat.HUMAN, layout.RANKS), Board())
        shark_strategy.risk = best - self.continuation_value(score) if lean else 0.0

    def choose(self, board: Board, infosets: InfoSets, reach: Floats, values: list[Floats]) -> Floats:
        if board.winner is None:
            self._decisions[layout.node_name(board)] = infosets, reach, values
        return super().choose(board, infosets, reach, values)

    def human_loss(self, board: Board) -> float:
        """What the human's moves cost them in a finished round: the least over the hands that they could have held."""
        return min(sum(self._cost(*made) for made in human_moves(board, hand)) for hand in possible_hands(board))

    def _cost(self, board: Board, hand: Hand, move: Move) -> float:
        if (decision := self._decisions.get(layout.node_name(board))) is None:
            return 0.0  # an imported record can hold moves that the strategy never makes
        infosets, reach, values = decision
        history, index = layout.row(board), infosets.my_hand_indexes[hand]
        weight = float(infosets.chances[history, index] @ reach[history])
        chances = [value.item(history, index) for value in values]
        return (max(chances) - chances[layout.actions(board, hand).index(move)]) / weight if weight else 0.0


def think(memory: Memory, score: Score, bank: float, last: tuple[int, float] | None) -> RiskAssessment:
    """`last` is the lean and the risk of the latest round in which it leant on habits."""
    with _thinking_lock:
        return _think(memory, score, bank, last)


@lru_cache(1)
def _think(memory: Memory, score: Score, bank: float, last: tuple[int, float] | None) -> RiskAssessment:
    if is_countering := sees_a_pupil(memory):
        lean = WHOLE
    else:
        lean = 0 if not any(counts_of(memory)) else _rescaled_lean(*last, bank) if last else FIRST_LEAN
    for _ in range(MAX_TRIES):
        assessment = RiskAssessment(memory, score, lean)
        if (risk := assessment.shark_strategy.risk) <= bank:
            break
        # A mixture's risk is at most in proportion to the counter's share.
        lean = int(lean * bank / risk) if is_countering else _rescaled_lean(lean, risk, bank)
    else:
        assessment = RiskAssessment(memory, score, 0)
    _latest.append(((memory, score, assessment.lean), assessment.shark_strategy))
    return assessment


def _strategy(memory: Memory, score: Score, lean: int) -> SharkStrategy:
    if not lean:
        return SharkStrategy({})
    return countering(score, lean) if sees_a_pupil(memory) else leaning(counts_of(memory), score, lean)


def _rescaled_lean(lean: int, risk: float, bank: float) -> int:
    """The lean that should risk the target share of the bank.

    Risk grows more slowly than the lean, so a step down must be steeper than in proportion.
    """
    ratio = min(TARGET_BANK_SHARE * bank / max(risk, 1e-9), 10)
    return min(int(lean * min(ratio, ratio**1.5)), MAX_LEAN)


def cached_strategy(memory: Memory, score: Score, lean: int, risk: float) -> SharkStrategy:
    """A round's strategy from its stored lean and risk, which are not measured again."""
    if (strategy := dict(_latest.copy()).get(key := (memory, score, lean))) is None:
        strategy = _strategy(memory, score, lean)
        strategy.risk = risk
        _latest.append((key, strategy))
    return strategy
