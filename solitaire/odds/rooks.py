"""Rook polynomials: the ways to force matches, as lists of integer coefficients."""

from collections.abc import Iterable
from functools import reduce
from math import comb, perm
from typing import TypeAlias

Polynomial: TypeAlias = list[int]


def rook_polynomial(places: int, cards: int) -> Polynomial:
    """Coefficient j counts the ways to put j of the cards on j of the places."""
    return [comb(places, j) * perm(cards, j) for j in range(min(places, cards) + 1)]


def multiply(left: Polynomial, right: Polynomial) -> Polynomial:
    result = [0] * (len(left) + len(right) - 1)
    for i, a in enumerate(left):
        for j, b in enumerate(right, i):
            result[j] += a * b
    return result


def product(polynomials: Iterable[Polynomial]) -> Polynomial:
    return reduce(multiply, polynomials, [1])
