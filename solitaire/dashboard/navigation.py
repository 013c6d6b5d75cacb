"""Where the pages are. Their addresses are a promise to everyone who has kept a link."""

from pathlib import Path

import streamlit as st

from solitaire.dashboard import deck_choice

_VIEWS = Path(__file__).with_name("views")


def _page(script: str, title: str, icon: str, url_path: str | None = None) -> st.Page:
    icon = f":material/{icon}:"
    return st.Page(_VIEWS / script, title=title, icon=icon, url_path=url_path, default=not url_path)


def pages() -> list[st.Page]:
    return [
        _page("play.py", "Play", "playing_cards"),
        _page("win_rates.py", "Win rates", "show_chart", "win-rates"),
        _page("exact_odds.py", "Exact odds", "function", "exact-odds"),
        _page("check.py", "Check", "fact_check", "check"),
    ]


def open_on_table(**address: object) -> None:
    # Without defaults, or Play would tidy the address and add a step to the browser's history.
    defaults = {setting.parameter: setting.default for setting in deck_choice.SETTINGS}
    wanted = {key: str(value) for key, value in address.items() if value != defaults[key]}
    st.switch_page(pages()[0], query_params=wanted)
