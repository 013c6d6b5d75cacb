"""Decks for the tests, and both games written as plainly as possible for any rules."""

import random
from collections import Counter
from itertools import combinations

from hypothesis import strategies

from solitaire import Deck


def shuffled(seed):
    return Deck.from_numbers(random.Random(seed).sample(range(1, 53), 52))


decks = strategies.integers(0, 2**32).map(shuffled)


def ranks_of(numbers, rules):
    return [(number - 1) % rules.ranks + 1 for number in numbers]


def cards_turned(ranks, rules):
    piles = [list(ranks[at : at + rules.suits]) for at in range(0, rules.size, rules.suits)]
    pile, turned = rules.ranks, 0
    while piles[pile - 1]:
        pile, turned = piles[pile - 1].pop(0), turned + 1
    return turned


def piles_left_at_each_stop(ranks, rules):
    piles = [list(ranks[at : at + rules.suits]) for at in range(0, rules.size, rules.suits)]
    pile, left = rules.ranks, []
    while pile:
        while piles[pile - 1]:
            pile = piles[pile - 1].pop(0)
        unfinished = [number for number, cards in enumerate(piles, 1) if cards]
        left.append(len(unfinished))
        pile = min(unfinished, default=None)
    return left


def match_positions(ranks, rules):
    return [at + 1 for at, rank in enumerate(ranks) if rank == at % rules.calls + 1]


def every_order_of_ranks(rules):
    """Each stands for the same number of decks, so they are equally likely."""

    def fill(order, rank):
        if rank > rules.ranks:
            yield order
            return
        for places in combinations([at for at, it in enumerate(order) if not it], rules.suits):
            yield from fill([rank if at in places else it for at, it in enumerate(order)], rank + 1)

    return list(fill([0] * rules.size, 1))


def histograms(orders, rules):
    """Cards turned, matches and first match, each indexed by value, and the wins of both games."""
    turned = [cards_turned(order, rules) for order in orders]
    matches = [match_positions(order, rules) for order in orders]
    counters = map(Counter, (turned, map(len, matches), ((it or [0])[0] for it in matches)))
    both = sum(t == rules.size and not m for t, m in zip(turned, matches, strict=True))
    return *(tuple(counts[value] for value in range(rules.size + 1)) for counts in counters), both
