"""What a program was asked: the decks, the game, the deal and the calls."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias, cast

from solitaire.checking.errors import AnswerError
from solitaire.checking.sets.naming import DeckSet
from solitaire.clock import Deal
from solitaire.notation import Reading
from solitaire.rules import Game
from solitaire.simulation.given import Decks, PlayedDecks, play_many
from solitaire.simulation.given.played import play_checked
from solitaire.simulation.scratch import Bytes

AnyDecks: TypeAlias = Decks | PlayedDecks | DeckSet | Sequence[Reading]


@dataclass(frozen=True, eq=False)
class Assignment:
    played: PlayedDecks
    game: Game | None  # None leaves it to the answers
    nearest_set: DeckSet  # where to start looking, if the answers are for another of our sets
    overruled: dict[Game, str] = field(default_factory=dict)  # options that a table overruled

    def on(self, cards: Bytes) -> "Assignment":
        """The same question about other decks."""
        return replace(self, played=play_checked(cards, self.played.deal, self.played.calls))


def assign(
    decks: AnyDecks,
    game: Game | None = None,
    deal: Deal | None = None,
    calls: int | None = None,
    bottom_first: bool = False,
) -> Assignment:
    """Make the assignment. A table's `deal` and `calls` columns overrule the options."""
    if isinstance(decks, DeckSet):
        calls = decks.calls if calls is None else calls
        return Assignment(play_many(decks.played(), deal or decks.deal, calls), game, decks)
    overruled: dict[Game, str] = {}
    if isinstance(decks, Sequence) and decks and isinstance(decks[0], Reading):
        readings = cast(Sequence[Reading], decks)
        readings[0].require_end(bottom_first)
        table_deal, table_calls = _stated_options(readings)
        if table_deal and deal not in (None, table_deal):
            overruled["clock"] = _overruling("deal", f"“{table_deal}”", f"“{deal}”")
        if table_calls and calls not in (None, table_calls):
            overruled["frustration"] = _overruling("calls", table_calls, calls)
        decks = [reading.deck for reading in readings]
        deal, calls = table_deal or deal, table_calls or calls
    played = play_many(cast(Decks, decks), deal, calls)
    assignment = Assignment(played, game, DeckSet(deal=played.deal), overruled)
    return assignment.on(played.cards[:, ::-1].copy()) if bottom_first else assignment


def _stated_options(readings: Sequence[Reading]) -> tuple[Deal | None, int | None]:
    deals = {reading.stated_deal for reading in readings} - {None}
    calls = {reading.stated_calls for reading in readings} - {None}
    if len(deals) > 1 or len(calls) > 1:
        raise AnswerError("The table mixes deals or calls. Mark the rows of each by themselves.")
    return next(iter(deals), None), next(iter(calls), None)


def _overruling(column: str, stated: object, chosen: object) -> str:
    return f"The file’s {column} column says {stated}, which overrules {chosen}."
