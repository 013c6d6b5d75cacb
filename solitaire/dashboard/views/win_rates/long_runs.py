"""Runs too long to wait for: starting, watching, stopping and continuing them."""

import streamlit as st

from solitaire.dashboard.state import long_run, session
from solitaire.dashboard.state.address import WIN_RATES, link
from solitaire.dashboard.state.settings import Rates
from solitaire.dashboard.state.value import State
from solitaire.dashboard.views.win_rates.estimates import show_estimates
from solitaire.dashboard.views.win_rates.source import source_of, with_source
from solitaire.dashboard.widgets.text import anchor, links, say
from solitaire.narration import house_rules
from solitaire.rules import STANDARD
from solitaire.simulation import Tally
from solitaire.simulation.runs import Run
from solitaire.simulation.source import Source
from solitaire.wording import duration, roughly, shuffle_in_words

_RELOAD = "Reloading would lose them."


def run_shown(state: State, games: int) -> Run | None:
    """The visitor's long run if the settings ask for it. If not, both stay, and they are told."""
    run = long_run.current().run
    if not run or not (run.running or run.tally.games):
        return None
    if run.source == source_of(state) and games in (run.games, run.tally.games):
        return run
    _tell_of_other_run(run, state)
    return None


def _tell_of_other_run(run: Run, state: State) -> None:
    games, status = (run.games, "still going") if run.running else (run.tally.games, "kept")
    source = run.source
    rules = "the standard rules" if source.rules == STANDARD else house_rules(source.rules)
    its_page = link(WIN_RATES, with_source(state, source).but({Rates.GAMES: games}))
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        say(
            f"Your long run of {games:,} games is {status}, with seed {source.seed},"
            f" {shuffle_in_words(source.shuffle)} and {rules}."
            " The charts below follow the settings above.",
            "note",
        )
        links(anchor("Show that run", its_page))
        if run.running:
            st.button("Stop it", on_click=run.stop)
    if not run.running:  # on its own line, where no double click on “Stop it” can land
        st.button("Forget that run", icon=":material/delete:", on_click=long_run.current().forget)


def offer_to_run(run: Run | None, tally: Tally, games: int) -> None:
    """Its button is on the left and Stop is on the right, so no double click can press both."""
    visit, mine = session.current(), long_run.current()
    source = Source(tally.seed, tally.rules, tally.shuffle)
    goal = run.games if run else games

    def start() -> None:
        mine.start(source, goal)
        visit.change({Rates.GAMES: goal})

    with st.container(key="run_bar", horizontal=True, vertical_alignment="center", wrap=False):
        if tally.games >= goal:
            if run:
                say(f"Played all {goal:,} games. {_RELOAD}")
            return
        begun = mine.first_games(source, goal)
        st.button(
            "Continue" if begun else "Run",
            icon=":material/play_arrow:",
            type="primary",
            on_click=start,
        )
        if run:
            say(f"Stopped at {tally.games:,} of {goal:,} games. {_RELOAD}")
        else:
            replaces = (
                " Running it will replace your other long run." if mine.run and not begun else ""
            )
            say(f"Shown are the first {tally.games:,} of {goal:,} games.{replaces}")


@st.fragment(run_every=1)
def show_live(run: Run, state: State) -> None:
    visit = session.current()

    def stop() -> None:
        run.stop()
        visit.change({Rates.GAMES: run.tally.games or run.games})

    if run.wait(0 if run.tally.games else 0.3):
        st.rerun()  # the whole page, which also ends this timer
    tally, left = run.tally, run.seconds_left
    speed = f"{roughly(run.games_per_second)} games a second with {run.engine}"
    timing = f" · {speed} · {duration(left)} left" if left is not None else ""
    with st.container(key="live_bar", horizontal=True, vertical_alignment="center", wrap=False):
        st.progress(
            tally.games / run.games, f"{tally.games:,} of {run.games:,} games{timing}. {_RELOAD}"
        )
        st.button("Stop", icon=":material/stop:", type="primary", on_click=stop)
    show_estimates(tally, state, planned=run.games)
