"""Which engine plays a block, and getting the compiled one ready without holding anyone up."""

import atexit
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from typing import NamedTuple

import numpy as np

from solitaire.rules import ENGINES, Engine, Rules, SettingError, require_choice
from solitaire.simulation.playing import Outcomes
from solitaire.simulation.scratch import Scratch
from solitaire.simulation.source import Source

WORTH_COMPILING = 30_000_000  # games; fewer would be over before loading Numba had paid for itself
_LONGEST_LOAD = 3  # seconds
_FILL_THE_CACHE = """
import sys
sys.path[:] = sys.argv[2:]
from solitaire.simulation import engines, kernel
sys.exit(not (kernel.is_cached() and engines.compiled_player(int(sys.argv[1]))))
"""


class Player(NamedTuple):
    engine: Engine
    play: Callable[[Source, int, Scratch], Outcomes]


_NUMPY = Player("numpy", lambda source, block, scratch: source.play(block, scratch))
_ready: dict[int, Player] = {}  # by the cards that a pile has room for, which is all that differs
_preparing: dict[int, threading.Thread] = {}
_loading = threading.Lock()
# LLVM may crash if the process ends while another thread is inside it.
atexit.register(_loading.acquire, timeout=_LONGEST_LOAD)


def choose(engine: Engine, source: Source, games: int) -> Callable[[], Player]:
    """A function to ask before each block, since `auto` changes over when the kernel is ready."""
    require_choice("engine", engine, ENGINES)
    if engine == "numpy" or source.shuffle != "fair":
        return lambda: _NUMPY
    room = 4 if source.rules.suits <= 4 else 8
    if room not in _ready and engine == "numba":
        _ready[room] = compiled_player(room)
    elif room not in _ready and games >= WORTH_COMPILING and find_spec("numba"):
        thread = threading.Thread(target=_prepare, args=[room], name="compiler", daemon=True)
        if _preparing.setdefault(room, thread) is thread:
            thread.start()
    return lambda: _ready.get(room, _NUMPY)


def compiled_player(room: int) -> Player:
    """Loads or compiles the kernel, and trusts it only once it has played a block as NumPy does."""
    if not find_spec("numba"):
        raise SettingError(
            'This engine needs Numba. Run pip install numba, or in a clone pip install ".[fast]".'
        )
    source, scratch = Source(0, Rules(suits=room)), Scratch()
    try:
        from solitaire.simulation.kernel import play_fair_block

        found = play_fair_block(source, 0, scratch)
        counts = found.histograms()
    except Exception as error:  # a broken installation can raise anything
        cause = f"{type(error).__name__}: {error}".splitlines()[0]
        raise SettingError(f"Numba does not work here ({cause}). Use the numpy engine.") from error
    expected = source.play(0, scratch)
    if not (
        np.array_equal(found.columns, expected.columns)
        and np.array_equal(counts, expected.histograms())
    ):
        raise SettingError("Numba plays the games wrongly here. Use the numpy engine.")
    return Player("numba", play_fair_block)


def _prepare(room: int) -> None:
    """Compiles in another process: here it would hold the GIL for seconds, and stall every run.

    Whatever goes wrong, even a crash, leaves the NumPy engine playing.
    """
    command = [sys.executable, "-c", _FILL_THE_CACHE, str(room), *map(str, sys.path)]
    quiet = subprocess.DEVNULL
    with suppress(OSError, SettingError, subprocess.CalledProcessError):
        subprocess.run(command, stdin=quiet, stdout=quiet, stderr=quiet, check=True)
        with _loading:
            _ready[room] = compiled_player(room)
