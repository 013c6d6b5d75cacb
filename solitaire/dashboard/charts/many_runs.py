"""Many runs side by side: their intervals, their paths and where they end."""

import altair as alt

from solitaire.dashboard.charts import style
from solitaire.dashboard.charts.style import COLOURS, INK, PERCENT, ChartSpec, Range, Reference
from solitaire.rules import Game


def _rate_axis(field: str, rates: Range) -> alt.X:
    return alt.X(f"{field}:Q", title="Win rate", scale=style.rate_scale(rates), axis=PERCENT)


def _exact_line(exact: Reference | None) -> list[alt.Chart]:
    if exact is None:
        return []
    line = style.once().encode(x=alt.datum(exact.value))
    label = line.mark_text(text=exact.label, y=-12, fontSize=16, fontWeight=600, color=INK)
    return [line.mark_rule(color=INK, strokeDash=style.EXACT_DASHES, strokeWidth=2), label]


@style.cached
def intervals(game: Game, runs: int, rates: Range, exact: Reference | None) -> ChartSpec:
    """For the columns run, wins, estimate, low, high and missed. A miss is thick, with a cross."""
    thickness = min(max(220 / runs, 1.2), 6)
    base = alt.Chart().encode(
        alt.Y("run:Q", title="Run")
        .scale(domain=(runs, -1), nice=False)
        .axis(
            format="d",
            tickMinStep=1,
            tickCount=4,
            grid=False,
            labelExpr="datum.value < 0 ? '' : datum.label",
        ),
        tooltip=[
            alt.Tooltip("run:Q", title="Run"),
            alt.Tooltip("wins:Q", title="Wins", format=","),
            style.chance_tip("estimate", "Estimate"),
            style.chance_tip("low", "From"),
            style.chance_tip("high", "To"),
        ],
    )
    span, middle = (_rate_axis("low", rates), alt.X2("high:Q")), _rate_axis("estimate", rates)
    hits, misses = base.transform_filter("!datum.missed"), base.transform_filter("datum.missed")
    cross = misses.mark_point(
        color=style.WRONG, shape="cross", angle=45, filled=True, size=170, opacity=1
    )
    return style.spec(
        hits.mark_rule(color=COLOURS[game], strokeWidth=thickness, opacity=0.6, clip=True).encode(
            *span
        ),
        hits.mark_circle(color=COLOURS[game], size=8 * thickness, opacity=1, clip=True).encode(
            middle
        ),
        misses.mark_rule(color=style.WRONG, strokeWidth=thickness + 1.5, clip=True).encode(*span),
        cross.encode(middle),
        *_exact_line(exact),
    )


@style.cached
def funnel(game: Game, games: int, runs: int, rates: Range, exact: Reference | None) -> ChartSpec:
    """For the columns run, games and estimate."""
    paths = (
        alt.Chart()
        .mark_line(
            color=COLOURS[game],
            strokeWidth=1.3,
            opacity=min(max(3 / runs**0.6, 0.15), 1),
            clip=True,
        )
        .encode(
            alt.X("games:Q", title="Games played")
            .scale(domain=(0, games), nice=False)
            .axis(format=",d", tickCount=4, tickMinStep=1),
            alt.Y("estimate:Q", title="Win rate", scale=style.rate_scale(rates), axis=PERCENT),
            detail="run:N",
        )
    )
    return style.spec(paths, *style.levels((exact,) if exact else ()))


@style.cached
def endings(game: Game, rates: Range, with_exact: bool) -> ChartSpec:
    """For the columns left, right, middle and runs, and expected if with the exact binomial."""
    tips = [style.chance_tip("middle", "Win rate"), alt.Tooltip("runs:Q", title="Runs")]
    base = alt.Chart().encode(tooltip=tips)
    columns = base.mark_rect(color=COLOURS[game], opacity=0.8, clip=True).encode(
        _rate_axis("left", rates),
        alt.X2("right:Q"),
        alt.Y("runs:Q", title="Runs").axis(tickMinStep=1, tickCount=4, format="d"),
        y2=alt.datum(0),
    )
    exact = base.mark_line(
        color=INK, strokeDash=style.EXACT_DASHES, strokeWidth=2, clip=True
    ).encode(_rate_axis("middle", rates), alt.Y("expected:Q", title="Runs"))
    return style.spec(columns, exact) if with_exact else style.spec(columns)
