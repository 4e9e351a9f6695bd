"""Scores a level, or a bot's `policy`, exactly: against a perfect opponent, or against a level."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from letruc.analysis.best_response import BestResponse
from letruc.analysis.pairing import Pairing
from letruc.analysis.schedule import Progress, backward_induction, scores_from
from letruc.analysis.strategies import level_strategy, policy_strategy
from letruc.analysis.whole_match import ExploitabilityReport, chance_at_score, measure
from letruc.arena.checks import BotError, checked_policy
from letruc.arena.loading import shared_instance
from letruc.arena.losses import LossReport
from letruc.arena.pool import Pool, WorkerLostError, open_pool
from letruc.arena.sampling import sample_matches
from letruc.arena.worker import Heartbeat
from letruc.i18n import _
from letruc.rules import Score, Seat, View
from letruc.strategy.features import Policy
from letruc.strategy.levels import LEVELS, best_response_odds, game_value

# A core asks a quick bot about this many positions in about two minutes.
LONG_RUN_POSITIONS = 15_000_000


class Verification(NamedTuple):
    opponent: str  # the level or bot that was scored
    score: Score
    seat: Seat  # that it took
    proof: ExploitabilityReport  # in the other seat's chances
    report: LossReport | None = None  # a bot's, against master
    contradiction: str | None = None  # between a bot's `choose` and its `policy`


class _RoundResult(NamedTuple):
    chance: float  # of the match: the best response's, or against a level the bot's own
    positions: int  # that the bot was asked about
    mixes: bool  # whether it gave more than one move in any of them


class _CountedPolicy:
    def __init__(self, name: str) -> None:
        self._policy = checked_policy(name, shared_instance(name))
        self.positions, self.mixes = 0, False

    def ask(self, view: View) -> Policy:
        answer = self._policy(view)
        self.positions += 1
        self.mixes |= len(answer) > 1
        return answer


def verify_strategy(
    name: str, seat: Seat, start: Score, progress: Progress, on_long_run: Callable[[], None]
) -> Verification:
    """What a perfect opponent wins against a level or a bot."""
    if name in LEVELS:
        return Verification(name, start, seat, measure(LEVELS[name], seat, start, progress))
    with _pool_for(name, start) as pool:
        results = _score_rounds(pool, partial(_round_against_best, name, seat), start, progress, on_long_run)
        sample = sample_matches(pool, name, seat, "master", start, grades=True)
    values = {score: _proven_value(seat.other, score) for score in results}
    proof = ExploitabilityReport.of(_chances(results), values, start)
    return Verification(name, start, seat, proof, LossReport.of("master", seat, sample.graded), sample.contradiction)


def chance_against(
    name: str, level: str, start: Score, progress: Progress, on_long_run: Callable[[], None]
) -> tuple[float, str | None]:
    """The chance of a level or a bot, in the human's seat, against a fixed level; and any contradiction."""
    with _pool_for(name, start) as pool:
        results = _score_rounds(pool, partial(_round_against_level, name, level), start, progress, on_long_run)
        return results[start].chance, sample_matches(pool, name, Seat.HUMAN, level, start, grades=False).contradiction


@contextmanager
def _pool_for(name: str, start: Score) -> Iterator[Pool]:
    try:
        with open_pool([name], len(scores_from(start))) as pool:
            yield pool
    except WorkerLostError as lost:
        raise BotError(_("The bot {bot} killed its process.", bot=name)) from lost


def _score_rounds(
    pool: Pool,
    score_round: Callable[[Score, dict[Score, float]], _RoundResult],
    start: Score,
    progress: Progress,
    on_long_run: Callable[[], None],
) -> dict[Score, _RoundResult]:
    """One task for each score. `on_long_run` is called once, if the bot's mixing will take minutes."""
    scores = scores_from(start)
    results: dict[Score, _RoundResult] = {}
    has_warned = False

    def submit(score: Score, later: dict[Score, _RoundResult]) -> Future[_RoundResult]:
        return pool.submit(_run_task, partial(score_round, score, _chances(later)))

    progress(0, len(scores))
    for score, result in backward_induction(scores, submit):
        results[score] = result
        positions_left = result.positions * (len(scores) - len(results))
        if result.mixes and positions_left > LONG_RUN_POSITIONS * pool.size and not has_warned:
            has_warned = True
            on_long_run()
        progress(len(results), len(scores))
    return results


def _run_task(heartbeat: Heartbeat | None, task: Callable[[], _RoundResult]) -> _RoundResult:
    return task()  # no move is timed here, so the heartbeat is not needed


def _chances(results: dict[Score, _RoundResult]) -> dict[Score, float]:
    return {score: result.chance for score, result in results.items()}


def _proven_value(seat: Seat, score: Score) -> float:
    """What master is proven to win in this seat."""
    human, computer = score
    return game_value()[human][computer] if seat is Seat.HUMAN else 1 - best_response_odds("master")[human][computer]


def _round_against_best(name: str, seat: Seat, score: Score, chances: dict[Score, float]) -> _RoundResult:
    policy = _CountedPolicy(name)
    chance = chance_at_score(chances, partial(BestResponse, policy_strategy(policy.ask)), seat.other, score)
    return _RoundResult(chance, policy.positions, policy.mixes)


def _round_against_level(name: str, level: str, score: Score, chances: dict[Score, float]) -> _RoundResult:
    policy = _CountedPolicy(name)
    human = level_strategy(LEVELS[name]) if name in LEVELS else policy_strategy(policy.ask)
    chance = chance_at_score(chances, partial(Pairing, human, level_strategy(LEVELS[level])), Seat.HUMAN, score)
    return _RoundResult(chance, policy.positions, policy.mixes)
