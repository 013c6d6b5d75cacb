"""Does a deck depend on the one before, as when a program shuffles its last deck again?"""

from math import ceil, inf, log2

import numpy as np

from solitaire.checking.audits.findings import Finding
from solitaire.checking.audits.patterns import FROM_A_START, RISING, order_findings, repeated_decks
from solitaire.checking.audits.sample import Sample
from solitaire.checking.audits.signatures import MOSTLY_TOGETHER, with_causes
from solitaire.checking.audits.starts import UNSHUFFLED, usual_starts
from solitaire.simulation.scratch import Bytes

_NAME = "One deck to the next"
_FOLLOWS = "Each deck tells something of the next."
_ALIKE = "The decks are too alike, perhaps as short shuffles of one order."
_SEEDED_AGAIN = "as when the generator is seeded again before each shuffle"
_STARTS = (UNSHUFFLED, UNSHUFFLED.reversed())
_FEWEST_TO_REPEAT_A_STEP = 3  # decks
_MOST_RUNS_THAT_PROVE = 16  # four riffles leave no more, and a fair shuffle hardly ever so few
_MOST_RUNS_IN_A_PAIR = 8  # two separate riffles of one order often differ by 9 to 16
_CLEARLY_MORE = 1.5  # times
_FIRST_DECKS = 1000  # enough for a median


def same_step_each_time(sample: Sample) -> Finding | None:
    """Find one rearrangement made again and again. Ranks alone show it too."""
    if len(sample) < _FEWEST_TO_REPEAT_A_STEP:
        return None
    before, after = (sorted(map(bytes, part.T)) for part in (sample.orders[:-1], sample.orders[1:]))
    if before != after:
        return None
    measured = "Each deck is the same rearrangement of the one before."
    shows = f"The same permutation is applied each time, {_SEEDED_AGAIN}."
    return Finding(_NAME, 0.0, measured, inf, shows=shows)


def riffled_again(sample: Sample) -> Finding | None:
    """Find decks with far fewer runs against the last than against a start or an earlier deck."""
    if len(sample) == 1 or not sample.has_suits:
        return None
    orders = min(sample.orders, sample.orders[::-1], key=_median_runs)  # the newest may be first
    runs, later = _median_runs(orders), Sample(orders[1:_FIRST_DECKS])
    most = _MOST_RUNS_THAT_PROVE if len(sample) > 2 else _MOST_RUNS_IN_A_PAIR
    if runs > most or _median_runs(orders[::2]) < _CLEARLY_MORE * runs:
        return None
    if min(map(later.rising_sequences, usual_starts(True))) < runs * len(later):
        return None
    steps, most_runs = Sample(orders).steps(), 2 ** ceil(log2(runs))
    riffled = Sample(steps.orders[steps.runs <= most_runs])
    findings = with_causes(order_findings(riffled, _STARTS), riffled, _STARTS)
    rising = next(finding for finding in findings if finding.name == RISING)
    which = "each deck has" if len(riffled) == len(steps) else "most decks have"
    neighbour = "before" if orders is sample.orders else "after"
    measured = f"Against the deck {neighbour}, {which} at most {most_runs} rising sequences."
    return rising._replace(name=_NAME, measured=measured, shows=_FOLLOWS) if rising.cause else None


def _median_runs(orders: Bytes) -> float:
    runs = np.sort(Sample(orders[:_FIRST_DECKS]).steps().runs)
    return float(runs[(len(runs) - 1) // 2]) if len(runs) else inf


def with_steps_tested(in_order: list[Finding], sample: Sample) -> list[Finding]:
    """Run the tests of order against the deck before, and drop what that explains far better."""
    steps = sample.steps().distinct()
    repeats = repeated_decks(len(sample) - 1 - len(steps))._replace(name="Repeated steps")
    findings = with_causes(order_findings(steps, _STARTS), steps, _STARTS)
    worst = min([repeats, *findings], key=lambda finding: finding.p_value)
    measured = f"Against the deck before, the most unusual is “{worst.name}”."
    step = Finding(_NAME, min(1.0, worst.p_value * len(findings)), measured, worst.deviation)
    if not step.flagged:
        return [*in_order, step]
    if _shows_more([repeats, *findings], in_order):
        cause = " ".join(finding.cause for finding in findings if finding.cause)
        if repeats.flagged and not cause:
            cause = f"The same rearrangement comes more than once, {_SEEDED_AGAIN}."
        # Cuts keep most neighbours for good, so their trace does not fade.
        sticks = max(steps.neighbours_kept(UNSHUFFLED)) > MOSTLY_TOGETHER * len(steps)
        if repeats.flagged or sticks or _fades(findings, sample):
            return [step._replace(shows=_FOLLOWS, cause=cause)]
        return [step._replace(shows=_ALIKE)]
    # Decks that are nearer to each other than to any usual start began in some other order.
    from_a_start = [finding for finding in in_order if finding.name in FROM_A_START]
    if _shows_more([it for it in findings if it.name in FROM_A_START], from_a_start):
        in_order = [finding for finding in in_order if finding.name not in FROM_A_START]
    measured = "A deck is no more like the one before than this bias makes any two."
    return [*in_order, step._replace(p_value=1.0, measured=measured)]


def _fades(of_steps: list[Finding], sample: Sample) -> bool:
    """Whether decks far apart are less alike, as separate shuffles of one start are not."""
    far_apart = Sample(sample.orders[np.argsort(np.arange(len(sample)) % ceil(len(sample) / 2))])
    return _shows_more(of_steps, order_findings(far_apart.steps(), _STARTS))


def _shows_more(findings: list[Finding], others: list[Finding]) -> bool:
    strongest = max(abs(finding.deviation) for finding in findings)
    return all(strongest > _CLEARLY_MORE * abs(it.deviation) for it in others if it.flagged)
