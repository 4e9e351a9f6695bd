"""Discounted CFR+ on one round, and the best response that measures its result.

The inner loops are compiled by Numba. Each runs over all the information sets of a node at once, so that it compiles to
SIMD. Indexes are unsigned, which spares Numba its test for negative ones; that test would stop the vectoriser.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numpy import float32 as f32
from numpy import uint64 as u64
from numpy.typing import NDArray

from letruc.rules import Seat
from letruc.solver.tree import (
    LEGAL,
    SENSIBLE,
    SHIFTS_AT_ONCE,
    GameTree,
    Node,
    Payoff,
    TerminalNode,
    TerminalNodes,
    Treeplex,
)

Vector = NDArray[np.float32]
_Function = TypeVar("_Function", bound=Callable[..., Any])

# Every action is tried now and then, so that the other seat learns an answer to it.
TREMBLE = 0.005

REGRET_POWER = 1.5  # the higher, the sooner old regrets stop being discounted
AVERAGE_POWER = 4  # an iteration counts in the average as its number to this power


class RegretMinimiser(NamedTuple):
    """One seat's state in CFR. Each vector has an entry for every sequence."""

    treeplex: Treeplex
    lowest_kind: int  # of the actions that this seat may take: LEGAL or SENSIBLE
    tremble: float  # divided by the iteration's number: the least probability of an allowed action
    policy: Vector  # each action's probability in its information set
    plan: Vector  # the realization plan of `policy`
    regrets: Vector
    average: Vector  # of the plans so far; left empty if it is not wanted
    fixed_values: Vector  # counterfactual values against a second, fixed opponent; left empty if there is none


class RoundGame:
    """A game tree with its payoffs, and working arrays for the inner loops."""

    def __init__(self, tree: GameTree, payoff: Payoff) -> None:
        self.tree = tree
        self.terminals = tree.terminals(Seat.HUMAN, payoff), tree.terminals(Seat.COMPUTER, payoff)
        self.cf_values = np.zeros(max(len(treeplex.action_kinds) for treeplex in tree.treeplexes), np.float32)
        self.scratch = np.zeros(4 * tree.most_infosets, np.float32)

    def guaranteed_value(self, seat: Seat, plan: Vector) -> float:
        """The human's payoff when `seat` follows the realization plan and the other seat plays a best response."""
        other = seat.other
        value = best_response_value(
            self.tree.treeplexes[other], self.terminals[other], plan, self.cf_values, self.scratch
        )
        return value if other is Seat.HUMAN else -value

    def terminal_values(self, seat: Seat, other_plan: Vector) -> Vector:
        """The seat's payoff against the other's plan is the dot product of these and its own plan."""
        values = np.zeros(len(self.tree.treeplexes[seat].action_kinds), np.float32)
        _fill_terminal_values(self.terminals[seat], other_plan, values, self.scratch)
        return values


class Trainer:
    """Runs CFR for both seats.

    A `restricted` seat keeps to `sensible_moves`, while the other may make any legal move. If both were restricted,
    neither would learn to answer a senseless move, and an opponent could then gain by making one.
    """

    def __init__(self, tree: GameTree, restricted: Seat | None = None) -> None:
        self.iterations = 0
        self.minimisers = _new_minimiser(tree, Seat.HUMAN, restricted), _new_minimiser(tree, Seat.COMPUTER, restricted)

    def add_fixed_human(self, values: Vector) -> None:
        """The computer also plays for these `terminal_values`, not knowing which of the two humans it faces."""
        human, computer = self.minimisers
        self.minimisers = human, computer._replace(fixed_values=values)

    def run(self, game: RoundGame, until: int) -> None:
        iterate(self.minimisers, game.terminals, self.iterations, until, game.cf_values, game.scratch)
        self.iterations = until

    def plan(self, seat: Seat) -> Vector:
        """The realization plan of the average strategy so far."""
        minimiser = self.minimisers[seat]
        _, plan = policy_and_plan(minimiser.treeplex, minimiser.average)
        return plan


def policy_and_plan(treeplex: Treeplex, weights: Vector) -> tuple[Vector, Vector]:
    """The behavioural strategy that picks each action in proportion to its weight, and its realization plan."""
    policy, plan = np.empty_like(weights), np.empty_like(weights)
    normalise(treeplex, weights, policy)
    fill_plan(treeplex, policy, plan, np.float32(0))
    return policy, plan


