"""Opening pages with AppTest, and reading what they show."""

import html
import json
import re
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from streamlit.testing.v1 import AppTest

from solitaire.dashboard.state.session import Visit

ROOT = Path(__file__).parents[2]


def go_to(app, page, /, **address):
    app.switch_page(f"solitaire/dashboard/views/{page}/page.py")
    app.query_params = {key.replace("_", "-"): str(value) for key, value in address.items()}
    return ran(app)


def open_page(page, /, **address):
    """As a new visitor. AppTest knows the pages only after a first run, which is forgotten."""
    app = AppTest.from_file(str(ROOT / "app.py"), default_timeout=60).run()
    app.session_state["visit"] = Visit(arrivals=1)
    return go_to(app, page, **address)


def control(app, label):
    kinds = (
        "slider",
        "select_slider",
        "radio",
        "toggle",
        "text_input",
        "pills",
        "segmented_control",
    )
    (found,) = (it for kind in kinds for it in getattr(app, kind) if it.label.startswith(label))
    return found


def set_to(app, label, value):
    return ran(control(app, label).set_value(value))


def ran(app_or_widget):
    app = app_or_widget.run()
    assert not app.exception
    return app


def click(app, label):
    (button,) = (it for it in app.button if it.label == label)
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


def markup(app):
    return " ".join(it.value for it in app.html if not it.value.startswith("<style"))


def headlines(app):
    return re.findall('class="figure">(.*?)<', markup(app))


def link_named(app, label):
    found = re.search(f'href="([^"]*)"[^>]*>{label}', markup(app))
    return dict(parse_qsl(urlsplit(html.unescape(found[1])).query))


def charts(app):
    return [json.loads(it.proto.spec) for it in app.get("vega_lite_chart")]


def _component(app, name):
    found = (it.proto for it in app.get("bidi_component") if it.proto.component_name == name)
    return next((json.loads(it.json) for it in found), None)


def table(app):
    return _component(app, "card_table")


def box_text(app):
    return _component(app, "paste_box")["text"]
