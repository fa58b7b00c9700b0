"""Count elements, or add up their weights, by bin."""

from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import View
from thalweg.ir.expressions import apply
from thalweg.ir.nodes import Loop
from thalweg.library.emit.arrays import as_array, as_operand, operand_in
from thalweg.library.emit.broadcasting import stretch
from thalweg.library.emit.compile_time import decline, known
from thalweg.library.emit.element_loops import element, in_parallel, mapped, store
from thalweg.library.numpy.indexing.taking import as_indices
from thalweg.library.numpy.reductions.totals import settle_unit_axes
from thalweg.library.registry import define
from thalweg.symbolic.polynomial import maximum, minimum


@define(np.bincount, composite=True)
def bincount(x: Any, /, weights: Any = None, minlength: int = 0) -> Any:
    labels = as_indices(x)
    if labels.ndim != 1:
        raise ValueError("the array to count must have one dimension")
    if minlength < 0:
        raise ValueError("'minlength' must not be negative")
    # With nothing to count NumPy ignores the weights, and their dtype too.
    if weights is not None and known(len(labels) == 0):
        return np.zeros(minlength, np.int64)
    if isinstance(x, np.ndarray) and x.dtype == np.uint8 and known(minlength > 255):
        size = minlength
    else:
        least, most = labels.min(initial=0), labels.max(initial=-1)
        if least < 0:
            raise ValueError("the array to count must have no negative elements")
        size = max(int(most) + 1, int(minlength))
    if weights is None:
        return _tally(labels, 1, size, np.int64, clamp=True)
    weights = np.asarray(weights)
    if weights.dtype.kind == "c":
        raise TypeError("cannot cast the weights to float64 according to the rule 'safe'")
    if weights.shape != labels.shape:
        raise ValueError("The weights and list don't have the same length.")
    return _tally(labels, weights, size, np.float64, clamp=True)


def _tally(labels: Any, weights: Any, size: int, dtype: Any, *, clamp: bool = False) -> Any:
    """The sum of the weights for each label. The labels have been seen to lie below `size`.

    With `clamp` they are in memory that another thread may have changed since.
    """
    totals = np.zeros(size, dtype)
    np.add.at(totals, np.clip(labels, 0, size - 1) if clamp else labels, weights)
    return totals


@define(_tally)
def _tally_unchecked(context: Context, given: Any, weights: Any, size: Any, dtype: Any, *, clamp: bool = False) -> View:
    labels, totals = as_array(context, given), as_array(context, context.call(np.zeros, size, dtype))
    terms = operand_in(context, as_operand(context, weights), totals.dtype)
    terms = stretch(context, terms, labels.shape) if isinstance(terms, View) else terms

    operator = "tally" if totals.dtype.kind == "f" else "add"
    settle_unit_axes(context, totals.view([0], labels.shape))

    with in_parallel(context, labels.shape, range(labels.ndim), Loop) as positions:
        label = context.polynomial(element(context, labels, positions).expr)
        place = [maximum(minimum(label, totals.shape[0] - 1), 0) if clamp else label]
        before = element(context, totals, place).expr
        term = element(context, terms, positions).expr if isinstance(terms, View) else terms
        store(context, totals, place, apply(operator, before, term))
    return totals


def _spaced(a: Any, first: Any, last: Any, count: int) -> Any:
    if not (np.isfinite(first) and np.isfinite(last)):
        raise ValueError("the range of a histogram must be finite")
    if first > last:
        raise ValueError("max must be larger than min in range parameter.")
    dtype = np.result_type(first, last, a, 1.0)
    margin = 0.5 * bool(first == last)
    return np.linspace(first - margin, last + margin, count + 1, dtype=dtype)


def _even_edges(a: Any, count: int, limits: Any) -> Any:
    if count < 1:
        raise ValueError("`bins` must be positive, when an integer")
    if limits is not None:
        first, last = limits
        edges = _spaced(a, first, last, count)
    else:
        edges = _spaced(a, a.min(), a.max(), count) if a.size else _spaced(a, 0, 1, count)
    if np.any(edges[:-1] >= edges[1:]):
        raise ValueError(f"Too many bins for data range. Cannot create {count} finite-sized bins.")
    return edges


def _even_bins(a: Any, edges: Any, limits: Any) -> Any:
    """Arithmetic finds the bin or its neighbour, and the edges themselves have the last word."""
    count, first, last = len(edges) - 1, edges[0], edges[-1]
    origin, width = np.float64(first), np.float64(last) - np.float64(first)

    scale, info = count / width, np.finfo(edges.dtype)
    # In units of a bin, how far rounding may have moved an edge or a position.
    doubt = 8 * float(info.eps) * (max(abs(origin), abs(np.float64(last))) * scale + count)
    doubt += float(info.smallest_subnormal) * count * scale

    def bin_of(value: Any) -> Any:
        x = value.astype(edges.dtype)
        position = (x - origin) * scale
        whole = np.floor(position)
        if (np.abs(position - whole - 0.5) < 0.5 - doubt) & (position > 0) & (position < count):
            return whole.astype(np.int64)
        guess = max(min(int(((x - origin) / width * count).astype(np.int64)), count - 1), 0)
        found = np.minimum(np.int64(guess) - (x < edges[guess]) + (x >= edges[guess + 1]), count - 1)
        is_inside = (x >= first) & (x <= last)
        if limits is not None and a.dtype.kind in "iu" and a.itemsize == 8:
            # Such an integer may round onto an edge from outside the range.
            is_inside &= ((value >= limits[0]) & (value <= limits[1])) | (limits[0] == limits[1])
        return np.where(is_inside, found, count)

    return mapped(bin_of, np.int64, a)


def _given_bins(a: Any, edges: Any) -> Any:
    count = len(edges) - 1
    found = np.where(a == edges[-1], count, np.searchsorted(edges, a, "right")) - 1
    return np.where(found < 0, count, found)


@define(np.histogram, composite=True)
def histogram(a: Any, bins: Any = 10, range: Any = None, density: Any = None, weights: Any = None) -> tuple[Any, Any]:
    a, weights = np.asarray(a), None if weights is None else np.asarray(weights)
    if isinstance(bins, str) or a.dtype.kind not in "biuf":
        decline("this form of numpy.histogram")
    if weights is not None and weights.shape != a.shape:
        raise ValueError("weights should have the same shape as a.")
    a = a.astype(np.uint8) if a.dtype.kind == "b" else a
    if np.ndim(bins) == 0:
        if np.asarray(bins).dtype.kind not in "iu":
            raise TypeError("`bins` must be an integer, a string, or an array")
        edges = _even_edges(a, int(bins), range)
        labels = _even_bins(a, edges, range)
    else:
        edges = np.asarray(bins)
        if edges.ndim > 1 or np.any(edges[:-1] > edges[1:]):
            raise ValueError("`bins` must have one dimension and increase monotonically, when an array")
        if len(edges) == 0:
            return np.zeros(0, np.float64 if density else np.int64 if weights is None else weights.dtype), edges
        labels = _given_bins(a, edges)
    # One bin more takes what lies outside the edges.
    if weights is None:
        counts = _tally(labels, 1, len(edges), np.int64)[:-1].copy()
    else:
        wide = np.result_type(weights, np.int64 if weights.dtype.kind in "bi" else np.float64)
        counts = _tally(labels, weights, len(edges), wide)[:-1].astype(weights.dtype)
    if density:
        return counts / (edges[1:] - edges[:-1]).astype(np.float64) / counts.sum(), edges
    return counts, edges
