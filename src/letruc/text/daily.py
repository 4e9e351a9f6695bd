"""What is said of the daily match."""

from itertools import pairwise

from letruc.i18n import _, comma_list, ngettext, percent, short_date
from letruc.rules import Seat, match_winner
from letruc.service.daily import SCORE_BANDS, Calendar, DailyResult, Mark
from letruc.text.friends import help_note, outcome, signed

EMOJI_MARKS = {Mark.CLEAN: "🟩", Mark.SLIP: "🔶", Mark.BLUNDER: "❌"}
ASCII_MARKS = {Mark.CLEAN: "+", Mark.SLIP: "?", Mark.BLUNDER: "x"}


def introduction() -> str:
    return _("Everyone gets the same cards. Give away as little of your winning chance as you can.")


def terms(*, is_practice: bool) -> str:
    if is_practice:
        return _("This is practice. Your first attempt stands.")
    return _("Your first attempt stands. It will say if you had help.")


def mark_name(mark: Mark) -> str:
    """They go by perfect play, which the principles do not always reach, so none is a word of blame."""
    return {Mark.CLEAN: _("well played"), Mark.SLIP: _("a little to gain"), Mark.BLUNDER: _("much to gain")}[mark]


def legend(marks: dict[Mark, str]) -> str:
    return _("A mark for each round: {marks}.", marks=comma_list(f"{marks[mark]} {mark_name(mark)}" for mark in Mark))


def best_play(result: DailyResult) -> str:
    score = "{}-{}".format(*result.best_play)
    if match_winner(result.best_play) is Seat.HUMAN:
        return _("On the same deals, the coach won {score}.", score=score)
    return _("On the same deals, the coach lost {score}.", score=score)


def share_lines(result: DailyResult, name: str, marks: dict[Mark, str] = EMOJI_MARKS) -> list[str]:
    """For a chat, with the link still to be added. They name no card and no call."""
    return [
        signed(_("Le Truc daily {day}", day=short_date(result.day)), name),
        "".join(marks[mark] for mark in result.marks),
        _("Chance given away: {lost}.", lost=percent(result.lost)) + " " + help_note(result.had_help),
        f"{outcome(result.score)} {best_play(result)}",
    ]


def record(calendar: Calendar) -> list[str]:
    """The days played, and the streaks."""
    if not (days := sum(calendar.played.values())):
        return []
    lines = [
        ngettext("Played: {count} day.", "Played: {count} days.", days),
        ngettext("Streak: {count} day.", "Streak: {count} days.", calendar.streak) if calendar.streak else "",
        ngettext("Best streak: {count} day.", "Best streak: {count} days.", calendar.best_streak),
    ]
    return [line for line in lines if line]


def spread_title() -> str:
    return _("Your days, by the chance given away")


def spread(calendar: Calendar) -> list[tuple[str, int]]:
    """Empty until a day has a score."""
    limits = [percent(limit, 0) for limit in (0, *SCORE_BANDS)]
    labels = [_("{low} to {high}", low=low, high=high) for low, high in pairwise(limits)]
    labels.append(_("{limit} or more", limit=limits[-1]))
    return list(zip(labels, calendar.spread, strict=True)) if any(calendar.spread) else []
