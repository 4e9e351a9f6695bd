"""The computer: its player, its levels and their shipped tables."""

from letruc.computer.levels import DEFAULT_LEVEL, LEVELS, Level
from letruc.computer.player import ComputerPlayer

__all__ = ["DEFAULT_LEVEL", "LEVELS", "ComputerPlayer", "Level"]
