"""The functions that index along one axis, or that make indices."""

from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import View, integer
from thalweg.ir.expressions import compare
from thalweg.library.emit.arrays import as_array
from thalweg.library.emit.axes import axis_argument
from thalweg.library.emit.basic_indexing import index_parts
from thalweg.library.emit.compile_time import axis_numbers, decline
from thalweg.library.emit.folding import deliver, out_argument
from thalweg.library.numpy.indexing.advanced_indexing import IndexArray, Selection, gather, index_array
from thalweg.library.registry import ARRAYS, define
from thalweg.symbolic.polynomial import product


def as_index_array(value: Any) -> Any:
    """`index_array`, for a composite."""
    return np.asarray(value, None if isinstance(value, np.ndarray) or np.size(value) else np.int64)


define(as_index_array)(index_array)


def as_indices(indices: Any) -> Any:
    """An array of int64. Numbers and lists are converted whatever they hold, and an array must be of integers."""
    if isinstance(indices, np.ndarray) and indices.dtype.kind not in "biu":
        raise TypeError("cannot cast the indices to int64 according to the rule 'same_kind'")
    return np.asarray(as_index_array(indices), np.int64)


def confined(indices: Any, size: Any, mode: str) -> Any:
    """Indices as `mode` brings them into range."""
    if mode == "wrap":
        return indices % size
    if mode == "clip":
        return np.maximum(np.minimum(indices, size - 1), 0)
    if mode != "raise":
        raise ValueError("clipmode must be one of 'clip', 'raise', or 'wrap'")
    return indices


@define(np.take, method="take", of=ARRAYS)
def take(context: Context, a: Any, indices: Any, axis: Any = None, out: Any = None, mode: Any = "raise") -> Any:
    view, out = as_array(context, a), out_argument(context, out)
    if (axis is None and view.ndim > 1) or not view.ndim:
        view = context.call(np.ravel, view)
    along = axis_argument(context, 0 if axis is None else axis, view.ndim)
    if out is not None and out.dtype is not view.dtype:
        decline("numpy.take into an array of another dtype")
    picks = as_array(
        context, context.inline(confined, context.inline(as_indices, indices), integer(view.shape[along]), mode)
    )
    shape = (*view.shape[:along], *picks.shape, *view.shape[along + 1 :])

    def taken() -> View:
        return gather(context, Selection(view, (IndexArray(picks, along, along),), along), range(len(shape)))

    # NumPy looks at the indices once for each position along the axes before them, and so perhaps never.
    repeats = product(view.shape[:along])
    if context.surely(1, repeats):
        return deliver(context, taken(), out)
    result = context.branch(compare("less", 0, repeats), taken, lambda: context.allocate(view.dtype, shape))
    return deliver(context, result, out)


@define(np.compress, composite=True)
def compress(condition: Any, a: Any, axis: Any = None, out: Any = None) -> Any:
    if np.ndim(condition) != 1:
        raise ValueError("condition must be a 1-d array")
    return np.take(a, np.flatnonzero(condition), axis, out)


@define(method="compress", of=(np.ndarray,), composite=True)
def compress_method(a: Any, condition: Any, axis: Any = None, out: Any = None) -> Any:
    return np.compress(condition, a, axis, out)


@define(np.extract, composite=True)
def extract(condition: Any, arr: Any) -> Any:
    return np.take(arr, np.flatnonzero(condition))


def line_along(line: Any, axis: int, rank: int) -> Any:
    """An array of one axis, made to broadcast along this axis of others."""
    return line[(None,) * axis + (slice(None),) + (None,) * (rank - 1 - axis)]


def _paired(arr: Any, indices: Any, axis: int) -> tuple[Any, ...]:
    """The index that takes `indices` along the axis, and each element's own position along the others."""
    (along,) = axis_numbers(axis, arr.ndim)
    if indices.dtype.kind not in "iu":
        raise IndexError("`indices` must be an integer array")
    if indices.ndim != arr.ndim:
        raise ValueError("`indices` and `arr` must have the same number of dimensions")
    return tuple(
        indices if at == along else line_along(np.arange(size), at, arr.ndim) for at, size in enumerate(arr.shape)
    )


@define(np.take_along_axis, composite=True)
def take_along_axis(arr: Any, indices: Any, axis: Any = -1) -> Any:
    if axis is None:
        arr, axis = arr.ravel(), 0
    return arr[_paired(arr, indices, axis)]


@define(np.put_along_axis, composite=True)
def put_along_axis(arr: Any, indices: Any, values: Any, axis: Any) -> None:
    if axis is None:
        decline("numpy.put_along_axis with no axis")
    arr[_paired(arr, indices, axis)] = values


def _mesh_line(given: Any) -> Any:
    line = as_index_array(given)
    if line.ndim != 1:
        raise ValueError("Cross index must be 1 dimensional")
    return np.flatnonzero(line) if line.dtype.kind == "b" else line


@define(np.ix_, composite=True)
def ix_(*args: Any) -> tuple[Any, ...]:
    return tuple(line_along(_mesh_line(given), at, len(args)) for at, given in enumerate(args))


@define(method="__getitem__", of=(type(np.s_),))
def index_expression(context: Context, maker: Any, index: Any) -> Any:
    """`np.s_[...]` and `np.index_exp[...]`."""
    return index_parts(context, index) if maker.maketuple else index
