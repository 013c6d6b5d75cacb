"""The catalogue of mistakes. Each is a function that answers as a program with it would."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solitaire.cards import DECK_SIZE, KING
from solitaire.checking.answers import Answers
from solitaire.checking.deals import Dealing, every_dealing
from solitaire.clock import Deal
from solitaire.many.played import PlayedDecks, play_checked
from solitaire.many.walking import walk_clock
from solitaire.rules import GAMES, Game
from solitaire.simulation.scratch import Bytes

_POSITIONS = np.arange(1, DECK_SIZE + 1, dtype=np.uint8)


@dataclass(frozen=True)
class Quiz:
    """Decks played rightly, and what a program said of one game on these or other decks."""

    right: PlayedDecks
    game: Game
    given: Answers

    @property
    def calls(self) -> Bytes:
        return (_POSITIONS - 1) % self.right.calls + 1

    def answers(self, played: PlayedDecks) -> Answers:
        """The columns that the program gave."""
        return {column: getattr(played, column) for column in self.given}

    def replayed(self, cards: Bytes, deal: Deal) -> Answers:
        return self.answers(play_checked(cards, deal, self.right.calls))


class Mistake(NamedTuple):
    game: Game
    name: str  # shared by the forms of one mistake
    doing: str  # completes “All 100 fit …”
    advice: str
    changes: Callable[[Quiz], Answers]  # the columns that it leaves out stay right
    needs_suits: bool = False

    def answers(self, quiz: Quiz) -> Answers:
        changed = self.changes(quiz)
        return {it: changed[it] if it in changed else getattr(quiz.right, it) for it in quiz.given}


def _dealt(dealing: Dealing, quiz: Quiz) -> Answers:
    return quiz.replayed(quiz.right.cards.take(np.array(dealing.positions) - 1, axis=1), "blocks")


def _starts_at_ace(quiz: Quiz) -> Answers:
    walk = walk_clock(quiz.right.ranks, quiz.right.deal, first_pile=1)
    return {
        "clock_won": walk.turned == DECK_SIZE,
        "cards_turned": walk.turned,
        "last_card": quiz.right.codes_at(walk.last_position),
    }


def _last_card_is_king(quiz: Quiz) -> Answers:
    return {"clock_won": quiz.right.ranks[:, -1] == KING}


def _miscounted(error: int, quiz: Quiz) -> Answers:
    return {"cards_turned": quiz.right.cards_turned.astype(int) + error}


def _judged_by_miscount(error: int, quiz: Quiz) -> Answers:
    if "cards_turned" not in quiz.given:  # without the count, this is no more than a wrong verdict
        return {}
    count = _miscounted(error, quiz)
    return {**count, "clock_won": count["cards_turned"] == DECK_SIZE}


def _cards_left(quiz: Quiz) -> Answers:
    return {"cards_turned": DECK_SIZE - quiz.right.cards_turned.astype(int)}


def _matching(matched: NDArray[np.bool_]) -> Answers:
    lost = matched.any(axis=1)
    return {
        "frustration_won": ~lost,
        "first_match": np.where(lost, matched.argmax(axis=1) + 1, 0),
        "matches": matched.sum(axis=1),
    }


def _cards_against_positions(quiz: Quiz) -> Answers:
    return _matching(quiz.right.cards == _POSITIONS)


def _cards_against_calls(quiz: Quiz) -> Answers:
    return _matching(quiz.right.cards == quiz.calls)


def _kings_never_match(quiz: Quiz) -> Answers:
    return _matching(quiz.right.cards % KING == quiz.calls)


def _calls_from_zero(quiz: Quiz) -> Answers:
    return _matching(quiz.right.ranks == quiz.calls - 1)


def _skips(position: int, quiz: Quiz) -> Answers:
    return _matching(quiz.right.matched & (position != _POSITIONS))


def _one_round_only(quiz: Quiz) -> Answers:
    return _matching(quiz.right.matched & (quiz.right.calls >= _POSITIONS))


def _positions_from_zero(quiz: Quiz) -> Answers:
    return {"first_match": np.maximum(quiz.right.first_match, 1) - 1}


def _win_as_52(quiz: Quiz) -> Answers:
    return {"first_match": np.where(quiz.right.frustration_won, DECK_SIZE, quiz.right.first_match)}


def _rank_by_division(quiz: Quiz) -> Answers:
    rank, suit = np.divmod(quiz.right.cards - 1, 4)
    return quiz.replayed((KING * suit + rank + 1).astype(np.uint8), quiz.right.deal)


def _always(won: bool, quiz: Quiz) -> Answers:
    return {f"{quiz.game}_won": np.full(len(quiz.right), won)}


def _same_answer(quiz: Quiz) -> Answers:
    if quiz.given.keys() == {f"{quiz.game}_won"}:  # `_always` says which
        return {}
    return {column: np.full(len(quiz.right), given[0]) for column, given in quiz.given.items()}


def _inverted(quiz: Quiz) -> Answers:
    return {f"{quiz.game}_won": ~getattr(quiz.right, f"{quiz.game}_won")}


_COUNT = "Count every card turned, the first one and the fourth king included: a win is 52."
_RANK = "The rank of card n is (n − 1) mod 13 + 1."
_EVERY_CARD = "Check the ends of the loop: all 52 cards are compared."
_CONSTANT = "Check that each deck reaches the code, and that the answer is not fixed early."

# fmt: off
_CLOCK = (
    ("starts-at-ace", "turning the first card from the ace pile",
     "Start from the kings’ pile, in the centre.", _starts_at_ace),
    ("last-card-is-king", "calling it a win when the deck’s last card is a king",
     "It is the last card turned that must be a king, so play the game out.", _last_card_is_king),
    ("count-off-by-one", "counting one card too many", _COUNT, partial(_miscounted, 1)),
    ("count-off-by-one", "counting one card too few", _COUNT, partial(_miscounted, -1)),
    ("count-off-by-one", "counting one card too many, and judging by that count",
     _COUNT, partial(_judged_by_miscount, 1)),
    ("count-off-by-one", "counting one card too few, and judging by that count",
     _COUNT, partial(_judged_by_miscount, -1)),
    ("cards-left", "counting the cards left face down",
     "Your games are right. Here a count is of the cards turned, so a win is 52.", _cards_left),
)
_FRUSTRATION = (
    ("whole-cards", "comparing card numbers with their positions",
     f"Compare ranks with calls, whatever the suit. {_RANK}", _cards_against_positions, True),
    ("whole-cards", "comparing card numbers with the calls",
     f"That way only clubs can match. {_RANK}", _cards_against_calls, True),
    ("kings-never-match", "never matching a king",
     f"A king’s number mod 13 is 0, not 13. {_RANK}", _kings_never_match),
    ("calls-from-zero", "calling 0 to 12 against ranks 1 to 13",
     "The first call is an ace: count calls and ranks from the same number.", _calls_from_zero),
    ("skips-first", "skipping the first card", _EVERY_CARD, partial(_skips, 1)),
    ("skips-last", "skipping the last card", _EVERY_CARD, partial(_skips, DECK_SIZE)),
    ("one-round-only", "stopping after one round of calls",
     "The call starts again at the ace, until all 52 cards are turned.", _one_round_only),
    ("positions-from-zero", "counting positions from 0",
     "Here the top card is 1, and 0 means no match.", _positions_from_zero),
    ("win-as-52", "counting the cards turned, with 52 for a win",
     "Give 0 for a win, since 52 is also a loss on the last card.", _win_as_52),
)
_EITHER = (
    ("rank-by-division", "taking cards 1 to 4 as the aces, 5 to 8 as the twos, and so on",
     f"Here 1 to 13 are the clubs, ace to king. {_RANK}", _rank_by_division, True),
    ("constant", "always answering “won”", _CONSTANT, partial(_always, True)),
    ("constant", "always answering “lost”", _CONSTANT, partial(_always, False)),
    ("constant", "giving the same answer for every deck", _CONSTANT, _same_answer),
    ("inverted", "swapping won and lost", "Here true, or 1, means won.", _inverted),
)
# fmt: on


def _other_deals() -> Iterator[Mistake]:
    for dealing in every_dealing():
        advice = "That is another deal, not a bug: your answers are right for it."
        if name := dealing.name:
            advice += f" Here it is called “{name}”, and it has test decks of its own."
        yield Mistake("clock", "other-deal", str(dealing), advice, partial(_dealt, dealing))


@cache
def catalogue(game: Game) -> tuple[Mistake, ...]:
    rows = dict(zip(GAMES, (_CLOCK, _FRUSTRATION), strict=True))[game]
    bugs = (Mistake(game, *row) for row in (*rows, *_EITHER))
    return (*_other_deals(), *bugs) if game == "clock" else tuple(bugs)
