"""A match as plain values: the deals that it is played on, and its moves."""

from contextlib import suppress
from datetime import date
from hashlib import sha256
from typing import NamedTuple

from letruc.rules import Deal, Dealer, Move, Replay, Score, digest

MAX_ROUNDS = 200  # only drawn rounds take a match past 23

# Everyone must get the same match for a day, in every release, so these and `DealSet.of_day` never change.
DAILY_LEVEL = "master"
DAILY_START: Score = (7, 7)
_DATE_SPAN = 10**8  # YYYYMMDD
_HASH_SPAN = 10**30  # the most digits that leave a seed under 2^128


def fingerprint(seed: int | str) -> str:
    """Commits to a seed without giving it away."""
    return sha256(str(seed).encode()).hexdigest()[:32]


class DealSet(NamedTuple):
    """All that is fixed before the first move. Matches on the same set can be compared."""

    level: str
    start: Score
    seed: int

    @classmethod
    def of_day(cls, day: date) -> "DealSet":
        """The seed is a hash of the date and then the date's own digits, so a record needs no field for its day."""
        digits = day.year * 10_000 + day.month * 100 + day.day
        return cls(DAILY_LEVEL, DAILY_START, digest("daily", digits) % _HASH_SPAN * _DATE_SPAN + digits)

    @property
    def day(self) -> date | None:
        """None unless these are the deals of a daily match."""
        with suppress(ValueError):
            day = date.fromisoformat(f"{self.seed % _DATE_SPAN:08}")
            return day if self == DealSet.of_day(day) else None
        return None


class Record(NamedTuple):
    level: str
    start: Score
    seed: int | None
    deals: tuple[Deal, ...] = ()
    moves: tuple[Move, ...] = ()
    memory: tuple[int, ...] = ()  # what an opponent that learns knew at the start, in counts of its own

    @classmethod
    def of(cls, level: str, seed: int | None, replay: Replay, memory: tuple[int, ...] = ()) -> "Record":
        deals = tuple([played.dealt.hands for played in replay.rounds])
        moves = tuple([transition.move for played in replay.rounds for transition in played.transitions])
        return cls(level, replay.start, seed, deals, moves, memory)

    @property
    def deal_set(self) -> DealSet | None:
        """None if the seed is not known."""
        return None if self.seed is None else DealSet(self.level, self.start, self.seed)

    @property
    def fingerprint(self) -> str | None:
        return None if self.seed is None else fingerprint(self.seed)

    def agrees_with_seed(self) -> bool:
        seed = self.seed
        return seed is None or all(deal == Dealer(seed).deal(number) for number, deal in enumerate(self.deals, start=1))

    def replay(self) -> Replay:
        replay, moves = Replay(self.start), iter(self.moves)
        for deal in self.deals:
            replay = replay.after_deal(deal)
            while not replay.match.board.is_over and (move := next(moves, None)) is not None:
                replay = replay.after_move(move)
        if next(moves, None) is not None:
            raise ValueError("a move has no round")
        return replay
