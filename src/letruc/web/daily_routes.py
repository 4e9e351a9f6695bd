"""The routes of the daily match. The page sends its own date as `today`, since the server's may differ."""

from letruc.errors import LeTrucError
from letruc.record import DealSet
from letruc.service import daily
from letruc.service.jobs import Job, then
from letruc.service.session import Session
from letruc.text import daily as words
from letruc.text.feedback import large_total_notes
from letruc.text.friends import help_note, outcome
from letruc.web.friend_routes import deals_key
from letruc.web.reply_types.table import CalendarJson, DailyMatchJson, DailyResultJson


def on_table(session: Session) -> DailyMatchJson | None:
    match = session.table.match
    if match.day is None:
        return None
    interrupted = session.interrupted() if match.is_finished else None
    return {
        "day": str(match.day),
        "practice": not match.is_first_attempt,
        "terms": words.terms(is_practice=not match.is_first_attempt),
        "interrupted": interrupted.id if interrupted else None,
    }


def calendar(session: Session, today: str, day: str | None) -> CalendarJson:
    """In place of a `day` that cannot be played, it chooses today, and says why."""
    found = daily.calendar(session.store, daily.parse_day(today))
    try:
        chosen, refusal = daily.parse_day(day or today), None
        daily.check_day(session, chosen, found.today)
    except LeTrucError as error:
        chosen, refusal = found.today, str(error)
    deals = DealSet.of_day(chosen)
    return {
        "day": str(chosen),
        "refusal": refusal,
        "first_day": str(daily.FIRST_DAY),
        "finished": {str(day): is_over for day, is_over in found.played.items()},
        "record": words.record(found),
        "spread_title": words.spread_title(),
        "spread": words.spread(found),
        "standings": deals_key(deals) if session.store.best_effort.has_links(deals) else None,
        "introduction": words.introduction(),
        "terms": words.terms(is_practice=False),
    }


def result(session: Session, day: str) -> Job[DailyResultJson]:
    return then(daily.first_result(session, daily.parse_day(day)), _result)


def _result(scored: daily.DailyResult) -> DailyResultJson:
    return {
        "day": str(scored.day),
        "id": scored.match_id,
        "lost": scored.lost,
        "marks": [(mark, words.mark_name(mark)) for mark in scored.marks],
        "outcome": outcome(scored.score),
        "best_play": words.best_play(scored),
        "help_note": help_note(scored.had_help),
        "notes": large_total_notes([scored.lost]),
    }
