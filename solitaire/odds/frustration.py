"""The exact odds of Frustration, by inclusion–exclusion over forced matches."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from math import comb, factorial

from solitaire.odds.rooks import product, rook_polynomial
from solitaire.rules import Rules


def _forced_match_sums(times_called: Iterable[int], suits: int, size: int) -> list[int]:
    """Entry j sums, over every set of j calls, the decks that match all of that set."""
    ways = product(rook_polynomial(times, suits) for times in times_called)
    return [count * factorial(size - forced) for forced, count in enumerate(ways)]


def _decks_with(matches: int, sums: list[int]) -> int:
    return sum(
        (-1) ** (forced - matches) * comb(forced, matches) * sums[forced]
        for forced in range(matches, len(sums))
    )


def _chance_of_no_match(times_called: Iterable[int], suits: int, size: int) -> Fraction:
    return Fraction(_decks_with(0, _forced_match_sums(times_called, suits, size)), factorial(size))


def survival(rules: Rules) -> tuple[Fraction, ...]:
    """Indexed by the cards turned: the chance of no match so far."""
    return tuple(
        _chance_of_no_match(Counter(rules.called_ranks[:cards]).values(), rules.suits, rules.size)
        for cards in range(rules.size + 1)
    )


def matches_distribution(rules: Rules) -> tuple[Fraction, ...]:
    sums = _forced_match_sums(Counter(rules.called_ranks).values(), rules.suits, rules.size)
    decks = factorial(rules.size)
    return tuple(Fraction(_decks_with(matches, sums), decks) for matches in range(rules.size + 1))


@lru_cache(maxsize=512)
def rate_with_ranks(ranks: int, suits: int) -> Fraction:
    """The win rate when every rank is called, for any number of ranks. It tends to e^−suits."""
    return _chance_of_no_match([suits] * ranks, suits, ranks * suits)


def independent_guess(rules: Rules) -> Fraction:
    """The tempting, wrong rate that treats each card as a fresh draw: (12/13)^52."""
    return Fraction(rules.ranks - 1, rules.ranks) ** rules.size
