"""Finding a table: headings over rows, or JSON records."""

import csv
from collections.abc import Iterator, Sequence
from itertools import islice

from solitaire.cards import DECK_SIZE
from solitaire.checking.answers import words
from solitaire.checking.answers.heading_line import are_over, may_be_headings
from solitaire.checking.answers.labels import names_an_answer
from solitaire.checking.answers.records import find_records
from solitaire.checking.answers.text import MOST_COLUMNS, Line, Row, Table, too_long
from solitaire.checking.answers.tokens import phrase_of, tokens_in, words_in
from solitaire.checking.errors import AnswerError
from solitaire.notation.cells import explain_csv_error
from solitaire.notation.limits import MOST_DECKS, require_deck_count
from solitaire.notation.vocabulary import delimiter_of, heading_key, numbered_rows
from solitaire.rules import GAMES
from solitaire.text.wording import counted

_LONGEST_LINE = 2_000_000
_MOST_TITLE_LINES = 20
_MOST_SUMMARY_LINES = 70  # it may give the games of each length
_ROWS_TO_JUDGE_BY = 6
_LINES_TO_FIND_A_REPEAT_IN = 300
_LONGEST_WORDING = 200  # characters
_ROWS_TO_LEARN_WORDS_FROM = 30
_SUMMARY_WORDS = {"total", "totals", "sum", "mean", "average", "wins", "summary"}


def find_table(
    lines: Sequence[Line], chosen: str | None, most_rows: int = MOST_DECKS + 1
) -> Table | None:
    """Find a table in which some heading names an answer or is `chosen`. Raises for bad rows."""
    try:
        if not (table := find_records(lines, chosen)):
            if any(len(text) > _LONGEST_LINE for _, text in lines):  # far quicker than reading it
                raise too_long(f"{_LONGEST_LINE:,} characters on a line")
            table = _headed_rows(lines, chosen, most_rows)
    except csv.Error as error:
        raise AnswerError(explain_csv_error(error, "".join(text for _, text in lines))) from None
    require_deck_count(len(table.rows) if table else 0)
    return table and _a_row_a_deck(table)


def _a_row_a_deck(table: Table) -> Table:
    """Join rows such as “7, clock, won” and “7, frustration, lost” into one."""
    columns = range(len(table.headings))
    named = (at for at in columns if table.rows[0].cells[at].lower() in GAMES)
    at = next(
        (at for at in named if all(cell.lower() in GAMES for _, cell in table.cells(at))), None
    )
    if at is None:
        return table
    answers = [
        column
        for column in columns
        if column != at and names_an_answer(words_in(table.headings[column]))
    ]
    others = [column for column in columns if column != at and column not in answers]
    by_game = {game: [row for row in table.rows if row.cells[at].lower() == game] for game in GAMES}
    by_game = {game: rows for game, rows in by_game.items() if rows}
    decks = [
        [[row.cells[column] for column in others] for row in rows] for rows in by_game.values()
    ]
    if decks[0] != decks[-1]:
        raise AnswerError("The two games' rows are not for the same decks in the same order.")
    headings = [table.headings[column] for column in others]
    headings += [f"{game} {table.headings[column]}" for game in by_game for column in answers]
    rows = [
        Row(pair[0].line, deck + [row.cells[column] for row in pair for column in answers])
        for deck, pair in zip(decks[0], zip(*by_game.values(), strict=True), strict=True)
    ]
    return Table(headings, rows, table.remarks)


