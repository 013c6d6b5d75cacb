"""Lists, grids and what a console printed: passages of cards between titles and lines of code."""

import io
import re

from solitaire.cards import DECK_SIZE, DeckError
from solitaire.notation.layouts.proposal import Column, Proposal, Sheet
from solitaire.notation.layouts.rows import as_rows, columns_of
from solitaire.notation.lexer import runs, symbols
from solitaire.notation.lexer.page import Page
from solitaire.notation.lexer.symbols import A_WORD, LINE, VALUE, WORD, Symbols, rewrite, values_in
from solitaire.notation.limits import require_deck_count
from solitaire.notation.refusals import no_card, telling_word
from solitaire.wording import counted

_WORDED_LINE = re.compile(f"\n[^\n{WORD[1:]}*+{WORD}.*+")
_NAME = re.compile(f"(?:[^:*!]{{0,30}}+:){{0,3}}+(?:{WORD}(?!!))*+")
_LABEL, _NO_LABEL = re.compile(f"{VALUE}:"), re.compile(".(?!:)|:", re.DOTALL)
_EMPTY_LABEL = re.compile(f"{VALUE}:(?=[\n(:]{{0,9}}+{VALUE}:)")
_ENTRY, _ROW_END = re.compile(f"(?={VALUE}:)"), re.compile("[\n()]")
_MOST_IDLE_LINES = 1000  # in a row, with no cards
_OUT_OF_ORDER = "The list is numbered out of order. Sort it from the top, or remove the numbering."


def propose(page: Page) -> Proposal:
    stream, passage, aside = LINE + page.symbols, io.StringIO(), io.StringIO()
    sheets, skipped, line, done, headings, idle = list[Sheet](), None, 0, 0, 0, 0
    for count, found in enumerate(_WORDED_LINE.finditer(stream)):
        require_deck_count(max(len(sheets), count // 13))
        page.advance()
        idle = 0 if values_in(stream[done : found.start()]) else idle + 1
        line += stream.count(LINE, done, found.start()) + 1
        name, cards = _split(row := found[0][1:])
        passage.write(stream[done : found.start() + 1] + (cards or ""))
        aside.write(name + LINE)
        done = found.end()
        if cards is not None and idle < _MOST_IDLE_LINES:
            idle = 0 if len(cards) > 2 else idle
            continue
        headings, nearby = headings + 1, (telling_word(_NAME.sub("", row, count=1) + row), line)
        if idle >= _MOST_IDLE_LINES or not _is_heading(row):
            raise no_card(page, *nearby)
        if values_in(passage.getvalue()):
            sheets.append(Sheet(_columns(passage.getvalue()), skipped=nearby))
        passage, skipped = io.StringIO(), (nearby if sheets else skipped or nearby)
    if values_in(last := passage.getvalue() + stream[done:]) or (skipped and not sheets):
        sheets.append(Sheet(_columns(last), skipped=skipped))
    how = f" ({counted(headings, 'other line')} skipped)" if headings else ""
    return Proposal(sheets, how, aside.getvalue())


def _split(row: Symbols) -> tuple[Symbols, Symbols | None]:
    """A line's name and the cards after it, or the whole line if it lists none."""
    rest = _NAME.sub("", row, count=1)
    name, cards = row[: len(row) - len(rest)], symbols.count_cards(values_in(rest))
    number = name[-2:] if _LABEL.fullmatch(name[-2:]) else ""  # it may state the order
    if name.endswith(symbols.LABEL):
        listed = cards != 1 or bool(number) or symbols.OPEN in rest  # unlike "Seed: 42"
    else:
        listed = cards in (DECK_SIZE, 2 * DECK_SIZE)
    return (name, number + rest) if listed and not A_WORD.search(rest) else (row, None)


def _is_heading(row: Symbols) -> bool:
    """Code, or mostly words: "Shuffle 3 of 10" is a heading, and "5H 6D XX QD" is not."""
    if symbols.FAULT in row or len(row) > 100_000:
        return False
    values, words = values_in(row), len(A_WORD.findall(row))
    numbered = len(values) == words and runs.counts_up(values)  # Deck 1, Deck 2, …
    return len(values) <= min(2 * words, 26) or numbered or symbols.CALL in row


def _columns(passage: Symbols) -> list[Column]:
    """Labels that leave the order alone are dropped. Any others become a column."""
    if symbols.LABEL not in passage:
        return columns_of(as_rows(passage))
    passage = rewrite(_EMPTY_LABEL, "", passage)
    labels = values_in(rewrite(_NO_LABEL, "", passage))
    of_cards = len(labels) >= runs.FEWEST_RECORDS and labels[0] in symbols.CARDS  # "AS: 14"
    of_decks = len(values_in(passage)) > runs.NEARLY_A_DECK * len(labels)
    if of_decks or (runs.rises(labels) and not of_cards):
        return columns_of(as_rows(rewrite(_LABEL, "", passage)))
    first, *others = columns_of(as_rows(rewrite(_ENTRY, LINE, rewrite(_ROW_END, "", passage))))
    if not others:
        raise DeckError(_OUT_OF_ORDER)
    return [Column("" if of_cards else "position", first.cells), *others]
