"""The computer as a player."""

from letruc.computer.opponents import Opponent, opponent_named
from letruc.computer.player import ComputerPlayer, computer_seed

__all__ = ["ComputerPlayer", "Opponent", "computer_seed", "opponent_named"]
