"""Marking a program's answers, and naming the mistakes that would give them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solitaire.cards import DECK_SIZE, SUIT_LETTERS, Deck
from solitaire.checking.answers import COLUMNS, AnswerError, Answers, read_list, require_count, told
from solitaire.checking.mistakes import Mistake, Quiz, catalogue
from solitaire.checking.sheets import Sheet, read_sheet
from solitaire.checking.thorough import thorough_test_decks
from solitaire.clock import Deal
from solitaire.many import Decks, PlayedDecks, play_many
from solitaire.narration import call_name, deal_name
from solitaire.notation import Reading, describe_readings
from solitaire.notation.decoding import as_text
from solitaire.rules import GAMES, Game, require_choice
from solitaire.simulation import shuffled_decks
from solitaire.wording import counted, listed

_SAMPLE = 200  # wrong answers that a mistake has to fit before it is tried on every deck
_DECIDING_CANDIDATES = 8192


class Explanation(NamedTuple):
    """A mistake that reproduces every answer given for its game."""

    game: Game
    mistake: str
    doing: str
    advice: str

    @property
    def says(self) -> str:
        return f"Your {self.game.title()} answers fit {self.doing}. {self.advice}"


class Difference(NamedTuple):
    number: int  # of the deck, from 1
    deck: Deck
    game: Game
    expected: str
    got: str

    @property
    def sentence(self) -> str:
        which = f"Deck {self.number:,}, {self.game.title()}"
        return f"{which}. Expected: {self.expected}. Got: {self.got}."


class Decider(NamedTuple):
    """A deck on which the mistakes that fit would answer differently."""

    deck: Deck
    game: Game
    sentence: str


@dataclass(frozen=True, repr=False)
class Marking:
    decks: int
    wrong: int  # decks with any wrong answer
    first_wrong: int | None  # from 1
    deal: Deal
    calls: int
    headline: str
    explanations: tuple[Explanation, ...]
    simplest: Difference | None  # the one that takes the fewest cards to see
    decider: Decider | None
    notes: tuple[str, ...]  # what was marked, and what was assumed

    def __str__(self) -> str:
        paragraphs = [[self.headline, *(it.says for it in self.explanations)]]
        if self.simplest:
            paragraphs.append(
                [
                    f"The simplest that differs: {self.simplest.sentence}",
                    _both_ways(self.simplest.deck),
                ]
            )
        if self.decider:
            paragraphs.append([self.decider.sentence, _both_ways(self.decider.deck)])
        return "\n\n".join("\n".join(lines) for lines in (*paragraphs, self.notes))

    def __repr__(self) -> str:
        return f"<Marking {self.headline}>"


def _both_ways(deck: Deck) -> str:
    return f"{deck}\n{list(deck.numbers)}" if deck.numbers else str(deck)


def mark(
    solver: Callable[[list[int]], object],
    game: Game,
    decks: Decks | PlayedDecks | None = None,
    *,
    deal: Deal = "blocks",
    calls: int = 13,
    seed: int = 1,
) -> Marking:
    """Mark a function, which gets each deck as a list of 1–52. By default, the thorough decks."""
    require_choice("game", game, GAMES)
    if decks is None:
        decks = [case.verdicts.deck for case in thorough_test_decks(seed, deal)]
    played = play_many(decks, deal, calls)
    lines = []
    for number, cards in enumerate(played.cards, 1):
        try:
            answer = solver(cards.tolist())
        except Exception as error:
            error.add_note(f"Raised on deck {number}: {cards.tolist()}")
            raise
        lines.append(" ".join(str(getattr(answer, "won", answer)).split()))
    return _marking(played, read_list("\n".join(lines), len(played), game), [])


def mark_text(
    answers: str | bytes,
    decks: Decks | PlayedDecks | None = None,
    *,
    game: Game | None = None,
    deal: Deal = "blocks",
    calls: int = 13,
) -> Marking:
    """Mark answers to `decks`, or a table that brings its own decks, and perhaps its own options.

    `game` is for answers whose headings do not name theirs. Raises `AnswerError`, or `DeckError`.
    """
    if game is not None:
        require_choice("game", game, GAMES)
    text = as_text(answers)
    sheet = read_sheet(text, game)
    notes = list(sheet.notes) if sheet else []
    if sheet and sheet.readings:
        decks = [reading.deck for reading in sheet.readings]
        deal, calls = stated_options(sheet.readings, deal, calls)
        notes[:0] = describe_readings(sheet.readings)
    if decks is None:
        raise AnswerError(
            "These answers come with no decks. Give the decks too, or add a cards column."
        )
    played = play_many(decks, deal, calls)
    sheet = sheet or Sheet(read_list(text, len(played), game), [])
    for column in sheet.answers.values():
        require_count(len(column), len(played))
    return _marking(played, sheet.answers, notes)


def stated_options(readings: Sequence[Reading], deal: Deal, calls: int) -> tuple[Deal, int]:
    """A table's own deal and calls, or else these."""
    stated = {(it.stated_deal or deal, it.stated_calls or calls) for it in readings}
    if len(stated) > 1:
        raise AnswerError("The table mixes deals or calls. Mark the rows of each by themselves.")
    return stated.pop()


