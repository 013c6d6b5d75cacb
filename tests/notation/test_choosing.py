"""Why one column is taken as the cards rather than another."""

import subprocess
import sys

import pytest

from solitaire import DeckError, parse_decks
from solitaire.cards import RANK_LABELS
from solitaire.notation.decks import choosing
from solitaire.notation.decks.reasons import Reasons, reasons_for
from solitaire.notation.explaining import explain
from solitaire.notation.writing import as_csv, as_numbers
from tests.reference import shuffled

DECK, OTHER = shuffled(1), shuffled(2)
COUNT, CODES = range(1, 53), [card.code for card in DECK]
LETTERS = [RANK_LABELS[rank] for rank in DECK.ranks]
BLACKJACK = [min(rank, 10) for rank in DECK.ranks]

# In each table the first column wins, and the second would without that reason.
TABLES = {
    "is_varied": {"mine": DECK.numbers, "card": [f"{1 + n % 2}H" for n in COUNT]},
    "is_not_bookkeeping": {"mine": DECK.ranks, "from pile": OTHER.ranks},
    "holds_lists": {"mine": [as_numbers(DECK)] * 52, "last": CODES},
    "has_suits": {"mine": CODES, "card": OTHER.ranks},
    "is_not_positions": {"value": COUNT, "position": OTHER.numbers},
    "is_shuffled_deck": {"mine": DECK.numbers, "deck": COUNT},
    "is_named_as_cards": {"card": DECK.ranks, "value": OTHER.ranks},
    "does_not_count_up": {"left": COUNT[::-1], "mine": COUNT},
    "is_whole_deck": {"card": DECK.ranks, "rank": BLACKJACK},
    "is_spelt_out": {"mine": LETTERS, "other": OTHER.ranks},
    "tells_suits_apart": {"mine": DECK.numbers, "value": OTHER.ranks},
    "may_be_named_as_cards": {"value": DECK.ranks, "other": OTHER.ranks},
}


def outcome(text):
    try:
        return parse_decks(text)
    except DeckError:
        return None


@pytest.mark.parametrize("reason", Reasons._fields)
def test_each_reason_decides_some_table(reason, monkeypatch):
    table = TABLES[reason]
    text, (winner, loser) = as_csv([table, *zip(*table.values(), strict=True)]), table
    _, chosen, beaten, *_ = explain(text).splitlines()
    assert chosen.startswith(f"“{winner}”")
    assert beaten.startswith(f"“{loser}”")
    assert f"loses on {reason}." in beaten

    decks = parse_decks(text)
    monkeypatch.setattr(choosing, "reasons_for", lambda it: reasons_for(it)._replace(**{reason: 0}))
    assert outcome(text) != decks


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("1:51", "Refused: 51 cards"),
        ("1:52", "A nameless column (1 2 3 …) is chosen."),
        ("Row 2: 27:52\nRow 1: 1:26", "The first try stopped: The list is numbered out of order"),
        (as_csv([("a1", "a2"), *zip(DECK, OTHER, strict=True)]), "ties on every reason"),
        (as_csv([("card", "order"), *zip(CODES, COUNT, strict=True)]), "It states the order."),
    ],
    ids=lambda value: ascii(value)[:25],
)
def test_the_explanation_tells_what_else_happened(text, told):
    assert told in explain(text)


def test_the_explanation_leaves_out_suits_that_were_joined_to_their_ranks():
    text = as_csv([("rank", "suit"), *((card.rank, card.suit) for card in DECK)])
    _, chosen, beaten, outcome = explain(text).splitlines()
    assert chosen.startswith("“rank”")
    assert beaten.startswith("“rank”")
    assert beaten.endswith("loses on has_suits.")
    assert outcome.startswith("Read as suits and ranks")


def test_the_explanation_runs_as_a_module_on_a_file_or_a_pipe(tmp_path):
    (tmp_path / "deck.txt").write_text("1:52")
    command = [sys.executable, "-X", "utf8", "-m", "solitaire.notation"]
    of_file = subprocess.check_output([*command, tmp_path / "deck.txt"], input=b"")
    assert of_file.startswith(b"Layout: listing\nA nameless column")
    assert subprocess.check_output(command, input=b"1:52") == of_file
