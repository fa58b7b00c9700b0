"""Finite differences and the trapezoid rule, rounded as NumPy rounds them."""

from typing import Any

import numpy as np

from thalweg.library.emit.compile_time import axis_numbers, fixed
from thalweg.library.numpy.indexing.taking import line_along
from thalweg.library.registry import define


def _as_end(values: Any, a: Any, axis: int) -> Any:
    return values if np.ndim(values) else np.broadcast_to(values, (*a.shape[:axis], 1, *a.shape[axis + 1 :]))


@define(np.diff, composite=True)
def diff(a: Any, n: int = 1, axis: int = -1, prepend: Any = None, append: Any = None) -> Any:
    n = fixed(n, "an order of differences")
    if n == 0:
        return a
    a = np.asarray(a)
    if n < 0 or not a.ndim:
        raise ValueError("diff needs an order that is not negative, and an array of at least one dimension")
    (axis,) = axis_numbers(axis, a.ndim)
    if prepend is not None or append is not None:
        before, after = ([] if end is None else [_as_end(end, a, axis)] for end in (prepend, append))
        a = np.concatenate([*before, a, *after], axis)
    leading = (slice(None),) * axis
    for _ in tuple(range(n)):
        later, earlier = a[(*leading, slice(1, None))], a[(*leading, slice(-1))]
        a = later != earlier if a.dtype.kind == "b" else later - earlier
    return a


def _inexact(a: Any) -> Any:
    return a.astype(np.float64) if a.dtype.kind in "iu" else a


def _even_slopes(f: Any, slopes: Any, step: Any, edge_order: int) -> None:
    slopes[1:-1] = (f[2:] - f[:-2]) / (2.0 * step)
    if edge_order == 1:
        slopes[0], slopes[-1] = (f[1] - f[0]) / step, (f[-1] - f[-2]) / step
    else:
        slopes[0] = -1.5 / step * f[0] + 2.0 / step * f[1] + -0.5 / step * f[2]
        slopes[-1] = 0.5 / step * f[-3] + -2.0 / step * f[-2] + 1.5 / step * f[-1]


def _uneven_slopes(f: Any, slopes: Any, steps: Any, edge_order: int) -> None:
    """The slope of the parabola through three points, which lie `g` and then `h` apart."""
    column = steps.reshape((len(steps),) + (1,) * (f.ndim - 1))
    g, h = column[:-1], column[1:]
    slopes[1:-1] = -h / (g * (g + h)) * f[:-2] + (h - g) / (g * h) * f[1:-1] + g / (h * (g + h)) * f[2:]
    if edge_order == 1:
        slopes[0], slopes[-1] = (f[1] - f[0]) / steps[0], (f[-1] - f[-2]) / steps[-1]
    else:
        g, h = steps[0], steps[1]
        slopes[0] = -(2.0 * g + h) / (g * (g + h)) * f[0] + (g + h) / (g * h) * f[1] + -g / (h * (g + h)) * f[2]
        g, h = steps[-2], steps[-1]
        slopes[-1] = h / (g * (g + h)) * f[-3] + -(g + h) / (g * h) * f[-2] + (2.0 * h + g) / (h * (g + h)) * f[-1]


def _slopes(f: Any, axis: int, spacing: Any, edge_order: int) -> Any:
    if f.shape[axis] <= edge_order:
        raise ValueError("Shape of array too small to calculate a numerical gradient")
    result = np.empty_like(f, f.dtype if np.issubdtype(f.dtype, np.inexact) else np.float64)
    f, slopes = np.moveaxis(f, axis, 0), np.moveaxis(result, axis, 0)
    if not np.ndim(spacing):
        _even_slopes(f, slopes, spacing, edge_order)
        return result
    if np.ndim(spacing) != 1 or len(spacing) != len(f):
        raise ValueError("distances must be scalars, or match the length of the corresponding dimension")
    steps = np.diff(_inexact(np.asarray(spacing)))
    if (steps == steps[0]).all():
        _even_slopes(f, slopes, steps[0], edge_order)
    else:
        _uneven_slopes(f, slopes, steps, edge_order)
    return result


@define(np.gradient, composite=True)
def gradient(f: Any, *spacings: Any, axis: Any = None, edge_order: int = 1) -> Any:
    f = _inexact(np.asarray(f))
    axes = tuple(range(f.ndim)) if axis is None else axis_numbers(axis, f.ndim)
    if not spacings or (len(spacings) == 1 and not np.ndim(spacings[0])):
        spacings = (spacings or (1.0,)) * len(axes)
    if len(spacings) != len(axes):
        raise TypeError("invalid number of arguments")
    edge_order = fixed(edge_order, "`edge_order`")
    if edge_order > 2:
        raise ValueError("'edge_order' greater than 2 not supported")
    results = tuple(_slopes(f, along, spacing, edge_order) for along, spacing in zip(axes, spacings, strict=True))
    return results[0] if len(results) == 1 else results


@define(np.trapezoid, composite=True)
def trapezoid(y: Any, x: Any = None, dx: Any = 1.0, axis: int = -1) -> Any:
    y = np.asarray(y)
    before = (slice(None),) * axis_numbers(axis, y.ndim)[0]
    if x is not None:
        dx = line_along(np.diff(x), len(before), y.ndim) if np.ndim(x) == 1 else np.diff(x, axis=axis)
    return (dx * (y[(*before, slice(1, None))] + y[(*before, slice(-1))]) / 2.0).sum(axis)
