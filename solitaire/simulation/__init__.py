"""Many games at once: seeded shuffles, played in blocks on shared threads."""

from solitaire.simulation.dealing import shuffled_deck, shuffled_decks
from solitaire.simulation.runs import simulate
from solitaire.simulation.tally import Tally

__all__ = ["Tally", "shuffled_deck", "shuffled_decks", "simulate"]
