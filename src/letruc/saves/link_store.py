"""The links that the player has opened, each kept as it came, and the name that they give in their own."""

from collections.abc import Iterable
from contextlib import suppress
from sqlite3 import Connection
from typing import Any, NamedTuple

from letruc.errors import LeTrucError
from letruc.record import DealSet, fingerprint
from letruc.saves import clock
from letruc.saves.history_types import PlayerName
from letruc.saves.links import Figures, Link, clean_name, find_links
from letruc.saves.store import Store

_NAME = "SELECT name, value FROM settings WHERE name IN ('name', 'name given')"


class StoredLink(NamedTuple):
    id: int
    link: Link
    figures: Figures | None  # once its moves have been reviewed


class LinkStore:
    def __init__(self, store: Store) -> None:
        self._database = store.database

    def add(self, links: Iterable[Link]) -> None:
        with self._database.writing() as connection:
            add_links(connection, links)

    def ids(self, links: list[Link]) -> dict[str, int]:
        """By their text."""
        marks, texts = ", ".join("?" * len(links)), [link.text for link in links]
        return dict(self._database.query(f"SELECT link, id FROM links WHERE link IN ({marks})", *texts))

    def on_deals(self, deals: DealSet) -> list[StoredLink]:
        found = self._select("WHERE fingerprint = ?", fingerprint(deals.seed))
        return [one for one in found if one and one.link.attempts[0].record.deal_set == deals]

    def find(self, link_id: int) -> StoredLink | None:
        return next(iter(self._select("WHERE id = CAST(? AS INTEGER)", str(link_id))), None)

    def all(self) -> list[StoredLink | None]:
        """None stands for one that is damaged."""
        return self._select("")

    def save_figures(self, link_id: int, figures: Figures) -> None:
        with self._database.writing() as connection:
            connection.execute("UPDATE links SET luck = ?, lost = ? WHERE id = ?", [*figures, link_id])

    def name(self) -> PlayerName:
        return _read_name(self._database.query(_NAME))

    def set_name(self, typed: str) -> None:
        with self._database.writing() as connection:
            merge_name(connection, PlayerName(clock.next_tick(connection), clean_name(typed)))

    def _select(self, which: str, *parameters: object) -> list[StoredLink | None]:
        columns = "id, link, luck, lost, typeof(luck) = 'real' AND abs(luck) < 1000 AND lost BETWEEN 0 AND 1000"
        rows = self._database.query(f"SELECT {columns} FROM links {which} ORDER BY link", *parameters)
        return [_decode(*row) for row in rows]


def _decode(link_id: int, text: object, luck: float, lost: float, has_figures: bool) -> StoredLink | None:
    with suppress(LeTrucError, ValueError):
        [link] = find_links(str(text))
        return StoredLink(link_id, link, Figures(luck, lost) if has_figures else None)
    return None


def add_links(connection: Connection, links: Iterable[Link]) -> None:
    for link in links:
        row = [link.text, link.attempts[0].record.fingerprint]
        connection.execute("INSERT OR IGNORE INTO links (link, fingerprint) VALUES (?, ?)", row)


def merge_name(connection: Connection, arriving: PlayerName) -> None:
    if arriving > _read_name(connection.execute(_NAME)):
        connection.executemany(
            "REPLACE INTO settings VALUES (?, ?)", zip(("name given", "name"), arriving, strict=True)
        )


def _read_name(rows: Iterable[tuple[str, Any]]) -> PlayerName:
    settings = dict(rows)
    given, name = settings.get("name given"), settings.get("name")
    is_sound = isinstance(given, int) and 0 <= given < clock.MAX_TICK and isinstance(name, str)
    return PlayerName(settings["name given"], clean_name(settings["name"])) if is_sound else PlayerName()
