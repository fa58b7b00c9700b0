"""The methods that search and rearrange lists and tuples."""

import functools
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import RunTimeSequence
from thalweg.frontend.state.values import Container, is_static
from thalweg.library.containers.matching import has_nan, matches, require_findable
from thalweg.library.numbers.arithmetic import statically
from thalweg.library.registry import define

_SEQUENCES = (list, tuple, RunTimeSequence)


@define(method="index", of=_SEQUENCES, composite=True)
def index(items: Any, value: Any, /) -> int:
    require_findable(has_nan(value))
    for at, item in enumerate(items):
        if matches(value, item):
            return at
    raise ValueError("the value is not in the sequence")


@define(method="count", of=_SEQUENCES, composite=True)
def count(items: Any, value: Any, /) -> int:
    require_findable(has_nan(value))
    return sum(matches(value, item) for item in items)


@define(method="remove", of=(list, RunTimeSequence), composite=True)
def remove(items: Any, value: Any, /) -> None:
    del items[items.index(value)]


@define(method="__contains__", of=(RunTimeSequence,), composite=True)
def contains(items: Any, value: Any) -> bool:
    require_findable(has_nan(value))
    return any(matches(value, item) for item in items)


def _rearrange(method: Any, context: Context, items: Container, /, *arguments: Any) -> None:
    if not is_static(arguments[:1]):
        context.promote(items)
    held = list(context.contents(items))
    statically(context, method, held, *arguments)
    context.set_contents(items, held)


for _method in (list.insert, list.reverse, list.clear):
    define(method=_method.__name__, of=(list,))(functools.partial(_rearrange, _method))


@define(method="tolist", of=(np.ndarray, np.generic), composite=True)
def to_list(a: Any, /) -> Any:
    return [row.tolist() for row in a] if a.ndim else a.item()
