"""What the terminal says before a daily match, and after it."""

from datetime import date, datetime, timedelta
from math import ceil

from letruc.errors import LeTrucError
from letruc.i18n import _, ngettext, short_date
from letruc.process import command_name
from letruc.saves.rows import StoredMatch
from letruc.service import daily
from letruc.service.session import Session
from letruc.terminal import friends
from letruc.terminal.human import confirm
from letruc.terminal.screen import BAD, Screen, column_width
from letruc.text import daily as words
from letruc.text.names import level_name

CALENDAR_DAYS = 14
BAR_WIDTH = 16  # columns, for the commonest score


def open_day(screen: Screen, session: Session, day: date) -> StoredMatch | None:
    """The match to play. If the day's is over, shows its result, and offers it again as practice."""
    daily.check_day(session, day, date.today())
    if daily.is_finished(session, day):
        _draw_result(screen, session, day)
        if not screen.is_interactive or not confirm(screen, _("Play it again, for practice? (yes, no)")):
            return None
    return daily.begin(session, day, date.today())


def announce(screen: Screen, match: StoredMatch, day: date) -> None:
    screen.heading(_("The daily match of {day}", day=short_date(day)))
    level, start = level_name(match.record.level), "{}-{}".format(*match.record.start)
    screen.say(_("Against {level}, from {score}.", level=level, score=start) + " " + words.introduction())
    screen.say(words.terms(is_practice=not match.is_first_attempt))


def sum_up(screen: Screen, session: Session, day: date) -> None:
    if not session.table.match.is_first_attempt:
        screen.say(words.terms(is_practice=True))
    try:
        _draw_result(screen, session, day)
    except LeTrucError as error:  # such as a first attempt that is still open
        screen.say(str(error), BAD)


def _draw_result(screen: Screen, session: Session, day: date) -> None:
    friends.draw_result(screen, session, daily.finished_attempt(session, day))
    _draw_calendar(screen, session)


def _draw_calendar(screen: Screen, session: Session) -> None:
    calendar = daily.calendar(session.store, date.today())
    days = [calendar.today - timedelta(back) for back in reversed(range(min(CALENDAR_DAYS, screen.width // 3) or 1))]
    played = [calendar.played.get(day, False) for day in days]
    screen.heading(_("The days that you have played"))
    screen.say("".join(f"{day.day:>3}" for day in days))
    screen.say("".join(f"{screen.glyphs('●', '#') if is_played else '.':>3}" for is_played in played))
    if record := words.record(calendar):
        screen.say(" ".join(record), "bold")
    if spread := words.spread(calendar):
        screen.say(words.spread_title())
    for label, count in spread:
        bar = screen.glyphs("█", "#") * ceil(BAR_WIDTH * count / max(calendar.spread))
        screen.say(f"{label:>{column_width((label for label, _count in spread), 0)}} {bar} {count}")
    hours = 24 - datetime.now().hour
    screen.say(
        ngettext(
            "The next match opens at midnight, within an hour.",
            "The next match opens at midnight, within {count} hours.",
            hours,
        )
    )
    if missed := [day for day, is_played in zip(days, played, strict=True) if not is_played]:
        screen.say(_("To play another day: {letruc} daily {day}", letruc=command_name(), day=missed[-1]))
