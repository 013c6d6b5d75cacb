"""House rules, and the check that every whole-number setting goes through."""

import operator
import re
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, TypeAlias

Game: TypeAlias = Literal["clock", "frustration"]
Goal: TypeAlias = Literal["clock", "frustration", "both"]
Engine: TypeAlias = Literal["auto", "numpy", "numba"]
GAMES: tuple[Game, ...] = ("clock", "frustration")
GOALS: tuple[Goal, ...] = ("clock", "frustration", "both")
ENGINES: tuple[Engine, ...] = ("auto", "numpy", "numba")

FEWEST_RANKS, MOST_RANKS = 2, 13
MOST_SUITS = 8
MOST_GAMES = 10**12
LARGEST_SEED = 2**53 - 1  # the largest integer that JSON and browsers keep exact

_GROUPED = re.compile(r"[+-]?[0-9]{1,3}(?:[,\s][0-9]{3})+")
_SCIENTIFIC = re.compile(r"[+-]?[0-9]+(?:\.[0-9]+)?[eE]\+?[0-9]{1,2}")
_LONGEST_NUMBER = 40


class SettingError(ValueError):
    """An impossible rule, seed, count or choice."""


def whole_number(name: str, value: int, lowest: int, highest: int) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise SettingError(f"{name} must be a whole number, not {value!r}.") from None
    if not lowest <= number <= highest:
        raise SettingError(f"{name} must be from {lowest:,} to {highest:,}, not {number:,}.")
    return number


def typed_number(name: str, text: str) -> int:
    """A whole number as people type it. 1.000 is refused, since it may mean one or a thousand."""
    text = text.strip().replace("−", "-")
    if len(text) > _LONGEST_NUMBER:
        raise SettingError(f"{name} is too long to be a number here.")
    if _GROUPED.fullmatch(text):
        text = re.sub(r"[,\s]", "", text)
    if _SCIENTIFIC.fullmatch(text) and Decimal(text) == int(Decimal(text)):
        return int(Decimal(text))
    try:
        return int(text)
    except ValueError:
        raise SettingError(f"{name} must be a whole number, such as 1500, 1,500 or 1e6.") from None


def require_choice(name: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise SettingError(f"{name} must be one of {', '.join(choices)}, not {value!r}.")


@dataclass(frozen=True, init=False)
class Rules:
    """A deck of `ranks` × `suits` cards. Frustration's call restarts after `calls` ranks."""

    ranks: int
    suits: int
    calls: int

    def __init__(self, ranks: int = 13, suits: int = 4, calls: int | None = None) -> None:
        ranks = whole_number("ranks", ranks, FEWEST_RANKS, MOST_RANKS)
        object.__setattr__(self, "ranks", ranks)
        object.__setattr__(self, "suits", whole_number("suits", suits, 1, MOST_SUITS))
        calls = ranks if calls is None else whole_number("calls", calls, 1, ranks)
        object.__setattr__(self, "calls", calls)

    @property
    def size(self) -> int:
        return self.ranks * self.suits

    @property
    def called_ranks(self) -> tuple[int, ...]:
        """The rank called on each card, from the top of the deck."""
        return tuple(index % self.calls + 1 for index in range(self.size))

    def __str__(self) -> str:
        return f"{self.size} cards ({self.ranks} ranks × {self.suits}), calling 1 to {self.calls}"


STANDARD = Rules()
