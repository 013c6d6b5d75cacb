"""Work on what a visitor gave: done once, and out of everyone's way if it is large."""

from concurrent.futures import wait
from typing import TypeVar

import streamlit as st

from solitaire.dashboard.state.given import Given
from solitaire.dashboard.state.worker import Job, Task

T = TypeVar("T")
_LARGE = 100_000  # bytes: less is read sooner than a process starts


def worked_out(slot: str, given: Given, inputs: object, task: Task[T]) -> T:
    """The task's result, which is kept until the given text or the other `inputs` change."""
    if len(given.content) <= _LARGE:
        return given.remembered(slot, inputs, lambda: task(lambda _: None))
    return _wait_for(given.remembered(slot, inputs, lambda: Job(task)))


def _wait_for(job: Job[T]) -> T:
    """A click ends this wait but not the job, which the next run finds again."""
    bar = st.empty()
    while not job.future.done():
        waiting = job.share is None
        bar.progress(job.share or 0.0, "Waiting for another large file…" if waiting else "Reading…")
        wait([job.future], 0.25)
    bar.empty()
    return job.future.result()
