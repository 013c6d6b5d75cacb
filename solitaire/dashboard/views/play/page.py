"""The script of Play."""

import streamlit as st

from solitaire.dashboard.state import session
from solitaire.dashboard.state.settings import Play
from solitaire.dashboard.table import card_table
from solitaire.dashboard.views.play import toolbar
from solitaire.dashboard.views.play.by_hand import show_by_hand
from solitaire.dashboard.views.play.on_table import describe, find_deck

with st.container(key="reading"):
    found = find_deck()
state = session.publish()
if state[Play.BY_HAND] and found.deck:
    show_by_hand(found.deck, state)
else:
    with st.container(key="play"):
        toolbar.show_rules()
        with st.container(key="box", gap="xsmall"):
            toolbar.show_deck_box(found.dealt_text, state.options)
        with st.container(
            key="buttons", horizontal=True, vertical_alignment="center", width="content"
        ):
            toolbar.show_buttons()
        with st.container(key="said", gap="xsmall"):
            describe(found, state)
        if found.deck:
            with st.container(key="table"):
                card_table(found.deck, state.options, pasted=found.read is not None)
    toolbar.show_how_to_play()
