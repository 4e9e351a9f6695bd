"""What each level's character says, and the face that it makes. Both come from public facts alone."""

from enum import StrEnum, auto
from typing import NamedTuple

from letruc.i18n import N_, _
from letruc.rules import Call, Card, Event, Seat
from letruc.strategy.levels import RETIRED


class Mood(StrEnum):
    CALM = auto()
    THINKING = auto()
    BOLD = auto()
    PLEASED = auto()
    ANNOYED = auto()
    SURPRISED = auto()


class Lines(NamedTuple):
    greeting: str
    accept: str
    fold: str
    raise_back: str
    won: str
    lost: str


_LINES = {
    "beginner": Lines(
        N_("Hello! I'm new at this too."),
        N_("Um, I accept."),
        N_("Oh dear. I fold."),
        N_("Two more? I think?"),
        N_("I won? I won!"),
        N_("That was fun. Again?"),
    ),
    "club": Lines(
        N_("Pull up a chair."),
        N_("Go on, I accept."),
        N_("Not this time. I fold."),
        N_("Ha! Two more?"),
        N_("The coffee is on you."),
        N_("Well played, my friend."),
    ),
    "master": Lines(
        N_("Shall we begin?"),
        N_("I accept."),
        N_("I fold."),
        N_("Two more?"),
        N_("The cards were kind to me."),
        N_("A fine match. Thank you."),
    ),
    "shark": Lines(
        N_("I'll be watching you."),
        N_("Gladly. I accept."),
        N_("I fold, for now."),
        N_("Two more? If you dare."),
        N_("Do come back."),
        N_("I'll remember that."),
    ),
}


def greeting(level: str) -> str:
    return _(_lines(level).greeting)


def parting(level: str, winner: Seat) -> str:
    return _(_lines(level).won if winner is Seat.COMPUTER else _lines(level).lost)


def speech(level: str, event: Event) -> str | None:
    lines = _lines(level)
    if event.seat is Seat.COMPUTER and isinstance(event.move, Call):
        return _({Call.ACCEPT: lines.accept, Call.FOLD: lines.fold, Call.TWO_MORE: lines.raise_back}[event.move])
    return None


def mood(event: Event) -> Mood:
    board = event.board
    if isinstance(event.move, Card) or event.move is Call.FOLD:  # a trick has ended
        winner = board.winner if board.is_over else board.tricks[-1].winner
        return {Seat.COMPUTER: Mood.PLEASED, Seat.HUMAN: Mood.ANNOYED, None: Mood.SURPRISED}[winner]
    if event.seat is Seat.COMPUTER:
        return Mood.BOLD if event.move is Call.TWO_MORE else Mood.CALM
    if event.move is Call.ACCEPT:
        return Mood.CALM
    return Mood.SURPRISED if event.move is Call.REMAINDER else Mood.THINKING


def _lines(level: str) -> Lines:
    return _LINES.get(RETIRED.get(level, level), _LINES["master"])
