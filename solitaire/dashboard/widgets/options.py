"""The controls for how decks are played, and for house rules."""

import streamlit as st

from solitaire.dashboard.state import session
from solitaire.dashboard.state.settings import BOTTOM_FIRST, CALLS, DEAL, RANKS, SUITS
from solitaire.dashboard.state.value import Changes, Options, State, choosing
from solitaire.dashboard.widgets import controls
from solitaire.dashboard.widgets.text import say
from solitaire.narration import call_name, deal_name, house_rules
from solitaire.rules import STANDARD, Rules

PRESETS = {
    "Standard": STANDARD,
    "Italian: 40 cards, call 1-2-3": Rules(10, 4, 3),
    "52 cards, call 1-2-3": Rules(13, 4, 3),
    "One suit: Montmort’s rencontre": Rules(13, 1),
}


def option_controls() -> None:
    controls.choose(DEAL)
    controls.toggle(BOTTOM_FIRST)
    controls.slide(CALLS)


def say_options(options: Options) -> None:
    """Beside verdicts: always the deal, and the rest where they are not the usual ones."""
    parts = [f"Clock is {deal_name(options.deal)}."]
    if options.bottom_first:
        parts.append("Decks are listed bottom card first.")
    if options.calls != CALLS.default:
        parts.append(f"Frustration is played {call_name(options.calls)}.")
    say(" ".join(parts), "plain" if options == Options() else "note")


def house_rule_controls() -> None:
    visit = session.current()
    rules = visit.state.rules

    def call_of(length: int) -> tuple[int, Changes]:
        return length, {CALLS: CALLS.default if length == rules.ranks else length}

    preset = next((name for name, it in PRESETS.items() if it == rules), None)
    controls.pick("preset", "Presets", preset, {name: choosing(it) for name, it in PRESETS.items()})
    controls.slide(RANKS)
    controls.slide(SUITS)
    # Not the plain slider of CALLS: here it ends at the number of ranks.
    call = controls.tracked("call", rules.calls, call_of, bounds=rules.ranks)
    st.slider(CALLS.label, 1, rules.ranks, call.first_value, key=call.key, help=CALLS.help)


def house_rules_menu() -> None:
    with st.popover("House rules", icon=":material/tune:"), st.container(width=420):
        house_rule_controls()


def say_house_rules(state: State) -> None:
    if state[RANKS] < state[CALLS] < CALLS.default:
        say(f"The call cannot be longer than the {state[RANKS]} ranks, so it stops there.", "note")
    if state.rules != STANDARD:
        say(f"House rules: {house_rules(state.rules)}.", "note")
