import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from solitaire import parse_decks, play_clock, shuffled_deck, simulate
from solitaire.notation.writing import as_numbers
from tests.browser.driving import (
    address,
    box,
    choose,
    download,
    expect_deck,
    lines,
    open_page,
    paste,
    press,
    settle,
    upload,
)
from tests.reference import shuffled

TOO_WIDE = """() => [document.documentElement, document.querySelector('[data-testid=stMain]')]
    .some(it => it.scrollWidth > it.clientWidth)"""
# Text against everything painted behind it. Cards and the dial are pictures, with fixed colours.
FAINT_TEXT = """() => {
    const canvas = new OffscreenCanvas(1, 1).getContext('2d', {willReadFrequently: true});
    const paint = (colour, alpha = 1) => {
        Object.assign(canvas, {fillStyle: colour, globalAlpha: alpha}).fillRect(0, 0, 1, 1);
        const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map(it => it / 255)
            .map(it => it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const within = root => [...root.querySelectorAll('*')]
        .flatMap(it => [it, ...(it.shadowRoot ? within(it.shadowRoot) : [])]);
    const chain = it => it ? [...chain(it.parentElement ?? it.getRootNode().host), it] : [];
    return within(document.body).filter(it => {
        const words = [...it.childNodes].some(node => node.nodeType === 3 && node.data.trim());
        const shown = it.checkVisibility({opacityProperty: true, visibilityProperty: true});
        const {top, bottom} = it.getBoundingClientRect(), middle = (top + bottom) / 2;
        if (!words || !shown || middle < 0) return false;
        if (it.closest(':disabled, .face, .card, .stage')) return false;
        const styles = chain(it).map(each => getComputedStyle(each));
        const under = chain(it).filter(each => each.getBoundingClientRect().top <= middle);
        const behind = under.map(each => paint(getComputedStyle(each).backgroundColor)).at(-1);
        const opacity = styles.reduce((all, style) => all * style.opacity, 1);
        const ink = paint(styles.at(-1)[it instanceof SVGElement ? 'fill' : 'color'], opacity);
        return Math.max(ink / behind, behind / ink) < 4.5;
    }).map(it => it.textContent.slice(0, 30));
}"""
NOTE_SIZES = """window.sizes = []; { const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (m) { sizes.push(m.byteLength); send.call(this, m); }; }"""
DELAY_MESSAGES = """() => { const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (m) { setTimeout(() => send.call(this, m), 1500); }; }"""
HOLD_ANSWERS = """window.held = null; { const listen = WebSocket.prototype.addEventListener;
    WebSocket.prototype.addEventListener = function (kind, hear) {
        listen.call(this, kind, event => held ? held.push(() => hear(event)) : hear(event)); };
    window.release = () => { held.forEach(hear => hear()); held = null; }; }"""
EVERY_VIEW = {
    "play": ("", {}, "How the games are played"),
    "by hand": ("", {"hand": 1}, "Turn a card"),
    "one run": ("win-rates", {"games": 37, "guess": 1}, "won both"),
    "many runs": ("win-rates", {"view": "runs"}, "Download the runs"),
    "exact odds": ("exact-odds", {}, "The full fractions"),
    "my answers": ("check", {"view": "tests"}, "Watch deck 12"),
    "my decks": ("check", {"view": "decks", "decks": "1:52\n52:1"}, "Watch deck 2"),
    "my win rate": ("check", {}, "An even chance"),
}


@pytest.mark.parametrize("view", EVERY_VIEW)
def test_every_view_opens_cold_fits_any_width_and_reads_in_both_themes(visit, view):
    path, link, last_words = EVERY_VIEW[view]
    page = visit(link, path, color_scheme="light")
    expect(page.get_by_text(last_words).last).to_be_visible()
    assert address(page) == {key: str(value) for key, value in link.items()}
    for scheme, paper in (("light", "rgb(250, 248, 243)"), ("dark", "rgb(17, 23, 26)")):
        page.emulate_media(color_scheme=scheme)
        expect(page.get_by_test_id("stApp")).to_have_css("background-color", paper)
        settle(page)
        page.wait_for_timeout(500)
        assert page.evaluate(FAINT_TEXT) == []
    for width in (360, 768, 1920):
        page.set_viewport_size({"width": width, "height": 800})
        page.wait_for_function(f"!({TOO_WIDE})()", timeout=10_000)


def test_paste_a_deck_and_move_the_slider(visit):
    page = visit()
    paste(page, as_numbers(shuffled(1)))
    expect_deck(page, shuffled(1))
    open_page(page, "Win rates")
    page.get_by_role("slider", name="Number of games").press("ArrowRight")
    wins = simulate(200_000, 1).wins("clock")
    expect(page.locator(".figures dd").first).to_have_text(f"{wins:,} of 200,000")
    chart = page.get_by_test_id("stVegaLiteChart").first
    expect(chart).to_contain_text("7.692%")
    chart.hover()
    expect(page.locator("#vg-tooltip-element")).to_contain_text("Estimate")
    name, content = download(page, "Download the chart")
    assert name == "win-rates-seed-1-200000-games.csv"
    assert f"clock,200000,{wins},".encode() in content


def test_a_link_cannot_put_markup_on_the_page(visit):
    page = visit({"deck": "<b>AS</b> ![](/x.png)", "deal": "[x](/y) <img src=/z>"})
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.locator(".said.note")).to_contain_text("“[x](/y) <img src=/z>” was ignored")
    expect(page.locator(".said *")).to_have_count(0)


