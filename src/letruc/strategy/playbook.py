"""The twelve principles that the lessons teach, as something that gives a move and the principle behind it.

The shark recognises them, and its counter is solved against them, so stored matches depend on every move given here.
"""

from enum import StrEnum, auto
from typing import NamedTuple

from letruc.rules import TARGET, Call, Card, Move, View
from letruc.strategy.features import Policy


class Principle(StrEnum):
    """The statistics are stored under these names."""

    BEST_CARD_FIRST = auto()
    SAVE_A_SEVEN = auto()
    START_LOW = auto()
    RAISE_WITH_TOP_CARDS = auto()
    AFTER_A_SPOILT_TRICK = auto()
    BLUFF_WITH_THE_WORST = auto()
    BLUFF_FROM_IN_FRONT = auto()
    KEEP_PUSHING = auto()
    WHEN_IT_RAISES_BACK = auto()
    NEARLY_HOME = auto()
    ENOUGH_IS_ENOUGH = auto()
    NOTHING_TO_LOSE = auto()


class TaughtMove(NamedTuple):
    """A position may hold two choices, each with its principle: whether to call, and which card to play."""

    move: Move
    call_principle: Principle | None  # None where no call is allowed
    card_principle: Principle | None  # None where the move is a call, or the cards are all alike

    @property
    def principle(self) -> Principle:
        """The one that says most about the move."""
        plain = (Principle.RAISE_WITH_TOP_CARDS, Principle.BEST_CARD_FIRST)
        both = [principle for principle in (self.card_principle, self.call_principle) if principle]
        return next((one for one in both if one not in plain), both[0] if both else Principle.BEST_CARD_FIRST)

    def principle_against(self, other: Move) -> Principle:
        """The one that another move departs from."""
        if other is Call.REMAINDER and self.call_principle is not Principle.ENOUGH_IS_ENOUGH:
            return Principle.NOTHING_TO_LOSE  # the only one that makes that call
        is_choice_of_card = isinstance(self.move, Card) and isinstance(other, Card)
        return (self.card_principle if is_choice_of_card else self.call_principle) or self.principle


class Playbook(NamedTuple):
    """scripts/search_lessons.py leaves principles out and varies the thresholds, to measure what each is worth."""

    principles: frozenset[Principle] = frozenset(Principle)
    middling_from: Card = Card.QUEEN
    top_from: Card = Card.EIGHT
    first_bluff_up_to: Card = Card.TEN
    second_bluff_up_to: Card = Card.TEN
    careful_from: int = 10  # points

    def advise(self, view: View) -> TaughtMove:
        if view.offer is not None:
            return TaughtMove(*self._answer(view), None)
        call, principle = self._call(view) if Call.TWO_MORE in view.moves else (None, None)
        if call:
            return TaughtMove(call, principle, None)
        card, card_principle = self._card(view)
        return TaughtMove(card, principle, card_principle if view.hand[0] is not view.hand[-1] else None)

    def without(self, *left_out: Principle) -> "Playbook":
        return self._replace(principles=self.principles - set(left_out))

    def _answer(self, view: View) -> tuple[Call, Principle]:
        if self._has_nothing_to_lose(view):
            return Call.ACCEPT, Principle.NOTHING_TO_LOSE
        folds = Principle.WHEN_IT_RAISES_BACK in self.principles and not has_cards_needed(view, self.top_from)
        return Call.FOLD if folds else Call.ACCEPT, Principle.WHEN_IT_RAISES_BACK

    def _call(self, view: View) -> tuple[Call | None, Principle]:
        """The call to make, or None to play a card."""
        if Principle.ENOUGH_IS_ENOUGH in self.principles and view.score[0] + view.stake >= TARGET:
            return None, Principle.ENOUGH_IS_ENOUGH
        if self._has_nothing_to_lose(view):
            return Call.REMAINDER, Principle.NOTHING_TO_LOSE
        has_top_cards = Principle.RAISE_WITH_TOP_CARDS in self.principles and has_cards_needed(view, self.top_from)
        caution = self._reason_to_want_sevens(view) if has_top_cards else None
        if has_top_cards and (not caution or has_cards_needed(view, Card.SEVEN)):
            return Call.TWO_MORE, Principle.RAISE_WITH_TOP_CARDS
        if bluff := self._reason_to_bluff(view):
            return Call.TWO_MORE, bluff
        return None, caution or Principle.RAISE_WITH_TOP_CARDS

    def _card(self, view: View) -> tuple[Card, Principle]:
        hand, has_seven = view.hand, Card.SEVEN in view.hand
        if has_seven and Principle.SAVE_A_SEVEN in self.principles and view.board.takers == (view.seat,):
            return hand[-2], Principle.SAVE_A_SEVEN
        is_middling = not view.tricks and not has_seven and self.middling_from <= hand[1] <= Card.ACE
        if is_middling and Principle.START_LOW in self.principles:
            return hand[0], Principle.START_LOW
        return hand[-1], Principle.BEST_CARD_FIRST

    def _reason_to_want_sevens(self, view: View) -> Principle | None:
        return self._first_that_applies(
            {
                Principle.AFTER_A_SPOILT_TRICK: view.board.takers == (None,),
                Principle.NEARLY_HOME: view.score[0] >= self.careful_from,
            }
        )

    def _reason_to_bluff(self, view: View) -> Principle | None:
        took_the_first = view.board.takers == (view.seat,)
        return self._first_that_applies(
            {
                Principle.KEEP_PUSHING: any(trick.cards is None and trick.winner is view.seat for trick in view.tricks),
                Principle.BLUFF_WITH_THE_WORST: not view.tricks and view.hand[1] <= self.first_bluff_up_to,
                Principle.BLUFF_FROM_IN_FRONT: took_the_first and view.hand[-1] <= self.second_bluff_up_to,
            }
        )

    def _has_nothing_to_lose(self, view: View) -> bool:
        return Principle.NOTHING_TO_LOSE in self.principles and view.score[1] + view.stake >= TARGET

    def _first_that_applies(self, conditions: dict[Principle, bool]) -> Principle | None:
        return next((one for one, holds in conditions.items() if holds and one in self.principles), None)


def slipping_pupil(view: View, slip_chance: float = 0.1) -> Policy:
    """The principles as people follow them: now and then, a random move other than "My remainder!"."""
    slips = [move for move in view.moves if move is not Call.REMAINDER]
    policy: Policy = dict.fromkeys(slips, slip_chance / len(slips))
    taught = Playbook().advise(view).move
    policy[taught] = policy.get(taught, 0.0) + 1 - slip_chance
    return policy


def has_cards_needed(view: View, lowest: Card = Card.EIGHT) -> bool:
    """Whether the hand has a card from `lowest` up for each trick that it still needs."""
    if view.board.winner is not None:
        return view.board.winner is view.seat
    needed = 2 if view.board.takers in ((), (view.seat.other,)) else 1
    return view.hand[-needed] >= lowest
