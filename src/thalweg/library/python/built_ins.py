"""Python's built-in functions, and the methods of its lists and dicts."""

import dataclasses
import functools
import numbers
import operator
import types
from collections import deque
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation import records
from thalweg.frontend.evaluation.attributes import attribute
from thalweg.frontend.evaluation.iteration import (
    DICT_VIEWS,
    MOST_UNROLLED,
    Series,
    count_of,
    counted,
    for_each,
    iterate,
    iterator,
    lazily,
    length,
    unroll,
    use_up,
)
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.rows import holder
from thalweg.frontend.state.table import NoLoweringError, RunTime
from thalweg.frontend.state.values import (
    ONE_PASS,
    UNBOUND,
    Box,
    Container,
    Outside,
    Sealed,
    Structure,
    Union,
    View,
    exceeds_int64,
    integer,
    is_named_tuple,
    is_number,
    is_static,
    python_type,
    type_name,
)
from thalweg.ir.expressions import compare, from_poly
from thalweg.library.containers.sequences import extends_at_once, position_in, positions_in
from thalweg.library.containers.sets import in_any_order
from thalweg.library.numbers.arithmetic import statically
from thalweg.library.numbers.wide_integers import is_wide
from thalweg.library.python.iterators import best_of, zipped, zipped_strictly
from thalweg.library.registry import define


@define(len)
def size(context: Context, value: Any) -> Any:
    if value is None or is_number(value) or (isinstance(value, View) and not value.ndim):
        context.fail(TypeError, f"this {type_name(value)} has no len()")
    kind = python_type(value)
    if kind in ONE_PASS or (records.is_instance(context, value) and not hasattr(kind, "__len__")):
        context.fail(TypeError, f"a {type_name(value)} has no len()")
    if isinstance(value, Structure) and kind in DICT_VIEWS.values():
        return context.call(len, value.parts[0])
    known = context.importer.length_of(value)
    return integer(length(context, iterate(context, value))) if known is None else known


@define(range)
def make_range(context: Context, first: Any, stop: Any = ..., step: Any = 1) -> Structure:
    bounds = (0, first, step) if stop is ... else (first, stop, step)
    start, stop, step = map(context.as_index, bounds)
    if not context.surely(1, step) and not context.surely(step, -1):
        context.check(compare("not_equal", step, 0), ValueError, "range() arg 3 must not be zero")
    parts = zip(bounds, (start, stop, step), strict=True)
    return Structure(range, tuple(given if exceeds_int64(given) else integer(index) for given, index in parts))


def _bound(at: int, context: Context, span: Structure) -> Any:
    return span.parts[at]


for _at, _name in enumerate(("start", "stop", "step")):
    define(attribute=_name, of=(range,))(functools.partial(_bound, _at))


@define(method="__getitem__", of=(range,), composite=True)
def range_item(span: range, index: Any) -> Any:
    if not isinstance(index, slice):
        return span.start + span.step * position_in(len(span), operator.index(index))
    picked = positions_in(len(span), index)
    return range(span.start + span.step * picked.start, span.start + span.step * picked.stop, span.step * picked.step)


@define(enumerate)
def make_enumerate(context: Context, iterable: Any, start: Any = 0) -> Structure:
    start = start if python_type(start) is int else context.call(operator.index, start)
    iterable = lazily(context, iterable)
    if python_type(iterable) is types.GeneratorType or exceeds_int64(start):
        return context.inline(counted, iterable, start)  # type: ignore[no-any-return]
    return iterator(context, enumerate, iterable, start)


@define(zip)
def make_zip(context: Context, *iterables: Any, strict: Any = False) -> Structure:
    tables = [at for at, iterable in enumerate(iterables) if lazily(context, iterable) is not iterable]
    if len(tables) == 1 and types.GeneratorType not in map(python_type, iterables):
        iterables = tuple(lazily(context, iterable) for iterable in iterables)
    elif tables:
        raise UnsupportedError("compiled code cannot zip two dicts or sets", "Make a list of one of them.")
    paced = [at for at, iterable in enumerate(iterables) if python_type(iterable) is types.GeneratorType]
    if len(paced) > 1:
        raise UnsupportedError("compiled code cannot zip two generators", "Make a list of one of them.")
    if paced:
        before, (generator, *after) = iterables[: paced[0]], iterables[paced[0] :]
        for column in (*before, *after):
            use_up(context, column)
        return context.inline(zipped, before, generator, tuple(after), strict)  # type: ignore[no-any-return]
    lengths = [length(context, iterate(context, iterable)) for iterable in iterables] if strict else []
    pairs = iterator(context, zip, *iterables)
    if all(context.surely(lengths[0], other) and context.surely(other, lengths[0]) for other in lengths[1:]):
        return pairs
    return context.inline(zipped_strictly, pairs, tuple(map(integer, lengths)))  # type: ignore[no-any-return]


