"""What is remembered for one visitor."""

from collections.abc import Callable
from typing import TypeVar

import streamlit as st

T = TypeVar("T")


def latest(slot: str, inputs: object, compute: Callable[[], T]) -> T:
    """A cache of one entry in the visitor's own session: bounded, and seen by nobody else."""
    if slot not in st.session_state or st.session_state[slot][0] != inputs:
        st.session_state[slot] = inputs, compute()
    value: T = st.session_state[slot][1]
    return value
