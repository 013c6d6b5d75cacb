"""Opening pages with AppTest, and reading what they show."""

import html
import json
import re
from pathlib import Path

from streamlit.testing.v1 import AppTest

ROOT = Path(__file__).parents[2]


def go_to(app, page, **address):
    app.switch_page(f"solitaire/dashboard/views/{page}.py")
    app.query_params = {key.replace("_", "-"): str(value) for key, value in address.items()}
    return ran(app)


def open_page(page, **address):
    app = AppTest.from_file(str(ROOT / "app.py"), default_timeout=60)
    if page != "play":
        return go_to(ran(app), page, **address)
    app.query_params = {key.replace("_", "-"): str(value) for key, value in address.items()}
    return ran(app)


def ran(app_or_widget):
    app = app_or_widget.run()
    assert not app.exception
    return app


def click(app, label):
    (button,) = (it for it in app.button if it.label.startswith(label))
    return ran(button.click())


def said(app, tone="plain"):
    found = (re.fullmatch(f'<p class="said {tone}".*?>(.*)</p>', it.value, re.S) for it in app.html)
    return [html.unescape(it[1]) for it in found if it]


def figures(app):
    return [
        dict(re.findall("<dt>(.*?)</dt><dd>(.*?)</dd>", it.value))
        for it in app.html
        if it.value.startswith("<dl")
    ]


def prose(app):
    return " ".join(it.value for kind in ("markdown", "caption") for it in app.get(kind))


def address_of(app):
    return {key: it[0] if isinstance(it, list) else it for key, it in app.query_params.items()}


def table(app):
    return json.loads(app.get("bidi_component")[0].proto.json)
