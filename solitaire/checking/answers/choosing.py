"""Choosing the user's answers among the columns, with what they have told us."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from solitaire.checking.answers import phrases, words
from solitaire.checking.answers.columns import ValueColumn
from solitaire.checking.answers.heading_line import is_called
from solitaire.checking.answers.labels import game_in, measure_of, true_means
from solitaire.checking.answers.meaning import Choices, Meaning, RivalColumnsError, meanings
from solitaire.checking.answers.submission import is_counter
from solitaire.checking.errors import AnswerError, WhichColumnError
from solitaire.text.wording import listed, quoted


def choose(
    columns: Sequence[ValueColumn],
    choices: Choices,
    narrowed: Callable[[list[ValueColumn]], list[ValueColumn]] = list,
) -> list[Meaning]:
    """Pick the columns to mark: the user's choice, or else all that `narrowed` leaves."""
    candidates = [column for column in columns if _may_be_answers(column)]
    if not candidates:
        return []
    names = _names_of(candidates)
    try:
        chosen = narrowed(candidates) if choices.column is None else _named(choices.column, names)
        if choices.only != "count":  # which sets aside words that we do not know
            chosen = _with_words_settled(chosen, choices)
        found = meanings(chosen, choices)
    except RivalColumnsError as rivals:
        asked = [names[rival] for rival in rivals.columns if rival in names]
        raise _which_column(asked or list(names.values())) from None
    if choices.only and not found and any(map(_is_readable, chosen)):
        lacking = "“won” or “lost”" if choices.only == "won" else "count"
        raise AnswerError(f"We found no {lacking} for each deck, so that alone cannot be marked.")
    return found


def _names_of(columns: Sequence[ValueColumn]) -> dict[ValueColumn, str]:
    """Name each column, for the user to choose by: its heading, its label or its place."""
    names = [column.heading or " ".join(column.label) or "value" for column in columns]
    return {
        column: name if names.count(name) == 1 else f"{name} {names[: at + 1].count(name)}"
        for at, (column, name) in enumerate(zip(columns, names, strict=True))
    }


def _which_column(names: Sequence[str]) -> WhichColumnError:
    shown = listed(map(quoted, names))
    if len(names) == 1:
        message = f"We cannot tell what {shown} counts. Print won or lost for each deck, unless it"
        return WhichColumnError(f"{message} is the cards turned or the first match.", (*names,))
    return WhichColumnError(f"We cannot tell which column holds your answers: {shown}.", (*names,))


def _is_readable(column: ValueColumn) -> bool:
    return column.is_verdict or column.is_measure


def _may_be_answers(column: ValueColumn) -> bool:
    is_numbering = column.kind == "number" and measure_of(column.label) == "counter"
    return not is_counter(column) and (column.is_yes_or_no or not is_numbering)


def _named(wanted: str, names: dict[ValueColumn, str]) -> list[ValueColumn]:
    """Find the column that the user named, and drop any label that we do not know."""
    found = [column for column, name in names.items() if is_called(name, wanted)]
    if not found:
        known = f"Choose from {listed(map(quoted, names.values()))}."
        raise WhichColumnError(f"There is no column {quoted(wanted)}. {known}", (*names.values(),))
    column = next((namesake for namesake in found if names[namesake] == wanted), found[0])
    if _is_readable(column):
        return [column]
    return [replace(column, label=(), game=column.game or game_in(column.label))]


def _with_words_settled(columns: list[ValueColumn], choices: Choices) -> list[ValueColumn]:
    """Apply the user's words for a win or a loss. Raises if some are needed."""
    two_way = list(filter(_may_be_two_way, columns))
    told = [column for column in two_way if phrases.is_parted(column, choices)]
    if told:
        return _with_wins_as_told(columns, told, choices)
    unknown = [column for column in two_way if not column.is_verdict]
    doubtful = _doubtful(columns, unknown, choices)
    if not doubtful:
        if columns and not any(map(_is_readable, columns)):
            raise RivalColumnsError(_values_before_phrases(columns))  # such as `score: 3`
        return columns
    if len({column.game for column in doubtful}) < len(doubtful) and doubtful[0].heading:
        raise RivalColumnsError(doubtful)
    if not choices.has_words:
        raise phrases.unknown_words(doubtful[0])
    return _with_wins_as_told(columns, doubtful if doubtful[0].heading else doubtful[:1], choices)


def _may_be_two_way(column: ValueColumn) -> bool:
    return column.kind not in ("number", "card") or column.is_yes_or_no


def _with_wins_as_told(
    columns: list[ValueColumn], told: list[ValueColumn], choices: Choices
) -> list[ValueColumn]:
    """Read `told` by the user's words, in place of any other verdict on their game."""
    told = _values_before_phrases(told)
    games = {column.game for column in told}
    replaced = [column for column in columns if column.is_verdict and games & {column.game, None}]
    rest = [column for column in columns if column not in told and column not in replaced]
    return [*(phrases.read_as_told(column, choices) for column in told), *rest]


def _doubtful(
    columns: list[ValueColumn], unknown: list[ValueColumn], choices: Choices
) -> list[ValueColumn]:
    """Find those of the `unknown` that may be the verdicts, and have to be asked about."""
    if named := [each for each in unknown if each.heading and true_means(each.label) is not None]:
        return named  # clock_won, over “vann” and “förlorade”
    verdicts = [column for column in columns if column.is_verdict]
    measures = [column for column in columns if column.is_measure]
    counts = [column for column in measures if measure_of(column.label) != "unlabelled"]
    is_answered_by_a_count = not (verdicts or choices.only) and meanings(counts, choices)
    if is_answered_by_a_count or any(map(_is_surely_the_verdict, verdicts)):
        return []
    varying = [column for column in unknown if column.varies]
    if varying or verdicts or measures or any(map(_is_another_count, columns)):
        return _values_before_phrases(varying)
    # Every deck has the same answer, in words that we do not know.
    told = [column for column in unknown if phrases.has_told_words(column, choices)]
    return _values_before_phrases(told or unknown)


def _is_another_count(column: ValueColumn) -> bool:
    """Whether its words are English and no verdict, as in “score: 3” but not “perdu: 3”."""
    label = set(column.label)
    is_english = label <= words.NEVER_ANSWERS | words.LEFT | words.PLAIN
    return column.kind == "number" and column.varies and bool(label) and is_english


def _values_before_phrases(columns: list[ValueColumn]) -> list[ValueColumn]:
    """Prefer values to whole phrases: the “false” of `verloren=false` is the more exact."""
    return [column for column in columns if column.kind != "phrase"] or columns


def _is_surely_the_verdict(column: ValueColumn) -> bool:
    """Whether it varies or is named, as `won=False` is and the “wins” of “Dealer wins” is not."""
    is_named_flag = column.is_yes_or_no and true_means(column.label) is not None
    return column.varies or bool(column.heading) or is_named_flag
