"""Sorting, heaps and bisection. A heap takes the very steps of `heapq`, so that ties and NaNs end where they do."""

import operator
from typing import Any

import numpy as np

from thalweg.frontend.evaluation.iteration import unroll
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.restarts import HEAP, SHARES_FLOATS
from thalweg.frontend.state.rows import origin_of
from thalweg.frontend.state.table import RunTimeList
from thalweg.frontend.state.values import Container, is_static, python_type
from thalweg.library.containers.matching import any_nan, has_nan, minding, require_findable, require_no_nan
from thalweg.library.containers.sequences import push
from thalweg.library.containers.storage import as_count, scratch
from thalweg.library.numbers.arithmetic import statically
from thalweg.library.registry import define
from thalweg.runtime.traces import apart

_LONGEST_NETWORK, _RUN = 4, 8


@define(method="sort", of=(list,))
def sort_static(context: Context, items: Container, /, *, key: Any = None, reverse: Any = False) -> None:
    held = unroll(context, items)
    keys = held if key is None else tuple(context.call(key, item) for item in held)
    if is_static((keys, reverse)):
        order = statically(context, sorted, range(len(held)), key=keys.__getitem__, reverse=reverse)
        context.set_contents(items, [held[at] for at in order])
    elif len(held) <= _LONGEST_NETWORK:
        pairs = context.inline(_in_a_network, tuple(zip(keys, held, strict=True)), reverse)
        context.set_contents(items, [item for _, item in pairs])
    else:
        context.promote(items)


def _in_a_network(pairs: Any, reverse: Any) -> Any:
    require_no_nan(any_nan([key for key, _ in pairs]))
    return minding(False, _bubbled, pairs, reverse)


def _bubbled(pairs: Any, reverse: Any) -> Any:
    if len(pairs) < 2:
        return pairs
    passed, last = (), pairs[0]
    for pair in pairs[1:]:
        low, last = (pair, last) if (last[0] < pair[0] if reverse else pair[0] < last[0]) else (last, pair)
        passed += (low,)  # type: ignore[assignment]
    return *_bubbled(passed, reverse), last


@define(method="sort", of=(RunTimeList,), composite=True)
def sort(items: Any, /, *, key: Any = None, reverse: Any = False) -> None:
    """A reversed sort is stable because it runs from the last item to the first, on the way in and on the way out."""
    count, found = len(items), False
    rows = scratch(count, "keys")
    for at in range(count):
        item, place = items[at], count - 1 - at if reverse else at
        rows.set(place, "key", own := item if key is None else key(item))
        if key is not None:
            rows.set(place, "item", item)
        found |= has_nan(own)
    require_no_nan(found)
    rows = minding(False, apart, _merge_sorted, rows, count)
    for at in range(count):
        items[at] = rows[count - 1 - at if reverse else at, "key" if key is None else "item"]


def _merge_sorted(rows: Any, count: int) -> Any:
    """Short runs are sorted by insertion, into the other rows."""
    rows, spare = rows.blank(count), rows
    for at in range(count):
        key, place = spare[at, "key"], at
        while place % _RUN and key < rows[place - 1, "key"]:
            rows.move(place, rows, place - 1)
            place = as_count(place - 1)
        rows.move(place, spare, at)
    width = _RUN
    while as_count(width) < count:
        for start in range(0, count, 2 * as_count(width)):
            left, middle, end = start, min(start + width, count), min(start + 2 * width, count)
            right = middle
            for at in range(start, end):
                left, right = as_count(left), as_count(right)
                takes_right = right < end and (left == middle or bool(rows[right, "key"] < rows[left, "key"]))
                spare.move(at, rows, right if takes_right else left)
                left, right = left + (not takes_right), right + takes_right
        rows, spare, width = spare, rows, 2 * width
    return rows


def _as_heap(heap: Any) -> Any:
    return heap


@define(_as_heap)
def _require_run_time(context: Context, heap: Any) -> Any:
    if python_type(heap) is not list:
        context.fail(TypeError, "heap argument must be a list")
    context.restarts.note(origin_of(heap), HEAP)
    return heap if context.is_run_time(heap) else context.promote(heap)


def _shares_floats(rows: Any) -> bool:
    return True


