"""Rank filters. A small window goes through a network, with a pixel in each lane, and a larger one is selected from."""

from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation.host import call_host
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import View
from thalweg.library.emit.compile_time import fixed
from thalweg.library.host.table import array
from thalweg.library.numpy.sorting.lines import each_line, rearrange, widened, with_settings
from thalweg.library.numpy.sorting.networks import in_order, is_short, item_at, items_of
from thalweg.library.registry import define
from thalweg.library.scipy.ndimage.borders import (
    as_image,
    delivered,
    extended,
    filtered_axes,
    for_each_axis,
    reach,
    require,
    result_dtype,
)

# Three by three by three. The network of a larger window takes too long to compile.
_LONGEST_NETWORK = 27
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


def _ranked(image: Any, rank: int, reaches: Any, footprint: Any, mode: str, cval: Any) -> Any:
    sizes = tuple([before + 1 + after for before, after in reaches])
    for size, length in zip(sizes, image.shape):  # noqa: B905
        require(size <= length, "a rank filter whose window is larger than the image")
    windows = np.lib.stride_tricks.sliding_window_view(extended(image, reaches, mode, cval), sizes)
    result = np.empty(image.shape, image.dtype)
    last = image.dtype.type(np.inf if image.dtype.kind == "f" else np.iinfo(image.dtype).max)

    def by_network(window: Any, answer: Any) -> None:
        items = items_of(window)
        if footprint is not None:
            items = tuple([item if is_in else last for item, is_in in zip(items, items_of(footprint))])  # noqa: B905
        answer[()] = item_at(in_order(items), rank)

    def by_selection(row: Any, answers: Any) -> None:
        values = np.empty(sizes, widened(image.dtype))
        for at in range(len(answers)):
            values[...] = row[at] if footprint is None else np.where(footprint, row[at], last)
            rearrange("select", values.reshape(-1), rank)
            answers[at] = values.reshape(-1)[rank].astype(image.dtype)

    if is_short(sizes, _LONGEST_NETWORK):
        each_line(by_network, image.ndim, windows, result, is_formula=True)
    else:
        require(image.ndim > 1, "a long window along a vector, which SciPy keeps in a heap,")
        each_line(by_selection, image.ndim - 1, windows, result)
    return result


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
    require(along == tuple(sorted(along)), "a rank filter along axes that are out of order")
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
    rank = _rank_among(int(np.prod(sizes) if footprint is None else np.count_nonzero(footprint)), unit, rank)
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
