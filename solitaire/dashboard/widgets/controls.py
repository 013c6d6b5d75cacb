"""Controls show the state and report deliberate changes. They keep nothing of their own.

A control is never written to. When the state moves without it, it is retired and a new one is
drawn under a new key. So a closed or hidden control has no old value that could come back, and a
slider in use is never pulled back by a late answer.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

import streamlit as st

from solitaire.dashboard.state import session
from solitaire.dashboard.state.kinds import Choice, Flag, Number, Setting, Slider
from solitaire.dashboard.state.value import Changes
from solitaire.dashboard.widgets.text import say
from solitaire.rules import SettingError

T = TypeVar("T")
_TYPED_WIDTH = 150


@dataclass
class Control:
    key: str
    first_value: Any
    value: Any  # of the state, as the control last showed or reported it
    reading: object  # of the widget, when last looked at
    context: object  # the arrival and the bounds that it was drawn for
    meaning: Callable[[Any], tuple[Any, Changes]]  # from a reading to a value and its changes
    fault: str | None = None  # why its reading is no value


@dataclass
class _Controls:
    live: dict[str, Control] = field(default_factory=dict)
    made: int = 0


def collect_changes() -> None:
    """Before each run. Callbacks would lose a change when a newer click cuts their run short."""
    visit = session.current()
    for control in list(session.kept("controls", _Controls).live.values()):
        reading = st.session_state.get(control.key, control.reading)
        if reading != control.reading:
            try:
                control.value, changes = control.meaning(reading)
            except SettingError as error:
                control.fault = str(error)
            else:
                control.fault = None
                visit.change(changes)
            control.reading = reading
    # A press also ends an edit, and the two may arrive together. The press came last.
    while visit.presses:
        try:
            visit.change(visit.presses.pop(0)())
        except SettingError as error:
            visit.notes = [str(error)]


def tracked(
    name: str,
    value: T,
    meaning: Callable[[Any], tuple[object, Changes]],
    *,
    reading: Callable[[T], object] = lambda value: value,
    bounds: object = None,
) -> Control:
    """The control of this name that shows `value`. Draw its widget with its key."""
    controls = session.kept("controls", _Controls)
    control, context = controls.live.get(name), (session.current().arrivals, bounds)
    if not (
        control
        and (control.value, control.context) == (value, context)
        and control.key in st.session_state
    ):
        controls.made += 1
        key = f"{name}_{controls.made}"
        control = controls.live[name] = Control(key, value, value, reading(value), context, meaning)
    control.meaning = meaning
    return control


def _name(setting: Setting[T]) -> str:
    return f"{setting.parameter}_{id(setting)}"  # two settings of one page may share a parameter


def _tracked_setting(setting: Setting[T], also: Changes | None) -> Control:
    value = session.current().state[setting]
    return tracked(_name(setting), value, lambda new: (new, {**(also or {}), setting: new}))


def toggle(setting: Flag, also: Changes | None = None) -> None:
    control = _tracked_setting(setting, also)
    st.toggle(setting.label, control.first_value, key=control.key, help=setting.help)


def choose(setting: Choice[T], also: Changes | None = None, *, labelled: bool = True) -> None:
    control, values = _tracked_setting(setting, also), list(setting.names)
    shared: dict[str, Any] = {
        "format_func": setting.names.__getitem__,
        "key": control.key,
        "help": setting.help,
        "label_visibility": "visible" if labelled else "collapsed",
    }
    index = values.index(control.first_value)
    match setting.style:
        case "buttons":
            st.segmented_control(
                setting.label, values, default=values[index], required=True, **shared
            )
        case "list":
            st.radio(setting.label, values, index, captions=setting.captions, **shared)
        case "menu":
            st.selectbox(setting.label, values, index, width=220, filter_mode=None, **shared)


def slide(setting: Slider, most: int | None = None) -> None:
    """`most` shortens a slider that has steps."""
    most = most or setting.highest
    value = min(session.current().state[setting], most)
    control = tracked(_name(setting), value, lambda new: (new, {setting: new}))
    first, label = control.first_value, setting.label
    if not setting.steps:
        st.slider(label, setting.lowest, setting.highest, first, key=control.key, help=setting.help)
        return
    steps = sorted({first, *(it for it in setting.steps if it <= most)})
    st.select_slider(label, steps, first, "{:,}".format, key=control.key, help=setting.help)


def type_number(
    setting: Number[T], also: Changes | None = None, width: int = _TYPED_WIDTH
) -> str | None:
    """Returns what is wrong with the text, if anything: the page must then show no result.

    A text box, since Streamlit's number box reads 1e6 as 1 and hides a value that it refuses.
    """

    def meaning(text: str) -> tuple[T, Changes]:
        left_out = setting.default is None and not text.strip()
        value = setting.default if left_out else setting.parse(text, f"“{setting.label}”")
        return value, {**(also or {}), setting: value}

    def written(value: T) -> str:
        return "" if value is None else str(value)

    value = session.current().state[setting]
    control = tracked(_name(setting), value, meaning, reading=written)
    first = written(control.first_value)
    st.text_input(
        setting.label, first, key=control.key, help=setting.help, width=width, autocomplete="off"
    )
    return control.fault


def show_faults(faults: Iterable[str | None]) -> bool:
    """Returns whether there were any."""
    found = list(filter(None, faults))
    for fault in found:
        say(fault, "fault")
    return bool(found)


def button(label: str, changes: Callable[[], Changes], **looks: Any) -> None:
    visit = session.current()
    st.button(label, on_click=lambda: visit.presses.append(changes), **looks)


def pick(name: str, label: str, value: str | None, choices: Mapping[str, Changes]) -> None:
    """Named sets of changes, of which `value` is the one in force."""
    control = tracked(name, value, lambda new: (new, choices.get(new, {})))
    st.pills(label, choices, default=control.first_value, key=control.key, wrap=True)
