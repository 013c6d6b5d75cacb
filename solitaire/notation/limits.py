"""How much the reader takes at once."""

import re

from solitaire.cards import DeckError

MOST_MEGABYTES = 20
MOST_BYTES = MOST_MEGABYTES * 2**20
MOST_DECKS = 100_000
_DECK_RUN_TOGETHER = re.compile(r"(?<![^\s,;\"'])[^\W_]{52,}+")


def require_size(size: int) -> None:
    if size > MOST_BYTES:
        raise DeckError(f"The input is over the limit of {MOST_MEGABYTES} MB. Split it into parts.")


def require_deck_count(decks: int) -> None:
    if decks > MOST_DECKS:
        raise DeckError(f"There are more than {MOST_DECKS:,} decks. Split them into parts.")


def require_few_runs(text: str) -> None:
    """Decks run together are the most compact and slow to read, so they are counted first."""
    if _DECK_RUN_TOGETHER.search(text, 0, 1000):
        require_deck_count(sum(1 for _ in _DECK_RUN_TOGETHER.finditer(text)))


def require_few_symbols(count: int) -> None:
    """Only ranges can outgrow their text."""
    if count > MOST_BYTES + 1:
        require_deck_count(count // 52)
