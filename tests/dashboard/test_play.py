import pytest

from solitaire import Deck, parse_deck, play_clock, play_frustration, shuffled_deck
from solitaire.dashboard.examples import EXAMPLES
from solitaire.notation.writing import as_numbers
from tests.dashboard.pages import address_of, click, go_to, open_page, ran, said, table
from tests.reference import shuffled


def on_table(app):
    return parse_deck(table(app)["exports"]["codes"])


def paste(app, text):
    return ran(app.text_area(key="deck").set_value(text))


def verdicts(app):
    return table(app)["clock"]["won"], table(app)["frustration"]["won"]


def test_it_opens_on_an_example_with_both_verdicts():
    app = open_page("play")
    assert verdicts(app) == (True, False)
    assert parse_deck(app.text_area(key="deck").value) == on_table(app)
    assert "would lose Clock" in table(app)["clock"]["otherDeals"]


def test_each_example_is_what_its_name_says():
    claims = {
        "A Clock win": lambda clock, frustration: clock.won,
        "A one-card near miss": lambda clock, frustration: clock.turned == 51,
        "A Frustration win": lambda clock, frustration: frustration.won,
        "A deck that wins both": lambda clock, frustration: clock.won and frustration.won,
        "Frustration lost on the last card": lambda clock, it: it.matches == (52,),
    }
    app = open_page("play", deal="round", calls=3, bottom_first=1)
    for name in EXAMPLES:
        deck = on_table(ran(app.menu_button(key="example").click(name)))
        assert claims[name](play_clock(deck), play_frustration(deck)), name
        assert verdicts(app) == (play_clock(deck).won, play_frustration(deck).won)


def test_a_paste_is_played_and_its_assumption_is_shown():
    deck = shuffled(1)
    app = paste(open_page("play"), str([number - 1 for number in deck.numbers]))
    assert on_table(app) == deck
    assert said(app) == ["Read as card numbers 0–51, top card first."]
    assert "0 was taken as the ace" in said(app, "note")[0]


def test_a_bad_paste_stays_to_be_corrected():
    app = paste(open_page("play"), "1:51")
    assert said(app, "fault")[0].startswith("51 cards; K♠ is missing.")
    assert app.text_area(key="deck").value == "1:51"
    assert not said(paste(app, "1:52"), "fault")


def test_a_shuffle_shows_the_seed_that_deals_it_again():
    app = click(open_page("play"), "Shuffle")
    seed = int(address_of(app)["seed"])
    assert said(app) == [f"Shuffled: seed {seed}."]
    assert on_table(app) == shuffled_deck(seed)
    assert on_table(ran(app.number_input(key="deck_seed").set_value(7))) == shuffled_deck(7)


@pytest.mark.parametrize("options", [{}, {"deal": "round", "calls": 3}])
def test_winners_win_under_the_options_in_force(options):
    app = open_page("play", **options)
    menu = app.menu_button(key="winner").options
    clock, frustration, both = (
        verdicts(ran(app.menu_button(key="winner").click(it))) for it in menu
    )
    assert (clock[0], frustration[1], both) == (True, True, (True, True))


def test_asking_for_an_impossible_winner_is_explained():
    app = open_page("play", calls=1)
    ran(app.menu_button(key="winner").click("Deal a Frustration win"))
    assert said(app, "note") == ["No deck can win Frustration under these rules."]


@pytest.mark.parametrize(
    "deck", [shuffled(2), Deck.from_ranks(shuffled(2).ranks)], ids=["suits", "ranks"]
)
def test_the_address_restores_the_deck_and_its_options(deck):
    app = paste(open_page("play"), as_numbers(deck))
    app.radio(key="deal").set_value("round")
    app.toggle(key="bottom_first").set_value(True)
    ran(app.slider(key="deck_calls").set_value(5))
    again = open_page("play", **address_of(app))
    assert table(again) == table(app)
    assert on_table(again) == deck.reversed()
    assert len(table(again)["clock"]["moves"]) == play_clock(deck.reversed(), "round").turned
    assert [it["call"] for it in table(again)["frustration"]["matchups"][4:6]] == ["5", "A"]


def test_the_deck_survives_a_visit_to_another_page():
    app = paste(open_page("play", deal="round"), as_numbers(shuffled(3)))
    before = table(app)
    assert table(go_to(go_to(app, "exact_odds"), "play")) == before


def test_an_uploaded_file_of_many_decks_is_listed_with_totals():
    decks = [shuffled(seed) for seed in range(40)]
    app = open_page("play")
    ran(app.file_uploader[0].upload("decks.txt", "\r\n".join(map(str, decks)).encode("utf-16")))
    assert list(app.dataframe[0].value["Cards turned"]) == [play_clock(it).turned for it in decks]
    wins = sum(play_clock(deck).won for deck in decks)
    assert f"40 decks. Clock wins: {wins} " in app.markdown[0].value
    assert on_table(app) == decks[0]


def test_a_bad_file_is_named_as_the_cause():
    app = open_page("play")
    ran(app.file_uploader[0].upload("decks.xlsx", b"PK\x03\x04"))
    assert said(app, "fault")[0].startswith("In the uploaded file: This is a workbook")