def _marking(played: PlayedDecks, answers: Answers, notes: list[str]) -> Marking:
    if "last_card" in answers:
        cards = answers["last_card"]
        answers["last_card"] = np.where(
            played.has_suits, cards, np.strings.rstrip(cards, SUIT_LETTERS)
        )
    quizzes = [
        Quiz(played, game, given)
        for game in GAMES
        if (
            given := {
                it: answers[it] for it in COLUMNS if it in answers and COLUMNS[it].game == game
            }
        )
    ]
    wrong = {quiz.game: _differs(quiz.given, quiz.answers(played)) for quiz in quizzes}
    failed = [quiz for quiz in quizzes if wrong[quiz.game].any()]
    fitting = {quiz.game: _fitting(quiz, wrong[quiz.game]) for quiz in failed}
    findings = {quiz.game: _finding(quiz, fitting[quiz.game]) for quiz in failed}
    any_wrong = np.flatnonzero(np.any(list(wrong.values()), axis=0))
    hints = (hint for it in failed if not fitting[it.game] for hint in _hints(it))
    deciders = (_decider(quiz, fitting[quiz.game]) for quiz in failed)
    return Marking(
        decks=len(played),
        wrong=len(any_wrong),
        first_wrong=int(any_wrong[0]) + 1 if failed else None,
        deal=played.deal,
        calls=played.calls,
        headline=_headline(len(played), len(any_wrong), findings, name_games=len(quizzes) > 1),
        explanations=tuple(
            Explanation(it.game, it.name, it.doing, it.advice)
            for mistakes in fitting.values()
            for it in _one_of_each(mistakes)
        ),
        simplest=_simplest(failed, wrong) if failed else None,
        decider=next(filter(None, deciders), None),
        notes=(_what_was_marked(quizzes), *notes, *hints),
    )


def _differs(given: Answers, other: Answers) -> NDArray[np.bool_]:
    return np.asarray(np.any([given[column] != other[column] for column in given], axis=0))


def _fitting(quiz: Quiz, wrong: NDArray[np.bool_]) -> list[Mistake]:
    right, rows = quiz.right, np.flatnonzero(wrong)[:_SAMPLE]
    sample = Quiz(
        play_many(right.cards[rows], right.deal, right.calls),
        quiz.game,
        {column: given[rows] for column, given in quiz.given.items()},
    )
    has_suits = right.has_suits.all()
    return [
        mistake
        for mistake in catalogue(quiz.game)
        if has_suits or not mistake.needs_suits
        if not any(_differs(it.given, mistake.answers(it)).any() for it in (sample, quiz))
    ]


def _one_of_each(mistakes: list[Mistake]) -> list[Mistake]:
    """The first, and so the simplest, form of each mistake."""
    first: dict[str, Mistake] = {}
    for mistake in mistakes:
        first.setdefault(mistake.name, mistake)
    return list(first.values())


def _headline(decks: int, wrong: int, findings: dict[Game, str], name_games: bool) -> str:
    if not wrong:
        return "The answer is right." if decks == 1 else f"All {decks:,} are right."
    sentences = [f"{wrong:,} of {decks:,} {'differs' if wrong == 1 else 'differ'}."]
    for game, found in findings.items():
        sentences.append(
            f"In {game.title()}, {found}" if name_games else found[0].upper() + found[1:]
        )
    return " ".join(sentences)


