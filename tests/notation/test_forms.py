import re
from random import Random

import pytest
from hypothesis import given, settings, strategies

from solitaire import Deck, DeckError, parse_deck, play_clock, read_decks
from solitaire.checking.sets.plain import cases_csv, make_test_decks
from solitaire.notation import NoteKind
from solitaire.notation.decoding import as_text, with_accents_blanked
from solitaire.notation.verdicts import play_both, verdicts_csv
from solitaire.notation.writing import as_numbers, moves_table
from tests.notation.forms import FORMS, grid, groups, matlab_sections
from tests.reference import decks, shuffled

IN_ORDER = Deck.from_numbers(range(1, 53))
every_form = pytest.mark.parametrize("name", FORMS)
positions = strategies.integers(0, 51)


def assert_reads_back(name, deck):
    form = FORMS[name]
    (reading,) = read_decks(form.write(deck.cards))
    assert reading.deck == (deck if form.suits else Deck.from_ranks(deck.ranks))
    return reading


@every_form
@settings(max_examples=5)
@given(deck=decks)
def test_any_deck_reads_back_with_a_note_only_where_something_was_assumed(name, deck):
    notes, wanted = assert_reads_back(name, deck).notes, FORMS[name].note
    assert [wanted in note for note in notes] == [True] if wanted else not notes


@every_form
def test_orderly_decks_are_not_mistaken_for_numbering(name):
    by_rank = Deck(tuple(sorted(IN_ORDER)))
    one_swap = Deck.from_numbers([*range(1, 20), 21, 20, *range(22, 53)])
    for deck in (IN_ORDER, IN_ORDER.reversed(), by_rank, one_swap):
        assert_reads_back(name, deck)


@every_form
@settings(max_examples=4)
@given(deck=decks, at=positions, other=positions)
def test_a_dropped_doubled_or_replaced_card_is_refused(name, deck, at, other):
    before, card, after = deck.cards[:at], deck[at], deck.cards[at + 1 :]
    faulty = [(*before, *after), (*before, card, card, *after)]
    if deck[other].rank != card.rank:
        faulty.append((*before, deck[other], *after))
    for cards in faulty:
        with pytest.raises(DeckError):
            read_decks(FORMS[name].write(cards))


@every_form
def test_a_garbled_character_never_gives_another_deck_silently(name):
    for seed in range(20):
        garble_and_read(name, shuffled(seed), Random(f"{name} {seed}"))


def garble_and_read(name, deck, random):
    text = FORMS[name].write(deck.cards)
    at = random.randrange(len(text))
    garbled = text[:at] + random.choice(["", text[at] * 2, *"0159xQh?-. \n"]) + text[at + 1 :]
    try:
        readings = read_decks(garbled)
    except DeckError:
        return
    if [it.deck.ranks for it in readings] != [deck.ranks]:
        # The form's usual note excuses nothing: a new one must speak of the order or the counter.
        new_notes = set(readings[0].notes) - set(read_decks(text)[0].notes)
        assert any(re.search("order|just count|set aside", note) for note in new_notes), garbled


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_files_as_they_are_saved(encoding, line_end):
    deck = shuffled(1)
    text = "Café deck\nPosition;Card\n" + "".join(
        f"{n};“{it.code}”\xa0\n" for n, it in enumerate(deck, 1)
    )
    assert parse_deck(text.replace("\n", line_end).encode(encoding)) == deck


@pytest.mark.parametrize("comment", [b"# caf\xe9", b"// \x81ber", b"% \x8f\xff"])
def test_a_byte_of_another_code_page_spoils_no_suit(comment):
    deck = shuffled(1)
    assert parse_deck(comment + b"\n" + " ".join(map(str, deck)).encode()) == deck


def test_suits_as_a_windows_console_prints_them():
    deck = shuffled(1)
    printed = " ".join(card.code[:-1] + chr(3 + "HDCS".index(card.suit)) for card in deck)
    assert parse_deck(printed.encode()) == parse_deck(printed) == deck


@pytest.mark.parametrize("word", ["förlorade", "gagné", "¡Ganó"])
def test_a_typed_word_loses_its_accents_as_a_file_in_a_code_page_does(word):
    assert with_accents_blanked(word) == as_text(word.encode("cp1252"))


