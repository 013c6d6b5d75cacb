"""Each game's estimate so far: its figures, its chart and, while they are few, its games."""

import numpy as np
import streamlit as st
from numpy.typing import NDArray

from solitaire.dashboard.charts import running
from solitaire.dashboard.charts.running import FEW_GAMES
from solitaire.dashboard.charts.style import Reference
from solitaire.dashboard.hosting import GAME_STEPS
from solitaire.dashboard.state import session
from solitaire.dashboard.state.settings import Rates
from solitaire.dashboard.state.value import State
from solitaire.dashboard.views.win_rates.source import exact_level, source_of
from solitaire.dashboard.views.win_rates.watching import show_marks
from solitaire.dashboard.widgets.chart import tall_chart
from solitaire.dashboard.widgets.text import figures, game_name
from solitaire.odds import exact_odds
from solitaire.odds.frustration import independent_guess
from solitaire.odds.sampling import wilson_interval
from solitaire.rules import GAMES, Game
from solitaire.simulation import Tally
from solitaire.simulation.many_runs import won_games
from solitaire.wording import one_in, percent

_MOST_MARKS = 200
_SHORTEST_AXIS = 10
_LONGEST_WITH_THE_GUESS = 10**7  # keeps in view the stretch where the band leaves the guess


def games_shown(state: State) -> tuple[Game, ...]:
    return tuple(game for game in GAMES if state[Rates.SHOWN] in (game, "both"))


def shows_guess(state: State) -> bool:
    return state[Rates.GUESS] and not state[Rates.HIDDEN] and "frustration" in games_shown(state)


def show_estimates(tally: Tally, state: State, planned: int = 0) -> None:
    # The axis ends at a step of the slider, so that it stands still while games are added.
    end = next(it for it in GAME_STEPS if it >= max(tally.games, planned, _SHORTEST_AXIS))
    games = games_shown(state)
    for game, column in zip(games, st.columns(len(games), gap="large"), strict=True):
        with column.container(gap="xsmall"):
            _show_figures(tally, game, state, end)
            won = _first_games(state, game)[: tally.games] if end <= FEW_GAMES else None
            _show_chart(tally, game, state, end, won)
            if won is not None and tally.games <= _MOST_MARKS:
                show_marks(won, game, state)


def _first_games(state: State, game: Game) -> NDArray[np.bool_]:
    source = source_of(state)
    return session.latest("first_games", source, lambda: won_games(source, FEW_GAMES))[game]


def _show_figures(tally: Tally, game: Game, state: State, end: int) -> None:
    digits = 3 if end <= FEW_GAMES else 4 if end <= 10**7 else 5
    games, wins = tally.games, tally.wins(game)
    game_name(game, percent(wins / games, digits) if games else "No games yet")
    low, high = wilson_interval(wins, games) if games else (0, 1)
    shown = {
        "Wins": f"{wins:,} of {games:,}",
        "95% interval": f"{percent(low, digits)} to {percent(high, digits)}",
    }
    if level := exact_level(state, game):
        exact = exact_odds(tally.rules).rate(game)
        shown[level.name.replace("\n", " ")] = f"{percent(exact, max(digits, 4))}, {one_in(exact)}"
    figures(shown)


def _show_chart(
    tally: Tally, game: Game, state: State, end: int, won: NDArray[np.bool_] | None
) -> None:
    exact, zoom = exact_level(state, game), end
    references: tuple[Reference, ...] = (exact,) if exact else ()
    if game == "frustration" and shows_guess(state):
        guess = Reference("Tempting", float(independent_guess(tally.rules)), wrong=True)
        references, zoom = (*references, guess), min(end, _LONGEST_WITH_THE_GUESS)
    levels, first = [it.value for it in references], running.first_game_shown(zoom)
    if won is not None:
        table = running.estimates(enumerate(won.cumsum().tolist(), 1))
        rates = running.early_rate_range(table, levels if tally.games else [1])
    else:
        points = (it for it in tally.checkpoints if it.games >= first * 0.9)
        table = running.estimates((it.games, getattr(it, game)) for it in points)
        estimate = tally.wins(game) / max(tally.games, 1)
        # An axis centred on a hidden answer would give it away.
        centre = exact.value if exact else float(f"{estimate:.3g}")
        rates = running.rate_range(centre, zoom, [estimate, *levels])
    spec = running.running_estimate(game, (first, end), rates, references)
    tall_chart(table, spec, f"The running estimate of the {game.title()} win rate", game)
