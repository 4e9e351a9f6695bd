"""A process that runs bots. It ends as any Python program does, so their `atexit` functions are run."""

import atexit
import mmap
import os
import pickle
import signal
import struct
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import IntEnum
from pathlib import Path
from queue import SimpleQueue
from typing import Any, BinaryIO, NamedTuple

from letruc.arena.windows_job import end_children_on_exit
from letruc.errors import LeTrucError
from letruc.i18n import using_language
from letruc.rules import Seat

THREAD_GRACE_SECONDS = 1.0
INTERRUPT = "interrupt"  # a request that stands in for SIGINT, which Windows cannot send to one process


class Activity(IntEnum):
    STARTING = 0  # as a new heartbeat reads
    OWN_CODE = 1
    LOADING = 2  # a bot's file or its constructor
    MOVING = 3  # a bot's `choose` or `observe`


class WorkerStatus(NamedTuple):
    activity: Activity
    seconds: float  # that it has lasted
    seat: Seat | None  # of the bot whose code ran last
    match_seed: int


class Heartbeat:
    """A worker's status in a memory-mapped file, which its parent can read even if a bot hangs or kills the worker."""

    LAYOUT = struct.Struct("<bdb16s")  # the activity; when it began; the seat plus 1, or 0; the match's seed

    def __init__(self, path: Path) -> None:
        with path.open("r+b") as file:
            self._shared = mmap.mmap(file.fileno(), self.LAYOUT.size)

    def write(self, activity: Activity, seat: Seat | None = None, match_seed: int = 0) -> None:
        number = 0 if seat is None else seat + 1
        self._shared[:] = self.LAYOUT.pack(activity, time.monotonic(), number, match_seed.to_bytes(16))

    def read(self) -> WorkerStatus:
        activity, began, number, seed = self.LAYOUT.unpack(self._shared[:])
        seat = Seat(number - 1) if number else None
        return WorkerStatus(Activity(activity), time.monotonic() - began, seat, int.from_bytes(seed))

    def close(self) -> None:
        self._shared.close()


def main(heartbeat_file: Path) -> None:
    """Reads pickled tasks until it gets None, and writes back what each returns, or the LeTrucError that it raises."""
    heartbeat = Heartbeat(heartbeat_file)
    with suppress(OSError):  # both ends have it mapped, and a killed parent could not remove it; Windows refuses
        heartbeat_file.unlink()
        heartbeat_file.parent.rmdir()
    end_children_on_exit()
    # The pipes to the parent move to private descriptors, so that a bot's own input and output cannot disturb them.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    sys.path[:], language = pickle.load(requests)
    tasks: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_read_tasks, args=(requests, tasks), daemon=True).start()
    signal.signal(signal.SIGINT, signal.default_int_handler)  # even if the parent was started with it ignored
    with using_language(language), ending_despite_threads(), suppress(KeyboardInterrupt, BrokenPipeError), answers:
        heartbeat.write(Activity.OWN_CODE)
        for function, arguments in iter(tasks.get, None):
            try:
                answer = function(heartbeat, *arguments)
            except LeTrucError as error:
                answer = LeTrucError(str(error))  # a subclass might not unpickle
            pickle.dump(answer, answers)
            answers.flush()


def _read_tasks(requests: BinaryIO, tasks: SimpleQueue[Any]) -> None:
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            request = pickle.load(requests)
            if request == INTERRUPT:
                signal.raise_signal(signal.SIGINT)
                request = None  # in case the task has just ended: on Windows no signal wakes a wait for the next
            tasks.put(request)
    # The pipe closes only if the parent was killed. Nobody else is left to stop this process and a bot's helpers.
    if sys.platform != "win32":  # on Windows, `end_children_on_exit` has seen to the helpers
        os.killpg(0, signal.SIGKILL)
    os._exit(1)


@contextmanager
def ending_despite_threads() -> Iterator[None]:
    """Python would wait for ever for a thread that a bot left running. One begun in this block gets only a moment."""
    earlier = set(threading.enumerate())
    try:
        yield
    finally:
        if left := [thread for thread in threading.enumerate() if thread not in earlier and not thread.daemon]:
            threading.Thread(target=_cut_off, args=[left], daemon=True).start()


def _cut_off(threads: list[threading.Thread]) -> None:
    threading.main_thread().join()
    time.sleep(THREAD_GRACE_SECONDS)
    if any(thread.is_alive() for thread in threads):
        atexit._run_exitfuncs()
        sys.stdout.flush()
        os._exit(0)


if __name__ == "__main__":
    main(Path(sys.argv.pop()))
