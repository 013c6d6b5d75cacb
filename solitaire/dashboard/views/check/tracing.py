"""Comparing the cards that someone's Clock turned with ours, move by move."""

import streamlit as st

from solitaire.cards import DeckError
from solitaire.checking import DeckSet, Marking, first_difference
from solitaire.dashboard import address, controls
from solitaire.dashboard.deck_lists import watch_button
from solitaire.dashboard.paste_box import paste_box, say_what_is_in_use
from solitaire.dashboard.views.check.deck_sets import made
from solitaire.dashboard.visit import visit
from solitaire.dashboard.words import say

_HINT = "In the order turned: 49 5 17 … or 10S 5C 4D … or your program’s own log."


def tracing(deck_set: DeckSet, marking: Marking | None) -> None:
    played, simplest = made(deck_set).played, marking.simplest if marking else None
    own_deck = simplest if marking and marking.own_decks else None
    usual = simplest.number if simplest else 1
    box = visit().box("moves")
    times_given, title = box.times_given, "Find the first wrong move in one Clock game"
    with st.expander(title, expanded=box.has_text, key="tracing"):
        number = controls.number("Test deck number", "traced", None, width=200)
        st.caption(
            f"Left empty, it is deck {usual:,}{', the simplest that differs' if simplest else ''}."
        )
        label = "The cards that your Clock turned"
        entries = paste_box(label, "moves", "Compare", f"{label}. {_HINT}").entries
        if box.times_given != times_given and number is None and not own_deck:
            address.set_controls(
                {"traced": usual}
            )  # whichever is the simplest for the next answers
        say_what_is_in_use(box)
        if number and number > len(played):
            say(f"The test decks are numbered 1 to {len(played):,}.", "fault")
            return
        if not entries:
            return
        as_dealt = marking.simplest_as_dealt if marking else None
        if as_dealt and (number is None or (number == usual and not own_deck)):
            deck, deal = as_dealt
        else:
            deck, deal = played.deck((number or 1) - 1), played.deal
        try:
            found = first_difference(entries[0].content, deck, deal)
        except DeckError as error:
            say(entries[0].fault(str(error)), "fault")
            return
        say(found.sentence, "bad" if found.move else "good")
        watch_button("Watch this deck", deck, deal, played.calls, "clock")
