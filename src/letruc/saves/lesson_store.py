"""Which lessons are done, by their numbers, and where the player left off."""

from collections.abc import Iterable
from sqlite3 import Connection

from letruc.saves.store import Store


class LessonStore:
    def __init__(self, store: Store) -> None:
        self._database = store.database

    def done(self) -> frozenset[int]:
        return frozenset(number for (number,) in self._database.query("SELECT number FROM lessons WHERE number > 0"))

    def mark_done(self, numbers: Iterable[int]) -> None:
        with self._database.writing() as connection:
            add_lessons(connection, numbers)

    def bookmark(self) -> int | None:
        """The number of the lesson that the player last left unfinished, if any."""
        return next(
            (number for (number,) in self._database.query("SELECT value FROM settings WHERE name = 'lesson'")), None
        )

    def set_bookmark(self, number: int) -> None:
        with self._database.writing() as connection:
            connection.execute("REPLACE INTO settings VALUES ('lesson', ?)", [number])


def add_lessons(connection: Connection, numbers: Iterable[int]) -> None:
    connection.executemany("INSERT OR IGNORE INTO lessons VALUES (?)", [(number,) for number in numbers])
