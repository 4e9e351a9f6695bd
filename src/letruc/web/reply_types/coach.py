"""Hints, verdicts, lessons and reviews."""

from typing import TypedDict

from letruc.web.reply_types.table import BoardJson, EventJson, SceneJson


class NoteJson(TypedDict):
    """What the coach says, to be drawn whole."""

    assessment: str  # an `Assessment`
    label: str
    text: str
    lesson: int | None  # the number of one to offer


class AdviceJson(TypedDict):
    key: str  # names the position
    note: NoteJson


class HintJson(AdviceJson):
    advised: str
    chances: list[tuple[str, float]]
    chances_caption: str  # says what they are


class VerdictJson(AdviceJson):
    move: str


class AnswerJson(VerdictJson):
    right: bool
    schedule: str | None  # when a drill's position comes back
    # In a lesson, a right move is played out to the end of its trick.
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
    advised: str  # the move that the note argues for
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
    principles: list[str]
    lessons: list[LessonJson]
    first_opponent: str  # the level that the last lesson leads to


class PointJson(VerdictJson):
    """One of the human's moves in a review."""

    title: str
    scene: SceneJson
    chance: float
    brief: NoteJson | None  # only for a highlight


class HandsJson(TypedDict):
    mine: list[str]
    theirs: list[str] | None  # once the round is over


class RoundJson(TypedDict):
    title: str
    result: str
    hands: HandsJson
    lines: list[str]
    points: list[int]  # places in the review's points


class BareReviewJson(TypedDict):
    """All that a review has without figures, as against a bot."""

    title: str
    owner_note: str | None  # if the match is someone else's
    notes: list[str]
    rounds: list[RoundJson]


class ReviewJson(BareReviewJson):
    finished: bool
    start: float
    result: float
    luck: str
    well_done: str
    to_try: VerdictJson | None  # the costliest mistake
    account_caption: str
    account_rows: list[list[str]]  # each a label and a figure
    points: list[PointJson]
    highlights: list[int]  # places in the points, costliest first


class BacklogJson(TypedDict):
    left: int
