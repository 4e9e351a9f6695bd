"""A round's review as JSON text, for the cache. What the round's own moves give is left out."""

import json
from enum import Enum
from typing import Any, get_args

from letruc.coach.facts import Decision, RoundReview
from letruc.coach.reason_facts import Fact, Habit, HabitKind, Measure, Reason, StakeEffect
from letruc.rules import Call, Card, PlayedRound, Seat
from letruc.strategy.playbook import Principle, TaughtMove

VERSION = 1  # raise it whenever the coach would judge or explain a move differently, or one of these types changes

_TYPES: dict[str, Any] = {
    kind.__name__: kind
    for kind in (*get_args(Fact), Reason, Habit, HabitKind, Measure, StakeEffect, TaughtMove, Principle, Card, Call)
}


def to_json(reviewed: RoundReview) -> str:
    decisions = [[reviewed.reasons.get(one), *one[1:]] for one in reviewed.decisions]
    return json.dumps(_encode([reviewed.luck, reviewed.risked, reviewed.ungraded, reviewed.result, decisions]))


def from_json(text: str, played: PlayedRound) -> RoundReview:
    luck, risked, ungraded, result, rows = _decode(json.loads(text))
    views = [made.before.view(Seat.HUMAN) for made in played.transitions if made.seat is Seat.HUMAN]
    reasons = {Decision(view, *fields): reason for view, (reason, *fields) in zip(views, rows, strict=False)}
    given = {decision: reason for decision, reason in reasons.items() if reason}
    return RoundReview(played, luck, risked, ungraded, result, list(reasons), given)


def _encode(value: object) -> object:
    """JSON has no enums or tuples, so each becomes an object with its type's name as the only key."""
    if isinstance(value, Enum):
        return {type(value).__name__: value.name}
    if isinstance(value, tuple):
        return {type(value).__name__: [_encode(field) for field in value]}
    return [_encode(item) for item in value] if isinstance(value, list) else value


def _decode(value: Any) -> Any:
    if isinstance(value, list):
        return [_decode(item) for item in value]
    if not isinstance(value, dict):
        return value
    [(name, content)] = value.items()
    if name == "tuple":
        return tuple(_decode(content))
    return _TYPES[name][content] if isinstance(content, str) else _TYPES[name](*_decode(content))
