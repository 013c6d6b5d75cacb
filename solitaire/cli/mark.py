"""`solitaire mark` and `solitaire audit`: what is wrong with someone's solver or shuffle."""

import json
import sys
from typing import TYPE_CHECKING

import click

from solitaire.cli.files import FILE, read_file, readings_in
from solitaire.cli.options import (
    bottom_first_option,
    calls_option,
    deal_option,
    json_option,
    print_json,
)
from solitaire.clock import Deal
from solitaire.rules import GAMES, Game

if TYPE_CHECKING:
    from solitaire.checking import Marking


@click.command()
@click.argument("file", type=FILE, default="-")
@click.argument("answers", type=FILE, required=False)
@click.option(
    "--game",
    type=click.Choice(GAMES, case_sensitive=False),
    help="The game, for answers with no headings.",
)
@click.option(
    "--turned", is_flag=True, help="ANSWERS lists the cards that Clock turned on one deck."
)
@deal_option
@calls_option
@json_option
def mark(
    file: str,
    answers: str | None,
    game: Game | None,
    turned: bool,
    deal: Deal,
    calls: int,
    as_json: bool,
) -> None:
    """Mark your program's answers, and name its mistake.

    FILE is a table of decks and answers. Or it holds the decks, and the answers are in the file
    ANSWERS or come through a pipe.
    """
    from solitaire.checking import first_difference, has_answers, mark_text
    from solitaire.checking.marking import stated_options
    from solitaire.notation import describe_readings

    if file == answers == "-":
        raise click.UsageError("Only one of FILE and ANSWERS can be standard input.")
    first = read_file(file, "a table of decks and answers")
    second = read_file(answers, "the answers") if answers else None
    # Our own test decks come with answers, and those must not be marked in place of a pipe's.
    piped = game is not None and not sys.stdin.isatty()
    if answers is None and file != "-" and (turned or piped or not has_answers(first)):
        second = read_file("-", "the answers") or None
    if second is None and not turned:
        _print_marking(mark_text(first, game=game, deal=deal, calls=calls), as_json)
        return
    readings = readings_in(first)
    deal, calls = stated_options(readings, deal, calls)
    decks = [reading.deck for reading in readings]
    if turned and len(decks) > 1:
        raise click.UsageError(f"--turned takes one deck, not {len(decks):,}.")
    if turned:
        found = first_difference(second or "", decks[0], deal)
        print(json.dumps(found._asdict()) if as_json else found.sentence)
    else:
        _print_marking(mark_text(second or "", decks, game=game, deal=deal, calls=calls), as_json)
    print(*describe_readings(readings), sep="\n", file=sys.stderr if as_json else sys.stdout)


def _print_marking(marking: "Marking", as_json: bool) -> None:
    if not as_json:
        print(marking)
        return
    simplest, decider = marking.simplest, marking.decider
    print_json(
        {
            "decks": marking.decks,
            "wrong": marking.wrong,
            "first_wrong": marking.first_wrong,
            "headline": marking.headline,
            "explanations": [
                {"game": it.game, "mistake": it.mistake, "says": it.says}
                for it in marking.explanations
            ],
            "simplest": simplest and {**simplest._asdict(), "deck": str(simplest.deck)},
            "decider": decider and {**decider._asdict(), "deck": str(decider.deck)},
            "notes": marking.notes,
        }
    )


@click.command()
@click.argument("file", type=FILE, default="-")
@bottom_first_option
@json_option
def audit(file: str, bottom_first: bool, as_json: bool) -> None:
    """Look for bias in the shuffle behind the decks in FILE, or on standard input."""
    from solitaire.checking import audit as audit_decks
    from solitaire.notation import describe_readings

    readings = [it.listed(bottom_first) for it in readings_in(read_file(file, "the decks"))]
    found = audit_decks(reading.deck for reading in readings)
    if not as_json:
        print(*describe_readings(readings), "", found, sep="\n")
        return
    findings = [
        {"name": it.name, "flagged": it.flagged, "p_value": it.p_value, "says": it.sentence}
        for it in found.findings
    ]
    print_json(
        {
            "decks": found.decks,
            "verdict": found.verdict,
            "chosen": found.chosen,
            "headline": found.headline,
            "findings": findings,
            "notes": describe_readings(readings),
        }
    )
