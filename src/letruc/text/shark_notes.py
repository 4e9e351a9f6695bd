"""What the shark says after a match. Each note gives a habit with its count, and the answer to it with another."""

from collections.abc import Iterator

from letruc.coach.disguises import Disguise
from letruc.computer.shark.report import Habit, Observation, SeenHabit, SeenPupil, Tally
from letruc.i18n import N_, _

_HABITS = {
    Habit.LEADS_BEST: (
        N_("Of this match's rounds with all cards shown, you led your best card in {times} out of {count}."),
        N_("The answer is to give that trick my worst card, which I did in {times} out of {count}."),
    ),
    Habit.LEADS_WORST: (
        N_("Of this match's rounds with all cards shown, you led your worst card in {times} out of {count}."),
        N_("The answer is to keep my best card for later, which I did in {times} out of {count}."),
    ),
    Habit.NEVER_RAISES: (
        N_("Of this match's rounds, you let {times} out of {count} go by without a raise."),
        N_("In those I never had to fold, however weak my hand."),
    ),
    Habit.RAISES_HONESTLY: (
        N_("Of your raises in this match with all cards shown, you held a strong hand in {times} out of {count}."),
        N_("The answer is to fold. Of all your raises, I folded to {times} out of {count}."),
    ),
    Habit.BLUFFS: (
        N_("Of your raises in this match with all cards shown, you held a weak hand in {times} out of {count}."),
        N_("The answer is not to fold. Of all your raises, I stood up to {times} out of {count}."),
    ),
    Habit.FOLDS: (
        N_("Of my raises in this match, you folded to {times} out of {count}."),
        N_("The answer is to raise back. Of all your raises, I did so to {times} out of {count}."),
    ),
    Habit.NEVER_FOLDS: (
        N_("Of my raises in this match, you stood up to {times} out of {count}."),
        N_(
            "The answer is not to bluff. Of those with all cards shown, I held a strong hand in {times} out of {count}."
        ),
    ),
}
_DISGUISES = {
    Disguise.HIDE_A_SEVEN: N_("Dealt a 7, with a King or an Ace as your middle card? Start with the middle card."),
    Disguise.START_HIGH: N_("Where the lessons say to start with your lowest card, start with your best."),
    Disguise.KEEP_THE_BETTER_CARD: N_("Took the first trick, and not raising the second? Play your lower card."),
}


def title() -> str:
    return _("What the shark noticed")


def report(observations: list[Observation]) -> list[str]:
    lines = []
    for seen in observations:
        lines += [_tell_habit(seen)] if isinstance(seen, SeenHabit) else _tell_pupil(seen)
    return lines or [_("This match alone showed me no clear habit. I go by all the rounds that I remember.")]


def _counted(sentence: str, tally: Tally) -> Iterator[str]:
    """Nothing, if there was nothing to count."""
    if tally.occasions:
        yield _(sentence, times=tally.times, count=tally.occasions)


def _tell_habit(seen: SeenHabit) -> str:
    habit, answer = _HABITS[seen.habit]
    return " ".join([*_counted(habit, seen.seen), *_counted(answer, seen.answered)])


def _tell_pupil(seen: SeenPupil) -> list[str]:
    advice = _("A tip from the coach: to be hard to read, do each of the next three about half the time.")
    lines = [" ".join(_tell_reading(seen)), " ".join(_tell_plan(seen)), advice, *map(_, _DISGUISES.values())]
    return [line for line in lines if line]


def _tell_reading(seen: SeenPupil) -> Iterator[str]:
    if seen.is_convinced:
        yield _("I have read the lessons in your play.")
    else:
        yield _("I had read the lessons in your play, but now I am no longer sure of you.")
    yield from _counted(
        N_("Of your choices in this match's rounds with all cards shown, {times} out of {count} followed them."),
        seen.by_the_book,
    )


def _tell_plan(seen: SeenPupil) -> Iterator[str]:
    if seen.countered.times:
        yield from _counted(
            N_("I have a plan against them. Of this match's rounds, I used it in {times} out of {count}."),
            seen.countered,
        )
    elif seen.is_convinced:
        yield _("I have a plan against them, and will begin the next match with it.")
    if seen.spent_better_card.times > seen.spent_better_card.opposite.times:  # an example must be one
        yield from _counted(
            N_(
                "For instance, after taking the first trick you tend to spend your better card, so I spend mine: "
                "{times} out of {count}, where all cards were shown."
            ),
            seen.spent_better_card,
        )


def forgotten() -> str:
    return _("The shark has forgotten your habits. A match already begun keeps what it knew then.")
