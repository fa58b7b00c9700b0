"""Running results along an axis. Each is in NumPy's order, which only a GPU may change, for a sum."""

import functools
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import View
from thalweg.library.emit.arrays import as_array, converted
from thalweg.library.emit.axes import axis_argument
from thalweg.library.emit.broadcasting import result_order
from thalweg.library.emit.element_loops import Carried, element, in_parallel, repeat, store, unless_empty
from thalweg.library.emit.folding import as_tally, combined, deliver, folding_dtype, out_argument, require_lowering
from thalweg.library.registry import ARRAYS, define
from thalweg.symbolic.polynomial import ONE, Poly, product

# Rows shorter than this do not fill a vector, so their running results are better kept in registers.
_LEAST_ROW = 4


def moved(positions: list[Poly], axis: int, index: Poly) -> list[Poly]:
    return [*positions[:axis], index, *positions[axis + 1 :]]


def _scan_lines(context: Context, ufunc: np.ufunc, view: View, result: View, axis: int, outer: list[int]) -> None:
    with in_parallel(context, view.shape, outer) as positions:

        def trip(index: Poly, carried: Carried) -> Carried:
            at = moved(positions, axis, index)
            running = combined(context, ufunc, carried[0], element(context, view, at).expr)
            running = context.bind(as_tally(ufunc, running))
            store(context, result, at, running)
            return (running,)

        first = element(context, view, positions).expr
        store(context, result, positions, first)
        repeat(context, ONE, view.shape[axis], trip, (first,))


def _scan_rows(
    context: Context, ufunc: np.ufunc, view: View, result: View, axis: int, outer: list[int], inner: list[int]
) -> None:
    with in_parallel(context, view.shape, outer) as positions:

        def trip(index: Poly, _: Carried) -> None:
            with in_parallel(context, view.shape, inner, moved(positions, axis, index)) as at:
                running = element(context, result, moved(at, axis, index - 1)).expr
                store(context, result, at, combined(context, ufunc, running, element(context, view, at).expr))

        with in_parallel(context, view.shape, inner, positions) as first:
            store(context, result, first, element(context, view, first).expr)
        repeat(context, ONE, view.shape[axis], trip)


def accumulate(ufunc: np.ufunc, context: Context, array: Any, axis: Any = 0, dtype: Any = None, out: Any = None) -> Any:
    require_lowering(context, ufunc)
    view, out = as_array(context, array), out_argument(context, out)
    if not view.ndim:
        context.fail(TypeError, "cannot accumulate on a scalar")
    if axis is None and view.ndim > 1:
        context.fail(ValueError, "accumulate does not allow multiple axes")
    along = axis_argument(context, 0 if axis is None else axis, view.ndim)
    order = list(result_order([view.memlet], view.shape))
    view = converted(context, view, folding_dtype(context, ufunc, view.dtype, dtype, out))
    result = context.allocate(view.dtype, view.shape, order)
    outer, inner = order[: order.index(along)], order[order.index(along) + 1 :]

    def scan() -> None:
        row = product(view.shape[other] for other in inner).constant
        if row is not None and row < _LEAST_ROW:
            _scan_lines(context, ufunc, view, result, along, outer + inner)
        else:
            _scan_rows(context, ufunc, view, result, along, outer, inner)

    unless_empty(context, view.shape[along], scan)
    return deliver(context, result, out)


def _cumulative(ufunc: np.ufunc, context: Context, a: Any, axis: Any = None, dtype: Any = None, out: Any = None) -> Any:
    view = as_array(context, a)
    if axis is None or not view.ndim:
        view, axis = view if view.ndim == 1 else context.call(np.ravel, view), 0 if axis is None else axis
    return accumulate(ufunc, context, view, axis, dtype, out)


define(np.cumsum, method="cumsum", of=ARRAYS)(functools.partial(_cumulative, np.add))
define(np.cumprod, method="cumprod", of=ARRAYS)(functools.partial(_cumulative, np.multiply))
