"""Altair charts, without their data.

Building a chart takes far longer than sending one, so each builder returns a cached Vega-Lite
spec. A live chart then changes only its data, which the browser updates in place.
"""

from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

import altair as alt

from solitaire.rules import Game
from solitaire.wording import percent

ChartSpec: TypeAlias = dict[str, Any]
COLOURS: dict[Game, str] = {"clock": "#0d9488", "frustration": "#e2620f"}

_INK = "currentColor"  # the page's text colour, in either theme
_WRONG = "#a05bd8"
_PERCENT = alt.Axis(format=".3~p", tickCount=5)
_CACHED = lru_cache(maxsize=128)


class Reference(NamedTuple):
    """A level to compare with. The exact value is always dashed, in the text colour."""

    name: str
    value: float
    wrong: bool = False
    label_below: bool = False


def _spec(*layers: alt.Chart | alt.LayerChart) -> ChartSpec:
    chart = alt.layer(*layers, data=alt.NamedData("data")).configure_axis(
        labelFontSize=13, titleFontSize=13, labelColor=_INK, titleColor=_INK, titlePadding=8
    )
    return {key: value for key, value in chart.to_dict(validate=False).items() if key != "data"}


def _reference_layers(references: tuple[Reference, ...]) -> list[alt.Chart]:
    layers = []
    for name, value, wrong, label_below in references:
        colour = _WRONG if wrong else _INK
        level = alt.Chart().transform_aggregate(rows="count()").encode(y=alt.datum(value))
        label = level.mark_text(
            text=f"{name} {percent(value)}",
            x="width",
            align="right",
            dy=16 if label_below else -16,
            fontSize=14,
            fontWeight=600,
            color=colour,
        )
        dashes = [2, 3] if wrong else [7, 4]
        layers += [level.mark_rule(color=colour, strokeDash=dashes, strokeWidth=1.5), label]
    return layers


def _chance(field: str, title: str) -> alt.Tooltip:
    return alt.Tooltip(f"{field}:Q", title=title, format=".4p")


@_CACHED
def running_estimate(
    game: Game,
    games: tuple[int, int],
    rates: tuple[float, float],
    references: tuple[Reference, ...],
) -> ChartSpec:
    """For the columns games, wins, estimate, low and high, within these ranges."""
    decades = [10**power for power in range(13) if games[0] <= 10**power <= games[1]]
    in_words = (
        "datum.value >= 1e9 ? datum.value / 1e9 + ' billion' :"
        " datum.value >= 1e6 ? datum.value / 1e6 + ' million' : format(datum.value, ',')"
    )
    base = alt.Chart().encode(
        alt.X("games:Q", title="Games played")
        .scale(type="log", domain=games, nice=False)
        .axis(values=decades, labelExpr=in_words, grid=True)
    )
    scale = alt.Scale(domain=rates, nice=False, zero=False)
    estimate = alt.Y("estimate:Q", title="Win rate", scale=scale, axis=_PERCENT)
    band = base.mark_area(color=COLOURS[game], opacity=0.2, clip=True).encode(
        alt.Y("low:Q", title="Win rate", scale=scale), alt.Y2("high:Q")
    )
    line = base.mark_line(color=COLOURS[game], strokeWidth=2.5, clip=True).encode(estimate)
    pointer = alt.selection_point(
        name="pointer",
        fields=["games"],
        nearest=True,
        on="pointerover",
        clear="pointerout",
        empty=False,
    )
    cursor = base.mark_rule(color=_INK, clip=True).encode(
        opacity=alt.when(pointer).then(alt.value(0.4)).otherwise(alt.value(0)),
        tooltip=[
            alt.Tooltip("games:Q", title="Games", format=","),
            alt.Tooltip("wins:Q", title="Wins", format=","),
            _chance("estimate", "Estimate"),
            _chance("low", "95% from"),
            _chance("high", "95% to"),
        ],
    )
    return _spec(band, line, *_reference_layers(references), cursor.add_params(pointer))


@_CACHED
def distribution(game: Game, title: str, simulated: bool) -> ChartSpec:
    """For the columns value and exact, and simulated if so: then the exact values are dashed."""
    tooltip = [alt.Tooltip("value:Q", title=title), _chance("exact", "Exact")]
    base = (
        alt.Chart()
        .transform_calculate(left="datum.value - 0.42", right="datum.value + 0.42")
        .encode(tooltip=tooltip + [_chance("simulated", "Simulated")] * simulated)
    )
    scale, axis = alt.Scale(nice=False, zero=False), alt.Axis(format="d", tickMinStep=1, grid=False)
    bars = base.mark_rect(color=COLOURS[game], opacity=0.8).encode(
        alt.X("left:Q", title=title, scale=scale, axis=axis),
        alt.X2("right:Q"),
        alt.Y("simulated:Q" if simulated else "exact:Q", title="Share of games", axis=_PERCENT),
        y2=alt.datum(0),
    )
    exact = base.mark_line(color=_INK, strokeDash=[7, 4], strokeWidth=1.5).encode(
        alt.X("value:Q", title=title), alt.Y("exact:Q", title="Share of games")
    )
    return _spec(bars, exact) if simulated else _spec(bars)


@_CACHED
def curve(
    game: Game,
    x_title: str,
    y_title: str,
    references: tuple[Reference, ...] = (),
    zero: bool = True,
) -> ChartSpec:
    """For the columns value and exact."""
    points = alt.OverlayMarkDef(color=COLOURS[game], size=22)
    line = (
        alt.Chart()
        .mark_line(color=COLOURS[game], point=points)
        .encode(
            alt.X("value:Q", title=x_title)
            .scale(nice=False, zero=False)
            .axis(format="d", tickMinStep=1),
            alt.Y("exact:Q", title=y_title, axis=_PERCENT).scale(
                zero=zero, padding=0 if zero else 28
            ),
            tooltip=[alt.Tooltip("value:Q", title=x_title), _chance("exact", y_title)],
        )
    )
    return _spec(line, *_reference_layers(references))
