from pathlib import Path

import pytest
from playwright.sync_api import expect

from solitaire import parse_decks, simulate
from solitaire.notation.writing import as_numbers
from tests.reference import shuffled

TOO_WIDE = """() => [document.documentElement, document.querySelector('[data-testid=stMain]')]
    .some(it => it.scrollWidth > it.clientWidth)"""


def paste(page, text):
    page.get_by_role("textbox", name="Deck, top card first").fill(text)
    page.get_by_role("button", name="Play the text").click()


def expect_deck(page, deck):
    expect(page.locator(".frame")).to_have_attribute("data-deck", str(deck))


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return Path(download.value.path()).read_bytes()


def test_paste_a_deck_and_move_the_slider(visit):
    page = visit(color_scheme="light")
    expect(page.get_by_test_id("stApp")).to_have_css("background-color", "rgb(250, 248, 243)")
    paste(page, as_numbers(shuffled(1)))
    expect_deck(page, shuffled(1))
    page.get_by_role("link", name="Win rates").click()
    wins = page.locator(".figures dd").first
    expect(wins).to_have_text(f"{simulate(100_000, 1).wins('clock'):,}")
    page.get_by_role("slider", name="Number of games").press("ArrowRight")
    expect(wins).to_have_text(f"{simulate(200_000, 1).wins('clock'):,}")
    chart = page.get_by_test_id("stVegaLiteChart").first
    expect(chart).to_contain_text("Exact 7.692%")
    chart.hover()
    expect(page.locator("#vg-tooltip-element")).to_contain_text("Estimate")
    assert b"clock,200000," in downloaded(page, "Download the chart")


def test_reload_and_back_restore_the_deck(visit):
    page = visit()
    for seed in (1, 2):
        paste(page, as_numbers(shuffled(seed)))
        expect_deck(page, shuffled(seed))
    page.go_back()
    expect_deck(page, shuffled(1))
    page.reload()
    expect_deck(page, shuffled(1))


def test_back_from_a_watched_game_returns_to_the_same_run(visit):
    page = visit()
    page.get_by_role("link", name="Win rates").click()
    page.get_by_role("slider", name="Number of games").press("ArrowLeft")
    wins = f"{simulate(50_000, 1).wins('clock'):,}"
    expect(page.locator(".figures dd").first).to_have_text(wins)
    page.get_by_role("button", name="First to win both").click()
    expect(page.locator(".verdict.won")).to_have_count(2)
    page.go_back()
    expect(page.locator(".figures dd").first).to_have_text(wins)


def test_a_link_cannot_put_markup_on_the_page(visit):
    page = visit({"deck": "<b>AS</b> ![](/x.png)", "deal": "[x](/y) <img src=/z>"})
    expect(page.get_by_role("alert")).to_contain_text("is not a card")
    expect(page.locator(".said.note")).to_contain_text("“[x](/y) <img src=/z>” was ignored")
    expect(page.locator(".said *")).to_have_count(0)


def test_a_long_run_draws_live_and_stops(visit):
    page = visit()
    page.get_by_role("link", name="Win rates").click()
    page.get_by_role("slider", name="Number of games").press("End")
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.get_by_text("left", exact=False)).to_contain_text("games a second")
    wins = page.locator(".figures dd").first
    expect(wins).not_to_have_text(wins.inner_text())
    page.get_by_role("button", name="Stop").first.click()
    expect(page.get_by_text("Stopped at")).to_be_visible()


def test_a_row_of_many_decks_opens_on_the_table(visit):
    decks = [shuffled(seed) for seed in range(3)]
    page = visit()
    page.get_by_role("link", name="Check").click()
    page.get_by_text("Many decks").click()
    content = "\n".join(map(str, decks)).encode()
    page.locator("input[type=file]").set_input_files(
        {"name": "decks.csv", "mimeType": "text/csv", "buffer": content}
    )
    assert parse_decks(downloaded(page, "Download verdicts")) == decks
    # The grid is a canvas: this is the second column of the third row.
    button = page.locator(".dvn-scroller")
    button.hover(position={"x": 210, "y": 122})
    button.click(position={"x": 210, "y": 122}, delay=100)
    expect_deck(page, decks[2])


def test_test_decks_download(visit):
    page = visit()
    page.get_by_role("link", name="Check").click()
    page.get_by_role("radio", name="Test decks").click()
    assert len(parse_decks(downloaded(page, "Download test decks"))) == 100


@pytest.mark.parametrize("size", [(360, 740), (768, 1024), (1920, 1080)], ids=str)
def test_no_page_scrolls_sideways(visit, size):
    page = visit()
    last_words = {
        "Win rates": "won both",
        "Exact odds": "full fractions",
        "Check": "Droughts",
        "Play": "Why?",
    }
    for name, words in last_words.items():
        page.set_viewport_size({"width": 1366, "height": 768})
        page.get_by_role("link", name=name).click()
        expect(page.get_by_text(words)).to_be_visible()
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.wait_for_function(f"!({TOO_WIDE})()", timeout=10_000)
