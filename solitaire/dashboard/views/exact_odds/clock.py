"""Why Clock is won one time in thirteen, and how lost games go."""

import streamlit as st

from solitaire.cards import RANK_LABELS, RANK_NAMES
from solitaire.dashboard.charts import distributions
from solitaire.dashboard.widgets.chart import chart
from solitaire.dashboard.widgets.text import game_name, say
from solitaire.odds import ExactOdds
from solitaire.odds.sampling import mean
from solitaire.wording import one_in, percent

_RESTARTS_NAMED = {1: "one restart", 2: "two restarts"}


def explain_clock(odds: ExactOdds) -> None:
    ranks, size = odds.rules.ranks, odds.rules.size
    top = RANK_NAMES[ranks]
    game_name("clock", f"{percent(odds.clock)} won · {one_in(odds.clock)}")
    cards = "".join(
        f'<span class="{"won" if rank == ranks else "lost"}">{RANK_LABELS[rank]}</span>'
        for rank in range(1, ranks + 1)
    )
    st.html(f'<div class="rank-strip clock" aria-hidden="true">{cards}</div>')
    say(f"The card that comes up last may have any of {ranks} ranks. Only the {top} wins.")
    ender = f"every {top} is up" if odds.rules.suits > 1 else f"the {top} comes up"
    st.markdown(
        "Every card you turn is a surprise: any face-down card is as likely as any other. So the"
        f" cards come up in a perfectly random order, and the game ends when {ender}.\n\n"
        f"Imagine turning the leftovers too. You have won exactly when the last of the {size} to"
        f" come up is {'an' if top == 'eight' else 'a'} {top}. That is one rank in {ranks}, so the"
        f" chance is **{odds.clock}**, however the piles are dealt."
    )
    with st.expander("How many piles are left unfinished?"):
        _explain_unfinished_piles(odds)
    with st.expander("What if you carry on after losing?"):
        _explain_restarts(odds)


def _explain_unfinished_piles(odds: ExactOdds) -> None:
    ranks = odds.rules.ranks
    chart(
        distributions.shares(odds.unfinished_piles),
        distributions.bars("clock", "Piles unfinished"),
        "Every number of unfinished piles is equally likely",
    )
    st.markdown(
        f"The ranks finish in a random order, so the centre is as likely to finish first as last."
        f" Every number of piles from 0 to {ranks - 1} has the same chance,"
        f" **{odds.unfinished_piles[0]}**, and 0 is a win. On average"
        f" {float(mean(odds.turned)):.3g} of the {odds.rules.size} cards get turned."
    )


def _explain_restarts(odds: ExactOdds) -> None:
    chart(
        distributions.shares(odds.restarts),
        distributions.bars("clock", "Restarts needed"),
        "The chance of each number of restarts",
    )
    allowed = (
        f" With {name} allowed, **{percent(sum(odds.restarts[: count + 1]), 5)}** of games finish."
        for count, name in _RESTARTS_NAMED.items()
        if count < len(odds.restarts)
    )
    st.markdown(
        "When you are stuck, turn the top card of the lowest unfinished pile and play on."
        f"{''.join(allowed)}"
    )
