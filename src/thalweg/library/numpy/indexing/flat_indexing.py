"""Index an array as if it had one axis, in C order."""

import functools
from typing import Any

import numpy as np

from thalweg.frontend.evaluation.iteration import iterate, iterator
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import ITEMS
from thalweg.frontend.state.values import Structure, View
from thalweg.ir.expressions import AXES
from thalweg.library.emit.compile_time import decline
from thalweg.library.emit.element_loops import is_surely, unravelled
from thalweg.library.numpy.indexing.taking import as_indices, confined
from thalweg.library.registry import define
from thalweg.symbolic.polynomial import Poly, maximum, poly, product


@define(attribute="flat", of=(np.ndarray,))
def flat(context: Context, a: View) -> Structure:
    return iterator(context, np.flatiter, a)


def as_line(a: Any) -> Any:
    """One axis over the same memory. No strides need describe it, so it must not reach the user."""
    return a.flat


def positions_along(context: Context, at: Poly, shape: tuple[Poly, ...]) -> list[Poly]:
    return unravelled(at, tuple(size if context.surely(1, size) else maximum(size, 1) for size in shape))


@define(as_line)
def line_of(context: Context, a: View) -> View:
    return a.view(positions_along(context, poly(AXES[0]), a.shape), (product(a.shape),))


@define(method=ITEMS, of=(np.flatiter,))
def items(context: Context, flat: Structure) -> Any:
    return iterate(context, context.call(as_line, flat.parts[0]))


@define(method="__len__", of=(np.flatiter,), composite=True)
def count(flat: Any) -> Any:
    return flat.base.size


@define(method="__bool__", of=(np.flatiter,), composite=True)
def is_filled(flat: Any) -> Any:
    return flat.base.size > 0


@define(method="copy", of=(np.flatiter,), composite=True)
def copy(flat: Any) -> Any:
    return flat.base.flatten()


@define(attribute="base", of=(np.flatiter,))
def base(context: Context, flat: Structure) -> Any:
    return flat.parts[0]


@define(method="__getitem__", of=(np.flatiter,), composite=True)
def read_flat(flat: Any, index: Any) -> Any:
    return read_line(flat.base, index)


def read_line(a: Any, index: Any) -> Any:
    found = as_line(a)[index]
    return found.copy() if isinstance(found, np.ndarray) else found


@define(method="__setitem__", of=(np.flatiter,), composite=True)
def write_flat(flat: Any, index: Any, value: Any) -> None:
    write_line(flat.base, index, value)


def write_line(a: Any, index: Any, value: Any) -> None:
    """The values repeat for as long as there are places to fill, and need not broadcast."""
    line = as_line(a)
    if np.isscalar(value):
        line[index] = value
        return
    values, places = np.asarray(value, line.dtype), line[index]
    if not places.ndim and values.ndim:
        raise ValueError("Error setting single item of array.")
    if values.size:
        line[index] = values.ravel()[np.arange(places.size) % values.size].reshape(places.shape)


# As functions of the library, these are inlined for each layout that the array may have.
for _function in (read_line, write_line):
    define(_function, composite=True)(_function)


@define(np.put, method="put", of=(np.ndarray,), composite=True)
def put(a: Any, ind: Any, v: Any, mode: str = "raise") -> None:
    a.flat[confined(as_indices(ind).ravel(), a.size, mode)] = v


@define(np.fill_diagonal, composite=True)
def fill_diagonal(a: Any, val: Any, wrap: bool = False) -> None:
    if a.ndim < 2:
        raise ValueError("array must be at least 2-d")
    if a.ndim > 2 and a.shape != (len(a),) * a.ndim:
        raise ValueError("All dimensions of input must be of equal length")
    if wrap and a.ndim == 2:
        a.flat[:: a.shape[1] + 1] = val
    else:
        _diagonal(a).flat[:] = val


def _diagonal(a: Any) -> Any:
    """The elements whose indices are all equal, as a view that may be written."""
    return np.lib.stride_tricks.as_strided(a, (min(a.shape),), (sum(a.strides),))


@define(_diagonal)
def _diagonal_view(context: Context, a: View) -> View:
    return a.view([AXES[0]] * a.ndim, (functools.reduce(context.facts.minimum, a.shape),))


def _is_by_rows(order: str | None) -> bool:
    if order not in ("C", "c", "F", "f", None):
        raise ValueError("only 'C' or 'F' order is permitted")
    return order not in ("F", "f")


def _sizes(shape: Any, order: str) -> tuple[Any, ...]:
    """From the axis that moves fastest to the slowest."""
    sizes = tuple(int(size) for size in (shape if np.ndim(shape) else (shape,)))
    return sizes[::-1] if _is_by_rows(order) else sizes


def _integers(indices: Any) -> Any:
    indices = np.asarray(indices)
    if indices.dtype.kind not in "biu":
        raise TypeError("only int indices permitted")
    return indices.astype(np.int64, copy=False)


@define(np.unravel_index, composite=True)
def unravel_index(indices: Any, shape: Any, order: str = "C") -> tuple[Any, ...]:
    rest, sizes = np.asarray(_integers(indices), order="C"), _sizes(shape, order)
    if rest.ndim and not sizes:
        raise ValueError("multiple indices are not supported for 0d arrays")
    total = 1
    for size in sizes:
        total *= size
    if np.any((rest < 0) | (rest >= total)):
        raise ValueError(f"an index is out of bounds for array with size {total}")
    # Vectors divide narrow integers only.
    rest, positions = rest.astype(np.int32) if is_surely(total < 2**31) else rest, []
    for size in sizes:
        positions.append(np.int64(rest % size))
        rest = rest // size
    return tuple(positions[::-1] if _is_by_rows(order) else positions)


@define(np.ravel_multi_index, composite=True)
def ravel_multi_index(multi_index: Any, dims: Any, mode: Any = "raise", order: str = "C") -> Any:
    if not isinstance(mode, str):
        decline("numpy.ravel_multi_index with a mode for each axis")
    sizes = _sizes(dims, order)
    if len(multi_index) != len(sizes):
        raise ValueError(f"parameter multi_index must be a sequence of length {len(sizes)}")
    result = np.int64(0)
    for at, size in enumerate(sizes[::-1]):
        positions = confined(_integers(multi_index[at if _is_by_rows(order) else -1 - at]), size, mode)
        if np.any((positions < 0) | (positions >= size)):
            raise ValueError("invalid entry in coordinates array")
        result = result * size + positions
    return result
