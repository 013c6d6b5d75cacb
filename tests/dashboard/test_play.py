import pytest

from solitaire import Deck, parse_deck, play_clock, play_frustration, shuffled_deck
from solitaire.dashboard.views.play.examples import EXAMPLES
from solitaire.dashboard.views.play.toolbar import WINNERS
from solitaire.notation.writing import as_numbers
from tests.dashboard.pages import (
    address_of,
    box_text,
    click,
    link_named,
    open_page,
    prose,
    ran,
    said,
    set_to,
    table,
)
from tests.reference import shuffled


def on_table(app):
    return parse_deck(" ".join(card["code"] for card in table(app)["cards"]))


def verdicts(app):
    return table(app)["clock"]["won"], table(app)["frustration"]["won"]


def deal(app, name):
    return ran(app.menu_button(key="example").click(name))


def test_it_opens_on_an_example_with_both_verdicts():
    app = open_page("play")
    assert verdicts(app) == (True, False)
    assert parse_deck(box_text(app)) == on_table(app)


def test_options_that_would_deal_pasted_piles_again_are_named():
    deck = shuffled(1)
    piles = "\n".join(f"Pile {n + 1}: {' '.join(map(str, deck[4 * n :][:4]))}" for n in range(13))
    app = open_page("play", deck=piles, deal="round", bottom_first=1)
    assert "not your piles" in said(app, "fault")[0]
    assert not said(click(app, "Keep my piles"), "fault")
    assert on_table(app) == deck


def test_a_tables_own_deal_is_named_only_while_it_differs():
    app = open_page("play", deck=f"cards,deal\n{as_numbers(shuffled(1))},round")
    assert ["round the clock" in note for note in said(app, "note")] == [True]
    assert not said(click(app, "Use the table’s options"), "note")


def test_other_deals_are_mentioned_only_for_a_pasted_deck():
    app = open_page("play")
    assert table(app)["otherDeals"] is None
    assert "would lose Clock" in table(open_page("play", deck=on_table(app)))["otherDeals"]


def test_each_example_is_what_its_name_says():
    claims = {
        "A Clock win": lambda clock, frustration: clock.won,
        "Clock lost by one card": lambda clock, frustration: clock.turned == 51,
        "A Frustration win": lambda clock, frustration: frustration.won,
        "A win of both games": lambda clock, frustration: clock.won and frustration.won,
        "Frustration lost on the last card": lambda clock, it: it.matches == (52,),
    }
    app = open_page("play", deal="round", calls=3, bottom_first=1)
    for name in EXAMPLES:
        deck = on_table(deal(app, name))
        assert claims[name](play_clock(deck), play_frustration(deck)), name
        assert verdicts(app) == (play_clock(deck).won, play_frustration(deck).won)
        assert said(app) == [f"Example: {name}."]


def test_a_paste_is_played_and_its_assumption_is_shown():
    deck = shuffled(1)
    app = open_page("play", deck=[number - 1 for number in deck.numbers])
    assert on_table(app) == deck
    assert said(app) == ["Read as card numbers 0–51, top card first."]
    assert "0 was taken as the ace" in said(app, "note")[0]


def test_a_bad_paste_stays_to_be_corrected_and_gets_no_verdict():
    app = open_page("play", deck="1:51")
    assert said(app, "fault")[0].startswith("51 cards; K♠ is missing.")
    assert (box_text(app), table(app)) == ("1:51", None)


def test_a_shuffle_shows_the_number_that_deals_it_again():
    app = click(open_page("play"), "Shuffle")
    seed = int(address_of(app)["seed"])
    assert said(app) == [f"Shuffle number {seed}."]
    assert on_table(app) == shuffled_deck(seed)
    assert on_table(set_to(app, "Deal a shuffle", "7")) == shuffled_deck(7)


@pytest.mark.parametrize("options", [{}, {"deal": "round", "calls": 3}])
def test_winners_win_under_the_options_in_force(options):
    app = open_page("play", **options)
    clock, frustration, both = (verdicts(deal(app, name)) for name in WINNERS)
    assert (clock[0], frustration[1], both) == (True, True, (True, True))


def test_asking_for_an_impossible_winner_is_explained():
    app = deal(open_page("play", calls=1), "Shuffle until Frustration is won")
    assert said(app, "note") == ["No deck can win Frustration under these rules."]


@pytest.mark.parametrize(
    "deck", [shuffled(2), Deck.from_ranks(shuffled(2).ranks)], ids=["suits", "ranks"]
)
def test_the_address_restores_the_deck_and_its_options(deck):
    app = set_to(open_page("play", deck=as_numbers(deck)), "Clock is dealt", "round")
    set_to(set_to(app, "The bottom card", True), "Length of", 5)
    again = open_page("play", **address_of(app))
    assert table(again) == table(app)
    assert on_table(again) == deck.reversed()
    clock, frustration = table(again)["clock"], table(again)["frustration"]
    assert clock["stops"][0]["step"] == play_clock(deck.reversed(), "round").turned
    assert [it["call"] for it in frustration["matchups"][4:6]] == ["5", "A"]
    assert clock["options"] == "Dealt round the clock; bottom card first"
    assert frustration["options"] == "Calling ace to five; bottom card first"


@pytest.mark.parametrize(
    ("link", "deck"),
    [
        ({"game": 5}, shuffled_deck(1, 420)),
        ({"seed": 3, "game": 9, "shuffle": "riffle:2"}, shuffled_deck(3, 9, shuffle="riffle:2")),
        ({"seed": 3, "bottom-first": 1}, shuffled_deck(3).reversed()),
        ({"seed": 3, "deck": "52:-1:1"}, Deck.from_numbers(range(52, 0, -1))),
    ],
)
def test_released_links_show_their_decks(link, deck):
    assert on_table(open_page("play", **link)) == deck


def test_many_decks_are_listed_with_totals():
    decks = [shuffled(seed) for seed in range(40)]
    app = open_page("play", deck="\n".join(map(str, decks)))
    wins = sum(play_clock(deck).won for deck in decks)
    assert f"40 decks. Clock wins: {wins} " in prose(app)
    assert on_table(app) == decks[0]
    assert on_table(open_page("play", **link_named(app, "Watch deck 3"))) == decks[2]
