"""Which columns of a table hold its decks, and which the user's answers."""

from solitaire.cards import DECK_SIZE
from solitaire.checking.answers import words
from solitaire.checking.answers.cells import cell_columns
from solitaire.checking.answers.choosing import choose
from solitaire.checking.answers.columns import ValueColumn
from solitaire.checking.answers.labels import names_an_answer
from solitaire.checking.answers.meaning import (
    Choices,
    RivalColumnsError,
)
from solitaire.checking.answers.submission import submission_of
from solitaire.checking.answers.text import Table
from solitaire.checking.answers.tokens import words_in
from solitaire.checking.errors import AnswerError
from solitaire.checking.questions import QUESTIONS, Submission
from solitaire.notation import Reading, read_decks
from solitaire.notation.verdicts import CSV_COLUMNS
from solitaire.notation.vocabulary import heading_key
from solitaire.notation.writing import as_csv
from solitaire.text.wording import quoted


def holds_decks(table: Table) -> bool:
    sizes = [len(table.rows[0].cells[at]) for at in _other_columns(table)]
    return max(sizes, default=0) >= DECK_SIZE or len(sizes) >= DECK_SIZE


def read_table(table: Table, choices: Choices) -> Submission:
    readings = _listed_decks(table) if holds_decks(table) else []
    cells = [(heading, table.cells(at)) for at, heading in enumerate(table.headings)]
    cells = [column for column in cells if not _describes_the_deck(column[0], table)]
    columns = [column for headed in cells for column in cell_columns(*headed)]
    meanings = choose(columns, choices, lambda candidates: _theirs(candidates, table))
    if not meanings:
        raise AnswerError("The table's answer columns are empty.")
    is_headed_as_ours = {meaning.column.heading for meaning in meanings} <= set(QUESTIONS)
    is_our_key = is_headed_as_ours and set(CSV_COLUMNS) <= set(table.headings)
    if is_headed_as_ours and not is_our_key and choices.column is None:
        _require_own_column_filled(table)
    key = (*CSV_COLUMNS, "case") if _holds_our_key(table) else ()
    printed = [*(column for column in cells if column[0] not in key), ("", table.remarks)]
    submission = submission_of(meanings, columns, choices, printed)
    return submission._replace(readings=readings, is_table=True, is_our_key=is_our_key)


def _holds_our_key(table: Table) -> bool:
    return set(table.headings) >= set(QUESTIONS) or set(table.headings) >= {"case", "cards"}


def _other_columns(table: Table) -> list[int]:
    return [at for at, name in enumerate(table.headings) if not names_an_answer(words_in(name))]


def _listed_decks(table: Table) -> list[Reading]:
    others = _other_columns(table)
    rows = [table.headings, *(row.cells for row in table.rows)]
    readings = read_decks(as_csv([cells[at] for at in others] for cells in rows))
    if len(readings) != len(table.rows):
        found = f"Found {len(readings):,} decks in {len(table.rows):,} rows."
        raise AnswerError(f"{found} Give one deck a row.")
    return readings


def _describes_the_deck(heading: str, table: Table) -> bool:
    is_a_card = len(table.headings) > DECK_SIZE and any(map(str.isdigit, heading))
    is_given = heading_key(heading) in ("cards", "deal", "calls")
    return (is_a_card or is_given) and not names_an_answer(words_in(heading))


def _require_own_column_filled(table: Table) -> None:
    """Refuse an empty `actual`, for which a clock_won copied from our key would pass."""
    for at, heading in enumerate(table.headings):
        if words.ANSWERS & set(words_in(heading)) and not any(text for _, text in table.cells(at)):
            raise AnswerError(f"The column {quoted(heading)} is empty.")


def _theirs(columns: list[ValueColumn], table: Table) -> list[ValueColumn]:
    """Pick the user's columns: all, unless the table is our key with a column added."""
    ours = [column for column in columns if column.heading in QUESTIONS]
    added = [column for column in columns if column not in ours and column.heading != "case"]
    if not ours:
        return added
    added = [column for column in added if not words.NOT_THEIRS & set(column.label)]
    if not added or not _holds_our_key(table):
        return [*ours, *added]
    if named := [column for column in added if names_an_answer(words_in(column.heading))]:
        return named
    raise RivalColumnsError([*added, *(column for column in ours if column.is_verdict)])
