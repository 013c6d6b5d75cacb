"""The script of Exact odds."""

import streamlit as st

from solitaire.dashboard.state import session
from solitaire.dashboard.views.exact_odds.both import show_both, show_fractions
from solitaire.dashboard.views.exact_odds.clock import explain_clock
from solitaire.dashboard.views.exact_odds.frustration import explain_frustration
from solitaire.dashboard.widgets.options import house_rules_menu, say_house_rules
from solitaire.odds import exact_odds

state = session.publish()
odds = exact_odds(state.rules)
with st.container(key="page"):
    with st.container(key="heading", horizontal=True, vertical_alignment="center"):
        st.header("Why those numbers?", anchor=False, width="content")
        house_rules_menu()
    with st.container(key="remarks", gap="xsmall"):
        say_house_rules(state)
    clock, frustration = st.columns(2, gap="medium", border=True)
    with clock:
        explain_clock(odds)
    with frustration:
        explain_frustration(odds)
    show_both(odds)
    show_fractions(odds)
