"""Medians and quantiles. Any selection will do for them, but their arithmetic is NumPy's to the bit."""

from typing import Any

import numpy as np

from thalweg.library.containers.storage import as_count
from thalweg.library.emit.compile_time import axis_numbers, decline, known
from thalweg.library.emit.element_loops import is_surely
from thalweg.library.numpy.sorting.lines import as_sortable, each_line, rearrange, widened, with_settings
from thalweg.library.numpy.sorting.networks import in_order, is_short, item_at, items_of
from thalweg.library.registry import define

# A window of five by five. The network of a longer line takes too long to compile.
_LONGEST_NETWORK = 25
# A sort costs about as much as one selection more than these.
_MOST_SELECTIONS = 2
# In shorter lines `nanmedian` adds the middle element to itself, which may overflow, and keeps the memory order.
_LEAST_UNMASKED = 600
_PICKS = ("lower", "higher", "nearest", "inverted_cdf", "closest_observation")
# Hyndman and Fan's alpha and beta.
_PLOTTING_POSITIONS = {
    "interpolated_inverted_cdf": (0, 1),
    "hazen": (0.5, 0.5),
    "weibull": (0, 0),
    "median_unbiased": (1 / 3, 1 / 3),
    "normal_unbiased": (3 / 8, 3 / 8),
}
_METHODS = ("linear", "midpoint", "averaged_inverted_cdf", *_PICKS, *_PLOTTING_POSITIONS)


def _ranked(line: Any, skips_nans: bool, is_selected: bool) -> tuple[Any, Any]:
    """The count of NaNs, and what gives the elements of a rank and of either the same or the next. NaNs come last."""
    is_float = line.dtype.kind == "f"
    if is_short(line.shape, _LONGEST_NETWORK):
        items = items_of(line)
        missing = sum([np.int64(item != item) for item in items]) if is_float else 0
        if is_float and skips_nans:
            items = tuple([np.fmin(item, np.inf) for item in items])
        ordered = in_order(items)
        return missing, lambda low, high: (item_at(ordered, low), item_at(ordered, high))
    values = line.astype(widened(line.dtype), order="C").reshape(-1)
    missing = np.count_nonzero(np.isnan(values)) if is_float else 0
    if not is_selected:
        rearrange("sort", values)

    def pair(low: int, high: int) -> tuple[Any, Any]:
        if is_selected:
            rearrange("select", values, high)
        lower = values[:high].max() if is_selected and low < high else values[low]
        return line.dtype.type(lower), line.dtype.type(values[high])

    return missing, pair


def _summarise(formula: Any, a: Any, axes: tuple[int, ...], result: Any, skips_nans: bool) -> None:
    """The result has the axes of `a`, and then one for levels. The formula takes a count, a level and a `pair`."""
    kept = [axis for axis in range(a.ndim) if axis not in axes]
    lines, is_selected = a.transpose((*kept, *axes)), is_short(result.shape[-1:], _MOST_SELECTIONS)

    def of_line(line: Any, answers: Any) -> None:
        missing, pair = _ranked(line, skips_nans, is_selected)
        count = as_count(line.size - int(missing)) if skips_nans else line.size
        is_void = count == 0 if skips_nans else (count == 0) | (missing > 0)
        for level in range(len(answers)):
            if is_short(line.shape, _LONGEST_NETWORK):
                answer = formula(max(count, 1), level, pair)
                answers[level] = np.where(is_void, np.nan, answer) if a.dtype.kind == "f" else answer
            elif not is_void:
                answers[level] = formula(count, level, pair)
            elif answers.dtype.kind == "f":
                answers[level] = np.nan

    is_formula = is_short(lines.shape[len(kept) :], _LONGEST_NETWORK)
    each_line(of_line, len(kept), lines, result.squeeze(axes), is_formula=is_formula)


def _operands(a: Any, axis: Any, out: Any, overwrite_input: Any) -> tuple[Any, tuple[int, ...], tuple[int, ...]]:
    """The array, the axes to reduce, and its shape with those of length one."""
    a = as_sortable(a)
    if out is not None or overwrite_input is not False or a.dtype.kind == "b" or a.ndim == 0:
        decline("this form of a median or a quantile")
    axes = tuple(range(a.ndim)) if axis is None else axis_numbers(axis, a.ndim)
    if not axes or (axis is not None and len(axes) > 1 and not is_surely(a.size > 0)):
        decline("a median or a quantile over these axes")
    return a, axes, tuple([1 if at in axes else a.shape[at] for at in range(a.ndim)])


