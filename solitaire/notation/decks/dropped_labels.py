"""Titles, subscripts and times that the lexer drops, and that may put one deck in another order."""

from itertools import pairwise

from solitaire.cards import DECK_SIZE, DeckError
from solitaire.notation.lexer.runs import NEARLY_A_DECK
from solitaire.notation.patterns import text_pattern
from solitaire.notation.refusals import OUT_OF_ORDER

_PLACES = ("first|1st|top", "second|2nd", "third|3rd", "fourth|4th", "last|bottom")
_A_PART = r"[ _]?+ (?: half | third | quarter | part | row | line )"
_TITLE_OF_A_PART = text_pattern(
    rf"""(?im) ^ \W{{0,9}}+ (?: {"|".join(f"({words})" for words in _PLACES)} ) {_A_PART}""",
    finds=["Second half:", "# 1st row", "top_half = ["],
    but_not=["Swap the second half", "First shuffle"],
)
_PARTS_AS_HEADINGS = text_pattern(
    rf"""(?im)
    ^ (?: [^\w\n-]*+
          (?: (?: (?: card | position | place ) s? [ ] )? \d\d? [ ]? (?: [-–] | to ) [ ]? \d\d
            | (?: {"|".join(_PLACES)} ) {_A_PART} )
      ){{2,4}}+ (?<= 5[12] | [a-z]{{2}} ) [^\w\n]*+ $
    """,
    finds=["Cards 1-26   Cards 27-52", "1–13,14–26,27–39,40–52", "| Top half | Bottom half |"],
    but_not=["Cards 1-26", "1-13 clubs, 14-26 diamonds", "31-19-35-52", "1-31 2-19"],
)
_START_OF_A_RANGE = text_pattern(
    r"(?i) cards [ ] (\d\d?) [ ]? (?: [-–] | to ) [ ]? \d\d \b", finds=["cards 14-26"]
)
_HAND = text_pattern(
    r"(?im) ^ \W{0,9}+ (?: north | south | east | west | hand | player ) \b .{0,4}? :",
    finds=["North: 5H", "Player 2:"],
    but_not=["Player drew 5H"],
)
_DEALT_ROUND = text_pattern(
    r"(?i) at [ ] a [ ] time | in [ ] turn | one [ ] by [ ] one | round.robin", finds=["in turn"]
)
_PLACE_FROM_THE_END = text_pattern(r"\[ (-\d\d?) \]", finds=["deck[-51]"], but_not=["deck[51]"])
_TIME = text_pattern(
    r"(?: \d{4} - \d\d - \d\d [ T] | (?<! [\d:] ) ) \d\d : \d\d : \d\d (?: [.,] \d{3} )?",
    finds=["2025-03-01 10:30:00", "10:30:00.250"],
    but_not=["1:52"],
)
_LONGEST_DECK = 20_000  # characters
_FEWEST_FALLS = 2  # a game may go on past midnight


def require_listed_from_the_top(text: str) -> None:
    """Refuse the text of a deck that was taken as listed, if its labels give another order."""
    text = text[:_LONGEST_DECK]
    parts = [title.lastindex or 0 for title in _TITLE_OF_A_PART.finditer(text)]
    ranges = list(map(int, dict.fromkeys(_START_OF_A_RANGE.findall(text))))
    if parts != sorted(parts) or ranges != sorted(ranges):
        raise DeckError(
            "The parts of the deck are out of order. Move them, so that the top is first."
        )
    subscripts = list(map(int, _PLACE_FROM_THE_END.findall(text)))
    if len(subscripts) == DECK_SIZE and subscripts != sorted(subscripts):  # fewer are code
        raise DeckError(OUT_OF_ORDER)
    if _PARTS_AS_HEADINGS.search(text):
        raise DeckError("Each column is headed as a part of the deck. Put them in one column.")
    if len(_HAND.findall(text)) > 1 and _DEALT_ROUND.search(text):
        raise DeckError("These hands were dealt in turn. List the cards in the order dealt.")
    times = _TIME.findall(text)
    falls = sum(earlier > later for earlier, later in pairwise(times))
    if len(times) >= NEARLY_A_DECK and falls >= _FEWEST_FALLS:
        raise DeckError(
            "The times beside the cards would give another order."
            " Sort the cards by them, earliest first, or remove the times."
        )
