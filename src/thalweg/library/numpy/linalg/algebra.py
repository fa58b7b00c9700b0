"""What is composed of products and sums: outer, Kronecker and cross products, powers, traces, convolutions."""

from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from thalweg.library.emit.compile_time import decline, fixed, known
from thalweg.library.registry import define

_MOST_UNROLLED_COEFFICIENTS = 32


@define(np.outer, composite=True)
def outer(a: Any, b: Any) -> Any:
    return _line(np.asarray(a))[:, None] * _line(np.asarray(b))[None, :]


def _line(a: Any) -> Any:
    """`ravel` would copy a strided line, or not, by its length."""
    return a if a.ndim == 1 else a.ravel()


@define(np.kron, composite=True)
def kron(a: Any, b: Any) -> Any:
    b = np.asarray(b)
    a = np.array(a, copy=None, ndmin=b.ndim)
    if not a.ndim or not b.ndim:
        return a * b
    b = np.array(b, copy=None, ndmin=a.ndim)
    blocks = a[(slice(None), None) * a.ndim] * b[(None, slice(None)) * a.ndim]
    return blocks.reshape([count * size for count, size in zip(a.shape, b.shape, strict=True)])


@define(np.cross, composite=True)
def cross(a: Any, b: Any, axisa: int = -1, axisb: int = -1, axisc: int = -1, axis: int | None = None) -> Any:
    if axis is not None:
        axisa = axisb = axisc = axis
    a, b = np.moveaxis(np.asarray(a), axisa, -1), np.moveaxis(np.asarray(b), axisb, -1)
    if known(min(a.shape[-1], b.shape[-1]) < 2) or known(max(a.shape[-1], b.shape[-1]) > 3):
        raise ValueError("incompatible dimensions for cross product")
    if known(a.shape[-1] != 3) or known(b.shape[-1] != 3):
        decline("a cross product of vectors that may not have three components")
    dtype = np.result_type(a, b)
    result = np.empty(np.broadcast_shapes(a.shape, b.shape), dtype)
    a, b = a.astype(dtype, copy=False), b.astype(dtype, copy=False)
    for i, j, k in ((0, 1, 2), (1, 2, 0), (2, 0, 1)):
        result[..., i] = a[..., j] * b[..., k] - a[..., k] * b[..., j]
    return np.moveaxis(result, -1, axisc)


def _power(a: Any, n: int) -> Any:
    if n == 1:
        return a
    half = _power(a @ a, n // 2)
    return half @ a if n % 2 else half


@define(np.linalg.matrix_power, composite=True)
def matrix_power(a: Any, n: int) -> Any:
    a = np.asarray(a)
    if a.ndim < 2 or a.shape[-1] != a.shape[-2]:
        raise np.linalg.LinAlgError("Last 2 dimensions of the array must be square")
    if not known(0 <= n) or not known(n < 2**20):
        decline("a negative or huge power of a matrix")
    n = fixed(n, "a power of a matrix")
    if n:
        return _power(a, n)
    result = np.empty_like(a)
    result[...] = np.eye(a.shape[-1], dtype=a.dtype)
    return result


def _slide(signal: Any, kernel: Any, mode: str, is_reversed: bool) -> Any:
    """Dot the kernel with each window of a signal that is no shorter, and with each part of one that the mode asks for.

    Padding with zeros would turn an infinity in the kernel into NaN.
    """
    n, m = len(signal), len(kernel)
    before = m - 1 if mode == "full" else m // 2 if mode == "same" else 0
    after = m - 1 if mode == "full" else m - 1 - before if mode == "same" else 0
    result = np.empty(before + n - m + 1 + after, np.result_type(signal, kernel))
    out = result[::-1] if is_reversed else result
    for at in range(before):
        out[at] = np.dot(signal[: m - before + at], kernel[before - at :])
    out[before : before + n - m + 1] = np.dot(sliding_window_view(signal, m), kernel)
    for at in range(after):
        out[before + n - m + 1 + at] = np.dot(signal[n - m + 1 + at :], kernel[: m - 1 - at])
    return result


def _require_signals(a: Any, v: Any, mode: Any) -> None:
    if mode not in ("full", "same", "valid"):
        decline("this mode of convolution")
    if a.ndim != 1 or v.ndim != 1 or not a.size or not v.size:
        raise ValueError("the operands must have one dimension, and cannot be empty")


@define(np.convolve, composite=True)
def convolve(a: Any, v: Any, mode: str = "full") -> Any:
    a, v = np.atleast_1d(a, v)
    _require_signals(a, v, mode)
    return _slide(v, a[::-1], mode, False) if known(len(a) < len(v)) else _slide(a, v[::-1], mode, False)


@define(np.correlate, composite=True)
def correlate(a: Any, v: Any, mode: str = "valid") -> Any:
    a, v = np.asarray(a), np.asarray(v).conj()
    _require_signals(a, v, mode)
    return _slide(v, a, mode, True) if known(len(a) < len(v)) else _slide(a, v, mode, False)


@define(np.polyval, composite=True)
def polyval(p: Any, x: Any) -> Any:
    p, x = np.asarray(p), np.asarray(x)
    count = fixed(min(len(p), _MOST_UNROLLED_COEFFICIENTS + 1), "a number of coefficients")
    if count > _MOST_UNROLLED_COEFFICIENTS:
        decline("a polynomial of high degree")
    value = np.zeros_like(x)
    for coefficient in tuple(p):
        value = value * x + coefficient
    return value


@define(np.trace, method="trace", of=(np.ndarray,), composite=True)
def trace(a: Any, offset: int = 0, axis1: int = 0, axis2: int = 1, dtype: Any = None, out: Any = None) -> Any:
    return np.diagonal(a, offset, axis1, axis2).sum(-1, dtype, out)
