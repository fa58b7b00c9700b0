"""Reduce an array by any ufunc, and the sums, products and extremes that are the usual cases.

An `initial` of `...` stands for none given, since None asks for no starting value at all.
"""

import functools
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Scalar, View
from thalweg.ir.dtypes import BOOL, DType, accumulator, kind_of
from thalweg.ir.expressions import AXES, TRUE, Const, Expr, apply, convert
from thalweg.ir.nodes import Loop, Reduce
from thalweg.ir.operators import REDUCIBLE, identity
from thalweg.library.emit.arrays import as_array, as_operand, compute, converted, copy_into
from thalweg.library.emit.axes import axes_argument
from thalweg.library.emit.broadcasting import are_equal, result_order, stretch
from thalweg.library.emit.element_loops import element, in_parallel, store
from thalweg.library.emit.folding import combined, deliver, folding_dtype, out_argument, require_lowering
from thalweg.library.emit.scalars import coerce
from thalweg.library.numpy.shapes.reshaping import with_new_axes, without_axes
from thalweg.library.registry import ARRAYS, define
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, poly

_OPERATORS = {getattr(np, name): name for name in REDUCIBLE} | {
    np.logical_and: "bitwise_and",
    np.logical_or: "bitwise_or",
    np.logical_xor: "bitwise_xor",
}
_SKIPPING_NAN: dict[np.ufunc, str] = {np.fmax: "maximum", np.fmin: "minimum"}

Axes = tuple[int, ...]


def settle_unit_axes(context: Context, view: View) -> View:
    """The order of a float sum depends on which axes have length one, so each variant must know them."""
    if view.dtype.kind in "biu" or view.ndim < 2:
        return view
    shape = tuple(ONE if are_equal(context, size, ONE) else size for size in view.shape)
    return View(view.memlet._replace(shape=shape), view.writeable)


def _reduced_axes(context: Context, axis: Any, rank: int) -> Axes:
    if axis is None:
        return tuple(range(rank))
    # A scalar has no axis 0, but may be reduced along it.
    axes = axes_argument(context, axis, rank if isinstance(axis, tuple) else max(rank, 1))
    return tuple(sorted(axes)) if rank else ()


def _allocate_result(context: Context, view: View, axes: Axes, dtype: DType, mask: View | None = None) -> View:
    kept = [at for at in range(view.ndim) if at not in axes]
    operands = [operand.memlet for operand in (view, mask) if operand]
    order = [kept.index(at) for at in result_order(operands, view.shape) if at in kept]
    return context.allocate(dtype, [view.shape[at] for at in kept], order)


def _in_any_order(
    context: Context, operator: str, view: View, axes: Axes, mask: View | None, start: Expr | None
) -> View:
    dtype, working = view.dtype, accumulator(view.dtype)
    if mask is not None:
        neutral = Const(identity(operator, dtype), dtype)
        view = compute(context, "where", [mask.memlet, view.memlet, neutral], view.shape, dtype)
    if operator in ("add", "multiply"):
        view = settle_unit_axes(context, view)
        if view.ndim == 1 and (counted := context.counted.get(view.shape[0])):
            # The terms of a selection may be taken in the shape of its mask.
            settle_unit_axes(context, view.view([ZERO], counted.shape))
    result = _allocate_result(context, view, axes, dtype if start is None else working)
    node = Reduce(view.shape, result.dtype, operator, axes, compute=None if working is dtype else working)
    context.step(node, [view.memlet], result.memlet)
    if start is not None:
        result = compute(context, operator, [convert(start, working), result.memlet], result.shape, working)
    return converted(context, result, dtype)


def _skipping_nan(
    context: Context, operator: str, view: View, axes: Axes, mask: View | None, start: Expr | None
) -> View:
    """The extreme of the elements that are numbers, and NaN where there is none."""
    dtype = view.dtype
    is_number = compute(context, "equal", [view.memlet] * 2, view.shape, BOOL)
    if mask is not None:
        is_number = compute(context, "bitwise_and", [is_number.memlet, mask.memlet], view.shape, BOOL)
    has_start = start and apply("equal", start, start)
    if start and has_start:
        start = apply("where", has_start, start, Const(identity(operator, dtype), dtype))
    best = _in_any_order(context, operator, view, axes, is_number, start)
    found = _in_any_order(context, "bitwise_or", is_number, axes, None, has_start)
    return compute(context, "where", [found.memlet, best.memlet, Const(np.nan, dtype)], best.shape, dtype)


def _in_turn(context: Context, ufunc: np.ufunc, view: View, axes: Axes, mask: View | None, start: Expr | None) -> View:
    """Left to right. With no starting value there is at most one axis, and its first element serves."""
    result = _allocate_result(context, view, axes, view.dtype, mask)
    order = result_order([view.memlet], view.shape)
    if start is not None:
        copy_into(context, result, Scalar(start))
    else:
        copy_into(context, result, without_axes(view, axes))
        if not axes:
            return result
        shifts = [int(at in axes) for at in range(view.ndim)]
        view = view.view(map(Poly.__add__, map(poly, AXES), shifts), map(Poly.__sub__, view.shape, shifts))

    with in_parallel(context, view.shape, order, Loop) as positions:
        place = [position for at, position in enumerate(positions) if at not in axes]

        def update() -> None:
            running, term = element(context, result, place), element(context, view, positions)
            store(context, result, place, combined(context, ufunc, running.expr, term.expr))

        context.branch(TRUE if mask is None else element(context, mask, positions).expr, update, lambda: None)
    return result


