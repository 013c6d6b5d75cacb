"""How much the reader takes at once."""

import re
from collections.abc import Callable, Sized
from contextlib import suppress

from solitaire.cards import DeckError

MOST_MEGABYTES = 20
MOST_BYTES = MOST_MEGABYTES * 2**20
MOST_DECKS = 100_000
_CARD_SIZED = r"(?:\w\w?+:\W*+)?+\w{1,3}+\b\W*+"  # a short word, perhaps after its label
_DECK_SIZED = re.compile(rf"\b(?:(\w{{52,}}+)|(?:{_CARD_SIZED}){{1,51}}+({_CARD_SIZED})?+)")


def require_size(size: int) -> None:
    if size > MOST_BYTES:
        raise DeckError(f"The input is over the limit of {MOST_MEGABYTES} MB. Split it into parts.")


def require_deck_count(decks: int) -> None:
    if decks > MOST_DECKS:
        raise DeckError(f"There are more than {MOST_DECKS:,} decks. Split them into parts.")


def require_few_decks(text: str, read: Callable[[str], Sized]) -> None:
    """Counting words is quicker than reading them. A sample shows whether each 52 are a deck."""
    decks, sample = 0, text[:10_000] if len(text) > 52 * MOST_DECKS else ""
    starts = [it.start() for it in _DECK_SIZED.finditer(sample) if it.lastindex]
    with suppress(DeckError):
        if starts and len(read(text[: starts[-1]])) == len(starts) - 1:
            decks = sum(1 for it in _DECK_SIZED.finditer(text) if it.lastindex)
    require_deck_count(decks)


def require_few_symbols(count: int) -> None:
    """Only ranges can outgrow their text."""
    if count > MOST_BYTES + 1:
        require_deck_count(count // 52)
