"""What the filters of `scipy.ndimage` share: their arguments, the borders of an image, and the form of a result.

Whatever SciPy would object to is declined, so that SciPy raises.
"""

from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import integer
from thalweg.library.emit.axes import one_or_many
from thalweg.library.numpy.shapes.padding import source_position
from thalweg.library.registry import define
from thalweg.library.scipy.kernels import one_axis
from thalweg.library.scipy.kernels import require as require

_PAD_MODES = (
    ("reflect", "symmetric"),
    ("grid-mirror", "symmetric"),
    ("mirror", "reflect"),
    ("nearest", "edge"),
    ("wrap", "wrap"),
    ("constant", "constant"),
)


def _require_plain(dtype: Any) -> None:
    require(dtype.char in "?bBhHiIlqfd", "a filter of this dtype")


def as_image(input: Any) -> Any:
    """An array of real numbers with at least one axis, and none empty."""
    image = np.asarray(input)
    _require_plain(image.dtype)
    require(image.ndim > 0, "a filter of one number")
    for size in image.shape:
        require(size > 0, "a filter of an empty array")
    return image


def filtered_axes(axes: Any, rank: int) -> tuple[int, ...]:
    if axes is None:
        return tuple(range(rank))
    found = tuple([one_axis(axis, rank) for axis in (axes if isinstance(axes, (tuple, list)) else (axes,))])
    require(sum([found.count(axis) for axis in found]) == len(found), "a filter along one axis twice")
    return found


def for_each_axis(setting: Any, count: int) -> tuple[Any, ...]:
    """One setting for all axes, or a sequence with one for each."""
    if not isinstance(setting, (tuple, list, np.ndarray)):
        return (setting,) * count
    require(len(setting) == count, "a sequence of this length")
    return tuple([setting[at] for at in tuple(range(count))])


def reach(size: Any, origin: Any) -> tuple[int, int]:
    """How far a window extends before and after the element that it is for."""
    require(isinstance(size, (int, np.integer)) and isinstance(origin, (int, np.integer)), "a window of this size")
    before = int(size) // 2 + int(origin)
    require(before >= 0, "a window with this origin")
    require(before < size, "a window with this origin")
    return before, int(size) - 1 - before


def pad_mode(mode: Any) -> Any:
    """What `np.pad` calls the mode."""
    require(isinstance(mode, str), "this mode")
    found = [theirs for ours, theirs in _PAD_MODES if ours == mode]
    require(len(found) == 1, "this mode")
    return found[0]


def as_border(cval: Any) -> Any:
    require(isinstance(cval, (int, float, np.bool_, np.integer, np.floating)), "this value for the border")
    return np.float64(cval)


def extended(image: Any, reaches: Any, mode: Any, cval: Any) -> Any:
    """The image with a border, given the `reach` along each axis. The window of `[i, j]` then starts at `[i, j]`.

    `cval` is cast to the image's dtype.
    """
    if pad_mode(mode) == "constant":
        return np.pad(image, reaches, constant_values=rounded(as_border(cval), image.dtype))
    return np.pad(image, reaches, pad_mode(mode))


def source_of(position: Any, shape: Any, reaches: Any, mode: str) -> Any:
    """Where the element of a position is, which is outside the shape by at most these reaches. `mode` is a `pad_mode`.

    In a constant border it is any place inside. Only compiled code calls this.
    """
    raise NotImplementedError


@define(source_of)
def _source_of(context: Context, position: Any, shape: Any, reaches: Any, mode: str) -> Any:
    axes = zip(*(one_or_many(context, each) for each in (position, shape, reaches)), strict=True)
    numbers = (map(context.as_index, (at, size, *far)) for at, size, far in axes)
    return tuple(integer(source_position(context, mode, *each)) for each in numbers)


def result_dtype(output: Any, image: Any) -> Any:
    """From the `output` argument, which is None, a dtype or an array."""
    if isinstance(output, np.ndarray):
        require(output.shape == image.shape, "an output of another shape")
    dtype = image.dtype if output is None else output.dtype if isinstance(output, np.ndarray) else np.dtype(output)
    _require_plain(dtype)
    return dtype


def rounded(values: Any, dtype: Any) -> Any:
    """As C casts them, which wraps a negative number around."""
    if dtype == np.uint32 and values.dtype.kind == "f":
        values = values.astype(np.int64)
    return values.astype(dtype, copy=False)


def delivered(result: Any, output: Any) -> Any:
    """What the call returns, given a new array of the `result_dtype`."""
    if not isinstance(output, np.ndarray):
        return np.ascontiguousarray(result)
    output[...] = result
    return output
