"""Answers with no headings: lines, blocks of lines, and lists."""

import re
from collections import Counter
from collections.abc import Sequence

from solitaire.checking.answers.choosing import choose
from solitaire.checking.answers.columns import PlacedValue, ValueColumn, gather, numbered_rows
from solitaire.checking.answers.labels import measure_of
from solitaire.checking.answers.loss_counts import counts_of_losses
from solitaire.checking.answers.meaning import Choices, without_labels
from solitaire.checking.answers.phrases import error_in, phrase_columns
from solitaire.checking.answers.scores import with_scores_read
from solitaire.checking.answers.submission import submission_of
from solitaire.checking.answers.template import Output, likely_outputs, split_lines
from solitaire.checking.answers.text import Line, too_long
from solitaire.checking.answers.tokens import CONSOLE_NOISE, tokens_in
from solitaire.checking.answers.values import reports_an_error
from solitaire.checking.errors import (
    AnswerError,
    CountError,
    UnknownWordsError,
    WhichColumnError,
    count_error,
)
from solitaire.checking.questions import Submission
from solitaire.text.wording import quoted

_SERIES_FOOTER = re.compile(r"Name: ([\w ]{1,40}), .*dtype:")  # as pandas prints it
_LETTERS_OF_VERDICTS = set("01WLTFYN")
_LIST_BREAKS = (r"""[,;|\t\[\](){}'"]|(?<=[:=])""", r"[\s,;]")
_WORD = re.compile(r"\w+")
_WORDS_ON_ANY_LINE = 20_000
_MORE_WORDS_FOR_A_DECK = 25


def read_prose(lines: Sequence[Line], decks: int, choices: Choices) -> Submission:
    """Read the answers to exactly so many decks. `CountError` says how many there seem to be."""
    _require_no_endless_line(lines, decks)
    lines = _a_letter_a_line(lines, decks)
    if lines and (footer := _SERIES_FOOTER.match(lines[-1].text)):  # its name is a heading
        lines = [Line(0, f"{footer[1]} ="), *lines[:-1]]
    split, errors = split_lines(lines), []
    for output in likely_outputs(split, decks):
        try:
            return _read_output(output, decks, choices, lines)
        except (UnknownWordsError, WhichColumnError):
            raise  # the answers were found, and a wider reading would only hide them
        except AnswerError as error:
            errors.append(error)
    # Asked only now, since a program may crash after its last answer.
    for line in reversed(split):
        if reports_an_error(line.tokens):
            raise error_in(line.number, line.text)
    raise next((error for error in errors if not isinstance(error, CountError)), errors[0])


def _require_no_endless_line(lines: Sequence[Line], decks: int) -> None:
    """Refuse an overlong line by counting its words, which is far quicker than reading them."""
    most = _WORDS_ON_ANY_LINE + _MORE_WORDS_FOR_A_DECK * decks
    if any(len(text) > most and len(_WORD.findall(text)) > most for _, text in lines):
        raise too_long(f"{most:,} words and numbers on a line")


def _a_letter_a_line(lines: Sequence[Line], decks: int) -> Sequence[Line]:
    """Split WLLW… into a letter a line. It may be wrapped, and may have a banner."""
    if len(lines) >= decks / 2:
        return lines
    runs = {
        line: line.text.strip() for line in lines if set(line.text.strip()) <= _LETTERS_OF_VERDICTS
    }
    if sum(map(len, runs.values())) != decks:
        return lines
    return [Line(line.number, part) for line in lines for part in runs.get(line, [line.text])]


def _read_output(output: Output, decks: int, choices: Choices, lines: Sequence[Line]) -> Submission:
    columns, strays = gather(output, decks, choices.game)
    columns = without_labels(with_scores_read(columns))
    verdicts = [column for column in columns if column.is_verdict and column.varies]
    columns = [it for it in columns if it.is_verdict or all(map(it.keeps_step_with, verdicts))]
    if choices.has_words or not verdicts:
        columns += _phrases(output, decks, strays)
    for column in {column.game: column for column in verdicts}.values():
        columns += counts_of_losses(column, strays)
    if not (meanings := choose(columns, choices)):
        raise _nothing_to_mark(output, strays, decks)
    submission = submission_of(meanings, columns, choices, [("", lines)])
    answers = meanings[0].column
    is_a_list = len(set(answers.lines)) < decks
    return _with_lists_split(submission, answers, lines) if is_a_list else submission


def _with_lists_split(whole: Submission, answers: ValueColumn, lines: Sequence[Line]) -> Submission:
    """Give each item of a list a line of its own, so that it can be told whose it is."""
    wanted = list(zip(answers.lines, (tokens_in(text)[-1] for text in answers.texts), strict=True))
    for breaks in _LIST_BREAKS:
        items: list[Line] = []
        places: list[int] = []
        for line, text in lines:
            for item in filter(str.strip, re.split(breaks, CONSOLE_NOISE.sub(" ", text))):
                found = [(line, token) for token in tokens_in(item)]
                if len(places) < len(wanted) and wanted[len(places)] in found:
                    places.append(len(items))
                items.append(Line(len(items), item))
        if len(places) == len(wanted):
            return whole._replace(printed=[("", items)], lines=dict.fromkeys(whole.lines, places))
    return whole


def _phrases(output: Output, decks: int, strays: list[PlacedValue]) -> list[ValueColumn]:
    """Find the phrases in words that we do not know. “1 card” and “2 cards” are the same."""
    shapes = {line.number: line.shape for line in output.body}
    lines = list(dict.fromkeys(Line(line.number, line.text) for line in output.body))
    found = phrase_columns(lines, decks)

    def is_news(column: ValueColumn) -> bool:
        forms = {shapes[line] for line in column.lines}
        has_words = any(not word.startswith("<") for shape in forms for word in shape)
        if not column.varies:  # “Game 1”, “Game 2”… are no answers if only some have a verdict
            has_verdicts = any(stray.value.kind == "outcome" for stray in strays)
            return has_words and len(strays) < decks / 2 and not has_verdicts
        return len(forms) > 1 or (has_words and len(set(column.lines)) < decks) or not any(forms)

    return list(filter(is_news, found))


def _nothing_to_mark(output: Output, strays: list[PlacedValue], decks: int) -> AnswerError:
    if not output.body:
        return AnswerError("There are no answers.")
    found = _answers_among(strays) or len(output.body)
    if found != decks and not found < len(output.body) == decks:
        return count_error(found, decks)
    answered = {stray.line for stray in strays}
    odd = next((line for line in output.body if line.number not in answered), output.body[0])
    found_there = f"Line {odd.number:,} has {quoted(odd.text.strip())}, which is no answer"
    return AnswerError(f"{found_there} like the others. Print won or lost for every deck.")


def _answers_among(strays: list[PlacedValue]) -> int:
    """How many decks the program seems to have answered, going by its plainest kind of answer."""
    for kind in ("truth", "outcome"):
        alike = Counter(
            (stray.game, stray.value.label if kind == "truth" else ())
            for stray in strays
            if stray.value.kind == kind
        )
        if alike:
            return max(alike.values())
    numbers = [stray for stray in strays if stray.value.kind == "number"]
    measures = Counter(measure_of(stray.value.label) for stray in numbers)
    del measures["counter"], measures["unknown"]
    return numbered_rows(numbers) or max(measures.values(), default=0)
