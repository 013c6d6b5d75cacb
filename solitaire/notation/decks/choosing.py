"""The one place that chooses among columns, and that accounts for those it sets aside."""

from collections.abc import Sequence
from typing import NamedTuple

from solitaire.cards import DECK_SIZE, DeckError
from solitaire.notation.decks import ordering
from solitaire.notation.decks.reasons import Reasons, reasons_for
from solitaire.notation.decks.suits import with_suit_column_joined
from solitaire.notation.decks.unused_numbers import require_no_other_order, restates
from solitaire.notation.headings import may_name_cards, may_name_positions, names_an_order
from solitaire.notation.layouts.proposal import Column
from solitaire.notation.lexer import runs, symbols
from solitaire.notation.lexer.document import Document
from solitaire.notation.lexer.symbols import A_WORD, CARDS, LINE, Symbols, with_suits_joined
from solitaire.notation.notes import Note, NoteKind, note
from solitaire.notation.patterns import symbol_pattern
from solitaire.notation.refusals import MisfitError, not_a_card, positions_alone
from solitaire.text.wording import listed, quoted

_DECK_IN_A_CELL = symbol_pattern(
    f"{symbols.VALUE}{{{DECK_SIZE}}}", finds=["1:52"], but_not=["1:51"]
)
_SAMPLE_OF_CELLS = 999  # symbols
_MOST_SYMBOLS_OF_A_FLAG = 4  # yes, no, a blank and the line end
_FAR_ENOUGH_TO_RISE = 9  # entries: past the fours of a sorted deck, and before the calls restart
_MOST_RIVALS_NAMED = 3
_DERIVED_FROM_THE_DECK = ("matches", " pile")  # the ends of names in our own exports


class ChosenCards(NamedTuple):
    rows: Symbols
    notes: tuple[Note, ...] = ()


def choose(columns: Sequence[Column], document: Document) -> ChosenCards:
    """Choose the rows of cards. Name what could be another deck, and obey or query an order."""
    if len(columns) == 1 and not columns[0].name:  # the usual case, and much the quicker
        return ChosenCards(columns[0].cells)
    columns, notes = with_suit_column_joined(columns, document)
    reasons = {column: reasons_for(column) for column in columns}
    best = ranked(reasons)[0]
    keys = ordering.order_columns(best, columns)
    columns = [it for it in columns if it not in keys]
    chosen = [it for it in columns if it is best or _is_another_deck(it, best, reasons)]
    accounted_for = set(chosen)
    others = [it for it in columns if it not in accounted_for]

    if with_words := symbols.concat(it.cells for it in chosen if A_WORD.search(it.cells)):
        raise not_a_card(document, with_words)
    # Positions that leave a sorted pack as it is may only be those from before the shuffle.
    if not keys or (runs.is_orderly(best.head) and runs.rises(keys[0].head)):
        require_no_other_order(best, others, document)
    if len(chosen) > 1:
        notes += (note(NoteKind.DECKS_IN_COLUMNS),)
    elif _only_counts(best):
        notes += _notes_on_a_counter(best, others)
    elif not keys and _may_place_a_sorted_pack(best, others):
        notes += (note(NoteKind.MAYBE_POSITIONS, quoted(best.name)),)
    if not keys:
        _require_cards(best, others)
    if rivals := [it for it in others if _is_rival(it, best)]:
        notes += (note(NoteKind.COLUMNS_SET_ASIDE, _names_of(rivals)),)
    rows, notes_on_order = zip(*(ordering.in_stated_order(it, keys) for it in chosen), strict=True)
    return ChosenCards(LINE.join(rows), notes + notes_on_order[0])


def ranked(reasons: dict[Column, Reasons]) -> list[Column]:
    """Sort the columns, best first. Of equals the later wins: a shuffle follows its start."""
    return sorted(reasons, key=reasons.__getitem__)[::-1]


def _is_another_deck(column: Column, best: Column, reasons: dict[Column, Reasons]) -> bool:
    """Whether it is a deck too: as under `Deck 1, Deck 2`, or if no reason parts the two."""
    stems = {it.name.rstrip("0123456789 #") for it in (column, best)}
    numbered_alike = column.name != best.name and len(stems) == 1
    alike = numbered_alike or (reasons[column] == reasons[best] and not restates(column, best))
    return alike and runs.is_like_a_deck(column.head)


def _require_cards(best: Column, others: list[Column]) -> None:
    """Refuse a table whose cards were left out. Its positions would pass for a deck."""
    if best.named_as_cards or best.holds_lists or not runs.is_numbering(best.head):
        return
    for column in others:
        if column.named_as_cards and not column.cells.strip(LINE):
            raise DeckError(f"The column {quoted(column.name)} is empty. Put the cards in it.")
    positions = [it for it in (best, *others) if may_name_positions(it.name)]
    if others and positions == [best] and not names_an_order(best.name):
        raise positions_alone(best.name)


def _only_counts(column: Column) -> bool:
    bare_numbers = column.head[:1] in symbols.NUMBERS
    return runs.counts_up(column.head) and bare_numbers and not column.holds_lists


def _may_place_a_sorted_pack(best: Column, others: list[Column]) -> bool:
    """Whether its heading says nothing of cards, so that the 1 … 52 beside it could be those."""
    is_vague = bool(best.name) and not may_name_cards(best.name) and runs.is_numbering(best.head)
    named = (it for it in others if it.name not in ("", "row") and not may_name_positions(it.name))
    return is_vague and any(map(_only_counts, named))


def _notes_on_a_counter(counter: Column, others: list[Column]) -> tuple[Note, ...]:
    """Note or refuse 1 … 52, which beside a column that could not be read only numbers rows."""
    beside_something = any(
        len(set(it.cells[:_SAMPLE_OF_CELLS])) > _MOST_SYMBOLS_OF_A_FLAG
        for it in others
        if not runs.counts_up(it.head)
    )
    if beside_something and not counter.named_as_cards:
        raise MisfitError("The only full column just counts up, and no cards stand beside it.")
    named_otherwise = counter.name and not counter.named_as_cards
    return (note(NoteKind.ONLY_COUNTS),) if beside_something or named_otherwise else ()


def _is_rival(column: Column, best: Column) -> bool:
    """Whether someone may have meant this column as the deck."""
    if column.name.endswith(_DERIVED_FROM_THE_DECK):
        return False
    return _holds_a_lost_deck(column, best) and not restates(column, best)


def _holds_a_lost_deck(column: Column, best: Column) -> bool:
    """Whether a deck is at its start, at its end or in one cell. 1, 2, 3… only numbers rows."""
    tail = with_suits_joined(column.values[-2 * DECK_SIZE :])[-DECK_SIZE:]
    in_a_cell = _DECK_IN_A_CELL.search(column.cells)
    places = (column.head, tail, Symbols(in_a_cell[0] if in_a_cell else ""))
    decks = list(filter(runs.is_like_a_deck, places))
    better_named = column.named_as_cards and not (best.named_as_cards or _has_suits(best))
    if column.holds_lists or better_named or _has_suits(column):  # even in order, these are cards
        return bool(decks)
    return not all(map(_rises_steadily, decks))


def _has_suits(column: Column) -> bool:
    return column.head[:1] in CARDS


def _rises_steadily(run: Symbols) -> bool:
    return runs.is_orderly(run) and run[0] < run[_FAR_ENOUGH_TO_RISE]


def _names_of(columns: list[Column]) -> str:
    names = (quoted(it.name) if it.name else "a nameless column" for it in columns)
    return listed(dict.fromkeys(names), _MOST_RIVALS_NAMED)
