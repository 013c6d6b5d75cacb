"""Where the cards that someone's Clock turned first part from ours."""

from itertools import islice
from typing import NamedTuple

from solitaire.cards import CARD_BY_NUMBER, DECK_SIZE, KING, Card, Deck, DeckLike, as_deck
from solitaire.checking import spellings
from solitaire.checking.answers import AnswerError
from solitaire.checking.deals import every_dealing
from solitaire.clock import ClockGame, Deal, dealt_piles, play_clock
from solitaire.narration import pile_name
from solitaire.notation.decoding import as_text
from solitaire.wording import counted, quoted

_MOST_WORDS = 20 * DECK_SIZE
_FEWEST_TO_NAME_A_DEAL = 8
_DEPTHS = ("top", "second", "third", "bottom")


class Divergence(NamedTuple):
    move: int | None  # from 1; None if the games are the same
    sentence: str


def first_difference(turned: str | bytes, deck: DeckLike, deal: Deal = "blocks") -> Divergence:
    """`turned` lists cards in the order turned: as 1–52, as codes such as KD, or as ranks."""
    game, theirs = play_clock(as_deck(deck), deal), _read(as_text(turned))
    same = _moves_in_common(game, theirs)
    if same == game.turned == len(theirs):
        return Divergence(None, f"All {same} cards are the same as ours, in the same order.")
    agreed = f"After {counted(same, 'move')} the same, move" if same else "Move"
    sentence = f"{agreed} {same + 1} differs. {_ours(game, same)} {_theirs(game, theirs, same)}"
    return Divergence(same + 1, sentence + _other_deal(game.deck, theirs))


def _read(text: str) -> list[Card]:
    words = list(islice(spellings.words_in(text), _MOST_WORDS))
    if not words:
        raise AnswerError("There are no cards. List the cards turned, in order.")
    if len(words) % 2 == 0 and len(words) > 4:
        words = spellings.without_counter(words, 2) or words
    numbers = [spellings.as_number(word.text) for word in words]
    if None not in numbers and max(filter(None, numbers), default=0) > KING:
        cards = [CARD_BY_NUMBER.get(number or 0) for number in numbers]
    else:
        cards = [
            spellings.as_card(str(number or word.text))
            for word, number in zip(words, numbers, strict=True)
        ]
    if None in cards:
        text, line = words[cards.index(None)]
        raise AnswerError(
            f"{quoted(text)} on line {line:,} is not a card."
            " List only the cards turned: as 1 to 52, as codes such as KD, or as ranks."
        )
    return [card for card in cards if card]


def _moves_in_common(game: ClockGame, theirs: list[Card]) -> int:
    for index, (move, card) in enumerate(zip(game.moves, theirs, strict=False)):
        ours = move.card
        if ours.rank != card.rank or (ours.suit and card.suit and ours.suit != card.suit):
            return index
    return min(game.turned, len(theirs))


def _ours(game: ClockGame, index: int) -> str:
    if index == game.turned:
        return "Ours has ended, at the fourth king."
    move = game.moves[index]
    return f"Ours turns the {move.card.name}, {_place(move.position, game.deal)}."


def _theirs(game: ClockGame, theirs: list[Card], index: int) -> str:
    if index == len(theirs):
        return "Yours has stopped."
    card = theirs[index]
    if not (card.suit and game.deck.has_suits):
        return f"Yours turns {'an' if card.rank in (1, 8) else 'a'} {Card(card.rank).name}."
    if card in theirs[:index]:
        return f"Yours turns the {card.name} again."
    return f"Yours turns the {card.name}, {_place(game.deck.cards.index(card) + 1, game.deal)}."


def _place(position: int, deal: Deal) -> str:
    pile, depth = divmod(sum(dealt_piles(deal), ()).index(position), len(_DEPTHS))
    return f"the {_DEPTHS[depth]} card at {pile_name(pile + 1)}"


def _other_deal(deck: Deck, theirs: list[Card]) -> str:
    if len(theirs) >= _FEWEST_TO_NAME_A_DEAL:
        for dealing in every_dealing():
            game = play_clock([deck[position - 1] for position in dealing.positions])
            if _moves_in_common(game, theirs) == game.turned == len(theirs):
                return f" Your cards are right for another deal: {dealing}."
    return ""
