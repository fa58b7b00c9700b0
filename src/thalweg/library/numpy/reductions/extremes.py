"""Where the largest and the smallest elements are.

The extreme is found first, and then the least position that holds it. Both are reductions in any order, so they
run across lanes and threads, which one pass that carries a value and its position could not. Along a short axis the
lanes are better spent on the other axes, so there that one pass is made.
"""

import functools
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import View
from thalweg.ir.dtypes import INT32, INT64, DType, kind_of, limits
from thalweg.ir.expressions import AXES, Const, all_of, apply, convert, from_poly
from thalweg.ir.operators import identity
from thalweg.library.emit.arrays import as_array, compute, copy_into
from thalweg.library.emit.axes import axis_argument
from thalweg.library.emit.element_loops import Carried, element, flat_position, in_parallel, repeat, store
from thalweg.library.emit.folding import deliver, out_argument
from thalweg.library.numpy.shapes.reshaping import with_new_axes
from thalweg.library.registry import ARRAYS, define
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, poly, product

# Lanes that run across rows must gather their elements, and those that run across columns need not.
_SHORT_ROW, _SHORT_COLUMN = 16, 64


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
    if len(axes) == 1 and _is_short(view, axes[0]):
        found = _in_one_pass(context, "maximum" if extreme is np.max else "minimum", view, axes[0], dtype)
        keeps = context.static_integer(keepdims, "`keepdims`")
        return deliver(context, with_new_axes(found, axes) if keeps else found, out)
    place = convert(from_poly(flat_position([poly(AXES[along]) for along in axes], sizes)), dtype)
    is_hit = as_array(context, context.inline(_holds_extreme, view, extreme, axes, kind_of(view.dtype) in "fc"))
    places = compute(context, "where", [is_hit.memlet, place, Const(limits(dtype)[1], dtype)], view.shape, dtype)
    first = as_array(context, context.call(np.min, places, axes, keepdims=keepdims))
    result = context.allocate(INT64, first.shape)
    copy_into(context, result, first)
    return deliver(context, result, out)


def _is_short(view: View, axis: int) -> bool:
    moving = [at for at in view.memlet.order if view.shape[at] is not ONE]
    if view.dtype.kind == "c" or len(moving) < 2:
        return False
    return 0 < (view.shape[axis].constant or 0) <= (_SHORT_ROW if axis == moving[-1] else _SHORT_COLUMN)


def _in_one_pass(context: Context, operator: str, view: View, axis: int, dtype: DType) -> View:
    kept = [at for at in range(view.ndim) if at != axis]
    result = context.allocate(INT64, [view.shape[at] for at in kept])
    with in_parallel(context, view.shape, [at for at in view.memlet.order if at != axis]) as positions:

        def trip(index: Poly, carried: Carried) -> Carried:
            best, place = carried
            value = element(context, view, [*positions[:axis], index, *positions[axis + 1 :]]).expr
            wins = apply("invert", apply("less_equal" if operator == "maximum" else "greater_equal", value, best))
            # A NaN beats any number, and nothing beats the first NaN.
            wins = context.bind(all_of(wins, apply("equal", best, best)) if kind_of(view.dtype) == "f" else wins)
            return apply("where", wins, value, best), apply("where", wins, convert(from_poly(index), dtype), place)

        start = Const(identity(operator, view.dtype), view.dtype), Const(0, dtype)
        _, first = repeat(context, ZERO, view.shape[axis], trip, start)
        store(context, result, [positions[at] for at in kept], convert(first, INT64))
    return result


def _holds_extreme(a: Any, extreme: Any, axes: tuple[int, ...], has_nan: bool) -> Any:
    if a.dtype.kind == "c":
        # The parts in turn, since only real reductions run across lanes.
        is_equal = a.real == extreme(np.where(np.isnan(a.imag), np.nan, a.real), axes, keepdims=True)
        seconds = np.where(is_equal, a.imag, -np.inf if extreme is np.max else np.inf)
        return (is_equal & (a.imag == extreme(seconds, axes, keepdims=True))) | np.isnan(a)
    is_equal = a == extreme(a, axes, keepdims=True)
    # With a NaN about, the extreme is NaN and nothing equals it.
    return is_equal | np.isnan(a) if has_nan else is_equal


define(np.argmax, method="argmax", of=ARRAYS)(functools.partial(_locate, np.max))
define(np.argmin, method="argmin", of=ARRAYS)(functools.partial(_locate, np.min))
