"""How games end: the three distributions, exact or with a simulation laid over them."""

import streamlit as st

from solitaire.dashboard import chart_data, charts
from solitaire.dashboard.elements import chart
from solitaire.odds import ExactOdds
from solitaire.rules import Game
from solitaire.simulation import Tally

_DISTRIBUTIONS: tuple[tuple[Game, str, str, int], ...] = (
    ("clock", "turned", "Clock: cards turned", 1),
    ("frustration", "matches", "Frustration: matches", 0),
    ("frustration", "first_match", "Frustration: card of the first match", 1),
)


def show_distributions(odds: ExactOdds, tally: Tally | None = None) -> None:
    columns = st.columns(len(_DISTRIBUTIONS), gap="medium")
    for column, (game, name, title, first) in zip(columns, _DISTRIBUTIONS, strict=True):
        counts = getattr(tally, name) if tally else None
        with column:
            data = chart_data.distribution(getattr(odds, name), counts, first)
            chart(
                data, charts.distribution(game, title, bool(tally)), f"{title}, by share of games"
            )
