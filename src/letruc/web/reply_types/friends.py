"""Links and standings."""

from typing import TypedDict


class ShareJson(TypedDict):
    lines: list[str]  # for a chat, before the link
    link: str  # what follows the #
    note: str
    name: str | None  # None if the match is someone else's
    max_name: int


class OpenedJson(TypedDict):
    lines: list[str]
    deals: str | None  # their key, if they can be played
    has_played: bool
    link: int | None  # if it is to be offered for watching


class WatchedJson(TypedDict):
    id: int  # of the match to review


class StandingJson(TypedDict):
    place: str
    name: str
    lost: str
    details: str
    is_own: bool
    match: int | None  # the player's own, to review
    link: int | None  # a friend's, to watch


class StandingsJson(TypedDict):
    note: str
    rows: list[StandingJson]
