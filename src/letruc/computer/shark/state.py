"""What the shark knows at a point of a match. NumPy is loaded only when it has to work out a strategy."""

from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from letruc.computer.shark.memory import Memory, learn, sees_a_pupil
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


Ledger = tuple[LedgerEntry, ...]


class SeenRound(NamedTuple):
    score: Score  # at its start
    board: Board
    saw_a_pupil: bool  # at its start, so that its lean is the counter's share


class SharkState(NamedTuple):
    """Between two rounds."""

    memory: Memory
    rounds: tuple[SeenRound, ...] = ()  # those of this match that are over
    ledger: Ledger = ()  # an entry for each of them, and for any later round that has been worked out before

    @property
    def bank(self) -> float:
        return max(ALLOWANCE + sum(entry.human_loss - entry.risk for entry in self.ledger[: len(self.rounds)]), 0.0)

    @property
    def has_worked_out_next_round(self) -> bool:
        return len(self.ledger) > len(self.rounds)

    def strategy(self, score: Score) -> RoundStrategy:
        """For the next round, which begins at this score."""
        from letruc.computer.shark.risk import cached_strategy

        if self.has_worked_out_next_round:
            entry = self.ledger[len(self.rounds)]
            return cached_strategy(self.memory, score, entry.lean, entry.risk)
        return _think(self, score).shark_strategy

    def after_round(self, score: Score, board: Board) -> "SharkState":
        """`score` is the one that the round began at."""
        ledger = self.ledger if self.has_worked_out_next_round else (*self.ledger, _ledger_entry(self, score, board))
        seen = SeenRound(score, board, sees_a_pupil(self.memory))
        return SharkState(_learn(self.memory, score, board), (*self.rounds, seen), ledger)


_learn = lru_cache(CACHED_ROUNDS)(learn)


@lru_cache(CACHED_ROUNDS)
def _ledger_entry(state: SharkState, score: Score, board: Board) -> LedgerEntry:
    assessment = _think(state, score)
    return LedgerEntry(assessment.lean, assessment.shark_strategy.risk, assessment.human_loss(board))


def _think(state: SharkState, score: Score) -> "RiskAssessment":
    from letruc.computer.shark.risk import think

    entries = zip(state.rounds, state.ledger, strict=True)
    leans = [(entry.lean, entry.risk) for seen, entry in entries if entry.lean and not seen.saw_a_pupil]
    return think(state.memory, score, state.bank, leans[-1] if leans else None)
