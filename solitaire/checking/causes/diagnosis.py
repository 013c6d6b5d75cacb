"""Why the answers to one game differ from ours: the right cause, or none."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from solitaire.cards import DECK_SIZE, Deck
from solitaire.checking.causes.cause import Cause
from solitaire.checking.causes.describing import in_common, questions_answered_instead
from solitaire.checking.causes.fitting import Attempt, deciding_deck, fitting_causes
from solitaire.checking.causes.nearest import Convention, nearest_convention
from solitaire.checking.questions import QUESTIONS, Answers, Submission, differing, told
from solitaire.checking.report import Decider, Difference, Explanation, Instead
from solitaire.clock import Deal
from solitaire.text.wording import counted

_MOST_CAUSES_SHOWN = 6
_MOST_CAUSES_FOR_AN_ANSWER = 2
_STATE_ADVICE = (
    "Start each game with new piles, counts, calls and flags, and do not shuffle the deck given."
)


@dataclass(frozen=True, eq=False)
class Diagnosis:
    attempt: Attempt
    submission: Submission
    keeps_state: bool  # a deck got another answer when it was run alone

    @cached_property
    def causes(self) -> list[Cause]:
        if not self.keeps_state:
            return fitting_causes(self.attempt)
        doing = "keeping something from one game to the next"
        return [Cause("state-kept", doing, _STATE_ADVICE, self.attempt.right_answers)]

    @property
    def is_no_fault(self) -> bool:
        return self._is_singled_out and self.causes[0].kind == "convention"

    @property
    def has_right_verdicts(self) -> bool:
        """Whether only what is beside the verdicts differs."""
        verdict = f"{self.attempt.game}_won"
        return verdict in self.attempt.given and verdict not in self.attempt.wrong_questions

    @property
    def explanations(self) -> list[Explanation]:
        game = self.attempt.game
        return [Explanation(game, cause.name, cause.doing, cause.advice) for cause in self.causes]

    @cached_property
    def in_common(self) -> list[str]:
        is_table = self.submission.is_table
        return [] if self.causes else in_common(self.attempt, self._convention, is_table)

    @property
    def instead(self) -> Instead | None:
        if self.causes:
            return self.causes[0].instead if self._is_singled_out else None
        games = (QUESTIONS[question].game for question in questions_answered_instead(self.attempt))
        return next((Instead(game) for game in games if game != self.attempt.game), None)

    @property
    def finding(self) -> str:
        if self.keeps_state:
            return "something besides the deck decides: alone, a deck gets another answer."
        if self._is_singled_out:
            return f"all {len(self.attempt.played):,} fit {self.causes[0].doing}."
        if len(self.causes) > 1:
            what = "deals" if {cause.name for cause in self.causes} == {"other-deal"} else "causes"
            return f"{len(self.causes)} {what} fit, and these decks cannot tell them apart."
        if self.causes:
            return "one deck is too few to name a cause."
        if self.instead and self.instead.game:
            meant, marked = self.instead.game.title(), self.attempt.game.title()
            return f"they look like answers to {meant}, but were marked as {marked}."
        return "no mistake that we know fits every answer."

    @property
    def paragraphs(self) -> list[str]:
        if self._is_singled_out:
            return [self.causes[0].advice]
        shown = [f"It may be {cause.doing}." for cause in self.causes[:_MOST_CAUSES_SHOWN]]
        if more := len(self.causes) - len(shown):
            shown.append(f"It may be one of {counted(more, 'other')}.")
        return [*shown, *self.in_common]

    @cached_property
    def lengths(self) -> NDArray[np.intp]:
        """For each deck that shows the fault, the cards that its game takes. 53 for the others."""
        expected = self._expected
        if self.attempt.game == "clock":
            lengths = expected["cards_turned"]
        else:
            lengths = np.where(expected["frustration_won"], DECK_SIZE, expected["first_match"])
        return np.where(differing(self.attempt.given, expected), lengths, DECK_SIZE + 1)

    @property
    def simplest(self) -> Difference:
        attempt, index = self.attempt, int(self.lengths.argmin())
        has_suits = bool(attempt.played.has_suits[index])
        as_left = self.submission.says_cards_left
        expected = told(attempt.as_given(self._expected), index, has_suits, as_left)
        if differing(attempt.right, self._expected)[index]:
            expected += ", when played your way"
        got = told(attempt.given, index, has_suits, as_left)
        return Difference(index + 1, attempt.played.deck(index), attempt.game, expected, got)

    @property
    def simplest_as_dealt(self) -> tuple[Deck, Deal]:
        """A deck and a named deal that make the piles which the program had for `simplest`."""
        own, deck = self.causes[0] if self.causes else self._convention, self.simplest.deck
        if not (own and own.dealing):
            return deck, self.attempt.played.deal
        if own.dealing.name:
            return deck, own.dealing.name
        return Deck(tuple(deck[position - 1] for position in own.dealing.positions)), "blocks"

    @property
    def decider(self) -> Decider | None:
        attempt, causes = self.attempt, self.causes
        decision = deciding_deck(causes, attempt) if causes and not self._is_singled_out else None
        if decision is None:
            return None
        pointers = defaultdict(list)
        for cause, answer in zip(causes, decision.answers, strict=True):
            pointers[told(answer, 0, decision.deck.has_suits)].append(cause.doing)
        cases = [f"“{answer}” points to {_any_of(doings)}." for answer, doings in pointers.items()]
        if len(causes) == 1:
            cases.append(f"“{told(decision.right, 0, decision.deck.has_suits)}” rules that out.")
        aim = "To tell them apart" if len(causes) > 1 else "To be sure"
        sentence = f"{aim}, run your {attempt.game.title()} on this deck. {' '.join(cases)}"
        return Decider(decision.deck, attempt.game, sentence)

    @cached_property
    def _is_singled_out(self) -> bool:
        """Whether one cause fits, and shows on two decks. On one it could be a slip."""
        decks_showing = differing(self.attempt.given, self._expected).sum()
        return self.keeps_state or (len(self.causes) == 1 and bool(decks_showing > 1))

    @cached_property
    def _convention(self) -> Convention | None:
        return None if self.causes else nearest_convention(self.attempt)

    @cached_property
    def _expected(self) -> Answers:
        """What the program would answer without its bug, under its own convention."""
        attempt = self._convention.applied_to(self.attempt) if self._convention else self.attempt
        without_bug = self.causes[0].without_bug if self.causes else None
        return (without_bug or attempt.right_answers)(attempt.trial)


def _any_of(doings: list[str]) -> str:
    shown, others = doings[:_MOST_CAUSES_FOR_AN_ANSWER], doings[_MOST_CAUSES_FOR_AN_ANSWER:]
    return ", or ".join([*shown, counted(len(others), "other")] if others else shown)
