"""`map_coordinates`, by B-splines of order 0 to 3."""

import itertools
import math
from typing import Any

import numpy as np

from thalweg.library.emit.compile_time import fixed
from thalweg.library.emit.element_loops import for_each, peek
from thalweg.library.registry import define
from thalweg.library.scipy.kernels import require, tabulated
from thalweg.library.scipy.ndimage.borders import as_border, as_image, delivered, result_dtype

_MODES = ("constant", "grid-constant", "nearest", "mirror", "reflect", "grid-mirror", "wrap", "grid-wrap")
# The poles of the filters that give the coefficients of quadratic and cubic splines.
_POLES = (-0.171572875253809902396622551580603843, -0.267949192431122706472553658494127633)
# A sample that is further from the start of a line has less than 1e-54 of a share in it.
_HORIZON = 96
# SciPy has no exact start for that filter in two of the modes, and gives the image a border this wide instead.
_MARGIN = 12
# The formula has a term for each knot around a point.
_MOST_KNOTS = 64


def _filter_line(line: Any, pole: float, mode: str) -> None:
    """A recursion each way, which starts from what the endless extension of the line would have left."""
    last, power, far = len(line) - 1, pole, pole ** (len(line) - (mode == "mirror"))
    if mode == "grid-wrap":
        start = line[0]
        for at in range(min(last, _HORIZON)):
            start, power = start + power * line[last - at], power * pole
        start /= 1 - power
    else:
        start = line[0] + far * line[last]
        for at in range(1, min(last + (mode != "mirror"), _HORIZON)):
            # SciPy sums into the first element, and reads it again for the last term.
            opposite = start if at == last else line[last - at]
            start, power = start + power * (line[at] + far * opposite), power * pole
        start = start / (1 - far * far) if mode == "mirror" else start * (pole / (1 - far * far)) + line[0]
    line[0] = running = start
    for at in range(1, last + 1):
        line[at] = running = line[at] + pole * running
    if mode == "grid-wrap":
        power = pole
        for at in range(min(last, _HORIZON)):
            running, power = running + power * line[at], power * pole
        running *= pole / (power - 1)
    elif mode == "mirror":
        running = (pole * line[last - 1] + running) * pole / (pole * pole - 1)
    else:
        running *= pole / (pole - 1)
    line[last] = running
    for at in range(last):
        line[last - 1 - at] = running = pole * (running - line[last - 1 - at])


def _coefficients(image: Any, order: int, mode: str) -> Any:
    pole, result = _POLES[order - 2], image.astype(np.float64, order="C")
    for axis in tuple(range(image.ndim)):
        require(image.shape[axis] > 1, "a spline through one point")
        result = result * ((1 - pole) * (1 - 1 / pole))
        lines = np.moveaxis(result, axis, -1)
        for_each(lambda *line: _filter_line(lines[line], pole, mode), *lines.shape[:-1])  # noqa: B023
    return result


def _brought_inside(x: Any, size: int, mode: str) -> Any:
    """A coordinate beyond the first or the last sample, as one that is less than a step from them."""
    if mode in ("constant", "grid-constant", "nearest"):
        return x
    period = max({"mirror": 2 * size - 2, "reflect": 2 * size, "wrap": size - 1, "grid-wrap": size}[mode], 1)
    rest = x - period * np.trunc(x / period)
    if mode == "mirror":
        below, above = rest + period if rest <= 1 - size else -rest, period - rest if rest >= size else rest
    elif mode == "reflect":
        rest = x if (x < 0) & (x >= -period) else rest
        below = rest + period if rest < -size else (1e-15 if rest > -1e-15 else -rest) - 1
        above = period - rest - 1 if rest >= size else rest
    else:
        below, above = x + period * (np.trunc((-x if mode == "wrap" else -1 - x) / period) + 1), rest
    moved = np.float64(0) if size == 1 else below if x < 0 else above
    return moved if (x < 0) | (x > size - 1) else x


