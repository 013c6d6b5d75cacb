"""Tables of answers: under headings, beside their own decks, or both."""

import csv
import io
import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from solitaire.cards import DECK_SIZE, DeckError
from solitaire.checking import spellings
from solitaire.checking.answers import (
    COLUMNS,
    AnswerError,
    Answers,
    column_for,
    read_column,
    read_list,
)
from solitaire.checking.spellings import Word
from solitaire.notation import Reading, read_decks
from solitaire.notation.decoding import as_text
from solitaire.notation.limits import MOST_DECKS, require_deck_count
from solitaire.notation.writing import as_csv
from solitaire.rules import GAMES, Game
from solitaire.verdicts import CSV_COLUMNS
from solitaire.wording import listed, quoted

_START = 20_000  # characters in which the headings are looked for
_MOST_TITLE_LINES = 10
_DELIMITERS = "\t,;| "
_UNNAMED = "answer"  # a column whose heading does not say what it answers
_VAGUE = ("won", "win", "wins", "result", "answer", "verdict", "outcome", "output", "got", "mine")
_HEADINGS = {
    **{name.replace("_", ""): name for name in COLUMNS},
    **{game + word: f"{game}_won" for game in GAMES for word in ("win", "wins", "solitaire")},
    **{game + word: f"{game}_{_UNNAMED}" for game in GAMES for word in ("", "result", "answer")},
    **dict.fromkeys(("turned", "clockturned", "moves", "turns"), "cards_turned"),
    **dict.fromkeys(("matchcount", "nummatches"), "matches"),
    **dict.fromkeys(_VAGUE, _UNNAMED),
}
_OWN = re.compile("^(?:my|your)")
_COUNT_AND_CARD = re.compile(r"([0-9]+)\s*,\s*(K[CDHS♣♦♥♠])", re.IGNORECASE)
_FIELD = re.compile(r"""[^\s,;:|\[\](){}"'=>-]+""")


class Sheet(NamedTuple):
    answers: Answers
    readings: list[Reading]  # its own decks, if it has any
    notes: tuple[str, ...] = ()


class _Table(NamedTuple):
    headings: list[str]
    rows: Iterator[list[Word]]


def has_answers(source: str | bytes) -> bool:
    """Whether a list of decks also carries answers. Only its first row is looked at."""
    try:
        text = as_text(source)
        if table := _find_table(text):
            return _holds_a_deck(table.headings, next(table.rows))
    except (DeckError, csv.Error, StopIteration):
        return False
    after = [word.text for word in spellings.words_in(_deck_and_rest(_first_line(text))[1])]
    return any(word.isalpha() and spellings.as_verdict(word) is not None for word in after)


def read_sheet(text: str, game: Game | None) -> Sheet | None:
    """None if the text is only a list of answers."""
    try:
        if table := _find_table(text):
            return _read_table(table, game)
    except csv.Error as error:
        raise AnswerError(f"The table is not valid CSV ({error}). Check its quotes.") from None
    if not _starts_with_a_deck(text):
        return None
    decks, rests = zip(*map(_deck_and_rest, text.split("\n")), strict=True)
    if not any(map(_FIELD.search, rests)):
        raise AnswerError("These are decks with no answers. Add a column such as clock_won.")
    readings = read_decks("\n".join(decks))
    return Sheet(read_list("\n".join(rests), len(readings), game), readings)


def _deck_and_rest(line: str) -> tuple[str, str]:
    """A line cut after its 52nd card, and after whatever closes the deck."""
    after = next(islice(_FIELD.finditer(line), DECK_SIZE, None), None)
    cut = len(line[: after.start()].rstrip("-=>:|\t ,;")) if after else len(line)
    return line[:cut], re.sub(r"^[-=>\s]*[\s>]", "", line[cut:])


def _first_line(text: str) -> str:
    return text[:_START].strip().partition("\n")[0]


