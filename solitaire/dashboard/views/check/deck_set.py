"""The first step of marking: our test decks, to take away."""

from typing import NamedTuple

import streamlit as st

from solitaire.checking import thorough_test_decks
from solitaire.dashboard.state import session
from solitaire.dashboard.state.address import CHECK, printed
from solitaire.dashboard.state.settings import DEAL, Check
from solitaire.dashboard.state.value import Options, State
from solitaire.dashboard.widgets import browser, controls
from solitaire.dashboard.widgets.deck_table import show_decks, table_link
from solitaire.dashboard.widgets.text import say
from solitaire.many import PlayedDecks, play_many
from solitaire.narration import deal_name
from solitaire.testdecks import Case, cases_csv, decks_as_code, make_test_decks

_MOST_SHOWN_AS_CODE = 1000


class DeckSet(NamedTuple):
    cases: list[Case]
    played: PlayedDecks


def offer_decks(state: State) -> DeckSet | None:
    """None if the set is asked for wrongly."""
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        faults = [controls.type_number(it, width=100) for it in (Check.SEED, Check.COUNT)]
        with st.popover("Options"):
            controls.choose(DEAL)
            controls.toggle(Check.THOROUGH)
            st.caption("Each choice gives other decks.")
    if controls.show_faults(faults):
        return None
    with st.spinner("Choosing the decks…"):
        decks = _deck_set(state)
    with st.container(horizontal=True, gap="xsmall"):
        browser.download_button(
            "Download test decks", _file_name(state), lambda: cases_csv(decks.cases), type="primary"
        )
        if len(decks.cases) <= _MOST_SHOWN_AS_CODE:
            _offer_as_code(decks)
    say(
        f"{len(decks.cases):,} decks of the numbers 1–52, top card first, in suits of thirteen from"
        f" ace to king. Clock is {deal_name(state[DEAL])}, and Frustration calls all 13 ranks."
        " The file is a CSV table: each deck is in the “cards” column, beside our answers."
    )
    return decks


def show_our_answers(decks: DeckSet, state: State, expanded: bool) -> None:
    played, options = decks.played, Options(state[DEAL])
    with st.expander("The decks, with our answers", expanded=expanded):
        show_decks(
            played,
            Check.TEST_LISTING,
            state,
            lambda index: table_link(played.deck(index), options),
            rows=12,
            cases=[case.name for case in decks.cases],
        )


def _deck_set(state: State) -> DeckSet:
    seed, count, deal, thorough = (
        state[Check.SEED],
        state[Check.COUNT],
        state[DEAL],
        state[Check.THOROUGH],
    )

    def make() -> DeckSet:
        cases = (
            thorough_test_decks(seed, deal, count)
            if thorough
            else make_test_decks(seed, count, deal)
        )
        return DeckSet(cases, play_many([case.verdicts.deck for case in cases], deal))

    return session.latest("test_decks", (seed, count, deal, thorough), make)


def _file_name(state: State) -> str:
    others = [text for name, text in printed(CHECK, state).items() if name in ("count", "deal")]
    kind = "thorough-test-decks" if state[Check.THOROUGH] else "test-decks"
    return "-".join([kind, f"seed-{state[Check.SEED]}", *others]) + ".csv"


def _offer_as_code(decks: DeckSet) -> None:
    cards = [case.verdicts.deck for case in decks.cases]
    with st.popover("Copy as code", icon=":material/content_copy:"), st.container(width=520):
        python, matlab = st.tabs(["Python", "MATLAB"])
        python.code(decks_as_code(cards, "python"), language=None, height=220)
        matlab.code(decks_as_code(cards, "matlab"), language=None, height=220)