def _knot(at: Any, size: int, mode: str) -> Any:
    """The sample that stands for one which is at most a period outside. It is in range whatever `at` is."""
    if mode == "grid-wrap":
        at = at + size if at < 0 else at - size if at >= size else at
    elif mode in ("mirror", "reflect"):
        repeats = int(mode == "reflect")
        at = np.maximum(at, -repeats - at)
        at = np.abs(np.minimum(at, 2 * size - 2 + repeats - at))
    return np.minimum(np.maximum(at, 0), size - 1)


def _weights(x: Any, order: int) -> list[Any]:
    """Of the knots around a point that is `x` past the middle one."""
    y = 1 - x
    if order == 3:
        found = [y * y * y / 6, (x * x * (x - 2) * 3 + 4) / 6, (y * y * (y - 2) * 3 + 4) / 6]
    else:
        found = [0.5 * (0.5 - x) * (0.5 - x), 0.75 - x * x] if order == 2 else [y][:order]
    rest = 1.0
    for weight in found:
        rest -= weight
    return [*found, rest]


def _nearest(value: Any, dtype: Any) -> Any:
    """Integers round away from zero, and saturate."""
    if dtype.kind == "f":
        return value
    return np.clip(value + (0.5 if value > 0 else -0.5), np.iinfo(dtype).min, np.iinfo(dtype).max)


@define("scipy.ndimage.map_coordinates", composite=True)
def map_coordinates(
    input: Any, coordinates: Any, output: Any = None, order: Any = 3, mode: Any = "constant", cval: Any = 0.0,
    prefilter: Any = True,
) -> Any:  # fmt: skip
    image, order, border = as_image(input), fixed(order, "the order of a spline"), as_border(cval)
    require(0 <= order <= 3 and (order + 1) ** image.ndim <= _MOST_KNOTS and mode in _MODES, "this interpolation")
    require(len(coordinates) == image.ndim, "these coordinates")
    lines = [np.asarray(coordinates[axis]) for axis in tuple(range(image.ndim))]
    for line in lines:
        require(line.ndim > 0 and line.dtype.char in "bBhHiIlqfd" and line.shape == lines[0].shape, "these coordinates")
    dtype = result_dtype(image.dtype if output is None else output, lines[0])
    require(dtype.kind != "b", "an interpolation that gives booleans")
    mode, margin = "reflect" if mode == "grid-mirror" else mode, 0
    ends = mode if mode in ("reflect", "grid-wrap", "nearest", "grid-constant") else "mirror"
    if order > 1 and prefilter:
        if mode in ("nearest", "grid-constant"):
            margin = _MARGIN
            image = np.pad(image, margin, "edge") if mode == "nearest" else np.pad(image, margin, constant_values=cval)
        image = _coefficients(image, order, "mirror" if ends == "grid-constant" else ends)

    def one(*position: int) -> Any:
        is_inside, knots = np.True_, []
        for line, size in zip(lines, image.shape, strict=True):
            x = _brought_inside(np.float64(peek(line, *position)) + margin, size, mode)
            if mode == "constant":
                is_inside &= (x >= 0) & (x <= size - 1)
            elif mode not in ("grid-constant", "nearest"):
                is_inside &= x == x
            middle = np.floor(x if order % 2 else x + 0.5)
            first = (np.minimum(middle, size + 4) if middle > -4 else np.float64(-4)).astype(np.int64) - order // 2
            knots.append([(first + at, size, weight) for at, weight in enumerate(_weights(x - middle, order))])
        total = np.float64(0)
        for corner in itertools.product(*knots):
            term = np.float64(peek(image, *[_knot(at, size, ends) for at, size, _ in corner]))
            for at, size, _ in corner if mode == "grid-constant" else ():
                term = term if (at >= 0) & (at < size) else border
            total += math.prod([weight for _, _, weight in corner], start=term)
        return _nearest(total if is_inside else border, dtype)

    return delivered(tabulated(one, lines[0].shape, dtype), output)
