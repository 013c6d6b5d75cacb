import pytest

from solitaire import Deck, play_many, shuffled_decks
from solitaire.checking import DeckSet
from tests.dashboard.pages import (
    charts,
    deck_on_table,
    lines,
    notes,
    paste,
    press,
    run,
    scene,
    upload,
    visit,
    with_options,
    words,
)

ANSWERS = "/check?check=My answers"
FULL = DeckSet("full", 1).played()
RIGHT = lines("won" if won else "lost" for won in FULL.clock_won)
ALWAYS_LOST = "lost\n" * len(FULL)


def answer(app, text):
    return paste(app, text, "answers")


def test_right_answers_pass_on_the_full_set():
    app = answer(visit(ANSWERS), RIGHT)
    assert "The full set, seed 1: 206 decks" in words(app)
    assert len(notes(app, "good")) == 1


def test_too_few_answers_are_no_pass():
    app = answer(visit(ANSWERS), lines(RIGHT.split()[:30]))
    assert (notes(app, "good"), len(notes(app, "unsure"))) == ([], 1)


def test_a_wrong_program_is_named_and_its_deck_opens_on_the_table():
    app = answer(visit(ANSWERS), ALWAYS_LOST)
    assert notes(app, "bad")[0].startswith(f"{FULL.clock_won.sum()} of 206 differ")
    (watch,) = (link.proto for link in app.get("link_button"))
    app = visit(watch.url.removeprefix("."))
    assert deck_on_table(app) == str(FULL.deck(int(watch.label.split()[-1]) - 1))
    assert scene(app)["clock"]["won"]


def test_an_unclear_result_has_a_way_on_and_a_row_in_a_class():
    played = zip(FULL.clock_won, FULL.cards_turned, strict=True)
    unclear = lines(f"{'won' if won else 'lost'} {55 - turned}" for won, turned in played)
    app = answer(visit(ANSWERS), unclear)
    assert (len(notes(app, "unsure")), notes(app, "good")) == (1, [])
    assert notes(press(app, "Mark only won or lost"), "good")
    assert notes(visit(ANSWERS, **app.query_params), "good")
    table = upload(app, "answers", ("a.txt", unclear), ("b.txt", RIGHT)).dataframe[0].value
    assert list(table.Status) == ["unclear", "right"]


def test_a_deck_is_watched_on_the_piles_of_a_deal_that_has_no_name():
    theirs = play_many(FULL.cards[:, ::-1], "round")
    app = answer(visit(ANSWERS), lines(theirs.cards_turned >= 51))
    watch = app.get("link_button")[0].proto
    number = int(watch.label.split()[-1])
    shown = scene(visit(watch.url.removeprefix(".")))["clock"]
    assert shown["stops"][0]["step"] == theirs.cards_turned[number - 1] == 51


def test_a_kept_link_has_its_own_set_and_leads_on_to_the_full_one():
    app = visit("/check?view=tests&seed=2&count=12")
    assert len(app.dataframe[0].value) == 12
    assert "The full set, seed 2" in words(press(app, "Use the full set"))


def test_a_kept_link_to_a_page_of_the_test_decks_opens_their_list():
    assert not visit("/check?view=tests&full=1").dataframe
    assert len(visit("/check?view=tests&full=1&page=3").dataframe[0].value) == len(FULL)


def test_the_uva_format_deals_round_the_clock():
    app = run(visit(ANSWERS).segmented_control(key="format").set_value("uva"))
    won = DeckSet("full", 1, "round").played().clock_won
    assert notes(answer(app, lines(won)), "good")


def test_answers_stay_marked_on_the_decks_that_they_were_given_for():
    app = with_options(answer(visit(ANSWERS), RIGHT))
    run(app.number_input(key="test-seed").set_value(2))
    assert notes(app)[0].startswith("These answers are marked on the full set, seed 1")
    assert notes(app, "good")
    assert not notes(press(app, "Mark them on the decks in step 1"), "good")


def test_choosing_a_programs_own_deal_asks_for_a_new_run_and_gives_no_error():
    app = answer(visit(ANSWERS), lines(play_many(FULL.cards, "round").clock_won))
    press(app, "Use decks dealt round the clock")
    assert "Run your program again" in notes(app, "note")[0]
    assert not notes(app, "fault")
    assert notes(answer(app, lines(DeckSet("full", 1, "round").played().clock_won)), "good")


def test_a_reload_in_another_view_never_marks_answers_for_another_game():
    app = answer(visit(f"{ANSWERS}&marked=Frustration"), lines(FULL.frustration_won))
    run(app.segmented_control(key="check").set_value("decks"))
    reloaded = visit("/check", **{**app.query_params, "check": "My answers"})
    assert [note[:19] for note in notes(reloaded)] == ["Your paste was lost"]
    assert notes(run(app.segmented_control(key="check").set_value("tests")), "good")


def test_files_outlast_another_view_and_more_are_added_to_them():
    app = upload(visit(ANSWERS), "answers", *((f"{name}.txt", RIGHT) for name in "abcd"))
    for view in ("result", "tests"):
        run(app.segmented_control(key="check").set_value(view))
    upload(app, "answers", ("e.txt", ALWAYS_LOST))
    assert notes(app, "unsure")[0].startswith("4 of 5 files all right.")


