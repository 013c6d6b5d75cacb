"""From symbols with their brackets and line ends, to rows of cards, and from rows to decks."""

import re
from collections.abc import Iterator

from solitaire.cards import DECK_SIZE, DeckError
from solitaire.notation import symbols
from solitaire.notation.symbols import LINE, SUITED

_INNERMOST = re.compile(r"\([^()]*+\)")
_SMALL_GROUP = 6  # symbols: a tuple, which a console may wrap anywhere
_ROW = re.compile("[^\n]+")
_RANK, _SUIT = f"[{symbols.RANK_SYMBOLS}]", f"[{symbols.SUIT_SYMBOLS}]"
_RANK_THEN_SUIT = re.compile(f"(?P<rank>{_RANK})\n*+(?P<suit>{_SUIT})")
_SUIT_THEN_RANK = re.compile(f"(?P<suit>{_SUIT})\n*+(?P<rank>{_RANK})")
_WHOLE_ROWS_OF_A_DECK = re.compile(f"(?:\n*+[^\n]){{{DECK_SIZE}}}+(?![^\n])")
NEARLY_A_DECK = 40
SEVERAL_DECKS = 78  # cards: nearer to two decks than to one
_BATCH = 2**16


def as_rows(passage: str) -> str:
    """Values and line ends alone. A closing bracket ends a row; a continued line does not."""
    passage = passage.replace(symbols.CONTINUATION + LINE, "")
    if symbols.OPEN in passage:
        passage = "".join(
            _INNERMOST.sub(_unwrapped, batch) for batch in _batches(passage, symbols.CLOSE)
        )
    for row_end in (symbols.CLOSE + LINE, symbols.CLOSE):
        passage = passage.replace(row_end, LINE)
    for mark in (symbols.OPEN, symbols.SEMICOLON, symbols.TRAILING_COMMA, symbols.CONTINUATION):
        passage = passage.replace(mark, "")
    wrapped = symbols.FIRST_COLUMNS in passage or symbols.MORE_COLUMNS in passage
    return _rejoin_columns(passage) if wrapped else passage


def _unwrapped(group: re.Match[str]) -> str:
    if len(group[0]) <= _SMALL_GROUP + 2:
        return group[0].replace(LINE, "")
    return group[0].replace(symbols.TRAILING_COMMA + LINE, "").replace(symbols.SEMICOLON, LINE)


def _batches(stream: str, after: str) -> Iterator[str]:
    """Pieces small enough for re.sub, which holds all of its matches at once."""
    start = 0
    while start < len(stream):
        end = stream.find(after, start + _BATCH) + 1 or len(stream)
        yield stream[start:end]
        start = end


def _rejoin_columns(stream: str) -> str:
    """A console prints a wide matrix in sections, each holding a part of every row."""
    before, *matrices = stream.split(symbols.FIRST_COLUMNS)
    if symbols.MORE_COLUMNS in before:
        raise DeckError("The printed matrix does not start at column 1. Paste all of it.")
    rows = [before]
    for matrix in matrices:
        sections = [section.split() for section in matrix.split(symbols.MORE_COLUMNS)]
        height = len(sections[0])
        if any(len(section) != height for section in sections[1:-1]) or len(sections[-1]) < height:
            raise DeckError("The sections of the printed matrix differ in their number of rows.")
        rows += [*map("".join, zip(*sections, strict=False)), *sections[-1][height:]]
    return LINE.join(rows)


def first_rows(stream: str, count: int) -> list[str]:
    return [row[0] for row, _ in zip(_ROW.finditer(stream), range(count), strict=False)]


def count_cards(stream: str) -> int:
    return len(stream) - sum(map(stream.count, LINE + symbols.SUIT_SYMBOLS))


def join_ranks_and_suits(stream: str) -> str:
    """Make one card of each rank and suit that were written apart, in the first card's order."""
    first = re.search(_SUIT, stream)
    if not first:
        return stream
    rank_first = stream[: first.start()].rstrip(LINE).endswith(tuple(symbols.RANK_SYMBOLS))
    pair = _RANK_THEN_SUIT if rank_first else _SUIT_THEN_RANK
    # Cutting after a card's second half never splits a card.
    second_half = first[0] if rank_first else stream[first.end() :].lstrip(LINE)[:1]
    return "".join(
        pair.sub(lambda card: SUITED[card["rank"] + card["suit"]], batch)
        for batch in _batches(stream, second_half)
    )


def split_decks(stream: str) -> Iterator[str]:
    """Runs of whole rows with 52 cards. Where none fits, the run most likely meant as a deck."""
    if count_cards(stream) < SEVERAL_DECKS:
        yield stream.strip(LINE)
        return
    start, end = 0, len(stream.rstrip(LINE))
    while start < end:
        whole = _WHOLE_ROWS_OF_A_DECK.match(stream, start)
        stop = whole.end() if whole else _nearest_end(stream, start)
        yield stream[start:stop].lstrip(LINE)
        start = stop


def _nearest_end(stream: str, start: int) -> int:
    cards, ends = 0, {}
    for row in _ROW.finditer(stream, start):
        cards += len(row[0])
        ends[row.end()] = abs(cards - DECK_SIZE)
        if cards > DECK_SIZE:
            break
    return min(ends, key=ends.__getitem__)


def up_to_blank_line(deck: str) -> str:
    """A short deck takes cards from the next. A blank line shows where it really ended."""
    paragraph = deck.split(LINE * 2)[0]
    return paragraph if count_cards(paragraph) >= NEARLY_A_DECK else deck
