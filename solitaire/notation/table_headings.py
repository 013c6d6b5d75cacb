"""Finding a table's row of headings, and from it the columns that hold the cards."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from solitaire.cards import DECK_SIZE
from solitaire.notation import symbols
from solitaire.notation.columns import NUMBERED_SUITS, counts_up, mostly, numbered_suits
from solitaire.notation.rows import join_ranks_and_suits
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


class Table(NamedTuple):
    line: int  # of the headings, from 1
    delimiter: str
    names: list[str]
    cards: list[int]  # the columns that hold them
    suit_numbers: dict[int, int] | None = None
    notes: tuple[str, ...] = ()

    @property
    def position_column(self) -> int | None:
        return next((i for i, name in enumerate(self.names) if name in _POSITION_NAMES), None)


def find_table(text: str, tokenizer: Tokenizer) -> Table | None:
    lines = text[:_START].split("\n")
    starts = (index for index, line in enumerate(lines) if re.search(r"\w", line))
    for index in islice(starts, _MOST_TITLE_LINES):
        for delimiter in filter(lines[index].__contains__, _DELIMITERS):
            if table := _recognise(lines, index, delimiter, tokenizer):
                return table
        if len(symbols.values_in(tokenizer.read(lines[index]))) >= 13:
            break  # the cards have begun
    return None


def csv_rows(
    lines: Iterator[str], delimiter: str, strict: bool = False
) -> Iterator[tuple[int, list[str]]]:
    """The rows that are not empty, each with its line, counted from 1."""
    if delimiter == " ":
        lines = (" ".join(line.lstrip("#>").split()) for line in lines)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    return ((reader.line_num, row) for row in reader if re.search(r"[^\s:#-]", "".join(row)))


def _name(cell: str) -> str:
    return " ".join(re.sub(r"[_.:*“”‘’'\"]", " ", cell).lower().split())


def _recognise(lines: list[str], index: int, delimiter: str, tokenizer: Tokenizer) -> Table | None:
    head, *sample = [
        row for _, row in islice(csv_rows(iter(lines[index:]), delimiter), DECK_SIZE + 1)
    ] or [[]]
    names = [_name(cell) for cell in head]
    # One name is a title, unless it heads a column beside a data frame's nameless index.
    if not sample or (sum(map(bool, names)) < 2 and (len(sample[0]) != 2 or not names[-1])):
        return None
    one_more = all(len(row) == len(names) + 1 and row[-1].strip() for row in sample[:2])
    if one_more and (len(sample) > 1 or sample[0][0] == "1"):  # R and pandas name no index
        names.insert(0, "")
    if positions := _one_column_a_position(names):
        table = Table(index + 1, delimiter, names, positions)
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
    return _choose_columns(Table(index + 1, delimiter, names, []), columns)


def _card_symbols(cell: str, tokenizer: Tokenizer) -> str:
    found = tokenizer.read(cell)
    if symbols.STRAY.search(found):
        return symbols.WORD
    return join_ranks_and_suits(symbols.values_in(found))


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


def _choose_columns(table: Table, columns: list[list[str]]) -> Table | None:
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
    suits = [i for i in singles if mostly(singles[i], symbols.SUIT_SYMBOLS)]
    suits = suits or [i for i in every if table.names[i] == "suit" and any(columns[i])]
    ranks = [i for i in singles if mostly(singles[i], symbols.RANK_SYMBOLS) and i not in suits]
    if not whole and len(suits) == 1 and (rank := best(ranks)) is not None:
        numbers = numbered_suits(singles.get(suits[0], ""))
        notes = (NUMBERED_SUITS,) if numbers else ()
        return table._replace(cards=[rank, *suits], suit_numbers=numbers, notes=notes)
    candidates = whole or [i for i in singles if i not in suits]
    if table.position_column is None:
        # Without a position column, a "card" column that counts 1, 2, 3… may be that very thing.
        shuffled = [i for i in candidates if len(set(singles[i])) >= 13]
        shuffled = [i for i in shuffled if not counts_up(singles[i]) and table.names[i]]
        candidates = shuffled or candidates
    column = best(candidates)
    return None if column is None else table._replace(cards=[column])
