"""An address parses to a state, and a state prints as an address.

Streamlit's own binding would turn a wrong value into the default without a word.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias
from urllib.parse import urlencode

from solitaire.dashboard.state.kinds import Choice, Setting
from solitaire.dashboard.state.settings import (
    HOUSE_RULES,
    OPTIONS,
    RANKS,
    SUITS,
    Check,
    Play,
    Rates,
)
from solitaire.dashboard.state.value import State
from solitaire.rules import SettingError
from solitaire.wording import quoted

Settings: TypeAlias = tuple[Setting[Any], ...]


@dataclass(frozen=True, eq=False)
class Page:
    title: str
    path: str
    settings: Settings = ()
    view: Choice[str] | None = None
    in_view: Mapping[str, Settings] = field(default_factory=dict)

    def shown(self, state: State) -> Settings:
        """The settings that this page's address holds."""
        if self.view is None:
            return self.settings
        return (self.view, *self.in_view[state[self.view]], *self.settings)


PLAY = Page("Play", "", (Play.BY_HAND, Play.PLAYING, *Play.WHICH_DECK, *OPTIONS))
WIN_RATES = Page(
    "Win rates",
    "win-rates",
    (Rates.SEED, Rates.SHUFFLE, Rates.HIDDEN, *HOUSE_RULES),
    Rates.VIEW,
    {
        "one": (Rates.GAMES, Rates.SHOWN, Rates.GUESS),
        "runs": (Rates.RUNS, Rates.RUN_LENGTH, Rates.RUN_GAME, Rates.LEVEL),
    },
)
EXACT_ODDS = Page("Exact odds", "exact-odds", HOUSE_RULES)
CHECK = Page(
    "Check",
    "check",
    (
        *(Check.THOROUGH, Check.SEED, Check.COUNT, Check.MARKED),
        *(Check.GAME, Check.WINS, Check.GAMES, Check.IN_A_ROW),
        *(*OPTIONS, RANKS, SUITS),
    ),
    Check.VIEW,
    {
        "tests": (
            *(Check.ANSWERS.text, Check.ANSWERS.held, Check.TRACED),
            *(Check.MOVES.text, Check.MOVES.held),
            *(Check.TEST_LISTING.page, Check.TEST_LISTING.order),
        ),
        "decks": (Check.DECKS.text, Check.DECKS.held, Check.LISTING.page, Check.LISTING.order),
        "result": (),
    },
)
PAGES = (PLAY, WIN_RATES, EXACT_ODDS, CHECK)


def parsed(page: Page, query: Mapping[str, str], state: State) -> tuple[State, list[str]]:
    """`state` with all of this page's settings taken from the query, and what was wrong in it."""
    complaints: dict[str, None] = {}

    def value(setting: Setting[Any]) -> object:
        if (text := query.get(setting.parameter)) is not None:
            try:
                return setting.parse(text)
            except SettingError as error:
                ignored = f"The link’s {setting.parameter} {quoted(text)} was ignored: {error}"
                complaints[ignored] = None
        return setting.default

    if page.view:
        state = state.but({page.view: value(page.view)})
    return state.but({it: value(it) for it in page.shown(state)}), list(complaints)


def printed(page: Page, state: State) -> dict[str, str]:
    chosen = (it for it in page.shown(state) if state[it] != it.default)
    return {setting.parameter: setting.printed(state[setting]) for setting in chosen}


def link(page: Page, state: State) -> str:
    """Relative, so that it also holds under a host's own path."""
    query = urlencode(printed(page, state))
    return f"./{page.path}?{query}" if query else f"./{page.path}"
