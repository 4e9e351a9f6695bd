"""The words of a record as people type them, and the errors for a word that is wrong or missing."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from letruc.errors import LeTrucError
from letruc.game import SEED_BITS
from letruc.i18n import N_, _
from letruc.rules import TARGET, Call, Card, Move, Score

# In lower case, with no spaces or punctuation.
CARD_WORDS: dict[str, Card] = {name.lower(): card for card in Card for name in (str(card), card.name)}
MOVE_WORDS: dict[str, Move] = {
    **CARD_WORDS,
    "twomore": Call.TWO_MORE,
    "2more": Call.TWO_MORE,
    "remainder": Call.REMAINDER,
    "myremainder": Call.REMAINDER,
    "accept": Call.ACCEPT,
    "fold": Call.FOLD,
}

# A history file of version 2 gives a daily match's moves as digits, and a cost in millionths.
MOVE_DIGITS: dict[Move, str] = dict(zip([*Card, *Call], "0123456789ab", strict=True))
COST_UNITS = 10**6


class RecordError(LeTrucError):
    pass


def parse_score(text: str) -> Score | None:
    """A starting score, written H-C."""
    found = re.fullmatch(r"([0-9]{1,9})[-:]([0-9]{1,9})", text)
    score = (int(found[1]), int(found[2])) if found else None
    return score if score and max(score) < TARGET else None


def parse_seed(text: str) -> int | None:
    return int(text) if re.fullmatch(r"[0-9]{1,99}", text) and not int(text) >> SEED_BITS else None


class Expected(NamedTuple):
    """What should come next in a text, given as the messages for when it does not."""

    if_missing: str = ""
    if_wrong: str = ""
    blanks: Mapping[str, object] = {}

    def filled(self, **blanks: object) -> "Expected":
        return Expected(self.if_missing, self.if_wrong, blanks)

    def missing(self) -> str:
        return _(self.if_missing, **self.blanks)

    def wrong(self, word: str) -> str:
        return _(self.if_wrong, word=ascii(word[:20]), **self.blanks)


FORMAT = Expected(if_wrong=N_("found {word} in place of format 1 or 2, the ones that this release reads."))
LEVEL = Expected(
    N_("the text ends, but should go on with a level: {levels}."), N_("found {word} in place of a level: {levels}.")
)
START = Expected(
    N_("the text ends, but should go on with a score such as 3-10: two numbers from 0 to 11, the human's first."),
    N_("found {word} in place of a score such as 3-10: two numbers from 0 to 11, the human's first."),
)
SEED = Expected(
    N_("the text ends, but should go on with a seed: a whole number from 0 to 2^128 - 1."),
    N_("found {word} in place of a seed: a whole number from 0 to 2^128 - 1."),
)
FINGERPRINT = Expected(N_("the text ends, but should go on with a fingerprint."))
MEMORY = Expected(N_("the text ends, but should go on with the shark's memory."))
DATE = Expected(N_("the text ends, but should go on with a date."), N_("found {word} in place of a date."))
NUMBER = Expected(N_("the text ends, but should go on with a number."), N_("found {word} in place of a number."))
THEME = Expected(N_("the text ends, but should go on with a drill's theme."))
ROUND = Expected(
    N_('the text ends, but should go on with "Round {number}".'), N_('found {word} in place of "Round {number}".')
)
HAND = Expected(
    N_('the text ends, but should go on with "{seat}" and its 3 cards.'),
    N_('found {word} in place of "{seat}" and its 3 cards.'),
)
SEAT_TO_MOVE = Expected(
    N_("the text ends, but should go on with a move by {seat}, since round {number} is not over."),
    N_("found {word} in place of a move by {seat}, since round {number} is not over."),
)
ANY_SEAT = Expected(if_wrong=N_('found {word} in place of H or C, as in "H 9, C K".'))
MOVE = Expected(
    N_("the text ends, but should go on with a card or a call."), N_("found {word} in place of a card or a call.")
)
SCORE = Expected(
    N_("the text ends, but should go on with {human}-{computer}, the score after round {number}."),
    N_("found {word} in place of {human}-{computer}, the score after round {number}."),
)
DEALT_CARDS = Expected(
    N_('the text ends, but should go on with the 3 cards that you were dealt, played ones too, such as "9 10 7".'),
    N_('found {word} in place of the 3 cards that you were dealt, played ones too, such as "9 10 7".'),
)
