"""The cause of a biased shuffle. One bias fails several tests, so each cause has its own sign.

A cause goes with the one finding that shows it, and is judged from that finding's starting order.
"""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np
from scipy.special import chdtrc

from solitaire.cards import DECK_SIZE
from solitaire.checking.audits import patterns
from solitaire.checking.audits.findings import Finding
from solitaire.checking.audits.patterns import ALIKE, IN_PLACE, NEIGHBOURS, PARITY, POSITION, RISING
from solitaire.checking.audits.sample import Sample
from solitaire.checking.audits.starts import Start
from solitaire.odds.riffles import likeliest_riffles
from solitaire.odds.swaps import swap_any_chances
from solitaire.text.wording import counted

_CLEAR = 4  # standard deviations
_FEWEST_FOR_NEVER = 15  # so many fair decks leave no card in place once in three million lists
_POOR_FIT = 0.001  # a p-value
_FAR_LIKELIER = 16  # a log-likelihood ratio: nine million times
_SELDOM = 0.25  # of one excess, as a share of another
_A_FEW_CARDS = 4
_FEW_RIFFLES = 4
_RUNS_OF_THREE_RIFFLES = 8
MOSTLY_TOGETHER = 35  # pairs: more than one riffle keeps
_FAIR_MISFIT = (DECK_SIZE - 1) ** 2  # on average, which is its degrees of freedom
_MOST_MISFIT_A_DECK = 6000  # k riffles add about 600 / 4^k, and clumsy hands more
_SPREAD_OF_ORDER_KEPT = 0.096  # the standard deviation of Kendall's tau for a fair deck


class _Evidence(NamedTuple):
    sample: Sample
    starts: Sequence[Start]
    findings: dict[str, Finding]

    def too_many(self, test: str) -> float:
        """The test's deviation if it is flagged, which is negative for too few, or else 0."""
        finding = self.findings.get(test)
        return finding.deviation if finding and finding.flagged else 0


def with_causes(findings: list[Finding], sample: Sample, starts: Sequence[Start]) -> list[Finding]:
    """Add the cause of the first sign found, which explains the rest, and that of parity."""
    evidence = _Evidence(sample, starts, {finding.name: finding for finding in findings})
    flagged = {finding.name: finding for finding in findings if finding.flagged}
    causes = {}
    for test, sign in _SIGNS:
        if test in flagged and (cause := sign(evidence, flagged[test])):
            causes[test] = cause
            break
    if PARITY in flagged and _has_one_parity(sample) and not _is_sattolo(evidence):
        causes[PARITY] = (
            "A fixed number of swaps of two different cards does this, however many there are."
        )
    return [finding._replace(cause=causes.get(finding.name, "")) for finding in findings]


def _only_cut(evidence: _Evidence, neighbours: Finding) -> str | None:
    sample = evidence.sample
    if max(sample.neighbours_kept(neighbours.start)) < patterns.PAIRS * len(sample):
        return None
    if sample.in_place(evidence.findings[IN_PLACE].start).min() == len(sample):
        return "The cards are still in order."
    return "The cards were only cut."


def _sattolo(evidence: _Evidence, _: Finding) -> str | None:
    if not _is_sattolo(evidence):
        return None
    return "That suggests Sattolo’s shuffle: the swap must be able to pick the card itself."


def _is_sattolo(evidence: _Evidence) -> bool:
    """Whether no card is ever in place, and each is equally often in every other place."""
    sample, start = evidence.sample, evidence.findings[IN_PLACE].start
    if len(sample) < _FEWEST_FOR_NEVER or not _has_one_parity(sample):
        return False
    anywhere_else = (1 - np.eye(DECK_SIZE)) / (DECK_SIZE - 1)
    return not sample.in_place(start).any() and _fits(sample, start, anywhere_else)


def _stuck_card(evidence: _Evidence, _: Finding) -> str | None:
    sample = evidence.sample
    is_stuck = sample.at_position.max(axis=0) == len(sample)
    if len(sample) < _FEWEST_FOR_NEVER or not is_stuck.any():
        return None
    if is_stuck[0] or is_stuck[-1]:
        return (
            "A card never moves from one end, as when a loop or a range stops short,"
            " or a riffle always starts from the same half."
        )
    return f"The card at position {is_stuck.argmax() + 1} never moves."


def _swap_any(evidence: _Evidence, _: Finding) -> str | None:
    """Name swaps with any card, if their table of positions fits far better than a fair one."""
    sample = evidence.sample
    for chances in (swap_any_chances(), swap_any_chances()[::-1, ::-1]):  # looping up, or down
        weights = np.log(chances * DECK_SIZE)
        ratios = [(sample.at_position[start.order] * weights).sum() for start in evidence.starts]
        start = evidence.starts[int(np.argmax(ratios))]
        if max(ratios) > _FAR_LIKELIER and _fits(sample, start, chances):
            return "The pattern is that of swapping each card with any card at all."
    return None


