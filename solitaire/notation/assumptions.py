"""Notes on layouts that can be read in more than one way."""

import re

from solitaire.cards import DECK_SIZE
from solitaire.notation import symbols
from solitaire.notation.columns import counts_up
from solitaire.notation.rows import first_rows
from solitaire.notation.strays import Stray

_GRID = re.compile("(?:[^\n]{13}\n+){3}[^\n]{13}")
_ENDS_LIKE_UVA = re.compile(r"\n[ \t]*#\s*$")
_WORDS_NEAR_THE_TOP = (
    (
        re.compile("bottom|revers", re.IGNORECASE),
        "The text speaks of the bottom or of reversing, but the first card was taken as the top."
        " If the deck is listed bottom first, choose that.",
    ),
    (
        re.compile(r"\bpiles?\b|o.clock", re.IGNORECASE),
        "The piles were read in the order written, as ace to king. If they are in another order,"
        " rearrange them; if each lists its top card last, choose the deal “blocks-last”.",
    ),
)
_BY_ROWS = (
    "A 4×13 grid of numbers was read row by row."
    " If your program reads it by columns, as MATLAB does, paste it as one row."
)
_UVA = (
    "This is the layout of UVa problem 170, which lists the bottom card first and deals round the"
    " clock. For its answers, choose bottom first and the deal “round”."
)
_POSITIONS_ALONE = re.compile(r"\W*(?:position|index)|[^\n]*[,;\t]\n", re.IGNORECASE)
_ONLY_POSITIONS = (
    "The only column counts up in order and was read as the deck."
    " If it holds positions, the cards beside it are missing."
)
_IN_ORDER = (
    "The first row counts up in order and was read as a deck. If it is a row of headings or"
    " calls, remove it."
)


def wording_notes(text: str) -> tuple[str, ...]:
    return tuple(note for words, note in _WORDS_NEAR_THE_TOP if words.search(text, 0, 500))


def skipped_code_note(call: Stray) -> str:
    return (
        f"Code is never run, so the line with {call} was skipped."
        " If it changes the deck, paste what the program prints."
    )


def ends_like_uva(text: str) -> bool:
    return bool(_ENDS_LIKE_UVA.search(text[-200:]))


def grid_notes(deck: str, uva: bool) -> tuple[str, ...]:
    if not _GRID.fullmatch(deck):
        return ()
    if min(deck.replace(symbols.LINE, "")) >= symbols.number(0):
        return (_BY_ROWS,)
    return (_UVA,) if uva else ()


def first_deck_notes(rows: str, decks: int, text: str) -> tuple[str, ...]:
    """A spreadsheet's positions 1, 2, … 52 look just like a deck in order."""
    first = first_rows(rows, DECK_SIZE)
    if decks > 1 and len(first[0]) == DECK_SIZE and counts_up(first[0]):
        return (_IN_ORDER,)
    if len(first) == DECK_SIZE and counts_up("".join(first)) and _POSITIONS_ALONE.match(text):
        return (_ONLY_POSITIONS,)
    return ()
