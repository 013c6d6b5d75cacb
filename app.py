"""Run with `streamlit run app.py`."""

from solitaire.dashboard.router import show_dashboard

show_dashboard()
