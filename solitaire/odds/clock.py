"""The exact odds of Clock."""

from fractions import Fraction
from math import comb

from solitaire.rules import Rules


def turned_distribution(rules: Rules) -> tuple[Fraction, ...]:
    """Cards come up in a uniformly random order, so the game ends where the last king lies."""
    placings = comb(rules.size, rules.suits)
    endings = (comb(turned - 1, rules.suits - 1) for turned in range(1, rules.size + 1))
    return tuple(Fraction(ways, placings) for ways in (0, *endings))
