"""From the columns that were chosen to a submission, with the reading said back."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solitaire.cards import CARD_BY_NUMBER, DECK_SIZE
from solitaire.checking.answers.columns import LARGEST_NUMBER, ValueColumn, says_none
from solitaire.checking.answers.labels import measure_of
from solitaire.checking.answers.meaning import Choices, Meaning
from solitaire.checking.errors import AnswerError
from solitaire.checking.questions import QUESTIONS, Printed, Submission
from solitaire.text.narration import outcome
from solitaire.text.wording import listed, quoted

_DECK_WORDS = {"deck", "game", "case", "test", "deal"}
_FEWEST_TO_COUNT = 3  # the answers 1 and 0 are also the numbers of two decks
_MOST_SPELLINGS_SHOWN = 3


def is_counter(column: ValueColumn) -> bool:
    """Whether it numbers the decks, even with a gap or a repeat."""
    is_named = column.kind == "number" and measure_of(column.label) == "counter"
    if len(column.values) < _FEWEST_TO_COUNT:
        return is_named and column.numbers_the_decks
    if is_named and _DECK_WORDS & set(column.label) and column.varies and not column.is_yes_or_no:
        # After the prompt “deck>” comes a count, with far fewer values than there are decks.
        found, decks = set(column.values), len(column.values)
        is_numbering = found <= set(range(decks + 2)) and 2 * len(found) > decks
        return is_numbering or _counts_with_gaps(column)
    return column.numbers_the_decks


def submission_of(
    meanings: list[Meaning], columns: list[ValueColumn], choices: Choices, printed: Printed
) -> Submission:
    """Collect the answers that `meanings` pick among the `columns`, in the order of the first."""
    meanings = sorted(meanings, key=lambda meaning: list(QUESTIONS).index(meaning.question))
    counters = list(filter(is_counter, columns))
    numbers = _deck_numbers(meanings[0].column, counters)
    answers, lines = {}, {}
    for column, question, _ in meanings:  # each game may have a section, in an order of its own
        own_numbers = _deck_numbers(column, counters)
        if sorted(own_numbers) != sorted(numbers):
            raise AnswerError("The answers are numbered, and their numbers do not agree.")
        rows = np.arange(len(column.values))
        if own_numbers != numbers:
            rows[np.argsort(numbers)] = np.argsort(own_numbers)
        answers[question] = _values(column, question)[rows]
        lines[question] = np.array(column.lines)[rows].tolist()
    if "frustration_won" in answers and "first_match" in answers:  # “Won after 52 cards”
        all_turned = answers["frustration_won"] & (answers["first_match"] == DECK_SIZE)
        answers["first_match"][all_turned] = 0
    read_as = {question: _said_back(column, question) for column, question, _ in meanings}
    guessed = [meaning.question for meaning in meanings if meaning.is_guess]
    sets_rest_aside = bool(choices.only or choices.column)
    says_left = any(measure_of(meaning.column.label) == "cards left" for meaning in meanings)
    return Submission(
        answers, read_as, lines, guessed, numbers, printed, sets_rest_aside, says_left
    )


def bad_answer(line: int, text: str, question: str) -> AnswerError:
    found, asked = quoted(text) if text else "an empty cell", QUESTIONS[question]
    return AnswerError(f"Line {line:,} has {found} for {asked.asks}. Give {asked.example}.")


def _counts_with_gaps(column: ValueColumn) -> bool:
    """Whether it runs 1, 3, 4, 5, 8…, as when a program prints nothing for some decks."""
    steps = np.diff([0, *(number or 0 for number in column.values)])
    return bool(steps[1:].min() > 0 and np.median(steps) == 1 and steps.sum() <= 2 * len(steps))


def _values(column: ValueColumn, question: str) -> NDArray[Any]:
    if question.endswith("_won"):
        return np.array(column.wins)
    if measure_of(column.label) == "cards left" and column.is_whole:
        return np.asarray(DECK_SIZE - np.array(column.values))
    for value, text, line in zip(column.values, column.texts, column.lines, strict=True):
        if (
            value is None
            or abs(value) > LARGEST_NUMBER
            or (value == 0 and says_none(text) and question == "cards_turned")
            or (question == "last_card" and value not in CARD_BY_NUMBER)
        ):
            raise bad_answer(line, text, question)
    values = np.array(column.values)
    return np.where(values == -1, 0, values) if question == "first_match" else values


def _deck_numbers(column: ValueColumn, counters: Sequence[ValueColumn]) -> list[int]:
    def merit(counter: ValueColumn) -> tuple[bool, ...]:
        """Rank a counter. A sorted frame with a new index has its order in its other counter."""
        is_beside, names_decks = counter.lines == column.lines, _DECK_WORDS & set(counter.label)
        is_plain_count = bool((np.diff(np.array(counter.values)) == 1).all())
        return is_beside, counter.numbers_the_decks, bool(names_decks), not is_plain_count

    return [number or 0 for number in max(counters, key=merit).values] if counters else []


def _said_back(column: ValueColumn, question: str) -> str:
    under = f"Under {quoted(column.heading)}, " if column.heading else ""
    if question.endswith("_won"):
        return under + _verdicts_said_back(column)
    is_left = measure_of(column.label) == "cards left"
    read_as = "the cards left face down" if is_left else QUESTIONS[question].asks
    sample = (column.printed or column.texts)[0]
    return f"{under}{quoted(sample)} was read as {read_as}."


def _verdicts_said_back(column: ValueColumn) -> str:
    """Say how verdicts were read: “you win” was read as won, and “you lose” as lost."""
    shows_label = column.is_flag and column.label and not column.heading
    label = f"{' '.join(column.label)}: " if shows_label else ""
    verdicts = dict(zip(column.texts, column.wins, strict=True))
    clauses: list[str] = []
    for won in (True, False):
        if texts := [quoted(label + text) for text in verdicts if verdicts[text] == won]:
            verb = "" if clauses else "was read " if len(texts) == 1 else "were read "
            clauses.append(f"{listed(texts, _MOST_SPELLINGS_SHOWN)} {verb}as {outcome(won)}")
    return ", and ".join(clauses) + "."