def test_a_second_file_of_one_name_is_told_from_the_first():
    app = upload(visit(ANSWERS), "answers", ("out.txt", ALWAYS_LOST), ("out.txt", RIGHT))
    assert list(app.dataframe[0].value.File) == ["out.txt", "out.txt (upload 2)"]


def test_which_word_is_a_win_belongs_to_its_file():
    def in_words(yes, no):
        return lines(yes if won else no for won in FULL.clock_won)

    files = ("a.txt", in_words("zork", "blip")), ("b.txt", in_words("blip", "zork"))
    app = upload(visit(ANSWERS), "answers", *files)
    for place, word in enumerate(["zork", "blip"]):
        app.session_state["files"] = chosen = {"selection": {"cells": [(place, "File")]}}
        offered = [text.value for text in run(app).text if text.value in ("zork", "blip")]
        app.session_state["files"] = chosen  # AppTest does not send a selection again
        run(app.button(key=f"won {offered.index(word)}").click())
    assert list(app.dataframe[0].value.Status) == ["right", "right"]


def test_unknown_words_are_asked_about_in_whole_sentences_that_stay_text():
    yes, no = "Das Spiel ist *aufgegangen*, [ja](x) wirklich", "Das Spiel ist stecken geblieben"
    app = answer(visit(ANSWERS), lines(yes if won else no for won in FULL.clock_won))
    offered = [text.value for text in app.text if text.value.startswith("Das")]
    place = next(place for place, sentence in enumerate(offered) if "aufgegangen" in sentence)
    assert "wirklich" in offered[place]
    assert not any("aufgegangen" in element.value for element in app.markdown)
    assert notes(run(app.button(key=f"won {place}").click()), "good")
    assert not notes(press(app, "Take that back"), "good")


def test_a_class_gets_a_row_a_file_and_no_name_is_a_formula():
    files = ("ann.txt", RIGHT), ("=1+1.txt", ALWAYS_LOST), ("cy.txt", "hello")
    app = upload(visit(ANSWERS), "answers", *files)
    table = app.dataframe[0].value
    assert list(table.File) == ["ann.txt", "'=1+1.txt", "cy.txt"]
    assert list(table.Status)[:2] == ["right", "wrong"]
    assert notes(app, "unsure")[0].startswith("1 of 3 files all right.")


def test_a_log_of_its_own_decks_does_not_pass_for_ours_but_is_marked_on_them():
    played = play_many(shuffled_decks(3, 20))
    rows = (f"{played.deck(at)},{won}" for at, won in enumerate(played.clock_won))
    app = answer(visit(ANSWERS), lines(["cards,clock_won", *rows]))
    assert len(notes(app, "unsure")) == 1
    assert "Marked on the decks that it lists itself" in words(app)


def test_the_first_wrong_move_is_found():
    app = visit(f"{ANSWERS}&traced=1")
    kings = " ".join(card.code for card in FULL.deck(0)[48:])
    assert notes(paste(app, kings, "moves"), "good")
    run(app.number_input(key="traced").set_value(999))
    assert notes(app, "fault") == ["The test decks are numbered 1 to 206."]


@pytest.mark.parametrize(("shuffle", "tone"), [("fair", "good"), ("riffle:3", "bad")])
def test_my_decks_are_played_audited_and_drawn_by_position(shuffle, tone):
    decks = shuffled_decks(4, 300, shuffle=shuffle)
    app = visit("/check?view=decks")
    upload(app, "decks", ("decks.txt", lines(Deck.from_numbers(deck) for deck in decks)))
    assert play_many(decks).totals in words(app)
    assert len(notes(app, tone)) == 1
    cells = charts(app)[0][1]
    assert cells.query("card == 'A♣' and position == 1").times.item() == (decks[:, 0] == 1).sum()


def test_our_own_uva_download_is_offered_its_two_options():
    decks = DeckSet("full", 1, "round")
    app = paste(visit("/check?view=decks"), decks.decks_text("uva"), "decks")
    assert decks.played().totals not in words(app)
    assert decks.played().totals in words(press(app, "Use UVa 170’s two options"))
    assert not any("UVa" in button.label for button in app.button)


@pytest.mark.parametrize("hide", ["true", "false"])
def test_the_audit_gives_the_exact_rates_unless_they_are_hidden(hide):
    decks = lines(map(Deck.from_numbers, shuffled_decks(4, 5)))
    said = words(visit("/check?view=decks", decks=decks, hide=hide))
    assert ("7.69" in said, "1.62" in said) == (hide == "false",) * 2


def test_my_decks_take_their_tone_from_the_markings_status():
    played = play_many(shuffled_decks(3, 20))
    rows = [f"{played.deck(at)},{not won}" for at, won in enumerate(played.clock_won)]
    app = visit("/check?view=decks", decks=lines(["cards,clock_won", *rows]))
    assert "differ" in notes(app, "bad")[0]


@pytest.mark.parametrize("wins", ["275", "1.3736%", "0.013736"])
def test_my_win_rate_takes_a_count_or_a_rate(wins):
    app = visit("/check?game=frustration&games=20,020", wins=wins)
    assert notes(app, "bad")[0].startswith("275 Frustration wins in 20,020 games is too low")
    assert bool(notes(app, "note")) == (wins != "275")


@pytest.mark.parametrize(("wins", "games"), [("many", "10"), ("3", "many")])
def test_a_wrong_count_is_named(wins, games):
    assert "“many”" in notes(visit("/check", wins=wins, games=games), "fault")[0]
