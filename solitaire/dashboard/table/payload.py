"""All that the card table shows, worked out here: the browser knows no rules.

Cards are referred to by their position in the deck, from 1.
"""

from itertools import accumulate
from typing import TypeAlias

from solitaire import narration
from solitaire.cards import DECK_SIZE, KING, RANK_LABELS, RANK_NAMES, Deck
from solitaire.clock import ClockGame, dealt_piles, follow, play_clock
from solitaire.dashboard.state.value import Options
from solitaire.frustration import FrustrationGame, play_frustration
from solitaire.notation.writing import as_numbers, moves_table
from solitaire.odds.midgame import clock_chances, frustration_chances
from solitaire.rules import Game
from solitaire.wording import percent

Payload: TypeAlias = dict[str, object]


def watch_payload(deck: Deck, options: Options, pasted: bool) -> Payload:
    clock = play_clock(deck, options.deal)
    listed = options.turned_over(deck)  # so that a copy, pasted back, is the same game
    return {
        "id": f"{deck} {options} {pasted}",
        "cards": _cards(deck),
        "clock": _clock(clock, options),
        "frustration": _frustration(play_frustration(deck, options.calls), options),
        "otherDeals": narration.other_deals(clock) if pasted else None,
        "exports": {
            "numbers": as_numbers(listed),
            "codes": str(listed),
            "moves": moves_table(clock, "\t"),
            "csv": moves_table(clock),
        },
    }


def hand_payload(deck: Deck, options: Options, game: Game) -> Payload:
    if game == "clock":
        clock = play_clock(deck, options.deal)
        record, chances = _clock(clock, options), clock_chances(clock)
    else:
        frustration = play_frustration(deck, options.calls)
        record, chances = _frustration(frustration, options), frustration_chances(frustration)
    return {
        "id": f"{game} {deck} {options}",
        "name": game,
        "cards": _cards(deck),
        "game": record,
        "chances": [{"value": float(it), "text": percent(it, 3)} for it in chances],
    }


def _cards(deck: Deck) -> list[Payload]:
    return [
        {"label": RANK_LABELS[card.rank], "suit": card.suit, "code": card.code} for card in deck
    ]


def _unusual(options: Options, own: str | None) -> str:
    """Whatever changes this verdict and is not the default."""
    parts = [own, "bottom card first" if options.bottom_first else None]
    return "; ".join(filter(None, parts)).capitalize()


def _clock(game: ClockGame, options: Options) -> Payload:
    arrows, in_loops = game.arrows, {pile for loop in game.loops for pile in loop}

    def fate(pile: int) -> str:
        if pile in in_loops:
            return "loop"
        return "home" if follow(arrows, pile)[-1] == KING else "stuck"

    stretches = (game.moves, *game.carried_on)
    moves = [(restarts, move) for restarts, stretch in enumerate(stretches) for move in stretch]
    kings = accumulate(int(move.card.rank == KING) for _, move in moves)
    stops = list(accumulate(map(len, stretches)))
    endings = [narration.clock_stop(n, DECK_SIZE - stop) for n, stop in enumerate(stops)][1:]
    deal = narration.deal_name(game.deal) if game.deal != Options().deal else None
    return {
        "won": game.won,
        "summary": narration.clock_score(game),
        "options": _unusual(options, deal),
        "labels": list(RANK_LABELS.values()),
        "piles": dealt_piles(game.deal),
        "moves": [
            {
                "position": move.position,
                "from": move.pile,
                "to": move.card.rank,
                "score": f"restart {restarts}" if restarts else f"kings {kings_so_far} of 4",
                "caption": narration.clock_move(move),
            }
            for (restarts, move), kings_so_far in zip(moves, kings, strict=True)
        ],
        "start": narration.CLOCK_START,
        "stops": [
            {"step": step, "ending": ending}
            for step, ending in zip(stops, [narration.clock_ending(game), *endings], strict=True)
        ],
        "arrows": [{"from": pile, "to": to, "fate": fate(pile)} for pile, to in arrows.items()],
        "reason": narration.clock_arrows(game),
    }


def _frustration(game: FrustrationGame, options: Options) -> Payload:
    call = narration.call_name(game.calls) if game.calls != Options().calls else None
    return {
        "won": game.won,
        "summary": narration.frustration_summary(game),
        "options": _unusual(options, call),
        "matchups": [
            {
                "call": RANK_LABELS[matchup.call],
                "spoken": RANK_NAMES[matchup.call],
                "match": matchup.match,
                "caption": narration.frustration_call(game, matchup),
            }
            for matchup in game.matchups
        ],
        "firstMatch": game.first_match,
        "start": narration.FRUSTRATION_START,
        "ending": narration.frustration_ending(game),
    }
