"""The totals, rates and averages in a summary, beside the true ones."""

import re
from typing import NamedTuple

import numpy as np

from solitaire.cards import DECK_SIZE
from solitaire.checking.accounting.facts import Facts, facts_of
from solitaire.checking.accounting.remarks import (
    clauses_in,
    last_digit,
    names_a_time,
    with_shares_as_decimals,
)
from solitaire.checking.answers import words
from solitaire.checking.answers.labels import is_plain
from solitaire.odds import exact_odds
from solitaire.rules import Rules

_THOUSANDS_OR_ODDS = re.compile(r"(?<=\d),(?=\d{3}\b)|\b1 in [\d.]++|\b1/13\b")
_AVERAGES, _TOTALS = {"average", "avg", "mean"}, {"total", "games", "decks"}
_ROUNDED = _AVERAGES | {"rate", "percent"}
_MEASURES = (words.COUNTS | words.LEFT | {"matches"}) - {"played"}
_NOT_TOTALS = (words.NEVER_ANSWERS | words.NOT_THEIRS) - {"far", "score", *_TOTALS, *_ROUNDED}


class Figures(NamedTuple):
    of_result: dict[bool, list[float]]  # the count and the rates of the wins, and of the losses
    averages: list[float]
    every: list[float]


def true_figures(facts: Facts) -> Figures:
    decks, sums, averages = len(facts.decks), [], []
    of_result: dict[bool, list[float]] = {True: [], False: []}
    for attempt in facts.attempts:
        won = facts.wins[attempt.game]
        exact = float(exact_odds(Rules(calls=attempt.played.calls)).rate(attempt.game))
        for result, count, rate in ((True, won.sum(), exact), (False, (~won).sum(), 1 - exact)):
            of_result[result] += [count, count / decks, 100 * count / decks, rate]
        for fact in (each[facts.decks] for each in facts_of(attempt).values()):
            sums.append(fact.clip(0).sum())
            # A win has no first match, and may count as 0 or as 52, or be left out.
            averages += [np.where(fact < 0, win, fact).mean() for win in (0, DECK_SIZE)]
            averages += [fact[part].mean() for part in (won, ~won) if part.any()]
    every = [decks, DECK_SIZE, *of_result[True], *of_result[False], *sums, *averages]
    return Figures(of_result, averages, every)


def has_wrong_figure(text: str, figures: Figures, is_banner: bool) -> bool:
    """Whether a clause lacks the figures that it speaks of, or has a false one beside them."""
    for clause in clauses_in(with_shares_as_decimals(_THOUSANDS_OR_ODDS.sub("", text))):
        said = [token.word for token in clause if token.word]
        numbers = [token.text for token in clause if token.kind == "number" and not token.word]
        # A banner may give the rules, or a score to start from.
        is_score = words.TALLIES & set(said) and is_plain((*said,)) and set(numbers) != {"0"}
        promised = _spoken_of(said, figures) if numbers and (is_score or not is_banner) else []
        unused = iter(numbers)  # shared, so that wins and losses cannot change places
        if promised and not (
            all(any(_is_among(number, true, said) for number in unused) for true in promised)
            and all(_is_among(number, figures.every, said) for number in numbers)
        ):
            return True
    return False


def _spoken_of(said: list[str], figures: Figures) -> list[list[float]]:
    """List what these words promise, in their order, each as the figures that it may be."""
    if _NOT_TOTALS & set(said) or names_a_time(said):
        return []
    stems = (word.removesuffix(ending) for word in said for ending in ("", "s", "es"))
    results = dict.fromkeys(words.OUTCOMES[stem] for stem in stems if stem in words.OUTCOMES)
    if results and _MEASURES.isdisjoint(said):
        return [figures.of_result[won != bool(words.NEGATIONS & set(said))] for won in results]
    if _AVERAGES & set(said):
        return [figures.averages]
    return [figures.every] if _TOTALS & set(said) or not said else []


def _is_among(number: str, figures: list[float], said: list[str]) -> bool:
    """Whether a figure gives this number. Its last digit may be cut off, unless it is a count."""
    value = float(number)
    if not value or not ("." in number or _ROUNDED & set(said)):
        return value in figures
    return any(abs(value - figure) < last_digit(number) for figure in figures)
