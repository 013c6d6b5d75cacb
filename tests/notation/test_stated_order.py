"""A text that gives each card's place is read in that order or refused, and is no other deck."""

import json
from random import Random

import pandas as pd
import pytest

from solitaire import Deck, DeckError, mark_text, parse_deck, parse_decks, play_clock, read_decks
from solitaire.checking.sets.formats import decks_text
from solitaire.notation import NoteKind
from solitaire.text.wording import ordinal
from tests.notation.forms import grid, groups
from tests.reference import shuffled

DECK, OTHER, IN_ORDER = shuffled(1), shuffled(2), Deck.from_numbers(range(1, 53))
PLACED = list(enumerate(DECK, 1))
LISTINGS = {
    "by card": sorted(PLACED, key=lambda it: it[1].number),
    "by code": sorted(PLACED, key=lambda it: it[1].code),
    "at random": [PLACED[number - 1] for number in OTHER.numbers],
    "from the bottom": PLACED[::-1],
}
DECK_WINS = play_clock(DECK).won
QUESTION = "could be the cards’ positions"


def lines(entry, placed, head=""):
    return head + "".join(entry.format(n=n, c=c, nth=ordinal(n)) + "\n" for n, c in placed)


def side_by_side(entry, between, parts, deck=DECK):
    placed, height = list(enumerate(deck, 1)), -(-52 // parts)
    rows = ((entry.format(n=n, c=c) for n, c in placed[at::height]) for at in range(height))
    return "\n".join(map(between.join, rows))


@pytest.mark.parametrize("parts", [2, 3, 4])
@pytest.mark.parametrize("card", ["{c.code}", "{c.name}", "{c.number}"])
@pytest.mark.parametrize(
    ("entry", "between"),
    [("{n},@", ","), ("@\t{n}", "\t"), ("{n}) @", "  "), ("{n}. @", "  "), ("| {n} | @ ", "")],
)
def test_parts_side_by_side_are_read_by_their_numbers(entry, between, card, parts):
    text = side_by_side(entry.replace("@", card), between, parts)
    (reading,) = read_decks(text)
    assert reading.deck == DECK
    assert [note.kind for note in reading.notes] == [NoteKind.SORTED_BY_POSITION]
    assert parse_deck(f"My stack\n\n{text}") == DECK


def test_a_sorted_pack_in_parts_is_read_by_its_numbers_too():
    assert parse_deck(side_by_side("{n},{c.name}", ",", 4, IN_ORDER)) == IN_ORDER


def test_a_repeated_card_in_parts_is_named_by_its_positions():
    text = side_by_side("{n},{c.name}", ",", 2).replace(DECK[29].name, DECK[2].name)
    with pytest.raises(DeckError, match=f"{DECK[2]} is at positions 3 and 30"):
        read_decks(text)


def test_positions_beside_no_cards_are_no_deck():
    with pytest.raises(DeckError, match="“card” is empty"):
        read_decks(lines("{n},", LISTINGS["by card"], "Position,Card\n"))


def test_a_mistyped_number_does_not_leave_the_parts_as_listed():
    with pytest.raises(DeckError, match=QUESTION):
        read_decks(side_by_side("{n},{c.name}", ",", 2).replace(",30,", ",31,"))


@pytest.mark.parametrize("entry", ["{n},{c.number}", "{c.code},{c.number}"])
def test_a_perfect_riffle_is_not_taken_for_parts_side_by_side(entry):
    riffled = Deck.from_numbers(n + half for n in range(1, 27) for half in (0, 26))
    assert parse_deck(lines(entry, enumerate(riffled, 1))) == riffled


@pytest.mark.parametrize("listing", LISTINGS)
@pytest.mark.parametrize(
    ("head", "entry"),
    [
        ("Card,Index\n", "{c.code},{n}"),
        ("Turn\tCard\n", "{n}\t{c.name}"),
        ("Card,Turn\n", "{c.number},{n}"),
        ("Rank,Suit,Whenever\n", "{c.rank},{c.suit},{n}"),
        ("", "{n} {c.code}"),
        ("", "{c.code}: {n}"),
        ("", "{c.name}: {n}"),
        ("", "{c.name} was drawn on turn {n}"),
        ("", '{{"card": "{c.code}", "id": {n}}}'),
        ("", "{n}. {c.code} (red)"),
        ("", "The {c.code} is the {nth} card"),
    ],
)
def test_numbers_that_could_be_positions_are_asked_about(head, entry, listing):
    assert parse_deck(lines(entry, PLACED, head)) == DECK
    with pytest.raises(DeckError, match=QUESTION):
        read_decks(lines(entry, LISTINGS[listing], head))


def test_the_question_names_the_column_and_a_remedy_that_works():
    text = lines("{c.code},{n}", LISTINGS["by card"], "Card,Index\n")
    with pytest.raises(DeckError, match=r"under “index” .* head them “position”"):
        read_decks(text)
    assert parse_deck(text.replace("Index", "position")) == DECK


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"cards": [it.code for it in OTHER], "index": DECK.numbers}),
        f"Card,{grid(IN_ORDER.numbers, 52, ',')}\nTurn,{grid(DECK.numbers, 52, ',')}",
        lines("{c.rank} {n}", LISTINGS["at random"]),
        lines("{c.code},{n}", PLACED + LISTINGS["by card"], "card,turn\n"),
        # Each card is three ranks above the last, so the places repeat as card numbers do.
        "".join(
            f"{c.code},{9 * c.rank % 13 + 13 * (at // 13) + 1}\n" for at, c in enumerate(IN_ORDER)
        ),
    ],
    ids=["lists", "rows", "ranks", "the last deck", "a stack"],
)
def test_they_are_asked_about_in_any_layout(text):
    with pytest.raises(DeckError, match=QUESTION):
        read_decks(text)


