"""Views, constructors, joining, padding and indexing."""

import math
from typing import Any

import numpy as np

from thalweg.library.aten.table import along, axes_of, has_axes, lowers


@lowers("view.default _unsafe_view", role="view")
def view(x: Any, size: Any) -> Any:
    return x.reshape(size)


@lowers("alias detach", role="view")
def alias(x: Any) -> Any:
    return x


@lowers("permute", role="view")
def permute(x: Any, dims: Any) -> Any:
    return x.transpose(dims)


@lowers("expand", role="view")
def expand(x: Any, size: Any) -> Any:
    new = len(size) - x.ndim
    kept = [x.shape[at - new] if at >= new and length == -1 else length for at, length in enumerate(size)]
    return np.broadcast_to(x, kept)


@lowers("unsqueeze", role="view")
def unsqueeze(x: Any, dim: int) -> Any:
    return np.expand_dims(x, dim)


@lowers("squeeze.dim squeeze.dims", role="view")
def squeeze(x: Any, dims: Any) -> Any:
    return np.squeeze(x, tuple(axis for axis in axes_of(x, dims) if x.shape[axis] == 1 and dims != ()))


@lowers("slice.Tensor", role="view")
def sliced(x: Any, dim: int, start: Any, stop: Any, step: int) -> Any:
    return x[along(dim % x.ndim, slice(start, stop, step))]


@lowers("select.int", role="view")
def select(x: Any, dim: int, index: int) -> Any:
    return x[(*along(dim % x.ndim, index), ...)]


@lowers("split_with_sizes", role="view")
def split(x: Any, sizes: Any, dim: int) -> Any:
    return [sliced(x, dim, sum(sizes[:at]), sum(sizes[: at + 1]), 1) for at, _ in enumerate(sizes)]


@lowers("diagonal.default", role="view")
def diagonal(x: Any, offset: int, one: int, other: int) -> Any:
    return np.diagonal(x, offset, one, other)


@lowers("unfold", role="view", accepts=has_axes)
def unfold(x: Any, dim: int, size: int, step: int) -> Any:
    return sliced(np.lib.stride_tricks.sliding_window_view(x, size, dim), dim % x.ndim, None, None, step)


@lowers("flip")
def flip(x: Any, dims: Any) -> Any:
    return np.flip(x, dims) if x.ndim and dims else x


@lowers("repeat.default")
def repeat(x: Any, counts: Any) -> Any:
    return np.tile(x, counts)


@lowers("full.default", "-x")
def full(size: Any, value: Any) -> Any:
    return np.broadcast_to(value, size)


@lowers("full_like fill.Scalar", "-x")
def full_like(x: Any, value: Any) -> Any:
    return np.broadcast_to(value, x.shape)


@lowers("empty.memory_format empty_strided empty_permuted")
def empty(size: Any, *, dtype: str) -> Any:
    return np.zeros(size, dtype)


@lowers("scalar_tensor", "x")
def scalar_tensor(value: Any) -> Any:
    return value


@lowers("arange.start_step")
def arange(start: Any, stop: Any, step: Any, *, dtype: str) -> Any:
    if dtype == "int64":
        return np.arange(int(start), int(stop), int(step))
    counts = np.arange(math.ceil((stop - start) / step))
    return int(start) + int(step) * counts if np.dtype(dtype).kind in "iu" else start + step * counts


@lowers("cat.default", "x")
def cat(parts: Any, dim: int) -> Any:
    """An empty vector goes with parts of any shape. A cache of keys starts as one."""
    rank = max(part.ndim for part in parts)
    return np.concatenate([part for part in parts if part.ndim == rank], dim)


def _widths(x: Any, pad: Any) -> list[tuple[int, int]]:
    """PyTorch lists the last axis first."""
    return [(0, 0)] * (x.ndim - len(pad) // 2) + list(zip(pad[-2::-2], pad[::-2], strict=True))


@lowers("constant_pad_nd", "x-x", accepts=has_axes)
def pad(x: Any, sizes: Any, value: Any) -> Any:
    widths = _widths(x, sizes)
    wide = np.pad(x, [(max(before, 0), max(after, 0)) for before, after in widths], constant_values=value)
    return wide[tuple(slice(max(-b, 0), size + min(a, 0)) for (b, a), size in zip(widths, wide.shape, strict=True))]


@lowers("slice_scatter")
def slice_scatter(x: Any, part: Any, dim: int, start: Any, stop: Any, step: int) -> Any:
    made = np.copy(x)
    made[along(dim % x.ndim, slice(start, stop, step))] = part
    return made


@lowers("select_scatter")
def select_scatter(x: Any, part: Any, dim: int, index: int) -> Any:
    made = np.copy(x)
    made[along(dim % x.ndim, index)] = part
    return made


def _from_the_start(index: Any) -> Any:
    """These operators do not count back from the end."""
    if (index < 0).any():
        raise IndexError("index out of range in self")
    return index


@lowers("embedding")
def embedding(table: Any, index: Any) -> Any:
    return table[_from_the_start(index)]


@lowers("index_select", accepts=has_axes)
def index_select(x: Any, dim: int, index: Any) -> Any:
    return np.take(x, _from_the_start(index).reshape(-1), dim)


def _has_no_masks(x: Any, indices: Any, *rest: Any) -> bool:
    return all(index is None or index.dtype.itemsize > 1 for index in indices)


def _subscript(indices: Any) -> Any:
    return tuple(slice(None) if index is None else index for index in indices)


@lowers("index.Tensor _unsafe_index.Tensor", accepts=_has_no_masks)
def index(x: Any, indices: Any) -> Any:
    return x[_subscript(indices)]


@lowers("index_put.default _unsafe_index_put", "x-x", accepts=_has_no_masks)
def index_put(x: Any, indices: Any, values: Any, accumulate: bool) -> Any:
    made = np.copy(x)
    if accumulate:
        np.add.at(made, _subscript(indices), values)
    else:
        made[_subscript(indices)] = values
    return made


def _places(dim: int, index: Any) -> Any:
    """The element that each position of the index names."""
    grid = np.indices(index.shape, sparse=True)
    return tuple(_from_the_start(index) if axis == dim % index.ndim else own for axis, own in enumerate(grid))


def _has_equal_ranks(x: Any, dim: int, index: Any, *rest: Any) -> bool:
    return bool(0 < x.ndim == index.ndim)


@lowers("gather.default", accepts=_has_equal_ranks)
def gather(x: Any, dim: int, index: Any) -> Any:
    return x[_places(dim, index)]


def _covered(values: Any, index: Any) -> Any:
    return values[tuple(slice(size) for size in index.shape)] if values.ndim else values


@lowers("scatter.src scatter.value", "x--x", accepts=_has_equal_ranks)
def scatter(x: Any, dim: int, index: Any, values: Any) -> Any:
    return index_put(x, _places(dim, index), _covered(values, index), False)


@lowers("scatter_add.default", "x--x", accepts=_has_equal_ranks)
def scatter_add(x: Any, dim: int, index: Any, values: Any) -> Any:
    return index_put(x, _places(dim, index), _covered(values, index), True)
