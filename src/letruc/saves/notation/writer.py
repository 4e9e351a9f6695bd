"""Writes a record."""

import textwrap
from collections.abc import Iterable

from letruc.record import Record, fingerprint
from letruc.rules import Card, Move, Replay, Seat, match_winner
from letruc.saves.encoding import encode_memory, encode_score


def write_record(record: Record, comments: Iterable[str] = (), replay: Replay | None = None) -> str:
    """An unfinished match gives away neither its seed nor the round being played."""
    body, score = [], record.start
    for played in (replay or record.replay()).rounds:
        if not played.is_over:
            break
        human, computer = map(write_cards, played.dealt.hands)
        body += ["", f"Round {played.number}: H {human}, C {computer}"]
        body += [write_moves(trick.history) for trick in played.last.board.tricks]
        score = played.last.score
        body.append(f"Score: {encode_score(score)}")
    head = ["Le Truc record 2", f"Level: {record.level}", f"Start: {encode_score(record.start)}"]
    if record.seed is not None:
        head += [f"Seed: {record.seed}"] if match_winner(score) else []
        head.append(f"Fingerprint: {fingerprint(record.seed)}")
    head += textwrap.wrap(f"Memory: {encode_memory(record.memory)}", 72) if record.memory else []
    head += [f"# {comment}" for comment in comments]
    return "\n".join([*head, *body, ""])


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def write_moves(history: list[tuple[Seat, Move]]) -> str:
    return ", ".join(f"{seat.name[0]} {move}" for seat, move in history)
