"""The rows of linear algebra. NumPy's functions take stacks of matrices, and answer in C order for each matrix."""

import functools
from typing import Any

import numpy as np
from numpy.linalg import _linalg as results

from thalweg.frontend.evaluation.host import Form
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import View
from thalweg.ir.dtypes import DType
from thalweg.ir.expressions import AXES
from thalweg.library.emit.arrays import as_array
from thalweg.library.emit.axes import one_or_many
from thalweg.library.emit.broadcasting import common_shape, result_order
from thalweg.library.host.table import (
    Size,
    array,
    as_complex,
    axes_of,
    inexact,
    number,
    of_rank,
    ordinary,
    real,
    refuse,
    require_elements,
    row,
    several,
)
from thalweg.library.numpy.shapes.reshaping import kept_order
from thalweg.symbolic.polynomial import ONE, ZERO

_NUMPY, _SCIPY = "numpy.linalg", "scipy.linalg"
_FORTRAN = (1, 0)


def _dtype(*views: View) -> DType:
    return np.result_type(*(inexact(ordinary(view)) for view in views))


def _each(a: View, dtype: Any, *sizes: Size) -> Form:
    """An array of these sizes for each matrix of the stack, whose own axes keep their order."""
    stack = of_rank(a, 2).shape[:-2]
    order = result_order([a.view([*AXES[: len(stack)], ZERO, ZERO], stack).memlet], stack)
    return array(dtype, (*stack, *sizes), (*order, *range(len(stack), len(stack) + len(sizes))))


def _sides(context: Context, a: View) -> tuple[Size, Size, Size]:
    """The numbers of rows and of columns, and the lesser."""
    rows, columns = of_rank(a, 2).shape[-2:]
    return rows, columns, context.facts.minimum(rows, columns)


@row(_NUMPY, "inv cholesky", passes="upper")
def inverse(context: Context, a: View, /) -> Form:
    return _each(a, _dtype(a), *a.shape[-2:])


@row(_NUMPY, "matrix_power")
def matrix_power(context: Context, a: View, n: Any, /) -> Form:
    if not context.surely(number(context, n), -1):
        refuse("a power that may not be negative")
    return inverse(context, a)


@row(_NUMPY, "pinv", passes="hermitian")
def pseudo_inverse(context: Context, a: View, /, rcond: Any, rtol: Any = None) -> Form:
    require_elements(context, a)
    _single(context, rcond, rtol)
    rows, columns, _ = _sides(context, a)
    return _each(a, _dtype(a), columns, rows)


def _single(context: Context, *tolerances: Any) -> None:
    if any(tolerance is not None and as_array(context, tolerance).ndim for tolerance in tolerances):
        refuse("several tolerances")


@row(_NUMPY, "solve")
def solve(context: Context, a: View, b: View, /) -> Form:
    if of_rank(b, 1).ndim <= 2:
        return _each(a, _dtype(a, b), *b.shape)
    stack = common_shape(context, [of_rank(a, 2, 3).shape[:-2], of_rank(b, 3, 3).shape[:-2]])
    return array(_dtype(a, b), (*stack, *b.shape[-2:]))


@row(_NUMPY, "det")
def determinant(context: Context, a: View, /) -> Form:
    return _each(a, _dtype(a))


@row(_NUMPY, "slogdet")
def log_determinant(context: Context, a: View, /) -> Form:
    return several(_each(a, _dtype(a)), _each(a, real(_dtype(a))), named=results.SlogdetResult)


@row(_NUMPY, "cond")
def condition(context: Context, a: View, /, p: Any) -> Form:
    return _each(a, real(_dtype(a)))


@row(_NUMPY, "norm matrix_norm", passes="ord")
def matrix_norm(context: Context, a: View, /, keepdims: bool, axis: Any = None) -> Form:
    if axis is not None and len(axes_of(context, axis, a.ndim)) != 2:
        refuse("these axes")
    return _each(of_rank(a, 2, 2), real(_dtype(a)), *((ONE, ONE) if keepdims else ()))


@row(_NUMPY, "matrix_rank", passes="hermitian")
def matrix_rank(context: Context, a: View, /, tol: Any, rtol: Any) -> Form:
    _single(context, tol, rtol)
    return _each(a, np.intp)


