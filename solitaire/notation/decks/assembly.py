"""A proposal's sections, made into decks or into the reason why they make none."""

from collections.abc import Iterator
from dataclasses import replace

from solitaire.cards import DECK_SIZE
from solitaire.notation.decks import accounting, schemes
from solitaire.notation.decks.choosing import ChosenCards, choose
from solitaire.notation.decks.dropped_labels import require_listed_from_the_top
from solitaire.notation.decks.stated_options import with_stated_options
from solitaire.notation.decks.unused_numbers import (
    require_no_loose_keys,
    require_no_row_of_positions,
)
from solitaire.notation.layouts.proposal import Proposal, Section
from solitaire.notation.layouts.rows import ROW
from solitaire.notation.lexer import runs
from solitaire.notation.lexer.document import LEXING_SHARE, Document
from solitaire.notation.lexer.symbols import (
    LINE,
    NOTHING,
    ZERO,
    Symbols,
    count_cards,
    numbers,
    with_suits_joined,
)
from solitaire.notation.limits import require_deck_count
from solitaire.notation.notes import NoteKind, note
from solitaire.notation.patterns import symbol_pattern, text_pattern
from solitaire.notation.reading import Reading
from solitaire.notation.refusals import MisfitError, not_a_card

_DECK_IN_WHOLE_ROWS = symbol_pattern(
    rf"(?: \n*+ [^\n] ){{{DECK_SIZE}}}+ (?! [^\n] )", matches=["1:26\n27:52"], but_not=["1:51"]
)
_DECKS_CLOSED_BY_ZEROS = symbol_pattern(
    f"(?: (?: [^{ZERO}]{{{DECK_SIZE}}} )++ {ZERO} )++", matches=["1:52 0"], but_not=["1:51 0"]
)
_NUMBER_BESIDE_NOTHING = text_pattern(r"\d [,;\t] \n", finds=["1,\n2,"], but_not=["1,31\n"])
_ZERO_AND_ONE = numbers(0, 1)
_SORTED = {NoteKind.SORTED_BY_POSITION, NoteKind.SORTED_BY_HEADING}


