"""Test decks on which every two mistakes in the catalogue give different answers."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from solitaire.checking.mistakes import Quiz, catalogue
from solitaire.clock import Deal
from solitaire.many import PlayedDecks, play_many
from solitaire.rules import GAMES, Game
from solitaire.simulation import shuffled_decks
from solitaire.simulation.stream import BLOCK
from solitaire.testdecks import FEWEST_DECKS, USUAL_DECKS, Case, make_test_decks
from solitaire.verdicts import play_both

_CANDIDATES = 2048  # the rarest kind of deck that is needed comes about once in 170 shuffles
_FIRST_CANDIDATE = 10_000 * BLOCK  # far beyond the games that the plain set is drawn from


def thorough_test_decks(seed: int, deal: Deal = "blocks", count: int = USUAL_DECKS) -> list[Case]:
    """`count` decks, or more if it takes more. Won or lost alone tells the mistakes apart."""
    plain = make_test_decks(seed, count, deal)
    first, rest = plain[:FEWEST_DECKS], plain[FEWEST_DECKS:]
    candidates = shuffled_decks(seed, _CANDIDATES, _FIRST_CANDIDATE)
    played = play_many([*(case.verdicts.deck for case in first), *candidates], deal)
    telling = {
        index: f"tells {game.title()} mistakes apart"
        for game in GAMES
        for index in _telling_decks(_verdicts(played, game), len(first))
    }
    needed = first + [Case(name, play_both(played.deck(at), deal)) for at, name in telling.items()]
    return needed + rest[: max(0, count - len(needed))]


def _verdicts(played: PlayedDecks, game: Game) -> NDArray[np.bool_]:
    """A row for the right answers and one for each mistake, with a column a deck."""
    column = f"{game}_won"
    right = getattr(played, column)
    quiz = Quiz(played, game, {column: right})
    return np.array([right, *(mistake.answers(quiz)[column] for mistake in catalogue(game))])


def _telling_decks(verdicts: NDArray[np.bool_], taken: int) -> Iterator[int]:
    """Again and again, the deck that parts the most pairs of rows that still answer alike."""
    chosen = list(range(taken))
    while True:
        _, group = np.unique(verdicts[:, chosen], axis=0, return_inverse=True)
        parted = np.zeros(verdicts.shape[1], int)
        for alike in np.flatnonzero(np.bincount(group.ravel()) > 1):
            rows = verdicts[group.ravel() == alike]
            wins = rows.sum(axis=0)
            parted += wins * (len(rows) - wins)
        if not parted.any():
            return
        chosen.append(int(parted.argmax()))
        yield chosen[-1]
