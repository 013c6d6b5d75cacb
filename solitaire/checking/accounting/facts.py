"""What is true of the games, for a program to print beside its answers."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from solitaire.cards import DECK_SIZE, KING, RANKS
from solitaire.checking.answers import words
from solitaire.checking.answers.labels import Label
from solitaire.checking.causes.deals import named_dealing
from solitaire.checking.causes.fitting import Attempt
from solitaire.checking.causes.plays import POSITIONS
from solitaire.rules import Game

Column: TypeAlias = NDArray[Any]  # with an entry for each answer, in the order printed

_NO_MATCH = -99  # in place of a fact about the first match
_SPELLINGS_OF_NO_MATCH = (0, -1, DECK_SIZE)
_PILES = frozenset({"pile", "piles"})
# “8 to go” may be any fact. Beside one of these words, it has to be a fact that its label names.
_NAMING = words.LEFT | words.TALLIES | _PILES | {"rank"}
STREAKS = frozenset({"row", "streak"})
_HOW_FAR = words.COUNTS - {"cards"}
_NAMES = {
    "the cards left": words.LEFT | {"cards"},
    "the number of unfinished piles": words.LEFT | _PILES,
    "the number of finished piles": _PILES,
    "the rank that matched": _HOW_FAR | {"rank"},
}


@dataclass(frozen=True, eq=False)
class Facts:
    attempts: list[Attempt]
    decks: Column  # from 0, or −1 for a deck that was not given

    @cached_property
    def wins(self) -> dict[Game, Column]:
        return {it.game: getattr(it.played, f"{it.game}_won")[self.decks] for it in self.attempts}

    @cached_property
    def results(self) -> Column:
        """One code for the results of both games, which is 0 if neither is won."""
        return np.asarray(np.dot((1, 2)[: len(self.wins)], [*self.wins.values()]))

    def out_of_step(self, values: NDArray[Any], rows: NDArray[np.intp]) -> NDArray[np.bool_]:
        """Find the values that are not the usual one among decks with the same result."""
        is_odd = np.zeros(len(rows), bool)
        for result in np.unique(results := self.results[rows]):
            found, times = np.unique(values[results == result], return_counts=True)
            is_odd |= (results == result) & (values != found[times.argmax()])
        return is_odd

    def numbers(
        self, label: Label, printed_numbers: Sequence[int], is_a_place: bool
    ) -> Iterator[Column]:
        """Yield what a number with this label may be: a fact, the deck's, or a running total."""

        def may_be(names: Set[str]) -> bool:
            return _NAMING.isdisjoint(label) or not names.isdisjoint(label)

        named = (fact for attempt in self.attempts for fact in facts_of(attempt).items())
        named = (it for it in named if _may_be_in_its_unit(it[0], label))
        # A place that starts again after each king, which is a common bug, equals the rank.
        named = (it for it in named if not (is_a_place and it[0] == "the rank that matched"))
        facts = [fact[self.decks] for name, fact in named if may_be(_NAMES.get(name, _HOW_FAR))]
        yield from facts
        if may_be({*words.COUNTERS, "games", "played"}):
            rows = np.arange(len(self.decks))
            yield from (self.decks, self.decks + 1, rows, rows + 1)
            yield np.array(printed_numbers or rows)
        steps = facts if "total" in label else []
        for won in self.wins.values():
            if not STREAKS.isdisjoint(label):
                yield from (streaks(won) * counted for counted in (1, won, ~won))
                continue
            yield np.where(won, won.cumsum(), (~won).cumsum())
            steps += [step for name, step in (("wins", won), ("losses", ~won)) if may_be({name})]
        yield from (step.cumsum() for step in steps)

    def rates(self) -> Iterator[Column]:
        """Yield the share of wins so far, of losses, and of the deck, out of 1 and out of 100."""
        games = np.arange(1, len(self.decks) + 1)
        shares = [step.cumsum() / games for won in self.wins.values() for step in (won, ~won)]
        facts = (fact[self.decks] for it in self.attempts for fact in facts_of(it).values())
        shares += [np.where(fact < 0, 1, fact / DECK_SIZE) for fact in facts]
        return (whole * share for share in shares for whole in (1, 100))

    def lists(self, rows: NDArray[np.intp]) -> Iterator[NDArray[Any]]:
        """Yield these decks' matches, or unfinished piles, end to end in each way to name them."""
        for attempt in self.attempts:
            played, decks = attempt.played, self.decks[rows]
            if attempt.game == "clock":
                is_listed, spellings = _face_down(attempt) > 0, [np.array(RANKS)]
            else:
                is_listed = played.matched
                spellings = [POSITIONS, POSITIONS - 1, played.ranks, played.cards]
            for names in spellings:
                yield np.broadcast_to(names, is_listed.shape)[decks][is_listed[decks]]


def facts_of(attempt: Attempt) -> dict[str, NDArray[Any]]:
    """Name each number that is true of the attempt's game, and give it for each deck."""
    played, right = attempt.played, attempt.right_answers(attempt.trial)
    if attempt.game == "clock":
        unfinished = np.count_nonzero(_face_down(attempt), axis=1)
        return {
            "the cards turned": right["cards_turned"],
            "the cards left": DECK_SIZE - right["cards_turned"],
            "the number of unfinished piles": unfinished,
            "the number of finished piles": KING - unfinished,
            "the last card": right["last_card"],
        }
    place, decks = right["first_match"], np.arange(len(played))
    of_first_match = {
        "the first match": place,
        "the cards before the first match": place - 1,
        "the cards left": DECK_SIZE - place,
        "the rank that matched": played.ranks[decks, place - 1].astype(int),
        "the card that matched": played.cards[decks, place - 1].astype(int),
    }
    facts = {name: np.where(place, fact, _NO_MATCH) for name, fact in of_first_match.items()}
    misses = DECK_SIZE - right["matches"]
    return facts | {"the number of matches": right["matches"], "the cards that missed": misses}


def streaks(won: Column) -> Column:
    """Count the games in a row, up to each, that have had its result."""
    return np.concatenate([np.arange(1, len([*run]) + 1) for _, run in groupby(won)])


def differs_from(fact: NDArray[Any], numbers: NDArray[Any]) -> NDArray[np.bool_]:
    """Compare numbers with a fact. A win has no first match, and may have 0, −1 or 52 for it."""
    spelt = numbers[fact == _NO_MATCH]
    none = spelt[0] if len(spelt) and spelt[0] in _SPELLINGS_OF_NO_MATCH else 0
    return np.asarray(numbers != np.where(fact == _NO_MATCH, none, fact))


def _may_be_in_its_unit(fact: str, label: Label) -> bool:
    """Whether a label lets the fact count what it does: “3 cards left” is no count of piles."""
    says_cards, says_piles = "cards" in label, not _PILES.isdisjoint(label)
    return says_cards == says_piles or says_piles == fact.endswith("piles")


def _face_down(attempt: Attempt) -> NDArray[np.uint8]:
    return attempt.trial.clock(named_dealing(attempt.played.deal)).face_down
