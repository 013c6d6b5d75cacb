"""Text to symbols. Nothing is evaluated: a range is counted out, and other code is marked."""

import re
from functools import lru_cache

from solitaire.cards import DECK_SIZE, RANK_LABELS, SUIT_SYMBOLS
from solitaire.notation.lexer import symbols
from solitaire.notation.lexer.symbols import CALL, FAULT, OPEN, WORD_CODES, Symbols
from solitaire.notation.lexer.words import plain, read_word

_SEPARATORS = r"""\s,;:|/\\'"`´“”„‘’«»()\[\]{}<>*•◦▪‣·–—→.#=_+&$@\u200b-\u200f\u2060\ufeff，、…\-"""
_IN_WORD = f"[^{_SEPARATORS}\u2500-\u259f]"  # nor the lines of a box
_TOKEN = re.compile(
    rf"""(?P<range> -?[0-9]++ (?: (?: :-?[0-9]++){{1,2}}+ | \.\.[0-9]++ ) ) (?!{_IN_WORD})
       | (?P<negative> (?<!{_IN_WORD}) -[0-9]++ ) (?!{_IN_WORD})
       | (?P<number> [0-9]++ (?:\.[0-9]*+)?+ (?:[eE][+-]?[0-9]++)?+ ) L? (?!{_IN_WORD})
       | (?P<call> [A-Za-z][\w.]{{0,40}}+ [(\[{{] | \[:: )
       | (?P<word> blocks-last | {_IN_WORD}++ )
       | (?P<mark> \.\.++ | [:=]++ | <- | -> | […;()\[\]{{}}] )""",
    re.VERBOSE,
)
_MARKS = str.maketrans(".…:=<-;([{)]}", "~~::::;((()))")
_CONTAINER = re.compile(  # a call that only holds its arguments, in the order given
    r"(?i)(?:\w++\.)?(?:(?:as)?(?:array|list)(?:of)?|of|tuple|deque|tensor|series|c|cards?|deck"
    r"|map|(?:u?int|float)[0-9]*+|double|single|char|str(?:_|ing)?)"
)
JOKER = re.compile(r"(?:red|black)?joker[0-9]?|jk[r0-9]?|[^🃏🃟🂿]*+[🃏🃟🂿].*+")
_RANKS_RUN_TOGETHER = re.compile(r"(?i)\b(?=[2-9]*+[TJQKA])[2-9TJQKA]{4,52}+\b")
_LONGEST_HEADING_WORD = 20  # a longer one is a deck run together, with a mistake in it
_LONGEST_WORD, _LARGEST_NUMBER = 8 * DECK_SIZE, 999_999


class Lexer:
    def __init__(self, text: str) -> None:
        """`text` settles whether 9458 is a number or, among its like, four ranks run together."""
        self.words: dict[Symbols, str] = {}
        self._word_symbols: dict[str, Symbols] = {}
        self._among_runs = bool(_RANKS_RUN_TOGETHER.search(text, 0, 1000))
        # Decks repeat a few dozen words, so nearly every word is one look-up.
        self._stretch, self._token = map(lru_cache(2**15), (self._read_stretch, self._read_token))

    def read(self, text: str) -> Symbols:
        """The symbols of a text, with one LINE for each of its line ends."""
        spaced = text.replace(",\n", " \0, ").replace("\n", " \0 ")
        return "".join(map(self._stretch, spaced.replace(",", ", ").replace(";", "; ").split()))

    def spell(self, stream: Symbols) -> str:
        return " ".join(self.words.get(symbol) or spelling(symbol) for symbol in stream)

    def _read_stretch(self, stretch: str) -> Symbols:
        if stretch.startswith("\0"):  # never in a text, so it brings a mark of our own
            return {"\0": symbols.LINE, "\0,": ",\n"}.get(stretch, stretch[1:2])
        return "".join(map(self._token, map(re.Match.group, _TOKEN.finditer(stretch))))

    def _read_token(self, written: str) -> Symbols:
        token = _TOKEN.match(plain(written) if written.isdecimal() else written)
        assert token  # it was found by the same pattern
        text = token[kind := token.lastgroup or ""]
        match kind:
            case "mark":
                return text[0].translate(_MARKS)
            case _ if len(text) > _LONGEST_WORD:
                return self._word(text[:_LONGEST_WORD]) + FAULT
            case "range":
                return _count_out(text) or self._word(text) + FAULT
            case "call" if _CONTAINER.fullmatch(text[:-1]):
                return OPEN
            case "call":
                return (read_word(text[:-1]) or self._word(text) + CALL) + OPEN
            case "number" if not (self._among_runs and len(text) > 2 and text.isdigit()):
                if (value := float(text)).is_integer() and value <= _LARGEST_NUMBER:
                    return symbols.number(int(value))
            case "number" | "word" if (found := read_word(text, self._among_runs)) is not None:
                return found
        too_long = len(text) > _LONGEST_HEADING_WORD and not text.isalpha()
        return self._word(text) + (FAULT if too_long or JOKER.fullmatch(text.lower()) else "")

    def _word(self, text: str) -> Symbols:
        """Each word has a symbol of its own, until they run out and the rest share the last."""
        if text not in self._word_symbols and len(self.words) < len(WORD_CODES) - 1:
            self._word_symbols[text] = symbol = chr(WORD_CODES[len(self.words)])
            self.words[symbol] = text
        return self._word_symbols.get(text, chr(WORD_CODES[-1]))


def spelling(symbol: Symbols) -> str:
    if symbol in symbols.PARTS_OF:
        return "".join(map(spelling, symbols.PARTS_OF[symbol]))
    if symbol in symbols.SUITS:
        return SUIT_SYMBOLS[symbols.SUITS.index(symbol)]
    if (value := symbols.value_of(symbol)) < 0:
        return symbol if symbol.isascii() else "…"
    return str(value) if symbol == symbols.number(value) else RANK_LABELS[value]


def _count_out(text: str) -> Symbols:
    """first:last or first:step:last, both ends included. R counts 52:1 downwards."""
    first, *steps, last = map(int, re.split(r":|\.\.", text))
    step = steps[0] if steps else (1 if first <= last else -1)
    if step == 0 or not (0 <= first <= DECK_SIZE and 0 <= last <= DECK_SIZE):
        return ""
    return "".join(map(symbols.number, range(first, last + (1 if step > 0 else -1), step)))
