"""One seed cut into equal runs, and the rows that their charts draw."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import ceil, floor, log10, sqrt

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from solitaire.dashboard.charts.style import Range
from solitaire.odds.sampling import binomial_chances, wilson_interval

_POINTS_A_PATH = 50
_BARS_A_SPREAD = 2.5


@dataclass(frozen=True)
class RunSet:
    won: NDArray[np.bool_]  # a row a run
    level: float
    exact: Fraction | None  # None while it is hidden

    @property
    def games(self) -> int:
        return int(self.won.shape[1])

    @property
    def rate(self) -> float:
        return float(self.won.mean() if self.exact is None else self.exact)

    @cached_property
    def intervals(self) -> pd.DataFrame:
        wins = self.won.sum(axis=1).tolist()
        rows = [
            (
                run,
                run * self.games,
                count,
                count / self.games,
                *wilson_interval(count, self.games, self.level),
            )
            for run, count in enumerate(wins)
        ]
        table = pd.DataFrame(rows, columns=["run", "first_game", "wins", "estimate", "low", "high"])
        missed = (table["low"] > self.rate) | (table["high"] < self.rate)
        return table.assign(missed=missed & (self.exact is not None))

    @property
    def paths(self) -> pd.DataFrame:
        played = np.unique(np.linspace(0, self.games, _POINTS_A_PATH + 1).round().astype(int))[1:]
        wins = np.add.reduceat(self.won, [0, *played[:-1]], axis=1, dtype=int).cumsum(axis=1)
        runs = np.arange(len(self.won))
        return pd.DataFrame(
            {
                "run": runs.repeat(len(played)),
                "games": np.tile(played, len(runs)),
                "estimate": (wins / played).ravel(),
            }
        )

    @property
    def endings(self) -> pd.DataFrame:
        """A bar holds a whole number of possible results, or some bars would be unfairly tall."""
        width = max(round(self.spread(self.games) * self.games / _BARS_A_SPREAD), 1)
        columns = {"runs": (self.intervals["wins"] // width).value_counts().astype(float)}
        if self.exact is not None:
            chances = pd.Series(binomial_chances(self.exact, self.games))
            expected = chances.groupby(chances.index // width).sum() * len(self.won)
            columns["expected"] = expected[expected > 0.001]
        table = pd.DataFrame(columns).fillna(0).sort_index()
        middle = (table.index.to_numpy() * width + (width - 1) / 2) / self.games
        half = 0.45 * width / self.games
        return table.assign(middle=middle, left=middle - half, right=middle + half).reset_index(
            drop=True
        )

    def spread(self, games: int) -> float:
        """The standard deviation of the estimate from so many games."""
        return sqrt(self.rate * (1 - self.rate) / games)

    @property
    def rates(self) -> Range:
        """The same for a whole decade of run lengths, so that the spread is seen to shrink."""
        shortest = 10 ** min(floor(log10(self.games)), max(ceil(log10(self.games)) - 1, 3))
        reach = 5 * self.spread(shortest) + 5 / shortest
        step = reach / 4
        low = min(self.rate - reach, floor(self.intervals["low"].min() / step) * step)
        high = max(self.rate + reach, ceil(self.intervals["high"].max() / step) * step)
        return max(low, 0), min(high, 1)
