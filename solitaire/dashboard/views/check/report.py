"""One program's marking, as My answers and My decks both make and show it."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from solitaire.cards import Deck, DeckError
from solitaire.checking import DeckFormat, Marking, decks_text
from solitaire.clock import Deal
from solitaire.dashboard.deck_lists import watch_button
from solitaire.dashboard.entries.entry import Entry
from solitaire.dashboard.entries.tasks import HowToMark, mark
from solitaire.dashboard.paste_box import task_result
from solitaire.dashboard.words import Tone, row, say
from solitaire.rules import Game

_TONES: dict[str, Tone] = {"right": "good", "wrong": "bad"}


def marked(entry: Entry, how: HowToMark) -> Marking | DeckError:
    slot = "marking" if how.decks else "marking on its own"
    return task_result(entry, slot, how, partial(mark, entry.content, how))


def report(
    marking: Marking,
    deck_format: DeckFormat = "numbers",
    offer_next_step: Callable[[], None] = lambda: None,
) -> None:
    def show_deck(label: str, words: str, deck: Deck, dealt: tuple[Deck, Deal], game: Game) -> None:
        with row():
            watch_button(label, *dealt, marking.calls, game)
            st.text(words, width="stretch")
        as_list = str(list(deck.numbers or deck.ranks))
        written = as_list if deck_format == "numbers" else decks_text([deck], deck_format)
        st.code(written, language=None, wrap_lines=True)

    say(marking.headline, _TONES.get(marking.status, "unsure"))
    for paragraph in marking.diagnosis:
        st.text(paragraph)
    offer_next_step()
    if (simplest := marking.simplest) and marking.simplest_as_dealt:
        words = f"The simplest that differs. {simplest.sentence}"
        label = f"Watch deck {simplest.number:,}"
        show_deck(label, words, simplest.deck, marking.simplest_as_dealt, simplest.game)
    if decider := marking.decider:
        label = "Watch the deciding deck"
        show_deck(label, decider.sentence, decider.deck, (decider.deck, marking.deal), decider.game)
    st.text(" ".join([*marking.read_as, *marking.notes]))
