"""Pooling over the last two axes, as one formula in the elements under each tap."""

import itertools
import math
from typing import Any

import numpy as np

from thalweg.library.aten.table import each_of, is_float, lowers
from thalweg.library.emit.element_loops import for_each, static_range

_MOST_TAPS = 64


def _is_small(x: Any, kernel: Any, *rest: Any) -> bool:
    return is_float(x) and math.prod(each_of(kernel, 2)) <= _MOST_TAPS


def _taps(rounds_up: bool, size: int, length: int, step: int, edge: int, gap: int) -> Any:
    """For one axis: the padding that the windows need, and the slice of the padded axis that each tap meets."""
    count = (size + 2 * edge - gap * (length - 1) - 1 + (step - 1) * rounds_up) // step + 1
    # A window must start inside the data or its first padding.
    count = min(count, (size + edge - 1) // step + 1)
    slices = [slice(at * gap, at * gap + (count - 1) * step + 1, step) for at in static_range(length)]
    return (edge, max(slices[-1].stop - size - edge, 0)), slices


def _windows(x: Any, fill: Any, kernel: Any, stride: Any, padding: Any, dilation: Any, rounds_up: bool) -> Any:
    settings = [each_of(part, 2) for part in (kernel, stride or kernel, padding, dilation)]
    (top, rows), (side, columns) = (_taps(rounds_up, *axis) for axis in zip(x.shape[-2:], *settings, strict=True))
    # Padding keeps the channels where they lie.
    wide = np.full_like(x, fill, shape=(*x.shape[:-2], x.shape[-2] + sum(top), x.shape[-1] + sum(side)))
    wide[..., top[0] : top[0] + x.shape[-2], side[0] : side[0] + x.shape[-1]] = x
    wide = wide if any(padding) or rounds_up else x
    return [wide[..., row, column] for row, column in itertools.product(rows, columns)]


@lowers("max_pool2d_with_indices", "x", "heavy", accepts=_is_small)
def max_pool(x: Any, *settings: Any) -> Any:
    values = _windows(x, -np.inf, *settings)
    places = _windows(np.arange(math.prod(x.shape[-2:])).reshape(x.shape[-2:]), -1, *settings)
    best, place = values[0], places[0]
    for value, own in zip(values[1:], places[1:], strict=True):
        place = np.where((value > best) | (value != value) | (place < 0), own, place)
        best = np.maximum(best, value)
    return best, np.broadcast_to(place, best.shape)


@lowers("max_pool2d_with_indices_backward", "x", "heavy")
def max_pool_backward(gradient: Any, x: Any, *settings: Any) -> Any:
    gradient, places = (part.reshape(-1, math.prod(part.shape[-2:])) for part in (gradient, settings[-1]))
    out = np.zeros((len(gradient), math.prod(x.shape[-2:])), gradient.dtype)

    def plane(at: int) -> None:
        for place, value in zip(places[at], gradient[at], strict=True):
            out[at, place] += value

    for_each(plane, len(out))
    return out.reshape(x.shape)


@lowers("avg_pool2d", "x", "heavy", accepts=_is_small)
def average_pool(x: Any, kernel: Any, stride: Any, padding: Any, rounds_up: bool, counts_padding: bool, by: Any) -> Any:
    total: Any = sum(_windows(x, 0, kernel, stride, padding, (1,), rounds_up))
    if by is not None or not (rounds_up or (any(padding) and not counts_padding)):
        return total / (math.prod(each_of(kernel, 2)) if by is None else by)
    counts = []
    settings = [each_of(part, 2) for part in (kernel, stride or kernel, padding)]
    for size, count, length, step, edge in zip(x.shape[-2:], total.shape[-2:], *settings, strict=True):
        starts, beyond = np.arange(count) * step - edge, edge * counts_padding
        counts.append(np.minimum(starts + length, size + beyond) - np.maximum(starts, -beyond))
    return total / np.outer(*counts).astype(x.dtype)
