"""Is my win rate right, or just unlucky?"""

import streamlit as st

from solitaire.dashboard.charts import checking
from solitaire.dashboard.state.settings import Check
from solitaire.dashboard.state.value import State
from solitaire.dashboard.widgets import controls
from solitaire.dashboard.widgets.chart import chart
from solitaire.dashboard.widgets.options import house_rules_menu, say_house_rules
from solitaire.dashboard.widgets.text import Tone, figures, say
from solitaire.odds import Judgement, judge
from solitaire.odds.sampling import drought, games_until_win, streak
from solitaire.wording import counted, one_in, percent


def show_my_win_rate(state: State) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        controls.choose(Check.GAME)
        faults = [controls.type_number(Check.WINS), controls.type_number(Check.GAMES)]
        house_rules_menu()
    with st.container(key="remarks", gap="xsmall"):
        say_house_rules(state)
        if controls.show_faults(faults):
            return
    judgement = judge(state[Check.GAME], state[Check.WINS], state[Check.GAMES], state.rules)
    verdict, luck = st.columns([5, 2], gap="medium", border=True)
    with verdict:
        _show_judgement(judgement)
    with luck:
        _show_luck(judgement, state)


def _show_judgement(judgement: Judgement) -> None:
    failing: Tone = "unsure" if judgement.rare_luck else "bad"
    say(judgement.sentence, "good" if judgement.verdict == "consistent" else failing)
    table, spec = checking.likely_range(judgement), checking.result_in_range(judgement.game)
    chart(table, spec, "Your wins, against the shaded range that is likely", height=165)
    st.markdown("\n".join(f"- {remark}" for remark in judgement.remarks))
    say(f"Shaded is likely. Exact two-sided binomial test at the 1% level: {judgement.p_text}.")


def _show_luck(judgement: Judgement, state: State) -> None:
    st.subheader("Droughts and streaks", anchor=False)
    if controls.show_faults([controls.type_number(Check.IN_A_ROW)]):
        return
    rate, games = judgement.rate, state[Check.IN_A_ROW]
    waits = [games_until_win(rate, chance) for chance in (0.5, 0.95)]
    even, nearly_sure = (counted(wait, "game") if wait else "never" for wait in waits)
    figures(
        {
            f"Losing the next {games:,}": percent(drought(rate, games), 3),
            f"Winning the next {games:,}": one_in(streak(rate, games)),
            "An even chance of a win takes": even,
            "A 95% chance of a win takes": nearly_sure,
        }
    )
