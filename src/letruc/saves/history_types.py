"""What a history holds beside the records: where each match came from, and what the player has done."""

import os
from typing import TYPE_CHECKING, NamedTuple

from letruc.record import Record
from letruc.rules import Score

if TYPE_CHECKING:
    from letruc.saves.links import Link


class Origin(NamedTuple):
    """A match's place in a history, which goes with it to every device. The fields are named as the columns are."""

    uid: str | None = None  # tells it from another with the same moves. A bare record has none.
    is_own: bool = False  # a bare record or a link is taken to be someone else's
    counts_in_stats: bool = False
    is_replay: bool = False  # begun where another attempt at its deals was already stored
    is_listed: bool = True  # False for a first attempt that was deleted, but still stands
    begun: str = ""  # the date, as that device's clock gave it
    begun_tick: int = 0  # see `clock.py`
    played: int = 0  # the tick of its latest move


def new_uid() -> str:
    return os.urandom(8).hex()


class DrillState(NamedTuple):
    """How far a mistake has been drilled."""

    move_number: int
    theme: str
    cost: float
    answers: int
    streak: int  # right answers in a row
    due: float  # in seconds since 1970


class HistoryEntry(NamedTuple):
    """A record as it is exported and imported."""

    record: Record
    score: Score
    fingerprint: str | None = None  # of the seed, which an unfinished record lacks
    origin: Origin | None = None
    drills: tuple[DrillState, ...] = ()
    link: "Link | None" = None  # a friend's, which a history file of version 2 gives with the match that answered it

    @property
    def is_playable(self) -> bool:
        return bool(self.origin and self.origin.is_own) and self.record.seed is not None


class SharkMemory(NamedTuple):
    """What the shark has learnt. A merge keeps the greater of two."""

    cleared: int = 0  # the tick at which it was last told to forget
    rounds: int = 0  # that it has learnt from
    counts: tuple[int, ...] = ()


class PlayerName(NamedTuple):
    """For the player's links. A merge keeps the greater of two."""

    given: int = 0  # a tick
    name: str = ""


class PlayerState(NamedTuple):
    """What a history holds beside its matches."""

    lessons: frozenset[int] = frozenset()  # the numbers of those that are done
    shark: SharkMemory = SharkMemory()
    help: tuple[tuple[str, int], ...] = ()  # the fingerprint of some deals, and the tick of the first help on them
    links: tuple["Link", ...] = ()
    name: PlayerName = PlayerName()
