"""The decks that Play deals itself: shuffles, examples and winners."""

from typing import NamedTuple

from solitaire.cards import Deck
from solitaire.dashboard.state import session
from solitaire.dashboard.state.settings import BOTTOM_FIRST, OPTIONS, Play
from solitaire.dashboard.state.value import Changes, Options, State, defaults
from solitaire.dashboard.views.play.examples import EXAMPLES, OPENING
from solitaire.rules import Goal, Rules
from solitaire.simulation import shuffled_deck
from solitaire.simulation.dealing import deal_winners
from solitaire.simulation.source import Source, random_seed
from solitaire.wording import shuffle_in_words

NO_DECK = defaults(Play.WHICH_DECK)


class Dealt(NamedTuple):
    deck: Deck
    origin: str


def dealt(state: State) -> Dealt:
    seed, game, shuffle = state[Play.SEED], state[Play.GAME], state[Play.SHUFFLE]
    if seed is None:
        # A link to play by hand gives each visitor a shuffle of their own.
        own = (session.kept("own_seed", random_seed), 0)
        (seed, game), shuffle = own if state[Play.BY_HAND] else OPENING, Play.SHUFFLE.default
    which = (seed, game, shuffle)
    deck = session.latest("dealt", which, lambda: shuffled_deck(seed, game, shuffle=shuffle))
    return Dealt(deck, _origin(*which, state.options))


def _origin(seed: int, game: int, shuffle: str, options: Options) -> str:
    if shuffle != Play.SHUFFLE.default:
        return f"Simulated game {game:,} of seed {seed}, shuffled with {shuffle_in_words(shuffle)}."
    for name, example in EXAMPLES.items():
        if example == (seed, game):  # with other options it may not be what its name says
            return f"Example: {name}." if options == Options() else "An example deck."
    return f"Simulated game {game:,} of seed {seed}." if game else f"Shuffle number {seed}."


def _game(seed: int, game: int = 0) -> Changes:
    return {**NO_DECK, BOTTOM_FIRST: False, Play.SEED: seed, Play.GAME: game}


def shuffle() -> Changes:
    return _game(random_seed())


def example(name: str) -> Changes:
    return {**_game(*EXAMPLES[name]), **defaults(OPTIONS)}


def winner(goal: Goal, options: Options) -> Changes:
    source = Source(random_seed(), Rules(calls=options.calls))
    return _game(source.seed, next(deal_winners(source, goal, deal=options.deal)).game)
