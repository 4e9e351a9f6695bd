"""The classes into which the coach sorts a move."""

from enum import StrEnum


class Grade(StrEnum):
    BLUNDER = "blunder"
    MISTAKE = "mistake"
    INACCURACY = "inaccuracy"


class Assessment(StrEnum):
    """How a move compares with the one that the lessons teach. The values are those of `review --json`."""

    SOUND = "sound"  # it keeps the principles, or is as good
    MISTAKE = "broke_rule"  # it departs from a principle, and that costs something
    TIP = "tip"  # it is sound, but another move was much better
    FIND = "beat_rules"  # it is better than the principles


class Theme(StrEnum):
    """What a decision is about."""

    CARDS = "cards"
    RAISING = "raising"
    BLUFFING = "bluffing"
    ANSWERING = "answering"
    REMAINDER = "remainder"
