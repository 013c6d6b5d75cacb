"""What surrounds Play's table: the rules, and the ways to choose a deck."""

from html import escape

import streamlit as st

from solitaire.dashboard.state import session
from solitaire.dashboard.state.settings import Play
from solitaire.dashboard.state.value import Options
from solitaire.dashboard.views.play import by_hand, dealing
from solitaire.dashboard.views.play.examples import EXAMPLES
from solitaire.dashboard.widgets import controls
from solitaire.dashboard.widgets.options import option_controls
from solitaire.dashboard.widgets.paste_box import paste_box
from solitaire.narration import RULES_IN_A_LINE
from solitaire.rules import Goal

WINNERS: dict[str, Goal] = {
    "Shuffle until Clock is won": "clock",
    "Shuffle until Frustration is won": "frustration",
    "Shuffle until both are won": "both",
}
_HINT = "Paste a deck, or many: 31 19 35 … or 5H 6D 9H … or Five of Hearts, …"
_HOW_TO_PLAY = """
**Clock.** Deal thirteen piles of four, face down: ace to queen round a clock face, and kings in the
centre. Turn the top card of the centre pile, put it face up at the pile of its rank, and turn that
pile’s top card. The fourth king ends the game. You win if all 52 cards are face up.

**Frustration.** Turn the cards one by one while calling “ace, two, three… king”, four times over.
You lose if a card has the rank that you call.

**Numbers.** 1–13 are the ace to king of clubs, 14–26 diamonds, 27–39 hearts and 40–52 spades.

**Keys.** Click a game, then use Space to play or pause, ← and → to step, and Home and End.
"""


def show_how_to_play() -> None:
    with st.container(key="page"):
        st.expander("How the games are played", icon=":material/help:").markdown(_HOW_TO_PLAY)


def show_rules() -> None:
    lines = (
        f'<p><b class="game-name {game}">{game.title()}</b> {escape(rule)}</p>'
        for game, rule in RULES_IN_A_LINE.items()
    )
    st.html(f'<div class="rules">{"".join(lines)}</div>')


def show_deck_box(dealt: str, options: Options) -> None:
    label = f"Your deck, {'bottom' if options.bottom_first else 'top'} card first"
    paste_box(
        Play.DECK,
        "Check this deck",
        _HINT,
        label=label,
        lines=2,
        instead=dealt,
        also=dealing.NO_DECK,
    )


def show_buttons() -> None:
    controls.button("Play by hand", by_hand.start, type="primary", icon=":material/touch_app:")
    controls.button("Shuffle", dealing.shuffle, icon=":material/shuffle:")
    st.menu_button(
        "Examples", [*EXAMPLES, *WINNERS], key="example", on_click=_deal, type="tertiary"
    )
    with st.popover("Options", type="tertiary"):
        option_controls()
        controls.show_faults([controls.type_number(Play.SEED, dealing.NO_DECK, width=240)])


def _deal() -> None:
    visit, name = session.current(), st.session_state["example"]
    if name in EXAMPLES:
        visit.presses.append(lambda: dealing.example(name))
    else:
        visit.presses.append(lambda: dealing.winner(WINNERS[name], visit.state.options))
