import pytest
from hypothesis import given, strategies

from solitaire import Rules, frustration_solitaire, play_frustration
from tests.reference import decks, match_positions


def test_the_deck_in_order_matches_every_call():
    game = play_frustration(range(1, 53))
    assert (game.won, game.first_match, game.matches) == (False, 1, tuple(range(1, 53)))


def test_the_call_can_restart_early():
    assert [it.call for it in play_frustration(range(1, 53), 3).matchups[:5]] == [1, 2, 3, 1, 2]


@given(decks, strategies.integers(1, 13))
def test_matches_agree_with_the_reference(deck, calls):
    expected = match_positions(deck.ranks, Rules(calls=calls))
    assert list(play_frustration(deck, calls).matches) == expected
    assert frustration_solitaire(deck, calls) is (not expected)


@pytest.mark.parametrize("calls", [0, 14, 2.5])
def test_an_impossible_call_is_refused(calls):
    with pytest.raises(ValueError, match="calls must be"):
        play_frustration(range(1, 53), calls)
