"""The rows and ranges that the charts draw."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import ceil, floor, sqrt

import pandas as pd

from solitaire.odds import exact_odds
from solitaire.odds.sampling import Z_95, wilson_interval
from solitaire.rules import GOALS, Goal
from solitaire.simulation import Tally

_DECADES_SHOWN = 3
# The rate axis fits the 95% band of a run this many times shorter, so the funnel stays in view.
_ZOOM = 600


def running_estimates(tally: Tally, goal: Goal) -> pd.DataFrame:
    counts = [(checkpoint.games, getattr(checkpoint, goal)) for checkpoint in tally.checkpoints]
    rows = [(games, wins, wins / games, *wilson_interval(wins, games)) for games, wins in counts]
    return pd.DataFrame(rows, columns=["games", "wins", "estimate", "low", "high"], dtype=float)


def running_estimates_csv(tally: Tally) -> str:
    settings = {"seed": tally.seed, "shuffle": tally.shuffle, **vars(tally.rules)}
    tables = {
        goal: running_estimates(tally, goal)
        .astype({"games": int, "wins": int})
        .assign(exact=float(exact_odds(tally.rules).rate(goal)), **settings)
        for goal in GOALS
    }
    table = pd.concat(tables, names=["game", None]).reset_index("game")
    return table.to_csv(index=False, lineterminator="\n")


def first_game_shown(games: int) -> int:
    return max(games // 10**_DECADES_SHOWN, 10 if games > 100 else 1)


def rate_range(exact: float, games: int, also: Iterable[float]) -> tuple[float, float]:
    """Centred on the exact rate, and widened in steps, so that a live axis seldom moves."""
    early = max(games / _ZOOM, min(games, 30))
    reach = Z_95 * sqrt(exact * (1 - exact) / early) or Z_95**2 / (early + Z_95**2)
    steps = [(rate - exact) / reach * 1.25 for rate in also]
    below, above = floor(min([-1, *steps])), ceil(max([1, *steps]))
    return max(exact + below * reach, 0), min(exact + above * reach, 1)


def series(values: Iterable[int], chances: Iterable[Fraction]) -> pd.DataFrame:
    return pd.DataFrame({"value": values, "exact": map(float, chances)})


def distribution(
    exact: Sequence[Fraction], counts: Sequence[int] | None = None, first: int = 0
) -> pd.DataFrame:
    """From the value `first` on, without a tail too thin to see."""
    table = series(range(len(exact)), exact)
    if counts is not None:
        table["simulated"] = [count / sum(counts) for count in counts]
    visible = table.drop(columns="value").max(axis=1) >= 1e-4
    return table.iloc[first : max(table["value"][visible].max(), first) + 1]
