"""What the views of Win rates share: the seed, the shuffle, and the exact value to compare with."""

from collections.abc import Mapping
from typing import NoReturn

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from solitaire.charts.style import Level
from solitaire.dashboard import address, controls
from solitaire.dashboard import options_panel as options
from solitaire.dashboard.visit import visit
from solitaire.dashboard.words import row, say
from solitaire.odds import exact_odds
from solitaire.rules import Game, Rules
from solitaire.simulation import Tally
from solitaire.simulation.runs import Run
from solitaire.simulation.seeds import SeededDecks, random_seed
from solitaire.text.wording import one_in, shuffle_in_words

_GAME_KEYS = {"one": "game", "runs": "of", "ours": "pooled"}


@st.cache_resource(max_entries=500, show_spinner=False)
def simulated(decks: SeededDecks, games: int) -> Tally:
    """Play up to a million games, which are quick enough to wait for. All visitors share them."""
    return Run(decks, games).result()


def seed_option() -> int:
    same_games = "The same seed always deals the same games."
    return options.add(controls.number, "Seed", "seed", 1, help=same_games)


def chosen_decks() -> SeededDecks:
    """Add the seed and the shuffle to Options, and say what makes these games unusual."""
    seed = seed_option()
    shuffle = options.add(controls.shuffle_choice, "How it is shuffled", "shuffle", "fair")
    with st.container(gap="xsmall"):
        options.say_house_rules()
        if shuffle != "fair":
            with row():
                say(
                    f"Every deck starts in order, and is shuffled with {shuffle_in_words(shuffle)}."
                    " A win rate near the fair one does not show that the deck is random.",
                    "note",
                )
                if controls.button("How many riffles are enough?"):
                    open_view("shuffles", {})
    return SeededDecks(seed, options.rules(), shuffle)


def new_seed_button() -> None:
    if controls.button("New seed"):
        address.set_controls({"seed": random_seed()})


def exact_level(game: Game, rules: Rules, shuffle: str = "fair") -> Level | None:
    """The exact rate as a chart draws it, or None while the answer is hidden."""
    name, rate = "Exact" if shuffle == "fair" else "Exact if fair", exact_odds(rules).rate(game)
    return None if options.hidden() else Level(name, float(rate), in_words=one_in(rate))


def chart_space(name: str) -> DeltaGenerator:
    """Make a place for a chart with height="stretch", which spacing.css fits to the window."""
    return st.container(height=300, border=False, key=f"fitted-{name}")


def open_view(view: str, values: Mapping[str, object]) -> NoReturn:
    visit().view = view
    address.set_controls({"view": view, **values})


def enter_view(view: str) -> None:
    """Carry a choice of one game over from the view that the visitor has just left."""
    state, left = st.session_state, visit().view
    visit().view = view
    if left == view or left not in _GAME_KEYS or view not in _GAME_KEYS:
        return
    game = state.get(_GAME_KEYS[left], "both")
    stays_on_both = view == "one" and state.get("game", "both") == "both"
    if game != "both" and not stays_on_both and state.get(_GAME_KEYS[view], "clock") != game:
        address.set_controls({_GAME_KEYS[view]: game})
