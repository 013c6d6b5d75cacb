"""My decks: their verdicts, and a verdict on the shuffle behind them."""

import pandas as pd
import streamlit as st

from solitaire import charts
from solitaire.checking import Audit, Marking
from solitaire.dashboard import address, controls
from solitaire.dashboard import options_panel as options
from solitaire.dashboard.deck_lists import EnteredDecks, list_to_watch, read_and_play, totals
from solitaire.dashboard.entries.tasks import HowToMark
from solitaire.dashboard.paste_box import paste_box, put_in_box, say_what_is_in_use
from solitaire.dashboard.views.check.report import marked, report
from solitaire.dashboard.words import Tone, row, say

_HINT = "Paste the decks that your program shuffled, or type in one real pack."
_TONES: dict[str, Tone] = {"no sign of bias": "good", "biased": "bad", "too few": "unsure"}


def my_decks() -> None:
    box = paste_box("Your decks, one a line", "decks", "Check these decks", _HINT, height=120)
    say_what_is_in_use(box)
    if not box.entries:
        st.write(
            "Each deck gets both verdicts, and the whole list gets a verdict on its shuffle."
            " A thousand decks are enough to test most shuffles."
        )
        return
    decks = read_and_play(box.entries[0])
    if decks is None:
        return
    st.text(str(options.for_decks()))
    if decks.as_read.has_answers:
        with st.container(border=True, gap="xsmall"):
            _their_answers(decks)
    totals(decks.played)
    say(decks.audit.headline, _TONES[decks.audit.verdict])
    if decks.audit.findings:
        _findings(decks.audit, len(decks.played))
    list_to_watch(decks.table, decks.played, "my decks")


def _their_answers(decks: EnteredDecks) -> None:
    st.subheader("The answers beside these decks", anchor=False)
    result = marked(decks.entry, HowToMark(**decks.how._asdict()))
    if isinstance(result, Marking):
        report(result)
        if not result.ways_on:
            return
    with row():
        if not isinstance(result, Marking):
            say(f"They are not marked here. {result}", "note")
        if controls.button("Open them in My answers"):
            put_in_box("answers", decks.entry)
            address.set_controls({"check": "tests"})


def _findings(audit: Audit, decks: int) -> None:
    with st.expander("The tests of the shuffle", expanded=audit.verdict == "biased"):
        findings, picture = st.columns(2, gap="medium") if decks > 1 else (st.container(), None)
        for finding in sorted(audit.findings, key=lambda finding: not finding.flagged):
            sign = ":red[✕]" if finding.flagged else ":green[✓]"
            is_hidden = finding.reveals_win_rate and options.hidden()
            sentence = "Hidden, along with the exact answer." if is_hidden else finding.sentence
            findings.markdown(f"{sign} **{finding.name}.** {sentence}")
        if picture:
            positions = range(1, audit.counts.shape[1] + 1)
            counts = pd.DataFrame(audit.counts, list(map(str, audit.cards)), positions)
            picture.altair_chart(charts.card_by_position(counts), width="stretch")
            picture.caption(
                "Red is too often, and blue too rare. A fair shuffle gives a faint, even speckle;"
                " lines and patches are bias."
            )
