"""A visitor's one long simulation: it outlives reruns and page changes, but not their tab."""

import streamlit as st

from solitaire.simulation.runs import Run
from solitaire.simulation.source import Source


def _stop_all(runs: list[Run]) -> None:
    for run in runs:
        run.stop()


@st.cache_resource(scope="session", on_release=_stop_all, show_spinner=False)
def _stopped_with_the_tab() -> list[Run]:
    return []


def current() -> Run | None:
    """Kept in the session too, since a brief disconnect releases the cache."""
    run: Run | None = st.session_state.get("long_run")
    return run


def start(source: Source, games: int) -> None:
    stop()
    st.session_state["long_run"] = run = Run(source, games)
    _stopped_with_the_tab()[:] = [run]


def stop() -> None:
    if run := current():
        run.stop()
