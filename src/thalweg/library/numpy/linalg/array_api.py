"""The functions of `numpy.linalg` that the array API standard added, as NumPy's older ones."""

from typing import Any

import numpy as np

from thalweg.library.emit.compile_time import decline
from thalweg.library.registry import define


@define(np.linalg.outer, composite=True)
def outer(x1: Any, x2: Any, /) -> Any:
    if np.ndim(x1) != 1 or np.ndim(x2) != 1:
        raise ValueError("Input arrays must be one-dimensional")
    return np.outer(x1, x2)


@define(np.linalg.trace, composite=True)
def trace(x: Any, /, *, offset: int = 0, dtype: Any = None) -> Any:
    return np.trace(x, offset, -2, -1, dtype)


@define(np.linalg.diagonal, composite=True)
def diagonal(x: Any, /, *, offset: int = 0) -> Any:
    return np.diagonal(x, offset, -2, -1)


@define(np.linalg.tensordot, composite=True)
def tensordot(x1: Any, x2: Any, /, *, axes: Any = 2) -> Any:
    return np.tensordot(x1, x2, axes)


@define(np.linalg.matrix_norm, composite=True)
def matrix_norm(x: Any, /, *, keepdims: bool = False, ord: Any = "fro") -> Any:
    return np.linalg.norm(x, ord, (-2, -1), keepdims)


@define(np.linalg.vector_norm, composite=True)
def vector_norm(x: Any, /, *, axis: Any = None, keepdims: bool = False, ord: Any = 2) -> Any:
    if isinstance(axis, tuple) or (axis is None and keepdims):
        decline("a norm of vectors that span several axes")
    return np.linalg.norm(np.ravel(x), ord) if axis is None else np.linalg.norm(x, ord, axis, keepdims)
