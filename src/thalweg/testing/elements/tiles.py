"""Walk two arrays of one shape in pieces that fit a core's cache, whatever their layouts."""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from thalweg.testing.elements.number_types import Array, native

TILE_SIZE = 1 << 15
# How many neighbours in the second array's memory a tile holds, where its order differs from the first's.
_CROSS_RUN = 128


class Tile(NamedTuple):
    """A box of both arrays, flattened with its axes in `order`. `corner` and `shape` are in the arrays' own order."""

    actual: Array
    expected: Array
    corner: tuple[int, ...]
    shape: tuple[int, ...]
    order: tuple[int, ...]

    def indices(self, positions: Array) -> Array:
        """The index in the whole array of each of these flat positions, one to a row."""
        indices = np.empty((len(positions), len(self.shape)), np.intp)
        for axis in reversed(self.order):
            positions, indices[:, axis] = np.divmod(positions, self.shape[axis])
        return indices + self.corner

    def boxed(self, flat: Array) -> Array:
        """One value for each element, in the tile's shape."""
        return flat.reshape([self.shape[axis] for axis in self.order]).transpose(np.argsort(self.order))


def _slowest_first(array: Array) -> tuple[int, ...]:
    return tuple(sorted(range(array.ndim), key=lambda axis: -(abs(array.strides[axis]) or math.inf)))


def _tile_shape(actual: Array, expected: Array) -> list[int]:
    extents = [1] * actual.ndim
    leader = expected if any(expected.strides) else actual
    for array, limit in (leader, _CROSS_RUN), (actual, TILE_SIZE):
        for axis in reversed(_slowest_first(array)):
            room = limit * extents[axis] // math.prod(extents)
            extents[axis] = max(extents[axis], min(actual.shape[axis], room))
    return extents


def _flat(box: Array, order: tuple[int, ...]) -> Array:
    return np.ascontiguousarray(box.transpose(order), native(box.dtype)).reshape(-1)


def tiles(actual: Array, expected: Array, origin: tuple[int, ...]) -> Iterator[Tile]:
    """`origin` is where these arrays, of one axis or more, start in those that the user gave."""
    if not actual.size:
        return
    order = _slowest_first(actual)
    if actual.size <= TILE_SIZE:
        yield Tile(_flat(actual, order), _flat(expected, order), origin, actual.shape, order)
        return
    # Once glibc has freed a block this large, it keeps a tile's temporaries mapped instead of faulting them in anew.
    np.empty(128 * TILE_SIZE, np.uint8)
    extents, places = _tile_shape(actual, expected), np.argsort(order).tolist()
    for starts in itertools.product(*(range(0, actual.shape[axis], extents[axis]) for axis in order)):
        corner = [starts[place] for place in places]
        box = tuple(slice(start, start + extent) for start, extent in zip(corner, extents, strict=True))
        piece, true_corner = actual[box], tuple(map(int.__add__, corner, origin))
        yield Tile(_flat(piece, order), _flat(expected[box], order), true_corner, piece.shape, order)
