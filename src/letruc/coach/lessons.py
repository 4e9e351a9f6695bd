"""The lessons, in order, with the positions that each asks about. Their words are in `text/course.py`."""

from enum import IntEnum, auto
from typing import NamedTuple

from letruc.rules import Move, Score, SeenMove, View
from letruc.strategy.playbook import Playbook, Principle


class Lesson(IntEnum):
    """A player's progress is stored by these numbers, so a new lesson goes at the end."""

    # The game itself
    CARDS = auto()
    TRICKS = auto()
    RAISING = auto()
    SCORE = auto()
    # The principles, named as in `playbook.Principle`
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


LESSON_OF_PRINCIPLE = {principle: Lesson[principle.name] for principle in Principle}
PRINCIPLE_LESSONS = tuple(LESSON_OF_PRINCIPLE.values())


class Example(NamedTuple):
    """A position against master with only one right move. scripts/find_positions.py lists candidates."""

    hand: str  # the three cards dealt
    moves: str  # the round so far in a record's words, with the human to move
    score: Score
    their_hand: str  # as dealt; chosen so that the point shows when the move is played out
    applies: bool = True  # False if it only looks like a case for the lesson's principle

    @property
    def view(self) -> View:
        from letruc.saves.notation.position import read_position  # not sooner, since play starts light

        return read_position(self.hand, self.moves, self.score)


class ExampleId(NamedTuple):
    lesson: Lesson
    place: int  # from 0

    @property
    def example(self) -> Example:
        return EXAMPLES[self.lesson][self.place]


def examples_of(lesson: Lesson) -> list[ExampleId]:
    return [ExampleId(lesson, place) for place in range(len(EXAMPLES[lesson]))]


def play_out(example: Example) -> tuple[SeenMove, ...]:
    """The rest of the trick. The human keeps the principles, and master makes its likeliest moves."""
    from letruc.coach.practice_round import PracticeRound, PredictablePlayer
    from letruc.saves.notation.position import read_hand

    start = example.view

    def taught(view: View) -> Move | None:
        return Playbook().advise(view).move if len(view.tricks) == len(start.tricks) else None

    practice = PracticeRound(start, read_hand(example.their_hand), PredictablePlayer())
    return tuple(practice.play(Playbook().advise(start).move, taught))


EXAMPLES = {
    Lesson.CARDS: [
        Example("10 J 7", "", (4, 6), "9 Q A"),
        Example("10 K 8", "H 10, C 10", (6, 9), "10 J A"),
    ],
    Lesson.TRICKS: [Example("9 K 7", "H 7, C 7", (0, 0), "10 Q 7")],
    Lesson.RAISING: [
        Example("A 8 7", "H two more, C accept, H 7, C K", (0, 0), "K K 7"),
        Example("9 9 J", "H two more, C two more", (3, 2), "A 7 7"),
    ],
    Lesson.SCORE: [Example("10 8 7", "", (5, 11), "K A 8")],
    Lesson.BEST_CARD_FIRST: [
        Example("10 J 7", "", (7, 8), "10 K 8"),
        Example("J A 7", "H two more, C accept, H 7, C A", (6, 6), "Q A 8"),
    ],
    Lesson.SAVE_A_SEVEN: [
        Example("J 7 7", "H two more, C accept, H 7, C A, H two more, C accept", (4, 6), "K A 8"),
        Example("J 7 7", "H two more, C accept, H 7, C 7, H two more, C accept", (4, 6), "J A 7", applies=False),
    ],
    Lesson.START_LOW: [
        Example("9 A A", "", (11, 10), "Q K 7"),
        Example("Q K A", "H two more, C accept", (8, 8), "Q K 8"),
        Example("Q K 7", "H two more, C accept", (8, 8), "J Q 8", applies=False),
    ],
    Lesson.RAISE_WITH_TOP_CARDS: [
        Example("A 8 7", "", (3, 7), "Q K 8"),
        Example("Q K 8", "H Q, C J", (2, 5), "J K A"),
        Example("Q K 8", "H Q, C K", (9, 10), "10 J K", applies=False),
    ],
    Lesson.AFTER_A_SPOILT_TRICK: [
        Example("A A 8", "H A, C A", (6, 6), "9 10 A"),
        Example("A A 8", "H A, C K", (6, 6), "10 Q K", applies=False),
    ],
    Lesson.BLUFF_WITH_THE_WORST: [
        Example("9 9 10", "", (7, 9), "10 J Q"),
        Example("J J J", "", (8, 8), "9 10 10", applies=False),
    ],
    Lesson.BLUFF_FROM_IN_FRONT: [
        Example("9 9 K", "H two more, C accept, H K, C Q", (3, 2), "Q A A"),
        Example("9 9 K", "H two more, C accept, H K, C A", (8, 8), "Q K A", applies=False),
    ],
    Lesson.KEEP_PUSHING: [
        Example("10 J J", "H J, C A, H two more, C fold", (7, 4), "9 J A"),
        Example("9 9 J", "H two more, C accept, H J, C Q", (7, 4), "Q 8 7", applies=False),
    ],
    Lesson.WHEN_IT_RAISES_BACK: [
        Example("9 10 K", "H two more, C two more", (3, 2), "A 7 7"),
        Example("Q 8 7", "H two more, C two more", (3, 2), "A 8 8"),
        Example("9 10 K", "H two more, C accept", (8, 8), "Q 8 7", applies=False),
    ],
    Lesson.NEARLY_HOME: [
        Example("10 8 8", "H 8, C A", (10, 9), "9 10 A"),
        Example("10 8 8", "H two more, C accept, H 8, C A", (4, 6), "Q K A", applies=False),
    ],
    Lesson.ENOUGH_IS_ENOUGH: [
        Example("9 7 7", "", (11, 8), "J K 8"),
        Example("9 9 9", "", (11, 10), "J Q A"),
        Example("A 7 7", "", (6, 9), "Q K A", applies=False),
    ],
    Lesson.NOTHING_TO_LOSE: [
        Example("J A 8", "H J, C J", (8, 11), "9 J 7"),
        Example("J J K", "H two more, C accept, H K, C Q", (7, 10), "Q Q 7"),
        Example("J J K", "H two more, C accept, H K, C Q", (8, 8), "Q 8 7", applies=False),
    ],
}
