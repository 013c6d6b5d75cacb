import json
import re
from random import Random

import pandas as pd
import pytest

from solitaire import Deck, DeckError, read_decks
from solitaire.cards import RANK_LABELS, RANK_NAMES
from tests.notation.forms import grid, groups, suit_name
from tests.reference import shuffled

LABELS = {
    "letters": RANK_LABELS.get,
    "names": lambda rank: RANK_NAMES[rank].title(),
    "plurals": lambda rank: f"{RANK_NAMES[rank].title()}{'e' * (rank == 6)}s",
    "numbers": "Pile {}".format,
    "from 0": lambda rank: f"Pile {rank - 1}",
    "joined": "pile{}".format,
    "with a centre": lambda rank: "Centre" if rank == 13 else f"Stack #{rank}",
    "hours": lambda rank: "Middle" if rank == 13 else f"{rank} o'clock",
    "times": lambda rank: "Center" if rank == 13 else f"{rank}:00",
    "two at once": lambda rank: f"Position {rank % 13 + 1} ({RANK_LABELS[rank]})",
    "with sizes": "Pile {} (4 cards)".format,
}
CARDS = {
    "codes": lambda card: card.code,
    "names": lambda card: card.name,
    "suit first": lambda card: f"{suit_name(card)} {card.rank}",
    "records": lambda card: f"Card(rank={card.rank}, suit='{card.suit}', colour='red')",
    "numbers": lambda card: str(card.number),
    "ranks": lambda card: RANK_LABELS[card.rank],
}
PILES = {
    "a line each": "{label}: {cards}\n",
    "a map": "'{label}': [{cards}], ",
    "under headings": "{label}\n{cards}\n\n",
    "in parts": "{label}\nFace down: {cards}\nFace up:\n",
    "empty part first": "{label}: faceUp=[] faceDown=[{cards}]\n",
    "labelled last": "{{cards: [{cards}], name: '{label}'}},\n",
}


def written(deck, shape="a line each", label="numbers", card="codes"):
    piles = list(enumerate(groups(deck, 4), 1))
    Random(str(deck)).shuffle(piles)
    return "".join(
        PILES[shape].format(label=LABELS[label](rank), cards=", ".join(map(CARDS[card], pile)))
        for rank, pile in piles
    )


def assert_piles(text, deck):
    (reading,) = read_decks(text)
    assert reading.deck in (deck, Deck.from_ranks(deck.ranks))
    assert any("blocks-last" in note for note in reading.notes)
    return reading


@pytest.mark.parametrize("shape", PILES)
@pytest.mark.parametrize("card", CARDS)
def test_labels_decide_the_order(shape, card):
    for seed, label in enumerate(LABELS):
        reading = assert_piles(written(shuffled(seed), shape, label, card), shuffled(seed))
        assert reading.deck.has_suits == (card != "ranks"), label


DECK = shuffled(1)
CODES = {RANK_LABELS[n]: [it.code for it in pile] for n, pile in enumerate(groups(DECK, 4), 1)}
BY_NAME = dict(sorted(CODES.items()))
FLAGGED = {key: [f"{code} FACE_DOWN" for code in pile] for key, pile in BY_NAME.items()}
RECORDS = {key: [{"code": it, "faceUp": False} for it in pile] for key, pile in BY_NAME.items()}


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"seed": 7, "piles": BY_NAME}, indent=2),
        json.dumps(RECORDS),
        "\n".join(f"{key}: {re.sub('[CDHS] F', ' F', grid(it, 4))}" for key, it in FLAGGED.items()),
        "\n".join(f"{key} - {grid(pile, 4)}" for key, pile in FLAGGED.items()),
        "\n".join(f"down: {grid(pile, 4)} up:" for pile in CODES.values()),
        "\n".join(f"{key.replace('K', 'C')}: {grid(pile, 4)}" for key, pile in BY_NAME.items()),
        "\n".join(f"Pile {key}\n{grid(pile, 1)}" for key, pile in BY_NAME.items()),
        "Pile,Top,Second,Third,Last\n"
        + grid((f"{k},{grid(v, 4, ',')}" for k, v in BY_NAME.items()), 1),
        "pile,card\n" + grid((f"{key},{it}" for key, pile in BY_NAME.items() for it in pile), 1),
        pd.DataFrame(BY_NAME).to_string(),
        pd.DataFrame(BY_NAME).add_prefix("Pile ").to_csv(index=False),
    ],
    ids=lambda text: ascii(text[:25]),
)
def test_other_shapes_of_piles(text):
    assert_piles(text, DECK)


def test_piles_from_0_say_that_0_is_the_ace():
    assert "Pile 0 was taken as the ace" in read_decks(written(DECK, label="from 0"))[0].notes[1]


@pytest.mark.parametrize("first", [0, 1])
def test_records_in_piles_may_number_their_suits(first):
    piles = {
        rank: [{"rank": it.rank, "suit": (it.number - 1) // 13 + first} for it in pile]
        for rank, pile in reversed(list(enumerate(groups(DECK, 4), 1)))
    }
    (reading,) = read_decks(json.dumps(piles))
    assert reading.deck == DECK
    assert "Suits are numbers" in reading.notes[1]


def test_piles_with_unknown_labels_say_that_they_are_read_as_listed():
    text = "\n".join(f"{'x' * n}: {grid(pile, 4)}" for n, pile in enumerate(CODES.values(), 1))
    assert "No labels that we know" in assert_piles(text, DECK).notes[1]


def test_many_games_of_piles():
    decks = [shuffled(seed) for seed in range(40)]
    assert [it.deck for it in read_decks("\n".join(map(written, decks)))] == decks


def test_a_few_cards_beside_piles_are_not_dropped():
    with pytest.raises(DeckError):
        read_decks(f"{written(DECK)}\nIn hand: {DECK[0].code} {DECK[1].code}")


def test_a_deck_beside_piles_is_not_lost():
    first, second = read_decks(f"Shuffled: {shuffled(2)}\n{written(DECK)}")
    assert (first.deck, second.deck) == (shuffled(2), DECK)
    (reading,) = read_decks(f"{written(DECK)}\n{shuffled(2).numbers}")
    assert "another deck" in reading.notes[-1]


TOP = DECK[0].code


@pytest.mark.parametrize(
    "text",
    [
        written(DECK, "empty part first").replace(f"] faceDown=[{TOP}, ", f"{TOP}] faceDown=["),
        written(DECK, "in parts").replace(f"{TOP}, ", "").replace("up:", f"up: {TOP}", 1),
        written(DECK).replace(f"{TOP}, ", "").replace("Pile 5:", f"Pile 5: {TOP},"),
        written(DECK).replace(f"{TOP}, ", ""),
        json.dumps(RECORDS).replace("false", "true", 5),
        json.dumps(FLAGGED).replace("DOWN", "UP", 5),
    ],
    ids=lambda text: ascii(text[:25]),
)
def test_a_game_under_way_is_refused_as_such(text):
    with pytest.raises(DeckError, match="under way"):
        read_decks(text)


@pytest.mark.parametrize("card", ["codes", "numbers", "ranks"])
def test_a_repeated_label_is_refused(card):
    with pytest.raises(DeckError):
        read_decks(written(DECK, card=card).replace("Pile 5:", "Pile 6:"))
