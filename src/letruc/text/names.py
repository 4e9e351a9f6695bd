"""The names under which cards, calls and levels are shown."""

from collections.abc import Iterable

from letruc.i18n import _, comma_list, percent, pgettext
from letruc.rules import Call, Card, Move


def card_name(card: Card) -> str:
    letters = {
        Card.JACK: pgettext("card", "J"),
        Card.QUEEN: pgettext("card", "Q"),
        Card.KING: pgettext("card", "K"),
        Card.ACE: pgettext("card", "A"),
    }
    return letters.get(card, str(card))


def card_names(cards: Iterable[Card]) -> str:
    return " ".join(map(card_name, cards))


def call_name(call: Call) -> str:
    return {
        Call.TWO_MORE: _("Two more?"),
        Call.REMAINDER: _("My remainder!"),
        Call.ACCEPT: _("Accept"),
        Call.FOLD: _("Fold"),
    }[call]


def move_name(move: Move) -> str:
    if isinstance(move, Call):
        return call_name(move)
    # Each has its own message, so that a language can give it an article and spell out a letter that reads as a word.
    lettered = {
        Card.JACK: _("Play the J"),
        Card.QUEEN: _("Play the Q"),
        Card.KING: _("Play the K"),
        Card.ACE: _("Play the A"),
    }
    return lettered.get(move) or _("Play the {number}", number=move)


def typed_name(move: Move) -> str:
    """What to type for it at the terminal."""
    if isinstance(move, Card):
        return card_name(move)
    return {
        Call.TWO_MORE: pgettext("typed", "two more"),
        Call.REMAINDER: pgettext("typed", "remainder"),
        Call.ACCEPT: pgettext("typed", "accept"),
        Call.FOLD: pgettext("typed", "fold"),
    }[move]


def typed_names(moves: Iterable[Move]) -> str:
    return comma_list(map(typed_name, moves))


def level_name(level: str) -> str:
    return {
        "beginner": pgettext("level", "beginner"),
        "novice": pgettext("level", "novice"),
        "club": pgettext("level", "club"),
        "master": pgettext("level", "master"),
        "shark": pgettext("level", "shark"),
        "bot": pgettext("level", "bot"),
    }[level]


def frequency(share: float) -> str:
    """A whole percentage. Only what is certain shows as 0% or 100%."""
    if 1e-9 < share < 0.005:
        return _("under 1%")
    return _("over 99%") if 0.995 <= share < 1 - 1e-9 else percent(share, 0)
