"""Results, streaks, progress and the principles kept, over the finished matches that count."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import groupby
from math import ceil, sqrt
from operator import attrgetter
from typing import NamedTuple

from letruc.saves.review_store import ReviewStore
from letruc.saves.rows import MatchSummary
from letruc.saves.store import Store
from letruc.service.guidance import NextStep, PrincipleStats, next_step, stats_by_principle
from letruc.service.practice import lessons_done
from letruc.strategy.levels import LEVEL_NAMES, chance_between_rounds

PLOT_GROUPS = 12
RECENT_MATCHES = 20
MIN_COMPARED = 3  # matches on each side of a comparison


class LevelResults(NamedTuple):
    played: int
    won: int
    best_play: float  # the chance of beating that level


class LevelLoss(NamedTuple):
    """One bar of the plot."""

    matches: int
    per_decision: float  # the winning chance lost


class Period(NamedTuple):
    """Consecutive matches."""

    first_begun: str
    last_begun: str
    matches: int
    levels: dict[str, LevelLoss]
    per_decision: float  # over all those levels


class Trend(Enum):
    IMPROVING = auto()
    SLIPPING = auto()
    STEADY = auto()


class Change(NamedTuple):
    """The chance lost per decision in the latest matches at one level, beside as many before them."""

    trend: Trend
    level: str
    before: float
    now: float
    matches: int


class Nearness(NamedTuple):
    """How near the latest matches at one level came to perfect play."""

    level: str
    matches: int
    lost: float  # the winning chance given away in an average one


class Statistics(NamedTuple):
    levels: dict[str, LevelResults]
    streak: int  # negative for losses
    longest_winning_streak: int
    progress: list[Period]
    change: Change | None  # None while there are too few matches to tell
    nearness: Nearness | None
    backlog: int  # matches that have yet to be reviewed
    principles: list[PrincipleStats]  # in the recent matches, costliest first
    next_step: NextStep | None


def statistics(store: Store) -> Statistics:
    results = sorted(
        (match for match in store.history() if match.counts_in_stats and match.is_finished), key=attrgetter("played")
    )
    levels = {}
    for name in LEVEL_NAMES:
        if wins := [result.is_won for result in results if result.level == name]:
            levels[name] = LevelResults(len(wins), sum(wins), chance_between_rounds(name, (0, 0)))
    streaks = [len(list(run)) * (1 if won else -1) for won, run in groupby(result.is_won for result in results)]
    reviewed = [result for result in results if result.decisions and result.lost is not None]
    recent = reviewed[-RECENT_MATCHES:]
    principles = stats_by_principle(recent, ReviewStore(store).principle_counts([result.id for result in recent]))
    return Statistics(
        levels=levels,
        streak=streaks[-1] if streaks else 0,
        longest_winning_streak=max([0, *streaks]),
        progress=[_period(group) for group in _groups(reviewed)],
        change=recent_change(reviewed),
        nearness=_nearness(recent),
        backlog=sum(result.decisions is None for result in results),
        principles=principles,
        next_step=next_step(principles, results, lessons_done(store)),
    )


def recent_change(reviewed: list[MatchSummary]) -> Change | None:
    """At the level last played, since a weaker one has more flaws to miss. A trend needs two standard errors."""
    alike = [result for result in reviewed if result.level == reviewed[-1].level]
    count = min(len(alike) // 2, RECENT_MATCHES)
    if count < MIN_COMPARED:
        return None
    earlier, latest = alike[-2 * count : -count], alike[-count:]
    before, now = _per_decision(earlier), _per_decision(latest)
    is_clear = abs(before - now) > 2 * sqrt(_variance(earlier) + _variance(latest))
    trend = Trend.STEADY if not is_clear else Trend.IMPROVING if now < before else Trend.SLIPPING
    return Change(trend, reviewed[-1].level, before, now, count)


def _nearness(recent: list[MatchSummary]) -> Nearness | None:
    """At the level last played."""
    losses = [result.lost or 0 for result in recent if result.level == recent[-1].level]
    return Nearness(recent[-1].level, len(losses), sum(losses) / len(losses)) if losses else None


def _groups(results: list[MatchSummary]) -> list[list[MatchSummary]]:
    size = ceil(len(results) / PLOT_GROUPS) or 1
    return [results[start : start + size] for start in range(0, len(results), size)]


def _period(group: Sequence[MatchSummary]) -> Period:
    levels = {}
    for name in LEVEL_NAMES:
        if alike := [result for result in group if result.level == name]:
            levels[name] = LevelLoss(len(alike), _per_decision(alike))
    return Period(group[0].begun, group[-1].begun, len(group), levels, _per_decision(group))


def _decisions(results: Sequence[MatchSummary]) -> int:
    return sum(result.decisions or 0 for result in results)


def _per_decision(results: Sequence[MatchSummary]) -> float:
    return sum(result.lost or 0 for result in results) / _decisions(results)


def _variance(results: list[MatchSummary]) -> float:
    """Of their loss per decision, taking each match as one sample."""
    rate = _per_decision(results)
    spread = sum(((result.lost or 0) - rate * (result.decisions or 0)) ** 2 for result in results)
    return spread * len(results) / (len(results) - 1) / _decisions(results) ** 2