@define(reversed)
def make_reversed(context: Context, sequence: Any) -> Structure:
    if python_type(sequence) in (*ONE_PASS, set):
        context.fail(TypeError, f"'{type_name(sequence)}' object is not reversible")
    if records.is_instance(context, sequence) and not is_named_tuple(sequence):
        raise UnsupportedError(f"compiled code cannot reverse a {type_name(sequence)}", "Make a list of it first.")
    size = context.call(len, sequence) if python_type(sequence) in (list, deque) else None
    return iterator(
        context, reversed, sequence, len(context.resized) if isinstance(holder(context, sequence), Box) else size
    )


@define(slice)
def make_slice(context: Context, *bounds: Any) -> Any:
    return statically(context, slice, *bounds)


@define(tuple)
def make_tuple(context: Context, iterable: Any = ()) -> tuple[Any, ...]:
    try:
        return unroll(context, iterable)
    except NoLoweringError:
        raise UnsupportedError("a tuple's length must be known when the function is called", "Use a list.") from None


@define(list, method="copy", of=(list,))
def make_list(context: Context, iterable: Any = ()) -> Any:
    made, count = context.new_list(()), count_of(context, iterable)
    if count is not None and not context.is_run_time(made) and not context.restarts.is_barred(made.site):
        if (context.assumptions.sample(from_poly(count)) or 0) > MOST_UNROLLED:
            context.give_memory(made.site)
    if not (context.is_run_time(made) and extends_at_once(context, made, iterable)):
        context.call(list.extend, made, iterable)
    return made


def static_key(context: Context, target: Container, key: Any) -> Any:
    """The dict is promoted if the key is not known."""
    key = context.chosen(key)
    if python_type(key) is int and not is_static(key) and not context.open_loops:
        known = context.fixed(context.as_index(key))
        key = key if known is None else known
    if not is_static(key):
        context.promote(target)
    return key


@define(dict, method="copy", of=(dict,), passes_on=True)
def make_dict(context: Context, source: Any = (), /, **keywords: Any) -> Any:
    if context.restarts.is_promoted(site := context.site("dict")):
        made = context.call(RunTime, dict, site)
    else:
        made = context.container(dict, (), site=site)
    if context.is_run_time(made):
        context.call(dict.update, made, source, **keywords)
    else:
        context.state[made] = tuple((_entries(context, made, source) | keywords).items())
    return made


def _entries(context: Context, target: Container, source: Any) -> dict[Any, Any]:
    try:
        pairs = context.contents(source) if python_type(source) is dict else unroll(context, source)
    except NoLoweringError:
        context.promote(target)
    entries = {}
    for pair in (unroll(context, context.chosen(pair) if isinstance(pair, Union) else pair) for pair in pairs):
        if len(pair) != 2:
            context.fail(ValueError, f"dictionary update sequence element has length {len(pair)}; 2 is required")
        entries[static_key(context, target, pair[0])] = pair[1]
    return entries


@define(method="get", of=(dict,), passes_on=True)
def get(context: Context, mapping: Container, key: Any, default: Any = None) -> Any:
    if (item := context.importer.item_of(mapping, key)) is not UNBOUND:
        return item
    key = static_key(context, mapping, key)
    return dict(context.contents(mapping)).get(key, default)


@define(method="append", of=(list,), passes_on=True)
def append(context: Context, target: Container, item: Any) -> None:
    context.append(target, item)


@define(method="extend", of=(list,))
def extend(context: Context, target: Container, more: Any) -> None:
    for_each(
        context,
        context.contents(target) if more is target else more,
        lambda item: context.call(list.append, target, item),
    )


@define(method="pop", of=(list, dict))
def pop(context: Context, target: Container, *arguments: Any) -> Any:
    held, keys = target.kind(context.contents(target)), arguments[:1]
    if target.kind is list and not is_static(keys):
        context.promote(target)
    item = statically(context, held.pop, *(static_key(context, target, key) for key in keys), *arguments[1:])
    context.set_contents(target, held.items() if target.kind is dict else held)
    return item


@define(operator.delitem)
def delete(context: Context, target: Any, key: Any) -> None:
    if not isinstance(target, Container) or target.kind not in (list, dict):
        raise NoLoweringError("this `del`")
    if isinstance(key, slice):
        context.promote(target)
    pop(context, target, key)


@define(method="update", of=(dict,))
def update(context: Context, target: Container, source: Any = (), /, **keywords: Any) -> None:
    added = _entries(context, target, source) | keywords
    context.set_contents(target, (dict(context.contents(target)) | added).items())


@define(method="setdefault", of=(dict,), composite=True)
def set_default(target: dict[Any, Any], key: Any, default: Any = None) -> Any:
    if key not in target:
        target[key] = default
    return target[key]


@define(functools.partial, passes_on=True)
def make_partial(context: Context, function: Any, /, *arguments: Any, **keywords: Any) -> Structure:
    return Structure(functools.partial, (function, arguments, context.container(dict, keywords.items())))


