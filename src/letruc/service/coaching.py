"""What the coach needs of whatever is being played. A `Table` is one such thing."""

from typing import Protocol

from letruc.errors import LeTrucError
from letruc.i18n import _
from letruc.rules import Score
from letruc.strategy.levels import LEVELS, RoundStrategy

FREE_TIPS = 2


class TipLimit:
    """Keeps a match's tips few: after the first two, each must matter more than any before it."""

    def __init__(self) -> None:
        self._costs: dict[int, float] = {}  # by the move's number, since a second tab asks again

    def admit(self, move_number: int, cost: float) -> bool:
        if len(self._costs) < FREE_TIPS or cost > max(self._costs.values()):
            self._costs[move_number] = cost
        return move_number in self._costs


class Coaching(Protocol):
    @property
    def tips(self) -> TipLimit: ...

    @property
    def level(self) -> str | None: ...

    @property
    def is_coached(self) -> bool:
        """Whether the coach speaks up unasked."""

    def switch_coach(self, is_on: bool) -> None: ...

    def strategy(self, score: Score) -> RoundStrategy:
        """The opponent's, for the round that began at this score."""

    def note_help(self) -> None:
        """Advice has been shown."""


class UnsavedCoaching:
    """For a practice position, or a match that another program runs."""

    def __init__(self, level: str | None, is_coached: bool = False, strategy: RoundStrategy | None = None) -> None:
        self.level, self.is_coached = level, is_coached
        self.tips = TipLimit()
        self._strategy = strategy or LEVELS.get(level or "")

    def switch_coach(self, is_on: bool) -> None:
        self.is_coached = is_on

    def strategy(self, score: Score) -> RoundStrategy:
        if self._strategy is None:
            raise LeTrucError(
                _("Hints against shark need its memory, so they are given only in a match that the game itself runs.")
            )
        return self._strategy

    def note_help(self) -> None:
        pass
