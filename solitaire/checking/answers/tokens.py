"""A line of output as words, values and punctuation."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Literal, NamedTuple, TypeAlias

from solitaire.cards import RANK_NAMES, SUIT_NAMES
from solitaire.checking.answers import words
from solitaire.checking.answers.text import MOST_WORDS, too_long
from solitaire.notation.vocabulary import read_card

ValueKind: TypeAlias = Literal["outcome", "truth", "hint", "number", "card", "phrase"]
Kind: TypeAlias = Literal[ValueKind, "word", "equals", "stop"]
VERDICT_KINDS = ("outcome", "truth", "hint")

CONSOLE_NOISE = re.compile(
    r"""
      ^[ \t]*+ (?: \#\#[ ]++ )?+ \[\d++\] (?=[ ]++[\w"-])       # R: [1] TRUE FALSE
    | ^[ \t]*+ Out[ ]?\[\d++\]:                                 # IPython: Out[3]:
    | \b columns?[ ]\d++ (?:[ ](?:through|and|to)[ ]\d++)?      # MATLAB: Columns 1 through 20
    | \b \d++[x×]\d++[ ]\w++[ ] (?:array|(?:row|column)[ ]vector)  # MATLAB: 1×60 logical array
    | ^[ \t]*+ logical $                                         # MATLAB, over a single value
    | \b \d{1,4} ([-/.]) \d\d? \1 \d{2,4} (?!\d)                 # a date
    | (?<!\d) \d\d?:\d\d (?: :\d\d (?:[.,]\d++)? | [ ]?[ap]m\b )   # a time of day
    | ^[ \t]*+ (?:please[ ])? (?:enter|type|paste|give) [ ] [^:?>.,]*+  # a prompt
    | (?<![\d.]) \d++ (?:\.\d++)? [ ]?%                          # a share: 85% of the cards
    | \b dtype[ ]?[=:][ ]?[\w.'<]++                             # NumPy: dtype=uint8
    | ^ (?:name|length):[ ] .*? \b dtype:.*                     # pandas: Name: won, dtype: bool
    | \b (?:np|numpy)\.(?:\w++(?=\())? | \b (?:array|tensor|c|logical)(?=\()  # np.True_, c(1, 0)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_OUT_OF_52 = re.compile(r"(?<=\d) ?(?:/|of|out of) ?52\b", re.IGNORECASE)
# Only the shape: the deck reader says whether it is a card. “D7” and “2s” are a label and a time.
_CARD_SHAPED = re.compile(
    rf"""(
      \b (?: \d\d?+ | [A-Z] ) (?: [A-Z]\b | [♠-♧] )    # 10H, SK, K♦
    | [♠-♧] (?: \d\d?+ | [A-Z] ) \b                    # ♦K
    | \b (?i: (?: \d\d?+ | [a-z] | {"|".join(RANK_NAMES.values())} )
              [ ]of[ ] (?: {"|".join(SUIT_NAMES)} ) ) \b  # King of Diamonds
    )""",
    re.VERBOSE | re.ASCII,
)
_TOKEN = re.compile(
    r"""
      (?P<number> (?: (?<![\w-]) - )? \d++ (?:\.\d++)? (?:e[+-]\d++)? )
    | (?P<phrase> \b (?i: no[ ]match(?:es)? | game[ ]over | better[ ]luck | n/a ) \b )
    | (?P<word>   [A-Z]{2,}(?=[A-Z][a-z]) | [A-Z]?[a-z]++(?=[A-Z])  # the clock of clockWon
                | [^\W\d_]++ (?:['’]t\b)?
                | [\u2600-\u27bf\U0001f300-\U0001faff] )
    | (?P<equals> [:=?→] | -+> | <- )
    | (?P<stop>   [,;|.!\t()—–] | --++ | (?<=\s)-(?=\s) )
    """,
    re.VERBOSE,
)
_NUMBER = re.compile(r"\d++(?:\.\d++)?")
_PUNCTUATION = " \t\"'[]{},;:.…|"
_JOINING_WORDS = ("and", "but")
_LONGEST_NUMBER = 30  # characters


class Token(NamedTuple):
    kind: Kind
    text: str  # as printed
    word: str  # in lower case, and only its letters
    value: int | None = None  # None also for a number that is not whole


def tokens_in(line: str) -> list[Token]:
    if line.strip() == "-":
        return [Token("number", "-", "none", 0)]
    line = _OUT_OF_52.sub(" ", CONSOLE_NOISE.sub(" ", line))
    tokens = list(islice(plain_tokens(line), MOST_WORDS + 1))
    if len(tokens) > MOST_WORDS:
        raise too_long(f"{MOST_WORDS:,} words")
    return tokens


def words_in(text: str) -> tuple[str, ...]:
    """The words of a heading or label: `myClockWon` has my, clock and won."""
    return tuple(token.word for token in tokens_in(text) if token.word)


def phrase_of(text: str) -> str:
    """Return the wording of a text, with “…” for each number and card."""
    text = _CARD_SHAPED.sub(lambda found: "…" if _card(found[0]) else found[0], text)
    return " ".join(_NUMBER.sub("…", text).split()).strip(_PUNCTUATION)


def plain_tokens(line: str) -> Iterator[Token]:
    """Split a line that has no console noise."""
    for text in _CARD_SHAPED.split(line):
        if card := _CARD_SHAPED.fullmatch(text) and _card(text):
            yield card
        else:
            yield from (_token(found.lastgroup, found[0]) for found in _TOKEN.finditer(text))


@lru_cache(maxsize=8192)  # room for every such shape
def _card(text: str) -> Token | None:
    card = read_card(text)
    return Token("card", text, "", card.number) if card and card.suit else None


@lru_cache(maxsize=4096)
def _token(group: str, text: str) -> Token:
    if group == "number":
        whole = len(text) <= _LONGEST_NUMBER and float(text).is_integer()
        return Token("number", text, "", int(float(text)) if whole else None)
    if group == "equals":
        return Token("equals", text, "")
    word = re.sub("[ '’/]", "", text.lower()).replace("nomatches", "nomatch")
    if group == "stop" or word in _JOINING_WORDS:
        return Token("stop", text, "")
    if word.endswith("nt") and not text.isalpha():  # haven't, won't, isn't
        return Token("word", text, "not")
    if word in words.NOTHING:
        return Token("number", text, word, 0)
    if word in words.OUTCOMES:
        return Token("outcome", text, word, words.OUTCOMES[word])
    if word in words.TRUTHS:
        return Token("truth", text, word, words.TRUTHS[word])
    if word in words.HINTS:
        return Token("hint", text, word, words.HINTS[word])
    return Token("word", text, word)
