"""The script of Win rates."""

import streamlit as st

from solitaire.dashboard.state import session
from solitaire.dashboard.state.settings import Rates
from solitaire.dashboard.views.win_rates.many_runs import show_many_runs
from solitaire.dashboard.views.win_rates.one_run import show_one_run
from solitaire.dashboard.widgets import controls

state = session.publish()
with st.container(key="page"):
    with st.container(key="heading", horizontal=True, vertical_alignment="center"):
        st.header("How often do they win?", anchor=False, width="content")
        controls.choose(Rates.VIEW, labelled=False)
        st.space("stretch")
        controls.toggle(Rates.HIDDEN)
    (show_many_runs if state[Rates.VIEW] == "runs" else show_one_run)(state)
