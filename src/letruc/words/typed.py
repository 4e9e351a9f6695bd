"""The names under which cards and calls are typed, at the table and in a record."""

from letruc.rules import Call, Card, Move

CARDS: dict[str, Card] = {name.lower(): card for card in Card for name in (str(card), card.name)}

CALLS: dict[str, Call] = {
    "twomore": Call.TWO_MORE,
    "2more": Call.TWO_MORE,
    "remainder": Call.REMAINDER,
    "myremainder": Call.REMAINDER,
    "accept": Call.ACCEPT,
    "fold": Call.FOLD,
}

MOVES: dict[str, Move] = {**CARDS, **CALLS}  # in lower case, with no spaces or punctuation
