"""The product's name and its four pages. Each link holds that page as the visitor left it."""

from base64 import b64encode
from pathlib import Path

import streamlit as st

from solitaire.dashboard.state.address import PAGES, Page, link
from solitaire.dashboard.state.value import State
from solitaire.dashboard.widgets.text import anchor

PRODUCT = "Clock and Frustration Solitaire"
ICON = (Path(__file__).parents[1] / "icon.svg").read_text(encoding="utf-8")
_LOGO = f'<img alt="" src="data:image/svg+xml;base64,{b64encode(ICON.encode()).decode()}">'


def show_menu(here: Page, state: State) -> None:
    pages = (
        f'<span aria-current="page">{page.title}</span>'
        if page is here
        else anchor(page.title, link(page, state), "")
        for page in PAGES
    )
    st.html(
        f'<header class="menu"><h1>{_LOGO}{PRODUCT}</h1>'
        f'<nav aria-label="Pages">{"".join(pages)}</nav></header>'
    )
