"""Factorisations and substitutions for one real matrix of a small, static size, in float64.

Each is written once over `rows[i][j]`. Up to `_UNROLLED` rows those are lists, so that the loops are unrolled and the
elements stay in registers. Beyond that they are an array on the stack. No index depends on the data, and so a stack of
matrices can run across lanes.

Those that fill an `out` say whether it can be trusted. Whether a pivot comes to exactly zero, and where a NaN spreads,
depend on the order of operations, so a matrix that is nearly singular or not finite is left to LAPACK. Where there is
none, the answer `is_final`. The operations come in the order of OpenBLAS's unblocked routines for that case.
"""

from typing import Any

import numpy as np

from thalweg.library.emit.element_loops import for_each
from thalweg.library.numpy.linalg.stacks import has_lapack

# A column has less work than a factorisation, and so is unrolled further.
_UNROLLED, _UNROLLED_COLUMN = 4, 8
_LEAST_NORMAL = float(np.finfo(np.float64).smallest_normal)
# Rounding cannot turn a pivot of this size, relative to its matrix, into zero.
_SAFE_PIVOT = 1e-12
# Cyclic Jacobi converges quadratically. The few matrices that need more sweeps go to LAPACK.
_JACOBI_SWEEPS = 4


def is_final(n: int) -> bool:
    return 0 < n <= _UNROLLED and not has_lapack()


def _steps(n: int, *bounds: Any, most: int = _UNROLLED) -> Any:
    """A range for a loop over a matrix of this size."""
    return tuple(range(*bounds)) if n <= most else range(*bounds)


def _vector(n: int, item: Any, dtype: Any = np.float64, most: int = _UNROLLED) -> Any:
    """A working vector of `item(i)`."""
    if n <= most:
        return [dtype(item(i)) for i in _steps(n, n, most=most)]
    made = np.empty(n, dtype)
    for i in range(n):
        made[i] = item(i)
    return made


def rows_of(a: Any, n: int) -> Any:
    """A working copy."""
    if n <= _UNROLLED:
        return [[np.float64(a[i, j]) for j in _steps(n, n)] for i in _steps(n, n)]
    return np.array(a[:n, :n], np.float64, order="C")


def _dot(n: int, count: Any, left: Any, right: Any) -> Any:
    total = np.float64(-0.0)
    for k in _steps(n, count):
        total += left[k] * right(k)
    return total


def _factor_lu(a: Any, n: int) -> tuple[Any, Any, Any, Any]:
    """Partial pivoting, column by column.

    Gives the factors, each step's pivot row, the final order of the rows, and whether the matrix is surely regular.
    """
    lu, pivots, order = rows_of(a, n), _vector(n, lambda i: i, np.int64), _vector(n, lambda i: i, np.int64)
    is_regular, limit = np.True_, _SAFE_PIVOT * magnitude(lu, n) + _LEAST_NORMAL
    for j in _steps(n, n):
        for i in _steps(n, 1, n):
            lu[i][j] -= _dot(n, min(i, j), lu[i], lambda k: lu[k][j])  # noqa: B023
        largest, pivot = abs(lu[j][j]), np.int64(j)
        for i in _steps(n, j + 1, n):
            if abs(lu[i][j]) > largest:
                largest, pivot = abs(lu[i][j]), np.int64(i)
        pivots[j] = pivot
        for i in _steps(n, j + 1, n):
            if pivot == i:
                order[i], order[j] = order[j], order[i]
                for k in _steps(n, n):
                    lu[i][k], lu[j][k] = lu[j][k], lu[i][k]
        scale = 1 / lu[j][j] if largest >= _LEAST_NORMAL else np.float64(1)
        for i in _steps(n, j + 1, n):
            lu[i][j] *= scale
        is_regular &= lu[j][j] != 0 if is_final(n) else largest > limit
    return lu, pivots, order, is_regular


def magnitude(rows: Any, n: int) -> Any:
    """The sum of the absolute values, which bounds every usual norm."""
    total = np.float64(0)
    for i in _steps(n, n):
        row = np.float64(0)
        for j in _steps(n, n):
            row += abs(np.float64(rows[i][j]))
        total += row
    return total


def solve_columns(rows: Any, triangles: Any, right_side: Any, out: Any, n: int) -> None:
    """Solve for each column of `out` with each triangle in turn, as `(is_lower, is_unit, is_transposed)`.

    `right_side` is given a row, and for a matrix a column. As in BLAS, a vector is divided by the diagonal, and a
    matrix multiplied by its reciprocals.
    """
    most = _UNROLLED_COLUMN
    reciprocals = _vector(n, lambda i: 1 / rows[i][i], most=most)

    def solve_one(*column: Any) -> None:
        x = _vector(n, lambda i: right_side(i, *column), most=most)
        for is_lower, is_unit, is_transposed in triangles:
            is_forward = is_lower != is_transposed
            for step in _steps(n, n, most=most):
                i = step if is_forward else n - 1 - step
                rest = x[i]
                for earlier in _steps(n, step, most=most):
                    k = earlier if is_forward else n - 1 - earlier
                    rest -= (rows[k][i] if is_transposed else rows[i][k]) * x[k]
                x[i] = rest if is_unit else rest * reciprocals[i] if column else rest / rows[i][i]
        for i in _steps(n, n, most=most):
            out[i, *column] = x[i]

    for_each(solve_one, *out.shape[1:])


