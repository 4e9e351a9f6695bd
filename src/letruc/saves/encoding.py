"""A record as short text fields, for the database and for links. Whatever was stored depends on all of this."""

from collections.abc import Sequence
from string import ascii_lowercase, digits
from typing import NamedTuple
from zlib import crc32

from letruc.computer.shark.memory import MEMORY_SIZE
from letruc.record import Record
from letruc.rules import Call, Card, Move, Score, check_deal, check_score

_LETTERS: dict[Move, str] = dict(zip([*Card, *Call], "9TJQKA87traf", strict=True))
_MOVES = {letter: move for move, letter in _LETTERS.items()}
_CARDS = {_LETTERS[card]: card for card in Card}

MEMORY_WORD_LENGTH = 11  # base-36 digits: two for a group's number, and three for each of its counts
_BASE_36 = digits + ascii_lowercase


class EncodedRecord(NamedTuple):
    """The fields are named as the database's columns are."""

    level: str
    start: str
    seed: str | None
    deals: str
    moves: str
    memory: str | None

    @classmethod
    def of(cls, record: Record) -> "EncodedRecord":
        seed = None if record.seed is None else str(record.seed)
        deals = " ".join(f"{encode_moves(human)}/{encode_moves(computer)}" for human, computer in record.deals)
        memory = encode_memory(record.memory) if record.memory else None
        return cls(record.level, encode_score(record.start), seed, deals, encode_moves(record.moves), memory)

    @property
    def checksum(self) -> str:
        return checksum(",".join([str(field) for field in self]))

    def decode(self) -> Record:
        """Raises ValueError, KeyError, TypeError or AttributeError if a field is damaged."""
        hands = [[[_CARDS[card] for card in hand] for hand in deal.split("/")] for deal in self.deals.split()]
        return Record(
            self.level,
            check_score(decode_score(self.start)),
            None if self.seed is None else int(self.seed),
            tuple(map(check_deal, hands)),
            decode_moves(self.moves),
            decode_memory(self.memory) if self.memory else (),
        )


def encode_score(score: Score) -> str:
    return f"{score[0]}-{score[1]}"


def decode_score(text: str) -> Score:
    """Raises ValueError unless it is two numbers. They may be any, as at the end of a match."""
    human, computer = map(int, text.split("-"))
    return human, computer


def encode_moves(moves: Sequence[Move]) -> str:
    return "".join([_LETTERS[move] for move in moves])


def decode_moves(letters: str) -> tuple[Move, ...]:
    return tuple([_MOVES[letter] for letter in letters])


def encode_memory(memory: tuple[int, ...]) -> str:
    """As short words, which survive mail and chat: one for each group that is not all zeros, and then a checksum."""
    groups = [memory[start : start + 3] for start in range(0, len(memory), 3)]
    words = [
        base_36(number, 2) + "".join(base_36(count, 3) for count in counts)
        for number, counts in enumerate(groups)
        if any(counts)
    ]
    return " ".join([*words, checksum(" ".join(words))])


def decode_memory(text: str) -> tuple[int, ...]:
    """Raises ValueError if it is damaged."""
    *words, written_checksum = text.split()
    if written_checksum != checksum(" ".join(words)):
        raise ValueError("wrong checksum")
    counts = [0] * MEMORY_SIZE
    for word in words:
        start = 3 * int(word[:2], 36)
        if len(word) != MEMORY_WORD_LENGTH or not set(word) <= set(_BASE_36) or start >= MEMORY_SIZE:
            raise ValueError(word)
        counts[start : start + 3] = [int(word[place : place + 3], 36) for place in (2, 5, 8)]
    return tuple(counts) if any(counts) else ()


def checksum(text: str) -> str:
    return f"{crc32(text.encode()):08x}"


def base_36(number: int, width: int) -> str:
    return "".join(_BASE_36[number // 36**place % 36] for place in reversed(range(width)))
