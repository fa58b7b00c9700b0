"""Distinct elements, membership, and the operations on sets that follow from them."""

from typing import Any

import numpy as np

from thalweg.library.emit.compile_time import axis_numbers, decline, known
from thalweg.library.emit.element_loops import is_surely, mapped
from thalweg.library.numpy.sorting.lines import as_sortable, is_worth, rearrange
from thalweg.library.numpy.sorting.long_lines import LEAST_PACKED
from thalweg.library.registry import define

# To compare with so many costs no more than a look-up.
_MOST_COMPARED = 24
# A table may have so many bytes for each element of the two arrays, as NumPy's may.
_TABLE_PER_ELEMENT = 6


def _differ(earlier: Any, later: Any, equal_nan: bool) -> Any:
    """Of two elements or rows in order."""
    return np.any(earlier != later) if earlier.ndim else (earlier != later) & (not equal_nan or earlier == earlier)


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
    ar, equal_nan = as_sortable(ar), known(equal_nan)
    return_index, return_inverse, return_counts = known(return_index), known(return_inverse), known(return_counts)
    along: Any = None if axis is None else axis_numbers((axis,), ar.ndim)[0]
    is_by_rows = along is not None and ar.ndim > 1
    if ar.ndim == 0 or (is_by_rows and (ar.dtype.kind == "f" or ar.ndim > 2 or not is_surely(ar.size > 0))):
        decline("this form of numpy.unique")
    items = np.moveaxis(ar, along, 0) if is_by_rows else ar.ravel()
    is_long = is_worth(len(items) >= LEAST_PACKED)
    if is_by_rows:
        ordered = items[order := np.lexsort(items.T[::-1])]
    elif return_index or return_inverse:
        # The order of ties shows in the inverse only for NaNs that count as distinct.
        is_free = ar.dtype.kind != "f" or equal_nan
        order = np.argsort(items, stable=True) if return_index or (is_free and is_long) else np.argsort(items)
        ordered = items[order]
    else:
        # The stable sort of narrow integers is a radix sort.
        ordered = np.sort(items, stable=True) if ar.itemsize <= 2 and is_long else np.sort(items)
    starts, count = np.empty(len(items) + 1, np.intp), min(len(items), 1)
    starts[0], inverse = 0, np.zeros(len(items) if return_inverse else 0, np.intp)
    for at in range(1, len(items)):
        starts[count] = at
        count += int(_differ(ordered[at - 1], ordered[at], equal_nan))
        if return_inverse:
            inverse[order[at]] = count - 1
    starts[count] = len(items)
    firsts = starts[:count]
    found: tuple[Any, ...] = (np.moveaxis(ordered[firsts], 0, along) if is_by_rows else ordered[firsts],)
    if return_index:
        found += (order[firsts],)
    if return_inverse:
        found += (inverse if is_by_rows else inverse.reshape(ar.shape),)
    if return_counts:
        found += (starts[1:][: len(firsts)] - firsts,)
    return found if len(found) > 1 else found[0]


def _is_among_few(item: Any, members: Any) -> Any:
    found = np.False_
    for member in members:
        found |= item == member
    return found


def _by_table(items: Any, members: Any, least: Any, span: Any) -> Any:
    """The last entry stands for all that lies outside."""

    def entry(values: Any) -> Any:
        return np.minimum(values.astype(np.uint64) - least.astype(np.uint64), span + np.uint64(1)).astype(np.intp)

    table = np.zeros(int(span.astype(np.intp)) + 2, bool)
    table[entry(members)] = True
    return table[entry(items)]


def _membership(items: Any, members: Any) -> Any:
    if is_surely(len(members) <= _MOST_COMPARED):
        return mapped(lambda item: _is_among_few(item, members), bool, items)
    if len(members) == 0:
        return np.zeros(items.shape, bool)
    if members.dtype.kind != "f":
        least = members.min()
        span = members.max().astype(np.uint64) - least.astype(np.uint64)
        if span <= _TABLE_PER_ELEMENT * (len(items) + len(members)):
            return _by_table(items, members, least, span)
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


@define(np.setdiff1d, composite=True)
def setdiff1d(ar1: Any, ar2: Any) -> Any:
    distinct = unique(ar1)
    return distinct[isin(distinct, ar2, invert=True)]


def _merged(ar1: Any, ar2: Any, assume_unique: Any) -> tuple[Any, Any]:
    """The elements of both sets in order, and for each whether it equals the next."""
    sets = [as_sortable(ar).ravel() if known(assume_unique) else unique(ar) for ar in (ar1, ar2)]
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