def _kept_apart(evidence: _Evidence, alike: Finding) -> str | None:
    """Name like cards kept apart, unless neighbours, which that also affects, show more."""
    if -alike.deviation > abs(evidence.findings[NEIGHBOURS].deviation):
        return "Such cards are kept apart, which a fair shuffle does not do."
    return None


def _few_swaps(evidence: _Evidence, in_place: Finding) -> str | None:
    """Name too few swaps: many cards stay, and the rest go anywhere, not nearby as in a riffle."""
    sample, start, decks = evidence.sample, in_place.start, len(evidence.sample)
    if not sample.has_suits or in_place.deviation < 0:
        return None
    excesses = np.sort(sample.in_place(start)) - decks / DECK_SIZE
    is_widespread = excesses[:-_A_FEW_CARDS].sum() > excesses.sum() / 2
    one_away = (start._replace(order=np.roll(start.order, step)) for step in (1, -1))
    nearby = max(sample.in_place(shifted).sum() for shifted in one_away) - decks
    # One riffle may leave the top cards too, but it moves the rest without breaking their runs.
    moved = DECK_SIZE * decks - sample.in_place(start).sum()
    breaks_runs = sample.rising_sequences(start) > _SELDOM * moved
    if is_widespread and breaks_runs and nearby < _SELDOM * excesses.sum():
        return "Too many cards are never moved, as with too few swaps."
    return None


def _few_riffles(evidence: _Evidence, rising: Finding) -> str | None:
    """Name riffles, which keep runs rising but part neighbours and carry cards a long way."""
    sample, start, decks = evidence.sample, rising.start, len(evidence.sample)
    runs = sample.rising_sequences(start) / decks
    riffles = likeliest_riffles(runs)
    together = sum(sample.neighbours_kept(start)) / decks
    # Two runs that are no plain cut are a riffle, however many neighbours stay together.
    are_few = riffles == 1 or (riffles <= _FEW_RIFFLES and together < MOSTLY_TOGETHER)
    parts_neighbours = are_few or -rising.deviation > evidence.too_many(NEIGHBOURS)
    # k riffles give a tau of 1 / 2^k. Twice that leaves room for clumsy hands.
    most_order_kept = 2 / 2**riffles + _CLEAR * _SPREAD_OF_ORDER_KEPT / sqrt(decks)
    # Fewer riffles of some other order leave the table of positions far more uneven.
    excess = patterns.misfit(sample.at_position, decks / DECK_SIZE) - _FAIR_MISFIT
    is_even = excess < decks * _MOST_MISFIT_A_DECK / 4**riffles + _CLEAR * sqrt(2 * _FAIR_MISFIT)
    if parts_neighbours and is_even and sample.order_kept(start) < most_order_kept:
        how_many = "just one riffle" if runs <= 2 else f"about {counted(riffles, 'riffle')}"
        return f"Runs of the old order survive, as after too few riffles: {how_many}."
    return None


def _very_few_riffles(evidence: _Evidence, rising: Finding) -> str | None:
    """Name up to three riffles ahead of other signs, which they show too: the top card may stay."""
    runs = evidence.sample.rising_sequences(rising.start) / len(evidence.sample)
    return _few_riffles(evidence, rising) if runs <= _RUNS_OF_THREE_RIFFLES else None


def _overhand(evidence: _Evidence, neighbours: Finding) -> str | None:
    """Name overhand shuffles, whose packets keep pairs together the same way round."""
    sample = evidence.sample
    if not sample.has_suits or neighbours.deviation < abs(evidence.too_many(ALIKE)):
        return None
    fewer, more = np.sort(sample.neighbours_kept(neighbours.start)) - len(sample)
    if abs(fewer) < _SELDOM * more and neighbours.deviation > abs(evidence.too_many(IN_PLACE)):
        return "Cards stick together, as after overhand shuffles or cuts."
    return None


_SIGNS: tuple[tuple[str, Callable[[_Evidence, Finding], str | None]], ...] = (
    (NEIGHBOURS, _only_cut),
    (RISING, _very_few_riffles),
    (IN_PLACE, _sattolo),
    (POSITION, _stuck_card),
    (POSITION, _swap_any),
    (ALIKE, _kept_apart),
    (IN_PLACE, _few_swaps),
    (RISING, _few_riffles),
    (NEIGHBOURS, _overhand),
)


def _has_one_parity(sample: Sample) -> bool:
    return sample.has_suits and sample.even_decks in (0, len(sample))


def _fits(sample: Sample, start: Start, chances: patterns.Floats) -> bool:
    """Whether the cards from each position (a row) went to each other as often as this says."""
    statistic = patterns.misfit(sample.at_position[start.order], chances * len(sample))
    return bool(chdtrc(_FAIR_MISFIT, statistic) > _POOR_FIT)
