"""Lists whose length is not static.

A list of numbers lives in arrays that double as they fill. Any other, and one that must itself be passed around at
run time, is a real Python list that host calls work on. Either way the evaluator learns which forms its items have.
"""

import collections
import functools
import heapq
import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend import records
from thalweg.frontend.context import Context
from thalweg.frontend.forms import Form, forms_of
from thalweg.frontend.host import call_host
from thalweg.frontend.iteration import for_each
from thalweg.frontend.table import RunTimeList
from thalweg.frontend.values import (
    Buffer,
    Container,
    Handle,
    Held,
    Outside,
    Scalar,
    Union,
    View,
    as_scalar,
    integer,
    is_static,
    python_type,
)
from thalweg.ir.dtypes import BOOL, DTYPES, INT64
from thalweg.library.compile_time import decline
from thalweg.library.probing import form_of_object
from thalweg.library.python_numbers import statically
from thalweg.library.registry import define
from thalweg.symbolic.polynomial import ZERO

_LISTS = (RunTimeList,)
# The level of a site whose lists are Python's own. At 0 they are static, and at 1 they may live in arrays.
_AS_HANDLE = 2


def _site(items: Any) -> Any:
    return items.held.site if isinstance(items, Handle) else items.site


def item_forms(context: Context, items: Any) -> tuple[Form, ...]:
    if isinstance(items, Handle) and isinstance(items.parts[0], Outside):
        samples = context.importer.sample_items(items.parts[0])
        context.lessons.learn(
            _site(items), [form_of_object(context, item, (_site(items), "item"), False) for item in samples]
        )
    return context.lessons.forms(_site(items))


def _admit(context: Context, items: Any, item: Any) -> None:
    """Learn that the list may hold the item. A list that it holds must be a real one."""
    for part in _inside(item):
        if isinstance(part, Container) and part.kind is list:
            context.lessons.promote(part.site)
    context.lessons.learn(_site(items), forms_of(item))


def _inside(value: Any) -> list[Any]:
    parts = value.alternatives if isinstance(value, Union) else value if isinstance(value, tuple) else None
    return [value] if parts is None else [found for part in parts for found in _inside(part)]


def _handle(context: Context, site: Any, kind: type, function: str, *arguments: Any) -> Any:
    held = context.lessons.held.setdefault((site, kind), Held(kind, site=site))
    return call_host(context, function, arguments, forms=[Form("handle", detail=held)])


@define(RunTimeList)
def make(context: Context, site: Any, items: tuple[Any, ...]) -> Any:
    forms = context.lessons.forms(site)
    if context.lessons.level(site) >= _AS_HANDLE or any(form.kind not in ("python", "numpy") for form in forms):
        made = _handle(context, site, list, "builtins.list")
    else:
        made = Container(list, site=site)
        tags = context.allocate(DTYPES["int8"], [ZERO]) if len(forms) > 1 else None
        columns = [context.allocate(dtype, [ZERO]) for dtype in dict.fromkeys(form.dtype for form in forms) if dtype]
        context.state[made] = Buffer(
            Buffer, (context.lessons.held.setdefault((site, forms), Held(list, forms)), 0, tags, *columns)
        )
    for item in items:
        append(context, made, item)
    return made


@define(collections.deque)
def make_deque(context: Context, iterable: Any = (), maxlen: Any = None) -> Any:
    made = _handle(context, context.site("deque"), collections.deque, "collections.deque", (), maxlen)
    extend(context, made, iterable)
    return made


@define(set)
def make_set(context: Context, iterable: Any = ()) -> Any:
    made = _handle(context, context.site("set"), set, "builtins.set")
    for_each(context, iterable, lambda item: _in_python(".add", True, None, context, made, item))
    return made


@define(method="__iter__", of=_LISTS)
def in_order(context: Context, items: Any) -> Any:
    """A set's items as a list, which can be indexed."""
    return _handle(context, _site(items), list, "builtins.list", items) if python_type(items) is set else items


def _as_handle(context: Context, items: Any) -> Handle:
    if not isinstance(items, Handle):
        if python_type(items) is not list:
            raise UnsupportedError("this needs a list")
        context.lessons.promote(items.site)
    return items


def _replace(context: Context, items: Container, count: Any, *arrays: Any) -> None:
    held = context.state[items]
    context.state[items] = Buffer(Buffer, (held.parts[0], count, *(arrays or held.parts[2:])))


@define(method="__len__", of=_LISTS)
def size(context: Context, items: Any) -> Any:
    if isinstance(items, Handle):
        count = call_host(context, "builtins.len", [items], forms=[Form("python", INT64)])
    else:
        count = context.state[items].count
    context.facts = context.facts.assume(known := context.as_index(count))
    return integer(known)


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
        (form,) = forms_of(number)
        context.inline(_set, held.columns[held.column_of(form)], position, Scalar(as_scalar(number).expr))
        if held.tags:
            context.inline(_set, held.tags, position, held.forms.index(form))

    context.split(item, store_one)


def _set(array: Any, position: int, value: Any) -> None:
    array[position] = value


def _get(array: Any, position: int) -> Any:
    return array[position]


@define(method="append", of=_LISTS)
def append(context: Context, items: Any, item: Any) -> None:
    if any(isinstance(part, Outside) for part in getattr(item, "alternatives", [item])):
        item = context.split(item, functools.partial(records.by_value, context))
    _admit(context, items, item)
    if isinstance(items, Handle):
        call_host(context, ".append", [items, item])
        return
    count = size(context, items)
    arrays = [array and context.inline(_with_room, array, count) for array in context.state[items].parts[2:]]
    _replace(context, items, integer(context.as_index(count) + 1), *arrays)
    _store(context, context.state[items], count, item)