@pytest.mark.parametrize(
    "text",
    [
        pd.DataFrame({"card": list(map(str, DECK)), "index": DECK.numbers}).to_csv(),
        "".join(f"{4 * (c.rank - 1) + (c.number - 1) // 13},{c.code}\n" for c in DECK),
        "".join(f"{c.code}, {52 - n} to go\n" for n, c in PLACED),
        "".join(f"{53 - n} left: drew {c.code}\n" for n, c in PLACED),
        json.dumps({"before": OTHER.numbers, "shuffled": DECK.numbers}),
    ],
    ids=["card numbers", "rank by rank", "down to 0", "cards left", "a second deck"],
)
def test_numbers_with_another_meaning_leave_the_order_alone(text):
    assert parse_deck(text) == DECK


@pytest.mark.parametrize("title", ["", "Game 7\n", "52 cards\n"])
@pytest.mark.parametrize("entry", ["{c.code} {n}", "{c.code} {c.number}", "{n} {c.code}"])
def test_a_number_in_a_log_is_not_given_to_the_next_card(entry, title):
    players = ("Ann", "Bob", "Cy")
    log = "".join(f"{players[n % 3]} {entry.format(n=n, c=c)}\n" for n, c in PLACED)
    assert [it.deck for it in read_decks(title + log * 2)] == [DECK, DECK]


@pytest.mark.parametrize("listing", LISTINGS)
def test_ordinals_are_obeyed(listing):
    assert parse_deck(lines("{nth} card: {c.code}", LISTINGS[listing])) == DECK


def test_a_title_is_no_row_of_headings_over_a_numbered_list():
    assert parse_deck(lines("Card {n}: {c.code}", PLACED[::-1], "My deck\n")) == DECK


def test_a_lone_ordinal_numbers_nothing():
    assert parse_deck(f"{DECK}\n49th card: {DECK[48]}") == DECK


