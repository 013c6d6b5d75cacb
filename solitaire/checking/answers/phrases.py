"""Answers in words that we do not know. The user says which phrase is the win."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from solitaire.checking.answers.columns import ValueColumn
from solitaire.checking.answers.meaning import Choices
from solitaire.checking.answers.text import Line, quoted_whole
from solitaire.checking.answers.tokens import phrase_of, tokens_in
from solitaire.checking.answers.values import reports_an_error
from solitaire.checking.errors import AnswerError, UnknownWordsError
from solitaire.notation.decoding import with_accents_blanked
from solitaire.rules import GAMES
from solitaire.text.wording import listed, quoted

_CLAUSE_END = re.compile(r"[,;|\t]")
MOST_PHRASES = 6  # one or two for a win, and a few for the ways to lose
_MOST_CONSTANTS_TRIED = 8  # lines that every deck gets
_MOST_LINES_A_DECK = 4  # that vary


def phrase_columns(lines: Sequence[Line], decks: int) -> list[ValueColumn]:
    """The lines that vary once numbers are set aside, or else the clauses or words that do."""
    clauses = (Line(at, part) for at, text in lines for part in _CLAUSE_END.split(text))
    single_words = (Line(at, word) for at, text in lines for word in text.split())
    for parts in (lines, clauses, single_words):
        phrases = [Line(at, phrase) for at, text in parts if (phrase := phrase_of(text))]
        if len(phrases) >= decks:
            return [clause for column in _varying(phrases, decks) for clause in _by_clause(column)]
    return []


def unknown_words(column: ValueColumn) -> AnswerError:
    """Make the question that asks the user which of these answers is a win."""
    _require_no_error(column)
    sentences = list(_sentences(column).values())
    if len(sentences) == 1:
        return _asking("Every answer is {}, and we cannot tell if that is a win.", sentences)
    return _asking("The answers are {}, and we cannot tell which is a win.", sentences)


def is_parted(column: ValueColumn, choices: Choices) -> bool:
    """Whether the user's words make some of these answers wins, and some not."""
    sentences = _sentences(column)
    return 0 < len(_wins(list(sentences.values()), choices)) < len(sentences)


def has_told_words(column: ValueColumn, choices: Choices) -> bool:
    """Whether any of these answers holds the user's words."""
    sentences = list(_sentences(column).values())
    return bool(_holding(sentences, choices.won) or _holding(sentences, choices.lost))


def read_as_told(column: ValueColumn, choices: Choices) -> ValueColumn:
    """Read an answer that holds the user's words as they say, and the others the opposite way."""
    _require_no_error(column)
    sentence_of = _sentences(column)
    sentences, answers = list(sentence_of.values()), [sentence_of[text] for text in column.texts]
    wins = _wins(sentences, choices)
    if len(sentences) > 1 and len(wins) in (0, len(sentences)):
        raise _asking("Those words do not tell the answers apart. The answers are {}.", sentences)
    odd, times = Counter(answers).most_common()[-1]
    is_third = times == 1 and 2 < len(sentences) <= MOST_PHRASES  # more name a card or a rank
    if is_third and odd not in _holding(sentences, choices.lost) | wins:
        found = f"Line {column.lines[answers.index(odd)]:,} has {quoted(odd)}"
        raise AnswerError(f"{found}, a third kind of answer: {_shown(sentences)}.")
    return replace(column, kind="outcome", values=[answer in wins for answer in answers])


def error_in(line: int, text: str) -> AnswerError:
    return AnswerError(
        f"Line {line:,} has {quoted(text.strip())}: the program stopped with an error, which is no"
        " answer. Mend that, and run it again."
    )


def _require_no_error(column: ValueColumn) -> None:
    for text in dict.fromkeys(column.texts):
        if reports_an_error(tokens_in(text)):
            raise error_in(column.lines[column.texts.index(text)], text)


def _sentences(column: ValueColumn) -> dict[str, str]:
    """Each different answer, after its label: “verloren: false”."""
    label = f"{' '.join(column.label)}: " if column.label and column.kind != "phrase" else ""
    return {text: label + text for text in dict.fromkeys(column.texts)}


def _asking(message: str, sentences: list[str]) -> UnknownWordsError:
    return UnknownWordsError(message.format(_shown(sentences)), tuple(sentences[:MOST_PHRASES]))


