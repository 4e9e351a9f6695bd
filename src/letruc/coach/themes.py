"""Sorts decisions by theme, and counts how often each principle was kept."""

from collections import Counter

from letruc.coach.categories import Theme
from letruc.coach.facts import Decision
from letruc.rules import Call, Move, View
from letruc.saves.review_store import PrincipleCount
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


def count_principles(choices: list[Decision]) -> list[PrincipleCount]:
    """Each choice is an occasion for the one principle that the coach names there."""
    occasions = Counter(one.principle for one in choices if one.is_mistake or not one.view.board.winner)
    counts = []
    for principle, times in occasions.items():
        broken = [one for one in choices if one.is_mistake and one.principle is principle]
        count = PrincipleCount(principle, times, len(broken), sum(one.departure_cost for one in broken), None, None)
        if worst := max(broken, key=lambda one: one.departure_cost, default=None):
            count = count._replace(theme=theme_of(worst.view, worst.move, worst.taught.move), move=str(worst.move))
        counts.append(count)
    return counts
