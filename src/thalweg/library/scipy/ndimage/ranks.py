"""Rank filters. A window goes through a network, with a pixel in each lane, unless it is very large."""

import math
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation.host import call_host
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import View
from thalweg.library.emit.compile_time import fixed
from thalweg.library.host.table import array
from thalweg.library.numpy.sorting.lines import each_line, rearrange, widened, with_settings
from thalweg.library.numpy.sorting.networks import in_order, is_short, item_at, items_of, select_in_columns
from thalweg.library.registry import define
from thalweg.library.scipy.kernels import require
from thalweg.library.scipy.ndimage.borders import (
    as_image,
    delivered,
    extended,
    filtered_axes,
    for_each_axis,
    reach,
    result_dtype,
)

# The network of a larger window takes too long to compile. With a footprint, whose rank is not fixed, all of it stays.
_LONGEST_NETWORK, _LONGEST_WHOLE_NETWORK = 25, 9
# Of a window. A network's work grows faster than that of a selection, or of the heap that SciPy has for a vector.
_MOST_BYTES_IN_BLOCKS, _MOST_BYTES_BESIDE_A_HEAP = 1024, 420
# Of a row of a block, all of whose rows should stay in the first-level cache.
_BLOCK_BYTES = 128
_EXACT_IN_FLOAT64 = 2**53


def _in_scipy(name: str, image: Any, *arguments: Any) -> Any:
    """A host call of a filter that answers in the image's form. Only compiled code calls this."""
    raise NotImplementedError


@define(_in_scipy)
def _host_call(context: Context, name: str, image: View, *arguments: Any) -> Any:
    if context.strict or context.importer.standalone:
        context.fail(UnsupportedError, "only SciPy can rank a NaN or so large an integer as it does")
    return call_host(context, name, (image, *arguments), {}, [array(image.dtype, image.shape)])


def _is_unordered(image: Any) -> Any:
    """What SciPy makes of a NaN depends on its algorithm, and only some of those round integers to float64."""
    if image.dtype.kind == "f":
        return np.count_nonzero(np.isnan(image)) > 0
    return image.itemsize == 8 and np.count_nonzero(np.abs(image.astype(np.float64)) >= _EXACT_IN_FLOAT64) > 0


def _greatest(dtype: Any) -> Any:
    """It stands for what lies outside the footprint."""
    return dtype.type(np.inf if dtype.kind == "f" else np.iinfo(dtype).max)


def _is_unrolled(sizes: Any, footprint: Any) -> bool:
    return is_short(sizes, _LONGEST_NETWORK if footprint is None else _LONGEST_WHOLE_NETWORK)


def _by_windows(padded: Any, sizes: Any, footprint: Any, rank: int) -> Any:
    windows = np.lib.stride_tricks.sliding_window_view(padded, sizes)
    result, last = np.empty(windows.shape[: padded.ndim], padded.dtype), _greatest(padded.dtype)

    def by_network(window: Any, answer: Any) -> None:
        items = items_of(window)
        if footprint is not None:
            items = tuple([item if is_in else last for item, is_in in zip(items, items_of(footprint))])  # noqa: B905
        answer[()] = item_at(in_order(items), rank)

    def by_selection(row: Any, answers: Any) -> None:
        values = np.empty(sizes, widened(padded.dtype))
        for at in range(len(answers)):
            values[...] = row[at] if footprint is None else np.where(footprint, row[at], last)
            rearrange("select", values.reshape(-1), rank)
            answers[at] = values.reshape(-1)[rank].astype(padded.dtype)

    if _is_unrolled(sizes, footprint):
        each_line(by_network, padded.ndim, windows, result, is_formula=True)
    else:
        each_line(by_selection, padded.ndim - 1, windows, result)
    return result


