"""The running estimate of one run."""

from collections.abc import Iterable
from math import ceil, floor, sqrt

import altair as alt
import pandas as pd

from solitaire.dashboard.charts import style
from solitaire.dashboard.charts.style import COLOURS, INK, PERCENT, ChartSpec, Range, Reference
from solitaire.odds.sampling import Z_95, wilson_interval
from solitaire.rules import Game

FEW_GAMES = 1000  # up to here the axis is linear, and every game is a point
_DECADES_SHOWN = 3
# The rate axis fits the 95% band of a run this many times shorter, so the funnel stays in view.
_ZOOM = 600
_TOPS = (0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.6, 0.8, 1)


def estimates(counts: Iterable[tuple[int, int]]) -> pd.DataFrame:
    """From running totals of games and wins."""
    rows = [(games, wins, wins / games, *wilson_interval(wins, games)) for games, wins in counts]
    return pd.DataFrame(rows, columns=["games", "wins", "estimate", "low", "high"], dtype=float)


def first_game_shown(games: int) -> int:
    return 0 if games <= FEW_GAMES else max(games // 10**_DECADES_SHOWN, 10)


def early_rate_range(table: pd.DataFrame, also: Iterable[float]) -> Range:
    """From 0%, and high enough for the band over all but the first fifth of a short run."""
    later = table[table["games"] >= len(table) / 5]
    highest = max([*later["high"], *also], default=1)
    return 0, next(top for top in _TOPS if top >= highest)


def rate_range(centre: float, games: int, also: Iterable[float]) -> Range:
    """Widened in steps, so that a live axis seldom moves."""
    early = max(games / _ZOOM, min(games, 30))
    reach = Z_95 * sqrt(centre * (1 - centre) / early) or Z_95**2 / (early + Z_95**2)
    steps = [(rate - centre) / reach * 1.25 for rate in also]
    below, above = floor(min([-1, *steps])), ceil(max([1, *steps]))
    return max(centre + below * reach, 0), min(centre + above * reach, 1)


def _games_axis(games: tuple[int, int]) -> alt.X:
    axis = alt.X("games:Q", title="Games played")
    if games[0] == 0:
        return axis.scale(domain=games, nice=False).axis(format=",d", tickCount=5, tickMinStep=1)
    decades = [10**power for power in range(13) if games[0] <= 10**power <= games[1]]
    in_words = (
        "datum.value >= 1e9 ? datum.value / 1e9 + ' billion' :"
        " datum.value >= 1e6 ? datum.value / 1e6 + ' million' : format(datum.value, ',')"
    )
    scaled = axis.scale(type="log", domain=games, nice=False)
    return scaled.axis(values=decades, labelExpr=in_words, grid=True, labelFlush=False)


@style.cached
def running_estimate(
    game: Game, games: tuple[int, int], rates: Range, references: tuple[Reference, ...]
) -> ChartSpec:
    """For the rows of `estimates`, within these ranges."""
    base, scale = alt.Chart().encode(_games_axis(games)), style.rate_scale(rates)
    estimate = base.encode(alt.Y("estimate:Q", title="Win rate", scale=scale, axis=PERCENT))
    band = base.mark_area(color=COLOURS[game], opacity=0.16, clip=True).encode(
        alt.Y("low:Q", title="Win rate", scale=scale), alt.Y2("high:Q")
    )
    line = estimate.mark_line(color=COLOURS[game], strokeWidth=3, strokeJoin="round", clip=True)
    latest = (
        estimate.mark_circle(color=COLOURS[game], size=110, opacity=1)
        .transform_joinaggregate(last="max(games)")
        .transform_filter("datum.games == datum.last")
    )
    pointer = alt.selection_point(
        name="pointer",
        fields=["games"],
        nearest=True,
        on="pointerover",
        clear="pointerout",
        empty=False,
    )
    cursor = base.mark_rule(color=INK, clip=True).encode(
        opacity=alt.when(pointer).then(alt.value(0.4)).otherwise(alt.value(0)),
        tooltip=[
            alt.Tooltip("games:Q", title="Games", format=","),
            alt.Tooltip("wins:Q", title="Wins", format=","),
            style.chance_tip("estimate", "Estimate"),
            style.chance_tip("low", "95% from"),
            style.chance_tip("high", "95% to"),
        ],
    )
    return style.spec(band, line, latest, *style.levels(references), cursor.add_params(pointer))
