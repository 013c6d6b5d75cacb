from fractions import Fraction
from itertools import permutations

import pytest

from solitaire import Deck, Rules, exact_odds, play_clock, play_frustration
from solitaire.clock import DEALS
from solitaire.odds.midgame import clock_chances, frustration_chances
from tests.reference import shuffled

UNSEEN = 6


def first_won(play, setting):
    return next(game for seed in range(10_000) if (game := play(shuffled(seed), setting)).won)


def share_won(play, deck, unseen, setting):
    """Over every way to lay the unseen cards on their positions."""
    results = []
    for order in permutations(unseen):
        moved = dict(zip(unseen, order, strict=True))
        cards = [deck[moved.get(position, position) - 1] for position in range(1, 53)]
        results.append(play(Deck(cards), setting).won)
    return Fraction(sum(results), len(results))


@pytest.mark.parametrize("deal", DEALS)
def test_clock_agrees_with_every_order_of_the_unseen_cards(deal):
    game = first_won(play_clock, deal)
    chances = clock_chances(game)
    assert (len(chances), chances[0]) == (53, exact_odds().clock)
    for turned in range(52 - UNSEEN, 53):
        unseen = [move.position for move in game.moves[turned:]]
        assert chances[turned] == share_won(play_clock, game.deck, unseen, deal)


@pytest.mark.parametrize("calls", [3, 13])
def test_frustration_agrees_with_every_order_of_the_unseen_cards(calls):
    game = first_won(play_frustration, calls)
    chances = frustration_chances(game)
    assert (len(chances), chances[0]) == (53, exact_odds(Rules(calls=calls)).frustration)
    for turned in range(52 - UNSEEN, 53):
        unseen = range(turned + 1, 53)
        assert chances[turned] == share_won(play_frustration, game.deck, unseen, calls)


def test_a_loss_ends_at_nothing_on_the_card_that_loses():
    deck = range(1, 53)
    falling = tuple(Fraction(4 - turned, 52 - turned) for turned in range(5))
    assert clock_chances(play_clock(deck, "round")) == falling
    assert frustration_chances(play_frustration(deck)) == (exact_odds().frustration, 0)
