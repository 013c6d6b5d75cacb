"""What a visitor has put in a box, whether the address or the shelf holds it."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from solitaire.dashboard.state import session, shelf
from solitaire.dashboard.state.kinds import Box
from solitaire.dashboard.state.shelf import Held
from solitaire.dashboard.state.value import State
from solitaire.wording import quoted

T = TypeVar("T")


class Given(NamedTuple):
    content: str | bytes
    held: Held | None = None
    ticket: str = ""

    @property
    def empty(self) -> bool:
        return not self.held and not self.content.strip()

    def remembered(self, slot: str, inputs: object, compute: Callable[[], T]) -> T:
        """Until the inputs change. What is worked out from a file is freed along with it."""
        if self.held is None:
            return session.latest(slot, (self.content, inputs), compute)
        if slot not in self.held.work or self.held.work[slot][0] != inputs:
            self.held.work[slot] = inputs, compute()
        value: T = self.held.work[slot][1]
        return value

    def fault(self, error: str) -> str:
        return f"In {quoted(self.held.name)}: {error}" if self.held and self.held.name else error

    def reload_warning(self, in_link: str = "") -> str:
        if self.held is None:
            return ""
        what = "file" if self.held.name else "paste"
        return f"Reloading would lose your {what}: the page’s link {in_link or 'cannot hold it'}."


def given_in(box: Box, state: State) -> Given:
    held = shelf.get(state[box.held])
    return Given(held.content, held, state[box.held]) if held else Given(state[box.text])
