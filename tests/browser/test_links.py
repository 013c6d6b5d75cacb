"""Links, Back and reloads, which only a browser has."""

import re

import pytest
from playwright.sync_api import expect

from solitaire import Rules, shuffled_deck, shuffled_decks, simulate
from solitaire.checking import DeckSet
from tests.browser.driving import (
    address,
    box,
    button,
    choose,
    choose_example,
    choose_option,
    download,
    expect_deck,
    go_back,
    lines,
    open_page,
    paste,
    press,
    reload,
    settle,
    upload,
    wins_shown,
)

pytestmark = pytest.mark.slow

MINE = shuffled_deck(9)


def clock_wins(games, seed=1, **settings):
    return f"{simulate(games, seed, **settings).wins('clock'):,} of {games:,}"


def steps_back_to_leave(page):
    for steps in range(1, 30):
        page.evaluate("setTimeout(() => history.back())")
        page.wait_for_timeout(700)
        if page.url == "about:blank":
            return steps
        settle(page)
    pytest.fail("Back never left the dashboard.")


def test_a_released_link_is_respelt_reloads_and_lets_back_leave(visit):
    page = visit({"games": "1e3", "seed": 7, "ranks": 10, "runs": "many"}, "win-rates")
    expect(page.get_by_text("The link’s runs “many” was ignored")).to_be_visible()
    reload(page)
    expect(wins_shown(page)).to_have_text(clock_wins(1000, 7, rules=Rules(10)))
    go_back(page)
    open_page(page, "Open this link again")
    expect(wins_shown(page)).to_have_text(clock_wins(1000, 7, rules=Rules(10)))
    assert steps_back_to_leave(page) <= 3


def test_each_page_is_found_as_it_was_left_and_back_shows_only_real_pages(visit):
    page = visit({"seed": 5, "games": 50}, "win-rates")
    open_page(page, "Play")
    paste(page, MINE)
    open_page(page, "My code")
    expect(page.get_by_text("The full set, seed 1")).to_be_visible()
    open_page(page, "Win rates")
    reload(page)
    expect(wins_shown(page)).to_have_text(clock_wins(50, 5))
    while page.evaluate("navigation.canGoBack"):
        go_back(page)
        expect(page.locator(".st-key-menu")).to_be_visible()
    expect(wins_shown(page)).to_have_text(clock_wins(50, 5))


def test_options_hold_on_every_page_and_after_being_closed(visit):
    page = visit({"calls": 3, "hide": 1})
    choose_option(page, "round the clock")
    for name in ("Win rates", "My code", "Play"):
        open_page(page, name)
    reload(page)
    assert address(page) == {"calls": "3", "hide": "true", "deal": "round the clock"}
    choose_option(page, "The bottom card is listed first")
    choose_example(page, "A Clock win")
    expect(page.locator(".verdict.clock")).to_contain_text("Clock won")


def test_controls_still_write_the_address_after_a_change_of_view(visit):
    page = visit({"view": "Many runs"}, "win-rates")
    for name in ("Our own games", "Frustration", "Many runs"):
        choose(page, name)
    page.get_by_role("slider", name="Confidence level").press("ArrowLeft")
    settle(page)
    assert address(page) == {"view": "Many runs", "of": "Frustration", "level": "94"}


def test_back_leaves_a_link_that_spells_out_a_default(visit):
    assert steps_back_to_leave(visit({"seed": 1, "game": "Both"}, "win-rates")) <= 3


@pytest.mark.parametrize("way", ["a game", "the menu", "the view"])
def test_while_hiding_a_run_and_its_seed_outlast_leaving_and_coming_back(visit, way):
    page = visit({"hide": "true", "games": 100_000, "seed": 77}, "win-rates")
    if way == "the view":
        choose(page, "Many runs")
        choose(page, "One run")
    else:
        if way == "a game":
            page.get_by_text("Watch one of these games").click()
            press(page, "Watch it")
            expect_deck(page, shuffled_deck(77))
        else:
            open_page(page, "Play")
        go_back(page)
    for _ in range(2):
        expect(wins_shown(page)).to_have_text(clock_wins(100_000, 77))
        expect(page.get_by_text(re.compile(r"7\.692|1 in 13"))).to_have_count(0)
        reload(page)


def test_back_does_not_show_an_answer_that_was_hidden_since(visit):
    page = visit()
    press(page, "Shuffle")
    choose_option(page, "Hide the exact answer")
    while page.evaluate("navigation.canGoBack"):
        go_back(page)
    reload(page)
    expect(page.locator(".chances")).to_be_hidden()


