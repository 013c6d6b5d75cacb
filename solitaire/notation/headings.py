"""What the heading of a column, or the key of a record, says that it holds."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from solitaire.cards import DECK_SIZE
from solitaire.notation.patterns import text_pattern

SUIT_HEADINGS = ("suit", "suits")
PILE_HEADING = "pile"
_ONLY_ROW_NUMBERS = ("no", "nr", "n", "#")
ROW_NUMBER_HEADINGS = (*_ONLY_ROW_NUMBERS, "card", "number")

_PUNCTUATION = text_pattern(r"""[_.:*“”‘’'"]""", finds=["clock_won", "**Card**"], but_not=["#"])
_CARDS = text_pattern(
    r"""
      (?! deck [ ] index | cards [ ] (?: above | below ) )  # these say where a card lies
      (?: shuffled [ ]? )? (?: card | code | deck | rank ) s?
      (?: [ ] \w++ )?  # one more word
    | shuffled
    """,
    matches=["card", "shuffled deck", "deck 2", "card name"],
    but_not=["card in hand", "value"],
)
_PARTS_OF_A_CARD = ("face", "pip", "name", "number", "value", "suit")
_POSITIONS = text_pattern(
    r"""
    (?: (?: deck | draw | deal | card | shuffled? | new ) [ ]? )?
    (?: pos | position | order | place | slot | location | seq | sequence ) s?
    (?: [ ] (?: in | from ) (?: [ ]the )? [ ] (?: deck | pile | top ) )?
    """,
    matches=["pos", "draw order", "position from the top"],
    but_not=["position from bottom", "index"],
)
_MAYBE_POSITIONS = text_pattern(
    r"""
      \b (?: index | indices | idx | turn | step | move | no | nr | stack | when | where ) \b | \#
    | \b ranking \b
    | \b (?: position | place | rank | number ) s? [ ] (?: in | from ) \b
    """,
    finds=["index", "turn drawn", "stack number", "#", "rank in deck"],
    but_not=["turned", "card", "cards in deck"],
)
_SORT_KEYS = text_pattern(
    r"\b (?: rand | rnd | sort | key | timestamp | at \b )", finds=["=rand()", "drawn at"]
)
_BOOKKEEPING = text_pattern(
    r"row | index | calls? | called | count | move | matches | (?: \w++ [ ] )? pile",
    matches=["call", "from pile"],
    but_not=["card"],
)
_NUMBERED = text_pattern(
    r"""
    (?! deck | game | trial | shuffle )  # these number whole decks
    (?P<before> (?: [^\W\d] [^\d=,<>{}]*+ | \# [ ]? )?+ )
    (?P<number> [0-9]{1,4}+ ) (?: st | nd | rd | th )?+
    (?P<after> (?: [^\W\d] | [ \])] )*+ )
    """,
    matches=["card7", "c007", "7", "7th card", "card[7]"],
    but_not=["deck 7", "card", "7,", "(7)", "n= 7"],
)
_MOST_NUMBERED_COLUMNS = 4 * DECK_SIZE  # room for a rank, a suit and a call at each position


def heading_name(cell: str) -> str:
    """Put a heading in lower case, with spaces for punctuation, as the questions below take it."""
    return " ".join(_PUNCTUATION.sub(" ", cell).lower().split())


def heading_key(cell: str) -> str:
    """Keep only letters and digits, so that `Clock won`, `clock_won` and `clockWon` are one."""
    return "".join(filter(str.isalnum, cell)).lower()


def names_cards(name: str) -> bool:
    return bool(_CARDS.fullmatch(name))


def may_name_cards(name: str) -> bool:
    """Whether it names cards, or is a vaguer name for them, such as "value"."""
    return names_cards(name) or name in _PARTS_OF_A_CARD


def names_positions(name: str) -> bool:
    return bool(_POSITIONS.fullmatch(name))


def names_an_order(name: str) -> bool:
    """Whether it may head a shuffled deck as well as its positions."""
    return name.endswith(("order", "seq", "sequence"))


def may_name_positions(name: str) -> bool:
    """Whether it names positions, or is a vaguer name for them, such as "index" or "turn"."""
    return names_positions(name) or (bool(_MAYBE_POSITIONS.search(name)) and not names_cards(name))


def may_name_sort_keys(name: str) -> bool:
    return bool(_SORT_KEYS.search(name)) or may_name_positions(name)


def stem_of(name: str) -> str:
    """Drop the number that tells repeated headings apart: `deck 2`, or pandas' `card.1`."""
    return name.rstrip("0123456789 ")


def repeated_positions(names: Sequence[str]) -> Counter[str]:
    """The stems that head the positions of parts side by side: `position,card,position,card`."""
    stems = map(stem_of, names)
    times = Counter(stem for stem in stems if names_positions(stem) or stem in _ONLY_ROW_NUMBERS)
    return Counter({stem: parts for stem, parts in times.items() if parts > 1})


def names_bookkeeping(name: str) -> bool:
    """Whether it names numbers that a game prints beside its cards, such as the calls."""
    return bool(_BOOKKEEPING.fullmatch(name))


def columns_by_position(names: Sequence[str]) -> list[int]:
    """Under headings such as card1 … card52, in any order: their columns, top card first.

    Beside rank1 … rank52, each of suit1 … suit52 follows its rank. With no such headings, none.
    """
    families = _numbered_families(names)
    if not families or not _are_one_block(list(families.values()), names):
        return []
    suits = next((families.pop(stem) for stem in list(families) if stem in SUIT_HEADINGS), None)
    if not families:
        return []
    cards = families[max(families, key=may_name_cards)]
    return [at for pair in zip(cards, suits, strict=True) for at in pair] if suits else cards


def _numbered_families(names: Sequence[str]) -> dict[str, list[int]]:
    """For each stem that is numbered 1–52 or 0–51, its columns in the order of their numbers."""
    numbered: defaultdict[str, dict[int, int]] = defaultdict(dict)
    for column, name in enumerate(names[:_MOST_NUMBERED_COLUMNS]):
        if found := _NUMBERED.fullmatch(name):
            stem = (found["before"] + found["after"]).strip()
            numbered[stem].setdefault(int(found["number"]), column)
    families = {}
    for stem, columns in numbered.items():
        first = min(columns)
        numbers = range(first, first + DECK_SIZE)
        complete = first in (0, 1) and all(number in columns for number in numbers)
        if complete:
            families[stem] = [columns[number] for number in numbers]
    if "" in families and not _are_bare_positions(names, families[""]):
        del families[""]
    return families


def _are_one_block(families: list[list[int]], names: Sequence[str]) -> bool:
    """Whether they stand together and in one order, unlike the log `turn 1, card 31, turn 2…`."""
    taken = [column for family in families for column in family]
    together = all(map(_NUMBERED.fullmatch, names[min(taken) : max(taken)]))
    orders = {tuple(sorted(range(DECK_SIZE), key=family.__getitem__)) for family in families}
    return together and len(orders) == 1


def _are_bare_positions(names: Sequence[str], columns: list[int]) -> bool:
    """Whether bare numbers stand together and sorted. In any other order they are a deck."""
    start = min(columns)
    after_a_number = start > 0 and names[0].isdigit()  # a deck in order, after its row's number
    if after_a_number or max(columns) != start + DECK_SIZE - 1:
        return False
    in_order = columns in (sorted(columns), sorted(columns, reverse=True))
    return in_order or is_sorted_as_text(names[start:])


def is_sorted_as_text(names: Sequence[str]) -> bool:
    """Whether bare numbers run 1, 10, 11, …, as a sort by name leaves them and no shuffle does."""
    numerals = [name.lstrip("0") for name in names[:DECK_SIZE]]  # 01 … 52 is an ordinary count
    return numerals in (sorted(numerals), sorted(numerals, reverse=True))
