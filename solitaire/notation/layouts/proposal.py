"""What every layout proposes: columns, any of which may be the cards."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from solitaire.cards import DECK_SIZE
from solitaire.notation.lexer.symbols import LINE, Symbols, values_in, with_suits_joined

CARD_NAME = re.compile(r"(?:shuffled ?)?(?:card|code|deck|rank)s?(?: \w++)?|shuffled")
ANY_CARD_NAME = re.compile(f"{CARD_NAME.pattern}|face|pip|name|number|value|suit")
NUMBERED_SUITS = "Suits are numbers, taken as ♣ ♦ ♥ ♠ in that order. Only ranks decide the games."


class Column:
    def __init__(self, name: str, cells: Symbols) -> None:
        self.name = name  # in lower case, or empty
        self.cells = cells  # each ends in a LINE
        self.values = values_in(cells)
        self.head = with_suits_joined(self.values[: 2 * DECK_SIZE])[:DECK_SIZE]
        self.named_as_cards = bool(CARD_NAME.fullmatch(name))
        self.holds_lists = len(values_in(cells.lstrip(LINE)[:200].partition(LINE)[0])) >= 13


class Sheet(NamedTuple):
    columns: Sequence[Column]  # they stand together, and must give whole decks
    notes: tuple[str, ...] = ()
    skipped: tuple[Symbols, int] | None = None  # a word nearby, perhaps mistyped, and its line


class Proposal(NamedTuple):
    sheets: Sequence[Sheet]
    how: str = ""  # ends "Read as …"
    aside: Symbols = ""  # all that is in no column
    caption: str | None = None  # the text that speaks of the decks, if not all of it does
