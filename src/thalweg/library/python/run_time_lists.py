"""Lists of numbers whose length is not static. They live in arrays that double as they fill.

The evaluator learns which types the items of each have. A long list of the caller's is one too, and is only read.
"""

import operator
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation.iteration import for_each
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import NoLoweringError, RunTimeList
from thalweg.frontend.state.values import (
    Buffer,
    Container,
    NumberType,
    Scalar,
    Union,
    View,
    alternatives_of,
    as_scalar,
    integer,
    is_number,
    type_name,
)
from thalweg.ir.dtypes import DTYPES
from thalweg.library.emit.compile_time import decline
from thalweg.library.registry import define
from thalweg.symbolic.polynomial import ZERO

_LISTS = (RunTimeList,)


def _type_of(number: Any) -> NumberType:
    return NumberType(as_scalar(number).dtype, as_scalar(number).python)


def _to_change(context: Context, items: Container, *added: Any) -> Buffer:
    """The contents, once it has been learnt that they may have these among them."""
    if items.origin is not None:
        context.importer.fix_length(items)
        raise UnsupportedError("compiled code cannot change a long list of the caller's", "Pass an array.")
    options = [option for item in added for option in alternatives_of(item)]
    for other in (option for option in options if not is_number(option)):
        cause = f"a list whose length varies can hold only numbers in compiled code, and not a {type_name(other)}"
        context.restarts.bar(items.site, UnsupportedError(cause, "Fill an array instead.", context.location))
    context.restarts.learn(items.site, list(map(_type_of, options)))
    return context.buffer(items)


def _resize(context: Context, items: Container, count: Any, *arrays: Any) -> None:
    held = _to_change(context, items)
    context.state[items] = Buffer(held.kind, (count, *(arrays or held.parts[1:])))


@define(RunTimeList)
def make(context: Context, site: Any, items: tuple[Any, ...]) -> Any:
    types, made = context.restarts.item_types(site), Container(list, site=site)
    tags = context.allocate(DTYPES["int8"], [ZERO]) if len(types) > 1 else None
    columns = [context.allocate(dtype, [ZERO]) for dtype in dict.fromkeys(number.dtype for number in types)]
    context.state[made] = Buffer(types, (0, tags, *columns))
    for item in items:
        append(context, made, item)
    return made


@define(method="__len__", of=_LISTS)
def size(context: Context, items: Container) -> Any:
    context.facts = context.facts.assume(count := context.as_index(context.buffer(items).count))
    return integer(count)


@define(method="__bool__", of=_LISTS, composite=True)
def is_filled(items: list[Any]) -> bool:
    return len(items) > 0


def _with_room(array: Any, count: int) -> Any:
    if count >= len(array):
        larger = np.empty(2 * count + 16, array.dtype)
        larger[: len(array)] = array
        array = larger
    return array


def position_in(count: int, index: int) -> int:
    if not -count <= index < count:
        raise IndexError("index out of range")
    return index + count if index < 0 else index


def _store(context: Context, held: Buffer, position: Any, item: Any) -> None:
    def store_one(number: Any) -> None:
        column = held.columns[held.column_of(_type_of(number))]
        context.call(operator.setitem, column, position, Scalar(as_scalar(number).expr))
        if held.tags:
            context.call(operator.setitem, held.tags, position, held.kind.index(_type_of(number)))

    context.split(item, store_one)


@define(method="append", of=_LISTS)
def append(context: Context, items: Container, item: Any) -> None:
    held, count = _to_change(context, items, item), size(context, items)
    arrays = [array and context.inline(_with_room, array, count) for array in held.parts[1:]]
    _resize(context, items, integer(context.as_index(count) + 1), *arrays)
    _store(context, context.buffer(items), count, item)


@define(method="extend", of=_LISTS)
def extend(context: Context, items: Container, more: Any) -> None:
    if more is items:
        raise UnsupportedError("compiled code cannot extend a list by itself", "Extend it by a copy.")
    for_each(context, more, lambda item: append(context, items, item))


@define(method="__iadd__", of=_LISTS)
def grow(context: Context, items: Container, more: Any) -> Any:
    if isinstance(more, View):
        return context.inline(joined, items, more)
    extend(context, items, more)
    return items


