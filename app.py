"""Run with `streamlit run app.py`."""

from solitaire.dashboard.app import show_dashboard

show_dashboard()