def _new_minimiser(tree: GameTree, seat: Seat, restricted: Seat | None) -> RegretMinimiser:
    treeplex, lowest_kind = tree.treeplexes[seat], SENSIBLE if seat is restricted else LEGAL
    policy, plan = policy_and_plan(treeplex, (treeplex.action_kinds >= lowest_kind).astype(np.float32))
    regrets = np.zeros_like(plan)
    average = np.zeros(0 if seat.other is restricted else len(plan), np.float32)
    tremble = TREMBLE if restricted else 0.0
    return RegretMinimiser(treeplex, lowest_kind, tremble, policy, plan, regrets, average, np.zeros(0, np.float32))


def compiled(function: _Function) -> _Function:
    # Nothing here allocates, so reference counting can go.
    flags: dict[str, Any] = {"fastmath": True, "nogil": True, "error_model": "numpy", "_nrt": False}
    return cast(_Function, numba.njit(**flags)(function))


@compiled
def _node(treeplex: Treeplex, number: int) -> Node:
    nodes = treeplex.nodes
    return Node(nodes[number, 0], nodes[number, 1], nodes[number, 2], nodes[number, 3], nodes[number, 4])


@compiled
def _terminal(terminals: TerminalNodes, number: int) -> TerminalNode:
    nodes = terminals.nodes
    return TerminalNode(nodes[number, 0], nodes[number, 1], nodes[number, 2], nodes[number, 3], nodes[number, 4])


@compiled
def _hand_count(treeplex: Treeplex) -> int:
    """A vector starts with one entry for each hand that can be dealt."""
    return _node(treeplex, 0).start


@compiled
def iterate(
    minimisers: tuple[RegretMinimiser, RegretMinimiser],
    terminals: tuple[TerminalNodes, TerminalNodes],
    done: int,
    wanted: int,
    cf_values: Vector,
    scratch: Vector,
) -> None:
    """Runs the iterations after `done`, up to `wanted`. The seats are updated in turn."""
    for iteration in range(done + 1, wanted + 1):
        discount = f32(1 - 1 / (iteration**REGRET_POWER + 1))
        average_weight = f32(1 - (1 - 1 / iteration) ** (AVERAGE_POWER + 1))
        for seat in range(2):
            minimiser = minimisers[seat]
            _fill_terminal_values(terminals[seat], minimisers[1 - seat].plan, cf_values, scratch)
            fixed_values = minimiser.fixed_values
            for index in range(len(fixed_values)):
                cf_values[index] += fixed_values[index]
            _update_regrets(minimiser, cf_values, discount, scratch)
            fill_plan(minimiser.treeplex, minimiser.policy, minimiser.plan, f32(minimiser.tremble / iteration))
            plan, average = minimiser.plan, minimiser.average
            for index in range(len(average)):
                average[index] += average_weight * (plan[index] - average[index])


@compiled
def fill_plan(treeplex: Treeplex, policy: Vector, plan: Vector, tremble: f32) -> None:
    """Fill `plan` with the realization plan of `policy`."""
    parent_offsets = treeplex.parent_offsets
    for hand in range(_hand_count(treeplex)):
        plan[hand] = 1
    for number in range(len(treeplex.nodes)):
        node = _node(treeplex, number)
        if node.actions == 1:
            for infoset in range(node.infosets):
                plan[node.start + infoset] = plan[node.parent_start + parent_offsets[node.offsets_start + infoset]]
            continue
        for action in range(node.actions):
            first = node.start + action * node.infosets
            for infoset in range(node.infosets):
                probability = policy[first + infoset]
                plan[first + infoset] = plan[node.parent_start + infoset] * (
                    max(probability, tremble) if probability > 0 else f32(0)
                )


