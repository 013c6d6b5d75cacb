import dataclasses

import pytest
from hypothesis import given, strategies
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.runtime.scriptrunner import ScriptRunContext

from solitaire.dashboard.state.address import PAGES, parsed, printed
from solitaire.dashboard.state.kinds import Choice, Flag, Number
from solitaire.dashboard.state.value import State
from tests.dashboard.pages import box_text, headlines, markup, open_page, prose, said, table

PARAMETERS = {
    "play": ["seed", "game", "shuffle", "deal", "bottom-first", "calls", "hand", "row"],
    "win_rates": ["games", "seed", "shuffle", "guess", "ranks", "suits", "calls", "view", "hide"],
    "exact_odds": ["ranks", "suits", "calls"],
    "check": ["view", "game", "wins", "games", "in-a-row", "seed", "count", "deal", "ranks"],
}
MARKUP = "![x](//localhost/x) <img src=x> **loud**"


def values_of(setting):
    if isinstance(setting, Choice):
        return strategies.sampled_from(list(setting.names))
    if isinstance(setting, Number):
        return strategies.integers(setting.lowest, setting.highest)
    if isinstance(setting, Flag):
        return strategies.booleans()
    return strategies.just("riffle:3") if setting.parameter == "shuffle" else strategies.text()


@pytest.mark.parametrize("page", PAGES, ids=lambda it: it.title)
@given(data=strategies.data())
def test_a_state_prints_as_an_address_that_parses_to_it(page, data):
    state = State().but({page.view: data.draw(values_of(page.view))} if page.view else {})
    others = (it for it in page.shown(state) if it is not page.view)
    state = state.but({setting: data.draw(values_of(setting)) for setting in others})
    assert parsed(page, printed(page, state), State()) == (state, [])
    assert printed(page, parsed(page, {}, state)[0]) == {}


@pytest.mark.parametrize("value", ["", "-1", "2.5", "9" * 5000, "\x00", MARKUP], ids=range(6))
@pytest.mark.parametrize("page", PARAMETERS)
def test_any_wrong_value_gives_a_working_page_and_a_plain_message(page, value):
    app = open_page(page, **dict.fromkeys(PARAMETERS[page], value))
    assert len(said(app, "note")) == len(PARAMETERS[page])
    assert all("was ignored" in note for note in said(app, "note"))
    assert table(app) or headlines(app) or said(app, "good")
    assert "localhost" not in prose(app)
    assert "<img src=x" not in markup(app)


def test_a_wrong_deck_in_a_link_stays_text():
    app = open_page("play", deck=MARKUP)
    assert box_text(app) == MARKUP
    assert said(app, "fault")
    assert "<img src=x" not in markup(app)


def test_a_call_longer_than_the_ranks_is_explained():
    app = open_page("exact_odds", ranks=5, calls=9)
    assert "cannot be longer than the 5 ranks" in said(app, "note")[0]


def test_streamlit_still_has_the_private_flag_that_tells_back_from_a_click():
    assert "is_history_navigation" in {it.name for it in dataclasses.fields(ScriptRunContext)}
    assert "is_history_navigation" in ClientState.DESCRIPTOR.fields_by_name
