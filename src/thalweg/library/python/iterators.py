"""The functions that make or consume iterators, or apply a function to each item, in the input language."""

import functools
import itertools
import math
import operator
import sys
from collections.abc import Iterator
from typing import Any

import numpy as np

from thalweg.frontend.evaluation.iteration import Series, iterate, iterator, length
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import Entry
from thalweg.frontend.state.values import Structure, View, integer, python_type
from thalweg.library.containers.sets import in_any_order
from thalweg.library.emit.broadcasting import result_order
from thalweg.library.registry import define

_COMPENSATES = sys.version_info >= (3, 12)


@define(sum, composite=True)
def total(iterable: Any, /, start: Any = 0) -> Any:
    if _COMPENSATES:
        return _compensated_total(iterable, start)
    for item in iterable:
        start = start + item
    return start


def _compensated_total(iterable: Any, total: Any) -> Any:
    """Neumaier's summation, for as long as the numbers are Python's own floats."""
    lost = 0.0
    for item in iterable:
        if type(total) is float and type(item) is float:
            larger, smaller = (total, item) if abs(total) >= abs(item) else (item, total)
            total += item
            lost += (larger - total) + smaller
        elif type(total) is float and not isinstance(item, int):
            total, lost = _made_up(total, lost) + item, 0.0
        else:
            total = total + item
    return _made_up(total, lost) if type(total) is float else total


def _made_up(total: float, lost: float) -> float:
    return total + lost if lost and math.isfinite(lost) else total


@define(math.prod, composite=True)
def multiplied(iterable: Any, /, *, start: Any = 1) -> Any:
    for item in iterable:
        start = start * item
    return start


@define(any, composite=True)
def any_true(iterable: Any) -> bool:
    for item in iterable:
        if item:
            return True
    return False


@define(all, composite=True)
def all_true(iterable: Any) -> bool:
    for item in iterable:
        if not item:
            return False
    return True


def best_of(candidates: Any, beats: Any, key: Any, *default: Any) -> Any:
    """The first candidate that no later one beats."""
    leader: tuple[Any, ...] = ()
    for candidate in candidates:
        merit = candidate if key is None else key(candidate)
        if not leader or beats(merit, leader[1]):
            leader = (candidate, merit)
    if not leader and not default:
        raise ValueError("the argument of min() or max() is an empty sequence")
    return leader[0] if leader else default[0]


@define(functools.reduce, composite=True)
def fold(function: Any, iterable: Any, /, *initial: Any) -> Any:
    state = initial
    for item in iterable:
        state = (function(state[0], item),) if state else (item,)
    if not state:
        raise TypeError("reduce() of empty iterable with no initial value")
    return state[0]


@define(sorted, composite=True)
def in_order(iterable: Any, /, *, key: Any = None, reverse: bool = False) -> list[Any]:
    items = list(in_any_order(iterable) if key is None else iterable)
    items.sort(key=key, reverse=reverse)
    return items


@define(iter, composite=True)
def in_turn(iterable: Any, /) -> Iterator[Any]:
    yield from iterable


def _is_iterator(value: Any) -> bool:
    return hasattr(type(value), "__next__")


define(_is_iterator)(lambda context, value: hasattr(python_type(value), "__next__"))


@define(next, composite=True)
def first(items: Any, /, *default: Any) -> Any:
    if not _is_iterator(items):
        raise TypeError("this object is not an iterator")
    for item in items:
        return item
    if not default:
        raise StopIteration
    return default[0]


@define(map, composite=True)
def mapped(function: Any, first: Any, /, *others: Any) -> Iterator[Any]:
    for item in zip(first, *others) if others else first:  # noqa: B905
        yield function(*item) if others else function(item)


@define(filter, composite=True)
def filtered(function: Any, iterable: Any, /) -> Iterator[Any]:
    for item in iterable:
        if item if function is None else function(item):
            yield item


