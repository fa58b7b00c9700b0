"""Sorts and partitions along an axis."""

import functools
import operator
from types import EllipsisType
from typing import Any

import numpy as np

from thalweg.frontend.evaluation import numba_rules
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import Entry, NoLoweringError
from thalweg.frontend.state.values import Scalar, View, integer, is_static
from thalweg.library.emit.arrays import require_writeable
from thalweg.library.emit.axes import axis_argument
from thalweg.library.emit.compile_time import decline, known
from thalweg.library.emit.element_loops import is_surely
from thalweg.library.numpy.sorting.lines import (
    as_sortable,
    dense,
    densely,
    each_line,
    is_worth,
    rearrange,
    with_settings,
)
from thalweg.library.numpy.sorting.long_lines import (
    LEAST_PACKED,
    MOST_PACKED,
    argsort_packed,
    argsort_range,
    sort_in_parts,
    sort_range,
    sort_unstably,
)
from thalweg.library.numpy.sorting.networks import argsort_short, is_short, sort_short
from thalweg.library.registry import LIBRARY, define
from thalweg.runtime.interop.sorting import selection
from thalweg.symbolic.polynomial import ZERO, maximum, minimum

# The network of a longer line does not stay in registers. That of an argsort has the places too.
_LONGEST_NETWORK, _LONGEST_NETWORK_OF_PLACES = 16, 10
# With one line, a longer one saves too little for the time that it takes to compile.
_LONGEST_LONE_NETWORK = 6
# Shorter lines do not repay the passes that these methods add.
_LEAST_SPLIT, _LEAST_SELECTED = 2**16, 128
# A part is selected if the line is so many times as long.
_LINE_PER_PART = 8
# From this length on NumPy's radix sort is its fastest for bytes.
_LEAST_COUNTED = 64

Part = tuple[int, int] | None
"""The positions along the axis, from one to before another, outside which nothing of the result is read."""


def _is_stable(kind: Any, stable: Any) -> bool:
    return bool(stable) or kind in ("stable", "mergesort")


@define(_is_stable)
def _is_statically_stable(context: Context, kind: Any, stable: Any) -> bool:
    taken = [(None, None), (None, False), (None, True), ("quicksort", None), ("stable", None), ("mergesort", None)]
    if not is_static((kind, stable)) or (kind, stable) not in taken:
        decline("this kind of sort")
    return _is_stable(kind, stable)


def _with_axis(a: Any, axis: Any, order: Any) -> tuple[Any, Any]:
    a = as_sortable(a)
    if order is not None or (a.ndim == 0 and axis is not None):
        decline("a sort by fields, or of one number,")
    return (a.ravel(), 0) if axis is None else (a, operator.index(axis))


def _along(action: Any, axis: int, *arrays: Any) -> None:
    each_line(action, arrays[0].ndim - 1, *[np.moveaxis(array, axis, -1) for array in arrays])


def _by_network(network: Any, routine: Any, axis: int, a: Any, result: Any) -> None:
    """The routine then takes the lines that the network has left."""
    lines, targets = np.moveaxis(a, axis, -1), np.moveaxis(result, axis, -1)
    left = np.empty(lines.shape[:-1], bool)
    each_line(network, left.ndim, lines, targets, left, is_formula=True)
    if routine is not None:
        each_line(lambda *both: routine(*both[1:]) if both[0] else None, left.ndim, left, lines, targets)


def _rewriting(action: Any) -> Any:
    """What copies a line to its target, and lets the action rearrange it there."""

    def rewrite(line: Any, target: Any) -> None:
        def fill(room: Any) -> None:
            room[:] = line
            action(room)

        densely(fill, target)

    return rewrite


