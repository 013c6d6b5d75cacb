"""The card table: a Streamlit component that replays what Python has played."""

from pathlib import Path

import streamlit as st

from solitaire.dashboard.table.payload import table_payload
from solitaire.verdicts import Verdicts


def _read(*names: str) -> str:
    return "\n".join(Path(__file__).with_name(name).read_text(encoding="utf-8") for name in names)


_HTML = _read("table.html")
_CSS = _read("table.css", "cards.css", "clock.css", "frustration.css")
# An inline component is one module, so its scripts are joined, each after those that it uses.
_JS = _read("cards.js", "player.js", "arrows.js", "clock.js", "frustration.js", "table.js")


def card_table(result: Verdicts) -> None:
    # Components are registered with a server, and this module can outlive one.
    component = st.components.v2.component("card_table", html=_HTML, css=_CSS, js=_JS)
    component(key="card_table", data=table_payload(result.deck, result.deal, result.calls))
