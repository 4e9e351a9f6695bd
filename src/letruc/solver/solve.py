"""Solves the round at every score, from the last back to 0-0, on all cores, saving each as it is done."""

import os
import sqlite3
from collections.abc import Callable, Mapping
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path
from threading import Event
from typing import NamedTuple, Protocol

from letruc.analysis.schedule import Progress, backward_induction, scores_from
from letruc.errors import LeTrucError, cannot_write
from letruc.i18n import _
from letruc.process import usable_cores
from letruc.rules import Score, Seat, add_points, match_winner
from letruc.solver.cfr import RoundGame, Trainer, Vector
from letruc.solver.rounding import quantise
from letruc.solver.tree import GameTree, Payoff
from letruc.strategy.file import pack_block, pack_file
from letruc.strategy.layout import RANKS

ROUNDING_SHARE = 0.25  # the part of `Goal.gap` that is left for quantising
GAP_PER_PRECISION = 25  # `Goal.gap` divided by this is the coarsest precision that is tried
ITERATION_BUDGET = 0.05  # divided by `Goal.gap`, this is the most iterations that a round gets
SMALL_ROUND_SEQUENCES = 500_000  # a round with fewer sequences than this gets proportionally more iterations
BATCH_ITERATIONS = 50  # between measurements of the gap

ChanceAfter = Callable[[Seat, int], float]  # the human's chance of the match, once a seat has won a stake


class Solved(NamedTuple):
    value: float  # the human's chance of the match
    gap: float  # what best responses gain in this round; for the counter, its risk
    human_block: bytes
    computer_block: bytes


class Problem(Protocol):
    """What a strategy file is solved for. Saved progress is filed under its `repr`."""

    @property
    def ranks(self) -> int: ...

    @property
    def target(self) -> int: ...

    def solve_score(self, score: Score, later: Mapping[Score, float], stop: Event) -> Solved:
        """`later` has the values of the scores that this one leads to. May raise `CancelledError` on `stop`."""


class Goal(NamedTuple):
    """An equilibrium."""

    ranks: int
    target: int
    gap: float  # the NashConv to reach in each round: what the two best responses gain together

    def solve_score(self, score: Score, later: Mapping[Score, float], stop: Event) -> Solved:
        tree = GameTree(score, self.ranks, self.target)
        trained = _train(tree, chances_after(score, later, self.target), self, stop)
        precision, allowance = self.gap / GAP_PER_PRECISION, self.gap * ROUNDING_SHARE / len(Seat)
        (human_nodes, low), (computer_nodes, high) = (
            quantise(trained.game, seat, trained.plans[seat], precision, allowance) for seat in Seat
        )
        return Solved(trained.value, high - low, pack_block(human_nodes), pack_block(computer_nodes))


class _Trained(NamedTuple):
    value: float
    game: RoundGame  # with the payoffs that the plans were last measured by
    plans: dict[Seat, Vector]


def progress_path(output: Path) -> Path:
    return output.with_name(output.name + ".progress")


def solve_match(output: Path, goal: Problem, progress: Progress) -> dict[Score, Solved]:
    """Write the strategy file to `output`. An interrupted run with the same goal goes on from its last score."""
    try:
        with closing(sqlite3.connect(progress_path(output), isolation_level=None)) as saved:
            saved.execute("CREATE TABLE IF NOT EXISTS solved (goal, human, computer, value, gap, one, other)")
            solved = _solve_all(saved, goal, progress)
        blocks = {(score, Seat.HUMAN): one.human_block for score, one in solved.items()}
        blocks |= {(score, Seat.COMPUTER): one.computer_block for score, one in solved.items()}
        _write_atomically(output, pack_file(blocks, goal.ranks, goal.target))
        progress_path(output).unlink()
    except sqlite3.Error as error:
        raise LeTrucError(
            _("Cannot keep progress in {path}: {cause}.", path=progress_path(output), cause=error)
        ) from error
    except OSError as error:
        raise cannot_write(output, error) from error
    return solved


