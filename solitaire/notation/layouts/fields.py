"""Records in any syntax, and logs: each value belongs to the word before it, which is its key.

`{rank: 5, suit: hearts}`, `<rank>5</rank>` and `Drew 5H, count = 1` all give a column for each key.
"""

import io
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from solitaire.cards import KING
from solitaire.notation import headings
from solitaire.notation.layouts.proposal import Column, Proposal, Section
from solitaire.notation.layouts.rows import as_rows, columns_of
from solitaire.notation.layouts.scattered import name_skipped
from solitaire.notation.lexer import runs
from solitaire.notation.lexer.document import Document
from solitaire.notation.lexer.symbols import (
    A_WORD,
    LINE,
    MARK_RANGE,
    NOTHING,
    OPEN,
    VALUE,
    WORD,
    Symbols,
    concat,
    values_in,
)
from solitaire.notation.notes import NoteKind, note
from solitaire.notation.patterns import symbol_pattern
from solitaire.notation.refusals import MisfitError

_FIELD = symbol_pattern(
    rf"""
    (?= [^{MARK_RANGE}] )
    (?P<words> {WORD}++ )?+ [!*]?+
    (?: (?P<place> {VALUE} ) : | : )?+
    (?P<cell> (?<=:) \n*+ \( (?: (?: [^:)] (?!:) )*+ \) )++  # a list with no keys of its own
            | (?<=:) {WORD} (?! [:!(] | {VALUE} )            # a word that is not the next key
            | \(?+ (?: {VALUE} (?!:) )*+                     # values
    )
    """,
    matches=["cards: [5, 6]", "colour: red", "Drew 5 of hearts", "Card 1: 5H"],
    but_not=["rank: 5, suit: 2"],
)
_OBJECT = symbol_pattern(
    rf"\( (?<! !\( ) \n*+ {WORD}{{1,4}}+ :  # a bracket, but not a call's, and then a key",
    finds=['{"shuffled deck": ['],
    but_not=["rev(x = c("],
)

_SAMPLE = 20_000  # symbols
_SAMPLE_OF_TEXT = 10_000  # characters
_FIELDS_BETWEEN_REPORTS = 20_000
_MOST_VALUES_OF_A_CARD = 3  # its rank, its suit and its number
_MOST_VALUES_A_RECORD_FIELD = 8  # on average; with more, the lists are the cards
_PLACE = "place"  # the key that is given to the 1 of `1: 5H`
_PARALLEL_LISTS = {*headings.SUIT_HEADINGS, "position", "positions"}  # they go with another list

_Field = tuple[str, Symbols]  # a key and its cell


def propose(document: Document) -> Proposal | None:
    sample = document.symbols[:_SAMPLE]
    words = concat(A_WORD.findall(sample))
    if not words:  # quicker than finding no keys
        return None
    sizes = [(key, len(values_in(cell))) for key, cell in _fields(document, sample)]
    record_keys = _record_keys(sizes)
    if not record_keys and not _has_keyed_lists(sizes, sample):
        return None
    # Keys that name no part of a card are the words of a log, and might be saying anything.
    is_log = (
        record_keys and len(words) > KING and not any(map(headings.may_name_cards, record_keys))
    )
    notes = (note(NoteKind.WORDS_SKIPPED, name_skipped(document, words)),) if is_log else ()
    # Our own JSON tells how its deck was once read, which says nothing of how it is listed now.
    is_ours = '"read_as"' in document.text[:_SAMPLE_OF_TEXT]
    return Proposal([Section(list(_columns(document)), notes)], caption="" if is_ours else None)


def _record_keys(sizes: list[tuple[str, int]]) -> list[str]:
    """The keys that come once for each card, if the text is a record a card."""
    short = Counter(
        key for key, size in sizes if key not in ("", _PLACE) and 0 < size <= _MOST_VALUES_OF_A_CARD
    )
    if sum(size for _, size in sizes) >= _MOST_VALUES_A_RECORD_FIELD * short.total():
        return []
    return [key for key, times in short.items() if times >= runs.FEWEST_RECORDS]


def _has_keyed_lists(sizes: list[tuple[str, int]], sample: Symbols) -> bool:
    """Whether it is like `{"cards": [31, 19, …]}`, or has a list that goes with another."""
    keys = {key for key, size in sizes if key and size >= runs.NEARLY_A_DECK}
    is_table_on_its_side = "card" in keys and any(map(headings.may_name_positions, keys))
    return is_table_on_its_side or bool(keys & _PARALLEL_LISTS or (keys and _OBJECT.search(sample)))


def _fields(document: Document, stream: Symbols) -> Iterator[_Field]:
    names = document.word_names()

    @lru_cache(maxsize=1000)
    def key_of(words: Symbols | None) -> str:
        """Name a value by the last word before it, unless that ends a phrase: `place in deck`."""
        phrase = [names.get(word, "") for word in (words or NOTHING)[-3:]] or [""]
        whole = " ".join(phrase)
        is_one_key = phrase[1:-1] in (["in"], ["from"]) and headings.may_name_positions(whole)
        return whole if is_one_key else phrase[-1]

    key, key_opens_a_map, cards_are_null = "", False, False
    groups: tuple[Any, ...]  # of symbols: marking each as such would take time
    for field in _FIELD.finditer(stream):
        groups = field.groups()
        words, place, cell = groups
        if place:
            is_title = words and not cell and stream.startswith(LINE, field.end())  # Game 2:
            yield key_of(words) if is_title else _PLACE, place
        if words or not (place and key_opens_a_map):  # in `rank: {0: 5, 1: 6}`, the key stays
            key, key_opens_a_map = key_of(words), cell == OPEN
        # For a deck without suits, our own JSON has `"cards": null` and then "ranks".
        if names.get(cell) in ("null", "none"):
            cards_are_null = cards_are_null or key == "cards"
        elif cell.strip(OPEN):
            yield key, cell
            if cards_are_null and key == "ranks":
                cards_are_null = False
                yield "cards", cell


def _columns(document: Document) -> Iterator[Column]:
    cells: defaultdict[str, io.StringIO] = defaultdict(io.StringIO)
    for count, (key, cell) in enumerate(_fields(document, document.symbols)):
        cells[key].write(cell + LINE)
        if count % _FIELDS_BETWEEN_REPORTS == 0:
            document.report_progress()
    for key, written in cells.items():
        rows = as_rows(Symbols(written.getvalue()))
        try:
            yield from columns_of(rows, key)
        except MisfitError:  # its rows are uneven, which matters only if it is chosen
            yield Column(key, rows)
