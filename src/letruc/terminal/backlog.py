"""Reviews what has no review yet, without keeping the player waiting long."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress

from letruc.errors import LeTrucError
from letruc.i18n import _
from letruc.saves.review_store import ReviewStore
from letruc.saves.store import Store
from letruc.service.jobs import Job, advance, finish
from letruc.service.reviews import review_next_in_backlog
from letruc.service.table import Table

POLL_SECONDS = 0.3


def review_for(store: Store, seconds: float) -> None:
    """Starts on no further match once the time is up. Ctrl-C stops it sooner."""
    with suppress(LeTrucError, KeyboardInterrupt):  # the command that follows reports any failure of the store
        left = waiting = len(ReviewStore(store).backlog())
        if waiting:
            from letruc.terminal.progress_bar import progress_bar

            deadline = time.monotonic() + seconds
            with progress_bar(_("Going over your matches")) as progress:
                while left and time.monotonic() < deadline:
                    progress(waiting - left, waiting)
                    left = finish(review_next_in_backlog(store))


def reviewing_backlog(store: Store) -> AbstractContextManager[None]:
    def work(_stop: threading.Event) -> Job[bool]:
        while (yield from review_next_in_backlog(store)):
            yield
        return True

    return _in_background(work)


def reviewing_ahead(store: Store, table: Table) -> AbstractContextManager[None]:
    """Reviews each round of the match on the table while the next is played."""

    def work(stop: threading.Event) -> Job[bool]:
        next_round = 1
        while not stop.wait(POLL_SECONDS):
            if (match := table.match).state.round_number > next_round:
                from letruc.service.ahead import review_ahead  # not sooner, since play starts light

                next_round = (yield from review_ahead(store, match)) + 1
        return True

    return _in_background(work)


@contextmanager
def _in_background(work: Callable[[threading.Event], Job[bool]]) -> Iterator[None]:
    """Runs a job in a thread, for as long as the block lasts. Whatever needs its result reports any failure."""
    stop = threading.Event()

    def run() -> None:
        job = work(stop)
        with suppress(LeTrucError):
            while not stop.is_set() and advance(job) is None:
                pass

    threading.Thread(target=run).start()
    try:
        yield
    finally:
        stop.set()
