"""Distinct elements, membership, and the operations on sets that follow from them."""

from typing import Any

import numpy as np

from thalweg.library.emit.compile_time import axis_numbers, decline, known
from thalweg.library.emit.element_loops import is_surely, mapped
from thalweg.library.numpy.sorting.lines import as_sortable, is_worth, rearrange
from thalweg.library.numpy.sorting.long_lines import LEAST_PACKED
from thalweg.library.registry import define

# Fewer integers are sorted about as fast as they are counted.
_LEAST_COUNTED = 1024
# To compare with so many costs no more than a look-up.
_MOST_COMPARED = 24
# A table may have so many bytes for each element of the two arrays, as NumPy's may.
_TABLE_PER_ELEMENT = 6


def _differ(earlier: Any, later: Any, equal_nan: bool) -> Any:
    """Of two elements or rows in order."""
    return np.any(earlier != later) if earlier.ndim else (earlier != later) & (not equal_nan or earlier == earlier)


def _by_sorting(items: Any, wants_index: bool, wants_inverse: bool, equal_nan: bool) -> tuple[Any, ...]:
    """The distinct elements or rows, where each first comes, which each item is, and how many there are of each."""
    if items.ndim > 1:
        ordered = items[order := np.lexsort(items.T[::-1])]
    elif wants_index or wants_inverse:
        # The order of ties shows in the inverse only for NaNs that count as distinct.
        is_stable = wants_index or ((items.dtype.kind != "f" or equal_nan) and is_worth(len(items) >= LEAST_PACKED))
        ordered = items[order := np.argsort(items, stable=True) if is_stable else np.argsort(items)]
    else:
        ordered = np.sort(items)
    starts, count = np.empty(len(items) + 1, np.intp), min(len(items), 1)
    starts[0], inverse = 0, np.zeros(len(items) if wants_inverse else 0, np.intp)
    for at in range(1, len(items)):
        starts[count] = at
        count += int(_differ(ordered[at - 1], ordered[at], equal_nan))
        if wants_inverse:
            inverse[order[at]] = count - 1
    starts[count] = len(items)
    firsts = starts[:count]
    return ordered[firsts], order[firsts] if wants_index else None, inverse, starts[1:][: len(firsts)] - firsts


def _span(integers: Any) -> tuple[Any, Any]:
    """The least of them, and how far above it the greatest is. Both are uint64, so that differences wrap."""
    least = integers.min().astype(np.uint64)
    return least, integers.max().astype(np.uint64) - least


def _entries(integers: Any, least: Any, span: Any) -> Any:
    """Their places in a table, of which one more at the end stands for all that lies outside."""
    return np.minimum(integers.astype(np.uint64) - least, span + np.uint64(1)).astype(np.intp)


def _by_counting(items: Any, wants_index: bool, wants_inverse: bool, least: Any, span: Any) -> tuple[Any, ...]:
    """The same for integers that lie close together."""
    size, count = int(span.astype(np.intp)) + 2, 0
    tallies, firsts, groups = np.zeros(size, np.intp), np.empty(size, np.intp), np.empty(size, np.intp)
    for at in range(len(items) - 1, -1, -1):
        tallies[entry := _entries(items[at], least, span)] += 1
        if wants_index:
            firsts[entry] = at
    used = np.empty(size, np.intp)
    for entry in range(size):
        groups[entry], used[count] = count, entry
        count += int(tallies[entry] > 0)
    used = used[:count]
    inverse = groups[_entries(items if wants_inverse else items[:0], least, span)]
    values = (used.astype(np.uint64) + least).astype(items.dtype)
    return values, firsts[used] if wants_index else None, inverse, tallies[used]


def _distinct(items: Any, wants_index: bool, wants_inverse: bool, equal_nan: bool) -> tuple[Any, ...]:
    if items.dtype.kind != "f" and items.ndim == 1 and is_worth(len(items) >= _LEAST_COUNTED):
        least, span = _span(items)
        if span < len(items):
            return _by_counting(items, wants_index, wants_inverse, least, span)
    return _by_sorting(items, wants_index, wants_inverse, equal_nan)