@compiled
def _fill_terminal_values(terminals: TerminalNodes, other_plan: Vector, cf_values: Vector, reach: Vector) -> None:
    """Fill `cf_values` with each sequence's counterfactual value from the terminal nodes that directly follow it."""
    matrices = terminals.matrices
    cf_values[:] = 0
    for number in range(len(terminals.nodes)):
        terminal, scale = _terminal(terminals, number), terminals.scales[number]
        infosets = terminal.hands * terminal.histories
        for infoset in range(infosets):  # stored twice, so that a shifted index needs no modulo
            reach[infoset] = reach[infosets + infoset] = scale * other_plan[terminal.other_start + infoset]
        for first_shift in range(u64(0), terminal.hands, u64(SHIFTS_AT_ONCE)):
            for infoset in range(infosets):
                total = f32(0)
                for offset in range(SHIFTS_AT_ONCE):
                    shift = u64(first_shift) + u64(offset)
                    total += (
                        matrices[terminal.matrix_start + shift * infosets + infoset]
                        * reach[shift * terminal.histories + infoset]
                    )
                cf_values[terminal.own_start + infoset] += total


@compiled
def _back_up_reveal(treeplex: Treeplex, reveal: Node, cf_values: Vector) -> None:
    """Add the values after a reveal to the card actions that led to it."""
    parent_offsets = treeplex.parent_offsets
    for infoset in range(reveal.infosets):
        cf_values[reveal.parent_start + parent_offsets[reveal.offsets_start + infoset]] += cf_values[
            reveal.start + infoset
        ]


@compiled
def _update_regrets(minimiser: RegretMinimiser, cf_values: Vector, discount: f32, scratch: Vector) -> None:
    """Back the values up to the root, and at each decision update the regrets and do regret matching."""
    treeplex, lowest_kind, policy, regrets = (
        minimiser.treeplex,
        minimiser.lowest_kind,
        minimiser.policy,
        minimiser.regrets,
    )
    action_kinds = treeplex.action_kinds
    for number in range(len(treeplex.nodes) - 1, -1, -1):
        node = _node(treeplex, number)
        if node.actions == 1:
            _back_up_reveal(treeplex, node, cf_values)
            continue
        values, totals = scratch, scratch[node.infosets :]
        for infoset in range(node.infosets):
            values[infoset] = totals[infoset] = 0
        for action in range(node.actions):
            first = node.start + action * node.infosets
            for infoset in range(node.infosets):
                values[infoset] += policy[first + infoset] * cf_values[first + infoset]
        for action in range(node.actions):
            first = node.start + action * node.infosets
            for infoset in range(node.infosets):
                regret = max(
                    discount * regrets[first + infoset] + cf_values[first + infoset] - values[infoset], f32(1e-25)
                )
                regrets[first + infoset] = regret = (
                    regret if action_kinds[first + infoset] >= np.uint8(lowest_kind) else f32(0)
                )
                totals[infoset] += regret
        for infoset in range(node.infosets):
            cf_values[node.parent_start + infoset] += values[infoset]
        for action in range(node.actions):
            first = node.start + action * node.infosets
            for infoset in range(node.infosets):
                policy[first + infoset] = regrets[first + infoset] / totals[infoset]


@compiled
def best_response_value(
    treeplex: Treeplex, terminals: TerminalNodes, other_plan: Vector, cf_values: Vector, scratch: Vector
) -> float:
    """The value of the seat's best response to the other's plan, among all legal moves, sensible or not."""
    action_kinds = treeplex.action_kinds
    _fill_terminal_values(terminals, other_plan, cf_values, scratch)
    for number in range(len(treeplex.nodes) - 1, -1, -1):
        node = _node(treeplex, number)
        if node.actions == 1:
            _back_up_reveal(treeplex, node, cf_values)
            continue
        for infoset in range(node.infosets):
            best = f32(-1e30)
            for action in range(node.actions):
                index = node.start + action * node.infosets + infoset
                best = max(best, cf_values[index]) if action_kinds[index] >= LEGAL else best
            cf_values[node.parent_start + infoset] += best
    total = 0.0
    for hand in range(_hand_count(treeplex)):
        total += cf_values[hand]
    return total


@compiled
def normalise(treeplex: Treeplex, weights: Vector, policy: Vector) -> None:
    """Fill `policy` with each action's share of the weight in its information set."""
    for number in range(len(treeplex.nodes)):
        node = _node(treeplex, number)
        for infoset in range(node.infosets):
            total = f32(1e-36)
            for action in range(node.actions):
                total += weights[node.start + action * node.infosets + infoset]
            for action in range(node.actions):
                index = node.start + action * node.infosets + infoset
                policy[index] = weights[index] / total
