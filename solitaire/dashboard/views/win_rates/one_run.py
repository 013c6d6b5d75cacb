"""One run, from the first game to a billion: a slider, and each game's running estimate."""

import streamlit as st

from solitaire.dashboard import address, controls
from solitaire.dashboard import options_panel as options
from solitaire.dashboard.hosting import GAME_STEPS, most_games
from solitaire.dashboard.views.win_rates import growth, long_runs, set_up
from solitaire.dashboard.views.win_rates.details import details
from solitaire.dashboard.views.win_rates.estimates import estimates
from solitaire.dashboard.views.win_rates.single_games import marks
from solitaire.dashboard.visit import visit
from solitaire.dashboard.words import row, say
from solitaire.rules import GAMES
from solitaire.simulation.runs import QUICK_GAMES


def one_run() -> None:
    decks = set_up.chosen_decks()
    level = options.add(controls.slider, "Confidence level, %", "confidence", 95) / 100
    growing = growth.is_growing()
    stops = [0, *(step for step in GAME_STEPS if step < most_games()), most_games()]
    with st.bottom, row():
        usual = 0 if options.hidden() else options.USUAL_GAMES
        label = "Growing from here. Pause to choose." if growing else "Number of games"
        asked = controls.size_slider(label, "games", usual, stops, disabled=growing)
        games = min(asked, most_games())
        running = long_runs.button(decks, games) if games > QUICK_GAMES else False
        if games <= QUICK_GAMES:
            growth.button(games)
    with st.container(gap="xsmall"):
        if games < asked:
            say(f"This server plays up to {games:,} games.", "note")
        long_runs.say_other_run(decks, games)

    # The estimates are drawn here, once the controls below them have said which to show.
    charts = st.container(gap="xsmall")
    with row():
        shown = controls.choice("Games shown", "game", "both")
        zoom = controls.toggle("Zoom in", "zoom")
        if controls.button("Start again"):
            visit().grown_to = None
            address.set_controls({"games": 0})
        set_up.new_seed_button()
        options.reveal_button()
        games_shown = [game for game in GAMES if shown in (game, "both")]
        can_guess = "frustration" in games_shown and not options.hidden()
        guess = can_guess and controls.toggle("Show a tempting but wrong rate", "guess")

    seconds = growth.SECONDS_A_STEP if growing else long_runs.SECONDS_BETWEEN_LOOKS

    @st.fragment(run_every=seconds if growing or running else None)
    def so_far() -> None:
        tally = long_runs.tally(decks, growth.next_step() if growing else games)
        long_runs.say_progress(decks, games, running)
        estimates(tally, games_shown, level, guess, zoom, planned=games if running else 0)

    with charts:
        so_far()
    if games and not (growing or running):
        marks(long_runs.tally(decks, games), games_shown)
        details(long_runs.tally(decks, games), games_shown, level, guess)
