"""Plays every bot against every other, in both seats and on the same deals.

Each pairing has a new process, so no bot can touch a match that it is not in. A bot's failure forfeits that match. A
hang or an exit also costs time, so a few of them withdraw the bot from its later matches. "Later" is by deal and then
by pairing, and never by the clock, so the result does not depend on the cores.
"""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from itertools import permutations
from threading import Event
from typing import NamedTuple

from letruc.analysis.schedule import Progress, result_of, wait_for_any
from letruc.arena.checks import BotError
from letruc.arena.loading import BUILT_IN
from letruc.arena.pool import HASTY_EXIT_SECONDS, Threads, Worker, WorkerLostError
from letruc.arena.referee import Names, Referee, explain_lost_worker, match_seed, run_seed, with_replay
from letruc.arena.worker import Activity, Heartbeat
from letruc.process import usable_cores
from letruc.rules import Seat
from letruc.strategy.file import StrategyFileError

MAX_CRASHES = 5  # hangs and exits, after which a bot is withdrawn
LOAD_SECONDS = 10  # on top of the time for a move

Place = tuple[int, int]  # of a match in the tournament's order: its deal, and its pairing


class Outcome(NamedTuple):
    winner: Seat | None  # None if both forfeit
    forfeits: tuple[Seat, ...] = ()
    failure: str | None = None  # of the bot that forfeits, with the command that replays it
    is_crash: bool = False


class Tournament:
    def __init__(self, bots: Sequence[str], matches: int, seed: int | None, move_time: float) -> None:
        self.bots, self.matches, self.seed, self._move_time = bots, matches, run_seed(seed), move_time
        self._limits = {Activity.MOVING: move_time, Activity.LOADING: move_time + LOAD_SECONDS}
        self._pairings: list[Names] = [(human, computer) for human, computer in permutations(bots, 2)]
        self._played: list[list[Outcome]] = [[] for _pairing in self._pairings]  # by pairing and deal
        self._crashes: list[Place] = []
        self.unloadable: dict[str, str] = {}  # each with its failure
        self.withdrawn: dict[str, Place] = {}  # each with the last match that it plays

    def play(self, progress: Progress) -> None:
        with Threads(usable_cores()) as threads:
            trials = {bot: threads.start(self._try_loading, bot, threads.stop) for bot in self.bots}
            self.unloadable = {bot: failure for bot, trial in trials.items() if (failure := result_of(trial))}
            self._update_withdrawals()
            # A withdrawal is lifted if the opponent in one of those crashes turns out to have been withdrawn earlier.
            while waiting := deque(filter(self._is_due, range(len(self._pairings)))):
                self._play_pairings(threads, waiting, progress)

    def results(self) -> Iterator[tuple[int, Names, Outcome]]:
        """Every match in order, with its deal."""
        for deal in range(self.matches):
            for pairing, names in enumerate(self._pairings):
                absent = tuple(seat for seat in Seat if self._is_out(names[seat], (deal, pairing), self.withdrawn))
                winner = absent[0].other if len(absent) == 1 else None
                yield deal, names, Outcome(winner, absent) if absent else self._played[pairing][deal]

    def _play_pairings(self, threads: Threads, waiting: deque[int], progress: Progress) -> None:
        running: dict[Future[bool], int] = {}
        total, reported = len(self._pairings), 0
        while waiting or running:
            while waiting and len(running) < usable_cores():
                if self._is_due(pairing := waiting.popleft()):
                    running[threads.start(self._play_pairing, pairing, threads.stop)] = pairing
            progress(reported := max(reported, total - len(waiting) - len(running)), total)
            if running:
                wait_for_any(running)
            for future in [future for future in running if future.done()]:
                pairing = running.pop(future)
                if future.result():
                    self._crashes.append((len(self._played[pairing]) - 1, pairing))
                    self._update_withdrawals()
                    waiting.append(pairing)  # last, since the bot's other pairings may well withdraw it first

    def _is_due(self, pairing: int) -> bool:
        place = len(self._played[pairing]), pairing
        return place[0] < self.matches and not self._has_absentee(place, self.withdrawn)

    def _has_absentee(self, place: Place, withdrawn: dict[str, Place]) -> bool:
        return any(self._is_out(bot, place, withdrawn) for bot in self._pairings[place[1]])

    def _is_out(self, bot: str, place: Place, withdrawn: dict[str, Place]) -> bool:
        return bot in self.unloadable or place > withdrawn.get(bot, place)

    def _update_withdrawals(self) -> None:
        withdrawn: dict[str, Place] = {}
        crashes: Counter[str] = Counter()
        for deal, pairing in sorted(self._crashes):
            if not self._has_absentee((deal, pairing), withdrawn):
                crashes[bot := self._pairings[pairing][self._played[pairing][deal].forfeits[0]]] += 1
                if crashes[bot] == MAX_CRASHES:
                    withdrawn[bot] = deal, pairing
        self.withdrawn = withdrawn

    def _try_loading(self, bot: str, stop: Event) -> str | None:
        """Its failure, if it cannot even be made."""
        if bot in BUILT_IN:
            return None
        worker = Worker(self._limits, stop, is_quiet=True)
        try:
            return self._ask(worker, (bot, "random"), self.seed, plays=False).failure
        finally:
            worker.close(0)

    def _play_pairing(self, pairing: int, stop: Event) -> bool:
        """In a thread, until the pairing is over or its worker is lost. Says whether it was lost."""
        worker, played, is_lost = Worker(self._limits, stop, is_quiet=True), self._played[pairing], False
        try:
            while not is_lost and self._is_due(pairing):
                played.append(self._ask(worker, self._pairings[pairing], match_seed(self.seed, len(played))))
                is_lost = played[-1].is_crash
        finally:
            worker.close(0 if is_lost else HASTY_EXIT_SECONDS)
        return is_lost

    def _ask(self, worker: Worker, names: Names, seed: int, *, plays: bool = True) -> Outcome:
        try:
            return worker.call(_play_match, names, seed, plays)
        except WorkerLostError as lost:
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
