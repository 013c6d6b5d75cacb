"""The card table: Streamlit components that replay what Python has played."""

from collections.abc import Callable
from pathlib import Path

import streamlit as st

from solitaire.cards import Deck
from solitaire.dashboard.state.value import Options
from solitaire.dashboard.table.payload import hand_payload, watch_payload
from solitaire.rules import Game


def _read(*names: str) -> str:
    return "\n".join(Path(__file__).with_name(name).read_text(encoding="utf-8") for name in names)


# An inline component is one module, so its scripts are joined, each after those that it uses.
_SHARED_JS = _read("cards.js", "player.js", "arrows.js", "clock.js", "frustration.js", "mount.js")
_SHARED_CSS = _read("table.css", "cards.css", "clock.css", "frustration.css")
_WATCH = (
    _read("watch.html"),
    _SHARED_CSS + _read("watch.css"),
    _SHARED_JS + _read("scrubber.js", "exports.js", "watch.js"),
)
_HAND = (
    _read("hand.html"),
    _SHARED_CSS + _read("hand.css"),
    _SHARED_JS + _read("record.js", "hand.js"),
)


def card_table(deck: Deck, options: Options, pasted: bool) -> None:
    """Both games with their verdicts. `deck` is as it is played."""
    html, css, js = _WATCH
    # Components are registered with a server, and this module can outlive one.
    component = st.components.v2.component("card_table", html=html, css=css, js=js)
    component(key="card_table", data=watch_payload(deck, options, pasted))


def hand_table(deck: Deck, options: Options, game: Game, deal_again: Callable[[], None]) -> None:
    """One game, turned card by card."""
    html, css, js = _HAND
    component = st.components.v2.component("hand_table", html=html, css=css, js=js)
    data = hand_payload(deck, options, game)
    component(key=f"hand_table_{game}", data=data, on_again_change=deal_again)
