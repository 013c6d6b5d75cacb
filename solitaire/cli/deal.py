"""`solitaire deal` and `solitaire test-decks`: decks for use elsewhere."""

import sys
from itertools import islice

import click

from solitaire.cli.options import COUNT, deal_option, rules_options, seed_option, shuffle_option
from solitaire.clock import Deal
from solitaire.rules import GOALS, MOST_GAMES, Goal, Rules, whole_number


@click.command()
@seed_option
@click.option("--start", type=COUNT, default=0, help="Number of the first game, from 0.")
@click.option("--count", type=COUNT, default=1, help="Decks to print.")
@click.option("--winning", type=click.Choice(GOALS), help="Print only the decks that win.")
@deal_option
@rules_options
@shuffle_option
def deal(
    seed: int | None,
    start: int,
    count: int,
    winning: Goal | None,
    deal: Deal,
    rules: Rules,
    shuffle: str,
) -> None:
    """Print the decks that `simulate` plays, one a line."""
    from solitaire.simulation.dealing import deal_games, deal_winners
    from solitaire.simulation.source import seeded_source

    source = seeded_source(seed, rules, shuffle)
    count = whole_number("count", count, 1, MOST_GAMES)
    games = (
        deal_winners(source, winning, start, deal) if winning else deal_games(source, start, count)
    )
    _report_seed(seed, source.seed)
    for game in islice(games, count):
        print(" ".join(map(str, game.numbers)))


@click.command("test-decks")
@seed_option
@click.option("--count", type=COUNT, default=100, help="Decks in the set, 12 to 10,000.")
@click.option("--thorough", is_flag=True, help="Add what `mark` needs to name each mistake.")
@deal_option
def test_decks(seed: int | None, count: int, thorough: bool, deal: Deal) -> None:
    """Print decks and answers as CSV, to test your own code."""
    from solitaire.simulation.source import seeded_source
    from solitaire.testdecks import cases_csv, make_test_decks

    used = seeded_source(seed).seed
    if thorough:
        from solitaire.checking import thorough_test_decks

        cases = thorough_test_decks(used, deal, count)
    else:
        cases = make_test_decks(used, count, deal)
    _report_seed(seed, used)
    print(cases_csv(cases), end="")


def _report_seed(given: int | None, used: int) -> None:
    """Comes before the decks, so that `| head` cannot cut it off."""
    if given is None:
        print(f"Seed {used}", file=sys.stderr, flush=True)
