"""Turns the service's facts, and the sentences for them, into JSON replies. The table's are in `scenes.py`."""

import json

from letruc.coach.facts import Decision, Hint, Review, RoundReview, visible_hands
from letruc.coach.lessons import Lesson
from letruc.i18n import ENGLISH, _, current_language, languages, locale_folder
from letruc.rules import PlayedRound, match_winner
from letruc.saves.rows import StoredMatch
from letruc.service import positions, practice
from letruc.service.advice import Explanation, MoveFigures, Position, Verdict
from letruc.service.reviews import rounded_account
from letruc.strategy.levels import FIRST_LEVEL, RECORDED_NAMES
from letruc.text import course, explanations, feedback, manual, names, narration, teaching
from letruc.web import scenes
from letruc.web.reply_types.coach import (
    AnswerJson,
    BareReviewJson,
    CourseJson,
    HintJson,
    LessonJson,
    MoveFiguresJson,
    NoteJson,
    PointJson,
    QuestionJson,
    ReviewJson,
    RoundJson,
    VerdictJson,
    WhyJson,
)
from letruc.web.reply_types.general import ManualJson, PageMessagesJson


def _note(note: teaching.Note) -> NoteJson:
    return {"assessment": note.assessment, "label": note.label, "text": note.text, "lesson": note.lesson}


def hint(position: Position, advised: Hint) -> HintJson:
    return {
        "key": position.key,
        "note": _note(teaching.on_hint(advised)),
        "advised": str(advised.move),
        "chances": [(str(move), chance) for move, chance in advised.chances.items()],
        "chances_caption": explanations.chances_caption(),
    }


def verdict(judged: Verdict, *, is_brief: bool = False) -> VerdictJson:
    note = teaching.on_move(judged.decision, judged.reason, is_brief=is_brief)
    return {"key": judged.position.key, "note": _note(note), "move": str(judged.decision.move)}


def answer(answered: practice.Answer) -> AnswerJson:
    judged, seen, schedule = answered.verdict, list(answered.played_out), feedback.schedule_note(answered)
    reply: AnswerJson = {**verdict(judged), "right": judged.is_right, "schedule": schedule, "events": [], "scene": None}
    if asked := judged.position.example:
        reply["note"] = _note(teaching.Note(judged.decision.assessment, *course.on_answer(asked, judged.decision)))
    if seen:
        shown = scenes.practice(judged.position.level, seen[-1].after, seen)
        reply["events"], reply["scene"] = shown["events"], shown["scene"]
    return reply


def why(explanation: Explanation) -> WhyJson:
    return {
        "key": explanation.position.key,
        "note": _note(teaching.on_advice(explanation.advice)),
        "advised": str(explanation.advice.reason.better),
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
        "principles": course.principles(),
        "lessons": [_lesson(lesson, lesson in done) for lesson in Lesson],
        "first_opponent": FIRST_LEVEL,
    }


def _lesson(lesson: Lesson, is_done: bool) -> LessonJson:
    questions = [question(position) for position in practice.lesson_positions(lesson)]
    return {"title": course.title(lesson), "text": course.paragraphs(lesson), "questions": questions, "done": is_done}


def review(reviewed: Review, match: StoredMatch) -> ReviewJson:
    account, summary, highlights = rounded_account(reviewed), feedback.summary(reviewed), reviewed.highlights
    points: list[PointJson] = []
    rounds = []
    for one in reviewed.rounds:
        first = len(points)
        points += [_point(one, decision, match.id, decision in highlights) for decision in one.decisions]
        if one.played.transitions:
            rounds.append(_round(one.played, list(range(first, len(points)))))
    places = {decision: place for place, decision in enumerate(reviewed.decisions)}
    to_try: VerdictJson | None = None
    if mistake := summary.costliest_mistake:
        point = points[places[mistake]]
        to_try = {"key": point["key"], "move": point["move"], "note": _note(teaching.to_try(mistake))}
    return {
        "title": feedback.review_title(match),
        "owner_note": feedback.owner_note(match),
        "finished": match_winner(reviewed.score) is not None,
        "start": reviewed.start,
        "result": reviewed.result,
        "luck": summary.luck,
        "well_done": summary.well_done,
        "to_try": to_try,
        "account_caption": feedback.account_caption(),
        "account_rows": [list(row) for row in feedback.account_rows(reviewed, account)],
        "notes": feedback.review_notes(reviewed, account),
        "points": points,
        "rounds": rounds,
        "highlights": [places[decision] for decision in highlights],
    }


def bare_review(match: StoredMatch) -> BareReviewJson:
    return {
        "title": feedback.review_title(match),
        "owner_note": feedback.owner_note(match),
        "notes": [feedback.no_figures_note()],
        "rounds": [_round(played, []) for played in match.replay.rounds if played.transitions],
    }


def _point(reviewed: RoundReview, decision: Decision, match_id: int | None, is_highlight: bool) -> PointJson:
    view, reason = decision.view, reviewed.reasons.get(decision)
    return {
        "key": positions.match_key(match_id, view.move_number),
        "title": _("Round {number}, trick {trick}", number=reviewed.played.number, trick=len(view.tricks) + 1),
        "scene": scenes.scene(view),
        "move": str(decision.move),
        "chance": decision.chance,
        "note": _note(teaching.on_move(decision, reason)),
        "brief": _note(teaching.on_move(decision, reason, is_brief=True)) if is_highlight else None,
    }


def _round(played: PlayedRound, points: list[int]) -> RoundJson:
    mine, theirs = visible_hands(played)
    return {
        "title": feedback.round_title(played),
        "result": feedback.round_result(played),
        "hands": {"mine": list(map(str, mine)), "theirs": list(map(str, theirs)) if theirs else None},
        "lines": narration.list_tricks(played.last.board),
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
        "levels": {level: names.level_name(level) for level in RECORDED_NAMES},
    }
