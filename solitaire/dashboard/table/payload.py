"""All that the card table shows, worked out here: the browser knows no rules."""

from itertools import accumulate

from solitaire import narration
from solitaire.cards import KING, RANK_LABELS, Deck
from solitaire.clock import ClockGame, Deal, dealt_piles, follow, play_clock
from solitaire.frustration import FrustrationGame, play_frustration
from solitaire.notation.writing import as_numbers, moves_table


def table_payload(deck: Deck, deal: Deal, calls: int) -> dict[str, object]:
    """Cards are referred to by their position in the deck, from 1."""
    clock = play_clock(deck, deal)
    return {
        "id": f"{deck} {deal} {calls}",
        "cards": [
            {"label": RANK_LABELS[card.rank], "suit": card.suit, "code": card.code} for card in deck
        ],
        "clock": _clock(clock),
        "frustration": _frustration(play_frustration(deck, calls)),
        "exports": {
            "numbers": as_numbers(deck),
            "codes": str(deck),
            "moves": moves_table(clock, "\t"),
            "csv": moves_table(clock),
        },
    }


def _clock(game: ClockGame) -> dict[str, object]:
    arrows, in_loops = game.arrows, {pile for loop in game.loops for pile in loop}

    def fate(pile: int) -> str:
        if pile in in_loops:
            return "loop"
        return "home" if follow(arrows, pile)[-1] == KING else "stuck"

    kings = accumulate(int(move.card.rank == KING) for move in game.moves)
    return {
        "won": game.won,
        "summary": narration.clock_summary(game)
        + f", “{game.deal}” deal" * (game.deal != "blocks"),
        "labels": list(RANK_LABELS.values()),
        "piles": dealt_piles(game.deal),
        "moves": [
            {
                "position": move.position,
                "from": move.pile,
                "to": move.card.rank,
                "kings": kings_so_far,
                "caption": narration.clock_move(move),
            }
            for move, kings_so_far in zip(game.moves, kings, strict=True)
        ],
        "start": narration.CLOCK_START,
        "ending": narration.clock_ending(game),
        "arrows": [{"from": pile, "to": to, "fate": fate(pile)} for pile, to in arrows.items()],
        "reason": f"{narration.ARROWS} {narration.clock_reason(game)}",
        "otherDeals": narration.other_deals(game),
    }


def _frustration(game: FrustrationGame) -> dict[str, object]:
    calling = f", calling {game.calls} ranks" if game.calls > 1 else ", calling only aces"
    return {
        "won": game.won,
        "summary": narration.frustration_summary(game) + calling * (game.calls != KING),
        "matchups": [
            {
                "call": RANK_LABELS[matchup.call],
                "match": matchup.match,
                "caption": narration.frustration_call(game, matchup),
            }
            for matchup in game.matchups
        ],
        "firstMatch": game.first_match,
        "start": narration.FRUSTRATION_START,
        "ending": narration.frustration_ending(game),
    }
