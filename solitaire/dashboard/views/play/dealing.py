"""The decks that Play deals itself: shuffles, examples and winners."""

import streamlit as st

from solitaire.dashboard import address, controls
from solitaire.dashboard import options_panel as options
from solitaire.dashboard.dealt_decks import Shuffle
from solitaire.dashboard.entries.box import Box
from solitaire.dashboard.links.spelling import RANGES
from solitaire.dashboard.table.deck_options import Options
from solitaire.dashboard.views.play.examples import EXAMPLES, first_winner
from solitaire.dashboard.visit import visit
from solitaire.rules import Goal
from solitaire.simulation.seeds import random_seed

WINNERS: dict[str, Goal] = {
    "Shuffle until Clock is won": "clock",
    "Shuffle until Frustration is won": "frustration",
    "Shuffle until both are won": "both",
}


def shuffle_buttons(box: Box) -> None:
    """Draw Shuffle and Examples, and deal what they or Options ask for."""
    kind = _shuffle_by_number(box) if visit().options_opened else "fair"
    if controls.button("Shuffle", type="primary"):
        box.deal(Shuffle(random_seed(), kind=kind))
    if name := st.menu_button("Examples", [*EXAMPLES, *WINNERS], key="example"):
        _deal_example(box, name)


def _shuffle_by_number(box: Box) -> str:
    """Returns the kind of shuffle, which the button Shuffle then uses too."""
    with options.panel().form("shuffle by number", border=False):
        kind = controls.shuffle_choice("How it is shuffled", "kind", "fair", bind=None)
        label = "Deal a shuffle by its number"
        seed = st.number_input(label, *RANGES["number"], value=None, placeholder="Any")
        nth = st.number_input("Its deck for the nth game", *RANGES["nth"])
        if st.form_submit_button("Deal it"):
            box.deal(Shuffle(random_seed() if seed is None else int(seed), nth - 1, kind))
    return kind


def _deal_example(box: Box, name: str) -> None:
    if name in EXAMPLES:
        seed, game, visit().in_front = EXAMPLES[name]
        box.deal(Shuffle(seed, game))
        if options.for_decks() != Options():
            address.set_controls({"deal": "blocks", "bottom-first": False, "calls": 13})
        return
    seed, goal = random_seed(), WINNERS[name]
    if (winner := first_winner(seed, goal, options.for_decks())) is None:
        st.toast("No deck wins with these options.")
        return
    box.deal(Shuffle(seed, winner))
    visit().in_front = "frustration" if goal == "frustration" else "clock"
