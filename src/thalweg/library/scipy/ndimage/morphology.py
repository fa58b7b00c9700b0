"""The least and the greatest element of each window, and the grey and binary morphology that is made of those."""

from functools import partial
from typing import Any

import numpy as np

from thalweg.library.emit.compile_time import fixed, known
from thalweg.library.emit.element_loops import peek, poke
from thalweg.library.registry import define
from thalweg.library.scipy.kernels import is_literal, one_axis, require, steps
from thalweg.library.scipy.ndimage.borders import (
    as_border,
    as_image,
    delivered,
    filtered_axes,
    for_each_axis,
    reach,
    result_dtype,
    rounded,
)
from thalweg.library.scipy.ndimage.windows import (
    along_axis,
    folded,
    is_small,
    mirrored_origin,
    placed,
    taps_along,
)

# Up to this length, to compare a whole window in lanes is faster than to keep a queue.
_MOST_WINDOW_BYTES = 1024
# SciPy visits only what the last iteration changed, which wins once there are this many.
_MOST_ITERATIONS = 64


def _better(is_least: bool, value: Any, best: Any) -> Any:
    if value.dtype.kind == "b":
        return value & best if is_least else value | best
    return value if (value < best if is_least else value > best) else best


def _by_comparisons(image: Any, is_least: bool, axis: int, far: Any, mode: str, border: Any) -> Any:
    def formula(tap: Any) -> Any:
        best = tap(0)
        for at in steps(far[0] + far[1]):
            best = _better(is_least, tap(at + 1), best)
        return best

    return along_axis(image, axis, far, mode, border, formula)


def _by_queue(image: Any, is_least: bool, axis: int, far: Any, mode: str, border: Any) -> Any:
    """Ascending minima. Where a NaN shows in SciPy's result follows from the order of these comparisons."""
    result, span, length = np.empty(image.shape, image.dtype), far[0] + far[1], image.shape[axis]
    values, places = np.empty(length + span + 1, image.dtype), np.empty(length + span + 1, np.int64)

    def yields(entry: Any, value: Any) -> Any:
        return value <= peek(values, entry) if is_least else value >= peek(values, entry)

    for line in np.ndindex((*image.shape[:axis], *image.shape[axis + 1 :])):
        tap = taps_along(partial(peek, image), image.shape, (*line[:axis], 0, *line[axis:]), axis, far, mode, border)
        first = last = np.int64(0)
        for at in range(length + span):
            value = tap(at)
            if at and peek(places, first) < at - span:
                first += 1
            if at == 0 or yields(first, value):
                last = first
            else:
                while yields(last, value):
                    last -= 1
                last += 1
            poke(values, (last,), value)
            poke(places, (last,), at)
            poke(result, (*line[:axis], max(at - span, 0), *line[axis:]), peek(values, first))
    return result


def _in_passes(image: Any, is_least: bool, passes: Any, border: Any, one_pass: Any) -> Any:
    for axis, far, mode in passes:
        image = one_pass(image, is_least, axis, far, mode, border)
    return image


def _in_box(image: Any, is_least: bool, axes: Any, sizes: Any, origins: Any, modes: Any, border: Any) -> Any:
    settings = zip(axes, sizes, origins, modes, strict=True)
    passes = [(axis, reach(int(size), origin), mode) for axis, size, origin, mode in settings if known(size > 1)]
    require(len(passes) > 0, "a window of one element")
    is_long = any(not known(size * image.itemsize <= _MOST_WINDOW_BYTES) for size in sizes)
    if is_long or (image.dtype.kind == "f" and np.isnan(image).any()):
        return _in_passes(image, is_least, passes, border, _by_queue)
    return _in_passes(image, is_least, passes, border, _by_comparisons)


