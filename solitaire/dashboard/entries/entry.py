"""One paste or file, with what has been worked out from it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from solitaire.checking import DeckSet
from solitaire.text.wording import quoted

T = TypeVar("T")


@dataclass(eq=False)
class Entry:
    content: str | bytes
    name: str = ""  # of a file
    id: str = ""  # of a file, or of a paste that is too long to stay in its box
    origin: str = ""  # a sentence, for a deck that came from another page
    told: dict[str, Any] = field(default_factory=dict)  # such as which of its words is a win
    answers_for: DeckSet | None = None  # the test decks that were on offer when it was given
    _results: dict[str, Any] = field(default_factory=dict)  # so that they are freed along with it

    def remembered(self, slot: str, inputs: object, compute: Callable[[], T]) -> T:
        """Compute a result once, and keep it in its slot until its inputs change."""
        if slot not in self._results or self._results[slot][0] != inputs:
            self._results[slot] = inputs, compute()
        result: T = self._results[slot][1]
        return result

    def forget(self, slot: str) -> None:
        del self._results[slot]

    def fault(self, error: str) -> str:
        return f"In {quoted(self.name)}: {error}" if self.name else error
