"""Every run: take in what the visitor did, then draw the page of the resulting state."""

from pathlib import Path

import streamlit as st

from solitaire.dashboard.state import session, shelf
from solitaire.dashboard.state.address import PAGES, Page
from solitaire.dashboard.widgets import browser, controls
from solitaire.dashboard.widgets.menu import ICON, PRODUCT, show_menu
from solitaire.dashboard.widgets.text import say
from solitaire.rules import SettingError

_HERE = Path(__file__).parent
_CSS = (_HERE / "styles" / f"{name}.css" for name in ("page", "text", "lists", "views"))
_STYLE = f"<style>{''.join(file.read_text(encoding='utf-8') for file in _CSS)}</style>"


def _script(page: Page) -> st.Page:
    file = _HERE / "views" / page.title.lower().replace(" ", "_") / "page.py"
    return st.Page(file, title=page.title, url_path=page.path or None, default=not page.path)


def show_dashboard() -> None:
    scripts = {page: _script(page) for page in PAGES}
    script = st.navigation(list(scripts.values()), position="hidden")
    page = next(page for page in PAGES if page.title == script.title)
    controls.collect_changes()
    session.follow_address(page)
    shelf.attend()

    st.set_page_config(f"{page.title} · {PRODUCT}", ICON, layout="wide")
    st.html(_STYLE)
    browser.follow_links()
    visit = session.current()
    show_menu(page, visit.state)
    with st.container(key="notes"):
        for note in visit.notes:
            say(note, "note")
    try:
        script.run()
    except SettingError as error:
        say(str(error), "fault")
    browser.follow_drift()
