"""The shark's counter to the twelve principles: a restricted Nash response, for the computer's seat.

In each round the computer meets either a pupil, who is held to the principles, or a human who plays freely, and does
not know which. The free human's later rounds are valued by `master`'s odds, just as the shark's bank values them. So
the counter gains all that it can from a pupil for the risk that the bank will be charged.
"""

from collections.abc import Hashable, Mapping
from concurrent.futures import CancelledError
from threading import Event
from typing import NamedTuple

import numpy as np

from letruc.analysis.strategies import abstract_state, action_probabilities
from letruc.rules import TARGET, Score, Seat, View, add_points
from letruc.solver.cfr import RoundGame, Trainer, Vector, policy_and_plan
from letruc.solver.rounding import node_strategies, round_plan
from letruc.solver.solve import Solved, chances_after, first_guess, relative_to
from letruc.solver.tree import GameTree, infoset_grid, tree_actions
from letruc.strategy.features import Features
from letruc.strategy.file import pack_block
from letruc.strategy.layout import RANKS
from letruc.strategy.levels import chance_between_rounds
from letruc.strategy.playbook import slipping_pupil


class CounterGoal(NamedTuple):
    # The chance that the human is the pupil, at 0-0 and once a seat has 11 points. A higher one gains more and risks
    # more, which suits the bank as it fills.
    first_share: float = 0.45
    last_share: float = 0.65
    slip_chance: float = 0.03  # the pupil's; enough for the counter to have an answer to every slip
    iterations: int = 200
    precision: float = 1.7e-5  # with `max_error`, coarse enough for the file to stay under 5 MB
    max_error: float = 0.5
    ranks: int = RANKS
    target: int = TARGET

    def solve_score(self, score: Score, later: Mapping[Score, float], stop: Event) -> Solved:
        """The value is the pupil's chance, and the gap is the round's risk."""

        def master_odds(winner: Seat, stake: int) -> float:
            return chance_between_rounds("master", add_points(score, winner, stake))

        if stop.is_set():
            raise CancelledError
        tree, pupil_odds = GameTree(score, self.ranks, self.target), chances_after(score, later, self.target)
        guess = first_guess(pupil_odds)  # only a drawn round is paid this, and they are rare
        against_pupil = RoundGame(tree, relative_to(guess, pupil_odds)).terminal_values(
            Seat.COMPUTER, _pupil_plan(tree, self.slip_chance)
        )
        free_game = RoundGame(tree, relative_to(chance_between_rounds("master", score), master_odds))

        share = self.first_share + (self.last_share - self.first_share) * max(score) / (self.target - 1)
        trainer = Trainer(tree, restricted=Seat.COMPUTER)
        trainer.add_fixed_human(against_pupil * np.float32(share / (1 - share)))
        trainer.run(free_game, until=self.iterations)

        codes, plan = round_plan(tree, Seat.COMPUTER, trainer.plan(Seat.COMPUTER), self.precision, self.max_error)
        value = guess - float(np.sum(against_pupil * plan, dtype=float))
        risk = free_game.guaranteed_value(Seat.COMPUTER, plan)
        return Solved(value, risk, pack_block({}), pack_block(node_strategies(tree, Seat.COMPUTER, codes)))


def _pupil_plan(tree: GameTree, slip_chance: float) -> Vector:
    """A slip that the tree leaves out, such as a needless raise, goes to the other moves."""
    treeplex = tree.treeplexes[Seat.HUMAN]
    weights = np.ones(len(treeplex.action_kinds), np.float32)
    by_state: dict[Hashable, Vector] = {}
    for board, revealed, sequences, _actions, calls in tree.decisions[Seat.HUMAN]:
        grid = infoset_grid(revealed, tree.ranks)
        if (state := abstract_state(board, tree.score)) not in by_state:
            features = Features.of(board, tree.score)
            by_hand = [
                action_probabilities(
                    slipping_pupil(View(Seat.HUMAN, hand, tree.score, 0, board), slip_chance),
                    tree_actions(features, calls, hand),
                )
                for hand in grid.hands
            ]
            by_state[state] = np.array(by_hand, np.float32).T
        weights[sequences] = by_state[state].repeat(grid.histories)
    return policy_and_plan(treeplex, weights)[1]
