"""What is said of moving matches in and out."""

from letruc.i18n import N_, _, labelled, ngettext, number
from letruc.saves.links import FoundLinks
from letruc.saves.notation.reader import too_large
from letruc.saves.transfer import Part
from letruc.service.history import Export, ImportReport
from letruc.text.names import card_names, level_name
from letruc.text.past_matches import damaged_note

_DAMAGED_PARTS = {
    Part.DRILLS: N_("Part of the drills' schedule is damaged, and is left out."),
    Part.HELP: N_("Part of the record of your hints is damaged, and is left out."),
    Part.LINKS: N_("A friend's link is damaged, and is left out."),
    Part.SHARK: N_("The shark's memory is damaged, and is left out."),
}


def deleted(match_id: int) -> str:
    return _("Deleted match {id}.", id=match_id)


def export_note(export: Export) -> str | None:
    return _unfinished_match() if export.unfinished else None


def export_all_note(export: Export) -> str | None:
    if not export.matches and export.is_whole:
        return _("There is no match yet.")
    notes = [note] if (note := damaged_note(export.damaged)) else []
    notes += [_(_DAMAGED_PARTS[part]) for part in export.damaged_parts]
    if export.is_over_import_limit:
        notes.append(too_large())
    return " ".join(notes) or None


def import_summary(report: ImportReport) -> list[str]:
    lines = _imported_matches(report) if report.matches else []
    if report.updated:
        lines.append(
            ngettext(
                "One stored match was brought up to date.",
                "{count} stored matches were brought up to date.",
                report.updated,
            )
        )
    if report.has_player_state:
        lines.append(_("The file's lessons, friends' results and shark's memory were merged with those here."))
    return lines + unread_links(report.links)


def unread_links(found: FoundLinks) -> list[str]:
    return list(dict.fromkeys(labelled(_("A link was left out"), str(fault)) for fault in found.faults))


def _imported_matches(report: ImportReport) -> list[str]:
    if report.only is None:
        summary = ngettext(
            "Read {count} match. New: {new}. Already stored: {old}. "
            "Deals that agree with their seed: {checked}. With no seed to check: {unchecked}.",
            "Read {count} matches. New: {new}. Already stored: {old}. "
            "Deals that agree with their seed: {checked}. With no seed to check: {unchecked}.",
            report.matches,
            count=number(report.matches),
            new=number(report.new),
            old=number(report.matches - report.new),
            checked=number(report.with_seed),
            unchecked=number(report.matches - report.with_seed),
        )
        return [summary, _unfinished_matches(report.unfinished)] if report.unfinished else [summary]
    record, (human, computer) = report.only.record, report.only.score
    lines = [
        _("Imported as match {id}.", id=report.last_id)
        if report.new
        else _("Already stored, as match {id}.", id=report.last_id),
        ngettext(
            "Against {level}: {human}-{computer} after {count} round.",
            "Against {level}: {human}-{computer} after {count} rounds.",
            len(record.deals),
            level=level_name(record.level),
            human=human,
            computer=computer,
        ),
        _("The deals agree with the seed.")
        if report.with_seed
        else _("It has no seed, so the deals cannot be checked."),
    ]
    if report.is_spoiler:
        lines.append(
            _("You have not finished these deals. Reviewing this match shows their cards, so it counts as help.")
        )
    return [*lines, _unfinished_match()] if report.unfinished else lines


def imported_hands(report: ImportReport) -> list[str]:
    """Every deal, if a single match was read and that spoils nothing."""
    deals = report.only.record.deals if report.only and not report.is_spoiler else ()
    return [
        _(
            "Round {number}: you held {human}, the computer {computer}",
            number=place,
            human=card_names(human),
            computer=card_names(computer),
        )
        for place, (human, computer) in enumerate(deals, start=1)
    ]


def _unfinished_match() -> str:
    return _("The match is unfinished: its record lacks the round in play, and can be reviewed but not resumed.")


def _unfinished_matches(count: int) -> str:
    return ngettext(
        "One match is unfinished: its record lacks the round in play, and cannot be resumed.",
        "{count} matches are unfinished: their records lack the round in play, and cannot be resumed.",
        count,
        count=number(count),
    )
