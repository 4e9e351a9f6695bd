"""A finished attempt as a link.

Links are out in the world for good, so a version of their format never changes. docs/sharing.md describes them.
"""

import re
import zlib
from base64 import b32decode, b32encode
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from letruc.computer import opponent_named
from letruc.computer.shark.memory import MEMORY_SIZE
from letruc.errors import LeTrucError
from letruc.game import SEED_BITS
from letruc.i18n import _, number
from letruc.record import MAX_ROUNDS, DealSet, Record
from letruc.rules import HAND_SIZE, TARGET, Card, Dealer, Replay, Score, check_deal, match_winner
from letruc.saves.encoding import EncodedRecord, base_36, checksum, decode_score
from letruc.strategy.features import winning_stake

MAX_LENGTH = 1900  # with an address before it, this fits a chat message of 2,000 characters
MAX_LINKS = 200  # in one text
MAX_NAME = 20  # characters
TAGS = 2**24

_VERSIONS = {"result": ("3",), "review": ("1",), "challenge": ("1", "2"), "reply": ("2",)}
_HEAD = re.compile(rf"({'|'.join(_VERSIONS)})-\s*([0-9]{{1,2}})-(?=[\s>]*[a-z0-9]{{8}})")
_LINE_BREAKS = re.compile(r"[\s>]+")
_CHECKSUM_DIGITS = 8
_LEVELS = ("beginner", "novice", "club", "master", "shark")  # a new one goes at the end, and there is room for 16
_DAYS, _COUNTS = date.max.toordinal() + 1, 36**3
_RAW_DEFLATE = -zlib.MAX_WBITS  # no header or checksum of its own
_THOUSANDTHS = 1000


class Figures(NamedTuple):
    """What a review found, as it prints them."""

    luck: float
    lost: float


class SharedAttempt(NamedTuple):
    record: Record  # without deals or moves, if it came in a challenge or a reply
    score: Score
    figures: Figures | None = None  # given in place of the moves
    name: str = ""
    is_first_attempt: bool = True
    had_help: bool | None = None  # only version 3 says
    tag: int | None = None  # likewise. It tells apart two players who made the same moves.


class Link(NamedTuple):
    text: str  # what follows the #
    attempts: tuple[SharedAttempt, ...]  # a reply has a second: the one that it answers


def clean_name(typed: str) -> str:
    """One short line, with nothing in it that could control a terminal or turn the text around it."""
    words = "".join(letter for letter in typed if letter.isprintable() or letter.isspace()).split()
    return " ".join(words)[:MAX_NAME].strip()


def write_link(attempt: SharedAttempt) -> str:
    """Each fact is one digit of a long number, in the base that it needs. A move is its place among the legal ones."""
    record, name = attempt.record, attempt.name.encode()
    day = record.deal_set.day if record.deal_set else None
    digits = [(int(attempt.is_first_attempt), 2), (int(bool(attempt.had_help)), 2), (attempt.tag or 0, TAGS)]
    digits += [(len(name), 4 * MAX_NAME + 1), *((byte, 256) for byte in name), (int(bool(day)), 2)]
    if day:
        digits.append((day.toordinal(), _DAYS))
    else:
        digits += [(_LEVELS.index(record.level), 16), *((points, TARGET) for points in record.start)]
        digits += [(0, 2)] if record.seed is None else [(1, 2), (record.seed, 2**SEED_BITS)]
    if opponent_named(record.level).learns:
        for count in record.memory or (0,) * MEMORY_SIZE:
            digits += [(1, 2), (count, _COUNTS)] if count else [(0, 2)]
    for played in record.replay().rounds:
        digits += [(card, len(Card)) for hand in played.dealt.hands for card in hand if record.seed is None]
        for before, move, _after in played.transitions:
            legal = before.view(before.board.turn).moves
            digits.append((legal.index(move), len(legal)))
    value = 1  # marks the end
    for digit, base in reversed(digits):
        value = value * base + digit
    return _sealed(f"result-3-{base_36(value, value.bit_length() // 5 + 1).lstrip('0')}")


def _read_result(letters: str) -> SharedAttempt:
    value = int(letters, 36)

    def take(base: int) -> int:
        nonlocal value
        value, digit = divmod(value, base)
        _require(value > 0)
        return digit

    is_first, had_help, tag = bool(take(2)), bool(take(2)), take(TAGS)
    name = clean_name(bytes(take(256) for _byte in range(take(4 * MAX_NAME + 1))).decode())
    seed: int | None
    if take(2):
        level, start, seed = DealSet.of_day(date.fromordinal(take(_DAYS)))
    else:
        level, start, seed = _LEVELS[take(16)], (take(TARGET), take(TARGET)), take(2**SEED_BITS) if take(2) else None
    memory = tuple(take(2) and take(_COUNTS) for _count in range(MEMORY_SIZE * opponent_named(level).learns))
    replay = Replay(start)
    while not match_winner(replay.score):
        _require(len(replay.rounds) < MAX_ROUNDS)
        hands = ([Card(take(len(Card))) for _card in range(HAND_SIZE)] for _seat in range(2))
        replay = replay.after_deal(check_deal(hands) if seed is None else Dealer(seed).deal(len(replay.rounds) + 1))
        while legal := replay.match.view(replay.match.board.turn).moves:
            replay = replay.after_move(legal[take(len(legal))])
    _require(value == 1)
    record = Record.of(level, seed, replay, memory if any(memory) else ())
    return SharedAttempt(record, replay.score, None, name, is_first, had_help, tag)


