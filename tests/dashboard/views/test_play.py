import pytest
from streamlit.testing.v1 import AppTest

from solitaire import Deck, play_clock, play_frustration, shuffled_deck, shuffled_decks
from solitaire.dashboard.views.play.dealing import WINNERS
from solitaire.dashboard.views.play.examples import EXAMPLES
from tests.dashboard.pages import (
    deck_on_table,
    lines,
    notes,
    paste,
    press,
    record,
    run,
    scene,
    upload,
    visit,
    with_options,
    words,
)

MINE, OTHER = shuffled_deck(9), shuffled_deck(10)


def test_it_opens_on_a_clock_win():
    app = visit()
    assert deck_on_table(app) == str(shuffled_deck(1, 420))
    assert scene(app)["clock"]["won"]
    assert "Example: A Clock win." in words(app)


def test_the_last_of_a_paste_a_shuffle_and_a_file_is_on_the_table_and_none_is_lost():
    app = paste(visit(), MINE)
    assert (deck_on_table(app), "Your paste." in words(app)) == (str(MINE), True)
    number = int(press(app, "Shuffle").query_params["number"])
    assert deck_on_table(app) == str(shuffled_deck(number))
    assert f"Shuffle number {number}." in words(app)
    assert "The text in the box is not in use." in words(app)
    assert deck_on_table(press(app, "Check this deck")) == str(MINE)
    upload(app, "deck", ("other.txt", str(OTHER)))
    assert (deck_on_table(app), "Your file." in words(app)) == (str(OTHER), True)
    assert app.text_area(key="deck box").value == str(MINE)
    assert deck_on_table(paste(app, MINE.reversed())) == str(MINE.reversed())


def test_the_boxs_button_means_the_box_and_a_file_can_be_used_again_or_removed():
    app = upload(paste(visit(), MINE), "deck", ("other.txt", str(OTHER)))
    assert "Your file “other.txt” is in use." in words(app)
    assert deck_on_table(press(app, "Check this deck")) == str(MINE)
    assert "Your file “other.txt” is not in use." in words(app)
    assert deck_on_table(press(app, "Use again")) == str(OTHER)
    assert deck_on_table(press(app, "Remove")) == str(MINE)
    assert "other.txt" not in words(app)


def test_a_long_paste_stays_in_its_box_and_out_of_the_address():
    decks = [Deck.from_numbers(row) for row in shuffled_decks(2, 800)]
    app = paste(visit(), lines(decks))
    assert app.text_area(key="deck box").value == lines(decks)
    assert "800 decks. Clock wins" in words(app)
    assert list(app.query_params) == ["deck-paste"]
    assert deck_on_table(run(app.number_input(key="row").set_value(800))) == str(decks[-1])
    assert deck_on_table(paste(app, lines(decks[1:]))) == str(decks[1])


def test_a_paste_of_over_a_megabyte_leaves_the_box():
    app = paste(visit(), str(MINE) + " " * 2**20)
    assert (app.text_area(key="deck box").value, deck_on_table(app)) == ("", str(MINE))
    assert "Your long paste is in use." in words(app)


def test_fifty_decks_with_a_slip_stay_in_the_box():
    text = lines([*[MINE] * 49, str(MINE)[3:]])
    app = paste(visit(), text)
    assert notes(app, "fault")
    assert app.text_area(key="deck box").value == text


@pytest.mark.parametrize(("marker", "lost"), [("deck-file", "file"), ("deck-paste", "paste")])
def test_what_a_new_session_has_lost_is_named_until_something_else_is_given(marker, lost):
    app = visit(**{marker: 1})
    assert notes(app)[0].startswith(f"Your {lost} was lost")
    assert not app.get("bidi_component")
    assert not notes(press(app, "Shuffle"))


