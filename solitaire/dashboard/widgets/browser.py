"""What only the browser can do: follow a link as one step of history, and save a file."""

import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any

import streamlit as st

from solitaire.dashboard.state import address, session

_JS = Path(__file__).with_name("browser.js").read_text(encoding="utf-8")


def _component(key: str, **options: Any) -> Any:
    # Components are registered with a server, and this module can outlive one.
    return st.components.v2.component("browser", js=_JS)(key=f"errand_{key}", **options)


def _ask(**errand: str) -> None:
    _component(secrets.token_hex(4), data=errand)


def follow_links() -> None:
    """Streamlit's menu and `switch_page` each leave a wrong address in the history.

    A click comes by way of the server, so that it cannot overtake an edit that is on its way.
    """
    clicked = _component("links", data={"follow": True}, on_link_change=lambda: None)
    with st.container(key="errand_slot"):  # always there, so that the page below keeps its place
        if link := clicked.get("link"):
            session.publish()
            go(link)


def go(link: str) -> None:
    _ask(link=link)


def follow_drift() -> None:
    """After every run, since the browser drops an errand that a newer run overtakes."""
    visit = session.current()
    if visit.page and visit.drifting_from:
        _ask(link=address.link(visit.page, visit.state), since=visit.drifting_from)


def download_button(label: str, name: str, text: Callable[[], str], **looks: Any) -> None:
    """Made after the click, so that it follows an edit which the same click completed."""
    if st.button(label, icon=":material/download:", **looks):
        with st.spinner("Writing the file…"):
            content = text()
        _ask(name=name, text=content)
