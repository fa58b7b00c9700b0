"""The derivatives of Fourier transforms, which are linear, and of sorts, which only move elements."""

from typing import Any

import numpy as np

from thalweg.library.derivatives.rules import constant, linear, with_proxy
from thalweg.library.emit.compile_time import decline
from thalweg.library.emit.element_loops import static_range
from thalweg.library.registry import DIFFERENTIABLE

define = DIFFERENTIABLE.define


def _other(norm: Any) -> Any:
    """The norm under which the inverse transform is the adjoint."""
    return "ortho" if norm == "ortho" else "backward" if norm == "forward" else "forward"


def _of_length(a: Any, n: Any, axis: int, dtype: Any) -> Any:
    """With that axis last."""
    a = np.moveaxis(np.asarray(a), axis, -1)
    if n is None:
        return a.astype(dtype)
    fitted, common = np.zeros((*a.shape[:-1], n), dtype), min(n, a.shape[-1])
    fitted[..., :common] = a[..., :common]
    return fitted


def _complex(forward: Any, back: Any, a: Any, n: Any, axis: int, norm: Any) -> Any:
    x = _of_length(a, n, axis, np.result_type(np.asarray(a).dtype, 1j))
    return np.moveaxis(linear(lambda v: forward(v, norm=norm), lambda v: back(v, norm=_other(norm)), x), -1, axis)


@define(np.fft.fft, "scipy.fft.fft", composite=True)
def fft(a: Any, n: Any = None, axis: int = -1, norm: Any = None) -> Any:
    return _complex(np.fft.fft, np.fft.ifft, a, n, axis, norm)


@define(np.fft.ifft, "scipy.fft.ifft", composite=True)
def ifft(a: Any, n: Any = None, axis: int = -1, norm: Any = None) -> Any:
    return _complex(np.fft.ifft, np.fft.fft, a, n, axis, norm)


def _counts(n: int, dtype: Any) -> Any:
    """How many bins of the whole spectrum each bin of the half stands for."""
    bins = np.arange(n // 2 + 1)
    return np.where((bins == 0) | (2 * bins == n), 1, 2).astype(dtype)


@define(np.fft.rfft, "scipy.fft.rfft", composite=True)
def rfft(a: Any, n: Any = None, axis: int = -1, norm: Any = None) -> Any:
    x = _of_length(a, n, axis, np.result_type(np.asarray(a).dtype, 1.0))
    size = x.shape[-1]

    def adjoint(y: Any) -> Any:
        return np.fft.irfft(y / _counts(size, x.dtype), size, norm=_other(norm))

    return np.moveaxis(linear(lambda v: np.fft.rfft(v, norm=norm), adjoint, x), -1, axis)


@define(np.fft.irfft, "scipy.fft.irfft", composite=True)
def irfft(a: Any, n: Any = None, axis: int = -1, norm: Any = None) -> Any:
    size = 2 * (np.shape(a)[axis] - 1) if n is None else n
    x = _of_length(a, size // 2 + 1, axis, np.result_type(np.asarray(a).dtype, 1j))

    def adjoint(y: Any) -> Any:
        return np.fft.rfft(y, norm=_other(norm)) * _counts(size, y.dtype)

    return np.moveaxis(linear(lambda v: np.fft.irfft(v, size, norm=norm), adjoint, x), -1, axis)


def _define_for_several_axes(name: str, last: Any, others: Any) -> None:
    def several(a: Any, s: Any = None, axes: Any = None, norm: Any = None) -> Any:
        a = np.asarray(a)
        if axes is None:
            axes = static_range(a.ndim)[-(2 if name.endswith("2") else a.ndim if s is None else len(s)) :]
        final = None if s is None else s[-1]
        a = a if name.startswith("ir") else last(a, final, axes[-1], norm)
        for at in static_range(len(axes) - 1):
            a = others(a, None if s is None else s[at], axes[at], norm)
        return last(a, final, axes[-1], norm) if name.startswith("ir") else a

    define(getattr(np.fft, name), f"scipy.fft.{name}", composite=True)(several)


for _last, _others in ((fft, fft), (ifft, ifft), (rfft, fft), (irfft, ifft)):
    for _suffix in "2n":
        _define_for_several_axes(_last.__name__ + _suffix, _last, _others)


@define(np.sort, composite=True)
def sort(a: Any, axis: Any = -1, kind: Any = None) -> Any:
    a, axis = (np.ravel(a), 0) if axis is None else (np.asarray(a), axis)
    return np.take_along_axis(a, constant(lambda: np.argsort(a, axis, kind="stable")), axis)


@define(np.quantile, composite=True)
def quantile(a: Any, q: Any, axis: Any = None) -> Any:
    if np.ndim(q) or isinstance(axis, tuple):
        decline("the derivative of this form of a quantile")
    if not 0 <= q <= 1:
        raise ValueError("Quantiles must be in the range [0, 1]")
    ordered = np.moveaxis(sort(a, axis), 0 if axis is None else axis, 0)
    place = q * (len(ordered) - 1)
    low, high = ordered[int(place)], ordered[min(int(place) + 1, len(ordered) - 1)]
    between = low + (high - low) * (place - int(place))
    return with_proxy(constant(lambda: np.quantile(a, q, axis)), between)


define(np.percentile, composite=True)(lambda a, q, axis=None: quantile(a, q / 100, axis))


@define(np.median, composite=True)
def median(a: Any, axis: Any = None) -> Any:
    return with_proxy(constant(lambda: np.median(a, axis)), quantile(a, 0.5, axis))


@define("scipy.special.xlogy", composite=True)
def xlogy(x: Any, y: Any) -> Any:
    """A zero factor still has a derivative."""
    return np.where((x == 0) & ((y <= 0) | (y == np.inf)), 0, x * np.log(y))[()]
