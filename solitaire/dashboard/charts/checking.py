"""The pictures of Check: a result in its likely range, and cards by position."""

from typing import Any

import altair as alt
import numpy as np
import pandas as pd

from solitaire.checking import Audit
from solitaire.dashboard.charts import style
from solitaire.dashboard.charts.style import COLOURS, INK, ChartSpec
from solitaire.odds import Judgement
from solitaire.rules import Game

_STRONGEST = 5  # standard deviations, at which a cell has its full colour


def likely_range(judgement: Judgement) -> pd.DataFrame:
    fewest, most = judgement.likely_wins
    room = max((max(most, judgement.wins) - min(fewest, judgement.wins)) * 0.12, 1)
    row = {
        "fewest": fewest - 0.5,
        "most": most + 0.5,
        "wins": judgement.wins,
        "expected": judgement.expected_wins,
        "left": max(min(fewest, judgement.wins) - room, -0.5),
        "right": min(max(most, judgement.wins) + room, judgement.games + 0.5),
    }
    return pd.DataFrame([row], dtype=float)


@style.cached
def result_in_range(game: Game) -> ChartSpec:
    """For the row of `likely_range`."""

    def at(field: str) -> alt.Chart:
        axis = alt.Axis(format=",d", tickMinStep=1, tickCount=5, grid=False)
        return alt.Chart().encode(
            alt.X(f"{field}:Q", title="Wins", axis=axis).scale(zero=False, nice=False)
        )

    words: dict[str, Any] = {"fontSize": 16, "fontWeight": 600, "color": INK}
    return style.spec(
        at("left").mark_rule(opacity=0).encode(alt.X2("right:Q")),
        at("fewest")
        .mark_rect(color=COLOURS[game], opacity=0.3, y=26, y2=70, cornerRadius=4)
        .encode(alt.X2("most:Q")),
        at("expected").mark_rule(
            color=INK, strokeDash=style.EXACT_DASHES, strokeWidth=2, y=26, y2=70
        ),
        at("expected").mark_text(text="Expected", y=82, **words),
        at("wins").mark_rule(color=INK, strokeWidth=2, y=18, y2=48),
        at("wins").mark_circle(color=INK, size=220, opacity=1, y=48),
        at("wins").mark_text(text="Yours", y=8, **words),
    )


def position_table(audit: Audit) -> pd.DataFrame:
    kinds, positions = audit.counts.shape
    counts, expected = audit.counts.ravel(), audit.expected_count
    return pd.DataFrame(
        {
            "card": np.repeat([str(card) for card in audit.cards], positions),
            "position": np.tile(np.arange(1, positions + 1), kinds),
            "count": counts,
            "excess": (counts - expected) / np.sqrt(expected * (1 - 1 / kinds)),
        }
    )


@style.cached
def heat_map(cards: tuple[str, ...]) -> ChartSpec:
    """For the rows of `position_table`."""
    named = list(cards[:: 13 if len(cards) > 13 else 1])
    colours = alt.Scale(
        domain=(-_STRONGEST, 0, _STRONGEST),
        range=["#2166ac", "#f7f4ec", "#b2182b"],
        clamp=True,
        interpolate="rgb",
    )
    legend = alt.Legend(
        title=None,
        orient="top",
        values=[-_STRONGEST, 0, _STRONGEST],
        gradientLength=240,
        labelExpr="datum.value < 0 ? 'Too rare' : datum.value > 0 ? 'Too often' : 'Usual'",
    )
    return style.spec(
        alt.Chart()
        .mark_rect()
        .encode(
            alt.X("position:O", title="Position in the deck").axis(
                values=[1, 13, 26, 39, 52], labelAngle=0
            ),
            alt.Y("card:O", title="Card").scale(domain=list(cards)).axis(values=named),
            alt.Color("excess:Q", scale=colours, legend=legend),
            tooltip=[
                alt.Tooltip("card:O", title="Card"),
                alt.Tooltip("position:O", title="Position"),
                alt.Tooltip("count:Q", title="Times", format=","),
            ],
        )
    )
