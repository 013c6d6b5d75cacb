"""One look for every chart, large enough for a projector."""

from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

import altair as alt

from solitaire.rules import Game
from solitaire.wording import percent

ChartSpec: TypeAlias = dict[str, Any]
Range: TypeAlias = tuple[float, float]

COLOURS: dict[Game, str] = {"clock": "#0d9488", "frustration": "#e2620f"}
# From the chart's own background, and not the page's, so that a downloaded picture has it too.
INK = alt.ExprRef("luminance(background) > 0.4 ? '#1f2a2e' : '#ece8de'")
WRONG = alt.ExprRef("luminance(background) > 0.4 ? '#7d35b8' : '#cfa0f5'")
EXACT_DASHES = [7, 4]
# With no precision given, ticks get as many decimals as it takes to tell them apart.
PERCENT = alt.Axis(format="%", tickCount=5)
_FONT_SIZE = 16

cached = lru_cache(maxsize=128)


class Reference(NamedTuple):
    """A level to compare with. The exact value is always dashed, in the text colour."""

    name: str
    value: float
    wrong: bool = False

    @property
    def label(self) -> str:
        return f"{' '.join(self.name.split())} {percent(self.value)}"


def spec(*layers: alt.Chart | alt.LayerChart) -> ChartSpec:
    text: dict[str, Any] = {
        "labelFontSize": _FONT_SIZE,
        "titleFontSize": _FONT_SIZE,
        "labelColor": INK,
        "titleColor": INK,
    }
    chart = alt.layer(*layers, data=alt.NamedData("data"))
    whole = chart.configure_axis(
        titlePadding=6, labelPadding=6, labelSeparation=10, **text
    ).configure_legend(**text)
    return {key: value for key, value in whole.to_dict(validate=False).items() if key != "data"}


def once() -> alt.Chart:
    """For a mark that is drawn once, however many rows there are."""
    return alt.Chart().transform_aggregate(rows="count()")


def levels(references: tuple[Reference, ...]) -> list[alt.Chart]:
    """Named in the margin, where no line can cross them. Two names keep out of each other's way."""
    layers = []
    for order, (name, value, wrong) in enumerate(sorted(references, key=lambda it: it.value)):
        colour, level = WRONG if wrong else INK, once().encode(y=alt.datum(value))
        shift = (-9 if len(references) == 1 else 10 if order == 0 else -28) - 9 * name.count("\n")
        label = level.mark_text(
            text=[*name.split("\n"), percent(value)],
            x="width",
            align="left",
            dx=6,
            dy=shift,
            lineHeight=18,
            fontSize=_FONT_SIZE,
            fontWeight=600,
            color=colour,
        )
        dashes = [2, 3] if wrong else EXACT_DASHES
        layers += [level.mark_rule(color=colour, strokeDash=dashes, strokeWidth=2), label]
    return layers


def rate_scale(rates: Range) -> alt.Scale:
    """A little room beyond each end, or a line at 0% or 100% would vanish into the frame."""
    low, high = rates
    room = (high - low) * 0.025
    return alt.Scale(domain=(low - room, high + room), nice=False, zero=False)


def chance_tip(field: str, title: str) -> alt.Tooltip:
    return alt.Tooltip(f"{field}:Q", title=title, format=".4p")
