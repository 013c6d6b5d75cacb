"""What a layout proposes: columns, any of which may be the cards. It does not choose among them."""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire.cards import DECK_SIZE, KING
from solitaire.notation import headings
from solitaire.notation.lexer import runs
from solitaire.notation.lexer.symbols import LINE, NOTHING, Symbols, values_in, with_suits_joined
from solitaire.notation.notes import Note

_SAMPLE_OF_A_CELL = 200  # symbols


class Column:
    """A column of a table, one key of many records, or a plain list of cards."""

    def __init__(self, name: str, cells: Symbols) -> None:
        self.name = name  # as `headings.heading_name` gives it, or empty
        self.cells = cells  # each ends in a LINE
        self.values = values_in(cells)
        # Columns are judged by their first 52 entries, of which each may be a rank and a suit.
        self.head = with_suits_joined(self.values[: 2 * DECK_SIZE])[:DECK_SIZE]
        is_a_ranking = "rank" in name and runs.is_numbering(self.head)  # no card has rank 40
        self.named_as_cards = headings.names_cards(name) and not is_a_ranking
        first_cell = cells.lstrip(LINE)[:_SAMPLE_OF_A_CELL].partition(LINE)[0]
        self.holds_lists = len(values_in(first_cell)) >= KING  # many cards a cell, and not one


class SkippedWord(NamedTuple):
    word: Symbols
    line: int  # from 1


class Section(NamedTuple):
    """Columns that stand together, and that must give whole decks between them."""

    columns: Sequence[Column]
    notes: tuple[Note, ...] = ()
    skipped: SkippedWord | None = None  # taken as a title, but if cards are missing, it was one


class Proposal(NamedTuple):
    sections: Sequence[Section]
    read_as: str = ""  # follows the numbering: "Read as ranks 1–13 from a table"
    aside: Symbols = NOTHING  # all that is in no column, which is searched for another deck
    caption: str | None = None  # the text that speaks of the decks, if not all of it does
    in_piles: bool = False
