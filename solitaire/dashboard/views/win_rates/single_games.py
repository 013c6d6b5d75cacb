"""Opening simulated games on the card table."""

from collections.abc import Sequence

import numpy as np
import streamlit as st
from numpy.typing import NDArray

from solitaire import charts
from solitaire.charts.running import FEW_GAMES
from solitaire.dashboard import address, controls
from solitaire.dashboard.dealt_decks import Shuffle
from solitaire.dashboard.table.deck_options import fits_the_table
from solitaire.dashboard.visit import visit
from solitaire.dashboard.words import row
from solitaire.rules import GOALS, Game, Goal, Rules
from solitaire.simulation import Tally
from solitaire.simulation.many_runs import won_games
from solitaire.simulation.seeds import SeededDecks
from solitaire.text.wording import ordinal

_MOST_MARKS = 200


@st.cache_resource(max_entries=200, show_spinner=False)
def _first_games(decks: SeededDecks) -> dict[Game, NDArray[np.bool_]]:
    return {game: won.copy() for game, won in won_games(decks, FEW_GAMES).items()}


def first_games(tally: Tally, game: Game) -> NDArray[np.bool_]:
    """Whether each game of a short run was won."""
    return _first_games(SeededDecks(tally.seed, tally.rules, tally.shuffle))[game][: tally.games]


def marks(tally: Tally, games: Sequence[Game]) -> None:
    """Draw a mark for each game, while they are few."""
    if not 0 < tally.games <= _MOST_MARKS:
        return
    watchable = fits_the_table(tally.rules)
    for game, column in zip(games, st.columns(len(games), gap="medium"), strict=True):
        chart = charts.game_marks(first_games(tally, game).tolist(), game)
        chosen = column.altair_chart(chart, width="stretch", on_select="rerun").selection["chosen"]
        if chosen and watchable:
            _watch(tally, chosen[0]["number"], game)
    st.caption("One mark a game." + (" Press one to watch it." if watchable else ""))


def games_to_watch(tally: Tally) -> None:
    if not fits_the_table(tally.rules):
        st.write("The card table takes only the usual 52 cards, so these games cannot be watched.")
        return
    with row():
        for goal in (goal for goal in GOALS if goal in tally.first_wins):
            label = "First to win both" if goal == "both" else f"First {goal.title()} win"
            number = tally.first_wins[goal] + 1
            if controls.button(f"{label}: the {ordinal(number)} game"):
                _watch(tally, number, goal)
    with (
        st.form("any game", border=False),
        st.container(horizontal=True, vertical_alignment="bottom"),
    ):
        number = st.number_input("Any game, by its number", 1, tally.games, width=220)
        if st.form_submit_button("Watch it"):
            _watch(tally, number, "both")


def _watch(tally: Tally, number: int, about: Goal) -> None:
    visit().box("deck").deal(Shuffle(tally.seed, number - 1, tally.shuffle))
    visit().in_front = None if about == "both" else about
    watch_on_play(tally.rules)


def watch_on_play(rules: Rules) -> None:
    """Open Play, with the options under which a simulation plays its decks."""
    as_simulated = {"deal": "blocks", "bottom-first": False, "calls": rules.calls}
    state = st.session_state
    address.go("", {key: value for key, value in as_simulated.items() if key in state}, box="deck")