def _starts_with_a_deck(text: str) -> bool:
    first = _first_line(text)
    try:
        return len(_FIELD.findall(first)) < DECK_SIZE + 4 and bool(
            read_decks(_deck_and_rest(first)[0])
        )
    except DeckError:
        return False


def _key(heading: str) -> str:
    return re.sub(r"[\W_]", "", heading).lower()


def _meaning(heading: str) -> str | None:
    return _HEADINGS.get(_OWN.sub("", _key(heading)))


def _find_table(text: str) -> _Table | None:
    if re.match(r'\s*+\[?\s*+\{\s*+"', text) and (records := _records(text)):
        return records
    lines = text[:_START].split("\n")
    for skipped, line in enumerate(lines[:_MOST_TITLE_LINES]):
        if not line.strip() or "=" in line:
            continue
        delimiter = next((it for it in _DELIMITERS if it in line.strip(" ")), ",")
        start = (row for _, row in _rows(text[:_START], skipped, delimiter))
        headings, below = next(start, []), next(start, [])
        if _are_headings(headings, below):
            if (
                len(below) - len(headings) in (1, DECK_SIZE)
                and below[0] in ("0", "1")
                and delimiter == " "
            ):
                headings.insert(0, "")  # R and pandas print no heading over their index
            rows = islice(_rows(text, skipped, delimiter, strict=True), 1, None)
            return _Table(headings, (_aligned(row, headings, at) for at, row in rows))
    return None


def _are_headings(cells: list[str], below: list[str]) -> bool:
    """Words such as “won” and “Clock” are also answers and labels."""
    is_answer = [
        spellings.as_verdict(cell) is not None or spellings.as_number(cell.rstrip(":")) is not None
        for cell in cells
    ]
    is_named = [bool(_meaning(cell)) for cell in cells]
    if not any(is_named) or all(is_answer) or (cells[0] and cells[:1] == below[:1]):
        return False
    stray_answers = any(answer > named for answer, named in zip(is_answer, is_named, strict=True))
    return len(cells) > DECK_SIZE or not stray_answers


def _holds_a_deck(headings: list[str], row: list[Word]) -> bool:
    others = (cell for heading, cell in zip(headings, row, strict=False) if not _meaning(heading))
    return sum(len(cell.text) for cell in others) >= DECK_SIZE


def _rows(
    text: str, skipped: int, delimiter: str, strict: bool = False
) -> Iterator[tuple[int, list[str]]]:
    lines = (line.strip(" \n") + "\n" for line in islice(io.StringIO(text), skipped, None))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)
    for row in reader:
        if re.search(r"[^\s:-]", "".join(row)):  # not blank, and not Markdown's rule
            yield skipped + reader.line_num, [cell.strip() for cell in row]


def _records(text: str) -> _Table | None:
    """JSON objects, in a list or one a line."""
    listed_already = text.lstrip().startswith("[")
    try:
        records = json.loads(
            text if listed_already else f"[{','.join(filter(str.strip, text.splitlines()))}]"
        )
        headings = list(records[0])
        rows = [
            [Word(_cell(record.get(it)), at) for it in headings]
            for at, record in enumerate(records, 1)
        ]
    except (ValueError, AttributeError, RecursionError):
        return None
    flat = not any(isinstance(value, dict) for value in records[0].values())
    return _Table(headings, iter(rows)) if flat and any(map(_meaning, headings)) else None


def _cell(value: object) -> str:
    return " ".join(map(str, value)) if isinstance(value, list) else str(value)


