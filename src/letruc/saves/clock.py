"""Dates, which are only ever shown, and the counter that puts events in order.

The counter follows the clock, so that events on two devices can be compared. But it never goes back, so a wrong clock
cannot reorder what happened on one device.
"""

import time
from datetime import datetime
from sqlite3 import Connection

TICKS_PER_SECOND = 10**6
MAX_TICK = 10**18  # well within the database's integers
_LAST_SECOND = 32_472_143_999  # of 2998, after which a date counts as damage


def now() -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(_seconds()))


def next_tick(connection: Connection) -> int:
    tick = max(_last_tick(connection) + 1, int(_seconds() * TICKS_PER_SECOND))
    advance_to(connection, tick)
    return tick


def advance_to(connection: Connection, tick: int) -> None:
    """Whatever happens here from now on comes after this tick."""
    connection.execute("REPLACE INTO settings VALUES ('tick', ?)", [max(tick, _last_tick(connection))])


def tick_at(date: str, rank: int = 0) -> int:
    """For an event that was stored with a date, and a rank among those of the same second."""
    return int(datetime.fromisoformat(date).timestamp()) * TICKS_PER_SECOND + min(rank, _LAST_SECOND)


def _last_tick(connection: Connection) -> int:
    stored = f"SELECT CAST(value AS INTEGER) FROM settings WHERE name = 'tick' AND value < {MAX_TICK}"
    return next((tick for (tick,) in connection.execute(stored)), 0)


def _seconds() -> float:
    return min(max(time.time(), 0), _LAST_SECOND)
