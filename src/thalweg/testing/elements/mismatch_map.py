"""A small picture of where in an array the mismatches fall."""

import math

import numpy as np

from thalweg.testing.elements.number_types import Array
from thalweg.testing.elements.tiles import Tile

_MOST_ROWS, _MOST_COLUMNS = 16, 64


class MismatchMap:
    """`counts` has the mismatches of each cell. The cells divide `axes`, the array's two longest, and span the rest."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self._shape = shape
        self.axes = tuple(sorted(sorted(range(len(shape)), key=lambda axis: (shape[axis], axis))[-2:]))
        most = (_MOST_ROWS, _MOST_COLUMNS)[-len(self.axes) :]
        self.cell = tuple(max(-(-shape[axis] // cells), 1) for axis, cells in zip(self.axes, most, strict=True))
        self.counts = np.zeros([-(-shape[axis] // step) for axis, step in self._cuts()], np.int64)

    def _cuts(self) -> list[tuple[int, int]]:
        return list(zip(self.axes, self.cell, strict=True))

    def add_indices(self, indices: Array) -> None:
        np.add.at(self.counts, tuple(indices[:, axis] // step for axis, step in self._cuts()), 1)

    def add_mask(self, tile: Tile, mask: Array) -> None:
        counts, first_cells = tile.boxed(mask), {}
        # The longest axis goes first, which leaves the others little to add up.
        for axis in sorted(range(len(tile.shape)), key=lambda axis: -tile.shape[axis]):
            starts = np.zeros(1, np.intp)
            if step := dict(self._cuts()).get(axis):
                first_cells[axis], into = divmod(tile.corner[axis], step)
                starts = np.maximum(np.arange(-into, tile.shape[axis], step), 0)
            counts = np.add.reduceat(counts, starts, axis, np.int32)
        cells = self.counts[
            tuple(slice(first_cells[axis], first_cells[axis] + counts.shape[axis]) for axis in self.axes)
        ]
        cells += counts.reshape(cells.shape)

    def _cell_sizes(self) -> Array:
        sides = [
            np.minimum(self._shape[axis] - np.arange(0, self._shape[axis], step), step) for axis, step in self._cuts()
        ]
        depth = math.prod(extent for axis, extent in enumerate(self._shape) if axis not in self.axes)
        return np.asarray(depth * math.prod(np.ix_(*sides)))

    def __str__(self) -> str:
        marks = np.atleast_2d(np.where(self.counts == 0, ".", np.where(self.counts == self._cell_sizes(), "#", "x")))
        ways = zip(self.axes, ("down", "across")[-len(self.axes) :], strict=True)
        caption = ", ".join(f"axis {axis} {way}" for axis, way in ways)
        labels = [str(row * self.cell[0]) for row in range(len(marks))]
        rows = [f"  {label:>{len(labels[-1])}} {''.join(row)}" for label, row in zip(labels, marks, strict=True)]
        cell = " x ".join(map(str, self.cell))
        return "\n".join([f"map ({caption}; in each cell of {cell}, x is some wrong and # all):", *rows])
