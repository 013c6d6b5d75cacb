"""Rows that hold nothing but cards, made into decks or into the reason why not."""

from collections.abc import Callable
from typing import NamedTuple

from solitaire.cards import DECK_SIZE, DeckError
from solitaire.notation import rows
from solitaire.notation.assumptions import grid_notes
from solitaire.notation.limits import require_deck_count
from solitaire.notation.reading import Reading
from solitaire.notation.schemes import explain_misfit, fit
from solitaire.notation.strays import Stray
from solitaire.notation.symbols import LINE


class Part(NamedTuple):
    """Rows that must make whole decks."""

    rows: str
    notes: tuple[str, ...] = ()
    skipped_nearby: Callable[[], Stray] | None = None  # perhaps a mistyped card; slow to find


def assemble(parts: list[Part], how: str, uva: bool = False) -> list[Reading]:
    cards = sum(rows.count_cards(part.rows) for part in parts)
    require_deck_count(cards // DECK_SIZE)
    if not any(part.rows.strip(LINE) for part in parts):
        raise DeckError("There are no cards. Give 52 of them, such as AS 10H 7D… or 40 36 20…")
    readings: list[Reading] = []
    for part in parts:
        for run in rows.split_decks(rows.join_ranks_and_suits(part.rows)):
            if not (fitted := fit(run.replace(LINE, ""))):
                raise DeckError(_fault(run, part, len(readings) + 1, cards))
            deck, scheme = fitted
            notes = scheme.notes + part.notes + grid_notes(run, uva)
            readings.append(Reading(deck, scheme.name + how, notes))
    return readings


def _fault(run: str, part: Part, number: int, cards_in_all: int) -> str:
    many = cards_in_all >= rows.SEVERAL_DECKS
    values = (rows.up_to_blank_line(run) if many else run).replace(LINE, "")
    message = explain_misfit(values)
    if part.skipped_nearby and len(values) < DECK_SIZE:
        message += f" The line with {part.skipped_nearby()} was not read as cards."
    return f"Deck {number:,}: {message}" if many and len(values) < cards_in_all else message
