"""What follows the charts of a run that is standing still."""

import pandas as pd
import streamlit as st

from solitaire.dashboard.charts import distributions, running
from solitaire.dashboard.state.settings import Rates
from solitaire.dashboard.state.value import State
from solitaire.dashboard.views.win_rates.estimates import games_shown, shows_guess
from solitaire.dashboard.views.win_rates.source import file_name, source_of
from solitaire.dashboard.views.win_rates.watching import show_games_to_watch
from solitaire.dashboard.widgets import browser, controls
from solitaire.dashboard.widgets.chart import chart
from solitaire.dashboard.widgets.text import say
from solitaire.odds import exact_odds
from solitaire.odds.frustration import independent_guess
from solitaire.odds.sampling import games_to_rule_out, wilson_interval
from solitaire.rules import GOALS, Game
from solitaire.simulation import Tally
from solitaire.wording import counted, one_in, percent, roughly

_ENDINGS: tuple[tuple[Game, str, str, int], ...] = (
    ("clock", "turned", "Clock: cards turned", 1),
    ("frustration", "matches", "Frustration: matches", 0),
    ("frustration", "first_match", "Frustration: first match", 1),
)


def show_afterwards(tally: Tally, state: State) -> None:
    hidden = state[Rates.HIDDEN]
    with st.container(horizontal=True, vertical_alignment="center"):
        say(
            "The line is the share of games won so far. The band is its 95% interval:"
            " a hundred times the games make it ten times narrower."
        )
        size = f"{tally.games}-games" + ("-hidden" if hidden else "")
        name = file_name("win-rates", source_of(state), size)
        browser.download_button(
            "Download the chart’s data", name, lambda: estimates_csv(tally, hidden)
        )
    if not hidden and "frustration" in games_shown(state):
        controls.toggle(Rates.GUESS)
    if shows_guess(state):
        _say_guess(tally)
    show_games_to_watch(tally, state)
    _show_endings(tally, state)


def estimates_csv(tally: Tally, hidden: bool = False) -> str:
    settings = {"seed": tally.seed, "shuffle": tally.shuffle, **vars(tally.rules)}
    tables = {
        goal: running.estimates((it.games, getattr(it, goal)) for it in tally.checkpoints)
        .astype({"games": int, "wins": int})
        .assign(exact=None if hidden else float(exact_odds(tally.rules).rate(goal)), **settings)
        for goal in GOALS
    }
    table = pd.concat(tables, names=["game", None]).reset_index("game")
    return table.to_csv(index=False, lineterminator="\n")


def _say_guess(tally: Tally) -> None:
    guess, exact = independent_guess(tally.rules), exact_odds(tally.rules).frustration
    low, high = wilson_interval(tally.wins("frustration"), tally.games)
    needed = games_to_rule_out(guess, exact)
    verdict = "cannot rule out" if low <= guess <= high else "rules out"
    usual = (
        f" Ruling it out takes about {roughly(needed)} fair games, to be 80% sure of doing so."
        if needed
        else ""
    )
    say(
        f"Treating every card as a fresh risk gives the tempting {percent(guess)}."
        f" This run’s interval {verdict} that rate.{usual}",
        "note",
    )


def _show_endings(tally: Tally, state: State) -> None:
    odds = None if state[Rates.HIDDEN] else exact_odds(tally.rules)
    fair = "" if tally.shuffle == "fair" else " for a fair shuffle"
    st.subheader("How the games ended", anchor=False)
    if odds:
        say(f"Bars are this run, and dashed lines are exact{fair}.")
    endings = [it for it in _ENDINGS if it[0] in games_shown(state)]
    for column, (game, name, title, first) in zip(
        st.columns(len(endings), gap="medium"), endings, strict=True
    ):
        table = distributions.shares(getattr(tally, name), getattr(odds, name, None), first)
        with column:
            chart(table, distributions.bars(game, title, bool(odds)), f"{title}, by share of games")
    if state[Rates.SHOWN] != "both":
        return
    wins = tally.wins("both")  # last, since the exact figure is the slowest on the page
    exact = f", against the exact {percent(odds.both)} ({one_in(odds.both)}){fair}" if odds else ""
    st.markdown(
        f"**{counted(wins, 'deck')} won both games**: {percent(wins / tally.games)}{exact}."
    )
