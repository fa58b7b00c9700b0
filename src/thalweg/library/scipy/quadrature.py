"""The trapezoid rule of `scipy.integrate`."""

from typing import Any

import numpy as np

from thalweg.library.numpy.indexing.taking import line_along
from thalweg.library.registry import define
from thalweg.library.scipy.kernels import one_axis, require


def _areas(y: Any, x: Any, dx: Any, axis: int) -> Any:
    require(y.dtype.kind in "iufc", "an integral of this dtype")
    if x is not None:
        x = np.asarray(x)
        require(x.dtype.kind in "iufc" and (x.shape == y.shape or x.shape == (y.shape[axis],)), "these abscissae")
        dx = line_along(np.diff(x), axis, y.ndim) if x.ndim == 1 else np.diff(x, axis=axis)
    before = (slice(None),) * axis
    return dx * (y[(*before, slice(1, None))] + y[(*before, slice(-1))]) / 2.0


@define("scipy.integrate.trapezoid", composite=True)
def trapezoid(y: Any, x: Any = None, dx: Any = 1.0, axis: Any = -1) -> Any:
    y = np.asarray(y)
    axis = one_axis(axis, y.ndim)
    return _areas(y, x, dx, axis).sum(axis, dtype=np.result_type(y.dtype, 1.0))


@define("scipy.integrate.cumulative_trapezoid", composite=True)
def cumulative_trapezoid(y: Any, x: Any = None, dx: Any = 1.0, axis: Any = -1, initial: Any = None) -> Any:
    y = np.asarray(y)
    axis = one_axis(axis, y.ndim)
    if y.shape[axis] == 0:
        raise ValueError("At least one point is required along `axis`.")
    totals = np.cumsum(_areas(y, x, dx, axis), axis)
    if initial is None:
        return totals
    require(isinstance(initial, (int, float)) and initial == 0, "this initial value")
    first = np.full((*totals.shape[:axis], 1, *totals.shape[axis + 1 :]), initial, totals.dtype)
    return np.concatenate((first, totals), axis)
