import dataclasses
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

from solitaire import (
    Card,
    Deck,
    DeckError,
    clock_solitaire,
    frustration_solitaire,
    play_clock,
    play_frustration,
)
from tests.reference import shuffled

IN_ORDER = list(range(1, 53))


def test_numbers_run_through_clubs_diamonds_hearts_and_spades():
    deck = Deck.from_numbers(IN_ORDER)
    assert [deck[at].code for at in (0, 12, 13, 35, 51)] == ["AC", "KC", "AD", "10H", "KS"]
    assert [card.number for card in deck] == list(deck.numbers) == IN_ORDER
    assert (str(deck[37]), deck[37].name) == ("Q♥", "queen of hearts")


def test_a_deck_of_ranks_has_no_suits_and_no_numbers():
    deck = Deck.from_ranks(list(range(1, 14)) * 4)
    assert (deck.has_suits, deck.numbers, deck[0], deck[0].number) == (False, None, Card(1), None)


def test_a_deck_is_immutable_even_when_made_from_a_list():
    cards = list(Deck.from_numbers(IN_ORDER))
    deck = Deck(cards)
    cards.reverse()
    assert deck[0] == Card(1, "C")
    with pytest.raises(dataclasses.FrozenInstanceError):
        deck.cards = ()


@pytest.mark.parametrize("make", [list, tuple, np.array, lambda it: np.array(it, float), iter])
def test_any_sequence_or_array_of_numbers_is_a_deck(make):
    assert clock_solitaire(make(IN_ORDER)) is False
    assert frustration_solitaire(make(IN_ORDER[1:] + IN_ORDER[:1])) is True


@pytest.mark.parametrize(
    ("numbers", "message"),
    [
        ([*IN_ORDER[:14], 28, *IN_ORDER[15:]], "2♥ is at positions 15 and 28; 2♦ is missing."),
        (IN_ORDER[:14] + IN_ORDER[15:], "51 cards; 2♦ is missing."),
        ([*IN_ORDER, 1], "53 cards; A♣ is at positions 1 and 53."),
        (range(52), "0 at position 1 is not a card number from 1 to 52."),
        ([1, 2.5], "2.5 at position 2 is not a card number from 1 to 52."),
        ([[1, 2]], "[1, 2] at position 1 is not a card number from 1 to 52."),
        ([], "There are no cards."),
        ("1 2 3", "Expected numbers but got text: parse_deck reads text."),
        (dict.fromkeys(IN_ORDER), "Expected a sequence of numbers but got dict."),
        (set(IN_ORDER), "Expected a sequence of numbers but got set."),
        (pd.DataFrame(columns=IN_ORDER), "Expected a sequence of numbers but got DataFrame."),
        (None, "Expected a sequence of numbers but got NoneType."),
    ],
)
def test_a_bad_deck_names_its_fault(numbers, message):
    with pytest.raises(DeckError) as error:
        clock_solitaire(numbers)
    assert str(error.value) == message


def test_suits_are_for_all_cards_or_none():
    with pytest.raises(DeckError, match="A at position 1 has no suit"):
        Deck((Card(1), *Deck.from_numbers(IN_ORDER).cards[1:]))


@pytest.mark.parametrize("play", [play_clock, play_frustration])
def test_the_games_take_a_deck_as_its_cards(play):
    deck = shuffled(3)
    assert play(list(deck)) == play(deck)
    assert play(deck[::-1]) == play(deck.reversed())


def test_a_notebook_shows_every_card_and_a_short_repr():
    deck = shuffled(3)
    clock, frustration = play_clock(deck), play_frustration(deck)
    for shown, marked in (
        (deck, 0),
        (clock, 52 - clock.turned),
        (frustration, len(frustration.matches)),
    ):
        cards = ElementTree.fromstring(shown._repr_svg_()).findall("{*}g/{*}g")
        assert sorted(card[1].text for card in cards) == sorted(map(str, deck))
        assert sum(card[0].get("fill") != "#ffffff" for card in cards) == marked
        assert len(repr(shown)) < 70