def zipped(before: tuple[Any, ...], generator: Any, after: tuple[Any, ...], strict: bool) -> Iterator[Any]:
    """A zip in which one generator sets the pace. It is not asked for an item once an earlier column has ended."""
    at = 0
    if strict or _all_reach(before, at):
        for item in generator:
            if not _all_reach(before + after if strict else after, at):
                if strict:
                    raise ValueError("zip() arguments have different lengths")
                return
            yield *[_item_at(column, at) for column in before], item, *[_item_at(column, at) for column in after]
            at += 1
            if not strict and not _all_reach(before, at):
                return
    if strict and any(at < _count(column) for column in before + after):
        raise ValueError("zip() arguments have different lengths")


def zipped_strictly(pairs: Any, lengths: tuple[int, ...]) -> Iterator[Any]:
    """The lengths are compared only when one has run out."""
    yield from pairs
    if min(lengths) != max(lengths):
        raise ValueError("zip() arguments have different lengths")


def _all_reach(columns: tuple[Any, ...], at: int) -> bool:
    return all(at < _count(column) for column in columns)


def _count(iterable: Any) -> int:
    return len(list(iterable))


define(_count)(lambda context, iterable: integer(length(context, iterate(context, iterable))))


def _item_at(iterable: Any, at: int) -> Any:
    return list(iterable)[at]


@define(_item_at)
def _find_item(context: Context, iterable: Any, at: Any) -> Any:
    series = iterate(context, iterable)
    if isinstance(series, Series):
        return series.item(series.start + context.as_index(at))
    return context.call(operator.getitem, series, at)


@define(itertools.product, composite=True)
def product(*iterables: Any, repeat: int = 1) -> Iterator[Any]:
    if repeat < 0:
        raise ValueError("repeat argument cannot be negative")
    return _nested(tuple([_snapshot(iterable) for iterable in iterables]) * repeat)


def _snapshot(iterable: Any) -> Any:
    """The items as they are now, in a form that can be read many times."""
    if isinstance(iterable, np.ndarray):
        return iterable.copy() if iterable.ndim == 1 else iterable
    return iterable if isinstance(iterable, (tuple, range, str)) else list(iterable)


def _nested(pools: tuple[Any, ...]) -> Iterator[Any]:
    if not pools:
        yield ()
    else:
        for item in pools[0]:
            for rest in _nested(pools[1:]):
                yield item, *rest


@define(itertools.chain, composite=True)
def chain(*iterables: Any) -> Iterator[Any]:
    for iterable in iterables:
        yield from iterable


@define(itertools.repeat, passes_on=True)
def repeat(context: Context, object: Any, times: Any) -> Structure:
    return iterator(context, itertools.repeat, object, integer(context.as_index(times)))


@define(itertools.count, composite=True)
def count(start: Any = 0, step: Any = 1) -> Iterator[Any]:
    while True:
        yield start
        start = start + step


@define(itertools.pairwise, composite=True)
def pairwise(iterable: Any, /) -> Iterator[Any]:
    previous: tuple[Any, ...] = ()
    for item in iterable:
        if previous:
            yield previous[0], item
        previous = (item,)


@define(itertools.accumulate, composite=True)
def accumulate(iterable: Any, func: Any = None) -> Iterator[Any]:
    func = operator.add if func is None else func
    state: tuple[Any, ...] = ()
    for item in iterable:
        state = (func(state[0], item),) if state else (item,)
        yield state[0]


@define(itertools.combinations, composite=True)
def combinations(iterable: Any, r: int) -> Iterator[Any]:
    if r < 0:
        raise ValueError("r must be non-negative")
    return _choose(_snapshot(iterable), r, 0)


def _choose(pool: Any, count: int, first: int) -> Iterator[Any]:
    if count == 0:
        yield ()
    else:
        for at in range(first, len(pool)):
            for rest in _choose(pool, count - 1, at + 1):
                yield pool[at], *rest


