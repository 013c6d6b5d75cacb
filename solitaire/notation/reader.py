"""The reader's stages, in order: text, symbols, rows, decks.

Each stage only sets aside what is plainly no card. Whatever is left must be whole decks exactly,
which is what keeps a misreading from passing silently.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from solitaire.cards import DECK_SIZE, Deck, DeckError
from solitaire.notation import assumptions, rows
from solitaire.notation.columns import counts_up, pick_cards
from solitaire.notation.decoding import as_text
from solitaire.notation.furniture import strip_furniture
from solitaire.notation.headings import Page, Passage, StrayWordError, set_headings_aside
from solitaire.notation.json_decks import cards_from_json
from solitaire.notation.limits import require_deck_count
from solitaire.notation.reading import Reading
from solitaire.notation.schemes import explain_misfit, fit
from solitaire.notation.strays import Stray, first_stray
from solitaire.notation.symbols import LINE, values_in
from solitaire.notation.tables import read_table
from solitaire.notation.tokenizer import Tokenizer
from solitaire.wording import counted

_BOARD = re.compile(r"^\W*(?:foundations?|freecells?|talon|tableau|waste)\s*:", re.I | re.M)


class _Cards(NamedTuple):
    """Rows that hold cards alone, and the passage they came from."""

    rows: str
    notes: tuple[str, ...]
    passage: Passage


def parse_deck(text: str | bytes) -> Deck:
    """The one deck in a text or a file's bytes. `read_decks` also says what was assumed."""
    decks = parse_decks(text)
    if len(decks) > 1:
        raise DeckError(f"Expected one deck but found {len(decks):,}: parse_decks reads many.")
    return decks[0]


def parse_decks(text: str | bytes) -> list[Deck]:
    """Every deck in a text or a file's bytes."""
    return [reading.deck for reading in read_decks(text)]


def read_decks(text: str | bytes) -> list[Reading]:
    """Every deck, each with how it was read and what was assumed."""
    written = as_text(text)
    if _BOARD.search(written[:1000]):
        raise DeckError(
            "This is a solitaire board, laid out in columns, and the order of its deck is unknown."
            " List the 52 cards from the top of the deck down."
        )
    tokenizer = Tokenizer(written)
    from_json = cards_from_json(written)
    if from_json is None and (table := read_table(written, tokenizer)):
        return _readings([_Cards(*table, Passage(""))], " from a table")

    cleaned = strip_furniture(written if from_json is None else from_json, tokenizer)

    def stray_on(line: int) -> Stray:
        stray = first_stray(cleaned, line, tokenizer)
        return stray if from_json is None else _found_again(stray.word, written)

    try:
        page = set_headings_aside(tokenizer.read(cleaned))
    except StrayWordError as error:
        raise DeckError(stray_on(error.line).complaint) from None
    notes = () if from_json else _page_notes(written, page, stray_on)
    found = list(_cards_of(page, notes, stray_on))
    skipped = f" ({counted(page.lines_skipped, 'other line')} skipped)" * bool(page.lines_skipped)
    readings = _readings(found, skipped, assumptions.ends_like_uva(written), stray_on)
    return _note_first_row(readings, found[0].rows)


def _found_again(word: str, written: str) -> Stray:
    at = max(written.find(word), 0)
    return Stray(word, written.count("\n", 0, at) + 1, at - written.rfind("\n", 0, at))


def _page_notes(written: str, page: Page, stray_on: Callable[[int], Stray]) -> tuple[str, ...]:
    notes = assumptions.wording_notes(written)
    if page.first_code_line:
        return (
            *notes,
            f"Code is never run, so the line with {stray_on(page.first_code_line)} was skipped."
            " If it changes the deck, paste what the program prints.",
        )
    return notes


def _cards_of(
    page: Page, notes: tuple[str, ...], stray_on: Callable[[int], Stray]
) -> Iterator[_Cards]:
    for passage in page.passages:
        last = passage is page.passages[-1]
        if passage.line_after and not last and _breaks_off(passage.symbols):
            raise DeckError(stray_on(passage.line_after).complaint)
        picked = pick_cards(rows.as_rows(passage.symbols))
        yield _Cards(picked.rows, notes + picked.notes, passage)


def _breaks_off(passage: str) -> bool:
    """Whether too little stands here to be meant as a deck, even a faulty one."""
    values, lines = len(values_in(passage)), len(passage.split(maxsplit=DECK_SIZE))
    one_card_a_line = values < 4 * lines and values % DECK_SIZE
    return (lines if one_card_a_line else values) < rows.NEARLY_A_DECK


def _readings(
    found: list[_Cards], how: str, uva: bool = False, stray_on: Callable[[int], Stray] | None = None
) -> list[Reading]:
    cards = sum(rows.count_cards(part.rows) for part in found)
    require_deck_count(cards // DECK_SIZE)
    if not any(part.rows.strip(LINE) for part in found):
        raise DeckError("There are no cards. Give 52 of them, such as AS 10H 7D… or 40 36 20…")
    readings: list[Reading] = []
    for part in found:
        for deck in rows.split_decks(rows.join_ranks_and_suits(part.rows)):
            if not (fitted := fit(deck.replace(LINE, ""))):
                values = (deck if cards < 1.5 * DECK_SIZE else rows.up_to_blank_line(deck)).replace(
                    LINE, ""
                )
                which = f"Deck {len(readings) + 1:,}: " * (cards - len(values) >= DECK_SIZE / 2)
                message = which + explain_misfit(values)
                skipped = part.passage.line_after or part.passage.line_before
                if stray_on and skipped and len(values) < DECK_SIZE:
                    message += f" The line with {stray_on(skipped)} was not read as cards."
                raise DeckError(message)
            notes = fitted[1].notes + part.notes + assumptions.grid_notes(deck, uva)
            readings.append(Reading(fitted[0], fitted[1].name + how, notes))
    return readings


def _note_first_row(readings: list[Reading], first_rows: str) -> list[Reading]:
    """A spreadsheet's headings 1, 2, … 52 look just like a deck in order."""
    (row,) = rows.first_rows(first_rows, 1)
    if len(readings) > 1 and len(row) == DECK_SIZE and counts_up(row):
        readings[0] = replace(readings[0], notes=(*readings[0].notes, assumptions.IN_ORDER))
    return readings
