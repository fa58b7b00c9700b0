"""The functions that `scipy.linalg` shares with `numpy.linalg`, in their plain forms."""

from typing import Any

import numpy as np

from thalweg.library.emit.compile_time import decline
from thalweg.library.emit.element_loops import is_surely
from thalweg.library.numpy.linalg.decompositions import pseudo_inverse, tolerance
from thalweg.library.numpy.linalg.stacks import answer_dtype, in_double
from thalweg.library.numpy.linalg.systems import option, try_cholesky, try_inverse, try_solve, unless_singular
from thalweg.library.registry import define
from thalweg.library.scipy.linalg.calls import ask_scipy, lapack, may_ask_scipy, operand, right_side, square
from thalweg.library.scipy.linalg.factors import factored, triangle_mask

_EPSILON = float(np.finfo(np.float64).eps)
# With more rows, SciPy's search for structure and its estimate of the condition pay for a host call.
_MOST_INVERTED_ROWS = 16
# SciPy warns of a condition number near 1 / eps, and each of its methods meets a zero pivot in its own way.
_SAFE_CONDITION = 1e13
# What `syevr` documents.
_INTEGERS_PER_ROW = 10
_GENERAL, _DEFINITE, _SYMMETRIC = (None, "gen", "general"), ("pos", "positive definite"), ("sym", "symmetric")


def _in_double(a: Any) -> Any:
    """NumPy's loops would give single precision other roundings, and so other signs and ranks."""
    if answer_dtype(a) != in_double(answer_dtype(a)):
        decline("single precision in this function of scipy.linalg")
    return a.astype(answer_dtype(a), copy=False)


def _needs_scipy(a: Any, inverse: Any) -> Any:
    """For a warning, or to say whether the matrix is singular."""
    if not may_ask_scipy():
        return False
    if not is_surely(len(a) <= _MOST_INVERTED_ROWS):
        decline("a large matrix")
    return not np.abs(a).sum() * np.abs(inverse).sum() < _SAFE_CONDITION


@define("scipy.linalg.inv", composite=True)
def inv(a: Any, overwrite_a: bool = False, check_finite: bool = True) -> Any:
    a = _in_double(square(a, check_finite, overwrite_a))
    inverse, is_singular = try_inverse(a)
    if _needs_scipy(a, inverse):
        inverse[...], is_singular = ask_scipy("inv", a, check_finite=False), False
    return unless_singular(inverse, is_singular)


@define("scipy.linalg.solve", composite=True)
def solve(
    a: Any,
    b: Any,
    lower: bool = False,
    overwrite_a: bool = False,
    overwrite_b: bool = False,
    check_finite: bool = True,
    assume_a: str | None = None,
) -> Any:
    a = _in_double(square(a, check_finite, overwrite_a))
    if assume_a not in _GENERAL + _DEFINITE + _SYMMETRIC or not is_surely(len(a) > 1):
        decline("this form of scipy.linalg.solve")
    b, whole = right_side(b, len(a), check_finite, overwrite_b), a
    if assume_a not in _GENERAL:
        whole = np.where(triangle_mask(len(a), option(lower)), a, a.T)
    if assume_a in _DEFINITE and a.dtype.kind == "c":
        decline("a Hermitian system")
    x, has_failed = try_solve(whole, b)
    if assume_a in _DEFINITE:
        has_failed |= try_cholesky(whole, False)[1]
    if may_ask_scipy() and (_needs_scipy(whole, try_inverse(whole)[0]) | has_failed):
        x[...], has_failed = ask_scipy("solve", a, b, lower=lower, check_finite=False, assume_a=assume_a), False
    return unless_singular(x, has_failed)


@define("scipy.linalg.det", composite=True)
def det(a: Any, overwrite_a: bool = False, check_finite: bool = True) -> Any:
    lu, pivots = factored(_in_double(square(a, check_finite, overwrite_a)).T)
    value = lu.dtype.type(1)
    for i in range(len(lu)):
        value *= lu[i, i] if pivots[i] == i else -lu[i, i]
    return lu.dtype.type(0) if (np.diagonal(lu) == 0).any() else value


@define("scipy.linalg.pinv", composite=True)
def pinv(a: Any, *, atol: Any = None, rtol: Any = None, check_finite: bool = True) -> Any:
    a = _without_nan(_in_double(operand(a, (2,), check_finite)), check_finite)
    absolute, relative = tolerance(atol, 0.0), tolerance(rtol, max(a.shape) * _EPSILON)
    if absolute < 0 or relative < 0:
        raise ValueError("atol and rtol values must be positive.")
    return pseudo_inverse(a.T, relative, absolute).T


