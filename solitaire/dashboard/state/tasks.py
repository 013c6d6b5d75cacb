"""What is worked out from a paste or a file. Each task can run in the worker."""

from dataclasses import replace
from typing import NamedTuple

from solitaire.cards import DeckError
from solitaire.checking import Marking, has_answers, mark_text
from solitaire.clock import Deal
from solitaire.dashboard.state.worker import Progress
from solitaire.many import PlayedDecks, play_many
from solitaire.notation import describe_readings, read_decks
from solitaire.notation.decks.notes import STATES
from solitaire.notation.layouts.piles import PILES
from solitaire.rules import Game


class DeckList(NamedTuple):
    """Small enough to keep, unlike the readings that it sums up."""

    as_listed: PlayedDecks
    descriptions: dict[bool, list[str]]  # by whether the bottom card is listed first
    stated: frozenset[tuple[Deal | None, int | None]]  # the deals and calls that a table gives
    in_piles: bool
    has_answers: bool


def read(content: str | bytes, progress: Progress) -> DeckList | str:
    """The decks, or what is wrong with them."""
    try:
        readings = read_decks(content, progress=progress)
    except DeckError as error:
        return str(error)
    # The page compares a table's own options with those in force, which says more than a note.
    described = [
        replace(it, notes=tuple(note for note in it.notes if not note.startswith(STATES)))
        for it in readings
    ]
    return DeckList(
        play_many([reading.deck for reading in readings]),
        {end: describe_readings([it.listed(end) for it in described]) for end in (False, True)},
        frozenset((it.stated_deal, it.stated_calls) for it in readings),
        any(PILES in it.notes for it in readings),
        has_answers(content),
    )


def mark(content: str | bytes, decks: PlayedDecks, game: Game | None, _: Progress) -> Marking | str:
    """The marking, or why there can be none."""
    try:
        return mark_text(content, decks, game=game, deal=decks.deal, calls=decks.calls)
    except DeckError as error:
        return str(error)