@define(method="__add__", of=_LISTS, composite=True)
def joined(items: Any, more: Any) -> Any:
    if not isinstance(more, list):
        return _as_operand(items, more) + more
    both = list(items)
    both += more
    return both


@define(method="__radd__", of=_LISTS, composite=True)
def joined_after(items: Any, first: Any) -> Any:
    return joined(first, items) if isinstance(first, list) else first + _as_operand(items, first)


def _as_operand(items: Any, other: Any) -> Any:
    """Only NumPy makes an array of a list that it is added to."""
    if isinstance(other, (np.ndarray, np.generic)):
        return np.array(items)
    if not isinstance(other, (int, float, complex, tuple, range, str)):
        decline("adding a list to this object")
    raise TypeError("a list can be concatenated only with a list")


def positions_in(count: int, part: slice) -> range:
    first, last, step = [None if end is None else operator.index(end) for end in (part.start, part.stop, part.step)]
    step = 1 if step is None else step
    low, high = (0, count) if step > 0 else (-1, count - 1)
    start = (low if step > 0 else high) if first is None else first + (count if first < 0 else 0)
    stop = (high if step > 0 else low) if last is None else last + (count if last < 0 else 0)
    return range(min(max(start, low), high), min(max(stop, low), high), step)


def _sliced(items: Any, part: slice) -> Any:
    return [items[at] for at in positions_in(len(items), part)]


def _position(context: Context, items: Container, index: Any) -> Any:
    if isinstance(index, slice):
        raise NoLoweringError("changing a slice of a list whose length varies")
    return context.inline(position_in, size(context, items), integer(context.as_index(index)))


@define(method="__getitem__", of=_LISTS)
def read(context: Context, items: Container, index: Any) -> Any:
    if isinstance(index, slice):
        return context.inline(_sliced, items, index)
    position, held = _position(context, items, index), context.buffer(items, is_swept=context.open_loops > 0)
    if not held.kind:
        context.fail(IndexError, "list index out of range")
    loaded = [context.call(operator.getitem, column, position) for column in held.columns]
    options = tuple(Scalar(loaded[held.column_of(number)].expr, number.python) for number in held.kind)
    tag = held.tags and context.call(operator.getitem, held.tags, position)
    return Union(context.as_index(tag), options) if tag else options[0]


@define(method="__setitem__", of=_LISTS)
def write(context: Context, items: Container, index: Any, item: Any) -> None:
    position = _position(context, items, index)
    _store(context, _to_change(context, items, item), position, item)


def _in_each_array(context: Context, items: Container, move: Any, *arguments: Any) -> None:
    for array in filter(None, _to_change(context, items).parts[1:]):
        context.inline(move, array, size(context, items), *arguments)


def _close_gap(array: Any, count: int, position: int) -> None:
    for at in range(position, count - 1):
        array[at] = array[at + 1]


def _open_gap(array: Any, count: int, position: int) -> None:
    for at in range(count - 1, position, -1):
        array[at] = array[at - 1]


def _reverse(array: Any, count: int) -> None:
    array[:count] = array[:count][::-1]


@define(method="pop", of=_LISTS)
def pop(context: Context, items: Container, index: Any = -1, /) -> Any:
    item = read(context, items, position := _position(context, items, index))
    if index != -1:
        _in_each_array(context, items, _close_gap, position)
    _resize(context, items, integer(context.as_index(size(context, items)) - 1))
    return item


define(method="__delitem__", of=_LISTS)(pop)


@define(method="insert", of=_LISTS)
def insert(context: Context, items: Container, index: Any, item: Any, /) -> None:
    onward = slice(integer(context.as_index(index)), None)
    position = context.inline(positions_in, size(context, items), onward).parts[0]
    append(context, items, item)
    _in_each_array(context, items, _open_gap, position)
    _store(context, context.buffer(items), position, item)


define(method="reverse", of=_LISTS)(lambda context, items: _in_each_array(context, items, _reverse))
define(method="clear", of=_LISTS)(lambda context, items: _resize(context, items, 0))
define(method="copy", of=_LISTS)(lambda context, items: context.call(list, items))
