"""What only the browser can do: follow a link as one step of history, and save a file."""

import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Any

import streamlit as st

_JS = Path(__file__).with_name("browser.js").read_text(encoding="utf-8")


def _ask(key: str, **errand: str) -> None:
    # Components are registered with a server, and this module can outlive one.
    st.components.v2.component("browser", js=_JS)(key=f"errand_{key}", data=errand)


def follow_links() -> None:
    """Streamlit's menu and `switch_page` each leave a wrong address in the history."""
    _ask("links")


def go(link: str) -> None:
    _ask(secrets.token_hex(4), link=link)


def track(link: str, since: str) -> None:
    """The address of a page that moves by itself. Streamlit would add a step for each move."""
    _ask(secrets.token_hex(4), link=link, since=since)


def download_button(label: str, name: str, text: Callable[[], str], **looks: Any) -> None:
    """Made after the click, so that it follows an edit which the same click completed."""
    if st.button(label, icon=":material/download:", **looks):
        with st.spinner("Writing the file…"):
            content = text()
        _ask(secrets.token_hex(4), name=name, text=content)
