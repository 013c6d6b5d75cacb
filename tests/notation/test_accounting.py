"""Whatever could be a deck, or could reorder one, is obeyed, named in a note or refused."""

import json
from random import Random
from typing import NamedTuple

import pandas as pd
import pytest

from solitaire import Deck, DeckError, play_clock, read_decks
from solitaire.notation import NoteKind
from solitaire.notation.verdicts import play_both, verdicts_csv
from solitaire.notation.writing import as_csv, as_numbers, moves_table
from tests.notation.forms import FORMS, grid
from tests.reference import shuffled

DECK, OTHER, IN_ORDER = shuffled(1), shuffled(2), Deck.from_numbers(range(1, 53))
BY_CARD = sorted((card, at) for at, card in enumerate(DECK, 1))
SPELLINGS = (lambda it: it.code, lambda it: it.name, lambda it: it.number, lambda it: it.rank)
COUNTERS = (range(1, 53), range(52), [*range(1, 14)] * 4, range(51, -1, -1))
COUNTED_RANKS = (IN_ORDER.ranks, IN_ORDER.reversed().ranks)
LAYOUTS = {
    "CSV": lambda table: as_csv([table, *zip(*table.values(), strict=True)]),
    "no headings": lambda table: as_csv(zip(*table.values(), strict=True), "\t"),
    "a row each": lambda table: as_csv([name, *cells] for name, cells in table.items()),
    "JSON lists": json.dumps,
    "JSON records": lambda table: pd.DataFrame(table).to_json(orient="records"),
    "tuples": lambda table: str(list(zip(*table.values(), strict=True))),
    "a log": lambda table: each_row(table, "{} = {}", ", "),
    "a bare log": lambda table: each_row(table, "{} {}", " "),
    "XML": lambda table: each_row(table, "<{0}>{1}</{0}>", ""),
}
WITHOUT_HEADINGS = ("no headings", "tuples")


def each_row(table, field, between):
    rows = zip(*table.values(), strict=True)
    return "\n".join(between.join(map(field.format, table, row)) for row in rows)


class Planted(NamedTuple):
    deck: Deck
    has_suits: bool  # as it is written
    heading: str | None  # empty if the layout shows none, and None if it stands beside the table


def wrapped(random):
    """A deck among counters, labels and perhaps a second deck; and the decks that it holds."""
    layout, fields, planted = random.choice(list(LAYOUTS)), [], []

    def plant(heading):
        deck, spell = shuffled(random.random()), random.choice(SPELLINGS)
        shown = heading and ("" if layout in WITHOUT_HEADINGS else heading)
        planted.append(Planted(deck, isinstance(spell(deck[0]), str), shown))
        return heading, map(spell, deck)

    fields.append(plant(random.choice(["card", "drew", "shuffled", "mine"])))
    for name in random.sample(["count", "turn", "no", "deck"], random.randrange(3)):
        fields.append((name, random.choice(COUNTERS[:3] if name == "no" else COUNTERS)))
    beside = random.choice(["", "", "field", "line", "quoted"])
    if beside == "field":
        fields.append(plant(random.choice(["cards", "other"])))
    random.shuffle(fields)
    parts = [LAYOUTS[layout]({name: list(it) for name, it in fields})]
    if beside in ("line", "quoted"):
        cards = grid(plant(None)[1], random.choice([1, 4, 13, 52]), ", ")
        parts.append("> " + cards.replace("\n", "\n> ") if beside == "quoted" else cards)
        random.shuffle(parts)
    title = random.choice(["", "My deck\n", "Game 7, seed 42:\n", "# 52 cards, Ace to King\n"])
    return title + "\n".join(parts), planted


def speaks_of(note, lost):
    """Whether a note points at the deck that was dropped, and not at something else."""
    if note.kind is NoteKind.WORDS_AND_NUMBERS_SKIPPED:  # only cards with suits were taken
        return not lost.has_suits
    if lost.heading is None:  # beside a table, it may also have run into one of the columns
        return note.kind in (NoteKind.DECK_SET_ASIDE, NoteKind.COLUMNS_SET_ASIDE)
    # Over a table with no headings, the title "My deck" may be taken for them.
    headings = [lost.heading] if lost.heading else ["row", "my", "deck"]
    names = ["a nameless column", *(f"“{it}”" for it in headings)]
    return note.kind is NoteKind.COLUMNS_SET_ASIDE and any(it in note.subject for it in names)


def is_explained(reading, planted):
    """Whether a deck that nobody planted has the note that says what it is."""
    kinds = {note.kind for note in reading.notes}
    if any(reading.deck.reversed().ranks == it.deck.ranks for it in planted):
        return NoteKind.SORTED_BY_POSITION in kinds
    return reading.deck.ranks in COUNTED_RANKS and NoteKind.ONLY_COUNTS in kinds


def outcome(seed):
    text, planted = wrapped(Random(seed))
    try:
        readings = read_decks(text)
    except DeckError:
        return "refused"
    meant, found = {it.deck.ranks for it in planted}, {it.deck.ranks for it in readings}
    notes = {note for it in readings for note in it.notes}
    for lost in (it for it in planted if it.deck.ranks not in found):
        assert any(speaks_of(note, lost) for note in notes), text
    for stray in (it for it in readings if it.deck.ranks not in meant):
        assert is_explained(stray, planted), text
    return "read"


