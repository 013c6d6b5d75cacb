"""An output as pieces: which are alike, which trace the game, and whose each may be."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache, partial
from itertools import compress
from math import nan
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solitaire.cards import RANK_LABELS, RANK_NAMES, SUIT_NAMES
from solitaire.checking.accounting.facts import Column
from solitaire.checking.accounting.shares import PERCENTAGE, with_shares_as_decimals
from solitaire.checking.answers import words
from solitaire.checking.answers.labels import Label
from solitaire.checking.answers.text import Line
from solitaire.checking.answers.tokens import CONSOLE_NOISE, plain_tokens, words_in

_NUMBERS = "<numbers>"  # in a wording, in place of a number or a list of them
_CAPITALS = "<capitals>"  # before a word that is written in them, as if for a win
_SHORTEST_TRACE = 8  # on average: a deck has about four matches, and those are checked
_FEWEST_LINES_OF_A_BOARD = 4
_RANKS = {name: rank for names in (RANK_LABELS, RANK_NAMES) for rank, name in names.items()}
_RANKS["T"] = 10
_PART_OF_A_LIST = {*",;|()\t→", "->", *SUIT_NAMES, "st", "nd", "rd", "th"}
_AGREEING = {"an": "a", "are": "is", "were": "was"}  # with the number or the card beside them
_LIST_AFTER_A_NUMBER = re.compile(r"(?<=\d),? \[")
_MARK = re.compile(r"""(?<!-)>|[^\w\s,;|→>.'"\[\]♠-♧-]""")  # other than those of lists and numbers
_BRACKET = re.compile(r"""[\["]|(?<!\w)'""")
_OVER = re.compile(r"(?<=\d) ?/ ?(?=\d)")
_LONGEST_LABEL = 3  # words
_LOWER_CASE_CARD = re.compile(r"\b(?:10|[2-9tjqkaTJQKA])[cdhs]\b")


class Number(NamedTuple):
    value: float  # also of a rank or a card. A fraction is NaN
    text: str


class Run(NamedTuple):
    """Numbers in a row, with the words of their clause on either side."""

    numbers: list[Number]
    before: list[str]
    after: list[str]


class Piece(NamedTuple):
    """A line or a cell. “Lost after 44 cards” has three words, and one run of numbers."""

    line: int
    text: str
    wording: tuple[str, ...]
    runs: list[Run]


class Places(NamedTuple):
    lines: Column  # that hold the answers to one question, from the top
    rows: Column  # the answer on each


class Group(NamedTuple):
    """Like pieces, shared out among the answers, which are counted in the order printed."""

    pieces: list[Piece]
    rows: NDArray[np.intp]  # the answer that each belongs to
    exempt: list[int]  # answers whose own pieces cannot be told from a banner or a summary


def pieces_of(heading: str, lines: Sequence[Line], answer_lines: set[int]) -> list[Piece]:
    """Split each line, leaving out dates, times of day and the punctuation of lists."""
    split = cache(partial(_split, words_in(heading)))
    filled = (line for line in lines if line.text.strip())
    return [Piece(line, text, *split(text, line in answer_lines)) for line, text in filled]


def _split(heading: Label, text: str, is_answer: bool) -> tuple[tuple[str, ...], list[Run]]:
    shares = {with_shares_as_decimals(it[0]): it[0] for it in PERCENTAGE.finditer(text)}
    text = _OVER.sub(" of ", CONSOLE_NOISE.sub(" ", with_shares_as_decimals(text)))
    text = _LOWER_CASE_CARD.sub(lambda card: card[0].upper(), text)
    # Elsewhere a bracket may be all that parts the first line of a trace from the next.
    wording = sorted({*_MARK.findall(text), *(_BRACKET.findall(text) if is_answer else ())})
    runs: list[Run] = []
    clause: list[str] = []
    for token in plain_tokens(_LIST_AFTER_A_NUMBER.sub(":", text)):
        rank = _RANKS.get(token.text) or _RANKS.get(token.word)
        value = nan if token.value is None or token.text in shares else token.value
        if rank or (token.kind in ("number", "card") and not token.word):
            if wording[-1:] != [_NUMBERS]:
                wording.append(_NUMBERS)
                runs.append(Run([], [*heading, *clause[-_LONGEST_LABEL:]], []))
            runs[-1].numbers.append(Number(rank or value, shares.get(token.text, token.text)))
            clause = runs[-1].after
        elif (word := token.word or token.text[:2]) not in _PART_OF_A_LIST:
            is_shouted = token.kind == "word" and len(word) > 2 and token.text.isupper()
            wording += [_CAPITALS, word] if is_shouted else [word]
            clause += filter(None, [token.word])
        clause = [] if token.kind == "stop" else clause
    return tuple(wording), runs


def alike(pieces: list[Piece], ignoring: Collection[str] = ()) -> list[list[Piece]]:
    """Group pieces by their wording, the rarest first. A plural is like its singular."""
    groups, keys = defaultdict(list), {}
    for piece in pieces:
        if piece.wording not in keys:
            said = (word for word in piece.wording if word not in ignoring)
            keys[piece.wording] = tuple(_AGREEING.get(word, word).rstrip("es") for word in said)
        groups[keys[piece.wording]].append(piece)
    return sorted(groups.values(), key=len)


def is_a_listing(count: int, decks: int, fewest: int) -> bool:
    """Whether so many items trace the games, or are a board of `fewest` or more for each deck."""
    return count > _SHORTEST_TRACE * decks or (count >= fewest * decks and count % decks == 0)


def without_listings(pieces: list[Piece], answer_lines: set[int], decks: int) -> list[Piece]:
    """Drop the lines of piles and moves, and any remark between two moves that is no verdict."""
    # An empty pile is like any other.
    kinds = [each.wording[: -1 if each.wording[-1:] == (_NUMBERS,) else None] for each in pieces]
    times = Counter(kinds)
    kept: list[Piece] = []
    last_move: int | None = None  # how many were kept by then
    for piece, kind in zip(pieces, kinds, strict=True):
        if piece.line in answer_lines:
            last_move = None
        elif is_a_listing(times[kind], decks, _FEWEST_LINES_OF_A_BOARD):
            if times[kind] % decks:
                since = len(kept) if last_move is None else last_move
                kept[since:] = [it for it in kept[since:] if words.OUTCOMES.keys() & it.wording]
                last_move = len(kept)
            continue
        kept.append(piece)
    return kept


def shared_out(like: list[Piece], answers: Places, is_given: Column) -> Iterator[Group]:
    """Give each piece to the answer above it, and then to the one below."""
    (places, order), lines = answers, np.array([piece.line for piece in like])
    above = order[places.searchsorted(lines, "right") - 1]
    below = order.take(places.searchsorted(lines), mode="clip")
    is_inside = (places[0] <= lines) & (lines <= places[-1])
    ways = [(above, [order[-1]]), (below, [order[0]])]
    if (above == below)[is_inside].all():  # they are on the answers' own lines
        ways = [(above, [order[0], order[-1]])]
    for rows, exempt in ways:
        if (is_kept := is_inside & is_given[rows]).any():
            yield Group(list(compress(like, is_kept)), rows[is_kept], exempt)