LU_TRIANGLES = (True, True, False), (False, False, False)


def solve(n: int, a: Any, b: Any, out: Any) -> Any:
    lu, _, order, is_regular = _factor_lu(a, n)
    # The clamp changes nothing, and spares a bounds check.
    solve_columns(lu, LU_TRIANGLES, lambda i, *column: b[min(max(int(order[i]), 0), n - 1), *column], out, n)
    return is_regular


def invert(n: int, a: Any, out: Any) -> Any:
    lu, _, order, is_regular = _factor_lu(a, n)
    solve_columns(lu, LU_TRIANGLES, lambda i, column: order[i] == column, out, n)
    return is_regular


def _signed_pivots(a: Any, n: int) -> tuple[Any, Any, Any]:
    """The factors, the sign of the determinant, which is zero if a pivot is, and whether those can be trusted."""
    lu, pivots, _, is_regular = _factor_lu(a, n)
    is_negative, is_zero = np.False_, np.False_
    for i in _steps(n, n):
        is_negative ^= (pivots[i] != i) ^ (lu[i][i] < 0)
        is_zero |= lu[i][i] == 0
    return lu, np.float64(0.0 if is_zero else -1.0 if is_negative else 1.0), is_final(n) or is_regular


def determinant(n: int, a: Any, out: Any) -> Any:
    lu, sign, is_trusted = _signed_pivots(a, n)
    # With the exponents apart, the product overflows only if the determinant does.
    fraction, exponent = sign, np.int32(0)
    for i in _steps(n, n):
        own_fraction, own_exponent = np.frexp(abs(lu[i][i]))
        fraction, exponent = fraction * own_fraction, exponent + own_exponent
    out[()] = np.ldexp(fraction, exponent) if sign else sign
    return is_trusted


def log_determinant(n: int, a: Any, signs: Any, logarithms: Any) -> Any:
    lu, sign, is_trusted = _signed_pivots(a, n)
    total = np.float64(0)
    for i in _steps(n, n):
        total += np.log(abs(lu[i][i]))
    signs[()], logarithms[()] = sign, total if sign else np.float64(-np.inf)
    return is_trusted


def cholesky(n: int, a: Any, out: Any) -> Any:
    """Of the lower triangle."""
    factor, is_definite = rows_of(a, n), np.True_
    for j in _steps(n, n):
        square = factor[j][j] - _dot(n, j, factor[j], lambda k: factor[j][k])  # noqa: B023
        is_definite &= ~(square <= 0) if is_final(n) else square > _SAFE_PIVOT * abs(factor[j][j])
        factor[j][j] = np.sqrt(square)
        scale = 1 / factor[j][j]
        for i in _steps(n, j + 1, n):
            factor[i][j] = (factor[i][j] - _dot(n, j, factor[i], lambda k: factor[j][k])) * scale  # noqa: B023
    for i in _steps(n, n):
        for j in _steps(n, n):
            out[i, j] = factor[i][j] if j <= i else np.float64(0)
    return is_definite


def eigenvalues(n: int, a: Any, out: Any) -> Any:
    """Of the symmetric matrix of up to three rows that has this lower triangle, by Jacobi's rotations."""
    pairs = tuple((p, q) for q in _steps(n, n) for p in _steps(n, q))
    diagonal = [np.float64(a[i, i]) for i in _steps(n, n)]
    # The element of rows p and q is at p + q - 1.
    beside = [np.float64(a[q, p]) for p, q in pairs]
    size = sum([abs(element) for element in diagonal + beside])
    for _ in range(_JACOBI_SWEEPS if n > 2 else 1):
        for p, q in pairs:
            half_gap, coupling = 0.5 * (diagonal[q] - diagonal[p]), beside[p + q - 1]
            radius = np.sqrt(half_gap * half_gap + coupling * coupling)
            is_felt = abs(coupling) > 1e-30 * size
            tangent = coupling / (half_gap + np.copysign(radius, half_gap)) if is_felt else np.float64(0)
            diagonal[p], diagonal[q] = diagonal[p] - tangent * coupling, diagonal[q] + tangent * coupling
            beside[p + q - 1] = np.float64(0)
            if n > 2:
                cosine, with_p, with_q = 1 / np.sqrt(1 + tangent * tangent), beside[2 - q], beside[2 - p]
                beside[2 - q] = cosine * (with_p - tangent * with_q)
                beside[2 - p] = cosine * (with_q + tangent * with_p)
    for p, q in pairs:
        if diagonal[q] < diagonal[p]:
            diagonal[p], diagonal[q] = diagonal[q], diagonal[p]
    for i in _steps(n, n):
        out[i] = diagonal[i]
    squares_fit = (size == 0) | ((size > 1e-100) & (size < 1e100))
    return squares_fit & (sum([abs(element) for element in beside]) <= 1e-16 * size)
