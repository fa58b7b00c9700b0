"""Convolutions in 1 to 3 dimensions, with channels last in memory, as products of patches or by Winograd's method."""

import math
from typing import Any, NamedTuple

import numpy as np

from thalweg.library.aten import winograd
from thalweg.library.aten.pointwise import relu
from thalweg.library.aten.products import in_blocks, times_blocks
from thalweg.library.aten.table import along, each_of, is_float, lowers
from thalweg.library.emit.element_loops import for_each

# A band of patches stays in the second-level cache, and is high enough to repay the reading of the filters.
_BAND_BYTES, _LEAST_BAND, _MOST_BAND, _ROWS_TOGETHER = 2**18, 96, 384, 12


class Method(NamedTuple):
    """`tile` is the side of Winograd's tile, or 0. `band` is how many patches or tiles a task takes, or 0 for all."""

    tile: int
    band: int


def choose_method(out: Any, w: Any, stride: Any, dilation: Any, groups: int, is_frozen: bool, may_tile: bool) -> Method:
    """From the shapes of the result and the filters in a typical call."""
    is_plain = tuple(w[2:]) == (3, 3) and groups == 1 and {*stride, *dilation} == {1}
    if tile := may_tile and is_plain and winograd.best_tile(out, w[1], is_frozen):
        return Method(
            tile, _band(winograd.tile_count(out, tile), (tile + 2) ** 2 * (w[0] + w[1]) * 2, _LEAST_BAND // 4)
        )
    return Method(0, _band(out[0] * math.prod(out[2:]), math.prod(w[1:]) * groups * 4, _LEAST_BAND))


def _band(rows: int, row_bytes: int, least: int) -> int:
    pairs = rows // (2 * min(max(_BAND_BYTES // row_bytes, least), _MOST_BAND))
    return pairs and math.ceil(rows / (2 * pairs) / (_ROWS_TOGETHER // 2)) * (_ROWS_TOGETHER // 2)


def channels_last(x: Any) -> Any:
    return np.moveaxis(x, 1, -1)


def _is_depthwise(shape: Any, groups: int) -> bool:
    return bool(shape[1] == 1 and shape[0] == groups > 1)


def arranged(w: Any, groups: int, tile: int) -> Any:
    """The filters as `convolve` reads them."""
    if _is_depthwise(w.shape, groups):
        return np.ascontiguousarray(np.moveaxis(w[:, 0], 0, -1))
    if tile:
        return in_blocks(winograd.transformed_filters(w, tile))
    return in_blocks(channels_last(w).reshape(groups, len(w) // groups, -1).swapaxes(1, 2))


def _padded(x: Any, padding: Any) -> Any:
    return np.pad(x, [(0, 0), *zip(padding, padding, strict=True), (0, 0)]) if any(padding) else x


def _sizes(x: Any, kernel: Any, stride: Any, dilation: Any) -> list[int]:
    axes = zip(x.shape[1:-1], kernel, stride, dilation, strict=True)
    return [(size - gap * (length - 1) - 1) // step + 1 for size, length, step, gap in axes]


def _under(tap: Any, sizes: Any, stride: Any, dilation: Any) -> Any:
    """The subscript of what one tap of the filters meets."""
    axes = zip(tap, sizes, stride, dilation, strict=True)
    return slice(None), *(slice(at * gap, at * gap + (size - 1) * step + 1, step) for at, size, step, gap in axes)


def _patches(x: Any, first: int, count: int, kernel: Any, stride: Any, dilation: Any, groups: int) -> Any:
    """For so many positions of the result, each group's row of inputs. Positions past the end repeat the last."""
    sizes, depth = _sizes(x, kernel, stride, dilation), x.shape[-1] // groups
    made = np.empty((count, groups, *kernel, depth), x.dtype)

    def copy(row: int, group: int, *tap: int) -> None:
        rest = min(first + row, len(x) * math.prod(sizes) - 1)
        place: tuple[int, ...] = ()
        for at, size, step, gap in list(zip(tap, sizes, stride, dilation, strict=True))[::-1]:
            rest, place = rest // size, (rest % size * step + at * gap, *place)
        made[(row, group, *tap)] = x[(rest, *place)][group * depth : group * depth + depth]

    for_each(copy, count, groups, *kernel)
    return made.reshape(count, groups, math.prod(kernel) * depth)


def _by_patches(
    x: Any, filters: Any, shape: Any, stride: Any, dilation: Any, groups: int, band: int, finish: Any
) -> Any:
    sizes, width = _sizes(x, shape[2:], stride, dilation), shape[0] // groups
    rows = len(x) * math.prod(sizes)
    if groups == 1 and math.prod(shape[2:]) == 1:
        points = x[_under((0,) * len(sizes), sizes, stride, dilation)].reshape(rows, x.shape[-1])
        return finish(times_blocks(points, filters[0], width), ...).reshape(len(x), *sizes, width)
    bands, band = ((rows + band - 1) // band, band) if band else (1, rows)
    out = np.empty((bands, band, groups, width), x.dtype)

    def multiply(at: int) -> None:
        patches = _patches(x, at * band, band, shape[2:], stride, dilation, groups)

        def one(group: int) -> None:
            own = slice(group * width, group * width + width)
            out[at, :, group] = finish(times_blocks(patches[:, group], filters[group], width), own)

        for_each(one, groups)

    for_each(multiply, bands)
    return out.reshape(bands * band, shape[0])[:rows].reshape(len(x), *sizes, shape[0])


def _depthwise(x: Any, filters: Any, stride: Any, dilation: Any) -> Any:
    axes, kernel = tuple(range(1, x.ndim - 1)), filters.shape[:-1]
    spans = [gap * (length - 1) + 1 for length, gap in zip(kernel, dilation, strict=True)]
    windows = np.lib.stride_tricks.sliding_window_view(x, spans, axes)
    windows = windows[(slice(None), *(slice(None, None, step) for step in (*stride, 1, *dilation)))]
    taps = "xyz"[: len(axes)]
    return np.einsum(f"...c{taps},{taps}c->...c", windows, filters)


@lowers("thalweg.convolve", "x-x", "heavy")
def convolve(x: Any, filters: Any, bias: Any, rectifies: bool, shape: Any, *settings: Any) -> Any:
    """`shape` is that of the filters before they were arranged."""
    x, (*spacing, groups, (tile, band)) = channels_last(x), settings
    stride, padding, dilation = (each_of(sizes, x.ndim - 2) for sizes in spacing)

    def finish(y: Any, channels: Any) -> Any:
        y = y if bias is None else y + bias[channels]
        return relu(y) if rectifies else y

    if tile:
        return np.moveaxis(winograd.convolve(x, filters, shape[0], padding, tile, band, finish), -1, 1)
    x = np.ascontiguousarray(_padded(x, padding))
    if _is_depthwise(shape, groups):
        return np.moveaxis(finish(_depthwise(x, filters, stride, dilation), ...), -1, 1)
    return np.moveaxis(_by_patches(x, filters, shape, stride, dilation, groups, band, finish), -1, 1)


@lowers("thalweg.convolution", "xxx", "heavy", accepts=is_float)
def convolution(x: Any, w: Any, bias: Any, stride: Any, padding: Any, dilation: Any, groups: int, method: Any) -> Any:
    return convolve(x, arranged(w, groups, method[0]), bias, False, w.shape, stride, padding, dilation, groups, method)


@lowers("thalweg.spread", "xxx", "heavy", accepts=is_float)
def spread(x: Any, w: Any, bias: Any, stride: Any, padding: Any, dilation: Any, groups: int, sizes: Any) -> Any:
    """A transposed convolution whose result has these sizes: each input adds its multiple of the filters."""
    x, kernel = channels_last(x), w.shape[2:]
    stride, padding, dilation = (each_of(part, len(kernel)) for part in (stride, padding, dilation))
    rows = x.reshape(-1, groups, x.shape[-1] // groups).swapaxes(0, 1)
    parts = rows @ np.ascontiguousarray(channels_last(w)).reshape(groups, len(w) // groups, -1)
    parts = parts.reshape(groups, *x.shape[:-1], math.prod(kernel), w.shape[1])
    wide = [size + 2 * edge for size, edge in zip(sizes, padding, strict=True)]
    y = np.zeros((len(x), *wide, groups, w.shape[1]), x.dtype)
    for at in range(math.prod(kernel)):
        tap = [at // math.prod(kernel[axis + 1 :]) % length for axis, length in enumerate(kernel)]
        y[_under(tap, x.shape[1:-1], stride, dilation)] += np.moveaxis(parts[..., at, :], 0, -2)
    for axis, (size, edge) in enumerate(zip(sizes, padding, strict=True)):
        y = y[along(axis + 1, slice(edge, edge + size))]
    y = y.reshape(len(x), *sizes, groups * w.shape[1])
    return np.moveaxis(y if bias is None else y + bias, -1, 1)


@lowers("thalweg.correlate", "xx", "heavy", accepts=is_float)
def correlate(x: Any, y: Any, kernel: Any, stride: Any, padding: Any, dilation: Any, groups: int) -> Any:
    """The gradient of a convolution's filters, from its input and the gradient of its result."""
    stride, padding, dilation = (each_of(part, len(kernel)) for part in (stride, padding, dilation))
    x, rows = np.ascontiguousarray(_padded(channels_last(x), padding)), len(y) * math.prod(y.shape[2:])
    x = x[_under([0] * len(kernel), _reach(y.shape[2:], kernel, stride, dilation), [1] * len(kernel), dilation)]
    patches = _patches(x, 0, rows, kernel, stride, dilation, groups)
    sums = channels_last(y).reshape(rows, groups, y.shape[1] // groups).transpose(1, 2, 0) @ patches.swapaxes(0, 1)
    return np.moveaxis(sums.reshape(y.shape[1], *kernel, -1), -1, 1)


def _reach(sizes: Any, kernel: Any, stride: Any, dilation: Any) -> list[int]:
    """How much of the padded input a result of these sizes comes from."""
    axes = zip(sizes, kernel, stride, dilation, strict=True)
    return [(size - 1) * step + gap * (length - 1) + 1 for size, length, step, gap in axes]


@lowers("thalweg.convolution_back", "xx", "heavy")
def convolution_back(gradient: Any, w: Any, padding: Any, dilation: Any, method: Any) -> Any:
    """The gradient of the input, for one group and a stride of 1."""
    turned = np.flip(w.swapaxes(0, 1), tuple(range(2, w.ndim)))
    return convolution(gradient, turned, None, (1,), padding, dilation, 1, method)
