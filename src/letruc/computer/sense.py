"""Common sense: the few features that sum up a position, and the moves that no level makes there."""

from functools import cache
from typing import NamedTuple

from letruc.rules import COPIES, TRICKS, Board, Call, Card, Hand, Move, Score, Seat, round_winner, settled_winner

Policy = dict[Move, float]


class Spot(NamedTuple):
    """A position without its cards, as the seat to move sees it."""

    seat: Seat
    takers: tuple[Seat | None, ...]
    stake: int
    offer: int | None
    calls: tuple[Call, ...]  # the legal ones
    need: int  # the lowest stake that would win this seat the match
    other_need: int

    @classmethod
    def of(cls, board: Board, score: Score) -> "Spot":
        seat = board.turn
        needs = _winning_stake(score[seat], board.target), _winning_stake(score[seat.other], board.target)
        return cls(seat, board.takers, board.stake, board.offer, board.legal_calls, *needs)

    @property
    def tricks_left(self) -> int:
        return TRICKS - len(self.takers)

    @property
    def stake_if_raising(self) -> int:
        """A re-raise accepts the offer first."""
        return self.offer or self.stake


@cache
def _winning_stake(points: int, target: int) -> int:
    board = Board(target=target)
    while points + board.stake < target:
        board = board.after_call(Call.TWO_MORE).after_call(Call.ACCEPT)
    return board.stake


def sensible_moves(spot: Spot, hand: Hand) -> list[Move]:
    """The legal moves, less those that any onlooker would call foolish. Never empty."""
    nothing_to_save = spot.stake >= spot.other_need

    def is_sensible(call: Call) -> bool:
        if call is Call.ACCEPT:
            return nothing_to_save or not _is_lost(spot, hand)
        if call is Call.FOLD:
            return not nothing_to_save and not _is_won(spot, hand)
        return spot.stake_if_raising < spot.need and not _is_past_bluffing(spot, hand)

    cards = _sensible_cards(spot, hand) if spot.offer is None else ()
    return [*dict.fromkeys(cards), *filter(is_sensible, spot.calls)]


def _sensible_cards(spot: Spot, hand: Hand) -> Hand:
    taking_it_decides = spot.tricks_left == 1 or spot.takers == (None,)
    return hand[-1:] if taking_it_decides else hand[-spot.tricks_left :]


def _is_past_bluffing(spot: Spot, hand: Hand) -> bool:
    if spot.seat is Seat.HUMAN:
        return settled_winner(spot.takers) is Seat.COMPUTER
    # The computer cannot open a raise, so a bluff can win it this trick and no more.
    return _is_lost(spot._replace(takers=(*spot.takers, spot.seat)), hand)


def _is_won(spot: Spot, hand: Hand) -> bool:
    return _extreme_winner(spot, hand, Card.SEVEN, favoured=spot.seat.other) is spot.seat


def _is_lost(spot: Spot, hand: Hand) -> bool:
    return _extreme_winner(spot, hand, Card.NINE, favoured=spot.seat) is spot.seat.other


def _extreme_winner(spot: Spot, hand: Hand, end_card: Card, favoured: Seat) -> Seat | None:
    """Who wins if every trick goes to `favoured`, except where `end_card` can at most be matched."""
    takers = list(spot.takers)
    unseen = COPIES - hand.count(end_card)
    for card in hand[::-1][: spot.tricks_left]:
        if card is not end_card:
            takers.append(favoured)
        else:
            takers.append(None if unseen else favoured.other)
            unseen = max(unseen - 1, 0)
    return round_winner(tuple(takers))
