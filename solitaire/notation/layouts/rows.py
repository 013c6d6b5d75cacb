"""From marks to rows, and from rows to columns: for lists, tuples and printed frames alike."""

import re
from collections import Counter
from itertools import islice

from solitaire.cards import DECK_SIZE, DeckError
from solitaire.notation.layouts.proposal import Column
from solitaire.notation.lexer import runs, symbols
from solitaire.notation.lexer.symbols import CLOSE, LINE, OPEN, SUITS, Symbols, rewrite
from solitaire.notation.refusals import MisfitError
from solitaire.wording import counted

ROW = re.compile("[^\n]++")
_FIRST_IN_ROW, _INNERMOST = re.compile("\n[^\n]"), re.compile(r"\([^()]*+\)")
_MOST_FIELDS, _MOST_COLUMNS = 6, 1000  # of one card; of decks side by side


def as_rows(stream: Symbols) -> Symbols:
    """With no marks but line ends. A closing bracket ends a row; a continued line does not."""
    stream = rewrite(_INNERMOST, _unwrapped, stream.replace(symbols.ELLIPSIS + LINE, ""), OPEN)
    stream = stream.replace(CLOSE + LINE, LINE).replace(CLOSE, LINE)
    for mark in "(;,~:!*":
        stream = stream.replace(mark, "")
    # A console prints a wide matrix in sections, each holding a part of every row.
    before, *matrices = stream.split(symbols.FIRST_COLUMNS)
    if symbols.MORE_COLUMNS in before:
        raise DeckError("The printed matrix does not start at column 1. Paste all of it.")
    return LINE.join([before, *map(_rejoined, matrices)])


def _unwrapped(group: re.Match[str]) -> Symbols:
    if len(group[0]) <= 2 * _MOST_FIELDS:  # a console may wrap a tuple anywhere
        return group[0].replace(LINE, "")
    return group[0].replace(symbols.TRAILING_COMMA + LINE, "").replace(symbols.SEMICOLON, LINE)


def _rejoined(matrix: Symbols) -> Symbols:
    sections = [it.split(maxsplit=10**5) for it in matrix.split(symbols.MORE_COLUMNS)]
    height = len(sections[0])
    if any(len(section) != height for section in sections[1:-1]) or len(sections[-1]) < height:
        raise DeckError("The sections of the printed matrix differ in their number of rows.")
    return LINE.join([*map("".join, zip(*sections, strict=False)), *sections[-1][height:]])


def columns_of(rows: Symbols, name: str = "") -> list[Column]:
    """A column for each field if the rows are records, or else one that holds them all."""
    top = [row[0] for row in islice(ROW.finditer(rows), DECK_SIZE + 2)]
    if len(top) == 2 and sum(not row.strip(SUITS) for row in top) == 1:
        return [Column(name, row) for row in top]
    if len(top) > 2 and _has_pandas_heading(*top):
        rows, top = rows.lstrip(LINE)[len(top[0]) :], top[1:]
    ((width, height),) = Counter(map(len, top[:DECK_SIZE] or [""])).most_common(1)
    if height < 2 or not 1 < width < _MOST_COLUMNS:
        return [Column(name, rows)]
    block = "".join(row for row in top[:DECK_SIZE] if len(row) == width)
    heads = [block[at::width] for at in range(width)]
    suits = sum(runs.mostly(head, SUITS) for head in heads)
    numbered = runs.counts_up(heads[0]) and len(set(heads[0])) == height
    if height >= runs.FEWEST_RECORDS and suits < 2 and _are_records(heads, block):
        for entry, row in enumerate(ROW.finditer(rows), 1):
            if len(row[0]) != width:
                found = counted(len(row[0]), "value")
                raise MisfitError(f"Entry {entry:,} has {found}, but the others have {width}.")
        values = rows.replace(LINE, "")
        return [Column(name, values[at::width].replace("", LINE)[1:]) for at in range(width)]
    if numbered and width - 1 - suits in (4, 13, 26, DECK_SIZE):
        rows = rewrite(_FIRST_IN_ROW, LINE, LINE + rows)
    return [Column(name, rows)]


def _has_pandas_heading(first: Symbols, *below: Symbols) -> bool:
    """0, 1, 2… over rows that start with an index, or over one deck a column."""
    if first[0] != symbols.NUMBERS[0] or not runs.counts_up(first[:_MOST_COLUMNS]):
        return False
    if len(below) == DECK_SIZE != len(first):
        return runs.like_a_deck("".join(row[0] for row in below))
    return all(len(row) == len(first) + 1 for row in below)


def _are_records(heads: list[Symbols], block: Symbols) -> bool:
    few = len(heads) <= _MOST_FIELDS
    if few and any(runs.orderly(head) or len(set(head)) <= 4 for head in heads):
        return True
    decks = sum(map(runs.like_a_deck, heads))
    return decks >= (1 if few else len(heads) / 2) and not runs.like_a_deck(block)
