"""Quantises a strategy to the bytes of a strategy file. Rarer positions are rounded more coarsely, to pack better."""

import numpy as np
from numpy.typing import NDArray

from letruc.rules import Seat
from letruc.solver.cfr import RoundGame, Vector, compiled, policy_and_plan
from letruc.solver.tree import GameTree, infoset_grid
from letruc.strategy import layout
from letruc.strategy.file import WEIGHTS, NodeStrategy

MIN_PROBABILITY = 0.0005  # averaging leaves less than this on actions that CFR has abandoned
MAX_ERROR = 0.05  # the most that one of master's probabilities is ever rounded by
PRECISIONS_TRIED = 5  # each half the one before

Codes = NDArray[np.uint8]


def quantise(
    game: RoundGame, seat: Seat, plan: Vector, precision: float, allowance: float
) -> tuple[dict[str, NodeStrategy], float]:
    """The seat's strategy at each node, and the value that it guarantees.

    `precision` is halved until that value is within `allowance` of what the unrounded plan guarantees.
    """
    unrounded = game.guaranteed_value(seat, plan)
    for halvings in range(PRECISIONS_TRIED):
        codes, rounded_plan = round_plan(game.tree, seat, plan, precision / 2**halvings, MAX_ERROR)
        guaranteed_value = game.guaranteed_value(seat, rounded_plan)
        if abs(guaranteed_value - unrounded) <= allowance:
            break
    return node_strategies(game.tree, seat, codes), guaranteed_value


def round_plan(tree: GameTree, seat: Seat, plan: Vector, precision: float, max_error: float) -> tuple[Codes, Vector]:
    """The plan's bytes, and the plan that they stand for."""
    codes = _codes(tree, seat, plan, precision, max_error)
    _, rounded_plan = policy_and_plan(tree.treeplexes[seat], np.array(WEIGHTS, np.float32)[codes])
    codes[rounded_plan == 0] = 0  # rounding can make a subtree unreachable, and zeros there compress much better
    return codes, rounded_plan


def _codes(tree: GameTree, seat: Seat, average: Vector, precision: float, max_error: float) -> Codes:
    """A byte for each sequence. An information set's error may be `precision` divided by the chance of reaching it."""
    policy, _ = policy_and_plan(tree.treeplexes[seat], average)
    policy[policy < MIN_PROBABILITY] = 0
    policy, plan = policy_and_plan(tree.treeplexes[seat], policy)
    codes = np.zeros(len(plan), np.uint8)
    for decision in tree.decisions[seat]:
        grid = infoset_grid(decision.revealed, tree.ranks)
        reach = plan[decision.sequences].reshape(-1, grid.infosets).sum(axis=0)
        importance = reach * grid.chances_for(seat).sum(axis=1).ravel()
        probabilities = policy[decision.sequences].reshape(-1, grid.infosets)
        node_codes = codes[decision.sequences].reshape(probabilities.shape)
        _encode(probabilities, importance, precision, max_error, node_codes)
    return codes


def node_strategies(tree: GameTree, seat: Seat, codes: Codes) -> dict[str, NodeStrategy]:
    by_name = {}
    for board, revealed, sequences, actions, _calls in tree.decisions[seat]:
        node_codes = codes[sequences].reshape(actions, -1, infoset_grid(revealed, tree.ranks).histories).T
        if node_codes.any():
            # In the last trick the tree offers only the best card, but the file lists every card.
            unplayed = layout.hand_size(board) - 1 if board.offer is None and len(board.tricks) == 2 else 0
            node_codes = np.pad(node_codes, ((0, 0), (0, 0), (unplayed, 0)))
            by_name[layout.node_name(board)] = NodeStrategy(node_codes.shape[2], node_codes.tobytes())
    return by_name


@compiled
def _encode(
    probabilities: Vector, importance: NDArray[np.float64], precision: float, max_error: float, codes: Codes
) -> None:
    """Give each information set the smallest codes within its tolerance, since small codes repeat and pack well."""
    for infoset in range(len(importance)):
        if importance[infoset] == 0:
            continue
        tolerance = min(precision / importance[infoset], max_error)
        best_top, best_error = 0, 1.0
        for top in range(1, 256):
            error = _try_codes(probabilities, infoset, top, codes)
            if error < best_error:
                best_top, best_error = top, error
            if error <= tolerance:
                break
        _try_codes(probabilities, infoset, best_top, codes)


@compiled
def _try_codes(probabilities: Vector, infoset: int, top: int, codes: Codes) -> float:
    """Write the codes whose largest is `top`, and return the worst error in a probability."""
    largest, total, error = 0.0, 0.0, 0.0
    for action in range(len(probabilities)):
        largest = max(largest, probabilities[action, infoset])
    for action in range(len(probabilities)):
        codes[action, infoset] = round(top * np.sqrt(probabilities[action, infoset] / largest))
        total += float(codes[action, infoset]) ** 2
    for action in range(len(probabilities)):
        error = max(error, abs(float(codes[action, infoset]) ** 2 / total - probabilities[action, infoset]))
    return error
