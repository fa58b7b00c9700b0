"""Stand for the one of several like things that a run-time index names, with no branch for each.

    layers[k]["w"]    ->    w = pick k of layers[0]["w"], layers[1]["w"], ...

Numbers come from a formula or a table, and arrays from a `Pick` or a view that moves with the index. Dicts and
instances stay a union, and whatever is read from it is picked in turn.
"""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Sequence
from typing import Any

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.emitter import PathEnds
from thalweg.frontend.state.merges import are_numbers_alike, kind_of_value, parts_of, rebuilt, same
from thalweg.frontend.state.pending_nodes import is_empty
from thalweg.frontend.state.table import LookUp
from thalweg.frontend.state.values import UNBOUND, Container, Outside, Union, View, integer, python_type
from thalweg.ir.expressions import AXES, Array, compare
from thalweg.ir.nodes import Pick
from thalweg.symbolic.polynomial import Poly, poly

# Between two things, one branch chooses.
FEWEST_PICKED = 3


class NotAlike(Exception):
    """Only a branch for each can choose among these."""


def picked(context: Context, index: Poly, values: Sequence[Any]) -> Any:
    """The index must be in range."""
    first = values[0]
    if all(same(first, value) for value in values):
        return first
    if len(values) < FEWEST_PICKED:
        raise NotAlike
    if all(type(value) is int and abs(value) < 2**32 for value in values):
        with contextlib.suppress(NotAlike):
            return integer(_in_step(index, [poly(value) for value in values]))
    if all(are_numbers_alike(first, value) for value in values):
        return context.call(LookUp, tuple(values), integer(index))
    if _are_objects(values):
        return Union(index, tuple(values))
    if any(kind_of_value(value) != kind_of_value(first) for value in values) or isinstance(first, Union):
        raise NotAlike
    if isinstance(first, View):
        return _view(context, index, values)
    columns = zip(*(parts_of(value) or () for value in values), strict=True)
    return rebuilt(first, [picked(context, index, column) for column in columns])


def _are_objects(values: Sequence[Any]) -> bool:
    return all(
        isinstance(value, Container | Outside) and python_type(value) is python_type(values[0]) for value in values
    )


def _in_step(index: Poly, values: Sequence[Poly]) -> Poly:
    step = values[1] - values[0]
    if any(value is not values[0] + step * at for at, value in enumerate(values)) or not step.symbols.isdisjoint(AXES):
        raise NotAlike
    return values[0] + step * index


def _view(context: Context, index: Poly, views: Sequence[View]) -> View:
    first, arrays = views[0].memlet, tuple(view.memlet.array for view in views)
    is_one_array = len(set(arrays)) == 1
    if not is_one_array and (context.importer.standalone or context.open_nests):
        raise NotAlike
    for view in (view.memlet for view in views):
        layouts = ((*one.shape, *one.array.shape, *one.array.strides) for one in (view, first))
        if (view.part, view.array.dtype, view.array.order) != (first.part, first.array.dtype, first.array.order):
            raise NotAlike
        if not all(a is b or context.specialise(compare("equal", a, b)) for a, b in zip(*layouts, strict=True)):
            raise NotAlike
    indices = tuple(_in_step(index, column) for column in zip(*(view.memlet.indices for view in views), strict=True))
    array = first.array
    if not is_one_array:
        array = Array(array.name, array.dtype, array.shape, array.strides, array.order)
        context.emit(Pick(array, index, arrays))
    flags, merged = {view.writeable for view in views}, frozenset[str]().union(*(view.may_be for view in views))
    if len(flags) > 1:
        raise NotAlike
    return View(first._replace(array=array, indices=indices), flags.pop(), None, merged)


def looked_into(context: Context, union: Union, action: Callable[[Any], Any]) -> Any:
    """What the action gives for a union of like objects, if all that it does is to read from them."""
    last = len(union.alternatives) - 1
    if last + 1 < FEWEST_PICKED or not _are_objects(union.alternatives):
        raise NotAlike
    if context.facts.constant_bounds(union.tag, -1, last + 1) != (0, last):
        raise NotAlike
    before, length, answers = dict(context.state), len(context.region), []
    with context.tentative() as take_back, contextlib.suppress(NotAlike, PathEnds):
        for alternative in union.alternatives:
            answers.append(action(alternative))
            changes = (key for key, value in context.state.items() if before.get(key, UNBOUND) is not value)
            is_read = all(isinstance(key, Container) and key.origin is None and key not in before for key in changes)
            if not (is_read and is_empty(context.region[length:])):
                raise NotAlike
        return picked(context, union.tag, answers)
    take_back()
    raise NotAlike
