"""The statistical tests of a shuffle. Each quotes the figure that it judged, and names no cause."""

from collections.abc import Sequence
from math import sqrt

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import bdtr, bdtrc, chdtrc, ndtr, rel_entr

from solitaire.cards import DECK_SIZE
from solitaire.checking.audits.findings import LEVEL, Finding
from solitaire.checking.audits.groupings import Grouping, groupings
from solitaire.checking.audits.sample import Sample
from solitaire.checking.audits.starts import Start
from solitaire.clock import Deal
from solitaire.odds import exact_odds
from solitaire.rules import Game, Rules
from solitaire.text.narration import deal_name
from solitaire.text.wording import counted, percent

POSITION = "Card by position"
IN_PLACE = "Cards left in place"
NEIGHBOURS = "Neighbours"
ALIKE = "Like cards side by side"
RISING = "Rising sequences"
PARITY = "Parity"
FROM_A_START = (IN_PLACE, NEIGHBOURS, RISING)

PAIRS = DECK_SIZE - 1  # side by side in a deck
USUAL_RISING = (DECK_SIZE + 1) / 2
_RISING_VARIANCE = (DECK_SIZE + 1) / 12

Floats = NDArray[np.float64]


def order_findings(sample: Sample, starts: Sequence[Start]) -> list[Finding]:
    """The tests that compare the cards with an earlier order, as far as the sample allows them."""
    are_several = len(sample) > 1
    findings = [_by_position(sample)] if are_several else []
    findings += [_left_in_place(sample, starts), _neighbours(sample, starts)]
    if sample.has_suits:
        findings.append(_rising_sequences(sample, starts))
    if sample.has_suits and are_several:
        findings.append(_parity(sample))
    return findings


def repeated_decks(repeats: int) -> Finding:
    verb = "repeats" if repeats < 2 else "repeat"
    return Finding(
        "Repeated decks",
        float(not repeats),
        f"{counted(repeats, 'deck') if repeats else 'No deck'} {verb} an earlier one.",
        repeats,
        shows="A fair shuffle never does. Is the generator seeded again for each deck, or from too"
        " few seeds? Can the shuffle give only a few orders? Or was a deck listed twice?",
    )


