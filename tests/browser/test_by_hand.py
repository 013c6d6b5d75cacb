import re

import pytest
from playwright.sync_api import expect

from solitaire import play_clock, play_frustration, shuffled_deck
from solitaire.dashboard.views.play.examples import EXAMPLES
from solitaire.odds.midgame import clock_chances, frustration_chances
from solitaire.wording import percent
from tests.browser.driving import PHONE, address, box, choose, expect_deck, paste, press

SPOILERS = re.compile(r"\b(won|lost|wins?|unfinished|first match|stops at)\b", re.IGNORECASE)
COUNT_MESSAGES = """window.sent = 0; { const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (it) { sent += 1; send.call(this, it); }; }"""


def by_hand(visit, game, example, **options):
    seed, number = EXAMPLES[example]
    link = {"hand": 1, "playing": game, "seed": seed, "game": number}
    return visit(link, **PHONE, **options), shuffled_deck(seed, number)


@pytest.mark.parametrize(
    ("game", "example", "verdict"),
    [
        ("clock", "A Clock win", "Clock won"),
        ("clock", "A Frustration win", "Clock lost"),
        ("frustration", "A Frustration win", "Frustration won"),
        ("frustration", "A Clock win", "Frustration lost"),
    ],
)
def test_taps_play_a_game_with_the_engines_chances_and_no_spoiler(visit, game, example, verdict):
    page, deck = by_hand(visit, game, example, script=COUNT_MESSAGES, reduced_motion="reduce")
    clock = game == "clock"
    chances = (
        clock_chances(play_clock(deck)) if clock else frustration_chances(play_frustration(deck))
    )
    sent, table = page.evaluate("sent"), page.locator(".game")
    expect(page.locator("textarea, input[type=range]")).to_have_count(0)
    for turned, chance in enumerate(chances[:-1]):
        assert page.locator(".now").inner_text() == percent(chance, 3)
        assert not SPOILERS.search(table.inner_text())
        assert page.locator(":is(.face, .rounds) .front:not(:empty)").count() == turned
        target = page.locator(".lit" if clock else ".stock").bounding_box()
        page.touchscreen.tap(target["x"] + target["width"] / 2, target["y"] + target["height"] / 2)
    expect(page.locator(".verdict h2")).to_have_text(verdict)
    expect(page.locator(".tally")).to_contain_text(
        "1 win in 1" if "won" in verdict else "0 wins in 1"
    )
    assert page.locator(".history path").get_attribute("d").count("L") == len(chances) - 1
    for part in (".tappable", ".caption", ".verdict", ".again"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.evaluate("sent") == sent > 0


def test_quick_presses_all_count_and_a_reload_keeps_the_place(visit):
    page, _ = by_hand(visit, "clock", "A Clock win")
    page.locator(".face").click(click_count=3)
    page.get_by_role("button", name="Turn a card").dblclick()
    for _ in range(4):
        page.keyboard.press("Space")
    expect(page.locator(".game")).to_have_attribute("data-step", "9")
    page.reload()
    expect(page.locator(".game")).to_have_attribute("data-step", "9")


def test_decks_put_aside_come_back(visit):
    mine = shuffled_deck(9)
    page = visit({"deck": str(mine)})
    press(page, "Play by hand")
    press(page, "Turn a card")
    seed = address(page)["seed"]
    choose(page, "Frustration")
    assert address(page)["seed"] != seed
    choose(page, "Clock")
    expect_deck(page, shuffled_deck(int(seed)))
    expect(page.locator(".game")).to_have_attribute("data-step", "1")
    press(page, "Stop playing")
    expect_deck(page, mine)


def test_on_a_phone_a_checked_deck_comes_into_view_and_a_tap_after_typing_counts(visit):
    page = visit(**PHONE)
    paste(page, str(shuffled_deck(9)))
    expect(page.locator(".verdicts")).to_be_in_viewport(ratio=1)
    box(page).fill(str(shuffled_deck(10)))
    page.get_by_role("button", name="Shuffle").tap()
    page.wait_for_url("**seed=*")
    expect_deck(page, shuffled_deck(int(address(page)["seed"])))


def test_one_button_starts_a_fresh_deal_and_the_tally_counts_each_once(visit):
    page = visit()
    press(page, "Play by hand")
    choose(page, "Frustration")
    seeds, wins = [], 0
    for games in (1, 2):
        seeds.append(int(address(page)["seed"]))
        expect_deck(page, shuffled_deck(seeds[-1]))
        press(page, "Play it out")
        wins += play_frustration(shuffled_deck(seeds[-1])).won
        tally = re.compile(rf"^{wins} wins? in {games}; {games * 0.016233:.2f} expected")
        expect(page.locator(".tally")).to_have_text(tally)
        press(page, "Deal again")
        expect(page.locator(".game")).to_have_attribute("data-step", "0")
    page.go_back()
    expect_deck(page, shuffled_deck(seeds[-1]))
    expect(page.locator(".tally")).to_have_text(tally)
