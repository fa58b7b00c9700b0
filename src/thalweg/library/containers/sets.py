"""Sets. One made of static items stays static for as long as it is only searched and counted.

One that takes its items from another set is `MERGED`: CPython has short cuts for that, which give another order.
"""

import operator
from collections import deque
from typing import Any

import numpy as np

from thalweg.frontend.evaluation.row_shapes import MERGED, REARRANGED
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import RunTimeSet
from thalweg.frontend.state.values import Container, is_number, is_static, python_type
from thalweg.library.containers import hash_tables
from thalweg.library.containers.hash_tables import enter, entries, find, leave, missing, note, row_in, see_order
from thalweg.library.containers.storage import as_count
from thalweg.library.emit.compile_time import decline
from thalweg.library.numbers.arithmetic import statically
from thalweg.library.registry import define

_SETS = (RunTimeSet,)
# A long sequence may well have few distinct items.
_MOST_EXPECTED = 4096


@define(set)
def make_set(context: Context, iterable: Any = ()) -> Any:
    site = context.site("set")
    if type(iterable) is tuple and iterable and is_static(iterable):
        if not context.restarts.is_promoted(site):
            return context.container(set, statically(context, dict.fromkeys, iterable).items(), site=site)
        # CPython folds a display of constants into a frozenset.
        for use in (MERGED, REARRANGED) if len(iterable) > 2 else ():
            context.restarts.note(site, use)
    is_sized = python_type(iterable) in (np.ndarray, list, deque, set, dict, range)
    expected = context.call(min, context.call(len, iterable), _MOST_EXPECTED) if is_sized else 0
    context.inline(update, made := hash_tables.make(context, set, site, expected, _finger=0), iterable)
    return made


define(method="__len__", of=(set,))(lambda context, members: len(context.contents(members)))
define(method="__bool__", of=(set,))(lambda context, members: bool(context.contents(members)))


@define(method="__contains__", of=(set,))
def search(context: Context, members: Container, item: Any) -> Any:
    if not (is_number(item) or item is None or isinstance(item, str | tuple)):
        context.promote(members)
    return context.call(operator.contains, tuple(key for key, _ in context.contents(members)), item)


def in_any_order(iterable: Any) -> Any:
    return iterable


@define(in_any_order, passes_on=True)
def _in_any_order(context: Context, iterable: Any) -> Any:
    if python_type(iterable) is set and context.is_run_time(iterable):
        return context.inline(entries, iterable, "members")
    is_static_set = isinstance(iterable, Container) and iterable.kind is set
    return tuple(key for key, _ in context.contents(iterable)) if is_static_set else iterable


def _merged(members: Any) -> Any:
    """CPython may rebuild its table even if no member comes or goes, so this counts as a change."""
    members._rows = members._rows
    note(members, MERGED)
    note(members, REARRANGED)
    return members


@define(method="add", of=_SETS, composite=True)
def add(members: Any, item: Any, /) -> None:
    row, slot, hashed = find(members, item)
    if row < 0:
        enter(members, item, slot, hashed)


@define(method="update", of=_SETS, composite=True)
def update(members: Any, /, *others: Any) -> None:
    for other in others:
        if isinstance(other, (set, dict)):
            _merged(members)
        for item in in_any_order(other):
            add(members, item)


@define(method="discard", of=_SETS, composite=True)
def discard(members: Any, item: Any, /) -> None:
    _take(members, item)


@define(method="remove", of=_SETS, composite=True)
def remove(members: Any, item: Any, /) -> None:
    if not _take(members, item):
        missing(item)


def _take(members: Any, item: Any) -> bool:
    note(members, REARRANGED)
    row, slot, _ = find(members, item)
    if row >= 0:
        leave(members, row, slot)
    return row >= 0


