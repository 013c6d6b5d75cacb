"""The statistical tests of a shuffle. Each looks at one pattern, and says what it suggests.

An `orders` array has a row a deck, and holds each card's place in the deck before the shuffle,
from 0. For decks of ranks alone it holds the rank, from 0.
"""

from collections.abc import Callable
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.special import bdtr, bdtrc, chdtrc, ndtr, pdtr, pdtrc

from solitaire.cards import CARD_BY_NUMBER, CARD_BY_RANK, DECK_SIZE, KING, Card
from solitaire.odds import exact_odds
from solitaire.rules import Game, Rules
from solitaire.simulation.scratch import Bytes
from solitaire.wording import counted, percent

# Ten tests share the promised 1%, with half of it spare for their approximations.
LEVEL = 0.0005
_POSITIONS = np.arange(DECK_SIZE, dtype=np.uint8)


class Finding(NamedTuple):
    name: str
    p_value: float
    measured: str
    suggests: str  # if it is flagged

    @property
    def flagged(self) -> bool:
        return self.p_value < LEVEL

    @property
    def sentence(self) -> str:
        return f"{self.measured} {self.suggests if self.flagged else 'That is within chance.'}"


def kinds_of_card(orders: Bytes) -> list[Card]:
    return list((CARD_BY_NUMBER if orders[0].max() >= KING else CARD_BY_RANK).values())


def position_counts(orders: Bytes) -> NDArray[np.intp]:
    """How often each card (a row) is at each position (a column)."""
    kinds = len(kinds_of_card(orders))
    return np.array([np.bincount(column, minlength=kinds) for column in orders.T]).T


def first_of_each(orders: Bytes) -> NDArray[np.intp]:
    """The rows that repeat no earlier one."""
    whole_rows = np.ascontiguousarray(orders).view(f"V{DECK_SIZE}")
    return np.sort(np.unique(whole_rows, return_index=True)[1])


def repeated_decks(repeats: int) -> Finding:
    verb = "repeats" if repeats < 2 else "repeat"
    return Finding(
        "Repeated decks",
        float(not repeats),
        f"{counted(repeats, 'deck') if repeats else 'No deck'} {verb} an earlier one.",
        "A fair shuffle never does. Is the generator seeded again for each deck, or from too few"
        " seeds? Or was a deck listed twice?",
    )


def card_by_position(orders: Bytes) -> Finding:
    counts, kinds = position_counts(orders), kinds_of_card(orders)
    expected = len(orders) / len(kinds)
    # A deck holds each card once, so Pearson's statistic runs high by 52/51.
    statistic = ((counts - expected) ** 2).sum() / expected * (DECK_SIZE - 1) / DECK_SIZE
    card, position = divmod(int(np.abs(counts - expected).argmax()), DECK_SIZE)
    times = int(counts[card, position])
    if times == len(orders):
        suggests = "A card that never moves suggests a loop that stops short of one end."
    elif not (orders == _POSITIONS % len(kinds)).any():
        suggests = "No card is ever at its own place, as with Sattolo’s shuffle."
    else:
        suggests = (
            "Cards favour some places. Swapping each card with any card at all does this, and so do"
            " sorting with random comparisons and shuffling too little."
        )
    return Finding(
        "Card by position" if len(kinds) == DECK_SIZE else "Rank by position",
        float(chdtrc((len(kinds) - 1) * (DECK_SIZE - 1), statistic)),
        f"The most uneven is {kinds[card]} at position {position + 1}: {counted(times, 'time')},"
        f" where {expected:,.1f} is usual.",
        suggests,
    )


def left_in_place(orders: Bytes) -> Finding:
    kinds = len(kinds_of_card(orders))
    count, usual = int(np.count_nonzero(orders == _POSITIONS % kinds)), DECK_SIZE // kinds
    if count == 0:
        suggests = "That suggests Sattolo’s shuffle: the swap must be able to pick the card itself."
    elif count < usual * len(orders):
        suggests = "Cards avoid their own places: check the range that each swap is drawn from."
    else:
        suggests = "Too many cards are never moved, as with too few swaps."
    measured = f"A deck keeps {count / len(orders):.2f} cards in place, against {usual} by chance."
    return Finding("Cards left in place", _poisson(count, usual * len(orders)), measured, suggests)


def neighbours(orders: Bytes) -> Finding:
    kinds = len(kinds_of_card(orders))
    gaps = np.abs(np.diff(orders.view(np.int8)))
    count = int(np.count_nonzero((gaps == 1) | (gaps == kinds - 1)))
    usual = 2 * DECK_SIZE // kinds
    if count > usual * len(orders):
        suggests = "Cards stick together, as after overhand shuffles, cuts or too few swaps."
    else:
        suggests = "Neighbours are parted more often than chance would part them."
    measured = f"A deck keeps {count / len(orders):.2f} pairs together, against {usual} by chance."
    return Finding("Neighbours", _poisson(count, usual * len(orders)), measured, suggests)


def rising_sequences(orders: Bytes) -> Finding:
    places = _places(orders)
    mean = 1 + np.count_nonzero(places[:, 1:] < places[:, :-1]) / len(orders)
    usual, variance = (DECK_SIZE + 1) / 2, (DECK_SIZE + 1) / 12
    if mean < usual:
        suggests = "Runs of the old order survive, as they do after too few riffles, even seven."
    else:
        suggests = (
            "Runs of the old order survive in reverse, as after riffles and a deal into a pile."
        )
    return Finding(
        "Rising sequences",
        2 * float(ndtr(-abs(mean - usual) / sqrt(variance / len(orders)))),
        f"A deck has {mean:.2f} rising sequences, against {usual} by chance.",
        suggests,
    )


ORDER_TESTS: tuple[Callable[[Bytes], Finding], ...] = (card_by_position, left_in_place, neighbours)


def one_deck_to_the_next(orders: Bytes) -> Finding:
    """The same tests, for a program that shuffles its last deck again and not a fresh one."""
    before = _places(orders[:-1])
    rows = np.arange(len(before))
    steps = np.array([before[rows, column] for column in orders[1:].T]).T.copy()
    worst = min(
        (test(steps) for test in (*ORDER_TESTS, rising_sequences)), key=lambda it: it.p_value
    )
    return Finding(
        "One deck to the next",
        worst.p_value,
        f"Against the deck before, the most unusual is “{worst.name}”.",
        f"Each deck tells something of the next. {worst.suggests}",
    )


def win_rate(won: NDArray[np.bool_], game: Game, calls: int) -> Finding:
    wins, rate = int(won.sum()), exact_odds(Rules(calls=calls)).rate(game)
    tails = bdtr(wins, len(won), float(rate)), bdtrc(wins - 1, len(won), float(rate))
    return Finding(
        f"{game.title()} wins",
        min(1.0, 2 * float(min(tails))),
        f"{percent(wins / len(won), 3)} win {game.title()}, against {percent(rate, 3)} exactly.",
        "The shuffle changes the odds, unless the decks were picked by their results.",
    )


def _places(orders: Bytes) -> Bytes:
    """Where each card lies."""
    places, rows = np.empty_like(orders), np.arange(len(orders))
    for position, column in enumerate(orders.T):
        places[rows, column] = position
    return places


def _poisson(count: int, mean: int) -> float:
    above = pdtrc(count - 1, mean) if count else 1.0
    return min(1.0, 2 * float(min(pdtr(count, mean), above)))
