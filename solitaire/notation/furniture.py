"""What consoles and lists print around the cards: prompts, names, labels and numbering.

It is blanked out rather than cut, so that every word keeps its line and column.
"""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple, TypeAlias

from solitaire.cards import DeckError
from solitaire.notation import symbols
from solitaire.notation.rows import NEARLY_A_DECK
from solitaire.notation.tokenizer import FIRST_COLUMNS_MARK, MORE_COLUMNS_MARK, Tokenizer

_Edit: TypeAlias = tuple[int, int, str]  # start, end and what goes there


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.MULTILINE | re.IGNORECASE | re.VERBOSE)


class _Rule(NamedTuple):
    cues: str  # a text with none of these characters is not searched
    pattern: re.Pattern[str]


_INDENT = r"^[ \t\#>]*+"
_PROMPT = _pattern(r"^[ \t]*+ (?: >{1,3} | \$[ ] | In[ ]?\[\d+\]:=? | (?:octave(?::\d+)?|julia)> )")
_COLUMNS = _Rule(
    "mM,",
    _pattern(rf"""{_INDENT} (?: Columns?[ ](\d++) (?:[ ](?:through|and|to)[ ]\d++)? :?
                              | \[,(\d++)\] (?:[ ]++\[,\d++\])*+ ) [ \t]*+$"""),
)
_DATE = _Rule(
    "-/",
    _pattern(r"""(?<![\d/-]) (?: \d{4}-\d\d-\d\d | \d\d?/\d\d?/\d{4} )
                 (?:[ T]\d\d?:\d\d(?::\d\d)?)?"""),
)
_ALWAYS_BLANK = (
    # NumPy's and pandas's footers.
    _Rule("yY", _pattern(r"""dtype [ ]?[=:][ ]? ['"]? [<>|\w.]++ | shape=\([\d, ]*+\)""")),
    # R's indices, list headings and factor levels.
    _Rule(
        "[",
        _pattern(rf"""{_INDENT} (?: \[\d++,?\] (?=[ \t]++[^\s\[\],])
                                  | \[\[\d++\]\] [ \t]*+$ | Levels:.*+ )"""),
    ),
    # A comment after the cards.
    _Rule("#%/", _pattern(r"(?<=[\w\])};]) [ \t]++ (?:\#|%|//) [ ]?[a-z].*+")),
    # "Card 3 is", and the class in "<Card 5H>".
    _Rule("dD", _pattern(r"^card[ ]\d++(?:[ ]is)?(?=[ ]++\w) | (?<=<)card\b")),
    # A line such as "Seed: 42".
    _Rule(
        ":=",
        _pattern(rf"""{_INDENT} (?!(?:card|rank|value|ans)\b) [a-z][a-z_ ]{{0,40}}+ [:=]
                      [ \t]*+ \d++ [ \t;]*+$"""),
    ),
    # The first cell of a row, such as "Deck 3,".
    _Rule(
        "eElLwWdD",
        _pattern(r"""^"? (?:deck|game|shuffle|trial|hand|pile|row) [ _]?\#?\d++
                     (?= "?[,;\t] | [ ][-–\[] )"""),
    ),
)
# Atomic, since " (42)" fits in two ways, and trying both for every card would never end.
_LABEL = _Rule(
    ":=",
    _pattern(rf"""{_INDENT} (?> [ ]\([\w ,=]*+\) | [\w'’ \#<>,/-] | \(\d++\) | \[\d*+\] ){{1,60}}?
                  (?: = | :[ ]?[a-z][\w.\[\], ]{{0,40}}+= | (?<!\d): | :(?![\d-]) )"""),
)
_NAME = _Rule(
    "=<:.",
    _pattern(r"""(?<![\w.$]) (?: [a-z_][\w.$]{0,40}+ [ \t]{0,40}+ (?:=|<-|:=)
                               | (?:rank|suit|value|face|cards?|deck)
                                 (?: ['"]?[ ]?: | \.(?=[a-z]) ) )"""),
)
# "7. AS", "7: AS" or "7) AS", but not the 7. of a list of floats.
_LIST_NUMBER = _Rule(
    ".:)",
    _pattern(r"""(?: (?<![\w.:]) (\d{1,7}+)[.:] | ^[ \t]*+ \(? (\d{1,7}+)\) )
                 (?= [ \t]++ (?!\d++\.) [^\s\])},(] | [ \t]++\(\w++, | (?<=\))\w )"""),
)
_SPACED_RANGE = re.compile(r"(?<!\d)\d++(?: +: +-?\d++\b){1,2}")


