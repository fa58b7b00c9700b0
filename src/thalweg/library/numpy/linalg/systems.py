"""What `numpy.linalg` does by LU and Cholesky factors: linear systems, inverses and determinants."""

from typing import Any

import numpy as np

from thalweg.library.emit.compile_time import decline, known
from thalweg.library.numpy.linalg import small_matrices
from thalweg.library.numpy.linalg.stacks import (
    answer_dtype,
    any_fails,
    for_each_matrix,
    lapack_fails,
    named_result,
    real_dtype,
    small_size,
    square_matrices,
    stack_like,
)
from thalweg.library.registry import define


def _fails(own: Any, loop: str, inputs: tuple[Any, ...], outputs: tuple[Any, ...]) -> Any:
    def lapack(*arrays: Any) -> Any:
        return lapack_fails(loop, arrays[: len(inputs)], arrays[len(inputs) :])

    n = small_size(inputs[0].shape[-1], outputs[0].dtype)
    return any_fails(n, inputs[0].ndim - 2, own, lapack, inputs + outputs, is_final=small_matrices.is_final(n))


def try_solve(a: Any, b: Any) -> tuple[Any, Any]:
    """The solution, and whether a matrix is singular."""
    a, b = square_matrices(a), np.asarray(b)
    dtype, core = answer_dtype(a, b), b.shape[-2:]
    if not core or known(core[0] != a.shape[-1]):
        raise ValueError("solve: the right side does not have as many rows as the matrix")
    stack = np.broadcast_shapes(a.shape[:-2], b.shape[:-2])
    if stack:
        a, b = np.broadcast_to(a, stack + a.shape[-2:]), np.broadcast_to(b, stack + core)
    x = stack_like((a, b), len(stack), dtype, *core)
    return x, _fails(small_matrices.solve, "solve" if len(core) == 2 else "solve1", (a, b), (x,))


def try_inverse(a: Any) -> tuple[Any, Any]:
    """The inverse, and whether a matrix is singular."""
    a = square_matrices(a)
    inverse = for_each_matrix(a, answer_dtype(a), *a.shape[-2:])
    return inverse, _fails(small_matrices.invert, "inv", (a,), (inverse,))


def try_cholesky(a: Any, is_upper: bool) -> tuple[Any, Any]:
    """The factor, and whether a matrix is not positive definite."""
    a = square_matrices(a)
    factor = for_each_matrix(a, answer_dtype(a), *a.shape[-2:])
    if is_upper:
        return factor, _fails(_upper_cholesky, "cholesky_up", (a,), (factor,))
    return factor, _fails(small_matrices.cholesky, "cholesky_lo", (a,), (factor,))


def _upper_cholesky(n: int, a: Any, out: Any) -> Any:
    return small_matrices.cholesky(n, a.T, out.T)


def unless_singular(answer: Any, is_singular: Any) -> Any:
    if is_singular:
        raise np.linalg.LinAlgError("Singular matrix")
    return answer


def option(value: Any) -> bool:
    """A flag that chooses the form of the code."""
    if not isinstance(value, bool | int):
        decline("this value of an option")
    return known(value != 0)


@define(np.linalg.solve, composite=True)
def solve(a: Any, b: Any) -> Any:
    return unless_singular(*try_solve(a, b))


@define(np.linalg.inv, composite=True)
def inv(a: Any) -> Any:
    return unless_singular(*try_inverse(a))


@define(np.linalg.cholesky, composite=True)
def cholesky(a: Any, /, *, upper: bool = False) -> Any:
    factor, has_failed = try_cholesky(a, option(upper))
    if has_failed:
        raise np.linalg.LinAlgError("Matrix is not positive definite")
    return factor


def _finished(array: Any) -> Any:
    return array if array.ndim else array[()]


@define(np.linalg.det, composite=True)
def det(a: Any) -> Any:
    a = square_matrices(a)
    value = for_each_matrix(a, answer_dtype(a))
    _fails(small_matrices.determinant, "det", (a,), (value,))
    return _finished(value)


@define(np.linalg.slogdet, composite=True)
def slogdet(a: Any) -> Any:
    a = square_matrices(a)
    sign = for_each_matrix(a, answer_dtype(a))
    logarithm = for_each_matrix(a, real_dtype(sign.dtype))
    _fails(small_matrices.log_determinant, "slogdet", (a,), (sign, logarithm))
    return named_result("SlogdetResult", _finished(sign), _finished(logarithm))