@define(dataclasses.replace, passes_on=True)
def replace(context: Context, instance: Any, /, **changes: Any) -> Any:
    kind = python_type(instance)
    names = getattr(kind, "_fields", None) or [field.name for field in dataclasses.fields(kind) if field.init]
    kept = {name: records.member(context, instance, name) for name in names if name not in changes}
    return context.call(records.class_of(context, instance), **kept, **changes)


@define(hasattr)
def has_attribute(context: Context, owner: Any, name: Any) -> bool:
    if isinstance(name, str) and records.is_instance(context, owner):
        return records.has_member(context, owner, name)
    # An instance of one of these has just what its class has.
    if not isinstance(name, str) or not (
        isinstance(owner, View | Container | Box | tuple | str | None) or is_number(owner)
    ):
        raise UnsupportedError(f"only Python can tell whether this {type_name(owner)} has an attribute")
    return any(name in vars(base) for base in python_type(owner).__mro__)


@define(getattr)
def get_attribute(context: Context, owner: Any, name: Any, *default: Any) -> Any:
    if default and not has_attribute(context, owner, name):
        return default[0]
    if not isinstance(name, str) or not (default or records.is_instance(context, owner)):
        raise NoLoweringError(f"the attribute {name} of a {type_name(owner)}")
    return attribute(context, owner, name)


@define(super)
def make_super(context: Context, kind: Any = None, instance: Any = None) -> Structure:
    if not isinstance(kind, Outside) or not records.is_instance(context, instance):
        raise UnsupportedError("compiled code supports super() in the methods of instances alone", "Name the class.")
    return Structure(super, (kind, instance))


def _require_own_class(context: Context, value: Any) -> None:
    """Compiled code has one kind of generator and one of method for Python's many, as the library knows."""
    is_stand_in = isinstance(value, Structure) and value.kind in (types.GeneratorType, types.MethodType, reversed)
    if isinstance(value, Sealed) or (is_stand_in and context.scopes[-1].function.path is not None):
        raise UnsupportedError("only Python can tell the class of this object")


@define(type, passes_on=True)
def type_of(context: Context, value: Any) -> Any:
    _require_own_class(context, value)
    return records.class_of(context, value) if records.is_instance(context, value) else python_type(value)


@define(callable, passes_on=True)
def is_callable(context: Context, value: Any) -> bool:
    return any("__call__" in vars(base) for base in python_type(value).__mro__)


@define(isinstance, passes_on=True)
def is_instance(context: Context, value: Any, classes: Any) -> Any:
    answer = statically(context, issubclass, python_type(value), _classes(context, context.chosen(classes)))
    if answer or isinstance(value, Sealed):
        _require_own_class(context, value)
    return answer


def _classes(context: Context, classes: Any) -> Any:
    """The second argument of `isinstance` as Python's own object."""
    if isinstance(classes, tuple):
        return tuple(_classes(context, part) for part in classes)
    if isinstance(classes, Outside) and isinstance(classes.value, types.UnionType):
        return _classes(context, context.importer.follow(classes.value, classes.path, ("field", "__args__")))
    if not is_static(classes) and not isinstance(classes, Outside):
        raise UnsupportedError("the classes of `isinstance` must be known when the function is called", "Name them.")
    return classes.value if isinstance(classes, Outside) else classes


@define(np.isscalar)
def is_scalar(context: Context, value: Any) -> bool:
    return issubclass(python_type(value), numbers.Number | np.generic | str | bytes)


def _extreme(name: str, context: Context, *arguments: Any, key: Any = None, default: Any = ...) -> Any:
    if not arguments or (len(arguments) > 1 and default is not ...):
        context.fail(TypeError, f"{name}() takes one iterable, or several arguments and no default")
    candidates, beats = arguments if len(arguments) > 1 else arguments[0], operator.lt if name == "min" else operator.gt
    candidates = lazily(context, candidates if key is not None else context.call(in_any_order, candidates))
    if key is not None or default is not ... or python_type(candidates) in ONE_PASS:
        return context.inline(best_of, candidates, beats, key, *([] if default is ... else [default]))
    series = iterate(context, candidates)
    context.check_order(1, length(context, series), ValueError, f"{name}() arg is an empty sequence")
    if isinstance(series, Series):
        return context.inline(_best, series.item(series.start), candidates, beats)
    are_indices = all(python_type(item) is int and not (is_wide(item) or exceeds_int64(item)) for item in series)
    if are_indices and not is_static(series):
        pick = context.facts.minimum if name == "min" else context.facts.maximum
        return integer(functools.reduce(pick, map(context.as_index, series)))
    return context.inline(_best, series[0], series[1:], beats)


def _best(best: Any, candidates: Any, beats: Any) -> Any:
    for candidate in candidates:
        best = candidate if beats(candidate, best) else best
    return best


define(min)(functools.partial(_extreme, "min"))
define(max)(functools.partial(_extreme, "max"))


@define(divmod, composite=True)
def divide_with_remainder(a: Any, b: Any) -> tuple[Any, Any]:
    return a // b, a % b
