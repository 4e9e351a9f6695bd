"""Second tries, drills and lessons. None of them is a match, and none is stored as one."""

from contextlib import suppress
from random import Random
from typing import NamedTuple

from letruc.coach.lessons import Lesson, examples_of, play_out
from letruc.coach.practice_round import PracticeRound
from letruc.coach.topics import Topic
from letruc.rules import Move, SeenMove, View
from letruc.saves.lesson_store import LessonStore
from letruc.saves.review_store import ReviewStore, Schedule
from letruc.saves.store import Store
from letruc.service import advice, positions
from letruc.service.advice import Position, Verdict
from letruc.service.jobs import Job
from letruc.service.table import automatic_move


class Answer(NamedTuple):
    """The verdict on an answer, and what becomes of the question if it was a mistake of the player's own."""

    verdict: Verdict
    schedule: Schedule | None = None
    played_out: tuple[SeenMove, ...] = ()  # a lesson's right move, and the rest of that trick


def second_try(position: Position, seed: int) -> PracticeRound:
    from letruc.coach import drills

    return drills.second_try(position.strategy, position.view, seed)


def judge_second_try(start: Position, view: View, move: Move) -> Verdict | None:
    """None for a later move that took no thought."""
    position = positions.later_in_round(start, view)
    return advice.verdict(position, move) if position is start or move is not automatic_move(view) else None


def drill(store: Store, topic: Topic | None, skip: str = "", rng: Random | None = None) -> Job[Position]:
    """A mistake that is due, or else a fresh position. `skip` is the key of the last one asked."""
    from letruc.coach.drills import fresh_position

    mistakes = ReviewStore(store.best_effort)
    for mistake in mistakes.due(topic):
        if positions.drill_key(mistake) != skip and (match := store.best_effort.find(mistake.match_id)):
            with suppress(positions.NoSuchPositionError):
                position = positions.of_mistake(match, mistake)
                if advice.is_drillable(position):
                    return position
                mistakes.retire(mistake)
            yield
    rng = rng or Random()
    while (position := positions.standalone(fresh_position(topic, rng))).key == skip:
        pass
    return position


def count_due(store: Store) -> int:
    return len(ReviewStore(store.best_effort).due(None))


def answer(store: Store, position: Position, move: Move) -> Answer:
    verdict = advice.verdict(position, move)
    if position.mistake:
        mistakes = ReviewStore(store.best_effort)
        mistakes.save_answer(position.mistake, verdict.is_right)
        return Answer(verdict, mistakes.schedule(position.mistake))
    if (asked := position.example) and verdict.is_right:
        if asked == examples_of(asked.lesson)[-1]:  # only a right answer leads on to the next position
            LessonStore(store.best_effort).mark_done([asked.lesson])
        return Answer(verdict, played_out=play_out(asked.example))
    return Answer(verdict)


def lesson_positions(lesson: Lesson) -> list[Position]:
    return [positions.of_lesson(asked) for asked in examples_of(lesson)]


def lessons_done(store: Store) -> set[Lesson]:
    done = LessonStore(store.best_effort).done()
    return {lesson for lesson in Lesson if lesson in done}


def next_lesson(store: Store) -> Lesson:
    """The one that the player left unfinished, or else the first that is not done, or else the very first."""
    done = lessons_done(store)
    undone = [lesson for lesson in Lesson if lesson not in done] or list(Lesson)
    bookmark = LessonStore(store.best_effort).bookmark()
    return next((lesson for lesson in undone if lesson == bookmark), undone[0])
