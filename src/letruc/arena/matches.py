"""Plays the arena's matches, in batches on all cores, and counts the wins."""

import os
import random
import shlex
import subprocess
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice
from math import sqrt
from typing import Any, NamedTuple, TextIO

from letruc.analysis.schedule import Progress
from letruc.arena.checks import BotError, CheckedPlayer
from letruc.arena.loading import load_bot
from letruc.arena.pool import WorkerLostError, open_pool
from letruc.arena.worker import Heartbeat
from letruc.game import SEED_BITS, GameManager, Player, random_seed
from letruc.i18n import N_, _
from letruc.process import command_name
from letruc.record import Record
from letruc.rules import Replay, Seat, digest
from letruc.saves.notation.writer import write_record
from letruc.strategy.levels import DEFAULT_LEVEL, LEVEL_NAMES, game_value

MAX_BATCH_SIZE = 100
BATCHES_PER_WORKER = 3  # submitted but not yet counted; more would keep workers busier, but Ctrl-C discards them

Names = tuple[str, str]


class ArenaSummary(NamedTuple):
    """The fields are those of `arena --json`."""

    human: str
    computer: str
    seed: int
    matches: int
    human_wins: float | None  # a share of the matches, if there were any
    interval: tuple[float, float]
    value: float


class _BatchResult(NamedTuple):
    matches: int
    human_wins: int
    records: list[str]


class Arena:
    """A run of matches between two bots. It counts them in order, so its summary is right even after Ctrl-C."""

    def __init__(self, human: str, computer: str, seed: int | None) -> None:
        self._names = human, computer
        self._seed = random_seed() % 10**9 if seed is None else seed  # short enough to type
        self._played = self._wins = 0

    def play(
        self,
        matches: int,
        progress: Progress,
        move_time: float | None = None,
        records: TextIO | None = None,
    ) -> None:
        progress(0, matches)
        try:
            with open_pool(self._names, matches, move_time) as pool:
                futures = (
                    pool.submit(_play_batch, self._names, self._seed, batch, records is not None)
                    for batch in _batches(matches)
                )
                pending = deque(islice(futures, BATCHES_PER_WORKER * pool.size))
                while pending:
                    pool.wait_for_any([pending[0]])
                    self._count(pending.popleft().result(), records)
                    progress(self._played, matches)
                    pending.extend(islice(futures, 1))
        except WorkerLostError as lost:
            raise _explain_lost_worker(lost, self._names, self._seed, move_time) from lost

    def summary(self) -> ArenaSummary:
        share = self._wins / self._played if self._played else None
        interval = wilson_interval(self._wins, self._played)
        return ArenaSummary(*self._names, self._seed, self._played, share, interval, game_value()[0][0])

    def _count(self, batch: _BatchResult, records: TextIO | None) -> None:
        if records:
            records.write("".join(f"{text}\n" for text in batch.records))
            records.flush()
        self._wins, self._played = self._wins + batch.human_wins, self._played + batch.matches


def wilson_interval(wins: int, matches: int) -> tuple[float, float]:
    """The 95% confidence interval. Unlike the normal approximation, it holds for shares near 0 and 1."""
    z = 1.959964
    middle = (wins + z * z / 2) / (matches + z * z)
    spread = z * sqrt(wins * (matches - wins) / max(matches, 1) + z * z / 4) / (matches + z * z)
    return max(middle - spread, 0.0), min(middle + spread, 1.0)


def _batches(matches: int) -> Iterator[range]:
    """The matches' numbers. Batches are small at first, so that slow bots show progress too."""
    first = 0
    while first < matches:
        size = min(1 + first // 20, MAX_BATCH_SIZE, matches - first)
        yield range(first, first + size)
        first += size


def _explain_lost_worker(lost: WorkerLostError, names: Names, seed: int, move_time: float | None) -> BotError:
    seat, match_seed = lost.status.seat, lost.status.match_seed
    if seat is None:
        message = N_("One of {human} and {computer} killed its process (seed {seed}).")
        return BotError(_(message, human=names[Seat.HUMAN], computer=names[Seat.COMPUTER], seed=seed))
    if lost.has_died:
        return _with_replay(_("The bot {bot} killed its process.", bot=names[seat]), names, match_seed)
    if seat is Seat.HUMAN:
        message = N_("The bot {bot}, in the human's seat, took over {seconds} s on one move, and was stopped.")
    else:
        message = N_("The bot {bot}, in the computer's seat, took over {seconds} s on one move, and was stopped.")
    error = _(message, bot=names[seat], seconds=f"{move_time:g}")
    return _with_replay(error, names, match_seed, "--move-time", str(move_time))


def _with_replay(error: str, names: Names, seed: int, *options: str) -> BotError:
    quote = subprocess.list2cmdline if os.name == "nt" else shlex.join
    arguments = quote(["arena", *names, "--matches", "1", "--seed", str(seed), *options])
    message = N_("{error}\nTo replay this match: {letruc} {arguments}")
    return BotError(_(message, error=error, letruc=command_name(), arguments=arguments))


def _play_batch(
    heartbeat: Heartbeat | None, names: Names, seed: int, batch: range, keeps_records: bool
) -> _BatchResult:
    """Runs in a worker, as does all that follows."""
    wins, records = 0, []
    for number in batch:
        # The first match has the run's own seed, so that any match can be replayed as a run of one.
        match_seed = digest("arena", seed, number) % 2**SEED_BITS if number else seed
        try:
            winner, replay = _play_match(heartbeat, names, match_seed)
        except BotError as error:
            raise _with_replay(str(error), names, match_seed) from error
        wins += winner is Seat.HUMAN
        records += [_record(names, match_seed, replay)] if keeps_records else []
    return _BatchResult(len(batch), wins, records)


def _play_match(heartbeat: Heartbeat | None, names: Names, seed: int) -> tuple[Seat, Replay]:
    factories = [load_bot(name) for name in names]  # first, since loading a bot may use `random`
    random.seed(digest("random", seed))  # makes most simple bots repeatable
    human, computer = (
        _TimedPlayer(names[seat], factories[seat](digest("bot", seed, seat)), seat, heartbeat, seed) for seat in Seat
    )
    game = human.game = computer.game = GameManager(human, computer, seed=seed)
    return game.play().winner, game.replay


class _TimedPlayer(CheckedPlayer):
    """Writes to the heartbeat before and after each call of a bot's code. The built-in levels are not timed."""

    def __init__(self, name: str, bot: Player, seat: Seat, heartbeat: Heartbeat | None, seed: int) -> None:
        super().__init__(name, bot, seat)
        self._heartbeat, self._seed = None if name in LEVEL_NAMES else heartbeat, seed

    def call(self, code: Callable[[Any], Any], argument: object) -> Any:
        if self._heartbeat is None:
            return super().call(code, argument)
        self._heartbeat.write(self.seat, self._seed)
        answer = super().call(code, argument)
        self._heartbeat.write()
        return answer


def _record(names: Names, seed: int, replay: Replay) -> str:
    level = names[Seat.COMPUTER] if names[Seat.COMPUTER] in LEVEL_NAMES else DEFAULT_LEVEL
    human, computer = (ascii(name) for name in names)
    comment = _("{human} against {computer}", human=human, computer=computer)
    return write_record(Record.of(level, seed, replay), [comment], replay)
