"""Columns that state an order decide it: positions, or else piles."""

import re

from solitaire.cards import DECK_SIZE, DeckError
from solitaire.notation.decks.notes import SORTED
from solitaire.notation.layouts.piles import PILES
from solitaire.notation.layouts.proposal import Column
from solitaire.notation.lexer import runs
from solitaire.notation.lexer.symbols import LINE, NUMBERS, Symbols, value_of, with_suits_joined

POSITION_NAME = re.compile(
    r"(?:(?:deck|draw|deal|card|shuffled?|new) ?)?(?:pos|position|order|place|slot|seq|sequence)s?"
    r"(?: (?:in|from)(?: the)? (?:deck|pile|top))?"
)
_NUMBERING = ("card", "no", "nr", "n", "#", "number")  # these state an order by counting down
_NO_ORDER = "A position is missing or repeated. Give each card its own, or sort and remove them."


def key_columns(cards: Column, columns: list[Column]) -> list[Column]:
    others = [it for it in columns if it is not cards and it.holds_lists == cards.holds_lists]
    places = [it for it in others if POSITION_NAME.fullmatch(it.name) and it.head]
    places += [it for it in others if it.name in _NUMBERING and NUMBERS[51:0:-1] in it.head]
    if places and len(set(places[0].head)) > 13:
        return places[:1]
    piles = [it for it in others if it.name == "pile" and len(set(it.head)) == 13]
    return [it for it in piles[:1] if places or it.head[::4] == it.head[3::4]] + places[:1]


def in_stated_order(cards: Column, keys: list[Column]) -> tuple[Symbols, tuple[str, ...]]:
    by_pile = any(key.name == "pile" for key in keys)
    if not by_pile and all(runs.rises(key.values) for key in keys):
        return cards.cells, ()
    values, decks = with_suits_joined(cards.values), []
    for deck in (slice(at, at + DECK_SIZE) for at in range(0, len(values), DECK_SIZE)):
        places = list(zip(*(map(value_of, key.values[deck]) for key in keys), strict=False))
        repeated = len(set(places)) < len(places) and keys[-1].name != "pile"
        if repeated or any(len(key.values) != len(values) for key in keys):
            raise DeckError(_NO_ORDER)
        order = sorted(range(len(places)), key=places.__getitem__)
        decks.append("".join(map(values[deck].__getitem__, order)))
    return LINE.join(decks), (PILES if by_pile else SORTED,)
