"""Triangular and banded systems, and the factors that SciPy keeps for later. Results are in Fortran order."""

from typing import Any

import numpy as np

from thalweg.library.emit.compile_time import decline, fixed, known
from thalweg.library.emit.element_loops import is_surely
from thalweg.library.numpy.linalg.small_matrices import LU_TRIANGLES, rows_of, solve_columns
from thalweg.library.numpy.linalg.stacks import answer_dtype
from thalweg.library.numpy.linalg.systems import option, try_cholesky
from thalweg.library.registry import define
from thalweg.library.scipy.linalg.calls import (
    ask_scipy,
    column_count,
    lapack,
    lies_by_rows,
    may_ask_scipy,
    operand,
    own_size,
    right_side,
    square,
)


def _letter(trans: Any) -> Any:
    if trans in ("N", "T", "C"):
        return trans
    if not isinstance(trans, int) or not is_surely(trans >= 0) or not is_surely(trans <= 2):
        decline("this value of `trans`")
    return ("N", "T", "C")[fixed(trans, "`trans`")]


def _substituted(a: Any, triangles: Any, b: Any, n: int) -> Any:
    x = np.empty(b.shape, order="F")
    solve_columns(rows_of(a, n), triangles, lambda *at: b[at], x, n)
    return x


def _triangle(is_lower: bool) -> str:
    return "L" if is_lower else "U"


@define("scipy.linalg.solve_triangular", composite=True)
def solve_triangular(
    a: Any,
    b: Any,
    trans: Any = 0,
    lower: bool = False,
    unit_diagonal: bool = False,
    overwrite_b: bool = False,
    check_finite: bool = True,
) -> Any:
    letter, is_lower, is_unit, a = _letter(trans), option(lower), option(unit_diagonal), square(a, check_finite)
    b = right_side(b, len(a), check_finite, overwrite_b)
    if not is_unit and (np.diagonal(a) == 0).any():
        raise np.linalg.LinAlgError("singular matrix: a diagonal element is zero")
    dtype = answer_dtype(a, b)
    if n := own_size(a, dtype):
        return _substituted(a, ((is_lower, is_unit, letter != "N"),), b, n)
    if letter != "C" and lies_by_rows(a):
        a, is_lower, letter = a.T, not is_lower, "T" if letter == "N" else "N"
    n, x, form = len(a), np.array(b, dtype, order="F"), (_triangle(is_lower), letter, "U" if is_unit else "N")
    lapack("trtrs", *form, n, column_count(x), np.asfortranarray(a, dtype), n, x, n, writes=(7,))
    return x


def triangle_mask(n: int, is_lower: bool) -> Any:
    return np.tri(n, dtype=np.bool_) if is_lower else np.tri(n, dtype=np.bool_).T


def _cholesky(a: Any, is_lower: bool, *, keeps_rest: bool) -> Any:
    n, dtype = len(a), answer_dtype(a)
    if own_size(a, dtype):
        factor, has_failed = try_cholesky(a, not is_lower)
        if keeps_rest:
            factor = np.where(triangle_mask(n, is_lower), factor, a)
    else:
        factor = np.array(a, dtype, order="F")
        has_failed = lapack("potrf", _triangle(is_lower), n, factor, n, writes=(2,)) > 0
        for j in () if keeps_rest else range(n):
            factor[slice(j) if is_lower else slice(j + 1, n), j] = 0
    if has_failed:
        raise np.linalg.LinAlgError("a leading minor of the array is not positive definite")
    return np.asfortranarray(factor)


@define("scipy.linalg.cholesky", composite=True)
def cholesky(a: Any, lower: bool = False, overwrite_a: bool = False, check_finite: bool = True) -> Any:
    return _cholesky(square(a, check_finite, overwrite_a), option(lower), keeps_rest=False)


@define("scipy.linalg.cho_factor", composite=True)
def cho_factor(a: Any, lower: bool = False, overwrite_a: bool = False, check_finite: bool = True) -> Any:
    return _cholesky(square(a, check_finite, overwrite_a), option(lower), keeps_rest=True), lower


