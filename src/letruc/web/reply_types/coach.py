"""Hints, verdicts, lessons and reviews."""

from typing import TypedDict

from letruc.web.reply_types.table import BoardJson, EventJson, SceneJson


class TeachingJson(TypedDict):
    """A move or a hint beside the rules that the lessons teach."""

    assessment: str  # sound, broke_rule, tip or beat_rules; a hint that is an exception to the rules is a tip
    label: str
    text: str
    lesson: int | None  # its number, from 1. An adjustment to one opponent has none.


class AdviceJson(TypedDict):
    key: str  # names the position
    teaching: TeachingJson | None
    reason: str


class HintJson(AdviceJson):
    headline: str
    chances: list[tuple[str, float]]  # best first
    chances_caption: str  # says what they are


class VerdictJson(AdviceJson):
    move: str
    right: bool  # false only if it broke a rule, at a cost
    verdict: str


class AnswerJson(VerdictJson):
    note: str | None  # when a drill's position comes back
    # In a lesson, `teaching` is all that a newcomer needs, and a right move is played out to the end of its trick.
    events: list[EventJson]
    scene: SceneJson | None  # after those events, if there are any


class RemarkJson(TypedDict):
    remark: VerdictJson | None


class MoveFiguresJson(TypedDict):
    move: str
    name: str
    chance: float
    lines: list[str]


class WhyJson(AdviceJson):
    headline: str
    best: str
    scene: SceneJson
    moves_note: str  # what their figures count
    moves: list[MoveFiguresJson]
    order: list[str]
    their_best: dict[str, float]
    their_best_title: str


class RetryJson(BoardJson):
    over: bool
    remark: VerdictJson | None
    their_hand: list[str] | None


class QuestionJson(BoardJson):
    key: str
    intro: str


class LessonJson(TypedDict):
    title: str
    text: list[str]
    questions: list[QuestionJson]
    done: bool


class CourseJson(TypedDict):
    rules: list[str]
    lessons: list[LessonJson]
    adjustments: dict[str, list[str]]  # to the rules, by level
    first_opponent: str  # the level that the last lesson leads to


class PointJson(TypedDict):
    """One of the human's moves in a review."""

    key: str
    title: str
    scene: SceneJson
    move: str
    chance: float
    teaching: TeachingJson | None
    verdict: str
    reason: str | None


class HandsJson(TypedDict):
    mine: list[str]
    theirs: list[str] | None  # once the round is over


class RoundJson(TypedDict):
    title: str
    result: str
    hands: HandsJson
    lines: list[str]
    points: list[int]  # places in the review's points


class ReviewJson(TypedDict):
    title: str
    owner_note: str | None  # if the match is someone else's
    finished: bool
    start: float
    result: float
    summary: list[str]  # luck, then the player's mistakes, then any moves that beat the rules
    account_caption: str
    account_rows: list[list[str]]  # each a label and a figure
    notes: list[str]
    points: list[PointJson]
    rounds: list[RoundJson]
    mistakes: list[int]  # those that broke a rule, costliest first
    tips: list[int]


class BacklogJson(TypedDict):
    left: int