def strip_furniture(text: str, tokenizer: Tokenizer) -> str:
    def has_other_words(found: re.Match[str]) -> bool:
        return bool(symbols.STRAY.search(tokenizer.read(found[0])))

    if any(cue in text for cue in (">", "$", "In[", "In [")):
        text = _without_commands(text, tokenizer)
    text = _apply(_COLUMNS, text, _columns_mark)
    text = _apply(_DATE, text, lambda _: "date")
    if text.count(":") < 13:  # more are a numbered list
        text = _apply(_Rule(":", _SPACED_RANGE), text, lambda found: found[0].replace(" ", ""))
    for rule in _ALWAYS_BLANK:
        text = _apply(rule, text)
    text = _apply(_LABEL, text, lambda found: "" if has_other_words(found) else found[0])
    text = _apply(_NAME, text)
    return _edited(text, _list_numbers(text))


def _matches(rule: _Rule, text: str) -> Iterable[re.Match[str]]:
    return rule.pattern.finditer(text) if any(cue in text for cue in rule.cues) else ()


def _apply(rule: _Rule, text: str, keep: Callable[[re.Match[str]], str] = lambda _: "") -> str:
    return _edited(text, ((*found.span(), keep(found)) for found in _matches(rule, text)))


def _edited(text: str, edits: Iterable[_Edit]) -> str:
    """Like re.sub, which would hold every piece in memory at once."""
    result, done = io.StringIO(), 0
    for start, end, replacement in edits:
        result.write(text[done:start] + replacement.ljust(end - start))
        done = end
    return result.getvalue() + text[done:] if done else text


def _columns_mark(found: re.Match[str]) -> str:
    return FIRST_COLUMNS_MARK if (found[1] or found[2]) == "1" else MORE_COLUMNS_MARK


def _list_numbers(text: str) -> Iterator[_Edit]:
    previous = 0
    for found in _matches(_LIST_NUMBER, text):
        number = int(found[1] or found[2])
        if 1 < number < previous:
            line = text.count("\n", 0, found.start()) + 1
            raise DeckError(
                f"The list is numbered out of order: {number} follows {previous} at line {line}."
                " Sort it from the top card down, or remove the numbering."
            )
        previous = number
        yield *found.span(), ""


def _without_commands(text: str, tokenizer: Tokenizer) -> str:
    """If a console answered with cards, drop what was typed. Otherwise drop only the prompts."""
    answers = _edited(text, _command_lines(text))
    enough_for_a_deck = len(symbols.values_in(tokenizer.read(answers))) >= NEARLY_A_DECK
    return answers if enough_for_a_deck else _apply(_Rule(">$:", _PROMPT), text)


def _command_lines(text: str) -> Iterator[_Edit]:
    """Each line after a prompt, and those that follow while a bracket is open."""
    start = 0
    while prompt := _PROMPT.search(text, start):
        start, depth = prompt.start(), 0
        while start < len(text):
            end = text.find("\n", start) % (len(text) + 1)
            line = text[start:end]
            yield start, end, ""
            start = end + 1
            depth += sum(map(line.count, "([{")) - sum(map(line.count, ")]}"))
            if depth <= 0 and not text.startswith(("... ", "+ "), start):
                break
