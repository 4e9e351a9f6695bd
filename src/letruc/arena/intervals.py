"""95% confidence intervals."""

from collections.abc import Sequence
from math import inf, sqrt
from statistics import fmean, stdev

Z = 1.959964
Interval = tuple[float, float]


def wilson_interval(wins: float, matches: float) -> Interval:
    """Unlike the normal approximation, it holds for shares near 0 and 1."""
    middle = (wins + Z * Z / 2) / (matches + Z * Z)
    spread = Z * sqrt(wins * (matches - wins) / (matches or 1) + Z * Z / 4) / (matches + Z * Z)
    return max(middle - spread, 0.0), min(middle + spread, 1.0)


def margin_of_mean(samples: Sequence[float]) -> float:
    """By Student's t, which is taken from the first terms of its Cornish-Fisher expansion."""
    if not (freedom := len(samples) - 1):
        return inf
    t = Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)
    return t * stdev(samples) / sqrt(len(samples))


def clustered_interval(shares: Sequence[float]) -> Interval:
    """For the mean of independent shares of wins. It is Wilson's, for as many single matches as would be as exact."""
    share, margin = fmean(shares), margin_of_mean(shares)
    matches = Z * Z * share * (1 - share) / margin**2 if margin > 1e-9 else len(shares)
    low, high = wilson_interval(share * matches, matches)
    return min(low, share), max(high, share)  # whatever the rounding
