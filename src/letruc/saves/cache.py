"""Keeps the latest results of slow work. Each is named by all that it depends on, so none can go out of date."""

import zlib
from contextlib import suppress
from hashlib import sha256

from letruc.saves.database import Database

MAX_ENTRIES = 500  # a round's review is one. The site rewrites the whole database at every move, so it must stay small.


def cache_key(*inputs: object) -> str:
    return sha256(repr(inputs).encode()).hexdigest()[:32]


class Cache:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._in_memory: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        """One that is damaged counts as missing."""
        if (value := self._in_memory.get(key)) is not None:
            return value
        for (packed,) in self._database.query("SELECT value FROM cache WHERE key = ?", key):
            with suppress(zlib.error, TypeError):
                return zlib.decompress(packed).decode()
        return None

    def put(self, key: str, value: str, *, is_saved: bool) -> None:
        """Unless it `is_saved`, it lasts only as long as this process."""
        self._in_memory[key] = value
        for old in list(self._in_memory)[:-MAX_ENTRIES]:
            self._in_memory.pop(old, None)
        if is_saved:
            with self._database.writing() as connection:
                added = connection.execute("REPLACE INTO cache VALUES (?, ?)", [key, zlib.compress(value.encode())])
                connection.execute("DELETE FROM cache WHERE rowid <= ? - ?", [added.lastrowid, MAX_ENTRIES])