def _finding(quiz: Quiz, mistakes: list[Mistake]) -> str:
    decks, kinds = len(quiz.right), _one_of_each(mistakes)
    if not mistakes:
        return next(_other_meanings(quiz), "no mistake that we know fits every answer.")
    if len(kinds) > 1:
        return f"{len(kinds)} mistakes fit, and these decks cannot tell them apart."
    if len(mistakes) > 1 and kinds[0].name == "other-deal":
        return f"{len(mistakes)} other deals fit, and these decks cannot tell them apart."
    return f"{'it fits' if decks == 1 else f'all {decks:,} fit'} {kinds[0].doing}."


def _other_meanings(quiz: Quiz) -> Iterator[str]:
    """Wrong answers may be the right ones to another question."""
    right = quiz.answers(quiz.right)
    for given in (given for it, given in quiz.given.items() if (given != right[it]).any()):
        for other, meaning in COLUMNS.items():
            if given.tolist() == getattr(quiz.right, other).tolist():
                yield (
                    f"every answer is right as {meaning.holds}. If that is what they are, choose"
                    f" {meaning.game.title()} as the game, or head them “{other}”."
                )


def _simplest(failed: list[Quiz], wrong: dict[Game, NDArray[np.bool_]]) -> Difference:
    right = failed[0].right
    lengths = {
        "clock": right.cards_turned,
        "frustration": np.where(right.frustration_won, DECK_SIZE, right.first_match),
    }
    cost = np.array([np.where(wrong[it.game], lengths[it.game], DECK_SIZE + 1) for it in failed])
    which, index = divmod(int(cost.argmin()), len(right))
    quiz = failed[which]
    expected, got = told(quiz.answers(right), index), told(quiz.given, index)
    return Difference(index + 1, right.deck(index), quiz.game, expected, got)


def _decider(quiz: Quiz, fitting: list[Mistake]) -> Decider | None:
    """The deck that parts the most pairs of mistakes, or else of the forms of the one that fits."""
    kinds = _one_of_each(fitting)
    mistakes = kinds if len(kinds) > 1 else fitting
    if len(mistakes) < 2:
        return None
    shuffled = play_many(shuffled_decks(1, _DECIDING_CANDIDATES), quiz.right.deal, quiz.right.calls)
    answers = [mistake.answers(Quiz(shuffled, quiz.game, quiz.given)) for mistake in mistakes]
    rivals = answers[:12]  # enough to choose by, since pairs grow as the square
    parted = np.sum([_differs(one, other) for one in rivals for other in rivals], axis=0)
    if not parted.any():
        return None
    index = int(parted.argmax())
    pointers = defaultdict(list)
    for mistake, answer in zip(mistakes, answers, strict=True):
        pointers[told(answer, index)].append(mistake.doing)
    cases = (f"“{answer}” points to {_any_of(doings)}." for answer, doings in pointers.items())
    sentence = f"To tell them apart, run your {quiz.game.title()} on this deck. {' '.join(cases)}"
    return Decider(shuffled.deck(index), quiz.game, sentence)


def _any_of(doings: list[str]) -> str:
    more = f", or {counted(len(doings) - 2, 'other')}" if len(doings) > 2 else ""
    return ", or ".join(doings[:2]) + more


def _hints(quiz: Quiz) -> Iterator[str]:
    """What is right after all, where no mistake fits."""
    right = quiz.answers(quiz.right)
    if same := [it for it, given in quiz.given.items() if (given == right[it]).all()]:
        yield (
            f"Nothing differs in {listed(same)}. Remove any answers that came with the decks,"
            " since a mistake has to fit every column."
        )


def _what_was_marked(quizzes: list[Quiz]) -> str:
    right = quizzes[0].right
    options = {"clock": deal_name(right.deal), "frustration": call_name(right.calls)}
    columns = (COLUMNS[column].holds for quiz in quizzes for column in quiz.given)
    return f"Marked {listed(columns)}; {listed(options[quiz.game] for quiz in quizzes)}."
