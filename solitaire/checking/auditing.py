"""Is a list of decks what a fair shuffle would give?"""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from solitaire.cards import DECK_SIZE, Card
from solitaire.checking import patterns
from solitaire.checking.patterns import Finding
from solitaire.clock import DEALS
from solitaire.many import Decks, PlayedDecks, play_many
from solitaire.many.intake import ranks_of
from solitaire.many.played import play_checked
from solitaire.rules import GAMES, STANDARD
from solitaire.simulation.scratch import Bytes
from solitaire.testdecks import MOST_DECKS
from solitaire.wording import counted, listed

ENOUGH_DECKS = 100
_ENOUGH_FOR_SLIGHT_FAULTS = 1000


@dataclass(frozen=True, eq=False, repr=False)
class Audit:
    decks: int
    chosen: bool  # our own test decks, which no test is run on
    findings: tuple[Finding, ...]
    cards: tuple[Card, ...]  # the 52, or the 13 ranks if any deck has no suits
    counts: NDArray[np.intp]  # how often each of `cards` (a row) is at each position

    @property
    def expected_count(self) -> float:
        return self.decks / len(self.cards)

    @property
    def verdict(self) -> Literal["no sign of bias", "biased", "too few"]:
        """Chosen decks count as too few, since none of them is a plain shuffle."""
        if any(finding.flagged for finding in self.findings):
            return "biased"
        return "too few" if self.chosen or self.decks < ENOUGH_DECKS else "no sign of bias"

    @property
    def headline(self) -> str:
        decks = counted(self.decks, "deck")
        if self.chosen:
            return "These are our test decks, chosen for their results, so they show no shuffle."
        if self.verdict == "biased":
            signs = listed(f"“{it.name}”" for it in self.findings if it.flagged)
            return f"The shuffle behind these {decks} looks biased: see {signs}."
        if self.verdict == "too few":
            return (
                f"{decks} {'is' if self.decks == 1 else 'are'} too few to judge a shuffle."
                f" Give at least {ENOUGH_DECKS}, and {_ENOUGH_FOR_SLIGHT_FAULTS:,} if you can."
            )
        if len(self.cards) < DECK_SIZE:
            caveat = "Without suits only some tests apply, so faults can hide."
        elif self.decks < _ENOUGH_FOR_SLIGHT_FAULTS:
            caveat = f"Some common faults only show in {_ENOUGH_FOR_SLIGHT_FAULTS:,} or more."
        else:
            caveat = "No test can rule out every fault."
        return f"No sign of bias in the shuffle behind these {decks}. {caveat}"

    def __str__(self) -> str:
        lines = (f"{'!' if it.flagged else ' '} {it.name}: {it.sentence}" for it in self.findings)
        return "\n".join([self.headline, *lines])

    def __repr__(self) -> str:
        return f"<Audit {self.headline}>"


def audit(decks: Decks | PlayedDecks) -> Audit:
    """Test a shuffle by its decks. A fair one is called biased less than once in a hundred."""
    played = decks if isinstance(decks, PlayedDecks) else play_many(decks)
    has_suits = played.has_suits.all()
    orders = (played.cards if has_suits else played.ranks) - 1
    chosen = _are_test_decks(played.cards) or _are_test_decks(played.cards[:, ::-1])
    findings: list[Finding] = []
    if len(played) > 1 and not chosen:
        rows = patterns.first_of_each(orders)
        findings.append(patterns.repeated_decks(len(orders) - len(rows)))
        if len(rows) > 1:  # repeats would fail every other test too, each with a wrong cause
            findings += _other_findings(orders[rows], played, rows)
    kinds, counts = patterns.kinds_of_card(orders), patterns.position_counts(orders)
    return Audit(len(played), chosen, tuple(findings), tuple(kinds), counts)


def _other_findings(orders: Bytes, played: PlayedDecks, rows: NDArray[np.intp]) -> list[Finding]:
    findings = [test(orders) for test in patterns.ORDER_TESTS]
    if played.has_suits.all():
        findings += [patterns.rising_sequences(orders), patterns.one_deck_to_the_next(orders)]
    for game in GAMES:
        findings.append(patterns.win_rate(getattr(played, f"{game}_won")[rows], game, played.calls))
    return findings


def _are_test_decks(cards: Bytes) -> bool:
    """Every set, in any order, has these edge cases among far more winners than a shuffle gives."""
    cards = cards[:MOST_DECKS]
    if (ranks_of(cards) != STANDARD.called_ranks).all(axis=1).mean() < 0.05:  # Frustration's wins
        return False
    for deal in DEALS:
        it = play_checked(cards, deal, STANDARD.calls)
        lone_matches = set(it.first_match[it.matches == 1].tolist())
        if (
            (it.clock_won & it.frustration_won).mean() > 0.04
            and {4, DECK_SIZE - 1} <= set(it.cards_turned.tolist())
            and {1, DECK_SIZE} <= lone_matches
        ):
            return True
    return False
