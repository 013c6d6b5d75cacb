"""A deck together with how it was read."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from solitaire.cards import Deck, DeckError
from solitaire.clock import Deal
from solitaire.notation.notes import Note, NoteKind
from solitaire.text import wording

_MOST_DECKS_NAMED = 5
_SAYS_BOTTOM_FIRST = Note(NoteKind.SAYS_BOTTOM_FIRST)


class LayoutOptions(NamedTuple):
    """The options that go with a layout. The reader never applies them."""

    deal: Deal
    bottom_first: bool


@dataclass(frozen=True, slots=True)
class Reading:
    deck: Deck
    read_as: str
    notes: tuple[Note, ...] = ()  # each names an assumption, and what to do if it is wrong
    stated_deal: Deal | None = None  # what a table or JSON says of this deck
    stated_calls: int | None = None

    @property
    def layout_options(self) -> LayoutOptions | None:
        """The options that UVa 170's layout calls for, or None for any other layout."""
        is_uva = any(note.kind is NoteKind.UVA_LAYOUT for note in self.notes)
        return LayoutOptions("round", bottom_first=True) if is_uva else None

    def require_end(self, bottom_first: bool) -> None:
        """Refuse to take the first card as the top if the text says that it is the bottom."""
        if not bottom_first and _SAYS_BOTTOM_FIRST in self.notes:
            raise DeckError(f"{_SAYS_BOTTOM_FIRST} Choose bottom first, or remove those words.")

    def listed(self, bottom_first: bool) -> "Reading":
        """The reading once it is known which end of the deck was listed first."""
        self.require_end(bottom_first)
        deck, end = (self.deck.reversed(), "bottom") if bottom_first else (self.deck, "top")
        return replace(self, deck=deck, read_as=f"{self.read_as}, {end} card first")


def describe_readings(readings: Sequence[Reading]) -> list[str]:
    """One line on how the decks were read, then one for each distinct note."""
    forms = list(dict.fromkeys(reading.read_as for reading in readings))
    decks = "" if len(readings) == 1 else f" {wording.counted(len(readings), 'deck')}"
    some = ", some" * (len(forms) > 1)
    lines = [f"Read{decks}{some} as {'; and some as '.join(forms)}."]
    noted = defaultdict(list)
    for number, reading in enumerate(readings, 1):
        for note in reading.notes:
            noted[note].append(number)
    for note, numbers in noted.items():
        if len(numbers) == len(readings):
            lines.append(f"Note: {note}")
        else:
            noun = "deck" if len(numbers) == 1 else "decks"
            lines.append(f"Note on {noun} {wording.listed(numbers, _MOST_DECKS_NAMED)}: {note}")
    return lines
