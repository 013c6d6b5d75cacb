"""Tables with a row of headings: CSV, TSV, pasted cells, Markdown and printed data frames."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from solitaire.cards import DECK_SIZE, DeckError
from solitaire.clock import DEALS
from solitaire.notation import symbols
from solitaire.notation.columns import NUMBERED_SUITS, Picked, counts_up, mostly, numbered_suits
from solitaire.notation.limits import require_deck_count
from solitaire.notation.rows import join_ranks_and_suits
from solitaire.notation.strays import stray_in
from solitaire.notation.tokenizer import Tokenizer

_DELIMITERS = "\t;,| "
_START = 100_000  # characters in which the headings and a sample of rows are looked for
_MOST_TITLE_LINES = 30
# Where several columns could be the cards, the earlier name wins.
_CARD_NAMES = (
    *("card", "cards", "code", "card code", "card number", "card no", "card id", "card name"),
    *("deck", "rank", "face", "name", "number", "value"),
)
_POSITION_NAMES = {"position", "pos", "deck position", "position in deck"}
_DECK_NAMES = {"deck", "game", "trial", "shuffle"}
_INDEX_NAMES = {"", "index", "id", "no", "#", "call", *_DECK_NAMES, *_POSITION_NAMES}
_BARE_POSITIONS = (
    "The first row counts up in order and was taken as headings."
    " If it is a deck, write it in the same form as the others."
)
_SORTED = (
    "The rows were put in the order of their position column."
    " To read them as they stand, remove that column."
)


class _Table(NamedTuple):
    line: int  # of the headings, from 1
    delimiter: str
    names: list[str]
    cards: list[int]  # the columns that hold them
    suit_numbers: dict[int, int] | None = None
    notes: tuple[str, ...] = ()


def read_table(text: str, tokenizer: Tokenizer) -> Picked | None:
    """The rows of cards under a table's headings, or None if the text is no such table."""
    lines = text[:_START].split("\n")
    starts = (index for index, line in enumerate(lines) if re.search(r"\w", line))
    try:
        for index in islice(starts, _MOST_TITLE_LINES):
            for delimiter in _DELIMITERS:
                if delimiter in lines[index] and (
                    table := _recognise(lines, index, delimiter, tokenizer)
                ):
                    return _read(text, table, tokenizer)
            if len(symbols.values_in(tokenizer.read(lines[index]))) >= 13:
                return None  # the cards have begun
    except csv.Error as error:
        raise DeckError(f"The table cannot be read as CSV: {error}.") from None
    return None


