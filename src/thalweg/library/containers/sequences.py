"""Lists and deques. Their items are the rows from `_first` up to `_end`, so both ends can grow and shrink."""

import operator
import types
from collections import deque
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation.iteration import ResizedError, count_of, for_each, for_each_counted
from thalweg.frontend.state import rows as memory
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.forms import all_parts
from thalweg.frontend.state.merges import same
from thalweg.frontend.state.restarts import BOXED
from thalweg.frontend.state.table import RunTimeDeque, RunTimeList, RunTimeSequence
from thalweg.frontend.state.values import Placed, Site, Union, View, integer, python_type
from thalweg.ir.expressions import all_of, compare
from thalweg.library.containers.matching import all_match
from thalweg.library.containers.storage import as_count, is_constant, write_row
from thalweg.library.emit.basic_indexing import from_end
from thalweg.library.emit.compile_time import decline
from thalweg.library.registry import define
from thalweg.symbolic.polynomial import Poly, poly

_BOTH, _LISTS, _DEQUES = (RunTimeSequence,), (RunTimeList,), (RunTimeDeque,)
_FEWEST_ROWS = 8


@define(method="__new__", of=_BOTH, passes_on=True)
def make(context: Context, kind: type, site: Site, items: tuple[Any, ...] = (), **fields: Any) -> Any:
    for item in items:
        memory.learn(context, site, "item", memory.as_stored(context, item, site))
    # A box may be one of many that stay empty, and its rows are never on the stack.
    fewest = 0 if context.restarts.is_promoted((site, BOXED)) else _FEWEST_ROWS
    rows = memory.new_rows(context, site, poly(max(len(items), fewest)))
    for at, item in enumerate(items):
        memory.store(context, rows, poly(at), "item", item)
    return memory.new_object(context, kind, site, {"_first": 0, "_end": len(items), "_rows": rows, **fields})


@define(method="__len__", of=_BOTH, composite=True)
def size(items: Any) -> int:
    return as_count(items._end - items._first)


@define(method="__bool__", of=_BOTH, composite=True)
def is_filled(items: Any) -> bool:
    return len(items) > 0


def position_in(count: int, index: int) -> int:
    return range(count)[index]


@define(position_in)
def _checked_position(context: Context, count: Any, index: Any) -> Any:
    size, found = context.as_index(count), from_end(context, context.as_index(index), context.as_index(count), False)
    context.check(
        all_of(compare("greater_equal", found, 0), compare("less", found, size)), IndexError, "index out of range"
    )
    return integer(found)


def positions_in(count: int, part: slice) -> range:
    first, last, step = [None if end is None else operator.index(end) for end in (part.start, part.stop, part.step)]
    step = 1 if step is None else step
    low, high = (0, count) if step > 0 else (-1, count - 1)
    start = (low if step > 0 else high) if first is None else first + (count if first < 0 else 0)
    stop = (high if step > 0 else low) if last is None else last + (count if last < 0 else 0)
    return range(min(max(start, low), high), min(max(stop, low), high), step)


def _as_index(index: Any) -> int:
    return operator.index(index)


define(_as_index)(lambda context, index: integer(context.as_index(index)))


def _row_of(items: Any, index: Any) -> int:
    first = items._first
    return as_count(first + position_in(as_count(items._end - first), _as_index(index)))


def _make_room(items: Any, before: int, after: int) -> None:
    """Move to rows with at least so many free ones at each end, and with as many again as there are items."""
    count, old = len(items), items._rows
    first = 0 if is_constant(before) and not before else before + count + _FEWEST_ROWS
    rows = old.blank(first + 2 * count + after + _FEWEST_ROWS)
    rows.copy(first, old, items._first, count)
    items._rows, items._first, items._end = rows, first, first + count


def push(items: Any, item: Any, /) -> None:
    if items._end >= len(items._rows):
        _make_room(items, 0, 0)
    end = items._end
    items._rows.set(end, "item", item)
    items._end = end + 1


def _push_left(items: Any, item: Any) -> None:
    if items._first == 0:
        _make_room(items, 1, 0)
    items._first = first = items._first - 1
    items._rows.set(first, "item", item)


@define(method="append", of=_LISTS, takes_unions=True, passes_on=True)
def append(context: Context, items: Any, item: Any, /) -> None:
    if isinstance(items, Union):
        return context.split(items, lambda one: append(context, one, item))  # type: ignore[no-any-return]
    items = memory.to_grow(context, items)
    _prefer_static(context, items, item)
    context.inline(push, items, item)


