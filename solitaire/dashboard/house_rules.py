"""The house-rule controls, whose values all the pages but Play share."""

import streamlit as st

from solitaire.dashboard.address import Setting, whole
from solitaire.dashboard.elements import say
from solitaire.rules import FEWEST_RANKS, MOST_RANKS, MOST_SUITS, STANDARD, Rules

RANKS = Setting("ranks", "ranks", STANDARD.ranks, whole(FEWEST_RANKS, MOST_RANKS))
SUITS = Setting("suits", "suits", STANDARD.suits, whole(1, MOST_SUITS))
# Kept apart from the ranks, so that a full call stays full as the ranks go down and up again.
CALLS = Setting("calls", "calls", STANDARD.calls, whole(1, MOST_RANKS))
SETTINGS = (RANKS, SUITS, CALLS)

PRESETS = {
    "Standard": STANDARD,
    "Italian: 40 cards, call 1-2-3": Rules(10, 4, 3),
    "52 cards, call 1-2-3": Rules(13, 4, 3),
    "One suit: Montmort’s rencontre": Rules(13, 1),
}


def current() -> Rules:
    return Rules(RANKS.value, SUITS.value, min(CALLS.value, RANKS.value))


def choose(rules: Rules) -> None:
    RANKS.set(rules.ranks)
    SUITS.set(rules.suits)
    CALLS.set(CALLS.default if rules.calls == rules.ranks else rules.calls)


def note_impossible_call() -> None:
    if RANKS.value < CALLS.value < CALLS.default:
        say(f"The call cannot be longer than the {RANKS.value} ranks, so it stops there.", "note")


def controls(disabled: bool = False) -> None:
    def choose_preset() -> None:
        if name := st.session_state["preset"]:
            choose(PRESETS[name])

    def choose_call() -> None:
        choose(Rules(RANKS.value, SUITS.value, min(st.session_state["call_length"], RANKS.value)))

    rules = current()
    st.session_state["preset"] = next((name for name, it in PRESETS.items() if it == rules), None)
    st.session_state["call_length"] = rules.calls
    st.pills("Presets", PRESETS, key="preset", on_change=choose_preset, disabled=disabled)
    ranks, suits, calls = st.columns(3, gap="medium")
    ranks.slider(
        "Ranks", FEWEST_RANKS, MOST_RANKS, key=RANKS.key, persist_state="session", disabled=disabled
    )
    suits.slider("Suits", 1, MOST_SUITS, key=SUITS.key, persist_state="session", disabled=disabled)
    calls.slider(
        "Length of the call",
        1,
        rules.ranks,
        key="call_length",
        on_change=choose_call,
        disabled=disabled,
        help="Frustration’s call starts again after this many ranks: 3 means ace, two, three, ace…",
    )


def folded_controls() -> Rules:
    with st.expander("House rules", icon=":material/tune:"):
        controls()
    note_impossible_call()
    rules = current()
    if rules != STANDARD:
        say(f"House rules: {rules}.", "note")
    return rules
