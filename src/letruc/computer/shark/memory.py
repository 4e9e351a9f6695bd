"""What the shark carries from match to match: its counts of habits, and its belief that it faces a pupil.

A pupil follows the twelve principles. After each round, Bayes' rule moves the belief towards whichever made the
player's moves likelier: a pupil who sometimes slips, or the model of habits.
Stored matches depend on every figure here.
"""

from math import prod

from letruc.computer.shark.model import (
    NO_COUNTS,
    UNEXPECTED_MOVE_PROBABILITY,
    Counts,
    OpponentModel,
    count_round,
    hand_weights,
    human_moves,
    possible_hands,
)
from letruc.rules import Board, Score, Seat, View
from letruc.strategy.playbook import slipping_pupil

# The counts, and then one more group of three, whose first is the belief. A belief of zero never grows, so a match
# that was begun by a release with no counter goes on without one.
Memory = tuple[int, ...]

MEMORY_SIZE = len(NO_COUNTS) + 3
CERTAIN = 10_000  # the belief is a share of this
FIRST_BELIEF = 0.02
CHANGE_CHANCE = 0.002  # that a player takes up or drops the principles in a round, so that no belief sticks
CONVINCED = 0.95


def counts_of(memory: Memory) -> Counts:
    return memory[: len(NO_COUNTS)] or NO_COUNTS


def belief_of(memory: Memory) -> float:
    return memory[len(NO_COUNTS)] / CERTAIN if memory else 0.0


def sees_a_pupil(memory: Memory) -> bool:
    return belief_of(memory) >= CONVINCED


def watchful(memory: Memory = ()) -> Memory:
    """The memory with which a new match begins: the same, but always with a belief."""
    return _memory(counts_of(memory), belief_of(memory) or FIRST_BELIEF)


def learn(memory: Memory, score: Score, board: Board) -> Memory:
    """Adds a finished round, which began at this score."""
    model, belief = OpponentModel(counts_of(memory)), belief_of(memory)
    weights = hand_weights(model, score, board)
    if belief:
        as_pupil = belief * _likelihood_as_pupil(score, board)
        otherwise = (1 - belief) * sum(weights.values())
        belief = CHANGE_CHANCE + (1 - 2 * CHANGE_CHANCE) * as_pupil / (as_pupil + otherwise)
    return _memory(count_round(model, weights, score, board), belief)


def _memory(counts: Counts, belief: float) -> Memory:
    return (*counts, round(belief * CERTAIN), 0, 0)


def _likelihood_as_pupil(score: Score, board: Board) -> float:
    return sum(
        ways
        * prod(
            slipping_pupil(View(Seat.HUMAN, hand, score, 0, before)).get(move, UNEXPECTED_MOVE_PROBABILITY)
            for before, hand, move in human_moves(board, dealt)
        )
        for dealt, ways in possible_hands(board).items()
    )
