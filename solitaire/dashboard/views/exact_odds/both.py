"""Both games on one deck, and every figure as a fraction."""

from fractions import Fraction

import streamlit as st

from solitaire.odds import ExactOdds
from solitaire.rules import GOALS
from solitaire.wording import one_in, percent

_DISTRIBUTIONS = {
    "turned": "Cards turned",
    "unfinished_piles": "Unfinished piles",
    "restarts": "Restarts",
    "matches": "Matches",
    "first_match": "First match (0 is none)",
}


def show_both(odds: ExactOdds) -> None:
    with st.expander("Can one deck win both games?"):
        if not odds.frustration:
            st.markdown("Not under these rules, since no deck wins Frustration.")
            return
        apart = odds.clock * odds.frustration
        st.markdown(
            f"One deck, dealt pile by pile with the first card on top, wins both games"
            f" **{percent(odds.both, 8)}** of the time ({one_in(odds.both)}). If the games had"
            " nothing to do with each other, it would be"
            f" {percent(apart, 8)}. {_conclusion(odds.both / apart)}"
        )


def _conclusion(ratio: Fraction) -> str:
    if ratio == 1:
        return "These are exactly equal: winning one says nothing about the other."
    if abs(ratio - 1) < 0.01:
        return "These are not quite equal, but winning one says almost nothing about the other."
    return f"So winning one makes the other {'more' if ratio > 1 else 'less'} likely."


def show_fractions(odds: ExactOdds) -> None:
    """As wrapped text: a table would cut a long fraction short, and so show another."""
    listings = {"Win rates": [f"{goal.title()}: {odds.rate(goal)}" for goal in GOALS]}
    for name, title in _DISTRIBUTIONS.items():
        listings[title] = [f"{value}: {it}" for value, it in enumerate(getattr(odds, name)) if it]
    with st.expander("The full fractions"):
        for tab, lines in zip(st.tabs(list(listings)), listings.values(), strict=True):
            tab.code("\n".join(lines), language=None, wrap_lines=True)
