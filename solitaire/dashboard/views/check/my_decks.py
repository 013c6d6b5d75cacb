"""My decks: their verdicts, and a verdict on the shuffle behind them."""

from functools import partial
from html import escape

import streamlit as st

from solitaire.checking import Audit
from solitaire.dashboard.charts import checking
from solitaire.dashboard.state import tasks
from solitaire.dashboard.state.given import given_in
from solitaire.dashboard.state.settings import Check
from solitaire.dashboard.state.value import State
from solitaire.dashboard.widgets.chart import chart
from solitaire.dashboard.widgets.deck_table import show_decks, show_totals, table_link
from solitaire.dashboard.widgets.given_decks import (
    Read,
    offer_on_check,
    read_and_play,
    say_how_read,
    shuffle_audit,
)
from solitaire.dashboard.widgets.options import option_controls, say_options
from solitaire.dashboard.widgets.paste_box import paste_box
from solitaire.dashboard.widgets.text import Tone, say
from solitaire.dashboard.widgets.waiting import worked_out

_HINT = "Paste the decks that your program shuffled. A thousand are enough to test most shuffles."
_TONES: dict[str, Tone] = {"no sign of bias": "good", "biased": "bad", "too few": "unsure"}


def show_my_decks(state: State) -> None:
    with st.container(gap="xsmall"):
        paste_box(Check.DECKS, "Check these decks", _HINT, also=Check.LISTING.at_start)
    with st.container(horizontal=True, vertical_alignment="center"):
        with st.popover("Options"):
            option_controls()
        say_options(state.options)
    given = given_in(Check.DECKS, state)
    if given.empty:
        say("Each deck gets both verdicts, and the whole list gets a verdict on its shuffle.")
        return
    with st.container(gap="xsmall"):
        read = read_and_play(given, state.options)
        if isinstance(read, str):
            say(read, "fault")
            return
        say_how_read(read, state.options)
        if read.decks.has_answers:
            _say_marking(read, state)
    played = read.played
    show_totals(played)
    _show_audit(shuffle_audit(read, state.options))
    show_decks(played, Check.LISTING, state, lambda at: table_link(played.deck(at), state.options))


def _say_marking(read: Read, state: State) -> None:
    task = partial(tasks.mark, read.given.content, read.played, None)
    marking = worked_out("own_marking", read.given, state.options, task)
    with st.container(horizontal=True, vertical_alignment="center"):
        if isinstance(marking, str):
            say("These decks come with answers, which are not marked here.", "note")
        else:
            say(
                f"The answers beside these decks: {marking.headline}",
                "fault" if marking.wrong else "plain",
            )
        offer_on_check(read.given, state, "tests", "Open them in My answers")


def _show_audit(found: Audit) -> None:
    say(found.headline, _TONES[found.verdict])
    if not found.findings:
        return
    with st.expander("The tests of the shuffle", expanded=found.verdict == "biased"):
        words, picture = st.columns(2, gap="large")
        rows = (
            f'<li class="{"flagged" if it.flagged else "passed"}"><b>{"✕" if it.flagged else "✓"}'
            f" {escape(it.name)}.</b> {escape(it.sentence)}</li>"
            for it in sorted(found.findings, key=lambda it: not it.flagged)
        )
        words.html(f'<ul class="findings">{"".join(rows)}</ul>')
        with picture:
            spec = checking.heat_map(tuple(map(str, found.cards)))
            chart(
                checking.position_table(found), spec, "How often each card is at each position", 440
            )
            say("A fair shuffle gives a faint, even speckle. Lines and patches are bias.")
