"""The reductions and scans that pass over NaN.

NumPy does not count the floats of ml_dtypes as inexact, so these let their NaNs through as NumPy's do.
"""

from typing import Any

import numpy as np

from thalweg.library.emit.folding import into
from thalweg.library.numpy.reductions.statistics import root
from thalweg.library.registry import define


def _replaced(a: Any, value: Any) -> Any:
    a = np.asarray(a)
    return np.where(np.isnan(a), value, a) if np.issubdtype(a.dtype, np.inexact) else a


@define(np.nansum, composite=True)
def nansum(a: Any, *arguments: Any, **options: Any) -> Any:
    return np.sum(_replaced(a, 0), *arguments, **options)


@define(np.nanprod, composite=True)
def nanprod(a: Any, *arguments: Any, **options: Any) -> Any:
    return np.prod(_replaced(a, 1), *arguments, **options)


@define(np.nancumsum, composite=True)
def nancumsum(a: Any, axis: Any = None, dtype: Any = None, out: Any = None) -> Any:
    return np.cumsum(_replaced(a, 0), axis, dtype, out)


@define(np.nancumprod, composite=True)
def nancumprod(a: Any, axis: Any = None, dtype: Any = None, out: Any = None) -> Any:
    return np.cumprod(_replaced(a, 1), axis, dtype, out)


def _candidates(a: Any, axis: Any, worst: float) -> Any:
    a = np.asarray(a)
    if np.issubdtype(a.dtype, np.inexact) and a.size and np.any(np.isnan(a).all(axis)):
        raise ValueError("All-NaN slice encountered")
    return _replaced(a, worst)


@define(np.nanargmax, composite=True)
def nanargmax(a: Any, axis: Any = None, out: Any = None, *, keepdims: bool = False) -> Any:
    return np.argmax(_candidates(a, axis, -np.inf), axis, out, keepdims=keepdims)


@define(np.nanargmin, composite=True)
def nanargmin(a: Any, axis: Any = None, out: Any = None, *, keepdims: bool = False) -> Any:
    return np.argmin(_candidates(a, axis, np.inf), axis, out, keepdims=keepdims)


def _present(a: Any, dtype: Any, out: Any, where: Any) -> Any:
    """Which elements take part in a mean."""
    if (dtype is not None and not np.issubdtype(dtype, np.inexact)) or (
        out is not None and not np.issubdtype(out.dtype, np.inexact)
    ):
        raise TypeError("If a is inexact, then dtype and out must be inexact")
    return ~np.isnan(a) if where is True else ~np.isnan(a) & where


@define(np.nanmean, composite=True)
def nanmean(
    a: Any, axis: Any = None, dtype: Any = None, out: Any = None, keepdims: bool = False, *, where: Any = True
) -> Any:
    a = np.asarray(a)
    present = _present(a, dtype, out, where) if np.issubdtype(a.dtype, np.inexact) else where
    return np.mean(a, axis, dtype, out, keepdims, where=present)


@define(np.nanvar, composite=True)
def nanvar(
    a: Any,
    axis: Any = None,
    dtype: Any = None,
    out: Any = None,
    ddof: Any = 0,
    keepdims: bool = False,
    *,
    where: Any = True,
    mean: Any = None,
) -> Any:
    a = np.asarray(a)
    if not np.issubdtype(a.dtype, np.inexact):
        return np.var(a, axis, dtype, out, ddof, keepdims, where=where, mean=mean)
    present = _present(a, dtype, out, where)
    centre: Any = None if mean is None else np.asarray(mean).astype(a.dtype, copy=False)
    variance = np.var(a, axis, dtype, out, ddof, keepdims, where=present, mean=centre)
    return into(out, np.where(np.sum(present, axis, keepdims=keepdims) > ddof, variance, np.nan))


@define(np.nanstd, composite=True)
def nanstd(
    a: Any, axis: Any = None, dtype: Any = None, out: Any = None, ddof: Any = 0, keepdims: bool = False, **options: Any
) -> Any:
    return root(np.nanvar(a, axis, dtype, out, ddof, keepdims, **options), out)