def test_a_wrong_solver_goes_from_the_test_decks_to_its_deck_on_the_table(visit):
    page = visit()
    open_page(page, "Check")
    decks = parse_decks(download(page, "Download test decks")[1])
    answers = [deck[-1].rank == 13 for deck in decks]
    wrong = [it for it, won in zip(decks, answers, strict=True) if play_clock(it).won != won]
    paste(page, str(answers))
    result = page.locator(".said.bad")
    expect(result).to_contain_text(f"{len(wrong)} of {len(decks)} differ. All {len(decks)} fit")
    expect(result).to_contain_text("king")
    page.locator("a.main").click()
    expect_deck(page, min(wrong, key=lambda it: play_clock(it).turned))
    page.go_back()
    expect(result).to_be_visible()


def test_games_added_by_hand_and_by_themselves_are_the_seeds_own(visit):
    page = visit({"seed": 4, "game": "clock"}, "win-rates")
    for button in ("Start again", "+10", "+1", "+1"):
        page.get_by_role("button", name=button, exact=True).click()
        settle(page)
    expect(page.locator(".marks a")).to_have_count(12)
    page.get_by_role("button", name="Let it grow").click()
    expect(page.locator(".marks a").nth(16)).to_be_visible()
    press(page, "Pause")
    wins, games = expect_growth_in_address(page)
    assert wins == simulate(games, 4).wins("clock")


def expect_growth_in_address(page):
    expect(page.get_by_text("How the games ended")).to_be_visible()
    figure = page.locator(".figures dd").first.inner_text()
    wins, games = map(int, figure.replace(",", "").split(" of "))
    page.wait_for_url(lambda _: int(address(page).get("games", 100_000)) == games)
    return wins, games


def test_growth_is_one_step_of_history_when_a_pause_overtakes_its_last_moves(visit):
    page = visit({"games": 12, "game": "clock"}, "win-rates", script=HOLD_ANSWERS)
    steps = page.evaluate("history.length")
    page.get_by_role("button", name="Let it grow").click()
    expect(page.locator(".marks a").nth(16)).to_be_visible()
    page.evaluate("held = []")
    page.wait_for_timeout(1200)
    page.get_by_role("button", name="Pause").click()
    page.wait_for_timeout(1200)
    assert page.evaluate("held.length")
    page.evaluate("release()")
    expect_growth_in_address(page)
    assert page.evaluate("history.length") == steps + 1


def test_growth_to_its_end_is_one_step_of_history(visit):
    page = visit({"games": 75_000}, "win-rates")
    page.get_by_role("button", name="Let it grow").click()
    expect(page.get_by_role("button", name="Grow from 0")).to_be_visible()
    assert expect_growth_in_address(page)[1] == 100_000
    page.go_back()
    expect(page.locator(".figures dd").first).to_contain_text("of 75,000")


def test_double_clicks_start_and_pause_growth_and_back_undoes_it(visit):
    page = visit(path="win-rates")
    for button, then in (("Grow from 0", "Pause"), ("Pause", "Let it grow")):
        page.get_by_role("button", name=button).click()
        page.get_by_role("button", name=then).hover()
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)
        page.wait_for_timeout(600)
        expect(page.get_by_role("button", name=then)).to_be_visible()
    page.go_back()
    expect(page.locator(".figures dd").first).to_contain_text("of 100,000")


def test_back_returns_to_games_that_were_still_growing(visit):
    page = visit({"game": "clock", "games": 20}, "win-rates")  # not in the order that we write
    page.get_by_role("button", name="Let it grow").click()
    expect(page.locator(".marks a").nth(40)).to_be_visible()
    page.wait_for_url(lambda _: int(address(page)["games"]) > 40)
    # Found and clicked in one go, since each move draws the marks anew.
    page.evaluate("document.querySelectorAll('.marks a')[40].click()")
    expect_deck(page, shuffled_deck(1, 40))
    page.go_back()
    expect(page.get_by_role("link", name="Game 40:")).to_be_visible()
    page.go_back()
    expect(page.locator(".marks a")).to_have_count(20)


def test_typed_answers_and_turned_cards_are_not_lost_on_a_slow_connection(visit):
    page = visit({"view": "tests", "traced": 3, "moves": "AS 2S"}, "check")
    page.evaluate(DELAY_MESSAGES)
    box(page).fill("won lost")
    open_page(page, "Play")
    page.go_back()
    expect(box(page)).to_have_value("won lost")
    expect(page.locator(".box textarea").last).to_have_value("AS 2S")


def test_a_file_is_sent_only_once(visit):
    page = visit({"view": "tests"}, "check", script=NOTE_SIZES)
    choose(page, "My decks")
    upload(page, lines(shuffled(seed) for seed in range(2000)))
    expect(page.get_by_text("No sign of bias")).to_be_visible()
    sizes = page.evaluate("sizes")
    assert sum(size > 100_000 for size in sizes) == 1
    assert sizes[-1] < 100_000


def test_a_projector_shows_both_charts_whole_and_tall(visit):
    page = visit({"ranks": 10, "calls": 3}, "win-rates", size=(1024, 768))
    for chart in (page.get_by_test_id("stVegaLiteChart").nth(it) for it in (0, 1)):
        expect(chart).to_be_in_viewport(ratio=1)
        assert chart.locator(".role-frame > g > .background").bounding_box()["height"] > 250


def test_a_chart_saved_in_the_dark_theme_has_light_ink(visit):
    page = visit({"game": "clock"}, "win-rates", color_scheme="dark")
    page.get_by_test_id("stVegaLiteChart").first.hover()
    picture = Image.open(io.BytesIO(download(page, "PNG: The running")[1])).convert("L")
    darkest, lightest = picture.crop((0, 0, picture.width // 25, picture.height)).getextrema()
    assert darkest < 50
    assert lightest > 200
