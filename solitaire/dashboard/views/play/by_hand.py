"""Play, one card at a time, with the result unknown."""

from dataclasses import dataclass, field

import streamlit as st

from solitaire.cards import Deck
from solitaire.dashboard.state import session
from solitaire.dashboard.state.given import given_in
from solitaire.dashboard.state.settings import BOTTOM_FIRST, Play
from solitaire.dashboard.state.value import Changes, Options, State
from solitaire.dashboard.table import hand_table
from solitaire.dashboard.views.play import dealing
from solitaire.dashboard.widgets import controls
from solitaire.dashboard.widgets.options import say_options
from solitaire.rules import Game


@dataclass
class _PutAside:
    """Decks to come back to."""

    given: Changes = field(default_factory=dict)  # the visitor's own, from before the first deal
    dealt: dict[Game, Changes] = field(default_factory=dict)


def _deck_of(state: State) -> Changes:
    return state.of((*Play.WHICH_DECK, BOTTOM_FIRST))


def start() -> Changes:
    state, aside = session.current().state, session.kept("put_aside", _PutAside)
    aside.given, aside.dealt = {} if given_in(Play.DECK, state).empty else _deck_of(state), {}
    return {**dealing.shuffle(), Play.BY_HAND: True}


def show_by_hand(deck: Deck, state: State) -> None:
    visit, aside = session.current(), session.kept("put_aside", _PutAside)
    game = state[Play.PLAYING]
    aside.dealt[game] = _deck_of(state)
    # Each game has its own deck, since the cards seen in one might tell the result of the other.
    other = aside.dealt.get("frustration" if game == "clock" else "clock")
    if other in (None, aside.dealt[game]):
        other = dealing.shuffle()
    with st.container(key="hand_bar", horizontal=True, vertical_alignment="center", wrap=False):
        controls.choose(Play.PLAYING, other, labelled=False)
        controls.button(
            "Stop playing",
            lambda: {**aside.given, Play.BY_HAND: False},
            type="tertiary",
            icon=":material/close:",
        )
    hand_table(deck, state.options, game, lambda: visit.change(dealing.shuffle()))
    if state.options != Options():
        say_options(state.options)
