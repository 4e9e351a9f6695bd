"""Le Truc, an old bluffing card game. The public names are in `__all__`, here and in `letruc.env`."""

from importlib import import_module
from typing import TYPE_CHECKING

from letruc.computer import ComputerPlayer
from letruc.game import GameManager, Player, Result
from letruc.rules import Call, Card, Event, IllegalMoveError, Seat, Trick, View

if TYPE_CHECKING:
    from letruc.cli import LeTruc
    from letruc.terminal.human import HumanPlayer

__all__ = [
    "Call",
    "Card",
    "ComputerPlayer",
    "Event",
    "GameManager",
    "HumanPlayer",
    "IllegalMoveError",
    "LeTruc",
    "Player",
    "Result",
    "Seat",
    "Trick",
    "View",
]

# Loaded when first asked for, so that a bot does not pay for Rich and Click.
_FRONT_ENDS = {"LeTruc": "letruc.cli", "HumanPlayer": "letruc.terminal.human"}

if not TYPE_CHECKING:  # or a type checker would accept any misspelt name

    def __getattr__(name: str) -> type:
        if name not in _FRONT_ENDS:
            raise AttributeError(f"module 'letruc' has no attribute {name!r}")
        return getattr(import_module(_FRONT_ENDS[name]), name)
