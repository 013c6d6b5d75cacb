"""Which games are simulated: the seed, the shuffle and the house rules."""

from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from solitaire.dashboard.charts.style import Reference
from solitaire.dashboard.state.kinds import Choice
from solitaire.dashboard.state.settings import Rates
from solitaire.dashboard.state.value import State, choosing
from solitaire.dashboard.widgets import controls
from solitaire.dashboard.widgets.options import house_rules_menu, say_house_rules
from solitaire.dashboard.widgets.text import say
from solitaire.odds import exact_odds
from solitaire.rules import STANDARD, Game
from solitaire.simulation.shuffles import MOST_RIFFLES
from solitaire.simulation.source import Source, random_seed
from solitaire.wording import shuffle_in_words

_SHUFFLES = {"fair": "Fair", "riffle": "A few riffles", "swap-any": "The swap-any bug"}
_SHUFFLE_CAPTIONS = (
    "Every order is equally likely.",
    "Cut the deck, and let the halves fall together.",
    "Swap each card in turn with any card at all.",
)
_USUAL_RIFFLES = 2


def source_of(state: State) -> Source:
    return Source(state[Rates.SEED], state.rules, state[Rates.SHUFFLE])


def with_source(state: State, source: Source) -> State:
    return state.but(
        {Rates.SEED: source.seed, Rates.SHUFFLE: source.shuffle, **choosing(source.rules)}
    )


def exact_level(state: State, game: Game) -> Reference | None:
    """None while the answer is hidden."""
    name = "Exact" if state[Rates.SHUFFLE] == "fair" else "Exact\nif fair"
    rate = float(exact_odds(state.rules).rate(game))
    return None if state[Rates.HIDDEN] else Reference(name, rate)


def file_name(kind: str, source: Source, size: str) -> str:
    """Different for any two files that differ."""
    rules, parts = source.rules, [kind, f"seed-{source.seed}", size]
    if source.shuffle != "fair":
        parts.append(source.shuffle.replace(":", "-"))
    if rules != STANDARD:
        parts.append(f"{rules.ranks}x{rules.suits}-call-{rules.calls}")
    return "-".join(parts) + ".csv"


def show_setup(state: State, which_game: Choice[Any]) -> DeltaGenerator | None:
    """The controls and the remarks on them. Returns the place for more, or None after a fault."""
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        controls.choose(which_game, labelled=False)
        fault = _source_controls(state)
    with (remarks := st.container(key="remarks", gap="xsmall")):
        if controls.show_faults([fault]):
            return None
        _say_source(state)
    return remarks


def _source_controls(state: State) -> str | None:
    """Returns what is wrong with the typed seed, if anything."""
    house_rules_menu()
    with st.popover("Shuffle and seed", icon=":material/shuffle:"):
        _shuffle_controls(state[Rates.SHUFFLE])
        fault = controls.type_number(Rates.SEED)
    controls.button("New seed", lambda: {Rates.SEED: random_seed()})
    st.html(f'<span class="aside">Seed {state[Rates.SEED]}</span>', width="content")
    return fault


def _say_source(state: State) -> None:
    say_house_rules(state)
    if (shuffle := state[Rates.SHUFFLE]) != "fair":
        say(
            f"Every deck starts in order, and is shuffled with {shuffle_in_words(shuffle)}.", "note"
        )


def _shuffle_controls(shuffle: str) -> None:
    kind, _, riffles = shuffle.partition(":")
    names = {name: f"riffle:{_USUAL_RIFFLES}" if name == "riffle" else name for name in _SHUFFLES}
    chosen = controls.tracked("shuffle", kind, lambda new: (new, {Rates.SHUFFLE: names[new]}))
    index = list(_SHUFFLES).index(chosen.first_value)
    st.radio(
        "Shuffle", _SHUFFLES, index, _SHUFFLES.__getitem__, chosen.key, captions=_SHUFFLE_CAPTIONS
    )
    if riffles:
        times = controls.tracked(
            "riffles", int(riffles), lambda n: (n, {Rates.SHUFFLE: f"riffle:{n}"})
        )
        st.slider("Riffles", 1, MOST_RIFFLES, times.first_value, key=times.key)
