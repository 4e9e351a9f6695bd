"""Plays the arena's matches, in batches on all cores, and counts the wins."""

from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple, TextIO

from letruc.analysis.schedule import Progress, result_of
from letruc.arena.checks import BotError
from letruc.arena.intervals import Interval, wilson_interval
from letruc.arena.losses import CostlyChoice, LossReport, costly_choices
from letruc.arena.pool import WorkerLostError, open_pool
from letruc.arena.referee import Names, Referee, explain_lost_worker, match_seed, run_seed, with_replay
from letruc.arena.worker import Heartbeat
from letruc.computer.opponents import NEW_MEMORY
from letruc.i18n import _
from letruc.record import Record
from letruc.rules import Replay, Seat
from letruc.saves.notation.writer import write_record
from letruc.strategy.levels import BOT, LEVEL_NAMES, SHARK, game_value

MAX_BATCH_SIZE = 100
BATCHES_PER_WORKER = 3  # submitted but not yet counted; more would keep workers busier, but Ctrl-C discards them
MAX_GRADED = 200  # matches, for a report
GRADING_WORK = 50  # grading a match takes about as long as playing this many


class ArenaSummary(NamedTuple):
    """The fields are those of `arena --json`."""

    human: str
    computer: str
    seed: int
    matches: int
    human_wins: float | None  # a share of the matches, if there were any
    interval: Interval
    value: float


class _Outcome(NamedTuple):
    is_won: bool
    record: str | None
    choices: list[CostlyChoice] | None


class Arena:
    """A run of matches between two bots. It counts them in order, so its summary is right even after Ctrl-C."""

    def __init__(self, human: str, computer: str, seed: int | None) -> None:
        self._names, self._seed = (human, computer), run_seed(seed)
        self._played = self._wins = 0
        self._graded: list[list[CostlyChoice]] = []

    def play(
        self, matches: int, progress: Progress, move_time: float | None, records: TextIO | None, *, grades: bool
    ) -> None:
        graded = min(matches, MAX_GRADED) if grades else 0
        progress(0, work := matches + GRADING_WORK * graded)
        try:
            with open_pool(self._names, matches, move_time) as pool:
                futures = (
                    pool.submit(_play_batch, self._names, self._seed, batch, records is not None, graded)
                    for batch in _batches(matches)
                )
                pending = deque(islice(futures, BATCHES_PER_WORKER * pool.size))
                while pending:
                    self._count(result_of(pending.popleft()), records)
                    progress(self._played + GRADING_WORK * len(self._graded), work)
                    pending.extend(islice(futures, 1))
        except WorkerLostError as lost:
            raise explain_lost_worker(lost, self._names, move_time) from lost

    def summary(self) -> ArenaSummary:
        share = self._wins / self._played if self._played else None
        interval = wilson_interval(self._wins, self._played)
        return ArenaSummary(*self._names, self._seed, self._played, share, interval, game_value()[0][0])

    def report(self) -> LossReport | None:
        return LossReport.of(self._names[Seat.COMPUTER], Seat.HUMAN, self._graded) if self._graded else None

    def _count(self, batch: list[_Outcome], records: TextIO | None) -> None:
        if records:
            records.write("".join(f"{outcome.record}\n" for outcome in batch))
            records.flush()
        self._graded += [outcome.choices for outcome in batch if outcome.choices is not None]
        self._wins, self._played = self._wins + sum(outcome.is_won for outcome in batch), self._played + len(batch)


def _batches(matches: int) -> Iterator[range]:
    """The matches' numbers. Batches are small at first, so that slow bots show progress too."""
    first = 0
    while first < matches:
        size = min(1 + first // 20, MAX_BATCH_SIZE, matches - first)
        yield range(first, first + size)
        first += size


def _play_batch(
    heartbeat: Heartbeat | None, names: Names, run: int, batch: range, keeps_records: bool, graded: int
) -> list[_Outcome]:
    """Runs in a worker."""
    outcomes = []
    for number in batch:
        try:
            game = Referee(heartbeat, names, seed := match_seed(run, number)).seat_players()
            game.play()
        except BotError as error:
            raise with_replay(str(error), names, seed) from error
        record = _record(names, seed, game.replay) if keeps_records else None
        choices = list(costly_choices(game.replay, Seat.HUMAN, names[Seat.COMPUTER])) if number < graded else None
        outcomes.append(_Outcome(game.winner is Seat.HUMAN, record, choices))
    return outcomes


def _record(names: Names, seed: int, replay: Replay) -> str:
    level = names[Seat.COMPUTER] if names[Seat.COMPUTER] in LEVEL_NAMES else BOT
    human, computer = (ascii(name) for name in names)
    comment = _("{human} against {computer}", human=human, computer=computer)
    memory = NEW_MEMORY if level == SHARK else ()
    return write_record(Record.of(level, seed, replay, memory), [comment], replay)
