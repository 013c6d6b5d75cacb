"""The one place that chooses among columns, and that accounts for those it sets aside."""

import re
from collections.abc import Sequence

from solitaire.cards import DECK_SIZE
from solitaire.notation.decks import notes, ordering
from solitaire.notation.layouts.proposal import ANY_CARD_NAME, NUMBERED_SUITS, Column
from solitaire.notation.lexer import runs, symbols
from solitaire.notation.lexer.page import Page
from solitaire.notation.lexer.symbols import A_WORD, CARDS, LINE, NUMBERS, SUITS, Symbols
from solitaire.notation.refusals import MisfitError, no_card

_NEVER_THE_CARDS = re.compile(r"row|index|calls?|called|count|move|matches|(?:\w++ )?pile")
_LIST_IN_A_CELL = re.compile(f"{symbols.VALUE}{{{DECK_SIZE}}}")


def choose(columns: Sequence[Column], page: Page) -> tuple[Symbols, tuple[str, ...]]:
    """The rows of cards, with a note for everything else that could be or reorder a deck."""
    if len(columns) == 1 and not columns[0].name:
        return columns[0].cells, ()
    columns, said = _with_suits(columns, page)
    merits = {column: _merit(column) for column in columns}
    best = max(reversed(columns), key=merits.__getitem__)
    keys = ordering.key_columns(best, columns)
    columns = [it for it in columns if it not in keys]
    chosen = {it: None for it in columns if it is best or _are_peers(it, best, merits)}
    others = [it for it in columns if it not in chosen]
    if words := "".join(it.cells for it in chosen if A_WORD.search(it.cells)):
        raise no_card(page, words)
    if len(chosen) > 1:
        said += (notes.DECKS_IN_COLUMNS,)
    elif runs.counts_up(best.head) and best.head[0] in NUMBERS and not best.holds_lists:
        varied = any(len(set(it.cells[:999])) > 4 for it in others if not runs.counts_up(it.head))
        if varied and not best.named_as_cards:
            raise MisfitError("The only full column just counts up, and no cards stand beside it.")
        if varied or (best.name and not best.named_as_cards):
            said += (notes.ONLY_COUNTS,)
    if rivals := [it.name for it in others if _is_rival(it, best)]:
        said += (notes.column_set_aside(rivals),)
    ordered = [ordering.in_stated_order(column, keys) for column in chosen]
    return LINE.join(cells for cells, _ in ordered), said + ordered[0][1]


def _merit(column: Column) -> tuple[bool, ...]:
    """What makes a column the cards, the weightiest first."""
    head, suited = column.head, runs.mostly(column.head, CARDS)
    whole = runs.like_a_deck(head)
    return (
        len(set(head)) > 8,
        suited or not _NEVER_THE_CARDS.fullmatch(column.name),
        column.holds_lists,
        suited,
        not ordering.POSITION_NAME.fullmatch(column.name),
        not runs.orderly(head) and (column.named_as_cards or whole),
        column.named_as_cards,
        not runs.counts_up(head),
        whole,
        any(symbols.PARTS_OF.get(it, it) < NUMBERS[0] for it in head),  # letters, or words
        len(set(head)) > 20,
        bool(ANY_CARD_NAME.fullmatch(column.name)),
    )


def _are_peers(column: Column, best: Column, merits: dict[Column, tuple[bool, ...]]) -> bool:
    """Whether both are decks, as in “Deck 1, Deck 2”, or with nothing to choose between them."""
    stems = {it.name.rstrip("0123456789 #") for it in (column, best)}
    numbered = column.name != best.name and len(stems) == 1
    alike = numbered or (merits[column] == merits[best] and not _restates(column, best))
    return alike and runs.like_a_deck(column.head)


def _is_rival(column: Column, best: Column) -> bool:
    """A counter is no loss, unless it is a list, or is called the cards where `best` is not."""
    tail = symbols.with_suits_joined(column.values[-2 * DECK_SIZE :])[-DECK_SIZE:]
    listed = _LIST_IN_A_CELL.search(column.cells)
    named = column.named_as_cards and not (best.named_as_cards or best.head[:1] in CARDS)
    decks = filter(runs.like_a_deck, (column.head, tail, listed[0] if listed else ""))
    counters = not (column.holds_lists or named or column.head[:1] in CARDS)
    lost = any(not (counters and runs.orderly(run) and run[0] < run[9]) for run in decks)
    varied = len(set(A_WORD.findall(column.cells[:200]))) > runs.NEARLY_A_DECK
    lost |= varied and runs.orderly(best.head)  # perhaps random keys that shuffle a new deck
    return lost and not column.name.endswith(("matches", " pile")) and not _restates(column, best)


def _restates(column: Column, best: Column) -> bool:
    """Whether it gives the same ranks in another numbering."""
    ours, theirs = (symbols.with_suits_joined(it.values) for it in (column, best))
    ends = (slice(DECK_SIZE), slice(-DECK_SIZE, None))
    return len(ours) == len(theirs) and all(_ranks(ours[it]) & _ranks(theirs[it]) for it in ends)


def _ranks(run: Symbols) -> set[tuple[int, ...]]:
    """Which places share a rank. Card numbers may go suit by suit, or rank by rank."""
    ways = [numbers := list(map(symbols.value_of, run))]
    if len(set(numbers)) > 20:
        lowest = min(numbers)
        ways = [[it % 13 for it in numbers], [(it - lowest) // 4 for it in numbers]]
    return {tuple(map(way.index, way)) for way in ways}


def _with_suits(columns: Sequence[Column], page: Page) -> tuple[list[Column], tuple[str, ...]]:
    """With a column of suits joined to each column of ranks."""
    found = [it for it in columns if it.name in ("suit", "suits") or _four_suits(it)]
    ranks = [it for it in columns if len(set(it.head)) > 4 and runs.mostly(it.head, symbols.RANKS)]
    whole = any(len(set(it.head)) > 8 and runs.mostly(it.head, CARDS) for it in columns)
    if whole or not found or not ranks:
        return list(columns), ()
    column = max(found, key=lambda it: runs.mostly(it.head, SUITS))
    if A_WORD.search(column.cells):
        raise no_card(page, column.cells)
    if not (ranks := [it for it in ranks if len(it.values) == len(column.values)]):
        raise MisfitError("Not every card has both a rank and a suit.")
    suits, written = column.values, _four_suits(column) or SUITS
    for symbol, suit in zip(written, SUITS, strict=True):
        suits = suits.replace(symbol, suit)
    columns = [*(it for it in columns if it is not column), *(_joined(it, suits) for it in ranks)]
    return columns, () if written == SUITS else (NUMBERED_SUITS,)


def _joined(ranks: Column, suits: Symbols) -> Column:
    cards = (symbols.CARD_OF.get(pair, pair) for pair in map(str.__add__, ranks.values, suits))
    word = A_WORD.search(ranks.cells)  # kept, to be complained of
    joined = Column(ranks.name, "".join(cards).replace("", LINE) + (word[0] if word else ""))
    joined.holds_lists = ranks.holds_lists
    return joined


def _four_suits(column: Column) -> Symbols:
    """The suits that the column holds: 0–3 and 1–4 too, unless it is called something else."""
    numbers = [NUMBERS[:4], NUMBERS[1:5]] if column.name in ("", "suit", "suits") else []
    head = column.values[:DECK_SIZE]
    held = (it for it in (SUITS, *numbers) if runs.mostly(head, it) and set(it) <= set(head))
    return next(held, "")