def alike_side_by_side(sample: Sample) -> Finding:
    """Pairs of one suit, colour or rank, whichever is the most unusual."""
    tried, pairs = groupings(sample.has_suits), PAIRS * len(sample)
    counts = [sample.alike_side_by_side(grouping) for grouping in tried]
    usual = np.array([DECK_SIZE // len(grouping.groups) - 1 for grouping in tried])
    p_values, deviations = _binomial(counts, pairs, usual / PAIRS)
    at = int(np.abs(deviations).argmax())
    likeness = tried[at].name
    return Finding(
        ALIKE,
        min(1.0, float(p_values[at]) * len(tried)),
        f"{_a_deck(sample).capitalize()} has {_each(counts[at], sample, 'pair')} of one {likeness}"
        f" side by side, against {usual[at]} by chance.",
        float(deviations[at]),
    )


def win_rate(won: NDArray[np.bool_], game: Game, deal: Deal, calls: int) -> Finding:
    wins, rate = int(won.sum()), exact_odds(Rules(calls=calls)).rate(game)
    p_value, deviation = _binomial(wins, len(won), float(rate))
    played = f"Clock {deal_name(deal)}" if game == "clock" else "Frustration"
    return Finding(
        f"{game.title()} wins",
        float(p_value),
        f"{percent(wins / len(won), 3)} win {played}, against {percent(rate, 3)} exactly.",
        float(deviation),
        shows="The shuffle changes the odds, unless the decks were picked by their results.",
        reveals_win_rate=True,
    )


def misfit(counts: NDArray[np.intp], expected: Floats | float) -> float:
    """Pearson's statistic for a table of positions. A deck holds each card once, hence 51/52."""
    squares = (counts - expected) ** 2
    terms = np.divide(squares, expected, out=np.zeros(counts.shape), where=np.greater(expected, 0))
    return float(terms.sum()) * (DECK_SIZE - 1) / DECK_SIZE


def _by_position(sample: Sample) -> Finding:
    """Test the whole table for a slight bias, and its most uneven count for a strong one."""
    kinds = len(sample.kinds)
    each_card = Grouping("card", tuple(map(str, sample.kinds)), np.arange(kinds))
    tried = [each_card, *groupings(sample.has_suits)] if sample.has_suits else [each_card]
    count_p, measured = min(_most_uneven_count(sample, grouping) for grouping in tried)
    count_p *= 2 * len(tried)
    freedom = (kinds - 1) * (DECK_SIZE - 1)
    statistic = misfit(sample.at_position, len(sample) / kinds)
    if count_p < LEVEL:
        shows = "Cards favour some places: that count alone is beyond chance."
    else:
        shows = "Cards favour some places: one such count can be chance, but not all together."
    return Finding(
        POSITION if sample.has_suits else "Rank by position",
        min(1.0, count_p, 2 * float(chdtrc(freedom, statistic))),
        measured,
        (statistic - freedom) / sqrt(2 * freedom),
        shows=shows,
    )


def _most_uneven_count(sample: Sample, grouping: Grouping) -> tuple[float, str]:
    """A p-value that pays for every group and position, and the count in words."""
    groups = len(grouping.groups)
    counts = (grouping.group_of == np.arange(groups)[:, None]) @ sample.at_position
    extremes = [int(counts.argmax()), int(counts.argmin())]
    p_values, deviations = _binomial(counts.flat[extremes], len(sample), 1 / groups)
    at = int(np.abs(deviations).argmax())
    group, position = divmod(extremes[at], DECK_SIZE)
    return (
        float(p_values[at]) * counts.size,
        f"The most uneven is {grouping.groups[group]} at position {position + 1}:"
        f" {counted(int(counts[group, position]), 'time')},"
        f" where {len(sample) / groups:,.1f} is usual.",
    )


def _left_in_place(sample: Sample, starts: Sequence[Start]) -> Finding:
    usual = DECK_SIZE // len(sample.kinds)
    counts = [int(sample.in_place(start).sum()) for start in starts]
    test = _binomial(counts, DECK_SIZE * len(sample), usual / DECK_SIZE)
    figures = "keeps {} in place, against " + str(usual)
    return _from_likeliest_start(IN_PLACE, sample, starts, counts, test, figures, "card")


def _neighbours(sample: Sample, starts: Sequence[Start]) -> Finding:
    starts = starts if sample.has_suits else starts[:1]  # ranks have the same neighbours in all
    usual = 2 * DECK_SIZE // len(sample.kinds)
    counts = [sum(sample.neighbours_kept(start)) for start in starts]
    test = _binomial(counts, PAIRS * len(sample), usual / PAIRS)
    figures = "keeps {} together, against " + str(usual)
    return _from_likeliest_start(NEIGHBOURS, sample, starts, counts, test, figures, "pair")


def _rising_sequences(sample: Sample, starts: Sequence[Start]) -> Finding:
    """Test for too few runs only, since too many are too few from the same start reversed."""
    counts, decks = [sample.rising_sequences(start) for start in starts], len(sample)
    deviations = (np.array(counts) - USUAL_RISING * decks) / sqrt(_RISING_VARIANCE * decks)
    test = ndtr(deviations), np.minimum(deviations, 0)
    figures = "has {}, against " + str(USUAL_RISING)
    return _from_likeliest_start(RISING, sample, starts, counts, test, figures, "rising sequence")


def _parity(sample: Sample) -> Finding:
    even, decks = sample.even_decks, len(sample)
    p_value, deviation = _binomial(even, decks, 0.5)
    share = f"{even:,} of {decks:,} decks"
    measured = f"{share} are an even number of swaps from 1 to 52, against half."
    return Finding(PARITY, float(p_value), measured, float(deviation))


def _from_likeliest_start(
    name: str,
    sample: Sample,
    starts: Sequence[Start],
    counts: Sequence[int],
    test: tuple[Floats, Floats],
    figures: str,
    noun: str,
) -> Finding:
    """Report the start that shows most. The first has half the level, and the rest share."""
    p_values, deviations = test
    others = len(starts) - 1
    prices = np.r_[2 if others else 1, np.full(others, 2 * others)]
    paid = np.minimum(p_values * prices, 1)
    # Strong biases all round to p = 0, so the deviations choose. With no bias, the first stays.
    at = int(np.where(paid < LEVEL, deviations**2 / 2 - np.log(prices), -np.inf).argmax())
    found = figures.format(_each(counts[at], sample, noun))
    measured = f"From the order {starts[at].name}, {_a_deck(sample)} {found} by chance."
    return Finding(name, float(paid[at]), measured, float(deviations[at]), starts[at])


def _binomial(counts: ArrayLike, trials: int, chance: ArrayLike) -> tuple[Floats, Floats]:
    """Two-sided p-values, and deviations as signed roots of twice the log-likelihood ratio."""
    counts, chance = np.asarray(counts), np.asarray(chance)
    tails = np.minimum(bdtr(counts, trials, chance), bdtrc(counts - 1, trials, chance))
    usual = trials * chance
    evidence = rel_entr(counts, usual) + rel_entr(trials - counts, trials - usual)
    return np.minimum(2 * tails, 1), np.sign(counts - usual) * np.sqrt(2 * np.abs(evidence))


def _a_deck(sample: Sample) -> str:
    return "the deck" if len(sample) == 1 else "a deck"


def _each(total: int, sample: Sample, noun: str) -> str:
    """'3 pairs' in one deck, or the mean '2.97 pairs' of several."""
    return counted(total, noun) if len(sample) == 1 else f"{total / len(sample):.2f} {noun}s"
