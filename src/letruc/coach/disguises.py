"""Three cheap departures from the principles, which make a pupil hard to read. Only the choice of card changes."""

from enum import Enum, auto

from letruc.rules import Card, View
from letruc.strategy.playbook import Playbook, Principle


class Disguise(Enum):
    HIDE_A_SEVEN = auto()
    START_HIGH = auto()
    KEEP_THE_BETTER_CARD = auto()


def disguised_card(view: View, disguises: frozenset[Disguise] = frozenset(Disguise)) -> Card | None:
    """The card to play in place of the taught one, if one of these disguises applies."""
    hand, taught = view.hand, Playbook().advise(view)
    if not isinstance(taught.move, Card):
        return None
    if not view.tricks and hand[2] is Card.SEVEN and Card.KING <= hand[1] <= Card.ACE:
        disguise, card = Disguise.HIDE_A_SEVEN, hand[1]
    elif taught.card_principle is Principle.START_LOW:
        disguise, card = Disguise.START_HIGH, hand[2]
    elif view.board.takers == (view.seat,) and not view.board.calls:
        disguise, card = Disguise.KEEP_THE_BETTER_CARD, hand[-2]
    else:
        return None
    return card if disguise in disguises and card is not taught.move else None