def _shown(sentences: list[str]) -> str:
    return listed(map(quoted_whole, sentences), MOST_PHRASES)


def _wins(sentences: list[str], choices: Choices) -> set[str]:
    losses = _holding(sentences, choices.lost)
    return (_holding(sentences, choices.won) if choices.won else set(sentences)) - losses


def _holding(sentences: list[str], told: str | None) -> set[str]:
    """Find the sentences with these words. Exact ones first: “gewonnen”, not “nicht gewonnen”."""
    told = told or ""
    folded = {sentence: sentence.casefold() for sentence in sentences}
    spellings = (told.strip(), phrase_of(told), with_accents_blanked(phrase_of(told)))
    for wanted in (spelling.casefold() for spelling in spellings if spelling.strip()):
        whole = wanted.strip()
        exact = {key for key, text in folded.items() if whole in (text, text.rpartition(": ")[2])}
        if found := exact or {key for key, text in folded.items() if wanted in f" {text} "}:
            return found
    return set()


def _varying(phrases: list[Line], decks: int) -> list[ValueColumn]:
    times = Counter(text for _, text in phrases)
    # A line that every deck gets comes once for each, or twice, or once more to close the last.
    varying = [phrase for phrase in phrases if times[phrase.text] < decks]
    if len(varying) < decks:
        constant = [text for text in times if times[text] == decks]
        return [
            phrase_column([phrase for phrase in phrases if phrase.text == text])
            for text in reversed(constant[-_MOST_CONSTANTS_TRIED:])
        ]
    width, spare = divmod(len(varying), decks)
    if spare or width > _MOST_LINES_A_DECK:
        once_a_deck = [text for text in times if times[text] == decks]
        return _block_endings(phrases, once_a_deck) or _by_opening(phrases, once_a_deck, decks)
    return [phrase_column(varying[at::width]) for at in range(width)]


def _by_opening(phrases: list[Line], once_a_deck: list[str], decks: int) -> list[ValueColumn]:
    """Take the lines that open alike, as “status: …” does, or that open each deck's block."""
    alike = defaultdict(list)
    for before, phrase in pairwise([Line(0, ""), *phrases]):
        alike[phrase.text.split()[0], ""].append(phrase)
        if before.text in once_a_deck:
            alike["", before.text].append(phrase)
    columns = (phrase_column(lines) for lines in alike.values() if len(lines) == decks)
    return [column for column in columns if column.varies][:1]


def _block_endings(phrases: list[Line], once_a_deck: list[str]) -> list[ValueColumn]:
    """Take the last line before each “New game!” for the answer, after any number of moves."""
    for marker in once_a_deck[:_MOST_CONSTANTS_TRIED]:
        places = [at for at, phrase in enumerate(phrases) if phrase.text == marker]
        endings = [phrases[at - 1] for at in places[1:]]
        answers = {text for _, text in endings}
        if not 0 < len(answers) <= MOST_PHRASES or answers & set(once_a_deck):
            continue
        # The marker may close each block, as a rule of dashes does, or open it.
        if places[0] and phrases[places[0] - 1].text in answers:
            return [phrase_column([phrases[places[0] - 1], *endings])]
        if last := next(
            (phrase for phrase in phrases[places[-1] :] if phrase.text in answers), None
        ):
            return [phrase_column([*endings, last])]
    return []


def _by_clause(column: ValueColumn) -> Iterator[ValueColumn]:
    """Split phrases that hold two answers, such as “Clock: vann, Frustration: förlorade”."""
    phrases = {text: _CLAUSE_END.split(text) for text in set(column.texts)}
    widths = {len(clauses) for clauses in phrases.values()}
    if len(phrases) <= 2 or len(widths) > 1:
        yield column
        return
    for at in range(widths.pop()):
        texts = [phrase_of(phrases[text][at]) for text in column.texts]
        if len(set(texts)) > 1:
            yield phrase_column(list(map(Line, column.lines, texts)))


def phrase_column(phrases: Sequence[Line]) -> ValueColumn:
    texts = [text for _, text in phrases]
    kinds = {text: at for at, text in enumerate(dict.fromkeys(texts))}
    named = [game for game in GAMES if all(game in text.lower() for text in kinds)]
    game = named[0] if len(named) == 1 else None
    values: list[int | None] = [kinds[text] for text in texts]
    return ValueColumn("phrase", (), game, values, texts, [line for line, _ in phrases])