def _solve_all(saved: sqlite3.Connection, goal: Problem, progress: Progress) -> dict[Score, Solved]:
    rows = saved.execute("SELECT * FROM solved WHERE goal = ?", [repr(goal)])
    solved = {(human, computer): Solved(*rest) for _, human, computer, *rest in rows}
    # A round's size, and so its work, follows from how many raises the human can still use.
    work = [len(GameTree((human, 0), 2, goal.target).treeplexes[Seat.HUMAN].nodes) for human in range(goal.target)]
    stop = Event()

    def report() -> None:
        progress(sum(work[human] for human, _ in solved), sum(work) * goal.target)

    with ThreadPoolExecutor(usable_cores()) as pool:

        def submit(score: Score, later: dict[Score, Solved]) -> Future[Solved]:
            return pool.submit(goal.solve_score, score, {after: one.value for after, one in later.items()}, stop)

        try:
            report()
            for score, result in backward_induction(scores_from((0, 0), goal.target), submit, known=solved):
                saved.execute("INSERT INTO solved VALUES (?, ?, ?, ?, ?, ?, ?)", [repr(goal), *score, *result])
                solved[score] = result
                report()
        finally:
            stop.set()
    return solved


def _write_atomically(path: Path, data: bytes) -> None:
    draft = path.with_name(path.name + ".draft")
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def chances_after(score: Score, later: Mapping[Score, float], target: int) -> ChanceAfter:
    def chance_after(winner: Seat, stake: int) -> float:
        after = add_points(score, winner, stake)
        victor = match_winner(after, target)
        return later[after] if victor is None else float(victor is Seat.HUMAN)

    return chance_after


def _train(tree: GameTree, chance_after: ChanceAfter, goal: Goal, stop: Event) -> _Trained:
    """Finds the plans and the value together, since a drawn round is worth this score's own value."""
    trainers = _trainers(tree)
    value = first_guess(chance_after)
    plans: dict[Seat, Vector] = {}
    most_iterations = (
        ITERATION_BUDGET / goal.gap * max(1, SMALL_ROUND_SEQUENCES / len(tree.treeplexes[Seat.HUMAN].action_kinds))
    )
    for iterations in range(BATCH_ITERATIONS, int(most_iterations) + 2 * BATCH_ITERATIONS, BATCH_ITERATIONS):
        game = RoundGame(tree, relative_to(value, chance_after))
        for trainer in trainers.values():
            if stop.is_set():
                raise CancelledError
            trainer.run(game, until=iterations)
        for seat, trainer in trainers.items():
            plans[seat] = _better_plan(game, seat, trainer.plan(seat), plans.get(seat))
        low, high = (game.guaranteed_value(seat, plans[seat]) for seat in Seat)
        value += (low + high) / 2
        if max(high - low, abs(low + high)) <= goal.gap * (1 - ROUNDING_SHARE):
            break
    return _Trained(value, game, plans)


def _trainers(tree: GameTree) -> dict[Seat, Trainer]:
    """The trainer that each seat takes its plan from."""
    if tree.ranks == RANKS:
        return {seat: Trainer(tree, restricted=seat) for seat in Seat}
    # With fewer ranks, spoilt tricks are so common that best play sometimes keeps its best card after one, which
    # `sensible_moves` forbids. So neither seat is restricted.
    return dict.fromkeys(Seat, Trainer(tree))


def first_guess(chance_after: ChanceAfter) -> float:
    """At a score's own value."""
    return (chance_after(Seat.HUMAN, 1) + chance_after(Seat.COMPUTER, 1)) / 2


def relative_to(value: float, chance_after: ChanceAfter) -> Payoff:
    """Payoffs less the score's own value. They are small, which keeps float32 sums exact enough, and a draw is 0."""
    return lambda winner, stake: 0.0 if winner is None else chance_after(winner, stake) - value


def _better_plan(game: RoundGame, seat: Seat, latest: Vector, kept: Vector | None) -> Vector:
    """The average does not improve steadily, so a seat keeps its best so far."""
    better = max if seat is Seat.HUMAN else min
    return latest if kept is None else better(latest, kept, key=partial(game.guaranteed_value, seat))
