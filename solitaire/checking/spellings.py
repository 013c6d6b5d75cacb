"""Single answers as programs print them. Each reader gives None for what it does not know."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from solitaire.cards import RANK_LABELS, RANK_NAMES, SUIT_LETTERS, SUIT_NAMES, SUIT_SYMBOLS, Card

_WON = "true t yes y won win wins winner w victory winnable success solved solvable ✓ ✔ ✅"
_LOST = (
    "false f no n lost lose loses loss loser l unwinnable fail failed failure unsolved unsolvable"
    " defeat ✗ ✘ ❌"
)
_VERDICTS = dict.fromkeys(_WON.split(), True) | dict.fromkeys(_LOST.split(), False)
_NOTHING = {"", "-", "none", "null", "nil", "nan", "na", "n/a", "nothing", "no match", "inf"}
_RANKS = {
    spelling.lower(): rank
    for table in (RANK_LABELS, RANK_NAMES)
    for rank, spelling in table.items()
} | {"t": 10, "1": 1, "11": 11, "12": 12, "13": 13}
_SUITS = {
    spelling.lower(): letter
    for table in (SUIT_LETTERS, SUIT_SYMBOLS, "♧♢♡♤", SUIT_NAMES)
    for letter, spelling in zip(SUIT_LETTERS, table, strict=True)
}
_CARD = re.compile(f"({'|'.join(_RANKS)})(?: of )?({'|'.join(_SUITS)})?")
_NUMBER = re.compile(r"-?[0-9]{1,9}(?:\.[0-9]{1,20})?(?:e[+-]?0?[0-9])?")

# What languages and people print around a list.
_WRAPPING = re.compile(
    r"""
      ^[ \t]*+(?:>>>?|Out\[\d++\]:|\[\d++\](?=[ ]++[\w"]))      # a prompt, or R's row label
    | ^[ \t]*+[a-z_]\w{0,40}+[ ]?(?:=|<-)                       # answers =
    | ^[ \t]*+-(?=[ ]++\S) | (?<=\S)[ ]++-(?=[ ]) | ->          # punctuation, unlike a lone dash
    | \bcolumns?[ ]\d++(?:[ ](?:through|and|to)[ ]\d++)?        # MATLAB and Octave
    | \b\d++[x×]\d++[ ]\w++[ ](?:array|(?:row|column)[ ]vector)
    | \b(?:dtype|name|length)[ ]?[=:][ ]?[\w.'<]++              # NumPy and pandas
    | \b(?:np|numpy)\.(?:\w++(?=\())? | \b(?:array|tensor|c|logical)(?=\()
    | \b(?:deck|game|case|test|you|result|answers?|ans|logical)\b   # labels
    | \b(?:clock|frustration|solitaire|cards?|turned|moves?|first[ ]match|position)\b
    | \b(?:after|at|in|is|on|was|with)\b(?=[ ]++\w)            # lost after 4
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
_WORD = re.compile(
    r"no match|n/a|not [a-z]++|[^\W_]++ of [a-z]++|-?[0-9]++\.[0-9]++(?:e[+-]?[0-9]++)?"
    r"""|[^\s,;:|\[\](){}<>"'`“”‘’.!_=#*→\ufe0f]++""",
    re.IGNORECASE,
)


class Word(NamedTuple):
    text: str
    line: int  # from 1


def words_in(text: str) -> Iterator[Word]:
    bare, line, read_to = _WRAPPING.sub(" ", text), 1, 0
    for found in _WORD.finditer(bare):
        line += bare.count("\n", read_to, found.start())
        read_to = found.start()
        yield Word(found[0], line)


@lru_cache(maxsize=1024)
def as_number(word: str) -> int | None:
    if _NUMBER.fullmatch(word.lower()) and float(word).is_integer():
        return int(float(word))
    return None


def as_verdict(word: str) -> bool | None:
    if (number := as_number(word)) in (0, 1):
        return bool(number)
    verdict = _VERDICTS.get(word.lower().rstrip(".!").removeprefix("not "))
    return verdict if verdict is None else verdict != word.lower().startswith("not ")


def as_position(word: str) -> int | None:
    """0 for no match at all."""
    if word.lower() in _NOTHING or as_number(word) == -1:
        return 0
    return as_number(word)


def as_card(word: str) -> Card | None:
    """'KD', 'T♥' or 'king of clubs'; or a rank alone, such as 'K' or '7'."""
    found = _CARD.fullmatch(word.lower())
    return Card(_RANKS[found[1]], _SUITS.get(found[2])) if found else None


def without_counter(words: list[Word], width: int) -> list[Word] | None:
    """Rows of `width` words that start with their own number, in that order and without it."""
    rows = {
        as_number(words[at].text): words[at + 1 : at + width] for at in range(0, len(words), width)
    }
    for first in (1, 0):
        numbers = range(first, first + len(words) // width)
        if rows.keys() == set(numbers):
            return [word for number in numbers for word in rows[number]]
    return None
