"""Cards, calls and seats."""

from enum import IntEnum, StrEnum

COPIES = 4
HAND_SIZE = 3


class Card(IntEnum):
    """The eight ranks, low to high. There are no suits."""

    NINE = 0
    TEN = 1
    JACK = 2
    QUEEN = 3
    KING = 4
    ACE = 5
    EIGHT = 6
    SEVEN = 7

    def __str__(self) -> str:
        return ("9", "10", "J", "Q", "K", "A", "8", "7")[self]

    def __bool__(self) -> bool:
        return True  # or `if card:` would skip the 9


class Call(StrEnum):
    TWO_MORE = "two more"
    REMAINDER = "remainder"
    ACCEPT = "accept"
    FOLD = "fold"


class Seat(IntEnum):
    """A seat is also its index in every pair of scores, hands or cards."""

    HUMAN = 0
    COMPUTER = 1

    @property
    def other(self) -> "Seat":
        return Seat.COMPUTER if self is Seat.HUMAN else Seat.HUMAN

    def __bool__(self) -> bool:
        return True  # or `if winner:` would skip the human


Move = Card | Call
Hand = tuple[Card, ...]  # sorted, low to high


def without(hand: Hand, card: Card) -> Hand:
    place = hand.index(card)
    return hand[:place] + hand[place + 1 :]
