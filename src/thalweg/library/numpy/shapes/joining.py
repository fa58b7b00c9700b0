"""Join arrays along an axis. Each part is copied into its own span of the result."""

import functools
import operator
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from thalweg.frontend.evaluation.iteration import MOST_UNROLLED, unroll
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.importer import supported_dtype
from thalweg.frontend.state.table import Entry, NoLoweringError
from thalweg.frontend.state.values import Union, View, is_number, is_python_number, python_type
from thalweg.ir.dtypes import DType
from thalweg.ir.expressions import AXES
from thalweg.library.emit.arrays import as_array, copy_into
from thalweg.library.emit.axes import axis_argument
from thalweg.library.emit.broadcasting import require_equal
from thalweg.library.emit.scalars import dtype_argument
from thalweg.library.numbers.arithmetic import statically
from thalweg.library.numpy.elementwise.ufuncs import result_dtype
from thalweg.library.numpy.shapes.reshaping import ravel, transpose, with_new_axes
from thalweg.library.numpy.shapes.views import at_least, box, with_rank
from thalweg.library.registry import define
from thalweg.symbolic.polynomial import ONE, ZERO

_FEW_PARTS = 3


def _items(context: Context, arrays: Any) -> tuple[Any, ...]:
    if isinstance(arrays, View):
        raise NoLoweringError("joining the rows of one array")
    items = unroll(context, arrays)
    if not items:
        context.fail(ValueError, "need at least one array to join")
    return items


def _parts(context: Context, arrays: Any) -> list[View]:
    return [as_array(context, item) for item in _items(context, arrays)]


def _shared_order(parts: Sequence[View]) -> list[int]:
    """Axes from slow to fast. One goes before an earlier one only if it is slower in each part that has both."""

    def votes(axis: int, other: int) -> list[bool]:
        moving = (part.memlet for part in parts if part.shape[axis] is not ONE and part.shape[other] is not ONE)
        return [(view.pace(AXES[axis]) or (-64, 0)) > (view.pace(AXES[other]) or (-64, 0)) for view in moving]

    order: list[int] = []
    for axis in range(parts[0].ndim):
        place = len(order)
        for position in reversed(range(place)):
            if not all(cast := votes(axis, order[position])):
                break
            place = position if cast else place
        order.insert(place, axis)
    return order


def joined(context: Context, parts: Sequence[View], axis: Any, dtype: DType | None = None) -> View:
    first = parts[0]
    if not first.ndim:
        context.fail(ValueError, "zero-dimensional arrays cannot be concatenated")
    along = axis_argument(context, axis, first.ndim)
    for part in parts[1:]:
        if part.ndim != first.ndim:
            context.fail(ValueError, "all the input arrays must have same number of dimensions")
        for at, (mine, theirs) in enumerate(zip(first.shape, part.shape, strict=True)):
            if at != along:
                message = f"arrays to be joined differ along dimension {at}: ", mine, " and ", theirs
                require_equal(context, mine, theirs, *message)
    dtype = dtype or supported_dtype(statically(context, np.result_type, *(part.dtype for part in parts)))
    shape = [sum((part.shape[at] for part in parts), ZERO) if at == along else n for at, n in enumerate(first.shape)]
    result, start = context.allocate(dtype, shape, _shared_order(parts)), ZERO
    for part in parts:
        if len(parts) <= _FEW_PARTS:
            # Parts that are known not to be empty can be read where they are.
            context.surely(1, part.shape[along])
        place = box(result, {along: (start, part.shape[along])})
        copy_into(context, place, part.view(AXES[: part.ndim], place.shape))
        start += part.shape[along]
    return result


def _joined_as(context: Context, parts: Sequence[View], axis: Any, dtype: Any) -> View:
    target = None if dtype is None else dtype_argument(dtype)
    for part in parts:
        if target is not None and not np.can_cast(part.dtype, target, "same_kind"):
            context.fail(TypeError, f"Cannot cast from {part.dtype} to {target} according to the rule 'same_kind'")
    return joined(context, parts, axis, target)


def _join_list(items: Any, as_part: Any, axis: Any, dtype: Any) -> Any:
    """Of a list whose length varies. The result lies as it would if all its parts lay as the first."""
    if not items:
        raise ValueError("need at least one array to join")
    first, total = as_part(items[0]), 0
    sample = np.concatenate((first, first), axis, dtype=dtype)
    along = axis % first.ndim
    before, after = first.shape[:along], first.shape[along + 1 :]
    for item in items:
        shape = as_part(item).shape
        if shape[:along] != before or shape[along + 1 :] != after:
            raise ValueError("all the input array dimensions except for the concatenation axis must match exactly")
        total += shape[along]
    result, start = np.empty_like(sample, shape=(*before, total, *after)), 0
    for item in items:
        part = as_part(item)
        result[(slice(None),) * along + (slice(start, start + part.shape[along]),)] = part
        start += part.shape[along]
    return result


def _of_list(context: Context, items: Any, as_part: Callable[[View], View], axis: Any, dtype: Any = None) -> View:
    def part(_: Context, item: Any) -> View:
        if isinstance(item, Union):
            raise NoLoweringError("joining arrays whose dtypes, ranks or layouts vary")
        return as_part(as_array(context, item))

    return context.inline(_join_list, items, Entry(part, takes_unions=True), axis, dtype)  # type: ignore[no-any-return]


