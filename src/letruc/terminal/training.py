"""Second tries, drills and lessons at the prompt."""

from contextlib import suppress
from itertools import count

from letruc.coach.lessons import Lesson
from letruc.coach.topics import Topic
from letruc.game import random_seed
from letruc.i18n import _
from letruc.rules import Seat
from letruc.saves.lesson_store import LessonStore
from letruc.saves.store import Store
from letruc.service import advice, practice
from letruc.service.advice import Position, Verdict
from letruc.service.coaching import UnsavedCoaching
from letruc.service.jobs import finish
from letruc.strategy.levels import FIRST_LEVEL
from letruc.terminal.coaching import draw_explanation, draw_lesson, draw_verdict
from letruc.terminal.drawing import draw_event
from letruc.terminal.human import HumanPlayer, ask, asks_why
from letruc.terminal.screen import BAD, GOOD, Screen
from letruc.terminal.vocabulary import Prompt
from letruc.text import course, feedback
from letruc.text.names import card_names, level_name


def try_again(screen: Screen, position: Position) -> None:
    screen.heading(_("Try again"))
    screen.say(_("The same position, against a hand that the computer could have held here."))
    attempt, human = practice.second_try(position, random_seed()), _human_at(position)
    while (view := attempt.view).moves:
        move = human.choose(view)
        screen.say()
        if verdict := practice.judge_second_try(position, view, move):
            draw_verdict(screen, verdict)
        for seen in attempt.play(move):
            draw_event(screen, seen.event, Seat.HUMAN)
    screen.say(_("This time the computer was dealt {cards}.", cards=card_names(attempt.their_hand)))


def drill(screen: Screen, store: Store, topic: Topic | None) -> None:
    verdicts: list[Verdict] = []
    with suppress(EOFError):
        for number in count(1):
            position = finish(practice.drill(store, topic, skip=verdicts[-1].position.key if verdicts else ""))
            screen.heading(_("Drill {number}", number=number))
            screen.say(feedback.question_intro(position))
            verdicts.append(_ask_for_move(screen, store, position))
            _wait_to_go_on(screen, verdicts[-1])
    if verdicts:
        right = sum(verdict.is_right for verdict in verdicts)
        screen.say(_("{right} right out of {asked}.", right=right, asked=len(verdicts)))


def learn(screen: Screen, store: Store, first: Lesson | None = None) -> Lesson | None:
    """With no `first`, starts at the list. Returns the lesson that the player left, if they did not reach the end."""
    lesson = first or practice.next_lesson(store)
    try:
        start = first or _choose_lesson(screen, store, lesson)
        for lesson in list(Lesson)[start - 1 :]:
            _teach(screen, store, lesson)
    except EOFError:
        return lesson
    screen.heading(_("The twelve principles"))
    for number, principle in enumerate(course.principles(), start=1):
        screen.say(principle, lead=f"{number:>2}. ")
    screen.say()
    return None


def wants_first_match(screen: Screen) -> bool:
    """Asks, after the last lesson. A script is not asked."""
    if not screen.is_interactive:
        return False
    screen.say(_("Now try them in a match against {level}, with the coach on.", level=level_name(FIRST_LEVEL)))
    with suppress(EOFError):
        return ask(screen, Prompt.YES_OR_NO, _("Enter to play, or quit")) != "no"
    return False


def _choose_lesson(screen: Screen, store: Store, due: Lesson) -> Lesson:
    """A script is not asked, since its next line is a move."""
    screen.heading(_("Lessons"))
    done = practice.lessons_done(store)
    for lesson in Lesson:
        tick = screen.glyphs("✓", "x") if lesson in done else " "
        screen.say(course.title(lesson), "bold" if lesson is due else "", lead=f"[{tick}] {lesson.value:>2}. ")
    by_number = {"": due, **{str(lesson.value): lesson for lesson in Lesson}}
    while screen.is_interactive:
        if chosen := by_number.get(ask(screen, Prompt.TRAINING, _("Lesson (Enter for {number})", number=due.value))):
            return chosen
        screen.say(_("A lesson's number is from 1 to {last}.", last=len(Lesson)), BAD)
    return due


def _teach(screen: Screen, store: Store, lesson: Lesson) -> None:
    LessonStore(store.best_effort).set_bookmark(lesson)
    draw_lesson(screen, lesson)
    positions = practice.lesson_positions(lesson)
    for number, position in enumerate(positions, start=1):
        screen.say()
        screen.say(
            _(
                "Position {number} of {count}. To read the lesson again, type lesson {lesson}.",
                number=number,
                count=len(positions),
                lesson=lesson.value,
            )
        )
        answer = _ask_until_right(screen, store, position)
        screen.say()
        for seen in answer.played_out:
            draw_event(screen, seen.event, Seat.HUMAN)
        if number == len(positions):
            screen.say(_("Lesson {number} is done.", number=lesson.value), f"bold {GOOD}")
        _wait_to_go_on(screen, answer.verdict)


def _ask_until_right(screen: Screen, store: Store, position: Position) -> practice.Answer:
    assert position.example
    while True:
        answer = practice.answer(store, position, _human_at(position).choose(position.view))
        label, text = course.on_answer(position.example, answer.verdict.decision)
        screen.say()
        screen.say(label, f"bold {GOOD if answer.verdict.is_right else BAD}")
        screen.say(text)
        if answer.verdict.is_right:
            return answer


def _ask_for_move(screen: Screen, store: Store, position: Position) -> Verdict:
    answer = practice.answer(store, position, _human_at(position).choose(position.view))
    screen.say()
    draw_verdict(screen, answer.verdict)
    if note := feedback.schedule_note(answer):
        screen.say(note)
    return answer.verdict


def _wait_to_go_on(screen: Screen, verdict: Verdict) -> None:
    while asks_why(screen):
        draw_explanation(screen, advice.explain(verdict.position, verdict.decision.move))


def _human_at(position: Position) -> HumanPlayer:
    return HumanPlayer(coaching=UnsavedCoaching(position.level, strategy=position.strategy))
