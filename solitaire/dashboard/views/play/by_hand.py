"""Play, one card at a time, with the result unknown."""

from typing import TypedDict

from solitaire.cards import Deck, DeckError
from solitaire.dashboard.dealt_decks import Shuffle, deck_of
from solitaire.dashboard.links.reading import Link
from solitaire.dashboard.table.component import Message, answering
from solitaire.dashboard.table.deck_options import Options
from solitaire.dashboard.table.scenes import dealt
from solitaire.dashboard.views.play.one_game import Sitting
from solitaire.dashboard.visit import visit
from solitaire.dashboard.words import say
from solitaire.notation import parse_deck, parse_decks
from solitaire.rules import GAMES


class Deal(TypedDict, total=False):
    """One or the other."""

    dealt: int  # a shuffle's number
    deck: str  # as a link listed it


def by_hand(sitting: Sitting, link: Link) -> Deal | None:
    """Draw the table, and return the deal that is on it."""
    game, how = sitting.game, sitting.how
    try:
        linked = _deal_in(link)
    except DeckError as error:
        say(f"{error} Press Stop to correct it.", "fault")
        return None
    # So that one link gives each visitor decks of their own, and each game another.
    fresh: Deal = {"dealt": visit().own_deal + GAMES.index(game)}
    given = [{"id": str(linked), "place": linked}] if linked else []

    def place_in(message: Message) -> Deal:
        return message.get("place") or linked or fresh

    def scene_for(message: Message) -> dealt.Scene:
        place = place_in(message)
        deck = how.turned_over(_deck_at(place))
        whence = "" if "deck" in place else "A new shuffle. "
        scene = dealt.by_hand(deck, how, game, sitting.hidden, whence)
        scorecard = sitting.hear(message)
        return {**scene, "place": place, "fresh": fresh, "given": given, "scorecard": scorecard}

    message = answering(scene_for, f"hand {sitting.scorecard}")
    if how != Options():
        say(str(how), "note")
    return place_in(message)


def _deck_at(place: Deal) -> Deck:
    return parse_deck(place["deck"]) if "deck" in place else deck_of(Shuffle(place["dealt"]))


def _deal_in(link: Link) -> Deal | None:
    if link.dealt is not None:
        return {"dealt": link.dealt}
    if link.shuffle:
        return {"deck": str(deck_of(link.shuffle))}
    if link.text("deck").strip():
        decks = parse_decks(link.text("deck"))
        return {"deck": str(decks[min(link.row, len(decks)) - 1])}
    return None
