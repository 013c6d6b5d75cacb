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
    game_name("frustration", f"{percent(odds.frustration)} won · {one_in(odds.frustration)}")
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
            " back. Keep taking away and adding back for decks with more matches. What is left"
            " are the winners."
        )
    else:
        st.markdown(
            "Under these rules an ace is called so often that some ace must meet its call,"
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
    st.markdown(
        f"It is tempting to say that each of the {odds.rules.size} cards misses its call"
        f" {counted(ranks - 1, 'time')} in {ranks}, and to multiply. That gives {percent(guess)},"
        f" but the true chance is **{percent(odds.frustration)}**."
    )
    chart(
        distributions.series(range(1, len(risks) + 1), risks),
        distributions.curve("frustration", "Card", "Risk of a match", rates, (assumed,)),
        "The risk of a match on each card, in games that get that far",
    )
    needed = games_to_rule_out(guess, odds.frustration)
    st.markdown(
        f"Cards are not put back, so each miss changes what is left. The risk of a match is not"
        f" always 1/{ranks}: card by card, it starts {', '.join(map(str, risks[:3]))}."
        + (f" It takes about {roughly(needed)} games to see the difference." if needed else "")
    )


def _explain_the_limit(rules: Rules) -> None:
    calls = None if rules.calls == rules.ranks else rules.calls
    if calls == 1:
        st.markdown("With only aces called, every ace is a match, however many ranks there are.")
        return
    ranks = range(calls or 2, _MOST_RANKS_CHARTED + 1)
    rates = [rate_with_ranks(count, rules.suits, calls) for count in ranks]
    limit = Reference("Limit", limit_of_rate(rules.suits, calls))
    shown = distributions.range_around([*rates, limit.value])
    chart(
        distributions.series(ranks, rates),
        distributions.curve("frustration", "Ranks in the deck", "Win rate", shown, (limit,)),
        "The Frustration win rate as ranks are added",
    )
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
