"""The solver's inner loops. Each runs over all the cells of a step at once, so that it compiles to SIMD.

Indexes are unsigned, which spares Numba its test for negative ones; that test would stop the vectoriser.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numpy import float32 as f32
from numpy import uint64 as u64
from numpy.typing import NDArray

from letruc.solver.stages import SHIFTS
from letruc.solver.tree import LEGAL, Endings, Side

Vector = NDArray[np.float32]
_Function = TypeVar("_Function", bound=Callable[..., Any])

REGRET_POWER = 1.5
AVERAGE_POWER = 4


class Learner(NamedTuple):
    side: Side
    lowest_grade: int
    tremble: float  # over the iteration's number: the least share that an allowed option is played with
    policy: Vector  # each option's share of its decision
    plan: Vector  # how often the seat's own play leads to each option
    regrets: Vector
    average: Vector  # of the plans so far; left empty if it is not wanted


def compiled(function: _Function) -> _Function:
    # Nothing here allocates, so reference counting can go.
    options: dict[str, Any] = {"fastmath": True, "nogil": True, "error_model": "numpy", "_nrt": False}
    return cast(_Function, numba.njit(**options)(function))


@compiled
def fields(table: NDArray[np.uint64], row: int) -> tuple[Any, Any, Any, Any, Any]:
    return table[row, 0], table[row, 1], table[row, 2], table[row, 3], table[row, 4]


@compiled
def iterate(
    learners: tuple[Learner, Learner],
    endings: tuple[Endings, Endings],
    done: int,
    wanted: int,
    gains: Vector,
    scratch: Vector,
) -> None:
    """Discounted CFR+, the seats taking turns."""
    for iteration in range(done + 1, wanted + 1):
        keep = f32(1 - 1 / (iteration**REGRET_POWER + 1))
        newest = f32(1 - (1 - 1 / iteration) ** (AVERAGE_POWER + 1))
        for seat in range(2):
            learner = learners[seat]
            _collect(endings[seat], learners[1 - seat].plan, gains, scratch)
            _learn(learner, gains, keep, scratch)
            follow(learner.side, learner.policy, learner.plan, f32(learner.tremble / iteration))
            plan, average = learner.plan, learner.average
            for place in range(len(average)):
                average[place] += newest * (plan[place] - average[place])


@compiled
def follow(side: Side, policy: Vector, plan: Vector, tremble: f32) -> None:
    """Fill `plan` from `policy`."""
    steps, sources = side.steps, side.sources
    for hand in range(steps[0, 0]):
        plan[hand] = 1
    for step in range(len(steps)):
        start, options, cells, parent, source = fields(steps, step)
        if options == 1:
            for cell in range(cells):
                plan[start + cell] = plan[parent + sources[source + cell]]
            continue
        for option in range(options):
            first = start + option * cells
            for cell in range(cells):
                share = policy[first + cell]
                plan[first + cell] = plan[parent + cell] * (max(share, tremble) if share > 0 else f32(0))


@compiled
def _collect(endings: Endings, other_plan: Vector, gains: Vector, reach: Vector) -> None:
    """Fill `gains` with what each option earns from the endings that it leads straight to."""
    places, scales, pairings = endings
    gains[:] = 0
    for ending in range(len(places)):
        own, other, hands, rows, table = fields(places, ending)
        cells, scale = hands * rows, scales[ending]
        for cell in range(cells):  # twice over, so that sliding along it wraps around
            reach[cell] = reach[cells + cell] = scale * other_plan[other + cell]
        for first in range(u64(0), hands, u64(SHIFTS)):
            for cell in range(cells):
                total = f32(0)
                for step in range(SHIFTS):
                    shift = u64(first) + u64(step)
                    total += pairings[table + shift * cells + cell] * reach[shift * rows + cell]
                gains[own + cell] += total


@compiled
def _hand_back(side: Side, step: int, gains: Vector) -> None:
    """Pass gains back from after two cards were turned over to the choice of card."""
    start, _, cells, parent, source = fields(side.steps, step)
    sources = side.sources
    for cell in range(cells):
        gains[parent + sources[source + cell]] += gains[start + cell]


@compiled
def _learn(learner: Learner, gains: Vector, keep: f32, scratch: Vector) -> None:
    """Pass the gains back to the deal, and at each decision match the policy to the new regrets."""
    side, lowest_grade, policy, regrets = learner.side, learner.lowest_grade, learner.policy, learner.regrets
    steps, grades = side.steps, side.grades
    for step in range(len(steps) - 1, -1, -1):
        start, options, cells, parent, _source = fields(steps, step)
        if options == 1:
            _hand_back(side, step, gains)
            continue
        values, totals = scratch, scratch[cells:]
        for cell in range(cells):
            values[cell] = totals[cell] = 0
        for option in range(options):
            first = start + option * cells
            for cell in range(cells):
                values[cell] += policy[first + cell] * gains[first + cell]
        for option in range(options):
            first = start + option * cells
            for cell in range(cells):
                regret = max(keep * regrets[first + cell] + gains[first + cell] - values[cell], f32(1e-25))
                regrets[first + cell] = regret = regret if grades[first + cell] >= np.uint8(lowest_grade) else f32(0)
                totals[cell] += regret
        for cell in range(cells):
            gains[parent + cell] += values[cell]
        for option in range(options):
            first = start + option * cells
            for cell in range(cells):
                policy[first + cell] = regrets[first + cell] / totals[cell]


@compiled
def best_gain(side: Side, endings: Endings, other_plan: Vector, gains: Vector, scratch: Vector) -> float:
    """What the seat earns by answering the other's plan perfectly, sensibly or not."""
    steps, grades = side.steps, side.grades
    _collect(endings, other_plan, gains, scratch)
    for step in range(len(steps) - 1, -1, -1):
        start, options, cells, parent, _ = fields(steps, step)
        if options == 1:
            _hand_back(side, step, gains)
            continue
        for cell in range(cells):
            best = f32(-1e30)
            for option in range(options):
                place = start + option * cells + cell
                best = max(best, gains[place]) if grades[place] >= LEGAL else best
            gains[parent + cell] += best
    total = 0.0
    for hand in range(steps[0, 0]):
        total += gains[hand]
    return total


@compiled
def normalise(side: Side, weights: Vector, policy: Vector) -> None:
    """Fill `policy` with each option's share of the weight in its decision."""
    for step in range(len(side.steps)):
        start, options, cells, _, _source = fields(side.steps, step)
        for cell in range(cells):
            total = f32(1e-36)
            for option in range(options):
                total += weights[start + option * cells + cell]
            for option in range(options):
                policy[start + option * cells + cell] = weights[start + option * cells + cell] / total
