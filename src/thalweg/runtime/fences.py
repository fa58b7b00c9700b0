"""Memory with guard bytes around it, which tells afterwards what was written where no array lies."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from thalweg.runtime.devices import address_of

GUARD_BYTES = 4096

# No constant and no shifted copy looks like this. It has no byte of 0, 1 or 255, which stray writes are made of.
_NOISE = np.random.default_rng(0).integers(2, 255, 4093, np.uint8)


class FencedMemory:
    """`nbytes` bytes of noise, that start `offset` bytes past a multiple of `alignment`, between two guards."""

    def __init__(self, nbytes: int, alignment: int, offset: int, guard: int = GUARD_BYTES) -> None:
        self.bytes = np.resize(_NOISE, nbytes + 2 * guard + alignment)
        self.nbytes = nbytes
        self._start = guard + (offset - address_of(self.bytes) - guard) % alignment

    def view(self, shape: tuple[int, ...], dtype: np.dtype[Any], at: int, strides: tuple[int, ...]) -> NDArray[Any]:
        return np.ndarray(shape, dtype, self.bytes, self._start + at, strides)

    def stray_writes(self, arrays: Iterable[NDArray[Any]]) -> list[str]:
        """Says which bytes have changed, other than those of these views of the memory."""
        changed = self.bytes != np.resize(_NOISE, self.bytes.size)
        for array in arrays:
            if array.size:
                at = address_of(array) - address_of(self.bytes)
                np.ndarray((*array.shape, array.itemsize), bool, changed, at, (*array.strides, 1))[...] = False
        start, end, found = self._start, self._start + self.nbytes, []
        for low, high, where in (
            (0, start, "before the start"),
            (start, end, "in the gaps"),
            (end, None, "past the end"),
        ):
            if (hits := np.flatnonzero(changed[low:high]) + low - start).size:
                span = f"from byte {hits[0]:,} to byte {hits[-1]:,}; it has {self.nbytes:,}"
                found.append(f"{hits.size:,} bytes were written {where} of the buffer ({span})")
        return found
