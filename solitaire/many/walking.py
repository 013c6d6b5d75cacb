"""Clock followed card by card on many decks, for what the faster engine does not keep."""

from typing import NamedTuple

import numpy as np

from solitaire.cards import DECK_SIZE, KING
from solitaire.clock import Deal, dealt_piles
from solitaire.simulation.scratch import Bytes

_DECKS_AT_ONCE = 8192


class Walk(NamedTuple):
    """One entry a deck. The first three describe the moment when play is first stuck."""

    turned: Bytes
    last_position: Bytes  # in the deck, from 1
    unfinished_piles: Bytes
    restarts: Bytes


def walk_clock(ranks: Bytes, deal: Deal, first_pile: int = KING) -> Walk:
    parts = np.split(ranks, range(_DECKS_AT_ONCE, len(ranks), _DECKS_AT_ONCE))
    return Walk(*np.hstack([_walk(part, deal, first_pile) for part in parts]))


def _walk(ranks: Bytes, deal: Deal, first_pile: int) -> Walk:
    # Flat arrays and `take`, which is faster than indexing by row and column.
    bottom_up = np.array(dealt_piles(deal), np.uint8)[:, ::-1].ravel()
    tops, first_piles = np.arange(len(ranks)) * DECK_SIZE, np.arange(len(ranks)) * KING
    face_down = np.full((len(ranks), KING), 4, np.uint8)
    pile = np.full(len(ranks), first_pile - 1, np.uint8)
    walk = Walk(*np.zeros((4, len(ranks)), np.uint8))
    for turned in range(1, DECK_SIZE + 1):
        here = first_piles + pile
        left = face_down.take(here) - 1
        face_down.put(here, left)
        position = bottom_up.take(4 * pile + left)
        pile = ranks.take(tops + (position - 1)) - 1
        stuck = np.flatnonzero(face_down.take(first_piles + pile) == 0)
        ending = stuck[walk.restarts[stuck] == 0]
        walk.turned[ending], walk.last_position[ending] = turned, position[ending]
        walk.unfinished_piles[ending] = np.count_nonzero(face_down[ending], axis=1)
        walk.restarts[stuck] += turned < DECK_SIZE
        pile[stuck] = (face_down[stuck] > 0).argmax(axis=1)
    return walk
