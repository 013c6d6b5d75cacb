"""A box to paste into or upload to.

Streamlit's own text box resends its text with every click, and jams on a paste over its limit.
Its uploader keeps files for as long as it likes.
"""

from base64 import b64decode
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import streamlit as st

from solitaire.dashboard.state import session, shelf
from solitaire.dashboard.state.given import Given, given_in
from solitaire.dashboard.state.kinds import Box
from solitaire.dashboard.state.value import Changes, State
from solitaire.dashboard.widgets.controls import tracked
from solitaire.dashboard.widgets.text import say
from solitaire.notation.limits import MOST_BYTES, MOST_MEGABYTES

LONGEST_IN_A_LINK = 1000
_LONGEST_IN_THE_BOX = 100_000
_PARTS: dict[str, Any] = {
    part: Path(__file__).with_suffix(f".{part}").read_text(encoding="utf-8")
    for part in ("html", "css", "js")
}


def paste_box(
    box: Box,
    button: str,
    hint: str,
    *,
    label: str = "",
    lines: int = 4,
    instead: str = "",
    also: Changes | None = None,
) -> None:
    """`instead` shows while nothing is given, and `also` is changed whenever something is."""
    visit = session.current()
    given = given_in(box, visit.state)
    text, held = _shown(given)
    text = text if given.held or text else instead

    def meaning(reading: Mapping[str, Any]) -> tuple[tuple[str, str] | None, Changes]:
        if not (sent := reading.get("sent")):
            return (text, held), {}
        changes = _changes(box, visit.state, sent, also or {})
        # A file gets a new box, which frees what the old one sent.
        return (sent["text"], "") if "text" in sent else None, changes

    control = tracked(
        f"box_{box.text.parameter}",
        (text, held),
        meaning,
        reading=lambda _: {"sent": None},
        bounds=(label, hint),
    )
    data = {
        "label": label or box.text.label,
        "button": button,
        "hint": hint,
        "lines": lines,
        "text": control.first_value[0],
        "held": held,
        "replaceable": text == instead,
        "longest": _LONGEST_IN_THE_BOX,
        "mostBytes": MOST_BYTES,
        "limit": f"{MOST_MEGABYTES} MB",
    }
    st.components.v2.component("paste_box", **_PARTS)(
        key=control.key, data=data, default={"sent": None}, on_sent_change=lambda: None
    )
    if visit.state[box.held] and not given.held:
        say(
            "This page had a file or a long paste that is no longer here, since links and reloads"
            " do not keep one. Give it again to see all of it.",
            "note",
        )


def _shown(given: Given) -> tuple[str, str]:
    """The text for the box, or else a label for what is held."""
    if isinstance(given.content, str):
        return given.content, ""
    name = given.held.name if given.held else ""
    return "", name or f"Your paste, {len(given.content) / 2**20:.2g} MB"


def _changes(box: Box, state: State, sent: Mapping[str, Any], also: Changes) -> Changes:
    cleared = {**also, box.text: "", box.held: ""}
    if "text" in sent and len(sent["text"]) <= LONGEST_IN_A_LINK:
        return {**cleared, box.text: sent["text"]}
    if "text" in sent or "file" in sent:
        content = sent["text"] if "text" in sent else b64decode(sent["file"])
        displaced = state.of(cleared)
        if (before := shelf.get(state[box.held])) and isinstance(before.content, bytes):
            displaced = dict(before.displaced)  # so that one × always gets back to the text
        return {**cleared, box.held: shelf.put(content, sent.get("name", ""), displaced)}
    held = shelf.get(state[box.held])
    return held.displaced if held else cleared