def _headed_rows(lines: Sequence[Line], chosen: str | None, most_rows: int) -> Table | None:
    for at, line in enumerate(lines[:_MOST_TITLE_LINES]):
        delimiter = delimiter_of(line.text)
        if delimiter is None or len(line.text) > csv.field_size_limit():
            continue
        headings = next((row.cells for row in _rows([line], delimiter)), [])
        is_sentence = line.text.rstrip().endswith(("!", "."))
        if is_sentence or not may_be_headings(headings, chosen) or _repeats(line, lines):
            continue
        if len(headings) > MOST_COLUMNS:
            raise too_long(f"{MOST_COLUMNS} columns")
        below = lines[at + 1 :]
        if not below and delimiter != " ":
            raise AnswerError("The table has headings but no rows.")
        sample = list(_rows(below[:_ROWS_TO_JUDGE_BY], delimiter))
        if sample and are_over(headings, [row.cells for row in sample], delimiter):
            if delimiter == " " and _has_an_index(headings, sample[0]):
                headings.insert(0, "")
            rows = _without_summary(list(islice(_rows(below, delimiter, True), most_rows)))
            remarks = [*lines[:at], *(line for line in below if line.number > rows[-1].line)]
            return Table(headings, [_aligned(row, headings) for row in rows], remarks)
    return None


def _repeats(line: Line, lines: Sequence[Line]) -> bool:
    """Whether its wording comes again, as “lost, 44 cards” does and headings do not."""
    starts = (text[:_LONGEST_WORDING] for _, text in (line, *lines[:_LINES_TO_FIND_A_REPEAT_IN]))
    own, *wordings = map(phrase_of, starts)
    return wordings.count(own) > 1


def _rows(lines: Sequence[Line], delimiter: str, strict: bool = False) -> Iterator[Row]:
    for number, cells in numbered_rows((line.text for line in lines), delimiter, strict):
        yield Row(lines[number - 1].number, [cell.strip() for cell in cells])


def _has_an_index(headings: list[str], first: Row) -> bool:
    """Whether the rows start with an index, over which R and pandas print no heading."""
    return len(first.cells) - len(headings) in (1, DECK_SIZE) and first.cells[0].isdigit()


def _without_summary(rows: list[Row]) -> list[Row]:
    """Drop closing lines, such as “Total,44” and “5 wins in all”."""

    def first_words(row: Row) -> list[str]:
        return [word for word in words_in(row.cells[0]) if word not in words.NOTHING]

    width, opening = len(rows[0].cells), first_words(rows[0])
    for _ in range(min(_MOST_SUMMARY_LINES, len(rows) - 1)):
        cells, said = rows[-1].cells, first_words(rows[-1])
        is_remark = len(cells) != width or bool(said and not opening)
        opens_as_a_row = said == opening if said else not (is_remark and _has_new_words(rows))
        is_a_row = (opens_as_a_row and len(cells) > 1) or sum(map(len, cells)) >= 2 * DECK_SIZE
        if is_a_row or not (is_remark or _SUMMARY_WORDS & set(said) - set(words.OUTCOMES)):
            break
        rows.pop()
    return rows


def _has_new_words(rows: list[Row]) -> bool:
    """Whether the last line has words that no row has, as “[60 rows x 2 columns]” does."""

    def plain_words(row: Row) -> set[str]:
        return {token.word for token in tokens_in(" ".join(row.cells)) if token.kind == "word"}

    earlier = rows[:-1][:_ROWS_TO_LEARN_WORDS_FROM]
    return bool(plain_words(rows[-1]).difference(*map(plain_words, earlier)))


def _is_count_and_card(text: str) -> bool:
    """Whether this is UVa 170's one answer, such as 44,KD."""
    return [token.kind for token in tokens_in(text.upper())] == ["number", "stop", "card"]


def _aligned(row: Row, headings: list[str]) -> Row:
    """Give a row one cell a heading, joining a deck that was not quoted and has spread."""
    cells, extra = row.cells, len(row.cells) - len(headings)
    keys = [heading_key(heading) for heading in headings] if extra >= DECK_SIZE - 1 else []
    if name := next((key for key in ("cards", "deck") if key in keys), None):
        at = keys.index(name)
        cells[at : at + extra + 1] = [" ".join(cells[at : at + extra + 1])]
    elif extra == 1 and _is_count_and_card(joined := ",".join(cells[-2:])):
        cells[-2:] = [joined]
    elif any(cells[len(headings) :]) or 2 * len(cells) < len(headings):
        found = counted(len(cells), "cell")
        raise AnswerError(f"Line {row.line:,} has {found} under {len(headings):,} headings.")
    return Row(row.line, cells + [""] * -extra)