def _mask_argument(context: Context, where: Any, view: View) -> View | None:
    if where is True:
        return None
    mask = as_array(context, where, BOOL)
    if mask.dtype is not BOOL:
        context.fail(TypeError, f"cannot cast array data from {mask.dtype} to bool according to the rule 'safe'")
    if mask.ndim > view.ndim:
        context.fail(ValueError, "input operand has more dimensions than allowed by the axis remapping")
    return stretch(context, mask, view.shape)


def reduce(
    ufunc: np.ufunc,
    context: Context,
    array: Any,
    axis: Any = 0,
    dtype: Any = None,
    out: Any = None,
    keepdims: Any = False,
    initial: Any = ...,
    where: Any = True,
) -> Any:
    view, out = as_array(context, array), out_argument(context, out)
    axes, mask = _reduced_axes(context, axis, view.ndim), _mask_argument(context, where, view)
    view = converted(context, view, folding_dtype(context, ufunc, view.dtype, dtype, out))
    start = None if initial is ... or initial is None else coerce(context, as_operand(context, initial), view.dtype)
    has_identity = initial is ... and ufunc.identity is not None
    if start is None and not has_identity:
        if mask is not None:
            context.fail(ValueError, f"reduction operation '{ufunc.__name__}' needs 'initial' to use a where mask")
        for reduced in axes:
            message = f"zero-size array to reduction operation {ufunc.__name__} which has no identity"
            context.check_order(1, view.shape[reduced], ValueError, message)
    if ufunc in _SKIPPING_NAN and kind_of(view.dtype) in "fc":
        result = _skipping_nan(context, _SKIPPING_NAN[ufunc], view, axes, mask, start)
    elif operator := _OPERATORS.get(ufunc) or _SKIPPING_NAN.get(ufunc):
        result = _in_any_order(context, operator, view, axes, mask, start)
    else:
        require_lowering(context, ufunc)
        if len(axes) > 1 and ufunc.identity is None:
            context.fail(ValueError, f"reduction operation '{ufunc.__name__}' is not reorderable")
        result = _in_turn(
            context, ufunc, view, axes, mask, Const(ufunc.identity, view.dtype) if has_identity else start
        )
    keeps = context.static_integer(keepdims, "`keepdims`")
    return deliver(context, with_new_axes(result, axes) if keeps else result, out)


def _total(
    ufunc: np.ufunc,
    context: Context,
    a: Any,
    axis: Any = None,
    dtype: Any = None,
    out: Any = None,
    keepdims: Any = False,
    initial: Any = ...,
    where: Any = True,
) -> Any:
    return reduce(ufunc, context, a, axis, dtype, out, keepdims, initial, where)


def _extreme(
    ufunc: np.ufunc,
    context: Context,
    a: Any,
    axis: Any = None,
    out: Any = None,
    keepdims: Any = False,
    initial: Any = ...,
    where: Any = True,
) -> Any:
    return reduce(ufunc, context, a, axis, None, out, keepdims, initial, where)


def _truth(
    ufunc: np.ufunc,
    context: Context,
    a: Any,
    axis: Any = None,
    out: Any = None,
    keepdims: Any = False,
    *,
    where: Any = True,
) -> Any:
    return reduce(ufunc, context, a, axis, BOOL, out, keepdims, where=where)


define(np.sum, method="sum", of=ARRAYS)(functools.partial(_total, np.add))
define(np.prod, method="prod", of=ARRAYS)(functools.partial(_total, np.multiply))
define(np.max, np.amax, method="max", of=ARRAYS)(functools.partial(_extreme, np.maximum))
define(np.min, np.amin, method="min", of=ARRAYS)(functools.partial(_extreme, np.minimum))
define(np.nanmax)(functools.partial(_extreme, np.fmax))
define(np.nanmin)(functools.partial(_extreme, np.fmin))
define(np.any, method="any", of=ARRAYS)(functools.partial(_truth, np.logical_or))
define(np.all, method="all", of=ARRAYS)(functools.partial(_truth, np.logical_and))


@define(np.count_nonzero, composite=True)
def count_nonzero(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    return np.asarray(a).astype(np.bool_, copy=False).sum(axis, keepdims=keepdims)


@define(np.array_equal, composite=True)
def array_equal(a1: Any, a2: Any, equal_nan: bool = False) -> bool:
    left, right = np.asarray(a1), np.asarray(a2)
    if left.shape != right.shape:
        return False
    same = left == right
    return bool(np.all(same | (np.isnan(left) & np.isnan(right)) if equal_nan else same))
