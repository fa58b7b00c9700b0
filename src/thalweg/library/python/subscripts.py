"""Subscripts, to read and to write."""

import contextlib
import operator
from typing import Any

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation.iteration import unroll
from thalweg.frontend.evaluation.like_things import picks
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import (
    UNBOUND,
    Container,
    Scalar,
    Site,
    View,
    integer,
    is_number,
    is_static,
    python_type,
    type_name,
)
from thalweg.ir.expressions import compare
from thalweg.library.containers import strings
from thalweg.library.emit.arrays import as_array, copy_into, is_sequence, require_writeable
from thalweg.library.emit.basic_indexing import index_parts, is_basic, position, select
from thalweg.library.emit.broadcasting import result_order
from thalweg.library.numbers.arithmetic import statically
from thalweg.library.numpy.indexing.advanced_indexing import gather, scatter, selection
from thalweg.library.numpy.shapes.reshaping import copied
from thalweg.library.python.built_ins import static_key
from thalweg.library.registry import define
from thalweg.symbolic.polynomial import Poly, poly

# A longer list that is written at a run-time index becomes a run-time list.
_MOST_STRINGS = 32
_MOST_BRANCHES = 8


def _static_slice(context: Context, owner: Any, part: slice) -> slice:
    bounds = (part.start, part.stop, part.step)
    if isinstance(owner, Container) and any(
        context.fixed(context.as_index(b)) is None for b in bounds if b is not None
    ):
        context.promote(owner)
    return slice(*(None if bound is None else context.static_integer(bound, "a slice of a list") for bound in bounds))


def _position(context: Context, index: Any, count: int) -> Poly:
    found = context.facts.simplify(position(context, index, poly(count), 0))
    return found if count else context.fail(IndexError, "index out of range")


def _by_position(context: Context, count: int, index: Any, action: Any) -> Any:
    """Act on the item of a tuple or a list that an index names, by branching if the index is dynamic."""
    found = _position(context, index, count)
    known = context.fixed(found)

    def among(low: int, high: int) -> Any:
        middle = (low + high) // 2
        if high - low == 1:
            return action(low)
        return context.branch(compare("less", found, middle), lambda: among(low, middle), lambda: among(middle, high))

    return among(0, count) if known is None else action(known)


def _read_array(context: Context, array: View, parts: tuple[Any, ...]) -> Any:
    if not all(map(is_basic, parts)):
        return gather(context, selection(context, array, parts))
    view, is_element = select(context, array, parts)
    if is_element:
        return context.load(view.memlet)
    # An array of no dimensions picks what an integer does, but gives a copy.
    is_copy = any(isinstance(part, View) for part in parts)
    return copied(context, view, result_order([view.memlet], view.shape)) if is_copy else view


def _write_array(context: Context, array: View, parts: tuple[Any, ...], value: Any) -> None:
    require_writeable(context, array)
    if not all(map(is_basic, parts)):
        scatter(context, selection(context, array, parts), value)
        return
    view, is_element = select(context, array, parts)
    if is_element and (is_sequence(value) or (isinstance(value, View) and value.ndim)):
        context.fail(ValueError, "setting an array element with a sequence.")
    copy_into(context, view, value)


def _has_many_strings(context: Context, owner: Any, items: tuple[Any, ...]) -> bool:
    """A loop that picks from such a list of the caller's would be compiled for each string."""
    if not (isinstance(owner, Container) and owner.origin and context.open_loops) or context.importer.standalone:
        return False
    is_untried = not context.restarts.is_promoted(Site(owner.origin))
    return is_untried and len(items) > _MOST_STRINGS and set(map(type, items)) == {str}


@define(operator.getitem)
def read(context: Context, owner: Any, index: Any) -> Any:
    if isinstance(owner, Scalar) and not owner.python:
        owner = as_array(context, owner)
    if isinstance(owner, View):
        return _read_array(context, owner, index_parts(context, index))
    if is_static(index) and (isinstance(owner, tuple) or is_static(owner)):
        return statically(context, operator.getitem, owner, index)
    if type(owner) is str:
        return context.inline(strings.read, owner, index)
    if (item := context.importer.item_of(owner, index)) is not UNBOUND:
        return item
    if python_type(owner) is dict:
        key = static_key(context, owner, index)
        return statically(context, operator.getitem, dict(context.contents(owner)), key)
    if is_number(owner) or owner is None:
        context.fail(TypeError, f"'{type_name(owner)}' object is not subscriptable")
    if not is_sequence(owner):
        raise UnsupportedError(f"a {type_name(owner)} cannot be indexed in compiled code")
    items = unroll(context, owner)
    if not isinstance(index, slice):
        found = _position(context, index, len(items))
        if found.constant is None:
            if _has_many_strings(context, owner, items):
                context.promote(owner)
            with context.tentative() as take_back, contextlib.suppress(picks.NotAlike):
                return picks.picked(context, found, items)
            take_back()
        return _by_position(context, len(items), integer(found), items.__getitem__)
    picked = statically(context, operator.getitem, items, _static_slice(context, owner, index))
    return context.container(list, picked) if isinstance(owner, Container) else picked


@define(operator.setitem, passes_on=True)
def write(context: Context, owner: Any, index: Any, value: Any) -> None:
    if isinstance(owner, View):
        _write_array(context, owner, index_parts(context, index), value)
    elif python_type(owner) is dict:
        context.set_contents(
            owner, (dict(context.contents(owner)) | {static_key(context, owner, index): value}).items()
        )
    elif python_type(owner) is list:

        def put(place: int | slice) -> None:
            items = list(context.contents(owner))
            if isinstance(place, slice) and context.is_run_time(value):
                context.promote(owner)
            statically(context, items.__setitem__, place, value if isinstance(place, int) else unroll(context, value))
            context.set_contents(owner, items)

        if not is_static(index) and not isinstance(index, slice) and len(context.contents(owner)) > _MOST_BRANCHES:
            context.promote(owner)
        if isinstance(index, slice):
            put(_static_slice(context, owner, index))
        else:
            _by_position(context, len(context.contents(owner)), index, put)
    elif isinstance(owner, tuple) or is_number(owner) or owner is None:
        context.fail(TypeError, f"'{type_name(owner)}' object does not support item assignment")
    else:
        raise UnsupportedError(f"compiled code cannot assign to an item of a {type_name(owner)}")
