import pytest
from hypothesis import given, strategies

from solitaire import Deck, Rules, clock_solitaire, play_clock
from solitaire.clock import DEALS, dealt_piles
from tests.reference import cards_turned, decks, piles_left_at_each_stop, shuffled


@pytest.mark.parametrize(
    ("deal", "aces", "kings"),
    [
        ("blocks", (1, 2, 3, 4), (49, 50, 51, 52)),
        ("blocks-last", (4, 3, 2, 1), (52, 51, 50, 49)),
        ("round", (40, 27, 14, 1), (52, 39, 26, 13)),
    ],
)
def test_each_deal_lays_out_its_piles_top_card_first(deal, aces, kings):
    assert (dealt_piles(deal)[0], dealt_piles(deal)[-1]) == (aces, kings)


def test_piles_that_each_hold_the_next_rank_win():
    game = play_clock(Deck.from_ranks([pile % 13 + 1 for pile in range(1, 14) for _ in range(4)]))
    assert game.won
    assert [move.card.rank for move in game.moves] == list(range(1, 14)) * 4


def test_four_kings_in_the_centre_end_the_game_at_once():
    game = play_clock(range(1, 53), "round")
    assert [move.card.code for move in game.moves] == ["KS", "KH", "KD", "KC"]
    assert (game.won, game.turned, game.last_card.code) == (False, 4, "KC")
    assert game.loops == tuple((pile,) for pile in range(1, 13))


@given(decks, strategies.sampled_from(DEALS))
def test_each_move_starts_where_the_last_card_went(deck, deal):
    moves = play_clock(deck, deal).moves
    assert [move.pile for move in moves] == [13, *(move.card.rank for move in moves[:-1])]
    assert all(deck[move.position - 1] == move.card for move in moves)
    assert [move.card.rank for move in moves].count(13) == 4
    assert moves[-1].card.rank == 13


@given(decks)
def test_cards_turned_agree_with_the_reference(deck):
    assert play_clock(deck).turned == cards_turned(deck.ranks, Rules())


@pytest.mark.parametrize("deal", DEALS)
def test_a_game_is_won_exactly_when_its_arrows_have_no_loop(deal):
    games = [play_clock(shuffled(seed), deal) for seed in range(600)]
    assert {game.won for game in games} == {True, False}
    for game in games:
        assert game.won == (not game.loops)
        turned = {move.position for move in game.moves}
        for loop in game.loops:
            assert [game.arrows[pile] for pile in loop] == [*loop[1:], loop[0]]
            assert all(dealt_piles(deal)[pile - 1][-1] not in turned for pile in loop)


def test_an_unknown_deal_is_refused():
    with pytest.raises(ValueError, match="blocks, blocks-last, round"):
        clock_solitaire(range(1, 53), "spiral")


@given(decks)
def test_carrying_on_turns_every_card_once(deck):
    game, left = play_clock(deck), piles_left_at_each_stop(deck.ranks, Rules())
    assert (game.restarts, game.unfinished_piles) == (len(left) - 1, left[0])
    assert sorted(move.position for move in sum(game.carried_on, game.moves)) == [*range(1, 53)]
