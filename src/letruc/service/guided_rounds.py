"""The rounds that teach a newcomer by playing, worked out for every choice. None is a match, and none is stored."""

from enum import Enum
from functools import partial
from typing import NamedTuple

from letruc.coach.practice_round import PracticeRound, PredictablePlayer
from letruc.rules import TARGET, Card, Hand, Match, Move, Seat, SeenMove, View
from letruc.saves.notation.position import read_hand
from letruc.service.table import automatic_move
from letruc.strategy.playbook import Playbook, TaughtMove

OPPONENT = "master"  # the level that the twelve principles suit


class Topic(Enum):
    """Each with its deal: the human's hand, and the computer's."""

    CARDS = ("10 K 7", "9 Q A")
    RAISE = ("J 8 7", "Q K A")
    BLUFF = ("9 10 J", "J Q K")
    FOLD = ("9 9 Q", "7 7 7")


class GuidedStep(NamedTuple):
    """A point at which the human chooses, or the end of the round."""

    view: View
    seen: list[SeenMove]  # the choice that led here, and all that followed it
    taught: TaughtMove | None  # None at the end
    their_hand: Hand | None  # as dealt; None until the end
    choices: dict[Move, "GuidedStep"]


def first_step(topic: Topic) -> GuidedStep:
    """Every round starts from 0-0, so that it does not depend on how the others went."""
    mine, theirs = map(read_hand, topic.value)
    return _step(topic, Match((mine, theirs)).view(Seat.HUMAN), theirs, [])


def _step(topic: Topic, view: View, their_hand: Hand, seen: list[SeenMove]) -> GuidedStep:
    if view.board.is_over:
        return GuidedStep(view, seen, None, their_hand, {})
    choices = {}
    for move in _offered(topic, view):
        followed = PracticeRound(view, their_hand, PredictablePlayer()).play(move, partial(_unasked_move, topic))
        choices[move] = _step(topic, followed[-1].after, their_hand, followed)
    return GuidedStep(view, seen, Playbook().advise(view), None, choices)


def _offered(topic: Topic, view: View) -> list[Move]:
    """The first round is for the cards alone. An offer of the whole match waits until there is a match to win."""
    return [
        move
        for move in view.moves
        if isinstance(move, Card) or (topic is not Topic.CARDS and view.board.after_call(move).offer != TARGET)
    ]


def _unasked_move(topic: Topic, view: View) -> Card | None:
    """The only card on offer plays itself, or it would have to be advised where the principles raise."""
    return view.hand[-1] if len(_offered(topic, view)) == 1 else automatic_move(view)
