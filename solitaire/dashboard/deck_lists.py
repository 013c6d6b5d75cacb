"""Pasted or uploaded decks: how they were read, and their list of verdicts."""

from functools import partial
from typing import NamedTuple

import pandas as pd
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from solitaire.cards import Deck
from solitaire.checking import Audit, audit
from solitaire.clock import Deal
from solitaire.dashboard import address, controls
from solitaire.dashboard import options_panel as options
from solitaire.dashboard.entries import tasks
from solitaire.dashboard.entries.entry import Entry
from solitaire.dashboard.entries.listing import verdicts_table
from solitaire.dashboard.entries.tasks import DeckList
from solitaire.dashboard.paste_box import task_result
from solitaire.dashboard.table.deck_options import Options
from solitaire.dashboard.words import Tone, row, say
from solitaire.notation import NoteKind
from solitaire.rules import Game
from solitaire.simulation.given import PlayedDecks, play_many
from solitaire.text.narration import call_name, deal_name
from solitaire.text.wording import listed

# Each count stands beside its own game's verdict.
_COUNTS = ("Deck", "Cards turned", "First match")
_COLUMNS = {name: st.column_config.Column(alignment="left") for name in _COUNTS}


class EnteredDecks(NamedTuple):
    entry: Entry
    as_read: DeckList
    played: PlayedDecks
    how: Options

    @property
    def audit(self) -> Audit:
        return self.entry.remembered("audit", self.how, lambda: audit(self.played))

    @property
    def table(self) -> pd.DataFrame:
        return self.entry.remembered("table", self.how, lambda: verdicts_table(self.played))


def read_and_play(entry: Entry, heading: DeltaGenerator | None = None) -> EnteredDecks | None:
    """Read and play an entry's decks, and say how they were read or what is wrong with them."""
    as_read = task_result(entry, "decks", None, partial(tasks.read, entry.content))
    if isinstance(as_read, str):
        say(entry.fault(as_read), "fault")
        return None
    how = options.for_decks()
    says_bottom_first = NoteKind.SAYS_BOTTOM_FIRST in as_read.noted
    if says_bottom_first and not how.bottom_first:
        says = f"{NoteKind.SAYS_BOTTOM_FIRST.value} Read it so, or remove those words."
        _offer_the_other_end(entry.fault(says), "fault", how)
        return None
    cards = as_read.as_listed.cards[:, :: -1 if how.bottom_first else 1]
    played = entry.remembered("played", how, lambda: play_many(cards, how.deal, how.calls))

    read_as, *notes = as_read.descriptions[how.bottom_first]
    (heading or st).text(entry.origin or f"Your {'file' if entry.name else 'paste'}. {read_as}")
    for note in notes:
        say(note, "note")
    if how.bottom_first and not (says_bottom_first or as_read.layout_options or as_read.in_piles):
        _offer_the_other_end("Bottom first is chosen, and holds for every deck.", "note", how)
    elif NoteKind.MAYBE_BOTTOM_FIRST in as_read.noted and not how.bottom_first:
        _offer_the_other_end(NoteKind.MAYBE_BOTTOM_FIRST.value, "note", how)
    _compare_with_the_tables_options(as_read, how)
    usual = as_read.layout_options
    is_unusual = usual and usual != (how.deal, how.bottom_first)
    if usual and is_unusual and controls.button("Use UVa 170’s two options"):
        address.set_controls({"deal": usual.deal, "bottom-first": usual.bottom_first})
    if as_read.in_piles and (how.deal == "round" or how.bottom_first):
        with row():
            say("Your options deal these cards again, so these are not your piles.", "fault")
            if controls.button("Keep my piles"):
                address.set_controls({"deal": "blocks", "bottom-first": False})
    return EnteredDecks(entry, as_read, played, how)


def _offer_the_other_end(why: str, tone: Tone, how: Options) -> None:
    with row():
        say(why, tone)
        if controls.button(f"Read it {'top' if how.bottom_first else 'bottom'} first"):
            address.set_controls({"bottom-first": not how.bottom_first})


def _compare_with_the_tables_options(decks: DeckList, how: Options) -> None:
    deals = sorted({deal for deal, _ in decks.stated if deal} - {how.deal})
    calls = sorted({calls for _, calls in decks.stated if calls} - {how.calls})
    if not (deals or calls):
        return
    theirs = listed([*map(deal_name, deals), *map(call_name, calls)])
    ours = listed(filter(None, [deals and deal_name(how.deal), calls and call_name(how.calls)]))
    with row():
        say(f"The table’s own columns say “{theirs}”, but these verdicts are for “{ours}”.", "note")
        if len(decks.stated) == 1 and controls.button("Use the table’s options"):
            ((deal, length),) = decks.stated
            address.set_controls({"deal": deal or how.deal, "calls": length or how.calls})


def totals(played: PlayedDecks) -> None:
    with row():
        st.markdown(f"**{played.totals}**", width="content")
        controls.download("Download verdicts", played.to_csv, "verdicts.csv")


def clicked_deck(table: pd.DataFrame, key: str, most_rows: int = 10) -> int | None:
    """Draw a list of verdicts, and return the index of the deck that is chosen in it."""
    height = min(len(table), most_rows) * 35 + 38
    alt = "Each deck’s verdicts. Choose a deck to watch it."
    return controls.clicked_row(
        table, key, height=height, column_config=_COLUMNS, placeholder="none", alt=alt
    )


def list_to_watch(
    table: pd.DataFrame, played: PlayedDecks, key: str, game: Game | None = None
) -> None:
    """Draw a list whose chosen deck can be opened on Play's table."""
    above = st.container()
    index = clicked_deck(table, key) or 0
    with above, row():
        watch_button(
            f"Watch deck {index + 1:,}", played.deck(index), played.deal, played.calls, game
        )
        st.caption("Click a deck to choose another.")


def watch_button(label: str, deck: Deck, deal: Deal, calls: int, game: Game | None) -> None:
    """Offer a deck, which is given top card first, in another tab: this one keeps its files."""
    played = {"deck": deck, "deal": deal, "calls": calls, "playing": game}
    st.link_button(label, address.link_to("./", played), icon=":material/open_in_new:")
