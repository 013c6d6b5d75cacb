"""What a program answered, as columns of the export with one entry a deck."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from solitaire.cards import CARD_BY_NUMBER, KING, DeckError
from solitaire.checking import spellings
from solitaire.checking.spellings import Word
from solitaire.narration import outcome
from solitaire.notation.limits import MOST_DECKS
from solitaire.rules import Game
from solitaire.wording import counted, quoted

Answers: TypeAlias = dict[str, NDArray[Any]]

_MOST_WORDS_A_DECK = 4  # its number, the verdict, a count and a card


class AnswerError(DeckError):
    """Answers that cannot be marked. Whatever catches bad decks catches these too."""


class Column(NamedTuple):
    game: Game
    holds: str
    example: str
    read: Callable[[str], object]
    tell: Callable[[Any], str]


def _as_last_card(word: str) -> str | None:
    number = spellings.as_number(word)
    card = spellings.as_card(word) if number is None else CARD_BY_NUMBER.get(number)
    return card.code if card else None


def _tell_first_match(position: int) -> str:
    return f"first match on card {position}" if position else "no match"


_EITHER_WAY = "won, lost, true, false, 1 or 0"
# fmt: off
COLUMNS = {
    "clock_won": Column("clock", "Clock won or lost", _EITHER_WAY,
                        spellings.as_verdict, outcome),
    "cards_turned": Column("clock", "cards turned", "a count such as 44",
                           spellings.as_number, lambda count: f"{counted(count, 'card')} turned"),
    "last_card": Column("clock", "the last card", "a card such as KD",
                        _as_last_card, "last card {}".format),
    "frustration_won": Column("frustration", "Frustration won or lost", _EITHER_WAY,
                              spellings.as_verdict, outcome),
    "first_match": Column("frustration", "the first match", "a position such as 7, or 0 for none",
                          spellings.as_position, _tell_first_match),
    "matches": Column("frustration", "the number of matches", "a count such as 4",
                      spellings.as_number, lambda count: counted(count, "match", "matches")),
}
# fmt: on


def told(answers: Answers, index: int) -> str:
    """One deck's answers in words: 'lost, 44 cards turned'."""
    return ", ".join(COLUMNS[name].tell(values[index].item()) for name, values in answers.items())


def read_column(name: str, words: Sequence[Word]) -> NDArray[Any]:
    column = COLUMNS[name]
    values = [column.read(word.text) for word in words]
    if None in values:
        text, line = words[values.index(None)]
        found = quoted(text) if text else "an empty cell"
        raise AnswerError(f"Line {line:,} has {found} for {column.holds}. Give {column.example}.")
    return np.array(values)


def column_for(words: Sequence[Word], game: Game | None) -> str:
    """The column that answers with no heading belong in, going by most of them."""

    def most(read: Callable[[str], object]) -> bool:
        return 2 * sum(read(word.text) is not None for word in words) > len(words)

    numbers = {spellings.as_number(word.text) for word in words} - {None}
    if (
        not most(spellings.as_position)
        and not most(spellings.as_verdict)
        and most(spellings.as_card)
    ):
        return "last_card"
    if game is None:
        raise AnswerError("These answers do not say which game they are for. Name the game.")
    if most(spellings.as_position) and not (numbers <= {0, 1} and most(spellings.as_verdict)):
        return "cards_turned" if game == "clock" else "first_match"
    return f"{game}_won"


def read_list(text: str, decks: int, game: Game | None) -> Answers:
    """Answers with no headings, in the order of their decks, however they are laid out."""
    most = MOST_DECKS * _MOST_WORDS_A_DECK
    words = list(islice(spellings.words_in(text), most + 1))
    if not words:
        raise AnswerError("There are no answers.")
    if len(words) > most:
        raise AnswerError(f"There are far more answers than the {counted(decks, 'deck')}.")
    if len(words) == 1 and len(words[0].text) == decks > 2 and set(words[0].text) <= set("01WLTF"):
        words = [Word(letter, words[0].line) for letter in words[0].text]
    words = _verdicts_if_uneven(words, decks)
    layouts = [it for width in range(1, _MOST_WORDS_A_DECK + 1) if (it := _columns(words, width))]
    # Numbered rows are read as such first, or one missing row could pass as a full list.
    columns = layouts[-1] if decks > 1 or len(layouts[0][0]) > 1 else layouts[0]
    if any(_kind(column) == "card" for column in columns):
        game = "clock"
    names = [column_for(column, game) for column in columns]
    if len(set(names)) < len(names):
        raise AnswerError("Each deck has two answers of one kind. Put a heading over each column.")
    answers = dict(zip(names, map(read_column, names, columns), strict=True))
    require_count(len(columns[0]), decks)
    return answers


def require_count(answers: int, decks: int) -> None:
    if answers != decks:
        both = " For both games, put “clock” and “frustration” over two columns."
        raise AnswerError(
            f"Found {counted(answers, 'answer')} for {counted(decks, 'deck')}."
            f" Give one for each deck, in the same order.{both * (answers == 2 * decks)}"
        )


def _verdicts_if_uneven(words: list[Word], decks: int) -> list[Word]:
    """Where only some lines add a number, as “Won” and “Lost on card 8” do, just the verdicts."""
    lines = Counter(word.line for word in words)
    said = [word for word in words if spellings.as_number(word.text) is None]
    one_each = len(said) == len({word.line for word in said}) == len(lines) == decks
    if not one_each or len(set(lines.values())) == 1 or _kind(said) != "verdict":
        return words
    # A deck's number still decides its place.
    firsts = {word.line: word for word in reversed(words)}
    numbered = [word for it in said for word in (firsts[it.line], it)]
    return spellings.without_counter(numbered, 2) or said


def _columns(words: list[Word], width: int) -> list[list[Word]] | None:
    """The words as rows of this width, if the rows are numbered or their columns differ in kind."""
    if width == 1:
        return [words]
    if len(words) % width:
        return None
    rows_are_lines = len({word.line for word in words}) * width == len(words)
    numbered = spellings.without_counter(words, width)
    if numbered and (rows_are_lines or _kind(numbered) != "number"):
        return [numbered[at :: width - 1] for at in range(width - 1)]
    columns = [words[at::width] for at in range(width)]
    kinds = {_kind(column) for column in columns}
    return columns if None not in kinds and len(kinds) == width else None


def _kind(words: Sequence[Word]) -> str | None:
    spelt = {word.text for word in words}
    if all(spellings.as_position(text) is not None for text in spelt):
        return "number"
    if all(spellings.as_verdict(text) is not None for text in spelt):
        return "verdict"
    cards = map(spellings.as_card, spelt)
    return "card" if all(card and (card.suit or card.rank == KING) for card in cards) else None
