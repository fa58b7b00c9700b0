"""Matrices that are zero off a diagonal, or on one side of it."""

from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import View, integer
from thalweg.ir.expressions import AXES
from thalweg.library.emit.arrays import as_array, copy_into
from thalweg.library.emit.compile_time import counting
from thalweg.library.numpy.shapes.views import diagonal
from thalweg.library.registry import define


def _marked(relation: Any, rows: int, columns: int | None, k: int, dtype: Any) -> Any:
    """Ones where the column has this relation to that of the k-th diagonal."""
    result = np.empty((rows, rows if columns is None else columns), dtype)
    result[...] = relation(counting(result.shape[1]), counting(result.shape[0])[:, None] + k)
    return result


@define(np.eye, composite=True)
def eye(N: int, M: int | None = None, k: int = 0, dtype: Any = float) -> Any:
    return _marked(np.equal, N, M, k, dtype)


@define(np.identity, composite=True)
def identity(n: int, dtype: Any = float) -> Any:
    return np.eye(n, dtype=dtype)


@define(np.tri, composite=True)
def tri(N: int, M: int | None = None, k: int = 0, dtype: Any = float) -> Any:
    return _marked(np.less_equal, max(N, 0), None if M is None else max(M, 0), k, dtype)


def _triangle(relation: Any, m: Any, k: int) -> Any:
    if not m.ndim:
        raise TypeError("a triangle needs an array of at least one dimension")
    return np.where(_marked(relation, m.shape[-min(m.ndim, 2)], m.shape[-1], k, bool), m, m.dtype.type(0))


@define(np.tril, composite=True)
def tril(m: Any, k: int = 0) -> Any:
    return _triangle(np.less_equal, np.asarray(m), k)


@define(np.triu, composite=True)
def triu(m: Any, k: int = 0) -> Any:
    return _triangle(np.greater_equal, np.asarray(m), k)


@define(np.diag)
def diag(context: Context, v: Any, k: Any = 0) -> Any:
    view = as_array(context, v)
    if view.ndim == 2:
        return diagonal(context, view, k)
    if view.ndim != 1:
        context.fail(ValueError, "Input must be 1- or 2-d.")
    offset = context.as_index(k)
    row, column = context.facts.maximum(-offset, 0), context.facts.maximum(offset, 0)
    result: View = context.call(np.zeros, (integer(view.shape[0] + row + column),) * 2, view.dtype)
    copy_into(context, result.view([row + AXES[0], column + AXES[0]], view.shape), view)
    return result


@define(np.diagflat, composite=True)
def diagflat(v: Any, k: int = 0) -> Any:
    return np.diag(np.ravel(v), k)