def _median(
    skips_nans: bool, a: Any, axis: Any = None, out: Any = None, overwrite_input: Any = False, keepdims: Any = False
) -> Any:
    a, axes, shape = _operands(a, axis, out, overwrite_input)
    number = a.dtype.type if a.dtype.kind == "f" else np.float64
    length = a.size // max(np.prod(shape), 1) if len(axes) > 1 else a.shape[axes[0]]
    is_masked = skips_nans and len(axes) < a.ndim and length < _LEAST_UNMASKED

    def middle(count: int, _: int, pair: Any) -> Any:
        low, high = pair((count - 1) // 2, count // 2)
        total = 0 + number(low)
        return total if count % 2 and not is_masked else (total + number(high)) / 2

    keeps_order = len(axes) == 1 and a.ndim > 2 and (not skips_nans or known(is_masked))
    result = np.empty_like(a, number, shape=shape) if keeps_order else np.empty(shape, number)
    _summarise(middle, a, axes, result[..., None], skips_nans)
    return _reduced(result, axes, keepdims)


def _reduced(result: Any, axes: tuple[int, ...], keepdims: Any) -> Any:
    result = result if known(keepdims) else result.squeeze(axes)
    return result if result.ndim else result[()]


def _position(method: str, count: int, q: Any) -> Any:
    """Where the quantile lies among the elements in order."""
    if method in _PLOTTING_POSITIONS:
        alpha, beta = _PLOTTING_POSITIONS[method]
        return count * q + (alpha + q * (1 - alpha - beta)) - 1
    if method in ("inverted_cdf", "averaged_inverted_cdf"):
        return count * q - 1
    if method == "closest_observation":
        return count * q - 1 - 0.5
    at = (count - 1) * q
    return 0.5 * (np.floor(at) + np.ceil(at)) if method == "midpoint" else at


def _rank(at: Any, count: int) -> int:
    return as_count(max(min(int(at.astype(np.int64)), count - 1), 0))


def _picked(method: str, at: Any, count: int, pair: Any) -> Any:
    if method == "closest_observation":
        at = at if at % 2 == 1 else np.floor(at) + 1
    rank = _rank(np.floor(at) if method == "lower" else np.rint(at) if method == "nearest" else np.ceil(at), count)
    return pair(rank, rank)[0]


def _interpolated(method: str, at: Any, count: int, pair: Any, is_weak: bool) -> Any:
    low, high = pair(_rank(np.floor(at), count), _rank(np.floor(at) + 1, count))
    # At the ends the two are one element, and the weight decides only the sign of a zero.
    weight = at - np.where(at < 0, 0, np.where(at >= count - 1, -1, np.floor(at)))[()]
    if method == "midpoint":
        weight = at - np.floor(at)
    elif method == "averaged_inverted_cdf":
        weight = np.where(weight == 0, 0.5, 1.0)[()]
    weight = float(weight) if is_weak else weight
    return np.where(weight >= 0.5, high - (high - low) * (1 - weight), low + (high - low) * weight)[()]


def _quantile(
    skips_nans: bool,
    whole: int,
    a: Any,
    q: Any,
    axis: Any = None,
    out: Any = None,
    overwrite_input: Any = False,
    method: str = "linear",
    keepdims: Any = False,
    *,
    weights: Any = None,
) -> Any:
    """`whole` is the level of the greatest element."""
    a, axes, shape = _operands(a, axis, out, overwrite_input)
    is_weak, levels = type(q) in (int, float), np.asarray(q) if whole == 1 else np.asarray(np.true_divide(q, whole))
    if weights is not None or method not in _METHODS or levels.dtype != np.float64 or levels.ndim > 1:
        decline("this form of a quantile")
    is_float = a.dtype.kind == "f"
    dtype = a.dtype if method in _PICKS or (is_weak and is_float) else np.dtype(np.float64)
    # Where there is no answer, NumPy's NaN may have another dtype or shape.
    if is_float and dtype != a.dtype and (skips_nans or (levels.ndim == 0 and len(axes) == a.ndim)):
        decline("a quantile of float32 at levels of float64")
    if (a.ndim > 1 or (skips_nans and (levels.ndim or not is_float))) and not is_surely(a.size > 0):
        decline("a quantile of an array that may be empty")
    for level in levels.reshape(-1):
        if not 0 <= level <= 1:
            raise ValueError("Quantiles must be in the range [0, 1], and percentiles in the range [0, 100]")
    if not skips_nans and a.size == 0:
        raise IndexError("index -1 is out of bounds for axis 0 with size 0")

    def at_level(count: int, level: int, pair: Any) -> Any:
        at = _position(method, count, levels[level] if levels.ndim else levels[()])
        return _picked(method, at, count, pair) if method in _PICKS else _interpolated(method, at, count, pair, is_weak)

    if not levels.ndim:
        _summarise(at_level, a, axes, (result := np.empty(shape, dtype))[..., None], skips_nans)
        return _reduced(result, axes, keepdims)
    if skips_nans:
        result = np.moveaxis(np.empty((*shape, len(levels)), dtype), -1, 0)
    else:
        result = np.empty((len(levels), *shape), dtype)
    _summarise(at_level, a, axes, np.moveaxis(result, 0, -1), skips_nans)
    return _reduced(result, tuple([at + 1 for at in axes]), keepdims)


for _prefix, _skips_nans in (("", False), ("nan", True)):
    define(getattr(np, f"{_prefix}median"))(with_settings(_median, _skips_nans))
    for _name, _whole in (("quantile", 1), ("percentile", 100)):
        define(getattr(np, _prefix + _name))(with_settings(_quantile, _skips_nans, _whole))
