"""Linear filters. Each pass sums in float64 and in SciPy's order, and then rounds to the dtype of the result."""

import sys
from functools import partial
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.ir.dtypes import FLOAT64
from thalweg.library.emit.compile_time import fixed, known
from thalweg.library.emit.element_loops import for_each, peek
from thalweg.library.registry import define
from thalweg.library.scipy.kernels import is_literal, one_axis, pinned, require, steps, tabulated
from thalweg.library.scipy.ndimage.borders import (
    as_border,
    as_image,
    delivered,
    extended,
    filtered_axes,
    for_each_axis,
    pad_mode,
    reach,
    result_dtype,
    rounded,
    source_of,
)
from thalweg.library.scipy.ndimage.windows import along_axis, folded, mirrored_origin, only_along, placed, taps_along

# SciPy takes weights that are this close for equal, and leaves those that are this small out of a footprint.
_EPSILON = sys.float_info.epsilon
_LEAST_SIGMA = 1e-15
# No memory holds more weights, and under this bound no index can overflow.
_MOST_RADIUS = 2**40


def _numbers(input: Any, output: Any) -> tuple[Any, Any]:
    image = as_image(input)
    dtype = result_dtype(output, image)
    require(dtype.kind != "b", "a linear filter that gives booleans")
    return image, dtype


def _as_weights(weights: Any) -> Any:
    weights = np.asarray(weights)
    require(weights.dtype.kind in "biuf", "a filter with these weights")
    return weights.astype(np.float64)


def _paired(image: Any, weights: Any, sign: Any, axis: int, far: Any, mode: str, cval: Any) -> Any:
    """For weights whose later half is `sign` times the earlier, reversed. Only the earlier and the middle are read."""
    half = (far[0] + far[1]) // 2

    def formula(tap: Any) -> Any:
        total = tap(half) * peek(weights, half)
        for at in steps(half):
            total += (tap(at) + sign * tap(2 * half - at)) * peek(weights, at)
        return total

    return along_axis(image, axis, far, mode, as_border(cval), formula)


