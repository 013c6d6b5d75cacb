"""Let it grow: a run that adds games by itself. `games` is set only when it stops."""

from math import ceil

import streamlit as st

from solitaire.dashboard import address, controls
from solitaire.dashboard.hosting import most_games
from solitaire.dashboard.visit import visit

SECONDS_A_STEP = 0.5
_GROWS_TO = 100_000
_GROWTH = 1.13


def is_growing() -> bool:
    # Streamlit forgets the button when the visitor leaves the view, and that ends growth.
    if "grow" not in st.session_state:
        _pause()
    return visit().grown_to is not None


def next_step() -> int:
    games = visit().grown_to = min(ceil((visit().grown_to or 0) * _GROWTH) or 1, _limit())
    if games == _limit():
        _pause()
    return games


def button(games: int) -> None:
    """Draw one button under three names, so that the keyboard's focus stays on it."""
    if visit().grown_to is not None:
        if controls.button("Pause", "grow", type="primary", icon=":material/pause:"):
            _pause()
        return
    label, start = ("Let it grow", games) if games < _limit() else ("Grow from 0", 0)
    if controls.button(label, "grow", type="primary", icon=":material/play_arrow:"):
        visit().grown_to = start
        address.set_controls({"games": start})


def _pause() -> None:
    games, visit().grown_to = visit().grown_to, None
    if games is not None:
        address.set_controls({"games": games})


def _limit() -> int:
    return min(_GROWS_TO, most_games())
