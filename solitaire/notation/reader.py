"""The way in: text to symbols, symbols to a layout's proposal, and the proposal to decks."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from solitaire.cards import Deck, DeckError
from solitaire.notation.decks.assembly import assemble
from solitaire.notation.decks.ordering import states_another_order
from solitaire.notation.decoding import as_text
from solitaire.notation.layouts import fields, listing, piles, scattered, table
from solitaire.notation.layouts.proposal import Proposal
from solitaire.notation.layouts.table_headings import empty_cards_column, has_only_headings
from solitaire.notation.lexer.document import Document
from solitaire.notation.limits import require_few_decks
from solitaire.notation.notes import NoteKind, note
from solitaire.notation.reading import Reading
from solitaire.notation.refusals import (
    MisfitError,
    require_no_board,
    require_no_record_of_hands,
    require_unshortened,
)


class Layout(Protocol):
    """A module of `layouts`."""

    __name__: str

    def propose(self, document: Document) -> Proposal | None: ...


# The first to know the shape of a text has it. `listing` knows every shape, so it comes last.
LAYOUTS: tuple[Layout, ...] = (table, piles, fields, listing)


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
    document = Document(as_text(text), progress)
    require_few_decks(document.text, read_decks)
    require_no_board(document)
    try:
        return _read(document)
    except MisfitError as misfit:
        require_no_record_of_hands(document)
        require_unshortened(document)
        if has_only_headings(document):
            raise DeckError(
                "The table has headings but no rows. Put the cards below them."
            ) from None
        if heading := empty_cards_column(document):
            raise DeckError(f"The column “{heading}” is empty. Put the cards in it.") from None
        raise DeckError(str(misfit)) from None


def _read(document: Document) -> list[Reading]:
    """Try the first layout that knows the shape, then scattered cards, then no comments."""
    proposal = None
    try:
        _, proposal = first_proposal(document)
        return assemble(proposal, document)
    except MisfitError:
        # The last layout takes cards as listed, so it would pass over an order that was stated.
        has_order = proposal and any(map(states_another_order, proposal.sections))
        with suppress(MisfitError):
            if not has_order and (scattered_cards := scattered.propose(document)):
                return assemble(scattered_cards, document)
        if not document.drop_comments():
            raise
    skipped = note(NoteKind.WORDS_SKIPPED, "the comments")
    readings = assemble(first_proposal(document)[1], document)
    return [replace(it, notes=(*it.notes, skipped)) for it in readings]


def first_proposal(document: Document) -> tuple[Layout, Proposal]:
    return next((layout, found) for layout in LAYOUTS if (found := layout.propose(document)))
