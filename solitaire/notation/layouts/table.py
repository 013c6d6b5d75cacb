"""Tables with a row of headings: CSV, TSV, pasted cells, Markdown and printed data frames."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice, zip_longest

from solitaire.cards import DECK_SIZE, DeckError
from solitaire.notation.layouts.proposal import ANY_CARD_NAME, Column, Proposal, Sheet
from solitaire.notation.lexer import runs
from solitaire.notation.lexer.page import Page
from solitaire.notation.lexer.symbols import A_WORD, pieces, values_in
from solitaire.notation.limits import require_few_symbols

_START = 100_000  # characters in which the headings and a sample of rows are looked for
_MOST_TITLE_LINES, _CELLS_AT_ONCE = 30, 20_000
_FOOTERS = ("total", "totals", "sum", "count")
_FILLED, _MARKS = re.compile(r"[^\s:#-]"), re.compile("[\0-\t\v-\xff]")
_BARE_POSITIONS = "The first row counts up and was taken as headings. If it is a deck, put it last."


def propose(page: Page) -> Proposal | None:
    lines = page.text[:_START].split("\n")
    try:
        for at in [at for at, it in enumerate(lines) if it.strip(" ,;\t")][:_MOST_TITLE_LINES]:
            for delimiter in filter(lines[at].__contains__, "\t;,| "):
                rows = list(islice(_rows(lines[at:], delimiter), DECK_SIZE + 1))
                if len(rows) > 1 and (names := _headings(page, rows[0], rows[1:], delimiter)):
                    return _read(page, lines[: at + 1], delimiter, names)
            if len(values_in(page.read(lines[at]))) >= 13:
                break  # the cards have begun
    except csv.Error as error:
        raise DeckError(f"The table is not valid CSV ({error}). Check its quotes.") from None
    return None


def _rows(lines: Iterable[str], delimiter: str, strict: bool = False) -> Iterator[list[str]]:
    if delimiter == " ":
        lines = (" ".join(line.lstrip("#>").split()) for line in lines)
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    return (row for row in rows if _FILLED.search("".join(row)))


def _headings(page: Page, head: list[str], sample: list[list[str]], delimiter: str) -> list[str]:
    """The columns' names, or none if `head` is no row of headings over `sample`."""
    names = [" ".join(re.sub(r"[_.:*“”‘’'\"]", " ", cell).lower().split()) for cell in head]
    # One name is a title, unless it heads a column beside a data frame's nameless index.
    if sum(map(bool, names)) < 2 and (len(sample[0]) != 2 or not names[-1]):
        return []
    one_more = all(len(row) == len(names) + 1 and row[-1].strip() for row in sample[:2])
    if one_more and (len(sample) > 1 or sample[0][0] == "1"):  # R and pandas name no index
        names.insert(0, "")
    if _one_for_each_position(names):
        # Bare 1 … 52 is a deck too. Only a different form below it shows that it is headings.
        alike = delimiter == " " or set(map(str.strip, sample[0])) <= {"", *names}
        return [] if names[0].isdigit() and alike else names
    worded = all(A_WORD.search(page.read(it)) or re.fullmatch(r"\D?", it) for it in names)
    even = sum(len(row) == len(names) for row in sample) / len(sample)
    if not worded or even < (0.9 if delimiter == " " else 0.5) or len(sample[0]) < len(names):
        return []
    known = any(map(ANY_CARD_NAME.fullmatch, names))
    if delimiter == " " and (not known or re.search(r"[:=]|\d[.)]$", sample[0][0])):
        return []  # a title over a list
    cells = [len(values_in(it)) for it in map(page.read, sample[0]) if not A_WORD.search(it)]
    title = not known and (len(names) in (4, 13) or max(it.count(" ") for it in names) > 2)
    grid = title or len(sample) < runs.FEWEST_RECORDS
    return names if max(cells, default=0) >= (13 if grid else 1) else []


def _one_for_each_position(names: list[str]) -> slice | None:
    """Headings such as card1 … card52."""
    names = [re.sub(r"(?<!\d)0{1,2}(?=\d)", "", name) for name in names[: 2 * DECK_SIZE]]
    for start, name in enumerate(names):
        if first := re.fullmatch(r"(?!deck|game|trial|shuffle)(\D*+)([01])", name):
            wanted = [f"{first[1]}{int(first[2]) + offset}" for offset in range(DECK_SIZE)]
            if names[start : start + DECK_SIZE] == wanted and not (start and names[0].isdigit()):
                return slice(start, start + DECK_SIZE)
    return None


def _read(page: Page, top: list[str], delimiter: str, names: list[str]) -> Proposal:
    notes = (_BARE_POSITIONS,) if names[0].isdigit() else ()
    if deck := _one_for_each_position(names):
        names[deck] = ["card"]
    columns, outside, cells_read = [io.StringIO() for _ in names], io.StringIO(), 0
    # Strict, or a quote left open would swallow every deck after it.
    rows = _rows(islice(page.lines(), len(top) - 1, None), delimiter, strict=True)
    head, last = next(rows), len(names) - 1
    while batch := list(islice(rows, _CELLS_AT_ONCE // len(head) + 1)):
        inside = []
        for row in batch:
            title = 3 < len(row[0]) < 40 and not any(row[1:]) and A_WORD.search(page.read(row[0]))
            if title or (row[0].lower() in _FOOTERS and len(row) <= len(names)):
                outside.write(" ".join(row) + "\n")
            elif row != head:
                if deck:
                    row[deck] = [" ".join(row[deck])]
                if len(row) > len(names):  # a card too many must not go unseen
                    row[last:] = [" ".join(row[last:])]
                inside.append(row)
        for column, cells in zip(columns, zip_longest(names, *inside, fillvalue=""), strict=True):
            text = "\0".join([*cells[1:], ""]).replace("\n", " ").replace("\0", " \n")
            column.writelines(_MARKS.sub("", page.read(it)) for it in pieces(text, "\n ,"))
        cells_read += len(batch) * len(head)
        require_few_symbols(sum(column.tell() for column in columns) - cells_read // 2)
        page.advance(0.4 * min(1, 3 * cells_read / len(page.text)))
    found = [Column(name or "row", it.getvalue()) for name, it in zip(names, columns, strict=True)]
    caption = "\n".join([*top, outside.getvalue()[:_START]])
    aside = page.read(caption.replace(top[-1], "headings", 1))
    return Proposal([Sheet(found, notes)], " from a table", aside, caption)
