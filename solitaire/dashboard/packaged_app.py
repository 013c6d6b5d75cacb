"""What the `solitaire` command runs: an installed package has no app.py."""

from solitaire.dashboard.app import show_dashboard

show_dashboard()
