"""What a single word means: a rank, a suit, a card, or many cards run together."""

import re
import unicodedata
from collections.abc import Iterable

from solitaire.cards import RANK_NAMES, SUIT_LETTERS, SUIT_NAMES, SUIT_SYMBOLS
from solitaire.notation.lexer.symbols import CARD_OF, NUMBERS, SUITS, Symbols, named_rank


def _suits(*spellings: Iterable[str]) -> dict[str, Symbols]:
    return {word: suit for words in spellings for word, suit in zip(words, SUITS, strict=True)}


def _cards(form: str, ranks: dict[str, Symbols], suits: dict[str, Symbols]) -> dict[str, Symbols]:
    return {form.format(r, s): CARD_OF[ranks[r] + suits[s]] for r in ranks for s in suits}


_SHORT_RANKS = {f"{value:0{width}}": NUMBERS[value] for value in range(15) for width in (1, 2)}
_SHORT_RANKS |= dict(zip("atjqk", map(named_rank, (1, 10, 11, 12, 13)), strict=True))
_OTHER_NAMES = [(1, "one"), (2, "deuce"), (11, "knave")]
_RANK_WORDS = {word: named_rank(rank) for rank, word in [*RANK_NAMES.items(), *_OTHER_NAMES]}
_SUIT_SIGNS = _suits(SUIT_SYMBOLS, "♧♢♡♤", "♣♦❤♠")
_SHORT_SUITS = _suits(SUIT_LETTERS.lower()) | _SUIT_SIGNS
_SUIT_WORDS = _suits(SUIT_NAMES, (name.removesuffix("s") for name in SUIT_NAMES))
_RANKS, _SUITS = _SHORT_RANKS | _RANK_WORDS, _SHORT_SUITS | _SUIT_WORDS
# Unicode has sixteen places a suit, from spades down to clubs, with a knight before the queen.
_PICTURES = {
    chr(0x1F0D0 - 16 * suit + rank + (rank > 11)): CARD_OF[named_rank(rank) + SUITS[suit]]
    for suit in range(4)
    for rank in RANK_NAMES
}
_WORDS = {
    **dict.fromkeys(["of", "the", "and", "is"], ""),
    **dict.fromkeys(["centre", "center", "middle"], _RANKS["king"]),
    **_RANKS | _SUITS | _PICTURES,
    **_cards("{0}{1}", _RANKS, _SUITS) | _cards("{0}of{1}", _RANKS, _SUIT_WORDS),
    **_cards("{1}{0}", _SHORT_RANKS, _SUITS) | _cards("{1}{0}", _RANKS, _SUIT_SIGNS | _SUIT_WORDS),
}
_RANK, _SUIT = "(?:1[0-4]|[0-9atjqk])", f"[{''.join(_SHORT_SUITS)}]"
_CARD_RUNS = [re.compile(it) for it in (_RANK + _SUIT, _SUIT + _RANK, f"[{''.join(_PICTURES)}]")]
_RANK_RUN = re.compile("[0-9atjqk]++")
_RANK_BY_CHARACTER = {ord(key): rank for key, rank in _SHORT_RANKS.items() if len(key) == 1}


def plain(word: str) -> str:
    """In lower case, and without the marks that choose between text and emoji."""
    return unicodedata.normalize("NFKC", word.replace("\ufe0e", "").replace("\ufe0f", "")).lower()


def read_word(written: str, among_runs: bool = False) -> Symbols | None:
    """The symbols of a word, or None if it is no card. Digits alone are read as a run of ranks."""
    word = plain(written)
    if word in _WORDS:
        # "Kings" and "KINGS" are plurals, but "KingS" is a spade.
        plural = word.endswith("s") and word[:-1] in _RANK_WORDS
        plural = plural and (written.endswith("s") or written.isupper())
        return None if plural else _WORDS[word]
    # By itself, a short run of ranks is more likely a word ("at") or a mistyped card ("5K").
    if (among_runs or len(word) >= 4) and _RANK_RUN.fullmatch(word):
        return word.replace("10", "t").translate(_RANK_BY_CHARACTER)
    for pattern in _CARD_RUNS:
        if pattern.match(word) and "".join(cards := pattern.findall(word)) == word:
            return "".join(map(_WORDS.__getitem__, cards))
    return None
