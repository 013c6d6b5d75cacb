"""Pasted or uploaded decks: read once, and listed with their verdicts."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import pandas as pd
import streamlit as st

from solitaire.cards import DeckError
from solitaire.clock import DEALS, Deal
from solitaire.dashboard.address import Setting, flag, one_of, whole
from solitaire.dashboard.elements import say
from solitaire.dashboard.session import latest
from solitaire.narration import outcome
from solitaire.notation import Reading, describe_readings, read_decks
from solitaire.notation.limits import MOST_MEGABYTES
from solitaire.verdicts import Verdicts, play_both, totals, verdicts_csv

DEAL: Setting[Deal] = Setting("deal", "deal", "blocks", one_of(DEALS))
BOTTOM_FIRST = Setting("bottom_first", "bottom-first", False, flag)
CALLS = Setting("deck_calls", "calls", 13, whole(1, 13))
OPTIONS = (DEAL, BOTTOM_FIRST, CALLS)

_DEAL_CAPTIONS = {
    "blocks": "Cards 1–4 are the ace pile, with card 1 on top",
    "blocks-last": "The same piles, with card 4 on top",
    "round": "One card at a time round the clock, as by hand",
}
_ROW_HEIGHT = 35


@dataclass(frozen=True)
class Played:
    description: list[str]
    results: list[Verdicts]

    @cached_property
    def table(self) -> pd.DataFrame:
        return verdict_table(self.results)

    @cached_property
    def totals(self) -> str:
        return totals(self.results)


def option_controls() -> None:
    captions = [_DEAL_CAPTIONS[deal] for deal in DEALS]
    st.radio("Clock’s deal", DEALS, captions=captions, key=DEAL.key, persist_state="session")
    st.toggle("The bottom card is listed first", key=BOTTOM_FIRST.key, persist_state="session")
    st.slider("Length of Frustration’s call", 1, 13, key=CALLS.key, persist_state="session")


def uploader(key: str, on_file: Callable[[bytes], None]) -> None:
    def receive() -> None:
        if file := st.session_state[key]:
            on_file(file.getvalue())

    label = "A text, CSV or TSV file of one deck or many"
    st.file_uploader(label, key=key, on_change=receive, max_upload_size=MOST_MEGABYTES)


def read_and_play(slot: str, text: str, file: bytes | None) -> Played | None:
    """Play the file if there is one, or else the text. A fault is shown, and gives None."""
    source = text if file is None else file

    def read() -> list[Reading] | str:
        try:
            return read_decks(source)
        except DeckError as error:
            return str(error)

    def play(readings: list[Reading]) -> Played:
        readings = [reading.listed(BOTTOM_FIRST.value) for reading in readings]
        results = [play_both(reading.deck, DEAL.value, CALLS.value) for reading in readings]
        return Played(describe_readings(readings), results)

    with st.spinner("Reading and playing the decks…"):
        readings = latest(f"{slot}_readings", source, read)
        if not isinstance(readings, str):
            inputs = (source, [option.value for option in OPTIONS])
            return latest(f"{slot}_played", inputs, lambda: play(readings))
    say(readings if file is None else f"In the uploaded file: {readings}", "fault")
    return None


def show_reading(played: Played, origin: str | None = None) -> None:
    read_as, *notes = played.description
    say(origin or read_as)
    for note in notes:
        say(note, "note")


def show_list(played: Played, key: str, height: int) -> int | None:
    """Totals, a download and the table, as `show_table`."""
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(f"**{played.totals}**", width="content")
        st.download_button(
            "Download verdicts",
            lambda: verdicts_csv(played.results),
            "verdicts.csv",
            "text/csv",
            icon=":material/download:",
            on_click="ignore",
            size="small",
        )
    return show_table(played.table, key, height)


def verdict_table(results: list[Verdicts]) -> pd.DataFrame:
    return pd.DataFrame(
        {
            "Deck": range(1, len(results) + 1),
            "Watch": "Watch",
            "Clock": [outcome(it.clock_won) for it in results],
            "Cards turned": [it.turned for it in results],
            "Frustration": [outcome(it.frustration_won) for it in results],
            "First match": pd.array([it.first_match or None for it in results], "Int8"),
            "Top cards": [" ".join(map(str, it.deck.cards[:5])) + " …" for it in results],
        }
    )


def show_table(table: pd.DataFrame, key: str, height: int) -> int | None:
    """Returns the row whose button was just pressed, if any."""
    st.dataframe(
        table,
        hide_index=True,
        height=min(height, _ROW_HEIGHT * (len(table) + 1) + 2),
        row_height=_ROW_HEIGHT,
        placeholder="none",
        lazy=False,  # a lazy table with buttons cannot be sorted
        column_config={
            **{name: st.column_config.Column(alignment="left") for name in table.columns},
            "Watch": st.column_config.ButtonColumn("Card table", key=key),
        },
        alt="The verdicts of each deck",
    )
    click = st.session_state.get(key)
    return click["row"] if click else None
