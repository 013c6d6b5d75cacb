"""One visitor's state. It changes in two ways only: they arrive at an address, or use a control."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

import streamlit as st

from solitaire.dashboard.state import address, back_button
from solitaire.dashboard.state.address import Page
from solitaire.dashboard.state.settings import Check
from solitaire.dashboard.state.value import Changes, State

T = TypeVar("T")

# Where the menu first leads. Kept links to /check mean the settings' own defaults.
_FIRST_STATE = State({Check.VIEW: "tests", Check.THOROUGH: True})


@dataclass
class Visit:
    """Callbacks hold this and not `st.session_state`, any use of which may end the run."""

    state: State = _FIRST_STATE
    page: Page | None = None
    arrivals: int = 0
    notes: list[str] = field(default_factory=list)  # about the latest arrival or action
    in_address_bar: dict[str, str] | None = None  # None if that is in doubt
    drifting_from: str | None = None  # this step of history, before the page moved by itself
    presses: list[Callable[[], Changes]] = field(default_factory=list)  # yet to take effect

    def change(self, changes: Changes) -> None:
        self.state, self.notes = self.state.but(changes), []


def kept(slot: str, make: Callable[[], T]) -> T:
    """The visitor's own object of this name, made when first asked for."""
    if slot not in st.session_state:
        st.session_state[slot] = make()
    value: T = st.session_state[slot]
    return value


def latest(slot: str, inputs: object, compute: Callable[[], T]) -> T:
    """A cache of one entry in the visitor's own session: bounded, and seen by nobody else."""
    entry: list[Any] = kept(slot, list)
    if not entry or entry[0] != inputs:
        entry[:] = inputs, compute()
    value: T = entry[1]
    return value


def current() -> Visit:
    return kept("visit", Visit)


def follow_address(page: Page) -> None:
    visit, moved = current(), back_button.moved_in_history()
    if moved or page is not visit.page:
        state, notes = address.parsed(page, st.query_params.to_dict(), visit.state)
        visit.state, visit.notes, visit.page = state, notes, page
        visit.arrivals += 1
        visit.drifting_from = None
        # After a move, writing replaces the step of history, and so mends an address that a late
        # answer overwrote. On a fresh load it would add a step.
        visit.in_address_bar = None if moved else address.printed(page, state)


def publish() -> State:
    """Write the address, as one step of history, and return the state that it holds.

    A page does this before it draws, so that leaving it early loses nothing.
    """
    visit = current()
    assert visit.page
    query = address.printed(visit.page, visit.state)
    if query != visit.in_address_bar:
        st.query_params.from_dict(query)
        visit.in_address_bar, visit.drifting_from = query, None
    return visit.state


def drift(changes: Changes) -> None:
    """A change that the page makes by itself, within the step of history last published.

    Streamlit would add a step, so `browser.follow_drift` writes the address.
    """
    visit = current()
    assert visit.page
    visit.drifting_from = visit.drifting_from or address.link(visit.page, visit.state)
    visit.change(changes)
    visit.in_address_bar = address.printed(visit.page, visit.state)