def test_roman_numerals_order_the_piles():
    hours = ["I", "II", "III", "IIII", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII", "Centre"]
    piles = [f"{hour}: {grid(pile, 4)}" for hour, pile in zip(hours, groups(DECK, 4), strict=True)]
    assert parse_deck("\n".join([piles[11], *piles[:11], piles[12]])) == DECK


def commented(key, comment, cards):
    rows = "".join(f"  // {comment}\n  {grid(row, 13, ', ')},\n" for row in groups(cards, 13))
    return f'{{name: "mine", {key}: [\n{rows}]}}'


@pytest.mark.parametrize("key", ["order", "cards", "sequence"])
@pytest.mark.parametrize("comment", ["next", "the next quarter of the whole deck"])
def test_comments_may_stand_in_a_list_of_cards(key, comment):
    assert parse_deck(commented(key, comment, [f'"{card.code}"' for card in DECK])) == DECK


@pytest.mark.parametrize("around", ["{}", "deck = [\n{}]", "{{order: [\n{}]}}"])
@pytest.mark.parametrize("comment", ["# next", "// the next quarter of the deck", "% 2nd row"])
def test_comments_may_stand_in_a_list_of_numbers(comment, around):
    rows = "".join(f"{comment}\n{grid(row, 13, ', ')},\n" for row in groups(DECK.numbers, 13))
    (reading,) = read_decks(around.format(rows))
    assert reading.deck == DECK
    assert "skipped the comments" in reading.notes[-1]


@pytest.mark.parametrize("start", ["# deck =", "// old:", "% before"])
def test_a_deck_that_is_commented_out_is_set_aside_unless_it_is_alone(start):
    old = f"{start} {list(OTHER.numbers)}"
    (reading,) = read_decks(f"{old}\ndeck = {list(DECK.numbers)}")
    assert (reading.deck, [it.kind for it in reading.notes]) == (DECK, [NoteKind.DECK_SET_ASIDE])
    assert parse_deck(old) == OTHER


def test_a_comment_is_not_blamed_for_a_missing_card():
    with pytest.raises(DeckError, match=f"^51 cards; {DECK[51]} is missing"):
        read_decks(commented("order", "the next quarter of the whole deck", DECK.numbers[:51]))


@pytest.mark.parametrize("title", ["Cards {} to {}", "# cards {}-{}"])
@pytest.mark.parametrize("spell", ["{.code}", "{.number}"])
def test_titles_that_number_the_halves_must_be_in_order(title, spell):
    top, bottom = (
        f"{title.format(at + 1, at + 26)}\n{grid(map(spell.format, DECK[at : at + 26]), 26)}\n"
        for at in (0, 26)
    )
    with pytest.raises(DeckError, match="numbered out of order"):
        read_decks(bottom + top)
    if "#" in title or "code" in spell:  # bare numbers between titles are no deck
        assert parse_deck(top + bottom) == DECK


@pytest.mark.parametrize("form", ["{}: {}\n", "# {}\n{}\n"])
@pytest.mark.parametrize(
    "titles", [("First half", "Second half"), ("1st row", "last row"), ("top_half", "bottom_half")]
)
def test_titles_that_name_the_halves_must_be_in_order(titles, form):
    top, bottom = map(form.format, titles, (grid(DECK[:26], 26), grid(DECK[26:], 26)))
    assert parse_deck(top + bottom) == DECK
    with pytest.raises(DeckError, match="out of order"):
        read_decks(bottom + top)


def test_subscripts_from_the_end_must_start_at_the_top():
    from_the_end = [(n - 53, card) for n, card in PLACED]
    assert parse_deck(lines("deck[{n}] = {c.code}", from_the_end)) == DECK
    with pytest.raises(DeckError, match="out of order"):
        read_decks(lines("deck[{n}] = {c.code}", from_the_end[::-1]))


def test_numbers_under_a_vague_heading_are_said_to_be_taken_as_cards():
    def kinds(headings):
        (reading,) = read_decks(lines("{n},{c.number}", PLACED, f"{headings}\n"))
        assert reading.deck == DECK
        return [note.kind for note in reading.notes]

    assert kinds("id,x") == [NoteKind.MAYBE_POSITIONS]
    assert kinds("id,card") == kinds("turn,x") == kinds(",x") == []
    with pytest.raises(DeckError, match=f"under “ranking” {QUESTION}"):
        kinds("id,Ranking")


def stated_at_random(random):
    """A deck, and a text that lists it in some order with each card's place or key."""
    deck = shuffled(random.random())
    keys = sorted(random.random() for _ in deck)
    heading, place = random.choice(
        [
            ("position", lambda n: n),
            ("position in deck", lambda n: n),
            ("rank in deck", lambda n: n),
            ("deck rank", lambda n: n),
            ("deck index", lambda n: n - 1),
            ("id", lambda n: n),
            ("Number", lambda n: n),
            ("x", lambda n: n - 1),
            ("x", lambda n: round(keys[n - 1], 9)),
            ("sort key", lambda n: 10 * n),
        ]
    )
    listing = random.choice([lambda it: it[1].number, lambda it: -it[0], lambda _: random.random()])
    placed = sorted(enumerate(deck, 1), key=listing)
    has_suits = random.random() < 0.5
    table = {"card": [c.code if has_suits else c.number for _, c in placed]}
    table[heading] = [place(n) for n, _ in placed]
    frame = pd.DataFrame(table)
    texts = [frame.to_csv(index=False), frame.to_json(orient="records")]
    if has_suits:  # without headings, two lists of numbers are two decks
        texts.append(json.dumps(table))
    if has_suits and heading != "sort key":
        texts.append(frame.to_csv(index=False, header=False))
        if list(table["card"]) == [card.code for card in IN_ORDER]:  # or it is two shuffled decks
            texts.append(frame.T.to_csv(index=False, header=False))
    if heading == "id":
        texts.append(" ".join(map("{} ({})".format, *table.values())))
    return deck, random.choice(texts)


def test_a_stated_order_never_gives_another_deck():
    obeyed = 0
    for seed in range(400):
        deck, text = stated_at_random(Random(seed))
        try:
            found = parse_decks(text)
        except DeckError as refusal:
            assert "would give another order" in str(refusal), text  # noqa: PT017
        else:
            assert found == [deck], text
            obeyed += 1
    assert obeyed > 40  # or refusing all would pass


@pytest.mark.parametrize("key", ["position in deck", "place_from_the_top"])
def test_a_key_of_several_words_is_obeyed(key):
    records = [{"card": c.number, key: n} for n, c in LISTINGS["by card"]]
    assert parse_deck(json.dumps(records)) == DECK


def test_a_row_of_numbers_under_a_sorted_pack_is_a_deck_once_it_is_labelled():
    numbers = grid(OTHER.numbers, 52)
    with pytest.raises(DeckError, match=f"{QUESTION}.* label the decks"):
        read_decks(f"{IN_ORDER}\n{numbers}")
    assert parse_decks(f"Deck 1: {IN_ORDER}\nDeck 2: {numbers}") == [IN_ORDER, OTHER]


def test_two_shuffled_decks_may_differ_in_form():
    assert parse_decks(f"{DECK}\n{grid(OTHER.numbers, 52)}") == [DECK, OTHER]


RANDOM_KEYS = [n / 53 for n in OTHER.numbers]


def beside(heading, entries, deck=DECK):
    rows = (f"{card.code},{entry}\n" for card, entry in zip(deck, entries, strict=True))
    return f"card,{heading}\n" + "".join(rows)


@pytest.mark.parametrize(
    "text",
    [
        beside("x", sorted(RANDOM_KEYS)),
        beside("seconds", [3 * it for it in RANDOM_KEYS]),
        beside("chance", [it / 4 for it in RANDOM_KEYS]),
        beside("id", [1000 + n for n in OTHER.numbers]),
        beside("key", [100 + n for n in DECK.numbers]),
        beside("pile,depth", [f"{at % 13 + 1},{at // 13 + 1}" for at in range(52)]),
        json.dumps({"position": 0, "cards": DECK.numbers}),
        f"Place: London\n{grid(DECK.numbers, 52)}",
        pd.DataFrame({"order": DECK.numbers}).to_csv(),
        lines("{c.number} ({n})", PLACED),
        lines("[23:{n:02}:39] Ann drew {c.code}", PLACED).replace("23:52", "00:01"),
        f"Dealt one at a time\n{grid(DECK, 13)}",
        lines("({c.number}, {n}),", PLACED, "INSERT INTO deck (card, pos) VALUES\n"),
    ],
    ids=lambda text: ascii(text[:25]),
)
def test_what_states_no_other_order_is_read_as_listed(text):
    assert parse_deck(text) == DECK


def test_a_fraction_for_each_deck_is_no_key():
    assert parse_decks("".join(f"Time {it}\n{DECK}\n" for it in RANDOM_KEYS)) == [DECK] * 52


BY_CARD = LISTINGS["by card"]
HANDS = "".join(f"Player {at + 1}: {grid(DECK[at::4], 13)}\n" for at in range(4))


def by_suit(entry):
    rows = (lines(entry, suit).replace("\n", " ") for suit in groups(BY_CARD, 13))
    return "\n".join(map("{}: {}".format, ["Clubs", "Diamonds", "Hearts", "Spades"], rows))


def test_a_sorted_pack_may_be_labelled_by_suit():
    assert parse_deck(by_suit("{c.code}")) == parse_deck(by_suit("{c.number}")) == IN_ORDER


KEYS, NO_CARDS = "could be keys to sort the cards by", "no cards stand beside them"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (beside("x", RANDOM_KEYS), KEYS),
        (lines("{c.code},{nth}", BY_CARD, "card,drawn\n"), KEYS),
        (lines("{c.code},2025-03-01 10:{n:02}:00", PLACED[::-1], "card,drawn at\n"), KEYS),
        (
            beside("pile,depth", [f"{(n + 3) // 4},{(n - 1) % 4}" for n, _ in BY_CARD], IN_ORDER),
            QUESTION,
        ),
        (lines("{c.code},{c.number},{n}", BY_CARD, "card,position,position after\n"), QUESTION),
        (pd.DataFrame({"card": list(map(str, DECK))})[::-1].to_json(orient="split"), QUESTION),
        (f"{grid(DECK.numbers, 52)}\n52:-1:1", QUESTION),
        (lines("{c.number},{n}", BY_CARD, "card,id\n"), "If they are the cards, remove the other"),
        (lines("{c.number}: {n}", BY_CARD, "card: position\n"), "before its position"),
        (f"Read down the columns\n{grid(DECK, 13)}", "by columns"),
        (f"Read down each column\n{grid(DECK, 4)}", "by columns"),
        (f"Every other row goes right to left\n{grid(DECK, 13)}", "from the right"),
        (
            f"Oops, cards 27-52: {grid(DECK[26:], 26)}\nOh, cards 1-26: {grid(DECK[:26], 26)}",
            "order",
        ),
        (lines("{n},{c.suit}", BY_CARD, "Position,Suit\n"), f"“position”, and {NO_CARDS}"),
        (lines("{n},1", BY_CARD, "Turn,Hit\n"), f"“turn”, and {NO_CARDS}"),
        (lines("{n}", BY_CARD, "Pos,Card\n"), f"“pos”, and {NO_CARDS}"),
        (lines("{n}", PLACED, '"Index":\n\n'), f"“index”, and {NO_CARDS}"),
        (lines("{n}", PLACED[::-1], "order\n"), f"“order”, and {NO_CARDS}"),
        (lines("{n},", PLACED, "id,Card\n"), "“card” is empty"),
        (f"Cards 1-26   Cards 27-52\n{side_by_side('{c.code}', ' ', 2)}", "headed as a part"),
        (f"Top half,Bottom half\n{side_by_side('{c.number}', ',', 2)}", "headed as a part"),
        (lines("2025-03-01 20:{n:02}:39,Ann,{c.name}", PLACED[::-1], "at,who,card\n"), "times"),
        (lines("[20:{n:02}:39] Ann drew {c.code}", PLACED[::-1]), "times"),
        (f"Dealt one at a time\n{HANDS}", "dealt in turn"),
        (by_suit("{n}"), "labelled by suit"),
        (by_suit("{c.rank} ({n})"), "labelled by suit"),
    ],
    ids=lambda value: ascii(value[:25]),
)
def test_a_doubt_about_the_order_is_refused_by_name(text, cause):
    with pytest.raises(DeckError, match=cause):
        read_decks(text)


