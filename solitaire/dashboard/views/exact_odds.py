"""Exact odds: why those numbers?"""

from itertools import pairwise
from math import exp

import streamlit as st

from solitaire.cards import RANK_LABELS, RANK_NAMES
from solitaire.dashboard import address, chart_data, charts, house_rules
from solitaire.dashboard.charts import COLOURS, Reference
from solitaire.dashboard.distributions import show_distributions
from solitaire.dashboard.elements import chart, game_name, page
from solitaire.odds import ExactOdds, exact_odds
from solitaire.odds.frustration import independent_guess, rate_with_ranks
from solitaire.odds.sampling import games_to_rule_out, mean
from solitaire.rules import GOALS, Game
from solitaire.wording import one_in, percent, raised, roughly

RANKS_CHARTED = range(2, 41)


def headline(odds: ExactOdds, game: Game) -> None:
    game_name(game)
    rate = odds.rate(game)
    st.metric(
        f"{game.title()} win rate",
        f"{percent(rate)} · {one_in(rate)}",
        label_visibility="collapsed",
    )


def explain_clock(odds: ExactOdds) -> None:
    ranks, size = odds.rules.ranks, odds.rules.size
    top = RANK_NAMES[ranks]
    headline(odds, "clock")
    cards = "".join(
        f"<span class='{'winner' * (rank == ranks)}'>{RANK_LABELS[rank]}</span>"
        for rank in range(1, ranks + 1)
    )
    label = f"The card that comes up last may have any of {ranks} ranks. Only the {top} wins."
    style = f"--colour: {COLOURS['clock']}"
    st.html(
        f"<div class='rank-strip' style='{style}' role='img' aria-label='{label}'>{cards}</div>"
    )
    st.caption(label)
    st.markdown(
        "Every card you turn is a surprise: any face-down card is as likely as any other. So the"
        f" cards come up in a perfectly random order, and the game ends at the last {top}.\n\n"
        f"Imagine turning the leftovers too. You have won exactly when the last of all {size} to"
        f" come up is {'an' if top == 'eight' else 'a'} {top}. That is one rank in {ranks}, so the"
        f" chance is **{odds.clock}**, however the piles are dealt."
    )


def explain_frustration(odds: ExactOdds) -> None:
    headline(odds, "frustration")
    chart(
        chart_data.series(range(odds.rules.size + 1), odds.survival),
        charts.curve("frustration", "Cards turned", "Games still alive"),
        "The share of games with no match yet falls with every card",
        height=170,
    )
    st.markdown(
        "Each card knocks out some games. To count the survivors, start with every possible deck."
        " Take away those that match on card 1, those that match on card 2, and so on. A deck with"
        " two matches has now gone twice, so add those back; then take away the threes, add the"
        " fours… What is left are the decks with no match at all."
    )


def explain_the_wrong_guess(odds: ExactOdds) -> None:
    ranks, size = odds.rules.ranks, odds.rules.size
    guess = independent_guess(odds.rules)
    st.subheader(f"Why not ({ranks - 1}/{ranks}){raised(size)}?", anchor=False)
    risks = [1 - after / before for before, after in pairwise(odds.survival) if before]
    chart(
        chart_data.series(range(1, len(risks) + 1), risks),
        charts.curve(
            "frustration",
            "Card",
            "Risk of a match",
            (Reference("Assumed", 1 / ranks, wrong=True),),
            zero=False,
        ),
        "The risk of a match on each card, in games that get that far",
    )
    needed = games_to_rule_out(guess, odds.frustration)
    st.markdown(
        f"It gives **{percent(guess)}**, not {percent(odds.frustration)}, because it treats every"
        f" card as a fresh 1 in {ranks} risk. But cards are not put back, and each miss changes"
        f" what is left. The risks really start {', '.join(map(str, risks[:3]))}."
        + (f" It takes about {roughly(needed)} games to see the difference." if needed else "")
    )


def explain_the_limit(odds: ExactOdds) -> None:
    suits = odds.rules.suits
    st.subheader("What if there were more ranks?", anchor=False)
    chart(
        chart_data.series(
            RANKS_CHARTED, (rate_with_ranks(ranks, suits) for ranks in RANKS_CHARTED)
        ),
        charts.curve(
            "frustration",
            "Ranks in the deck",
            "Win rate",
            (Reference("Limit", exp(-suits)),),
            zero=False,
        ),
        "The Frustration win rate closes in on its limit as ranks are added",
    )
    st.markdown(
        "More ranks make each match rarer, but there are more cards to get through. With every"
        f" rank called, the two nearly cancel, and the rate closes in on *e*{raised(-suits)}, which"
        f" is **{percent(exp(-suits))}**."
    )


def show_both_and_fractions(odds: ExactOdds) -> None:
    st.subheader("Both games on one deck", anchor=False)
    with st.spinner("Counting…"):
        both = odds.both
    st.markdown(
        f"One deck, dealt as blocks, wins both games **{percent(both, 8)}** of the time"
        f" ({one_in(both)}). If the games had nothing to do with each other, it would be"
        f" {percent(odds.clock * odds.frustration, 8)}."
    )
    with st.expander("The full fractions"):
        for goal in GOALS:
            st.caption(goal.title())
            st.code(str(odds.rate(goal)), language=None, wrap_lines=True)
        st.caption(
            "The distributions, by cards turned, number of matches or card of the first match"
        )
        rows = zip(odds.turned, odds.matches, odds.first_match, strict=True)
        columns = ("Cards turned", "Matches", "First match (0 is none)")
        st.dataframe(
            [dict(zip(columns, map(str, row), strict=True)) for row in rows], hide_index=False
        )


with page("Why those numbers?"):
    with st.container():
        address.restore("exact-odds", house_rules.SETTINGS)
        odds = exact_odds(house_rules.folded_controls())
        address.publish(house_rules.SETTINGS)
    for explain, column in zip(
        (explain_clock, explain_frustration), st.columns(2, gap="medium", border=True), strict=True
    ):
        with column:
            explain(odds)
    for explain, column in zip(
        (explain_the_wrong_guess, explain_the_limit), st.columns(2, gap="large"), strict=True
    ):
        with column:
            explain(odds)
    st.subheader("How games end", anchor=False)
    st.markdown(
        f"On average Clock turns **{float(mean(odds.turned)):.3g}** cards, and a deck has"
        f" **{float(mean(odds.matches)):.3g}** matches in Frustration."
    )
    show_distributions(odds)
    show_both_and_fractions(odds)
