"""Settings that live in the session and show in the address bar.

Streamlit's own binding would turn a wrong value into the default without a word, and would put
labels in links. Here a wrong value gets a message, and links hold plain values.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from solitaire.dashboard.elements import say
from solitaire.rules import SettingError, whole_number
from solitaire.wording import quoted

T = TypeVar("T")
Text = TypeVar("Text", bound=str)


@dataclass(frozen=True)
class Setting(Generic[T]):
    key: str  # in the session, and of the widget if there is one
    parameter: str  # in the address
    default: T
    parse: Callable[[str], T]

    @property
    def value(self) -> T:
        value: T = st.session_state.get(self.key, self.default)
        return value

    def set(self, value: T) -> None:
        st.session_state[self.key] = value

    def reset(self) -> None:
        self.set(self.default)


def whole(lowest: int, highest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch("-?[0-9]{1,20}", text):
            raise SettingError("it must be a whole number.")
        return whole_number("it", int(text), lowest, highest)

    return parse


def one_of(choices: Sequence[Text]) -> Callable[[str], Text]:
    def parse(text: str) -> Text:
        if text not in choices:
            raise SettingError(f"it must be one of {', '.join(choices)}.")
        return choices[choices.index(text)]

    return parse


def flag(text: str) -> bool:
    return one_of(["0", "1"])(text) == "1"


def _arrived_by_link(page: str) -> bool:
    """On other runs the session wins, because a quick second click still has the old address."""
    visited: list[str] = st.session_state.get("visited", [])
    st.session_state["visited"] = [*(other for other in visited if other != page), page]
    went_back = bool(getattr(get_script_run_ctx(), "is_history_navigation", False))
    if visited[-1:] == [page]:
        return went_back
    # Leaving a page by a button overwrites its address, so on coming back the session knows best.
    return bool(st.query_params) and not (went_back and page in visited)


def restore(page: str, settings: Sequence[Setting[Any]]) -> bool:
    """Fill the session from the address on arriving by a link. Returns whether that happened."""
    linked = _arrived_by_link(page)
    for setting in settings:
        # Setting a value again keeps it while its widget is off the page.
        setting.set(setting.default if linked else setting.value)
        if linked and (text := st.query_params.get(setting.parameter)) is not None:
            try:
                setting.set(setting.parse(text))
            except SettingError as error:
                say(f"The link’s {setting.parameter} {quoted(text)} was ignored: {error}", "note")
    return linked


def publish(settings: Sequence[Setting[Any]], first: Mapping[str, object] | None = None) -> None:
    """Write the address: `first`, then each setting that is not at its default."""
    values = {**(first or {})}
    values |= {it.parameter: it.value for it in settings if it.value != it.default}
    address = {key: str(int(it) if isinstance(it, bool) else it) for key, it in values.items()}
    if address != st.query_params.to_dict():
        st.query_params.from_dict(address)
