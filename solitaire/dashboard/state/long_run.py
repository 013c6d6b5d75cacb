"""A visitor's one long simulation: it outlives reruns and page changes, but not their tab."""

from dataclasses import dataclass

import streamlit as st

from solitaire.dashboard.state import session
from solitaire.simulation import Tally
from solitaire.simulation.runs import Run
from solitaire.simulation.source import Source


@dataclass
class LongRun:
    run: Run | None = None

    def start(self, source: Source, games: int) -> None:
        """Goes on from the games already played, where they are the same games."""
        self.stop()
        self.run = Run(source, games, resume=self.first_games(source, games))

    def stop(self) -> None:
        if self.run:
            self.run.stop()

    def forget(self) -> None:
        self.stop()
        self.run = None

    def first_games(self, source: Source, games: int) -> Tally | None:
        """What has been played of the first so many games of this source."""
        if self.run and self.run.source == source and 0 < (tally := self.run.tally).games <= games:
            return tally
        return None


@st.cache_resource(scope="session", on_release=LongRun.stop, show_spinner=False)
def _stopped_with_the_tab(_long_run: LongRun) -> LongRun:
    return _long_run


def current() -> LongRun:
    """Kept in the session too, since a brief disconnect releases the cache."""
    long_run = session.kept("long_run", LongRun)
    _stopped_with_the_tab(long_run)
    return long_run