def _under_footprint(image: Any, is_least: bool, footprint: Any, reaches: Any, mode: str, border: Any) -> Any:
    def step(best: Any, value: Any, is_first: Any) -> Any:
        better = _better(is_least, value, best)
        return value if is_first else better

    is_first = (np.cumsum(footprint) == 1).reshape(footprint.shape)
    return folded(image, footprint, is_first, reaches, mode, border, border, step)


def _extremes(
    is_least: bool, reverses: bool, input: Any, size: Any, footprint: Any, output: Any, mode: Any, cval: Any,
    origin: Any, axes: Any,
) -> Any:  # fmt: skip
    image = as_image(input)
    dtype, axes = result_dtype(output, image), filtered_axes(axes, image.ndim)
    modes, origins = for_each_axis(mode, len(axes)), for_each_axis(origin, len(axes))
    require(np.can_cast(image.dtype, dtype) and (size is None) != (footprint is None), "this form of the filter")
    border = rounded(as_border(cval), image.dtype)
    require("constant" not in modes or border == cval, "a border that the image's dtype cannot hold")
    footprint = None if footprint is None else np.asarray(footprint).astype(bool)
    sizes = for_each_axis(size if footprint is None else footprint.shape, len(axes))
    if reverses:
        require(all(isinstance(width, (int, np.integer)) for width in sizes), "a window of this size")
        origins = tuple([mirrored_origin(width, at) for width, at in zip(sizes, origins, strict=True)])
    if footprint is not None and not footprint.any():
        raise ValueError("All-zero footprint is not supported.")
    if footprint is None:
        result = _in_box(image, is_least, axes, sizes, origins, modes, border)
    elif (image.dtype.kind == "f" or not is_small(footprint)) and footprint.all():
        result = _in_box(image, is_least, axes, sizes, origins, modes, border)
    else:
        require(footprint.size > 1, "a window of one element")
        footprint, reaches = placed(np.flip(footprint) if reverses else footprint, origins, axes, image.ndim, False)
        result = _under_footprint(image, is_least, footprint, reaches, mode, border)
    # SciPy compares in float64.
    return delivered(
        (result.astype(np.float64) if image.dtype == np.int64 else result).astype(dtype, copy=False), output
    )


def _define_extremes(name: str, is_least: bool) -> None:
    @define(f"scipy.ndimage.{name}_filter", composite=True)
    def in_window(
        input: Any, size: Any = None, footprint: Any = None, output: Any = None, mode: Any = "reflect",
        cval: Any = 0.0, origin: Any = 0, *, axes: Any = None,
    ) -> Any:  # fmt: skip
        return _extremes(is_least, False, input, size, footprint, output, mode, cval, origin, axes)

    @define(f"scipy.ndimage.{name}_filter1d", composite=True)
    def in_line(
        input: Any, size: Any, axis: Any = -1, output: Any = None, mode: Any = "reflect", cval: Any = 0.0,
        origin: Any = 0,
    ) -> Any:  # fmt: skip
        require(isinstance(size, (int, np.integer)), "a window of this size")
        axes = one_axis(axis, np.ndim(input))
        return _extremes(is_least, False, input, size, None, output, (mode,), cval, (origin,), axes)


_define_extremes("minimum", is_least=True)
_define_extremes("maximum", is_least=False)


def _define_grey(name: str, formula: Any, takes_output: bool = False) -> None:
    """`formula` is given the image, and the functions that erode and dilate one."""

    @define(f"scipy.ndimage.{name}", composite=True)
    def grey(
        input: Any, size: Any = None, footprint: Any = None, structure: Any = None, output: Any = None,
        mode: Any = "reflect", cval: Any = 0.0, origin: Any = 0, *, axes: Any = None,
    ) -> Any:  # fmt: skip
        require(structure is None and (output is None or takes_output), "this form of grey morphology")
        return formula(
            as_image(input),
            lambda image: _extremes(True, False, image, size, footprint, output, mode, cval, origin, axes),
            lambda image: _extremes(False, True, image, size, footprint, output, mode, cval, origin, axes),
        )


