import io
import json

import pandas as pd
import pytest
import streamlit as st

from solitaire import Rules, parse_deck, shuffled_deck, simulate
from solitaire.dashboard import chart_data
from solitaire.odds.sampling import wilson_interval
from solitaire.wording import percent
from tests.dashboard.pages import (
    address_of,
    click,
    figures,
    go_to,
    open_page,
    prose,
    ran,
    said,
    table,
)


def wins_shown(app):
    return [int(it["Wins"].replace(",", "")) for it in figures(app)]


def wins_of(tally):
    return [tally.wins("clock"), tally.wins("frustration")]


def chart_text(app):
    return " ".join(json.dumps(json.loads(it.proto.spec)) for it in app.get("vega_lite_chart"))


def test_the_default_run_shows_its_figures_beside_the_exact_ones():
    app, tally = open_page("win_rates"), simulate(100_000, 1)
    clock, frustration = figures(app)
    assert wins_shown(app) == wins_of(tally)
    assert [it.value for it in app.metric] == [percent(wins / 100_000) for wins in wins_of(tally)]
    assert (clock["Exact"], frustration["Exact"]) == ("7.692%, 1 in 13", "1.623%, 1 in 61.6")
    low, high = wilson_interval(tally.wins("clock"), 100_000)
    assert clock["95% interval"] == f"{percent(low)} to {percent(high)}"
    assert f"{tally.wins('both')} decks won both" in prose(app)
    assert len(app.get("vega_lite_chart")) == 5


def test_the_slider_runs_at_once_and_goes_into_the_address():
    app = open_page("win_rates", seed=9)
    steps = app.select_slider(key="games").options
    assert (steps[:4], steps[-1]) == (["100", "200", "500", "1,000"], "1,000,000,000")
    ran(app.select_slider(key="games").set_value(500))
    assert wins_shown(app) == wins_of(simulate(500, 9))
    assert address_of(app) == {"games": "500", "seed": "9"}


def test_a_link_never_starts_a_long_run():
    app = open_page("win_rates", games=10**9)
    assert "long_run" not in app.session_state
    assert wins_shown(app) == wins_of(simulate(10**6, 1))
    assert "Press Run" in said(app, "note")[0]


def test_a_long_run_survives_a_change_of_page_and_keeps_its_results_when_stopped():
    app = click(open_page("win_rates", games=10**9), "Run")
    run = app.session_state["long_run"]
    go_to(go_to(app, "exact_odds", ranks=5), "win_rates")
    assert run.running
    assert "games a second" in app.progress[0].text
    click(app, "Stop")
    assert not run.running
    assert wins_shown(app) == wins_of(simulate(run.tally.games, 1))
    assert said(app)[0].startswith("Stopped")


def test_a_long_run_ends_when_its_session_is_released():
    run = click(open_page("win_rates", games=10**9), "Run").session_state["long_run"]
    assert run.running
    st.cache_resource.clear()  # as a closed tab does for its own session
    assert not run.running


def test_a_wrong_cap_is_explained_on_the_page(monkeypatch):
    monkeypatch.setenv("SOLITAIRE_MAX_GAMES", "lots")
    assert "SOLITAIRE_MAX_GAMES must be" in said(open_page("win_rates"), "fault")[0]


def test_house_rules_and_shuffles_drive_the_simulation():
    app = open_page("win_rates", shuffle="riffle:3")
    ran(app.pills(key="preset").set_value("Italian: 40 cards, call 1-2-3"))
    ran(app.slider(key="riffles").set_value(2))
    expected = simulate(100_000, 1, rules=Rules(10, 4, 3), shuffle="riffle:2")
    assert wins_shown(app) == wins_of(expected)
    assert "Exact for a fair shuffle 0.8307%" in chart_text(app)
    assert said(app) == ["The card table plays the standard rules only."]


def test_a_rule_that_never_wins_shows_zero():
    app = open_page("win_rates", calls=1, guess=1)
    assert (app.metric[1].value, figures(app)[1]["Exact"]) == ("0%", "0%, never")


@pytest.mark.parametrize(("games", "verdict"), [(1000, "cannot rule out"), (10**6, "rules out")])
def test_the_tempting_rate_is_ruled_out_only_by_many_games(games, verdict):
    app = open_page("win_rates", games=games, guess=1)
    assert "Tempting but wrong 1.557%" in chart_text(app)
    assert verdict in said(app, "note")[0]
    assert "290,000" in said(app, "note")[0]


def test_simulated_games_open_on_the_card_table():
    app = click(open_page("win_rates", seed=5, shuffle="swap-any"), "First Frustration win")
    assert table(app)["frustration"]["won"]
    go_to(app, "win_rates").number_input[1].set_value(777)
    click(app, "Watch it")
    assert parse_deck(table(app)["exports"]["codes"]) == shuffled_deck(5, 777, shuffle="swap-any")


def test_a_host_can_lower_the_cap(monkeypatch):
    monkeypatch.setenv("SOLITAIRE_MAX_GAMES", "30,000")
    app = open_page("win_rates", games=10**6)
    assert app.select_slider(key="games").options[-1] == "20,000"
    assert wins_shown(app) == wins_of(simulate(20_000, 1))


def test_the_download_holds_every_checkpoint():
    tally = simulate(5000, 3)
    rows = pd.read_csv(io.StringIO(chart_data.running_estimates_csv(tally))).query(
        "game == 'clock'"
    )
    assert list(zip(rows.games, rows.wins, strict=True)) == [it[:2] for it in tally.checkpoints]
    assert rows.exact.tolist() == pytest.approx([1 / 13] * len(rows))


@pytest.mark.parametrize("games", [100, 10**5, 10**9])
@pytest.mark.parametrize("estimate", [0.0459, 1 / 13])
def test_the_rate_axis_holds_both_lines(games, estimate):
    low, high = chart_data.rate_range(1 / 13, games, [estimate])
    assert 0 <= low < estimate <= 1 / 13 < high


def test_the_rate_axis_zooms_in_so_that_the_last_band_can_be_seen():
    for games in (10**4, 10**9):
        low, high = chart_data.rate_range(1 / 13, games, [])
        band_low, band_high = wilson_interval(games // 13, games)
        assert (band_high - band_low) / (high - low) > 0.03