define(_shares_floats)(lambda context, rows: context.restarts.is_noted(rows.site, SHARES_FLOATS))


def _is_less(rows: Any, left: Any, right: Any) -> Any:
    return minding(_shares_floats(rows), operator.lt, left, right)


def _raise_up(rows: Any, first: int, top: int, at: int, item: Any) -> None:
    """Put the item in the gap, or as far above it as it belongs."""
    while as_count(at) > top:
        parent = as_count((at - 1) >> 1)
        if not _is_less(rows, item, rows[first + parent, "item"]):
            break
        rows.move(first + at, rows, first + parent)
        at = parent
    # The item is moved, and not stored a second time.
    minding(False, rows.set, first + as_count(at), "item", item)


def _sift(heap: Any, top: int, item: Any) -> None:
    """The gap sinks to a leaf along the lesser children, and the item rises from there."""
    rows, first, count, at = heap._rows, heap._first, len(heap), top
    while (child := 2 * as_count(at) + 1) < count:
        if child + 1 < count:
            child += not _is_less(rows, rows[first + child, "item"], rows[first + child + 1, "item"])
        rows.move(first + at, rows, first + as_count(child))
        at = child
    _raise_up(rows, first, top, at, item)


@define("heapq.heappush", composite=True)
def heap_push(heap: Any, item: Any, /) -> None:
    push(_as_heap(heap), item)
    _raise_up(heap._rows, heap._first, 0, len(heap) - 1, item)


@define("heapq.heappop", composite=True)
def heap_pop(heap: Any, /) -> Any:
    least, last = _as_heap(heap)[0], heap.pop()
    if heap:
        _sift(heap, 0, last)
    return least


@define("heapq.heapreplace", composite=True)
def heap_replace(heap: Any, item: Any, /) -> Any:
    least, heap[0] = _as_heap(heap)[0], item
    _sift(heap, 0, item)
    return least


@define("heapq.heappushpop", composite=True)
def heap_push_pop(heap: Any, item: Any, /) -> Any:
    return heap_replace(heap, item) if _as_heap(heap) and _is_less(heap._rows, heap[0], item) else item


@define("heapq.heapify", composite=True)
def heapify(heap: Any, /) -> None:
    for at in reversed(range(len(_as_heap(heap)) // 2)):
        _sift(heap, at, heap[at])


@define("heapq.nsmallest", composite=True)
def smallest(n: int, iterable: Any, key: Any = None) -> Any:
    return sorted(iterable, key=key)[: max(n, 0)]


@define("heapq.nlargest", composite=True)
def largest(n: int, iterable: Any, key: Any = None) -> Any:
    return sorted(iterable, key=key, reverse=True)[: max(n, 0)]


def _bisect(items: Any, x: Any, goes_left: Any, low: Any, high: Any, key: Any) -> Any:
    low, high = operator.index(low), len(items) if high is None or high == -1 else operator.index(high)
    if low < 0:
        raise ValueError("lo must be non-negative")
    require_findable(not np.isscalar(x) and has_nan(x))
    while low < high:
        middle = low + ((high - low) >> 1)
        if minding(False, goes_left, items[middle] if key is None else key(items[middle])):
            high = middle
        else:
            low = middle + 1
    return low


@define("bisect.bisect_right", composite=True)
def bisect_right(a: Any, x: Any, lo: Any = 0, hi: Any = None, *, key: Any = None) -> Any:
    return _bisect(a, x, lambda item: x < item, lo, hi, key)


@define("bisect.bisect_left", composite=True)
def bisect_left(a: Any, x: Any, lo: Any = 0, hi: Any = None, *, key: Any = None) -> Any:
    return _bisect(a, x, lambda item: not item < x, lo, hi, key)


@define("bisect.insort_right", composite=True)
def insort_right(a: Any, x: Any, lo: Any = 0, hi: Any = None, *, key: Any = None) -> None:
    a.insert(bisect_right(a, x if key is None else key(x), lo, hi, key=key), x)


@define("bisect.insort_left", composite=True)
def insort_left(a: Any, x: Any, lo: Any = 0, hi: Any = None, *, key: Any = None) -> None:
    a.insert(bisect_left(a, x if key is None else key(x), lo, hi, key=key), x)
