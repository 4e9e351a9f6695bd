"""All that can be typed at each prompt, in the language in use and in English."""

import re
import string
import unicodedata
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache

from letruc.coach.categories import Theme
from letruc.i18n import ENGLISH, current_language, pgettext, using_language
from letruc.rules import Call, Card, Move
from letruc.strategy.levels import OFFERED
from letruc.terminal.screen import plain_letters
from letruc.text.names import call_name, card_name, level_name, typed_name


class Prompt(Enum):
    CARD = auto()  # a move, with no offer to answer
    OFFER = auto()
    YES_OR_NO = auto()
    LEVEL = auto()
    BETWEEN_MATCHES = auto()
    REVIEW = auto()
    TRAINING = auto()  # between the positions of a lesson or a drill


_EVERYWHERE = ("help", "rules", "lesson", "quit")
_WORDS = {
    Prompt.CARD: ("hint", "why", "coach", "seed"),
    Prompt.OFFER: ("hint", "why", "coach", "seed"),
    Prompt.YES_OR_NO: ("yes", "no"),
    Prompt.LEVEL: ("learn",),
    Prompt.BETWEEN_MATCHES: ("yes", "no", "level", "daily", "review", "drill", "stats", "learn", "hint", "why", "seed"),
    Prompt.REVIEW: ("why", "more", "all"),
    Prompt.TRAINING: ("why", "hint"),
}
_MOVES: dict[Prompt, tuple[Move, ...]] = {
    Prompt.CARD: (*Card, Call.TWO_MORE, Call.REMAINDER, Call.FOLD),
    Prompt.OFFER: (Call.TWO_MORE, Call.ACCEPT, Call.FOLD),
}
# Their first letter will do. Other languages shorten only yes and no, since their initials would clash.
_SHORTENED_IN_ENGLISH = ("help", "level", "review", "drill", "stats", "more", "all")


def spelling(word: str) -> str:
    """What to type for an English word, or for a drill's theme."""
    return {
        "help": pgettext("typed", "help"),
        "rules": pgettext("typed", "rules"),
        "lesson": pgettext("typed", "lesson"),
        "quit": pgettext("typed", "quit"),
        "hint": pgettext("typed", "hint"),
        "why": pgettext("typed", "why"),
        "coach": pgettext("typed", "coach"),
        "seed": pgettext("typed", "seed"),
        "yes": pgettext("typed", "yes"),
        "no": pgettext("typed", "no"),
        "level": pgettext("typed", "level"),
        "daily": pgettext("typed", "daily"),
        "review": pgettext("typed", "review"),
        "drill": pgettext("typed", "drill"),
        "stats": pgettext("typed", "stats"),
        "learn": pgettext("typed", "learn"),
        "more": pgettext("typed", "more"),
        "all": pgettext("typed", "all"),
        Theme.CARDS: pgettext("typed", "cards"),
        Theme.RAISING: pgettext("typed", "raising"),
        Theme.BLUFFING: pgettext("typed", "bluffing"),
        Theme.ANSWERING: pgettext("typed", "answering"),
        Theme.REMAINDER: pgettext("typed", "remainder"),
    }[word]


def card_word(card: Card) -> str:
    return {
        Card.NINE: pgettext("typed", "nine"),
        Card.TEN: pgettext("typed", "ten"),
        Card.JACK: pgettext("typed", "jack"),
        Card.QUEEN: pgettext("typed", "queen"),
        Card.KING: pgettext("typed", "king"),
        Card.ACE: pgettext("typed", "ace"),
        Card.EIGHT: pgettext("typed", "eight"),
        Card.SEVEN: pgettext("typed", "seven"),
    }[card]


