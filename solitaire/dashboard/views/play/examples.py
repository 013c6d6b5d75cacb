"""Decks worth a look. Each is a real shuffle, and a test checks that it is what its name says."""

from typing import NamedTuple


class Example(NamedTuple):
    seed: int
    game: int


EXAMPLES = {
    "A Clock win": Example(1, 420),
    "Clock lost by one card": Example(1, 59),
    "A Frustration win": Example(1, 1659),
    "Frustration lost on the last card": Example(1, 43),
    "A win of both games": Example(1, 1533),
}
OPENING = EXAMPLES["A Clock win"]
