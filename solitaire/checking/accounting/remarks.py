"""Words that make a claim of their own."""

import re
from collections.abc import Iterator
from itertools import groupby

from solitaire.checking.answers import words
from solitaire.checking.answers.tokens import Token, tokens_in
from solitaire.checking.answers.values import Value, values_in, without_doubtful_losses

_UNIT_OF_TIME = re.compile(r"[mµun]?s|\w*sec(ond)?s?|time")
_FLAGS = ("true", "false")


def names_a_time(said: list[str]) -> bool:
    return any(map(_UNIT_OF_TIME.fullmatch, said))


def claims_in(text: str, beside_a_verdict: bool) -> list[Value]:
    """Return the results that a text claims. Beside a verdict, only plain statements count."""
    values = values_in(without_doubtful_losses(tokens_in(text)))
    if not beside_a_verdict:
        said = (value for value in values if value.kind in ("outcome", "hint"))
        return [value for value in said if not value.text.lower().endswith(("match", "over"))]
    flags = [value for value in values if value.text.lower() in _FLAGS and not value.label]
    is_both_ways = len({flag.value for flag in flags}) > len({flag.game for flag in flags})
    return [value for value in values if value.is_statement or (is_both_ways and value in flags)]


def only_labels_numbers(text: str) -> bool:
    """Whether every word names the game, or a number beside or below it."""
    return all(value.kind != "truth" for value in values_in(tokens_in(text))) and all(
        clause[-1].kind == "equals"
        or any(token.kind in ("number", "card") and not token.word for token in clause)
        or ("!" not in text and all(token.word in words.GAME_NAMES for token in clause))
        for clause in clauses_in(text)
    )


def clauses_in(text: str) -> Iterator[list[Token]]:
    runs = groupby(tokens_in(text), lambda token: token.kind == "stop")
    return (list(clause) for is_stop, clause in runs if not is_stop)
