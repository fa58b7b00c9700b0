"""Subscripts, to read and to write."""

import operator
from typing import Any

from thalweg.errors import UnsupportedError
from thalweg.frontend.context import Context
from thalweg.frontend.iteration import unroll
from thalweg.frontend.values import Container, Scalar, View, is_number, is_static, python_type, type_name
from thalweg.ir.dtypes import INT64_MAX, UINT64
from thalweg.ir.expressions import AXES, Const, all_of, apply, compare, from_poly
from thalweg.library.arrays import as_array, copy_into, is_sequence, require_writeable
from thalweg.library.python_builtins import static_key
from thalweg.library.python_numbers import statically
from thalweg.library.registry import define
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, ceil_divide, maximum, minimum, poly


def _from_end(context: Context, index: Poly, size: Poly, for_shape: bool) -> Poly:
    """The index, with the size added if it is negative."""
    if context.surely(0, index, for_shape):
        return index
    if context.surely(index, -1, for_shape):
        return index + size
    return context.polynomial(apply("where", compare("less", index, 0), from_poly(index + size), from_poly(index)))


def position(context: Context, value: Any, size: Poly, axis: int) -> Poly:
    """Where an integer index points, once it is checked."""
    if isinstance(value, Scalar) and value.dtype is UINT64:
        value = Scalar(apply("minimum", value.expr, Const(INT64_MAX, UINT64)))
    index = context.as_index(value)
    found = _from_end(context, index, size, False)
    tests = [] if context.surely(0, found) else [compare("greater_equal", found, 0)]
    tests += [] if context.surely(found + 1, size) else [compare("less", found, size)]
    context.check(all_of(*tests), IndexError, "index ", index, f" is out of bounds for axis {axis} with size ", size)
    return found


def _clamp(context: Context, bound: Poly, low: Poly, high: Poly) -> Poly:
    bound = bound if context.surely(low, bound, True) else context.facts.maximum(bound, low)
    return bound if context.surely(bound, high, True) else context.facts.minimum(bound, high)


def _span(context: Context, part: slice, size: Poly, step: Poly, forward: bool) -> tuple[Poly, Poly]:
    """The first index and the length of a slice whose direction is known."""
    low, high = (ZERO, size) if forward else (-ONE, size - 1)
    ends = [low, high] if forward else [high, low]
    for which, bound in enumerate((part.start, part.stop)):
        if bound is not None:
            ends[which] = _clamp(context, _from_end(context, context.as_index(bound), size, True), low, high)
    distance = ends[1] - ends[0] if forward else ends[0] - ends[1]
    distance = distance if context.surely(0, distance, True) else context.facts.maximum(distance, 0)
    return ends[0], context.facts.simplify(ceil_divide(distance, step if forward else -step))


def slice_axis(context: Context, part: slice, size: Poly) -> tuple[Poly, Poly, Poly]:
    """The first index, the step and the length of a slice."""
    step = ONE if part.step is None else context.as_index(part.step)
    forward = context.specialise(compare("greater", step, 0))
    if not forward:
        context.check(compare("not_equal", step, 0), ValueError, "slice step cannot be zero")
    if forward is not None:
        first, count = _span(context, part, size, step, forward)
        return first, step, count
    sign = maximum(minimum(step, 1), 0)
    up, down = _span(context, part, size, step, True), _span(context, part, size, step, False)
    first, count = (sign * rising + (1 - sign) * falling for rising, falling in zip(up, down, strict=True))
    context.facts = context.facts.assume(count)
    return first, step, count


def _is_integer(part: Any) -> bool:
    if isinstance(part, Scalar) or (isinstance(part, View) and not part.ndim):
        return part.dtype.kind in "iu"
    return type(part) is int