def call_key(call: Call) -> str:
    """What follows the letter in each message is for the translator."""
    return {
        Call.TWO_MORE: pgettext("key", "t (for two more: give one letter, not a card's, nor h, j, k, l, n, q or w)"),
        Call.REMAINDER: pgettext("key", "r (for remainder: give one letter, not a card's, nor h, j, k, l, n, q or w)"),
        Call.ACCEPT: pgettext("key", "a (for accept: give one letter, which may be the Ace's)"),
        Call.FOLD: pgettext("key", "f (for fold: give one letter, not a card's, nor h, j, k, l, n, q or w)"),
    }[call].split()[0]


def entries(prompt: Prompt) -> Iterator[tuple[str, str]]:
    """What the language in use types at a prompt, each with the English word for it. Both are normalized."""
    for typed, meaning in _entries(prompt):
        yield plain_word(typed), normalize(meaning)


def _entries(prompt: Prompt) -> Iterator[tuple[str, str]]:
    for word in (*_EVERYWHERE, *_WORDS[prompt]):
        yield spelling(word), word
        if word in ("yes", "no") or (word in _SHORTENED_IN_ENGLISH and current_language() == ENGLISH):
            yield normalize(spelling(word))[0], word
    for move in _MOVES.get(prompt, ()):
        names = [card_word(move)] if isinstance(move, Card) else [call_name(move), call_key(move)]
        yield from ((name, move.name) for name in (typed_name(move), *names))
    if prompt in (Prompt.LEVEL, Prompt.BETWEEN_MATCHES):
        yield from ((level_name(level), level) for level in OFFERED)
    if prompt is Prompt.BETWEEN_MATCHES:
        yield from ((level_name(level) + spelling("coach"), f"{level} coach") for level in OFFERED)
        yield from ((spelling("drill") + spelling(theme), f"drill {theme}") for theme in Theme)


def understand(line: str, prompt: Prompt) -> str:
    """A typed line as normalized English, with any number that follows its word. An unknown word stays as it is."""
    word = plain_word(line)
    number = r"f?[0-9]+$" if prompt is Prompt.BETWEEN_MATCHES else r"[0-9]+$"  # a friend's link is f1, f2 and so on
    name = re.sub(number, "", word) or word
    meanings = _meanings(prompt)
    if prompt in _MOVES:  # a move that is not allowed now is still understood, so that the refusal can say so
        meanings = _meanings(Prompt.CARD) | _meanings(Prompt.OFFER) | meanings
    return meanings.get(name, name) + word.removeprefix(name)


def _meanings(prompt: Prompt) -> dict[str, str]:
    """The language's own word wins over an English one."""
    return _table(prompt, ENGLISH) | _table(prompt, current_language())


@cache
def _table(prompt: Prompt, language: str) -> dict[str, str]:
    with using_language(language):
        return dict(entries(prompt))


def plain_word(line: str) -> str:
    """Normalized, and without the accents that languages other than English may be typed with."""
    return normalize(line) if current_language() == ENGLISH else plain_letters(normalize(line))


def normalize(line: str) -> str:
    """Drop case, spaces and punctuation. Control codes stay, or an arrow key would be read as a letter."""
    if line.strip() == "?":
        return "help"
    return "".join(
        letter
        for letter in unicodedata.normalize("NFKC", line).lower()
        if letter not in string.whitespace + string.punctuation + "\ufeff" and unicodedata.category(letter)[0] != "P"
    )


def in_record_words(position: str) -> str:
    """A typed position with its cards and calls in English. Keys are not taken, since a seat is a letter too."""
    if current_language() == ENGLISH:
        return position
    text = plain_letters(position).lower()
    names = [(card_word(card), card) for card in Card] + [
        (name(call), call) for name in (call_name, typed_name) for call in Call
    ]
    for name, move in names:
        words = re.findall(r"\w+", plain_letters(name).lower())
        text = re.sub(r"\b" + r"\s*".join(words) + r"\b", str(move), text)
    letters = {card_name(card).lower(): str(card) for card in Card}
    run_of_cards = rf"\b(?:[0-9]|{'|'.join(map(re.escape, letters))})+\b"  # as in "R107"
    return re.sub(run_of_cards, lambda run: "".join(letters.get(one, one) for one in run[0]), text)
