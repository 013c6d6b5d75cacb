"""Which deck the Play page shows: a shuffle, an example, a paste or a file."""

from typing import NamedTuple

import streamlit as st

from solitaire.cards import Deck
from solitaire.dashboard import address
from solitaire.dashboard.address import Setting, whole
from solitaire.dashboard.deck_list import BOTTOM_FIRST, CALLS, DEAL, OPTIONS
from solitaire.dashboard.examples import EXAMPLES, OPENING
from solitaire.rules import LARGEST_SEED, MOST_GAMES, Goal, Rules
from solitaire.simulation import shuffled_deck
from solitaire.simulation.dealing import deal_winners
from solitaire.simulation.shuffles import shuffle_name
from solitaire.simulation.source import Source, random_seed

TEXT = Setting("deck", "deck", "", str)
SEED: Setting[int | None] = Setting("deck_seed", "seed", None, whole(0, LARGEST_SEED))
GAME = Setting("deck_game", "game", 0, whole(0, MOST_GAMES))
SHUFFLE = Setting("deck_shuffle", "shuffle", "fair", shuffle_name)
_ORIGIN = (SEED, GAME, SHUFFLE)
SETTINGS = (TEXT, *_ORIGIN, *OPTIONS)
_LONGEST_TEXT_IN_A_LINK = 1000


class Choice(NamedTuple):
    """What the address does not hold."""

    title: str = ""
    file: bytes | None = None
    row: int = 0  # of a list of decks
    uploads: int = 0  # keys the uploader, which a new key empties


def choice() -> Choice:
    current: Choice = st.session_state.get("deck_choice", Choice())
    return current


def _choose(title: str = "", file: bytes | None = None) -> None:
    replaced_a_file = choice().file is not None and file is None
    st.session_state["deck_choice"] = Choice(title, file, 0, choice().uploads + replaced_a_file)


def restore() -> None:
    first_visit = "deck_choice" not in st.session_state
    if not address.restore("play", SETTINGS) and not first_visit:
        return
    if TEXT.value:
        use_text()
    elif SEED.value is None:
        _use_game(*EXAMPLES[OPENING], title=OPENING)
    else:
        _use_game(SEED.value, GAME.value, SHUFFLE.value)


def publish(deck: Deck | None) -> None:
    """`deck` is the one on the table, unless the text or file is at fault."""
    if choice().title == OPENING and all(it.value == it.default for it in OPTIONS):
        address.publish([])
    elif SEED.value is not None:
        address.publish([*_ORIGIN, *OPTIONS])
    elif deck:
        address.publish(OPTIONS, {"deck": deck.reversed() if BOTTOM_FIRST.value else deck})
    else:
        address.publish([TEXT, *OPTIONS] if len(TEXT.value) <= _LONGEST_TEXT_IN_A_LINK else OPTIONS)


def origin() -> str | None:
    """How to get the deck again, if it is a shuffle."""
    if SEED.value is None:
        return None
    game = f", game {GAME.value:,}" * bool(GAME.value)
    shuffle = f", {SHUFFLE.value} shuffle" * (SHUFFLE.value != SHUFFLE.default)
    listing = " Played bottom card first." * BOTTOM_FIRST.value
    return f"{choice().title or 'Shuffled'}: seed {SEED.value}{game}{shuffle}.{listing}"


def _use_game(seed: int, game: int = 0, shuffle: str = "fair", title: str = "") -> None:
    _choose(title)
    TEXT.set(str(shuffled_deck(seed, game, shuffle=shuffle)))
    SEED.set(seed)
    GAME.set(game)
    SHUFFLE.set(shuffle)


def use_text() -> None:
    _choose()
    SEED.reset()


def use_file(file: bytes) -> None:
    _choose(file=file)
    SEED.reset()
    TEXT.reset()


def use_row(row: int) -> None:
    st.session_state["deck_choice"] = choice()._replace(row=row)


def use_typed_seed() -> None:
    if SEED.value is not None:
        _use_game(SEED.value)


def use_shuffle() -> None:
    BOTTOM_FIRST.reset()
    _use_game(random_seed())


def use_example(name: str) -> None:
    for option in OPTIONS:  # or it might not be what its name says
        option.reset()
    _use_game(*EXAMPLES[name], title=name)


def use_winner(goal: Goal) -> None:
    BOTTOM_FIRST.reset()
    source = Source(random_seed(), Rules(calls=CALLS.value))
    game = next(deal_winners(source, goal, deal=DEAL.value)).game
    _use_game(source.seed, game, title="Shuffled until it won")
