"""Chances by whole number, as bars or as a curve."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

import altair as alt
import pandas as pd

from solitaire.dashboard.charts import style
from solitaire.dashboard.charts.style import COLOURS, INK, PERCENT, ChartSpec, Range, Reference
from solitaire.rules import Game

_WHOLE_NUMBERS = alt.Axis(format="d", tickMinStep=1, grid=False)
_THINNEST_BAR = 1e-4


def series(values: Iterable[int], chances: Iterable[Fraction | float]) -> pd.DataFrame:
    return pd.DataFrame({"value": list(values), "share": [float(it) for it in chances]})


def shares(
    weights: Sequence[Fraction] | Sequence[int],
    exact: Sequence[Fraction] | None = None,
    first: int = 0,
) -> pd.DataFrame:
    """From the value `first` on, without a tail too thin to see."""
    total = sum(weights)
    table = series(range(len(weights)), (weight / total for weight in weights))
    if exact is not None:
        table["exact"] = [float(it) for it in exact]
    visible = table.drop(columns="value").max(axis=1) >= _THINNEST_BAR
    return table.iloc[first : max(table["value"][visible].max(), first) + 1]


@style.cached
def bars(game: Game, title: str, with_exact: bool = False) -> ChartSpec:
    """For the rows of `shares`."""
    tips = [alt.Tooltip("value:Q", title=title), style.chance_tip("share", "Share of games")]
    base = (
        alt.Chart()
        .transform_calculate(left="datum.value - 0.42", right="datum.value + 0.42")
        .encode(tooltip=[*tips, style.chance_tip("exact", "Exact")] if with_exact else tips)
    )
    columns = base.mark_rect(color=COLOURS[game], opacity=0.8).encode(
        alt.X("left:Q", title=title, axis=_WHOLE_NUMBERS).scale(nice=False, zero=False),
        alt.X2("right:Q"),
        alt.Y("share:Q", title="Share of games", axis=PERCENT),
        y2=alt.datum(0),
    )
    exact = base.mark_line(color=INK, strokeDash=style.EXACT_DASHES, strokeWidth=2).encode(
        alt.X("value:Q", title=title), alt.Y("exact:Q", title="Share of games")
    )
    return style.spec(columns, exact) if with_exact else style.spec(columns)


def range_around(chances: Iterable[Fraction | float]) -> Range:
    """With some room, but never below 0% or above 100%."""
    values = [float(it) for it in chances]
    room = (max(values) - min(values)) * 0.15 or 0.05
    return max(min(values) - room, 0), min(max(values) + room, 1)


@style.cached
def curve(
    game: Game, x_title: str, y_title: str, rates: Range, references: tuple[Reference, ...] = ()
) -> ChartSpec:
    """For the rows of `series`."""
    line = (
        alt.Chart()
        .mark_line(color=COLOURS[game], point=alt.OverlayMarkDef(color=COLOURS[game], size=26))
        .encode(
            alt.X("value:Q", title=x_title, axis=_WHOLE_NUMBERS).scale(nice=False, zero=False),
            alt.Y("share:Q", title=y_title, axis=PERCENT, scale=style.rate_scale(rates)),
            tooltip=[alt.Tooltip("value:Q", title=x_title), style.chance_tip("share", y_title)],
        )
    )
    return style.spec(line, *style.levels(references))
