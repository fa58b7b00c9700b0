"""The exponential of a small real matrix: a Taylor series of the scaled matrix, and then squares.

Scaling by the norm alone can leave diagonal elements so near one that they lose their digits, and each square doubles
that error. So their distances from one are carried too, and are used for as long as they are the more accurate.
"""

from typing import Any

import numpy as np

from thalweg.library.emit.compile_time import decline
from thalweg.library.emit.element_loops import for_each
from thalweg.library.numpy.linalg.stacks import answer_dtype, small_size, square_matrices
from thalweg.library.registry import define

# The series of a matrix whose norm is under one has converged by then.
_TERMS = 18
# With more rows, the fewer products of SciPy's Padé approximant pay for a host call.
_MOST_ROWS = 12


def _series_less_one(scaled: Any, n: int) -> Any:
    total = np.zeros((n, n))
    for term in range(_TERMS, 0, -1):
        total[...] = (scaled + scaled @ total) * (1 / np.float64(term))
    return total


def _exponential(n: int, a: Any, out: Any) -> None:
    norm, has_lower, has_upper = np.float64(0), np.False_, np.False_
    for i in range(n):
        row = np.float64(0)
        for j in range(n):
            row += abs(np.float64(a[i, j]))
            has_lower, has_upper = has_lower | ((j < i) & (a[i, j] != 0)), has_upper | ((j > i) & (a[i, j] != 0))
        norm = max(norm, row)
    squarings = np.maximum(np.frexp(norm)[1], np.int32(0))
    # The diagonal is kept apart from the rest.
    rest = _series_less_one(a * np.ldexp(np.float64(1), -squarings), n)
    less_one, diagonal = np.empty(n), np.empty(n)
    for i in range(n):
        less_one[i], diagonal[i], rest[i, i] = rest[i, i], rest[i, i] + 1, 0
    for _ in range(squarings):
        square = rest @ rest
        rest[...] = square + rest * (diagonal[:, None] + diagonal)
        for i in range(n):
            near, far = less_one[i] * (2 + less_one[i]) + square[i, i], diagonal[i] * diagonal[i] + square[i, i]
            is_near = abs(near) < 0.5
            less_one[i], diagonal[i], rest[i, i] = near if is_near else far - 1, near + 1 if is_near else far, 0
    for i in range(n):
        for j in range(n):
            out[i, j] = rest[i, j] if (has_lower if j < i else has_upper) else np.float64(0)
        out[i, i] = diagonal[i] if has_lower & has_upper else np.exp(np.float64(a[i, i]))


@define("scipy.linalg.expm", composite=True)
def expm(A: Any) -> Any:
    if np.ndim(A) < 2:
        decline("the exponential of a number")
    a = square_matrices(A)
    if (n := small_size(a.shape[-1], answer_dtype(a), _MOST_ROWS)) < 2:
        decline("the exponential of a large or complex matrix")
    out = np.empty(a.shape, answer_dtype(a))
    for_each(lambda *at: _exponential(n, a[at], out[at]), *a.shape[:-2])
    return out
