"""Notes on what the reader assumed or set aside. Each says what to do if that is wrong."""

from enum import Enum
from functools import lru_cache
from typing import Self


class NoteKind(Enum):
    """Each with its wording, in which `{}` stands for the note's subject."""

    # Numberings.
    NUMBERS_FROM_ZERO = (
        "Numbers run from 0 to 51, so 0 was taken as the ace of clubs and 12 as its king."
        " If yours differ, write AS, 10H."
    )
    RANKS_FROM_ZERO = (
        "Ranks run from 0 to 12, so 0 was taken as the ace. If yours differ, write A … K."
    )
    ABOVE_THE_KING = (
        "A number is above 13, so all were read as {}."
        " If you meant ranks 1–13, correct that number."
    )
    NUMBERED_SUITS = (
        "Suits are numbers, taken as ♣ ♦ ♥ ♠ in that order. Only ranks decide the games."
    )

    # The order of the cards.
    SORTED_BY_POSITION = (
        "The cards were put in the order of their positions. To read them as listed, remove those."
    )
    POSITIONS_SKIPPED = (
        "The positions skip some numbers. If one is mistyped, its card is in the wrong place."
    )
    SORTED_BY_HEADING = (
        "The cards were put in the order of the numbers in their headings."
        " To read them from left to right, remove the headings."
    )
    MAYBE_BOTTOM_FIRST = "The text may start from the bottom. If it does, choose bottom first."
    GRID_BY_ROWS = (
        "A 4×13 grid was read row by row. If you mean columns, as MATLAB does, paste one row."
    )
    UVA_LAYOUT = (
        "This is UVa problem 170's layout. For its answers, choose bottom first and deal “round”."
    )

    # Piles.
    PILES = (
        "The piles were taken from ace to king, the centre being the king's, with the first card of"
        " each on top. If each lists its top card last, choose the deal “blocks-last”."
    )
    PILES_FROM_ZERO = "Pile 0 was taken as the ace's. If it is the centre, label it K."
    PILES_IN_COLUMNS = (
        "Each column was taken as a pile. If the rows list the deck, remove the headings."
    )
    PILES_UNLABELLED = (
        "No labels that we know order the piles, so the first was taken as the ace's."
    )
    MAYBE_PILES = (
        "The piles were read in the order written, as ace to king. If they are in another order,"
        " rearrange them; if each lists its top card last, choose the deal “blocks-last”."
    )

    # What was taken as a deck, and may be none.
    ONLY_COUNTS = "Numbers that just count were read as a deck. Remove them if they are no cards."
    MAYBE_POSITIONS = (
        "The numbers under {} were taken as the cards."
        " If they are the places of cards 1 to 52, head the columns “card” and “position”."
    )
    DECKS_IN_COLUMNS = (
        "Each column is a whole deck. If only one holds the cards, remove the others."
    )

    # What was set aside.
    FIRST_ROW_AS_HEADINGS = (
        "The first row counts up and was taken as headings. If it is a deck, put it last."
    )
    COLUMNS_SET_ASIDE = (
        "Other cards or numbers were set aside: {}. If that is the deck, paste it alone;"
        " if it gives the order, head it “position”."
    )
    DECK_SET_ASIDE = "Enough cards for another deck were set aside. To read them, paste them alone."
    WORDS_SKIPPED = "The reader skipped {}. If that changes the order, paste the cards alone."
    WORDS_AND_NUMBERS_SKIPPED = (
        f"{WORDS_SKIPPED} Many numbers were set aside too: if they are a deck, paste those alone."
    )
    COLUMN_OF_A_LIST = (
        "Each row was taken as one card, and its other numbers were set aside."
        " If all of them are cards, put them on one line."
    )
    CLOSING_ZERO = "A 0 after 52 cards was taken to mark the end of the deck."
    HITS_SKIPPED = "A list of 0s and 1s, which may mark the hits, is no deck and was skipped."
    CODE_SKIPPED = "Code is never run, so {} was skipped. If it moves cards, paste what it prints."
    MAYBE_SHORTENED = (
        "This print-out seems to have been shortened. If decks are missing, print all of it."
    )

    # Options that a text states, which the reader does not apply.
    SAYS_BOTTOM_FIRST = "The text says that the deck is listed bottom first."
    STATED_DEAL = "The table states the deal “{}”: choose that deal to get its verdicts."
    STATED_CALLS = "The table states {} calls: choose that many to get its verdicts."


# Needless once they are applied.
STATED_OPTIONS = (NoteKind.SAYS_BOTTOM_FIRST, NoteKind.STATED_DEAL, NoteKind.STATED_CALLS)


class Note(str):
    """A sentence for people. Code asks for its `kind` and `subject`, and never reads its words."""

    kind: NoteKind
    subject: str

    def __new__(cls, kind: NoteKind, subject: str = "") -> Self:
        note = super().__new__(cls, kind.value.format(subject))
        note.kind, note.subject = kind, subject
        return note

    def __reduce__(self) -> tuple[type[Self], tuple[NoteKind, str]]:
        return type(self), (self.kind, self.subject)


@lru_cache(maxsize=256)
def note(kind: NoteKind, subject: str = "") -> Note:
    """The same object each time, since 100,000 decks may all have the same note."""
    return Note(kind, subject)
