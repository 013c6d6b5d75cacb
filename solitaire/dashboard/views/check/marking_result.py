"""The third step of marking: the result for one program, or a row for each of a class's files."""

from collections import Counter
from functools import partial

import pandas as pd
import streamlit as st

from solitaire.cards import DeckError
from solitaire.checking import (
    DeckSet,
    Instead,
    MarkedFile,
    Marking,
    Only,
    UnknownWordsError,
    WhichColumnError,
    marked_files_csv,
)
from solitaire.dashboard import address, controls
from solitaire.dashboard import options_panel as options
from solitaire.dashboard.entries.entry import Entry
from solitaire.dashboard.entries.tasks import HowToMark
from solitaire.dashboard.views.check import deck_sets
from solitaire.dashboard.views.check.report import marked, report
from solitaire.dashboard.words import row, say
from solitaire.notation.writing import as_text_cell
from solitaire.rules import Game
from solitaire.text.narration import call_name, deal_name
from solitaire.text.wording import counted

_TOLD = {
    "won": "You said that “{}” is a win.",
    "lost": "You said that “{}” is a loss.",
    "column": "You chose the column “{}”.",
    "only": "You chose to mark “{}” alone.",
}
_ONLY: dict[Only, str] = {"won": "Mark only won or lost", "count": "Mark only the count"}


def marking_result(entries: list[Entry], deck_set: DeckSet, game: Game) -> Marking | None:
    """Mark each entry on the decks that it was given for. Returns the marking shown in full."""
    if not entries:
        st.write("It will say whether your program is right, and if not, where to look.")
        return None
    for entry in entries:
        entry.answers_for = entry.answers_for or deck_set
    if earlier := next((it.answers_for for it in entries if it.answers_for != deck_set), None):
        with row():
            words = f"These answers are marked on the {earlier.name}, for which you gave them."
            say(f"{words} Run your program again for the decks in step 1.", "note")
            if controls.button("Mark them on the decks in step 1"):
                for entry in entries:
                    entry.answers_for = deck_set
                st.rerun()
    chosen = entries[0] if len(entries) == 1 else _whole_class(entries, game)
    if not chosen:
        return None
    marking = _one_program(chosen, HowToMark(chosen.answers_for, game, **chosen.told))
    for name, words in list(chosen.told.items()):
        with row():
            st.text(_TOLD[name].format(words))
            if controls.button("Take that back", f"take back {name}"):
                del chosen.told[name]
                st.rerun()
    return marking


def _one_program(entry: Entry, how: HowToMark) -> Marking | None:
    result = marked(entry, how)
    if isinstance(result, DeckError):
        say(entry.fault(str(result)), "fault")
        _ask(entry, result)
        return None
    if result.lists_other_decks:
        say(result.headline, "unsure")
        st.markdown("**Marked on the decks that it lists itself:**")
        return _one_program(entry, how._replace(decks=None, **options.for_decks()._asdict()))
    report(
        result,
        "numbers" if result.own_decks else st.session_state.format,
        lambda: _offer_what_fits(entry, result),
    )
    if result.status == "wrong" and not result.explanations and result.wrong > 1 and how.game:
        tracing = " If so, “Find the first wrong move” below can help." * (how.game == "clock")
        say(f"Does your program play {how.game.title()}, as chosen in step 2?{tracing}", "note")
    return result


def _offer_what_fits(entry: Entry, marking: Marking) -> None:
    with row():
        for only in marking.ways_on:
            if controls.button(_ONLY[only]):
                entry.told["only"] = only
                st.rerun()
    if other := marking.other_set:
        if controls.button(f"Use the {other.name}", type="primary"):
            entry.answers_for = other
            deck_sets.choose(other)
    elif marking.instead:
        label, values = _instead(marking.instead)
        state = st.session_state
        is_chosen = all(state.get(key) == value for key, value in values.items())
        if not is_chosen and controls.button(label, type="primary"):
            address.set_controls(values)


def _instead(instead: Instead) -> tuple[str, dict[str, object]]:
    if instead.game:
        return f"Mark them as {instead.game.title()}", {"marked": instead.game}
    if instead.deal:
        return f"Use decks {deal_name(instead.deal)}", {"deal": instead.deal}
    assert instead.calls
    return f"Use decks for {call_name(instead.calls)}", {"calls": instead.calls}


def _ask(entry: Entry, error: DeckError) -> None:
    """Offer each candidate. It stands beside its button, whose label would read it as Markdown."""
    if isinstance(error, UnknownWordsError):
        answers = {"won": "This is a win"}
        if len(error.candidates) == 1:
            answers["lost"] = "This is a loss"
    elif isinstance(error, WhichColumnError):
        answers = {"column": "Mark this column"}
    else:
        return
    for place, candidate in enumerate(error.candidates):
        with row():
            for name, label in answers.items():
                if controls.button(label, f"{name} {place}"):
                    entry.told[name] = candidate
                    st.rerun()
            st.text(candidate, width="stretch")


def _whole_class(entries: list[Entry], game: Game) -> Entry | None:
    """Draw a row for each file, and return the one that is chosen."""

    times_seen: Counter[str] = Counter()

    def marked_file(entry: Entry) -> MarkedFile:
        times_seen[entry.name] += 1  # two pupils may choose one name, so both files are kept
        name = entry.name + f" (upload {times_seen[entry.name]})" * (times_seen[entry.name] > 1)
        result = marked(entry, HowToMark(entry.answers_for, game, **entry.told))
        if isinstance(result, Marking):
            return MarkedFile(name, result, None)
        return MarkedFile(name, None, str(result))

    with st.container(gap=None):
        files = list(map(marked_file, entries))
    right = sum(file.status == "right" for file in files)
    unread = sum(file.marking is None for file in files)
    summary = f"{right:,} of {counted(len(files), 'file')} all right."
    summary += f" {unread:,} could not be read." if unread else ""
    with row():
        say(summary, "good" if right == len(files) else "unsure")
        controls.download("Download the marks", partial(marked_files_csv, files), "marks.csv")
    rows = [(file.printable_name, file.status, file.summary) for file in files]
    table = pd.DataFrame(rows, columns=["File", "Status", "Result"]).map(as_text_cell)
    clicked = controls.clicked_row(table, "files", alt="Each file’s result")
    if clicked is None:
        st.caption("Click a file for its whole report.")
        return None
    st.text(f"The report on {files[clicked].printable_name}:")
    return entries[clicked]
