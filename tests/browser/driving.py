"""What a visitor does to a page, and how to wait for its answer."""

from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

PHONE = {"size": (390, 664), "has_touch": True, "is_mobile": True}
_IDLE = "[data-testid=stApp][data-test-script-state=notRunning]"


def settle(page):
    page.wait_for_timeout(120)
    page.wait_for_selector(_IDLE)
    page.wait_for_timeout(60)


def press(page, name):
    page.get_by_role("button", name=name).first.click()
    settle(page)


def open_page(page, name):
    page.get_by_role("link", name=name, exact=True).click()
    expect(page.locator(".menu [aria-current]")).to_have_text(name)
    settle(page)


def choose(page, name):
    page.get_by_role("radio", name=name, exact=True).click()
    settle(page)


def close_menus(page):
    page.keyboard.press("Escape")
    expect(page.get_by_test_id("stPopoverBody")).to_have_count(0)


def choose_option(page, words, menu="Options"):
    press(page, menu)
    page.get_by_test_id("stPopoverBody").get_by_text(words).first.click()
    settle(page)
    close_menus(page)


def choose_example(page, name):
    page.get_by_role("button", name="Examples").click()
    page.get_by_role("menuitem", name=name).click()
    settle(page)


def box(page):
    return page.locator(".box textarea").first


def paste(page, text):
    box(page).fill(text)
    page.locator(".box .send").first.click()
    settle(page)


def upload(page, text, name="decks.txt"):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.locator(".box input[type=file]").first.set_input_files(file)
    settle(page)


def type_into(page, label, text):
    page.get_by_role("textbox", name=label, exact=True).fill(text)
    page.keyboard.press("Enter")
    settle(page)


def address(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def expect_deck(page, deck):
    expect(page.locator(".frame")).to_have_attribute("data-deck", str(deck))


def download(page, button):
    with page.expect_download() as saving:
        page.get_by_role("button", name=button).click()
    return saving.value.suggested_filename, Path(saving.value.path()).read_bytes()


def lines(decks):
    return "\n".join(map(str, decks))
