"""A box to type, paste or upload into, and the words that say which input is in use."""

from concurrent.futures import wait
from typing import TypeVar

import streamlit as st
from streamlit.typing import UploadedFile

from solitaire.dashboard import address, controls
from solitaire.dashboard.entries.box import MOST_FILES, Box
from solitaire.dashboard.entries.entry import Entry
from solitaire.dashboard.entries.worker import Job, Task
from solitaire.dashboard.visit import visit
from solitaire.dashboard.words import row, say
from solitaire.notation.limits import MOST_BYTES
from solitaire.text.wording import counted, quoted

T = TypeVar("T")

_LONGEST_IN_THE_BOX = 2**20  # characters: the browser sends the box's text with every rerun
# Streamlit holds each upload until the session ends, so the browser has to refuse large ones.
_MEGABYTES_FOR_ONE_OF_MANY = 5
_READ_IN_THE_SERVER = 100_000  # bytes: this much is read sooner than a process starts
_SECONDS_BETWEEN_LOOKS = 0.25


def paste_box(
    label: str, key: str, button: str, hint: str, *, height: int = 100, many_files: bool = False
) -> Box:
    """Draw the box, its button and its uploader, and record what they were given."""
    box, uploader = visit().box(key), f"{key} uploader {visit().uploads}"
    was_drawn = uploader in st.session_state
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall", wrap=False):
        typed = st.text_area(
            label,
            box.text.content,
            height,
            key=f"{key} box",
            placeholder=hint,
            label_visibility="collapsed",
        )
        with st.container(width="content", gap=None, horizontal_alignment="center"):
            pressed = controls.button(button)
            with st.popover("Upload files" if many_files else "Upload a file", type="tertiary"):
                st.file_uploader(
                    "Text, CSV or JSON",
                    key=uploader,
                    accept_multiple_files=many_files,
                    max_upload_size=_MEGABYTES_FOR_ONE_OF_MANY if many_files else None,
                )
    box.hear_text(str(typed or ""))
    if len(box.text.content) > _LONGEST_IN_THE_BOX:
        long_paste, box.text = Entry(box.text.content, id="paste"), Entry("")
        put_in_box(key, long_paste)
        st.rerun()
    if pressed and box.has_text:
        box.text.answers_for = None
        box.use("text")
    elif pressed and not any(file.id == "paste" for file in box.entries):
        st.toast("The box is empty. Paste into it first.")

    uploaded = st.session_state[uploader]  # what the uploader returns is a copy of every file
    named = uploaded if isinstance(uploaded, list) else [uploaded]
    files = [it for it in named if isinstance(it, UploadedFile)]  # and not lost with a session
    entries = {file.file_id: Entry(file.getvalue(), file.name, file.file_id) for file in files}
    if not box.hear_files(entries, many_files, was_drawn):
        limit = f"{MOST_BYTES >> 20} MB, in up to {MOST_FILES} files"
        say(f"Those files were not added: a box takes at most {limit}.", "fault")
    return box


def put_in_box(key: str, entry: Entry) -> None:
    """Give an entry to the box with this key, from the next run on."""
    box = visit().box(key)
    box.put(entry)
    visit().controls_to_set[f"{key} box"] = box.text.content


def say_what_is_in_use(box: Box) -> None:
    """Name the files, and whatever is lost or not in use. Call it after the last input."""
    address.share(box.in_a_link)
    if box.is_lost or box.awaited:
        lost = "file" if box.in_use == "files" else "paste"
        say(f"Your {lost} was lost in a reload, or while you were offline. Give it again.", "note")
    if box.files:
        _name_the_files(box)
    if box.has_text and box.in_use != "text":
        st.caption("The text in the box is not in use.")


def _name_the_files(box: Box) -> None:
    first, in_use = box.files[0], box.in_use == "files"
    what = f"file {quoted(first.name)} is" if first.name else "long paste is"
    what = f"{counted(len(box.files), 'file')} are" if len(box.files) > 1 else what
    with row():
        st.text(f"Your {what} {'in use' if in_use else 'not in use'}.")
        if not in_use and controls.button("Use again", f"{box.key} again", type="tertiary"):
            box.use("files")
            st.rerun()
        if controls.button("Remove", f"{box.key} remove", type="tertiary", icon=":material/close:"):
            box.keep_files([])
            visit().uploads += 1
            st.rerun()
        _rerun_after_a_break()


@st.fragment(run_every="1h")
def _rerun_after_a_break() -> None:
    """Have the page drawn again when a dropped line is back, so that a lost file is named at once.

    Streamlit does that only for a page that has a timer.
    """


def task_result(entry: Entry, slot: str, inputs: object, task: Task[T]) -> T:
    """Run a task on an entry once. A large one gets a bar, and goes on through any rerun."""
    bar = st.empty()
    if len(entry.content) <= _READ_IN_THE_SERVER:
        return entry.remembered(slot, inputs, lambda: task(lambda _: None))
    address.write()  # now, so that a reload during the wait knows what it has lost
    job = entry.remembered(slot, inputs, lambda: Job(task))
    while not wait([job.future], _SECONDS_BETWEEN_LOOKS).done:
        doing = "Waiting for another large file…" if job.share is None else "Reading…"
        bar.progress(job.share or 0.0, doing)
    if job.future.exception():
        entry.forget(slot)  # so that the next try starts afresh
        with bar:
            say("The server could not finish reading this. Try again, or give less.", "fault")
        st.stop()
    bar.empty()
    return job.future.result()
