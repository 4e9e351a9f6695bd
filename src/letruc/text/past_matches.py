"""What is said of the matches in the history."""

from collections.abc import Sequence

from letruc.i18n import N_, _, comma_list, ngettext
from letruc.rules import Seat, match_winner
from letruc.saves.rows import MatchSummary

_STANDINGS = {  # for a match that counts, for practice, and for an import
    Seat.HUMAN: (N_("won"), N_("won, practice"), N_("won, imported")),
    Seat.COMPUTER: (N_("lost"), N_("lost, practice"), N_("lost, imported")),
    None: (N_("unfinished"), N_("unfinished, practice"), N_("unfinished, imported")),
}
_DAILY_STANDINGS = {
    Seat.HUMAN: N_("won, daily"),
    Seat.COMPUTER: N_("lost, daily"),
    None: N_("unfinished, daily"),
}


def standing(match: MatchSummary) -> str:
    """How a match in the history went."""
    counted, practice, imported = _STANDINGS[match_winner(match.score)]
    if not match.is_own or not (match.is_playable or match.is_finished):
        return _(imported)
    if match.is_daily:
        return _(_DAILY_STANDINGS[match_winner(match.score)])
    return _(counted if match.counts_in_stats else practice)


def damaged_note(ids: Sequence[int]) -> str | None:
    if not ids:
        return None
    return ngettext(
        "Match {ids} is damaged, and is left out.",
        "Matches {ids} are damaged, and are left out.",
        len(ids),
        ids=comma_list(map(str, ids)),
    )
