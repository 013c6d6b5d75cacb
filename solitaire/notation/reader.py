"""The way in to the reader, whose stages are text, symbols, rows of cards and decks.

Each stage only sets aside what is plainly no card. Whatever is left must be whole decks exactly,
which is what keeps a misreading from passing silently.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from solitaire.cards import Deck, DeckError
from solitaire.clock import DEALS
from solitaire.notation.assembly import Part, assemble
from solitaire.notation.decoding import as_text
from solitaire.notation.free_text import read_free_text
from solitaire.notation.json_decks import cards_from_json
from solitaire.notation.limits import require_few_runs
from solitaire.notation.reading import Reading
from solitaire.notation.tables import read_table
from solitaire.notation.tokenizer import Tokenizer

_BOARD = re.compile(r"^\W*+(?:foundations?|freecells?|talon|tableau|waste)\s*:", re.I | re.M)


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

    `progress` is told the share done, from 0 to 1, every so often. It may raise to cancel.
    """
    written = as_text(text)
    if progress:
        progress(0)
    readings = _read(written)
    if progress:
        progress(1)
    stated = re.findall(r'(blocks-last|blocks|round)(?:,|"[^\n]{0,300}?"calls": )(\d+)', written)
    if len(stated) != len(readings):
        return readings
    return [
        replace(reading, stated_deal=DEALS[DEALS.index(deal)], stated_calls=int(calls))
        for reading, (deal, calls) in zip(readings, stated, strict=True)
    ]


def _read(written: str) -> list[Reading]:
    if _BOARD.search(written[:1000]):
        raise DeckError(
            "This is a solitaire board, laid out in columns, and the order of its deck is unknown."
            " List the 52 cards from the top of the deck down."
        )
    require_few_runs(written)
    tokenizer = Tokenizer(written)
    if from_json := cards_from_json(written):
        return read_free_text(from_json, tokenizer, taken_from=written)
    if table := read_table(written, tokenizer):
        return assemble([Part(*table)], " from a table")
    return read_free_text(written, tokenizer)