@define("scipy.linalg.cho_solve", composite=True)
def cho_solve(c_and_lower: Any, b: Any, overwrite_b: bool = False, check_finite: bool = True) -> Any:
    factor, lower = c_and_lower
    is_lower, factor = option(lower), square(factor, check_finite)
    b = right_side(b, len(factor), check_finite, overwrite_b)
    dtype = answer_dtype(factor, b)
    if n := own_size(factor, dtype):
        return _substituted(factor, ((is_lower, False, not is_lower), (is_lower, False, is_lower)), b, n)
    n, x = len(factor), np.array(b, dtype, order="F")
    lapack("potrs", _triangle(is_lower), n, column_count(x), np.asfortranarray(factor, dtype), n, x, n, writes=(5,))
    return x


def factored(a: Any) -> tuple[Any, Any]:
    """The LU factors, and each step's pivot row."""
    m, n = a.shape
    lu, pivots = np.array(a, answer_dtype(a), order="F"), np.empty(min(m, n), np.int32)
    lapack("getrf", m, n, lu, m, pivots, writes=(2, 4))
    return lu, pivots - 1


@define("scipy.linalg.lu_factor", composite=True)
def lu_factor(a: Any, overwrite_a: bool = False, check_finite: bool = True) -> Any:
    a = operand(a, (2,), check_finite, overwrite_a)
    lu, pivots = factored(a)
    if may_ask_scipy() and (np.diagonal(lu) == 0).any():
        lu[...], pivots[...] = ask_scipy("lu_factor", a, check_finite=False)
    return lu, pivots


@define("scipy.linalg.lu_solve", composite=True)
def lu_solve(lu_and_piv: Any, b: Any, trans: int = 0, overwrite_b: bool = False, check_finite: bool = True) -> Any:
    lu, pivots = lu_and_piv
    lu, pivots, letter = square(lu, False), np.asarray(pivots), _letter(trans)
    if isinstance(trans, str) or pivots.ndim != 1 or pivots.dtype.kind != "i":
        decline("this form of scipy.linalg.lu_solve")
    n = len(lu)
    b = right_side(b, n, check_finite, overwrite_b)
    if known(len(pivots) != n) or ((pivots < 0) | (pivots >= n)).any():
        raise ValueError("the pivots are not those of this matrix")
    dtype = answer_dtype(lu, b)
    if letter == "N" and (size := own_size(lu, dtype)):
        order = np.arange(size)
        for i in range(size):
            order[i], order[pivots[i]] = order[pivots[i]], order[i]
        return _substituted(lu, LU_TRIANGLES, b[order], size)
    x, from_one = np.array(b, dtype, order="F"), (pivots + 1).astype(np.int32)
    lapack("getrs", letter, n, column_count(x), np.asfortranarray(lu, dtype), n, from_one, x, n, writes=(6,))
    return x


@define("scipy.linalg.solve_banded", composite=True)
def solve_banded(
    l_and_u: Any, ab: Any, b: Any, overwrite_ab: bool = False, overwrite_b: bool = False, check_finite: bool = True
) -> Any:
    (below, above), ab = l_and_u, operand(ab, (2,), check_finite, overwrite_ab)
    n = ab.shape[1]
    if not (isinstance(below + above, int) and is_surely(min(below, above) >= 0) and is_surely(n > 1)):
        decline("this form of scipy.linalg.solve_banded")
    b = right_side(b, n, check_finite, overwrite_b)
    if known(below + above + 1 != len(ab)):
        raise ValueError("invalid values for the number of lower and upper diagonals")
    x = np.array(b, answer_dtype(ab, b), order="F")
    if known(below == 1) and known(above == 1):
        diagonals = ab[2, :-1].astype(x.dtype), ab[1].astype(x.dtype), ab[0, 1:].astype(x.dtype)
        info = lapack("gtsv", n, column_count(x), *diagonals, x, n, writes=(2, 3, 4, 5))
    else:
        # Pivoting fills as many more diagonals as there are below.
        bands, pivots = np.zeros((below + len(ab), n), x.dtype, order="F"), np.empty(n, np.int32)
        bands[below:] = ab
        info = lapack("gbsv", n, below, above, column_count(x), bands, len(bands), pivots, x, n, writes=(4, 6, 7))
    if info > 0:
        raise np.linalg.LinAlgError("singular matrix")
    return x
