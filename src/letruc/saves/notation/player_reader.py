"""Reads the `Player-` comments of a history file of version 2: the lessons, the shark and the daily attempts."""

import re
from collections.abc import Iterable, Iterator
from datetime import date

from letruc.i18n import _, number
from letruc.saves.history_types import HistoryEntry, PlayerState, SharkMemory
from letruc.saves.notation import tokens
from letruc.saves.notation.scanner import Scanner
from letruc.saves.upgrade import daily_entry

_PLAYER_LESSONS = re.compile(r"player~lessons((?:\s++\d++\b)++)")
_PLAYER_DAILY = re.compile(r"player~daily")
_PLAYER_SHARK = re.compile(r"player~shark(\s++\S*+\s*+\S*+)((?:\s++(?:player~memory|[0-9a-z]{11}\b))*+)")


def read_player(text: str, max_dailies: int) -> tuple[PlayerState, list[HistoryEntry]]:
    """Several histories may have been joined into one file."""
    lessons: set[int] = set()
    shark = SharkMemory()
    for found in _PLAYER_LESSONS.finditer(text):
        line = Scanner(text, *found.span(1))
        while not line.is_done:
            lessons.add(line.number())
    for found in _PLAYER_SHARK.finditer(text):
        line = Scanner(text, *found.span(1))
        version, checksum = line.number(), line.take(tokens.MEMORY)
        words = [word for word in found[2].split() if word != "player~memory"]
        shark = max(shark, SharkMemory(0, version, line.decoded_memory([*words, checksum])))
    dailies: list[HistoryEntry] = []
    helped = []
    for found in _PLAYER_DAILY.finditer(text):
        line = Scanner(text, found.end(), len(text))  # it is long enough for a mail program to wrap
        if len(dailies) == max_dailies:
            raise line.error(_("a file holds at most {limit} records.", limit=number(max_dailies)))
        entry, had_help = _first_attempt(line)
        dailies.append(entry)
        helped += [(entry.fingerprint or "", 0)] if had_help else []
    return PlayerState(frozenset(lessons), shark, tuple(helped)), dailies


def _first_attempt(line: Scanner) -> tuple[HistoryEntry, bool]:
    written_day, begun = "-".join(line.take(tokens.DATE) for _part in range(3)), line.timestamp()
    named = {digit: move for move, digit in tokens.MOVE_DIGITS.items()}
    try:
        day, digits = date.fromisoformat(written_day), line.take(tokens.MOVE)
        if not digits.startswith("m"):
            raise ValueError(digits)
        moves = tuple(named[digit] for digit in digits[1:])
        return daily_entry(day, begun, moves), {"helped": True, "unaided": False}[line.peek()]
    except (ValueError, KeyError):
        raise line.error(_("this daily match has been cut short or changed.")) from None


def with_first_attempts(entries: Iterable[HistoryEntry], dailies: list[HistoryEntry]) -> Iterator[HistoryEntry]:
    """Any other match of the player's on a day's deals was a replay."""
    first_moves = {daily.fingerprint: daily.record.moves for daily in dailies}
    for entry in entries:
        moves = entry.record.moves
        if entry.origin and entry.origin.is_own and first_moves.get(entry.fingerprint, moves)[: len(moves)] != moves:
            entry = entry._replace(origin=entry.origin._replace(is_replay=True))
        yield entry
    yield from dailies
