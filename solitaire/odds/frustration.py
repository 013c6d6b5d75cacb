"""The exact odds of Frustration, by inclusion–exclusion over forced matches."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from math import comb, exp, factorial
from typing import TypeAlias

from solitaire.odds.rooks import product, rook_polynomial
from solitaire.rules import Rules

# For each rank, the times that it will be called and the cards that it has.
CallsAndCards: TypeAlias = Iterable[tuple[int, int]]


def _forced_match_sums(ranks: CallsAndCards, size: int) -> list[int]:
    """Entry j sums, over every set of j calls, the decks that match all of that set."""
    ways = product(rook_polynomial(calls, cards) for calls, cards in ranks)
    return [count * factorial(size - forced) for forced, count in enumerate(ways)]


def _decks_with(matches: int, sums: list[int]) -> int:
    return sum(
        (-1) ** (forced - matches) * comb(forced, matches) * sums[forced]
        for forced in range(matches, len(sums))
    )


def chance_of_no_match(ranks: CallsAndCards, size: int) -> Fraction:
    return Fraction(_decks_with(0, _forced_match_sums(ranks, size)), factorial(size))


def _first_calls(rules: Rules, cards: int) -> CallsAndCards:
    return [(calls, rules.suits) for calls in Counter(rules.called_ranks[:cards]).values()]


def survival(rules: Rules) -> tuple[Fraction, ...]:
    """Indexed by the cards turned: the chance of no match so far."""
    return tuple(
        chance_of_no_match(_first_calls(rules, cards), rules.size)
        for cards in range(rules.size + 1)
    )


def matches_distribution(rules: Rules) -> tuple[Fraction, ...]:
    sums = _forced_match_sums(_first_calls(rules, rules.size), rules.size)
    decks = factorial(rules.size)
    return tuple(Fraction(_decks_with(matches, sums), decks) for matches in range(rules.size + 1))


@lru_cache(maxsize=1024)
def rate_with_ranks(ranks: int, suits: int, calls: int | None = None) -> Fraction:
    """For any number of ranks, of which the first `calls` are called: by default, all."""
    size = ranks * suits
    times_called = Counter(card % (calls or ranks) for card in range(size))
    return chance_of_no_match([(times, suits) for times in times_called.values()], size)


def limit_of_rate(suits: int, calls: int | None = None) -> float:
    """In an endless deck, each card of a called rank misses its call independently."""
    return exp(-suits) if calls is None else (1 - 1 / calls) ** (calls * suits)


def independent_guess(rules: Rules) -> Fraction:
    """The tempting, wrong rate that treats each card as a fresh draw: (12/13)^52."""
    return Fraction(rules.ranks - 1, rules.ranks) ** rules.size
