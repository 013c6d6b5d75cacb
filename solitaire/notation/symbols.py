"""The reader's alphabet: every token of the text becomes one character.

A text is then a short string of symbols, which slices and regular expressions work through at
C speed and in little memory, whether it holds one deck or a hundred thousand.
"""

import re

# Structure.
LINE = "\n"
OPEN, CLOSE = "(", ")"
SEMICOLON = ";"
TRAILING_COMMA = ","
CONTINUATION = "~"
FIRST_COLUMNS, MORE_COLUMNS = "^", "|"  # a console's headings over a matrix that it wrapped

# Words that are no cards.
WORD = "?"  # may be part of a heading
CALL = "!"  # a function that might reorder the cards
FAULT = "*"  # can be nothing but a mistake
STRAY = re.compile(f"[{WORD}{CALL}{FAULT}]")

LARGEST_NUMBER = 999_999
ACE_HIGH = 14
_NAMED, _SUIT, _SUITED, _NUMBER = (
    0x100,
    0x120,
    0x200,
    0x4000,
)  # numbers lie above every kind of space


def number(value: int) -> str:
    return chr(_NUMBER + value)


def named_rank(rank: int) -> str:
    """A rank given as a letter or word, which no numbering can shift."""
    return chr(_NAMED + rank)


def suit(index: int) -> str:
    return chr(_SUIT + index)


def value_of(symbol: str) -> int | None:
    """The number, or the rank, that a symbol stands for."""
    if symbol >= number(0):
        return ord(symbol) - _NUMBER
    return ord(symbol) - _NAMED if symbol in RANK_SYMBOLS else None


RANK_SYMBOLS = "".join([*map(number, range(ACE_HIGH + 1)), *map(named_rank, range(1, 14))])
SUIT_SYMBOLS = "".join(map(suit, range(4)))
# From a rank symbol followed by a suit symbol, to the one symbol of that card.
SUITED = {
    rank_symbol + suit_symbol: chr(_SUITED + 4 * rank_index + suit_index)
    for rank_index, rank_symbol in enumerate(RANK_SYMBOLS)
    for suit_index, suit_symbol in enumerate(SUIT_SYMBOLS)
}
SUITED_SYMBOLS = "".join(SUITED.values())
_NOT_VALUES = re.compile("[\0-\xff]+")


def values_in(symbols: str) -> str:
    """Only the numbers, ranks, suits and cards."""
    return _NOT_VALUES.sub("", symbols)
