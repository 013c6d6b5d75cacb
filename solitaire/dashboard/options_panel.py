"""Options: how decks are played, house rules and hiding the answer, which hold on every page.

The entry script draws them, since only its controls keep a link's values from page to page. They
are in an expander, since a control in a closed popover forgets what a button has set it to.
"""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from solitaire.clock import DEALS, Deal
from solitaire.dashboard import address, controls
from solitaire.dashboard.table.deck_options import Options
from solitaire.dashboard.visit import visit
from solitaire.dashboard.words import say
from solitaire.rules import STANDARD, Rules
from solitaire.text.narration import DEAL_NAMES, house_rules

T = TypeVar("T")

USUAL_GAMES = 100_000
_OTHER_DEFAULT_WHILE_HIDDEN = ("games", "per-point", "wins", "played")
_PRESETS = {
    "Standard": STANDARD,
    "Italian: 40 cards, call 1-2-3": Rules(10, 4, 3),
    "52 cards, call 1-2-3": Rules(13, 4, 3),
    "One suit: Montmort’s rencontre": Rules(13, 1),
}
_DEALS_IN_WORDS = [
    "Cards 1–4 are the ace pile, with card 1 on top. Its short name is “blocks”.",
    "The same piles, with card 4 on top: “blocks-last”.",
    "One card at a time, as at a real table: “round”.",
]
_CALLS = "The call starts again after this many ranks: 3 means ace, two, three, ace…"
_panel: ContextVar[DeltaGenerator] = ContextVar("panel")


def show(path: str) -> None:
    """Draw the options that the page at `path` uses."""
    record = visit()
    expander = st.expander("Options", type="compact", key="options", on_change="rerun")
    record.options_opened |= bool(expander.open)
    # Each control keeps its place on every page, or the browser would drop it from the address.
    columns = expander.container(horizontal=True, gap="medium")
    decks, rules, others, own = (columns.container(width=width) for width in (300, 240, 240, 240))
    _panel.set(decks)
    if path in ("", "check"):
        add(_deal_choice, "Clock is dealt", "deal", Options().deal)
        add(controls.toggle, "The bottom card is listed first", "bottom-first", False)
    _panel.set(rules)
    if path:
        with rules.container():
            if record.options_opened and (name := st.menu_button("House rules", list(_PRESETS))):
                address.set_controls(choosing(_PRESETS[name]))
        add(controls.slider, "Ranks", "ranks", STANDARD.ranks)
        add(controls.slider, "Suits", "suits", STANDARD.suits)
    _panel.set(others)
    add(controls.slider, "Length of Frustration’s call", "calls", STANDARD.calls, help=_CALLS)
    if record.options_opened:
        # Not bound, since Back would then give the answer away.
        chosen = others.toggle("Hide the exact answer", record.hidden, key="hiding")
        if chosen != record.hidden:
            hide(chosen)
            st.rerun()
    _panel.set(own)


def add(control: Callable[..., T], label: str, key: str, default: T, **settings: Any) -> T:
    """Add an option, such as `add(controls.number, "Seed", "seed", 1)`.

    It is drawn only once it is seen or set, since each kind is a download, even out of sight.
    """
    with panel().container():
        if visit().options_opened or key in st.session_state or key in visit().link.texts:
            return control(label, key, default, **settings)
    return default


def panel() -> DeltaGenerator:
    """The column of Options that is being filled. The last is for a page's own."""
    return _panel.get()


def _deal_choice(label: str, key: str, default: Deal) -> Deal:
    return st.radio(
        label,
        DEALS,
        DEALS.index(default),
        DEAL_NAMES.__getitem__,
        captions=_DEALS_IN_WORDS,
        key=key,
        bind="query-params",
    )


def for_decks() -> Options:
    state, usual = st.session_state, Options()
    return Options(
        state.get("deal", usual.deal), state.get("bottom-first", False), _chosen("calls")
    )


def rules() -> Rules:
    return Rules(_chosen("ranks"), _chosen("suits"), min(_chosen("calls"), _chosen("ranks")))


def _chosen(rule: str) -> int:
    return int(st.session_state.get(rule, getattr(STANDARD, rule)))


def choosing(rules: Rules) -> dict[str, object]:
    """The controls' values for these rules. 13 is every rank, so that a full call stays full."""
    calls = STANDARD.calls if rules.calls == rules.ranks else rules.calls
    return {"ranks": rules.ranks, "suits": rules.suits, "calls": calls}


def hidden() -> bool:
    return visit().hidden


def hide(wanted: bool) -> None:
    """Hide or show the exact answer, from the next run on."""
    record, state = visit(), st.session_state
    if wanted == record.hidden:
        return
    record.hidden = wanted
    # An address leaves out a default. Setting these again has Streamlit write them if need be.
    values = {key: state[key] for key in _OTHER_DEFAULT_WHILE_HIDDEN if key in state}
    one_run_in_sight = (record.page, record.view) == ("win-rates", "one")
    if wanted and values.get("games") == USUAL_GAMES and not one_run_in_sight:
        values["games"] = 0  # the run that it opened with would tell the answer
    record.controls_to_set.update(values, hiding=wanted)


def reveal_button() -> None:
    label = "Show the exact answer" if hidden() else "Hide the exact answer"
    if controls.button(label):
        hide(not hidden())
        st.rerun()


def say_house_rules() -> None:
    ranks = _chosen("ranks")
    with st.container(gap="xsmall"):  # even if empty, so that the controls below keep their place
        if ranks < _chosen("calls") < STANDARD.calls:
            say(f"The call cannot be longer than the {ranks} ranks, so it stops there.", "note")
        if rules() != STANDARD:
            say(f"House rules: {house_rules(rules())}.", "note")
