"""Binary search, and what is built on it."""

from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.importer import supported_dtype
from thalweg.ir.dtypes import INT64, kind_of
from thalweg.ir.expressions import Const, Expr, all_of, apply, compare, convert, from_poly
from thalweg.library.emit.arrays import as_array, finished
from thalweg.library.emit.compile_time import decline
from thalweg.library.emit.element_loops import Carried, element, in_parallel, mapped, repeat, store
from thalweg.library.registry import define
from thalweg.symbolic.polynomial import ZERO, Poly, minimum, poly

_ONE = Const(1, INT64)


def _bit_length(context: Context, size: Poly) -> Poly:
    if size.constant is not None:
        return poly(size.constant.bit_length())
    length: Expr = Const(0, INT64)
    for shift in (32, 16, 8, 4, 2, 1):
        longer = apply("add", length, Const(shift, INT64))
        has_more = apply("greater", apply("right_shift", from_poly(size), longer), Const(0, INT64))
        length = context.bind(apply("where", has_more, longer, length), "bits")
    return context.polynomial(apply("add", length, convert(compare("greater", size, 0), INT64)))


def _sorts_before(left: Expr, right: Expr) -> Expr:
    """NaN sorts last."""
    if kind_of(left.dtype) != "f":
        return apply("less", left, right)
    return all_of(apply("invert", apply("greater_equal", left, right)), apply("equal", left, left))


@define(np.searchsorted, method="searchsorted", of=(np.ndarray,))
def searchsorted(context: Context, a: Any, v: Any, side: Any = "left", sorter: Any = None) -> Any:
    """Each answer is built a bit at a time. Every key takes the same number of steps, so lanes search together."""
    table, keys = as_array(context, a), as_array(context, v)
    dtype = supported_dtype(np.result_type(table.dtype, keys.dtype))
    if sorter is not None or dtype.kind == "c":
        decline("numpy.searchsorted with a sorter or complex numbers")
    if table.ndim != 1:
        context.fail(ValueError, "the array to search must have one dimension")
    if side not in ("left", "right"):
        context.fail(ValueError, "search side must be 'left' or 'right'")
    size, result = table.shape[0], context.allocate(INT64, keys.shape)
    steps = _bit_length(context, size)
    with in_parallel(context, keys.shape, range(keys.ndim)) as positions:
        key = convert(element(context, keys, positions).expr, dtype)

        def step(index: Poly, carried: Carried) -> Carried:
            bit = apply("left_shift", _ONE, from_poly(steps - 1 - index))
            count = context.polynomial(apply("bitwise_or", carried[0], bit))
            entry = convert(element(context, table, [minimum(count, size) - 1]).expr, dtype)
            passes = _sorts_before(entry, key) if side == "left" else apply("invert", _sorts_before(key, entry))
            return (apply("where", all_of(compare("less_equal", count, size), passes), from_poly(count), carried[0]),)

        none: Carried = (Const(0, INT64),)
        store(context, result, positions, (none if steps is ZERO else repeat(context, ZERO, steps, step, none))[0])
    return finished(context, result)


@define(np.digitize, composite=True)
def digitize(x: Any, bins: Any, right: bool = False) -> Any:
    x, bins = np.asarray(x), np.asarray(bins)
    if x.dtype.kind == "c" or bins.dtype.kind == "c":
        raise TypeError("x and bins may not be complex")
    if bins.ndim != 1:
        raise ValueError("bins must have one dimension")
    side: Any = "left" if right else "right"
    if not np.any(bins[1:] < bins[:-1]):
        return np.searchsorted(bins, x, side)
    if np.any(bins[1:] > bins[:-1]):
        raise ValueError("bins must be monotonically increasing or decreasing")
    return len(bins) - np.searchsorted(bins[::-1], x, side)


@define(np.interp, composite=True)
def interp(x: Any, xp: Any, fp: Any, left: Any = None, right: Any = None, period: Any = None) -> Any:
    x, xp, fp = np.asarray(x), np.asarray(xp), np.asarray(fp)
    if period is not None or "c" in (x.dtype.kind, xp.dtype.kind, fp.dtype.kind):
        decline("numpy.interp with a period or complex numbers")
    if (left is not None and np.ndim(left)) or (right is not None and np.ndim(right)):
        raise TypeError("left and right must be numbers")
    if xp.ndim != 1 or fp.ndim != 1 or len(xp) != len(fp) or len(xp) == 0:
        raise ValueError("xp and fp must be one-dimensional, of one length, and not empty")
    xp, fp = xp.astype(np.float64, copy=False), fp.astype(np.float64, copy=False)
    low, high = fp[0] if left is None else np.float64(left), fp[-1] if right is None else np.float64(right)
    first, last, count = xp[0], xp[-1], len(xp)

    def value_at(point: Any, passed: Any) -> Any:
        before, after = max(min(int(passed), count), 1) - 1, max(min(int(passed), count - 1), 0)
        x0, x1, y0, y1 = xp[before], xp[after], fp[before], fp[after]
        slope = (y1 - y0) / (x1 - x0)
        y = slope * (point - x0) + y0
        # An infinite sample makes NaN of the line from one end, but perhaps not from the other.
        y = np.where(np.isnan(y), slope * (point - x1) + y1, y)
        y = np.where((np.isnan(y) & (y0 == y1)) | (point == x0) | (before == after), y0, y)
        y = np.where(point < first, low, np.where(point > last, high, y))
        return np.where(np.isnan(point) & (count > 1), point, y)

    x = x.astype(np.float64, copy=False)
    return mapped(value_at, np.float64, x, np.searchsorted(xp, x, "right"))
