"""Every setting of the dashboard, each declared once. Parameters are a promise to kept links."""

from typing import Literal, TypeAlias

from solitaire.clock import Deal
from solitaire.dashboard.hosting import GAME_STEPS
from solitaire.dashboard.state.kinds import Box, Choice, Flag, Number, Slider, Text
from solitaire.narration import DEAL_NAMES
from solitaire.notation.limits import MOST_DECKS as MOST_LISTED
from solitaire.rules import (
    FEWEST_RANKS,
    GAMES,
    LARGEST_SEED,
    MOST_GAMES,
    MOST_RANKS,
    MOST_SUITS,
    STANDARD,
    Game,
)
from solitaire.simulation.shuffles import shuffle_name
from solitaire.testdecks import FEWEST_DECKS, MOST_DECKS, USUAL_DECKS

Order: TypeAlias = Literal["listed", "most-turned", "fewest-turned", "last-match", "first-match"]
_GAME_NAMES: dict[Game, str] = {game: game.title() for game in GAMES}

# Shared by the pages that show them.
DEAL = Choice[Deal](
    "deal",
    "blocks",
    "Clock is dealt",
    names=DEAL_NAMES,
    style="list",
    captions=(
        "Cards 1–4 are the ace pile, with card 1 on top. Its short name is “blocks”.",
        "The same piles, with card 4 on top: “blocks-last”.",
        "One card at a time, as at a real table: “round”.",
    ),
)
BOTTOM_FIRST = Flag("bottom-first", False, "The bottom card is listed first")
RANKS = Slider("ranks", STANDARD.ranks, "Ranks", lowest=FEWEST_RANKS, highest=MOST_RANKS)
SUITS = Slider("suits", STANDARD.suits, "Suits", lowest=1, highest=MOST_SUITS)
# 13 stands for every rank, so that a full call stays full as the ranks go down and up again.
CALLS = Slider(
    "calls",
    STANDARD.calls,
    "Length of Frustration’s call",
    lowest=1,
    highest=MOST_RANKS,
    help="The call starts again after this many ranks: 3 means ace, two, three, ace…",
)
OPTIONS = (DEAL, BOTTOM_FIRST, CALLS)
HOUSE_RULES = (RANKS, SUITS, CALLS)


class Listing:
    """Which part of a long list of decks is in view."""

    def __init__(self) -> None:
        self.page = Number[int]("page", 1, "Page", lowest=1, highest=MOST_LISTED)
        self.order = Choice[Order](
            "order",
            "listed",
            "Order",
            style="menu",
            names={
                "listed": "In the order given",
                "most-turned": "Clock’s best first",
                "fewest-turned": "Clock’s worst first",
                "last-match": "Frustration’s best first",
                "first-match": "Frustration’s worst first",
            },
        )
        self.at_start = {self.page: self.page.default}


class Play:
    DECK = Box(Text("deck", ""), Text("list", ""))
    ROW = Number[int]("row", 1, lowest=1, highest=MOST_LISTED)
    LISTING = Listing()
    SEED = Number[int | None](
        "seed", None, "Deal a shuffle by its number", lowest=0, highest=LARGEST_SEED
    )
    GAME = Number[int]("game", 0, lowest=0, highest=MOST_GAMES)
    SHUFFLE = Text("shuffle", "fair", tidy=shuffle_name)
    BY_HAND = Flag("hand", False)
    PLAYING = Choice[Game]("playing", "clock", "Game", names=_GAME_NAMES)
    WHICH_DECK = (DECK.text, DECK.held, ROW, LISTING.page, LISTING.order, SEED, GAME, SHUFFLE)


class Rates:
    VIEW = Choice("view", "one", "View", names={"one": "One run", "runs": "Many runs"})
    SEED = Number[int](
        "seed",
        1,
        "Seed",
        lowest=0,
        highest=LARGEST_SEED,
        help="The same seed always deals the same games.",
    )
    SHUFFLE = Text("shuffle", "fair", tidy=shuffle_name)
    HIDDEN = Flag("hide", False, "Hide the exact answer")

    GAMES = Slider(
        "games", 100_000, "Number of games", lowest=0, highest=GAME_STEPS[-1], steps=GAME_STEPS
    )
    SHOWN = Choice[Game | Literal["both"]](
        "game",
        "both",
        "Games shown",
        names={"both": "Both", "clock": "Clock", "frustration": "Frustration"},
    )
    GUESS = Flag("guess", False, "Show a tempting but wrong rate for Frustration")

    RUNS = Slider("runs", 100, "Runs", lowest=1, highest=200)
    RUN_LENGTH = Slider(
        "games",
        100,
        "Games in each run",
        lowest=1,
        highest=10**6,
        steps=(10, 25, 40, 100, 250, 400, 1000, 2500, 4000, 10_000),
    )
    RUN_GAME = Choice[Game]("game", "clock", "Game", names=_GAME_NAMES)
    LEVEL = Slider("level", 95, "Confidence level, %", lowest=50, highest=99)


class Check:
    VIEW = Choice(
        "view",
        "result",
        "What to check",
        names={"tests": "My answers", "decks": "My decks", "result": "My win rate"},
    )

    THOROUGH = Flag("thorough", False, "Decks that tell the usual mistakes apart")
    SEED = Number[int]("seed", 1, "Seed", lowest=0, highest=LARGEST_SEED)
    COUNT = Number[int]("count", USUAL_DECKS, "Decks", lowest=FEWEST_DECKS, highest=MOST_DECKS)
    MARKED = Choice[Game]("marked", "clock", "My program plays", names=_GAME_NAMES)
    ANSWERS = Box(Text("answers", "", "Your program’s answers"), Text("answers-file", ""))
    TRACED = Number[int | None]("traced", None, "Test deck number", lowest=1, highest=MOST_LISTED)
    MOVES = Box(Text("moves", "", "The cards that your Clock turned"), Text("moves-file", ""))
    TEST_LISTING = Listing()

    DECKS = Box(Text("decks", "", "Your decks, one a line"), Text("list", ""))
    LISTING = Listing()

    GAME = Choice[Game]("game", "frustration", "Game", names=_GAME_NAMES)
    WINS = Number[int]("wins", 1610, "Wins", lowest=0, highest=MOST_GAMES)
    GAMES = Number[int]("games", 100_000, "Games played", lowest=1, highest=MOST_GAMES)
    IN_A_ROW = Number[int]("in-a-row", 10, "Games in a row", lowest=1, highest=1000)
