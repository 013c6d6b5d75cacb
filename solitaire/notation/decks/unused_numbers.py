"""The closing rule on order: numbers that could put the cards in another are asked about."""

from collections.abc import Iterable, Sequence
from itertools import islice, pairwise, permutations

from solitaire.cards import DECK_SIZE, KING, DeckError
from solitaire.notation import headings
from solitaire.notation.decks.reasons import is_more_than_ranks
from solitaire.notation.layouts.proposal import Column
from solitaire.notation.lexer import runs, symbols
from solitaire.notation.lexer.document import Document
from solitaire.notation.lexer.symbols import (
    LINE,
    NOTHING,
    SUITS,
    Symbols,
    concat,
    value_of,
    with_suits_joined,
)
from solitaire.notation.patterns import text_pattern
from solitaire.notation.refusals import DECIMAL
from solitaire.text.wording import quoted

_SPEAKS_OF_CARDS_LEFT = text_pattern(
    r"""(?i)
    left (?! .to ) | remain | size | \b len | count \b | to [ ] go | 51 [ ] cards | deck \W{1,3} 51
    """,
    finds=["cardsLeft", "remaining", "51 cards in it", "deck: 51"],
    but_not=["index", "left to right"],
)
_NUMBERS_ITS_DECKS = text_pattern(r"(?i) (?: deck | game | shuffle ) \W{0,2} 2", finds=["Deck 2"])
_KEY = text_pattern(r"\D{0,3}+ \d [\d .:eE-]*+ \D{0,2}+", matches=["4.2E-05", "P07", "7th", "9:30"])
_NUMBER = text_pattern(r"\d++ (?: \.\d++ (?: [eE]-\d++ )?+ )?+", matches=["417", "4.2E-05"])
_COUNTDOWNS = (symbols.numbers(DECK_SIZE, 1), symbols.numbers(DECK_SIZE - 1, 0))
_FIRST_AND_LAST_DECK = (slice(DECK_SIZE), slice(-DECK_SIZE, None))
_SAMPLE = 10_000  # characters or symbols
_FEWEST_FALLS = 13  # keys in no order fall about 25 times

_Key = tuple[float, ...]  # the numbers in a cell, the weightiest first


def require_no_other_order(chosen: Column, unused: Sequence[Column], document: Document) -> None:
    """Refuse if one column could give the order of another's cards, and so another deck."""
    if not runs.is_like_a_deck(chosen.head):  # it will be refused for a better reason
        return
    for column in (*unused, *_places_in_a_grid(unused, chosen)):
        if not runs.is_numbering(column.head):
            _require_no_sort_keys(column, chosen, document)
        if column.holds_lists != chosen.holds_lists and len(column.values) != len(chosen.values):
            continue  # one has an entry for each deck, and the other for each card
        _require_no_positions(column, chosen, document, "If they are not, remove them.")
        if _may_be_the_cards_instead(column, chosen):
            way_on = "If they are the cards, remove the other numbers."
            _require_no_positions(chosen, column, document, way_on)


def require_no_row_of_positions(decks: Sequence[Symbols], document: Document) -> None:
    """Refuse two rows that may be one deck: a sorted pack and places, or cards and a countdown."""
    if len(decks) != 2 or _NUMBERS_ITS_DECKS.search(document.text, 0, _SAMPLE):
        return
    for cards, places in permutations(decks):
        if places in _COUNTDOWNS or (runs.is_orderly(cards) and not runs.is_numbering(cards)):
            way_on = "If they are a deck, label the decks “Deck 1:” and “Deck 2:”."
            _require_no_positions(Column("", places), Column("", cards), document, way_on)


def require_no_loose_keys(decks: Sequence[Symbols], document: Document) -> None:
    """Refuse random keys that stand in no column. Fractions lex as words, which get skipped."""
    if len(decks) > 1:  # each may come with its time or a running rate
        return
    words = symbols.A_WORD.findall(document.symbols, 0, _SAMPLE)
    fractions = concat(it for it in words if DECIMAL.match(document.spell(it)))
    cards = Column("", symbols.a_row_each(decks[0]))
    _require_no_sort_keys(Column("", symbols.a_row_each(fractions)), cards, document)