@pytest.mark.parametrize(
    "title",
    [
        "Listed bottom card first",
        "Order is bottom to top",
        "This starts with the bottom card",
        "The last card is on top",
        "Top card last",
        "The last one here is the top of the pile",
        "Listed backwards",
        "Sorry, I typed it backwards!",
        "# we deal with pop(), so the top is the end of the list",
        "The top of the deck is at the end",
        "Newest first",
    ],
)
def test_a_text_that_says_bottom_first_is_played_only_so(title):
    (reading,) = read_decks(f"{title}\n{DECK.reversed()}")
    assert reading.listed(bottom_first=True).deck == DECK
    assert mark_text(str(DECK_WINS), [reading], game="clock", bottom_first=True).status == "right"
    with pytest.raises(DeckError, match="Choose bottom first"):
        reading.listed(bottom_first=False)
    with pytest.raises(DeckError, match="Choose bottom first"):
        mark_text(str(DECK_WINS), [reading], game="clock")


@pytest.mark.parametrize("form", ["BOTTOM\n{0} {1}\nTOP", "{0} <- bottom\n{1} <- top\n"])
def test_marks_at_the_two_ends_say_which_is_the_top(form):
    (reading,) = read_decks(form.format(*str(DECK.reversed()).split(" ", 1)))
    assert reading.listed(bottom_first=True).deck == DECK
    with pytest.raises(DeckError, match="Choose bottom first"):
        reading.listed(bottom_first=False)


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"{title}\n{DECK}"
            for title in (
                "Top to bottom",
                "Top card first and bottom card last",
                "Listed top first, not bottom first",
                "First card is the top and last is the bottom",
                "Last night I listed these from the top",
                "The bottom card was bent",
                "Top end first",
                "After a reverse faro",
                "Test 2: in reverse order",
                "Piles of four, each bottom card first",
            )
        ),
        lines("{n}. {c.code}", PLACED[::-1], "Bottom card first\n"),
        f"TOP\n{DECK}\nBOTTOM",
        f"The bottom card was bent\n{DECK}\nRead from the top.",
    ],
    ids=lambda text: text[:25],
)
def test_a_mere_mention_of_the_bottom_is_no_reason_to_refuse(text):
    assert read_decks(text)[0].listed(bottom_first=False).deck == DECK


def test_our_uva_decks_give_both_of_their_options():
    readings = read_decks(decks_text([DECK, OTHER], "uva"))
    assert {it.layout_options for it in readings} == {("round", True)}
    assert [it.listed(it.layout_options.bottom_first).deck for it in readings] == [DECK, OTHER]
    assert read_decks(decks_text([DECK], "codes"))[0].layout_options is None


@pytest.mark.parametrize("between", ["", " ", ",", "\n"])
@pytest.mark.parametrize(
    ("signs", "named"),
    [("12", "1s and 2s"), ("LR", "L and R"), ("01", "0s and 1s"), (["left", "right"], "L and R")],
)
@pytest.mark.parametrize("riffles", [1, 100])
def test_a_record_of_hands_is_refused_as_that(signs, named, between, riffles):
    rows = (between.join(signs[n % 2] for n in shuffled(it).numbers) for it in range(riffles))
    with pytest.raises(DeckError, match=f"only {named}, .* which hand each card fell from"):
        read_decks("My riffles\n" + "\n".join(rows))
