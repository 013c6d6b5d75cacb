from fractions import Fraction
from math import comb

import pytest
from scipy.stats import binomtest

from solitaire import Rules, exact_odds, judge
from solitaire.odds import sampling
from solitaire.odds.frustration import independent_guess


@pytest.mark.parametrize(
    ("game", "wins", "games", "verdict", "too_few"),
    [
        ("frustration", 275, 20_020, "too low", False),
        ("frustration", 1_610, 100_000, "consistent", False),
        ("clock", 79_700, 1_000_000, "too high", False),
        ("clock", 0, 36, "consistent", True),
    ],
)
def test_verdicts(game, wins, games, verdict, too_few):
    judgement = judge(game, wins, games)
    assert (judgement.verdict, judgement.too_few_games) == (verdict, too_few)
    assert verdict in judgement.sentence


@pytest.mark.parametrize("games", [1, 36, 120])
def test_p_values_and_the_likely_range_agree_with_summing_the_distribution(games):
    chances = [Fraction(comb(games, k) * 12 ** (games - k), 13**games) for k in range(games + 1)]
    p_values = [sum(other for other in chances if other <= chance) for chance in chances]
    passing = [wins for wins, p_value in enumerate(p_values) if p_value >= 0.01]
    for wins in range(min(games, 20) + 1):
        judgement = judge("clock", wins, games)
        assert judgement.p_value == pytest.approx(float(p_values[wins]))
        assert judgement.likely_wins == (passing[0], passing[-1])


def test_a_drought_is_explained_with_its_caveats():
    remarks = " ".join(judge("clock", 0, 36).remarks)
    for words in ("5.6% of the time", "too few games", "does not prove right code"):
        assert words in remarks


def test_rules_that_never_win_allow_no_win():
    verdicts = [judge("frustration", wins, 50, Rules(calls=1)).verdict for wins in (0, 1)]
    assert verdicts == ["consistent", "too high"]
    assert sampling.games_until_win(Fraction(0), 0.5) is None


@pytest.mark.parametrize(("wins", "games"), [(5, 3), (-1, 3), (0, 0), (1.5, 3)])
def test_impossible_numbers_are_refused(wins, games):
    with pytest.raises(ValueError, match=r"wins|games"):
        judge("clock", wins, games)


def test_games_needed_for_a_win():
    rates = exact_odds().clock, exact_odds().frustration, Fraction(1, 2)
    waits = [[sampling.games_until_win(rate, chance) for chance in (0.5, 0.95)] for rate in rates]
    assert waits == [[9, 38], [43, 184], [1, 5]]


def test_the_tempting_rate_takes_about_290_000_games_to_rule_out():
    games = sampling.games_to_rule_out(independent_guess(Rules()), exact_odds().frustration)
    assert games == pytest.approx(290_000, rel=0.01)


@pytest.mark.parametrize(("wins", "games"), [(0, 10), (10, 10), (1, 13), (1623, 100_000)])
def test_the_wilson_interval_agrees_with_scipy(wins, games):
    expected = binomtest(wins, games).proportion_ci(method="wilson")
    assert sampling.wilson_interval(wins, games) == pytest.approx(tuple(expected))
