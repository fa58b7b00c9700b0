"""The norms of vectors and matrices."""

from typing import Any

import numpy as np

from thalweg.library.emit.compile_time import axis_numbers, known
from thalweg.library.numpy.reductions.statistics import squared_magnitude
from thalweg.library.registry import define


def _vector_norm(x: Any, order: Any, axis: Any, keepdims: bool) -> Any:
    if isinstance(order, str):
        raise ValueError("Invalid norm order for vectors")
    if order is None or known(order == 2):
        return np.sqrt(squared_magnitude(x).sum(axis, keepdims=keepdims))
    sizes = np.abs(x)
    if known(order == np.inf):
        return sizes.max(axis, keepdims=keepdims, initial=0)
    if known(order == -np.inf):
        return sizes.min(axis, keepdims=keepdims)
    if known(order == 0):
        return (x != 0).sum(axis, sizes.dtype, keepdims=keepdims)
    if known(order == 1):
        return sizes.sum(axis, keepdims=keepdims)
    total = (sizes**order).astype(sizes.dtype, copy=False).sum(axis, keepdims=keepdims)
    return total ** (1 / sizes.dtype.type(order))


def _spectral_norm(x: Any, order: Any, axes: Any, keepdims: bool) -> Any:
    values = np.linalg.svdvals(np.moveaxis(x, axes, (-2, -1)))
    result = _vector_norm(values, 1 if isinstance(order, str) else np.inf if known(order > 0) else -np.inf, -1, False)
    return np.expand_dims(result, axes) if keepdims else result


def _matrix_norm(x: Any, order: Any, axes: Any, keepdims: bool) -> Any:
    if order is None or (isinstance(order, str) and order in ("fro", "f")):
        return _vector_norm(x, 2, axes, keepdims)
    if order == "nuc" if isinstance(order, str) else known(abs(order) == 2):
        return _spectral_norm(x, order, axes, keepdims)
    if isinstance(order, str) or (abs(order) != 1 and abs(order) != np.inf):
        raise ValueError("Invalid norm order for matrices.")
    totals = np.abs(x).sum(axes[0] if known(abs(order) == 1) else axes[1], keepdims=True)
    return _vector_norm(totals, np.inf if known(order > 0) else -np.inf, axes, keepdims)


@define(np.linalg.norm, composite=True)
def norm(x: Any, ord: Any = None, axis: Any = None, keepdims: bool = False) -> Any:
    x = np.asarray(x)
    x = x if np.issubdtype(x.dtype, np.inexact) else x.astype(np.float64)
    if axis is None and ord is None:
        # NumPy takes a dot product here, whose terms are not rounded to half precision.
        terms = squared_magnitude(x.astype(np.float32) if x.itemsize == 2 else x)
        return np.sqrt(terms.sum(keepdims=keepdims).astype(x.real.dtype, copy=False))
    axes = tuple(range(x.ndim)) if axis is None else axis_numbers(axis, x.ndim)
    if len(axes) == 1:
        return _vector_norm(x, ord, axes, keepdims)
    if len(axes) == 2:
        return _matrix_norm(x, ord, axes, keepdims)
    raise ValueError("Improper number of dimensions to norm.")
