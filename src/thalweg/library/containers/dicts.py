"""Dicts whose keys are known only at run time, `defaultdict` and `Counter`."""

import functools
from collections import Counter, defaultdict
from typing import Any

from thalweg.frontend.evaluation.iteration import DICT_VIEWS
from thalweg.frontend.state import rows as memory
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import RUN_TIME, RunTimeCounter, RunTimeDefaultDict, RunTimeDict
from thalweg.frontend.state.values import Structure, python_type
from thalweg.library.containers.hash_tables import enter, find, leave, make, missing
from thalweg.library.containers.matching import all_match
from thalweg.library.containers.storage import is_constant
from thalweg.library.emit.compile_time import decline
from thalweg.library.registry import define
from thalweg.runtime.containers.rows import HOLE

_DICTS, _COUNTERS = (RunTimeDict,), (RunTimeCounter,)


def _view(kind: type, context: Context, mapping: Any) -> Structure:
    return Structure(kind, (mapping,))


for _name, _kind in DICT_VIEWS.items():
    define(method=_name, of=(dict, RunTimeDict))(functools.partial(_view, _kind))


@define(method="__getitem__", of=_DICTS, composite=True)
def read(mapping: Any, key: Any) -> Any:
    row, slot, hashed = find(mapping, key)
    if row >= 0:
        return mapping._rows[row, "value"]
    if isinstance(mapping, Counter):
        return 0
    if not isinstance(mapping, defaultdict) or mapping.default_factory is None:
        missing(key)
    value = mapping.default_factory()
    if is_constant(mapping.default_factory):
        enter(mapping, key, slot, hashed, value)
    else:
        mapping[key] = value
    return value


@define(method="__setitem__", of=_DICTS, composite=True)
def write(mapping: Any, key: Any, value: Any) -> None:
    row, slot, hashed = find(mapping, key)
    if row >= 0:
        mapping._rows.set(row, "value", value)
    else:
        enter(mapping, key, slot, hashed, value)


@define(method="get", of=_DICTS, composite=True)
def get(mapping: Any, key: Any, default: Any = None, /) -> Any:
    row = find(mapping, key)[0]
    return mapping._rows[row, "value"] if row >= 0 else default


@define(method="setdefault", of=_DICTS, composite=True)
def set_default(mapping: Any, key: Any, default: Any = None, /) -> Any:
    row, slot, hashed = find(mapping, key)
    if row >= 0:
        return mapping._rows[row, "value"]
    enter(mapping, key, slot, hashed, default)
    return default


@define(method="pop", of=_DICTS, composite=True)
def pop(mapping: Any, key: Any, /, *default: Any) -> Any:
    row, slot, _ = find(mapping, key)
    if row < 0:
        return default[0] if default else missing(key)
    value = mapping._rows[row, "value"]
    leave(mapping, row, slot)
    return value


@define(method="__delitem__", of=_DICTS, composite=True)
def delete(mapping: Any, key: Any) -> None:
    pop(mapping, key, *((None,) if isinstance(mapping, Counter) else ()))


@define(method="popitem", of=_DICTS, composite=True)
def pop_item(mapping: Any, /) -> Any:
    if not mapping:
        raise KeyError("popitem(): dictionary is empty")
    mapping._end = mapping._end - 1
    while mapping._rows[mapping._end, "hash"] == HOLE:
        mapping._end = mapping._end - 1
    key = mapping._rows[mapping._end, "key"]
    return key, pop(mapping, key)


def _require_no_mapping(source: Any) -> None:
    pass


@define(_require_no_mapping)
def _refuse_mappings(context: Context, source: Any) -> None:
    if hasattr(kind := python_type(source), "keys") and kind not in RUN_TIME:
        decline("a dict made from this mapping")


@define(method="update", of=_DICTS, composite=True)
def update(mapping: Any, source: Any = (), /, **keywords: Any) -> None:
    _require_no_mapping(source)
    for key, value in source.items() if isinstance(source, dict) else source:
        mapping[key] = value
    for key, value in keywords.items():
        mapping[key] = value


@define(method="copy", of=_DICTS, composite=True)
def copy(mapping: Any, /) -> Any:
    return defaultdict(mapping.default_factory, mapping) if isinstance(mapping, defaultdict) else type(mapping)(mapping)


def merged(mapping: Any, other: Any) -> Any:
    both = mapping.copy()
    both.update(other)
    return both


def are_equal(left: Any, right: Any) -> bool:
    if isinstance(left, Counter) and isinstance(right, Counter):
        return all(left[key] == right[key] for counts in (left, right) for key in counts)
    has_keys = len(left) == len(right) and all(key in right for key in left)
    return has_keys and all_match((value, right[key]) for key, value in left.items())


@define(dict.fromkeys, composite=True)
def from_keys(keys: Any, value: Any = None, /) -> Any:
    return dict((key, value) for key in keys)  # noqa: C402


@define(defaultdict, passes_on=True)
def make_default_dict(context: Context, factory: Any = None, /, *source: Any, **keywords: Any) -> Any:
    if factory is not None and not context.call(callable, factory):
        context.fail(TypeError, "first argument must be callable or None")
    made = make(context, defaultdict, context.site("defaultdict"), _factory=factory)
    context.inline(update, made, *source, **keywords)
    return made


@define(attribute="default_factory", of=(RunTimeDefaultDict,))
def default_factory(context: Context, mapping: Any) -> Any:
    return memory.field_of(context, mapping, "_factory")


@define(Counter)
def make_counter(context: Context, source: Any = None, /, **keywords: Any) -> Any:
    context.inline(count_up, made := make(context, Counter, context.site("Counter")), source, **keywords)
    return made


@define(method="update", of=_COUNTERS, composite=True)
def count_up(counts: Any, source: Any = None, /, **keywords: Any) -> None:
    if isinstance(source, dict):
        was_empty = not counts
        for key, count in source.items():
            counts[key] = count if was_empty else count + counts[key]
    elif source is not None:
        for key in source:
            row, slot, hashed = find(counts, key)
            if row >= 0:
                counts._rows.set(row, "value", counts._rows[row, "value"] + 1)
            else:
                enter(counts, key, slot, hashed, 1)
    if keywords:
        count_up(counts, keywords)


@define(method="subtract", of=_COUNTERS, composite=True)
def count_down(counts: Any, source: Any, /) -> None:
    for key, count in source.items() if isinstance(source, dict) else ((key, 1) for key in source):
        counts[key] = counts[key] - count


@define(method="total", of=_COUNTERS, composite=True)
def total(counts: Any) -> Any:
    return sum(counts.values())


@define(method="most_common", of=_COUNTERS, composite=True)
def most_common(counts: Any, n: Any = None) -> Any:
    ranked = sorted(counts.items(), key=lambda pair: pair[1], reverse=True)
    return ranked if n is None else ranked[: max(n, 0)]


@define(method="elements", of=_COUNTERS, composite=True)
def elements(counts: Any) -> Any:
    return (key for key, count in counts.items() for _ in range(count))