@define(method="pop", of=_SETS, composite=True)
def pop(members: Any, /) -> Any:
    see_order(members)
    note(members, REARRANGED)
    if not members:
        raise KeyError("pop from an empty set")
    mask = len(members._index) - 1
    slot = members._finger & mask
    while (row := row_in(members, slot)) < 0:
        slot = as_count(slot) + 1 & mask
    item, members._finger = members._rows[row, "key"], as_count(slot) + 1
    leave(members, row, slot)
    return item


def _as_set(items: Any) -> Any:
    return items if isinstance(items, set) else set(items)


@define(method="copy", of=_SETS, composite=True)
def copy(members: Any, /) -> Any:
    return set(members)


@define(method="union", of=_SETS, composite=True)
def union(members: Any, /, *others: Any) -> Any:
    made = set(members)
    update(made, *others)
    return made


@define(method="intersection", of=_SETS, composite=True)
def intersection(members: Any, other: Any, /, *others: Any) -> Any:
    """Of two equal items it takes the other's, unless that is the larger set."""
    made = _merged(set())
    if isinstance(other, set) and len(other) > len(members):
        _add_common(made, members, other)
    else:
        _add_common(made, other, members)
    return intersection(made, *others) if others else made


def _add_common(made: Any, items: Any, members: Any) -> None:
    for item in in_any_order(items):
        if item in members:
            add(made, item)


@define(method="difference", of=_SETS, composite=True)
def difference(members: Any, /, *others: Any) -> Any:
    made, excluded = _merged(set()), [_as_set(other) for other in others]
    for item in in_any_order(members):
        if not any(item in other for other in excluded):
            add(made, item)
    return made


@define(method="symmetric_difference", of=_SETS, composite=True)
def symmetric_difference(members: Any, other: Any, /) -> Any:
    made = set(members)
    symmetric_difference_update(made, other)
    return made


@define(method="symmetric_difference_update", of=_SETS, composite=True)
def symmetric_difference_update(members: Any, other: Any, /) -> None:
    _merged(members)
    for item in list(in_any_order(_as_set(other))):
        if not _take(members, item):
            add(members, item)


@define(method="difference_update", of=_SETS, composite=True)
def difference_update(members: Any, /, *others: Any) -> None:
    _merged(members)
    for other in others:
        for item in list(in_any_order(other)):
            _take(members, item)


@define(method="intersection_update", of=_SETS, composite=True)
def intersection_update(members: Any, /, *others: Any) -> None:
    kept = intersection(members, *others)
    members.clear()
    update(members, kept)


@define(method="issubset", of=_SETS, composite=True)
def is_subset(members: Any, other: Any, /) -> bool:
    other = _as_set(other)
    return len(members) <= len(other) and all(item in other for item in in_any_order(members))


@define(method="issuperset", of=_SETS, composite=True)
def is_superset(members: Any, other: Any, /) -> bool:
    return all(item in members for item in in_any_order(other))


@define(method="isdisjoint", of=_SETS, composite=True)
def is_disjoint(members: Any, other: Any, /) -> bool:
    return not any(item in members for item in in_any_order(other))


_OPERATORS = {"or_": union, "and_": intersection, "sub": difference, "xor": symmetric_difference}


def operate(name: str, left: Any, right: Any) -> Any:
    """An operator between two sets."""
    if name in _OPERATORS:
        return _OPERATORS[name](left, right)
    if name in ("eq", "ne"):
        return (len(left) == len(right) and is_subset(left, right)) == (name == "eq")
    if name not in ("le", "lt", "ge", "gt"):
        decline("this operator on sets")
    low, high = (left, right) if name in ("le", "lt") else (right, left)
    return is_subset(low, high) and (name in ("le", "ge") or len(low) < len(high))


def operate_in_place(name: str, members: Any, other: Any) -> Any:
    if name == "or_":
        members.update(other)
    elif name == "and_":
        members.intersection_update(other)
    elif name == "sub":
        members.difference_update(other)
    elif name == "xor":
        members.symmetric_difference_update(other)
    else:
        decline("this operator on sets")
    return members
