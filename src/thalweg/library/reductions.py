"""Sums, extremes, and the statistics that are made of them."""

import functools
from typing import Any

import numpy as np

from thalweg.frontend.context import Context
from thalweg.frontend.outside import supported_dtype
from thalweg.frontend.values import View
from thalweg.ir.dtypes import BOOL
from thalweg.ir.nodes import Reduce
from thalweg.ir.operators import accumulator
from thalweg.library.arrays import as_array, converted, finished
from thalweg.library.broadcasting import are_equal, result_order
from thalweg.library.registry import ARRAYS, define
from thalweg.library.scalars import dtype_argument
from thalweg.library.shapes import axes_argument, with_new_axes
from thalweg.symbolic.polynomial import ONE


def settle_unit_axes(context: Context, view: View) -> View:
    """The order of a float sum depends on which axes have length one, so each variant must know them."""
    if view.dtype.kind in "biu" or view.ndim < 2:
        return view
    shape = tuple(ONE if are_equal(context, size, ONE) else size for size in view.shape)
    return View(view.memlet._replace(shape=shape), view.writeable)


def reduce(context: Context, operator: str, a: Any, axis: Any, dtype: Any, keepdims: Any) -> Any:
    view = as_array(context, a)
    axes = tuple(range(view.ndim)) if axis is None else axes_argument(context, axis, view.ndim)
    natural = getattr(np, operator).reduce(np.zeros(1, view.dtype)).dtype
    target = dtype_argument(dtype, supported_dtype(natural))
    view = converted(context, view, target)
    if operator in ("maximum", "minimum"):
        for reduced in axes:
            message = f"zero-size array to reduction operation {operator} which has no identity"
            context.check_order(1, view.shape[reduced], ValueError, message)
    else:
        view = settle_unit_axes(context, view)
    kept = [at for at in range(view.ndim) if at not in axes]
    order = [kept.index(at) for at in result_order([view.memlet], view.shape) if at in kept]
    result = context.allocate(target, [view.shape[at] for at in kept], order)
    compute = accumulator(target) if accumulator(target) is not target else None
    context.step(
        Reduce(view.shape, target, operator, tuple(sorted(axes)), compute=compute), [view.memlet], result.memlet
    )
    return finished(context, with_new_axes(result, axes) if keepdims else result)


def _accumulate(
    operator: str, context: Context, a: Any, axis: Any = None, dtype: Any = None, *, keepdims: Any = False
) -> Any:
    return reduce(context, operator, a, axis, dtype, _flag(context, keepdims))


def _select(operator: str, dtype: Any, context: Context, a: Any, axis: Any = None, *, keepdims: Any = False) -> Any:
    return reduce(context, operator, a, axis, dtype, _flag(context, keepdims))


def _flag(context: Context, value: Any) -> bool:
    return bool(context.static_integer(value, "`keepdims`"))


define(np.sum, method="sum", of=ARRAYS)(functools.partial(_accumulate, "add"))
define(np.prod, method="prod", of=ARRAYS)(functools.partial(_accumulate, "multiply"))
define(np.max, np.amax, method="max", of=ARRAYS)(functools.partial(_select, "maximum", None))
define(np.min, np.amin, method="min", of=ARRAYS)(functools.partial(_select, "minimum", None))
define(np.any, method="any", of=ARRAYS)(functools.partial(_select, "bitwise_or", BOOL))
define(np.all, method="all", of=ARRAYS)(functools.partial(_select, "bitwise_and", BOOL))


def _count(a: Any, axis: Any) -> Any:
    """How many elements each result of a reduction covers."""
    if axis is None:
        return a.size
    count = 1
    for one in axis if isinstance(axis, tuple) else (axis,):
        count *= a.shape[one]
    return count


def _statistic_dtypes(a: Any, dtype: Any) -> tuple[Any, Any]:
    """The dtype of a mean, and the one that it is worked out in."""
    result = np.dtype(dtype) if dtype is not None else np.dtype(np.float64) if a.dtype.kind in "biu" else a.dtype
    return result, np.dtype(np.float32) if result.itemsize == 2 and result.kind not in "iu" else result


@define(np.mean, method="mean", of=ARRAYS, composite=True)
def mean(a: Any, axis: Any = None, dtype: Any = None, *, keepdims: bool = False) -> Any:
    a = np.asarray(a)
    result, working = _statistic_dtypes(a, dtype)
    return (a.sum(axis, working, keepdims=keepdims) / _count(a, axis)).astype(result, copy=False)


@define(np.var, method="var", of=ARRAYS, composite=True)
def var(a: Any, axis: Any = None, dtype: Any = None, *, ddof: Any = 0, keepdims: bool = False) -> Any:
    a = np.asarray(a)
    result, working = _statistic_dtypes(a, dtype)
    deviation = a - a.mean(axis, working, keepdims=True)
    total = (deviation * deviation).sum(axis, working, keepdims=keepdims)
    return (total / max(_count(a, axis) - ddof, 0)).astype(result, copy=False)


@define(np.std, method="std", of=ARRAYS, composite=True)
def std(a: Any, axis: Any = None, dtype: Any = None, *, ddof: Any = 0, keepdims: bool = False) -> Any:
    return np.sqrt(np.var(a, axis, dtype, ddof=ddof, keepdims=keepdims))
