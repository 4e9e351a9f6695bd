"""`Player`, who chooses moves, and `GameManager`, who runs a match between two of them."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import NamedTuple

from letruc.rules import (
    Card,
    Dealer,
    Event,
    IllegalMoveError,
    Move,
    Replay,
    Score,
    Seat,
    Transition,
    View,
    check_deal,
    check_score,
)

SEED_BITS = 128

StandIn = Callable[[View], Move | None]  # makes some of an empty seat's moves, such as those that take no thought


def random_seed() -> int:
    return int.from_bytes(os.urandom(SEED_BITS // 8), "big")


class Result(NamedTuple):
    score: Score  # human, computer
    winner: Seat


class Player(ABC):
    """Somebody who can take either seat."""

    @abstractmethod
    def choose(self, view: View) -> Move:
        """Return one of `view.moves`."""

    def observe(self, event: Event) -> None:  # noqa: B027 - optional
        """Hear of every move by either seat."""

    def take_seat(self, seat: Seat) -> None:  # noqa: B027 - optional
        """Hear which seat is theirs, before any move."""


class GameManager:
    """Deals, asks the players for their moves, and keeps the score. An empty seat's moves are given to `apply`."""

    def __init__(
        self,
        human: Player | None,
        computer: Player | None,
        *,
        seed: int | None = None,
        score: Score = (0, 0),
        deals: Iterable[Iterable[Iterable[Card]]] = (),
        resume: Replay | None = None,
        on_move: Callable[[Replay], None] | None = None,
    ) -> None:
        """`resume` is a match to go on with. `on_move` is given each new state first, and may raise to stop it."""
        self._players = (human, computer)
        self._dealer = Dealer(random_seed() if seed is None else seed, tuple(map(check_deal, deals)))
        self._replay = resume or Replay(check_score(score)).after_deal(self._dealer.deal(1))
        self._on_move = on_move
        for seat, player in zip(Seat, self._players, strict=True):
            if isinstance(player, Player):
                player.take_seat(seat)

    @property
    def replay(self) -> Replay:
        """The whole match, hidden cards included, so it is never given to a player."""
        return self._replay

    @property
    def score(self) -> Score:
        return self._replay.match.score

    @property
    def winner(self) -> Seat | None:
        return self._replay.match.winner

    @property
    def turn(self) -> Seat:
        return self._replay.match.board.turn

    def view(self, seat: Seat | None = None) -> View:
        """What `seat` knows; by default, the seat whose turn it is."""
        match = self._replay.match
        return match.view(match.board.turn if seat is None else Seat(seat))

    def play(self) -> Result:
        """Play the match to its end."""
        self.play_on()
        assert self.winner, "a seat is empty"
        return Result(self.score, self.winner)

    def play_on(self, stand_in: StandIn | None = None) -> None:
        """Play until the match ends, or an empty seat is to move and its `stand_in` has no move for it."""
        while not (view := self.view()).board.is_over:
            if (player := self._players[view.seat]) is not None:
                self.apply(player.choose(view))
            elif stand_in and (move := stand_in(view)):
                self.apply(move)
            else:
                return

    def step(self) -> Event:
        """Ask the player whose turn it is for a move, and make it."""
        view = self.view()
        if view.board.is_over:
            raise IllegalMoveError("the match is over")
        player = self._players[view.seat]
        assert player is not None, "the seat is empty"
        return self.apply(player.choose(view))

    def apply(self, move: Move) -> Event:
        """Make a move for the seat whose turn it is. An illegal one raises, and changes nothing."""
        before = self._replay.match
        after = before.after(move)
        replay = self._replay.extended(Transition(before, move, after), self._dealer)
        if self._on_move:
            self._on_move(replay)
        self._replay = replay
        event = Event.of(before.board.turn, move, after)
        for player in self._players:
            if player is not None:
                player.observe(event)
        return event
