"""Play: does this deck win, and why?"""

import streamlit as st

from solitaire.dashboard import deck_choice, deck_list
from solitaire.dashboard.deck_choice import SEED, TEXT, choice
from solitaire.dashboard.deck_list import Played
from solitaire.dashboard.elements import say
from solitaire.dashboard.examples import EXAMPLES, OPENING
from solitaire.dashboard.table import card_table
from solitaire.rules import LARGEST_SEED, Goal, SettingError
from solitaire.simulation import shuffled_deck
from solitaire.verdicts import Verdicts, play_both

WINNERS: dict[str, Goal] = {
    "Deal a Clock win": "clock",
    "Deal a Frustration win": "frustration",
    "Deal a win of both": "both",
}
PASTE_HINT = "Paste a deck, or many: 31 19 35 … or 5H 6D 9H … or Five of Hearts, …"
HOW_TO_PLAY = """
**Clock.** Deal thirteen piles of four, face down: ace to queen round a clock face, and kings in the
centre. Turn the top card of the centre pile, put it face up at the pile of its rank, and turn that
pile’s top card. The fourth king ends the game. You win if all 52 cards are face up.

**Frustration.** Turn the cards one by one while calling “ace, two, three… king”, four times over.
You lose if a card has the rank that you call.

**Numbers.** 1–13 are the ace to king of clubs, 14–26 diamonds, 27–39 hearts and 40–52 spades.

**Keys.** Click a game, then use Space to play or pause, ← and → to step, and Home and End.
"""


def deal_a_winner() -> None:
    try:
        deck_choice.use_winner(WINNERS[st.session_state["winner"]])
    except SettingError as error:
        st.session_state["no_winner"] = str(error)


def toolbar() -> None:
    bar = st.container(horizontal=True, gap="xsmall")
    bar.text_area(
        "Deck, top card first",
        key=TEXT.key,
        on_change=deck_choice.use_text,
        placeholder=PASTE_HINT if choice().file is None else f"Playing your file. {PASTE_HINT}",
        label_visibility="collapsed",
        height=64,
        persist_state="session",
    )
    buttons = bar.container(width=390).grid(3, min_column_width=80, gap="xsmall", wrap=False)
    # The text is sent when it loses focus, so this button has nothing more to do.
    buttons.button("Play the text", width="stretch", size="small")
    buttons.button(
        "Shuffle",
        icon=":material/shuffle:",
        type="primary",
        on_click=deck_choice.use_shuffle,
        width="stretch",
        size="small",
    )
    buttons.menu_button(
        "Winners", WINNERS, key="winner", on_click=deal_a_winner, width="stretch", size="small"
    )
    with buttons.popover("Upload", width="stretch", size="small"):
        deck_list.uploader(f"deck_file_{choice().uploads}", deck_choice.use_file)
    buttons.menu_button(
        "Examples",
        EXAMPLES,
        key="example",
        on_click=lambda: deck_choice.use_example(st.session_state["example"]),
        width="stretch",
        size="small",
    )
    with buttons.popover("Options", width="stretch", size="small"):
        deck_list.option_controls()
        st.number_input(
            "Shuffle with this seed",
            0,
            LARGEST_SEED,
            None,
            key=SEED.key,
            on_change=deck_choice.use_typed_seed,
            persist_state="session",
        )


def describe(played: Played) -> Verdicts:
    """Say how the decks were read, list them if they are many, and return the one to show."""
    deck_list.show_reading(played, deck_choice.origin())
    if len(played.results) == 1:
        return played.results[0]
    if (row := deck_list.show_list(played, "play_row", height=215)) is not None:
        deck_choice.use_row(row)
    st.markdown(f"**On the table: deck {choice().row + 1:,}**")
    return played.results[choice().row]


with st.container(key="play", gap="xsmall"):
    with st.container(gap="xsmall"):
        deck_choice.restore()
        toolbar()
    with st.container(gap="xsmall"):
        if problem := st.session_state.pop("no_winner", None):
            say(problem, "note")
        if played := deck_list.read_and_play("play", TEXT.value, choice().file):
            st.session_state["on_table"] = describe(played)
        else:
            say("Until that is corrected, the table shows an earlier deck.")
    on_table = st.session_state.get("on_table") or play_both(shuffled_deck(*EXAMPLES[OPENING]))
    deck_choice.publish(on_table.deck if played else None)
    with st.container(key="table" if played else "stale_table"):
        card_table(on_table)
    st.expander("How the games are played", icon=":material/help:").markdown(HOW_TO_PLAY)