@define(np.unique, composite=True)
def unique(
    ar: Any,
    return_index: Any = False,
    return_inverse: Any = False,
    return_counts: Any = False,
    axis: Any = None,
    *,
    equal_nan: Any = True,
) -> Any:
    ar, wanted = as_sortable(ar), (known(return_index), known(return_inverse), known(return_counts))
    along: Any = None if axis is None else axis_numbers((axis,), ar.ndim)[0]
    is_by_rows = along is not None and ar.ndim > 1
    if ar.ndim == 0 or (is_by_rows and (ar.dtype.kind == "f" or ar.ndim > 2 or not is_surely(ar.size > 0))):
        decline("this form of numpy.unique")
    items = np.moveaxis(ar, along, 0) if is_by_rows else ar.ravel()
    values, index, inverse, counts = _distinct(items, wanted[0], wanted[1], known(equal_nan))
    found: tuple[Any, ...] = (np.moveaxis(values, 0, along) if is_by_rows else values,)
    if wanted[0]:
        found += (index,)
    if wanted[1]:
        found += (inverse if is_by_rows else inverse.reshape(ar.shape),)
    if wanted[2]:
        found += (counts,)
    return found if len(found) > 1 else found[0]


def _is_among_few(item: Any, members: Any) -> Any:
    found = np.False_
    for member in members:
        found |= item == member
    return found


def _membership(items: Any, members: Any) -> Any:
    if is_surely(len(members) <= _MOST_COMPARED):
        return mapped(lambda item: _is_among_few(item, members), bool, items)
    if len(members) == 0:
        return np.zeros(items.shape, bool)
    if members.dtype.kind != "f":
        least, span = _span(members)
        if span <= _TABLE_PER_ELEMENT * (len(items) + len(members)):
            table = np.zeros(int(span.astype(np.intp)) + 2, bool)
            table[_entries(members, least, span)] = True
            return table[_entries(items, least, span)]
    ordered = members.copy()
    rearrange("sort", ordered)
    return ordered[np.minimum(np.searchsorted(ordered, items), len(ordered) - 1)] == items


@define(np.isin, composite=True)
def isin(element: Any, test_elements: Any, assume_unique: Any = False, invert: Any = False) -> Any:
    element, members = as_sortable(element), as_sortable(test_elements)
    dtype = np.result_type(element, members)
    # With a promise that is broken, the answer depends on which of its algorithms NumPy takes.
    if known(assume_unique) or (dtype.kind == "f" and "f" not in (element.dtype.kind, members.dtype.kind)):
        decline("numpy.isin with assume_unique, or of integers that have no common dtype,")
    found = _membership(element.astype(dtype, copy=False).ravel(), members.astype(dtype, copy=False).ravel())
    return (~found if known(invert) else found).reshape(element.shape)


@define(np.union1d, composite=True)
def union1d(ar1: Any, ar2: Any) -> Any:
    return unique(np.concatenate((as_sortable(ar1).ravel(), as_sortable(ar2).ravel())))


def _as_set(ar: Any) -> Any:
    """Wide integers sort fast, and both methods would take too long to compile beside the rest."""
    items = as_sortable(ar).ravel()
    return unique(items) if items.itemsize <= 2 else _by_sorting(items, False, False, True)[0]


@define(np.setdiff1d, composite=True)
def setdiff1d(ar1: Any, ar2: Any) -> Any:
    distinct = _as_set(ar1)
    return distinct[isin(distinct, ar2, invert=True)]


def _merged(ar1: Any, ar2: Any, assume_unique: Any) -> tuple[Any, Any]:
    """The elements of both sets in order, and for each whether it equals the next."""
    sets = [as_sortable(ar).ravel() if known(assume_unique) else _as_set(ar) for ar in (ar1, ar2)]
    both = np.concatenate(sets)
    rearrange("sort", both)
    repeats = np.zeros(len(both), bool)
    repeats[:-1] = both[1:] == both[:-1]
    return both, repeats


@define(np.intersect1d, composite=True)
def intersect1d(ar1: Any, ar2: Any, assume_unique: Any = False) -> Any:
    both, repeats = _merged(ar1, ar2, assume_unique)
    return both[repeats]


@define(np.setxor1d, composite=True)
def setxor1d(ar1: Any, ar2: Any, assume_unique: Any = False) -> Any:
    both, repeats = _merged(ar1, ar2, assume_unique)
    repeats[1:] |= repeats[:-1]
    return both[~repeats]
