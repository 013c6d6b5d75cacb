"""Words and figures, drawn the same way on every page."""

from collections.abc import Mapping
from html import escape
from typing import Literal, TypeAlias

import streamlit as st

from solitaire.rules import Game

Tone: TypeAlias = Literal["plain", "note", "fault", "good", "bad", "unsure"]


def say(text: str, tone: Tone = "plain") -> None:
    """The one way to show text that may hold a user's words: st.error would render Markdown.

    The last three tones are for a page's answer to its question.
    """
    role = "alert" if tone == "fault" else "status"
    st.html(f'<p class="said {tone}" role="{role}">{escape(text)}</p>')


def game_name(game: Game, figure: str = "") -> None:
    shown = f' <span class="figure">{escape(figure)}</span>' if figure else ""
    st.html(f'<h2 class="game-name {game}">{game.title()}{shown}</h2>')


def figures(values: Mapping[str, str]) -> None:
    rows = (
        f"<div><dt>{escape(name)}</dt><dd>{escape(value)}</dd></div>"
        for name, value in values.items()
    )
    st.html(f'<dl class="figures">{"".join(rows)}</dl>')


def anchor(label: str, link: str, looks: str = "action", name: str = "") -> str:
    """A link within the dashboard, which browser.js follows without reloading."""
    named = f' aria-label="{escape(name)}" title="{escape(name)}"' if name else ""
    return f'<a class="{looks}" href="{escape(link)}" data-within{named}>{escape(label)}</a>'


def links(*anchors: str, looks: str = "links") -> None:
    st.html(f'<div class="{looks}">{"".join(anchors)}</div>', width="content")
