"""The arrays of one argument for all of a kernel's calls, each where its call wants it."""

import ctypes
import mmap
from collections.abc import Sequence

import numpy as np

from thalweg.ir.dtypes import DType
from thalweg.runtime.devices import address_of
from thalweg.runtime.fences import FencedMemory
from thalweg.testing.conformance.calls import Call, Placement
from thalweg.testing.conformance.inputs import Values

_ALIGNMENT = 64
_GAP_BYTES = 256

_mprotect = ctypes.CDLL(None).mprotect
_mprotect.argtypes = ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int


class Arena:
    """`arrays` has one for each call. They start as poison, and have guard bytes between them."""

    def __init__(self, dtype: DType, calls: Sequence[Call]) -> None:
        spans, end = [], 0
        offsets = {Placement.ELEMENT_OFF: dtype.itemsize, Placement.BYTE_OFF: 1}
        for call in calls:
            start = (end + _GAP_BYTES) // _ALIGNMENT * _ALIGNMENT + offsets.get(call.placement, 0)
            end = start + len(call.positions) * dtype.itemsize
            spans.append((start, end))
        first = spans[0][0]
        self._dtype, self._memory = dtype, FencedMemory(end - first, _ALIGNMENT, first % _ALIGNMENT)
        self._bytes = [
            self._memory.view((stop - start,), np.dtype(np.uint8), start - first, (1,)) for start, stop in spans
        ]
        self.arrays = [part.view(dtype) for part in self._bytes]

    def elements(self) -> Values:
        """A copy of all the arrays, end to end."""
        return np.concatenate(self._bytes).view(self._dtype)

    def stray_writes(self) -> list[str]:
        return self._memory.stray_writes(self._bytes)


def before_unreadable_page(values: Values) -> Values:
    """A copy that ends where readable memory does, so that a read past its end is a crash."""
    size = -(-values.nbytes // mmap.PAGESIZE) * mmap.PAGESIZE
    pages = np.frombuffer(mmap.mmap(-1, size + mmap.PAGESIZE), np.uint8)
    if _mprotect(address_of(pages) + size, mmap.PAGESIZE, 0):
        raise OSError("cannot make a page unreadable")
    copy = pages[size - values.nbytes : size].view(values.dtype)
    copy[:] = values
    return copy


def as_inputs(values: Sequence[Values], calls: Sequence[Call]) -> list[Values]:
    """Copies of one argument's values for each call."""
    arrays = Arena(values[0].dtype, calls).arrays
    for at, call in enumerate(calls):
        if call.placement is Placement.PAGE_END:
            arrays[at] = before_unreadable_page(values[at])
        else:
            arrays[at].view(np.uint8)[:] = values[at].view(np.uint8)
    return arrays
