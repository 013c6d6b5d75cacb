import re
from fractions import Fraction

import pytest

from solitaire import Rules, exact_odds
from solitaire.odds.frustration import limit_of_rate, rate_with_ranks
from tests.dashboard.pages import (
    address_of,
    charts,
    control,
    headlines,
    link_named,
    open_page,
    prose,
    set_to,
)


def test_the_standard_figures():
    app, odds = open_page("exact_odds"), exact_odds()
    assert headlines(app) == ["7.692% won · 1 in 13", "1.623% won · 1 in 61.6"]
    figures = "1.557%|1/13, 47/612, 1083/14125|290,000|1.832%|42.4|0.12486702%|31.563%|62.582%"
    for figure in figures.split("|"):
        assert figure in prose(app)
    rates, *_, first_match = (re.findall(r": (\S+)", it.value) for it in app.code)
    assert list(map(Fraction, rates)) == [odds.clock, odds.frustration, odds.both]
    assert tuple(map(Fraction, first_match)) == odds.first_match


@pytest.mark.parametrize(
    ("preset", "rate"),
    [
        ("Italian: 40 cards, call 1-2-3", "0.8307%"),
        ("52 cards, call 1-2-3", "0.8165%"),
        ("One suit: Montmort’s rencontre", "36.79%"),
    ],
)
def test_presets(preset, rate):
    app = set_to(open_page("exact_odds"), "Presets", preset)
    assert headlines(app)[1].startswith(rate)
    assert headlines(open_page("exact_odds", **address_of(app)))[1].startswith(rate)


def test_a_full_call_follows_the_ranks_and_a_short_one_stays_on_every_page():
    app = open_page("exact_odds")
    for ranks in (5, 9):
        assert control(set_to(app, "Ranks", ranks), "Length of").value == ranks
    set_to(app, "Length of", 3)
    assert control(set_to(app, "Ranks", 12), "Length of").value == 3
    assert link_named(app, "Win rates") == {"ranks": "12", "calls": "3"}
    assert link_named(app, "Play") == {"calls": "3"}


@pytest.mark.parametrize("calls", [1, 2, 13])
@pytest.mark.parametrize(("ranks", "suits"), [(2, 1), (2, 8), (13, 1), (13, 8)])
def test_sentences_and_axes_hold_at_the_extremes(ranks, suits, calls):
    app = open_page("exact_odds", ranks=ranks, suits=suits, calls=calls)
    assert (headlines(app)[1] == "0% won · never") == (calls == 1)
    assert not re.search(r"\b1 (matches|games|ranks|cards)|nan", prose(app))
    scales = [chart["layer"][0]["encoding"]["y"].get("scale") for chart in charts(app)]
    domains = [it["domain"] for it in scales if it]
    assert len(domains) == (2 if calls == 1 else 3)
    assert all(-0.03 < low < high < 1.03 for low, high in domains)


@pytest.mark.parametrize("calls", [None, 2, 3])
def test_the_rate_with_more_ranks_follows_the_call_to_its_limit(calls):
    assert rate_with_ranks(10, 4, calls) == exact_odds(Rules(10, 4, calls)).frustration
    assert float(rate_with_ranks(240, 2, calls)) == pytest.approx(limit_of_rate(2, calls), rel=0.01)
