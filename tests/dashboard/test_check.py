from solitaire import play_clock
from tests.dashboard.pages import figures, open_page, prose, ran, said
from tests.reference import shuffled


def test_a_result_gets_a_plain_sentence():
    app = open_page("check")
    assert "1,610 Frustration wins in 100,000 games is consistent" in app.success[0].value
    app.number_input(key="judged_wins").set_value(275)
    ran(app.number_input(key="judged_games").set_value(20_020))
    assert "too low" in app.warning[0].value
    assert "280 to 372" in prose(app)
    assert list(figures(app)[0].values())[2:] == ["43 games", "184 games"]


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


def test_many_decks_follow_the_chosen_deal():
    decks = [shuffled(seed) for seed in range(5)]
    app = open_page("check", view="decks")
    app.radio(key="deal").set_value("round")
    ran(app.text_area(key="many_text").set_value("\n".join(map(str, decks))))
    turned = [play_clock(deck, "round").turned for deck in decks]
    assert list(app.dataframe[0].value["Cards turned"]) == turned
    ran(app.text_area(key="many_text").set_value("1:52\n1:51\n1:52"))
    assert said(app, "fault")[0].startswith("Deck 2: 51 cards")


def test_test_decks_are_previewed():
    rows = open_page("check", view="tests").dataframe[0].value
    assert rows.loc[0, ["Case", "Cards turned"]].tolist() == ["four kings in the centre", 4]