@row(_NUMPY, "eigvalsh", passes="UPLO")
def hermitian_eigenvalues(context: Context, a: View, /) -> Form:
    return _each(a, real(_dtype(a)), *a.shape[-1:])


@row(_NUMPY, "eigh", passes="UPLO")
def hermitian_eigenvectors(context: Context, a: View, /) -> Form:
    return several(hermitian_eigenvalues(context, a), inverse(context, a), named=results.EighResult)


def _real_or_complex(a: View) -> list[DType]:
    return list(dict.fromkeys([_dtype(a), as_complex(_dtype(a))]))


@row(_NUMPY, "eigvals")
def eigenvalues(context: Context, a: View, /) -> list[Form]:
    return [_each(a, dtype, *a.shape[-1:]) for dtype in _real_or_complex(a)]


@row(_NUMPY, "eig")
def eigenvectors(context: Context, a: View, /) -> list[Form]:
    pairs = ((_each(a, dtype, *a.shape[-1:]), _each(a, dtype, *a.shape[-2:])) for dtype in _real_or_complex(a))
    return [several(*pair, named=results.EigResult) for pair in pairs]


@row("numpy", "roots")
def roots(context: Context, p: View, /) -> list[Form]:
    """A constant has no roots, which NumPy gives as float64."""
    dtypes = dict.fromkeys([np.dtype(np.float64), real(_dtype(p)), *_real_or_complex(p)])
    return [array(dtype, [None]) for dtype in dtypes]


@row(_NUMPY, "svdvals")
def singular_values(context: Context, a: View, /) -> Form:
    return _each(a, real(_dtype(a)), _sides(context, a)[2])


@row(_NUMPY, "svd")
def singular_vectors(context: Context, a: View, /, full_matrices: bool, compute_uv: bool) -> Form:
    rows, columns, least = _sides(context, a)
    left = _each(a, _dtype(a), rows, rows if full_matrices else least)
    right = _each(a, _dtype(a), columns if full_matrices else least, columns)
    values = singular_values(context, a)
    return several(left, values, right, named=results.SVDResult) if compute_uv else values


@row(_NUMPY, "qr")
def orthogonal_triangular(context: Context, a: View, /, mode: str) -> Form:
    if mode not in ("reduced", "complete", "r") or (a.ndim > 2 and kept_order(a) != tuple(range(a.ndim))):
        refuse("this mode or layout")
    rows, columns, least = _sides(context, a)
    inner = rows if mode == "complete" else least
    upper = array(_dtype(a), (*a.shape[:-2], inner, columns))
    return upper if mode == "r" else several(_each(a, _dtype(a), rows, inner), upper, named=results.QRResult)


@row(_NUMPY, "lstsq", passes="rcond")
def least_squares(context: Context, a: View, b: View, /) -> Form:
    (_, columns, least), dtype = _sides(context, of_rank(a, 2, 2)), _dtype(a, b)
    solution = array(dtype, (columns, *of_rank(b, 1, 2).shape[1:]))
    return several(solution, array(real(dtype), [None]), array(np.int32, ()), array(real(dtype), [least]))


@row("numpy", "polyfit", passes="rcond")
def fit_polynomial(context: Context, x: View, y: View, /, deg: Any, w: View) -> Form:
    if w:
        ordinary(w, kinds="biuf")
    dtype = np.promote_types(_dtype(x, y), np.float64)
    return array(dtype, (number(context, deg) + 1, *of_rank(y, 1, 2).shape[1:]))


def _scipy_dtype(context: Context, *matrices: View) -> DType:
    """SciPy's rules for other dtypes, for stacks, and for empty arrays differ from one release to the next."""
    require_elements(context, *(of_rank(matrix, 1, 2) for matrix in matrices))
    for dtype in (matrix.dtype for matrix in matrices if matrix.dtype != np.int64):
        if dtype.kind not in "fc":
            refuse(f"an array of {dtype}")
    return _dtype(*matrices)


def _like_matrix(order: tuple[int, int], context: Context, a: View, /) -> Form:
    return array(_scipy_dtype(context, a), of_rank(a, 2, 2).shape, order)


