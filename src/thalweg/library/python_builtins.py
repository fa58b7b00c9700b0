"""Python's built-in functions, and the methods of its lists and dicts."""

import functools
import operator
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.context import Context
from thalweg.frontend.iteration import Series, iterate, length, unroll
from thalweg.frontend.values import (
    Container,
    Outside,
    Structure,
    View,
    integer,
    is_number,
    is_static,
    python_type,
    type_name,
)
from thalweg.ir.expressions import compare
from thalweg.library.python_numbers import statically
from thalweg.library.registry import define


@define(len)
def size(context: Context, value: Any) -> Any:
    if value is None or is_number(value) or (isinstance(value, View) and not value.ndim):
        context.fail(TypeError, f"this {type_name(value)} has no len()")
    return integer(length(context, iterate(context, value)))


@define(range)
def make_range(context: Context, first: Any, stop: Any = ..., step: Any = 1) -> Structure:
    start, stop, step = map(context.as_index, (0, first, step) if stop is ... else (first, stop, step))
    if not context.surely(1, step) and not context.surely(step, -1):
        context.check(compare("not_equal", step, 0), ValueError, "range() arg 3 must not be zero")
    return Structure(range, tuple(map(integer, (start, stop, step))))


@define(enumerate)
def make_enumerate(context: Context, iterable: Any, start: Any = 0) -> Structure:
    return Structure(enumerate, (iterable, start))


@define(zip)
def make_zip(context: Context, *iterables: Any, strict: Any = False) -> Structure:
    lengths = [length(context, iterate(context, iterable)) for iterable in iterables] if strict else []
    for other in lengths[1:]:
        context.check(compare("equal", lengths[0], other), ValueError, "zip() arguments have different lengths")
    return Structure(zip, iterables)


@define(reversed)
def make_reversed(context: Context, sequence: Any) -> Structure:
    return Structure(reversed, (sequence,))


@define(slice)
def make_slice(context: Context, *bounds: Any) -> Any:
    return statically(context, slice, *bounds)


@define(tuple)
def make_tuple(context: Context, iterable: Any = ()) -> tuple[Any, ...]:
    return unroll(context, iterable)


@define(list, method="copy", of=(list,))
def make_list(context: Context, iterable: Any = ()) -> Container:
    return context.container(list, unroll(context, iterable))


def static_key(context: Context, key: Any) -> Any:
    if python_type(key) is int and not is_static(key):
        return context.static_integer(key, "the key of a dict")
    if not is_static(key):
        raise UnsupportedError(
            "the keys of a dict must be known when the function is called", "Count into an array instead."
        )
    return key


@define(dict, method="copy", of=(dict,))
def make_dict(context: Context, source: Any = (), /, **keywords: Any) -> Container:
    pairs = context.contents(source) if python_type(source) is dict else unroll(context, source)
    entries = {static_key(context, key): value for key, value in (unroll(context, pair) for pair in pairs)}
    return context.container(dict, (entries | keywords).items())


@define(method="items", of=(dict,))
def items(context: Context, mapping: Container) -> tuple[Any, ...]:
    return context.contents(mapping)


@define(method="keys", of=(dict,))
def keys(context: Context, mapping: Container) -> tuple[Any, ...]:
    return tuple(key for key, _ in context.contents(mapping))


@define(method="values", of=(dict,))
def values(context: Context, mapping: Container) -> tuple[Any, ...]:
    return tuple(value for _, value in context.contents(mapping))


@define(method="get", of=(dict,))
def get(context: Context, mapping: Container, key: Any, default: Any = None) -> Any:
    return dict(context.contents(mapping)).get(static_key(context, key), default)


@define(method="append", of=(list,))
def append(context: Context, target: Container, item: Any) -> None:
    context.set_contents(target, (*context.contents(target), item))


@define(method="extend", of=(list,))
def extend(context: Context, target: Container, more: Any) -> None:
    context.set_contents(target, context.contents(target) + unroll(context, more))


@define(isinstance)
def is_instance(context: Context, value: Any, classes: Any) -> Any:
    wanted = tuple(
        c.value if isinstance(c, Outside) else c for c in (classes if isinstance(classes, tuple) else [classes])
    )
    return statically(context, issubclass, python_type(value), wanted)


@define(np.isscalar)
def is_scalar(context: Context, value: Any) -> bool:
    return is_number(value) or isinstance(value, str)


def _extreme(name: str, context: Context, *arguments: Any) -> Any:
    series = arguments if len(arguments) > 1 else iterate(context, arguments[0])
    context.check_order(1, length(context, series), ValueError, f"{name}() arg is an empty sequence")
    beats = operator.lt if name == "min" else operator.gt
    if isinstance(series, Series):
        return context.inline(_best, series.item(series.start), arguments[0], beats)
    if all(python_type(item) is int for item in series) and not is_static(series):
        pick = context.facts.minimum if name == "min" else context.facts.maximum
        return integer(functools.reduce(pick, map(context.as_index, series)))
    return context.inline(_best, series[0], series[1:], beats)


def _best(best: Any, candidates: Any, beats: Any) -> Any:
    for candidate in candidates:
        best = candidate if beats(candidate, best) else best
    return best


define(min)(functools.partial(_extreme, "min"))
define(max)(functools.partial(_extreme, "max"))


@define(sum, composite=True)
def total(iterable: Any, /, start: Any = 0) -> Any:
    for item in iterable:
        start = start + item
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


@define(divmod, composite=True)
def divide_with_remainder(a: Any, b: Any) -> tuple[Any, Any]:
    return a // b, a % b
