"""What a run of values looks like."""

from collections import Counter
from functools import lru_cache
from itertools import pairwise

from solitaire.notation.lexer.symbols import CARDS, NUMBERS, RANKS, Symbols, value_of

NEARLY_A_DECK = 40
FEWEST_RECORDS = 27  # any fewer rows may be one deck in a grid
_CALLS = (NUMBERS[1:14], NUMBERS[:13], RANKS[15:], RANKS[15] + NUMBERS[2:11] + RANKS[-3:])
COUNTERS = {NUMBERS[1:], NUMBERS[:52], NUMBERS[51::-1], *(calls * 4 for calls in _CALLS)}
_POSSIBLE_CARDS = frozenset(NUMBERS + RANKS + CARDS)


@lru_cache(8)
def counts_up(run: Symbols) -> bool:
    """1, 2, 3… or 0, 1, 2…, perhaps starting again and again as Frustration's calls do."""
    first, *later = map(value_of, run or "?")
    period = [*later, first].index(first) + 1
    return first in (0, 1) and later == [first + at % period for at in range(1, len(run))]


def rises(labels: Symbols) -> bool:
    """Whether labels leave the order alone: they never fall, except to start again."""
    restart = first if (first := value_of(labels[:1] or "?")) <= 1 else None
    return all(a <= b or b == restart for a, b in pairwise(map(value_of, labels)))


@lru_cache(8)  # a counter is met again beside every deck
def orderly(run: Symbols) -> bool:
    """Whether it mostly steps by one, up or down, as counters and unshuffled cards do."""
    return sum(abs(a - b) <= 1 for a, b in pairwise(map(value_of, run))) > 0.7 * len(run)


def like_a_deck(run: Symbols) -> bool:
    """Whether it starts with a deck, but for a few faults: all different, or four of each rank."""
    counts = [n for symbol, n in Counter(run[:52]).items() if symbol in _POSSIBLE_CARDS]
    return len(counts) > 44 or (len(counts) <= 14 and sum(min(n, 4) for n in counts) > 48)


def mostly(run: Symbols, allowed: Symbols) -> bool:
    return sum(map(allowed.__contains__, run)) > 0.8 * len(run)
