"""Saying where a word that is no card stands, and what it probably is."""

import re
from typing import NamedTuple

from solitaire.notation import symbols
from solitaire.notation.tokenizer import JOKER, Tokenizer
from solitaire.notation.words import plain
from solitaire.wording import quoted

_LONGEST_QUOTE = 30
_HINTS = (
    (JOKER, "Both games use 52 cards and no jokers: remove them."),
    (
        re.compile(
            r"[bdvrz][cdhs♣♦♥♠♧♢♡♤]|[cdhs♣♦♥♠♧♢♡♤][bdvrz]|[bvr]|(?:[2-9]|10|[akqjdv])p"
            r"|de|di|valet|dame|roi|c(?:oe|œ)urs?|carreaux?|piques?|trèfles?"
            r"|ass|bube|könig|herz|karo|pik|kreuz|boer|vrouw|heer|harten|ruiten|schoppen|klaveren"
            r"|sota|caballo|reina|rey|corazones|diamantes|picas|tréboles|oros|copas|espadas|bastos"
            r"|asso|fante|donna|regina|cuori|quadri|fiori|picche"
        ),
        "It looks like another language's cards: use A, J, Q, K and C, D, H, S, or numbers 1–52.",
    ),
    (re.compile("[🂬🂼🃌🃜]"), "That is a knight, which the 52-card deck does not have."),
    (
        re.compile(r"\w{1,2}[?\ufffd]+|[?\ufffd]+\w{1,2}|\w{0,2}â.*"),
        "A suit symbol seems to have been lost in saving: save as UTF-8, or use C, D, H, S.",
    ),
    (
        re.compile(r"-?\d+(?::|\.\.).*"),
        "A range must stay within 0 to 52 and step towards its end, as in 1:52 or 52:-1:1.",
    ),
    (re.compile(r".*[(\[{]"), "Code is never run: paste what it prints."),
)
_USUAL_HINT = "Cards look like 31, QH, Q♥ or Queen of Hearts."


class Stray(NamedTuple):
    word: str
    line: int
    column: int

    def __str__(self) -> str:
        return f"{quoted(self.word)} at line {self.line:,}, column {self.column:,}"

    def found_in(self, text: str) -> "Stray":
        at = max(text.find(self.word), 0)
        return Stray(self.word, text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at))

    @property
    def complaint(self) -> str:
        word = plain(self.word[:_LONGEST_QUOTE])
        hint = next((hint for pattern, hint in _HINTS if pattern.fullmatch(word)), _USUAL_HINT)
        return f"{self} is not a card. {hint}"


def first_stray(text: str, line: int, tokenizer: Tokenizer) -> Stray:
    """The most telling stray word on a line (from 1) that has one."""
    start = 0
    for _ in range(line - 1):
        start = text.index("\n", start) + 1
    end = text.find("\n", start) % (len(text) + 1)
    return stray_in(text[start:end], line, tokenizer)


def stray_in(text: str, line: int, tokenizer: Tokenizer, offset: int = 0) -> Stray:
    """A word that can only be a fault comes before one that might be a label."""
    faulty = symbols.FAULT in tokenizer.read(text)
    for token, found in tokenizer.tokens(text):
        if found == symbols.FAULT if faulty else symbols.STRAY.match(found):
            return Stray(token[0], line, offset + token.start() + 1)
    return Stray(text, line, offset + 1)
