"""A match in progress, and what one seat may see of it."""

from contextlib import suppress
from operator import index
from typing import NamedTuple

from letruc.rules.board import TARGET, Board, Score, Trick, add_points
from letruc.rules.cards import Call, Card, Hand, Move, Seat, without
from letruc.rules.deal import Deal, Dealer


class IllegalMoveError(ValueError):
    """The move is not one of the view's `moves`."""


def check_score(score: Score) -> Score:
    """The score, or a ValueError if a match cannot start from it."""
    with suppress(TypeError, ValueError):
        human, computer = map(index, score)
        if 0 <= human < TARGET and 0 <= computer < TARGET:
            return human, computer
    raise ValueError(f"a starting score is two numbers from 0 to {TARGET - 1}")


def match_winner(score: Score, target: int = TARGET) -> Seat | None:
    return Seat.HUMAN if score[0] >= target else Seat.COMPUTER if score[1] >= target else None


def seen_from(seat: Seat, score: Score) -> Score:
    """Turn (human, computer) into (own, other's), or back again."""
    return score if seat is Seat.HUMAN else (score[1], score[0])


class View(NamedTuple):
    """All that one seat knows of the round."""

    seat: Seat
    hand: Hand
    score: Score  # own, other's
    move_number: int
    board: Board
    face_down: Card | None = None  # this seat's own card, until it is turned over

    @property
    def moves(self) -> tuple[Move, ...]:
        """The legal moves, cards first; none when it is not this seat's turn."""
        board = self.board
        if board.turn is not self.seat or board.is_over:
            return ()
        if board.offer is not None:
            return board.legal_calls
        return (*dict.fromkeys(self.hand), *board.legal_calls)

    @property
    def dealt(self) -> Hand:
        """The three cards that this seat began the round with."""
        return tuple(sorted([*self.hand, *self.board.cards_shown(self.seat), *filter(None, [self.face_down])]))

    @property
    def stake(self) -> int:
        return self.board.stake

    @property
    def offer(self) -> int | None:
        return self.board.offer

    @property
    def tricks(self) -> tuple[Trick, ...]:
        return self.board.tricks

    @property
    def calls(self) -> tuple[Call, ...]:
        return self.board.calls


class Match(NamedTuple):
    """The whole state, hidden cards included. Each move returns a new match."""

    hands: Deal
    score: Score = (0, 0)
    round_number: int = 1
    move_number: int = 0
    board: Board = Board()
    face_down: Card | None = None

    @property
    def winner(self) -> Seat | None:
        return match_winner(self.score)

    def view(self, seat: Seat) -> View:
        own_card = self.face_down if seat is Seat.HUMAN else None
        return View(seat, self.hands[seat], seen_from(seat, self.score), self.move_number, self.board, own_card)

    def after(self, move: Move) -> "Match":
        legal = self.view(self.board.turn).moves
        if not isinstance(move, Move) or move not in legal:
            raise IllegalMoveError(f"{move!r} is not one of the legal moves: {', '.join(map(str, legal)) or 'none'}")
        human, computer = self.hands
        face_down = None
        if isinstance(move, Call):
            board = self.board.after_call(move)
        elif self.face_down is None:
            board, human, face_down = self.board.after_face_down(), without(human, move), move
        else:
            board, computer = self.board.after_cards(self.face_down, move), without(computer, move)
        score = add_points(self.score, board.winner, board.stake) if board.is_over else self.score
        return Match((human, computer), score, self.round_number, self.move_number + 1, board, face_down)

    def next_round(self, deal: Deal) -> "Match":
        return Match(deal, self.score, self.round_number + 1, self.move_number)

    @property
    def needs_deal(self) -> bool:
        return self.board.is_over and self.winner is None

    def dealt_by(self, dealer: Dealer) -> "Match":
        """The match with its next round dealt, if one is due."""
        return self.next_round(dealer.deal(self.round_number + 1)) if self.needs_deal else self
