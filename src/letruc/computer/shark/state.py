"""What the shark knows at a point of a match. NumPy is loaded only when it has to work out a strategy."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from letruc.computer.shark.model import EMPTY_MEMORY, Memory, learn
from letruc.rules import Board, Score
from letruc.strategy.levels import RoundStrategy

if TYPE_CHECKING:
    from letruc.computer.shark.risk import RiskAssessment

ALLOWANCE = 0.02  # of winning chance: what the bank holds when a match begins
CACHED_ROUNDS = 256  # more than a record may hold, so that going over a match again costs nothing


class LedgerEntry(NamedTuple):
    """The outcome of the shark's thinking in one round. It follows from the moves, but is slow to work out."""

    lean: int
    risk: float
    human_loss: float  # the winning chance that the player's moves cost them
    shifts: tuple[float, ...]  # how its first trick differed from master's


Ledger = tuple[LedgerEntry, ...]


class SharkState(NamedTuple):
    """Between two rounds."""

    memory: Memory = EMPTY_MEMORY
    boards: tuple[Board, ...] = ()  # the match's finished rounds
    ledger: Ledger = ()  # an entry for each of them, and for any later round that has been worked out before

    @property
    def bank(self) -> float:
        return max(ALLOWANCE + sum(entry.human_loss - entry.risk for entry in self.ledger[: len(self.boards)]), 0.0)

    @property
    def has_worked_out_next_round(self) -> bool:
        return len(self.ledger) > len(self.boards)

    def strategy(self, score: Score) -> RoundStrategy:
        """For the next round, which begins at this score."""
        from letruc.computer.shark.risk import cached_strategy

        if self.has_worked_out_next_round:
            entry = self.ledger[len(self.boards)]
            return cached_strategy(self.memory, score, entry.lean, entry.risk)
        return _think(self, score).shark_strategy

    def after_round(self, score: Score, board: Board) -> "SharkState":
        """`score` is the one that the round began at."""
        ledger = self.ledger if self.has_worked_out_next_round else (*self.ledger, _ledger_entry(self, score, board))
        return SharkState(_learn(self.memory, score, board), (*self.boards, board), ledger)


_learn = lru_cache(CACHED_ROUNDS)(learn)


@lru_cache(CACHED_ROUNDS)
def _ledger_entry(state: SharkState, score: Score, board: Board) -> LedgerEntry:
    assessment = _think(state, score)
    strategy = assessment.shark_strategy
    return LedgerEntry(strategy.lean, strategy.risk, assessment.human_loss(board), strategy.shifts)


def _think(state: SharkState, score: Score) -> "RiskAssessment":
    from letruc.computer.shark.risk import think

    last = next(((entry.lean, entry.risk) for entry in reversed(state.ledger) if entry.lean), None)
    return think(state.memory, score, state.bank, last)
