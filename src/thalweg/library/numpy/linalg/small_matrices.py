"""Factorisations and substitutions for one real matrix of a small, static size, in float64.

Each is written once over `rows[i][j]`. Up to `UNROLLED` rows those are lists, so that the loops are unrolled and the
elements stay in registers. Beyond that they are an array on the stack. No index depends on the data, and so a stack of
matrices can run across lanes.

The operations come in the order of OpenBLAS's unblocked routines. An unrolled factorisation therefore meets an exact
zero where NumPy's does. A larger one rounds otherwise, and says that it is not to be trusted when it comes near one.
"""

from typing import Any

import numpy as np

from thalweg.library.emit.element_loops import for_each

UNROLLED = 4
_LEAST_NORMAL = float(np.finfo(np.float64).smallest_normal)
# Rounding cannot turn a pivot of this size, relative to its matrix, into zero.
_SAFE_PIVOT = 1e-12
# Cyclic Jacobi converges quadratically. The few matrices that need more sweeps go to LAPACK.
_JACOBI_SWEEPS = 4


def steps(n: int, *bounds: Any) -> Any:
    """A range for a loop over a matrix of this size."""
    return tuple(range(*bounds)) if n <= UNROLLED else range(*bounds)


def vector(n: int, item: Any, dtype: Any = np.float64) -> Any:
    """A working vector of `item(i)`."""
    if n <= UNROLLED:
        return [dtype(item(i)) for i in steps(n, n)]
    made = np.empty(n, dtype)
    for i in range(n):
        made[i] = item(i)
    return made


def rows_of(a: Any, n: int) -> Any:
    """A working copy."""
    if n <= UNROLLED:
        return [[np.float64(a[i, j]) for j in steps(n, n)] for i in steps(n, n)]
    return np.array(a[:n, :n], np.float64, order="C")


def _dot(n: int, count: Any, left: Any, right: Any) -> Any:
    total = np.float64(-0.0)
    for k in steps(n, count):
        total += left[k] * right(k)
    return total


def factor_lu(a: Any, n: int) -> tuple[Any, Any, Any]:
    """Partial pivoting, column by column. Gives the factors, each step's pivot row, and the final order of the rows."""
    lu, pivots, order = rows_of(a, n), vector(n, lambda i: i, np.int64), vector(n, lambda i: i, np.int64)
    for j in steps(n, n):
        for i in steps(n, 1, n):
            lu[i][j] -= _dot(n, min(i, j), lu[i], lambda k: lu[k][j])  # noqa: B023
        largest, pivot = abs(lu[j][j]), np.int64(j)
        for i in steps(n, j + 1, n):
            if abs(lu[i][j]) > largest:
                largest, pivot = abs(lu[i][j]), np.int64(i)
        pivots[j] = pivot
        for i in steps(n, j + 1, n):
            if pivot == i:
                order[i], order[j] = order[j], order[i]
                for k in steps(n, n):
                    lu[i][k], lu[j][k] = lu[j][k], lu[i][k]
        scale = 1 / lu[j][j] if largest >= _LEAST_NORMAL else np.float64(1)
        for i in steps(n, j + 1, n):
            lu[i][j] *= scale
    return lu, pivots, order


def is_regular(lu: Any, a: Any, n: int) -> Any:
    """Whether no pivot is zero, or beyond `UNROLLED` rows whether all are finite and far from it."""
    is_so = np.True_
    limit = _SAFE_PIVOT * magnitude(a, n) + _LEAST_NORMAL if n > UNROLLED else 0
    for i in steps(n, n):
        is_so &= abs(lu[i][i]) > limit if n > UNROLLED else lu[i][i] != 0
    return is_so


def magnitude(a: Any, n: int) -> Any:
    """The sum of the absolute values, which bounds every usual norm."""
    total = np.float64(0)
    for i in steps(n, n):
        for j in steps(n, n):
            total += abs(np.float64(a[i, j]))
    return total


def substitute(rows: Any, x: Any, n: int, *, is_lower: bool, is_unit: bool, is_transposed: bool, divides: bool) -> None:
    """Solve in place with one triangle. With many right sides BLAS multiplies by reciprocals, and else it `divides`."""
    is_forward = is_lower != is_transposed
    for step in steps(n, n):
        i = step if is_forward else n - 1 - step
        rest = x[i]
        for earlier in steps(n, step):
            k = earlier if is_forward else n - 1 - earlier
            rest -= (rows[k][i] if is_transposed else rows[i][k]) * x[k]
        x[i] = rest if is_unit else rest / rows[i][i] if divides else rest * (1 / rows[i][i])