def assemble(proposal: Proposal, document: Document) -> list[Reading]:
    choices = [
        _without_closing_zeros(choose(section.columns, document)) for section in proposal.sections
    ]
    cards = sum(count_cards(choice.rows) for choice in choices)
    require_deck_count(cards // DECK_SIZE)
    # By itself, 1 … 52 is the deck in order. Beside other decks, it may only be their positions.
    counters_in_doubt = cards > DECK_SIZE or _NUMBER_BESIDE_NOTHING.match(document.text)

    readings: list[Reading] = []
    decks: list[Symbols] = []
    skipped_hits = False
    for section, choice in zip(proposal.sections, choices, strict=True):
        note_counters = counters_in_doubt and not _is_settled(section, choice)
        for rows in _split_decks(with_suits_joined(choice.rows)):
            share_made = len(decks) * DECK_SIZE / max(cards, 1)
            document.report_progress(LEXING_SHARE + (1 - LEXING_SHARE) * share_made)
            values = rows.replace(LINE, NOTHING)
            if _marks_hits(values):
                skipped_hits = True
                continue
            if not (fitted := schemes.fit_deck(values)):
                raise _misfit(rows, section, document, len(decks) + 1, cards)
            deck, scheme = fitted
            notes = scheme.notes + section.notes + choice.notes
            notes += accounting.notes_on_grid(rows, document)
            if note_counters and runs.is_counter(values):
                notes += (note(NoteKind.ONLY_COUNTS),)
            readings.append(Reading(deck, scheme.name + proposal.read_as, notes))
            decks.append(values)
    if not readings:
        raise _no_cards(proposal, document, skipped_hits)
    if not proposal.in_piles:
        accounting.require_no_positions_as_cards(decks, document)
    is_as_listed = not proposal.in_piles and _SORTED.isdisjoint(it.kind for it in readings[0].notes)
    if is_as_listed and len(decks) == 1:
        require_listed_from_the_top(document.text)
    if not proposal.sections[0].columns[0].name:  # `choose` has dealt with named columns
        require_no_row_of_positions(decks, document)
        require_no_loose_keys(decks, document)

    on_hits = (note(NoteKind.HITS_SKIPPED),) if skipped_hits else ()
    on_text = accounting.notes_on_text(proposal, document, decks, is_as_listed)
    if on_every_deck := (*on_hits, *on_text):
        readings = [replace(it, notes=it.notes + on_every_deck) for it in readings]
    document.report_progress(1)
    return with_stated_options(readings, proposal.sections[0], document)


def _without_closing_zeros(choice: ChosenCards) -> ChosenCards:
    """Drop the 0s if each comes after whole decks: they end the input, as in UVa 635."""
    if ZERO not in choice.rows:  # the usual case, and much the quicker
        return choice
    rows = with_suits_joined(choice.rows)
    if not _DECKS_CLOSED_BY_ZEROS.fullmatch(rows.replace(LINE, NOTHING)):
        return choice
    return ChosenCards(rows.replace(ZERO, LINE), (*choice.notes, note(NoteKind.CLOSING_ZERO)))


def _is_settled(section: Section, choice: ChosenCards) -> bool:
    """Whether a deck that counts needs no note: it has one already, or is headed `cards`."""
    noted = any(it.kind is NoteKind.ONLY_COUNTS for it in choice.notes)
    return noted or any(column.name == "cards" for column in section.columns)


def _marks_hits(values: Symbols) -> bool:
    """Whether it has a 0 or a 1 for each card, as Frustration programs print for its matches."""
    return len(values) == DECK_SIZE and not values.strip(_ZERO_AND_ONE)


def _split_decks(rows: Symbols) -> Iterator[Symbols]:
    """Runs of whole rows with 52 cards. Where none fits, the run most likely meant as a deck."""
    start, end = 0, len(rows.rstrip(LINE))
    several = count_cards(rows) >= schemes.SEVERAL_DECKS
    while start < end:
        stop = _end_of_deck(rows, start) if several else end
        yield rows[start:stop].lstrip(LINE)
        start = stop


def _end_of_deck(rows: Symbols, start: int) -> int:
    """The end of the row that brings the cards from `start` on nearest to 52."""
    if whole := _DECK_IN_WHOLE_ROWS.match(rows, start):  # the usual case, and much the quicker
        return whole.end()
    cards, distance_at = 0, {}
    for row in ROW.finditer(rows, start):
        cards += len(row[0])
        distance_at[row.end()] = abs(cards - DECK_SIZE)
        if cards > DECK_SIZE:  # quicker: later rows can only be further off
            break
    return min(distance_at, key=distance_at.__getitem__)


def _misfit(
    rows: Symbols, section: Section, document: Document, number: int, all_cards: int
) -> MisfitError:
    values, several = rows.replace(LINE, NOTHING), all_cards >= schemes.SEVERAL_DECKS
    # A short deck takes cards from the next. A blank line shows where it really ended.
    paragraph = rows.partition(LINE + LINE)[0].replace(LINE, NOTHING)
    if several and len(paragraph) >= runs.NEARLY_A_DECK:
        values = paragraph
    if section.skipped and len(values) < runs.NEARLY_A_DECK:
        return not_a_card(document, *section.skipped)  # no title, but a mistake in mid-deck
    message = schemes.explain_misfit(values)
    if section.skipped and len(values) < DECK_SIZE:
        message += f" The line with {document.place(*section.skipped)} was not read as cards."
    which = f"Deck {number:,}: " if several and len(values) < all_cards else ""
    return MisfitError(which + message)


def _no_cards(proposal: Proposal, document: Document, skipped_hits: bool) -> MisfitError:
    if not skipped_hits and proposal.sections and (skipped := proposal.sections[0].skipped):
        return not_a_card(document, *skipped)
    found = "only 0s and 1s, which may mark hits" if skipped_hits else "no cards"
    return MisfitError(f"There are {found}. Give 52 cards, such as AS 10H 7D… or 40 36 20…")
