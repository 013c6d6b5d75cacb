"""The exact chance of still winning, for someone who has seen only the cards turned so far."""

from collections import Counter
from fractions import Fraction

from solitaire.cards import DECK_SIZE, KING
from solitaire.clock import ClockGame
from solitaire.frustration import FrustrationGame
from solitaire.odds.frustration import chance_of_no_match


def clock_chances(game: ClockGame) -> tuple[Fraction, ...]:
    """Indexed by the cards turned. The game is won if the last card to come up is a king."""
    kings = game.deck.ranks.count(KING)
    chances = []
    for turned, move in enumerate(game.moves):
        chances.append(Fraction(kings, DECK_SIZE - turned))
        kings -= move.card.rank == KING
    return (*chances, Fraction(game.won))


def frustration_chances(game: FrustrationGame) -> tuple[Fraction, ...]:
    """Indexed by the cards turned, up to the first match or the end of the deck."""
    calls = Counter(matchup.call for matchup in game.matchups)
    cards = Counter(game.deck.ranks)
    chances = []
    for _, call, card in game.matchups[: game.first_match]:
        chances.append(chance_of_no_match([(calls[r], cards[r]) for r in calls], cards.total()))
        calls[call] -= 1
        cards[card.rank] -= 1
    return (*chances, Fraction(game.won))
