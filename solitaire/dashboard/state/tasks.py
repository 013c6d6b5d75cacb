"""What is worked out from a paste or a file. Each task can run in the worker."""

from typing import NamedTuple

from solitaire.cards import DeckError
from solitaire.checking import Marking, has_answers, mark_text
from solitaire.clock import Deal
from solitaire.dashboard.state.worker import Progress
from solitaire.many import PlayedDecks, play_many
from solitaire.notation import describe_readings, read_decks
from solitaire.rules import Game


class DeckList(NamedTuple):
    """Small enough to keep, unlike the readings that it sums up."""

    as_listed: PlayedDecks
    descriptions: dict[bool, list[str]]  # by whether the bottom card is listed first
    stated: frozenset[tuple[Deal | None, int | None]]  # the deals and calls that a table gives
    has_answers: bool


def read(content: str | bytes, progress: Progress) -> DeckList | str:
    """The decks, or what is wrong with them."""
    try:
        readings = read_decks(content, progress=progress)
    except DeckError as error:
        return str(error)
    return DeckList(
        play_many([reading.deck for reading in readings]),
        {end: describe_readings([it.listed(end) for it in readings]) for end in (False, True)},
        frozenset((it.stated_deal, it.stated_calls) for it in readings),
        has_answers(content),
    )


def mark(content: str | bytes, decks: PlayedDecks, game: Game | None, _: Progress) -> Marking | str:
    """The marking, or why there can be none."""
    try:
        return mark_text(content, decks, game=game, deal=decks.deal, calls=decks.calls)
    except DeckError as error:
        return str(error)
