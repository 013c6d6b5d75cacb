import json

import numpy as np
import pandas as pd
import pytest

from solitaire import Deck, DeckError, parse_deck, parse_decks, read_decks
from solitaire.notation import describe_readings, limits
from solitaire.notation.layouts import fields
from solitaire.notation.lexer.document import Document
from solitaire.notation.writing import as_numbers
from tests.notation.forms import FORMS, grid, matlab_sections
from tests.reference import shuffled


def one_after_another(name, between="\n", head=""):
    def write(decks):
        texts = (head.format(n) + FORMS[name].write(it) for n, it in enumerate(decks, 1))
        return between.join(texts)

    return write


def table(decks):
    return [[card.number for card in deck] for deck in decks]


LAYOUTS = {
    "a line each": one_after_another("numbers"),
    "run together": one_after_another("codes run together"),
    "names": one_after_another("names"),
    "labelled lines": one_after_another("codes", head="Deck {}: "),
    "numbered lines": one_after_another("numbers", head="{}. "),
    "an index column": one_after_another("a row of cells", head="{}\t"),
    "headings": one_after_another("codes in four rows", head="Game {}\n"),
    "paragraphs": one_after_another("codes in four rows", "\n\n"),
    "UVa 170": lambda decks: one_after_another("codes in four rows")(decks) + "\n#\n",
    "numbered lists": one_after_another("numbered"),
    "tables": one_after_another("position and card"),
    "tuples": one_after_another("tuples"),
    "R": one_after_another("R"),
    "JSON documents": one_after_another("JSON"),
    "a list of lists": lambda decks: str(table(decks)),
    "pandas CSV": lambda decks: pd.DataFrame(table(decks)).to_csv(),
    "pandas CSV without index": lambda decks: pd.DataFrame(table(decks)).to_csv(index=False),
}
WHOLE_MATRICES = {
    "NumPy": lambda decks: np.array2string(np.array(table(decks)), threshold=10**6),
    "MATLAB": lambda decks: matlab_sections(table(decks), 13),
    "a column each": lambda decks: pd.DataFrame(table(decks)).T.add_prefix("Deck ").to_csv(),
}


@pytest.mark.parametrize("count", [2, 4, 13, 52, 60])
@pytest.mark.parametrize("name", LAYOUTS | WHOLE_MATRICES)
def test_many_decks_read_back_in_order(name, count):
    decks = [shuffled(seed) for seed in range(count)]
    assert parse_decks((LAYOUTS | WHOLE_MATRICES)[name](decks)) == decks


@pytest.mark.parametrize("name", LAYOUTS)
def test_the_deck_at_fault_is_named(name):
    decks = [list(shuffled(seed)) for seed in range(4)]
    decks[2][5] = decks[2][6]
    with pytest.raises(DeckError, match=r"^Deck 3: .* is at positions 6 and 7"):
        parse_decks(LAYOUTS[name](decks))


@pytest.mark.parametrize(
    "name", ["a line each", "headings", "paragraphs", "UVa 170", "numbered lists"]
)
def test_a_short_deck_does_not_borrow_from_the_next(name):
    decks = [list(shuffled(seed)) for seed in range(4)]
    missing = decks[1].pop()
    with pytest.raises(DeckError, match=f"^Deck 2: 51 cards; {missing} is missing"):
        parse_decks(LAYOUTS[name](decks))


@pytest.mark.parametrize(
    "name", ["codes run together", "ranks run together", "pictures", "numbers"]
)
def test_a_garbled_line_is_not_skipped_as_a_heading(name):
    lines = [FORMS[name].write(shuffled(seed)) for seed in range(3)]
    lines[1] = lines[1][:20] + "x" + lines[1][20:]
    with pytest.raises(DeckError, match="line 2"):
        parse_decks("\n".join(lines))


def test_each_deck_may_have_its_own_form_and_notes():
    names = ["numbers", "codes", "numbers from 0"]
    readings = read_decks("\n".join(FORMS[name].write(shuffled(1)) for name in names))
    assert [it.deck for it in readings] == [shuffled(1)] * 3
    first, note = describe_readings(readings)
    assert first.startswith("Read 3 decks, some as card numbers 1–52; and some as ")
    assert note.startswith("Note on deck 3: Numbers run from 0 to 51")


def test_a_first_row_in_order_is_read_as_a_deck_with_a_note():
    first, second = read_decks(grid([*range(1, 53), *shuffled(1).numbers], 52, ","))
    assert "just count" in first.notes[0]
    assert (second.deck, second.notes) == (shuffled(1), ())


def test_parse_deck_wants_exactly_one():
    with pytest.raises(DeckError, match="found 2"):
        parse_deck("1:52\n52:1")


