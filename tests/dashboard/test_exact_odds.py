import pytest

from solitaire import exact_odds
from tests.dashboard.pages import address_of, go_to, open_page, prose, ran


def test_the_standard_figures():
    app, odds = open_page("exact_odds"), exact_odds()
    assert [it.value for it in app.metric] == ["7.692% · 1 in 13", "1.623% · 1 in 61.6"]
    for figure in (
        "1.557%",
        "1/13, 47/612, 1083/14125",
        "290,000",
        "1.832%",
        "42.4",
        "0.12486702%",
    ):
        assert figure in prose(app)
    assert [it.value for it in app.code] == ["1/13", str(odds.frustration), str(odds.both)]


@pytest.mark.parametrize(
    ("preset", "rate"),
    [
        ("Italian: 40 cards, call 1-2-3", "0.8307%"),
        ("52 cards, call 1-2-3", "0.8165%"),
        ("One suit: Montmort’s rencontre", "36.79%"),
    ],
)
def test_presets(preset, rate):
    app = ran(open_page("exact_odds").pills(key="preset").set_value(preset))
    assert app.metric[1].value.startswith(rate)
    assert open_page("exact_odds", **address_of(app)).metric[1].value.startswith(rate)


def test_a_full_call_follows_the_ranks_and_a_short_one_stays():
    app = open_page("exact_odds")
    for ranks in (5, 9):
        assert (
            ran(app.slider(key="ranks").set_value(ranks)).slider(key="call_length").value == ranks
        )
    ran(app.slider(key="call_length").set_value(3))
    assert ran(app.slider(key="ranks").set_value(12)).slider(key="call_length").value == 3
    assert go_to(app, "win_rates").slider(key="ranks").value == 12


@pytest.mark.parametrize(("ranks", "suits"), [(2, 1), (13, 8)])
def test_a_rule_that_never_wins_shows_zero(ranks, suits):
    assert (
        open_page("exact_odds", ranks=ranks, suits=suits, calls=1).metric[1].value == "0% · never"
    )
