"""Where the largest and the smallest elements are.

The extreme is found first, and then the least position that holds it. Both are reductions in any order, so they
run across lanes and threads, which one pass that carries a value and its position could not.
"""

import functools
from typing import Any

import numpy as np

from thalweg.frontend.context import Context
from thalweg.ir.dtypes import INT32, INT64, kind_of, limits
from thalweg.ir.expressions import AXES, Const, convert, from_poly
from thalweg.library.arrays import as_array, compute, copy_into
from thalweg.library.element_loops import flat_position
from thalweg.library.folding import deliver, out_argument
from thalweg.library.registry import ARRAYS, define
from thalweg.library.shapes import axis_argument
from thalweg.symbolic.polynomial import poly, product


def _locate(extreme: Any, context: Context, a: Any, axis: Any = None, out: Any = None, *, keepdims: Any = False) -> Any:
    view, out = as_array(context, a), out_argument(context, out)
    if out is not None and not np.can_cast(out.dtype, INT64):
        context.fail(TypeError, f"cannot cast array data from {out.dtype} to int64 according to the rule 'safe'")
    axes = tuple(range(view.ndim))
    if axis is not None:
        along = axis_argument(context, axis, max(view.ndim, 1))
        axes = axes[along : along + 1]
    sizes = tuple(view.shape[along] for along in axes)
    for size in sizes:
        context.check_order(1, size, ValueError, f"attempt to get arg{extreme.__name__} of an empty sequence")
    is_narrow = view.dtype.itemsize <= 4 and context.surely(product(sizes), limits(INT32)[1])
    dtype = INT32 if is_narrow else INT64
    place = convert(from_poly(flat_position([poly(AXES[along]) for along in axes], sizes)), dtype)
    is_hit = as_array(context, context.inline(_holds_extreme, view, extreme, axes, kind_of(view.dtype) in "fc"))
    places = compute(context, "where", [is_hit.memlet, place, Const(limits(dtype)[1], dtype)], view.shape, dtype)
    first = as_array(context, context.call(np.min, places, axes, keepdims=keepdims))
    result = context.allocate(INT64, first.shape)
    copy_into(context, result, first)
    return deliver(context, result, out)


def _holds_extreme(a: Any, extreme: Any, axes: tuple[int, ...], has_nan: bool) -> Any:
    is_equal = a == extreme(a, axes, keepdims=True)
    # With a NaN about, the extreme is NaN and nothing equals it.
    return is_equal | np.isnan(a) if has_nan else is_equal


define(np.argmax, method="argmax", of=ARRAYS)(functools.partial(_locate, np.max))
define(np.argmin, method="argmin", of=ARRAYS)(functools.partial(_locate, np.min))