@define(method="extend", of=_LISTS)
def extend(context: Context, items: Any, more: Any) -> None:
    if more is items:
        raise UnsupportedError("compiled code cannot extend a list by itself", "Extend it by a copy.")
    for_each(context, more, lambda item: append(context, items, item))


@define(method="__iadd__", of=_LISTS)
def grow(context: Context, items: Any, more: Any) -> Any:
    if isinstance(more, View) and python_type(items) is list:
        return context.inline(joined, items, more)
    extend(context, items, more)
    return items


@define(method="__add__", of=_LISTS, composite=True)
def joined(items: Any, more: Any) -> Any:
    if not isinstance(items, list):
        decline("adding to a deque or a set")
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


def _take(context: Context, items: Handle, function: str, *arguments: Any) -> Any:
    forms = item_forms(context, items)
    item = call_host(context, function, [items, *arguments], forms=forms, aliases=True)
    return item if forms else context.fail(UnsupportedError, "the type of this list's items could not be worked out")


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
    return context.inline(position_in, size(context, items), integer(context.as_index(index)))


@define(method="__getitem__", of=_LISTS)
def read(context: Context, items: Any, index: Any) -> Any:
    if isinstance(index, slice) and python_type(items) is list:
        return context.inline(_sliced, items, index)
    if isinstance(items, Handle):
        return _take(context, items, "operator.getitem", index)
    position, held = _position(context, items, index), context.state[items]
    if not held.forms:
        context.fail(IndexError, "list index out of range")
    loaded = [context.inline(_get, column, position) for column in held.columns]
    options = tuple(Scalar(loaded[held.column_of(form)].expr, form.kind == "python") for form in held.forms)
    return Union(context.as_index(context.inline(_get, held.tags, position)), options) if held.tags else options[0]


@define(method="__setitem__", of=_LISTS)
def write(context: Context, items: Any, index: Any, item: Any) -> None:
    if isinstance(index, slice):
        raise UnsupportedError("compiled code cannot assign to a slice of a list whose length varies", "Use an array.")
    _admit(context, items, item)
    if isinstance(items, Handle):
        call_host(context, "operator.setitem", [items, index, item])
    else:
        position = _position(context, items, index)
        _store(context, context.state[items], position, item)


@define(method="pop", of=_LISTS)
def pop(context: Context, items: Any, *index: Any) -> Any:
    if isinstance(items, Handle) or index not in ((), (-1,)):
        return _take(context, _as_handle(context, items), ".pop", *index)
    item = read(context, items, -1)
    _replace(context, items, integer(context.as_index(size(context, items)) - 1))
    return item


@define(method="copy", of=_LISTS)
def copy(context: Context, items: Any) -> Any:
    kind = python_type(items)
    return context.call(list, items) if kind is list else _handle(context, _site(items), kind, ".copy", items)


def _in_python(
    function: str, adds: bool, gives: Any, context: Context, items: Any, *arguments: Any, reverse: Any = None
) -> Any:
    """`adds` says that the last argument goes into the list. `gives` is the answer's dtype, or `list` for an item."""
    keywords = {} if reverse is None else {"reverse": reverse}
    if function[0] == "." and not context.is_run_time_list(items) and python_type(items) is list:
        held = list(context.contents(items))
        needs_values = function in (".sort", ".remove", ".index", ".count")
        if is_static((reverse, *arguments[: None if needs_values else 1])) and (
            is_static(tuple(held)) or not needs_values
        ):
            answer = statically(context, getattr(held, function[1:]), *arguments, **keywords)
            context.set_contents(items, held)
            return answer
    handle = _as_handle(context, items)
    if adds:
        _admit(context, handle, arguments[-1])
    if gives is list:
        return _take(context, handle, function, *arguments)
    return call_host(context, function, [handle, *arguments], keywords, [Form("python", gives)] if gives else [])


@define(method="sort", of=(*_LISTS, list))
def sort(context: Context, items: Any, *, key: Any = None, reverse: Any = None) -> None:
    if key is None:
        _in_python(".sort", False, None, context, items, reverse=reverse)
    else:
        context.inline(_sort_by, items, key, reverse or False)


def _sort_by(items: Any, key: Any, reverse: bool) -> None:
    for at, item in enumerate(sorted(items, key=key, reverse=reverse)):
        items[at] = item


def _through_host(function: str, adds: bool = False, gives: Any = None) -> Callable[..., Any]:
    return functools.partial(_in_python, function, adds, gives)


for _name in ("reverse", "clear", "remove", "rotate", "insert", "appendleft", "popleft", "index", "count"):
    _gives = {"popleft": list, "index": INT64, "count": INT64}.get(_name)
    define(method=_name, of=(*_LISTS, list) if hasattr(list, _name) else _LISTS)(
        _through_host(f".{_name}", _name in ("insert", "appendleft"), _gives)
    )
define(method="add", of=_LISTS)(_through_host(".add", adds=True))
define(method="discard", of=_LISTS)(_through_host(".discard"))
define(method="__delitem__", of=_LISTS)(_through_host("operator.delitem"))
define(method="__contains__", of=_LISTS)(_through_host("operator.contains", gives=BOOL))
define(heapq.heapify)(_through_host("heapq.heapify"))
define(heapq.heappush)(_through_host("heapq.heappush", adds=True))
define(heapq.heappop)(_through_host("heapq.heappop", gives=list))
for _name in ("heapreplace", "heappushpop"):
    define(getattr(heapq, _name))(_through_host(f"heapq.{_name}", True, list))
