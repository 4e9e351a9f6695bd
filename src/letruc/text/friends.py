"""What is said of a shared result, and of the standings."""

from typing import NamedTuple

from letruc.computer import opponent_named
from letruc.i18n import _, percent, short_date
from letruc.record import DealSet
from letruc.rules import Score, Seat, match_winner
from letruc.saves.links import SharedAttempt
from letruc.service.friends import OpenedLink, Standing
from letruc.text.feedback import large_total_notes
from letruc.text.names import level_name


class StandingText(NamedTuple):
    place: str
    name: str
    lost: str
    details: str


def outcome(score: Score) -> str:
    written = "{}-{}".format(*score)
    if match_winner(score) is Seat.HUMAN:
        return _("Won {score}.", score=written)
    return _("Lost {score}.", score=written)


def help_note(had_help: bool) -> str:
    return _("With help.") if had_help else _("No hints.")


def share_lines(attempt: SharedAttempt) -> list[str]:
    """For a chat, with the link still to be added. A day's first attempt has lines of its own."""
    title = _("Le Truc, against {level}", level=level_name(attempt.record.level))
    return [signed(title, attempt.name), outcome(attempt.score)]


def signed(title: str, name: str) -> str:
    return f"{title} ({name})" if name else title


def share_note(attempt: SharedAttempt) -> str:
    if attempt.record.seed is None:
        return _("This match came without its seed, so your friends can watch it but not play its deals.")
    if not attempt.is_first_attempt:
        return _("This match is not a first attempt of yours, so your friends can watch it, but it is not ranked.")
    return _("Your friends can play the same deals, or watch your match. Open their links to see the standings.")


def sender(opened: OpenedLink) -> list[str]:
    """Who sent it and how it ended, which gives no card away."""
    attempt = opened.attempt
    deals, level = attempt.record.deal_set, level_name(attempt.record.level)
    if opened.is_own:
        return [_("This link is your own result.")]
    name = attempt.name or _("A friend")
    if deals and deals.day:
        who = _("{name} played the daily match of {day}.", name=name, day=short_date(deals.day))
    else:
        who = _(
            "{name} played against {level}, from {score}.",
            name=name,
            level=level,
            score="{}-{}".format(*attempt.record.start),
        )
    told = f"{who} {outcome(attempt.score)}"
    return [told] if attempt.is_first_attempt else [told, _("That was not a first attempt, so it is not ranked.")]


def choice(opened: OpenedLink) -> list[str]:
    """For one who has not finished those deals."""
    if opened.attempt.record.seed is None:
        return []
    lines = [_("Play the same deals to see who gave less away. Only your first attempt is ranked.")]
    return [*lines, watching_is_help()] if opened.id else lines


def watching_is_help() -> str:
    return _("Watching first shows you the cards, so it counts as help.")


def standings_title() -> str:
    return _("Standings")


def standings_note(deals: DealSet, rows: list[Standing]) -> str:
    notes = [_("First attempts on the same deals, by the chance of winning that each gave away. Less is better play.")]
    if opponent_named(deals.level).learns:
        notes.append(_("Each player met their own shark."))
    return " ".join(notes + large_total_notes(total for row in rows for total in row.figures or ()))


def standing(row: Standing) -> StandingText:
    details = [outcome(row.score)]
    if row.figures:
        details.append(_("Luck {luck}.", luck=percent(row.figures.luck, signed=bool(row.figures.luck))))
    if row.had_help is None:
        details.append(_("From an earlier release, whose links do not tell of help."))
    else:
        details.append(help_note(row.had_help))
    name = _("You") if row.name is None else row.name or _("A friend")
    return StandingText(
        str(row.place or "-"), name, percent(row.figures.lost) if row.figures else "?", " ".join(details)
    )
