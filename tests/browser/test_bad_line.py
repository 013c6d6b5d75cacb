import re

import pytest
from playwright.sync_api import expect

from solitaire import shuffled_deck, simulate
from tests.browser import rig
from tests.browser.driving import (
    address,
    box,
    button,
    choose_example,
    choose_option,
    expect_deck,
    paste,
    press,
    settle,
    upload,
    wins_shown,
)

pytestmark = pytest.mark.slow

MINE = shuffled_deck(9)


def test_a_tap_shows_its_card_at_once_and_none_is_lost(visit, line):
    page = visit({"turned": "5"}, over=line)
    with line.held():
        for label in ("K", "2", "2", "K"):
            button(page, label).click()
        expect(page.locator(".face .card.up")).to_have_count(2)
        expect(page.locator(".recent span")).to_have_count(5)
    expect(page.locator(".now")).to_have_text("4.26%")


def test_quick_presses_of_plus_all_count(visit, line):
    page = visit({"games": 10}, "win-rates", over=line)
    with line.held():
        for _ in range(10):
            page.locator(".stBottom").get_by_test_id("stNumberInputStepUp").click()
    expect(wins_shown(page)).to_have_text(f"{simulate(20, 1).wins('clock')} of 20")


@pytest.mark.parametrize(
    ("link", "key", "shown"),
    [
        ({"games": 0}, "games", "of 37"),
        ({"view": "Many runs", "each": 1, "runs": 2}, "each", "38 games"),
    ],
)
def test_steady_presses_of_plus_on_a_late_line_all_count(visit, line, link, key, shown):
    page = visit(link, "win-rates", over=line)
    line.delay = 0.2
    for _ in range(37):
        page.locator(".stBottom").get_by_test_id("stNumberInputStepUp").click()
        page.wait_for_timeout(200)
    expect(page.get_by_text(re.compile(rf"{shown}\.?$")).first).to_be_visible()
    settle(page)
    assert int(address(page)[key]) == link[key] + 37


def test_steady_steps_of_the_slider_on_a_late_line_all_count(visit, line):
    page = visit({"games": 100}, "win-rates", over=line)
    line.delay = 0.3
    for _ in range(6):
        page.get_by_role("slider", name="Number of games").press("ArrowRight")
        page.wait_for_timeout(350)
    expect(wins_shown(page)).to_have_text(re.compile("of 10,000$"))


def test_a_shuffle_and_an_option_just_after_it_both_reach_the_address(visit, line):
    page = visit(over=line)
    page.get_by_text("Options", exact=True).click()
    option = page.get_by_text("The bottom card is listed first")
    option.hover()
    line.delay = 1
    button(page, "Shuffle").click()
    page.wait_for_timeout(500)
    option.click()
    page.wait_for_timeout(3000)
    expect(page).to_have_url(re.compile("(?=.*number=)(?=.*bottom-first=true)"))
    settle(page)
    expect_deck(page, shuffled_deck(int(address(page)["number"])).reversed())


def test_taps_during_a_drop_are_answered_when_the_line_is_back(visit, line):
    by_hand, real = visit({"hand": 1}, over=line), visit({"turned": "K,K,K"}, over=line)
    press(by_hand, "Finish")
    again, king = button(by_hand, "Deal again"), button(real, "K")
    again.hover()
    with line.cut():
        again.click()
        king.click()
        real.wait_for_timeout(2000)
    expect(by_hand.locator(".game:not(.waiting)")).to_have_attribute("data-step", "0")
    expect(real.locator(".verdict h2")).to_have_text("Clock lost")


def test_the_first_action_after_a_restart_counts_and_a_lost_file_is_named(visit):
    with rig.dashboard() as own:
        pasting, uploading, shuffling, filed = (visit(over=own) for _ in range(4))
        for page in (pasting, uploading, shuffling):
            choose_example(page, "A Frustration win")
        upload(filed, str(MINE))
        sliding = visit({"games": 100}, "win-rates", over=own)
        own.stop()
        expect(box(pasting)).to_be_disabled()
        own.start()
        for page in (pasting, uploading, shuffling, filed, sliding):
            settle(page)
        paste(pasting, MINE)
        expect_deck(pasting, MINE)
        upload(uploading, str(MINE))
        expect_deck(uploading, MINE)
        press(shuffling, "Shuffle")
        assert "nth" not in address(shuffling)
        expect_deck(shuffling, shuffled_deck(int(address(shuffling)["number"])))
        expect(filed.get_by_text("Your file was lost")).to_be_visible()
        sliding.get_by_role("slider", name="Number of games").press("ArrowRight")
        expect(wins_shown(sliding)).to_have_text(re.compile("of 200$"))


def test_what_was_entered_outlasts_a_cut_line(visit, line):
    page = visit(over=line)
    paste(page, MINE)
    with line.cut():
        expect(box(page)).to_be_disabled()
    settle(page)
    choose_option(page, "The bottom card is listed first")
    expect_deck(page, MINE.reversed())


def test_open_tabs_go_on_after_a_restart(visit):
    with rig.dashboard() as own:
        watching, real = visit({"bottom-first": 1}, over=own), visit({"turned": "5"}, over=own)
        ours = visit({"view": "ours", "tallies": "1/10,2/20"}, "win-rates", over=own)
        button(real, "K").click()
        settle(real)
        own.stop()
        expect(box(watching)).to_be_disabled()
        own.start()
        settle(watching)
        paste(watching, MINE)
        expect_deck(watching, MINE.reversed())
        settle(real)
        for label in ("2", "2", "K"):
            button(real, label).click()
        expect(real.locator(".now")).to_have_text("4.26%")
        settle(ours)
        expect(wins_shown(ours)).to_have_text("3 of 30")
