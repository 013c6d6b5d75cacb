"""How much the reader takes at once."""

from solitaire.cards import DeckError

MOST_MEGABYTES = 20
MOST_BYTES = MOST_MEGABYTES * 2**20
MOST_DECKS = 100_000


def require_size(size: int) -> None:
    if size > MOST_BYTES:
        raise DeckError(f"The input is over the limit of {MOST_MEGABYTES} MB. Split it into parts.")


def require_deck_count(decks: int) -> None:
    if decks > MOST_DECKS:
        raise DeckError(f"There are more than {MOST_DECKS:,} decks. Split them into parts.")
