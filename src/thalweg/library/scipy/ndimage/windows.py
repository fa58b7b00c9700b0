"""Work out each element of an image from a window around it, along one axis or under a footprint."""

import itertools
import math
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from thalweg.library.emit.element_loops import peek, poke
from thalweg.library.scipy.kernels import is_literal, require, tabulated
from thalweg.library.scipy.ndimage.borders import extended, for_each_axis, pad_mode, reach, source_of

# A larger footprint is a loop over a list of its taps, which needs a copy of the image with a border.
_MOST_UNROLLED_TAPS = 9


def _bordered(read: Any, shape: Any, position: Any, reaches: Any, mode: str, border: Any) -> Any:
    """What `read` gives for a position that may be outside the shape, in the dtype of `border`."""
    value = read(*source_of(position, shape, reaches, pad_mode(mode))).astype(border.dtype)
    for at, size, far in zip(position, shape, reaches, strict=True) if mode == "constant" else ():
        if not (is_literal(far) and far == (0, 0)):
            value = value if (at >= 0) & (at < size) else border
    return value


def taps_along(read: Any, shape: Any, position: Any, axis: int, far: Any, mode: str, border: Any) -> Any:
    """The function from a place in the window of a position, which lies along one axis, to the element there."""
    reaches = only_along(axis, len(shape), far)

    def tap(place: int) -> Any:
        moved = (*position[:axis], position[axis] + place - far[0], *position[axis + 1 :])
        return _bordered(read, shape, moved, reaches, mode, border)

    return tap


def only_along(axis: int, rank: int, far: Any) -> list[Any]:
    """The reaches of a window that lies along one axis."""
    return [far if other == axis else (0, 0) for other in tuple(range(rank))]


def along_axis(image: Any, axis: int, far: Any, mode: str, border: Any, formula: Callable[..., Any]) -> Any:
    """`formula` is given the taps of each window. Its result has the dtype of `border`, as they do."""
    image = np.ascontiguousarray(image)
    if axis < image.ndim - 1:
        read = partial(peek, image)
        return tabulated(
            lambda *at: formula(taps_along(read, image.shape, at, axis, far, mode, border)), image.shape, border.dtype
        )
    # Along memory, a row is copied with its border first, so that every tap is a contiguous vector.
    rows = extended(image.astype(border.dtype, copy=False), only_along(axis, image.ndim, far), mode, border)
    return tabulated(lambda *at: formula(lambda place: peek(rows, *at[:-1], at[-1] + place)), image.shape, border.dtype)


def mirrored_origin(size: Any, origin: Any) -> Any:
    """The origin of a window that has been reversed."""
    return -origin - (1 - size % 2)


def placed(window: Any, origin: Any, axes: Any, rank: int, reverses: bool) -> tuple[Any, list[Any]]:
    """A window over some axes as one over all of them, and its reaches."""
    require(window.ndim == len(axes) > 0 and list(axes) == sorted(axes), "a window over these axes")
    origins = for_each_axis(origin, len(axes))
    if reverses:
        window = np.flip(window)
        origins = tuple([mirrored_origin(size, at) for size, at in zip(window.shape, origins, strict=True)])
    window = np.expand_dims(window, tuple([axis for axis in tuple(range(rank)) if axis not in axes]))
    return window, [
        reach(window.shape[axis], origins[axes.index(axis)] if axis in axes else 0) for axis in tuple(range(rank))
    ]


def is_small(footprint: Any) -> bool:
    return is_literal(footprint.shape) and footprint.size <= _MOST_UNROLLED_TAPS


def folded(image: Any, footprint: Any, notes: Any, reaches: Any, mode: str, border: Any, start: Any, step: Any) -> Any:
    """From `start`, `total = step(total, element, note)` for each true tap of the footprint, in C order.

    `notes` has the footprint's shape. Elements and totals have the dtype of `border`.
    """
    image = np.ascontiguousarray(image)
    if is_small(footprint):

        def unrolled(*position: int) -> Any:
            total = start
            for tap in itertools.product(*[tuple(range(size)) for size in footprint.shape]):
                shifts = [at - far[0] for at, far in zip(tap, reaches, strict=True)]
                moved = [at + shift for at, shift in zip(position, shifts, strict=True)]
                spans = [(max(-shift, 0), max(shift, 0)) for shift in shifts]
                value = _bordered(partial(peek, image), image.shape, moved, spans, mode, border)
                following = step(total, value, peek(notes, *tap))
                total = following if peek(footprint, *tap) else total
            return total

        return tabulated(unrolled, image.shape, border.dtype)

    wide = extended(image.astype(border.dtype, copy=False), reaches, mode, border)
    taps, listed = np.empty((footprint.size, image.ndim), np.int64), np.empty(footprint.size, notes.dtype)
    count, axes = np.int64(0), tuple(range(image.ndim))
    for flat in range(footprint.size):
        tap = tuple([flat // math.prod(footprint.shape[axis + 1 :]) % footprint.shape[axis] for axis in axes])
        for axis in axes:
            poke(taps, (count, axis), tap[axis])
        poke(listed, (count,), peek(notes, *tap))
        count += peek(footprint, *tap)

    def looped(*position: int) -> Any:
        total = start
        for at in range(count):
            moved = [position[axis] + peek(taps, at, axis) for axis in axes]
            total = step(total, peek(wide, *moved), peek(listed, at))
        return total

    return tabulated(looped, image.shape, border.dtype)
