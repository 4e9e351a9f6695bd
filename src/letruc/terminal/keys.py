"""Turns a typed line into a move."""

import string
import unicodedata

from letruc.rules import Call, Card, Move, Seat, View
from letruc.words.story import counted
from letruc.words.typed import MOVES

KEYS = {Call.TWO_MORE: "t", Call.REMAINDER: "r", Call.ACCEPT: "a", Call.FOLD: "f"}
_CALLS = {key: call for call, key in KEYS.items()}


class TypingError(Exception):
    pass


def tidy(line: str) -> str:
    """Drop case, spaces and punctuation. Control codes stay, or an arrow key would be read as a letter."""
    if line.strip() == "?":
        return "help"
    return "".join(
        letter
        for letter in unicodedata.normalize("NFKC", line).lower()
        if letter not in string.whitespace + string.punctuation + "\ufeff" and unicodedata.category(letter)[0] != "P"
    )


def read_move(word: str, view: View) -> Move:
    """Raises TypingError, with one line on what was wrong."""
    move = _named_move(word, view)
    if move in view.moves:
        return move
    if isinstance(move, Card) and view.offer is None:
        raise TypingError(f"Not in your hand: you hold {' '.join(map(str, view.hand))}.")
    raise TypingError(f"Not allowed now: {_why_not(move, view)}.")


def _named_move(word: str, view: View) -> Move:
    if word in ("1", "2", "3"):
        if int(word) > len(view.hand) and view.offer is None:
            raise TypingError(f"Not in your hand: you hold {counted(len(view.hand), 'card')}.")
        return view.hand[: int(word)][-1]
    if word in _CALLS and (word != "a" or view.offer):
        return _CALLS[word]
    if word in MOVES:
        return MOVES[word]
    raise TypingError("Not understood: type a choice, or help.")


def _why_not(move: Move, view: View) -> str:
    if view.offer:
        return "answer the offer first" if isinstance(move, Card) else f"choose {' or '.join(map(str, view.moves))}"
    if move in (Call.ACCEPT, Call.FOLD):
        return "there is no offer to answer"
    if view.seat is Seat.COMPUTER:
        return "your seat cannot open a raise"
    return "this trick's calls are over" if view.calls else "the stake is at its highest"
