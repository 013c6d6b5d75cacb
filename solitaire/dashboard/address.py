"""The only reader and writer of the address, beside the controls that Streamlit binds to it."""

from collections.abc import Mapping
from typing import NoReturn
from urllib.parse import urlencode

import streamlit as st

from solitaire.dashboard.links.migration import migrated
from solitaire.dashboard.links.reading import read_link
from solitaire.dashboard.links.spelling import VIA_THE_MENU, spelt
from solitaire.dashboard.visit import visit

_OF_NO_ONE_PAGE = ("deal", "bottom-first", "calls", "ranks", "suits", "hide", "uploads", "via")


def arrive(page: st.Page, pages: list[st.Page]) -> None:
    """Read the address into `visit().link`. Call it before any control is drawn."""
    record, path = visit(), page.url_path
    if record.going_to is not None:
        other, record.going_to = record.going_to, None
        (there,) = (each for each in pages if each.url_path == other)
        st.switch_page(there, query_params=leading_to(other))
    is_first, came_from, record.page = record.page is None, record.page, path
    if came_from != path and path in record.left_as:
        _open_as_left(record.left_as[path])
    if not is_first and came_from != path:
        record.link_notes = []

    query = st.query_params.to_dict()
    today, notes = migrated(path, query)
    record.link = read_link(today)
    if is_first:
        record.link_notes = notes
        record.hidden, record.uploads = record.link.hide, record.link.uploads
    if today != query:
        if is_first:
            st.query_params.from_dict(today)
            st.rerun()
        # Back has returned to the old spelling. To respell it again would trap Back here.
        st.write("This is the link that you came by. Go Back once more to leave.")
        st.page_link(page, label="Open this link again", icon=":material/link:", query_params=today)
        st.stop()
    st.session_state.update(record.controls_to_set)
    record.controls_to_set, record.shared = {}, {}


def _open_as_left(left: Mapping[str, str]) -> None:
    """Restore a page's query. Streamlit empties it as it leaves, and Back returns to that step."""
    if _own_query() != left:
        for name in _own_query().keys() - left.keys():
            del st.query_params[name]
        st.query_params.update(left)
        st.rerun()


def share(values: Mapping[str, object]) -> None:
    """Copy values that no control is bound to into the address, when this run ends."""
    visit().shared.update(values)


def write() -> dict[str, str]:
    """Write what this run has shared, in one step of history. Returns all that is not bound.

    A late or earlier address is put right too, so a reload always shows what was on the screen.
    """
    record = visit()
    shared = record.shared | _on_every_page()
    unbound = {name: text for name, text in st.query_params.items() if name not in st.session_state}
    wanted = {name: text for name, text in unbound.items() if name not in shared} | spelt(shared)
    if wanted != unbound:
        st.query_params.from_dict(wanted)
    if record.page is not None and (record.page == "win-rates" or "via" not in wanted):
        record.left_as[record.page] = _own_query()
    return wanted


def leave() -> dict[str, str]:
    """End a run, whose presses have now been answered, and write the address."""
    visit().presses.clear()
    return write()


def leading_to(path: str) -> dict[str, str]:
    """The query that opens a page as it was left."""
    left = visit().left_as.get(path, spelt({"check": "tests"}) if path == "check" else {})
    marker = VIA_THE_MENU if left and path == "win-rates" else {}
    return left | marker | spelt(_on_every_page())


def set_controls(values: Mapping[str, object]) -> NoReturn:
    """Draw the page again, with its controls set to these values."""
    # Streamlit writes the address only for controls that it has drawn before.
    unseen = {key: value for key, value in values.items() if key not in st.session_state}
    if query := spelt(unseen):
        st.query_params.update(query)
    visit().controls_to_set.update(values)
    st.rerun()


def change(values: Mapping[str, object]) -> NoReturn:
    """Draw the page again, with other values for parameters that only the address holds."""
    share(values)
    leave()
    st.rerun()


def go(path: str, values: Mapping[str, object] | None = None, box: str = "") -> NoReturn:
    """Open another page: as it was left, or afresh with its controls set to these values.

    With the key of the page's `box`, the address is whole at once, and one Back returns.
    """
    record = visit()
    if values is not None:
        own = {key: value for key, value in values.items() if key not in _OF_NO_ONE_PAGE}
        record.left_as[path] = spelt(own | (record.box(box).in_a_link if box else {}))
        record.controls_to_set.update(values)
    record.going_to = path
    st.rerun()


def link_to(path: str, values: Mapping[str, object]) -> str:
    """Spell a link for a new visit. A relative `path` also holds under a host's own path."""
    query = spelt({**values, "hide": visit().hidden})
    return f"{path}?{urlencode(query, safe=',/')}"


def _on_every_page() -> dict[str, object]:
    return {"hide": visit().hidden, "uploads": visit().uploads or None}


def _own_query() -> dict[str, str]:
    return {name: text for name, text in st.query_params.items() if name not in _OF_NO_ONE_PAGE}
