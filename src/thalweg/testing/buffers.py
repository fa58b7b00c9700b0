"""Output buffers that show what a kernel failed to write, and what it wrote out of bounds."""

import operator
from typing import Any, Self

import numpy as np

from thalweg.runtime.devices import address_of
from thalweg.runtime.fences import GUARD_BYTES, FencedMemory
from thalweg.testing.elements.number_types import Array, bits_of, native, number_type
from thalweg.testing.elements.regions import box_of, corner_of
from thalweg.testing.elements.report import ComparisonError, Report
from thalweg.testing.tensors import as_array

_LARGEST_GUARD = 1 << 22
# A right value of a narrow type often equals its noise by chance. This many bytes in a row do not.
_TELLING_RUN = 8


def _bytes_of(array: Array) -> Array:
    """A view with one more axis, over each element's bytes."""
    return array[..., None].view(np.uint8)


def _marked_nan(dtype: np.dtype[Any]) -> Array:
    """A NaN with a payload that arithmetic on numbers never gives."""
    value = np.full(1, complex(np.nan, np.nan) if number_type(dtype).kind == "complex" else np.nan, dtype)
    value.view(np.uint8)[:: dtype.itemsize // (2 if number_type(dtype).kind == "complex" else 1)] |= 0x25
    return value.reshape(())


def _in_long_runs(flags: Array, length: int) -> Array:
    flat = flags.reshape(-1)
    length = min(length, flat.size)
    windows = [slice(shift, flat.size - length + 1 + shift) for shift in range(length)]
    starts, covered = np.logical_and.reduce([flat[window] for window in windows]), np.zeros_like(flat)
    for window in windows:
        covered[window] |= starts
    return covered.reshape(flags.shape)


class PoisonedBuffer:
    """Give the kernel `array` or `address`. Then give the buffer itself to `compare`, or call `check`.

    As a context manager it gives the array, and checks on the way out.
    """

    def __init__(self, memory: FencedMemory, array: Array, reference: Array | None) -> None:
        self._memory, self.array = memory, array
        number = number_type(array.dtype)
        self._is_unmistakable = True
        if number.kind in ("real", "complex") and array.itemsize > 1:
            array[...] = _marked_nan(array.dtype)
        elif reference is not None and array.dtype != bool:
            # Half the type's range away from the right value.
            bits_of(array)[...] = bits_of(reference) ^ (number.sign_bit >> 1 or 1 << number.precision - 1)
        else:
            self._is_unmistakable = array.itemsize >= 4 or array.dtype == bool
        self.poison = array.copy()

    @property
    def address(self) -> int:
        return address_of(self.array)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.array(self.array, dtype, copy=copy)

    def __enter__(self) -> Array:
        return self.array

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        __tracebackhide__ = True
        if error_type is None:
            self.check()

    def stray_writes(self) -> list[str]:
        return self._memory.stray_writes([self.array])

    def problems(self, region: Any = None) -> list[str]:
        """What shows without a reference: writes out of bounds or outside the region, and elements never written."""
        box, found = box_of(region, self.array.shape), self.stray_writes()
        intact = np.asarray((_bytes_of(self.array) == _bytes_of(self.poison)).all(axis=-1))
        unwritten = np.array(intact[box])
        if unwritten.size and not self._is_unmistakable:
            unwritten = _in_long_runs(unwritten, _TELLING_RUN // self.array.itemsize)
        intact[box] = True
        for flags, corner, what in (
            (unwritten, corner_of(box), "still hold the poison, so they were never written"),
            (~intact, (0,) * len(box), "were written outside the region"),
        ):
            if count := np.count_nonzero(flags):
                first = np.add(np.unravel_index(flags.argmax(), flags.shape), corner).tolist()
                found.append(f"{count:,} of the buffer's elements {what}; the first is {first}")
        if region is not None and not unwritten.size:
            found.append("the region is empty")
        return found

    def check(self, region: Any = None) -> Self:
        """Raise an AssertionError if there are `problems`."""
        __tracebackhide__ = True
        if problems := self.problems(region):
            raise ComparisonError(Report(tuple(problems)))
        return self


def poisoned(
    shape: int | tuple[int, ...],
    dtype: Any = np.uint8,
    *,
    order: str = "C",
    row_padding: int = 0,
    alignment: int = 64,
    offset: int = 0,
    unlike: Any = None,
) -> PoisonedBuffer:
    """An output buffer that is full of poison, between guard bytes.

    `row_padding` puts that many guarded elements after each row (each column, in order "F"). The first element lies
    `offset` bytes past a multiple of `alignment`. No element of the poison is near its counterpart in `unlike`.
    """
    shape, dtype = np.broadcast_shapes(shape), np.dtype(dtype)
    if number_type(dtype).kind == "other" or not dtype.isnative:
        raise TypeError(f"a poisoned buffer holds numbers in the processor's byte order, not {dtype}")
    if order not in ("C", "F"):
        raise ValueError(f"order is 'C' or 'F', not {order!r}")
    if operator.index(alignment) < 1 or min(operator.index(offset), operator.index(row_padding)) < 0:
        raise ValueError("alignment must be positive, and neither offset nor row_padding can be negative")
    strides, nbytes = [0] * len(shape), dtype.itemsize
    for place, axis in enumerate(range(len(shape))[:: -1 if order == "C" else 1]):
        strides[axis] = nbytes
        nbytes *= shape[axis] + (row_padding if place == 0 and len(shape) > 1 else 0)
    # A kernel that overruns by whole rows lands far from the end.
    guard = max(GUARD_BYTES, min(16 * max(strides, default=0), _LARGEST_GUARD))
    memory = FencedMemory(nbytes, alignment, offset, guard)
    reference = None if unlike is None else np.broadcast_to(as_array(unlike).astype(dtype, copy=False), shape)
    return PoisonedBuffer(memory, memory.view(shape, dtype, 0, tuple(strides)), reference)


def poisoned_like(expected: Any, **options: Any) -> PoisonedBuffer:
    """A buffer for a result that should equal `expected`. One unwritten element shows, however narrow its type."""
    reference = as_array(expected)
    return poisoned(reference.shape, native(reference.dtype), unlike=reference, **options)
