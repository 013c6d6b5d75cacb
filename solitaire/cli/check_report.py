"""What `solitaire check` prints."""

from solitaire import narration
from solitaire.cli.options import print_table
from solitaire.clock import ClockGame, play_clock
from solitaire.frustration import play_frustration
from solitaire.notation import Reading
from solitaire.verdicts import Verdicts, totals
from solitaire.wording import counted


def document(reading: Reading, result: Verdicts) -> dict[str, object]:
    clock = play_clock(result.deck, result.deal)
    return {
        "cards": reading.deck.numbers,
        "ranks": reading.deck.ranks,
        "read_as": reading.read_as,
        "notes": reading.notes,
        "clock": {
            "won": result.clock_won,
            "turned": result.turned,
            "last_card": result.last_card,
            "deal": result.deal,
            "restarts": clock.restarts,
            "unfinished_piles": clock.unfinished_piles,
        },
        "frustration": {
            "won": result.frustration_won,
            "matches": result.matches,
            "calls": result.calls,
        },
    }


def print_one(result: Verdicts) -> None:
    clock = play_clock(result.deck, result.deal)
    lines = [
        f"{narration.clock_summary(clock)}, dealt as “{clock.deal}”."
        f" The last was the {clock.last_card.name}.",
        narration.clock_reason(clock),
        _carrying_on(clock),
        narration.other_deals(clock),
    ]
    print(f"\nClock        {narration.clock_ending(clock)}")
    for line in filter(None, lines):
        print(f"             {line}")
    frustration = play_frustration(result.deck, result.calls)
    print(f"Frustration  {narration.frustration_ending(frustration)}")


def _carrying_on(clock: ClockGame) -> str | None:
    if clock.won:
        return None
    return (
        f"It left {counted(clock.unfinished_piles, 'pile')} unfinished."
        f" Carrying on from the lowest takes {counted(clock.restarts, 'restart')}."
    )


def print_many(results: list[Verdicts]) -> None:
    rows = (
        (
            *(str(number), narration.outcome(it.clock_won), str(it.turned)),
            *(narration.outcome(it.frustration_won), str(it.first_match or "none")),
        )
        for number, it in enumerate(results, 1)
    )
    print()
    print_table([("Deck", "Clock", "Turned", "Frustration", "First match"), *rows])
    print(f"\n{totals(results)}")
