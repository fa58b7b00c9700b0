"""The derivatives of factorisations and solves, by the implicit function theorem.

Each finds its answer as usual, and then takes Newton's step for its equation, with the inverse held constant. The
residual counts as zero, so the step changes no value, but each one makes one more order of derivative right.
"""

from typing import Any

import numpy as np

from thalweg.library.derivatives.rules import constant, order, with_proxy
from thalweg.library.emit.compile_time import decline
from thalweg.library.emit.element_loops import static_range
from thalweg.library.numpy.linalg.stacks import named_result
from thalweg.library.numpy.linalg.systems import option
from thalweg.library.registry import DIFFERENTIABLE

define = DIFFERENTIABLE.define


def _variation(x: Any) -> Any:
    return with_proxy(np.zeros_like(x), x)


def _moved(x: Any, step: Any) -> Any:
    return with_proxy(x, (x + step).astype(x.dtype))


def _adjoint(a: Any) -> Any:
    return np.conj(np.swapaxes(a, -1, -2))


def _hermitian(a: Any, is_lower: bool) -> Any:
    """The matrix that one triangle stands for."""
    a = a if is_lower else _adjoint(a)
    return np.tril(a, -1) + _adjoint(np.tril(a, -1)) + a.real * np.eye(a.shape[-1], dtype=a.real.dtype)


def _solved(a: Any, b: Any, x: Any, inverse: Any) -> Any:
    if b.ndim == 1:
        return _solved(a, b[:, np.newaxis], x[..., np.newaxis], inverse)[..., 0]
    for _ in static_range(order()):
        x = _moved(x, inverse @ _variation(b - a @ x))
    return x


@define(np.linalg.solve, composite=True)
def solve(a: Any, b: Any) -> Any:
    a, b = np.asarray(a), np.asarray(b)
    return _solved(a, b, constant(np.linalg.solve, a, b), constant(np.linalg.inv, a))


@define("scipy.linalg.solve", composite=True)
def scipy_solve(a: Any, b: Any, check_finite: bool = True, assume_a: Any = None) -> Any:
    is_general = assume_a in (None, "gen", "general")
    if not is_general and (assume_a not in ("pos", "sym") or np.iscomplexobj(a)):
        decline("the derivative of this form of scipy.linalg.solve")
    return solve(a if is_general else _hermitian(np.asarray(a), False), b)


@define(np.linalg.inv, "scipy.linalg.inv", composite=True)
def inv(a: Any) -> Any:
    a = np.asarray(a)
    inverse = constant(np.linalg.inv, a)
    return _solved(a, np.eye(a.shape[-1], dtype=inverse.dtype), inverse, inverse)


def _change_of_log_det(a: Any) -> Any:
    """The series of trace(log(1 + e)), as far as the derivatives go."""
    inverse, change = constant(np.linalg.inv, a), _variation(a)
    total, power = (np.swapaxes(inverse, -1, -2) * change).sum((-2, -1)), inverse @ change
    for k in static_range(order() - 1):
        power = power @ (inverse @ change)
        total = total + np.trace(power, 0, -2, -1) / ((-1) ** (k + 1) * (k + 2))
    return total


@define(np.linalg.det, "scipy.linalg.det", composite=True)
def det(a: Any) -> Any:
    a = np.asarray(a)
    value = constant(np.linalg.det, a)
    return with_proxy(value, (value * np.exp(_change_of_log_det(a))).astype(value.dtype))


@define(np.linalg.slogdet, composite=True)
def slogdet(a: Any) -> Any:
    a = np.asarray(a)
    found, change = constant(np.linalg.slogdet, a), _change_of_log_det(a)
    sign = with_proxy(found[0], found[0] * np.exp(1j * change.imag)) if a.dtype.kind == "c" else found[0]
    return named_result("SlogdetResult", sign, _moved(found[1], change.real))


@define(np.linalg.cholesky, composite=True)
def cholesky(a: Any, /, *, upper: bool = False) -> Any:
    whole = _hermitian(np.asarray(a), not option(upper))
    first = constant(np.linalg.cholesky, whole)
    factor, inverse, n = first, constant(np.linalg.inv, first), whole.shape[-1]
    halved = (np.tri(n) - 0.5 * np.eye(n)).astype(first.real.dtype)
    for _ in static_range(order()):
        residual = inverse @ _variation(whole - factor @ _adjoint(factor)) @ _adjoint(inverse)
        factor = _moved(factor, first @ (halved * residual))
    return _adjoint(factor) if option(upper) else factor


@define("scipy.linalg.cholesky", composite=True)
def scipy_cholesky(a: Any, lower: bool = False, overwrite_a: bool = False, check_finite: bool = True) -> Any:
    return cholesky(a, upper=not option(lower))


@define("scipy.linalg.cho_factor", composite=True)
def cho_factor(a: Any, lower: bool = False, overwrite_a: bool = False, check_finite: bool = True) -> Any:
    return scipy_cholesky(a, lower) + (np.triu(a, 1) if option(lower) else np.tril(a, -1)), lower


@define("scipy.linalg.solve_triangular", composite=True)
def solve_triangular(a: Any, b: Any, trans: Any = 0, lower: bool = False, *, check_finite: bool = True) -> Any:
    triangle = np.tril(a) if option(lower) else np.triu(a)
    return solve(triangle if trans in (0, "N") else triangle.T if trans in (1, "T") else _adjoint(triangle), b)


@define("scipy.linalg.cho_solve", composite=True)
def cho_solve(c_and_lower: Any, b: Any, *, check_finite: bool = True) -> Any:
    factor = np.tril(c_and_lower[0]) if option(c_and_lower[1]) else _adjoint(np.triu(c_and_lower[0]))
    return solve(factor @ _adjoint(factor), b)


@define(np.linalg.eigh, composite=True)
def eigh(a: Any, UPLO: str = "L") -> Any:
    if np.iscomplexobj(a):
        decline("the derivative of a complex eigenvector, whose phase is arbitrary,")
    whole = _hermitian(np.asarray(a), UPLO == "L")
    found = constant(np.linalg.eigh, whole)
    values, vectors, gaps = found[0], found[1], found[0][..., np.newaxis, :] - found[0][..., np.newaxis]
    weights, back = np.where(gaps == 0, 0, 1 / gaps), _adjoint(found[1])
    for _ in static_range(order()):
        residual = back @ _variation(whole @ vectors - vectors * values[..., np.newaxis, :])
        stretch = _variation((vectors * vectors).sum(-2, keepdims=True))
        vectors = _moved(vectors, found[1] @ (weights * residual) - 0.5 * found[1] * stretch)
        values = _moved(values, np.diagonal(residual, 0, -2, -1))
    return named_result("EighResult", values, vectors)


@define(np.linalg.eigvalsh, composite=True)
def eigvalsh(a: Any, UPLO: str = "L") -> Any:
    return eigh(a, UPLO)[0]
