"""The totals, rates and averages in a summary, beside the true ones."""

import re
from typing import NamedTuple

import numpy as np

from solitaire.cards import DECK_SIZE
from solitaire.checking.accounting.facts import Facts, facts_of, streaks
from solitaire.checking.accounting.remarks import clauses_in, names_a_time
from solitaire.checking.accounting.shares import last_digit, with_shares_as_decimals
from solitaire.checking.answers import words
from solitaire.checking.answers.labels import is_plain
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


class Figures(NamedTuple):
    of_result: dict[bool, list[float]]  # the count, rates and longest streak of wins, or of losses
    averages: list[float]
    every: list[float]


def true_figures(facts: Facts) -> Figures:
    """Work out every figure that a summary of these games could truly give."""
    decks, others, averages = len(facts.decks), [], []
    of_result: dict[bool, list[float]] = {True: [], False: []}
    for attempt in facts.attempts:
        won = facts.wins[attempt.game]
        exact = float(exact_odds(Rules(calls=attempt.played.calls)).rate(attempt.game))
        for result, count, rate in ((True, won.sum(), exact), (False, (~won).sum(), 1 - exact)):
            longest = (streaks(won) * (won == result)).max()
            of_result[result] += [count, count / decks, 100 * count / decks, rate, longest]
        for fact in (each[facts.decks] for each in facts_of(attempt).values()):
            parts = [fact[part] for part in (won, ~won) if part.any()]
            others += [fact.clip(0).sum(), *map(min, parts), *map(max, parts)]
            # A win has no first match, and may count as 0 or as 52, or be left out.
            averages += [np.where(fact < 0, win, fact).mean() for win in (0, DECK_SIZE)]
            averages += [part.mean() for part in parts]
    every = [decks, DECK_SIZE, *of_result[True], *of_result[False], *others, *averages]
    return Figures(of_result, averages, every)


def has_wrong_figure(text: str, figures: Figures, is_banner: bool) -> bool:
    """Whether a clause lacks the figures that it speaks of, or has a false one beside them."""
    for clause in clauses_in(with_shares_as_decimals(_NO_FIGURE.sub("", text))):
        said = [token.word for token in clause if token.word]
        numbers = [token.text for token in clause if token.kind == "number" and not token.word]
        # A banner may give the rules, or a score to start from.
        is_score = words.TALLIES & set(said) and is_plain((*said,)) and set(numbers) != {"0"}
        is_checked = (len(numbers) == 1 or (numbers and said)) and (is_score or not is_banner)
        promised = _spoken_of(said, figures) if is_checked else []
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
    is_about_the_games = not said or (_TOTALS | _MEASURES) & set(said)
    return [figures.every] if is_about_the_games else []


def _is_among(number: str, figures: list[float], said: list[str]) -> bool:
    """Whether a figure gives this number. Its last digit may be cut off, unless it is a count."""
    value = float(number)
    if not value or not ("." in number or _ROUNDED & set(said)):
        return value in figures
    return any(abs(value - figure) < last_digit(number) for figure in figures)