@define(np.vectorize)
def vectorize(context: Context, function: Any) -> Structure:
    return Structure(functools.partial, (Entry(_vectorized), (function,), None))


def _vectorized(context: Context, function: Any, *arguments: Any) -> Any:
    return context.inline(_for_each_element, Entry(_memory_order), function, *arguments)


def _memory_order(context: Context, *arrays: View) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The axes from slow to fast in what a ufunc makes of arrays of one shape, and the inverse of that order."""
    order = result_order([array.memlet for array in arrays], arrays[0].shape)
    return order, tuple(map(order.index, range(len(order))))


def _for_each_element(memory_order: Any, function: Any, *arguments: Any) -> Any:
    """The first answer gives the dtype. The function sees NumPy scalars in that trial, and then Python's numbers."""
    arrays = np.broadcast_arrays(*arguments)
    order, back = memory_order(*arrays)
    columns = [array.transpose(order).flatten() for array in arrays]
    if columns[0].size == 0:
        raise ValueError("cannot call `vectorize` on size 0 inputs unless `otypes` is set")
    trial = function(*[column[0] for column in columns])
    parts = trial if isinstance(trial, tuple) else (trial,)
    outputs = [np.empty(columns[0].size, np.asarray(part).dtype) for part in parts]
    for at in range(columns[0].size):
        answer = function(*[column[at].item() for column in columns])
        for position, output in enumerate(outputs):
            output[at] = answer[position] if len(outputs) > 1 else answer
    shaped = tuple([output.reshape(arrays[0].transpose(order).shape).transpose(back) for output in outputs])
    return shaped if len(shaped) > 1 else shaped[0]


@define(np.apply_along_axis, composite=True)
def apply_along_axis(func1d: Any, axis: int, arr: Any, *args: Any, **kwargs: Any) -> Any:
    lanes = np.moveaxis(np.asarray(arr), axis, -1)
    if math.prod(lanes.shape[:-1]) == 0:
        raise ValueError("Cannot apply_along_axis when any iteration dimensions are 0")
    first = np.asarray(func1d(lanes[(0,) * (lanes.ndim - 1)], *args, **kwargs))
    answers = np.empty(lanes.shape[:-1] + first.shape, first.dtype)
    for at, index in enumerate(np.ndindex(lanes.shape[:-1])):
        answers[index] = first if at == 0 else func1d(lanes[index], *args, **kwargs)
    kept, place = lanes.ndim - 1, axis % lanes.ndim
    return answers.transpose(*range(place), *range(kept, answers.ndim), *range(place, kept))


@define(np.piecewise, composite=True)
def piecewise(x: Any, condlist: Any, funclist: Any, *args: Any, **kw: Any) -> Any:
    x = np.asarray(x)
    is_single = np.isscalar(condlist) or (x.ndim > 0 and not isinstance(condlist[0], (list, np.ndarray)))
    masks = np.asarray([condlist] if is_single else condlist, dtype=bool)
    if not 0 <= len(funclist) - len(masks) <= 1:
        raise ValueError("piecewise needs a function for each condition, and at most one more")
    result = np.zeros_like(x)
    for at, piece in enumerate(funclist):
        mask = masks[at] if at < len(masks) else ~masks.any(axis=0)
        if not callable(piece):
            result[mask] = piece
        elif (chosen := x[mask]).size:
            result[mask] = piece(chosen, *args, **kw)
    return result


@define(np.ndindex, composite=True)
def ndindex(*shape: Any) -> Iterator[Any]:
    yield from itertools.product(
        *[range(size) for size in (shape[0] if len(shape) == 1 and isinstance(shape[0], tuple) else shape)]
    )


@define(np.ndenumerate, composite=True)
def ndenumerate(arr: Any) -> Iterator[Any]:
    arr = np.asarray(arr)
    for index in np.ndindex(arr.shape):
        yield index, arr[index]
