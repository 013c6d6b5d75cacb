"""A list of decks with their verdicts, a page at a time. Each deck is a link to the card table.

Plain HTML, since Streamlit's grid cannot be used by keyboard.
"""

from collections.abc import Callable, Sequence
from html import escape

import numpy as np
import streamlit as st
from numpy.typing import NDArray

from solitaire.cards import DECK_SIZE, Card, Deck
from solitaire.dashboard.state.address import PLAY, link
from solitaire.dashboard.state.settings import BOTTOM_FIRST, CALLS, DEAL, Listing, Order, Play
from solitaire.dashboard.state.value import Options, State
from solitaire.dashboard.widgets import browser, controls
from solitaire.dashboard.widgets.text import anchor
from solitaire.many import PlayedDecks
from solitaire.narration import outcome
from solitaire.rules import Game

_TOP_CARDS = 5


def table_link(deck: Deck, options: Options) -> str:
    """Opens the deck, which is given as it is played."""
    chosen = {DEAL: options.deal, BOTTOM_FIRST: options.bottom_first, CALLS: options.calls}
    return link(PLAY, State().but({Play.DECK.text: str(options.turned_over(deck)), **chosen}))


def show_totals(played: PlayedDecks) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.markdown(f"**{played.totals}**", width="content")
        browser.download_button("Download verdicts", "verdicts.csv", played.to_csv, size="small")


def show_decks(
    played: PlayedDecks,
    listing: Listing,
    state: State,
    link_to: Callable[[int], str],
    *,
    rows: int = 10,
    cases: Sequence[str] = (),
    current: int | None = None,
) -> None:
    pages = -(-len(played) // rows)
    page = min(state[listing.page], pages)
    indices = _in_order(played, state[listing.order])[(page - 1) * rows :][:rows].tolist()

    def row(index: int) -> str:
        watch = anchor(f"Watch deck {index + 1:,}", link_to(index), "")
        case = f"<td class=case>{escape(cases[index])}</td>" if cases else ""
        marked = " aria-current=true" if index == current else ""
        return f"<tr{marked}><th scope=row>{watch}</th>{_cells(played, index)}{case}</tr>"

    body = "".join(map(row, indices))
    head = "<th>Deck</th><th>Clock</th><th>Frustration</th><th class=top-cards>Top cards</th>"
    case = "<th class=case>Case</th>" if cases else ""
    st.html(f"<table class=decks><thead><tr>{head}{case}</tr></thead><tbody>{body}</tbody></table>")
    if pages > 1:
        with st.container(horizontal=True, vertical_alignment="center"):
            turner = controls.tracked(
                "page", page, lambda new: (new, {listing.page: new}), bounds=(pages, listing)
            )
            st.pagination(pages, default=turner.first_value, max_visible_pages=5, key=turner.key)
            controls.choose(listing.order, listing.at_start, labelled=False)


def _in_order(played: PlayedDecks, order: Order) -> NDArray[np.intp]:
    turned = played.cards_turned.astype(int)
    lasted = np.where(played.frustration_won, DECK_SIZE + 1, played.first_match).astype(int)
    keys = {
        "most-turned": -turned,
        "fewest-turned": turned,
        "last-match": -lasted,
        "first-match": lasted,
    }
    return np.argsort(keys[order], kind="stable") if order in keys else np.arange(len(played))


def _cells(played: PlayedDecks, index: int) -> str:
    turned, first = int(played.cards_turned[index]), int(played.first_match[index])
    cards = "".join(map(_card, played.deck(index).cards[:_TOP_CARDS]))
    return (
        _verdict("clock", turned == DECK_SIZE, f"{turned} cards turned")
        + _verdict(
            "frustration", not first, f"first match on card {first}" if first else "no match"
        )
        + f"<td class=top-cards>{cards}</td>"
    )


def _verdict(game: Game, won: bool, detail: str) -> str:
    result = f'<span class="result {outcome(won)}">{"✓" if won else "✕"} {outcome(won)}</span>'
    return f'<td class="{game}">{result}<span class=detail>{detail}</span></td>'


def _card(card: Card) -> str:
    return f'<span class="{"red" if card.suit in ("D", "H") else "black"}">{card}</span>'