def _places_in_a_grid(columns: Sequence[Column], cards: Column) -> list[Column]:
    """Make one column of two that give each card its own of 13 × 4 places, as pile and depth do."""
    # Of the columns that are out of order, keep one for each count of different values.
    unsorted = {len(set(it.head)): it.head for it in columns if list(it.head) != sorted(it.head)}
    piles, depths = unsorted.get(KING, NOTHING), unsorted.get(DECK_SIZE // KING, NOTHING)
    pairs = list(zip(piles, depths, strict=False))
    if len(set(pairs)) < DECK_SIZE or depths[0] in SUITS or _have_the_same_ranks(piles, cards.head):
        return []
    return [Column("", concat(symbols.number(sorted(pairs).index(it) + 1) for it in pairs))]


def _may_be_the_cards_instead(column: Column, chosen: Column) -> bool:
    """Whether it is a deck headed no worse than the one chosen, or a count headed `card`."""
    if chosen.named_as_cards or not runs.is_like_a_deck(column.head):
        return False
    if runs.is_counter(column.head):
        return column.name.startswith("card") and chosen.name != "value"
    return column.named_as_cards or not column.name


def _require_no_positions(column: Column, cards: Column, document: Document, way_on: str) -> None:
    if not runs.is_numbering(column.head):  # the usual case, and much the quicker
        return
    listed = with_suits_joined(cards.values)
    for deck in _FIRST_AND_LAST_DECK:
        places = column.values[deck]
        if _gives_another_order(places, listed[deck], column, document):
            raise DeckError(
                f"{_described(column, map(document.spell, places))} could be the cards’ positions,"
                " and would give another order. If they are, sort the cards by them or head them"
                f" “position”. {way_on}"
            )


def _gives_another_order(
    places: Symbols, listed: Symbols, column: Column, document: Document
) -> bool:
    if not runs.is_numbering(places) or runs.rises(places) or _are_card_numbers(places, listed):
        return False
    if headings.may_name_positions(column.name):
        return True
    if places in _COUNTDOWNS:
        return not _SPEAKS_OF_CARDS_LEFT.search(document.text, 0, _SAMPLE)
    # A list under a key of its own is a second deck, if the first is shuffled and written alike.
    return not (column.holds_lists and runs.is_numbering(listed) and not runs.is_orderly(listed))


def _require_no_sort_keys(column: Column, cards: Column, document: Document) -> None:
    """Refuse unsorted keys that look like RAND(), are headed so, or stand beside a sorted pack."""
    if len(set(column.cells[:_SAMPLE])) < runs.NEARLY_A_DECK:  # the usual case, and the quicker
        return
    cells = column.cells[:_SAMPLE].split(LINE, DECK_SIZE)
    entries = map(document.spell, (cells[0] if cards.holds_lists else cells)[:DECK_SIZE])
    written = list(filter(_KEY.fullmatch, entries))
    keys = [tuple(map(float, _NUMBER.findall(it))) for it in written]
    falls = sum(a > b for a, b in pairwise(keys))
    if len(set(keys)) < runs.NEARLY_A_DECK or falls < _FEWEST_FALLS:
        return
    is_meant = _is_like_rand(keys) or headings.may_name_sort_keys(column.name)
    if (is_meant or runs.is_orderly(cards.head)) and not _sorts_the_pack(keys, cards.head):
        raise DeckError(
            f"{_described(column, written)} could be keys to sort the cards by, and would give"
            " another order. Give the cards alone, in the order that you mean."
        )


def _is_like_rand(keys: list[_Key]) -> bool:
    """Whether they are spread from 0 to 1, unlike most times and chances."""
    upper_quartile = sorted(keys)[-len(keys) // 4]
    return min(keys) < (0.2,) and upper_quartile > (0.5,) and max(keys) < (1,)


def _are_card_numbers(places: Symbols, listed: Symbols) -> bool:
    """Whether they only say where each card lies in an unshuffled pack, as a frame's index does."""
    # Beside a sorted pack, the positions of a magician's stack repeat every 13 cards too.
    by_rank = _have_the_same_ranks(places, listed) and not runs.is_orderly(listed)
    return by_rank or _sorts_the_pack(places, listed)


def _sorts_the_pack(keys: Iterable[_Key] | Symbols, listed: Symbols) -> bool:
    return runs.is_orderly(concat(card for _, card in sorted(zip(keys, listed, strict=False))))


def _described(column: Column, entries: Iterable[str]) -> str:
    heading = f" under {quoted(column.name)}" if column.name not in ("", "row") else ""
    return f"The numbers {' '.join(islice(entries, 3))} …{heading}"


def restates(column: Column, cards: Column) -> bool:
    """Whether a column gives the same ranks in another numbering, in its first deck and last."""
    ours, theirs = with_suits_joined(column.values), with_suits_joined(cards.values)
    return len(ours) == len(theirs) and all(
        _have_the_same_ranks(ours[deck], theirs[deck]) for deck in _FIRST_AND_LAST_DECK
    )


def _have_the_same_ranks(run: Symbols, other: Symbols) -> bool:
    return bool(_rank_patterns(run) & _rank_patterns(other))


def _rank_patterns(run: Symbols) -> set[tuple[int, ...]]:
    """Which places share a rank: 5 Q 5 2 gives 0 1 0 3. Card numbers can be read in two ways."""
    values = list(map(value_of, run))
    readings = [values]
    if is_more_than_ranks(values):
        lowest = min(values)
        suit_by_suit = [value % KING for value in values]
        rank_by_rank = [(value - lowest) // len(SUITS) for value in values]
        readings = [suit_by_suit, rank_by_rank]
    return {tuple(map(ranks.index, ranks)) for ranks in readings}
