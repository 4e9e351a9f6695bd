"""The history, the statistics and the odds as JSON, for the page and for `--json`."""

from letruc.coach.lessons import LESSON_OF_PRINCIPLE
from letruc.saves.rows import MatchSummary
from letruc.service.guidance import NextStep, PrincipleStats
from letruc.service.stats import Period, Statistics
from letruc.strategy.levels import game_value
from letruc.text import progress, teaching
from letruc.web.reply_types.general import OddsJson
from letruc.web.reply_types.history import (
    MatchSummaryJson,
    NextStepJson,
    PeriodJson,
    PrincipleStatsJson,
    StatisticsJson,
)


def statistics(stats: Statistics) -> StatisticsJson:
    return {
        "levels": {
            level: {"played": results.played, "won": results.won, "best_play": results.best_play}
            for level, results in stats.levels.items()
        },
        "streak": stats.streak,
        "longest_winning_streak": stats.longest_winning_streak,
        "progress": [_period(period) for period in stats.progress],
        "backlog": stats.backlog,
        "streaks": progress.streaks(stats),
        "best_play_note": progress.best_play_note(),
        "progress_title": progress.progress_title(),
        "nearness_note": progress.nearness_note(stats),
        "progress_note": progress.progress_note(stats),
        "backlog_note": progress.backlog_note(stats),
        "rules": [_principle_stats(one) for one in stats.principles],
        "rules_title": progress.principles_title(stats),
        "kept_note": progress.kept_note(stats),
        "next_step": _next_step(stats.next_step) if stats.next_step else None,
    }


def _period(period: Period) -> PeriodJson:
    return {
        "from": period.first_begun,
        "to": period.last_begun,
        "matches": period.matches,
        "levels": list(period.levels),
        "per_decision": period.per_decision,
        "by_level": [
            {"level": level, "matches": loss.matches, "per_decision": loss.per_decision}
            for level, loss in period.levels.items()
        ],
    }


def _principle_stats(principle_stats: PrincipleStats) -> PrincipleStatsJson:
    return {
        "rule": principle_stats.principle,
        "title": teaching.principle_title(principle_stats.principle),
        "lesson": LESSON_OF_PRINCIPLE[principle_stats.principle],
        "occasions": principle_stats.occasions,
        "broken": principle_stats.broken,
        "cost": principle_stats.cost,
        "theme": principle_stats.theme,
        "sentence": progress.tell_principle(principle_stats),
    }


def _next_step(step: NextStep) -> NextStepJson:
    return {
        "action": step.action,
        "sentence": progress.tell_next_step(step),
        "lesson": step.lesson,
        "theme": step.theme,
        "match": step.match_id,
        "level": step.level,
    }


def match_summary(match: MatchSummary) -> MatchSummaryJson:
    return {
        "id": match.id,
        "begun": match.begun,
        "level": match.level,
        "score": match.score,
        "finished": match.is_finished,
        "moves": match.moves,
        "practice": not match.counts_in_stats,
        "imported": bool(match.is_imported),
        "can_resume": match.can_resume,
        "lost": match.lost,
    }


def odds() -> OddsJson:
    return {"human_wins": game_value()}
