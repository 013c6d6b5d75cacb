import io
import json
import re

import pandas as pd
import pytest
import streamlit as st

from solitaire import Rules, play_clock, shuffled_deck, simulate
from solitaire.dashboard.charts import running
from solitaire.dashboard.views.win_rates.afterwards import estimates_csv
from solitaire.odds.sampling import wilson_interval
from solitaire.wording import percent
from tests.dashboard.pages import (
    address_of,
    charts,
    click,
    control,
    figures,
    go_to,
    headlines,
    link_named,
    markup,
    open_page,
    prose,
    said,
    set_to,
    table,
)


def wins_shown(app):
    return [int(it["Wins"].split()[0].replace(",", "")) for it in figures(app)]


def wins_of(tally):
    return [tally.wins("clock"), tally.wins("frustration")]


def long_run(app):
    return app.session_state["long_run"].run


def labels(app):
    return json.dumps(charts(app)).replace('", "', " ")


def test_the_default_run_shows_its_figures_beside_the_exact_ones():
    app, tally = open_page("win_rates"), simulate(100_000, 1)
    clock, frustration = figures(app)
    assert wins_shown(app) == wins_of(tally)
    assert headlines(app) == [percent(wins / 100_000) for wins in wins_of(tally)]
    assert (clock["Exact"], frustration["Exact"]) == ("7.692%, 1 in 13", "1.623%, 1 in 61.6")
    low, high = wilson_interval(tally.wins("clock"), 100_000)
    assert clock["95% interval"] == f"{percent(low)} to {percent(high)}"
    assert f"{tally.wins('both')} decks won both" in prose(app)
    assert len(charts(app)) == 5


def test_the_slider_runs_at_once_and_goes_into_the_address():
    app = set_to(open_page("win_rates", seed=9), "Number of games", 500)
    assert wins_shown(app) == wins_of(simulate(500, 9))
    assert address_of(app) == {"games": "500", "seed": "9"}


def test_games_by_hand_extend_the_seeds_run_and_each_is_a_mark():
    app = click(open_page("win_rates", game="clock"), "Start again")
    assert headlines(app) == ["No games yet"]
    for button in ["+10"] * 3 + ["+1"] * 7:
        click(app, button)
    assert wins_shown(app) == [simulate(37, 1).wins("clock")]
    assert control(app, "Number of games").value == 37
    marks = re.findall(r'class="(won|lost)" href="./\?seed=1(?:&amp;game=(\d+))?"', markup(app))
    expected = [(play_clock(shuffled_deck(1, game)).won, game) for game in range(37)]
    assert [(mark == "won", int(game or 0)) for mark, game in marks] == expected


@pytest.mark.parametrize("address", [{"games": 50}, {"guess": 1}, {"view": "runs"}])
def test_hiding_the_exact_answer_leaves_no_trace(address):
    app = open_page("win_rates", hide=1, **address)
    everything = markup(app) + prose(app) + labels(app)
    assert not re.search(
        r"(?i)exact(?! odds|-odds)|7\.69|0\.0769|1\.623|0\.01623|1\.557|0\.1249", everything
    )
    assert "strokeDash" not in everything
    assert pd.read_csv(io.StringIO(estimates_csv(simulate(10, 1), hidden=True))).exact.isna().all()


def test_a_link_never_starts_a_long_run_and_only_it_needs_a_button():
    app = open_page("win_rates", games=10**9)
    assert long_run(app) is None
    assert wins_shown(app) == wins_of(simulate(10**6, 1))
    assert "Run" in [it.label for it in app.button]
    assert "Run" not in [it.label for it in set_to(app, "Number of games", 10**6).button]


def test_a_long_run_survives_other_rules_and_keeps_its_results_when_stopped():
    app = click(open_page("win_rates", games=10**9), "Run")
    run = long_run(app)
    go_to(go_to(app, "exact_odds"), "win_rates", ranks=5)
    assert run.running
    assert wins_shown(app) == wins_of(simulate(100_000, 1, rules=Rules(5)))
    back = link_named(app, "Show that run")
    go_to(go_to(app, "exact_odds"), "win_rates", **back)
    assert "games a second" in app.progress[0].text
    click(app, "Stop")
    assert not run.running
    assert wins_shown(app) == wins_of(simulate(run.tally.games, 1))
    assert address_of(app) == {"games": str(run.tally.games)}
    assert wins_shown(click(app, "+100")) == wins_of(simulate(run.tally.games + 100, 1))


