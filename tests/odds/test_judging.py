import re
from fractions import Fraction
from math import comb

import pytest
from scipy.stats import binom, binomtest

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


@pytest.mark.parametrize("level", [0.5, 0.99])
def test_the_wilson_interval_takes_any_level(level):
    expected = binomtest(7, 90).proportion_ci(level, method="wilson")
    assert sampling.wilson_interval(7, 90, level) == pytest.approx(tuple(expected))
    with pytest.raises(ValueError, match="level"):
        sampling.wilson_interval(7, 90, 100 * level)


@pytest.mark.parametrize("games", [1, 100, 10**6])
@pytest.mark.parametrize("rate", [Fraction(0), Fraction(1, 13), Fraction(1, 2), Fraction(1)])
def test_binomial_chances_agree_with_scipy(rate, games):
    chances = sampling.binomial_chances(rate, games)
    expected = binom.pmf(list(chances), games, float(rate))
    assert list(chances.values()) == pytest.approx(expected)
    assert expected.sum() == pytest.approx(1)


def test_coverage_is_near_its_level_but_not_on_it():
    rates = exact_odds().clock, exact_odds().frustration
    found = [sampling.coverage(rate, games) for rate in rates for games in (100, 1000)]
    assert found == pytest.approx([0.9422, 0.9502, 0.9761, 0.9565], abs=5e-5)
    assert sampling.coverage(rates[0], 10**6, 0.8) == pytest.approx(0.8, abs=0.002)


@pytest.mark.parametrize(
    ("game", "wins", "games", "cause"),
    [
        ("frustration", 15_570, 10**6, "(12/13)⁵²"),
        ("frustration", 37, 100, "whole card numbers"),
        ("frustration", 440, 10**4, "Sattolo"),
        ("frustration", 35_690, 10**5, "round of calls, or from comparing"),
        ("clock", 920, 1000, "losses as wins"),
    ],
)
def test_a_known_wrong_rate_is_named(game, wins, games, cause):
    judgement = judge(game, wins, games)
    assert cause in judgement.lookalike.sentence
    assert judgement.lookalike.sentence in judgement.remarks


@pytest.mark.parametrize(("wins", "games"), [(156, 10_000), (7_000, 10_000), (3, 3)])
def test_no_wrong_rate_is_named_without_need_or_fit(wins, games):
    assert judge("frustration", wins, games).lookalike is None


@pytest.mark.parametrize("game", ["clock", "frustration"])
def test_three_wins_in_three_is_luck_but_twenty_in_twenty_is_not(game):
    few, many = (" ".join(judge(game, games, games).remarks) for games in (3, 20))
    assert ("rare luck" in few, "Check the rules" in few) == (True, False)
    assert ("rare luck" in many, "Check the rules" in many) == (False, True)


def test_a_possible_result_never_has_no_chance():
    judgement = judge("clock", 10**6, 10**6)
    assert (judgement.p_value, judgement.p_text) == (0, "p < 0.000001")
    assert "under one in a million" in judgement.remarks[1]


def test_the_quoted_chance_is_on_the_verdicts_side_of_the_line():
    judgements = [judge("clock", 0, games) for games in range(58, 70)]
    assert {it.verdict for it in judgements} == {"consistent", "too low"}
    for it in judgements:
        quoted = float(re.search(r"is ([0-9.]+)%", it.remarks[1])[1])
        assert quoted == pytest.approx(100 * float(it.p_text.removeprefix("p = ")))
        assert (quoted >= 1) == (it.verdict == "consistent")
