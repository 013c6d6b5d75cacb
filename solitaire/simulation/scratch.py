"""Buffers that one thread uses again and again."""

from math import prod
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

Bytes: TypeAlias = NDArray[np.uint8]
Indices: TypeAlias = NDArray[np.intp]
_Scalar = TypeVar("_Scalar", bound=np.generic)
_CACHE_LINE = 64


class Scratch:
    """Named buffers. Fresh arrays of a megabyte would spend much of the time in page faults."""

    def __init__(self) -> None:
        self._buffers: dict[str, Bytes] = {}

    def array(self, name: str, dtype: type[_Scalar], *shape: int) -> NDArray[_Scalar]:
        """An uninitialised array, valid until this name is asked for again."""
        size = prod(shape) * np.dtype(dtype).itemsize
        if name not in self._buffers or self._buffers[name].size < size:
            memory = np.empty(size + _CACHE_LINE, np.uint8)
            self._buffers[name] = memory[-memory.ctypes.data % _CACHE_LINE :]
        return self._buffers[name][:size].view(dtype).reshape(shape)
