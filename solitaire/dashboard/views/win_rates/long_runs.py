"""Runs too long to wait for: starting, watching, stopping and continuing them."""

import streamlit as st

from solitaire.dashboard import address, controls
from solitaire.dashboard import options_panel as options
from solitaire.dashboard.views.win_rates.set_up import simulated
from solitaire.dashboard.visit import visit
from solitaire.dashboard.words import row, say
from solitaire.rules import STANDARD
from solitaire.simulation import Tally
from solitaire.simulation.runs import QUICK_GAMES, Run
from solitaire.simulation.seeds import SeededDecks
from solitaire.simulation.tally import empty_tally
from solitaire.text.narration import house_rules
from solitaire.text.wording import duration, roughly, shuffle_in_words

SECONDS_BETWEEN_LOOKS = 2  # each look takes the server from all other visitors for a moment
_RELOAD = "Reloading would lose them."


def tally(decks: SeededDecks, games: int) -> Tally:
    """Tally all of the games if that is quick, and otherwise as many as have been played."""
    run = _start_of(decks, games)
    if run and (run.running or run.tally.games > QUICK_GAMES):
        return run.tally
    return simulated(decks, min(games, QUICK_GAMES)) if games else empty_tally(decks)


def button(decks: SeededDecks, games: int) -> bool:
    """Draw Run, Stop or Continue, and return whether these games are being played."""
    run = _start_of(decks, games)
    if run and run.running:
        if controls.button("Stop", "run", type="primary", icon=":material/stop:"):
            run.stop()
            st.rerun()
        return True
    if not run or run.tally.games < games:
        label = "Continue" if run else "Run"
        if controls.button(label, "run", type="primary", icon=":material/play_arrow:"):
            _start(decks, games)
            st.rerun()
    return False


def say_progress(decks: SeededDecks, games: int, was_running: bool) -> None:
    if games <= QUICK_GAMES:
        return
    run, played = _start_of(decks, games), tally(decks, games).games
    if run and run.running:
        left = run.seconds_left
        speed = f"{roughly(run.games_per_second)} games a second with {run.engine}"
        timing = f" · {speed} · {duration(left)} left" if left is not None else ""
        st.progress(played / games, f"{played:,} of {games:,} games{timing}. {_RELOAD}")
    elif was_running:
        st.rerun()  # the whole page, for its button and its details
    elif run:
        run.wait(0)  # raises what a worker raised
        done = "Played all" if played == games else f"Stopped at {played:,} of"
        st.text(f"{done} {games:,} games. {_RELOAD}")
    else:
        replaces = " It will replace your other long run." if visit().long_run else ""
        say(f"These are the first {played:,} games. Press Run for all.{replaces}", "note")


def say_other_run(decks: SeededDecks, games: int) -> None:
    """Tell of a long run that the controls have moved away from."""
    run = visit().long_run
    if not run or _start_of(decks, games):
        return
    size, status = (run.games, "still going") if run.running else (run.tally.games, "kept")
    own = run.seeded
    rules = "the standard rules" if own.rules == STANDARD else house_rules(own.rules)
    chosen = {"seed": own.seed, "shuffle": own.shuffle, "games": run.games}
    with row():
        say(
            f"Your long run of {size:,} games is {status}, with seed {own.seed},"
            f" {shuffle_in_words(own.shuffle)} and {rules}. The charts below are another run.",
            "note",
        )
        if controls.button("Show that run"):
            address.set_controls(chosen | options.choosing(own.rules))
        if controls.button("Stop it" if run.running else "Forget it"):
            visit().long_run = run if run.running else None
            run.stop()
            st.rerun()


def _start_of(decks: SeededDecks, games: int) -> Run | None:
    """The visitor's long run, if it is playing these games or has stopped among them."""
    run = visit().long_run
    if not run or run.seeded != decks or games <= QUICK_GAMES:
        return None
    return run if (run.games == games if run.running else run.tally.games <= games) else None


def _start(decks: SeededDecks, games: int) -> None:
    if earlier := visit().long_run:
        earlier.stop()
    run = visit().long_run = Run(decks, games, resume=tally(decks, games))
    _ended_with_the_session()[:] = [run]


def _stop_all(runs: list[Run]) -> None:
    for run in runs:
        run.stop()


@st.cache_resource(scope="session", on_release=_stop_all, show_spinner=False)
def _ended_with_the_session() -> list[Run]:
    """Hold the runs to stop. Streamlit releases this when the tab closes or its line drops."""
    return []
