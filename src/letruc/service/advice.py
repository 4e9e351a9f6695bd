"""Hints, verdicts and the figures behind them."""

from contextlib import suppress
from typing import NamedTuple

from letruc.coach.categories import Assessment
from letruc.coach.facts import Decision, Hint, Prospect
from letruc.coach.lessons import ExampleId
from letruc.errors import LeTrucError
from letruc.rules import Card, Move, View
from letruc.saves.review_store import MistakeId
from letruc.strategy.levels import LEVELS, RoundStrategy


class Position(NamedTuple):
    """What the coach is asked about."""

    level: str
    strategy: RoundStrategy
    view: View  # the human's
    key: str = ""  # names it in a request: see `positions.py`
    mistake: MistakeId | None = None  # if a drill is asking about one
    played_then: Move | None = None  # the move that was that mistake
    example: ExampleId | None = None  # if a lesson is asking
    fingerprint: str | None = None  # of its deals, if it is in a match, where advice counts as help


class Verdict(NamedTuple):
    position: Position
    decision: Decision
    hint: Hint  # whose reason explains the decision

    @property
    def is_right(self) -> bool:
        return not self.decision.is_mistake


class MoveFigures(NamedTuple):
    prospect: Prospect
    master_plays: float  # how often master would make this move in the human's seat


class Explanation(NamedTuple):
    """The answer to "why?"."""

    position: Position
    hint: Hint
    moves: list[MoveFigures]  # best first
    their_best: dict[Card, float]  # the chance that each is the best card that the computer holds


def hint(position: Position, played: Move | None = None) -> Hint:
    from letruc.coach import hints

    return hints.hint(position.strategy, position.view, played)


def verdict(position: Position, move: Move) -> Verdict:
    from letruc.coach.hints import judge, reason_for

    decision = judge(position.strategy, position.view, move)
    return Verdict(position, decision, hint(position, move)._replace(reason=reason_for(position.strategy, decision)))


def remark(position: Position, move: Move) -> Verdict | None:
    """The verdict on a move just made, unless it was merely sound."""
    from letruc.coach.hints import judge

    with suppress(LeTrucError):  # a round that cannot be graded
        if judge(position.strategy, position.view, move).assessment is not Assessment.SOUND:
            return verdict(position, move)
    return None


def is_drillable(strategy: RoundStrategy, view: View, move: Move) -> bool:
    """Only a broken rule is drilled, and only where the strategy could have led."""
    from letruc.coach.hints import judge

    with suppress(LeTrucError):
        return judge(strategy, view, move).is_mistake
    return False


def explain(position: Position, played: Move | None = None) -> Explanation:
    from letruc.coach.hints import prospects, their_best

    strategy, view = position.strategy, position.view
    master = LEVELS["master"].policy(view)
    moves = [MoveFigures(prospect, master.get(prospect.move, 0.0)) for prospect in prospects(strategy, view)]
    return Explanation(position, hint(position, played), moves, their_best(strategy, view))
