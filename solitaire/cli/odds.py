"""`solitaire odds` and `solitaire judge`: what is exactly so, and whether a result agrees."""

from collections.abc import Iterable

import click

from solitaire.cli.options import COUNT, json_option, print_json, print_table, rules_options
from solitaire.rules import GAMES, GOALS, Game, Rules
from solitaire.wording import one_in, percent


@click.command()
@rules_options
@json_option
def odds(rules: Rules, as_json: bool) -> None:
    """Work out the exact odds of both games."""
    from solitaire.odds import exact_odds
    from solitaire.odds.sampling import games_until_win, mean

    exact = exact_odds(rules)
    if as_json:
        print_json(
            {
                "rules": vars(rules),
                "clock": {
                    "win": str(exact.clock),
                    "turned": _strings(exact.turned),
                    "restarts": _strings(exact.restarts),
                    "unfinished_piles": _strings(exact.unfinished_piles),
                },
                "frustration": {
                    "win": str(exact.frustration),
                    "matches": _strings(exact.matches),
                    "first_match": _strings(exact.first_match),
                },
                "both": {"win": str(exact.both)},
            }
        )
        return
    rows = [("", "Win rate", "", "Games for an even chance", "for 95%")]
    for goal in GOALS:
        rate = exact.rate(goal)
        waits = (games_until_win(rate, chance) for chance in (0.5, 0.95))
        even, nearly_sure = (f"{games:,}" if games else "never" for games in waits)
        rows.append((goal.title(), percent(rate, 8), one_in(rate), even, nearly_sure))
    print(f"{rules}\n")
    print_table(rows)
    print(
        f"\nOn average Clock turns {float(mean(exact.turned)):.3g} cards,"
        f" and Frustration has {float(mean(exact.matches)):.3g} matches.\n"
    )
    for goal in GOALS:
        print(f"{goal.title():<12} {exact.rate(goal)}")


def _strings(fractions: Iterable[object]) -> list[str]:
    return [str(fraction) for fraction in fractions]


# Unknown options are let through, so that -5 is refused as a number and not as a flag.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("game", type=click.Choice(GAMES, case_sensitive=False))
@click.argument("wins", type=COUNT)
@click.argument("games", type=COUNT)
@rules_options
@json_option
def judge(game: Game, wins: int, games: int, rules: Rules, as_json: bool) -> None:
    """Say whether WINS in GAMES agrees with the exact rate."""
    from solitaire.odds import judge as judge_result

    judgement = judge_result(game, wins, games, rules)
    if as_json:
        print_json(
            {
                "p_value": judgement.p_value,
                "verdict": judgement.verdict,
                "likely_wins": judgement.likely_wins,
                "too_few_games": judgement.too_few_games,
                "rare_luck": judgement.rare_luck,
                "lookalike": judgement.lookalike and judgement.lookalike.cause,
            }
        )
    else:
        print(judgement.sentence, *judgement.remarks, sep="\n")
