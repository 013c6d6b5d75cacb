import io
from fractions import Fraction

import pandas as pd
import pytest
from scipy.stats import binom, binomtest

from solitaire import Rules, exact_odds, simulate
from solitaire.dashboard.state.value import State
from solitaire.dashboard.views.win_rates.many_runs import runs_csv
from solitaire.dashboard.views.win_rates.run_set import RunSet
from solitaire.simulation.many_runs import won_games
from solitaire.simulation.source import Source
from tests.dashboard.pages import charts, markup, open_page, said


def clock_runs(runs, games):
    won = won_games(Source(1), runs * games)["clock"]
    return RunSet(won.reshape(runs, games), 0.95, Fraction(1, 13))


def wins_by_run(runs, games, game="clock", **options):
    totals = [0, *(simulate((run + 1) * games, 1, **options).wins(game) for run in range(runs))]
    return [totals[run + 1] - totals[run] for run in range(runs)]


def test_the_sentence_counts_the_intervals_that_hold_the_exact_rate():
    rules = Rules(5, 2)
    app = open_page(
        "win_rates",
        view="runs",
        runs=20,
        games=40,
        game="frustration",
        level=80,
        ranks=5,
        suits=2,
        shuffle="swap-any",
    )
    wins = wins_by_run(20, 40, "frustration", rules=rules, shuffle="swap-any")
    intervals = [binomtest(it, 40).proportion_ci(0.8, "wilson") for it in wins]
    held = sum(low <= exact_odds(rules).frustration <= high for low, high in intervals)
    assert 0 < held < 20
    assert f"{held} of 20 intervals hold a fair shuffle’s exact rate" in markup(app)
    assert len(charts(app)) == 3


def test_the_exact_coverage_is_shown():
    assert "In the long run 94.22% do" in markup(open_page("win_rates", view="runs"))


def test_too_many_games_in_all_are_cut_with_a_note():
    app = open_page("win_rates", view="runs", runs=200, games=10_000)
    assert "100 runs of 10,000" in said(app, "note")[0]


def test_the_download_and_the_paths_are_the_engines_runs():
    runs, wins = clock_runs(5, 137), wins_by_run(5, 137)
    assert pd.read_csv(io.StringIO(runs_csv(runs, State()))).wins.tolist() == wins
    assert runs.paths.query("games == 137").estimate.tolist() == [it / 137 for it in wins]
    _, games, estimate = runs.paths.iloc[20]
    assert estimate == simulate(int(games), 1).wins("clock") / games


@pytest.mark.parametrize("games", [1, 100, 10_000])
def test_the_histogram_holds_every_run_over_the_exact_binomial(games):
    table = clock_runs(50, games).endings
    assert table.runs.sum() == 50
    fewest = (table.left * games).apply("ceil")
    width = round((table.right - table.left)[0] * games / 0.9)
    most = fewest // width * width + width - 1
    exact = 50 * (binom.cdf(most, games, 1 / 13) - binom.cdf(most - width, games, 1 / 13))
    assert table.expected.tolist() == pytest.approx(exact.tolist(), abs=0.002)


@pytest.mark.parametrize("games", [100, 1000, 2500])
def test_four_times_the_games_are_drawn_on_the_same_axis(games):
    assert clock_runs(100, games).rates == pytest.approx(clock_runs(100, 4 * games).rates, rel=0.2)
