"""Means, spreads and covariances, written over sums."""

from typing import Any

import numpy as np

from thalweg.library.emit.compile_time import axis_numbers, decline, known
from thalweg.library.emit.folding import into
from thalweg.library.numpy.indexing.taking import line_along
from thalweg.library.registry import ARRAYS, define


def _count(a: Any, axis: Any, keepdims: bool, where: Any) -> Any:
    """How many elements each result of a reduction covers."""
    if where is not True:
        return np.broadcast_to(where, a.shape).sum(axis, keepdims=keepdims)
    if axis is None:
        return a.size
    count = 1
    for along in axis_numbers(axis, a.ndim):
        count *= a.shape[along]
    return count


def _statistic_dtypes(a: Any, dtype: Any, out: Any) -> tuple[Any, Any]:
    """The dtype of a mean, and the one that it is worked out in."""
    result = np.dtype(dtype) if dtype is not None else np.dtype(np.float64) if a.dtype.kind in "biu" else a.dtype
    working = np.dtype(np.float32) if result.itemsize < 4 and result.kind not in "biu" else result
    if out is None:
        return result, working
    return out.dtype, np.result_type(working, out) if dtype is None else working


def squared_magnitude(a: Any) -> Any:
    return a.real * a.real + a.imag * a.imag if a.dtype.kind == "c" else a * a


@define(np.mean, method="mean", of=ARRAYS, composite=True)
def mean(
    a: Any, axis: Any = None, dtype: Any = None, out: Any = None, keepdims: bool = False, *, where: Any = True
) -> Any:
    a = np.asarray(a)
    result, working = _statistic_dtypes(a, dtype, out)
    total = a.sum(axis, working, keepdims=keepdims, where=where)
    return into(out, (total / _count(a, axis, keepdims, where)).astype(result, copy=False))


@define(np.var, method="var", of=ARRAYS, composite=True)
def var(
    a: Any,
    axis: Any = None,
    dtype: Any = None,
    out: Any = None,
    ddof: Any = 0,
    keepdims: bool = False,
    *,
    where: Any = True,
    mean: Any = None,
    correction: Any = None,
) -> Any:
    a = np.asarray(a)
    if correction is not None and ddof != 0:
        raise ValueError("ddof and correction can't be provided simultaneously.")
    deviation = a - (
        a.mean(axis, _statistic_dtypes(a, dtype, None)[1], keepdims=True, where=where) if mean is None else mean
    )
    result, working = _statistic_dtypes((a if mean is None else deviation).real, dtype, out)
    total = squared_magnitude(deviation).sum(axis, working, keepdims=keepdims, where=where)
    count, lost = _count(a, axis, keepdims, where), ddof if correction is None else correction
    # Beside a narrow NumPy number, a count that is a Python int would take its dtype.
    freedom = np.maximum((count if isinstance(lost, (int, float)) else np.int64(count)) - lost, 0)
    return into(out, (total / freedom).astype(result, copy=False))


@define(np.std, method="std", of=ARRAYS, composite=True)
def std(
    a: Any, axis: Any = None, dtype: Any = None, out: Any = None, ddof: Any = 0, keepdims: bool = False, **options: Any
) -> Any:
    return root(np.var(a, axis, dtype, out, ddof, keepdims, **options), out)


def root(variance: Any, out: Any) -> Any:
    if variance.dtype.kind in "biu" and isinstance(variance, np.ndarray):
        raise TypeError("cannot cast a standard deviation to an integer array")
    return into(out, np.sqrt(variance).astype(variance.dtype, copy=False))


@define(np.ptp, composite=True)
def ptp(a: Any, axis: Any = None, out: Any = None, keepdims: bool = False) -> Any:
    return np.subtract(np.max(a, axis, keepdims=keepdims), np.min(a, axis, keepdims=keepdims), out=out)


def _along(weights: Any, a: Any, axis: Any) -> Any:
    """Weights for the reduced axes alone, made to broadcast against the array."""
    if axis is None:
        raise TypeError("Axis must be specified when shapes of a and weights differ.")
    if len(axis) != 1:
        decline("an average with weights for several axes")
    if weights.ndim != 1 or len(weights) != a.shape[axis[0]]:
        raise ValueError("Shape of weights must be consistent with shape of a along specified axis.")
    return line_along(weights, axis[0], a.ndim)


@define(np.average, composite=True)
def average(a: Any, axis: Any = None, weights: Any = None, returned: bool = False, *, keepdims: bool = False) -> Any:
    a = np.asarray(a)
    axis = None if axis is None else axis_numbers(axis, a.ndim)
    if weights is None:
        result = a.mean(axis, keepdims=keepdims)
        scale = result.dtype.type(a.size / result.size)
    else:
        weights = np.asarray(weights)
        dtype = np.result_type(a, weights, np.float64) if a.dtype.kind in "biu" else np.result_type(a, weights)
        if weights.ndim != a.ndim or known(weights.shape != a.shape):
            weights = _along(weights, a, axis)
        scale = weights.sum(axis, dtype, keepdims=keepdims)
        if np.any(scale == 0):
            raise ZeroDivisionError("Weights sum to zero, can't be normalized")
        result = (a.astype(dtype, copy=False) * weights.astype(dtype, copy=False)).sum(axis, keepdims=keepdims) / scale
    if not returned:
        return result
    return result, np.broadcast_to(scale, result.shape).copy() if result.ndim else scale


def _variables(observed: Any, dtype: Any, rowvar: bool) -> Any:
    """One row for each variable."""
    if observed.ndim > 2:
        raise ValueError("the observations have more than 2 dimensions")
    rows = observed.astype(dtype, copy=False)[(None,) * (2 - observed.ndim) + (...,)]
    return rows if rowvar or observed.ndim < 2 else rows.T


@define(np.cov, composite=True)
def cov(
    m: Any,
    y: Any = None,
    rowvar: bool = True,
    bias: bool = False,
    ddof: Any = None,
    fweights: Any = None,
    aweights: Any = None,
    *,
    dtype: Any = None,
) -> Any:
    if fweights is not None or aweights is not None:
        decline("a weighted covariance")
    if ddof is not None and ddof != int(ddof):
        raise ValueError("ddof must be integer")
    m, y = np.asarray(m), None if y is None else np.asarray(y)
    if dtype is None:
        dtype = np.result_type(m, m if y is None else y, np.float64)
    rows = _variables(m, dtype, rowvar)
    if known(len(rows) == 0):
        return np.empty((0, 0))
    if y is not None:
        rows = np.concatenate((rows, _variables(y, dtype, rowvar or (y.ndim == 2 and known(len(y) == 1)))))
    centred = rows - rows.mean(1, keepdims=True)
    freedom = np.maximum(rows.shape[1] - (ddof if ddof is not None else 0 if bias else 1), 0)
    products = centred @ (centred.conj() if centred.dtype.kind == "c" else centred).T
    result = (products * (1 / freedom)).astype(dtype, copy=False)
    return result[0, 0, ...] if known(len(rows) == 1) else result


@define(np.corrcoef, composite=True)
def corrcoef(x: Any, y: Any = None, rowvar: bool = True, *, dtype: Any = None) -> Any:
    return _normalised(np.cov(x, y, rowvar, dtype=dtype))


def _normalised(covariance: Any) -> Any:
    if not covariance.ndim:
        return covariance / covariance
    spread = np.sqrt(np.diagonal(covariance).real)
    result = covariance / spread[:, None] / spread
    # Rounding may take a coefficient just beyond its bounds.
    for part in (result.real, result.imag) if result.dtype.kind == "c" else (result,):
        np.clip(part, -1, 1, out=part)
    return result
