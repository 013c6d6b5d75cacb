"""The script of Check."""

import streamlit as st

from solitaire.dashboard.state import session
from solitaire.dashboard.state.settings import Check
from solitaire.dashboard.views.check.my_answers import show_my_answers
from solitaire.dashboard.views.check.my_decks import show_my_decks
from solitaire.dashboard.views.check.my_win_rate import show_my_win_rate
from solitaire.dashboard.widgets import controls

VIEWS = {"tests": show_my_answers, "decks": show_my_decks, "result": show_my_win_rate}

state = session.publish()
with st.container(key="page"):
    with st.container(key="heading", horizontal=True, vertical_alignment="center"):
        st.header("Is my code right?", anchor=False, width="content")
        controls.choose(Check.VIEW, labelled=False)
    with st.container(key=f"check_{state[Check.VIEW]}"):
        VIEWS[state[Check.VIEW]](state)
