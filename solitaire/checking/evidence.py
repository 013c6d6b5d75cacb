"""From an assignment and what was submitted for it, to a status and a report."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from solitaire.cards import DECK_SIZE
from solitaire.checking.accounting.account import Account
from solitaire.checking.accounting.facts import Facts, differs_from, facts_of
from solitaire.checking.aligning import Alignment, align, owners_by_cards
from solitaire.checking.assignment import Assignment
from solitaire.checking.causes.diagnosis import Diagnosis
from solitaire.checking.causes.fitting import Attempt, attempts_in
from solitaire.checking.errors import count_error
from solitaire.checking.questions import ONLY, QUESTIONS, Answers, Only, Submission, part_of
from solitaire.checking.report import Difference, Instead, Marking, Status
from solitaire.checking.sets.full import is_full_set
from solitaire.checking.sets.naming import DeckSet
from solitaire.notation import describe_readings
from solitaire.simulation.given import PlayedDecks, play_many
from solitaire.text.narration import call_name, deal_name
from solitaire.text.wording import listed

_LARGEST_SET_TRIED = 1000  # a larger one takes over a second to build
_FEWEST_FOR_ANOTHER_SET = 3  # wrong answers
_FEWEST_TO_BE_ANSWERS = 3  # one or two lines may be totals
_WEAK_DECKS = "These decks can miss a bug at one card or pile. The full set is made to catch those."
_PARTS = {"won": "verdict", "count": "count"}
_LIKE_CARDS_TURNED = {"one-pile", "last-card-is-king"}


@dataclass(frozen=True, eq=False)
class Evidence:
    """The evidence about one program. The status and the words are derived from it."""

    assignment: Assignment
    submission: Submission
    own_decks: bool = False  # none were given, so the assignment's are the submission's
    unnamed_fact: str | None = None  # what a number with no name beside the answers gives
    # The rest is known only of a program that was run again.
    passed_before: Assignment | None = None  # these are the fresh decks that came after those
    keeps_state: bool = False
    ignores_input: bool = False

    @cached_property
    def status(self) -> Status:
        if self._other_set:
            return "other set"
        if self.alignment.missing or self._is_right_for_other_decks:
            return "incomplete"
        if not self._diagnoses:
            return "ours" if self.submission.is_our_key else "unclear" if self._doubt else "right"
        is_misnamed = self.submission.says_cards_left and self._doubt
        if all(found.is_no_fault for found in self._diagnoses) and not is_misnamed:
            return "convention"
        return "unclear" if self._doubt else "wrong"

    @cached_property
    def alignment(self) -> Alignment:
        return align(self.submission, self.assignment)

    @property
    def simplest(self) -> Difference | None:
        return self._simplest_diagnosis.simplest if self._simplest_diagnosis else None

    def marking(self) -> Marking:
        """The report. Raises `CountError` for answers that cannot be told apart by deck."""
        played, shown = self.assignment.played, self._shown_diagnoses
        if self.status == "incomplete" and self._is_uncountable:
            raise count_error(self.submission.size, len(played))
        wrong = [] if self.status == "unclear" else self.alignment.missing or self._wrong_decks
        insteads = (found.instead for found in shown if found.instead)
        other_game = self.alignment.other_game
        simplest = self._simplest_diagnosis
        return Marking(
            decks=len(played),
            wrong=len(wrong),
            first_wrong=wrong[0] + 1 if wrong else None,
            deal=played.deal,
            calls=played.calls,
            headline=" ".join([*self._finding(), *self._circumstances()]),
            explanations=tuple(cause for found in shown for cause in found.explanations),
            simplest=self.simplest,
            decider=next(filter(None, (found.decider for found in shown)), None),
            notes=tuple(self._notes()),
            status=self.status,
            diagnosis=tuple(self._advice()),
            in_common=tuple(sentence for found in shown for sentence in found.in_common),
            read_as=tuple(self._read_as()),
            own_decks=self.own_decks,
            lists_other_decks=self._lists_other_decks,
            other_set=self._other_set,
            instead=Instead(other_game) if other_game else next(insteads, None),
            simplest_as_dealt=simplest.simplest_as_dealt if simplest else None,
            ways_on=self._ways_on,
        )

    @property
    def has_cause(self) -> bool:
        """Whether a mistake or convention, and no mere symptom, shows on two decks or more."""
        causes = (cause for found in self._diagnoses for cause in found.causes)
        return len(self._wrong_decks) > 1 and any(cause.kind != "symptom" for cause in causes)

    @property
    def guesses_agree(self) -> bool:
        return self._wrong_questions.keys().isdisjoint(self.submission.guessed)

    @cached_property
    def _attempts(self) -> list[Attempt]:
        return attempts_in(self.alignment.answers, self.assignment.played)

    @cached_property
    def _diagnoses(self) -> list[Diagnosis]:
        failed = (attempt for attempt in self._attempts if attempt.wrong.any())
        return [Diagnosis(attempt, self.submission, self.keeps_state) for attempt in failed]

    @property
    def _shown_diagnoses(self) -> list[Diagnosis]:
        return self._diagnoses if self.status in ("wrong", "convention") else []

    @property
    def _simplest_diagnosis(self) -> Diagnosis | None:
        return min(self._shown_diagnoses, key=lambda found: found.lengths.min(), default=None)

    @property
    def _wrong_decks(self) -> list[int]:
        differs = np.any([attempt.wrong for attempt in self._attempts], axis=0)
        return np.flatnonzero(differs).tolist()

    @property
    def _is_unexplained(self) -> bool:
        """Whether the answers fail, and no cause says why."""
        has_cause = any(found.causes for found in self._diagnoses)
        return bool(self.alignment.missing or self._diagnoses) and not has_cause

    @property
    def _is_uncountable(self) -> bool:
        size, decks = self.submission.size, len(self.assignment.played)
        is_too_many_or_totals = size > decks or size < min(decks, _FEWEST_TO_BE_ANSWERS)
        return is_too_many_or_totals and len(self.submission.readings) != size

    @cached_property
    def _lists_other_decks(self) -> bool:
        lists_decks = bool(self.submission.readings) and not self.own_decks
        return lists_decks and not owners_by_cards(self.submission, self.assignment)

    @cached_property
    def _is_right_for_other_decks(self) -> bool:
        if not (self._is_unexplained and self._lists_other_decks):
            return False
        played, decks = self.assignment.played, [each.deck for each in self.submission.readings]
        return _are_right(self.submission.answers, play_many(decks, played.deal, played.calls))

    @cached_property
    def _other_set(self) -> DeckSet | None:
        """Another of our sets for which every answer is right."""
        size, wrong = self.submission.size, len(self._wrong_decks)
        is_in_doubt = wrong >= _FEWEST_FOR_ANOTHER_SET or size != len(self.assignment.played)
        if not (self._is_unexplained and is_in_doubt) or self.alignment.other_game:
            return None
        if self.submission.readings or self.passed_before or size > _LARGEST_SET_TRIED:
            return None
        others = self.assignment.nearest_set.neighbours(size)
        answers = self.submission.answers
        return next((other for other in others if _are_right(answers, other.played())), None)

    @cached_property
    def _account(self) -> Account:
        return Account(self.submission, Facts(self._attempts, np.array(self.alignment.decks)))

    @cached_property
    def _doubt(self) -> str | None:
        """What is unaccounted for, if nothing is surely wrong."""
        if not self._diagnoses:
            return None if self.submission.sets_rest_aside else next(self._account.doubts(), None)
        if not self.other_fact:
            return None
        (question,) = self._wrong_questions
        asked = "the cards left" if self._counts_cards_left else QUESTIONS[question].asks
        output = self._account.output_of(self.alignment.decks.index(self._wrong_decks[0]))
        return f"{output}. The count is not {asked}, but {self.other_fact}."

    @cached_property
    def other_fact(self) -> str | None:
        """The true fact that a count gives on every deck, if only that count differs."""
        (question, attempt), *others = self._wrong_questions.items()
        count = attempt.given[question]
        count = DECK_SIZE - count if self._counts_cards_left else count
        facts = facts_of(attempt) if not others and part_of(question) == "count" else {}
        return next((name for name in facts if not differs_from(facts[name], count).any()), None)

    @property
    def _counts_cards_left(self) -> bool:
        return self.submission.says_cards_left and "cards_turned" in self._wrong_questions

    @cached_property
    def _wrong_questions(self) -> dict[str, Attempt]:
        return {name: attempt for attempt in self._attempts for name in attempt.wrong_questions}

    @property
    def _ways_on(self) -> tuple[Only, ...]:
        agree = set(map(part_of, self.alignment.answers)) - set(map(part_of, self._wrong_questions))
        return tuple(part for part in ONLY if part in agree and self.status == "unclear")

    def _unclear_finding(self) -> Iterator[str]:
        yield "The result is unclear."
        if parts := [_PARTS[part] for part in self._ways_on]:
            yield f"Every {' and every '.join(parts)} is right."
        yield str(self._doubt)
        mend = "Say in words what it counts" if self._diagnoses else "Mend that, or leave it out"
        yield f"{mend}, or mark only the {' or the '.join(parts)}." if parts else f"{mend}."

    def _read_as(self) -> Iterator[str]:
        answers, numbers = self.submission.answers, list(self.submission.numbers)
        yield from dict.fromkeys(self.submission.read_as[question] for question in answers)
        if self.unnamed_fact:
            yield f"The number beside each answer was read as {self.unnamed_fact}."
        if numbers != sorted(numbers):
            yield "The answers were put in the order of their decks’ numbers."

    def _finding(self) -> Iterator[str]:
        decks, wrong = len(self.assignment.played), len(self._wrong_decks)
        if self._other_set:
            yield "These answers are for other decks."
            yield f"They are all right for another of our sets: the {self._other_set.name}."
        elif self._is_right_for_other_decks:
            yield "These answers are for the output’s own decks, not the decks given."
        elif self.status == "incomplete":
            yield self.alignment.problem
        elif self.status == "ours":
            yield f"These look like our own answers, as we export them, so all {decks:,} agree."
            yield "Give what your program printed."
        elif self.status == "unclear":
            yield from self._unclear_finding()
        elif self.status == "right":
            yield "The answer is right." if decks == 1 else f"All {decks:,} are right."
        else:
            yield f"{wrong:,} of {decks:,} {'differs' if wrong == 1 else 'differ'}."
            for found in self._diagnoses:
                game, finding = found.attempt.game.title(), found.finding
                both_games = len(self._attempts) > 1
                yield f"In {game}, {finding}" if both_games else finding[0].upper() + finding[1:]
            if all(found.has_right_verdicts for found in self._diagnoses):
                yield "Every “won” and “lost” is right, and only what is beside them differs."

    def _circumstances(self) -> Iterator[str]:
        overruled = self.assignment.overruled
        yield from (overruled[each.game] for each in self._attempts if each.game in overruled)
        mistakes = {cause.name for found in self._shown_diagnoses for cause in found.causes}
        if self.own_decks and mistakes & _LIKE_CARDS_TURNED:
            yield "Or the lists are the cards in the order turned, and not the decks as dealt."
            yield "Both readings are possible."
        if self.passed_before:
            yield "That is on fresh decks, after the first set was all right."
        if self.ignores_input:
            yield "The program did not read our decks: given others, it answered the same again."

    def _advice(self) -> Iterator[str]:
        if self._other_set:
            yield "Mark them against that set, or run your program on these decks."
        elif self._is_right_for_other_decks:
            yield "They are right for those. Run your program on these, or mark the output alone."
        for found in self._shown_diagnoses:
            game = f"{found.attempt.game.title()}: " if len(self._diagnoses) > 1 else ""
            yield from (game + paragraph for paragraph in found.paragraphs)

    def _notes(self) -> Iterator[str]:
        played, attempts = self.assignment.played, self._attempts
        if attempts:
            options = {"clock": deal_name(played.deal), "frustration": call_name(played.calls)}
            asked = (QUESTIONS[question].asks for each in attempts for question in each.given)
            yield f"Marked {listed(asked)}; {listed(options[each.game] for each in attempts)}."
        if self.own_decks:
            yield from describe_readings(self.submission.readings)
        elif self._lists_other_decks:
            yield "The cards in the output are not the decks given, so they were set aside."
        if attempts and (spare := self.submission.size - len(played)):
            yield f"Not marked: the answers to decks that were not given ({spare:,})."
        if self.submission.sets_rest_aside:
            yield "Not marked: anything else in the output."
        elif self.status == "right" and self._account.has_listings:
            yield "Not marked: the decks, piles, moves or key that the output lists."
        if attempts and not is_full_set((self.passed_before or self.assignment).played.cards):
            yield _WEAK_DECKS


def grade(assignment: Assignment, submission: Submission, own_decks: bool = False) -> Evidence:
    """Grade a submission. A count that no words name is marked if it agrees, or has a cause."""
    whole = Evidence(assignment, submission, own_decks)
    if whole.guesses_agree:
        return whole
    rest = Evidence(assignment, submission.without_guesses(), own_decks, whole.other_fact)
    return whole if rest.status != "right" and whole.has_cause else rest


def _are_right(answers: Answers, played: PlayedDecks) -> bool:
    if any(len(values) != len(played) for values in answers.values()):
        return False
    return not any(attempt.wrong.any() for attempt in attempts_in(answers, played))
