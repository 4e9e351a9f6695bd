"""The routes of the daily match. The page sends its own date as `today`, since the server's may differ."""

from letruc.errors import LeTrucError
from letruc.service import challenges, daily
from letruc.service.jobs import Job, then
from letruc.service.links import Challenge
from letruc.service.session import Session
from letruc.text import daily as words
from letruc.text import transfers
from letruc.web.reply_types.table import CalendarJson, DailyMatchJson, DailyResultJson


def on_table(session: Session) -> DailyMatchJson | None:
    match = session.table.match
    if match.day is None:
        return None
    interrupted = session.interrupted() if match.is_finished else None
    return {
        "day": str(match.day),
        "practice": not match.is_first_attempt,
        "is_challenge": challenges.senders_result(session.store, match) is not None,
        "terms": words.terms(is_practice=not match.is_first_attempt),
        "interrupted": interrupted.id if interrupted else None,
    }


def describe_challenge(session: Session, challenge: Challenge) -> list[str]:
    """A challenge on a day's deals is not mere practice: it can be the first attempt at that day."""
    outcome, *terms = transfers.describe_challenge(challenge)
    if day := challenge.deals.day:
        terms = words.challenge_terms(day, is_practice=daily.is_finished(session, day))
    return [outcome, *terms]


def calendar(session: Session, today: str, day: str | None) -> CalendarJson:
    """In place of a `day` that cannot be played, it chooses today, and says why."""
    found = daily.calendar(session.store, daily.parse_day(today))
    try:
        chosen, refusal = daily.parse_day(day or today), None
        daily.check_day(session, chosen, found.today)
    except LeTrucError as error:
        chosen, refusal = found.today, str(error)
    return {
        "day": str(chosen),
        "refusal": refusal,
        "first_day": str(daily.FIRST_DAY),
        "finished": {str(day): is_over for day, is_over in found.played.items()},
        "streak": words.streak(found.streak),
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
        "outcome": words.outcome(scored),
        "best_play": words.best_play(scored),
        "help_note": words.help_note(scored),
        "share_lines": words.share_lines(scored),
    }
