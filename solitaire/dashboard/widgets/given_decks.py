"""Pasted or uploaded decks: read once, played, and described."""

from functools import partial
from typing import Literal, NamedTuple

import streamlit as st

from solitaire.checking import Audit, audit
from solitaire.dashboard.state import tasks
from solitaire.dashboard.state.address import CHECK, link
from solitaire.dashboard.state.given import Given
from solitaire.dashboard.state.settings import BOTTOM_FIRST, CALLS, DEAL, Check
from solitaire.dashboard.state.tasks import DeckList
from solitaire.dashboard.state.value import Options, State, defaults
from solitaire.dashboard.widgets import controls
from solitaire.dashboard.widgets.text import anchor, links, say
from solitaire.dashboard.widgets.waiting import worked_out
from solitaire.many import PlayedDecks, play_many
from solitaire.narration import call_name, deal_name
from solitaire.wording import listed


class Read(NamedTuple):
    given: Given
    decks: DeckList
    played: PlayedDecks


def read_and_play(given: Given, options: Options) -> Read | str:
    """The decks, or what is wrong with them."""
    decks = worked_out("decks", given, None, partial(tasks.read, given.content))
    if isinstance(decks, str):
        return given.fault(decks)

    def play() -> PlayedDecks:
        cards = decks.as_listed.cards
        return play_many(
            cards[:, ::-1] if options.bottom_first else cards, options.deal, options.calls
        )

    return Read(given, decks, given.remembered("played", options, play))


def say_how_read(read: Read, options: Options, in_link: str = "") -> None:
    read_as, *notes = read.decks.descriptions[options.bottom_first]
    say(" ".join(filter(None, [read_as, read.given.reload_warning(in_link)])))
    for note in notes:
        say(note, "note")
    _say_other_options(read.decks, options)
    if read.decks.in_piles and (options.deal == "round" or options.bottom_first):
        with st.container(horizontal=True, vertical_alignment="center"):
            say("Your options deal these cards again, so these are not your piles.", "fault")
            controls.button("Keep my piles", lambda: defaults((DEAL, BOTTOM_FIRST)))


def _say_other_options(decks: DeckList, options: Options) -> None:
    deals = sorted({deal for deal, _ in decks.stated if deal} - {options.deal})
    calls = sorted({calls for _, calls in decks.stated if calls} - {options.calls})
    if not (deals or calls):
        return
    theirs = listed([*map(deal_name, deals), *map(call_name, calls)])
    ours = listed(
        [
            *(deal_name(options.deal) for _ in deals[:1]),
            *(call_name(options.calls) for _ in calls[:1]),
        ]
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        say(f"The table’s own columns say “{theirs}”, but these verdicts are for “{ours}”.", "note")
        if len(decks.stated) == 1:
            ((deal, length),) = decks.stated
            wanted = {DEAL: deal or options.deal, CALLS: length or options.calls}
            controls.button("Use the table’s options", lambda: wanted)


def shuffle_audit(read: Read, options: Options) -> Audit:
    with st.spinner("Testing the shuffle…"):
        return read.given.remembered("audit", options, lambda: audit(read.played))


def offer_on_check(given: Given, state: State, view: Literal["tests", "decks"], label: str) -> None:
    """A link that puts the same paste or file into one of Check's boxes."""
    box = Check.ANSWERS if view == "tests" else Check.DECKS
    passed = {box.text: "" if given.held else given.content, box.held: given.ticket}
    links(anchor(label, link(CHECK, state.but({Check.VIEW: view, **passed}))))
