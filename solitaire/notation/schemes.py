"""The numberings that one deck's symbols may follow, and which of them fits."""

from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from solitaire.cards import (
    CARD_BY_NUMBER,
    CARD_BY_RANK,
    DECK_SIZE,
    RANK_LABELS,
    RANKS,
    SUIT_LETTERS,
    SUIT_SYMBOLS,
    Card,
    Deck,
    DeckError,
    describe_faults,
)
from solitaire.notation import symbols
from solitaire.notation.rows import SEVERAL_DECKS


class Scheme(NamedTuple):
    name: str
    cards: dict[str, Card]
    notes: tuple[str, ...] = ()
    first_number: int | None = None


def _numbered(first: int, last: int, lowest_rank: int) -> dict[str, int]:
    return {
        symbols.number(value): (value - first + lowest_rank - 1) % 13 + 1
        for value in range(first, last + 1)
    }


_NAMED = {symbols.named_rank(rank): rank for rank in RANKS}
_ZERO_IS_THE_ACE = (
    "Ranks run from 0 to 12, so 0 was taken as the ace and 12 as the king."
    " If 0 means the two or the king, write the ranks as A, 2 … K."
)
_ZERO_IS_THE_FIRST_CARD = (
    "Numbers run from 0 to 51, so 0 was taken as the ace of clubs, 12 as its king and 13 as the"
    " next ace. If your numbering differs, paste codes such as AS 10H."
)
_RANK_SCHEMES = (
    ("ranks 1–13", _numbered(1, 13, 1), ()),
    ("ranks 2–14, ace high", _numbered(2, 14, 2), ()),
    ("ranks 0–12", _numbered(0, 12, 1), (_ZERO_IS_THE_ACE,)),
    ("ranks A–K", _NAMED | _numbered(1, 10, 1) | {symbols.number(0): 10}, ()),
    ("ranks A–K or 1–13", _NAMED | _numbered(1, 13, 1), ()),
)


def _by_number(first: int, *notes: str) -> Scheme:
    cards = {symbols.number(number - 1 + first): card for number, card in CARD_BY_NUMBER.items()}
    return Scheme(f"card numbers {first}–{first + 51}", cards, notes, first)


def _with_suits(ranks: dict[str, int]) -> dict[str, Card]:
    return {
        symbols.SUITED[symbol + symbols.suit(suit)]: CARD_BY_NUMBER[13 * suit + rank]
        for symbol, rank in ranks.items()
        for suit in range(len(SUIT_LETTERS))
    }


_SCHEMES = (
    _by_number(1),
    _by_number(0, _ZERO_IS_THE_FIRST_CARD),
    *(
        Scheme(f"suits and {name}", _with_suits(ranks), notes)
        for name, ranks, notes in _RANK_SCHEMES
    ),
    *(
        Scheme(f"{name} without suits", {key: CARD_BY_RANK[it] for key, it in ranks.items()}, notes)
        for name, ranks, notes in _RANK_SCHEMES
    ),
)
_PARTS = {card: parts for parts, card in symbols.SUITED.items()}


def fit(values: str) -> tuple[Deck, Scheme] | None:
    """The deck that these symbols make. No two schemes make different decks of the same symbols."""
    if len(values) == DECK_SIZE:
        distinct = set(values)
        for scheme in _SCHEMES:
            too_few_numbers = scheme.first_number is not None and len(distinct) < DECK_SIZE
            if not too_few_numbers and distinct <= scheme.cards.keys():
                with suppress(DeckError):
                    return Deck(tuple(map(scheme.cards.__getitem__, values))), scheme
    return None


def explain_misfit(values: str) -> str:
    """What is wrong, by the scheme that comes closest to a whole deck."""
    if len(values) >= SEVERAL_DECKS:
        return (
            f"{len(values):,} cards or numbers stand together, but a deck has 52."
            " Put each deck on a line of its own."
        )
    scheme = max(_SCHEMES, key=lambda scheme: _closeness(scheme, values))
    for position, symbol in enumerate(values, 1):
        if symbol not in scheme.cards:
            return f"{_spelled(symbol)} at position {position} {_why_not(symbol, scheme)}"
    return describe_faults([scheme.cards[symbol] for symbol in values], scheme.first_number)


def _closeness(scheme: Scheme, values: str) -> int:
    counts = Counter(scheme.cards[symbol] for symbol in values if symbol in scheme.cards)
    # Merely fitting counts too, so that the first few cards of a deck choose the right scheme.
    return counts.total() + sum(min(n, 1 if card.suit else 4) for card, n in counts.items())


def _why_not(symbol: str, scheme: Scheme) -> str:
    if symbol in symbols.SUIT_SYMBOLS:
        return "is a suit without a rank."
    if symbol in symbols.RANK_SYMBOLS and scheme.name.startswith("suits"):
        return "has no suit, but other cards have one."
    jokers = " If it is a joker, remove it." if symbols.value_of(symbol) in (53, 54) else ""
    return f"does not fit the other cards, which are {scheme.name}.{jokers}"


def _spelled(symbol: str) -> str:
    if symbol in _PARTS:
        return "".join(map(_spelled, _PARTS[symbol]))
    if symbol in symbols.SUIT_SYMBOLS:
        return SUIT_SYMBOLS[symbols.SUIT_SYMBOLS.index(symbol)]
    return RANK_LABELS[_NAMED[symbol]] if symbol in _NAMED else str(symbols.value_of(symbol))
