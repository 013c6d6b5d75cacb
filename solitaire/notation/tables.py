"""Tables with a row of headings: CSV, TSV, pasted cells, Markdown and printed data frames."""

import csv
import io
import re
from itertools import islice

from solitaire.cards import DECK_SIZE, DeckError
from solitaire.clock import DEALS
from solitaire.notation import symbols
from solitaire.notation.columns import Picked
from solitaire.notation.limits import require_deck_count
from solitaire.notation.strays import stray_in
from solitaire.notation.table_headings import Table, csv_rows, find_table
from solitaire.notation.tokenizer import Tokenizer

_FOOTERS = {"total", "totals", "sum", "count"}
_SORTED = (
    "The rows were put in the order of their position column."
    " To read them as they stand, remove that column."
)


def read_table(text: str, tokenizer: Tokenizer) -> Picked | None:
    """The rows of cards under a table's headings, or None if the text is no such table."""
    try:
        table = find_table(text, tokenizer)
        return _read(text, table, tokenizer) if table else None
    except csv.Error as error:
        raise DeckError(f"The table is not valid CSV ({error}). Check its quotes.") from None


def _read(text: str, table: Table, tokenizer: Tokenizer) -> Picked:
    # Strict, or a quote left open would swallow every deck after it.
    rows = csv_rows(islice(io.StringIO(text), table.line - 1, None), table.delimiter, strict=True)
    _, head = next(rows)
    position_column = table.position_column
    deal_column = table.names.index("deal") if "deal" in table.names else None
    result, waiting, notes, whole_decks = io.StringIO(), [], set(table.notes), 0
    for line, row in rows:
        if row == head or row[0].lower() in _FOOTERS:
            continue
        row += [""] * (len(table.names) - len(row))
        if cards := _cards_in(row, table, tokenizer, text, table.line + line - 1):
            waiting.append(("" if position_column is None else row[position_column], cards))
        if len(waiting) == DECK_SIZE:
            result.write(_in_position_order(waiting, notes))
            waiting.clear()
        if deal_column is not None and (deal := row[deal_column]) in DEALS[1:]:
            notes.add(f"The table states the deal “{deal}”: choose that deal to get its verdicts.")
        whole_decks += len(cards) >= DECK_SIZE
        require_deck_count(whole_decks)
    result.write(_in_position_order(waiting, notes))
    return Picked(result.getvalue(), tuple(sorted(notes)))


def _cards_in(row: list[str], table: Table, tokenizer: Tokenizer, text: str, line: int) -> str:
    cells = [row[i] for i in table.cards]
    if table.cards[-1] == len(table.names) - 1:
        cells += row[len(table.names) :]  # a card too many must not go unseen
    found = tokenizer.read(" ".join(cells))
    if symbols.STRAY.search(found):
        cell = next(cell for cell in cells if symbols.STRAY.search(tokenizer.read(cell)))
        written = next(islice(io.StringIO(text), line - 1, None))
        raise DeckError(stray_in(cell, line, tokenizer, max(written.find(cell), 0)).complaint)
    cards = symbols.values_in(found)
    return cards[:1] + cards[1:].translate(table.suit_numbers) if table.suit_numbers else cards


def _in_position_order(rows: list[tuple[str, str]], notes: set[str]) -> str:
    places = [int(place) for place, _ in rows if re.fullmatch(r"\s*[0-9]{1,9}\s*", place)]
    if len(rows) == len(set(places)) == DECK_SIZE and places != sorted(places):
        rows = sorted(rows, key=lambda row: int(row[0]))
        notes.add(_SORTED)
    return "".join(cards + symbols.LINE for _, cards in rows)