def _is_long(context: Context, arrays: Any) -> bool:
    """Whether it is a list whose length is not known, or too great to unroll."""
    if not context.is_run_time_list(arrays):
        return False
    count = context.as_index(context.call(len, arrays)).constant
    return count is None or count > MOST_UNROLLED


@define(np.concatenate)
def concatenate(context: Context, arrays: Any, /, axis: Any = 0, *, dtype: Any = None) -> View:
    if axis is not None and _is_long(context, arrays):
        return _of_list(context, arrays, lambda part: part, axis, dtype)
    if axis is not None:
        return _joined_as(context, _parts(context, arrays), axis, dtype)
    if any(map(is_python_number, _items(context, arrays))):
        raise NoLoweringError("concatenating Python numbers")
    return _joined_as(context, [ravel(context, part) for part in _parts(context, arrays)], 0, dtype)


@define(np.stack)
def stack(context: Context, arrays: Any, axis: Any = 0, *, dtype: Any = None) -> View:
    if _is_long(context, arrays):
        return _of_list(context, arrays, lambda part: context.call(np.expand_dims, part, axis), axis, dtype)
    parts = _parts(context, arrays)
    if len({part.ndim for part in parts}) > 1:
        context.fail(ValueError, "all input arrays must have the same shape")
    new = axis_argument(context, axis, parts[0].ndim + 1)
    return _joined_as(context, [with_new_axes(part, [new]) for part in parts], new, dtype)


@define(np.hstack)
def hstack(context: Context, tup: Any, *, dtype: Any = None) -> View:
    if _is_long(context, tup):
        context.check_order(1, context.as_index(context.call(len, tup)), ValueError, "need at least one array to join")
        along = context.call(operator.gt, context.call(np.ndim, context.call(operator.getitem, tup, 0)), 1)
        return _of_list(context, tup, lambda part: at_least(part, 1), context.call(int, along), dtype)
    parts = [at_least(part, 1) for part in _parts(context, tup)]
    return _joined_as(context, parts, int(parts[0].ndim > 1), dtype)


@define(np.vstack)
def vstack(context: Context, tup: Any, *, dtype: Any = None) -> View:
    if _is_long(context, tup):
        return _of_list(context, tup, lambda part: at_least(part, 2), 0, dtype)
    return _joined_as(context, [at_least(part, 2) for part in _parts(context, tup)], 0, dtype)


@define(np.dstack)
def dstack(context: Context, tup: Any) -> View:
    return joined(context, [at_least(part, 3) for part in _parts(context, tup)], 2)


def _as_columns(context: Context, part: View) -> View:
    return part if part.ndim > 1 else transpose(context, with_rank(part, 2))


@define(np.column_stack)
def column_stack(context: Context, tup: Any) -> View:
    if _is_long(context, tup):
        return _of_list(context, tup, functools.partial(_as_columns, context), 1)
    return joined(context, [_as_columns(context, part) for part in _parts(context, tup)], 1)


@define(np.append)
def append(context: Context, arr: Any, values: Any, axis: Any = None) -> View:
    return concatenate(context, (as_array(context, arr), as_array(context, values)), axis)


@define(np.block)
def block(context: Context, arrays: Any) -> Any:
    leaves: list[tuple[int, View]] = []

    def gather(value: Any, depth: int) -> Any:
        if python_type(value) is tuple:
            context.fail(TypeError, "np.block arranges lists, and does not take tuples")
        if python_type(value) is list:
            return [gather(item, depth + 1) for item in _items(context, value)]
        leaves.append((depth, as_array(context, value)))
        return leaves[-1][1]

    tree, depth = gather(arrays, 0), leaves[0][0]
    if any(other != depth for other, _ in leaves):
        context.fail(ValueError, "List depths are mismatched")
    rank = max(depth, *(leaf.ndim for _, leaf in leaves))

    def assemble(node: Any, axis: int) -> View:
        if isinstance(node, View):
            return with_rank(node, rank)
        return joined(context, [assemble(item, axis + 1) for item in node], axis)

    return assemble(tree, -depth) if depth else context.call(np.copy, tree, "C")


def _range_of(part: Any) -> Any:
    start, step = 0 if part.start is None else part.start, 1 if part.step is None else part.step
    if np.iscomplexobj(step):
        return np.linspace(start, part.stop, int(abs(step)))
    return np.arange(start, part.stop, step)


def _join_subscript(by_columns: bool, context: Context, owner: Any, index: Any) -> View:
    items = _items(context, index) if isinstance(index, tuple) else (index,)
    if any(isinstance(item, str) for item in items):
        raise NoLoweringError("a directive to np.r_ or np.c_")
    items = tuple(context.inline(_range_of, item) if isinstance(item, slice) else item for item in items)
    values = [item if is_number(item) else as_array(context, item) for item in items]
    dtype = result_dtype(*values)
    parts = [with_rank(as_array(context, value, dtype), 1) for value in values]
    if by_columns:
        return joined(context, [_as_columns(context, part) for part in parts], -1, dtype)
    return joined(context, parts, 0, dtype)


define(method="__getitem__", of=(type(np.r_),))(functools.partial(_join_subscript, False))
define(method="__getitem__", of=(type(np.c_),))(functools.partial(_join_subscript, True))
