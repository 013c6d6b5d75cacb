import pytest

from tests.dashboard.pages import open_page, prose, said

PARAMETERS = {
    "play": ["seed", "game", "shuffle", "deal", "bottom-first", "calls"],
    "win_rates": ["games", "seed", "shuffle", "guess", "ranks", "suits", "calls"],
    "exact_odds": ["ranks", "suits", "calls"],
    "check": ["view", "game", "wins", "games", "in-a-row", "seed", "count", "deal", "ranks"],
}
MARKUP = "![x](//localhost/x) <img src=x> **loud**"


@pytest.mark.parametrize("value", ["", "-1", "1e3", "9" * 5000, "٣", "\x00", MARKUP], ids=range(7))
@pytest.mark.parametrize("page", PARAMETERS)
def test_any_wrong_value_gives_a_working_page_and_a_plain_message(page, value):
    app = open_page(page, **dict.fromkeys(PARAMETERS[page], value))
    assert len(said(app, "note")) == len(PARAMETERS[page])
    assert all("was ignored" in note for note in said(app, "note"))
    assert app.get("bidi_component") or app.metric or app.success
    assert "localhost" not in prose(app)
    assert not any("<img" in it.value for it in app.html)


def test_a_wrong_deck_in_a_link_stays_text():
    app = open_page("play", deck=MARKUP)
    assert app.text_area(key="deck").value == MARKUP
    assert "is not a card" in said(app, "fault")[0]


def test_a_call_longer_than_the_ranks_is_explained():
    app = open_page("exact_odds", ranks=5, calls=9)
    assert "cannot be longer than the 5 ranks" in said(app, "note")[0]
