"""Sorts decisions by theme, and counts how often each rule was kept."""

from collections import Counter

from letruc.coach.categories import Theme
from letruc.coach.facts import Decision
from letruc.rules import Call, Move, View
from letruc.saves.review_store import RuleCount
from letruc.strategy.features import Features
from letruc.strategy.heuristics import round_chance


def theme_of(view: View, one: Move, other: Move) -> Theme:
    """What a choice between two moves is about."""
    if view.offer:
        return Theme.ANSWERING
    if Call.REMAINDER in (one, other):
        return Theme.REMAINDER
    return _kind_of_raise(view) if Call.TWO_MORE in (one, other) else Theme.CARDS


def _kind_of_raise(view: View) -> Theme:
    features = Features.of(view.board, view.score)
    return (
        Theme.RAISING
        if round_chance(features.seat, features.takers, features.spare, features.useful(view.hand)) >= 0.5
        else Theme.BLUFFING
    )


def count_rules(choices: list[Decision], mistakes: list[Decision]) -> list[RuleCount]:
    """Each choice is an occasion for the one rule that the coach names there. `mistakes` are among the choices."""
    occasions = Counter(one.rule for one in choices if one in mistakes or not one.view.board.winner)
    counts = []
    for rule, times in occasions.items():
        broken = [one for one in mistakes if one.rule is rule]
        count = RuleCount(rule, times, len(broken), sum(one.departure_cost for one in broken), None, None)
        if worst := max(broken, key=lambda one: one.departure_cost, default=None):
            count = count._replace(theme=theme_of(worst.view, worst.move, worst.taught.move), move=str(worst.move))
        counts.append(count)
    return counts
