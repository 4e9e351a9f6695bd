"""Past matches. `--json` prints `StatisticsJson` and `MatchSummaryJson`, so programs depend on their fields."""

from typing import TypedDict

from letruc.rules import Score


class LevelResultsJson(TypedDict):
    played: int
    won: int
    best_play: float


class LevelLossJson(TypedDict):
    level: str
    matches: int
    per_decision: float


PeriodJson = TypedDict(
    "PeriodJson",
    {
        "from": str,
        "to": str,
        "matches": int,
        "levels": list[str],
        "per_decision": float,
        "by_level": list[LevelLossJson],
    },
)


class PrincipleStatsJson(TypedDict):
    rule: str
    title: str
    lesson: int
    occasions: int
    broken: int
    cost: float
    theme: str | None  # in which it cost most, if it was broken
    sentence: str


class NextStepJson(TypedDict):
    action: str
    sentence: str
    lesson: int | None
    theme: str | None
    match: int | None
    level: str | None


class StatisticsJson(TypedDict):
    levels: dict[str, LevelResultsJson]
    streak: int
    longest_winning_streak: int
    progress: list[PeriodJson]
    backlog: int
    streaks: str | None
    best_play_note: str
    progress_title: str
    nearness_note: str | None
    progress_note: str | None
    backlog_note: str | None
    rules: list[PrincipleStatsJson]
    rules_title: str | None
    kept_note: str | None
    next_step: NextStepJson | None


class MatchSummaryJson(TypedDict):
    id: int
    begun: str
    level: str
    score: Score
    finished: bool
    moves: int
    practice: bool
    imported: bool
    can_resume: bool
    lost: float | None


class PastMatchJson(MatchSummaryJson):
    standing: str
    on_table: bool
    is_spoiler: bool  # its review would show cards that the player has yet to meet
    has_notes: bool  # from the shark
    can_share: bool


class PastJson(TypedDict):
    matches: list[PastMatchJson]
    more: bool
    damaged_note: str | None


class ExportJson(TypedDict):
    text: str
    name: str
    note: str | None
