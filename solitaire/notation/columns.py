"""Rows of equal width that have no headings: which columns are the cards?

This one rule reads numbered lists, printed data frames, {call, card} pairs and (rank, suit) tuples.
"""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from solitaire.cards import DECK_SIZE, DeckError
from solitaire.notation import symbols
from solitaire.notation.rows import first_rows
from solitaire.notation.schemes import fit
from solitaire.notation.symbols import LINE, value_of
from solitaire.wording import counted

_MOST_FIELDS = 6  # in a row that describes one card
_FEWEST_RECORDS = 27  # any fewer rows may be one deck in a grid
_GRID_WIDTHS = (4, 13, 26, DECK_SIZE)
NUMBERED_SUITS = (
    "Suits are numbers, which were taken as clubs, diamonds, hearts and spades in that order."
    " If that is wrong, name them; the verdicts depend on ranks alone."
)
_UNORDERED_NUMBERS = (
    "A column of numbers that do not count up was ignored, and the cards were read in the order of"
    " the rows. If those numbers are positions, sort by them or head their column “position”."
)
_DECKS_IN_COLUMNS = (
    "Each column is a whole deck, and was read from the top down."
    " If only one of them holds the cards, head it “card”."
)


class Picked(NamedTuple):
    rows: str
    notes: tuple[str, ...] = ()


def pick_cards(stream: str) -> Picked:
    stream = _without_pandas_heading(stream)
    rows = first_rows(stream, DECK_SIZE + 1)
    if len(rows) < 2:
        return Picked(stream)
    if len(rows) == 2 and len(rows[0]) == len(rows[1]) and any(map(_all_suits, rows)):
        return Picked(LINE.join(map("".join, zip(*rows, strict=True))))
    ((width, _),) = Counter(map(len, rows)).most_common(1)
    even_rows = [row for row in rows[:DECK_SIZE] if len(row) == width]
    columns = ["".join(column) for column in zip(*even_rows, strict=True)] if width < 1000 else []
    if len(columns) < 2 or len(even_rows) < 2:
        return Picked(stream)
    records = width <= _MOST_FIELDS and len(even_rows) >= _FEWEST_RECORDS
    if records and (picked := _pick_from_records(stream, columns)):
        return picked
    numbered = counts_up(columns[0]) and len(set(columns[0])) == len(even_rows)
    if len(rows) == DECK_SIZE and (picked := _decks_in_columns(rows, columns[numbered:])):
        return picked
    if numbered and _holds_decks(width - 1, even_rows[0][1:]):
        return Picked(LINE.join(row[1:] for row in stream.split()))
    return Picked(stream)


def _without_pandas_heading(stream: str) -> str:
    """pandas heads a nameless column 0, which is no card where the rows below have no other 0."""
    first, *below = first_rows(stream, DECK_SIZE + 1) or [""]
    if first == symbols.number(0) and len(below) == DECK_SIZE:
        indexed = len(below[0]) > 1
        if indexed or first not in below:
            return stream.lstrip(LINE)[1:]
    return stream


def counts_up(column: str) -> bool:
    """1, 2, 3… or 0, 1, 2…, perhaps starting again and again as Frustration's calls do."""
    values = [value_of(symbol) for symbol in column]
    first = values[0] if values else None
    if first is None or first > 1:
        return False
    period = [*values[1:], first].index(first) + 1
    return values == [first + index % period for index in range(len(values))]


def mostly(column: str, allowed: str) -> bool:
    return sum(symbol in allowed for symbol in column) > 0.8 * len(column)


def numbered_suits(column: str) -> dict[int, int] | None:
    """A translation to suits, if the column holds just 0–3 or 1–4."""
    for first in (0, 1):
        digits = "".join(map(symbols.number, range(first, first + 4)))
        if mostly(column, digits) and set(digits) <= set(column):
            return str.maketrans(digits, symbols.SUIT_SYMBOLS)
    return None


def _all_suits(row: str) -> bool:
    return not row.strip(symbols.SUIT_SYMBOLS)


def _holds_decks(width: int, row: str) -> bool:
    return width - sum(map(row.count, symbols.SUIT_SYMBOLS)) in _GRID_WIDTHS


def _nearly_counts_up(column: str) -> bool:
    values = [value_of(symbol) or 0 for symbol in column]
    return sum(b == a + 1 for a, b in pairwise(values)) > 0.8 * len(values)


def _pick_from_records(stream: str, columns: list[str]) -> Picked | None:
    every = range(len(columns))
    whole = [i for i in every if mostly(columns[i], symbols.SUITED_SYMBOLS)]
    suits = [i for i in every if mostly(columns[i], symbols.SUIT_SYMBOLS)]
    if len(whole) > 1 or len(suits) > 1:
        return None
    suits = suits or [i for i in every if numbered_suits(columns[i])][:1]
    ranks = [i for i in every if i not in suits and mostly(columns[i], symbols.RANK_SYMBOLS)]
    if whole:
        chosen = whole
    elif suits and ranks:
        nearest = min(ranks, key=lambda i: (counts_up(columns[i]), abs(i - suits[0])))
        chosen = [nearest, suits[0]]
    else:
        chosen = [i for i in every if not counts_up(columns[i])] or [every[-1]]
        if len(chosen) == len(columns):
            chosen = [i for i in chosen if not _nearly_counts_up(columns[i])]
        if len(chosen) != 1:
            return None

    values = _even_values(stream, len(columns))
    picked = [values[i :: len(columns)] for i in chosen]
    notes = []
    if len(chosen) == 2 and (translation := numbered_suits(columns[chosen[1]])):
        picked[1] = picked[1].translate(translation)
        notes.append(NUMBERED_SUITS)
    ignored = (columns[i] for i in every if i not in chosen)
    if any(len(set(column)) > DECK_SIZE / 2 and not counts_up(column) for column in ignored):
        notes.append(_UNORDERED_NUMBERS)
    return Picked(_interleaved(picked), tuple(notes))


def _interleaved(columns: list[str]) -> str:
    """Columns back to rows, a few thousand at a time to spare memory."""
    batches = range(0, len(columns[0]), 2**12)
    return LINE.join(
        LINE.join(map("".join, zip(*(it[start : start + 2**12] for it in columns), strict=True)))
        for start in batches
    )


def _even_values(stream: str, width: int) -> str:
    even = re.match(f"\n*+(?:[^\n]{{{width}}}(?:\n++|$))*+", stream)
    if even and even.end() < len(stream):
        row = len(even[0].replace(LINE, "")) // width + 1
        found = counted(len(first_rows(stream[even.end() :], 1)[0]), "value")
        raise DeckError(f"Entry {row:,} of the list has {found}, but the others have {width}.")
    return stream.replace(LINE, "")


def _decks_in_columns(rows: list[str], columns: list[str]) -> Picked | None:
    if len(set(map(len, rows))) > 1 or fit("".join(rows)[:DECK_SIZE]):
        return None
    schemes = [fitted[1].name for fitted in map(fit, columns) if fitted]
    if len(set(schemes)) > 1:
        raise DeckError("More than one column could be the deck. Head the right one “card”.")
    if 2 * len(schemes) < len(columns):
        return None
    return Picked(LINE.join(columns), (_DECKS_IN_COLUMNS,))