def _prefer_static(context: Context, items: Any, item: Any) -> None:
    has_arrays = not isinstance(item, Placed) and any(isinstance(part, View) for part in all_parts(item))
    if has_arrays and not memory.is_lent(context, items):
        context.restarts.doubt(memory.origin_of(items))


def _reserve(items: Any, count: int) -> None:
    if items._end + count > len(items._rows):
        _make_room(items, 0, count)


def _push_each(items: Any, count: int, item_at: Any) -> None:
    _reserve(items, count)
    rows, end = items._rows, items._end
    for at in range(count):
        rows.set(end + at, "item", item_at(at))
    items._end = end + count


@define(method="extend", of=_LISTS)
def extend(context: Context, items: Any, more: Any, /) -> None:
    """A generator may look at the list, or raise, while that is half extended."""
    items = memory.to_grow(context, items)
    if python_type(more) is types.GeneratorType or not extends_at_once(context, items, more):
        for_each(context, more, lambda item: append(context, items, item))


def extends_at_once(context: Context, items: Any, more: Any) -> bool:
    """What has a known length needs one test for room, and its trips do not wait for each other."""
    if (count := count_of(context, more)) is None:
        return False
    with context.tentative() as take_back:
        context.check_order(count, memory.LONGEST, MemoryError)
        context.inline(_reserve, items, memory.as_count(context, integer(count)))
        rows, end = memory.field_of(context, items, "_rows"), context.as_index(memory.field_of(context, items, "_end"))

        def put(at: Poly, item: Any) -> None:
            _prefer_static(context, items, item)
            write_row(context, rows, integer(end + at), "item", item)

        try:
            for_each_counted(context, more, count, put)
        except ResizedError:
            take_back()
            return False
    memory.set_field(context, items, "_end", integer(end + count))
    return True


@define(method="__iadd__", of=_BOTH, composite=True)
def grow(items: Any, more: Any) -> Any:
    if isinstance(more, np.ndarray):
        return np.array(list(items)) + more
    items.extend(more)
    return items


@define(method="__add__", of=_LISTS, composite=True)
def joined(items: Any, more: Any) -> Any:
    if not isinstance(more, list):
        return _as_operand(items, more) + more
    both = list(items)
    both.extend(more)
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


@define(method="__imul__", of=_LISTS, composite=True)
def repeat(items: Any, count: Any) -> Any:
    if isinstance(count, np.ndarray):
        return np.array(items) * count
    items[:] = items * count
    return items


def _require_list(items: Any) -> None:
    if not isinstance(items, list):
        raise TypeError("sequence index must be integer, not 'slice'")


@define(method="__getitem__", of=_BOTH, composite=True)
def read(items: Any, index: Any) -> Any:
    if not isinstance(index, slice):
        return items._rows[_row_of(items, index), "item"]
    _require_list(items)
    picked, rows, first, part = positions_in(len(items), index), items._rows, items._first, _new_list()
    _push_each(part, as_count(len(picked)), lambda at: rows[first + picked.start + at * picked.step, "item"])
    return part


def _new_list() -> Any:
    return []


define(_new_list)(lambda context: make(context, list, context.site()))


@define(method="__setitem__", of=_BOTH, composite=True)
def write(items: Any, index: Any, value: Any) -> None:
    if not isinstance(index, slice):
        items._rows.set(_row_of(items, index), "item", value)
        return
    _require_list(items)
    picked, new = positions_in(len(items), index), list(value)
    if picked.step == 1:
        _resize_gap(items, picked.start, len(picked), len(new))
    elif len(new) != len(picked):
        raise ValueError("attempt to assign a sequence to an extended slice of another size")
    for at, item in enumerate(new):
        items._rows.set(items._first + picked.start + at * picked.step, "item", item)


def _resize_gap(items: Any, start: int, old: int, new: int) -> None:
    """Where so many items were, from this position on, make room for another number of them."""
    if items._end + new - old > len(items._rows):
        _make_room(items, 0, new)
    rows, at, end = items._rows, items._first + start, items._end
    rows.shift(at + new, at + old, end - at - old)
    rows.clear(end + new - old, end)
    items._end = as_count(end + new - old)


@define(method="__delitem__", of=_BOTH, composite=True)
def delete(items: Any, index: Any) -> None:
    if not isinstance(index, slice):
        _take(items, index)
        return
    _require_list(items)
    picked, rows, first, kept = positions_in(len(items), index), items._rows, items._first, items._first
    if picked.step == 1:
        _resize_gap(items, picked.start, len(picked), 0)
        return
    for at in range(len(items)):
        if at not in picked:
            rows.move(kept, rows, first + at)
            kept += 1
    rows.clear(kept, items._end)
    items._end = kept


