"""Opens the database, checks that it is ours and sound, and brings its schema up to date."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from letruc.errors import LeTrucError

APPLICATION_ID = int.from_bytes(b"Truc", "big")
PATIENCE = 5.0  # seconds to wait for another game's write
CHECKED_BYTES = 4_000_000  # checking a larger file whole would slow every start

# Migration n takes the schema from version n to n + 1. Add to the end; never change a released one.
MIGRATIONS = [
    [
        """CREATE TABLE matches (
            id INTEGER PRIMARY KEY,
            begun TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
            kind TEXT NOT NULL,  -- counted, practice or import
            level TEXT NOT NULL,
            human INTEGER NOT NULL,  -- the score now
            computer INTEGER NOT NULL,
            move_count INTEGER NOT NULL,
            played INTEGER NOT NULL,  -- counts up, so the match last played or imported has the highest
            luck REAL,  -- a review's totals
            lost REAL,
            start TEXT NOT NULL,
            seed TEXT,
            deals TEXT NOT NULL,
            moves TEXT NOT NULL
        )""",
        "CREATE INDEX by_played ON matches (played)",
    ]
]


class StoreError(LeTrucError):
    pass


def database_path() -> Path:
    if home := os.environ.get("LETRUC_HOME"):
        return Path(os.path.expanduser(home)) / "matches.db"  # noqa: PTH111 - Path's own raises for an unknown user
    from platformdirs import user_data_path

    return user_data_path("letruc", appauthor=False) / "matches.db"


def damaged(path: Path | None, cause: object) -> StoreError:
    return StoreError(f"{path} is damaged ({cause}) and was left untouched. Move it aside to start afresh.")


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    try:
        yield
    except (sqlite3.OperationalError, OSError) as error:
        raise StoreError(f"Cannot use {path}: {getattr(error, 'strerror', error)}.") from error
    except sqlite3.DatabaseError as error:
        raise damaged(path, error) from error


def connect(path: Path | None) -> sqlite3.Connection:
    """With no path, a database that lasts as long as the program."""
    if path is None:
        return _open(":memory:", None)
    with explained(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        # SQLite would give its side files the same permissions, and they would outlast a chmod.
        if _is_whole(path) and not os.access(path, os.W_OK):
            return _open_frozen(path)
        try:
            return _open(str(path.absolute()), path)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname.startswith("SQLITE_BUSY") or not _is_whole(path):
                raise
            return _open_frozen(path)


def _is_whole(path: Path) -> bool:
    """Whether the file holds everything, with nothing waiting in its log."""
    log = path.with_name(path.name + "-wal")
    return path.is_file() and path.stat().st_size > 0 and not (log.exists() and log.stat().st_size)


def _open_frozen(path: Path) -> sqlite3.Connection:
    """On a read-only or full disk there is no room for a log, but the matches can still be read."""
    return _open(path.absolute().as_uri() + "?immutable=1", path)


def _open(address: str, path: Path | None) -> sqlite3.Connection:
    connection = sqlite3.connect(address, PATIENCE, isolation_level=None, uri=True)
    try:
        version = _version(connection, path)
        if path and path.stat().st_size <= CHECKED_BYTES:
            (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
            if verdict != "ok":
                raise damaged(path, verdict.splitlines()[-1])
        connection.execute("PRAGMA synchronous = FULL")
        if version < len(MIGRATIONS):
            _migrate(connection, path)
    except BaseException:
        connection.close()
        raise
    return connection


def _version(connection: sqlite3.Connection, path: Path | None) -> int:
    application, version, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if application != APPLICATION_ID and (application or version or tables):
        raise StoreError(f"{path} is not a Le Truc database, and was left untouched.")
    if version > len(MIGRATIONS):
        raise StoreError(f"{path} is from a newer release of Le Truc, and was left untouched. Upgrade to use it.")
    return int(version)


def _migrate(connection: sqlite3.Connection, path: Path | None) -> None:
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:  # this pragma does not wait for a lock by itself
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for migration in MIGRATIONS[_version(connection, path) :]:  # another game may have got there first
            for statement in migration:
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
