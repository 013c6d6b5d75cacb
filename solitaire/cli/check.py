"""`solitaire check`: play both games on decks that someone gives."""

import sys
from typing import BinaryIO

import click

from solitaire import narration
from solitaire.cli.options import deal_option, json_option, print_json, print_table
from solitaire.clock import Deal, play_clock
from solitaire.frustration import play_frustration
from solitaire.notation import Reading, describe_readings, read_decks
from solitaire.notation.limits import MOST_BYTES
from solitaire.rules import Rules
from solitaire.verdicts import Verdicts, play_both, totals, verdicts_csv


@click.command()
@click.argument("file", type=click.File("rb"), default="-")
@deal_option
@click.option("--bottom-first", is_flag=True, help="The first card listed is the bottom one.")
@click.option("--calls", default=13, help="Restart Frustration's call after so many ranks.")
@json_option
@click.option("--csv", "as_csv", is_flag=True, help="Print a table of verdicts as CSV.")
def check(
    file: BinaryIO, deal: Deal, bottom_first: bool, calls: int, as_json: bool, as_csv: bool
) -> None:
    """Play both games on each deck in FILE, or on standard input."""
    if as_json and as_csv:
        raise click.UsageError("Choose --json or --csv, not both.")
    calls = Rules(calls=calls).calls
    if file.isatty():
        print("Paste a deck, then press Ctrl-D (on Windows, Ctrl-Z and Enter).", file=sys.stderr)
    readings = [it.listed(bottom_first) for it in read_decks(file.read(MOST_BYTES + 1))]
    results = (play_both(reading.deck, deal, calls) for reading in readings)
    if as_json:
        for reading, result in zip(readings, results, strict=True):
            print_json(_document(reading, result))
        return
    for line in describe_readings(readings):
        print(line, file=sys.stderr if as_csv else sys.stdout)
    if as_csv:
        print(verdicts_csv(results), end="")
    elif len(readings) == 1:
        _print_one(next(results))
    else:
        _print_many(list(results))


def _document(reading: Reading, result: Verdicts) -> dict[str, object]:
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
        },
        "frustration": {
            "won": result.frustration_won,
            "matches": result.matches,
            "calls": result.calls,
        },
    }


def _print_one(result: Verdicts) -> None:
    clock = play_clock(result.deck, result.deal)
    lines = [
        f"{narration.clock_summary(clock)}, dealt as “{clock.deal}”.",
        narration.clock_reason(clock),
        narration.other_deals(clock),
    ]
    print(f"\nClock        {narration.clock_ending(clock)}")
    for line in filter(None, lines):
        print(f"             {line}")
    frustration = play_frustration(result.deck, result.calls)
    print(f"Frustration  {narration.frustration_ending(frustration)}")


def _print_many(results: list[Verdicts]) -> None:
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