def _excess(larger: Any, smaller: Any) -> Any:
    return np.ascontiguousarray(larger ^ smaller if larger.dtype.kind == "b" else larger - smaller)


_define_grey("grey_erosion", lambda x, erode, dilate: erode(x), takes_output=True)
_define_grey("grey_dilation", lambda x, erode, dilate: dilate(x), takes_output=True)
_define_grey("grey_opening", lambda x, erode, dilate: dilate(erode(x)))
_define_grey("grey_closing", lambda x, erode, dilate: erode(dilate(x)))
_define_grey("morphological_gradient", lambda x, erode, dilate: dilate(x) - erode(x))
_define_grey("morphological_laplace", lambda x, erode, dilate: np.ascontiguousarray(dilate(x) + erode(x) - x - x))
_define_grey("white_tophat", lambda x, erode, dilate: _excess(x, dilate(erode(x))))
_define_grey("black_tophat", lambda x, erode, dilate: _excess(erode(dilate(x)), x))


@define("scipy.ndimage.generate_binary_structure", composite=True)
def generate_binary_structure(rank: Any, connectivity: Any) -> Any:
    rank = fixed(rank, "the rank of a structure")
    require(rank > 0, "a structure with no axes")
    return sum([np.abs(line - 1) for line in np.indices((3,) * rank, sparse=True)]) <= max(connectivity, 1)


def _binary(
    erodes: bool, input: Any, structure: Any, iterations: Any, mask: Any, output: Any, border_value: Any, origin: Any,
    axes: Any,
) -> Any:  # fmt: skip
    image = as_image(input)
    axes = filtered_axes(axes, image.ndim)
    require(isinstance(iterations, (int, np.integer)) and isinstance(border_value, int), "this form of morphology")
    require((iterations >= 1) & (iterations <= _MOST_ITERATIONS), "morphology with so many iterations")
    require(not isinstance(output, np.ndarray) or result_dtype(output, image).kind == "b", "this output")
    require(mask is None or as_image(mask).shape == image.shape, "a mask of another shape")
    structure = generate_binary_structure(len(axes), 1) if structure is None else np.asarray(structure).astype(bool)
    structure, reaches = placed(structure, origin, axes, image.ndim, not erodes)
    border, start = np.bool_(border_value), np.bool_(erodes)

    def once(x: Any) -> Any:
        made = folded(
            x, structure, structure, reaches, "constant", border, start, lambda a, b, _: _better(erodes, a, b)
        )
        return made if mask is None else np.ascontiguousarray(np.where(mask, made, x))

    result = np.ascontiguousarray(image != 0)
    for _ in (0,) if is_literal(iterations) and iterations == 1 else range(iterations):
        result = once(result)
    return delivered(result, output)


def _define_binary(name: str, compound: str, erodes: bool) -> None:
    """The compound does this first, and then the opposite."""

    @define(f"scipy.ndimage.binary_{name}", composite=True)
    def single(
        input: Any, structure: Any = None, iterations: Any = 1, mask: Any = None, output: Any = None,
        border_value: Any = 0, origin: Any = 0, brute_force: Any = False, *, axes: Any = None,
    ) -> Any:  # fmt: skip
        return _binary(erodes, input, structure, iterations, mask, output, border_value, origin, axes)

    @define(f"scipy.ndimage.binary_{compound}", composite=True)
    def there_and_back(
        input: Any, structure: Any = None, iterations: Any = 1, output: Any = None, origin: Any = 0, mask: Any = None,
        border_value: Any = 0, brute_force: Any = False, *, axes: Any = None,
    ) -> Any:  # fmt: skip
        halfway = _binary(erodes, input, structure, iterations, mask, None, border_value, origin, axes)
        return _binary(not erodes, halfway, structure, iterations, mask, output, border_value, origin, axes)


_define_binary("erosion", "opening", erodes=True)
_define_binary("dilation", "closing", erodes=False)
