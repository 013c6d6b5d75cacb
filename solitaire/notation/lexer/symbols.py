"""The reader's alphabet. A token is one character, so slices and patterns do the work in C."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import TypeAlias

Symbols: TypeAlias = str

LINE, OPEN, CLOSE, SEMICOLON, TRAILING_COMMA, ELLIPSIS = "\n", "(", ")", ";", ",", "~"
LABEL = ":"  # ends a name, a key or a list's number
FIRST_COLUMNS, MORE_COLUMNS = "^", "|"  # a console's headings over a matrix that it wrapped
CALL, FAULT = "!", "*"  # follow a word that is code, or that can only be a mistake
GAP = "?"  # stands for whatever a layout has taken out

_NAMED, _SUIT, _CARD, _NUMBER = 0x100, 0x120, 0x200, 0x4000  # none is a space to str.split
WORD_CODES = range(0x300, 0x1600)


def number(value: int) -> Symbols:
    return chr(_NUMBER + value)


def named_rank(rank: int) -> Symbols:
    """A rank given as a letter or word, which no numbering can shift."""
    return chr(_NAMED + rank)


NUMBERS = "".join(map(number, range(53)))
RANKS = NUMBERS[:15] + "".join(map(named_rank, range(1, 14)))  # 14 is an ace, counted high
SUITS = "".join(chr(_SUIT + index) for index in range(4))
PARTS_OF = {chr(at): it for at, it in enumerate((r + s for r in RANKS for s in SUITS), _CARD)}
CARD_OF = {parts: card for card, pair in PARTS_OF.items() for parts in (pair, pair[::-1])}
CARDS = "".join(PARTS_OF)

# For use in patterns. A value is a number, a rank, a suit or a card.
WORD, VALUE, CARD = "[\u0300-\u15ff]", "[^\0-\xff\u0300-\u15ff]", f"[{CARDS}]"
A_WORD, _NOT_VALUES = re.compile(WORD), re.compile("[\0-\xff\u0300-\u15ff]++")
A_SUIT = re.compile(f"[{SUITS}{CARDS}]")  # alone, or on a card
_PAIRS = {a: re.compile(f"([{a}])[\n,:?]*+([{b}])") for a, b in [(RANKS, SUITS), (SUITS, RANKS)]}
_PIECE = 2**16


@lru_cache(1000)
def value_of(symbol: Symbols) -> int:
    """The number or the rank that a symbol stands for, or else -1."""
    symbol = PARTS_OF.get(symbol, symbol)[0]
    if symbol >= NUMBERS[0]:
        return ord(symbol) - _NUMBER
    return ord(symbol) - _NAMED if symbol in RANKS else -1


def values_in(stream: Symbols) -> Symbols:
    return rewrite(_NOT_VALUES, "", stream)


def count_cards(rows: Symbols) -> int:
    return len(rows) - sum(map(rows.count, LINE + SUITS))


def with_suits_joined(stream: Symbols) -> Symbols:
    """Ranks and suits that were written apart as cards, in the order that makes more of them."""
    if not any(suit in stream for suit in SUITS):
        return stream
    first = max(_PAIRS, key=lambda first: len(set(_PAIRS[first].findall(stream, 0, 1000))))
    return rewrite(_PAIRS[first], lambda pair: CARD_OF[pair[1] + pair[2]], stream, cuts=first)


def pieces(text: str, cuts: str) -> Iterator[str]:
    """Short enough for one C call. Each ends before the first of `cuts` that it has."""
    start = 0
    while start + _PIECE < len(text):
        ends = (text.rfind(cut, start + _PIECE // 2, start + _PIECE) for cut in cuts)
        end = next((end for end in ends if end > 0), start + _PIECE)
        yield text[start:end]
        start = end
    yield text[start:]


def rewrite(
    old: re.Pattern[str], new: str | Callable[[re.Match[str]], str], text: str, cuts: str = "\n("
) -> str:
    """Like re.sub, which would hold every match in memory and keep other threads waiting."""
    if len(text) <= _PIECE:
        return old.sub(new, text)
    return "".join([old.sub(new, piece) for piece in pieces(text, cuts)])