def test_the_line_of_chances_leads_to_win_rates_and_the_file_is_kept(visit):
    page = visit()
    upload(page, str(MINE))
    open_page(page, "See win rates")
    expect(wins_shown(page)).to_have_text(clock_wins(100_000))
    go_back(page)
    expect_deck(page, MINE)
    reload(page)
    expect(page.get_by_text("Your file was lost")).to_be_visible()


def test_growth_writes_the_address_when_it_is_paused(visit):
    page = visit({"games": 0, "game": "Clock"}, "win-rates")
    button(page, "Let it grow").click()
    expect(wins_shown(page)).to_have_text(re.compile(r"of ([5-9]|\d\d+)$"))
    assert address(page)["games"] == "0"
    press(page, "Pause")
    games = int(address(page)["games"])
    assert games >= 5
    reload(page)
    expect(wins_shown(page)).to_have_text(clock_wins(games))


def test_a_long_run_goes_on_through_other_pages_and_ends_with_its_tab(visit, server):
    page = visit({"games": "1e9"}, "win-rates")
    button(page, "Run").click()
    expect(button(page, "Stop")).to_be_visible()
    open_page(page, "Play")
    page.get_by_role("link", name="Win rates", exact=True).click()
    expect(page.get_by_text("games a second")).to_be_visible()
    page.close()
    assert server.becomes_idle()


def test_a_mark_opens_its_game_whatever_was_on_the_table(visit):
    page = visit({"deck": MINE, "deal": "round"})
    open_page(page, "Win rates")
    page.get_by_label("Number of games, exactly").fill("20")
    page.keyboard.press("Enter")
    settle(page)
    page.get_by_text("How the games ended").scroll_into_view_if_needed()
    page.get_by_label(re.compile("Game: 15;")).first.click(force=True)
    expect_deck(page, shuffled_deck(1, 14))
    settle(page)
    reload(page)
    expect_deck(page, shuffled_deck(1, 14))
    expect(page.locator(".verdict.clock")).to_contain_text("Clock won")


def test_a_point_of_shuffles_opens_in_one_run(visit):
    page = visit({"view": "Our own games", "per-point": 2000}, "win-rates")
    choose(page, "Shuffles")
    page.locator(".vega-embed").nth(2).locator(".mark-rect.role-mark path").nth(4).click(force=True)
    wins = f"{simulate(2000, 1, shuffle='riffle:5').wins('frustration')} of 2,000"
    expect(wins_shown(page)).to_have_text(wins)
    settle(page)
    reload(page)
    expect(wins_shown(page)).to_have_text(wins)


def test_a_click_in_a_list_puts_that_deck_on_the_table(visit):
    page = visit()
    upload(page, lines(shuffled_deck(seed) for seed in range(6)))
    page.get_by_test_id("stDataFrame").click(position={"x": 20, "y": 35 * 3 + 17})
    expect_deck(page, shuffled_deck(2))
    open_page(page, "My code")
    open_page(page, "Play")
    expect_deck(page, shuffled_deck(2))


@pytest.mark.parametrize("count", [100, 20_000])
def test_a_long_paste_leaves_an_address_that_reloads(visit, count):
    page = visit({"hide": "true", "calls": 3})
    text = lines(" ".join(map(str, deck)) for deck in shuffled_decks(1, count).tolist())
    paste(page, text)
    expect(page.get_by_text(f"{count:,} decks. Clock wins")).to_be_visible()
    expect(box(page)).to_have_value(text if len(text) < 2**20 else "")
    reload(page)
    expect(page.get_by_text("Your paste was lost in a reload")).to_be_visible()
    assert address(page).items() > {"hide": "true", "calls": "3"}.items()


def test_back_never_parts_two_long_pastes_from_their_verdicts(visit):
    page = visit({"check": "My decks"}, "check")
    for shuffle in ("riffle:2", "fair"):
        decks = shuffled_decks(1, 2000, shuffle=shuffle).tolist()
        text = lines(" ".join(map(str, deck)) for deck in decks)
        paste(page, text)
    while page.evaluate("navigation.canGoBack"):
        go_back(page)
        expect(box(page)).to_have_value(text)
        expect(page.locator(".note.good")).to_contain_text("No sign of bias")
        assert len(page.url) < 200


def test_the_test_decks_download_in_the_chosen_format(visit):
    page = visit({"check": "My answers"}, "check")
    choose(page, "UVa 170")
    name, content = download(page, "Download test decks")
    assert name.endswith("-uva.txt")
    assert content.decode() == DeckSet("full", 1, "round").decks_text("uva")
