"""Backward induction over the scores of a match, for the solver, `verify` and the arena."""

from collections.abc import Callable, Collection, Iterator, Mapping
from concurrent import futures
from concurrent.futures import Future
from itertools import product
from typing import Any, TypeVar

from letruc.rules import TARGET, Score

_Result = TypeVar("_Result")
Progress = Callable[[float, float], None]  # hears of the work done, and the work in all


def scores_from(start: Score, target: int = TARGET) -> list[Score]:
    """The scores that a match can reach, each after all those that it leads to."""
    return [(human, computer) for human, computer in product(*(range(points, target) for points in start))][::-1]


def _wait_for_any(running: Collection[Future[Any]]) -> None:
    while not any(future.done() for future in running):
        futures.wait(running, timeout=1, return_when=futures.FIRST_COMPLETED)  # or Windows would not hear Ctrl-C


def result_of(future: Future[_Result]) -> _Result:
    _wait_for_any([future])
    return future.result()


def backward_induction(
    scores: list[Score],
    submit: Callable[[Score, dict[Score, _Result]], Future[_Result]],
    known: Mapping[Score, _Result] | None = None,
) -> Iterator[tuple[Score, _Result]]:
    """Yields each score with its result as soon as that is ready, and skips the scores already `known`.

    `submit(score, results)` starts the work on one score. It is called once `results` has every score that this one
    leads to, so scores that do not depend on each other can run at the same time.
    """
    results = dict(known or {})
    waiting = [score for score in scores if score not in results]
    running: dict[Future[_Result], Score] = {}

    def is_ready(score: Score) -> bool:
        human, computer = score
        return all(later in results or later not in scores for later in [(human + 1, computer), (human, computer + 1)])

    while waiting or running:
        if score := next(filter(is_ready, waiting), None):
            waiting.remove(score)
            running[submit(score, dict(results))] = score
        else:
            _wait_for_any(running)
        for future in [future for future in running if future.done()]:
            score = running.pop(future)
            results[score] = future.result()
            yield score, results[score]


def completed(result: _Result) -> Future[_Result]:
    """For a `submit` that does its work on the spot."""
    future: Future[_Result] = Future()
    future.set_result(result)
    return future
