"""Chooses the shark's lean for a round: one whose risk, measured by an exact best response, the bank covers."""

import threading
from collections import deque
from functools import lru_cache

from letruc.analysis.best_response import BestResponse
from letruc.analysis.infosets import Floats, InfoSets, initial_infosets
from letruc.computer.shark.model import EMPTY_MEMORY, Memory, human_moves, possible_hands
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

    def __init__(self, shark_strategy: SharkStrategy, score: Score) -> None:
        super().__init__(shark_strategy, score, lambda later: chance_between_rounds(shark_strategy.name, later))
        self.shark_strategy = shark_strategy
        self._decisions: dict[str, tuple[InfoSets, Floats, list[Floats]]] = {}
        best = self.chance(initial_infosets(Seat.HUMAN, layout.RANKS), Board())
        shark_strategy.risk = best - self.continuation_value(score) if shark_strategy.lean else 0.0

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
    """`last` is the lean and the risk of the latest round whose lean was not zero."""
    with _thinking_lock:
        return _think(memory, score, bank, last)


@lru_cache(1)
def _think(memory: Memory, score: Score, bank: float, last: tuple[int, float] | None) -> RiskAssessment:
    lean = 0 if memory == EMPTY_MEMORY else _rescaled_lean(*last, bank) if last else FIRST_LEAN
    for _ in range(MAX_TRIES):
        assessment = RiskAssessment(SharkStrategy(memory, score, lean), score)
        if assessment.shark_strategy.risk <= bank:
            break
        lean = _rescaled_lean(lean, assessment.shark_strategy.risk, bank)
    else:
        assessment = RiskAssessment(SharkStrategy(memory, score, 0), score)
    _latest.append(((memory, score, assessment.shark_strategy.lean), assessment.shark_strategy))
    return assessment


def _rescaled_lean(lean: int, risk: float, bank: float) -> int:
    """The lean that should risk the target share of the bank.

    Risk grows more slowly than the lean, so a step down must be steeper than in proportion.
    """
    ratio = min(TARGET_BANK_SHARE * bank / max(risk, 1e-9), 10)
    return min(int(lean * min(ratio, ratio**1.5)), MAX_LEAN)


def cached_strategy(memory: Memory, score: Score, lean: int, risk: float) -> SharkStrategy:
    """A round's strategy from its stored lean and risk, which are not measured again."""
    if (strategy := dict(_latest.copy()).get(key := (memory, score, lean))) is None:
        _latest.append((key, strategy := SharkStrategy(memory, score, lean, risk)))
    return strategy
