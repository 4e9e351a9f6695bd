"""The routes of hints, reviews, lessons and drills."""

from typing import TypeVar

from letruc.coach.lessons import Lesson
from letruc.coach.topics import TOPICS
from letruc.errors import LeTrucError
from letruc.i18n import _
from letruc.rules import SeenMove
from letruc.saves.lesson_store import LessonStore
from letruc.service import advice, ahead, positions, practice, reviews, table_state
from letruc.service.jobs import Job, then
from letruc.service.session import Session
from letruc.service.table import automatic_move
from letruc.web import replies, scenes
from letruc.web.reply_types.coach import (
    AnswerJson,
    BacklogJson,
    BareReviewJson,
    CourseJson,
    HintJson,
    QuestionJson,
    RemarkJson,
    RetryJson,
    ReviewJson,
    WhyJson,
)
from letruc.web.reply_types.general import EmptyJson
from letruc.web.table_routes import legal_move

_Reply = TypeVar("_Reply")


def hint(session: Session, revision: str) -> Job[HintJson]:
    match = table_state.match_at(session, revision)
    finding = positions.in_match(session.store, match, match.state.move_number)
    return then(finding, lambda found: _as_help(session, found.fingerprint, replies.hint(found, advice.hint(found))))


def remark(session: Session, revision: str, move_number: int | None) -> RemarkJson | Job[RemarkJson]:
    match = table_state.match_at(session, revision, may_be_over=True)
    if not (made := table_state.find_human_move(match, move_number)):
        return {"remark": None}
    tips = session.table.tips

    def reply(found: advice.Position) -> RemarkJson:
        if not (verdict := advice.remark(found, made.move, tips)):
            return {"remark": None}
        return {"remark": _as_help(session, found.fingerprint, replies.verdict(verdict, is_brief=True))}

    return then(positions.in_match(session.store, match, made.before.move_number), reply)


def why(session: Session, key: str, move: str | None) -> Job[WhyJson]:
    def reply(found: advice.Position) -> WhyJson:
        explanation = advice.explain(found, legal_move(found.view, move) if move else None)
        return _as_help(session, found.fingerprint, replies.why(explanation))

    return then(positions.find(session, key), reply)


def review(session: Session, match_id: int) -> BareReviewJson | Job[ReviewJson]:
    match = session.find(match_id)
    if match.is_against_bot:
        return _as_help(session, match.fingerprint, replies.bare_review(match))
    reviewing = reviews.review(session.store, match)
    return then(reviewing, lambda reviewed: _as_help(session, match.fingerprint, replies.review(reviewed, match)))


def review_ahead(session: Session) -> Job[EmptyJson]:
    return then(ahead.review_ahead(session.store, session.follow_last_played()), lambda _rounds: {})


def retry(session: Session, key: str, seed: int, moves: str, finish: bool | None) -> Job[RetryJson]:
    """The page sends all the moves of a second try each time, so nothing is kept between them."""

    def reply(start: advice.Position) -> RetryJson:
        attempt, last_choice = practice.second_try(start, seed), None
        seen: list[SeenMove] = []
        for name in moves.split(",") if moves else []:
            last_choice = attempt.view, legal_move(attempt.view, name)
            seen = attempt.play(last_choice[1], automatic_move if finish else None)
        verdict = practice.judge_second_try(start, *last_choice) if last_choice else None
        is_over = attempt.view.board.is_over
        return {
            **scenes.practice(start.level, attempt.view, seen),
            "over": is_over,
            "remark": _as_help(session, start.fingerprint, replies.verdict(verdict)) if verdict else None,
            "their_hand": [str(card) for card in attempt.their_hand] if is_over else None,
        }

    return then(positions.find(session, key), reply)


def _as_help(session: Session, fingerprint: str | None, reply: _Reply) -> _Reply:
    """Advice counts as help only once it is ready to be shown."""
    session.note_help(fingerprint)
    return reply


def drill(session: Session, topic: str | None, skip: str | None) -> Job[QuestionJson]:
    if topic and topic not in TOPICS:
        raise LeTrucError(_("The theme is one of {themes}.", themes=", ".join(TOPICS)))
    return then(practice.drill(session.store, TOPICS.get(topic or ""), skip or ""), replies.question)


def answer(session: Session, key: str, move: str) -> Job[AnswerJson]:
    def reply(found: advice.Position) -> AnswerJson:
        return replies.answer(practice.answer(session.store, found, legal_move(found.view, move)))

    return then(positions.find(session, key), reply)


def lessons(session: Session) -> CourseJson:
    return replies.lessons(practice.lessons_done(session.store))


def lessons_done(session: Session, numbers: str) -> EmptyJson:
    """Adds to those that are done. `numbers` are joined by commas."""
    by_number = {str(lesson.value): lesson for lesson in Lesson}
    if not set(numbers.split(",")) <= set(by_number):
        raise LeTrucError(_("A lesson's number is from 1 to {last}.", last=len(Lesson)))
    LessonStore(session.store).mark_done(by_number[number] for number in numbers.split(","))
    return {}


def backlog(session: Session) -> Job[BacklogJson]:
    return {"left": (yield from reviews.review_next_in_backlog(session.store))}
