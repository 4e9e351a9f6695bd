"""A finished match as a link: to its review, as a challenge on the same deals, or as the reply to one.

Links are out in the world for good, so a version of their format never changes. docs/sharing.md describes it.
"""

import re
import zlib
from base64 import b32decode, b32encode
from collections.abc import Sequence
from typing import NamedTuple

from letruc.computer import opponent_named
from letruc.errors import LeTrucError
from letruc.game import SEED_BITS
from letruc.i18n import _, number
from letruc.record import MAX_ROUNDS, DealSet, Record, fingerprint
from letruc.rules import TARGET, Replay, Score, match_winner
from letruc.saves.encoding import EncodedRecord, checksum, decode_score, encode_score
from letruc.saves.history_types import HistoryEntry, MatchResult, Totals
from letruc.saves.rows import StoredMatch
from letruc.saves.store import Store
from letruc.saves.transfer import merge
from letruc.strategy.features import winning_stake
from letruc.strategy.levels import LEVEL_NAMES

REVIEW, CHALLENGE, REPLY = "review", "challenge", "reply"
VERSIONS = {REVIEW: ("1",), CHALLENGE: ("1", "2"), REPLY: ("2",)}  # the last is the one that is written
MAX_LENGTH = 1900  # with an address before it, this fits a chat message of 2,000 characters

_HEAD = re.compile(rf"({'|'.join(VERSIONS)})-([0-9]+)-")
_LINK_CHARACTERS = re.compile(r"[a-z0-9-]*")
_CHECKSUM_DIGITS = 8
_RAW_DEFLATE = -zlib.MAX_WBITS  # no header or checksum of its own


class Links(NamedTuple):
    """What follows the `#` in each."""

    review: str
    challenge: str | None  # needs the match's seed


class Challenge(NamedTuple):
    level: str
    start: Score
    seed: int
    result: MatchResult  # the sender's
    in_reply_to: MatchResult | None = None  # the first sender's, if this is a reply

    @property
    def terms(self) -> Record:
        return Record(self.level, self.start, self.seed)

    @property
    def deals(self) -> DealSet:
        return DealSet(self.level, self.start, self.seed)


def share(match: StoredMatch, totals: Totals | None = None) -> Links:
    if not match.is_finished:
        raise LeTrucError(_("Only a finished match can be shared, since a link would give away the deals to come."))
    row, (level, start, seed, *_rest) = EncodedRecord.of(match.record), match.record
    fields = [level, row.start, row.seed or "", "" if row.seed else row.deals, row.moves, row.memory or ""]
    challenge = None if seed is None else write(Challenge(level, start, seed, MatchResult(match.score, totals)))
    return Links(pack(REVIEW, fields), challenge)


def write(challenge: Challenge) -> str:
    row = EncodedRecord.of(challenge.terms)
    fields = [row.level, row.start, str(row.seed)]
    for score, totals in filter(None, [challenge.result, challenge.in_reply_to]):
        fields += [encode_score(score), *map(str, totals or ("", ""))]
    return pack(REPLY if challenge.in_reply_to else CHALLENGE, fields)


def follow(store: Store, link: bytes) -> int | Challenge:
    """Imports a review's match, and returns its id. A challenge or a reply is only read."""
    found = _read(link)
    return found if isinstance(found, Challenge) else merge(store, [found])[0].id


def read_challenge(link: bytes) -> Challenge:
    challenge = _read(link)
    if not isinstance(challenge, Challenge):
        raise LeTrucError(_("This link opens a review, and is not a challenge."))
    return challenge


def pack(kind: str, fields: Sequence[str]) -> str:
    deflated = zlib.compress(",".join(fields).encode(), zlib.Z_BEST_COMPRESSION, _RAW_DEFLATE)
    body = f"{kind}-{VERSIONS[kind][-1]}-{b32encode(deflated).decode().rstrip('=').lower()}"
    if len(body) + _CHECKSUM_DIGITS > MAX_LENGTH:
        raise LeTrucError(
            _(
                "This match does not fit in a link of {limit} characters. Download its record from History instead.",
                limit=number(MAX_LENGTH),
            )
        )
    return body + checksum(body)


