"""Streamlit's controls, bound to the address with the labels and ranges that links have.

A bound control that moves to another container stops writing the address. So no two views share
a key, and what comes and goes above a control is drawn in a container that is always there.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import pandas as pd
import streamlit as st

from solitaire.dashboard import address
from solitaire.dashboard.links.spelling import LABELS, RANGES
from solitaire.dashboard.visit import Sliding, visit

T = TypeVar("T")


def choice(label: str, key: str, default: T, **settings: Any) -> T:
    """Draw a row of buttons, one of which is down."""
    labels = LABELS[key]
    chosen: T = st.segmented_control(
        label,
        list(labels),
        default=default,
        required=True,
        format_func=labels.__getitem__,
        key=key,
        bind="query-params",
        **{"label_visibility": "collapsed", **settings},
    )
    return chosen


def button(label: str, key: str | None = None, **settings: Any) -> bool:
    """Draw a button, and return whether it was pressed.

    Its value is lost if another action cuts the run short, and its callback is not called just
    after a restart. So either one counts.
    """
    presses, name = visit().presses, key or label
    pressed = st.button(label, key, on_click=presses.add, args=(name,), **settings)
    pressed |= name in presses
    presses.discard(name)
    return pressed


def toggle(label: str, key: str, default: bool = False) -> bool:
    return st.toggle(label, default, key=key, bind="query-params")


def shuffle_choice(label: str, key: str, default: str, **settings: Any) -> str:
    labels = LABELS["shuffle"]
    shuffle: str = st.selectbox(
        label,
        list(labels),
        list(labels).index(default),
        labels.__getitem__,
        key,
        "A riffle cuts the deck and lets the halves fall together. The swap-any bug swaps"
        " each card in turn with any card at all. Both start from a deck in order.",
        **{"bind": "query-params", **settings},
    )
    return shuffle


def number(label: str, key: str, default: T, **settings: Any) -> T | int:
    typed: T | int = st.number_input(
        label, *RANGES[key], value=default, step=1, key=key, bind="query-params", **settings
    )  # type: ignore[call-overload]
    return typed


def slider(label: str, key: str, default: int, **settings: Any) -> int:
    lowest, highest = RANGES[key]
    return st.slider(label, lowest, highest, default, key=key, bind="query-params", **settings)


def size_slider(
    label: str, key: str, default: int, stops: Sequence[int], disabled: bool = False
) -> int:
    """Draw a slider over round numbers, and a field for any other. Call it in a row.

    The field holds the value. On a late line the browser sends an old value for whichever of the
    two was set from the other, so if both differ, the one that was moved last has moved again.
    """
    state, last = st.session_state, visit().sliders.get(key)

    def slider_key(typed: int) -> str:
        """A new one for each odd number, but one that a new session can work out."""
        return f"{key} slider" + ("" if typed in stops else f" {typed}")

    if last and (last.slid_last or state.get(key) == last.size):
        slid = state.get(slider_key(last.typed), last.size)
        if slid != last.size:
            state[key], last.size, last.slid_last = slid, slid, True
    beside = st.container(key=f"{key}-sliding")
    look = {"width": 170, "label_visibility": "collapsed", "disabled": disabled}
    size = number(f"{label}, exactly", key, default, **look)
    if last and size != last.size:
        state[slider_key(size)] = size
    if not last or size != last.size:
        last = visit().sliders[key] = Sliding(size, typed=size)
    options = sorted({*stops, last.typed, size})
    slid = beside.select_slider(
        label, options, size, "{:,}".format, slider_key(last.typed), disabled=disabled
    )
    if slid != size:  # a new session learns where the slider is only by drawing it
        last.size, last.slid_last = slid, True
        address.set_controls({key: slid})
    return size


def clicked_row(table: pd.DataFrame, key: str, **settings: Any) -> int | None:
    """Draw a table, and return the index of the row that is chosen in it."""
    cells = st.dataframe(
        table, hide_index=True, key=key, on_select="rerun", selection_mode="single-cell", **settings
    ).selection.cells
    return cells[0][0] if cells and cells[0][0] < len(table) else None


def download(label: str, text: Callable[[], str], name: str, **settings: Any) -> None:
    """Offer a file, which is made only when it is asked for."""
    st.download_button(label, text, name, icon=":material/download:", on_click="ignore", **settings)
