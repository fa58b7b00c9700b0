"""An array's attributes, and the functions that rearrange it. A view is an index map onto the same array."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import Scalar, View, integer, is_number
from thalweg.ir.expressions import AXES, apply, compare
from thalweg.library.emit.arrays import as_array, copy_into
from thalweg.library.emit.axes import axes_argument, axis_argument, extents_of, one_or_many, shape_argument
from thalweg.library.emit.broadcasting import Shape, are_equal, require_equal, result_order, spell_shape, stretch
from thalweg.library.emit.contiguity import if_contiguous, if_steady, is_contiguous
from thalweg.library.emit.scalars import dtype_argument
from thalweg.library.registry import ARRAYS, define
from thalweg.symbolic.polynomial import ONE, ZERO, product


def _shape_of(context: Context, value: Any) -> Shape:
    return () if is_number(value) else as_array(context, value).shape


@define(np.shape, attribute="shape", of=ARRAYS)
def shape(context: Context, a: Any) -> tuple[Any, ...]:
    return tuple(map(integer, _shape_of(context, a)))


@define(np.ndim, attribute="ndim", of=ARRAYS)
def ndim(context: Context, a: Any) -> int:
    return len(_shape_of(context, a))


@define(np.size, attribute="size", of=ARRAYS)
def size(context: Context, a: Any, axis: Any = None) -> Any:
    sizes = _shape_of(context, a)
    axes = range(len(sizes)) if axis is None else axes_argument(context, axis, len(sizes))
    return integer(product(sizes[at] for at in axes))


@define(attribute="dtype", of=ARRAYS)
def dtype(context: Context, a: View | Scalar) -> Any:
    return a.dtype


@define(attribute="itemsize", of=ARRAYS)
def itemsize(context: Context, a: View | Scalar) -> int:
    return a.dtype.itemsize


@define(attribute="nbytes", of=ARRAYS)
def nbytes(context: Context, a: View | Scalar) -> Any:
    return integer(product(_shape_of(context, a)) * a.dtype.itemsize)


@define(attribute="strides", of=ARRAYS)
def strides(context: Context, a: View | Scalar) -> tuple[Any, ...]:
    view = as_array(context, a)
    # An axis that is never stepped along may have any stride, and compiled code does not keep it.
    for extent in view.shape:
        context.check_order(2, extent, UnsupportedError, "compiled code has no stride for an axis of length 0 or 1")
    context.layout_uses.note_decision(view)
    return tuple(map(integer, view.memlet.strides()))


def permuted(view: View, axes: Sequence[int]) -> View:
    return view.view([AXES[axes.index(axis)] for axis in range(view.ndim)], [view.shape[axis] for axis in axes])


def like_owner(a: Any, view: View) -> Any:
    """A NumPy scalar that is rearranged into no dimensions stays a scalar."""
    return a if isinstance(a, Scalar) and not a.python and not view.ndim else view


def transpose(context: Context, a: Any, *order: Any, axes: Any = None) -> View:
    view = as_array(context, a)
    axes = order[0] if len(order) == 1 else order or axes
    numbers = range(view.ndim)[::-1] if axes is None else axes_argument(context, axes, view.ndim)
    if len(numbers) != view.ndim:
        context.fail(ValueError, "axes don't match array")
    return permuted(view, numbers)


@define(np.transpose, np.permute_dims, method="transpose", attribute="T", of=ARRAYS)
def transposed(context: Context, a: Any, *order: Any, axes: Any = None) -> Any:
    return like_owner(a, transpose(context, a, *order, axes=axes))


@define(np.swapaxes, method="swapaxes", of=(np.ndarray,))
def swapaxes(context: Context, a: Any, axis1: Any, axis2: Any) -> View:
    view = as_array(context, a)
    first, second = (axis_argument(context, axis, view.ndim) for axis in (axis1, axis2))
    return permuted(view, [{first: second, second: first}.get(axis, axis) for axis in range(view.ndim)])


def with_new_axes(view: View, new: Sequence[int]) -> View:
    """The view with axes of length one at these positions of the result."""
    rank, sizes = view.ndim + len(new), iter(view.shape)
    old = [AXES[axis] for axis in range(rank) if axis not in new]
    return view.view(old, [ONE if axis in new else next(sizes) for axis in range(rank)])


def without_axes(view: View, gone: Sequence[int]) -> View:
    """The view at the first position of these axes."""
    kept = [axis for axis in range(view.ndim) if axis not in gone]
    positions = [AXES[kept.index(axis)] if axis in kept else ZERO for axis in range(view.ndim)]
    return view.view(positions, [view.shape[axis] for axis in kept])


@define(np.expand_dims)
def expand_dims(context: Context, a: Any, axis: Any) -> View:
    view = as_array(context, a)
    return with_new_axes(view, axes_argument(context, axis, view.ndim + len(one_or_many(context, axis))))


@define(np.broadcast_to)
def broadcast_to(context: Context, array: Any, shape: Any) -> View:
    view, sizes = as_array(context, array), shape_argument(context, shape)
    if view.ndim > len(sizes):
        context.fail(ValueError, "input operand has more dimensions than allowed by the axis remapping")
    return View(stretch(context, view, sizes).memlet, writeable=False)


def kept_order(view: View) -> tuple[int, ...]:
    """The axes from slow to fast of a copy with `order="K"`. One that is broadcast has the least stride of all."""
    paces = [view.memlet.pace(axis) or (-len(AXES), 0) for axis in AXES[: view.ndim]]
    moving = [axis for axis in range(view.ndim) if view.shape[axis] is not ONE]
    slow_first = iter(sorted(moving, key=paces.__getitem__, reverse=True))
    return tuple(next(slow_first) if axis in moving else axis for axis in range(view.ndim))


def copied(context: Context, view: View, order: Sequence[int] | None = None) -> View:
    result = context.allocate(view.dtype, view.shape, order)
    copy_into(context, result, view)
    return result


def _groups(context: Context, old: Shape, new: Shape) -> list[tuple[list[int], list[int]]]:
    """Runs of old axes and of new axes that hold the same number of elements. Axes of length one are left out."""
    olds, news = ([axis for axis, extent in enumerate(sizes) if extent is not ONE] for sizes in (old, new))
    groups = []
    while olds and news:
        ends = sorted(((i, j) for i in range(1, len(olds) + 1) for j in range(1, len(news) + 1)), key=sum)
        i, j = next(
            (i, j)
            for i, j in ends
            if (i, j) == ends[-1]
            or are_equal(context, product(old[a] for a in olds[:i]), product(new[a] for a in news[:j]))
        )
        groups.append((olds[:i], news[:j]))
        olds, news = olds[i:], news[j:]
    return groups


def _reshaped(context: Context, view: View, sizes: Shape) -> Any:
    """A union, if the view that it may give lies otherwise than the copy."""
    if product(sizes) is ZERO:
        return View(context.allocate(view.dtype, sizes).memlet, view.writeable)
    groups = _groups(context, view.shape, sizes)

    def regrouped(source: View) -> View:
        positions = [ZERO] * source.ndim
        for olds, news in groups:
            flat, moving = ZERO, [axis for axis in olds if source.shape[axis] is not ONE] or olds[:1]
            for axis in news:
                flat = flat * sizes[axis] + AXES[axis]
            for axis in reversed(moving[1:]):
                flat, positions[axis] = flat // source.shape[axis], flat % source.shape[axis]
            positions[moving[0]] = flat
        return source.view(positions, sizes)

    runs = [olds for olds, _ in groups if len(olds) > 1]
    return if_steady(context, view, runs, regrouped, lambda: regrouped(copied(context, view)))


def order_letter(order: Any) -> Any:
    """NumPy takes an order in either case."""
    return order.upper() if isinstance(order, str) else order


def is_fortran(context: Context, order: Any, view: View) -> bool:
    """Whether `order` asks for the first axis of this view to be the fastest."""
    order = order_letter(order)
    if order not in ("C", "F", "A", None):
        context.fail(ValueError, f"order must be one of 'C', 'F' or 'A' here, not {order!r}")
    if order == "A" and view.ndim > 1:
        context.layout_uses.note_decision(view)
    if order != "A" or view.ndim < 2 or kept_order(view) == tuple(range(view.ndim)):
        return bool(order == "F")
    return is_contiguous(context, transpose(context, view)) and not is_contiguous(context, view)


@define(np.reshape)
def reshape(context: Context, a: Any, /, shape: Any, order: Any = "C") -> Any:
    view = as_array(context, a)
    sizes, total = list(extents_of(context, shape)), product(view.shape)
    message = ["cannot reshape array of size ", total, " into shape ", *spell_shape(sizes)]
    unknown = [at for at, extent in enumerate(sizes) if context.specialise(compare("less", extent, 0))]
    known = [extent for at, extent in enumerate(sizes) if at not in unknown]
    if len(unknown) > 1:
        context.fail(ValueError, "can only specify one unknown dimension")
    for extent in known:
        if unknown:
            context.check_order(1, extent, ValueError, *message)
        else:
            context.check_order(
                0, extent, UnsupportedError, "the -1 in a shape must be known when the function is called"
            )
    for at in unknown:
        sizes[at] = context.facts.floor_divide(total, product(known))
    require_equal(context, total, product(sizes), *message)
    if is_fortran(context, order, view):
        backwards = _reshaped(context, transpose(context, view), tuple(sizes[::-1]))
        return like_owner(a, context.split(backwards, lambda one: transpose(context, one)))
    return like_owner(a, _reshaped(context, view, tuple(sizes)))


@define(method="reshape", of=ARRAYS)
def reshape_method(context: Context, a: Any, first: Any, /, *rest: Any, order: Any = "C") -> Any:
    return reshape(context, a, (first, *rest) if rest else first, order)


def _in_reading_order(context: Context, a: Any, order: Any) -> View:
    view = as_array(context, a)
    if order_letter(order) == "K":
        context.layout_uses.note_decision(view)
        return permuted(view, result_order([view.memlet], view.shape))
    return transpose(context, view) if is_fortran(context, order, view) else view


@define(np.ravel, method="ravel", of=ARRAYS)
def ravel(context: Context, a: Any, order: Any = "C") -> View:
    view = _in_reading_order(context, a, order)

    def flat(source: View) -> Any:
        return _reshaped(context, source, (product(source.shape),)).view(AXES[:1], (product(view.shape),))

    result: View = if_contiguous(context, view, flat, lambda: flat(copied(context, view)))
    return result


@define(method="flatten", of=ARRAYS)
def flatten(context: Context, a: Any, order: Any = "C") -> View:
    return ravel(context, copied(context, _in_reading_order(context, a, order)))


@define(method="view", of=ARRAYS)
def view_as(context: Context, a: View | Scalar, dtype: Any = None) -> Any:
    target = dtype_argument(dtype, a.dtype)
    if target.itemsize != a.dtype.itemsize or (target is not a.dtype and set(target.kind + a.dtype.kind) & set("bc")):
        raise NoLoweringError(f"a view of {a.dtype} as {target}")
    if isinstance(a, Scalar):
        return a if target is a.dtype else Scalar(apply("reinterpret", a.expr, dtype=target))
    if target is a.dtype:
        return View(a.memlet, a.writeable)
    if a.memlet.array.dtype.kind == "c":
        raise NoLoweringError(f"a view of part of a complex array as {target}")
    return View(a.memlet._replace(part=None if target is a.memlet.array.dtype else (target, 0)), a.writeable)