def _correlated(image: Any, weights: Any, axis: int, origin: Any, mode: str, cval: Any) -> Any:
    last, far = len(weights) - 1, reach(len(weights), origin)

    def formula(tap: Any) -> Any:
        total = tap(last) * peek(weights, last)
        for at in steps(last):
            total += tap(at) * peek(weights, at)
        return total

    if known(last % 2 == 0):
        is_even = is_odd = True
        for at in range(last // 2):
            earlier, later = peek(weights, at), peek(weights, last - at)
            is_even &= not abs(later - earlier) > _EPSILON
            is_odd &= not abs(later + earlier) > _EPSILON
        if is_even | is_odd:
            return _paired(image, weights, 1.0 if is_even else -1.0, axis, far, mode, cval)
    return along_axis(image, axis, far, mode, as_border(cval), formula)


@define("scipy.ndimage.correlate1d", composite=True)
def correlate1d(
    input: Any,
    weights: Any,
    axis: Any = -1,
    output: Any = None,
    mode: Any = "reflect",
    cval: Any = 0.0,
    origin: Any = 0,
) -> Any:
    (image, dtype), weights = _numbers(input, output), _as_weights(weights)
    require(weights.ndim == 1, "a filter with these weights")
    return delivered(
        rounded(_correlated(image, weights, one_axis(axis, image.ndim), origin, mode, cval), dtype), output
    )


@define("scipy.ndimage.convolve1d", composite=True)
def convolve1d(
    input: Any,
    weights: Any,
    axis: Any = -1,
    output: Any = None,
    mode: Any = "reflect",
    cval: Any = 0.0,
    origin: Any = 0,
) -> Any:
    weights = _as_weights(weights)[::-1]
    return correlate1d(input, weights, axis, output, mode, cval, mirrored_origin(len(weights), origin))


def _define_weighted_window(name: str, reverses: bool) -> None:
    @define(f"scipy.ndimage.{name}", composite=True)
    def weighted_window(
        input: Any, weights: Any, output: Any = None, mode: Any = "reflect", cval: Any = 0.0, origin: Any = 0,
        *, axes: Any = None,
    ) -> Any:  # fmt: skip
        image, dtype = _numbers(input, output)
        weights, reaches = placed(_as_weights(weights), origin, filtered_axes(axes, image.ndim), image.ndim, reverses)
        footprint, border, zero = np.abs(weights) > _EPSILON, as_border(cval), np.float64(0)
        sums = folded(image, footprint, weights, reaches, mode, border, zero, lambda total, x, w: total + x * w)
        return delivered(rounded(sums, dtype), output)


_define_weighted_window("correlate", reverses=False)
_define_weighted_window("convolve", reverses=True)


def _box_means(image: Any, axis: int, far: Any, mode: str, cval: Any) -> Any:
    """A running sum, as SciPy's is: its rounding errors, and a NaN, stay in it to the end of the line."""
    image, size, length = np.ascontiguousarray(image), far[0] + far[1] + 1, image.shape[axis]
    sums, border = np.empty(image.shape), as_border(cval)
    if axis == image.ndim - 1:
        rows = extended(image.astype(np.float64, copy=False), only_along(axis, image.ndim, far), mode, border)

        def scan(*row: int) -> None:
            total = np.float64(0)
            for at in range(size):
                total += peek(rows, *row, at)
            sums[(*row, 0)] = total
            for at in range(1, length):
                total += peek(rows, *row, at + size - 1) - peek(rows, *row, at - 1)
                sums[(*row, at)] = total

        for_each(scan, *image.shape[:-1])
        return sums / size

    def scan_layers(*block: int) -> None:
        def layer(at: int) -> Any:
            found = peek(image, *block, *source_of(at, length, (far,), pad_mode(mode))).astype(np.float64)
            return np.where((at >= 0) & (at < length), found, border) if mode == "constant" else found

        total = np.zeros(image.shape[axis + 1 :])
        for at in range(size):
            total += layer(at - far[0])
        sums[(*block, 0)] = total
        for at in range(1, length):
            sums[(*block, at)] = sums[(*block, at - 1)] + (layer(at + far[1]) - layer(at - 1 - far[0]))

    for_each(scan_layers, *image.shape[:axis])
    return sums / size


@define("scipy.ndimage.uniform_filter1d", composite=True)
def uniform_filter1d(
    input: Any, size: Any, axis: Any = -1, output: Any = None, mode: Any = "reflect", cval: Any = 0.0, origin: Any = 0
) -> Any:
    image, dtype = _numbers(input, output)
    means = _box_means(image, one_axis(axis, image.ndim), reach(size, origin), mode, cval)
    return delivered(rounded(means, dtype), output)


@define("scipy.ndimage.uniform_filter", composite=True)
def uniform_filter(
    input: Any, size: Any = 3, output: Any = None, mode: Any = "reflect", cval: Any = 0.0, origin: Any = 0,
    *, axes: Any = None,
) -> Any:  # fmt: skip
    image, dtype = _numbers(input, output)
    axes = filtered_axes(axes, image.ndim)
    settings = zip(axes, *[for_each_axis(one, len(axes)) for one in (size, origin, mode)], strict=True)
    passes = [(axis, reach(int(width), at), kind) for axis, width, at, kind in settings if known(width > 1)]
    for axis, far, kind in passes:
        image = rounded(_box_means(image, axis, far, kind, cval), dtype)
    return delivered(image if passes else image.astype(dtype), output)


def _bell(sigma: Any, order: int, radius: int) -> Any:
    """A Gaussian whose samples sum to one, or a derivative of it, from `radius` down to zero."""
    x, variance = np.arange(-radius, radius + 1), sigma * sigma
    bell = np.exp(-0.5 / variance * x**2)
    bell, rate = bell / bell.sum(), 1 / -variance
    if order:
        bell = bell * (x * rate if order == 1 else rate + x**2 * (rate * rate))
    return bell[radius:][::-1].copy()


def _exact_bell(sigma: Any, order: int, radius: int) -> Any:
    """With the last bits that NumPy gives it, which decide how an integer result is truncated."""
    return _bell(sigma, order, radius)


@define(_exact_bell)
def _constant_bell(context: Context, sigma: Any, order: int, radius: int) -> Any:
    return context.constant(FLOAT64, _bell(sigma, order, radius))


def _blurred(
    image: Any, dtype: Any, axis: int, sigma: Any, order: Any, mode: str, cval: Any, truncate: Any, radius: Any
) -> Any:
    order = fixed(order, "the order of a derivative")
    require(0 <= order <= 2 and not isinstance(sigma, np.float32), "this Gaussian")
    require(radius is None or isinstance(radius, (int, np.integer)), "this radius")
    if dtype.kind != "f":
        sigma, truncate, radius = pinned(sigma), pinned(truncate), pinned(radius)
    radius = int(truncate * float(sigma) + 0.5) if radius is None else int(radius)
    if radius < 0:
        raise ValueError("Radius must be a nonnegative integer.")
    if radius > _MOST_RADIUS:
        raise MemoryError
    weights = (_exact_bell if is_literal(sigma, radius) else _bell)(float(sigma), order, radius)
    sign = -1.0 if order == 1 and (2 * np.abs(weights) > _EPSILON).any() else 1.0
    return rounded(_paired(image, weights, sign, axis, (radius, radius), mode, cval), dtype)


@define("scipy.ndimage.gaussian_filter1d", composite=True)
def gaussian_filter1d(
    input: Any, sigma: Any, axis: Any = -1, order: Any = 0, output: Any = None, mode: Any = "reflect",
    cval: Any = 0.0, truncate: Any = 4.0, *, radius: Any = None,
) -> Any:  # fmt: skip
    image, dtype = _numbers(input, output)
    axis = one_axis(axis, image.ndim)
    require(sigma > _LEAST_SIGMA, "this Gaussian")
    return delivered(_blurred(image, dtype, axis, sigma, order, mode, cval, truncate, radius), output)


@define("scipy.ndimage.gaussian_filter", composite=True)
def gaussian_filter(
    input: Any, sigma: Any, order: Any = 0, output: Any = None, mode: Any = "reflect", cval: Any = 0.0,
    truncate: Any = 4.0, *, radius: Any = None, axes: Any = None,
) -> Any:  # fmt: skip
    image, dtype = _numbers(input, output)
    axes, result = filtered_axes(axes, image.ndim), image
    settings, is_new = [for_each_axis(one, len(axes)) for one in (sigma, order, mode, radius)], False
    for axis, width, derivative, kind, far in zip(axes, *settings, strict=True):
        if known(width > _LEAST_SIGMA):
            result, is_new = _blurred(result, dtype, axis, width, derivative, kind, cval, truncate, far), True
    return delivered(result if is_new else image.astype(dtype), output)


def _three_taps(read: Any, shape: Any, dtype: Any, axis: int, mode: str, cval: Any, formula: Any) -> Any:
    """A pass that is computed wherever it is read: the function from a position to its rounded result."""

    def one(*position: int) -> Any:
        tap = taps_along(read, shape, position, axis, (1, 1), mode, as_border(cval))
        return rounded(formula(tap(0), tap(1), tap(2)), dtype)

    return one


def _define_edge_filter(name: str, middle: float) -> None:
    @define(f"scipy.ndimage.{name}", composite=True)
    def edge_filter(input: Any, axis: Any = -1, output: Any = None, mode: Any = "reflect", cval: Any = 0.0) -> Any:
        image, dtype = _numbers(input, output)
        axis, modes, shape = one_axis(axis, image.ndim), for_each_axis(mode, image.ndim), image.shape
        read = partial(peek, np.ascontiguousarray(image))
        # The weight of zero passes on a NaN.
        read = _three_taps(read, shape, dtype, axis, modes[axis], cval, lambda a, b, c: b * 0.0 - (a - c))
        for count, other in enumerate([other for other in tuple(range(image.ndim)) if other != axis]):
            if count:
                read = partial(peek, tabulated(read, shape, dtype))
            read = _three_taps(read, shape, dtype, other, modes[other], cval, lambda a, b, c: b * middle + (a + c))
        return delivered(tabulated(read, shape, dtype), output)


_define_edge_filter("prewitt", 1.0)
_define_edge_filter("sobel", 2.0)


def _summed_over_axes(input: Any, output: Any, mode: Any, axes: Any, term: Any) -> Any:
    """The sum of `term(image, dtype, axis, mode)`, in the dtype of the result."""
    image, dtype = _numbers(input, output)
    axes = filtered_axes(axes, image.ndim)
    # SciPy stores the first term before it reads the input again, which shows if the two overlap.
    require(len(axes) > 0 and not isinstance(output, np.ndarray), "this form of a sum of derivatives")
    terms = [term(image, dtype, axis, kind) for axis, kind in zip(axes, for_each_axis(mode, len(axes)), strict=True)]
    return sum(terms[1:], terms[0])


@define("scipy.ndimage.laplace", composite=True)
def laplace(input: Any, output: Any = None, mode: Any = "reflect", cval: Any = 0.0, *, axes: Any = None) -> Any:
    def curvature(image: Any, dtype: Any, axis: int, kind: str) -> Any:
        read = partial(peek, np.ascontiguousarray(image))
        read = _three_taps(read, image.shape, dtype, axis, kind, cval, lambda a, b, c: b * -2.0 + (a + c))
        return tabulated(read, image.shape, dtype)

    return _summed_over_axes(input, output, mode, axes, curvature)


def _define_gaussian_derivatives(name: str, order: int) -> None:
    @define(f"scipy.ndimage.{name}", composite=True)
    def derivatives(
        input: Any, sigma: Any, output: Any = None, mode: Any = "reflect", cval: Any = 0.0,
        *, truncate: Any = 4.0, radius: Any = None,
    ) -> Any:  # fmt: skip
        def term(image: Any, dtype: Any, axis: int, kind: str) -> Any:
            orders = [order if other == axis else 0 for other in tuple(range(image.ndim))]
            derivative = gaussian_filter(image, sigma, orders, dtype, kind, cval, truncate, radius=radius)
            return derivative * derivative if order == 1 else derivative

        total = _summed_over_axes(input, output, mode, None, term)
        return np.sqrt(total).astype(total.dtype) if order == 1 else total


_define_gaussian_derivatives("gaussian_gradient_magnitude", 1)
_define_gaussian_derivatives("gaussian_laplace", 2)
