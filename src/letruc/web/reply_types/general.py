"""Replies that belong to no one feature."""

from typing import TypedDict


class EmptyJson(TypedDict):
    pass


class MessageJson(TypedDict):
    message: str


class ManualSectionJson(TypedDict):
    title: str
    points: list[str]


class ManualJson(TypedDict):
    welcome: str
    sections: list[ManualSectionJson]
    levels: dict[str, str]


class OddsJson(TypedDict):
    human_wins: list[list[float]]


class PageMessagesJson(TypedDict):
    language: str
    languages: list[str]  # all that can be chosen
    messages: dict[str, str | dict[str, str]]  # by their English; a plural's forms are keyed "one", "other" and so on
    levels: dict[str, str]  # names, by id
