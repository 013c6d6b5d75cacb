"""Titles, headings and lines of code: set aside, leaving passages of cards between them."""

import re
from typing import NamedTuple

from solitaire.cards import DECK_SIZE
from solitaire.notation import symbols
from solitaire.notation.columns import counts_up
from solitaire.notation.limits import require_deck_count
from solitaire.notation.rows import count_cards

_VALUE = re.compile("[^\0-\xff]")
_MOST_WORDS_IN_A_HEADING = 30
_MOST_HEADINGS_IN_A_ROW = 200


class StrayWordError(Exception):
    """A word that is no card stands among the cards of this line."""

    def __init__(self, line: int) -> None:
        self.line = line


class Passage(NamedTuple):
    symbols: str
    line_before: int | None = None  # the lines set aside next to it, if any
    line_after: int | None = None


class Page(NamedTuple):
    passages: list[Passage]
    lines_skipped: int = 0
    first_code_line: int | None = None


def set_headings_aside(stream: str) -> Page:
    passages: list[Passage] = []
    pieces: list[str] = []
    line, done, skipped, in_a_row = 1, 0, 0, 0
    first_skipped = last_skipped = first_code_line = None

    def end_passage(line_after: int | None) -> None:
        nonlocal in_a_row
        if _VALUE.search(passage := "".join(pieces)):
            passages.append(Passage(passage, last_skipped, line_after))
            in_a_row = 0
        pieces.clear()

    while stray := symbols.STRAY.search(stream, done):
        start = stream.rfind(symbols.LINE, 0, stray.start()) + 1
        end = stream.find(symbols.LINE, start) % (len(stream) + 1)
        line += stream.count(symbols.LINE, done, start)
        pieces.append(stream[done:start])
        row, done = stream[start:end], end
        if _is_labelled_deck(row):
            pieces.append(row.lstrip(symbols.WORD))
        elif _is_heading(row):
            end_passage(line)
            first_skipped, last_skipped = first_skipped or line, line
            skipped, in_a_row = skipped + 1, in_a_row + 1
            if symbols.CALL in row:
                first_code_line = first_code_line or line
        else:
            raise StrayWordError(line)
        if in_a_row > _MOST_HEADINGS_IN_A_ROW:
            raise StrayWordError(line - _MOST_HEADINGS_IN_A_ROW if passages else first_skipped or 1)
        require_deck_count(max(len(passages), len(pieces) // 2))
    pieces.append(stream[done:])
    end_passage(None)
    require_deck_count(len(passages))
    if first_skipped and not passages:
        raise StrayWordError(first_skipped)
    return Page(passages, skipped, first_code_line)


def _is_labelled_deck(row: str) -> bool:
    """A few words, and then exactly a deck."""
    rest = row.lstrip(symbols.WORD)
    values = symbols.values_in(rest)
    return DECK_SIZE in (len(values), count_cards(values)) and not symbols.STRAY.search(rest)


def _is_heading(row: str) -> bool:
    """Code, or mostly words: "Shuffle 3 of 10" is a heading, and "5H 6D XX QD" is not."""
    if symbols.FAULT in row:
        return False
    words, values = row.count(symbols.WORD), symbols.values_in(row)
    mostly_words = len(values) <= 2 * words <= 2 * _MOST_WORDS_IN_A_HEADING
    numbered_headings = len(values) == words and counts_up(values)  # Deck 1, Deck 2, …
    return mostly_words or numbered_headings or symbols.CALL in row
