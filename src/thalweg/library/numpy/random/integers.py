"""Bounded integers. `Generator` has Lemire's method, and `RandomState` rejects masked words."""

import math
from typing import Any

import numpy as np

from thalweg.library.emit.compile_time import decline, known
from thalweg.library.emit.element_loops import poke
from thalweg.library.emit.highest_bit import filled_below
from thalweg.library.numpy.random import bits
from thalweg.library.numpy.random.bits import MASK
from thalweg.library.numpy.random.streams import Stream, fits, in_numpy, method, unsigned
from thalweg.library.numpy.random.variates import any_of, as_parameter, as_shape, is_few, one_by_one, shape_for


def up_to(stream: Stream, most: Any) -> Any:
    """A uint64 from zero to this one."""
    is_masked = stream.spare is not None
    if most == 0:
        return most
    if most > MASK:
        return in_numpy(stream, "bounded_uint64", 0, most, filled_below(most), int(is_masked), gives="uint64")
    while True:
        word = bits.word(stream)
        if is_masked:
            if (word := word & filled_below(most)) <= most:
                return word
        elif (word := word * (most + 1)) & MASK > most or word & MASK >= _rejected(most):
            return word >> 32


def _rejected(most: Any) -> Any:
    """How many of the words Lemire's method rejects."""
    return (MASK - most) % (most + 1)


def between(stream: Stream, shape: Any, low: Any, most: Any, dtype: Any) -> Any:
    """From `low` to `low + most`, which are uint64 and wrap."""
    is_masked, width = stream.spare is not None, np.dtype(dtype).itemsize
    if is_few(shape) and width >= 4:
        return one_by_one(stream, shape, lambda one: (low + up_to(one, most)).astype(dtype), dtype)
    count = 1 if shape is None else math.prod(shape)
    made = np.empty(count, dtype)
    if width < 4 or (width == 8 and most > MASK) or most == 0:
        name = "bool" if np.dtype(dtype).kind == "b" else "uint" + str(8 * width)
        first = low & 2 ** (8 * width) - 1
        in_numpy(stream, "bounded_" + name + "_fill", first, most, count, int(is_masked), made, writes=(5,))
        return made[0] if shape is None else made.reshape(shape)
    done, mask, rejected = np.int64(0), filled_below(most), _rejected(most)
    while done < count:
        # Each takes at least one word, so none is drawn that NumPy would leave.
        for drawn in bits.words(stream, count - done):
            word = unsigned(drawn) & mask if is_masked else unsigned(drawn) * (most + 1)
            poke(made, done, low + (word if is_masked else word >> 32))
            done += np.int64(word <= most if is_masked else word & MASK >= rejected)
    return made.reshape(shape)


def _is_number(bound: Any) -> bool:
    return isinstance(bound, (int, float, np.integer, np.floating))


def _fills(bound: Any, shape: tuple[int, ...]) -> bool:
    """NumPy also takes bounds with more elements than it is asked for."""
    pairs = zip(bound.shape[::-1], shape[::-1], strict=False)
    return bound.ndim <= len(shape) and all(known(own == asked) or known(own == 1) for own, asked in pairs)


def _each_between(stream: Stream, low: Any, high: Any) -> Any:
    return unsigned(low) + up_to(stream, unsigned(high) - unsigned(low))


@method("Generator", "integers")
def _integers(
    stream: Stream, low: Any, high: Any = None, size: Any = None, dtype: Any = np.int64, endpoint: Any = False
) -> Any:
    if high is None:
        low, high = 0, low
    kind, shape, beyond = np.dtype(dtype), as_shape(size), 0 if endpoint else 1
    if kind.kind not in "biu" or not kind.isnative:
        decline("this dtype")
    if shape is not None and math.prod(shape) == 0:
        return np.empty(shape, kind)
    least, most = (0, 1) if kind.kind == "b" else (np.iinfo(kind).min, np.iinfo(kind).max)
    are_numbers = _is_number(low) and _is_number(high)
    if are_numbers:
        low, last = int(low), int(high) - 1 if beyond else int(high)
        if not (fits(low, np.uint64) and fits(last, np.uint64)):
            decline("a bound of more than 64 bits")
        is_empty = low > last
    else:
        low, high = as_parameter(low, np.int64), as_parameter(high, np.int64)
        if kind.itemsize < 4 or not (shape is None or (_fills(low, shape) and _fills(high, shape))):
            decline("these arrays of bounds")
        last, is_empty = high - beyond, any_of(low >= high if beyond else low > high)
    if is_empty:
        raise ValueError("low >= high" if beyond else "low > high")
    if any_of(low < least) or any_of(last > most):
        raise ValueError("low or high is out of bounds for " + kind.name)
    if are_numbers:
        made = between(stream, shape, unsigned(low), unsigned(last) - unsigned(low), kind)
    else:
        made = one_by_one(stream, shape_for(size, (low, last)), _each_between, kind, low, last)
        made = made if isinstance(made, np.ndarray) else made.astype(kind)
    return made.item() if not isinstance(made, np.ndarray) and (dtype is int or dtype is bool) else made


@method("RandomState", "randint")
def _randint(stream: Stream, low: Any, high: Any = None, size: Any = None, dtype: Any = int) -> Any:
    return _integers(stream, low, high, size, dtype)