def test_a_long_run_ends_when_its_session_is_released():
    run = long_run(click(open_page("win_rates", games=10**9), "Run"))
    assert run.running
    st.cache_resource.clear()  # as a closed tab does for its own session
    assert not run.running


def test_a_wrong_cap_is_explained_on_the_page(monkeypatch):
    monkeypatch.setenv("SOLITAIRE_MAX_GAMES", "lots")
    assert "SOLITAIRE_MAX_GAMES must be" in said(open_page("win_rates"), "fault")[0]


def test_house_rules_and_shuffles_drive_the_simulation():
    app = set_to(
        open_page("win_rates", shuffle="riffle:3"), "Presets", "Italian: 40 cards, call 1-2-3"
    )
    set_to(app, "Riffles", 2)
    assert wins_shown(app) == wins_of(
        simulate(100_000, 1, rules=Rules(10, 4, 3), shuffle="riffle:2")
    )
    assert "Exact if fair 0.8307%" in labels(app)
    assert "cannot be watched" in markup(app)


def test_a_rule_that_never_wins_shows_zero():
    app = open_page("win_rates", calls=1, guess=1)
    assert (headlines(app)[1], figures(app)[1]["Exact"]) == ("0%", "0%, never")


@pytest.mark.parametrize(("games", "verdict"), [(1000, "cannot rule out"), (10**6, "rules out")])
def test_the_tempting_rate_is_ruled_out_only_by_many_games(games, verdict):
    app = open_page("win_rates", games=games, guess=1)
    assert "Tempting 1.557%" in labels(app)
    assert verdict in said(app, "note")[0]
    assert "290,000" in said(app, "note")[0]


def test_simulated_games_open_on_the_card_table_under_their_own_call():
    app = open_page("win_rates", seed=5, shuffle="swap-any", calls=3)
    assert table(open_page("play", **link_named(app, "First Frustration win")))["frustration"][
        "won"
    ]


def test_a_host_can_lower_the_cap(monkeypatch):
    monkeypatch.setenv("SOLITAIRE_MAX_GAMES", "20,000")
    app = open_page("win_rates", games=10**6)
    assert control(app, "Number of games").options[-1] == "20,000"
    assert wins_shown(app) == wins_of(simulate(20_000, 1))


def test_the_download_holds_every_checkpoint():
    tally = simulate(5000, 3)
    rows = pd.read_csv(io.StringIO(estimates_csv(tally))).query("game == 'clock'")
    assert list(zip(rows.games, rows.wins, strict=True)) == [it[:2] for it in tally.checkpoints]
    assert rows.exact.tolist() == pytest.approx([1 / 13] * len(rows))


@pytest.mark.parametrize("games", [100, 10**5, 10**9])
@pytest.mark.parametrize("estimate", [0.0459, 1 / 13])
def test_the_rate_axis_holds_both_lines(games, estimate):
    low, high = running.rate_range(1 / 13, games, [estimate])
    assert 0 <= low < estimate <= 1 / 13 < high


def test_the_rate_axis_zooms_in_so_that_the_last_band_can_be_seen():
    for games in (10**4, 10**9):
        low, high = running.rate_range(1 / 13, games, [])
        band_low, band_high = wilson_interval(games // 13, games)
        assert (band_high - band_low) / (high - low) > 0.03


def test_the_other_view_ends_growth_and_keeps_the_game():
    app = click(open_page("win_rates", games=12, game="frustration"), "Let it grow")
    set_to(app, "View", "runs")
    assert address_of(app) == {"view": "runs", "game": "frustration"}
    set_to(app, "View", "one")
    assert address_of(app) == {"games": "14", "game": "frustration"}
    assert "Pause" not in [it.label for it in app.button]
