"""The questions that a program can answer about a deck, and its answers to them."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from solitaire.cards import CARD_BY_NUMBER, CARD_BY_RANK, DECK_SIZE
from solitaire.checking.answers.text import Line
from solitaire.notation import Reading
from solitaire.rules import GAMES, Game
from solitaire.text.narration import outcome
from solitaire.text.wording import counted

# For each question, one entry a deck. A last card is its number, or its rank if it has no suit.
Answers: TypeAlias = dict[str, NDArray[Any]]
# A table's columns, each under its heading, or lines under none.
Printed: TypeAlias = Sequence[tuple[str, Sequence[Line]]]
Only: TypeAlias = Literal["won", "count"]
ONLY: tuple[Only, ...] = get_args(Only)


class Submission(NamedTuple):
    """All that was read from a program, in the order in which it came."""

    answers: Answers
    read_as: dict[str, str]  # by question
    lines: dict[str, list[int]]  # by question: where each answer is
    guessed: Sequence[str]  # the questions that no words name
    numbers: Sequence[int]  # of the decks, if the answers have them
    printed: Printed  # all that has to be accounted for
    sets_rest_aside: bool  # the user has said which part to mark
    says_cards_left: bool  # so its count was taken from 52, to give the cards turned
    readings: Sequence[Reading] = ()  # the decks that it lists, which may not be those given
    is_table: bool = False
    is_our_key: bool = False

    @property
    def size(self) -> int:
        return len(next(iter(self.answers.values())))

    def without_guesses(self) -> "Submission":
        answers = {name: given for name, given in self.answers.items() if name not in self.guessed}
        return self._replace(answers=answers, guessed=())


class Question(NamedTuple):
    game: Game
    asks: str
    example: str
    tell: Callable[[int], str]


def _tell_verdict(won: int) -> str:
    return outcome(bool(won))


def _tell_count(count: int) -> str:
    return f"{counted(count, 'card')} turned"


def _tell_last_card(number: int) -> str:
    return f"last card {CARD_BY_NUMBER[number].code}"


def _tell_first_match(position: int) -> str:
    return f"first match on card {position}" if position else "no match"


def _tell_matches(count: int) -> str:
    return counted(count, "match", "matches")


_EITHER_WAY = "won, lost, true, false, 1 or 0"
_A_POSITION = "a position such as 7, or 0 for none"
# Named as the columns of the export are.
QUESTIONS = {
    "clock_won": Question("clock", "Clock won or lost", _EITHER_WAY, _tell_verdict),
    "cards_turned": Question("clock", "cards turned", "a count such as 44", _tell_count),
    "last_card": Question("clock", "the last card", "a card such as KD", _tell_last_card),
    "frustration_won": Question(
        "frustration", "Frustration won or lost", _EITHER_WAY, _tell_verdict
    ),
    "first_match": Question("frustration", "the first match", _A_POSITION, _tell_first_match),
    "matches": Question("frustration", "the number of matches", "a count such as 4", _tell_matches),
}


def part_of(question: str) -> Only | None:
    """Return the value of `only` that marks this question."""
    return "won" if question.endswith("_won") else None if question == "last_card" else "count"


def games_answered(answers: Answers) -> list[Game]:
    """The games whose results these tell. The last card does not: it is always a king."""
    games = {QUESTIONS[question].game for question in answers if question != "last_card"}
    return [game for game in GAMES if game in games]


def told(answers: Answers, index: int, has_suits: bool = True, as_left: bool = False) -> str:
    """One deck's answers in words: 'lost, 44 cards turned'."""

    def tell(question: str, value: int) -> str:
        if question == "last_card" and not has_suits:
            return f"last card {CARD_BY_RANK[value].code}"
        if question == "cards_turned" and as_left:
            return f"{counted(DECK_SIZE - value, 'card')} left"
        return QUESTIONS[question].tell(value)

    return ", ".join(tell(question, int(values[index])) for question, values in answers.items())


def differing(given: Answers, other: Answers) -> NDArray[np.bool_]:
    """For each deck, whether any question in `given` has another answer in `other`."""
    return np.asarray(np.any([given[question] != other[question] for question in given], axis=0))
