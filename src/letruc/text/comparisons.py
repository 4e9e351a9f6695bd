"""What is said of two results on the same deals."""

from typing import NamedTuple

from letruc.computer import opponent_named
from letruc.i18n import _, percent
from letruc.rules import Seat, match_winner
from letruc.saves.history_types import TOTAL_UNITS, MatchResult
from letruc.service.challenges import Comparison, Role
from letruc.text.feedback import NOTABLE_LUCK
from letruc.text.names import level_name

NOTABLE_SKILL = 0.01  # of winning chance


class Column(NamedTuple):
    name: str
    cells: list[str]  # one for each of `row_labels`


def row_labels() -> list[str]:
    return [_("Result"), _("Luck"), _("Given away")]


def columns(comparison: Comparison) -> list[Column]:
    names = [_("You"), _("Your friend")] if comparison.own_role else [_("Challenger"), _("Replier")]
    return [Column(name, _cells(result)) for name, result in zip(names, _own_first(comparison), strict=True)]


def verdict(comparison: Comparison) -> list[str]:
    """Skill, and then luck."""
    first, second = (result.totals for result in _own_first(comparison))
    if not first or not second:
        return [_("The challenge came with only its score.")]
    if comparison.own_role:
        better = [_("You played better."), _("Your friend played better.")]
        luckier = [_("You had more luck."), _("Your friend had more luck.")]
    else:
        better = [_("The challenger played better."), _("The replier played better.")]
        luckier = [_("The challenger had more luck."), _("The replier had more luck.")]
    skill_lead, luck_lead = (second.lost - first.lost) / TOTAL_UNITS, (first.luck - second.luck) / TOTAL_UNITS
    return [
        better[skill_lead < 0] if abs(skill_lead) >= NOTABLE_SKILL else _("Skill was about even."),
        luckier[luck_lead < 0] if abs(luck_lead) >= NOTABLE_LUCK else _("Luck was about even."),
    ]


def notes(comparison: Comparison) -> list[str]:
    lines = [
        _(
            "Both met {level} on the same deals. The figures are chances of winning: giving less away is better play.",
            level=level_name(comparison.level),
        )
    ]
    return [*lines, _("Each player met their own shark.")] if opponent_named(comparison.level).learns else lines


def _own_first(comparison: Comparison) -> list[MatchResult]:
    results = [comparison.challengers, comparison.repliers]
    return results[::-1] if comparison.own_role is Role.REPLIER else results


def _cells(result: MatchResult) -> list[str]:
    (human, computer), totals = result
    if match_winner(result.score) is Seat.HUMAN:
        outcome = _("Won {human}-{computer}", human=human, computer=computer)
    else:
        outcome = _("Lost {human}-{computer}", human=human, computer=computer)
    if not totals:
        return [outcome, "?", "?"]
    return [outcome, percent(totals.luck / TOTAL_UNITS, signed=bool(totals.luck)), percent(totals.lost / TOTAL_UNITS)]
