"""The script of Win rates."""

import streamlit as st

from solitaire.dashboard.state import session
from solitaire.dashboard.state.settings import Rates
from solitaire.dashboard.views.win_rates.many_runs import show_many_runs
from solitaire.dashboard.views.win_rates.one_run import show_one_run, stop_growing
from solitaire.dashboard.widgets import controls

state = session.publish()
# One game that is being studied stays the same in both views.
shown, many = state[Rates.SHOWN], state[Rates.VIEW] == "runs"
game = state[Rates.RUN_GAME] if many else shown
same_game = {} if shown == "both" else {Rates.SHOWN: game, Rates.RUN_GAME: game}
with st.container(key="page"):
    with st.container(key="heading", horizontal=True, vertical_alignment="center"):
        st.header("How often do they win?", anchor=False, width="content")
        controls.choose(Rates.VIEW, same_game, labelled=False)
        st.space("stretch")
        controls.toggle(Rates.HIDDEN)
    if many:
        stop_growing()
        show_many_runs(state)
    else:
        show_one_run(state)
