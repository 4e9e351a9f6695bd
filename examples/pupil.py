"""Bots that follow docs/lessons.md. Try one: letruc arena examples/pupil.py:Pupil master

The twelve principles themselves are in src/letruc/strategy/playbook.py, where the coach reads them too.
"""

from random import Random

from letruc import Call, Card, Player, View
from letruc.coach.disguises import Disguise, disguised_card
from letruc.strategy.playbook import Playbook, Principle, slipping_pupil


class Pupil(Player):
    """The twelve principles, and nothing else."""

    playbook = Playbook()

    def choose(self, view: View) -> Card | Call:
        return self.playbook.advise(view).move

    def policy(self, view: View) -> dict[Card | Call, float]:
        return {self.choose(view): 1.0}


class PupilVsBeginner(Pupil):
    """`beginner` accepts most offers, so this never bluffs, and plays a nearly sure round for the match."""

    playbook = Playbook().without(Principle.BLUFF_WITH_THE_WORST, Principle.BLUFF_FROM_IN_FRONT, Principle.KEEP_PUSHING)

    def choose(self, view: View) -> Card | Call:
        taught = self.playbook.advise(view)
        sevens_needed = 1 if view.board.takers[:1] == (view.seat,) else 2
        wants_more = Call.REMAINDER in view.moves and taught.call_principle is not Principle.ENOUGH_IS_ENOUGH
        if wants_more and view.hand.count(Card.SEVEN) >= sevens_needed:
            return Call.REMAINDER
        return first_card(view) if isinstance(taught.move, Card) and not view.tricks else taught.move


class PupilVsClub(Pupil):
    """`club` plays on only with good cards in the first trick, and tends to spend its better card in the second."""

    playbook = Playbook().without(Principle.BLUFF_WITH_THE_WORST)

    def choose(self, view: View) -> Card | Call:
        move = super().choose(view)
        if isinstance(move, Card) and not view.tricks:
            return first_card(view)
        return view.hand[-2] if isinstance(move, Card) and view.board.takers == (view.seat,) else move


class SlippingPupil(Player):
    """Makes a random move one time in ten."""

    def __init__(self, seed: int | None = None) -> None:
        self._dice = Random(seed)

    def choose(self, view: View) -> Card | Call:
        policy = self.policy(view)
        return self._dice.choices(list(policy), list(policy.values()))[0]

    def policy(self, view: View) -> dict[Card | Call, float]:
        return slipping_pupil(view)


class PupilVsShark(SlippingPupil):
    """Departs from the principles on purpose, where that costs next to nothing and makes it hard to read."""

    disguises = frozenset(Disguise)
    how_often = 0.5

    def policy(self, view: View) -> dict[Card | Call, float]:
        taught, card = Playbook().advise(view).move, disguised_card(view, self.disguises)
        return {taught: 1.0} if card is None else {taught: 1 - self.how_often, card: self.how_often}


def first_card(view: View) -> Card:
    """Both levels often keep their best card back, so a good middle card tends to take the first trick."""
    _lowest, middle, best = view.hand
    return middle if middle >= Card.KING else best
