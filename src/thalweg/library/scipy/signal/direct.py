"""Convolutions and correlations as sums over a window, in the dtype of the result."""

import math
from typing import Any

import numpy as np

from thalweg.library.emit.compile_time import known
from thalweg.library.emit.element_loops import peek
from thalweg.library.registry import define
from thalweg.library.scipy.kernels import require, steps, tabulated

# Where SciPy may choose a transform, sums in lanes are faster than that up to this many weights.
_MOST_WEIGHTS = 400


def _operands(in1: Any, in2: Any, mode: Any) -> tuple[Any, Any]:
    data, kernel = np.asarray(in1), np.asarray(in2)
    dtype = np.result_type(data.dtype, kernel.dtype)
    require(dtype.char in "bBhHiIlLqQfdFD" and data.ndim == kernel.ndim > 0, "a convolution of these arrays")
    require(isinstance(mode, str) and mode in ("full", "same", "valid"), "this mode")
    for size, length in zip(data.shape, kernel.shape, strict=True):
        require((length > 0) & (length <= size), "a kernel that is empty or larger than the data")
    return data.astype(dtype, copy=False), kernel.astype(dtype)


def _borders(kernel: Any, mode: str, leans_back: bool) -> list[tuple[int, int]]:
    """A window of even length that `leans_back` has more elements before its own than after."""
    if mode != "same":
        return [(length - 1, length - 1) if mode == "full" else (0, 0) for length in kernel.shape]
    return [((length - 1 + leans_back) // 2, (length - leans_back) // 2) for length in kernel.shape]


def _window_sums(wide: Any, kernel: Any) -> Any:
    """The correlation, wherever the kernel lies wholly inside."""
    wide = np.ascontiguousarray(wide)

    def one(*position: int) -> Any:
        def summed(total: Any, tap: tuple[int, ...]) -> Any:
            if len(tap) == kernel.ndim:
                return total + peek(kernel, *tap) * peek(wide, *[at + by for at, by in zip(position, tap, strict=True)])
            for by in steps(kernel.shape[len(tap)]):
                total = summed(total, (*tap, by))
            return total

        return summed(kernel.dtype.type(0), ())

    shape = tuple([size - length + 1 for size, length in zip(wide.shape, kernel.shape, strict=True)])
    return tabulated(one, shape, kernel.dtype)


def _scipy_transforms(data: Any, kernel: Any, mode: str) -> Any:
    """Whether SciPy's estimate of the two times favours the transform."""
    sizes = list(zip(data.shape, kernel.shape, strict=True))
    full, valid = (math.prod([float(size + sign * (length - 1)) for size, length in sizes]) for sign in (1, -1))
    at = ("valid", "full", "same").index(mode)
    if data.ndim == 1:
        products = (valid, float(data.size), data.size - kernel.size // 2 * ((kernel.size + 1) // 2) / kernel.size)[at]
        slow, quick = (1.89095737e-9, 1.764907e-9, 3.2646654e-9), (2.1364985e-10, 2.1414831e-10, 2.8478277e-10)
    else:
        products = (valid, full, float(data.size))[at]
        slow, quick = (1.85927e-9, 1.99817e-9, 2.04735e-9), (2.11242e-8, 1.66174e-8, 1.55367e-8)
    return slow[at] * 3 * full * np.log(full) < quick[at] * products * kernel.size - (1e-3 if data.ndim == 1 else 1e-4)


def _define_both(name: str, reverses: bool) -> None:
    @define(f"scipy.signal.{name}2d", composite=True)
    def in_the_plane(in1: Any, in2: Any, mode: Any = "full", boundary: Any = "fill", fillvalue: Any = 0) -> Any:
        data, kernel = _operands(in1, in2, mode)
        require(data.ndim == 2 and boundary in ("fill", "wrap", "symm"), "this form of a convolution")
        require(isinstance(fillvalue, (int, float)), "this fill value")
        require(data.dtype.kind in "fc" or known(fillvalue == 0), "this fill value")
        borders = _borders(kernel, mode, reverses)
        if boundary == "fill":
            wide = np.pad(data, borders, constant_values=fillvalue)
        else:
            wide = np.pad(data, borders, "wrap" if boundary == "wrap" else "symmetric")
        return _window_sums(data if mode == "valid" else wide, np.flip(kernel) if reverses else kernel.conj())

    @define(f"scipy.signal.{name}", composite=True)
    def in_any_rank(in1: Any, in2: Any, mode: Any = "full", method: Any = "auto") -> Any:
        data, kernel = _operands(in1, in2, mode)
        require(method in ("auto", "direct"), "this method")
        if method == "auto":
            require(kernel.size <= _MOST_WEIGHTS, "a convolution that is faster by a transform")
            require(data.dtype.kind == "f" or data.dtype == np.int64, "a transform of this dtype")
        if data.ndim == 1:
            result = np.convolve(data, kernel if reverses else kernel[::-1].conj(), mode)
        else:
            # Without a transform, SciPy's direct correlation gives the dtype of its first argument.
            require(np.asarray(in1).dtype == data.dtype or method == "auto", "a convolution of these dtypes")
            wide = data if mode == "valid" else np.pad(data, _borders(kernel, mode, True))
            result = _window_sums(wide, np.flip(kernel) if reverses else kernel.conj())
        if method == "auto" and data.dtype.kind == "f" and _scipy_transforms(data, kernel, mode):
            if not np.isfinite(result).all():
                result[...] = np.nan  # A transform spreads it everywhere.
        return result


_define_both("convolve", reverses=True)
_define_both("correlate", reverses=False)
