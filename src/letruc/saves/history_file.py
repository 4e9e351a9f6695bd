"""The history file: JSON between a title and a checksum, so that it is read whole or refused.

No white space in it means anything, so it does not matter how an editor or a mail program breaks or quotes its lines.
docs/records.md describes the fields.
"""

import json
import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any, TypeVar

from letruc.game import SEED_BITS
from letruc.i18n import _
from letruc.record import MAX_ROUNDS, Record, fingerprint
from letruc.rules import Replay
from letruc.saves.clock import MAX_TICK
from letruc.saves.encoding import EncodedRecord, checksum, decode_memory, encode_memory
from letruc.saves.history_types import DrillState, HistoryEntry, Origin, PlayerName, PlayerState, SharkMemory
from letruc.saves.links import clean_name, find_links
from letruc.saves.notation.tokens import RecordError
from letruc.strategy.levels import RECORDED_NAMES

VERSION = "3"

_TITLE = re.compile(r"LeTruchistory([0-9]{1,9})(?=\{)")
_END = re.compile(r"(?<=\})Endofhistory([0-9a-f]{8})")
_SPACING = re.compile(r"[\s>\ufeff\ufffd]+")

_Value = TypeVar("_Value")


def write_history(player: PlayerState, entries: Iterable[HistoryEntry]) -> str:
    shark = player.shark
    parts = {
        "lessons": sorted(player.lessons),
        "shark": {"cleared": shark.cleared, "rounds": shark.rounds, "memory": _memory_words(shark.counts)},
        "help": dict(player.help),
        "links": [link.text for link in player.links],
        "name": player.name._asdict(),
    }
    lines = [f"{_json(name)}:{_json(part)}," for name, part in parts.items()]
    matches = ",\n".join(_json(_match_fields(entry)) for entry in entries)
    body = "\n".join(["{", *lines, '"matches":[', matches, "]}"])
    return f"Le Truc history {VERSION}\n{body}\nEnd of history {checksum(_SPACING.sub('', body))}\n"


def _json(value: object) -> str:
    """A space or a > in a string is escaped, since the reader drops both."""
    return json.dumps(value, separators=(",", ":")).replace(" ", r"\u0020").replace(">", r"\u003e")


def _memory_words(counts: tuple[int, ...]) -> list[str]:
    return encode_memory(counts).split() if counts else []


def _match_fields(entry: HistoryEntry) -> dict[str, object]:
    """Where there is a seed it stands for the deals, so the file shows no card that is still hidden."""
    assert entry.origin
    row = EncodedRecord.of(entry.record)
    fields = {
        **{name: bool(value) if name in _FLAGS else value for name, value in entry.origin._asdict().items()},
        "level": row.level,
        "start": row.start,
        **({"seed": row.seed} if row.seed else {"fingerprint": entry.fingerprint, "deals": row.deals.split()}),
        "moves": row.moves,
        "memory": _memory_words(entry.record.memory),
        "drills": entry.drills,
    }
    return {name: value for name, value in fields.items() if value not in (None, (), [])}


_FLAGS = [name for name, default in Origin._field_defaults.items() if isinstance(default, bool)]


def read_histories(text: str) -> list[tuple[PlayerState, Iterator[HistoryEntry]]]:
    """Each history in the text, since several may have been joined. Its matches are checked one at a time."""
    before, *parts = _TITLE.split(_SPACING.sub("", text))
    if _END.search(before):  # its beginning is missing
        raise cut_short()
    return [_read_history(version, rest) for version, rest in zip(parts[::2], parts[1::2], strict=True)]


def _read_history(version: str, text: str) -> tuple[PlayerState, Iterator[HistoryEntry]]:
    if version != VERSION:
        raise RecordError(_("This history file comes from a newer release of Le Truc. Upgrade to import it."))
    if not (end := _END.search(text)):
        raise cut_short()
    if checksum(body := text[: end.start()]) != end[1]:
        raise _changed()
    try:
        history = json.loads(body)
        return _read_player(history), map(_read_entry, _typed(history["matches"], list))
    except _MALFORMED as error:
        raise _changed() from error


_MALFORMED = (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError)


def cut_short() -> RecordError:
    return RecordError(_("This history file has been cut short, so nothing was imported. Copy the whole of it again."))


def _changed() -> RecordError:
    return RecordError(_("This history file has been changed since it was written, so nothing was imported."))


def _read_player(history: Any) -> PlayerState:
    shark = history["shark"]
    counts = decode_memory(" ".join(shark["memory"])) if shark["memory"] else ()
    return PlayerState(
        frozenset(map(_whole, history["lessons"])),
        SharkMemory(_whole(shark["cleared"]), _whole(shark["rounds"]), counts),
        tuple((_matching(known, "[0-9a-f]{32}"), _whole(tick)) for known, tick in history["help"].items()),
        tuple(link for text in history["links"] for link in find_links(text)),
        PlayerName(_whole(history["name"]["given"]), clean_name(history["name"]["name"])),
    )


def _read_entry(fields: Any) -> HistoryEntry:
    """A right checksum shows only that the file is whole. Anyone can make one, so every value is checked too."""
    try:
        deals, memory = (" ".join(fields.get(name, ())) for name in ("deals", "memory"))
        row = EncodedRecord(
            _matching(fields["level"], "|".join(RECORDED_NAMES)),
            fields["start"],
            fields.get("seed"),
            deals,
            fields["moves"],
            memory,
        )
        record = row.decode()
        seed, known = record.seed, fields.get("fingerprint")
        replay = record.replay() if seed is None else Replay.from_seed(record.start, seed, record.moves)
        if len(replay.rounds) > MAX_ROUNDS or not 0 <= (seed or 0) < 2**SEED_BITS:
            raise ValueError("beyond the limits")
        return HistoryEntry(
            Record.of(record.level, seed, replay, record.memory),
            replay.score,
            known and _matching(known, "[0-9a-f]{32}") if seed is None else fingerprint(seed),
            _read_origin(fields),
            tuple(_read_drill(*drill) for drill in fields.get("drills", ())),
        )
    except _MALFORMED as error:
        raise _changed() from error


def _read_origin(fields: Any) -> Origin:
    begun = _matching(fields["begun"], r"(19[7-9]|2[0-9]{2})[0-9]-[0-9]{2}-[0-9]{2}T[0-9:]{8}Z")
    datetime.fromisoformat(begun)  # raises if there is no such day
    return Origin(
        uid=_matching(fields["uid"], "[0-9a-f]{16}") if "uid" in fields else None,
        begun=begun,
        begun_tick=_whole(fields["begun_tick"]),
        played=_whole(fields["played"]),
        **{flag: _typed(fields[flag], bool) for flag in _FLAGS},
    )


def _read_drill(move_number: Any, theme: Any, cost: Any, answers: Any, streak: Any, due: Any) -> DrillState:
    return DrillState(
        _whole(move_number), _matching(theme, "[a-z]+"), float(cost), _whole(answers), _whole(streak), _whole(int(due))
    )


def _typed(value: object, kind: type[_Value]) -> _Value:
    if not isinstance(value, kind):
        raise TypeError(value)
    return value


def _whole(value: object) -> int:
    if not 0 <= (number := _typed(value, int)) < MAX_TICK:
        raise ValueError(value)
    return number


def _matching(text: str, pattern: str) -> str:
    if not re.fullmatch(pattern, text):
        raise ValueError(text)
    return text
