"""Opening simulated games on the card table."""

import numpy as np
import streamlit as st
from numpy.typing import NDArray

from solitaire.dashboard.state.address import PLAY, link
from solitaire.dashboard.state.settings import CALLS, Play, Rates
from solitaire.dashboard.state.value import State
from solitaire.dashboard.widgets import browser
from solitaire.dashboard.widgets.text import anchor, links, say
from solitaire.narration import outcome
from solitaire.rules import GOALS, STANDARD, Game, SettingError, typed_number
from solitaire.simulation import Tally


def _fits_the_table(state: State) -> bool:
    return (state.rules.ranks, state.rules.suits) == (STANDARD.ranks, STANDARD.suits)


def _link(state: State, game: int) -> str:
    deck = {Play.SEED: state[Rates.SEED], Play.GAME: game, Play.SHUFFLE: state[Rates.SHUFFLE]}
    return link(PLAY, State().but({**deck, CALLS: state[CALLS]}))


def show_marks(won: NDArray[np.bool_], game: Game, state: State) -> None:
    def mark(number: int, is_won: bool) -> str:
        sign, name = "✓" if is_won else "·", f"Game {number}: {outcome(is_won)}"
        if _fits_the_table(state):
            return anchor(sign, _link(state, number), outcome(is_won), name)
        return f'<span class="{outcome(is_won)}" role="img" aria-label="{name}">{sign}</span>'

    if not won.size:
        say("Press +1 to play the first game.")
        return
    links(*(mark(*it) for it in enumerate(won.tolist())), looks=f"marks {game}")
    say(
        "One mark a game, numbered from 0."
        + (" Press one to watch it." if _fits_the_table(state) else "")
    )


def show_games_to_watch(tally: Tally, state: State) -> None:
    if not _fits_the_table(state):
        say("The card table takes only the usual 52 cards, so these games cannot be watched.")
        return
    st.subheader("Watch one of these games", anchor=False)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        for goal in GOALS:
            if (first := tally.first_wins.get(goal)) is not None:
                label = "First to win both" if goal == "both" else f"First {goal.title()} win"
                links(anchor(f"{label}: game {first:,}", _link(state, first)))
        _ask_for_any_game(tally, state)


def _ask_for_any_game(tally: Tally, state: State) -> None:
    # A form, since the number is no setting: it means nothing until it is sent.
    form = st.form("any_game", border=False, width="content")
    with form.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        typed = st.text_input("Any game, counted from 0", "0", width=180, autocomplete="off")
        if not st.form_submit_button("Watch it"):
            return
    try:
        number = typed_number("The game", typed)
        if not 0 <= number < tally.games:
            raise SettingError(f"This run has games 0 to {tally.games - 1:,}, not {number:,}.")
    except SettingError as error:
        say(str(error), "fault")
    else:
        browser.go(_link(state, number))
