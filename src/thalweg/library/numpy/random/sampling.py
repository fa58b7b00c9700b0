"""Shuffle, permute and choose."""

import math
from typing import Any

import numpy as np

from thalweg.library.emit.compile_time import decline, fixed
from thalweg.library.emit.element_loops import peek, poke
from thalweg.library.emit.highest_bit import filled_below
from thalweg.library.numpy.random import bits
from thalweg.library.numpy.random.bits import MASK
from thalweg.library.numpy.random.integers import between, up_to
from thalweg.library.numpy.random.streams import Stream, fits, in_numpy, method, unsigned
from thalweg.library.numpy.random.variates import as_shape, compensated_sum, uniforms
from thalweg.library.registry import define

_SUM_TOLERANCE = {
    np.dtype(kind).name: float(np.sqrt(np.finfo(kind).eps)) for kind in (np.float16, np.float32, np.float64)
}


def _swap(items: Any, one: Any, other: Any) -> None:
    if isinstance(items, list):
        items[one], items[other] = items[other], items[one]
    elif items.ndim == 1:
        kept = peek(items, one)
        poke(items, one, peek(items, other))
        poke(items, other, kept)
    elif one != other:
        kept = items[one].copy()
        items[one] = items[other]
        items[other] = kept


def _shuffle(stream: Stream, items: Any) -> None:
    """Fisher and Yates's method, from the end. A word that is rejected swaps an item with itself, with no branch."""
    last = np.int64(len(items) - 1)
    while last > MASK:
        _swap(items, last, np.int64(in_numpy(stream, "interval", last, gives="uint64")))
        last -= 1
    while last > 0:
        mask = np.int64(filled_below(unsigned(last)))
        for word in bits.words(stream, last):
            if last <= mask >> 1:
                mask >>= 1
            other = word & mask
            _swap(items, last, np.minimum(other, last))
            last -= np.int64(other <= last)


def _is_writeable(array: Any) -> bool:
    return bool(array.flags.writeable)


define(_is_writeable)(lambda context, array: bool(array.writeable))


def _along(array: Any, axis: Any) -> Any:
    if type(array) is not np.ndarray or array.dtype.kind not in "biufc" or not array.ndim:
        decline("this population")
    return np.swapaxes(array, 0, fixed(axis, "an axis"))


@method("Generator", "shuffle")
def _shuffle_along(stream: Stream, x: Any, axis: Any = 0) -> None:
    if isinstance(x, list) and fixed(axis, "an axis") == 0:
        _shuffle(stream, x)
        return
    rows = _along(x, axis)
    if not _is_writeable(x):
        decline("shuffling an array that may be read-only")
    if x.size:
        _shuffle(stream, rows)


@method("RandomState", "shuffle")
def _shuffle_rows(stream: Stream, x: Any) -> None:
    _shuffle_along(stream, x)


@method("Generator", "permutation")
def _permutation_along(stream: Stream, x: Any, axis: Any = 0) -> Any:
    if isinstance(x, (bool, np.unsignedinteger)):
        decline("this population")
    array, axis = (np.arange(x), 0) if isinstance(x, (int, np.integer)) else (np.asarray(x), axis)
    rows = _along(array, axis)
    order = np.arange(len(rows)) if array.ndim > 1 else array.copy()
    _shuffle(stream, order)
    return array[(slice(None),) * (axis % array.ndim) + (order,)] if array.ndim > 1 else order


@method("RandomState", "permutation")
def _permutation(stream: Stream, x: Any) -> Any:
    return _permutation_along(stream, x)


def _cumulative(p: Any, population: int) -> Any:
    """The distribution function, once the chances have passed NumPy's tests."""
    tolerance, chances = _SUM_TOLERANCE["float64"], np.asarray(p)
    if chances.dtype.kind not in "biuf" or chances.ndim != 1:
        decline("this `p`")
    if isinstance(p, np.ndarray):
        tolerance = _SUM_TOLERANCE.get(p.dtype.name, tolerance)
    if len(chances) != population or not population:
        raise ValueError("a and p must have same size")
    chances = chances.astype(np.float64, copy=False)
    if (chances < 0).any() or not abs(compensated_sum(chances) - 1.0) <= tolerance:
        raise ValueError("Probabilities must be non-negative, and sum to 1")
    sums = np.cumsum(chances)
    return sums / sums[-1]


def _shuffle_tail(stream: Stream, items: Any, first: int) -> None:
    for last in range(len(items) - 1, first - 1, -1):
        _swap(items, last, np.int64(up_to(stream, unsigned(last))))


def set_for(count: int) -> Any:
    """An empty hash table with room for so many positions. They are random, and so are their own hashes."""
    return np.full(np.int64(filled_below(unsigned(2 * count))) + 1, -1)


def add_to(table: Any, item: Any) -> bool:
    """Whether it was new."""
    slot = np.int64(item)
    while (found := peek(table, slot := slot & len(table) - 1)) >= 0:
        if found == item:
            return False
        slot += 1
    poke(table, slot, item)
    return True


def _distinct(stream: Stream, population: int, count: int, shuffle: Any) -> Any:
    """`Generator` takes the tail of a shuffle if that is a fair part of many, and else has Floyd's method."""
    is_tail = population > 10000 and count > population // (50 if shuffle else 20)
    made = np.arange(population if is_tail else count)
    if not is_tail:
        taken = set_for(count)
        for at in range(count):
            most = np.int64(population - count + at)
            item = np.int64(up_to(stream, unsigned(most)))
            while not add_to(taken, item):
                # No earlier draw could give this.
                item = most
            poke(made, at, item)
    if is_tail or shuffle:
        _shuffle_tail(stream, made, max(len(made) - count, 1))
    return made[len(made) - count :].copy()


@method("Generator", "choice")
def _choice_along(
    stream: Stream, a: Any, size: Any = None, replace: Any = True, p: Any = None, axis: Any = 0, shuffle: Any = True
) -> Any:
    is_count, shape = isinstance(a, (int, np.integer)), as_shape(size)
    items: Any = None if is_count else np.asarray(a)
    population, count = int(a) if is_count else len(_along(items, axis)), 1 if shape is None else math.prod(shape)
    if not fits(population, np.int64):
        decline("this population")
    if population <= 0 and count:
        raise ValueError("a cannot be empty, or below 1, unless no samples are taken")
    if p is not None:
        if not replace:
            decline("weights without replacement")
        chosen = np.searchsorted(_cumulative(p, population), uniforms(stream, shape), side="right")
    elif replace:
        chosen = between(stream, shape, unsigned(0), unsigned(population) - 1, np.int64)
    elif count > population:
        raise ValueError("Cannot take a larger sample than the population when replace is False")
    else:
        is_legacy = stream.spare is not None
        flat = _permutation(stream, population)[:count] if is_legacy else _distinct(stream, population, count, shuffle)
        chosen = flat[0] if shape is None else flat.reshape(shape)
    if is_count:
        return int(chosen) if shape is None else chosen
    return items[chosen] if items.ndim == 1 else np.take(items, chosen, axis)


@method("RandomState", "choice")
def _choice(stream: Stream, a: Any, size: Any = None, replace: Any = True, p: Any = None) -> Any:
    if np.ndim(a) > 1:
        raise ValueError("a must be 1-dimensional")
    return _choice_along(stream, a, size, replace, p)