def select(context: Context, array: View, index: Any) -> tuple[View, bool]:
    """The view that a basic index picks, and whether the index names a single element."""
    parts = list(index) if isinstance(index, tuple) else [index]
    for part in parts:
        if not (_is_integer(part) or part is None or part is Ellipsis or isinstance(part, slice)):
            if isinstance(part, View) or is_sequence(part) or python_type(part).__name__ == "bool":
                raise UnsupportedError("indexing with an array or a mask is not supported", "Use np.where, or a loop.")
            context.fail(IndexError, "only integers, slices, ellipsis, newaxis and arrays are valid indices")
    used = sum(part is not None and part is not Ellipsis for part in parts)
    gaps = [at for at, part in enumerate(parts) if part is Ellipsis]
    if len(gaps) > 1:
        context.fail(IndexError, "an index can only have a single ellipsis ('...')")
    if used > array.ndim:
        context.fail(
            IndexError, f"too many indices for array: array is {array.ndim}-dimensional, but {used} were indexed"
        )
    at = gaps[0] if gaps else len(parts)
    parts[at : at + 1] = [slice(None)] * (array.ndim - used)
    positions: list[Poly] = []
    shape: list[Poly] = []
    for part in parts:
        if part is None:
            shape.append(ONE)
        elif isinstance(part, slice):
            first, step, count = slice_axis(context, part, array.shape[len(positions)])
            positions.append(first + step * AXES[len(shape)])
            shape.append(count)
        else:
            positions.append(position(context, part, array.shape[len(positions)], len(positions)))
    return array.view(positions, shape), not shape and not gaps


def _static_slice(context: Context, part: slice) -> slice:
    bounds = (part.start, part.stop, part.step)
    return slice(*(None if bound is None else context.static_integer(bound, "a slice of a list") for bound in bounds))


def _by_position(context: Context, count: int, index: Any, action: Any) -> Any:
    """Act on the item of a tuple or a list that an index names, by branching if the index is dynamic."""
    found = context.facts.simplify(position(context, index, poly(count), 0))
    known = context.fixed(found)

    def among(low: int, high: int) -> Any:
        middle = (low + high) // 2
        if high - low == 1:
            return action(low)
        return context.branch(compare("less", found, middle), lambda: among(low, middle), lambda: among(middle, high))

    return among(0, count) if known is None else action(known)


@define(operator.getitem)
def read(context: Context, owner: Any, index: Any) -> Any:
    if isinstance(owner, Scalar) and not owner.python:
        owner = as_array(context, owner)
    if isinstance(owner, View):
        view, is_element = select(context, owner, index)
        return context.load(view.memlet) if is_element else view
    if is_static(index) and (isinstance(owner, tuple) or is_static(owner)):
        return statically(context, operator.getitem, owner, index)
    if python_type(owner) is dict:
        return statically(context, operator.getitem, dict(context.contents(owner)), static_key(context, index))
    if is_number(owner) or owner is None:
        context.fail(TypeError, f"'{type_name(owner)}' object is not subscriptable")
    if not is_sequence(owner):
        raise UnsupportedError(f"a {type_name(owner)} cannot be indexed in compiled code")
    items = unroll(context, owner)
    if not isinstance(index, slice):
        return _by_position(context, len(items), index, items.__getitem__)
    picked = statically(context, operator.getitem, items, _static_slice(context, index))
    return context.container(list, picked) if isinstance(owner, Container) else picked


@define(operator.setitem)
def write(context: Context, owner: Any, index: Any, value: Any) -> None:
    if isinstance(owner, View):
        require_writeable(context, owner)
        view, is_element = select(context, owner, index)
        if is_element and (is_sequence(value) or (isinstance(value, View) and value.ndim)):
            context.fail(ValueError, "setting an array element with a sequence.")
        copy_into(context, view, value)
    elif python_type(owner) is dict:
        context.set_contents(owner, (dict(context.contents(owner)) | {static_key(context, index): value}).items())
    elif python_type(owner) is list:

        def put(place: int | slice) -> None:
            items = list(context.contents(owner))
            statically(context, items.__setitem__, place, value if isinstance(place, int) else unroll(context, value))
            context.set_contents(owner, items)

        if isinstance(index, slice):
            put(_static_slice(context, index))
        else:
            _by_position(context, len(context.contents(owner)), index, put)
    elif isinstance(owner, tuple) or is_number(owner) or owner is None:
        context.fail(TypeError, f"'{type_name(owner)}' object does not support item assignment")
    else:
        raise UnsupportedError(f"compiled code cannot assign to an item of a {type_name(owner)}")
