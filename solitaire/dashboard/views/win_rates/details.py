"""What follows the charts of a run that is standing still."""

from collections.abc import Sequence
from functools import partial

import pandas as pd
import streamlit as st

from solitaire import charts
from solitaire.dashboard import controls
from solitaire.dashboard import options_panel as options
from solitaire.dashboard.views.win_rates.single_games import games_to_watch
from solitaire.dashboard.words import aside, row, say
from solitaire.odds import exact_odds
from solitaire.odds.frustration import independent_guess
from solitaire.odds.sampling import games_to_rule_out
from solitaire.rules import GAMES, Game
from solitaire.simulation import Tally
from solitaire.simulation.exports import estimates_csv, file_name
from solitaire.simulation.seeds import SeededDecks
from solitaire.text.wording import counted, one_in, percent, roughly

# The game, the name of its distribution, the title of the axis, and the first value shown.
_ENDINGS: tuple[tuple[Game, str, str, int], ...] = (
    ("clock", "turned", "Clock: cards turned", 1),
    ("frustration", "matches", "Frustration: matches", 0),
    ("frustration", "first_match", "Frustration: first match", 1),
)


def details(tally: Tally, games: Sequence[Game], level: float, guess: bool) -> None:
    if guess:
        _on_the_guess(tally, level)
    size = f"{tally.games}-games" + ("" if level == 0.95 else f"-level-{level * 100:.0f}")
    decks, hidden = SeededDecks(tally.seed, tally.rules, tally.shuffle), options.hidden()
    with row():
        st.markdown(
            f"Seed {tally.seed}. A hundred times the games make the band ten times narrower.",
            width="stretch",
        )
        name = file_name("win-rates", decks, size, hidden)
        rows = partial(estimates_csv, tally, level, hidden)
        controls.download("Download the chart’s data", rows, name)
    with st.expander("Watch one of these games"):
        games_to_watch(tally)
    aside("How the games ended", lambda: _endings(tally, games))


def _on_the_guess(tally: Tally, level: float) -> None:
    guess, exact = independent_guess(tally.rules), exact_odds(tally.rules).frustration
    low, high = tally.interval("frustration", level)
    needed = games_to_rule_out(guess, exact)
    verdict = "cannot rule out" if low <= guess <= high else "rules out"
    usual = (
        f" Ruling it out at 95% takes about {roughly(needed)} fair games, to be 80% sure of it."
        if needed
        else ""
    )
    say(
        f"Treating every card as a fresh risk gives the tempting {percent(guess)}."
        f" This run’s interval {verdict} that rate.{usual}",
        "note",
    )


def _endings(tally: Tally, games: Sequence[Game]) -> None:
    odds = None if options.hidden() else exact_odds(tally.rules)
    fair = "" if tally.shuffle == "fair" else " for a fair shuffle"
    if odds:
        st.write(f"Bars are this run, and dashed lines are exact{fair}.")
    shown = [ending for ending in _ENDINGS if ending[0] in games]
    for (game, name, title, first), column in zip(shown, st.columns(len(shown)), strict=True):
        shares = pd.Series(getattr(tally, name)).iloc[first:] / tally.games
        exact = pd.Series(getattr(odds, name), dtype=float).iloc[first:] if odds else None
        column.altair_chart(charts.bars(shares, game, title, exact), width="stretch", height=280)
    if len(games) == len(GAMES):
        against = (
            f", against the exact {percent(odds.both)} ({one_in(odds.both)}){fair}" if odds else ""
        )
        won_both = counted(tally.wins("both"), "deck")
        st.markdown(f"**{won_both} won both games**: {percent(tally.rate('both'))}{against}.")