def _unpack(link: bytes) -> tuple[str, str, list[str]]:
    """The kind, the version and the fields."""
    damaged = LeTrucError(_("This link has been cut short or changed. Ask for it again, and copy the whole of it."))
    text = link.strip()[: MAX_LENGTH + 1].decode(errors="replace").lower()
    if not text.startswith(tuple(VERSIONS)):
        raise LeTrucError(_("The part of this address after the # is not a Le Truc link."))
    if not (head := _HEAD.match(text)):
        raise damaged
    if head[2] not in VERSIONS[head[1]]:
        raise LeTrucError(
            _("This link was made by a newer release of Le Truc, or has been changed. Update Le Truc to open it.")
        )
    if not (body := _checked_body(text[:MAX_LENGTH])):
        if len(text) > MAX_LENGTH and _LINK_CHARACTERS.fullmatch(text):
            raise LeTrucError(
                _("A link has at most {limit} characters after the #, and this has more.", limit=number(MAX_LENGTH))
            )
        raise damaged
    letters = body[head.end() :]
    try:
        deflated = b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
        return head[1], head[2], zlib.decompress(deflated, _RAW_DEFLATE).decode().split(",")
    except (ValueError, zlib.error) as error:
        raise damaged from error


def _checked_body(text: str) -> str | None:
    """All before the checksum. A link ends where that first fits, whatever a chat or mail program has added to it."""
    ends = range(1, len(text))
    return next((text[:end] for end in ends if text.startswith(checksum(text[:end]), end)), None)


def _read(link: bytes) -> HistoryEntry | Challenge:
    """A right checksum shows only that the link arrived whole. Anyone can make one, so its match is checked too."""
    kind, version, fields = _unpack(link)
    try:
        if kind == REVIEW:
            return _read_review(fields)
        return _read_challenge(kind, [*fields, "", ""] if version == "1" else fields)  # that version has no totals
    except (ValueError, KeyError) as error:
        raise LeTrucError(_("This link does not hold a finished match that the rules allow.")) from error


def _read_review(fields: list[str]) -> HistoryEntry:
    level, start, seed, deals, moves, memory = fields
    _require(bool(seed) != bool(deals) and (opponent_named(level).learns or not memory))
    record = _decode(EncodedRecord(level, start, seed or None, deals, moves, memory))
    replay = record.replay() if record.seed is None else Replay.from_seed(record.start, record.seed, record.moves)
    _require(len(replay.rounds) <= MAX_ROUNDS and match_winner(replay.score) is not None)
    return HistoryEntry(
        Record.of(level, record.seed, replay, record.memory), replay.score, fingerprint(seed) if seed else None
    )


def _read_challenge(kind: str, fields: list[str]) -> Challenge:
    level, start, seed, *results = fields
    record = _decode(EncodedRecord(level, start, seed, "", "", None))
    senders = _read_result(record.start, results[:3] if kind == REPLY else results)
    in_reply_to = _read_result(record.start, results[3:]) if kind == REPLY else None
    return Challenge(level, record.start, int(seed), senders, in_reply_to)


def _read_result(start: Score, fields: list[str]) -> MatchResult:
    score, luck, lost = fields
    result = MatchResult(decode_score(score), Totals(int(luck), int(lost)) if luck or lost else None)
    _require(result.is_plausible and _can_end_at(start, result.score))
    return result


def _can_end_at(start: Score, result: Score) -> bool:
    """A seat can reach any score short of the target, a point at a time, and the winner then adds one stake."""
    winner = match_winner(result)
    if winner is None or not start[winner.other] <= result[winner.other] < TARGET:
        return False
    stakes = {winning_stake(points, TARGET) for points in range(TARGET)}
    return any(start[winner] <= result[winner] - stake < TARGET for stake in stakes)


def _decode(row: EncodedRecord) -> Record:
    record = row.decode()
    _require(record.level in LEVEL_NAMES and 0 <= (record.seed or 0) < 2**SEED_BITS)
    return record


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError("the rules do not allow it")
