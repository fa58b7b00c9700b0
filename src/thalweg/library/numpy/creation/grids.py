"""Arrays of coordinates."""

import math
from typing import Any

import numpy as np

from thalweg.library.emit.compile_time import counting
from thalweg.library.registry import define

_UNCOPIED_MESH_IS_A_LIST = isinstance(np.meshgrid(sparse=True, copy=False), list)


def _along(line: Any, axis: int, rank: int) -> Any:
    return line.reshape((1,) * axis + (line.size,) + (1,) * (rank - axis - 1))


def _open(lines: Any) -> tuple[Any, ...]:
    return tuple(_along(line, axis, len(lines)) for axis, line in enumerate(lines))


def _dense(lines: Any, dtype: Any) -> Any:
    grid = np.empty((len(lines), *[len(line) for line in lines]), dtype)
    for axis, line in enumerate(_open(lines)):
        grid[axis] = line
    return grid


@define(np.meshgrid, composite=True)
def meshgrid(*xi: Any, copy: bool = True, sparse: bool = False, indexing: str = "xy") -> Any:
    if indexing not in ("xy", "ij"):
        raise ValueError("Valid values for `indexing` are 'xy' and 'ij'.")
    swaps = indexing == "xy" and len(xi) > 1
    grids = tuple(_along(np.asarray(x), 1 - at if swaps and at < 2 else at, len(xi)) for at, x in enumerate(xi))
    if not sparse:
        grids = np.broadcast_arrays(*grids)
    if copy:
        return tuple(grid.copy() for grid in grids)
    return list(grids) if sparse and _UNCOPIED_MESH_IS_A_LIST else grids


@define(np.indices, composite=True)
def indices(dimensions: Any, dtype: Any = int, sparse: bool = False) -> Any:
    sizes = tuple(dimensions)
    for size in () if sparse else sizes:
        if size < 0:
            raise ValueError("negative dimensions are not allowed")
    lines = [np.arange(size).astype(dtype, copy=False) for size in sizes]
    return _open(lines) if sparse else _dense(lines, dtype)


@define(np.fromfunction, composite=True)
def fromfunction(function: Any, shape: Any, *, dtype: Any = float, **keywords: Any) -> Any:
    lines = [line.ravel() for line in np.indices(shape, dtype, sparse=True)]
    if min((0, *shape)) < 0:
        raise ValueError("negative dimensions are not allowed")
    return function(*np.meshgrid(*lines, indexing="ij"), **keywords)


def _bounds(part: Any) -> tuple[Any, Any, Any]:
    return 0 if part.start is None else part.start, part.stop, 1 if part.step is None else part.step


def _line(start: Any, stop: Any, step: Any, dtype: Any, may_be_reversed: bool) -> Any:
    """An imaginary step is a number of points, of which the last is `stop`."""
    if np.iscomplexobj(step):
        count = int(abs(step))
        step = (stop - start) / float(max(count - 1, 1))
    elif dtype.kind in "iu":
        count = -((int(start) - int(stop)) // int(step))
    else:
        count = math.ceil((stop - start) / step)
    if count < 0 and not may_be_reversed:
        raise ValueError("negative dimensions are not allowed")
    return counting(max(count, 0)).astype(dtype, copy=False) * step + start


def _grid(index: Any, sparse: bool) -> Any:
    if isinstance(index, slice) and not np.iscomplexobj(_bounds(index)[2]):
        return np.arange(*_bounds(index))
    bounds = [_bounds(part) for part in ((index,) if isinstance(index, slice) else index)]
    dtype = np.result_type(0, *[number for start, stop, step in bounds for number in (start, stop, abs(step))])
    lines = [_line(start, stop, step, dtype, sparse) for start, stop, step in bounds]
    if isinstance(index, slice):
        return lines[0]
    return _open(lines) if sparse else _dense(lines, dtype)


@define(method="__getitem__", of=(type(np.mgrid),), composite=True)
def dense_grid(owner: Any, index: Any) -> Any:
    return _grid(index, False)


@define(method="__getitem__", of=(type(np.ogrid),), composite=True)
def open_grid(owner: Any, index: Any) -> Any:
    return _grid(index, True)