def _is_worth_selecting(part: Part, line: Any) -> Any:
    if part is None or not _has_selection("select", line.dtype) or not known(len(line) >= _LEAST_SELECTED):
        return False
    return known(part[1] - part[0] <= len(line) // _LINE_PER_PART) and known(part[0] < part[1])


def _sort_into(result: Any, a: Any, axis: int, is_stable: bool, part: Part = None) -> None:
    count = np.moveaxis(a, axis, -1).shape[-1]
    is_counted = a.itemsize == 1 and is_surely(count >= _LEAST_COUNTED)
    routine = "stable_sort" if is_stable or is_counted else "sort"

    def sort_line(line: Any) -> None:
        if _is_worth_selecting(part, line):
            is_sorted = sort_range(line, part)
        elif is_stable:
            is_sorted = a.itemsize >= 4 and is_worth(count >= LEAST_PACKED) and sort_unstably(line)
        else:
            is_sorted = a.ndim == 1 and _is_split(line) and sort_in_parts(line)
        if not is_sorted:
            rearrange(routine, line)

    if is_short((count,), _LONGEST_NETWORK):
        _by_network(sort_short, _rewriting(sort_line) if a.dtype.kind == "f" else None, axis, a, result)
    else:
        _along(_rewriting(sort_line), axis, a, result)


def _is_split(line: Any) -> bool:
    return _has_selection("select", line.dtype) and is_worth(len(line) >= _LEAST_SPLIT)


def _argsort_into(result: Any, a: Any, axis: int, is_stable: bool, part: Part = None) -> None:
    count = np.moveaxis(a, axis, -1).shape[-1]
    has_network = is_short((count,), _LONGEST_NETWORK_OF_PLACES if a.ndim > 1 else _LONGEST_LONE_NETWORK)
    # Other dtypes mostly have ties, and the stable sort of narrow ones is a radix sort.
    may_beat = a.itemsize >= 4 if is_stable else a.dtype == np.float64

    def is_filled(line: Any, order: Any) -> Any:
        if (is_stable or a.dtype.kind == "f") and _is_worth_selecting(part, line):
            return argsort_range(line, order, part, is_stable)
        is_long = may_beat and is_worth(count >= LEAST_PACKED) and known(count < MOST_PACKED)
        return is_long and argsort_packed(line, order, is_stable)

    def argsort_line(given: Any, target: Any) -> None:
        line = dense(given)

        def fill(order: Any) -> None:
            if not is_filled(line, order):
                order[:] = np.arange(count)
                rearrange("stable_argsort" if is_stable else "argsort", line, order)

        densely(fill, target)

    if has_network and (is_stable or a.dtype.kind == "f"):
        routine = argsort_line if a.dtype.kind == "f" else None
        _by_network(lambda line, target, left: argsort_short(line, target, left, is_stable), routine, axis, a, result)
    else:
        _along(argsort_line, axis, a, result)


def _part_read(result: Any, axis: int, subscripts: tuple[Any, ...]) -> Part:
    return None


@define(_part_read)
def _range_of_view(context: Context, result: View, axis: Any, subscripts: tuple[Any, ...]) -> Any:
    along, view = axis_argument(context, axis, result.ndim), result
    for index in subscripts:
        items = index if type(index) is tuple else (index,)
        if not all(isinstance(item, slice | EllipsisType | None) or _is_position(item) for item in items):
            break
        # With an ellipsis one element is a view too.
        view = context.call(operator.getitem, view, items if any(item is ... for item in items) else (*items, ...))
    if view is result:
        return None
    corners = [ZERO] * view.ndim, [size - 1 for size in view.shape]
    ends = [view.memlet.view(corner).indices[along] for corner in corners]
    bounds = maximum(minimum(*ends), 0), minimum(maximum(*ends) + 1, result.shape[along])
    return tuple(integer(context.facts.simplify(bound)) for bound in bounds)


def _is_position(item: Any) -> bool:
    return type(item) is int or (isinstance(item, Scalar) and item.dtype.kind in "iu")


def _sort(
    gives_places: bool,
    subscripts: tuple[Any, ...],
    a: Any,
    axis: Any = -1,
    kind: Any = None,
    order: Any = None,
    *,
    stable: Any = None,
) -> Any:
    a, axis = _with_axis(a, axis, order)
    result, fill = (np.empty(a.shape, np.intp), _argsort_into) if gives_places else (np.empty_like(a), _sort_into)
    fill(result, a, axis, _is_stable(kind, stable), _part_read(result, axis, subscripts))
    return result


for _function in (np.sort, np.argsort):
    define(_function)(with_settings(_sort, _function is np.argsort, ()))
    LIBRARY.in_part[LIBRARY.functions[_function]] = Entry(with_settings(_sort, _function is np.argsort))


@define(np.lexsort, composite=True)
def lexsort(keys: Any, axis: Any = -1) -> Any:
    if not isinstance(keys, (tuple, list, np.ndarray)) or (isinstance(keys, np.ndarray) and keys.ndim != 2):
        decline("numpy.lexsort of these keys")
    if not is_surely(len(keys) > 0) or axis not in (0, -1):
        decline("numpy.lexsort along this axis, or of no keys,")
    order = np.arange(np.size(keys[0]))
    for key in keys:
        line = as_sortable(key)
        if line.ndim != 1:
            decline("numpy.lexsort of keys that are not vectors")
        if len(line) != len(order):
            raise ValueError("all keys need to be the same shape")
        order[:] = order[np.argsort(line[order], stable=True)]
    return order


def _has_selection(action: str, dtype: Any) -> bool:
    return bool(selection(action, dtype.name))


define(_has_selection)(lambda context, action, dtype: _has_selection(action, dtype))


def _positions(action: str, a: Any, kth: Any, axis: int, is_any_order: bool) -> Any:
    """The `kth`, checked, counted from the start and in order. NumPy has another algorithm for several."""
    places, count = np.asarray(kth), np.moveaxis(a, axis, -1).shape[-1]
    is_own = _has_selection(action, a.dtype) and (places.ndim == 0 or is_short(places.shape, 1))
    if places.dtype.kind != "i" or places.ndim > 1 or not (is_own or is_any_order):
        decline("this partition")
    places = places.astype(np.intp).reshape(-1)
    for at in range(len(places) if a.size else 0):
        if not -count <= places[at] < count:
            raise ValueError("kth is out of bounds")
        places[at] += count if places[at] < 0 else 0
    if not is_short(places.shape, 1):
        rearrange("sort", places)
    return places[: len(places) if a.size else 0]


def _partition_into(result: Any, a: Any, kth: Any, axis: int, is_any_order: bool) -> None:
    places = _positions("select", a, kth, axis, is_any_order)

    def partition_line(line: Any) -> None:
        start = 0
        for place in places:
            if place >= start:
                rearrange("select", line[start:], place - start)
                start = int(place) + 1

    _along(_rewriting(partition_line), axis, a, result)


def _partition(is_any_order: bool, a: Any, kth: Any, axis: Any = -1) -> Any:
    a, axis = _with_axis(a, axis, None)
    _partition_into(result := np.empty_like(a), a, kth, axis, is_any_order)
    return result


@define(np.partition)
def partition(context: Context, *arguments: Any, **options: Any) -> Any:
    """Numba has an arrangement of its own, so its programs cannot rely on NumPy's."""
    return context.inline(_partition, numba_rules.in_force(context) is not None, *arguments, **options)


@define(np.argpartition, composite=True)
def argpartition(a: Any, kth: Any, axis: Any = -1) -> Any:
    a, axis = _with_axis(a, axis, None)
    places, result = _positions("argselect", a, kth, axis, False), np.empty(a.shape, np.intp)

    def argpartition_line(line: Any, target: Any) -> None:
        def fill(order: Any) -> None:
            order[:] = np.arange(len(order))
            for place in places:
                rearrange("argselect", dense(line), order, place)

        densely(fill, target)

    _along(argpartition_line, axis, a, result)
    return result


@define(method="argsort", of=(np.ndarray,), composite=True)
def argsort_method(a: Any, *arguments: Any, **options: Any) -> Any:
    return np.argsort(a, *arguments, **options)


LIBRARY.in_part[LIBRARY.methods[np.ndarray, "argsort"]] = LIBRARY.in_part[LIBRARY.functions[np.argsort]]


@define(method="argpartition", of=(np.ndarray,), composite=True)
def argpartition_method(a: Any, *arguments: Any, **options: Any) -> Any:
    return np.argpartition(a, *arguments, **options)


def _sort_in_place(is_native: bool, a: Any, axis: int = -1, kind: Any = None, *, stable: Any = None) -> None:
    if is_native:
        _sort_into(a, *_with_axis(a, operator.index(axis), None), _is_stable(kind, stable))
    else:
        a[...] = np.sort(a, operator.index(axis), kind, stable=stable)


def _partition_in_place(is_native: bool, a: Any, kth: Any, axis: int = -1) -> None:
    if is_native:
        _partition_into(a, _with_axis(a, operator.index(axis), None)[0], kth, axis, False)
    else:
        a[...] = np.partition(a, kth, operator.index(axis))


def _in_place(method: Any, context: Context, a: View, /, *arguments: Any, **options: Any) -> None:
    """A method has no host call, so one that has no native form is written with the function."""
    require_writeable(context, a, "sort array")
    with context.tentative() as take_back:
        try:
            context.inline(method, True, a, *arguments, **options)
        except NoLoweringError:
            take_back()
            context.inline(method, False, a, *arguments, **options)


define(method="sort", of=(np.ndarray,))(functools.partial(_in_place, _sort_in_place))
define(method="partition", of=(np.ndarray,))(functools.partial(_in_place, _partition_in_place))
