"""Every state that a match has passed through, and each move as the seats saw it."""

from collections.abc import Iterable
from typing import NamedTuple

from letruc.rules.board import Board, Score
from letruc.rules.cards import Hand, Move, Seat
from letruc.rules.deal import Deal, Dealer
from letruc.rules.match import Match, View


class Event(NamedTuple):
    """A move as both seats see it, with the board and the score just after it."""

    seat: Seat
    move: Move | None  # None for a card laid face down
    board: Board
    score: Score  # human, computer

    @classmethod
    def of(cls, seat: Seat, move: Move, after: Match | View) -> "Event":
        """A view must be the human's."""
        return cls(seat, move if after.face_down is None else None, after.board, after.score)


class SeenMove(NamedTuple):
    """A move as the human saw it."""

    seat: Seat
    move: Move
    after: View  # the human's

    @property
    def event(self) -> Event:
        return Event.of(self.seat, self.move, self.after)

    @property
    def move_number(self) -> int:
        return self.after.move_number - 1


class Transition(NamedTuple):
    """A move, with the whole match on either side of it."""

    before: Match
    move: Move
    after: Match

    @property
    def seat(self) -> Seat:
        return self.before.board.turn

    @property
    def seen(self) -> SeenMove:
        return SeenMove(self.seat, self.move, self.after.view(Seat.HUMAN))


class PlayedRound(NamedTuple):
    dealt: Match
    transitions: tuple[Transition, ...] = ()

    @classmethod
    def up_to(cls, view: View, their_hand: Hand) -> "PlayedRound":
        """The round that leads to the human's view, if the computer was dealt this hand."""
        played = cls(Match((view.dealt, their_hand), view.score))
        for _, move in view.board.history:
            played = played.after_move(move)
        return played

    @property
    def number(self) -> int:
        return self.dealt.round_number

    @property
    def last(self) -> Match:
        """The match after the round's latest move."""
        return self.transitions[-1].after if self.transitions else self.dealt

    @property
    def is_over(self) -> bool:
        return self.last.board.is_over

    def after_move(self, move: Move) -> "PlayedRound":
        before = self.last
        return PlayedRound(self.dealt, (*self.transitions, Transition(before, move, before.after(move))))


class Replay(NamedTuple):
    """A match so far. What the rules do not allow is a ValueError."""

    start: Score
    rounds: tuple[PlayedRound, ...] = ()

    @classmethod
    def from_seed(cls, start: Score, seed: int, moves: Iterable[Move] = ()) -> "Replay":
        replay = cls(start).after_deal(Dealer(seed).deal(1))
        for move in moves:
            replay = replay.after_move(move, Dealer(seed))
        return replay

    @property
    def match(self) -> Match:
        return self.rounds[-1].last

    @property
    def score(self) -> Score:
        return self.match.score if self.rounds else self.start

    def after_deal(self, hands: Deal) -> "Replay":
        if self.rounds and not self.match.needs_deal:
            raise ValueError("no deal is due")
        dealt = self.match.next_round(hands) if self.rounds else Match(hands, self.start)
        return Replay(self.start, (*self.rounds, PlayedRound(dealt)))

    def after_move(self, move: Move, dealer: Dealer | None = None) -> "Replay":
        before = self.match
        return self.extended(Transition(before, move, before.after(move)), dealer)

    def extended(self, made: Transition, dealer: Dealer | None = None) -> "Replay":
        """With a dealer, the next round is dealt as soon as it is due."""
        dealt, transitions = self.rounds[-1]
        rounds = (*self.rounds[:-1], PlayedRound(dealt, (*transitions, made)))
        if dealer and made.after.needs_deal:
            rounds += (PlayedRound(made.after.dealt_by(dealer)),)
        return Replay(self.start, rounds)