def _rows(lines: Iterator[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """The rows that are not empty, each with its line, counted from 1."""
    if delimiter == " ":
        lines = (" ".join(line.lstrip("#>").split()) for line in lines)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    return ((reader.line_num, row) for row in reader if re.search(r"[^\s:#-]", "".join(row)))


def _name(cell: str) -> str:
    return " ".join(re.sub(r"[_.:*“”‘’'\"]", " ", cell).lower().split())


def _recognise(lines: list[str], index: int, delimiter: str, tokenizer: Tokenizer) -> _Table | None:
    head, *sample = [
        row for _, row in islice(_rows(iter(lines[index:]), delimiter), DECK_SIZE + 1)
    ] or [[]]
    names = [_name(cell) for cell in head]
    if not sample or sum(map(bool, names)) < 2:
        return None
    one_more = all(len(row) == len(names) + 1 and row[-1].strip() for row in sample[:2])
    if one_more and (len(sample) > 1 or sample[0][0] == "1"):  # R and pandas name no index
        names.insert(0, "")
    if positions := _one_column_a_position(names):
        table = _Table(index + 1, delimiter, names, positions)
        if not names[0].isdigit():
            return table
        # Bare 1 … 52 is a deck too. Only a different form below it shows that it is headings.
        if delimiter != " " and not set(map(_name, sample[0])) <= {"", *names}:
            return table._replace(notes=(_BARE_POSITIONS,))

    known = {*_CARD_NAMES, *_INDEX_NAMES, "suit"} - {""}
    all_words = all(symbols.STRAY.search(tokenizer.read(name)) or len(name) < 2 for name in names)
    widths = [len(row) for row in sample]
    even = widths.count(len(names)) > len(sample) / 2 and len(names) <= widths[0]
    if known.isdisjoint(names) or not all_words or not even:
        return None
    columns = [
        [_card_symbols(row[i], tokenizer) if i < len(row) else "" for row in sample]
        for i in range(len(names))
    ]
    if all(symbols.STRAY.search(cells[0]) or not cells[0] for cells in columns):
        return None  # a title, with the headings still to come
    return _choose_columns(_Table(index + 1, delimiter, names, []), columns)


def _card_symbols(cell: str, tokenizer: Tokenizer) -> str:
    found = tokenizer.read(cell)
    return (
        symbols.WORD
        if symbols.STRAY.search(found)
        else join_ranks_and_suits(symbols.values_in(found))
    )


def _one_column_a_position(names: list[str]) -> list[int] | None:
    """Headings such as card1 … card52. Bare numbers may follow an index's heading."""
    for start, name in enumerate(names[:DECK_SIZE]):
        if first := re.fullmatch(r"(\D*)0*([01])", name):
            prefix, number = first[1], int(first[2])
            run = [re.sub(r"(?<!\d)0+(?=\d)", "", it) for it in names[start : start + DECK_SIZE]]
            wanted = [f"{prefix}{number + offset}" for offset in range(DECK_SIZE)]
            plausible = prefix or not start or names[0] in _INDEX_NAMES
            if run == wanted and plausible and prefix.strip() not in _DECK_NAMES:
                return list(range(start, start + DECK_SIZE))
    return None


def _choose_columns(table: _Table, columns: list[list[str]]) -> _Table | None:
    def preference(index: int) -> int:
        name = table.names[index]
        if name in _CARD_NAMES:
            return _CARD_NAMES.index(name)
        return len(_CARD_NAMES) + (name in _INDEX_NAMES)

    def best(indices: list[int]) -> int | None:
        ranked = sorted(indices, key=preference)
        tied = len(ranked) > 1 and preference(ranked[0]) == preference(ranked[1])
        return ranked[0] if ranked and not tied else None

    every = range(len(columns))
    decks = [i for i in every if max(map(len, columns[i])) >= 13]
    if (column := best(decks)) is not None:
        return table._replace(cards=[column])
    if len(columns[0]) <= 13:
        return None  # a grid, or piles

    singles = {
        i: "".join(cell for cell in columns[i] if len(cell) == 1 and cell != symbols.WORD)
        for i in every
        if table.names[i] not in _POSITION_NAMES
    }
    singles = {i: cells for i, cells in singles.items() if len(cells) > 0.8 * len(columns[i])}
    whole = [i for i in singles if mostly(singles[i], symbols.SUITED_SYMBOLS)]
    suits = [
        i for i in singles if mostly(singles[i], symbols.SUIT_SYMBOLS) or table.names[i] == "suit"
    ]
    ranks = [i for i in singles if mostly(singles[i], symbols.RANK_SYMBOLS) and i not in suits]
    if not whole and len(suits) == 1 and (rank := best(ranks)) is not None:
        return table._replace(cards=[rank, *suits], suit_numbers=numbered_suits(singles[suits[0]]))
    candidates = whole or [i for i in singles if i not in suits]
    if _POSITION_NAMES.isdisjoint(table.names):
        # Without a position column, a "card" column that counts 1, 2, 3… may be that very thing.
        shuffled = [i for i in candidates if len(set(singles[i])) > DECK_SIZE / 2]
        shuffled = [i for i in shuffled if not counts_up(singles[i]) and table.names[i]]
        candidates = shuffled or candidates
    column = best(candidates)
    return None if column is None else table._replace(cards=[column])


def _read(text: str, table: _Table, tokenizer: Tokenizer) -> Picked:
    position_column = next((i for i, it in enumerate(table.names) if it in _POSITION_NAMES), None)
    rows = _rows(islice(io.StringIO(text), table.line - 1, None), table.delimiter)
    _, head = next(rows)
    result, waiting, size = io.StringIO(), [], 0
    notes = {*table.notes, *([NUMBERED_SUITS] if table.suit_numbers else [])}
    for line, row in rows:
        if row == head:
            continue
        row += [""] * (len(table.names) - len(row))
        cells = [row[i] for i in table.cards]
        if table.cards[-1] == len(table.names) - 1:
            cells += row[len(table.names) :]  # a card too many must not go unseen
        cards = tokenizer.read(" ".join(cells))
        if symbols.STRAY.search(cards):
            raise DeckError(_complaint(text, table.line + line - 1, cells, tokenizer))
        cards = symbols.values_in(cards)
        if table.suit_numbers:
            cards = cards[:1] + cards[1:].translate(table.suit_numbers)
        if cards:
            waiting.append(("" if position_column is None else row[position_column], cards))
        if len(waiting) == DECK_SIZE:
            result.write(_in_position_order(waiting, notes))
            waiting.clear()
        if "deal" in table.names and (deal := row[table.names.index("deal")]) in DEALS[1:]:
            notes.add(f"The table states the deal “{deal}”: choose that deal to get its verdicts.")
        size += len(cards) > 2
        require_deck_count(size)
    result.write(_in_position_order(waiting, notes))
    return Picked(result.getvalue(), tuple(sorted(notes)))


def _in_position_order(rows: list[tuple[str, str]], notes: set[str]) -> str:
    places = [int(place) for place, _ in rows if re.fullmatch(r"\s*[0-9]{1,9}\s*", place)]
    if len(rows) == len(set(places)) == DECK_SIZE and places != sorted(places):
        rows = sorted(rows, key=lambda row: int(row[0]))
        notes.add(_SORTED)
    return "".join(cards + symbols.LINE for _, cards in rows)


def _complaint(text: str, line: int, cells: list[str], tokenizer: Tokenizer) -> str:
    cell = next(cell for cell in cells if symbols.STRAY.search(tokenizer.read(cell)))
    written = next(islice(io.StringIO(text), line - 1, None))
    return stray_in(cell, line, tokenizer, max(written.find(cell), 0)).complaint