@define(method="pop", of=_LISTS, composite=True)
def _take(items: Any, index: Any = -1, /) -> Any:
    """The items on the shorter side close the gap."""
    at, rows, first, end = _row_of(items, index), items._rows, items._first, items._end
    item = rows[at, "item"]
    if index == 0 if is_constant(index) and index in (0, -1) else at - first < end - at:
        if not (is_constant(index) and index == 0):
            rows.shift(first + 1, first, at - first)
        rows.clear(first, first + 1)
        items._first = first + 1
    else:
        if not (is_constant(index) and index == -1):
            rows.shift(at, at + 1, end - at - 1)
        rows.clear(end - 1, end)
        items._end = end - 1
    return item


@define(method="insert", of=_BOTH, composite=True, takes_unions=True)
def insert(items: Any, index: Any, item: Any, /) -> None:
    if isinstance(items, deque) and len(items) == items.maxlen:
        raise IndexError("deque already at its maximum size")
    if is_constant(index) and index == 0:
        _push_left(items, item)
        return
    at = as_count(positions_in(len(items), slice(_as_index(index), None)).start)
    _resize_gap(items, at, 0, 1)
    items._rows.set(items._first + at, "item", item)


@define(method="reverse", of=_BOTH, composite=True)
def reverse(items: Any, /) -> None:
    rows, first, last = items._rows, items._first, items._end - 1
    spare = rows.blank(1)
    for k in range(len(items) // 2):
        spare.move(0, rows, first + k)
        rows.move(first + k, rows, last - k)
        rows.move(last - k, spare, 0)


@define(method="clear", of=_BOTH, composite=True)
def clear(items: Any, /) -> None:
    items._rows.clear(items._first, items._end)
    items._first = items._end = 0


@define(method="copy", of=_BOTH, composite=True)
def copy(items: Any, /) -> Any:
    return list(items) if isinstance(items, list) else deque(items, items.maxlen)


def are_equal(left: Any, right: Any) -> bool:
    return len(left) == len(right) and all_match(zip(left, right))  # noqa: B905


@define(deque)
def make_deque(context: Context, iterable: Any = (), maxlen: Any = None) -> Any:
    if maxlen is not None:
        context.check_order(0, maxlen := context.as_index(maxlen), ValueError, "maxlen must be non-negative")
        context.check_order(maxlen, memory.LONGEST, UnsupportedError, "this deque's maxlen is too large")
    made = make(context, deque, context.site("deque"), _most=None if maxlen is None else integer(maxlen))
    extend_deque(context, made, iterable)
    return made


define(attribute="maxlen", of=_DEQUES)(lambda context, items: memory.field_of(context, items, "_most"))
define(method="pop", of=_DEQUES)(lambda context, items: context.inline(_take, items, -1))
define(method="popleft", of=_DEQUES)(lambda context, items: context.inline(_take, items, 0))


@define(method="append", of=_DEQUES, composite=True, takes_unions=True)
def append_right(items: Any, item: Any, /) -> None:
    push(items, item)
    if items.maxlen is not None and len(items) > items.maxlen:
        items.popleft()


@define(method="appendleft", of=_DEQUES, composite=True, takes_unions=True)
def append_left(items: Any, item: Any, /) -> None:
    _push_left(items, item)
    if items.maxlen is not None and len(items) > items.maxlen:
        items.pop()


def _unshared(context: Context, items: Any, more: Any) -> Any:
    """A copy, if it may be the deque itself."""
    is_alike = python_type(more) is deque and same(memory.origin_of(more), memory.origin_of(items))
    return context.call(list, more) if is_alike else more


@define(method="extend", of=_DEQUES)
def extend_deque(context: Context, items: Any, more: Any, /) -> None:
    if memory.field_of(context, items, "_most") is None:
        extend(context, items, more)
    else:
        for_each(context, _unshared(context, items, more), lambda item: context.inline(append_right, items, item))


@define(method="extendleft", of=_DEQUES)
def extend_left(context: Context, items: Any, more: Any, /) -> None:
    for_each(context, _unshared(context, items, more), lambda item: context.inline(append_left, items, item))


@define(method="rotate", of=_DEQUES, composite=True)
def rotate(items: Any, steps: Any = 1, /) -> None:
    count = len(items)
    steps = _as_index(steps) % max(count, 1)
    if 2 * steps <= count:
        for _ in range(steps):
            _push_left(items, items.pop())
    else:
        for _ in range(count - steps):
            push(items, items.popleft())