class FoundLinks(NamedTuple):
    links: list[Link]
    faults: list[LeTrucError]  # one for each that could not be read


def scan_links(text: str) -> FoundLinks:
    """Wherever they stand in it, and however a chat or a mail program has broken their lines."""
    text, found = text.lower(), FoundLinks([], [])
    heads = list(_HEAD.finditer(text))
    if len(heads) > MAX_LINKS:
        raise LeTrucError(_("A text holds at most {limit} links.", limit=MAX_LINKS))
    for head in heads:
        try:
            found.links.append(_read(head[1], head[2], text[head.end() : head.end() + 2 * MAX_LENGTH]))
        except LeTrucError as fault:
            found.faults.append(fault)
    return found._replace(links=list(dict.fromkeys(found.links)))


def find_links(text: str) -> list[Link]:
    """As `scan_links`, but any fault is raised."""
    links, faults = scan_links(text)
    if faults:
        raise faults[0]
    return links


def _read(kind: str, version: str, rest: str) -> Link:
    """A right checksum shows only that the link arrived whole. Anyone can make one, so its match is checked too."""
    if version not in _VERSIONS[kind]:
        raise LeTrucError(
            _("This link was made by a newer release of Le Truc, or has been changed. Update Le Truc to open it.")
        )
    head = f"{kind}-{version}-"
    text = (head + _LINE_BREAKS.sub("", rest))[:MAX_LENGTH]
    # A link ends where its checksum first fits, whatever has been added after it.
    end = next((end for end in range(len(head), len(text)) if text.startswith(checksum(text[:end]), end)), None)
    if end is None:
        raise LeTrucError(_("This link has been cut short or changed. Ask for it again, and copy the whole of it."))
    letters = text[len(head) : end]
    try:
        attempts = (_read_result(letters),) if kind == "result" else _read_earlier(kind, version, letters)
    except (ValueError, LookupError, OverflowError, zlib.error) as error:
        raise LeTrucError(_("This link does not hold a finished match that the rules allow.")) from error
    return Link(text[: end + _CHECKSUM_DIGITS], attempts)


def _sealed(body: str) -> str:
    if len(body) + _CHECKSUM_DIGITS > MAX_LENGTH:
        raise LeTrucError(
            _(
                "This match does not fit in a link of {limit} characters. Download its record from History instead.",
                limit=number(MAX_LENGTH),
            )
        )
    return body + checksum(body)


def _require(holds: object) -> None:
    if not holds:
        raise ValueError("the rules do not allow it")


# Versions 1 and 2


def challenge_link(fields: Sequence[object]) -> str:
    """The link that a result came in, for one that releases before 1.3 stored as its fields alone."""
    text = ",".join("" if field is None else str(field) for field in fields)
    deflated = zlib.compress(text.encode(), zlib.Z_BEST_COMPRESSION, _RAW_DEFLATE)
    return _sealed(f"challenge-2-{b32encode(deflated).decode().rstrip('=').lower()}")


def _read_earlier(kind: str, version: str, letters: str) -> tuple[SharedAttempt, ...]:
    deflated = b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
    level, start, seed, *fields = zlib.decompress(deflated, _RAW_DEFLATE).decode().split(",")
    deals, moves, memory = fields if kind == "review" else ("", "", "")
    record = EncodedRecord(level, start, seed or None, deals, moves, memory).decode()
    _require(bool(seed) != bool(deals) and 0 <= (record.seed or 0) < 2**SEED_BITS)
    _require(opponent_named(level).learns or not memory)
    if kind == "review":
        replay = record.replay() if record.seed is None else Replay.from_seed(record.start, record.seed, record.moves)
        _require(len(replay.rounds) <= MAX_ROUNDS and match_winner(replay.score))
        return (SharedAttempt(Record.of(level, record.seed, replay, record.memory), replay.score),)
    fields += ["", ""] if version == "1" else []  # that version has no figures
    results = (fields[:3], fields[3:]) if kind == "reply" else (fields,)
    return tuple(_bare_result(record, result) for result in results)


def _bare_result(record: Record, fields: list[str]) -> SharedAttempt:
    written_score, luck, lost = fields
    score = decode_score(written_score)
    figures = Figures(int(luck) / _THOUSANDTHS, int(lost) / _THOUSANDTHS) if luck or lost else None
    _require(not figures or (figures.lost >= 0 and max(map(abs, figures)) <= MAX_ROUNDS))
    # A seat can reach any score short of the target, a point at a time, and the winner then adds one stake.
    winner, stakes = match_winner(score), {winning_stake(points, TARGET) for points in range(TARGET)}
    _require(
        winner
        and record.start[winner.other] <= score[winner.other] < TARGET
        and any(record.start[winner] <= score[winner] - stake < TARGET for stake in stakes)
    )
    return SharedAttempt(record, score, figures)
