import pytest
from helpers import Pupil, played, taught_shark

from letruc.computer.opponents import NEW_MEMORY
from letruc.computer.shark.report import Habit, SeenHabit, Tally, observations
from letruc.computer.shark.state import LedgerEntry, SeenRound, SharkState
from letruc.text import shark_notes

BEST_MET_WORST = played("9 K 7", "10 Q A", "H 7, C 10; H K, C A; H 9, C Q").board
BEST_MET_BEST = played("9 K 7", "10 Q A", "H 7, C A; H K, C 10; H 9, C Q").board
WORST_FIRST = played("9 K 7", "10 Q A", "H 9, C Q; H K, C A; H 7, C 10").board
HONEST = played("A 8 7", "10 Q K", "H two more, C accept, H 8, C K; H 7, C Q; H A, C 10").board
BLUFF = played("9 10 J", "10 Q K", "H two more, C accept, H 10, C K; H 9, C Q; H J, C 10").board
IT_FOLDS = played("A 8 7", "10 Q K", "H two more, C fold; H 7, C Q; H A, C 10").board
HUMAN_FOLDS = played("9 10 J", "10 Q K", "H two more, C two more, H fold; H 9, C Q; H J, C 10").board
STANDS_UP = played("9 8 7", "9 8 7", "H two more, C two more, H accept, H 8, C 7; H 7, C 8; H 9, C 9").board


def after(boards, memory=NEW_MEMORY, countered=0):
    rounds = tuple(SeenRound((0, 0), board, number < countered) for number, board in enumerate(boards))
    return observations(SharkState(memory, rounds, (LedgerEntry(100, 0, 0),) * len(boards)))


@pytest.mark.parametrize(
    ("boards", "habit", "seen", "answered"),
    [
        ([BEST_MET_WORST, *[BEST_MET_BEST] * 4, IT_FOLDS], Habit.LEADS_BEST, (5, 5), (1, 5)),
        ([*[WORST_FIRST] * 3, BEST_MET_BEST], Habit.LEADS_WORST, (3, 4), (3, 4)),
        ([*[WORST_FIRST] * 4, BLUFF], Habit.NEVER_RAISES, (4, 5), (4, 5)),
        ([*[HONEST] * 4, IT_FOLDS], Habit.RAISES_HONESTLY, (4, 4), (1, 5)),
        ([*[BLUFF] * 4, HONEST, IT_FOLDS], Habit.BLUFFS, (4, 5), (5, 6)),
        ([*[HUMAN_FOLDS] * 4, HONEST], Habit.FOLDS, (4, 4), (4, 5)),
        ([*[STANDS_UP] * 4, HUMAN_FOLDS], Habit.NEVER_FOLDS, (4, 5), (4, 4)),
    ],
)
def test_a_note_has_the_counts_that_the_cards_show(boards, habit, seen, answered):
    note = SeenHabit(habit, Tally(*seen), Tally(*answered))
    assert note in after(boards)
    (line,) = shark_notes.report([note])
    assert "this match" in line
    assert "{} out of {}".format(*seen) in line
    assert line.endswith("{} out of {}.".format(*answered)) or habit is Habit.NEVER_RAISES


def test_few_or_mixed_cases_make_no_note_and_ten_of_ten_always_do():
    assert after([HONEST] * 3) == after([HONEST, BLUFF, BEST_MET_BEST, WORST_FIRST] * 2) == []
    assert "no clear habit" in shark_notes.report([])[0]
    assert "no clear habit" not in " ".join(shark_notes.report(after([BEST_MET_BEST] * 10)))


def test_it_says_when_it_has_read_the_lessons_and_the_coach_offers_a_way_out():
    boards, memory = [BEST_MET_WORST, BEST_MET_BEST, WORST_FIRST, IT_FOLDS], taught_shark(Pupil(), 10)
    read, plan, *way_out = shark_notes.report(after(boards, memory, countered=1))
    assert read.startswith("I have read the lessons in your play.")
    assert read.endswith("5 out of 7 followed them.")
    assert ("I used it in 1 out of 4" in plan, "I spend mine: 1 out of 1" in plan) == (True, True)
    assert (len(way_out), "hard to read" in way_out[0]) == (4, True)
    assert shark_notes.report(after(boards, memory, countered=3))[1].endswith("I used it in 3 out of 4.")
    assert "next match" in shark_notes.report(after(boards, memory))[1]
    assert "no longer sure" in shark_notes.report(after(boards, countered=1))[0]
