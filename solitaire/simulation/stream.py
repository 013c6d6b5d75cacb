"""The random stream behind every seed. Changing it would change every deck that users saved.

Only a bit generator's raw words are used: NumPy keeps those stable between versions.
"""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from solitaire.simulation.scratch import Bytes, Scratch

Stream: TypeAlias = np.random.BitGenerator
Words: TypeAlias = NDArray[np.uint16]
BLOCK = 65_536  # games drawn together; smaller blocks lose to call overhead and the GIL


def block_stream(seed: int, block: int) -> Stream:
    return np.random.SFC64(np.random.SeedSequence(seed, spawn_key=(block,)))


def _raw(stream: Stream, count: int, width: int) -> NDArray[np.uint64]:
    return stream.random_raw(-(-count * width // 8)).astype("<u8", copy=False)


def words_16(stream: Stream, count: int) -> Words:
    return _raw(stream, count, 2).view("<u2")[:count]


def words_32(stream: Stream, count: int) -> NDArray[np.uint32]:
    return _raw(stream, count, 4).view("<u4")[:count]


def paired(bases: Sequence[int]) -> tuple[Words, Words, Words]:
    """Columns with a row a pair: its second base, its outcomes, and the words that give each.

    Random words are dear, so each 16-bit word gives two digits: the first base is paired with the
    last, and so on inwards.
    """
    pairs = (len(bases) + 1) // 2
    padded = np.array([*bases, 1][: 2 * pairs], np.uint16)[:, None]
    second_base = padded[::-1][:pairs]
    outcomes = padded[:pairs] * second_base
    return second_base, outcomes, (2**16 // outcomes.astype(np.uint32)).astype(np.uint16)


def draw_digits(stream: Stream, bases: Sequence[int], scratch: Scratch) -> Bytes:
    """One row for each base, of BLOCK digits exactly uniform in 0..base − 1.

    A word in the uneven tail is drawn again.
    """
    second_base, outcomes, share = paired(bases)
    pairs = len(share)
    values = words_16(stream, pairs * BLOCK).reshape(pairs, BLOCK)
    values //= share
    uneven = np.greater_equal(values, outcomes, out=scratch.array("mask", np.bool_, pairs, BLOCK))
    redo = np.flatnonzero(uneven)
    while redo.size:
        rows = redo // BLOCK
        again = words_16(stream, redo.size) // share[rows, 0]
        values.ravel()[redo] = again
        redo = redo[again >= outcomes[rows, 0]]

    digits = scratch.array("digits", np.uint8, 2 * pairs, BLOCK)
    first, second = digits[:pairs], digits[::-1][:pairs]
    np.floor_divide(values, second_base, out=first, casting="unsafe")
    # The remainder fits a byte, so bytes that wrap round still give it exactly.
    np.copyto(second, values, casting="unsafe")
    whole = scratch.array("mask", np.uint8, pairs, BLOCK)
    second -= np.multiply(first, second_base.astype(np.uint8), out=whole)
    return digits[: len(bases)]
