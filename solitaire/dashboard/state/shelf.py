"""Files and long pastes, which no address can hold. An address has only their ticket.

All visitors share one budget. When it is spent, whatever was used longest ago makes room.
"""

import ctypes
import platform
import secrets
import sys
import threading
import time
from collections import OrderedDict
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from solitaire.dashboard.state import session
from solitaire.dashboard.state.value import Changes

MOST_BYTES_IN_ALL = 200 * 2**20
MOST_FOR_ONE_VISITOR = 20
SECONDS_KEPT_AFTER_LEAVING = 300
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # from malloc.h


@dataclass(eq=False)
class Owner:
    left_at: float | None = None


@dataclass(eq=False)
class Held:
    owner: Owner
    content: str | bytes
    name: str  # of the file, or empty for a paste
    displaced: Changes  # what comes back when it is removed
    work: dict[str, Any] = field(default_factory=dict)  # what was worked out from it

    @property
    def size(self) -> int:
        return 2 * sys.getsizeof(self.content)  # its decks and verdicts take about as much again


class Shelf:
    def __init__(self, budget: int = MOST_BYTES_IN_ALL) -> None:
        self._budget = budget
        self._held: OrderedDict[str, Held] = OrderedDict()
        self._lock = threading.Lock()

    def put(self, held: Held) -> str:
        ticket = secrets.token_hex(4)
        with self._lock:
            self._held[ticket] = held
            for oldest in self._tickets_of(held.owner)[:-MOST_FOR_ONE_VISITOR]:
                del self._held[oldest]
            excess = sum(it.size for it in self._held.values()) - self._budget
            while excess > 0 and len(self._held) > 1:
                excess -= self._held.popitem(last=False)[1].size
        return ticket

    def get(self, ticket: str, owner: Owner) -> Held | None:
        with self._lock:
            held = self._held.get(ticket)
            if held is None or held.owner is not owner:
                return None
            self._held.move_to_end(ticket)
            return held

    def leave(self, owner: Owner, seconds: float = SECONDS_KEPT_AFTER_LEAVING) -> None:
        """Not at once, since a connection that drops for a moment also counts as leaving."""
        owner.left_at = time.monotonic()
        with self._lock:
            if self._tickets_of(owner):
                timer = threading.Timer(seconds, self._clear, (owner, owner.left_at))
                timer.daemon = True
                timer.start()

    def _clear(self, owner: Owner, left_at: float) -> None:
        with self._lock:
            if owner.left_at == left_at:
                for ticket in self._tickets_of(owner):
                    del self._held[ticket]

    def _tickets_of(self, owner: Owner) -> list[str]:
        return [ticket for ticket, held in self._held.items() if held.owner is owner]


def _free_large_blocks_at_once() -> None:
    """Left to itself, glibc learns from uploads to keep hundreds of freed megabytes for later."""
    if platform.libc_ver()[0] == "glibc":
        for threshold in (_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(threshold, 4 * 2**20)


_free_large_blocks_at_once()
_SHELF = Shelf()


@st.cache_resource(scope="session", on_release=_SHELF.leave, show_spinner=False)
def _watched(_owner: Owner) -> Owner:
    return _owner


def attend() -> Owner:
    """The visitor, now known to be here."""
    owner = session.kept("shelf_owner", Owner)
    owner.left_at = None
    _watched(owner)
    return owner


def put(content: str | bytes, name: str, displaced: Changes) -> str:
    return _SHELF.put(Held(attend(), content, name, displaced))


def get(ticket: str) -> Held | None:
    return _SHELF.get(ticket, attend()) if ticket else None
