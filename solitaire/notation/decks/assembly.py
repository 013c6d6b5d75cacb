"""A proposal's sheets, made into decks or into the reason why not."""

import re
from collections.abc import Iterator
from dataclasses import replace

from solitaire.cards import DECK_SIZE
from solitaire.clock import DEALS
from solitaire.notation.decks import choosing, notes, schemes
from solitaire.notation.layouts.proposal import Proposal, Sheet
from solitaire.notation.layouts.rows import ROW
from solitaire.notation.lexer.page import Page
from solitaire.notation.lexer.runs import COUNTERS, NEARLY_A_DECK
from solitaire.notation.lexer.symbols import LINE, NUMBERS, Symbols, count_cards, with_suits_joined
from solitaire.notation.limits import MOST_DECKS, require_deck_count
from solitaire.notation.reading import Reading
from solitaire.notation.refusals import MisfitError, no_card

_WHOLE_ROWS_OF_A_DECK = re.compile(f"(?:\n*+[^\n]){{{DECK_SIZE}}}+(?![^\n])")


def assemble(proposal: Proposal, page: Page) -> list[Reading]:
    chosen = [choosing.choose(sheet.columns, page) for sheet in proposal.sheets]
    cards = sum(count_cards(rows) for rows, _ in chosen)
    require_deck_count(cards // DECK_SIZE)
    readings, decks, on_all = list[Reading](), list[Symbols](), list[str]()
    beside_nothing = re.match(r"(?i)\W*+(?:position|index)[^\w\n]*+\n|\d[,;\t]\n", page.text[:99])
    for sheet, (rows, said) in zip(proposal.sheets, chosen, strict=True):
        certain = notes.ONLY_COUNTS in said or any(it.name == "cards" for it in sheet.columns)
        for run in _split_decks(with_suits_joined(rows)):
            page.advance(0.4 + 0.6 * len(decks) * DECK_SIZE / max(cards, 1))
            if len(values := run.replace(LINE, "")) == DECK_SIZE and not values.strip(NUMBERS[:2]):
                on_all = [notes.HITS]
                continue
            if not (fitted := schemes.fit(values)):
                raise _misfit(run, sheet, page, len(decks) + 1, cards)
            own = fitted[1].notes + sheet.notes + said + notes.on_grid(run, page)
            if values in COUNTERS and not certain and (cards > DECK_SIZE or beside_nothing):
                own += (notes.ONLY_COUNTS,)
            readings.append(Reading(fitted[0], fitted[1].name + proposal.how, own))
            decks.append(values)
    if not readings and proposal.sheets and proposal.sheets[0].skipped and not on_all:
        raise no_card(page, *proposal.sheets[0].skipped)
    if not readings:
        found = "only 0s and 1s, which may mark hits" if on_all else "no cards"
        raise MisfitError(f"There are {found}. Give 52 cards, such as AS 10H 7D… or 40 36 20…")
    if on_all := [*on_all, *notes.on_text(proposal, page, decks)]:
        readings = [replace(it, notes=(*it.notes, *on_all)) for it in readings]
    stated = (_stated(name, proposal.sheets[0], page, len(decks)) for name in ("deal", "calls"))
    page.advance(1)
    return list(map(_with_options, readings, *stated))


def _split_decks(rows: Symbols) -> Iterator[Symbols]:
    """Runs of whole rows with 52 cards. Where none fits, the run most likely meant as a deck."""
    start, end = 0, len(rows.rstrip(LINE))
    several = count_cards(rows) >= schemes.SEVERAL_DECKS
    while start < end:
        whole = _WHOLE_ROWS_OF_A_DECK.match(rows, start)
        stop = end if not several else whole.end() if whole else _nearest_end(rows, start)
        yield rows[start:stop].lstrip(LINE)
        start = stop


def _nearest_end(rows: Symbols, start: int) -> int:
    cards, ends = 0, {}
    for row in ROW.finditer(rows, start):
        cards += len(row[0])
        ends[row.end()] = abs(cards - DECK_SIZE)
        if cards > DECK_SIZE:
            break
    return min(ends, key=ends.__getitem__)


def _misfit(run: Symbols, sheet: Sheet, page: Page, number: int, cards: int) -> MisfitError:
    values, several = run.replace(LINE, ""), cards >= schemes.SEVERAL_DECKS
    # A short deck takes cards from the next. A blank line shows where it really ended.
    if several and len(paragraph := run.partition(LINE * 2)[0].replace(LINE, "")) >= NEARLY_A_DECK:
        values = paragraph
    if sheet.skipped and len(values) < NEARLY_A_DECK:
        return no_card(page, *sheet.skipped)
    message = schemes.explain_misfit(values)
    if sheet.skipped and len(values) < DECK_SIZE:
        message += f" The line with {page.place(*sheet.skipped)} was not read as cards."
    which = f"Deck {number:,}: " if several and len(values) < cards else ""
    return MisfitError(which + message)


def _stated(name: str, sheet: Sheet, page: Page, decks: int) -> list[str]:
    """What the column of this name says beside each deck, or of them all."""
    rows = next((it.cells for it in sheet.columns if it.name == name), "").split(LINE, MOST_DECKS)
    if len(rows := rows[:-1]) != decks:
        rows = (list(said) if len(said := set(rows) - {""}) == 1 else [""]) * decks
    return [row and page.spell(row[:2]).lower() for row in rows]


def _with_options(reading: Reading, deal: str, calls: str) -> Reading:
    if deal in DEALS:
        note = f"{notes.STATES} the deal “{deal}”: choose that deal to get its verdicts."
        said = reading.notes if deal == "blocks" else (*reading.notes, note)
        reading = replace(reading, notes=said, stated_deal=deal)
    if calls.isdecimal():
        note = f"{notes.STATES} {calls} calls: choose that many to get its verdicts."
        said = reading.notes if calls == "13" else (*reading.notes, note)
        reading = replace(reading, notes=said, stated_calls=int(calls))
    return reading
