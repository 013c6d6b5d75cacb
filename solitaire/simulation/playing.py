"""Both games, played out on every deck of a block at once."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from solitaire.clock import Deal, dealt_piles
from solitaire.rules import Goal, Rules
from solitaire.simulation.scratch import Bytes, Scratch


@dataclass(frozen=True)
class Outcomes:
    """One entry a game."""

    rules: Rules
    turned: Bytes
    matches: Bytes
    first_match: Bytes  # 0 where there is none

    @property
    def columns(self) -> tuple[Bytes, Bytes, Bytes]:
        return self.turned, self.matches, self.first_match

    def __getitem__(self, games: slice) -> Self:
        return type(self)(self.rules, *(column[games] for column in self.columns))

    def histograms(self) -> NDArray[np.intp]:
        """A row for each of `columns`, indexed by value."""
        return np.array([np.bincount(it, minlength=self.rules.size + 1) for it in self.columns])

    def won(self, goal: Goal) -> NDArray[np.bool_]:
        clock, frustration = self.turned == self.rules.size, self.matches == 0
        won: NDArray[np.bool_] = {
            "clock": clock,
            "frustration": frustration,
            "both": clock & frustration,
        }[goal]
        return won


def play_block(hours: Bytes, rules: Rules, scratch: Scratch, deal: Deal = "blocks") -> Outcomes:
    """Play decks given as (position, game) hours: 1 for an ace and 0 for a king."""
    turned = _play_clock(hours, rules, scratch, deal)
    return Outcomes(rules, turned, *_play_frustration(hours, rules, scratch))


def _play_frustration(hours: Bytes, rules: Rules, scratch: Scratch) -> tuple[Bytes, Bytes]:
    called = np.array(rules.called_ranks, np.uint8)[:, None] % np.uint8(rules.ranks)
    matched = scratch.array("mask", np.uint8, *hours.shape)
    np.equal(hours, called, out=matched.view(np.bool_))
    matches = matched.sum(axis=0, dtype=np.uint8)
    # Weigh each match by minus its position: the earliest is the largest byte, and none stays 0.
    matched *= -np.arange(1, rules.size + 1, dtype=np.uint8)[:, None]
    return matches, -matched.max(axis=0)


def _play_clock(hours: Bytes, rules: Rules, scratch: Scratch, deal: Deal) -> Bytes:
    """Each pile is one integer, four bits a card, with its top card lowest.

    An empty pile reads as a king. So a finished game idles at the empty king pile, and no move
    has to ask which games are still going.
    """
    games = hours.shape[1]
    word: type[np.uint16 | np.uint32] = np.uint16 if rules.suits <= 4 else np.uint32
    # A game's piles lie side by side, so that every move walks through memory in order.
    piles = scratch.array("piles", word, games, rules.ranks)
    pile = scratch.array("pile", word, games)
    for rank, positions in enumerate(dealt_piles(deal, rules.ranks, rules.suits), 1):
        pile[:] = hours[positions[-1] - 1]
        for position in positions[-2::-1]:
            pile <<= 4
            pile |= hours[position - 1]
        piles[:, rank % rules.ranks] = pile

    every_pile = piles.ravel()
    king_piles = np.arange(0, every_pile.size, rules.ranks)
    at = scratch.array("at", np.intp, games)
    at[:] = king_piles
    turned = scratch.array("mask", np.uint8, rules.size - 1, games)  # a last card is always a king
    for card in turned:
        every_pile.take(at, out=pile, mode="wrap")  # the default mode would buffer `out`
        np.bitwise_and(pile, 15, out=card, casting="unsafe")
        pile >>= 4
        every_pile[at] = pile
        at[:] = card  # then adding is faster than one addition of mixed types
        at += king_piles

    # Every game turns all of its kings, so only the other cards need counting.
    np.not_equal(turned, 0, out=turned.view(np.bool_))
    count: Bytes = turned.sum(axis=0, dtype=np.uint8, initial=rules.suits)
    return count
