"""Which deck is on Play's table, and the words that say so."""

from typing import NamedTuple

import streamlit as st

from solitaire.cards import Deck
from solitaire.dashboard.state import session
from solitaire.dashboard.state.address import PLAY, link
from solitaire.dashboard.state.given import given_in
from solitaire.dashboard.state.settings import Play
from solitaire.dashboard.state.value import State
from solitaire.dashboard.views.play.dealing import dealt
from solitaire.dashboard.widgets.deck_table import show_decks, show_totals
from solitaire.dashboard.widgets.given_decks import (
    Read,
    offer_on_check,
    read_and_play,
    say_how_read,
    shuffle_audit,
)
from solitaire.dashboard.widgets.options import say_options
from solitaire.dashboard.widgets.text import say


class Found(NamedTuple):
    deck: Deck | None  # as it is played; None if what was given is at fault
    words: str = ""  # where it is from, or the fault
    dealt_text: str = ""
    read: Read | None = None


def find_deck() -> Found:
    visit = session.current()
    given, options = given_in(Play.DECK, visit.state), visit.state.options
    if given.empty:
        deck, origin = dealt(visit.state)
        return Found(options.turned_over(deck), origin, str(deck))
    read = read_and_play(given, options)
    if isinstance(read, str):
        return Found(None, read)
    row = _row(read, visit.state)
    visit.state = _with_row(read, visit.state, row)
    return Found(read.played.deck(row), read=read)


def _row(read: Read, state: State) -> int:
    return min(state[Play.ROW], len(read.played)) - 1


def _with_row(read: Read, state: State, row: int) -> State:
    """An address that cannot hold the whole list still holds the deck on the table."""
    kept = {Play.DECK.text: str(read.decks.as_listed.deck(row))} if read.given.held else {}
    return state.but({Play.ROW: row + 1, **kept})


def describe(found: Found, state: State) -> None:
    if not (read := found.read):
        with st.container(key="dealt" if found.deck else None):
            say(found.words, "plain" if found.deck else "fault")
        return
    say_how_read(read, state.options, "holds only the deck on the table")
    if read.decks.has_answers:
        offer_on_check(read.given, state, "tests", "These decks come with answers: mark them")
    if len(read.played) > 1:
        _show_list(read, state)


def _show_list(read: Read, state: State) -> None:
    row = _row(read, state)
    show_totals(read.played)
    with st.container(horizontal=True, vertical_alignment="center"):
        audit = shuffle_audit(read, state.options)
        say(audit.headline, "fault" if audit.verdict == "biased" else "plain")
        if audit.findings:
            offer_on_check(read.given, state, "decks", "See the tests")
    say_options(state.options)
    show_decks(
        read.played,
        Play.LISTING,
        state,
        lambda index: link(PLAY, _with_row(read, state, index)),
        rows=4,
        current=row,
    )
    st.markdown(f"**On the table: deck {row + 1:,}**")
