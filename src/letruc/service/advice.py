"""Hints, verdicts and the figures behind them."""

from contextlib import suppress
from typing import NamedTuple

from letruc.coach.categories import Assessment
from letruc.coach.facts import Decision, Hint, Prospect
from letruc.coach.lessons import ExampleId
from letruc.coach.reason_facts import Reason
from letruc.errors import LeTrucError
from letruc.rules import Card, Move, View
from letruc.saves.review_store import MistakeId
from letruc.service.coaching import TipLimit
from letruc.strategy.levels import LEVELS, RoundStrategy


class Position(NamedTuple):
    """What the coach is asked about."""

    level: str
    strategy: RoundStrategy
    view: View  # the human's
    key: str = ""  # names it in a request: see `positions.py`
    mistake: MistakeId | None = None  # if a drill is asking about one
    played_then: Move | None = None  # the move that was made here in a match
    example: ExampleId | None = None  # if a lesson is asking
    fingerprint: str | None = None  # of its deals, if it is in a match, where advice counts as help


class Verdict(NamedTuple):
    position: Position
    decision: Decision
    reason: Reason

    @property
    def is_right(self) -> bool:
        return not self.decision.is_mistake


class MoveFigures(NamedTuple):
    prospect: Prospect
    master_plays: float  # how often master would make this move in the human's seat


class Explanation(NamedTuple):
    """The answer to "why?"."""

    position: Position
    advice: Hint | Verdict  # a verdict, if a move was made
    moves: list[MoveFigures]  # best first
    their_best: dict[Card, float]  # the chance that each is the best card that the computer holds


def hint(position: Position) -> Hint:
    from letruc.coach import hints

    return hints.hint(position.strategy, position.view)


def verdict(position: Position, move: Move) -> Verdict:
    from letruc.coach.hints import judge

    return _with_reason(position, judge(position.strategy, position.view, move))


def _with_reason(position: Position, decision: Decision) -> Verdict:
    from letruc.coach.hints import reason_for

    return Verdict(position, decision, reason_for(position.strategy, decision, position.played_then))


def remark(position: Position, move: Move, tips: TipLimit) -> Verdict | None:
    """The verdict on a move just made, if it is worth an interruption."""
    from letruc.coach.hints import judge

    with suppress(LeTrucError):  # a round that cannot be graded
        decision = judge(position.strategy, position.view, move)
        if decision.assessment is Assessment.SOUND:
            return None
        if decision.assessment is not Assessment.TIP or tips.admit(position.view.move_number, decision.cost):
            return _with_reason(position, decision)
    return None


def is_drillable(position: Position) -> bool:
    """Only a mistake is drilled. A history from an earlier release may hold moves that no longer count as one."""
    from letruc.coach.hints import judge

    with suppress(LeTrucError):
        return (
            position.played_then is not None
            and judge(position.strategy, position.view, position.played_then).is_mistake
        )
    return False


def explain(position: Position, played: Move | None = None) -> Explanation:
    from letruc.coach.hints import prospects, their_best

    strategy, view = position.strategy, position.view
    master = LEVELS["master"].policy(view)
    moves = [MoveFigures(prospect, master.get(prospect.move, 0.0)) for prospect in prospects(strategy, view)]
    advice = hint(position) if played is None else verdict(position, played)
    return Explanation(position, advice, moves, their_best(strategy, view))
