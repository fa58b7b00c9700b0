"""The orthogonal decompositions of `numpy.linalg`, and least squares. Vectors are LAPACK's, with its signs."""

from typing import Any

import numpy as np

from thalweg.library.emit.compile_time import decline, known
from thalweg.library.numpy.linalg import small_matrices
from thalweg.library.numpy.linalg.stacks import (
    answer_dtype,
    any_fails,
    call_numpy,
    for_each_matrix,
    in_double,
    lapack_fails,
    matrices,
    named_result,
    real_dtype,
    small_size,
    square_matrices,
)
from thalweg.library.numpy.linalg.systems import option
from thalweg.library.registry import define

_EPSILON = float(np.finfo(np.float64).eps)
# A matrix that is further from singular than this has an inverse that LU factors give as well as singular values do.
_LEAST_RECIPROCAL_CONDITION = 1e-10
_NEAR_UNDERFLOW = 1e-300


@define(np.linalg.qr, composite=True)
def qr(a: Any, mode: str = "reduced") -> Any:
    if mode not in ("reduced", "complete", "r"):
        decline("this mode of numpy.linalg.qr")
    a = matrices(a)
    dtype, (m, n) = answer_dtype(a), a.shape[-2:]
    reflectors = a.astype(in_double(dtype))
    scales = for_each_matrix(reflectors, reflectors.dtype, min(m, n))
    has_failed = call_numpy("qr_r_raw", reflectors, scales, updates=True)
    is_complete = mode == "complete" and known(m > n)
    inner = m if is_complete else min(m, n)
    if mode != "r":
        q = for_each_matrix(reflectors, dtype, m, inner)
        has_failed |= lapack_fails("qr_complete" if is_complete else "qr_reduced", (reflectors, scales), (q,))
    if has_failed:
        raise np.linalg.LinAlgError("Incorrect argument found while performing QR factorization")
    r = np.triu(reflectors[..., :inner, :]).astype(dtype, copy=False)
    return r if mode == "r" else named_result("QRResult", q, r)


def _is_lower(triangle: Any) -> bool:
    if triangle not in ("L", "U", "l", "u"):
        decline("this value of UPLO")
    return triangle in ("L", "l")


@define(np.linalg.eigh, composite=True)
def eigh(a: Any, UPLO: str = "L") -> Any:
    loop, a = "eigh_lo" if _is_lower(UPLO) else "eigh_up", square_matrices(a)
    vectors = for_each_matrix(a, answer_dtype(a), *a.shape[-2:])
    values = for_each_matrix(a, real_dtype(vectors.dtype), a.shape[-1])
    if lapack_fails(loop, (a,), (values, vectors)):
        raise np.linalg.LinAlgError("Eigenvalues did not converge")
    return named_result("EighResult", values, vectors)


@define(np.linalg.eigvalsh, composite=True)
def eigvalsh(a: Any, UPLO: str = "L") -> Any:
    is_lower, a = _is_lower(UPLO), square_matrices(a)
    values = for_each_matrix(a, real_dtype(answer_dtype(a)), a.shape[-1])

    def own(n: int, matrix: Any, out: Any) -> Any:
        return small_matrices.eigenvalues(n, matrix if is_lower else matrix.T, out)

    def lapack(stack: Any, out: Any) -> Any:
        return lapack_fails("eigvalsh_lo" if is_lower else "eigvalsh_up", (stack,), (out,))

    if any_fails(small_size(a.shape[-1], a.dtype, 3), a.ndim - 2, own, lapack, (a, values), is_final=False):
        raise np.linalg.LinAlgError("Eigenvalues did not converge")
    return values


def _try_svd(a: Any, is_full: bool) -> tuple[Any, Any]:
    dtype, (m, n) = answer_dtype(a), a.shape[-2:]
    u = for_each_matrix(a, dtype, m, m if is_full else min(m, n))
    vh = for_each_matrix(a, dtype, n if is_full else min(m, n), n)
    factors = u, for_each_matrix(a, real_dtype(dtype), min(m, n)), vh
    return factors, lapack_fails("svd_f" if is_full else "svd_s", (a,), factors)


def _unless_diverged(answer: Any, has_failed: Any) -> Any:
    if has_failed:
        raise np.linalg.LinAlgError("SVD did not converge")
    return answer


