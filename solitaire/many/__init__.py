"""Many given decks at once, as arrays with a row a deck."""

from solitaire.many.intake import Decks
from solitaire.many.played import PlayedDecks, play_many

__all__ = ["Decks", "PlayedDecks", "play_many"]
