"""What a win rate means over many games: intervals, waits and sample sizes."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, log, log1p, sqrt
from statistics import NormalDist

Z_95 = NormalDist().inv_cdf(0.975)
_Z_80_POWER = NormalDist().inv_cdf(0.8)


def mean(distribution: Sequence[Fraction]) -> Fraction:
    return sum((value * chance for value, chance in enumerate(distribution)), Fraction(0))


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson score interval. Written out, so that charts need not wait for SciPy."""
    weight = games + Z_95**2
    centre = (wins + Z_95**2 / 2) / weight
    reach = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4) / weight
    return (centre - reach if wins else 0.0), (centre + reach if wins < games else 1.0)


def games_until_win(rate: Fraction, chance: float) -> int | None:
    """The fewest games that give this chance of at least one win; None if none can be won."""
    if rate == 0:
        return None
    # Rounded first, so that float error cannot add a game where the answer is exact.
    return ceil(round(log(1 - chance) / log1p(-float(rate)), 9))


def drought(rate: Fraction, games: int) -> Fraction:
    """The chance of losing the next so many games."""
    return (1 - rate) ** games


def streak(rate: Fraction, games: int) -> Fraction:
    """The chance of winning the next so many games."""
    return rate**games


def games_to_rule_out(wrong: Fraction, true: Fraction) -> int | None:
    """Games after which the 95% interval misses the wrong rate four times in five."""
    if wrong == true:
        return None
    spread = (Z_95 + _Z_80_POWER) * sqrt(max(rate * (1 - rate) for rate in (wrong, true)))
    return ceil((spread / float(true - wrong)) ** 2)