def solve_columns(rows: Any, triangles: Any, right_side: Any, out: Any, n: int) -> None:
    """Solve for each column of `out` with each triangle in turn, as `(is_lower, is_unit, is_transposed)`.

    `right_side` is given a row, and for a matrix a column.
    """

    def solve_one(*column: Any) -> None:
        x = vector(n, lambda i: right_side(i, *column))
        for is_lower, is_unit, is_transposed in triangles:
            substitute(rows, x, n, is_lower=is_lower, is_unit=is_unit, is_transposed=is_transposed, divides=not column)
        for i in steps(n, n):
            out[i, *column] = x[i]

    for_each(solve_one, *out.shape[1:])


LU_TRIANGLES = (True, True, False), (False, False, False)


def solve(n: int, a: Any, b: Any, out: Any) -> Any:
    lu, _, order = factor_lu(a, n)
    # The clamp changes nothing, and spares a bounds check.
    solve_columns(lu, LU_TRIANGLES, lambda i, *column: b[min(max(int(order[i]), 0), n - 1), *column], out, n)
    return is_regular(lu, a, n)


def invert(n: int, a: Any, out: Any) -> Any:
    lu, _, order = factor_lu(a, n)
    solve_columns(lu, LU_TRIANGLES, lambda i, column: order[i] == column, out, n)
    return is_regular(lu, a, n)


def _signed_pivots(a: Any, n: int) -> tuple[Any, Any, Any]:
    """The factors, the sign of the determinant, which is zero if a pivot is, and whether those can be trusted."""
    lu, pivots, _ = factor_lu(a, n)
    is_negative, is_zero = np.False_, np.False_
    for i in steps(n, n):
        is_negative ^= (pivots[i] != i) ^ (lu[i][i] < 0)
        is_zero |= lu[i][i] == 0
    return lu, np.float64(0.0 if is_zero else -1.0 if is_negative else 1.0), n <= UNROLLED or is_regular(lu, a, n)


def determinant(n: int, a: Any, out: Any) -> Any:
    lu, sign, is_trusted = _signed_pivots(a, n)
    # With the exponents apart, the product overflows only if the determinant does.
    fraction, exponent = sign, np.int32(0)
    for i in steps(n, n):
        own_fraction, own_exponent = np.frexp(abs(lu[i][i]))
        fraction, exponent = fraction * own_fraction, exponent + own_exponent
    out[()] = np.ldexp(fraction, exponent) if sign else sign
    return is_trusted


def log_determinant(n: int, a: Any, signs: Any, logarithms: Any) -> Any:
    lu, sign, is_trusted = _signed_pivots(a, n)
    total = np.float64(0)
    for i in steps(n, n):
        total += np.log(abs(lu[i][i]))
    signs[()], logarithms[()] = sign, total if sign else np.float64(-np.inf)
    return is_trusted


def cholesky(n: int, a: Any, out: Any) -> Any:
    """Of the lower triangle."""
    factor, is_definite = rows_of(a, n), np.True_
    for j in steps(n, n):
        square = factor[j][j] - _dot(n, j, factor[j], lambda k: factor[j][k])  # noqa: B023
        is_definite &= square > _SAFE_PIVOT * abs(factor[j][j]) if n > UNROLLED else ~(square <= 0)
        factor[j][j] = np.sqrt(square)
        scale = 1 / factor[j][j]
        for i in steps(n, j + 1, n):
            factor[i][j] = (factor[i][j] - _dot(n, j, factor[i], lambda k: factor[j][k])) * scale  # noqa: B023
    for i in steps(n, n):
        for j in steps(n, n):
            out[i, j] = factor[i][j] if j <= i else np.float64(0)
    return is_definite


def eigenvalues(n: int, a: Any, out: Any) -> Any:
    """Of the symmetric matrix of up to three rows that has this lower triangle, by Jacobi's rotations."""
    pairs = tuple((p, q) for q in steps(n, n) for p in steps(n, q))
    diagonal = [np.float64(a[i, i]) for i in steps(n, n)]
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
    for i in steps(n, n):
        out[i] = diagonal[i]
    squares_fit = (size == 0) | ((size > 1e-100) & (size < 1e100))
    return squares_fit & (sum([abs(element) for element in beside]) <= 1e-16 * size)