def test_a_list_has_the_engines_verdicts():
    decks = [shuffled_deck(1, 420), shuffled_deck(1, 1659), Deck.from_ranks(MINE.ranks)]
    table = visit(deck=lines(decks[:2])).dataframe[0].value
    assert list(table["Clock"]) == ["✓ won", "✕ lost"]
    assert list(table["Cards turned"]) == [play_clock(deck).turned for deck in decks[:2]]
    assert list(table["First match"].fillna(0)) == [19, 0]
    assert table["Top cards"][0] == " ".join(map(str, decks[0][:5]))


def test_a_fault_is_named_and_the_paste_is_kept():
    app = paste(visit(), "1:51")
    assert "51" in notes(app, "fault")[0]
    assert (app.text_area(key="deck box").value, app.get("bidi_component")) == ("1:51", [])


def test_options_change_the_verdicts():
    app = with_options(visit(deck=MINE))
    app.radio(key="deal").set_value("round")
    app.toggle(key="bottom-first").set_value(True)
    shown = scene(run(app.slider(key="calls").set_value(3)))
    assert shown["clock"]["stops"][0]["step"] == play_clock(MINE.reversed(), "round").turned
    assert shown["frustration"]["firstMatch"] == play_frustration(MINE.reversed(), 3).first_match


def test_another_deal_that_changes_the_verdict_is_offered():
    app = press(visit(deck=shuffled_deck(1, 420)), "Deal round the clock")
    assert (app.radio(key="deal").value, scene(app)["clock"]["won"]) == ("round", False)


def test_options_can_choose_riffles():
    app = with_options(visit())
    app.selectbox(key="kind").set_value("riffle:3")
    number = int(press(app, "Deal it").query_params["number"])
    assert deck_on_table(app) == str(shuffled_deck(number, shuffle="riffle:3"))
    assert "shuffled with 3 riffles" in words(app)


@pytest.mark.parametrize(
    ("name", "turned", "first_match"),
    [
        ("A Clock win", 52, 19),
        ("Clock lost by one card", 51, ...),
        ("A Frustration win", ..., None),
        ("Frustration lost on the last card", ..., 52),
        ("A win of both games", 52, None),
    ],
)
def test_an_example_is_what_its_name_says_whatever_the_options_were(name, turned, first_match):
    shown = scene(run(visit(deal="round", calls=3).menu_button(key="example").click(name)))
    assert turned in (..., shown["clock"]["stops"][0]["step"])
    assert first_match in (..., shown["frustration"]["firstMatch"])
    assert shown["inFront"] == EXAMPLES[name].about


@pytest.mark.parametrize("name", WINNERS)
def test_shuffling_until_a_win_obeys_the_options(name):
    app = visit("/?deal=round&bottom-first=1&calls=3")
    shown = scene(run(app.menu_button(key="example").click(name)))
    games = ["clock", "frustration"] if WINNERS[name] == "both" else [WINNERS[name]]
    assert all(shown[game]["won"] for game in games)


def test_a_call_that_no_deck_wins_is_said():
    app = run(visit(calls=1).menu_button(key="example").click("Shuffle until both are won"))
    assert app.toast[0].value == "No deck wins with these options."


def test_playing_by_hand_deals_afresh_and_stop_brings_back_my_deck():
    app = press(visit(deck=MINE), "Play by hand")
    assert deck_on_table(app) == str(shuffled_deck(scene(app)["place"]["dealt"]))
    assert deck_on_table(press(app, "Stop")) == str(MINE)


def test_each_visitor_of_one_link_has_decks_of_their_own():
    assert len({deck_on_table(visit("/?hand=1")) for _ in range(3)}) > 1


def test_a_few_cards_can_be_followed_as_a_real_game():
    app = press(visit(deck="5 K 2"), "Follow them as Frustration")
    assert (scene(app)["name"], scene(app)["given"][0]["place"]["ranks"]) == (
        "frustration",
        ["5", "K", "2"],
    )


def follow_paste(app, text, button="Follow as a new game"):
    app.text_area[0].set_value(text)
    return scene(press(app, button))["given"][-1]["place"]


