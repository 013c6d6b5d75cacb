"""For each small rule of the reader, an input that goes wrong without it."""

import json

import pandas as pd
import pytest

from solitaire import Deck, DeckError, play_clock, read_decks
from solitaire.cards import RANK_LABELS
from solitaire.notation import NoteKind, describe_readings
from solitaire.notation.card_lists import cards_in
from solitaire.notation.writing import as_csv, as_numbers, moves_table
from tests.notation.forms import grid, groups, letter, suit_name
from tests.reference import shuffled

DECK, OTHER, IN_ORDER = shuffled(1), shuffled(2), Deck.from_numbers(range(1, 53))
NUMBERS, CODES = as_numbers(DECK), [card.code for card in DECK]
COUNT, CALLS = range(1, 53), [*range(1, 14)] * 4
HOURS = [at // 4 + 1 for at in range(52)]
SUITS = list(map(suit_name, DECK))
PILES = list(zip(RANK_LABELS.values(), groups(CODES, 4), strict=True))
NUMBER_PILES = list(zip(RANK_LABELS.values(), groups(NUMBERS.split(), 4), strict=True))
SCORES = [n * n % 47 for n in COUNT]  # varied, but no deck
ROTATIONS = [Deck(DECK.cards[at:] + DECK.cards[:at]) for at in range(52)]
THIRTEEN_DECKS = [shuffled(seed) for seed in range(1, 14)]
RANKS_ALONE = Deck.from_ranks(DECK.ranks)
SET_ASIDE, ONLY_COUNTS = NoteKind.COLUMNS_SET_ASIDE, NoteKind.ONLY_COUNTS


def table(**columns):
    return as_csv([columns, *zip(*columns.values(), strict=True)])


def rows(*columns):
    return as_csv(zip(*columns, strict=True))


def lines(form, deck=DECK):
    return "".join(form.format(c=card, n=n) + "\n" for n, card in enumerate(deck, 1))


def piles(form="{}: {}", labelled=PILES):
    return "".join(form.format(label, " ".join(cards)) + "\n" for label, cards in labelled)


def with_row(text, at, row):
    kept = text.split("\n")
    return "\n".join([*kept[:at], row, *kept[at:]])


# The text, its decks, and the kinds of note on the first.
READ = {
    # Counters.
    "a count by itself is the deck in order": ("1:52", [IN_ORDER], []),
    "and so it is in a nameless column beside flags": (rows(COUNT, [0] * 52), [IN_ORDER], []),
    "a count headed cards needs no note beside other decks": (
        table(deck=[1, 2], cards=["1:52", NUMBERS]),
        [IN_ORDER, DECK],
        [],
    ),
    "a count headed card is noted beside other numbers": (
        table(card=COUNT, score=[n * n % 7 for n in COUNT]),
        [IN_ORDER],
        [ONLY_COUNTS],
    ),
    "a count is noted only once": (
        table(x=[*COUNT] * 2, y=[0] * 104),
        [IN_ORDER] * 2,
        [ONLY_COUNTS],
    ),
    "cards with suits are never a count": (table(mine=IN_ORDER, up=[0] * 52), [IN_ORDER], []),
    "a count in one cell is a deck": (table(seed=[7], mine=["1:52"]), [IN_ORDER], []),
    "a countdown beats numbers that are no deck": (
        table(score=SCORES, mine=COUNT[::-1]),
        [IN_ORDER.reversed()],
        [],
    ),
    # Suits.
    "whole cards need no full column of suits": (
        table(code=CODES, rank=DECK.ranks, suit=[*SUITS[:51], ""]),
        [DECK],
        [],
    ),
    "nor do card numbers": (table(number=DECK.numbers, suit=[*SUITS[:51], ""]), [DECK], []),
    "numbered suits are not ranks too": (
        table(number=DECK.numbers, suit=[(n - 1) // 13 + 1 for n in DECK.numbers]),
        [DECK],
        [],
    ),
    "a flag is not two of the suits": (rows(DECK.ranks, [0, 1] * 26), [RANKS_ALONE], []),
    # Rivals.
    "42 numbers in a comment may be a deck": (
        f"{DECK} # or {grid(OTHER.numbers[:42], 42)}",
        [DECK],
        [NoteKind.DECK_SET_ASIDE],
    ),
    "but not a seed before each deck": (
        "".join(f"Seed {seed}: {DECK}\n" for seed in SCORES),
        [DECK] * 52,
        [],
    ),
    "the piles of a game are no rival": (
        moves_table(play_clock(DECK)),
        [DECK],
        [NoteKind.SORTED_BY_POSITION],
    ),
    "a count in a list is a rival": (
        json.dumps({"before": [*COUNT], "after": DECK.numbers}),
        [DECK],
        [SET_ASIDE],
    ),
    "a count named as the cards is a rival": (
        table(card=COUNT, value=DECK.numbers),
        [DECK],
        [SET_ASIDE],
    ),
    "but not of cards with suits": (table(card=COUNT, mine=CODES), [DECK], []),
    "cards in order are a rival": (table(before=IN_ORDER, card=CODES), [DECK], [SET_ASIDE]),
    "with numbers for ranks too": (
        table(before=[f"{it.rank}{it.suit}" for it in IN_ORDER], card=CODES),
        [DECK],
        [SET_ASIDE],
    ),
    "a longer list is a rival, though it starts and ends alike": (
        json.dumps({"cards": [DECK.numbers], "other": [DECK.numbers, OTHER.numbers, DECK.numbers]}),
        [DECK],
        [SET_ASIDE],
    ),
    "a countdown is a rival": (table(left=COUNT[::-1], card=CODES), [DECK], [SET_ASIDE]),
    "a deck in one cell is a rival": (
        table(card=CODES, x=[*[7] * 10, str(OTHER), *[7] * 41]) + rows(CODES, [7] * 52) * 2,
        [DECK] * 3,
        [SET_ASIDE],
    ),
    "a few words are no keys to sort by": (table(card=IN_ORDER, x=["red"] * 52), [IN_ORDER], []),
    "cards with suits are the cards under any heading": (
        table(move=CODES, x=OTHER.ranks),
        [DECK],
        [SET_ASIDE],
    ),
    "ranks and suits beside whole cards are not joined": (
        table(code=CODES, rank=OTHER.ranks, suit=map(suit_name, OTHER)),
        [DECK],
        [SET_ASIDE],
    ),
    "a column of a few cards is no column of whole cards": (
        table(rank=DECK.ranks, suit=SUITS, top=["5H"] * 52),
        [DECK],
        [],
    ),
    "a deck among words beside piles is set aside": (
        piles() + " then ".join(map(str, OTHER.numbers)),
        [DECK],
        [NoteKind.PILES, NoteKind.DECK_SET_ASIDE],
    ),
    "so is most of a deck in a comment": (
        f"{DECK} # or {as_numbers(OTHER)[:-9]}",
        [DECK],
        [NoteKind.DECK_SET_ASIDE],
    ),
    "but not a copy of the deck beside other numbers": (
        f">> n = 3 + 4\n>> x = [{NUMBERS}]\n{NUMBERS}",
        [DECK],
        [],
    ),
    "cards that label other cards are a deck too": (
        "".join(f"{first}: {second}\n" for first, second in zip(DECK, OTHER, strict=True)),
        [DECK, OTHER],
        [NoteKind.DECKS_IN_COLUMNS],
    ),
    "decks far below piles of numbers are set aside": (
        piles(labelled=NUMBER_PILES) + "remark " * 8000 + f"\n{OTHER}\n{OTHER}",
        [DECK],
        [NoteKind.PILES, NoteKind.DECK_SET_ASIDE],
    ),
    "columns under sorted headings are not read again downwards": (
        as_csv([[f"card{n}" for n in COUNT[::-1]], *(it.numbers[::-1] for it in ROTATIONS)]),
        ROTATIONS,
        [NoteKind.SORTED_BY_HEADING],
    ),
    # Order.
    "JSON from elsewhere may speak of the bottom": (
        json.dumps({"listed": "bottom first", "cards": DECK.numbers}),
        [DECK],
        [NoteKind.SAYS_BOTTOM_FIRST],
    ),
    "a mistyped position is noted": (
        table(card=CODES, position=[91 if n == 41 else n for n in COUNT]),
        [Deck((*DECK.cards[:40], *DECK.cards[41:], DECK.cards[40]))],
        [NoteKind.SORTED_BY_POSITION, NoteKind.POSITIONS_SKIPPED],
    ),
    "a place in a pile sorts within it": (
        table(pile=HOURS[::-1], position=[4, 3, 2, 1] * 13, card=CODES[::-1]),
        [DECK],
        [NoteKind.PILES, NoteKind.MAYBE_PILES],
    ),
    "with positions, piles need not come in fours": (
        table(
            pile=CALLS,
            position=sorted([1, 2, 3, 4] * 13),
            card=[CODES[at % 13 * 4 + at // 13] for at in range(52)],
        ),
        [DECK],
        [NoteKind.PILES, NoteKind.MAYBE_PILES],
    ),
    "without them, a pile is where the card went": (
        table(card=CODES, pile=DECK.ranks),
        [DECK],
        [NoteKind.MAYBE_PILES],
    ),
    "piles in order are still piles": (
        table(pile=HOURS, card=CODES),
        [DECK],
        [NoteKind.PILES, NoteKind.MAYBE_PILES],
    ),
    "two piles are not Clock's": (
        table(pile=[2] * 24 + [1] * 28, card=CODES),
        [DECK],
        [NoteKind.MAYBE_PILES],
    ),
    "fours under another heading are no piles": (
        table(group=HOURS[::-1], card=CODES),
        [DECK],
        [SET_ASIDE],
    ),
    "a position for a whole deck sorts no cards": (
        table(position=[2, 1], cards=[DECK, OTHER]),
        [DECK, OTHER],
        [],
    ),
    "an empty column of positions sorts nothing": (
        table(position=[""] * 52, card=CODES),
        [DECK],
        [],
    ),
    "nor does it hide a countdown": (
        table(position=[""] * 52, no=COUNT[::-1], card=CODES[::-1]),
        [DECK],
        [NoteKind.SORTED_BY_POSITION],
    ),
    "positions may count down along a row": (
        as_csv([["position", *COUNT[::-1]], ["card", *DECK.numbers[::-1]]]),
        [DECK],
        [NoteKind.SORTED_BY_HEADING],
    ),
    "positions hold though each row ends in a comma": (
        "position,card\n" + rows(COUNT[::-1], DECK.numbers[::-1], [""] * 52),
        [DECK],
        [NoteKind.SORTED_BY_POSITION],
    ),
    "and below many empty rows": (
        ",,\n" * 40 + table(position=COUNT[::-1], card=DECK.numbers[::-1]),
        [DECK],
        [NoteKind.SORTED_BY_POSITION],
    ),
    "and below many blank lines": (
        "\n" * 40 + table(position=COUNT[::-1], card=DECK.numbers[::-1]),
        [DECK],
        [NoteKind.SORTED_BY_POSITION],
    ),
    "cards may label their positions": (
        "".join(f"{c.code}: {n}\n" for n, c in enumerate(DECK, 1)),
        [DECK],
        [],
    ),
    "labels on whole decks may fall": (f"9: {DECK}\n5: {OTHER}", [DECK, OTHER], []),
    "a game's number over a log is no position": (
        "Game 2:\n" + lines("{n}: rank {c.rank} suit {c.suit}"),
        [DECK],
        [],
    ),
    # Piles.
    "an ace may be pile 14": (
        piles(
            "Pile {}: {}", [(n if n > 1 else 14, it) for n, (_, it) in enumerate(PILES, 1)][::-1]
        ),
        [DECK],
        [NoteKind.PILES],
    ),
    "plurals may be in capitals": (
        piles("{}: {}", [("ACES", PILES[0][1]), *PILES[1:12], ("KINGS", PILES[12][1])][::-1]),
        [DECK],
        [NoteKind.PILES],
    ),
    "capitals are no plural without an S": (str(DECK).replace("AC", "ACEC"), [DECK], []),
    "the index of a grid labels no piles": (
        "".join(f"{n} {grid(it, 4)}\n" for n, it in enumerate(groups(DECK.numbers, 4), 1)),
        [DECK],
        [],
    ),
    "nor do the calls beside the cards": (
        rows(CALLS, CODES),
        [DECK],
        [],
    ),
    "nor do pandas' headings": (
        pd.DataFrame(groups(CODES, 13)).to_string(),
        [DECK],
        [],
    ),
    "bare numbers in piles have no numbered suits": (
        piles(labelled=NUMBER_PILES),
        [DECK],
        [NoteKind.PILES],
    ),
    "one card face up is no game under way without piles": (
        f"{DECK}\nFace up: yes, all 52",
        [DECK],
        [],
    ),
    "even if the card is named": (f"{DECK}\nFace up: 5H", [DECK], []),
    "a title may stand over piles in columns": (
        "Game 1 of 3\n" + rows(*([label, *cards] for label, cards in PILES[::-1])),
        [DECK],
        [NoteKind.PILES, NoteKind.PILES_IN_COLUMNS],
    ),
    "a number within a labelled pile does not make it uneven": (
        piles(labelled=[(label, [*cards[:2], "0", *cards[2:]]) for label, cards in PILES]),
        [DECK],
        [NoteKind.PILES],
    ),
    "thirteen labels with no cards are no piles": (
        "".join(f"Stack{'x' * n}: none\n" for n in range(13)) + NUMBERS,
        [DECK],
        [],
    ),
    "a pile named for a suit has no second label": (
        piles("heartpile {}: {}", PILES[::-1]),
        [DECK],
        [NoteKind.PILES],
    ),
    # Rows and tables.
    "one card a row is a list, though a row has two": (
        grid(range(1, 51), 1) + "\n51 52",
        [IN_ORDER],
        [],
    ),
    "an index like a deck does not turn a wide grid on its side": (
        rows(COUNT, (grid(row, 13) for it in THIRTEEN_DECKS for row in groups(it.ranks, 13))),
        [Deck.from_ranks(it.ranks) for it in THIRTEEN_DECKS],
        [NoteKind.GRID_BY_ROWS],
    ),
    "two names over mostly single cards are a title": (
        f"My deck, shuffled\n{grid(DECK.numbers[:2], 2, ',')}\n{grid(DECK.numbers[2:], 1)}",
        [DECK],
        [],
    ),
    "keys with no values make no records": ("colour: red\n" * 30 + NUMBERS, [DECK], []),
    "values after a map are not part of it": (
        json.dumps({"cards": dict(enumerate(DECK.numbers, 1))}) + "\n7 8",
        [DECK],
        [],
    ),
    "a key that opens no map does not take the next entry": (
        lines("{n}: {c.number} hits: 0"),
        [DECK],
        [NoteKind.WORDS_SKIPPED],
    ),
    "two unknown words over pairs are a title": (
        "Lucky guess\n" + grid([*DECK.numbers, *OTHER.numbers], 2),
        [DECK, OTHER],
        [],
    ),
    "so is a sentence with one comma": (
        "Here are my decks of the day, well mixed\n"
        + grid([*DECK.numbers, *OTHER.numbers], 2, ","),
        [DECK, OTHER],
        [],
    ),
    "decks run along the rows, even if the columns are decks too": (
        "\n".join(map(as_numbers, ROTATIONS)),
        ROTATIONS,
        [],
    ),
    "and the deck from 0 over them is no heading": (
        grid([*range(52), *(n - 1 for deck in ROTATIONS for n in deck.numbers)], 52),
        [IN_ORDER, *ROTATIONS],
        [NoteKind.NUMBERS_FROM_ZERO, ONLY_COUNTS],
    ),
    "one deck among a few columns is enough, and high numbers are none": (
        rows(
            DECK.numbers, SCORES, [n**3 % 47 + 60 for n in COUNT], [n**3 % 43 + 60 for n in COUNT]
        ),
        [DECK],
        [],
    ),
    "ranks stand in for null cards, past other nulls": (
        json.dumps(
            [
                {"cards": None, "seed": None, "ranks": DECK.ranks},
                {"cards": OTHER.numbers, "ranks": OTHER.ranks},
            ]
        ),
        [RANKS_ALONE, OTHER],
        [],
    ),
    "a new key ends a map": (
        "ranks = {\n" + lines("{n}: {c.rank}") + "}\n" + lines("call {n}: 7"),
        [RANKS_ALONE],
        [],
    ),
    "a seed over each deck makes no records": (
        "".join(f"seed {seed}\n{NUMBERS}\n" for seed in SCORES[:30]),
        [DECK] * 30,
        [],
    ),
    "a bare number over a record is its place": (
        lines("{n}:\n{c.rank} suit {c.suit}"),
        [DECK],
        [],
    ),
    "two cards a row are no record": (
        grid((f"{c.rank} {suit_name(c)}" for d in (DECK, OTHER) for c in d), 2),
        [DECK, OTHER],
        [],
    ),
    "a title may stand between rows": (
        with_row(table(n=[*COUNT] * 2, card=[*DECK.numbers, *OTHER.numbers]), 53, "Second deck,"),
        [DECK, OTHER],
        [],
    ),
    "a card alone in its row is no title": (
        table(card=[it.name for it in DECK], x=["a"] * 40 + [""] * 12),
        [DECK],
        [],
    ),
    "a sentence with a comma heads no table": (
        "Here is my deck of the day, shuffled well\n" + rows(CODES, [7] * 52),
        [DECK],
        [],
    ),
    "four words head a grid": (
        "north,east,south,west\n" + grid([*DECK, *OTHER, *DECK], 4, ","),
        [DECK, OTHER, DECK],
        [],
    ),
    "unless they name cards": (
        table(card=DECK.numbers, w=[0] * 52, x=[0] * 52, y=[0] * 52),
        [DECK],
        [],
    ),
    "R heads no index over one row": (f'"seed","cards"\n"1",7,"{NUMBERS}"', [DECK], []),
    "a comma at the end of each row is no index": (
        "card,position\n" + lines("{c.code},{n},"),
        [DECK],
        [],
    ),
    "a numbered title heads decks side by side": (
        "Deck 1 Deck 2 Deck 3\n" + rows(DECK.numbers, OTHER.numbers, shuffled(3).numbers),
        [DECK, OTHER, shuffled(3)],
        [NoteKind.DECKS_IN_COLUMNS],
    ),
    "a deck in order may follow its row's number": (
        f"0,{grid(COUNT, 52, ',')}\n1,{grid(DECK.numbers, 52, ',')}",
        [IN_ORDER, DECK],
        [ONLY_COUNTS],
    ),
    "a title between rows keeps them a table": (
        with_row(table(card=[*CODES, *OTHER], up=[0] * 104), 53, "Second deck,"),
        [DECK, OTHER],
        [],
    ),
    "a long row named count is no footer": (
        table(deck=[1], cards=[DECK]) + f"count,{grid(OTHER, 52, ',')}",
        [DECK, OTHER],
        [],
    ),
    "headings are not sought below cards": (
        as_csv([["drew", *CODES], ["turn", *COUNT], ["mine", *OTHER]]),
        [DECK, IN_ORDER, OTHER],
        [],
    ),
    "one heading may stand beside a shuffled index": (
        pd.DataFrame({"card": DECK.numbers}, DECK.numbers).to_string(),
        [DECK],
        [],
    ),
    "four cards a row are no record, though a column repeats": (
        grid([*DECK.numbers, *OTHER.numbers, *DECK.numbers], 4),
        [DECK, OTHER, DECK],
        [],
    ),
    "a first deck from 0 is no heading over 52 more": (
        grid([*range(52), *(it - 1 for seed in range(52) for it in shuffled(seed).numbers)], 52),
        [IN_ORDER, *map(shuffled, range(52))],
        [NoteKind.NUMBERS_FROM_ZERO, ONLY_COUNTS],
    ),
    "a name may stand before a numbered list": ("x = " + lines("{n}: {c.number}"), [DECK], []),
    "a name before a map is no log": (f"x = {dict(enumerate(DECK.numbers, 1))}", [DECK], []),
    "one card in brackets after a name is a card": (
        f"deck = [{CODES[0]}\n{grid(CODES[1:], 1)}]",
        [DECK],
        [],
    ),
    "a line of code may have many numbers": (
        f"x = sample(1:52)\n{NUMBERS}",
        [DECK],
        [NoteKind.CODE_SKIPPED],
    ),
    "numbered names are a title however many": (
        " ".join(f"Deck{'x' * n} {n}" for n in range(1, 31)) + f"\n{NUMBERS}",
        [DECK],
        [],
    ),
    "titles between decks never add up to prose": (
        "Deck\nx = 1:52\n" * 1001,
        [IN_ORDER] * 1001,
        [ONLY_COUNTS],
    ),
    "a pile's records may hold other numbers": (
        piles(
            labelled=[
                (label, [f"{it} id {40 + n}," for n, it in enumerate(cards)])
                for label, cards in PILES[::-1]
            ]
        ),
        [DECK],
        [NoteKind.PILES],
    ),
    "numbers in piles under words have no suits to note": (
        piles("Pile {}: {}", enumerate(groups(NUMBERS.split(), 4), 1)),
        [DECK],
        [NoteKind.PILES],
    ),
    # Words.
    "numbers may stand beside ranks run together": (
        f"{NUMBERS}\n{grid(map(letter, DECK), 52, '')}",
        [DECK, RANKS_ALONE],
        [],
    ),
    "and so may decimals": (
        f"{grid(map(letter, DECK), 52, '')}\n{lines('{c.number}.0')}",
        [RANKS_ALONE, DECK],
        [],
    ),
    "wide digits are digits": (
        NUMBERS.translate({ord(str(n)): 0xFF10 + n for n in range(10)}),
        [DECK],
        [],
    ),
    "a long word of letters is a title": (f"Patiencekartenreihenfolge\n{DECK}", [DECK], []),
    "a 12 is a number even beside ranks run together": (
        f"Deck 12: {grid(map(letter, DECK), 52, '')}",
        [RANKS_ALONE],
        [],
    ),
    "thousands of different words are still words": (
        "".join(f"Deck{n}x Other{n}y Third{n}z\n1:52\n" for n in range(1700)),
        [IN_ORDER] * 1700,
        [ONLY_COUNTS],
    ),
    "numbers among cards with suits are named": (
        " ".join(f"{c} {n * n}" for n, c in enumerate(DECK)),
        [DECK],
        [NoteKind.WORDS_AND_NUMBERS_SKIPPED],
    ),
    "a few words among them are no numbers": (
        str(DECK).replace(" ", " oops ", 1),
        [DECK],
        [NoteKind.WORDS_SKIPPED],
    ),
}

REFUSED = {
    "a title alone has no cards": ("1. ...", "There are no cards"),
    "ranks that repeat are no card numbers": ("1:13 1", "^14 cards; A, A, 2"),
    "suits need ranks": (as_csv([["suit", *SUITS]]), "a suit without a rank"),
    "a short deck is blamed on the title above it": (f"Game 1\n{DECK}\nGame 2\n5H 6D", "at line 3"),
    "a grid's first column is no index unless it counts": (
        grid([2, *DECK.numbers, 9, *OTHER.numbers], 53),
        "^Deck 1: 53 cards",
    ),
    "nor if it starts again": (
        rows([1, 2, 1, 2], (grid(it, 13) for it in groups(DECK.numbers, 13))),
        "^56 cards",
    ),
    "nor if it starts at 2": (
        rows([2, 3, 4, 5], (grid(it, 13) for it in groups(DECK.numbers, 13))),
        "^56 cards",
    ),
    "a short deck in rows of four is not read down the columns": (
        grid([*DECK.numbers[:40], *OTHER.numbers, *DECK.numbers[:40]], 4),
        "^Deck 1: 4♦ is at positions 5 and 48",
    ),
    "a short deck beside a flag is still one column": (
        rows(DECK.ranks[:40], [0, 9, 6, 3] * 10),
        "^40 cards",
    ),
    "a short row under sorted headings lacks a card": (
        as_csv([[f"card{n}" for n in COUNT[::-1]], CODES[:51]]),
        "^51 cards",
    ),
    "one name over three columns is a title": (
        ",,deck\n" + grid([*DECK.numbers, *OTHER.numbers, *DECK.numbers], 3, ","),
        "^Deck 1: 51 cards",
    ),
    "names with any numbers are no title": (
        " ".join(f"Deck{'x' * n} {SCORES[n]}" for n in range(30)) + f"\n{NUMBERS}",
        "is not a card",
    ),
    "nor is one name with a count": (f"turn 1:30\n{NUMBERS}", "“turn”"),
    "a fourteenth pile of numbers is not dropped": (
        piles(labelled=[*NUMBER_PILES, ("A", ["5", "6", "9", "12"])]),
        "^56 cards",
    ),
    "1 to 13 over whole decks labels no piles": (
        "1:13\n" + f"{NUMBERS}\n" * 4,
        "^Deck 1: 65 cards",
    ),
    "a missing space makes a number, and not ranks": ("1:43 4445 46:52", "^4445 at position 44"),
    "twelve piles are a short deck": (piles(labelled=PILES[:12]) + "K:", "^48 cards"),
    "a few 0s and 1s mark no hits": ("0 1", "^2 cards"),
    "hits under a title are still hits": ("My hits\n" + "0 1 0 0 " * 13, "only 0s and 1s"),
    "a blank line within a deck does not end it": (
        f"{grid(CODES[:13], 13)}\n\n{grid(CODES[13:51], 13)}\n{OTHER}",
        "^Deck 1: 51 cards",
    ),
    "nor does one in the only deck": (
        f"{grid(CODES[:45], 9)}\n\n{grid(CODES[45:51], 9)}",
        "^51 cards",
    ),
    "a title is not blamed for a wrong card": ("My deck\n1:51 1", r"is 52\.\)$"),
    "one deck has no number": (f"{NUMBERS[3:]}\nMy score\n5 6", "^51 cards"),
    "nor have decks on one line": ("1:52 1:52", "^104 cards"),
    "a word in a lone named column is named": (
        json.dumps({"cards": [*CODES[:51], "XX"]}),
        "“XX”",
    ),
    "a mistyped rank beside a suit is named": (
        table(rank=[*DECK.ranks[:51], "9 Z9"], suit=SUITS),
        "“Z9”",
    ),
    "a repeated position is no order": (
        table(position=[2, 1, 1, *range(4, 53)], card=CODES),
        "missing or repeated",
    ),
    "a rank among numbers lacks no suit": ("1:51 Q", "^Q at position 52 does not fit"),
    "a number among cards is no rank": (
        grid([*CODES[:51], 40], 52),
        "^40 at position 52 does not fit",
    ),
    "only 53 and 54 may be jokers": ("1:51 60", r"card numbers 1–52\.$"),
    "decks with suits need a line each too": (f"{DECK} {OTHER}", "^104 cards"),
    "a short row halfway down is named": (
        with_row(rows(COUNT, DECK.numbers), 25, "7"),
        "^Entry 26 has 1 value",
    ),
    "a list's numbers start again only at 0 or 1": (
        "".join(f"{5 + at % 26}: {code}\n" for at, code in enumerate(CODES)),
        "missing or repeated",
    ),
    "a vast number is never converted": ("1:" + "9" * 5000, "A range must stay within"),
    "a card among numbers is shown whole": ("1:51 QH", "^Q♥ at position 52"),
    "piles with a wrong card are not uneven": (
        piles().replace(CODES[0], CODES[1]),
        "is at positions 1 and 2",
    ),
    "labelled piles with one left over are no game": (piles() + "5H 6D 9H QD", "cards|position"),
    "a first row of cards labels no columns": (grid([*CODES[:13], *CODES], 13), "^65 cards"),
    "a middle section of a matrix may lack a row": (
        "Columns 1 to 2\n1 2\n3 4\nColumns 3 to 4\n5 6\nColumn 5\n7\n8",
        "differ in their number of rows",
    ),
    "a range may start too high": ("99:1", "A range must stay within"),
    "prose is given up on": ("some words\n" * 1001 + NUMBERS, "at line 1,000"),
    "and so are labels alone": ("x:\n" * 1001 + NUMBERS, "at line 1,000"),
    "one suit throughout is still the suit": (
        table(rank=DECK.ranks, suit=["hearts"] * 52),
        "^9♥ is at positions 1, 26",
    ),
    "a card face up shows a game under way without labels": (
        "".join(f"Face down: {' '.join(cards)}\n" for _, cards in PILES) + "Face up: 5",
        "already under way",
    ),
    "the limit is in bytes": ("♥" * 7_000_000, "limit of 20 MB"),
    "a vast line is no title": ("word " * 100_001 + f"\n{NUMBERS}", "“word” at line 1"),
    "a fault is named before other words": (f"{DECK} oops Joker", "“Joker”"),
    "R says when it stops printing": (
        NUMBERS[:60] + '\n [ reached getOption("max.print") -- omitted 9 ]',
        "was shortened",
    ),
    "a count of rows is no title": ("1 2 3 4 5 6 x\ncard", "“x”"),
    "a card is no title": ("5H first\ncard", "“first”"),
    "a label is no heading": ("Position, card:", "no cards|not a card"),
    "a card is no heading": ("position,5H 6D", "“position”"),
    "suits alone are no headings of a deck": (as_csv([[f"suit{n}" for n in COUNT], SUITS]), "suit"),
    "UTF-16 without a mark is not ASCII": ("1:51".encode("utf-16-le"), "^51 cards"),
    "bytes in no encoding are binary": (b"\x81\x8d\xd8\x00\xdc", "binary file"),
}


@pytest.mark.parametrize("rule", READ)
def test_what_is_read(rule):
    text, decks, kinds = READ[rule]
    readings = read_decks(text)
    assert [it.deck for it in readings] == decks
    assert [note.kind for note in readings[0].notes] == kinds


@pytest.mark.parametrize("rule", REFUSED)
def test_what_is_refused(rule):
    text, cause = REFUSED[rule]
    with pytest.raises(DeckError, match=cause):
        read_decks(text)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("5H\n\nOops\n6D", "Oops"),
        ("5\n6\nsome more words\n7", "some"),
        ("card 5 6 7 8 9 10 J\ncard 9 2 3 4 5 6 7", "card"),  # too wide for a record a card
    ],
)
def test_words_in_the_middle_of_a_short_list_are_named(text, word):
    with pytest.raises(DeckError, match=f"“{word}”"):
        cards_in(text)


def test_an_option_stated_once_holds_for_every_deck():
    readings = read_decks(json.dumps({"deal": "round", "cards": [DECK.numbers, OTHER.numbers]}))
    assert [it.stated_deal for it in readings] == ["round", "round"]


def test_one_deck_is_described_without_numbers():
    (reading,) = read_decks("0:51")
    read_as, note = describe_readings([reading.listed(bottom_first=True)])
    assert read_as == "Read as card numbers 0–51, bottom card first."
    assert note.startswith("Note: Numbers run")
    assert reading.listed(bottom_first=True).deck == IN_ORDER.reversed()


def test_a_note_names_the_decks_that_it_is_on():
    _, note = describe_readings(read_decks(f"{NUMBERS}\n1:52\n1:52"))
    assert note.startswith("Note on decks 2 and 3:")


def test_a_record_over_a_plain_list_is_counted_as_skipped():
    (reading,) = read_decks('{"seed": 7}\n' + NUMBERS)
    assert reading.read_as == "card numbers 1–52 (1 other line skipped)"


def test_exports_write_verdicts_in_lower_case():
    assert as_csv([[True, 1]]) == "true,1\n"
