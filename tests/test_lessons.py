"""The lessons: their positions, their answers, and the way through them."""

import pytest

from letruc import Call, Seat
from letruc.coach.categories import Assessment
from letruc.coach.facts import MIN_GRADED_COST, NEGLIGIBLE
from letruc.coach.hints import judge
from letruc.coach.lessons import EXAMPLES, LESSON_OF_PRINCIPLE, PRINCIPLE_LESSONS, Lesson, examples_of, play_out
from letruc.rules import Match
from letruc.saves.notation.position import read_hand
from letruc.saves.store import Store
from letruc.service import practice
from letruc.strategy.levels import LEVELS
from letruc.strategy.playbook import Playbook, Principle
from letruc.text import course

MASTER = LEVELS["master"]
TWELVE = tuple(Principle)
PRINCIPLES = course.principles()
every_position = pytest.mark.parametrize(
    "asked", [asked for lesson in Lesson for asked in examples_of(lesson)], ids=lambda one: f"{one.lesson}-{one.place}"
)


def taught(example, principles=TWELVE):
    return Playbook(frozenset(principles)).advise(example.view).move


def decides(principle, example):
    if principle is Principle.BEST_CARD_FIRST:  # the playbook falls back on it, so it cannot be left out
        return taught(example) is example.view.hand[-1] and len(set(example.view.hand)) > 1
    if principle is Principle.WHEN_IT_RAISES_BACK and taught(example) is Call.ACCEPT:  # also the fallback
        return Playbook().advise(example.view).principle is principle
    return taught(example, set(TWELVE) - {principle}) is not taught(example)


def right_answers(*lessons):
    return "".join(f"{taught(example)}\n\n" for lesson in lessons for example in EXAMPLES[lesson])


@every_position
def test_the_lessons_move_is_the_best_and_every_other_is_a_mistake(asked):
    view, right = asked.example.view, taught(asked.example)
    assert judge(MASTER, view, right).cost <= NEGLIGIBLE
    others = [judge(MASTER, view, move) for move in view.moves if move is not right]
    assert {decision.assessment for decision in others} == {Assessment.MISTAKE}
    assert min(decision.departure_cost for decision in others) >= MIN_GRADED_COST


@pytest.mark.parametrize("principle", TWELVE)
def test_a_principle_has_a_position_that_it_decides_and_one_where_it_does_not_apply(principle):
    examples = EXAMPLES[LESSON_OF_PRINCIPLE[principle]]
    assert [decides(principle, example) for example in examples] == [example.applies for example in examples]
    is_default = principle is Principle.BEST_CARD_FIRST  # only a later lesson could set it aside
    assert (examples[0].applies, examples[-1].applies, len(examples) <= 3) == (True, is_default, True)


@pytest.mark.parametrize("principle", TWELVE)
def test_no_position_needs_a_later_principle(principle):
    known = TWELVE[: TWELVE.index(principle) + 1]
    examples = EXAMPLES[LESSON_OF_PRINCIPLE[principle]]
    assert [taught(example, known) for example in examples] == [taught(example) for example in examples]


@every_position
def test_an_answer_names_its_own_principle_and_no_other_and_no_figure(asked):
    view = asked.example.view
    for move in view.moves:
        said = " ".join(course.on_answer(asked, judge(MASTER, view, move)))
        assert said.startswith("Right." if move is taught(asked.example) else "Not quite.")
        assert [lesson for lesson in PRINCIPLE_LESSONS if f'"{course.title(lesson)}"' in said] == (
            [asked.lesson] if asked.lesson in PRINCIPLE_LESSONS else []
        )
        assert "%" not in said


@every_position
def test_the_move_is_played_out_against_a_hand_that_master_would_play_so(asked):
    example, view = asked.example, asked.example.view
    seen = play_out(example)
    assert (seen[0].move, len(seen[-1].after.tricks)) == (taught(example), len(view.tricks) + 1)
    match = Match((view.dealt, read_hand(example.their_hand)), view.score)
    for seat, move in seen[-1].after.board.history:
        assert seat is Seat.HUMAN or MASTER.policy(match.view(seat))[move] > 0.01
        match = match.after(move)


@pytest.mark.parametrize("lesson", [Lesson.BLUFF_WITH_THE_WORST, Lesson.BLUFF_FROM_IN_FRONT, Lesson.KEEP_PUSHING])
def test_the_bluff_of_a_lesson_works(lesson):
    assert [seen.move for seen in play_out(EXAMPLES[lesson][0])] == [Call.TWO_MORE, Call.FOLD]


def test_a_wrong_answer_gets_another_try_and_no_tick(letruc):
    shown = letruc("learn", 2, typed="9\nlesson 2\n").text
    assert (shown.count("Not quite"), shown.count("Lesson 2 of"), practice.lessons_done(Store())) == (1, 2, set())
    shown = letruc("learn", 2, typed="9\nk\n").text
    assert shown.index("Not quite") < shown.index("Right.") < shown.index("Lesson 2 is done")
    assert practice.lessons_done(Store()) == {Lesson.TRICKS}


def test_a_lesson_is_not_ticked_before_its_last_position(letruc):
    assert "Position 2 of 2" in letruc("learn", typed="7\n\n").text
    assert practice.lessons_done(Store()) == set()


def test_learn_lists_the_lessons_and_goes_on_where_it_stopped(letruc):
    letruc("learn", typed=right_answers(Lesson.CARDS))
    shown = letruc("learn", typed=right_answers(Lesson.TRICKS)).out
    assert [line[1] != " " for line in shown.splitlines() if line.startswith("[")] == [True] + [False] * 15
    assert ("Lesson 1 of" in shown, "Lesson 2 is done" in shown) == (False, True)


def test_right_answers_lead_through_every_lesson(letruc):
    shown = letruc("learn", typed=right_answers(*Lesson)).text
    assert ("Not quite" in shown, "The twelve principles" in shown, "A new match" in shown) == (False, True, False)
    assert practice.lessons_done(Store()) == set(Lesson)


def test_the_page_gets_the_right_move_played_out(client):
    [question] = client.ask("lessons")["lessons"][1]["questions"]
    wrong = client.ask("answer", {"key": question["key"], "move": "9"})
    assert (wrong["right"], wrong["events"], wrong["scene"]) == (False, [], None)
    assert not client.ask("lessons")["lessons"][1]["done"]
    right = client.ask("answer", {"key": question["key"], "move": "K"})
    assert [event["move"] for event in right["events"]] == ["K", "Q"]
    assert (right["scene"]["tricks"][1]["winner"], right["note"]["label"]) == ("mine", "Right.")
    assert client.ask("lessons")["lessons"][1]["done"]
    assert client.request("answer", {"key": "lesson/2/1", "move": "K"}).status == 422


def test_the_principles_fit_one_screen_in_plain_text():
    assert len(PRINCIPLES) <= 12
    assert max(map(len, PRINCIPLES)) < 80
    assert all(text.isascii() for lesson in Lesson for text in (course.title(lesson), *course.paragraphs(lesson)))
