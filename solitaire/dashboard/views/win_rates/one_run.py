"""One run, from the first game to a billion: how many games to show, and playing them."""

from dataclasses import dataclass
from functools import partial
from math import ceil

import streamlit as st

from solitaire.dashboard.hosting import most_games
from solitaire.dashboard.state import long_run, session
from solitaire.dashboard.state.settings import Rates
from solitaire.dashboard.state.value import State
from solitaire.dashboard.views.win_rates import long_runs
from solitaire.dashboard.views.win_rates.afterwards import show_afterwards
from solitaire.dashboard.views.win_rates.estimates import show_estimates
from solitaire.dashboard.views.win_rates.source import show_setup, source_of
from solitaire.dashboard.widgets import browser, controls
from solitaire.dashboard.widgets.text import say
from solitaire.simulation import Tally
from solitaire.simulation.runs import QUICK_GAMES, Run
from solitaire.simulation.source import Source
from solitaire.simulation.tally import empty_tally

_GROWS_TO = 100_000
_GROWTH, _TICK_SECONDS = 1.12, 0.5


@dataclass
class _Growth:
    since_arrival: int | None = None  # so that leaving the page, or going Back, ends it
    shown: bool = False  # whether the latest action's own games have had their turn on screen


def stop_growing() -> None:
    session.kept("growth", _Growth).since_arrival = None


def show_one_run(state: State) -> None:
    visit, growth = session.current(), session.kept("growth", _Growth)
    growing = growth.since_arrival == visit.arrivals
    games, source = min(state[Rates.GAMES], most_games()), source_of(state)
    with st.container(key="counter", horizontal=True, vertical_alignment="bottom"):
        _show_counter(games, growth, growing)
    if (remarks := show_setup(state, Rates.SHOWN)) is None:
        return
    with remarks:
        if games < state[Rates.GAMES]:
            say(f"This server plays up to {games:,} games.", "note")
        run = long_runs.run_shown(state, games)
    if growing:
        growth.shown = False
        _grow(growth)
    elif run and run.running:
        long_runs.show_live(run, state)
    else:
        tally = _tally(source, games)
        long_runs.offer_to_run(run, tally, games)
        show_estimates(tally, state)
        if tally.games:
            show_afterwards(tally, state)


def _show_counter(games: int, growth: _Growth, growing: bool) -> None:
    visit = session.current()

    def more(count: int) -> dict[object, int]:
        return {Rates.GAMES: min(visit.state[Rates.GAMES] + count, most_games())}

    def start_growing() -> dict[object, int]:
        growth.since_arrival, so_far = visit.arrivals, visit.state[Rates.GAMES]
        return {Rates.GAMES: _grown(so_far if so_far < _growth_limit() else 0)}

    if growing:
        st.html('<p class="growing">The games are playing themselves, faster and faster.</p>')
        st.button(
            "Pause",
            key="once_pause",
            icon=":material/pause:",
            type="primary",
            on_click=partial(setattr, growth, "since_arrival", None),
        )
        return
    controls.slide(Rates.GAMES, most_games())
    with st.container(horizontal=True, width="content", gap="xsmall"):
        for count in (1, 10, 100):
            controls.button(f"+{count}", partial(more, count), disabled=games == most_games())
        controls.button("Start again", lambda: {Rates.GAMES: 0}, disabled=not games)
        label = "Let it grow" if games < _growth_limit() else "Grow from 0"
        controls.button(label, start_growing, key="once_grow", icon=":material/play_arrow:")


def _growth_limit() -> int:
    return min(_GROWS_TO, most_games())


def _grown(games: int) -> int:
    return min(ceil(games * _GROWTH) or 1, _growth_limit())


@st.fragment(run_every=_TICK_SECONDS)
def _grow(growth: _Growth) -> None:
    visit = session.current()
    if growth.shown:
        session.drift({Rates.GAMES: _grown(visit.state[Rates.GAMES])})
    growth.shown, games = True, visit.state[Rates.GAMES]
    if games == _growth_limit():
        stop_growing()
        st.rerun()
    show_estimates(_tally(source_of(visit.state), games), visit.state)
    browser.follow_drift()


def _tally(source: Source, games: int) -> Tally:
    """All of the games if that is quick, and otherwise as many as are to hand."""
    if not games:
        return empty_tally(source)
    played = long_run.current().first_games(source, games)
    if played and not 0 < games - played.games <= QUICK_GAMES:
        return played
    games = games if played else min(games, QUICK_GAMES)
    last: dict[Source, Tally] = session.kept("quick_run", dict)
    earlier = [it for it in (played, last.get(source)) if it and it.games <= games]
    tally = Run(source, games, resume=max(earlier, key=lambda it: it.games, default=None)).result()
    last.clear()
    return last.setdefault(source, tally)
