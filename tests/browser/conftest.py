import os
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser import rig

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def browser():
    if not rig.find_chromium():
        give_up = pytest.fail if os.environ.get("SOLITAIRE_REQUIRE_BROWSER") else pytest.skip
        give_up("no Chromium on PATH or in SOLITAIRE_CHROMIUM")
    with rig.chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def server(browser):
    with rig.dashboard() as server:
        yield server


@pytest.fixture
def visit(browser, server):
    """Opens Play. Every test fails on a console error, or a request that leaves the server."""
    contexts, problems = [], []

    def keep_inside(route):
        problems.append(f"request to {route.request.url}")
        route.abort()

    def open_play(address=None, size=(1366, 768), script="", **options):
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        contexts.append(context)
        context.route(lambda url: not url.startswith(server.url), keep_inside)
        page = context.new_page()
        page.add_init_script(script or ";")
        page.on("pageerror", problems.append)
        page.on("console", lambda it: it.type == "error" and problems.append(it.text))
        page.goto(f"{server.url}/?{urlencode(address or {})}")
        expect(page.locator(".verdict.clock h2")).to_contain_text("Clock")
        return page

    yield open_play
    for context in contexts:
        context.close()
    assert problems == []
