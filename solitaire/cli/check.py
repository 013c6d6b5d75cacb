"""`solitaire check`: play both games on decks that someone gives."""

import sys

import click

from solitaire.cli.options import deal_option, json_option, print_json
from solitaire.clock import Deal
from solitaire.rules import Rules


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True), default="-")
@deal_option
@click.option("--bottom-first", is_flag=True, help="The first card listed is the bottom one.")
@click.option("--calls", default=13, help="Restart Frustration's call after so many ranks.")
@json_option
@click.option("--csv", "as_csv", is_flag=True, help="Print a table of verdicts as CSV.")
def check(
    file: str, deal: Deal, bottom_first: bool, calls: int, as_json: bool, as_csv: bool
) -> None:
    """Play both games on each deck in FILE, or on standard input."""
    from solitaire.cli.check_report import document, print_many, print_one
    from solitaire.notation import describe_readings, read_decks
    from solitaire.notation.limits import MOST_BYTES
    from solitaire.verdicts import play_both, verdicts_csv

    if as_json and as_csv:
        raise click.UsageError("Choose --json or --csv, not both.")
    calls = Rules(calls=calls).calls
    with click.open_file(file, "rb") as stream:
        if stream.isatty():
            print("Paste a deck, then Ctrl-D (on Windows, Ctrl-Z and Enter).", file=sys.stderr)
        readings = [it.listed(bottom_first) for it in read_decks(stream.read(MOST_BYTES + 1))]
    results = (play_both(reading.deck, deal, calls) for reading in readings)
    if as_json:
        for reading, result in zip(readings, results, strict=True):
            print_json(document(reading, result))
        return
    for line in describe_readings(readings):
        print(line, file=sys.stderr if as_csv else sys.stdout)
    if as_csv:
        print(verdicts_csv(results), end="")
    elif len(readings) == 1:
        print_one(next(results))
    else:
        print_many(list(results))
