"""Finding what is unaccounted for. Words go with a result, and a number is one fact throughout."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solitaire.checking.accounting import pieces, remarks, shares
from solitaire.checking.accounting.facts import Facts, differs_from
from solitaire.checking.accounting.pieces import Group, Number, Places
from solitaire.checking.accounting.summaries import Figure, true_figures, wrong_figure
from solitaire.checking.answers import words
from solitaire.checking.answers.labels import Label, measure_of, names_a_place, says_how_far
from solitaire.checking.answers.text import quoted_whole
from solitaire.checking.questions import Submission, part_of
from solitaire.text.wording import listed

_FEWEST_NUMBERS_OF_A_BOARD = 5  # fewer may be a deck's number and its answers
_LONGEST_UNIT = 2  # words, as in “8 cards left”
_MOST_TOTALS = 4  # that are worded alike: more are a list
_VERDICTS = {*words.OUTCOMES, "true", "false"}
_RATES = {"rate", "percent", "percentage", *words.TALLIES}
_CODES = {-1, 0, 1, 2}  # for won and lost


class Doubt(NamedTuple):
    decks: int  # how many are out of step
    row: int  # of one of those
    line: int
    problem: str


class Account:
    """An output beside the facts of its games."""

    def __init__(self, submission: Submission, facts: Facts) -> None:
        self._submission, self._facts, self._size = submission, facts, submission.size
        self._lines = [*dict.fromkeys(tuple(submission.lines[it]) for it in submission.answers)]
        self._places = [Places(np.sort(lines), np.argsort(lines)) for lines in self._lines]
        self._is_given = facts.decks >= 0
        self.has_listings = bool(submission.readings)  # of decks, piles or moves

    def doubts(self) -> Iterator[str]:
        """Describe each thing that is unaccounted for."""
        answer_lines = {line for lines in self._lines for line in lines}
        for heading, lines in self._submission.printed:
            whole = pieces.pieces_of(heading, lines, answer_lines)
            rest = pieces.without_listings(whole, answer_lines, self._size)
            self.has_listings |= len(rest) < len(whole)
            for like in pieces.alike(rest):
                if ways := self._shared_out(like):
                    yield from self._slightest([self._check_wording(way) for way in ways])
                apart = [piece for piece in like if piece.line not in answer_lines]
                if 0 < len(apart) <= _MOST_TOTALS and not self._shared_out(apart):
                    yield from self._check_totals(apart)
            for like in pieces.alike(rest, ignoring=_VERDICTS):
                ways = self._shared_out(like)
                if ways and len(like) % self._size == 0:  # on both sides of each answer
                    ways.append(Group(like, np.arange(len(like)) * self._size // len(like), []))
                for run in range(len(like[0].runs) if ways else 0):
                    yield from self._slightest([self._check_run(way, run) for way in ways])

    def output_of(self, row: int, *other_lines: int) -> str:
        """Quote one deck's answer, and these lines with it."""
        shown = {*(lines[row] for lines in self._lines), *other_lines}
        texts = (text for _, lines in self._submission.printed for at, text in lines if at in shown)
        quotes = map(quoted_whole, filter(None, map(str.strip, texts)))
        return f"Deck {self._facts.decks[row] + 1:,} has {listed(quotes)}"

    @cached_property
    def _figures(self) -> list[Figure]:
        return list(true_figures(self._facts))

    def _shared_out(self, like: list[pieces.Piece]) -> list[Group]:
        return [way for at in self._places for way in pieces.shared_out(like, at, self._is_given)]

    def _slightest(self, doubts: list[Doubt | None]) -> Iterator[str]:
        """Describe the slightest doubt, unless some way to share the pieces out leaves none."""
        if all(doubts):
            _, row, line, problem = min(filter(None, doubts))
            yield f"{self.output_of(row, line)}, and {problem}."

    def _check_totals(self, like: list[pieces.Piece]) -> Iterator[str]:
        """Check the lines of a banner or a summary, unless they may cover decks not given."""
        for line, text, *_ in like if self._is_given.all() else ():
            if found := wrong_figure(text, self._figures, line < self._places[0].lines[0]):
                doubted = f"A figure in {quoted_whole(text.strip())} does not fit the answers"
                yield f"{doubted}, which {self._in_its_place(*found)}."

    def _in_its_place(self, label: Label, true: Figure) -> str:
        if true.fact or true.kind == "streak":
            return f"give {round(float(true.value), 2):,.10g} for {quoted_whole(' '.join(label))}"
        wins = (f"{it.sum():,} ({it.mean():.2%})" for it in self._facts.wins.values())
        return f"win {listed(wins)} of {self._size:,}"

    def _check_wording(self, group: Group) -> Doubt | None:
        """Check that all wins have this wording as often as each other, and all losses too."""
        times = np.bincount(group.rows, minlength=self._size)
        if group.pieces[0].runs:  # there may be one for each match, so its numbers decide
            times = times.clip(max=1)
        judged = np.setdiff1d(np.flatnonzero(self._is_given), group.exempt)
        odd = judged[self._facts.out_of_step(times[judged], judged)]
        if not len(odd):
            return self._check_claims(group, is_for_all=bool(times[judged].all()))
        row = odd[times[odd].argmax()]
        line, text, *_ = group.pieces[(group.rows == row).argmax()]
        others = f"other {'wins' if self._facts.results[row] else 'losses'}"
        if times[row]:
            return Doubt(len(odd), row, line, f"{others} are not worded so")
        return Doubt(len(odd), row, -1, f"{others} also have {quoted_whole(text.strip())}")

    def _check_claims(self, group: Group, is_for_all: bool) -> Doubt | None:
        """Check that the words claim no other result, and do not stand in for a verdict."""
        text, wins = group.pieces[0].text, self._facts.wins
        has_verdict = "won" in map(part_of, self._submission.answers)
        is_odd = np.zeros(len(group.rows), bool)
        for claim in remarks.claims_in(text, has_verdict):
            games = [wins[claim.game]] if claim.game in wins else wins.values()
            is_odd |= np.all([won[group.rows] != claim.value for won in games], axis=0)
        if is_for_all and not has_verdict and np.ptp(self._facts.results):
            is_odd |= not remarks.only_labels_numbers(text)
        at, problem = is_odd.argmax(), "we cannot tell whether that claims another result"
        doubt = Doubt(is_odd.sum(), group.rows[at], group.pieces[at].line, problem)
        return doubt if is_odd.any() else None

    def _check_run(self, group: Group, run: int) -> Doubt | None:
        """Check one run of numbers as a trace, as a list such as the matches, or place by place."""
        by_row: dict[int, list[Number]] = defaultdict(list)
        for row, piece in zip(group.rows.tolist(), group.pieces, strict=True):
            by_row[row] += piece.runs[run].numbers
        rows, lengths = np.array(list(by_row)), np.array(list(map(len, by_row.values())))
        if pieces.is_a_listing(lengths.sum(), len(rows), _FEWEST_NUMBERS_OF_A_BOARD):
            self.has_listings = True
            return None
        values = [number.value for numbers in by_row.values() for number in numbers]
        if lengths.max() > 1 and any(fact.tolist() == values for fact in self._facts.lists(rows)):
            return None
        odd, place = rows[self._facts.out_of_step(lengths, rows)], -1
        _, before, after = group.pieces[0].runs[run]
        # In “44 of 52 cards turned”, the words are about the 44.
        label = ("of",) if before[-1:] == ["of"] else (*before, *after[:_LONGEST_UNIT])
        first = remarks.names_a_time(before[-2:])
        end = lengths.max() - remarks.names_a_time(after[:1])
        for place in range(first, 0 if len(odd) else end):
            holders = rows[lengths > place]
            numbers = [by_row[row][place] for row in holders.tolist()]
            if len(odd := holders[self._unexplained(numbers, holders, label)]):
                break
        if not len(odd):
            return None
        line = group.pieces[(group.rows == odd[0]).argmax()].line
        problem = f"we cannot account for {quoted_whole(by_row[odd[0]][place].text)}"
        return Doubt(len(odd), odd[0], line, problem)

    def _unexplained(
        self, numbers: list[Number], rows: NDArray[np.intp], label: Label
    ) -> NDArray[np.bool_]:
        """Find where one number from each of these decks differs from the fact nearest to it."""
        values, measure = np.array([number.value for number in numbers]), measure_of(label)
        different = set(values.tolist())
        may_count = set(label) <= _VERDICTS or says_how_far(label) or measure == "cards left"
        if len(different) > 1:
            may_be_fixed = different <= _CODES or not may_count
        else:  # “Case 1” may open every run, and “A” or a card counts nothing
            is_no_count = measure == "counter" or not numbers[0].text[-1].isdigit()
            may_be_fixed = is_no_count or not (may_count or different <= {0, 1})
        is_fixed = may_be_fixed and not self._facts.out_of_step(values, rows).any()
        is_fraction = np.isnan(values).any()
        if is_fraction and _RATES & set(label):
            return self._false_rates(numbers, rows)
        if is_fixed or is_fraction:
            return np.zeros(len(rows), bool)
        is_a_place = names_a_place(label) and all(number.text.isdigit() for number in numbers)
        is_a_place &= "first_match" not in self._submission.answers
        facts = self._facts.numbers(label, self._submission.numbers, is_a_place)
        differences = (differs_from(fact[rows], values) for fact in facts)
        return min(differences, key=np.count_nonzero, default=np.ones(len(rows), bool))

    def _false_rates(self, numbers: list[Number], rows: NDArray[np.intp]) -> NDArray[np.bool_]:
        """Find where a rate differs from the true one that is nearest to it."""
        texts = [shares.with_shares_as_decimals(number.text) for number in numbers]
        values = np.array(
            [
                float(text) if "." in text else it.value
                for text, it in zip(texts, numbers, strict=True)
            ]
        )
        if values.min() == values.max() > 0:  # the exact rate, given for comparison
            return np.zeros(len(rows), bool)
        digits = [shares.last_digit(text) for text in texts]
        differences = (abs(rate[rows] - values) >= digits for rate in self._facts.rates())
        return np.asarray(min(differences, key=np.count_nonzero))