@define(np.linalg.svdvals, composite=True)
def svdvals(x: Any, /) -> Any:
    a = matrices(x)
    values = for_each_matrix(a, real_dtype(answer_dtype(a)), min(a.shape[-2:]))
    return _unless_diverged(values, lapack_fails("svd", (a,), (values,)))


@define(np.linalg.svd, composite=True)
def svd(a: Any, full_matrices: bool = True, compute_uv: bool = True, hermitian: bool = False) -> Any:
    if option(hermitian):
        decline("the singular values of a Hermitian matrix")
    if not option(compute_uv):
        return svdvals(a)
    return named_result("SVDResult", *_unless_diverged(*_try_svd(matrices(a), option(full_matrices))))


def pseudo_inverse(a: Any, relative: Any, absolute: Any) -> Any:
    """A singular value counts if it is above `absolute`, plus `relative` times the largest."""
    m, n = a.shape[-2:]
    inverse = for_each_matrix(a, answer_dtype(a), n, m)

    def own(size: int, matrix: Any, out: Any) -> Any:
        """The two magnitudes bound the singular values, so they can show that all of them count."""
        small_matrices.invert(size, matrix, out)
        cutoff = absolute + max(relative, _LEAST_RECIPROCAL_CONDITION) * small_matrices.magnitude(matrix, size)
        return (cutoff + _NEAR_UNDERFLOW) * small_matrices.magnitude(out, size) < 0.5

    def lapack(stack: Any, out: Any) -> Any:
        (u, values, vh), has_failed = _try_svd(stack.conj(), False)
        counts = values > absolute + np.float64(relative) * values.max(-1, keepdims=True, initial=0)
        out[...] = vh.mT @ (np.where(counts, 1 / values, 0)[..., None] * u.mT)
        return has_failed

    size = small_size(n, a.dtype)
    size = size if size and size == small_size(m, a.dtype) else 0
    return _unless_diverged(inverse, any_fails(size, a.ndim - 2, own, lapack, (a, inverse), is_final=False))


def tolerance(value: Any, default: Any) -> Any:
    if value is not None and not isinstance(value, int | float | np.floating):
        decline("this kind of tolerance")
    return np.float64(default if value is None else value)


@define(np.linalg.pinv, composite=True)
def pinv(a: Any, rcond: Any = None, hermitian: bool = False, *, rtol: Any = ...) -> Any:
    a = matrices(a)
    # An empty array keeps its dtype.
    if option(hermitian) or (a.dtype.kind not in "fc" and (rtol is None or known(a.size == 0))):
        decline("this form of numpy.linalg.pinv")
    if rtol is ...:
        return pseudo_inverse(a, tolerance(rcond, 1e-15), 0.0)
    if rcond is not None:
        raise ValueError("`rtol` and `rcond` can't be both set.")
    return pseudo_inverse(a, tolerance(rtol, max(a.shape[-2:]) * np.finfo(answer_dtype(a)).eps), 0.0)


@define(np.linalg.lstsq, composite=True)
def lstsq(a: Any, b: Any, rcond: Any = None) -> Any:
    a, b = np.asarray(a), np.asarray(b)
    if a.ndim != 2 or b.ndim not in (1, 2) or known(len(a) != len(b)):
        raise np.linalg.LinAlgError("Incompatible dimensions")
    columns = b if b.ndim == 2 else b[:, None]
    (m, n), count, dtype = a.shape, columns.shape[1], answer_dtype(a, b)
    if known(count == 0):
        decline("least squares with no right side")
    wide, cutoff = in_double(dtype), np.array(tolerance(rcond, _EPSILON * max(m, n)))
    x, residuals, rank, values = (
        np.empty((n, count), wide),
        np.empty(count),
        np.empty((), np.int32),
        np.empty(min(m, n)),
    )
    if call_numpy(
        "lstsq", a.astype(wide, copy=False), columns.astype(wide, copy=False), cutoff, x, residuals, rank, values
    ):
        raise np.linalg.LinAlgError("SVD did not converge in Linear Least Squares")
    if m == 0:
        x[...] = 0
    kept = count if rank[()] == n and m > n else 0
    real = real_dtype(dtype)
    return (x if b.ndim == 2 else x[:, 0]).astype(dtype), residuals[:kept].astype(real), rank[()], values.astype(real)
