"""The settings of the Win rates page."""

import streamlit as st

from solitaire.dashboard import address, house_rules, long_run
from solitaire.dashboard.address import Setting, flag, one_of, whole
from solitaire.dashboard.elements import say
from solitaire.dashboard.hosting import game_steps
from solitaire.rules import LARGEST_SEED, STANDARD, SettingError
from solitaire.simulation.runs import QUICK_GAMES
from solitaire.simulation.shuffles import MOST_RIFFLES, shuffle_name
from solitaire.simulation.source import Source, random_seed
from solitaire.wording import counted

_SHUFFLE_KINDS = {"fair": "Fair", "riffle": "Riffles", "swap-any": "The swap-any bug"}
_USUAL_RIFFLES = 2


def _step(text: str) -> int:
    steps = game_steps()
    try:
        return int(one_of([str(games) for games in steps])(text))
    except SettingError:
        raise SettingError(f"it must be a step of the slider, 100 to {steps[-1]:,}.") from None


GAMES = Setting("games", "games", 100_000, _step)
SEED = Setting("seed", "seed", 1, whole(0, LARGEST_SEED))
SHUFFLE = Setting("shuffle", "shuffle", "fair", shuffle_name)
GUESS = Setting("guess", "guess", False, flag)
_SETTINGS = (GAMES, SEED, SHUFFLE, GUESS, *house_rules.SETTINGS)


def source() -> Source:
    return Source(SEED.value, house_rules.current(), SHUFFLE.value)


def show_controls() -> None:
    address.restore("win-rates", _SETTINGS)
    GAMES.set(min(GAMES.value, game_steps()[-1]))
    run = long_run.current()
    busy = bool(run and run.running)
    if run and busy:  # the controls stay true to the run, whatever another page did to the rules
        GAMES.set(run.games)
        SEED.set(run.source.seed)
        SHUFFLE.set(run.source.shuffle)
        house_rules.choose(run.source.rules)

    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
        st.select_slider(
            "Number of games",
            game_steps(),
            format_func="{:,}".format,
            key=GAMES.key,
            disabled=busy,
            persist_state="session",
        )
        with st.container(
            horizontal=True, vertical_alignment="bottom", width="content", gap="xsmall"
        ):
            _seed_and_run(busy)
    with st.expander("House rules, other shuffles and a tempting mistake", icon=":material/tune:"):
        house_rules.controls(disabled=busy)
        _shuffle_controls(busy)
        st.toggle(
            "Show the tempting but wrong rate for Frustration, such as (12/13)⁵²",
            key=GUESS.key,
            persist_state="session",
        )
    house_rules.note_impossible_call()
    unusual = [f"House rules: {source().rules}."] * (source().rules != STANDARD)
    if SHUFFLE.value != SHUFFLE.default:
        riffles = SHUFFLE.value.partition(":")[2]
        how = counted(int(riffles), "riffle") if riffles else "the swap-any bug"
        unusual.append(f"Every deck starts in order, and is shuffled with {how}.")
    if unusual:
        say(" ".join(unusual), "note")
    address.publish(_SETTINGS)


def _seed_and_run(busy: bool) -> None:
    st.number_input(
        "Seed",
        0,
        LARGEST_SEED,
        key=SEED.key,
        disabled=busy,
        width=140,
        persist_state="session",
        help="The same seed always deals the same games.",
    )
    st.button("New seed", on_click=lambda: SEED.set(random_seed()), disabled=busy)
    if busy:
        st.button("Stop", icon=":material/stop:", type="primary", on_click=long_run.stop)
    else:
        st.button(
            "Run",
            icon=":material/play_arrow:",
            type="primary",
            on_click=lambda: long_run.start(source(), GAMES.value),
            disabled=GAMES.value <= QUICK_GAMES,
            help="Up to a million games run by themselves." if GAMES.value <= QUICK_GAMES else None,
        )


def _shuffle_controls(disabled: bool) -> None:
    def choose() -> None:
        kind = st.session_state["shuffle_kind"]
        riffles = st.session_state.get("riffles", _USUAL_RIFFLES)
        SHUFFLE.set(f"riffle:{riffles}" if kind == "riffle" else kind)

    kind, _, riffles = SHUFFLE.value.partition(":")
    st.session_state["shuffle_kind"] = kind
    left, right = st.columns(2, gap="medium")
    left.segmented_control(
        "Shuffle",
        _SHUFFLE_KINDS,
        format_func=_SHUFFLE_KINDS.__getitem__,
        required=True,
        key="shuffle_kind",
        on_change=choose,
        disabled=disabled,
        help="A riffle cuts the deck and lets the halves fall together. The bug swaps each card in"
        " turn with any card at all, where a fair shuffle leaves earlier cards alone.",
    )
    if riffles:
        st.session_state["riffles"] = int(riffles)
        right.slider("Riffles", 1, MOST_RIFFLES, key="riffles", on_change=choose, disabled=disabled)
