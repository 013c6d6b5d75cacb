"""The part of an output that repeats, without the banner before it and the summary after it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from solitaire.checking.answers.text import MOST_WORDS, Line, closes_a_list, too_long
from solitaire.checking.answers.tokens import VERDICT_KINDS, Token, tokens_in
from solitaire.checking.answers.values import without_doubtful_losses

_REPEATS = 3  # a summary may have two lines of one shape: “Wins: 4”, “Losses: 9”
_LONG_LIST = 8  # values in a row, which no sentence has
_FEWEST_FLAGS = 20  # so many first matches are never all 0 or 1


class SplitLine(NamedTuple):
    number: int
    text: str
    tokens: list[Token]
    shape: tuple[str, ...]  # “Deck 3: won” and “Deck 4: lost” have the same

    @property
    def verdicts(self) -> tuple[int | None, ...]:
        return tuple(token.value for token in self.tokens if token.kind in VERDICT_KINDS)

    @property
    def is_bare(self) -> bool:
        """Whether it holds values alone. “Wins: 44” does not, and “lost” may be a heading."""
        if not all(word.startswith("<") for word in self.shape):
            return False
        if len(self.tokens) >= _LONG_LIST:
            return True
        outcomes = sum(token.kind == "outcome" for token in self.tokens)
        return len(self.shape) == 1 and outcomes != 1


class Output(NamedTuple):
    banner: list[SplitLine]
    body: list[SplitLine]


def split_lines(lines: Sequence[Line]) -> list[SplitLine]:
    known: dict[str, list[tuple[list[Token], tuple[str, ...]]]] = {}
    if sum(len(text.split()) for _, text in lines) > MOST_WORDS:  # far quicker than reading them
        raise too_long(f"{MOST_WORDS:,} words")
    split, count = [], 0
    for number, text in lines:
        if text not in known:
            parts = _caption_and_list(without_doubtful_losses(tokens_in(text)))
            known[text] = [(tokens, _shape(tokens)) for tokens in parts if tokens]
        for tokens, shape in known[text]:
            split.append(SplitLine(number, text, tokens, shape))
            count += len(tokens)
        if count > MOST_WORDS:
            raise too_long(f"{MOST_WORDS:,} words")
    return _with_labels_joined(split)


def likely_outputs(lines: list[SplitLine], decks: int) -> Iterator[Output]:
    """The lines from the first that repeats to the last. Then the same with one line more.

    That line is for a program that won only its first or last game, and said so in other words.
    """
    times = Counter(line.shape for line in lines)
    openings = Counter(map(_numbered_opening, lines))
    enough = min(_REPEATS, decks)

    def repeats(line: SplitLine) -> bool:
        if not line.shape:  # a rule of = may frame the banner
            return times[()] >= decks
        opening = _numbered_opening(line)
        if times[line.shape] >= enough or (opening and openings[opening] >= enough):
            return True
        return line.is_bare or (closes_a_list(line.text) and len(line.shape) == 1)

    repeating = [at for at, line in enumerate(lines) if repeats(line)]
    repeating = _without_counts_around_flags(repeating, lines)
    start, end = (repeating[0], repeating[-1] + 1) if repeating else (0, len(lines))
    yield Output(lines[:start], lines[start:end])
    if len({line.verdicts for line in lines[start:end]} - {()}) <= 1:
        if start and "<number>" not in lines[start - 1].shape:
            yield Output(lines[: start - 1], lines[start - 1 : end])
        if end < len(lines) and "<number>" not in lines[end].shape:
            yield Output(lines[:start], lines[start : end + 1])
    if decks <= 2 * _REPEATS:
        yield Output([], lines)


def _with_labels_joined(lines: list[SplitLine]) -> list[SplitLine]:
    """Join a label to the value below it, as MATLAB prints `won =` for every deck."""
    labels = Counter(line.text for line in lines if line.tokens[-1].kind == "equals")
    del labels[lines[-1].text if lines else ""]  # which follows each value, as “Again?” does
    joined: list[SplitLine] = []
    known: dict[str, tuple[list[Token], tuple[str, ...]]] = {}
    for line in lines:
        is_lone_value = len(line.tokens) == 1 and line.tokens[0].kind in ("number", "truth")
        if is_lone_value and joined and labels[joined[-1].text] >= _REPEATS:
            label = joined.pop()
            if (text := label.text + line.text) not in known:
                tokens = label.tokens + line.tokens
                known[text] = tokens, _shape(tokens)
            joined.append(SplitLine(line.number, text, *known[text]))
        else:
            joined.append(line)
    return joined


def _without_counts_around_flags(places: list[int], lines: list[SplitLine]) -> list[int]:
    """Leave out the number of decks above a column of 0 and 1, and a bare “18” below it."""
    flags = [at for at in places if lines[at].text.strip() in ("0", "1")]
    is_unbroken = len(flags) >= _FEWEST_FLAGS and flags[-1] - flags[0] + 1 == len(flags)
    return flags if is_unbroken and len(places) - len(flags) < _REPEATS else places


def _caption_and_list(tokens: list[Token]) -> list[list[Token]]:
    """Split `lost = [True, False, …]` into two lines, since its label is for every value."""
    if len(tokens) > _LONG_LIST and tokens[0].word:
        cut = next((at + 1 for at, token in enumerate(tokens) if token.kind == "equals"), 0)
        caption, rest = tokens[:cut], tokens[cut:]
        values = sum(token.kind not in ("stop", "equals") for token in rest)
        is_list = values >= _LONG_LIST and all(token.kind != "word" for token in rest)
        is_record = any(token.word and token.kind == "outcome" for token in rest) and any(
            token.kind == "equals" for token in rest
        )
        if is_list and not is_record and all(token.kind != "number" for token in caption):
            return [caption, rest]
    return [tokens]


def _shape(tokens: list[Token]) -> tuple[str, ...]:
    def masked(token: Token) -> str:
        if token.kind == "word":
            return token.word.removesuffix("s")  # “1 card”, “2 cards”
        return token.word if token.kind == "hint" else f"<{token.kind}>"

    said = (masked(token) for token in tokens if token.kind not in ("stop", "equals"))
    return tuple(word for word, _ in groupby(said))


def _numbered_opening(line: SplitLine) -> str:
    """The “deck” of “Deck 3: …”, which repeats however the line goes on. “Decks: 3” has another."""
    shape = line.shape
    is_numbered = shape[1:2] == ("<number>",) and not shape[0].startswith("<")
    return next(token.word for token in line.tokens if token.word) if is_numbered else ""
