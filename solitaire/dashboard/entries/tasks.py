"""What is worked out from a paste or a file. Each task can run in the worker."""

from dataclasses import replace
from typing import NamedTuple

from solitaire.cards import DeckError
from solitaire.checking import DeckSet, Marking, Only, has_answers, mark_text
from solitaire.clock import Deal
from solitaire.dashboard.entries.worker import Progress
from solitaire.notation import describe_readings, read_decks
from solitaire.notation.notes import STATED_OPTIONS, NoteKind
from solitaire.notation.reading import LayoutOptions
from solitaire.rules import Game
from solitaire.simulation.given import PlayedDecks, play_many


class DeckList(NamedTuple):
    """Small enough to keep, unlike the readings that it sums up."""

    as_listed: PlayedDecks
    descriptions: dict[bool, list[str]]  # by whether the bottom card is listed first
    stated: frozenset[tuple[Deal | None, int | None]]  # the deals and calls that a table gives
    layout_options: LayoutOptions | None  # those that go with the layout of every deck
    noted: frozenset[NoteKind]  # on any deck
    has_answers: bool

    @property
    def in_piles(self) -> bool:
        return NoteKind.PILES in self.noted


def read(content: str | bytes, progress: Progress) -> DeckList | str:
    """The decks, or what is wrong with them."""
    try:
        readings = read_decks(content, progress=progress)
    except DeckError as error:
        return str(error)
    # The page compares these with the options in force, which says more than a note.
    with_a_button = (*STATED_OPTIONS, NoteKind.MAYBE_BOTTOM_FIRST)
    described = [
        replace(it, notes=tuple(note for note in it.notes if note.kind not in with_a_button))
        for it in readings
    ]
    return DeckList(
        play_many([reading.deck for reading in readings]),
        {end: describe_readings([it.listed(end) for it in described]) for end in (False, True)},
        frozenset((it.stated_deal, it.stated_calls) for it in readings),
        readings[0].layout_options if all(it.layout_options for it in readings) else None,
        frozenset(note.kind for it in readings for note in it.notes),
        has_answers(content),
    )


class HowToMark(NamedTuple):
    """The arguments of `mark_text`."""

    decks: DeckSet | None = None  # None for a text that lists its own
    game: Game | None = None
    won: str | None = None
    lost: str | None = None
    column: str | None = None
    only: Only | None = None
    deal: Deal | None = None
    bottom_first: bool = False
    calls: int | None = None


def mark(content: str | bytes, how: HowToMark, _: Progress) -> Marking | DeckError:
    """The marking, or why there can be none."""
    try:
        return mark_text(content, **how._asdict())
    except DeckError as error:
        return error.with_traceback(None)  # a traceback would keep the whole text alive
