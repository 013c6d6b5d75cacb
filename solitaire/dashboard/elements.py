"""Small pieces that every page draws the same way."""

from collections.abc import Mapping
from copy import deepcopy
from html import escape
from typing import Literal

import pandas as pd
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from solitaire.dashboard.charts import COLOURS, ChartSpec
from solitaire.rules import Game


def say(text: str, tone: Literal["plain", "note", "fault"] = "plain") -> None:
    """The one way to show text that may hold a user's words: st.error would render Markdown."""
    role = "alert" if tone == "fault" else "status"
    st.html(f'<p class="said {tone}" role="{role}">{escape(text)}</p>')


def game_name(game: Game) -> None:
    st.html(f'<h2 class="game-name" style="--colour: {COLOURS[game]}">{game.title()}</h2>')


def figures(values: Mapping[str, str]) -> None:
    rows = (f"<dt>{escape(name)}</dt><dd>{escape(value)}</dd>" for name, value in values.items())
    st.html(f'<dl class="figures">{"".join(rows)}</dl>')


def chart(data: pd.DataFrame, spec: ChartSpec, alt: str, height: int = 240) -> None:
    # Specs are cached and shared between visitors, and Streamlit edits the one it is given.
    st.vega_lite_chart(data, deepcopy(spec), width="stretch", height=height, alt=alt)


def page(title: str) -> DeltaGenerator:
    """A column of readable width, under its title."""
    column = st.container(key="page")
    column.title(title, anchor=False)
    return column
