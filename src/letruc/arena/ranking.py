"""Ranks the bots of a tournament.

All matches on one deal share its luck, so they are not independent. Each deal is therefore one sample: a bot's share of
wins in all its matches on that deal.
"""

from collections import Counter
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from letruc.arena.intervals import Interval, clustered_interval, margin_of_mean
from letruc.arena.tournament import Tournament


class Standing(NamedTuple):
    """The fields are those of a row of `tournament --json`."""

    bot: str
    wins: float  # a share of its matches
    interval: Interval
    forfeits: int
    against: dict[str, float]  # its share of wins against each other bot, best first
    is_close_to_next: bool
    first_failure: str | None


def ranking(tournament: Tournament) -> list[Standing]:
    """Best first."""
    bots, deals = tournament.bots, tournament.matches
    wins_by_deal, failures = {bot: [0] * deals for bot in bots}, dict(tournament.excluded)
    wins_against: Counter[tuple[str, str]] = Counter()
    forfeits: Counter[str] = Counter()
    for deal, names, (winner, forfeiting, failure, _is_crash) in tournament.results():
        if winner is not None:
            wins_by_deal[names[winner]][deal] += 1
            wins_against[names[winner], names[winner.other]] += 1
        forfeits.update(names[seat] for seat in forfeiting)
        if failure:
            failures.setdefault(names[forfeiting[0]], failure)

    shares = {bot: [wins / (2 * (len(bots) - 1)) for wins in wins_by_deal[bot]] for bot in bots}
    order = sorted(bots, key=lambda bot: (-sum(wins_by_deal[bot]), forfeits[bot], bot))
    close = {upper for upper, lower in pairwise(order) if _is_too_close(shares[upper], shares[lower])}
    return [
        Standing(
            bot,
            fmean(shares[bot]),
            clustered_interval(shares[bot]),
            forfeits[bot],
            {other: wins_against[bot, other] / (2 * deals) for other in order if other != bot},
            bot in close,
            failures.get(bot),
        )
        for bot in order
    ]


def _is_too_close(upper: list[float], lower: list[float]) -> bool:
    """Deal by deal, which is far sharper than asking whether their two intervals overlap."""
    leads = [one - other for one, other in zip(upper, lower, strict=True)]
    return fmean(leads) <= margin_of_mean(leads)