@pytest.mark.parametrize("name", LAYOUTS)
def test_the_limit_on_decks_is_exact(name, monkeypatch):
    monkeypatch.setattr(limits, "MOST_DECKS", 5)
    decks = [shuffled(seed) for seed in range(6)]
    assert len(parse_decks(LAYOUTS[name](decks[:5]))) == 5
    with pytest.raises(DeckError, match="more than 5 decks"):
        parse_decks(LAYOUTS[name](decks))


@pytest.mark.parametrize("name", ["labelled lines", "headings", "run together", "a list of lists"])
def test_too_many_decks_are_refused_before_they_are_read(name, monkeypatch):
    monkeypatch.setattr(limits, "MOST_DECKS", 200)
    decks, shares = [shuffled(seed) for seed in range(201)], []
    with pytest.raises(DeckError, match="more than 200 decks"):
        read_decks(LAYOUTS[name](decks), progress=shares.append)
    assert shares == []
    assert parse_decks(LAYOUTS[name](decks[:200])) == decks[:200]


def test_lists_beside_the_decks_do_not_count_towards_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "MOST_DECKS", 200)
    decks = [shuffled(seed) for seed in range(200)]
    records = [{"cards": it.numbers, "calls": [*range(1, 14)] * 4} for it in decks]
    assert parse_decks(json.dumps(records)) == decks


def test_ranges_that_outgrow_their_text_are_refused_before_its_end(monkeypatch):
    monkeypatch.setattr(limits, "MOST_BYTES", 300_000)
    monkeypatch.setattr(limits, "MOST_DECKS", 5000)
    shares = []
    with pytest.raises(DeckError, match="more than 5,000 decks"):
        read_decks("1:52\n" * 50_000, progress=shares.append)
    assert shares == [0]


def test_a_column_for_each_position_may_stand_among_others():
    decks = [shuffled(seed) for seed in range(3)]
    frame = pd.DataFrame(table(decks), columns=[f"card{n}" for n in range(1, 53)])
    readings = read_decks(frame.assign(calls=13).to_csv(index_label="game"))
    assert [(it.deck, it.stated_calls) for it in readings] == [(deck, 13) for deck in decks]


def test_the_limit_on_size_counts_bytes():
    deck = as_numbers(shuffled(1))
    assert parse_deck(deck.ljust(limits.MOST_BYTES)) == shuffled(1)
    for too_big in (b" " * (limits.MOST_BYTES + 1), "♥" * (limits.MOST_BYTES // 2)):
        with pytest.raises(DeckError, match="limit of 20 MB"):
            parse_decks(too_big)


def test_an_index_column_may_count_into_the_thousands():
    assert len(parse_decks("".join(f"{n} 1:52\n" for n in range(13_000)))) == 13_000


@pytest.mark.parametrize("name", ["a line each", "JSON documents", "pandas CSV"])
def test_progress_rises_to_1_and_may_cancel(name):
    text, shares = LAYOUTS[name]([shuffled(seed) for seed in range(1000)]), []
    read_decks(text, progress=shares.append)
    assert shares == sorted(shares)
    assert 0 <= shares[0] < 0.3 < shares[len(shares) // 2] < shares[-1] == 1
    with pytest.raises(ZeroDivisionError):
        read_decks(text, progress=lambda share: 1 / 0)


def test_reading_may_be_cancelled_while_records_are_gathered():
    shares = []
    document = Document(LAYOUTS["JSON documents"]([shuffled(1)]), shares.append)
    assert document.symbols
    shares.clear()
    fields.propose(document)
    assert shares


@pytest.mark.parametrize("sort_keys", [False, True])
def test_our_json_reads_back_with_each_decks_own_options(sort_keys):
    decks = [shuffled(1), Deck.from_ranks(shuffled(2).ranks), shuffled(3)]
    options = [("blocks", 13), ("blocks", 13), ("blocks-last", 3)]
    documents = [
        {
            "cards": deck.numbers,
            "ranks": deck.ranks,
            "read_as": "ranks 0–12, bottom card first",
            "notes": ["Its cards 1 2"],
            "clock": {"deal": deal, "last_card": "KD", "restarts": 2},
            "frustration": {"matches": [1, 5], "calls": calls},
        }
        for deck, (deal, calls) in zip(decks, options, strict=True)
    ]
    readings = read_decks("\n".join(json.dumps(it, sort_keys=sort_keys) for it in documents))
    assert [it.deck for it in readings] == decks
    assert [(it.stated_deal, it.stated_calls) for it in readings] == options
    assert [len(it.notes) for it in readings] == [0, 0, 2]


def test_skipped_lines_are_counted():
    assert read_decks("Hello\n1:52\nGoodbye")[0].read_as.endswith("(2 other lines skipped)")
