"""The totals, rates and averages in a summary, beside the true ones."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np

from solitaire.cards import DECK_SIZE
from solitaire.checking.accounting.facts import STREAKS, Facts, facts_of, streaks
from solitaire.checking.accounting.remarks import clauses_in, names_a_time
from solitaire.checking.accounting.shares import last_digit, with_shares_as_decimals
from solitaire.checking.answers import words
from solitaire.checking.answers.labels import Label, is_plain, measure_of, says_how_far
from solitaire.odds import exact_odds
from solitaire.rules import Rules

_NO_FIGURE = re.compile(
    r"""
      (?<=\d) , (?=\d{3}\b)            # between thousands
    | \b 1 [ ]in[ ] [\d.]++ | \b 1/13 \b  # the odds
    | (?: \+/?- | ± ) [ ]? [\d.]++ %?  # a margin of error
    """,
    re.VERBOSE,
)
_AVERAGES, _TOTALS = {"average", "avg", "mean"}, {"total", "games", "decks"}
_ROUNDED = _AVERAGES | {"rate", "percent"}
_MEASURES = (words.COUNTS | words.LEFT | {"matches"}) - {"played"}
_NOT_TOTALS = (words.NEVER_ANSWERS | words.NOT_THEIRS) - {"far", "score", *_TOTALS, *_ROUNDED}
_KNOWN = {*words.BESIDE_A_COUNT, *words.OUTCOMES, *_MEASURES, *_ROUNDED, *_TOTALS, "per"}
_HOW_FAR = ("the cards turned", "the first match", "the cards before the first match")
_FACTS_BY_MEASURE = {"cards left": ("the cards left",), "matches": ("the number of matches",)}


class Figure(NamedTuple):
    value: float
    kind: Literal["decks", "cards", "score", "odds", "streak", "sum", "average", "extreme"]
    won: bool | None = None  # if it is about the wins alone, or the losses
    fact: str = ""


def true_figures(facts: Facts) -> Iterator[Figure]:
    """Work out every figure that a summary of these games could truly give."""
    yield from (Figure(len(facts.decks), "decks"), Figure(DECK_SIZE, "cards"))
    for attempt in facts.attempts:
        won = facts.wins[attempt.game]
        exact = float(exact_odds(Rules(calls=attempt.played.calls)).rate(attempt.game))
        parts = {True: won, False: ~won}
        for result, part in parts.items():
            for score in (part.sum(), part.mean(), 100 * part.mean()):
                yield Figure(score, "score", result)
            yield Figure(exact if result else 1 - exact, "odds", result)
            yield Figure((streaks(won) * part).max(), "streak", result)
        for name, fact in facts_of(attempt).items():
            known = fact[facts.decks]
            # A win has no first match. It is left out, or counts as having turned every card.
            filled = np.where(known < 0, DECK_SIZE if name in _HOW_FAR else 0, known)
            samples = [(None, known[known >= 0]), (None, filled)]
            for whose, sample in [*samples, *((it, filled[part]) for it, part in parts.items())]:
                if len(sample):
                    yield Figure(sample.sum(), "sum", whose, name)
                    yield Figure(sample.mean(), "average", whose, name)
                    yield Figure(sample.min(), "extreme", whose, name)
                    yield Figure(sample.max(), "extreme", whose, name)


def wrong_figure(text: str, figures: list[Figure], is_banner: bool) -> tuple[Label, Figure] | None:
    """Find a clause that lacks the figures it speaks of, or has a false one beside them.

    Returns its words, and what they may name: the score, or else the nearest figure.
    """
    for clause in clauses_in(with_shares_as_decimals(_NO_FIGURE.sub("", text))):
        said = tuple(token.word for token in clause if token.word)
        numbers = [token.text for token in clause if token.kind == "number" and not token.word]
        # A banner may give the rules, or a score to start from.
        is_score = words.TALLIES & set(said) and is_plain(said) and set(numbers) != {"0"}
        is_checked = (len(numbers) == 1 or (numbers and said)) and (is_score or not is_banner)
        if not is_checked or not (spoken_of := _spoken_of(said, figures)):
            continue
        results = _results_in(said)
        promised = [[it for it in spoken_of if it.won == won] for won in results] or [spoken_of]
        beside = [it for it in figures if it.won in (None, *results) or not results]
        unused = iter(numbers)  # shared, so that wins and losses cannot change places
        if not (
            all(any(_is_among(number, true, said) for number in unused) for true in promised)
            and all(_is_among(number, beside, said) for number in numbers)
        ):
            named, value = promised[0] or spoken_of, float(numbers[0])
            return said, min(named, key=lambda it: (it.kind != "score", abs(it.value - value)))
    return None


def _results_in(label: Label) -> list[bool]:
    stems = (word.removesuffix(ending) for word in label for ending in ("", "s", "es"))
    outcomes = dict.fromkeys(words.OUTCOMES[stem] for stem in stems if stem in words.OUTCOMES)
    return [won != bool(words.NEGATIONS & set(label)) for won in outcomes]


def _spoken_of(label: Label, figures: list[Figure]) -> list[Figure]:
    """Keep the figures that a label may name: none, if it is not about the games.

    The words that we know narrow them. One that we do not know may name any that are left.
    """
    said, is_known, results = set(label), set(label) <= _KNOWN, _results_in(label)
    if _NOT_TOTALS & said or names_a_time([*label]):
        return []
    if STREAKS & said or {"longest", "run"} <= said:
        return _of_kind("streak", figures)
    if _AVERAGES & said and (not results or (_MEASURES | {"match"}) & said):
        averages = _of_kind("average", _measured(label, figures))
        return [it for it in averages if it.won is None or results or not is_known]
    if results and _MEASURES.isdisjoint(said):
        return _of_kind("score", figures) + ([] if is_known else _of_kind("odds", figures))
    if _MEASURES & said:
        measured = _measured(label, figures)
        return _of_kind("sum", measured) if is_known and "total" in said else measured
    if is_known and {"games", "decks"} & said:
        return _of_kind("decks", figures)
    return figures if not said or _TOTALS & said else []


def _of_kind(kind: str, figures: list[Figure]) -> list[Figure]:
    return [figure for figure in figures if figure.kind == kind]


def _measured(label: Label, figures: list[Figure]) -> list[Figure]:
    """Keep the figures of the fact that a label names, or all if it names none."""
    label = tuple(word for word in label if word not in _AVERAGES)
    facts = _HOW_FAR if says_how_far(label) else _FACTS_BY_MEASURE.get(measure_of(label))
    return [figure for figure in figures if not facts or figure.fact in facts]


def _is_among(number: str, figures: list[Figure], said: Label) -> bool:
    """Whether a figure gives this number. Its last digit may be cut off, unless it is a count."""
    value = float(number)
    if not value or not ("." in number or _ROUNDED & set(said)):
        return any(value == figure.value for figure in figures)
    return any(abs(value - figure.value) < last_digit(number) for figure in figures)
