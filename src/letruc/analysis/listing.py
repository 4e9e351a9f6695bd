"""A strategy's round as a list of information sets, for `letruc strategy`."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from letruc.rules import COPIES, HAND_SIZE, TRICKS, Board, Call, Card, Hand, Move, Score, Seat, View, seen_from, without
from letruc.strategy import layout
from letruc.strategy.features import Policy
from letruc.strategy.levels import RoundStrategy


class Holding(NamedTuple):
    """A hand with which a seat may have come to a public state."""

    dealt: Hand
    left: Hand
    reach: float


class PublicState(NamedTuple):
    board: Board
    policies: dict[Holding, Policy]


def list_round(strategy: RoundStrategy, seat: Seat, score: Score) -> Iterator[PublicState]:
    """Every turn of the seat that its own play reaches and the deck allows, whatever the other seat does.

    The turns come trick by trick. Each trick is walked to afresh, which costs little and keeps nothing in memory.
    """
    own_score = seen_from(seat, score)

    def walk(board: Board, holdings: list[Holding], trick: int) -> Iterator[PublicState]:
        if not holdings or len(board.tricks) > trick:
            return
        if board.turn is not seat:
            for call in board.legal_calls:
                yield from walk(board.after_call(call), holdings, trick)
            if board.offer is None:
                yield from walk(board.after_face_down(), holdings, trick)
            return
        policies = {one: strategy.policy(View(seat, one.left, own_score, 0, board)) for one in holdings}
        if len(board.tricks) == trick:
            yield PublicState(board, policies)
        for move, movers in _by_move(policies).items():
            if isinstance(move, Call):
                yield from walk(board.after_call(move), movers, trick)
            elif len(board.tricks) < trick:
                for after, possible in _reveals(board, move, movers):
                    yield from walk(after, possible, trick)

    for trick in range(TRICKS):
        yield from walk(Board(), [Holding(hand, hand, 1.0) for hand in layout.hands(HAND_SIZE)], trick)


def _by_move(policies: dict[Holding, Policy]) -> dict[Move, list[Holding]]:
    """The holdings that may make each move, as they are after it."""
    movers = defaultdict(list)
    for (dealt, left, reach), policy in policies.items():
        for move, probability in policy.items():
            if probability:
                kept = left if isinstance(move, Call) else without(left, move)
                movers[move].append(Holding(dealt, kept, reach * probability))
    return movers


def _reveals(board: Board, own: Card, holdings: list[Holding]) -> Iterator[tuple[Board, list[Holding]]]:
    """For each card that may meet the mover's own: the next board, and the holdings that leave one in the deck."""
    shown = board.cards_shown(board.turn.other)
    for theirs in Card:
        after = board.after_cards(own, theirs) if board.turn is Seat.HUMAN else board.after_cards(theirs, own)
        yield after, [one for one in holdings if one.dealt.count(theirs) + shown.count(theirs) < COPIES]
