"""Text that is no table: lists, grids and whatever a console printed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from solitaire.cards import DECK_SIZE, DeckError
from solitaire.notation import assumptions, rows
from solitaire.notation.assembly import Part, assemble
from solitaire.notation.columns import pick_cards
from solitaire.notation.furniture import strip_furniture
from solitaire.notation.headings import Page, StrayWordError, set_headings_aside
from solitaire.notation.reading import Reading
from solitaire.notation.strays import Stray, first_stray
from solitaire.notation.symbols import values_in
from solitaire.notation.tokenizer import Tokenizer
from solitaire.wording import counted


def read_free_text(text: str, tokenizer: Tokenizer, taken_from: str = "") -> list[Reading]:
    """If `text` is an extract, faults are placed in what it was `taken_from`."""
    cleaned = strip_furniture(text, tokenizer)

    def stray_on(line: int) -> Stray:
        stray = first_stray(cleaned, line, tokenizer)
        return stray.found_in(taken_from) if taken_from else stray

    try:
        page = set_headings_aside(tokenizer.read(cleaned))
    except StrayWordError as error:
        raise DeckError(stray_on(error.line).complaint) from None
    notes = assumptions.wording_notes(text)
    if page.first_code_line:
        notes += (assumptions.skipped_code_note(stray_on(page.first_code_line)),)
    parts = _parts(page, notes, stray_on)
    skipped = f" ({counted(page.lines_skipped, 'other line')} skipped)" * bool(page.lines_skipped)
    first, *others = assemble(parts, skipped, assumptions.ends_like_uva(text))
    notes = assumptions.first_deck_notes(parts[0].rows, 1 + len(others), text)
    return [replace(first, notes=first.notes + notes), *others]


def _parts(page: Page, notes: tuple[str, ...], stray_on: Callable[[int], Stray]) -> list[Part]:
    for passage in page.passages[:-1]:
        if passage.line_after and _breaks_off(passage.symbols):
            raise DeckError(stray_on(passage.line_after).complaint)
    parts = []
    for passage in page.passages:
        picked = pick_cards(rows.as_rows(passage.symbols))
        nearby = passage.line_after or passage.line_before
        skipped = partial(stray_on, nearby) if nearby else None
        parts.append(Part(picked.rows, notes + picked.notes, skipped))
    return parts


def _breaks_off(passage: str) -> bool:
    """Whether too little stands here to be meant as a deck, even a faulty one."""
    values, lines = len(values_in(passage)), len(passage.split(maxsplit=DECK_SIZE))
    one_card_a_line = values < 4 * lines and values % DECK_SIZE
    return (lines if one_card_a_line else values) < rows.NEARLY_A_DECK
