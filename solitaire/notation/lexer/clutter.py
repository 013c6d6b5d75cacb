r"""What consoles and printers put around the cards, rewritten before the lexer sees it.

Patterns are verbose and ignore case. One for the start of a line begins with `\n`, which is far
quicker to find than `^`. For the same reason, some begin with a plain character and only then look
behind it. Every rule keeps the line ends, so that messages can name the right line.
"""

import json
import re
from collections.abc import Callable
from typing import NamedTuple

from solitaire.notation.lexer.symbols import FIRST_COLUMNS, MORE_COLUMNS
from solitaire.notation.lexer.tokens import ESCAPE
from solitaire.notation.lexer.words import JOKER, read_word
from solitaire.notation.patterns import text_pattern


class Rule(NamedTuple):
    name: str
    source: str
    example: tuple[str, str]  # before and after, which a test checks
    replacement: str | Callable[[re.Match[str]], str] = ""
    only_if: str = ""  # a pattern that is quicker to look for, and that every match implies

    @property
    def pattern(self) -> re.Pattern[str]:
        """Compiled on first use, since plain cards need no rule."""
        return re.compile(self.source, re.VERBOSE | re.IGNORECASE | re.MULTILINE)

    def apply(self, text: str, removed: list[str] | None = None) -> str:
        if not re.search(self.only_if, text, re.IGNORECASE):
            return text
        if removed is not None:
            removed += self.pattern.findall(text)
        return self.pattern.sub(self.replacement, text)


