"""Text and files to decks, and decks to text."""

from solitaire.notation.reader import parse_deck, parse_decks, read_decks
from solitaire.notation.reading import Reading, describe_readings

__all__ = ["Reading", "describe_readings", "parse_deck", "parse_decks", "read_decks"]
