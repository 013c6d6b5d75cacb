"""Marking in three steps: take the decks, paste the answers, read the result."""

from functools import partial

import numpy as np
import streamlit as st

from solitaire.cards import Deck, DeckError
from solitaire.checking import Marking, first_difference
from solitaire.clock import Deal
from solitaire.dashboard.state import tasks
from solitaire.dashboard.state.given import given_in
from solitaire.dashboard.state.settings import Check
from solitaire.dashboard.state.value import Options, State
from solitaire.dashboard.views.check.deck_set import offer_decks, show_our_answers
from solitaire.dashboard.widgets import controls
from solitaire.dashboard.widgets.deck_table import table_link
from solitaire.dashboard.widgets.paste_box import paste_box
from solitaire.dashboard.widgets.text import anchor, links, say
from solitaire.dashboard.widgets.waiting import worked_out
from solitaire.many import PlayedDecks
from solitaire.rules import Game

_HINTS: dict[Game, str] = {
    "clock": "One a line, or as a list: won or lost, True or False, or the cards turned.",
    "frustration": "One a line, or as a list: won or lost, True or False, or the first match.",
}
_OWN_DECKS = " A table of your own decks and answers works too."
_OTHER_DECKS = (
    "You changed the test decks after giving these answers. Each seed and deal has its own,"
    " so run your program on the new ones."
)
_TRACE = "Find the first wrong move in one Clock game"


def show_my_answers(state: State) -> None:
    take, paste = st.columns(2, gap="medium", border=True)
    with take:
        st.subheader("1. Run your program on these decks", anchor=False)
        decks = offer_decks(state)
    with paste:
        st.subheader("2. Paste what it answered", anchor=False)
        controls.choose(Check.MARKED)
        paste_box(Check.ANSWERS, "Mark them", _HINTS[state[Check.MARKED]] + _OWN_DECKS)
    if decks is None:
        return
    with st.container(border=True):
        st.subheader("3. Read the result", anchor=False)
        marking = _show_result(decks.played, state)
    if state[Check.MARKED] == "clock":
        with st.expander(_TRACE, expanded=not given_in(Check.MOVES, state).empty):
            _trace(marking, decks.played, state)
    # Links from before marking were to this list, and are never to the thorough set.
    show_our_answers(decks, state, expanded=not state[Check.THOROUGH])


def _show_result(played: PlayedDecks, state: State) -> Marking | None:
    given, game = given_in(Check.ANSWERS, state), state[Check.MARKED]
    if given.empty:
        say("It will say how many answers differ from ours, and which mistake would explain them.")
        return None
    marking = worked_out(
        "marking", given, (played, game), partial(tasks.mark, given.content, played, game)
    )
    answered = given.remembered("answered", None, lambda: played.cards)
    if isinstance(marking, str):
        say(given.fault(marking), "fault")
        return None
    unexplained = marking.wrong and not marking.explanations
    if unexplained and _test_deck(marking, played) and not np.array_equal(played.cards, answered):
        say(_OTHER_DECKS, "unsure")
        say(f"Against the new decks, {marking.wrong:,} of {marking.decks:,} differ.")
        return None
    only_the_deal = {it.mistake for it in marking.explanations} == {"other-deal"}
    say(marking.headline, "good" if not marking.wrong else "unsure" if only_the_deal else "bad")
    named_in_full = (
        len(marking.explanations) == 1 and marking.explanations[0].doing in marking.headline
    )
    for explanation in marking.explanations:
        say(explanation.advice if named_in_full else explanation.says)
    options = Options(marking.deal, calls=marking.calls)
    if simplest := marking.simplest:
        _show_deck(
            f"The simplest that differs. {simplest.sentence}",
            simplest.deck,
            options,
            f"Watch deck {simplest.number:,}",
        )
    if decider := marking.decider:
        _show_deck(decider.sentence, decider.deck, options, "Watch the deciding deck")
    if unexplained and game == "clock":
        say(f"To see where your game leaves ours, open “{_TRACE}” below.")
    say(" ".join([*marking.notes, given.reload_warning()]))
    return marking


def _test_deck(marking: Marking, played: PlayedDecks) -> int | None:
    """The number of the simplest deck that differs, unless the answers brought their own decks."""
    it = marking.simplest
    ours = it and it.number <= len(played) and it.deck == played.deck(it.number - 1)
    return it.number if it and ours else None


def _show_deck(words: str, deck: Deck, options: Options, label: str) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        links(anchor(label, table_link(deck, options), "action main"))
        say(words)
    st.code(str(list(deck.numbers or deck.ranks)), language=None, wrap_lines=True)


def _trace(marking: Marking | None, played: PlayedDecks, state: State) -> None:
    simplest = marking.simplest if marking else None
    usual = f"deck {simplest.number:,}, the simplest that differs" if simplest else "test deck 1"
    with st.container(horizontal=True, vertical_alignment="bottom"):
        fault = controls.type_number(Check.TRACED)
        say(f"Left empty, it is {usual}.")
    number = state[Check.TRACED]
    if number and number > len(played):
        fault = fault or f"The test decks are numbered 1 to {len(played):,}."
    hint = "In the order turned: 49 5 17 … or 10S 5C 4D … or ranks."
    # Cards stay with their test deck, whichever is the simplest for the next answers.
    pinned = {Check.TRACED: number or (_test_deck(marking, played) if marking and simplest else 1)}
    paste_box(Check.MOVES, "Compare", hint, lines=2, also=pinned)
    given = given_in(Check.MOVES, state)
    if controls.show_faults([fault]) or given.empty:
        return
    if marking and simplest and not number:
        _compare(given.content, simplest.deck, marking.deal)
    else:
        _compare(given.content, played.deck((number or 1) - 1), played.deal)


def _compare(turned: str | bytes, deck: Deck, deal: Deal) -> None:
    try:
        found = first_difference(turned, deck, deal)
    except DeckError as error:
        say(str(error), "fault")
        return
    say(found.sentence, "bad" if found.move else "good")
    links(anchor("Watch this deck", table_link(deck, Options(deal))))