def _only_line_ends(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


def _one_word_of(comment: re.Match[str]) -> str:
    """Keep a word that is no card, so that the line is still a title, which a message can quote."""
    not_cards = (word for word in _LETTERS.findall(comment[0]) if read_word(word) is None)
    words = (word for word in not_cards if not JOKER.fullmatch(word.lower()))
    return f"\n# {next(words, '')}"


_LETTERS = text_pattern(r"\b [A-Za-z]++ \b", finds=["# top"], but_not=["# 5H"])
_LINE_START = r"\n [ \t\#>]*+"  # R Markdown prints ## before each line, and an email >
_COMMENT_START = r"(?: \# | % | // ) [ ]? [a-z]"
_PROMPT = r"""
    \n [ \t]*+
    (?: >{1,3}+                                  # R, MATLAB, Python
      | \$ [ ]                                   # a shell
      | In [ ]? \[ \d++ \] :=?                   # IPython, Mathematica
      | (?: octave (?: :\d++ )? | julia ) >
    )
"""
_IN_BRACKETS = r"\[ [^\[\]]*+ \] | \( [^()]*+ \) | \{ [^{}]*+ \}"
_BEFORE_AN_ITEM = r"""
    [ \t]++
    (?: (?! \d++ \. ) [^\s\])},(]  # not the next of NumPy's floats, 8. 9., nor the end of a list
      | \( \w++ ,                  # a tuple
    )
"""


def _section_heading(first_column: str) -> str:
    return rf"""
        {_LINE_START}
        (?: Columns? [ ] {first_column} (?: [ ] \w++ [ ] \d++ )? :?  # MATLAB, Octave
          | \[, {first_column} \] (?: [ ]++ \[, \d++ \] )*+          # R
        )
        [ \t]*+ $
    """


# These four may remove a deck, so the document keeps what they remove.
COMMAND = Rule(
    "what was typed at a prompt",
    rf"""
    (?: {_PROMPT}
        (?: {_IN_BRACKETS}                 # brackets may span lines
          | .
          | \n (?: [ ]*+ \.\.\. | \+ [ ] )  # Python and R continue a line
        )*+
    )++
    """,
    example=("\n>> x = [1\n2]\nx", "\n\n\nx"),
    replacement=_only_line_ends,
)
COMMENT_LINE = Rule(
    "a sentence in a comment",
    rf"\n [ \t]*+ {_COMMENT_START} .{{19,}}+ $  # a shorter one is a title",
    example=("\n# The Joker comes before the King", "\n# comes"),
    replacement=_one_word_of,
)
ANY_COMMENT_LINE = Rule(
    "a comment that might have been a title",
    r"\n [ \t]*+ (?: \# | % | // | -- ) (?! [\#\d] ) (?= .{0,30}? [a-z]{3} ) .*+",
    example=("\n# 2nd row\n#1 five", "\n\n#1 five"),
    replacement="\n",
)
END_COMMENT = Rule(
    "a comment after cards",
    rf"(?<= [\w\])}};,] ) [ \t]++ {_COMMENT_START} .*+",
    example=("5H % top", "5H"),
    only_if="[#%/]",
)

SPACED_RANGE = Rule(
    "a range with spaces",
    r"[ ] : (?<= \d [ ] : ) [ ]++ (?= -?\d )",
    example=("52 : -1 : 1", "52:-1:1"),
    replacement=":",
)

ORDINAL = Rule(
    "a card's place, written as an ordinal",
    r"""
    \b (\d\d?) (?: st | nd | rd | th ) \b
    (?! [ ] (?: deck | game | shuffle ) ) (?: [ ] card \b )?
    """,
    example=("23rd card: 5H", "23: 5H"),
    replacement=r"\1",
)

RULES = (
    Rule("a prompt", _PROMPT, example=("\n>>> x", "\n x"), replacement="\n"),
    Rule(
        "a suit or a card's picture, escaped by JSON",
        r"\\u (?: 26 | fe | d83c \\udc ) [0-9a-f]{2}",
        example=(r"5\u2665", "5♥"),
        replacement=lambda found: json.loads(f'"{found[0].lower()}"'),
    ),
    Rule(
        "the sentences in our own JSON, which have numbers in them",
        r"""
        [ ] (?: (?<= "read_as": [ ] ) " [^"\n]*+ "
              | (?<= "notes": [ ] ) \[ (?= \s*+ " [a-z]++ [ ] ) [^\[\]]*+ \]
            )
        """,
        example=('"read_as": "ranks 1–13"', '"read_as":'),
        replacement=_only_line_ends,
        only_if='"read_as"',
    ),
    Rule("an escaped space", r"\\ (?-i: [nrt] )", example=(r"5H\n6D", "5H 6D"), replacement=" "),
    Rule("a web address", r""":// [^\s"'<,]*+""", example=("http://a.b/5H.png", "http")),
    Rule(
        "a date or a time",
        r"""
        \d (?<! \d\d )                                  # the first digit of a number
        (?: (?: \d{3} - \d\d - \d\d | \d? / \d\d? / \d{4} )  # 2025-03-01 or 1/3/2025
            (?: [ T] \d\d? : \d\d (?: : \d\d )? )?
          | \d : \d\d : \d\d                            # 10:30:00
        )
        (?: [.,] \d{3} \b )?                            # milliseconds
        """,
        example=("2025-03-01 10:30", ""),
        only_if=r"[-/:]\d\d?[-/:]",
    ),
    Rule("a pile's hour", r":00 \b", example=("3:00", "3")),
    Rule(
        "a possessive, whose s is no spade",
        r"['’] (?<= [a-z]{2} . ) s \b (?! ['’] )",
        example=("Ann's", "Ann"),
    ),
    Rule(
        "the heading over a wide matrix's first section",
        _section_heading("1"),
        example=("\nColumns 1 to 8", f"\n{ESCAPE}{FIRST_COLUMNS}"),
        replacement=f"\n{ESCAPE}{FIRST_COLUMNS}",
    ),
    Rule(
        "the heading over a later section",
        _section_heading(r"\d++"),
        example=("\n [,9] [,10]", f"\n{ESCAPE}{MORE_COLUMNS}"),
        replacement=f"\n{ESCAPE}{MORE_COLUMNS}",
    ),
    Rule(
        "NumPy's type and shape",
        r"""dtype [ ]? [=:] [ ]? ['"]? [<>|\w.]++ | shape= \( [\d, ]*+ \)""",
        example=("], dtype=int32", "], "),
        only_if="pe ?[=:]",
    ),
    Rule(
        "R's labels",
        rf"""
        {_LINE_START}
        (?: \[ \d++ ,\] (?= [ ] )        # a row of a matrix
          | \[\[ \d++ \]\] [ \t]*+ $     # an item of a list
          | Levels: .*+                  # the values of a factor
        )
        """,
        example=("\n[2,] 5", "\n 5"),
        replacement="\n",
    ),
    Rule(
        "the size in a file that Octave saved",
        r": [ ] 2 \n (?<= ndims: [ ] 2 \n ) .*+",
        example=("# ndims: 2\n 1 52", "# ndims\n"),
        replacement="\n",
    ),
    Rule(
        "the name of a class or an enum",
        r"<card [ ] | \b (?: rank | suit | value | face ) s? (?: \. | :: ) \b",
        example=("<Card Rank.TWO", "TWO"),
        only_if=r"<|\.\w|::",
    ),
    Rule(
        "the value of a Python enum",
        r": (?<= [a-z]{3} : ) [ ] [^\s<>]{1,12}+ >",
        example=("TWO: 2>", "TWO"),
    ),
    # The rest turn numbers that are no cards into labels, by putting = after them.
    Rule(
        "a subscript",
        r"\[ (\d++) \] [ ]? [:=]",
        example=("x[3] = 5", "x 3= 5"),
        replacement=r" \1=",
    ),
    Rule(
        "a list's numbers with a closing bracket, several to a line",
        r"\n [ \t]*+ \d++ \) (?: [^()\n]*+ (?<= \d ) \) )++",
        example=("\n1) 31  27) 8", "\n1= 31  27= 8"),
        replacement=lambda found: found[0].replace(")", "="),
    ),
    Rule(
        "a list's number in brackets",
        rf"""
        {_LINE_START}
        (?: \[ (\d++) \] (?= {_BEFORE_AN_ITEM} )
          | \(? (\d++) \) (?= \w | {_BEFORE_AN_ITEM} )
        )
        """,
        example=("\n[26] 5\n7) AS", "\n26= 5\n7= AS"),
        replacement=r"\n\1\2=",
    ),
    Rule(
        "a list's number with a full stop",
        rf"\. (?<= \d \. ) (?= {_BEFORE_AN_ITEM} )",
        example=("7. AS 8. 9.", "7= AS 8. 9."),
        replacement="=",
    ),
    Rule(
        "the number in a row's name",
        r"""
        \n "? ( deck | game | shuffle | trial | hand | pile | row ) [ _]? \#? (\d++)
        (?= "? [,;\t] | [ ] [-–\[] )
        """,
        example=("\nDeck 3,5", "\nDeck 3=,5"),
        replacement=r"\n\1 \2=",
    ),
    Rule(
        "a key that numbers its card",
        r"""
        ( card | pos (?: ition )? ) _? (\d{1,2}+)
        (?: "?+ '?+ [ ]?+ [:=] | "?+ [,;\t] (?! "? \1 ) )  # but not a row of such headings
        """,
        example=('{"card10": 5, card_2,6', '{"card 10= 5, card 2=6'),
        replacement=r"\1 \2=",
        only_if=r"(?-i:[dsnDSN]_?\d)",  # the end of each such key
    ),
)
