"""Play, one card at a time, with the result unknown."""

import streamlit as st

from solitaire.cards import Deck
from solitaire.dashboard.state import session
from solitaire.dashboard.state.settings import Play
from solitaire.dashboard.state.value import Options, State
from solitaire.dashboard.table import hand_table
from solitaire.dashboard.views.play import dealing
from solitaire.dashboard.widgets import controls
from solitaire.dashboard.widgets.options import say_options


def show_by_hand(deck: Deck, state: State) -> None:
    visit = session.current()
    with st.container(key="hand_bar", horizontal=True, vertical_alignment="center", wrap=False):
        # A new deck for the other game, whose result the cards already seen might tell.
        controls.choose(Play.PLAYING, dealing.shuffle(), labelled=False)
        controls.button(
            "Stop playing", lambda: {Play.BY_HAND: False}, type="tertiary", icon=":material/close:"
        )
    hand_table(deck, state.options, state[Play.PLAYING], lambda: visit.change(dealing.shuffle()))
    if state.options != Options():
        say_options(state.options)
