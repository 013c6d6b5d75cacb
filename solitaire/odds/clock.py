"""The exact odds of Clock."""

from fractions import Fraction
from math import comb, factorial

from solitaire.odds.rooks import product
from solitaire.rules import Rules


def turned_distribution(rules: Rules) -> tuple[Fraction, ...]:
    """Cards come up in a uniformly random order, so the game ends where the last king lies."""
    placings = comb(rules.size, rules.suits)
    endings = (comb(turned - 1, rules.suits - 1) for turned in range(1, rules.size + 1))
    return tuple(Fraction(ways, placings) for ways in (0, *endings))


def unfinished_piles_distribution(rules: Rules) -> tuple[Fraction, ...]:
    """The ranks finish in a uniformly random order, so the kings may have any place in it."""
    return (Fraction(1, rules.ranks),) * rules.ranks


def restarts_distribution(rules: Rules) -> tuple[Fraction, ...]:
    """The n-th pile to be tried needs a restart if it finishes after all before it: 1 time in n."""
    orders = product([earlier, 1] for earlier in range(1, rules.ranks))
    return tuple(Fraction(ways, factorial(rules.ranks)) for ways in orders)
