"""Check: is my result right, or just unlucky?"""

import streamlit as st

from solitaire.clock import DEALS, Deal
from solitaire.dashboard import address, deck_list, house_rules
from solitaire.dashboard.address import Setting, one_of, whole
from solitaire.dashboard.deck_list import CALLS, DEAL
from solitaire.dashboard.elements import figures, page, say
from solitaire.dashboard.navigation import open_on_table
from solitaire.dashboard.session import latest
from solitaire.odds import Judgement, judge
from solitaire.odds.sampling import drought, games_until_win, streak
from solitaire.rules import GAMES, LARGEST_SEED, MOST_GAMES, Game, SettingError
from solitaire.testdecks import FEWEST_DECKS, MOST_DECKS, USUAL_DECKS, cases_csv, make_test_decks
from solitaire.wording import counted, one_in, percent

TABS = {"result": "My win rate", "decks": "Many decks", "tests": "Test decks"}
LONGEST_RUN = 1000

TAB = Setting("check_view", "view", "result", one_of(list(TABS)))
GAME: Setting[Game] = Setting("judged_game", "game", "frustration", one_of(GAMES))
WINS = Setting("judged_wins", "wins", 1610, whole(0, MOST_GAMES))
PLAYED = Setting("judged_games", "games", 100_000, whole(1, MOST_GAMES))
IN_A_ROW = Setting("in_a_row", "in-a-row", 10, whole(1, LONGEST_RUN))
SET_SEED = Setting("set_seed", "seed", 1, whole(0, LARGEST_SEED))
SET_SIZE = Setting("set_size", "count", USUAL_DECKS, whole(FEWEST_DECKS, MOST_DECKS))
SET_DEAL: Setting[Deal] = Setting("set_deal", "deal", "blocks", one_of(DEALS))
SETTINGS = (TAB, GAME, WINS, PLAYED, IN_A_ROW, SET_SEED, SET_SIZE, SET_DEAL, *house_rules.SETTINGS)


def number(label: str, setting: Setting[int], lowest: int, highest: int) -> None:
    st.number_input(label, lowest, highest, key=setting.key, width=170, persist_state="session")


def show_luck(judgement: Judgement) -> None:
    st.subheader("Droughts and streaks", anchor=False)
    number("Games in a row", IN_A_ROW, 1, LONGEST_RUN)
    rate, games = judgement.rate, IN_A_ROW.value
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


def judge_a_result() -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.segmented_control(
            "Game",
            GAMES,
            format_func=str.title,
            required=True,
            size="large",
            key=GAME.key,
            persist_state="session",
        )
        number("Wins", WINS, 0, MOST_GAMES)
        number("Games played", PLAYED, 1, MOST_GAMES)
    answer = st.container()
    rules = house_rules.folded_controls()
    try:
        judgement = judge(GAME.value, WINS.value, PLAYED.value, rules)
    except SettingError as error:
        with answer:
            say(str(error), "fault")
        return
    verdict, luck = answer.columns([3, 2], gap="medium", border=True)
    with verdict:
        if judgement.verdict == "consistent":
            st.success(f"**{judgement.sentence}**", icon=":material/check_circle:")
        else:
            st.warning(f"**{judgement.sentence}**", icon=":material/error:")
        st.markdown("\n".join(f"- {remark}" for remark in judgement.remarks))
        st.caption(f"Exact two-sided binomial test at the 1% level: p = {judgement.p_value:.3g}.")
    with luck:
        show_luck(judgement)


def check_many_decks() -> None:
    def use_file(file: bytes | None) -> None:
        st.session_state["many_file"] = file

    text, upload = st.columns([3, 2], gap="medium")
    pasted = text.text_area(
        "Paste decks, one a line or several lines each",
        key="many_text",
        on_change=use_file,
        args=(None,),
        height=130,
        persist_state="session",
    )
    with upload:
        deck_list.uploader("many_upload", use_file)
    with st.container(horizontal=True):
        st.button("Check the text")  # the text is sent when it loses focus
        with st.popover("Options"):
            deck_list.option_controls()
    file = st.session_state.get("many_file")
    if file is None and not pasted:
        say("Each deck gets both verdicts, and any of them can be watched on the card table.")
        return
    if not (played := deck_list.read_and_play("many", pasted, file)):
        return
    deck_list.show_reading(played)
    if (row := deck_list.show_list(played, "check_row", height=420)) is not None:
        open_on_table(deck=played.results[row].deck, deal=DEAL.value, calls=CALLS.value)


def offer_test_decks() -> None:
    st.markdown(
        "Run your own solution on these decks and compare its answers. Each game is won by about"
        " half of them, and the first six are edge cases that catch the usual mistakes."
    )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        number("Seed", SET_SEED, 0, LARGEST_SEED)
        number("Decks", SET_SIZE, FEWEST_DECKS, MOST_DECKS)
        st.selectbox("Clock’s deal", DEALS, key=SET_DEAL.key, width=170, persist_state="session")
        seed, size, deal = SET_SEED.value, SET_SIZE.value, SET_DEAL.value
        st.download_button(
            "Download test decks",
            lambda: cases_csv(make_test_decks(seed, size, deal)),
            f"test-decks-seed-{seed}.csv",
            "text/csv",
            icon=":material/download:",
            type="primary",
            on_click="ignore",
        )
    cases = latest("test_decks", (seed, deal), lambda: make_test_decks(seed, FEWEST_DECKS, deal))
    table = deck_list.verdict_table([case.verdicts for case in cases])
    table = table.assign(Case=[case.name for case in cases])
    if (row := deck_list.show_table(table, "test_row", height=500)) is not None:
        open_on_table(deck=cases[row].verdicts.deck, deal=deal)
    st.caption(
        f"The first {len(cases)} decks of the set. In the file, cards are the numbers 1–52,"
        " top card first, and a first match of 0 means none."
    )


with page("Is my result right, or just unlucky?"):
    with st.container():
        address.restore("check", SETTINGS)
        st.segmented_control(
            "What to check",
            TABS,
            format_func=TABS.__getitem__,
            required=True,
            key=TAB.key,
            label_visibility="collapsed",
            persist_state="session",
        )
    {"result": judge_a_result, "decks": check_many_decks, "tests": offer_test_decks}[TAB.value]()
    address.publish(SETTINGS)
