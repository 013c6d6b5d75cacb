"""Text to symbols. Nothing is evaluated: a range is counted out, and any other code is a fault."""

import io
import re
from collections.abc import Callable, Iterator

from solitaire.cards import DECK_SIZE
from solitaire.notation import symbols
from solitaire.notation.limits import MOST_BYTES, require_deck_count
from solitaire.notation.words import SUITS, plain, read_word

# Text never holds a zero byte, so these cannot be mistaken for what someone wrote.
FIRST_COLUMNS_MARK, MORE_COLUMNS_MARK = "\0^", "\0|"
_MARKS = {
    "\0": symbols.LINE,
    "\0,": symbols.TRAILING_COMMA + symbols.LINE,
    FIRST_COLUMNS_MARK: symbols.FIRST_COLUMNS,
    MORE_COLUMNS_MARK: symbols.MORE_COLUMNS,
}

_SEPARATORS = r"""\s,;:|/\\'"`´“”„‘’«»()\[\]{}<>*•◦▪‣·–—→.#=_+&\u200b-\u200f\u2060\ufeff，、…\-"""
_IN_WORD = f"[^{_SEPARATORS}]"
_TOKEN = re.compile(
    rf"""
      (?P<range> -?[0-9]++ (?: (?: :-?[0-9]++){{1,2}}+ | \.\.[0-9]++ ) ) (?!{_IN_WORD})
    | (?P<negative> (?<!{_IN_WORD}) -[0-9]++ ) (?!{_IN_WORD})
    | (?P<number> [0-9]++ (?:\.[0-9]*+)?+ (?:[eE][+-]?[0-9]++)?+ ) L? (?!{_IN_WORD})
    | (?P<call> [A-Za-z][\w.]{{0,40}}+ ) [(\[{{]
    | (?P<word> {_IN_WORD}++ )
    | (?P<mark> \.\.\. | […;()\[\]{{}}] )
    """,
    re.VERBOSE,
)
_PUNCTUATION = {
    **dict.fromkeys("([{", symbols.OPEN),
    **dict.fromkeys(")]}", symbols.CLOSE),
    **dict.fromkeys(["...", "…"], symbols.CONTINUATION),
    ";": symbols.SEMICOLON,
}
# Calls that only hold their arguments, in the order given.
_CONTAINER = re.compile(
    r"(?:\w+\.)?(?:(?:as)?array|list|tuple|deque|tensor|series|c|card|deck"
    r"|(?:u?int|float)[0-9]*|double|single|str_?)",
    re.IGNORECASE,
)
JOKER = re.compile(r"(?:red|black)?joker[0-9]?|jk[r0-9]?|.*[🃏🃟🂿].*")
_RANKS_RUN_TOGETHER = re.compile(r"\b(?=[2-9]*[TJQKA])[2-9TJQKA]{4,52}\b", re.IGNORECASE)
_CHUNK_END = re.compile(r",\n|[\s,;]")
_CHUNK = 2**16
_LONGEST_HEADING_WORD = 20  # a longer one is a deck run together, with a mistake in it
_LONGEST_WORD = 8 * DECK_SIZE
_MOST_REMEMBERED = 50_000


class _Memo(dict[str, str]):
    """Decks repeat a few dozen words, so nearly every word is one dictionary look-up."""

    def __init__(self, read: Callable[[str], str]) -> None:
        super().__init__(_MARKS)
        self._read = read

    def __missing__(self, piece: str) -> str:
        found = self._read(piece)
        if len(piece) < 40 and len(self) < _MOST_REMEMBERED:
            self[piece] = found
        return found


class Tokenizer:
    def __init__(self, text: str = "") -> None:
        """`text` settles whether 9458 is a number or, among its like, four ranks run together."""
        self._among_runs = bool(_RANKS_RUN_TOGETHER.search(text, 0, 1000))
        self._pieces = _Memo(self._read_piece)
        self._tokens = _Memo(self._read_token)

    def read(self, text: str) -> str:
        """The symbols of a text, with one LINE for each of its line ends."""
        if len(text) <= _CHUNK:
            return self._read_chunk(text)
        return _joined(map(self._read_chunk, _chunks(text)))

    def tokens(self, line: str) -> Iterator[tuple[re.Match[str], str]]:
        """Each token with its symbols: the slow way, for saying where a fault is."""
        return ((token, self._tokens[token[0]]) for token in _TOKEN.finditer(line))

    def _read_chunk(self, text: str) -> str:
        spaced = text.replace(",\n", " \0, ").replace("\n", " \0 ")
        pieces = spaced.replace(",", ", ").replace(";", "; ").split()
        return "".join(map(self._pieces.__getitem__, pieces))

    def _read_piece(self, piece: str) -> str:
        tokens = map(self._tokens.__getitem__, map(re.Match.group, _TOKEN.finditer(piece)))
        return "".join(tokens) if len(piece) <= _CHUNK else _joined(tokens)

    def _read_token(self, written: str) -> str:
        token = _TOKEN.match(plain(written) if written.isdecimal() else written)
        assert token  # it was found by the same pattern
        kind = token.lastgroup or ""
        text = token[kind]
        if len(text) > _LONGEST_WORD:
            return symbols.FAULT
        match kind:
            case "mark":
                return _PUNCTUATION[text]
            case "range":
                return _count_out(text)
            case "call" if _CONTAINER.fullmatch(text):
                return symbols.OPEN
            case "call":
                return SUITS.get(text.lower(), symbols.CALL) + symbols.OPEN
            case "number" if not (self._among_runs and len(text) > 2 and text.isdigit()):
                value = float(text)
                if value.is_integer() and value <= symbols.LARGEST_NUMBER:
                    return symbols.number(int(value))
            case "number" | "word":
                if (found := read_word(text, self._among_runs)) is not None:
                    return found
        too_long = len(text) > _LONGEST_HEADING_WORD and not text.isalpha()
        return symbols.FAULT if too_long or JOKER.fullmatch(plain(text)) else symbols.WORD


def _count_out(text: str) -> str:
    """first:last or first:step:last, both ends included. R counts 52:1 downwards."""
    first, *steps, last = map(int, re.split(r":|\.\.", text))
    step = steps[0] if steps else (1 if first <= last else -1)
    if step == 0 or not (0 <= first <= DECK_SIZE and 0 <= last <= DECK_SIZE):
        return symbols.FAULT
    values = range(first, last + (1 if step > 0 else -1), step)
    return "".join(map(symbols.number, values)) or symbols.FAULT


def _chunks(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        found = _CHUNK_END.search(text, start + _CHUNK)
        end = found.end() if found else len(text)
        yield text[start:end]
        start = end


def _joined(parts: Iterator[str]) -> str:
    joined = io.StringIO()
    for part in parts:
        joined.write(part)
        if joined.tell() > MOST_BYTES:  # only ranges can outgrow their text
            require_deck_count(joined.tell() // DECK_SIZE)
    return joined.getvalue()
