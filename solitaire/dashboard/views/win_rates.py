"""Win rates: how often do the games win?"""

import streamlit as st

from solitaire.dashboard import chart_data, charts, long_run, rate_controls
from solitaire.dashboard.charts import Reference
from solitaire.dashboard.distributions import show_distributions
from solitaire.dashboard.elements import chart, figures, game_name, page, say
from solitaire.dashboard.navigation import open_on_table
from solitaire.dashboard.rate_controls import GAMES as GAME_COUNT
from solitaire.dashboard.rate_controls import GUESS
from solitaire.dashboard.session import latest
from solitaire.odds import exact_odds
from solitaire.odds.frustration import independent_guess
from solitaire.odds.sampling import games_to_rule_out, wilson_interval
from solitaire.rules import GAMES, GOALS, STANDARD, Game
from solitaire.simulation import Tally
from solitaire.simulation.runs import QUICK_GAMES, Run
from solitaire.wording import counted, duration, one_in, percent, roughly


def show_figures(tally: Tally, game: Game, digits: int) -> None:
    exact, wins = exact_odds(tally.rules).rate(game), tally.wins(game)
    estimate = percent(wins / tally.games, digits)
    low, high = wilson_interval(wins, tally.games)
    exact_name = "Exact" if tally.shuffle == "fair" else "Exact if fair"
    game_name(game)
    st.metric(f"{game.title()} estimate", estimate, label_visibility="collapsed")
    figures(
        {
            "Wins": f"{wins:,}",
            "That is": one_in(wins / tally.games) if wins else "none yet",
            "95% interval": f"{percent(low, digits)} to {percent(high, digits)}",
            exact_name: f"{percent(exact, digits)}, {one_in(exact)}",
        }
    )


def show_running_estimate(tally: Tally, game: Game, planned: int) -> None:
    exact = float(exact_odds(tally.rules).rate(game))
    exact_name = "Exact" if tally.shuffle == "fair" else "Exact for a fair shuffle"
    estimate = tally.wins(game) / tally.games
    runs_above = tally.shuffle != "fair" and estimate > exact
    references: tuple[Reference, ...] = (Reference(exact_name, exact, label_below=runs_above),)
    zoom = planned
    if GUESS.value and game == "frustration":
        guess = float(independent_guess(tally.rules))
        references = (
            Reference(exact_name, exact, label_below=guess > exact),
            Reference("Tempting but wrong", guess, wrong=True, label_below=guess <= exact),
        )
        zoom = min(planned, 10**7)  # keeps in view the stretch where the band leaves the guess
    games = (chart_data.first_game_shown(zoom), planned)
    levels = [estimate, *(it.value for it in references)]
    data = chart_data.running_estimates(tally, game)
    chart(
        data[data["games"] >= games[0] * 0.9],
        charts.running_estimate(
            game, games, chart_data.rate_range(exact, zoom, levels), references
        ),
        f"The running estimate of the {game.title()} win rate, against the exact value",
        height=230,
    )


def show_rates(tally: Tally, planned: int) -> None:
    for game in GAMES:
        numbers, picture = st.columns([1, 3], gap="medium")
        with numbers.container(gap="xsmall"):
            show_figures(tally, game, digits=5 if planned > 10**7 else 4)
        with picture:
            show_running_estimate(tally, game, planned)


@st.fragment(run_every=1)
def show_live(run: Run) -> None:
    if run.wait(0 if run.tally.games else 0.3):
        st.rerun()  # the whole page, which also ends this timer
    tally, left = run.tally, run.seconds_left
    speed = f"{roughly(run.games_per_second)} games a second"
    timing = f" · {speed} · {duration(left)} left" if left is not None else ""
    st.progress(tally.games / run.games, f"{tally.games:,} of {run.games:,} games{timing}")
    if tally.games:
        show_rates(tally, run.games)


def show_guess(tally: Tally) -> None:
    guess, exact = independent_guess(tally.rules), exact_odds(tally.rules).frustration
    low, high = wilson_interval(tally.wins("frustration"), tally.games)
    needed = games_to_rule_out(guess, exact)
    verdict = "cannot rule out" if low <= guess <= high else "rules out"
    usual = (
        f" With a fair shuffle, about {roughly(needed)} games do so four times in five."
        if needed
        else ""
    )
    say(f"This run’s interval {verdict} the tempting {percent(guess)}.{usual}", "note")


def show_games_to_watch(tally: Tally) -> None:
    def watch(game: int) -> None:
        open_on_table(seed=tally.seed, game=game, shuffle=tally.shuffle)

    st.subheader("Watch one of these games", anchor=False)
    if tally.rules != STANDARD:
        say("The card table plays the standard rules only.")
        return
    with st.container(horizontal=True, vertical_alignment="bottom"):
        for goal in GOALS:
            label = "First to win both" if goal == "both" else f"First {goal.title()} win"
            first = tally.first_wins.get(goal)
            found = "none" if first is None else f"game {first:,}"
            if st.button(f"{label}: {found}", key=f"first_{goal}", disabled=first is None):
                watch(first or 0)
        number = st.number_input("Any game, counted from 0", 0, tally.games - 1, width=200)
        if st.button("Watch it"):
            watch(number)


def show_finished(tally: Tally) -> None:
    show_rates(tally, tally.games)
    if GUESS.value:
        show_guess(tally)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(
            "The line is the share of games won so far. The shaded band is its 95% Wilson interval:"
            " a hundred times the games make it ten times narrower.",
            width="stretch",
        )
        st.download_button(
            "Download the chart’s data",
            lambda: chart_data.running_estimates_csv(tally),
            f"win-rates-seed-{tally.seed}.csv",
            "text/csv",
            icon=":material/download:",
            on_click="ignore",
        )
    odds = exact_odds(tally.rules)
    st.subheader("How the games ended", anchor=False)
    fair = "" if tally.shuffle == "fair" else " for a fair shuffle"
    st.caption(f"Bars are this run, and dashed lines are exact{fair}.")
    show_distributions(odds, tally)
    both = st.empty()
    show_games_to_watch(tally)
    wins = tally.wins("both")  # last, since the exact figure is the slowest on the page
    both.markdown(
        f"**{counted(wins, 'deck')} won both games**: {percent(wins / tally.games)},"
        f" against the exact {percent(odds.both)} ({one_in(odds.both)}){fair}."
    )


def settled_tally() -> Tally:
    """The visitor's long run if it fits the controls, or else a quick one."""
    source, games, run = rate_controls.source(), GAME_COUNT.value, long_run.current()
    if run and run.source == source and run.games == games and run.tally.games:
        played = "Played all" if run.tally.games == games else f"Stopped at {run.tally.games:,} of"
        say(f"{played} {games:,} games in {duration(run.seconds)}.")
        return run.result()
    if games > QUICK_GAMES:
        say(f"These are the first {QUICK_GAMES:,} games. Press Run to play all {games:,}.", "note")
    games = min(games, QUICK_GAMES)
    return latest("quick_run", (source, games), lambda: Run(source, games).result())


with page("How often do they win?"):
    with st.container():
        rate_controls.show_controls()
    if (run := long_run.current()) and run.running:
        show_live(run)
    else:
        with st.container():
            tally = settled_tally()
        show_finished(tally)
