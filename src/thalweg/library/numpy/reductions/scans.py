"""Running results along an axis. Each is in NumPy's order, which only a GPU may change, for a sum."""

import functools
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.ir.nodes import Scan
from thalweg.library.emit.arrays import as_array, converted
from thalweg.library.emit.axes import axis_argument
from thalweg.library.emit.broadcasting import result_order
from thalweg.library.emit.folding import (
    as_operator,
    deliver,
    folding_dtype,
    out_argument,
    require_lowering,
)
from thalweg.library.registry import ARRAYS, define
from thalweg.symbolic.polynomial import Poly


def moved(positions: list[Poly], axis: int, index: Poly) -> list[Poly]:
    return [*positions[:axis], index, *positions[axis + 1 :]]


def _step_by_step(ufunc: np.ufunc, terms: Any, results: Any) -> None:
    """Along the first axis, for a ufunc that is no one operator."""
    results[:1] = terms[:1]
    for at in range(1, len(terms)):
        results[at] = ufunc(results[at - 1], terms[at])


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
    if found := as_operator(context, ufunc, view.dtype, view.dtype):
        context.surely(1, view.shape[along])
        node = Scan(view.shape, view.dtype, found[0], along, compute=None if found[1] is view.dtype else found[1])
        context.step(node, [view.memlet], result.memlet)
    else:
        context.inline(_step_by_step, ufunc, *(context.call(np.moveaxis, one, along, 0) for one in (view, result)))
    return deliver(context, result, out)


def _cumulative(ufunc: np.ufunc, context: Context, a: Any, axis: Any = None, dtype: Any = None, out: Any = None) -> Any:
    view = as_array(context, a)
    if axis is None or not view.ndim:
        view, axis = view if view.ndim == 1 else context.call(np.ravel, view), 0 if axis is None else axis
    return accumulate(ufunc, context, view, axis, dtype, out)


define(np.cumsum, method="cumsum", of=ARRAYS)(functools.partial(_cumulative, np.add))
define(np.cumprod, method="cumprod", of=ARRAYS)(functools.partial(_cumulative, np.multiply))
