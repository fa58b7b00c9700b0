"""The rows of windows, polynomials, and functions that make an edited copy of an array."""

from typing import Any

import numpy as np

from thalweg.frontend.evaluation.host import Form
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import View, is_python_number
from thalweg.library.emit.arrays import as_array
from thalweg.library.emit.axes import one_or_many
from thalweg.library.host.table import (
    array,
    axes_of,
    count,
    inexact,
    number,
    of_rank,
    ordinary,
    refuse,
    resized,
    row,
    several,
)
from thalweg.library.numpy.shapes.reshaping import is_fortran, kept_order
from thalweg.symbolic.polynomial import ONE, product


@row("numpy", "i0")
def bessel(context: Context, x: View, /) -> Form:
    return array(inexact(ordinary(x)), of_rank(x, 1).shape, kept_order(x))


@row("numpy", "unwrap", passes="axis discont")
def unwrapped(context: Context, p: View, /, period: Any) -> Form:
    if not is_python_number(period):
        refuse("this period")
    return array(ordinary(p, kinds="f"), of_rank(p, 1).shape, kept_order(p))


@row("numpy", "hanning hamming blackman bartlett kaiser")
def window(context: Context, length: Any, /, beta: Any = 0) -> Form:
    if not is_python_number(beta):
        refuse("this `beta`")
    return array(np.float64, [count(context, length)])


@row("numpy", "vander", passes="increasing")
def powers(context: Context, x: View, columns: Any, /) -> Form:
    rows = of_rank(x, 1, 1).shape[0]
    return array(np.promote_types(ordinary(x), int), [rows, rows if columns is None else number(context, columns)])


@row("numpy", "polyder")
def derivative(context: Context, p: View, /) -> Form:
    return array(np.promote_types(ordinary(of_rank(p, 1, 1)), int), [None])


@row("numpy", "polyint")
def integral(context: Context, p: View, /) -> Form:
    return array(np.promote_types(ordinary(p), float), [of_rank(p, 1, 1).shape[0] + 1])


def _along(context: Context, a: View, axis: Any, dtype: Any) -> Form:
    """The size along the axis is left to the data."""
    if axis is None:
        return array(dtype, [None])
    (at,) = axes_of(context, (axis,), a.ndim)
    return array(dtype, resized(a.shape, {at: None}), range(a.ndim)[:: -1 if is_fortran(context, "A", a) else 1])


@row("numpy", "insert", passes="obj values")
def inserted(context: Context, a: View, /, axis: Any) -> Form:
    return _along(context, a, axis, a.dtype)


@row("numpy", "delete")
def deleted(context: Context, a: View, /, obj: Any, axis: Any) -> Form:
    """Several positions are taken out by a mask, whose axis becomes the slowest."""
    form = _along(context, a, axis, a.dtype)
    if axis is None or isinstance(obj, slice) or product(as_array(context, obj).shape) is ONE:
        return form
    (at,) = axes_of(context, (axis,), a.ndim)
    return form._replace(order=(at, *(other for other in kept_order(a) if other != at)))


@row("numpy", "packbits unpackbits", passes="count bitorder")
def bits(context: Context, a: View, /, axis: Any) -> Form:
    return _along(context, a, axis, np.uint8)


@row("numpy", "histogram2d", passes="density")
def histogram(context: Context, x: View, y: View, /, bins: Any, range: Any, weights: View) -> Form:
    counts = one_or_many(context, bins)
    ends = [end for pair in one_or_many(context, range or ()) for end in one_or_many(context, pair)]
    if ordinary(x, y, kinds="iuf") == np.float32 or len(counts) > 2 or not all(map(is_python_number, (*counts, *ends))):
        refuse("edges that may not be float64")
    edges = array(np.float64, [None])
    return several(array(np.float64, [None, None]), edges, edges)