@pytest.mark.parametrize("spell", [str, lambda card: card.number, lambda card: card.rank])
@pytest.mark.parametrize("height", [4, 18, 26, 30])
@pytest.mark.parametrize("heading", ["Position,Card,", "No,Card,,", "pos.{0},card.{0},", ""])
def test_parts_side_by_side_are_read_by_their_positions(spell, height, heading):
    deck, gap = shuffled(1), "," * heading.endswith(",,")
    entries = [f"{at},{spell(card)},{gap}" for at, card in enumerate(deck, 1)] + [",," + gap] * 8
    parts = range(-(-52 // height))
    rows = ("".join(entries[row + part * height] for part in parts) for row in range(height))
    text = "\n".join(["".join(map(heading.format, parts)), *rows])
    assert parse_deck(text).ranks == deck.ranks


def test_decks_side_by_side_each_obey_their_own_positions():
    first, second = shuffled(1), shuffled(2)
    rows = (f"{at + 1},{first[at]},{52 - at},{second[51 - at]}\n" for at in range(52))
    readings = read_decks("Position,Card,Position,Card\n" + "".join(rows))
    assert [reading.deck for reading in readings] == [first, second]


@pytest.mark.parametrize("stray", [0, 9, 51])
@pytest.mark.parametrize(
    ("heading", "entry"),
    [
        ("Position,Card\n", "{at},{card}\n"),
        ("Position Card\n", "{at} {card}\n"),
        ("No,Card\n", "{at},{card}\n"),
        ("pile,card\n", "{pile},{card}\n"),
        (",".join(f"card{at}" for at in range(52, 0, -1)) + "\n", "{card},"),
    ],
)
def test_a_stray_word_never_cancels_a_stated_order(heading, entry, stray):
    cards = [card.code for card in shuffled(1)]
    cards[stray] += " oops"
    rows = [entry.format(at=at + 1, pile=at // 4 + 1, card=cards[at]) for at in range(52)]
    with pytest.raises(DeckError, match="“oops” at line"):
        read_decks(heading + "".join(reversed(rows)))


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("entry", ["{at},{card} oops\n", "{card} oops,{at}\n"])
def test_positions_that_agree_with_the_listing_excuse_a_stray_word(first, entry):
    deck = shuffled(1)
    rows = (entry.format(at=at, card=card) for at, card in enumerate(deck, first))
    (reading,) = read_decks("Cards by position\n" + "".join(rows).replace(" oops", "", 51))
    assert reading.deck == deck
    assert "“oops”" in reading.notes[0]


@pytest.mark.parametrize("form", ["{0} 0", "{0}\n{0}\n0\n", "{0} 0\n{0} 0"])
@pytest.mark.parametrize("spell", [lambda card: card.code[:-1], lambda card: str(card.number)])
def test_a_closing_zero_ends_a_deck(form, spell):
    deck = shuffled(1)
    readings = read_decks(form.format(" ".join(map(spell, deck))))
    assert [reading.deck.ranks for reading in readings] == [deck.ranks] * form.count("{0}")
    assert "mark the end" in readings[0].notes[0]


@pytest.mark.parametrize("form", ["[True, [], {}]", "({}, None)", 'save = ["Ann", 3, {}, false]'])
def test_a_saved_game_gives_its_deck_and_names_the_rest(form):
    deck = shuffled(1)
    (reading,) = read_decks(form.format(list(deck.numbers)))
    assert reading.deck == deck
    assert "skipped" in reading.notes[0]


@pytest.mark.parametrize(
    "text", ["1:52", "deck = [1:52];", "(1 : 52)'", "1:1:52", "[1:26, 27:52]", "1..52", "> c(1:52)"]
)
def test_ranges_count_up(text):
    assert parse_deck(text) == IN_ORDER


@pytest.mark.parametrize("text", ["52:-1:1", "52:1", ">> deck = [52 : -1 : 1]"])
def test_ranges_count_down(text):
    assert parse_deck(text) == IN_ORDER.reversed()


@pytest.mark.parametrize("width", [3, 8])
def test_a_matrix_printed_in_sections_is_put_together_again(width):
    deck = shuffled(2)
    assert parse_deck(matlab_sections(groups(deck.numbers, 13), width)) == deck
    assert parse_deck(matlab_sections(groups(deck.numbers, 4), width)) == deck


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Bottom card first:\n{}", "bottom first"),
        ("deck = [{}]\nrandom.shuffle(deck)", "random.shuffle("),
    ],
)
def test_words_that_might_change_the_order_are_noted(text, note):
    (reading,) = read_decks(text.format(as_numbers(shuffled(3))))
    assert note in reading.notes[0]


@given(decks, strategies.booleans())
def test_the_products_own_exports_read_back(deck, suits):
    deck = deck if suits else Deck.from_ranks(deck.ranks)
    game = play_clock(deck, "round")
    exports = [str(deck), as_numbers(deck), moves_table(game), moves_table(game, "\t")]
    for text in (*exports, verdicts_csv([play_both(deck)])):
        assert parse_deck(text) == deck


def test_test_decks_read_back_and_say_their_deal():
    cases = make_test_decks(1, 12, "round")
    readings = read_decks(cases_csv(cases))
    assert [it.deck for it in readings] == [case.verdicts.deck for case in cases]
    assert "“round”" in readings[0].notes[0]


def test_rows_sorted_by_card_follow_their_position_column():
    deck = shuffled(4)
    rows = sorted((card.number, at) for at, card in enumerate(deck, 1))
    (reading,) = read_decks("card,position\n" + grid((f"{a},{b}" for a, b in rows), 1))
    assert reading.deck == deck
    assert "order of their positions" in reading.notes[0]


def test_a_position_in_the_deck_outranks_a_column_of_piles():
    deck = shuffled(4)
    rows = sorted((card.code, at % 13 + 1, at + 1) for at, card in enumerate(deck))
    assert parse_deck("card,pile,position\n" + grid(sum(rows, ()), 3, ",")) == deck


def test_a_card_column_that_only_counts_gives_way_to_shuffled_ranks():
    deck = Deck.from_ranks(shuffled(5).ranks)
    rows = (f"{at},{card.rank}" for at, card in enumerate(deck, 1))
    assert parse_deck("Card number,Rank\n" + grid(rows, 1)) == deck


def test_the_heading_0_of_a_nameless_pandas_column_is_no_card():
    assert parse_deck(grid([0, *shuffled(6).numbers], 1)) == shuffled(6)


@pytest.mark.parametrize(("deal", "calls"), [("blocks", 13), ("round", 3)])
def test_a_table_states_its_deal_and_calls(deal, calls):
    (reading,) = read_decks(verdicts_csv([play_both(shuffled(1), deal, calls)]))
    assert (reading.listed(True).stated_deal, reading.stated_calls) == (deal, calls)


@pytest.mark.parametrize("arrow", [" -> ", "->", " => ", " --> ", " → ", "⇒", " ->\n", " <-> "])
@pytest.mark.parametrize("spell", ["{0.code}", "{0.number}", "{0.name}", "({0.rank}, '{0.suit}')"])
def test_arrows_between_cards_separate_them(arrow, spell):
    (reading,) = read_decks("deck:\n" + arrow.join(map(spell.format, shuffled(1))))
    assert (reading.deck, reading.notes) == (shuffled(1), ())


@pytest.mark.parametrize("arrow", [" <- ", " ← "])
def test_arrows_that_point_back_are_noted(arrow):
    (reading,) = read_decks(arrow.join(map(str, shuffled(1))))
    assert (reading.deck, reading.notes[0].kind) == (shuffled(1), NoteKind.MAYBE_BOTTOM_FIRST)


def test_an_arrow_after_each_position_still_labels_its_card():
    entries = sorted(enumerate(shuffled(1).numbers, 1), key=lambda it: it[1])
    assert parse_deck("\n".join(f"{at} -> {card}" for at, card in entries)) == shuffled(1)


@pytest.mark.parametrize("end", ["\x1a", "\r\n\x1a", "\r\n\x1a\r\n", "\x1a\r\n", "\n\x1a\x1a \n\n"])
@pytest.mark.parametrize("name", ["codes", "position and card"])
def test_a_final_ctrl_z_is_no_card(name, end):
    (reading,) = read_decks((FORMS[name].write(shuffled(1)) + end).encode())
    assert (reading.deck, reading.notes) == (shuffled(1), ())
    assert "skipped" not in reading.read_as
