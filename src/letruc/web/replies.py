"""Turns the service's facts, and the sentences for them, into JSON replies. The table's are in `scenes.py`."""

import json

from letruc.coach.categories import Assessment
from letruc.coach.facts import Decision, Hint, Review, RoundReview
from letruc.coach.lessons import LESSON_OF_RULE, Lesson
from letruc.coach.playbook import ADJUSTMENTS
from letruc.i18n import ENGLISH, _, current_language, languages, locale_folder
from letruc.rules import match_winner
from letruc.saves.rows import StoredMatch
from letruc.service import positions, practice
from letruc.service.advice import Explanation, MoveFigures, Position, Verdict
from letruc.service.reviews import rounded_account
from letruc.strategy.levels import FIRST_LEVEL, LEVEL_NAMES
from letruc.text import adjustments, course, explanations, feedback, manual, names, narration, teaching
from letruc.web import scenes
from letruc.web.reply_types.coach import (
    AdviceJson,
    AnswerJson,
    CourseJson,
    HintJson,
    LessonJson,
    MoveFiguresJson,
    PointJson,
    QuestionJson,
    ReviewJson,
    RoundJson,
    TeachingJson,
    VerdictJson,
    WhyJson,
)
from letruc.web.reply_types.general import ManualJson, PageMessagesJson


def _teaching(note: teaching.RuleNote | None) -> TeachingJson | None:
    if note is None:
        return None
    lesson = LESSON_OF_RULE.get(note.rule)
    return {"assessment": note.assessment, "label": note.label, "text": note.text, "lesson": lesson}


def _advice(position: Position, advised: Hint) -> AdviceJson:
    return {
        "key": position.key,
        "teaching": _teaching(teaching.on_hint(position.view, advised)),
        "reason": explanations.tell_reason(advised.reason),
    }


def hint(position: Position, advised: Hint) -> HintJson:
    return {
        **_advice(position, advised),
        "headline": explanations.headline(advised),
        "chances": [(str(move), chance) for move, chance in advised.chances.items()],
        "chances_caption": explanations.chances_caption(),
    }


def verdict(judged: Verdict) -> VerdictJson:
    return {
        "key": judged.position.key,
        "teaching": _teaching(teaching.on_decision(judged.decision)),
        "reason": explanations.tell_reason(judged.hint.reason),
        "move": str(judged.decision.move),
        "right": judged.is_right,
        "verdict": teaching.tell_decision(judged.decision),
    }


def answer(answered: practice.Answer) -> AnswerJson:
    judged, seen = answered.verdict, list(answered.played_out)
    reply: AnswerJson = {**verdict(judged), "note": feedback.schedule_note(answered), "events": [], "scene": None}
    if asked := judged.position.example:
        label, text = course.on_answer(asked, judged.decision)
        reply["teaching"] = {
            "assessment": judged.decision.assessment,
            "label": label,
            "text": text,
            "lesson": asked.lesson,
        }
    if seen:
        shown = scenes.practice(judged.position.level, seen[-1].after, seen)
        reply["events"], reply["scene"] = shown["events"], shown["scene"]
    return reply


def why(explanation: Explanation) -> WhyJson:
    return {
        **_advice(explanation.position, explanation.hint),
        "headline": explanations.headline(explanation.hint),
        "best": str(explanation.hint.best),
        "scene": scenes.scene(explanation.position.view),
        "moves": [_move_figures(explanation, figures) for figures in explanation.moves],
        "moves_note": explanations.figures_note(),
        "order": scenes.ORDER,
        "their_best": {str(card): chance for card, chance in explanation.their_best.items()},
        "their_best_title": explanations.their_best_title(),
    }


def _move_figures(explanation: Explanation, figures: MoveFigures) -> MoveFiguresJson:
    prospect = figures.prospect
    return {
        "move": str(prospect.move),
        "name": names.move_name(prospect.move),
        "chance": prospect.chance,
        "lines": explanations.tell_figures(explanation, figures),
    }


def question(position: Position) -> QuestionJson:
    shown = scenes.practice(position.level, position.view, [])
    return {**shown, "key": position.key, "intro": feedback.question_intro(position)}


def lessons(done: set[Lesson]) -> CourseJson:
    return {
        "rules": course.rules(),
        "lessons": [_lesson(lesson, lesson in done) for lesson in Lesson],
        "adjustments": {level: adjustments.for_level(level) for level in ADJUSTMENTS},
        "first_opponent": FIRST_LEVEL,
    }


def _lesson(lesson: Lesson, is_done: bool) -> LessonJson:
    questions = [question(position) for position in practice.lesson_positions(lesson)]
    return {"title": course.title(lesson), "text": course.paragraphs(lesson), "questions": questions, "done": is_done}


def review(reviewed: Review, match: StoredMatch) -> ReviewJson:
    account = rounded_account(reviewed)
    points: list[PointJson] = []
    rounds = []
    for one in reviewed.rounds:
        first = len(points)
        points += [_point(one, decision, match.id) for decision in one.decisions]
        if one.played.transitions:
            rounds.append(_round(one, list(range(first, len(points)))))
    places = {decision: place for place, decision in enumerate(reviewed.decisions)}
    return {
        "title": feedback.review_title(reviewed),
        "owner_note": feedback.owner_note(match),
        "finished": match_winner(reviewed.score) is not None,
        "start": reviewed.start,
        "result": reviewed.result,
        "summary": feedback.summary(reviewed),
        "account_caption": feedback.account_caption(),
        "account_rows": [list(row) for row in feedback.account_rows(reviewed, account)],
        "notes": feedback.review_notes(reviewed, account),
        "points": points,
        "rounds": rounds,
        "mistakes": [places[decision] for decision in reviewed.assessed_as(Assessment.BROKE_RULE)],
        "tips": [places[decision] for decision in reviewed.assessed_as(Assessment.TIP)],
    }


def _point(reviewed: RoundReview, decision: Decision, match_id: int | None) -> PointJson:
    view, reason = decision.view, reviewed.reasons.get(decision)
    return {
        "key": positions.match_key(match_id, view.move_number),
        "title": _("Round {number}, trick {trick}", number=reviewed.played.number, trick=len(view.tricks) + 1),
        "scene": scenes.scene(view),
        "move": str(decision.move),
        "chance": decision.chance,
        "teaching": _teaching(teaching.on_decision(decision)),
        "verdict": teaching.tell_decision(decision),
        "reason": explanations.tell_reason(reason) if reason else None,
    }


def _round(reviewed: RoundReview, points: list[int]) -> RoundJson:
    mine, theirs = reviewed.visible_hands
    return {
        "title": feedback.round_title(reviewed),
        "result": feedback.round_result(reviewed),
        "hands": {"mine": list(map(str, mine)), "theirs": list(map(str, theirs)) if theirs else None},
        "lines": narration.list_tricks(reviewed.played.last.board),
        "points": points,
    }


def rules() -> ManualJson:
    return {
        "welcome": manual.welcome(),
        "sections": [{"title": title, "points": points} for title, points in manual.rules().items()],
        "levels": manual.level_descriptions(),
    }


def page_messages() -> PageMessagesJson:
    """English needs no messages, since it stands in the page's scripts. `scripts/messages.py` compiles the others."""
    language = current_language()
    compiled = locale_folder() / language.replace("-", "_") / "LC_MESSAGES" / "page.json"
    return {
        "language": language,
        "languages": languages(),
        "messages": {} if language == ENGLISH else json.loads(compiled.read_bytes()),
        "levels": {level: names.level_name(level) for level in LEVEL_NAMES},
    }
