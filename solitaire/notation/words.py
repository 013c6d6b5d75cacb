"""What a single word means: a rank, a suit, a card, or many cards run together."""

import re
import unicodedata
from collections.abc import Iterable

from solitaire.cards import RANK_NAMES, SUIT_LETTERS, SUIT_NAMES, SUIT_SYMBOLS
from solitaire.notation import symbols

_FILLERS = {"of", "the", "and"}
_EMOJI_SELECTORS = dict.fromkeys([0xFE0E, 0xFE0F])

_NUMERALS = {str(value): symbols.number(value) for value in range(symbols.ACE_HIGH + 1)}
_RANK_LETTERS = {
    letter: symbols.named_rank(rank)
    for letter, rank in zip("atjqk", (1, 10, 11, 12, 13), strict=True)
}
_RANK_WORDS = {
    word: symbols.named_rank(rank)
    for rank, word in [*RANK_NAMES.items(), (1, "one"), (2, "deuce"), (11, "knave")]
}
_RANKS = _NUMERALS | _RANK_LETTERS | _RANK_WORDS


def _suits(*spellings: Iterable[str]) -> dict[str, str]:
    return {word: symbols.suit(i) for words in spellings for i, word in enumerate(words)}


_SUIT_LETTERS = _suits(SUIT_LETTERS.lower())
_SUIT_SIGNS = _suits(SUIT_SYMBOLS, "♧♢♡♤") | {"❤": symbols.suit(2)}
_SUIT_WORDS = _suits(SUIT_NAMES, (name.removesuffix("s") for name in SUIT_NAMES))
SUITS = _SUIT_LETTERS | _SUIT_SIGNS | _SUIT_WORDS


def _cards(spelling: str, ranks: dict[str, str], suits: dict[str, str]) -> dict[str, str]:
    return {
        spelling.format(rank=rank, suit=suit): symbols.SUITED[ranks[rank] + suits[suit]]
        for rank in ranks
        for suit in suits
    }


_SHORT_RANKS = _NUMERALS | _RANK_LETTERS
_PADDED_RANKS = {f"0{value}": symbols.number(value) for value in range(10)}
_RANK_FIRST = _cards("{rank}{suit}", _SHORT_RANKS | _PADDED_RANKS, _SUIT_LETTERS | _SUIT_SIGNS)
_SUIT_FIRST = _cards("{suit}{rank}", _SHORT_RANKS | _PADDED_RANKS, _SUIT_LETTERS | _SUIT_SIGNS)
# Unicode has sixteen places a suit, from spades down to clubs, with a knight before the queen.
_PICTURES = {
    chr(0x1F0D0 - 16 * suit + rank + (rank > 11)): symbols.SUITED[
        symbols.named_rank(rank) + symbols.suit(suit)
    ]
    for suit in range(4)
    for rank in RANK_NAMES
}
_SINGLE_WORDS = {
    **dict.fromkeys(_FILLERS, ""),
    **_RANKS,
    **SUITS,
    **_RANK_FIRST,
    **_SUIT_FIRST,
    **_cards("{rank}{suit}", _RANKS, _SUIT_SIGNS | _SUIT_WORDS),
    **_cards("{rank}of{suit}", _RANKS, _SUIT_WORDS),
    **_cards("{suit}{rank}", _RANKS, _SUIT_SIGNS | _SUIT_WORDS),
}

_ANY_RANK, _ANY_SUIT = "(?:1[0-4]|[0-9atjqk])", f"[{''.join(_SUIT_LETTERS | _SUIT_SIGNS)}]"
_RUNS = (
    (re.compile(_ANY_RANK + _ANY_SUIT), _RANK_FIRST),
    (re.compile(_ANY_SUIT + _ANY_RANK), _SUIT_FIRST),
    (re.compile(f"[{''.join(_PICTURES)}]"), _PICTURES),
)
_RANK_RUN = re.compile("[0-9atjqk]+")
_RANK_BY_CHARACTER = str.maketrans({key: it for key, it in _SHORT_RANKS.items() if len(key) == 1})


def plain(word: str) -> str:
    return unicodedata.normalize("NFKC", word.translate(_EMOJI_SELECTORS)).lower()


def read_word(word: str, among_runs: bool = False) -> str | None:
    """The symbols of a word, or None if it is no card. Digits alone are read as a run of ranks."""
    word = word.lower() if word.isascii() else plain(word)
    if word in _SINGLE_WORDS:
        return _SINGLE_WORDS[word]
    # By itself, a short run of ranks is more likely a word ("at") or a mistyped card ("5K").
    if (among_runs or len(word) >= 4) and _RANK_RUN.fullmatch(word):
        return word.replace("10", "t").translate(_RANK_BY_CHARACTER)
    for pattern, cards in _RUNS:
        if pattern.match(word) and "".join(parts := pattern.findall(word)) == word:
            return "".join(map(cards.__getitem__, parts))
    return None