def _by_blocks(padded: Any, sizes: Any, footprint: Any, rank: int, rows: int) -> Any:
    """The first so many rows, borders and all, as one vector. Each element of a window is at a fixed distance in it."""
    width, count = _BLOCK_BYTES // padded.itemsize, rows * padded[0].size
    runs = np.lib.stride_tricks.sliding_window_view(padded.ravel(), width)
    distances = np.arange(padded.size).reshape(padded.shape)[tuple(map(slice, sizes))]
    blocks = -(-count // width)
    answers = np.empty(blocks * width, padded.dtype)

    def of_block(start: Any, ranked: Any) -> None:
        block = np.empty((math.prod(sizes), width), padded.dtype)
        for at in range(len(block)):
            if footprint is None or footprint.flat[at]:
                block[at] = runs[start + distances.flat[at]]
            else:
                block[at] = _greatest(padded.dtype)
        select_in_columns(block, rank)
        ranked[:] = block[rank]

    each_line(of_block, 1, np.arange(blocks) * width, answers.reshape(blocks, width))
    return answers[:count].reshape(rows, *padded.shape[1:])


def _ranked(image: Any, rank: int, reaches: Any, footprint: Any, mode: str, cval: Any) -> Any:
    sizes = tuple([before + 1 + after for before, after in reaches])
    for size, length in zip(sizes, image.shape):  # noqa: B905
        require(size <= length, "a rank filter whose window is larger than the image")
    most = (_MOST_BYTES_IN_BLOCKS if image.ndim > 1 else _MOST_BYTES_BESIDE_A_HEAP) // image.itemsize
    if _is_unrolled(sizes, footprint) or not is_short(sizes, most):
        require(image.ndim > 1 or sizes[0] <= most, "so long a window along a vector")
        return _by_windows(extended(image, reaches, mode, cval), sizes, footprint, rank)
    # The last block, and the windows of the borders in it, reach beyond the last row.
    spare = _BLOCK_BYTES // image.itemsize // image[0].size + 2
    padded = extended(image, ((reaches[0][0], reaches[0][1] + spare), *reaches[1:]), mode, cval)
    return _by_blocks(padded, sizes, footprint, rank, len(image))[tuple(map(slice, image.shape))].copy()


def _rank_among(count: int, unit: str, level: Any) -> int:
    if unit == "percent":
        level = level + 100.0 if level < 0 else level
        if not 0 <= level <= 100:
            raise RuntimeError("invalid percentile")
        level = count - 1 if level == 100 else int(float(count) * level / 100.0)
    rank = count // 2 if unit == "middle" else int(level) + count if level < 0 else int(level)
    if not 0 <= rank < count:
        raise RuntimeError("rank not within filter footprint size")
    return rank


def _filter(
    unit: str,
    input: Any,
    rank: Any,
    size: Any = None,
    footprint: Any = None,
    output: Any = None,
    mode: Any = "reflect",
    cval: Any = 0.0,
    origin: Any = 0,
    *,
    axes: Any = None,
) -> Any:
    image = as_image(input)
    along, dtype = filtered_axes(axes, image.ndim), image.dtype
    require(dtype.kind != "b" and result_dtype(output, image) == dtype, "a rank filter with these dtypes")
    require(isinstance(rank, (int, np.integer)) or (unit == "percent" and isinstance(rank, float)), "this rank")
    require((size is None) != (footprint is None), "a rank filter with both a size and a footprint, or neither,")
    is_bare = axes is not None and not isinstance(axes, (tuple, list))
    require(along == tuple(sorted(along)) and not (is_bare and axes < 0), "a rank filter along these axes")
    if mode == "constant":
        limits = (-np.inf, np.inf) if dtype.kind == "f" else (np.iinfo(dtype).min, min(np.iinfo(dtype).max, 2**32))
        require((limits[0] <= cval) & (cval <= limits[1]) & (dtype.kind == "f" or np.floor(cval) == cval), "this cval")
    if footprint is not None:
        size = (footprint := np.asarray(footprint, bool)).shape
        require(image.ndim > 1, "a footprint along a vector")
    given = dict(zip(along, zip(for_each_axis(size, len(along)), for_each_axis(origin, len(along)))))  # noqa: B905
    spans = tuple([given.get(axis, (1, 0)) for axis in tuple(range(image.ndim))])
    for span in spans:
        reach(*span)
    sizes = tuple([fixed(span[0], "the size of a window") for span in spans])
    origins = tuple([span[1] for span in spans])
    footprint = None if footprint is None else footprint.reshape(sizes)
    rank = _rank_among(math.prod(sizes) if footprint is None else int(np.count_nonzero(footprint)), unit, rank)
    if _is_unordered(image):
        window = (sizes, None) if footprint is None else (None, footprint)
        result = _in_scipy("scipy.ndimage.rank_filter", image, rank, *window, None, mode, cval, origins)
    else:
        result = _ranked(image, rank, tuple(map(reach, sizes, origins)), footprint, mode, cval)
    return delivered(result, output)


define("scipy.ndimage.rank_filter")(with_settings(_filter, "places"))


@define("scipy.ndimage.percentile_filter", composite=True)
def percentile_filter(input: Any, percentile: Any, *arguments: Any, **options: Any) -> Any:
    return _filter("percent", input, percentile, *arguments, **options)


@define("scipy.ndimage.median_filter", composite=True)
def median_filter(input: Any, *arguments: Any, **options: Any) -> Any:
    return _filter("middle", input, 0, *arguments, **options)


def _odd_sizes(kernel_size: Any, rank: int) -> tuple[int, ...]:
    sizes = for_each_axis(3 if kernel_size is None else kernel_size, rank)
    for size in sizes:
        require(isinstance(size, (int, np.integer)) and size % 2 == 1, "a median filter of this size")
    return tuple([fixed(size, "the size of a window") for size in sizes])


@define("scipy.signal.medfilt", composite=True)
def medfilt(volume: Any, kernel_size: Any = None) -> Any:
    return median_filter(volume, _odd_sizes(kernel_size, np.ndim(volume)), mode="constant")


@define("scipy.signal.medfilt2d", composite=True)
def medfilt2d(input: Any, kernel_size: Any = 3) -> Any:
    image, sizes = as_image(input), _odd_sizes(kernel_size, 2)
    require(image.ndim == 2 and image.dtype.kind != "b", "scipy.signal.medfilt2d of this array")
    if _is_unordered(image):
        return _in_scipy("scipy.signal.medfilt2d", image, sizes)
    return _ranked(image, sizes[0] * sizes[1] // 2, tuple([reach(size, 0) for size in sizes]), None, "constant", 0)
