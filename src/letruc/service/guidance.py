"""Which principles the player keeps and breaks, and the one thing to do next."""

from collections import Counter, defaultdict
from enum import StrEnum, auto
from typing import NamedTuple

from letruc.coach.categories import Theme
from letruc.coach.facts import MIN_GRADED_COST
from letruc.coach.lessons import LESSON_OF_PRINCIPLE, Lesson
from letruc.rules import Call, Card, Move
from letruc.saves.review_store import PrincipleCount
from letruc.saves.rows import MatchSummary
from letruc.strategy.levels import RETIRED, level_above
from letruc.strategy.playbook import Principle

WINS_TO_MOVE_UP, OF_THE_LAST = 2, 3  # matches at one level
FREQUENT_BREAKS = 0.5  # per match. Against a weak level even a frequent mistake costs little of the match.
FORGOTTEN_SHARE = 0.25  # of its occasions: a principle that is broken this often needs its lesson, and not a drill

_MOVES: dict[str | None, Move] = {str(move): move for move in (*Card, *Call)}


class Lapse(NamedTuple):
    """The times that one principle was broken in one match."""

    match: MatchSummary
    times: int
    cost: float
    theme: Theme  # of the costliest move
    move: Move


class PrincipleStats(NamedTuple):
    """How one principle fared over some matches."""

    principle: Principle
    matches: int
    occasions: int
    lapses: list[Lapse]

    @property
    def broken(self) -> int:
        return sum(lapse.times for lapse in self.lapses)

    @property
    def cost(self) -> float:
        """Per match, compared with the moves that the principle gives."""
        return sum(lapse.cost for lapse in self.lapses) / self.matches

    @property
    def theme(self) -> Theme | None:
        """The one in which breaking it cost most."""
        costs: dict[Theme, float] = defaultdict(float)
        for lapse in self.lapses:
            costs[lapse.theme] += lapse.cost
        return max(costs, key=costs.__getitem__, default=None)

    @property
    def needs_work(self) -> bool:
        return self.cost >= MIN_GRADED_COST or self.broken >= max(2, FREQUENT_BREAKS * self.matches)


class Action(StrEnum):
    LESSON = auto()
    DRILL = auto()
    REVIEW = auto()
    PLAY = auto()
    MOVE_UP = auto()


class NextStep(NamedTuple):
    """An action, with whichever of the rest it needs."""

    action: Action
    principle: Principle | None = None
    lesson: Lesson | None = None
    theme: Theme | None = None
    match_id: int | None = None
    level: str | None = None


def stats_by_principle(matches: list[MatchSummary], counts: list[tuple[int, PrincipleCount]]) -> list[PrincipleStats]:
    """Of the principles that came up: the costliest first, and those that were kept in the order of the lessons."""
    by_id = {match.id: match for match in matches}
    occasions: Counter[str] = Counter()
    lapses: dict[str, list[Lapse]] = defaultdict(list)
    for match_id, (principle, times, broken, cost, theme, move) in counts:
        occasions[principle] += times
        if broken and theme in list(Theme) and move in _MOVES:
            lapses[principle].append(Lapse(by_id[match_id], broken, cost, Theme(theme), _MOVES[move]))
    counted = len({match_id for match_id, _count in counts})
    by_principle = [
        PrincipleStats(principle, counted, occasions[principle], lapses[principle])
        for principle in Principle
        if occasions[principle]
    ]
    return sorted(by_principle, key=lambda one: -one.cost)


def next_step(
    principles: list[PrincipleStats], results: list[MatchSummary], lessons_done: set[Lesson]
) -> NextStep | None:
    """None until a match has its principles counted. `results` are oldest first."""
    if not principles:
        return None
    if principle_stats := next((one for one in principles if one.needs_work), None):
        return _step_to_mend(principle_stats, lessons_done)
    latest = [result for result in results if result.level == results[-1].level][-OF_THE_LAST:]
    level = RETIRED.get(results[-1].level, results[-1].level)
    harder = level_above(level)
    if harder and sum(result.is_won for result in latest) >= WINS_TO_MOVE_UP:
        return NextStep(Action.MOVE_UP, level=harder)
    return NextStep(Action.PLAY, level=level)


def _step_to_mend(principle_stats: PrincipleStats, lessons_done: set[Lesson]) -> NextStep:
    principle, lesson = principle_stats.principle, LESSON_OF_PRINCIPLE[principle_stats.principle]
    worst = max(principle_stats.lapses, key=lambda lapse: lapse.cost).match
    if principle_stats.broken == 1:
        return NextStep(Action.REVIEW, principle, match_id=worst.id)
    if lesson not in lessons_done or principle_stats.broken >= FORGOTTEN_SHARE * principle_stats.occasions:
        return NextStep(Action.LESSON, principle, lesson=lesson)
    return NextStep(Action.DRILL, principle, lesson=lesson, theme=principle_stats.theme)
