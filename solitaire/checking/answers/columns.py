"""Gathering the values that come once a deck."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from math import inf
from typing import NamedTuple

from solitaire.checking.answers import words
from solitaire.checking.answers.labels import Label, game_in, is_plain, measure_of, true_means
from solitaire.checking.answers.template import Output, SplitLine
from solitaire.checking.answers.text import MOST_COLUMNS, too_long
from solitaire.checking.answers.tokens import ValueKind
from solitaire.checking.answers.values import Value, games_in, values_in
from solitaire.rules import Game

LARGEST_NUMBER = 10**9
_LONGEST_CAPTION = 4  # tokens: a longer line is a sentence, such as “Will you lose this time?”
_ZERO_IS_A_WIN = re.compile(r"\b0[ ]?(?:=|means|for)[ ]?(?:a[ ])?(?:win|won)\b", re.IGNORECASE)
_NO_ANSWERS = ("counter", "unknown")
_POSITIONS = ("first match", "unlabelled")
_FEWEST_NUMBERED_ROWS = 4
_FEWEST_TO_BE_A_CODE = 10  # decks
_DECKS_FOR_A_SLIP = 20
_WIDEST_ROW = 4  # a deck's number and three answers


class PlacedValue(NamedTuple):
    """A value in its place."""

    value: Value
    line: int
    game: Game | None  # the last one named
    place: int  # among the values of its line that are like it, from 0
    shape: tuple[str, ...]  # of its line


@dataclass(frozen=True, eq=False)
class ValueColumn:
    """One value for each deck."""

    kind: ValueKind
    label: Label
    game: Game | None
    values: list[int | None]
    texts: list[str]
    lines: list[int]
    heading: str = ""  # in a table

    @cached_property
    def varies(self) -> bool:
        return len(set(self.values)) > 1

    @cached_property
    def is_whole(self) -> bool:
        return all(value is not None and abs(value) <= LARGEST_NUMBER for value in self.values)

    @cached_property
    def printed(self) -> list[str]:
        """Its texts, without those that stand for no number."""
        return [text for text in self.texts if self.kind != "number" or not says_none(text)]

    @cached_property
    def is_flag(self) -> bool:
        """Whether it holds true and false, or 1 and 0."""
        if self.kind != "number":
            return self.kind == "truth"
        return set(self.values) <= {0, 1} and all(text[0].isdigit() for text in set(self.texts))

    @cached_property
    def is_yes_or_no(self) -> bool:
        """Whether it is a flag and no count: `won=1` and `match=0` are, “first match: 1” is not."""
        if self.kind != "number":
            return self.is_flag
        measure = measure_of(self.label)
        is_count = measure in ("cards", "cards left", "matches") or "first" in self.label
        is_no_numbering = self.varies and len(self.values) > 2  # “Case 1” may open every run
        return self.is_flag and not is_count and (measure != "counter" or is_no_numbering)

    @cached_property
    def is_verdict(self) -> bool:
        """Whether it says won or lost in words that we know."""
        if self.kind == "outcome" or (self.kind == "hint" and self.varies):
            return True
        return self.is_yes_or_no and (true_means(self.label) is not None or is_plain(self.label))

    @cached_property
    def is_measure(self) -> bool:
        """Whether it holds a count, a position or a card that may be an answer."""
        measure = measure_of(self.label)
        if self.kind == "card":
            return measure in ("last card", "unlabelled")
        return self.kind == "number" and not self.is_yes_or_no and measure not in _NO_ANSWERS

    @cached_property
    def wins(self) -> list[bool]:
        inverted = self.is_yes_or_no and true_means(self.label) is False
        return [bool(value) != inverted for value in self.values]

    @cached_property
    def is_code(self) -> bool:
        """Whether it holds 1 and −1, or 1 and 2, which stand for verdicts and count nothing."""
        is_long = len(self.values) >= _FEWEST_TO_BE_A_CODE
        return self.kind == "number" and is_long and set(self.values) in ({1, -1}, {1, 2})

    @cached_property
    def numbers_the_decks(self) -> bool:
        """Whether it holds 1, 2, 3… or 0, 1, 2…, in any order. A long one may have a few slips."""
        found, count = set(self.values), len(self.values)
        slips = count // _DECKS_FOR_A_SLIP
        runs = (set(range(first, first + count + slips)) for first in (0, 1))
        is_nearly_a_run = len(found) >= count - slips and any(found <= run for run in runs)
        return self.kind == "number" and is_nearly_a_run

    def keeps_step_with(self, other: "ValueColumn") -> bool:
        """Whether each value lies by its deck's other one, or else they are in separate sections.

        If half the decks are lost, two values for each loss are as many as one for each deck.
        """
        around = [-inf, *other.lines, inf]
        are_apart = self.lines[0] >= other.lines[-1] or self.lines[-1] <= other.lines[0]
        return are_apart or all(
            around[at] <= line <= around[at + 2] for at, line in enumerate(self.lines)
        )


def says_none(text: str) -> bool:
    """Whether a number was printed as “None”, “no match” or a dash."""
    return text[0].isalpha() or text == "-"


def gather(
    output: Output, decks: int, game: Game | None = None
) -> tuple[list[ValueColumn], list[PlacedValue]]:
    """Return the columns of like values, and the strays that do not come once a deck."""
    strays, columns = list(_entries(output, game)), []
    # A list of numbers or cards for each deck, such as the sizes of its piles, is no answer.
    fifths = Counter(_same_meaning(entry) for entry in strays if entry.place == _WIDEST_ROW)
    lists = {meaning for meaning, times in fifths.items() if times == decks}
    for likeness in (_same_words_and_place, _same_meaning, _same_kind, _any_verdict, _same_line):
        groups = _grouped(strays, likeness)
        strays = []
        for group in groups:
            found = [] if _same_meaning(group[0]) in lists else _as_columns(group, decks)
            columns += found
            strays += [] if found else group
        strays.sort(key=lambda entry: entry.line)
    columns += _deck_numbers(strays, decks)
    if len(columns) > MOST_COLUMNS:
        raise too_long(f"{MOST_COLUMNS} values for each deck")
    return sorted(columns, key=lambda column: column.lines[0]), strays


def _deck_numbers(strays: list[PlacedValue], decks: int) -> list[ValueColumn]:
    """Find bare deck numbers, such as a “7” over “Clock: won” and “Frustration: lost”."""
    bare = [entry for entry in strays if entry.value.kind == "number" and not entry.value.label]
    columns = _as_columns(bare, decks) if bare else []
    return [column for column in columns if column.numbers_the_decks]


def _entries(output: Output, chosen: Game | None) -> Iterator[PlacedValue]:
    # A banner says “Clock” whatever is printed below, so the user's choice counts for more.
    in_body = {game for line in output.body for game in games_in(line.tokens)}
    in_banner = {game for line in output.banner for game in games_in(line.tokens)}
    game = in_banner.pop() if len(in_banner) == 1 and (in_body or not chosen) else None
    game = game or (chosen if in_body == {chosen} else None)
    caption = _caption(output.banner[-1]) if output.banner else ()
    if any(_ZERO_IS_A_WIN.search(line.text) for line in output.banner):
        caption = ("lost",)
    if true_means(caption) is not None or in_body:  # a heading, such as clock_won
        game = game_in(caption) or game
    known: dict[int, list[Value]] = {}  # lines with the same text share one list of tokens
    for line in output.body:
        if id(line.tokens) not in known:
            known[id(line.tokens)] = values_in(line.tokens)
        places: Counter[Hashable] = Counter()
        for value in known[id(line.tokens)]:
            game = value.game or game
            if caption and not value.label and value.kind != "outcome":
                value = value._replace(label=caption)
            likeness = (value.kind, game, _words_of(value))
            yield PlacedValue(value, line.number, game, places[likeness], line.shape)
            places[likeness] += 1
        if in_body and len(named := set(games_in(line.tokens))) == 1:
            game = named.pop()


def _caption(line: SplitLine) -> Label:
    """What a short line, such as `lost =`, says of the values below it."""
    label = tuple(token.word for token in line.tokens if token.word)
    if len(line.tokens) > _LONGEST_CAPTION or measure_of(label) == "counter":
        return ()
    if measure_of(label) == "unknown":  # a variable can have any name
        return tuple(word for word in label if word in words.OUTCOMES)
    return label


def _words_of(value: Value) -> Hashable:
    if value.kind == "number" and (measure := measure_of(value.label)) != "unknown":
        # The 1 of `won=1` is not like the 0 of `lost=0`, nor the deck's number like its seed.
        return measure, tuple(word for word in value.label if word in words.COUNTERS)
    return value.label, value.text.lower() in words.TALLIES  # “Wins: 3” is unlike a bare “won”


def _same_words_and_place(entry: PlacedValue) -> Hashable:
    return entry.value.kind, entry.game, _words_of(entry.value), entry.place


def _same_meaning(entry: PlacedValue) -> Hashable:
    """Group a list on one line, or “Match on card 7” with “No match”."""
    value = entry.value
    if value.kind == "number" and measure_of(value.label) == "counter":
        return "counter"
    return value.kind, entry.game, _words_of(value)


def _same_kind(entry: PlacedValue) -> Hashable:
    """Group sentences that differ throughout: “Well done, you win!”, “You did not win.”"""
    if entry.value.kind in ("outcome", "hint"):
        return entry.value.kind, entry.game
    if entry.value.kind == "truth" and not entry.value.label:
        return "truth", entry.game
    if entry.value.kind == "number" and measure_of(entry.value.label) in _POSITIONS:
        return "position", entry.game  # “7” beside “no match”
    return _same_meaning(entry)


def _any_verdict(entry: PlacedValue) -> Hashable:
    """Group “You win!” with “Game over”."""
    return entry.game if entry.value.kind in ("outcome", "hint") else _same_kind(entry)


def _same_line(entry: PlacedValue) -> Hashable:
    """Group by the shape of the line, which parts “44,KD” from a trace, and “True” from “y/n”."""
    if entry.value.kind in ("number", "card", "truth"):
        return _same_words_and_place(entry), entry.shape
    return _any_verdict(entry)


def _grouped(
    entries: list[PlacedValue], likeness: Callable[[PlacedValue], Hashable]
) -> list[list[PlacedValue]]:
    groups = defaultdict(list)
    for entry in entries:
        groups[likeness(entry)].append(entry)
    return list(groups.values())


def _as_columns(group: list[PlacedValue], decks: int) -> list[ValueColumn]:
    first = group[0].value
    if len(group) <= decks:
        is_whole = len(group) == decks and not (first.kind == "number" and numbered_rows(group))
        return [as_column(group)] if is_whole else []
    if first.kind == "number" and measure_of(first.label) == "counter":  # said twice a deck
        once = [next(same) for _, same in groupby(group, lambda entry: entry.value.value)]
        return [as_column(once)] if len(once) == decks else []
    if first.kind in ("outcome", "hint"):  # “Victory! You win.”
        once = [
            next(same) for _, same in groupby(group, lambda entry: (entry.line, entry.value.value))
        ]
        return (
            [as_column(once)] if len({entry.line for entry in once}) == len(once) == decks else []
        )
    width, spare = divmod(len(group), decks)
    if first.kind == "number" and not spare and width <= _WIDEST_ROW:  # [(1, 44), (2, 52), …]
        columns = [as_column(group[at::width]) for at in range(width)]
        return columns if columns[0].numbers_the_decks else []
    return []


def numbered_rows(numbers: list[PlacedValue]) -> int:
    """How many lines such as “7 44” these are, if any. Thirty of those are not sixty answers."""
    firsts = [next(line).value.value for _, line in groupby(numbers, lambda entry: entry.line)]
    counts_up = firsts in (list(range(len(firsts))), list(range(1, len(firsts) + 1)))
    return len(firsts) if counts_up and _FEWEST_NUMBERED_ROWS <= len(firsts) < len(numbers) else 0


def as_column(entries: list[PlacedValue]) -> ValueColumn:
    """Make a column, labelled by the words that its values share unless that loses the measure."""
    values = [entry.value for entry in entries]
    first, labels = values[0], {value.label for value in values}
    shared = tuple(word for word in first.label if all(word in label for label in labels))
    if first.kind == "number" and measure_of(shared) != measure_of(first.label):
        shared = tuple(word for word in first.label if word not in words.OUTCOMES)
    games = {entry.game for entry in entries}
    return ValueColumn(
        first.kind,
        shared,
        games.pop() if len(games) == 1 else None,
        [value.value for value in values],
        [value.text for value in values],
        [entry.line for entry in entries],
    )