def test_a_wrapped_deck_never_differs_in_silence():
    outcomes = list(map(outcome, range(600)))
    assert outcomes.count("read") > 0.75 * len(outcomes)  # or refusing all would pass


def rows(head, line, pairs=BY_CARD):
    return head + "".join(line.format(card=card.code, at=at) + "\n" for card, at in pairs)


DOWNWARDS = [(card, at) for at, card in enumerate(DECK, 1)][::-1]
STATED_ORDERS = [
    rows("Card,Position\n", "{card},{at}.0"),
    rows("Order;Card\n", "{at};{card}"),
    rows("Card\tDraw order\n", "{card}\t{at}"),
    rows("", '{{"card": "{card}", "position": {at}}}'),
    rows("", "<card pos='{at}'>{card}</card>"),
    rows("", "{card} is at position {at}"),
    rows("", "{at}. {card}"),
    rows("", "deck[{at}] = {card}"),
    rows("", "Card {at}: {card}", DOWNWARDS),
    rows("", "Card {at} is {card}", DOWNWARDS),
    rows("No,Card\n", "{at},{card}", DOWNWARDS),
    json.dumps({at: card.number for card, at in BY_CARD}),
    json.dumps({"cards": [it.code for it, _ in BY_CARD], "positions": [at for _, at in BY_CARD]}),
    moves_table(play_clock(DECK)).replace("\n", ".0\n").replace("position.0", "position"),
]


@pytest.mark.parametrize("text", STATED_ORDERS, ids=lambda text: ascii(text[:25]))
def test_a_stated_order_is_obeyed(text):
    (reading,) = read_decks(text)
    assert reading.deck == DECK
    assert any("order of their positions" in note for note in reading.notes)


def test_a_blank_position_is_refused():
    with pytest.raises(DeckError, match="missing or repeated"):
        read_decks(moves_table(play_clock(DECK)).replace(",49\n", ",\n"))


def columns(**decks):
    return LAYOUTS["CSV"]({name: [card.code for card in deck] for name, deck in decks.items()})


@pytest.mark.parametrize(
    ("text", "decks", "note"),
    [
        (columns(Card=IN_ORDER, Shuffled=DECK), [DECK], "aside: “card”"),
        (columns(Card=DECK, Mine=OTHER), [DECK], "aside: “mine”"),
        (columns(Deck=IN_ORDER, Deck2=DECK), [IN_ORDER, DECK], "Each column is a whole deck"),
        (columns(Ann=DECK, Bob=OTHER), [DECK, OTHER], "Each column is a whole deck"),
        (json.dumps({"deck": IN_ORDER.numbers, "after": DECK.numbers}), [DECK], "aside: “deck”"),
        (verdicts_csv([play_both(DECK)]) + as_numbers(OTHER), [DECK], "set aside"),
        (f"{DECK}\n> {OTHER}", [DECK], "another deck"),
        (f"{DECK} # or {OTHER}", [DECK], "another deck"),
        (f">>> d = {OTHER.numbers}\n>>> shuffle(d); d\n{DECK.numbers}", [DECK], "another deck"),
        ("Bottom card first\n" + FORMS["position and card"].write(DECK), [DECK], "bottom first"),
        (f"{DECK}\nThese are in reverse.", [DECK], "bottom first"),
        (f"Deck (top card last):\n{DECK}", [DECK], "bottom first"),
        (f"{DECK}\n{'A 2 3 4 5 6 7 8 9 10 J Q K ' * 4}", None, "just count"),
        (f"Dealt in piles\n{DECK}", [DECK], "in the order written"),
        (str(DECK).replace(" ", " oops ", 1), [DECK], "skipped “oops”"),
        (f"{DECK}\n...\n{OTHER}", [DECK, OTHER], "shortened"),
        (f"{DECK}\n{grid([*range(1, 14)] * 4, 52)}", None, "just count"),
        (verdicts_csv([play_both(DECK, calls=3)]), [DECK], "states 3 calls"),
    ],
    ids=lambda value: ascii(value)[:25],
)
def test_what_is_set_aside_is_named(text, decks, note):
    readings = read_decks(text)
    assert decks in (None, [it.deck for it in readings])
    assert note in readings[-1].notes[-1]


@pytest.mark.parametrize(
    "text",
    [
        f">> deck = [{as_numbers(DECK)}]\ndeck =\n{as_numbers(DECK)}",
        f"> {DECK}",
        f"From top to bottom:\n{DECK}",
        f"{DECK}\nTop card: {DECK[0]}\nScore: 13",
        f'cards,clock_won,restarts,case\n{as_numbers(DECK)},,3,"reversed, from the bottom pile"',
        f"{FORMS['position and card'].write(DECK)}Total\t1378\n",
    ],
    ids=lambda text: ascii(text[:25]),
)
def test_what_changes_nothing_gets_no_note(text):
    assert [(it.deck, it.notes) for it in read_decks(text)] == [(DECK, ())]
