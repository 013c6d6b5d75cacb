"""Notes on layouts that can be read in more than one way."""

import re

from solitaire.notation import symbols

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
IN_ORDER = (
    "The first row counts up in order and was read as a deck. If it is a row of headings or"
    " calls, remove it."
)


def wording_notes(text: str) -> tuple[str, ...]:
    return tuple(note for words, note in _WORDS_NEAR_THE_TOP if words.search(text, 0, 500))


def ends_like_uva(text: str) -> bool:
    return bool(_ENDS_LIKE_UVA.search(text[-200:]))


def grid_notes(deck: str, uva: bool) -> tuple[str, ...]:
    if not _GRID.fullmatch(deck):
        return ()
    if min(deck.replace(symbols.LINE, "")) >= symbols.number(0):
        return (_BY_ROWS,)
    return (_UVA,) if uva else ()
