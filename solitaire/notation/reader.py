"""The way in: text to symbols, symbols to a layout's proposal, and the proposal to decks."""

from collections.abc import Callable
from contextlib import suppress

from solitaire.cards import Deck, DeckError
from solitaire.notation.decks.assembly import assemble
from solitaire.notation.decoding import as_text
from solitaire.notation.layouts import fields, listing, piles, scattered, table
from solitaire.notation.lexer.page import Page
from solitaire.notation.limits import require_few_decks
from solitaire.notation.reading import Reading
from solitaire.notation.refusals import MisfitError, require_no_board, require_unshortened


def parse_deck(text: str | bytes) -> Deck:
    """The one deck in a text or a file's bytes. `read_decks` also says what was assumed."""
    decks = parse_decks(text)
    if len(decks) > 1:
        raise DeckError(f"Expected one deck but found {len(decks):,}: parse_decks reads many.")
    return decks[0]


def parse_decks(text: str | bytes) -> list[Deck]:
    """Every deck in a text or a file's bytes."""
    return [reading.deck for reading in read_decks(text)]


def read_decks(
    text: str | bytes, *, progress: Callable[[float], object] | None = None
) -> list[Reading]:
    """Every deck, each with how it was read and what was assumed.

    `progress` is told the share done, from 0 to 1, every so often. It may raise, to cancel.
    """
    page = Page(as_text(text), progress)
    require_few_decks(page.text, read_decks)
    require_no_board(page)
    try:
        proposal = table.propose(page) or piles.propose(page) or fields.propose(page)
        return assemble(proposal or listing.propose(page), page)
    except MisfitError as misfit:
        # Only cards with suits get a second try: a counter would pass for a deck of numbers.
        with suppress(MisfitError):
            if proposal := scattered.propose(page):
                return assemble(proposal, page)
        require_unshortened(page)
        raise DeckError(str(misfit)) from None