def _without_nan(a: Any, is_checked: Any) -> Any:
    if not option(is_checked) and np.isnan(a).any():
        raise ValueError("A has a NaN entry")
    return a


@define("scipy.linalg.svd", composite=True)
def svd(
    a: Any, full_matrices: bool = True, compute_uv: bool = True, overwrite_a: bool = False, check_finite: bool = True
) -> Any:
    a = _without_nan(_in_double(operand(a, (2,), check_finite, overwrite_a)), check_finite)
    if not option(compute_uv):
        return np.linalg.svdvals(a)
    if a.dtype.kind == "c":
        decline("the singular vectors of a complex matrix in scipy.linalg.svd")
    (m, n), rank = a.shape, min(a.shape)
    columns, rows = (m, n) if option(full_matrices) else (rank, rank)
    u, values, vh = np.empty((m, columns), order="F"), np.empty(rank), np.empty((rows, n), order="F")
    problem = "A" if option(full_matrices) else "S", m, n, np.array(a, order="F"), m, values, u, m, vh, rows

    def run(work: Any, size: Any) -> Any:
        return lapack("gesdd", *problem, work, size, np.empty(8 * rank, np.int32), writes=(3, 5, 6, 8, 10, 12))

    # SciPy's build of LAPACK is not NumPy's, and may choose other vectors.
    if _with_workspace(run, a.dtype):
        raise np.linalg.LinAlgError("SVD did not converge")
    return u, values, vh


def _with_workspace(run: Any, dtype: Any) -> Any:
    """Its size sets that of the blocks, and so the roundings. SciPy asks the routine for it too."""
    wanted = np.empty(1, dtype)
    run(wanted, -1)
    work = np.empty(int(wanted[0]), dtype)
    return run(work, len(work))


@define("scipy.linalg.svdvals", composite=True)
def svdvals(a: Any, overwrite_a: bool = False, check_finite: bool = True) -> Any:
    return svd(a, False, False, overwrite_a, check_finite)


@define("scipy.linalg.qr", composite=True)
def qr(a: Any, overwrite_a: bool = False, *, mode: str = "full", check_finite: bool = True) -> Any:
    if mode not in ("full", "economic"):
        decline("this mode of scipy.linalg.qr")
    a = _in_double(operand(a, (2,), check_finite, overwrite_a))
    q, r = np.linalg.qr(a, "complete" if mode == "full" else "reduced")
    return np.asfortranarray(q), r


@define("scipy.linalg.lstsq", composite=True)
def lstsq(a: Any, b: Any, cond: Any = None) -> Any:
    a = _in_double(operand(a, (2,), True))
    b = right_side(b, len(a), True, False)
    x, residuals, rank, values = np.linalg.lstsq(a, b, tolerance(cond, _EPSILON))
    if not len(residuals):
        return np.asfortranarray(x), np.empty(0, x.dtype), int(rank), values
    return np.asfortranarray(x), residuals if b.ndim == 2 else residuals[0], int(rank), values


@define("scipy.linalg.eigvalsh", composite=True)
def eigvalsh(a: Any, *, lower: bool = True) -> Any:
    return np.linalg.eigvalsh(_in_double(square(a, True)), "L" if option(lower) else "U")


@define("scipy.linalg.eigh", composite=True)
def eigh(a: Any, *, lower: bool = True, eigvals_only: bool = False, check_finite: bool = True) -> Any:
    """SciPy's routine is not NumPy's, and gives other signs."""
    a = square(a, check_finite)
    if a.dtype.kind == "c":
        decline("a Hermitian matrix in scipy.linalg.eigh")
    n, dtype, has_vectors = len(a), answer_dtype(a), not option(eigvals_only)
    values, vectors = np.empty(n, dtype), np.empty((n, n if has_vectors else 1), dtype, order="F")
    problem = "V" if has_vectors else "N", "A", "L" if option(lower) else "U", n, np.array(a, dtype, order="F"), n
    answers = np.empty(1, np.int32), values, vectors, n, np.empty(2 * n, np.int32)

    def run(work: Any, size: Any) -> Any:
        room = work, size, np.empty(_INTEGERS_PER_ROW * n, np.int32), _INTEGERS_PER_ROW * n
        return lapack("syevr", *problem, 0.0, 1.0, 1, n, 0.0, *answers, *room, writes=(4, 11, 12, 13, 15, 16, 18))

    if _with_workspace(run, dtype):
        raise np.linalg.LinAlgError("Internal Error.")
    return (values, vectors) if has_vectors else values
