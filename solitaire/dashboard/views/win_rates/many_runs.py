"""Many runs side by side: what "95%" means."""

from dataclasses import asdict

import streamlit as st

from solitaire.dashboard.charts import many_runs as charts
from solitaire.dashboard.hosting import most_games
from solitaire.dashboard.state import session
from solitaire.dashboard.state.settings import Rates
from solitaire.dashboard.state.value import State
from solitaire.dashboard.views.win_rates.run_set import RunSet
from solitaire.dashboard.views.win_rates.source import (
    exact_level,
    file_name,
    show_setup,
    source_of,
)
from solitaire.dashboard.widgets import browser, controls
from solitaire.dashboard.widgets.chart import tall_chart
from solitaire.dashboard.widgets.text import say
from solitaire.odds import exact_odds
from solitaire.odds.sampling import coverage
from solitaire.simulation.many_runs import won_games
from solitaire.simulation.runs import QUICK_GAMES
from solitaire.wording import counted, percent


def show_many_runs(state: State) -> None:
    for column, setting in zip(
        st.columns(3, gap="large"), (Rates.RUNS, Rates.RUN_LENGTH, Rates.LEVEL), strict=True
    ):
        with column:
            controls.slide(setting)
    if (remarks := show_setup(state, Rates.RUN_GAME)) is None:
        return
    with remarks:
        runs = _played(state)
    st.html(f'<p class="finding" role="status">{_finding(runs, state)}</p>')
    _show_charts(runs, state)
    with st.container(horizontal=True, vertical_alignment="center"):
        say(_explanation(runs))
        size = f"{len(runs.won)}x{runs.games}-{state[Rates.RUN_GAME]}-level-{state[Rates.LEVEL]}"
        name = file_name("runs", source_of(state), size + ("-hidden" if runs.exact is None else ""))
        browser.download_button("Download the runs", name, lambda: runs_csv(runs, state))


def _played(state: State) -> RunSet:
    most, source, game = min(QUICK_GAMES, most_games()), source_of(state), state[Rates.RUN_GAME]
    games = min(state[Rates.RUN_LENGTH], most)
    runs = min(state[Rates.RUNS], most // games)
    if (runs, games) != (state[Rates.RUNS], state[Rates.RUN_LENGTH]):
        say(
            f"This view plays up to {most:,} games in all,"
            f" so here it plays {counted(runs, 'run')} of {games:,}.",
            "note",
        )
    won = session.latest(
        "many_runs", (source, runs * games), lambda: won_games(source, runs * games)
    )
    exact = None if state[Rates.HIDDEN] else exact_odds(source.rules).rate(game)
    return RunSet(won[game].reshape(runs, games), state[Rates.LEVEL] / 100, exact)


def _finding(runs: RunSet, state: State) -> str:
    table = runs.intervals
    if runs.exact is None:
        low, high = (percent(it, 3) for it in (table["estimate"].min(), table["estimate"].max()))
        return f"<b>Estimates run from {low} to {high}.</b> Where do you think the true rate lies?"
    held = len(table) - int(table["missed"].sum())
    whose = "the exact rate" if state[Rates.SHUFFLE] == "fair" else "a fair shuffle’s exact rate"
    usual = percent(coverage(runs.exact, runs.games, runs.level))
    verb = "holds" if 1 in (held, len(table)) else "hold"
    return (
        f"<b>{held} of {counted(len(table), 'interval')} {verb} {whose}.</b>"
        f" In the long run {usual} do, for fair runs of {counted(runs.games, 'game')}."
    )


def _show_charts(runs: RunSet, state: State) -> None:
    game, count, rates = state[Rates.RUN_GAME], len(runs.won), runs.rates
    exact = exact_level(state, game)
    pictures = {
        f"Each run’s {state[Rates.LEVEL]}% interval": (
            runs.intervals,
            charts.intervals(game, count, rates, exact),
        ),
        "How each estimate settles": (
            runs.paths,
            charts.funnel(game, runs.games, count, rates, exact),
        ),
        "Where the estimates end": (runs.endings, charts.endings(game, rates, bool(exact))),
    }
    for number, (column, (title, picture)) in enumerate(
        zip(st.columns([4, 4, 3]), pictures.items(), strict=True)
    ):
        with column.container(gap="xxsmall"):
            st.html(f'<h3 class="chart-title">{title}</h3>')
            tall_chart(*picture, title, f"runs_{number}")


def _explanation(runs: RunSet) -> str:
    if runs.exact is None:
        return "Each run is a fresh set of games. Try four times the games, and watch the spread."
    now, later = (percent(runs.spread(runs.games * times), 2).rstrip("%") for times in (1, 4))
    return (
        "A cross marks an interval that misses. The dashed curve is what the exact rate predicts."
        f" A fair run’s estimate typically strays by {now} percentage points;"
        f" with four times the games, by half that: {later}. Wins are whole numbers, so the share"
        " of intervals that hold is never quite the level, least of all in short runs."
    )


def runs_csv(runs: RunSet, state: State) -> str:
    source, table = source_of(state), runs.intervals.drop(columns="missed")
    if runs.exact is not None:
        table = table.assign(exact=float(runs.exact), holds=~runs.intervals["missed"])
    settings = {"game": state[Rates.RUN_GAME], "games": runs.games, "level": state[Rates.LEVEL]}
    table = table.assign(
        **settings, seed=source.seed, shuffle=source.shuffle, **asdict(source.rules)
    )
    return table.to_csv(index=False, lineterminator="\n")
