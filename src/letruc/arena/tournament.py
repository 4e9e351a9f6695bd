"""Plays every bot against every other, in both seats and on the same deals.

Each pairing has its own process, and nothing in it bears on another. So no bot can touch a match that it is not in, and
the result does not depend on the cores. A bot's failure forfeits that match. A crash also costs time, so a few of them
forfeit the rest of the pairing, and a trial keeps out a bot that would crash its way through every pairing.
"""

from collections.abc import Iterator, Sequence
from itertools import permutations
from threading import Event
from typing import NamedTuple

from letruc.analysis.schedule import Progress, result_of
from letruc.arena.checks import BotError
from letruc.arena.loading import BUILT_IN
from letruc.arena.pool import HASTY_EXIT_SECONDS, Threads, Worker, WorkerLostError
from letruc.arena.referee import Names, Referee, explain_lost_worker, match_seed, run_seed, with_replay
from letruc.arena.worker import Activity, Heartbeat
from letruc.process import usable_cores
from letruc.rules import Seat
from letruc.strategy.file import StrategyFileError

MAX_CRASHES = 3  # of one bot in one pairing
LOAD_SECONDS = 10  # on top of the time for a move
TRIAL_OPPONENT = "club"


class Outcome(NamedTuple):
    winner: Seat | None  # None if both forfeit
    forfeits: tuple[Seat, ...] = ()
    failure: str | None = None  # of the bot that forfeits, with the command that replays it
    is_crash: bool = False  # a hang or an exit

    @classmethod
    def unplayed(cls, absent: tuple[Seat, ...]) -> "Outcome":
        return cls(absent[0].other if len(absent) == 1 else None, absent)


class Tournament:
    def __init__(self, bots: Sequence[str], matches: int, seed: int | None, move_time: float) -> None:
        self.bots, self.matches, self.seed, self._move_time = bots, matches, run_seed(seed), move_time
        self._limits = {Activity.MOVING: move_time, Activity.LOADING: move_time + LOAD_SECONDS}
        self._played: dict[Names, list[Outcome]] = {}  # by pairing and deal
        self.excluded: dict[str, str] = {}  # those that failed their trial, each with its failure
        self.kept_crashing: set[str] = set()  # those that reached `MAX_CRASHES`, in a trial or a pairing

    def play(self, progress: Progress) -> None:
        pairings = list(permutations(self.bots, 2))
        progress(0, total := len(self.bots) + len(pairings))
        with Threads(usable_cores()) as threads:
            trials = {bot: threads.start(self._try_out, bot, threads.stop) for bot in self.bots}
            for done, (bot, trial) in enumerate(trials.items(), start=1):
                if failure := result_of(trial):
                    self.excluded[bot] = failure
                progress(done, total)
            playing = {names: threads.start(self._play_pairing, names, threads.stop) for names in pairings}
            for names, pairing in playing.items():
                self._played[names] = result_of(pairing)
                progress(len(trials) + len(self._played), total)

    def results(self) -> Iterator[tuple[int, Names, Outcome]]:
        """Every match, deal by deal."""
        for deal in range(self.matches):
            for names, played in self._played.items():
                yield deal, names, played[deal]

    def _try_out(self, bot: str, stop: Event) -> str | None:
        """Its failure, if it cannot be made or keeps crashing. No other entrant takes part, so none can be to blame."""
        if bot in BUILT_IN:
            return None
        [seated] = self._play_in_new_process((bot, TRIAL_OPPONENT), range(1), stop, plays=False)
        if seated.failure:
            return seated.failure
        for names in ((bot, TRIAL_OPPONENT), (TRIAL_OPPONENT, bot)):
            crashes = [outcome for outcome in self._play_pairing(names, stop) if outcome.is_crash]
            if len(crashes) == MAX_CRASHES:
                return crashes[0].failure
        return None

    def _play_pairing(self, names: Names, stop: Event) -> list[Outcome]:
        played: list[Outcome] = []
        absent = tuple(seat for seat in Seat if names[seat] in self.excluded)
        while len(played) < self.matches and not absent:
            played += self._play_in_new_process(names, range(len(played), self.matches), stop)
            crashed = [outcome.forfeits[0] for outcome in played if outcome.is_crash]
            absent = tuple(seat for seat in Seat if crashed.count(seat) == MAX_CRASHES)
            self.kept_crashing.update(names[seat] for seat in absent)
        return played + [Outcome.unplayed(absent)] * (self.matches - len(played))

    def _play_in_new_process(self, names: Names, deals: range, stop: Event, *, plays: bool = True) -> list[Outcome]:
        """At least the first of these deals, and then for as long as the process lasts."""
        worker, seconds_to_exit = Worker(self._limits, stop, is_quiet=True), 0
        played: list[Outcome] = []
        try:
            for deal in deals:
                played.append(worker.call(_play_match, names, match_seed(self.seed, deal), plays))
            seconds_to_exit = HASTY_EXIT_SECONDS if plays else 0
        except WorkerLostError as lost:
            # A timer from an earlier match can end the process on the other bot's move. Only a first match is proof.
            if not (lost.has_died and played):
                played.append(self._crash(lost, names))
        finally:
            worker.close(seconds_to_exit)
        return played

    def _crash(self, lost: WorkerLostError, names: Names) -> Outcome:
        error = explain_lost_worker(lost, names, self._move_time)
        if (seat := lost.status.seat) is None:
            raise error from lost
        return Outcome(seat.other, (seat,), str(error), is_crash=True)


def _play_match(heartbeat: Heartbeat, names: Names, seed: int, plays: bool) -> Outcome:
    """Runs in a worker. Unless it `plays`, the bots are only seated."""
    referee = Referee(heartbeat, names, seed)
    try:
        game = referee.seat_players()
        return Outcome(game.play().winner if plays else None)
    except Exception as error:  # even one in the game's own code, which a bot can break
        if (seat := referee.last_seat) is None or isinstance(error, StrategyFileError):
            raise
        told = str(error) if isinstance(error, BotError) else f"{names[seat]}: {error!r}"
        return Outcome(seat.other, (seat,), str(with_replay(told, names, seed)))