row(_SCIPY, "inv expm", passes="check_finite")(functools.partial(_like_matrix, (0, 1)))
row(_SCIPY, "cholesky", passes="lower check_finite")(functools.partial(_like_matrix, _FORTRAN))


@row(_SCIPY, "det", passes="check_finite")
def scipy_determinant(context: Context, a: View, /) -> Form:
    return array(np.promote_types(_scipy_dtype(context, a), np.float64), ())


@row(_SCIPY, "cho_factor", passes="check_finite")
def cholesky_factor(context: Context, a: View, /, lower: bool) -> Form:
    if type(lower) is not bool:
        refuse("a `lower` that is not a bool")
    return several(_like_matrix(_FORTRAN, context, a), Form("python", np.dtype(bool)))


@row(_SCIPY, "lu_factor", passes="check_finite")
def lu_factor(context: Context, a: View, /) -> Form:
    return several(_like_matrix(_FORTRAN, context, a), array(np.int32, [_sides(context, a)[2]]))


def _solution(is_fortran: bool, context: Context, a: View, b: View, /) -> Form:
    dtype = _scipy_dtype(context, of_rank(a, 2, 2), b)
    return array(dtype, b.shape, _FORTRAN if is_fortran and b.ndim == 2 else None)


row(_SCIPY, "solve_triangular solveh_banded", "trans lower unit_diagonal check_finite")(
    functools.partial(_solution, True)
)


@row(_SCIPY, "solve", passes="lower check_finite assume_a transposed")
def scipy_solve(context: Context, a: View, b: View, /) -> Form:
    if not context.surely(2, of_rank(a, 2, 2).shape[0], for_shape=True):
        refuse("a matrix that may have one element")
    return _solution(False, context, a, b)


@row(_SCIPY, "cho_solve lu_solve", passes="trans check_finite")
def solve_factored(context: Context, factors: Any, b: View, /) -> Form:
    return _solution(True, context, as_array(context, (*one_or_many(context, factors), None)[0]), b)


@row(_SCIPY, "solve_banded", passes="check_finite")
def solve_banded(context: Context, widths: Any, bands: View, b: View, /) -> Form:
    if not context.surely(2, of_rank(bands, 2, 2).shape[1], for_shape=True):
        refuse("a matrix that may have one element")
    return _solution(True, context, bands, b)


@row(_SCIPY, "eigvalsh", passes="lower type check_finite driver")
def scipy_eigenvalues(context: Context, a: View, b: View, /) -> Form:
    return scipy_eigenvectors(context, a, b, True)


@row(_SCIPY, "eigh", passes="lower type check_finite driver")
def scipy_eigenvectors(context: Context, a: View, b: View, /, eigvals_only: bool) -> Form:
    dtype = _scipy_dtype(context, *(of_rank(matrix, 2, 2) for matrix in (a, b) if matrix))
    values = array(real(dtype), a.shape[:1])
    return values if eigvals_only else several(values, array(dtype, a.shape, _FORTRAN))


@row(_SCIPY, "svdvals", passes="check_finite")
def scipy_singular_values(context: Context, a: View, /) -> Form:
    return scipy_singular_vectors(context, a, False, False)


@row(_SCIPY, "svd", passes="check_finite lapack_driver")
def scipy_singular_vectors(context: Context, a: View, /, full_matrices: bool, compute_uv: bool) -> Form:
    _scipy_dtype(context, a)
    left, values, right = singular_vectors(context, a, full_matrices, True).items
    return several(left._replace(order=_FORTRAN), values, right._replace(order=_FORTRAN)) if compute_uv else values


@row("scipy.spatial.distance", "cdist")
def distances(context: Context, a: View, b: View, /, metric: str) -> Form:
    ordinary(a, b, kinds="biuf")
    return array(np.float64, (of_rank(a, 2, 2).shape[0], of_rank(b, 2, 2).shape[0]))


@row("scipy.spatial.distance", "pdist")
def pair_distances(context: Context, a: View, /, metric: str) -> Form:
    ordinary(a, kinds="biuf")
    return array(np.float64, [None])
