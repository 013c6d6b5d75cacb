import random
import re

import pytest

from solitaire import Deck, parse_deck, play_clock, play_frustration
from solitaire.checking import thorough_test_decks
from solitaire.testdecks import make_test_decks
from tests.dashboard.pages import (
    charts,
    figures,
    link_named,
    markup,
    open_page,
    prose,
    said,
    set_to,
)
from tests.reference import shuffled

THOROUGH = [case.verdicts.deck for case in thorough_test_decks(1)]


def lines(items):
    return "\n".join(map(str, items))


def marked(answers, **address):
    return open_page("check", view="tests", thorough=1, answers=lines(answers), **address)


def turned_in_list(app):
    return [int(it) for it in re.findall(r">(\d+) cards turned", markup(app))]


def test_a_result_gets_a_plain_sentence_and_a_picture():
    app = open_page("check")
    assert "1,610 Frustration wins in 100,000 games is consistent" in said(app, "good")[0]
    set_to(set_to(app, "Wins", "275"), "Games played", "20,020")
    assert "too low" in said(app, "bad")[0]
    assert "280 to 372" in prose(app)
    assert list(figures(app)[0].values())[2:] == ["43 games", "184 games"]
    assert len(charts(app)) == 1


@pytest.mark.parametrize(("label", "text"), [("Games played", "0"), ("Wins", "-5"), ("Wins", "")])
def test_a_wrong_count_gives_a_message_and_no_verdict(label, text):
    app = set_to(open_page("check"), label, text)
    assert said(app, "fault")[0].startswith(f"“{label}” must be")
    assert not said(app, "good")
    assert not said(set_to(app, label, "1610"), "fault")


def test_droughts_and_streaks():
    app = open_page("check", game="clock", wins=0, games=36, in_a_row=2)
    assert "5.6% of the time" in prose(app)
    assert list(figures(app)[0].values()) == ["85.2%", "1 in 169", "9 games", "38 games"]


def test_the_longest_streak_under_the_hardest_rules_is_still_a_figure():
    app = open_page("check", in_a_row=1000, suits=8, calls=2)
    assert "× 10" in figures(app)[0]["Winning the next 1,000"]


def test_more_wins_than_games_is_a_clear_error():
    app = open_page("check", wins=5, games=3)
    assert said(app, "fault") == ["There cannot be more wins (5) than games (3)."]


def test_my_decks_follow_the_chosen_deal_and_order():
    decks = [shuffled(seed) for seed in range(12)]
    app = set_to(open_page("check", view="decks", decks=lines(decks)), "Clock is dealt", "round")
    turned = [play_clock(deck, "round").turned for deck in decks]
    assert turned_in_list(app) == turned[:10]
    assert "Clock is dealt round the clock." in said(app, "note")
    app = open_page(
        "check", view="decks", decks=lines(decks), deal="round", order="most-turned", page=2
    )
    assert turned_in_list(app) == sorted(turned, reverse=True)[10:]
    app = open_page("check", view="decks", decks="1:52\n1:51\n1:52")
    assert said(app, "fault")[0].startswith("Deck 2: 51 cards")


def test_a_biased_shuffle_is_named_beside_its_heat_map():
    def sattolo(chance):
        deck = list(range(1, 53))
        for at in range(51, 0, -1):
            other = chance.randrange(at)
            deck[at], deck[other] = deck[other], deck[at]
        return Deck.from_numbers(deck)

    app = open_page(
        "check", view="decks", decks=lines(sattolo(random.Random(n)) for n in range(200))
    )
    assert "looks biased" in said(app, "bad")[0]
    assert "Sattolo" in markup(app)
    assert len(charts(app)) == 1


def test_answers_beside_a_list_of_decks_are_not_ignored():
    rows = [f"{deck},{play_clock(deck).won != (at < 3)}" for at, deck in enumerate(THOROUGH[:6])]
    app = open_page("check", view="decks", decks=lines(["cards,clock_won", *rows]))
    assert "3 of 6 differ" in said(app, "fault")[0]
    assert "3 of 6 differ" in said(open_page("check", **link_named(app, "Open them")), "bad")[0]


def test_a_released_link_to_test_decks_shows_the_same_decks():
    app = open_page("check", view="tests", seed=5, count=40, deal="round")
    assert turned_in_list(app) == [it.verdicts.turned for it in make_test_decks(5, 12, "round")]
    assert app.get("expander")[-1].proto.expanded


def test_right_answers_a_wrong_count_and_another_deal():
    right = [play_frustration(deck).won for deck in THOROUGH]
    assert said(marked(right, marked="frustration"), "good") == ["All 100 are right."]
    assert "99 answers for 100 decks" in said(marked(right[1:], marked="frustration"), "fault")[0]
    app = marked(play_clock(deck, "blocks-last").won for deck in THOROUGH)
    assert "All 100 fit" in said(app, "unsure")[0]
    deck = parse_deck(re.search(r"\[.*\]", app.code[2].value)[0])
    assert play_clock(deck).won != play_clock(deck, "blocks-last").won


def test_answers_to_other_test_decks_are_not_called_wrong():
    app = marked(play_clock(deck, "blocks-last").won for deck in THOROUGH)
    set_to(app, "Clock is dealt", "blocks-last")
    assert "You changed the test decks" in said(app, "unsure")[0]
    assert not said(app, "bad")


def test_the_other_games_rate_is_named():
    assert "the other game, Clock" in prose(open_page("check", wins=7692, games=100_000))


def test_turned_cards_give_the_first_wrong_move():
    cards = [move.card.code for move in play_clock(THOROUGH[1]).moves]
    cards[6], cards[7] = cards[7], cards[6]
    app = marked([], traced=2, moves=" ".join(cards))
    assert "move 7 differs" in said(app, "bad")[0]
