"""The rules and the levels, as a player reads them."""

from letruc.i18n import N_, _
from letruc.rules import Card
from letruc.strategy.levels import OFFERED
from letruc.text.names import card_names

_LEVELS = {
    "beginner": N_("Gentle: start here. It saves its best card for too long, and is hard to bluff."),
    "club": N_("Sound rules of thumb, with a bluff now and then."),
    "master": N_("Plays almost perfectly, with next to no weakness."),
    "shark": N_("Learns your habits, remembers them, and turns them against you."),
}

_RULES = {
    N_("Cards"): [
        N_("There are 32 cards, four of each rank, and no suits. Low to high: {cards}."),
        N_("Each round, you and the computer get three cards from the full deck."),
    ],
    N_("Tricks"): [
        N_(
            "A round has three tricks. In each, both of you pick a card unseen, and the higher card takes it. "
            "Equal cards spoil the trick: nobody takes it."
        ),
        N_("More tricks win the round. At 1-1, the earliest trick that somebody took decides. At 0-0, nobody scores."),
        N_(
            "The winner scores the stake, which starts each round at 1. Points count in full, and the first to "
            "reach 12 wins the match."
        ),
    ],
    N_("Raising"): [
        N_("Before each trick you may call instead of picking a card. Only you may open the calls."),
        N_(
            '"Two more?" offers to double the stake: 1, 2, 4, 8, then 12. The answer is to accept, to fold, or '
            'to call "Two more?" back, which accepts that offer and makes a new one.'
        ),
        N_(
            '"My remainder!" offers to play the round for 12, so that its winner wins the match. It is never an '
            "answer. Any offer of 12 can only be accepted or folded, and at 12 nobody calls."
        ),
        N_("After an accepted offer you pick a card. The stake carries on to the round's later tricks."),
    ],
    N_("Folding"): [
        N_("A fold loses this trick, not the round. The stake stays as it is, and no card is played or shown."),
        N_("The third trick is played even when the round is decided, and you may still raise."),
    ],
}


def welcome() -> str:
    return _(
        "Take two of three tricks to win a round; 12 points win the match. 7 is the highest card, then 8. "
        "Raise with a good hand, or bluff with a bad one."
    )


def level_descriptions() -> dict[str, str]:
    return {level: _(_LEVELS[level]) for level in OFFERED}


def rules() -> dict[str, list[str]]:
    """Paragraphs, under their headings."""
    return {_(heading): [_(text, cards=card_names(Card)) for text in texts] for heading, texts in _RULES.items()}
