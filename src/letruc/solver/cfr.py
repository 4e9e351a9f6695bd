"""Training and measuring strategies for one round, given what each of its outcomes is worth."""

import numpy as np

from letruc.rules import Seat
from letruc.solver import kernels
from letruc.solver.kernels import Learner, Vector
from letruc.solver.tree import LEGAL, SENSIBLE, Payoff, Tree

TREMBLE = 0.005  # every move gets tried now and then, so that a pupil learns an answer to every move


class Round:
    """A tree with its payoffs, and room to work."""

    def __init__(self, tree: Tree, payoff: Payoff) -> None:
        self.tree = tree
        self.endings = tree.endings(Seat.HUMAN, payoff), tree.endings(Seat.COMPUTER, payoff)
        self.gains = np.zeros(max(len(side.grades) for side in tree.sides), np.float32)
        self.scratch = np.zeros(4 * max(int(side.steps[:, 2].max()) for side in tree.sides), np.float32)

    def secured(self, seat: Seat, plan: Vector) -> float:
        """The human's payoff when `seat` follows the plan and the other answers it perfectly."""
        other = seat.other
        gain = kernels.best_gain(self.tree.sides[other], self.endings[other], plan, self.gains, self.scratch)
        return gain if other is Seat.HUMAN else -gain


class Training:
    """Both seats learn by playing each other.

    With a `pupil`, that seat keeps to sensible moves, and its partner may make any. Were both sensible,
    neither would learn what to make of a senseless move, and such a move would then pay as a trap.
    """

    def __init__(self, tree: Tree, pupil: Seat | None = None) -> None:
        self.iterations = 0
        self.learners = _learner(tree, Seat.HUMAN, pupil), _learner(tree, Seat.COMPUTER, pupil)

    def run(self, game: Round, until: int) -> None:
        kernels.iterate(self.learners, game.endings, self.iterations, until, game.gains, game.scratch)
        self.iterations = until

    def plan(self, seat: Seat) -> Vector:
        """The average strategy so far."""
        side, average = self.learners[seat].side, self.learners[seat].average
        policy, plan = np.empty_like(average), np.empty_like(average)
        kernels.normalise(side, average, policy)
        kernels.follow(side, policy, plan, np.float32(0))
        return plan


def _learner(tree: Tree, seat: Seat, pupil: Seat | None) -> Learner:
    side, lowest_grade = tree.sides[seat], SENSIBLE if seat is pupil else LEGAL
    policy, plan, regrets = np.zeros((3, len(side.grades)), np.float32)
    kernels.normalise(side, (side.grades >= lowest_grade).astype(np.float32), policy)
    kernels.follow(side, policy, plan, np.float32(0))
    average = np.zeros(0 if seat.other is pupil else len(plan), np.float32)
    return Learner(side, lowest_grade, TREMBLE if pupil else 0.0, policy, plan, regrets, average)
