import re

import pytest
from playwright.sync_api import expect

from tests.browser import rig
from tests.browser.driving import (
    PHONE,
    button,
    double_tap,
    download,
    expect_tally,
    go_back,
    lines,
    press,
    reload,
    settle,
)

pytestmark = pytest.mark.slow

OURS = {"view": "Our own games"}


def expect_games(projector, games):
    expect(projector.get_by_text(re.compile(rf"^\d+ of {games}$"))).to_be_visible()


def class_at_play(visit, **options):
    projector = visit(OURS, "win-rates", size=(1024, 768), **options)
    press(projector, "Start a class")
    code = re.search(r"class=(\w+)", projector.get_by_text("?class=").inner_text())[1]
    for _ in range(2):
        double_tap(projector, "Next")
    expect_games(projector, 0)
    return projector, {"class": code}


def play(phone):
    press(phone, "Finish")
    press(phone, "Deal again")


def test_no_game_is_lost_or_counted_twice(visit, line):
    projector, link = class_at_play(visit)
    phone = visit({"hand": 1}, over=line, **PHONE)
    play(phone)  # before joining
    phone.goto(f"{line.url}/?class={link['class']}")
    double_tap(phone, "Join")
    play(phone)
    expect_games(projector, 1)

    reload(phone)
    other_tab = phone.context.new_page()
    other_tab.goto(phone.url)
    play(other_tab)
    play(phone)
    expect_games(projector, 3)

    finish = button(phone, "Finish")
    finish.hover()
    with line.cut():
        finish.click()
        expect(phone.locator(".handed-in")).to_have_text("Not handed in yet…")
    expect(phone.locator(".handed-in")).to_have_text("✓ Handed in")
    expect_games(projector, 4)

    press(phone, "Use real cards")
    for _ in range(4):
        button(phone, "K").click()
    expect_games(projector, 5)
    press(phone, "Undo")
    expect_games(projector, 4)
    go_back(phone)
    expect(phone.locator(".tally")).to_contain_text("in 4")
    expect(phone.locator(".record")).to_be_in_viewport(ratio=1)


def test_a_restart_loses_nothing_and_the_teacher_removes_a_player_and_ends_the_class(visit):
    with rig.dashboard() as own:
        projector, link = class_at_play(visit, over=own)
        phone = visit(link, over=own, **PHONE)
        press(phone, "Join")
        play(phone)
        own.stop()
        button(phone, "Finish").click()
        own.start()
        expect_games(projector, 2)

        card = phone.get_by_text("You are").inner_text().split()[-1]
        projector.get_by_text("Download, share or end the class").click()
        assert f"\n{card}," in download(projector, "Download the results")[1].decode()
        projector.get_by_text("Each player", exact=True).click()
        players = projector.get_by_role("combobox", name="Remove a player")
        players.wait_for()
        settle(projector)
        # A scroll closes its list, so the click must need none.
        players.evaluate("(field) => field.scrollIntoView({ block: 'center' })")
        settle(projector)
        players.click()
        projector.get_by_role("option", name=card).click()
        press(projector, f"Remove {card}")
        expect_games(projector, 0)
        press(phone, "Deal again")
        expect(phone.get_by_text("taken this phone out")).to_be_visible()

        press(projector, "End the class")
        press(projector, "Delete the class and its results")
        expect(button(projector, "Start a class")).to_be_visible()
        reload(phone)
        expect(phone.get_by_text("No class has the code")).to_be_visible()


def test_tallies_are_typed_at_speed_and_outlast_back_a_reload_and_their_tab(visit, line):
    page = visit(OURS, "win-rates", over=line)
    line.delay = 0.2
    page.get_by_label("Add a tally").click()
    for pupil in range(8):
        page.keyboard.type(f"P{pupil} 1/10\n", delay=60)
    expect(page.get_by_text("8 of 80")).to_be_visible()
    line.delay = 0
    settle(page)
    go_back(page)
    reload(page)
    expect(page.get_by_text("P7 1/10")).to_be_visible()
    later = page.context.new_page()
    later.goto(f"{line.url}/win-rates?view=Our+own+games")
    press(later, "Return to your class")
    expect(later.get_by_text("8 of 80")).to_be_visible()


def test_a_spreadsheet_is_pasted_into_the_table_and_saved_once(visit):
    page = visit(OURS, "win-rates")
    rows = ["Name\tWins\tGames", "Ann\t3\t20", "=1+1\t0\t12", "Cy\t1O\t20", "Di\t1\t9"]
    page.evaluate("(text) => navigator.clipboard.writeText(text)", lines(rows))
    page.get_by_text("The table of tallies").click()
    settle(page)
    page.get_by_test_id("stDataFrame").click(position={"x": 150, "y": 35 + 17})
    page.wait_for_timeout(500)
    page.keyboard.press("Control+V")
    page.wait_for_timeout(1000)
    press(page, "Save the table")
    expect(page.get_by_text("4 of 41")).to_be_visible()
    expect(page.get_by_text("Row 3, “Cy”, has “1O”")).to_be_visible()
    if not button(page, "Save the table").is_visible():
        page.get_by_text("The table of tallies", exact=True).click()
    press(page, "Save the table")
    expect(page.get_by_text("4 of 41")).to_be_visible()


def test_a_phones_own_tally_counts_only_its_own_games(visit):
    projector, link = class_at_play(visit)
    phones = [visit(link, **PHONE) for _ in range(2)]
    for phone in phones:
        press(phone, "Join")
        press(phone, "Finish")
        expect_tally(phone, phone.locator(".verdict.won").count(), 1)
    expect_games(projector, 2)
