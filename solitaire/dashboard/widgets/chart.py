"""A chart on the page."""

from copy import deepcopy

import pandas as pd
import streamlit as st

from solitaire.dashboard.charts.style import ChartSpec


def chart(data: pd.DataFrame, spec: ChartSpec, alt: str, height: int = 300) -> None:
    # Specs are cached and shared between visitors, and Streamlit edits the one it is given.
    st.vega_lite_chart(data, deepcopy(spec), width="stretch", height=height, alt=alt)


def tall_chart(data: pd.DataFrame, spec: ChartSpec, alt: str, key: str) -> None:
    """As tall as the window allows: views.css sizes it by its key."""
    with st.container(key=f"tall_{key}", height=360, border=False):
        st.vega_lite_chart(data, deepcopy(spec), width="stretch", height="stretch", alt=alt)
