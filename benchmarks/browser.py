"""How long a visitor waits, timed inside the page from the input to the next painted frame."""

from playwright.sync_api import Browser, Page

from benchmarks.measuring import heading, report, spread
from tests.browser import rig

_UNTIL_CHANGED = """async ([act, read]) => {
    const [doIt, parts] = [eval(act), eval(read)];
    const frame = () => new Promise(requestAnimationFrame);
    const [before, start] = [parts(), performance.now()];
    const allNew = (now) => before.every((old, at) => now[at] && now[at] !== old);
    doIt();
    while (!allNew(parts())) {
        if (performance.now() - start > 30_000) throw new Error('nothing changed');
        await frame();
    }
    await frame();
    return (performance.now() - start) / 1000;
}"""
_CLICK_SHUFFLE = "() => window.shuffle.click()"
_DECK = "() => [window.table.dataset.deck]"
_MOVE_SLIDER = """() => ['keydown', 'keyup'].forEach(
    type => window.slider.dispatchEvent(new KeyboardEvent(type, {{key: '{key}', bubbles: true}})))
"""
_CHARTS = """() => [...document.querySelectorAll('[data-testid=stVegaLiteChart]')].map(chart => {
    const shapes = [...chart.querySelectorAll('.role-mark path')];
    return shapes.map(it => it.getAttribute('d') + it.getAttribute('transform')).join();
})"""


def open_page(browser: Browser, url: str) -> Page:
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.goto(url)
    return page


def shuffle_times(page: Page, clicks: int) -> list[float]:
    page.locator(".frame[data-deck]").evaluate("it => { window.table = it; }")
    page.get_by_role("button", name="Shuffle").evaluate("it => { window.shuffle = it; }")
    times = []
    for _ in range(clicks):
        page.wait_for_timeout(500)
        times.append(float(page.evaluate(_UNTIL_CHANGED, (_CLICK_SHUFFLE, _DECK))))
    return times


def slider_times(page: Page, slider: str, last_words: str, moves: int) -> list[float]:
    """One step to the right, until every chart has redrawn."""
    page.get_by_text(last_words).wait_for()
    page.get_by_role("slider", name=slider).evaluate("it => { window.slider = it; }")
    times = []
    for key in ("ArrowRight", "ArrowLeft") * moves:
        page.wait_for_timeout(1000)
        times.append(float(page.evaluate(_UNTIL_CHANGED, (_MOVE_SLIDER.format(key=key), _CHARTS))))
    return times[::2]


def main() -> None:
    heading("In headless Chromium, on the server's machine")
    with rig.dashboard() as server, rig.chromium() as browser:
        page = open_page(browser, server.url)
        report("Shuffle click to the new table", spread(shuffle_times(page, 20)))
        page.goto(f"{server.url}/win-rates?games=500000")
        times = slider_times(page, "Number of games", "won both", 10)
        report("slider to five charts, a million games", spread(times))
        page.goto(f"{server.url}/win-rates?view=runs&games=4000")
        times = slider_times(page, "Games in each run", "Download the runs", 10)
        report("slider to three charts, 100 runs of 10,000", spread(times))


if __name__ == "__main__":
    main()
