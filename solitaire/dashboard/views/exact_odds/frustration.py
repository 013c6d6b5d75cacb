"""Why Frustration is won as seldom as it is."""

from itertools import pairwise

import streamlit as st

from solitaire.dashboard.charts import distributions
from solitaire.dashboard.charts.style import Reference
from solitaire.dashboard.widgets.chart import chart
from solitaire.dashboard.widgets.text import game_name
from solitaire.odds import ExactOdds
from solitaire.odds.frustration import independent_guess, limit_of_rate, rate_with_ranks
from solitaire.odds.sampling import games_to_rule_out, mean
from solitaire.rules import Rules
from solitaire.wording import counted, one_in, percent, raised, roughly

_MOST_RANKS_CHARTED = 40


def explain_frustration(odds: ExactOdds) -> None:
    rules = odds.rules
    game_name("frustration", f"{percent(odds.frustration)} · {one_in(odds.frustration)}")
    chart(
        distributions.series(range(rules.size + 1), odds.survival),
        distributions.curve("frustration", "Cards turned", "Games still alive", (0, 1)),
        "The share of games with no match yet, card by card",
        height=270,
    )
    matches = counted(round(mean(odds.matches)), "match", "matches")
    if odds.frustration:
        st.markdown(
            f"A deck has {matches} on average, and you need none. To count the decks with none,"
            " start with every possible deck. Take away those that match on card 1, those that"
            " match on card 2, and so on. A deck with two matches has now gone twice, so add those"
            " back; then take away the threes, add the fours… What is left are the winners."
        )
    else:
        st.markdown(
            "Under these rules there are too few places where an ace is not called,"
            f" so no deck can win. A deck has {matches} on average."
        )
    with st.expander(f"Why not ({rules.ranks - 1}/{rules.ranks}){raised(rules.size)}?"):
        _explain_the_wrong_guess(odds)
    with st.expander("What if there were more ranks?"):
        _explain_the_limit(rules)


def _explain_the_wrong_guess(odds: ExactOdds) -> None:
    ranks, guess = odds.rules.ranks, independent_guess(odds.rules)
    risks = [1 - after / before for before, after in pairwise(odds.survival) if before]
    assumed = Reference("Assumed", 1 / ranks, wrong=True)
    rates = distributions.range_around([*risks, assumed.value])
    chart(
        distributions.series(range(1, len(risks) + 1), risks),
        distributions.curve("frustration", "Card", "Risk of a match", rates, (assumed,)),
        "The risk of a match on each card, in games that get that far",
    )
    needed = games_to_rule_out(guess, odds.frustration)
    st.markdown(
        f"It gives **{percent(guess)}**, not {percent(odds.frustration)}, because it treats every"
        f" card as a fresh 1 in {ranks} risk. But cards are not put back, and each miss changes"
        f" what is left. The risks really start {', '.join(map(str, risks[:3]))}."
        + (f" It takes about {roughly(needed)} games to see the difference." if needed else "")
    )


def _explain_the_limit(rules: Rules) -> None:
    calls = None if rules.calls == rules.ranks else rules.calls
    ranks = range(max(calls or 2, 2), _MOST_RANKS_CHARTED + 1)
    rates = [rate_with_ranks(count, rules.suits, calls) for count in ranks]
    limit = Reference("Limit", limit_of_rate(rules.suits, calls))
    shown = distributions.range_around([*rates, limit.value])
    chart(
        distributions.series(ranks, rates),
        distributions.curve("frustration", "Ranks in the deck", "Win rate", shown, (limit,)),
        "The Frustration win rate as ranks are added",
    )
    if calls == 1:
        st.markdown("With only aces called, every ace is a match, however many ranks there are.")
        return
    call = "every rank called" if calls is None else f"a call of {calls} ranks"
    formula = (
        f"*e*{raised(-rules.suits)}"
        if calls is None
        else f"({calls - 1}/{calls}){raised(calls * rules.suits)}"
    )
    st.markdown(
        "More ranks make each match rarer, but there are more cards to get through."
        f" With {call}, the two nearly cancel, and the rate closes in on {formula},"
        f" which is **{percent(limit.value)}**."
    )