def test_each_pasted_game_is_a_new_one_and_a_correction_is_not():
    app = visit("/?turned=5&playing=frustration")
    serials = {follow_paste(app, "A")["serial"] for _ in range(2)}
    assert len(serials - {""}) == 2
    assert follow_paste(app, "5 6", "Correct this game")["serial"] == scene(app)["place"]["serial"]


def test_the_cards_on_the_table_are_no_new_game():
    app = press(visit("/?turned=K,K,K,K"), "Follow as a new game")
    assert notes(app)[0].startswith("That is the game on the table")
    assert record(app).pasted_game is None


def test_a_wrong_value_is_named_whichever_way_the_link_came():
    assert "“abc” was ignored" in notes(visit("/?hand=1&dealt=abc&via=menu"))[0]


def test_each_games_chance_is_given_unless_the_answer_is_hidden():
    assert "Clock 1 in 13, Frustration 1 in 61.6" in scene(visit())["chances"]["words"]
    assert "chances" not in scene(visit(hide="true"))


def test_options_are_drawn_only_once_opened_or_named():
    assert not visit().slider
    assert [slider.key for slider in visit(calls=3).slider] == ["calls"]
    assert [slider.key for slider in with_options(visit()).slider] == ["calls"]


def test_cards_turned_that_were_read_as_card_numbers_say_so():
    app = visit(turned="5 9 27 3")
    assert scene(app)["place"]["ranks"] == ["5", "9", "A", "3"]
    assert "card numbers" in notes(app, "note")[0]


def test_the_card_table_stands_alone_in_any_script():
    def script():
        import solitaire
        from solitaire.dashboard import card_table

        assert card_table(solitaire.shuffled_deck(9).numbers, deal="round", calls=3) is None

    shown = scene(run(AppTest.from_function(script, default_timeout=60)))
    assert shown["clock"]["stops"][0]["step"] == play_clock(MINE, "round").turned
    assert shown["frustration"]["firstMatch"] == play_frustration(MINE, 3).first_match


def test_a_deck_that_says_bottom_first_gets_no_verdict_until_it_is_read_so():
    app = paste(visit(), f"Bottom card first\n{MINE.reversed()}")
    assert notes(app, "fault")[0].startswith("The text says that the deck is listed bottom first")
    assert not app.get("bidi_component")
    assert deck_on_table(press(app, "Read it bottom first")) == str(MINE)


def test_a_doubt_about_which_end_is_first_comes_with_a_button_and_a_way_back():
    app = paste(visit(), f"Maybe this is backwards\n{MINE}")
    assert deck_on_table(app) == str(MINE)
    assert deck_on_table(press(app, "Read it bottom first")) == str(MINE.reversed())
    assert notes(paste(app, str(MINE)), "note")[0].startswith("Bottom first is chosen")
    assert deck_on_table(press(app, "Read it top first")) == str(MINE)


def test_a_file_is_kept_without_a_second_copy():
    content = str(MINE).encode()
    app = run(visit().file_uploader[0].set_value(("mine.txt", content, "text/plain")))
    assert record(app).box("deck").files[0].content is content


def test_a_large_paste_whose_process_dies_is_said_to_be_unread_and_tried_again(monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr("solitaire.dashboard.entries.worker._in_a_process", lambda *_: 1 / 0)
        app = paste(visit(), str(MINE) + " " * 100_000)
        assert notes(app, "fault")[0].startswith("The server could not finish reading")
    assert deck_on_table(run(app)) == str(MINE)


def test_a_reload_before_a_large_paste_is_read_says_that_it_was_lost(monkeypatch):
    monkeypatch.setattr("solitaire.dashboard.entries.worker._in_a_process", lambda *_: 1 / 0)
    unread = paste(visit(), str(MINE) + " " * 100_000)
    assert notes(visit(**unread.query_params), "note")[0].startswith("Your paste was lost")
