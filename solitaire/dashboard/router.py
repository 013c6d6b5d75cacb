"""The pages, and what they all share."""

from pathlib import Path

import streamlit as st

from solitaire.dashboard import navigation
from solitaire.dashboard.elements import say
from solitaire.rules import SettingError

_HERE = Path(__file__).parent
_ICON = (_HERE / "icon.svg").read_text(encoding="utf-8")
_STYLE = f"<style>{(_HERE / 'page.css').read_text(encoding='utf-8')}</style>"


def show_dashboard() -> None:
    # First, or the page's own icon would be fetched from the network as the tab's.
    st.set_page_config(page_icon=_ICON, layout="wide")
    page = st.navigation(navigation.pages(), position="top")
    st.set_page_config(f"{page.title} · Clock and Frustration Solitaire")
    st.logo(_ICON, size="large")
    st.html(_STYLE)
    try:
        page.run()
    except SettingError as error:
        say(str(error), "fault")
