"""What consoles and printers put around the cards, rewritten so that the lexer need not know it."""

import json
import re
from collections.abc import Callable
from typing import NamedTuple


class Rule(NamedTuple):
    name: str
    example: tuple[str, str]  # before and after
    pattern: str  # a line starts with the line end before it, which is quick to find
    new: str | Callable[[re.Match[str]], str] = ""
    only_if: str = ""  # quicker to look for than a pattern that may start anywhere

    def apply(self, text: str, removed: list[str] | None = None) -> str:
        if not re.search(self.only_if, text, re.IGNORECASE):
            return text
        pattern = re.compile(self.pattern, re.IGNORECASE | re.MULTILINE)
        if removed is not None:
            removed += pattern.findall(text)
        return pattern.sub(self.new, text)


def _line_ends(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


_START = r"\n[ \t#>]*+"
_PROMPT = r"\n[ \t]*+(?:>{1,3}+|\$ |In ?\[\d++\]:=?|(?:octave(?::\d++)?|julia)>)"
_BRACKETS = r"\[[^\[\]]*+\]|\([^()]*+\)|\{[^{}]*+\}"
_COLUMNS = r"(?:Columns? {0}(?: \w++ \d++)?:?|\[,{0}\](?: ++\[,\d++\])*+)[ \t]*+$"
_AN_ITEM = r"[ \t]++(?:(?!\d++\.)[^\s\])},(]|\(\w++,)"

# fmt: off
ASIDES = (  # these may hide a deck, so the page keeps what they remove
    Rule("command", ("\n>> x = [1\n2]\nx", "\n\n\nx"),
         rf"(?:{_PROMPT}(?:{_BRACKETS}|.|\n(?: *+\.\.\.|\+ ))*+)++", _line_ends),
    Rule("comment line", ("\n# From the Ace up to the King", "\n# remark"),
         r"\n[ \t]*+(?:#|%|//) ?[a-z].{19,99}+$", "\n# remark"),
)
END_COMMENT = Rule("comment after cards", ("5H % top", "5H"),
                   r"(?<=[\w\])};,])[ \t]++(?:#|%|//) ?[a-z].*+", only_if="[#%/]")
SPACED_RANGE = Rule("spaced range", ("52 : -1 : 1", "52:-1:1"), r" :(?<=\d :) ++(?=-?\d)", ":")
RULES = (
    Rule("prompt", ("\n>>> x", "\n x"), _PROMPT, "\n"),
    Rule("escaped symbol", (r"5\u2665", "5♥"), r"\\u(?:26|fe|d83c\\udc)[0-9a-f]{2}",
         lambda found: json.loads(f'"{found[0].lower()}"')),
    Rule("our own prose", ('"read_as": "ranks 1–13"', '"read_as":'),
         r' (?:(?<="read_as": )"[^"\n]*+"|(?<="notes": )\[(?=\s*+"[a-z]++ )[^\[\]]*+\])',
         _line_ends, only_if='"read_as"'),
    Rule("escaped space", (r"5H\n6D", "5H 6D"), r"\\(?-i:[nrt])", " "),
    Rule("address", ("http://a.b/5H.png", "http"), r"""://[^\s"'<,]*+"""),
    Rule("date or time", ("2025-03-01 10:30", ""),
         r"\d(?<!\d\d)(?:(?:\d{3}-\d\d-\d\d|\d?/\d\d?/\d{4})(?:[ T]\d\d?:\d\d(?::\d\d)?)?"
         r"|\d:\d\d:\d\d)(?:[.,]\d{3}\b)?", only_if=r"[-/:]\d\d?[-/:]"),
    Rule("hour", ("3:00", "3"), r":00\b"),
    Rule("possessive", ("Ann's", "Ann"), r"['’](?<=[a-z]{2}.)s\b(?!['’])"),
    Rule("first columns", ("\nColumns 1 to 8", "\n\0^"), _START + _COLUMNS.format(1), "\n\0^"),
    Rule("more columns", ("\n [,9] [,10]", "\n\0|"), _START + _COLUMNS.format(r"\d++"), "\n\0|"),
    Rule("NumPy's footer", ("], dtype=int32", "], "),
         r"""dtype ?[=:] ?['"]?[<>|\w.]++|shape=\([\d, ]*+\)""", only_if="pe ?[=:]"),
    Rule("R's headings", ("\n[2,] 5", "\n 5"),
         _START + r"(?:\[\d++,\](?= )|\[\[\d++\]\][ \t]*+$|Levels:.*+)", "\n"),
    Rule("Octave's size", ("# ndims: 2\n 1 52", "# ndims\n"), r": 2\n(?<=ndims: 2\n).*+", "\n"),
    Rule("class", ("<Card Rank.TWO", "TWO"), r"<card |\b(?:rank|suit|value|face)s?(?:\.|::)\b",
         only_if=r"<|\.\w|::"),
    Rule("enum's value", ("TWO: 2>", "TWO"), r":(?<=[a-z]{3}:) [^\s<>]{1,12}+>"),
    Rule("subscript", ("x[3] = 5", "x 3= 5"), r"\[(\d++)\] ?[:=]", r" \1="),
    Rule("list's number", ("\n[26] 5\n7) AS", "\n26= 5\n7= AS"),
         rf"{_START}(?:\[(\d++)\](?={_AN_ITEM})|\(?(\d++)\)(?=\w|{_AN_ITEM}))", r"\n\1\2="),
    Rule("list's stop", ("7. AS 8. 9.", "7= AS 8. 9."), rf"\.(?<=\d\.)(?={_AN_ITEM})", "="),
    Rule("row's name", ("\nDeck 3,5", "\nDeck 3=,5"),
         r'\n"?(deck|game|shuffle|trial|hand|pile|row)[ _]?#?(\d++)(?="?[,;\t]| [-–\[])',
         r"\n\1 \2="),
)
# fmt: on
