"""Worker processes, one to a core. However a run ends, neither they nor their bots' helpers are left behind.

A ready-made pool does not keep the promises of docs/bots.md. Pebble's ends its workers without running `atexit`, leaves
their helpers running, and times whole tasks where the arena must time single moves.
"""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from contextlib import contextmanager, redirect_stdout, suppress
from contextvars import copy_context
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import Any, TypeVar

from letruc.analysis.schedule import completed
from letruc.arena.worker import INTERRUPT, Activity, Heartbeat, WorkerStatus
from letruc.errors import LeTrucError
from letruc.i18n import _, current_language
from letruc.process import usable_cores

POLL_SECONDS = 0.02
EXIT_SECONDS = 30
HASTY_EXIT_SECONDS = 2

TimeLimits = Mapping[Activity, float]  # in seconds
_Result = TypeVar("_Result")


class WorkerLostError(Exception):
    """A worker has died, or its bot has overrun a time limit."""

    def __init__(self, status: WorkerStatus, has_died: bool) -> None:
        self.status, self.has_died = status, has_died


class Worker:
    """The parent's end of one process of `letruc.arena.worker`. Setting `stop` cancels a call from another thread."""

    def __init__(self, limits: TimeLimits, stop: Event, *, is_quiet: bool = False) -> None:
        self._limits, self._stop, self._is_busy = limits, stop, False
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        (path := Path(self._folder.name, "heartbeat")).write_bytes(bytes(Heartbeat.LAYOUT.size))
        self._heartbeat = Heartbeat(path)
        # In a process group of its own, which the terminal's Ctrl-C does not reach, and which a bot's helpers share.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "letruc.arena.worker", str(path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if is_quiet else None,
            env={"PYTHONHASHSEED": "0", **os.environ},  # or a bot that picks from a set would not repeat
            start_new_session=True,  # on Unix
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),  # on Windows
        )
        self._send((sys.path, current_language()))
        self._answers: SimpleQueue[Any] = SimpleQueue()
        self._reader = Thread(target=self._read_answers, daemon=True)  # Windows cannot poll a pipe
        self._reader.start()

    def call(self, function: Callable[..., _Result], *arguments: object) -> _Result:
        """The function is called in the worker, with its `Heartbeat` and then the arguments."""
        self._is_busy = True
        self._send((function, arguments))
        while not self._stop.is_set():
            with suppress(Empty):
                answer: _Result = self._answers.get(timeout=POLL_SECONDS)
                self._is_busy = False
                if isinstance(answer, LeTrucError):
                    raise answer
                return answer
            has_died, status = self._process.poll() is not None, self._heartbeat.read()
            if has_died or status.seconds > self._limits.get(status.activity, status.seconds):
                raise WorkerLostError(status, has_died)
        raise CancelledError

    def close(self, seconds: float) -> None:
        """Gives the worker that long to end by itself, and then kills it with whatever its bots have started."""
        try:
            self._ask_to_exit()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(seconds)
        finally:
            self._kill_group()
        self._process.wait()
        with suppress(OSError):
            assert self._process.stdin
            self._process.stdin.close()
        self._reader.join(HASTY_EXIT_SECONDS)
        self._heartbeat.close()
        self._folder.cleanup()

    def _ask_to_exit(self) -> None:
        if not self._is_busy:
            self._send(None)
        elif self._heartbeat.read().activity is Activity.STARTING:  # an interruption now would print an error
            self._kill_group()
        elif sys.platform == "win32":
            self._send(INTERRUPT)
        else:
            with suppress(OSError):  # the whole group has already ended
                os.killpg(self._process.pid, signal.SIGINT)  # to a bot this is Ctrl-C

    def _send(self, message: object) -> None:
        assert self._process.stdin
        with suppress(OSError):  # `call` notices a dead worker when it next polls
            self._process.stdin.write(pickle.dumps(message))
            self._process.stdin.flush()

    def _kill_group(self) -> None:
        with suppress(OSError):  # the whole group has already ended
            if sys.platform == "win32":
                self._process.kill()  # the helpers end with it: see `end_children_on_exit`
            else:
                os.killpg(self._process.pid, signal.SIGKILL)

    def _read_answers(self) -> None:
        assert self._process.stdout
        with self._process.stdout, suppress(EOFError, pickle.UnpicklingError):
            while True:
                self._answers.put(pickle.load(self._process.stdout))


class Threads(ThreadPoolExecutor):
    """Each waits on a worker. Leaving the `with` block sets `stop`, and drops the tasks that have not begun."""

    def __init__(self, count: int) -> None:
        super().__init__(count)
        self.stop = Event()

    def start(self, function: Callable[..., _Result], *arguments: object) -> Future[_Result]:
        return self.submit(copy_context().run, function, *arguments)  # the context holds the language

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        self.stop.set()
        super().shutdown(wait, cancel_futures=cancel_futures)


class Pool:
    """This base class runs each task at once, in this process."""

    size = 1

    def submit(self, function: Callable[..., _Result], *arguments: object) -> Future[_Result]:
        """The function is called with its worker's `Heartbeat`, or None, and then the arguments."""
        with redirect_stdout(sys.stderr):
            return completed(function(None, *arguments))


class _ProcessPool(Pool):
    def __init__(self, threads: Threads, workers: list[Worker]) -> None:
        self.size, self._threads = len(workers), threads
        self._idle: SimpleQueue[Worker] = SimpleQueue()
        for worker in workers:
            self._idle.put(worker)

    def submit(self, function: Callable[..., _Result], *arguments: object) -> Future[_Result]:
        return self._threads.start(self._call, function, *arguments)

    def _call(self, function: Callable[..., _Result], *arguments: object) -> _Result:
        worker = self._idle.get()
        try:
            return worker.call(function, *arguments)
        finally:
            self._idle.put(worker)


@contextmanager
def open_pool(bots: Iterable[str], tasks: int, move_time: float | None = None) -> Iterator[Pool]:
    """Worker processes, unless a bot is in the calling program's own `__main__`, which no other process can import."""
    if any(name.startswith("__main__:") for name in bots):
        if move_time:
            raise LeTrucError(_("--move-time cannot stop a bot in __main__. Put it in a file or a module of its own."))
        yield Pool()
        return
    size, workers, seconds = min(usable_cores(), tasks), [], HASTY_EXIT_SECONDS
    try:
        with Threads(size) as threads:
            for _core in range(size):
                workers.append(Worker({Activity.MOVING: move_time} if move_time else {}, threads.stop))
            yield _ProcessPool(threads, workers)
        seconds = EXIT_SECONDS
    finally:
        with ThreadPoolExecutor(size) as closing:
            list(closing.map(lambda worker: worker.close(seconds), workers))