def _read_table(table: _Table, game: Game | None) -> Sheet:
    headings = table.headings
    rows = list(islice(table.rows, MOST_DECKS + 1))
    require_deck_count(len(rows))
    if not rows:
        raise AnswerError("The table has headings but no rows.")
    others = [at for at, heading in enumerate(headings) if not _meaning(heading)]
    readings = []
    if _holds_a_deck(headings, rows[0]):
        cells = ([row[at].text for at in others] for row in rows)
        readings = read_decks(as_csv([[headings[at] for at in others], *cells]))
        if len(readings) != len(rows):
            raise AnswerError(
                f"Found {len(readings):,} decks in {len(rows):,} rows. Give one deck a row."
            )
    elif others:
        rows = _in_deck_order(rows, others[0])
    columns = [
        (heading, [row[at] for row in rows])
        for at, heading in enumerate(headings)
        if at not in others
    ]
    answers, notes = _answers(columns, game)
    strange = [
        headings[at] for at in others if _key(headings[at]) not in ("", "case", *CSV_COLUMNS)
    ]
    if 0 < len(strange) < DECK_SIZE:
        notes.append(
            f"Not marked: {listed(map(quoted, strange), 4)}."
            f" The answer columns are {listed(COLUMNS)}."
        )
    if "case" in headings and len(answers) == len(COLUMNS):
        notes.append("Our test decks come with these columns filled in. Are the answers yours?")
    return Sheet(answers, readings, tuple(notes))


def _aligned(row: list[str], headings: list[str], line: int) -> list[Word]:
    """One cell a heading. A deck that is not quoted spreads over many, which are joined again."""
    extra = len(row) - len(headings)
    keys = [_key(heading) for heading in headings] if extra > 0 else []
    if extra >= DECK_SIZE - 1 and (
        name := next((it for it in ("cards", "deck") if it in keys), None)
    ):
        at = keys.index(name)
        row[at : at + extra + 1] = [" ".join(row[at : at + extra + 1])]
    elif extra == 1 and _COUNT_AND_CARD.fullmatch(uva := ",".join(row[-2:])):
        row[-2:] = [uva]
    elif extra > 0 and any(row[len(headings) :]):
        raise AnswerError(f"Line {line:,} has {len(row):,} cells under {len(headings):,} headings.")
    return [Word(cell, line) for cell in row] + [Word("", line)] * -extra


def _in_deck_order(rows: list[list[Word]], counter: int) -> list[list[Word]]:
    width = len(rows[0])
    words = [word for row in rows for word in (row[counter], *row[:width])]
    ordered = spellings.without_counter(words, width + 1)
    return [ordered[at : at + width] for at in range(0, len(ordered), width)] if ordered else rows


def _answers(columns: list[tuple[str, list[Word]]], game: Game | None) -> tuple[Answers, list[str]]:
    columns = [(heading, cells) for heading, cells in columns if any(cell.text for cell in cells)]
    if not columns:
        raise AnswerError("The table's answer columns are empty.")
    named = [(heading, *it) for heading, cells in columns for it in _named(heading, cells, game)]
    notes = []
    own = [it for it in named if _key(it[0]) != it[1].replace("_", "")]
    if own and len({name for _, name, _ in named}) < len(named):  # added beside our own answers
        named = own
        headings = dict.fromkeys(quoted(heading) for heading, _, _ in own)
        notes.append(f"Marked {listed(headings)}, not the answers that came before.")
    answers = {name: read_column(name, cells) for _, name, cells in named}
    if len(answers) < len(named):
        raise AnswerError("Two columns answer the same question. Keep only yours.")
    return answers, notes


def _named(heading: str, cells: list[Word], game: Game | None) -> list[tuple[str, list[Word]]]:
    """The export's name for a column. One that holds UVa's 44,KD is two."""
    if _COUNT_AND_CARD.fullmatch(cells[0].text):
        parts = [(text.partition(","), line) for text, line in cells]
        counts, cards = ([Word(it[at].strip(), line) for it, line in parts] for at in (0, 2))
        return [("cards_turned", counts), ("last_card", cards)]
    meaning = _meaning(heading) or _UNNAMED
    if meaning not in COLUMNS:
        meaning = column_for(cells, next((it for it in GAMES if meaning.startswith(it)), game))
    return [(meaning, cells)]
