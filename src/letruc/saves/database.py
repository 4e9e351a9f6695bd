"""Opens the database, and checks that it is ours and sound.

It is opened afresh for each use, and keeps no log beside it. So it may be moved, deleted or replaced between
two moves of a running game.
"""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, nullcontext, suppress
from operator import methodcaller
from pathlib import Path
from typing import Any
from urllib.parse import quote

from letruc.i18n import _
from letruc.saves import errors, schema
from letruc.saves.errors import DiskError, LockedError, StoreError

LOCK_TIMEOUT_SECONDS = 1.5  # how long to wait for another program's lock
POLL_SECONDS = 0.005  # between tries; SQLite's own waits grow so long that a busy game could starve another
MAX_CHECKED_BYTES = 4_000_000  # checking a larger file whole would slow every start

# So that a damaged byte costs one match, and not the whole query.
_decode_text = methodcaller("decode", errors="replace")


def database_path() -> Path:
    if home := os.environ.get("LETRUC_HOME"):
        return Path(os.path.expanduser(home)) / "matches.db"  # noqa: PTH111 - Path's own raises for an unknown user
    from platformdirs import user_data_path

    return user_data_path("letruc", appauthor=False) / "matches.db"


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock_timeout = LOCK_TIMEOUT_SECONDS
        self._checked_inode: int | None = None

    def handling_failure(self) -> AbstractContextManager[object]:
        """Around code that may raise a StoreError. Here it is the caller's to report."""
        return nullcontext()

    def query(self, statement: str, *parameters: object) -> list[Any]:
        """Makes no file where there is none."""
        with self._translated_errors():
            if self._is_empty():
                return []
            with closing(self._open_to_read()) as connection:
                return connection.execute(statement, parameters).fetchall()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction."""
        with self._translated_errors():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(self._begin("IMMEDIATE")) as connection, connection:
                yield connection
        self._lock_timeout = LOCK_TIMEOUT_SECONDS

    @contextmanager
    def _translated_errors(self) -> Iterator[None]:
        try:
            yield
        except errors.LOW_LEVEL_ERRORS as error:
            store_error = errors.as_store_error(self.path, error)
            if isinstance(store_error, LockedError):
                self._lock_timeout = 0  # until a write succeeds, so that play waits only once
            else:
                self._checked_inode = None
            raise store_error from error

    def _is_empty(self) -> bool:
        try:
            return self.path.stat().st_size == 0
        except FileNotFoundError:
            # Windows also says "not found" when a file stands where a folder should be.
            if any(folder.is_file() for folder in self.path.parents):
                raise
            return True

    def _open_to_read(self) -> sqlite3.Connection:
        try:
            with self._translated_errors():
                return self._begin("DEFERRED")
        except DiskError:
            return self._in_memory(copy_file=True)

    def _begin(self, mode: str) -> sqlite3.Connection:
        """A connection in a transaction, with its lock taken."""
        deadline = time.monotonic() + self._lock_timeout
        while True:
            try:
                return self._open(mode)
            except sqlite3.OperationalError as error:
                if not isinstance(errors.as_store_error(self.path, error), LockedError) or time.monotonic() >= deadline:
                    raise
                time.sleep(POLL_SECONDS)

    def _open(self, mode: str) -> sqlite3.Connection:
        # Opening a read-only file of release 1.0 would make read-only -wal and -shm files, which outlast a chmod.
        if self.path.exists() and not os.access(self.path, os.W_OK):
            raise PermissionError
        connection = sqlite3.connect(self.path.absolute(), timeout=POLL_SECONDS, isolation_level=None)
        connection.text_factory = _decode_text
        try:
            version = self._version(connection)
            if version and self._checked_inode != (inode := self.path.stat().st_ino):
                self._check(connection, version)
                self._checked_inode = inode
            connection.execute("PRAGMA journal_mode = DELETE")  # merges the write-ahead log that release 1.0 kept
            connection.execute("PRAGMA synchronous = FULL")
            if 0 < version < len(schema.MIGRATIONS):
                self._keep_copy(connection, version)
            if version < len(schema.MIGRATIONS):
                self._upgrade(connection)
            connection.execute("PRAGMA foreign_keys = ON")  # not sooner, or remaking a table would empty its dependants
            connection.execute(f"BEGIN {mode}")
            connection.execute("PRAGMA user_version")  # a read takes the lock
            milliseconds = round(1000 * max(self._lock_timeout, POLL_SECONDS))
            connection.execute(f"PRAGMA busy_timeout = {milliseconds}")  # a commit waits for readers
        except BaseException:
            connection.close()
            raise
        return connection

    def _copy_into(self, copy: sqlite3.Connection) -> None:
        """Reads the file without writing, for when the disk has no room to open or upgrade it."""
        logs = [self.path.with_name(self.path.name + ending) for ending in ("-wal", "-journal")]
        # "Immutable" makes no side files, but would overlook the moves that wait in a log.
        how = "mode=ro" if any(log.exists() and log.stat().st_size for log in logs) else "immutable=1"
        self.path.open("rb").close()  # fails with the cause, which SQLite would not give
        uri = f"file:{quote(bytes(self.path.absolute()), safe='')}?{how}"
        with closing(sqlite3.connect(uri, uri=True, isolation_level=None)) as connection:
            connection.execute("BEGIN")
            connection.execute("PRAGMA user_version")  # takes the lock, for which `backup` would wait for ever
            connection.backup(copy)

    def _in_memory(self, *, copy_file: bool) -> sqlite3.Connection:
        connection = sqlite3.connect(":memory:", isolation_level=None)
        connection.text_factory = _decode_text
        try:
            if copy_file:
                self._copy_into(connection)
                self._check(connection, self._version(connection))
            self._upgrade(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    def _version(self, connection: sqlite3.Connection) -> int:
        application, version, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if application != schema.APPLICATION_ID and (application or version or tables):
            raise StoreError(_("{path} is not a Le Truc database, and was left untouched.", path=self.path))
        if version > len(schema.MIGRATIONS):
            raise StoreError(
                _(
                    "{path} is from a newer release of Le Truc, and was left untouched. Upgrade to use it.",
                    path=self.path,
                )
            )
        if version < 1 and tables:
            raise errors.damaged_schema(self.path)
        return int(version)

    def _check(self, connection: sqlite3.Connection, version: int) -> None:
        if not schema.is_intact(connection, version):
            raise errors.damaged_schema(self.path)
        if version and self.path.stat().st_size <= MAX_CHECKED_BYTES:
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":
                raise errors.damaged_file(self.path, verdict.splitlines()[-1])

    def _upgrade(self, connection: sqlite3.Connection) -> None:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            version = self._version(connection)  # read again, since another window may have been first
            if 0 < version < len(schema.MIGRATIONS):
                from letruc.saves.upgrade import upgrade  # not sooner, since play starts light

                upgrade(connection, version)
            else:
                schema.migrate(connection, version, len(schema.MIGRATIONS))

    def _keep_copy(self, connection: sqlite3.Connection, version: int) -> None:
        """Written whole or not at all, and before anything is changed. A failure leaves the file as it was."""
        copy = self.path.with_name(f"{self.path.stem}-version-{version}.db")
        partial = copy.with_name(f"{copy.name}.{os.getpid()}.partial")
        try:
            with connection, closing(sqlite3.connect(partial.absolute())) as target:
                connection.execute("BEGIN")
                if self._version(connection) != version:  # takes the lock. Another window may have been first.
                    return
                connection.backup(target)
            partial.replace(copy)
        finally:
            partial.unlink(missing_ok=True)


class BestEffortDatabase(Database):
    """The one policy for whatever play can do without, such as a preference, a lesson's tick or a cached figure.

    While the database fails, it reads as empty, and what is written to it is dropped. Nothing is said here, since
    `Autosave` reports the failure when it next saves a move.
    """

    def __init__(self, strict: Database) -> None:
        super().__init__(strict.path)
        self._strict = strict

    def handling_failure(self) -> AbstractContextManager[object]:
        return suppress(StoreError)

    def query(self, statement: str, *parameters: object) -> list[Any]:
        with self.handling_failure():
            return self._strict.query(statement, *parameters)
        return []

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self.handling_failure(), ExitStack() as stack:
            try:
                connection = stack.enter_context(self._strict.writing())
            except StoreError:
                connection = stack.enter_context(closing(self._in_memory(copy_file=False)))
            yield connection
