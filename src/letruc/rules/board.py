"""The public part of a round: its tricks, its calls and its stake."""

from functools import cache
from itertools import cycle
from typing import NamedTuple

from letruc.rules.cards import Call, Card, Move, Seat

TARGET = 12
TRICKS = 3

Score = tuple[int, int]


class Trick(NamedTuple):
    """A finished trick."""

    calls: tuple[Call, ...]  # the human's first, then turn about
    cards: tuple[Card, Card] | None  # the human's and the computer's; None after a fold
    winner: Seat | None  # None when spoilt

    @property
    def history(self) -> list[tuple[Seat, Move]]:
        """Each move in order, with the seat that made it."""
        calls: list[tuple[Seat, Move]] = list(zip(cycle(Seat), self.calls))
        return calls + list(zip(Seat, self.cards or (), strict=False))


def trick_winner(human: Card, computer: Card) -> Seat | None:
    """The seat with the higher card. Equal cards spoil the trick."""
    if human == computer:
        return None
    return Seat.HUMAN if human > computer else Seat.COMPUTER


def round_winner(takers: tuple[Seat | None, ...]) -> Seat | None:
    """The seat with more tricks; at 1-1, the one that took the earlier; at 0-0, nobody."""
    taken = [seat for seat in takers if seat is not None]
    return max(taken, key=taken.count, default=None)  # max keeps the first of equals


@cache
def settled_winner(takers: tuple[Seat | None, ...]) -> Seat | None:
    """The seat that wins the round however its remaining tricks go, if there is one."""
    remaining = TRICKS - len(takers)
    return next((seat for seat in Seat if round_winner(takers + (seat.other,) * remaining) is seat), None)


def add_points(score: Score, winner: Seat | None, stake: int) -> Score:
    """The score after a round."""
    return score[0] + stake * (winner is Seat.HUMAN), score[1] + stake * (winner is Seat.COMPUTER)


class Board(NamedTuple):
    """What both seats can see of a round. Each step returns a new board."""

    tricks: tuple[Trick, ...] = ()
    calls: tuple[Call, ...] = ()  # in the trick being played
    stake: int = 1
    offer: int | None = None
    turn: Seat = Seat.HUMAN
    target: int = TARGET  # the solver is checked on shorter matches

    @property
    def is_over(self) -> bool:
        return len(self.tricks) == TRICKS

    @property
    def takers(self) -> tuple[Seat | None, ...]:
        return tuple([trick.winner for trick in self.tricks])

    @property
    def winner(self) -> Seat | None:
        """Who wins the round, as soon as that is certain."""
        return settled_winner(self.takers)

    @property
    def history(self) -> list[tuple[Seat, Move]]:
        """The round's moves that both seats have seen."""
        return [made for trick in (*self.tricks, Trick(self.calls, None, None)) for made in trick.history]

    def cards_shown(self, seat: Seat) -> list[Card]:
        """Those that the seat has turned over, in order."""
        return [trick.cards[seat] for trick in self.tricks if trick.cards]

    @property
    def legal_calls(self) -> tuple[Call, ...]:
        if self.offer == self.target:
            return (Call.ACCEPT, Call.FOLD)
        if self.offer is not None:
            return (Call.ACCEPT, Call.FOLD, Call.TWO_MORE)
        if self.turn is Seat.HUMAN and not self.calls and self.stake < self.target:
            return (Call.TWO_MORE, Call.REMAINDER)
        return ()

    def after_call(self, call: Call) -> "Board":
        calls = (*self.calls, call)
        if call is Call.FOLD:
            return self._after_trick(Trick(calls, None, self.turn.other))
        stake = self.offer or self.stake  # any answer but a fold accepts the offer
        if call is Call.ACCEPT:
            return Board(self.tricks, calls, stake, None, Seat.HUMAN, self.target)
        offer = self.target if call is Call.REMAINDER else min(2 * stake, self.target)
        return Board(self.tricks, calls, stake, offer, self.turn.other, self.target)

    def after_face_down(self) -> "Board":
        return Board(self.tricks, self.calls, self.stake, None, Seat.COMPUTER, self.target)

    def after_cards(self, human: Card, computer: Card) -> "Board":
        return self._after_trick(Trick(self.calls, (human, computer), trick_winner(human, computer)))

    def _after_trick(self, trick: Trick) -> "Board":
        return Board((*self.tricks, trick), (), self.stake, None, Seat.HUMAN, self.target)
