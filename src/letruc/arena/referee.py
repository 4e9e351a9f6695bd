"""One match between two bots: how a worker plays it, and how a failure in it is told."""

import os
import random
import shlex
import subprocess
import sys
from collections.abc import Callable
from contextlib import chdir
from itertools import count
from typing import Any, TypeVar

from letruc.arena.checks import BotError, CheckedPlayer
from letruc.arena.loading import BUILT_IN, load_bot, use_modules_of
from letruc.arena.pool import WorkerLostError
from letruc.arena.worker import Activity, Heartbeat
from letruc.game import SEED_BITS, GameManager, Player, random_seed
from letruc.i18n import N_, _, decimal
from letruc.process import command_name
from letruc.rules import Seat, digest

Names = tuple[str, str]  # the human's seat first
_Answer = TypeVar("_Answer")


def run_seed(given: int | None) -> int:
    return random_seed() % 10**9 if given is None else given  # short enough to type


def match_seed(seed: int, number: int) -> int:
    """The first match has the run's own seed, so that any match can be replayed as a run of one."""
    return digest("arena", seed, number) % 2**SEED_BITS if number else seed


def seed_generators(seed: int) -> None:
    """The global ones, which bots share."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):  # importing it for bots that have no use for it would slow every pairing
        numpy.random.seed(seed % 2**32)


class Referee:
    """Watches over a match in a worker. It notes whose code is running, and keeps the two bots' globals apart."""

    def __init__(self, heartbeat: Heartbeat | None, names: Names, seed: int) -> None:
        self._heartbeat, self._names, self._seed = heartbeat, names, seed
        self._random_seeds = count()  # for loading
        self.last_seat: Seat | None = None  # whose code ran last, and so whose any failure is

    def seat_players(self) -> GameManager:
        factories = [self._load(seat) for seat in Seat]
        # A file is loaded only once in a process, so whatever it drew from `random` must not count.
        self.last_seat, self._random_seeds = None, count(digest("random", self._seed))
        human, computer = (self._make(seat, factories[seat]) for seat in Seat)
        game = human.game = computer.game = GameManager(human, computer, seed=self._seed)
        return game

    def _load(self, seat: Seat) -> Callable[[int], Player]:
        if (name := self._names[seat]) in BUILT_IN:
            return load_bot(name)
        with chdir("."):  # a change of folder would hide the other bot
            return self.run(seat, Activity.LOADING, load_bot, name)

    def _make(self, seat: Seat, factory: Callable[[int], Player]) -> CheckedPlayer:
        name, seed = self._names[seat], digest("bot", self._seed, seat)
        if name in BUILT_IN:
            return CheckedPlayer(name, factory(seed), seat)
        return _WatchedPlayer(name, self.run(seat, Activity.LOADING, factory, seed), seat, self)

    def run(self, seat: Seat, activity: Activity, code: Callable[..., _Answer], *arguments: object) -> _Answer:
        """Some of this seat's code."""
        if seat is not self.last_seat:
            seed_generators(next(self._random_seeds))  # the other bot may have seeded them
            use_modules_of(self._names[seat])
            self.last_seat = seat
        self._note(activity)
        try:
            return code(*arguments)
        finally:
            self._note(Activity.OWN_CODE)

    def _note(self, activity: Activity) -> None:
        if self._heartbeat:
            self._heartbeat.write(activity, self.last_seat, self._seed)


class _WatchedPlayer(CheckedPlayer):
    def __init__(self, name: str, bot: Player, seat: Seat, referee: Referee) -> None:
        super().__init__(name, bot, seat)
        self._referee = referee

    def call(self, code: Callable[[Any], Any], argument: object) -> Any:
        return self._referee.run(self.seat, Activity.MOVING, super().call, code, argument)


def explain_lost_worker(lost: WorkerLostError, names: Names, move_time: float | None) -> BotError:
    activity, _seconds, seat, seed = lost.status
    if seat is None:
        return BotError(_("The process for {human} against {computer} was killed.", human=names[0], computer=names[1]))
    if lost.has_died:
        return with_replay(_("The bot {bot} killed its process.", bot=names[seat]), names, seed)
    if activity is Activity.LOADING:
        return with_replay(_("The bot {bot} took too long to load, and was stopped.", bot=names[seat]), names, seed)
    if seat is Seat.HUMAN:
        message = N_("The bot {bot}, in the human's seat, took over {seconds} s on one move, and was stopped.")
    else:
        message = N_("The bot {bot}, in the computer's seat, took over {seconds} s on one move, and was stopped.")
    error = _(message, bot=names[seat], seconds=decimal(move_time or 0, 9, trim=True))
    return with_replay(error, names, seed, "--move-time", str(move_time))


def with_replay(error: str, names: Names, seed: int, *options: str) -> BotError:
    command = command_line("arena", *names, "--matches", "1", "--seed", str(seed), *options)
    return BotError(_("{error}\nTo replay this match: {command}", error=error, command=command))


def command_line(*arguments: str) -> str:
    """As this user's shell takes it."""
    quote = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return f"{command_name()} {quote(arguments)}"
