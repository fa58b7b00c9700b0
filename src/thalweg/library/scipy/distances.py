"""Tables of distances. Each is summed in float64 and in SciPy's order, and the lanes take several at once."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from thalweg.library.emit.compile_time import decline, known
from thalweg.library.emit.element_loops import for_each, is_surely, peek, poke
from thalweg.library.registry import define
from thalweg.library.scipy.kernels import require, steps, tabulated

# With so many points on the other side, it pays to lay out each coordinate of the second set contiguously.
_LEAST_REUSES = 4


def _points(given: Any, metric: str) -> Any:
    points = np.asarray(given)
    require(points.ndim == 2 and points.dtype.kind in "biuf" and points.shape[1] > 0, "distances of these points")
    points = points.astype(np.float64, copy=False)
    return points - points.mean(axis=1, keepdims=True) if metric == "correlation" else points


def _metric(name: Any, p: Any) -> str:
    require(isinstance(name, str) and (p is None or name == "minkowski"), "this metric")
    if name != "minkowski":
        return str(name)
    if p is None or known(p == 2):
        return "euclidean"
    require(p > 0, "this metric")
    return "cityblock" if known(p == 1) else "chebyshev" if known(p == math.inf) else "minkowski"


def _measure(a: Any, b: Any, metric: str, p: Any) -> Callable[[int, int], Any]:
    """The distance between `a[i]` and `b[j]`, as a function of `i` and `j`."""
    columns = np.ascontiguousarray(b.T) if is_surely(len(a) >= _LEAST_REUSES) else b.T
    is_angle = metric in ("cosine", "correlation")
    norms = [np.sqrt((points * points).sum(axis=1)) for points in ((a, b) if is_angle else ())]

    def between(i: int, j: int) -> Any:
        def total(term: Any) -> Any:
            found = np.float64(0)
            for k in steps(a.shape[1]):
                one = term(peek(a, i, k), peek(columns, k, j))
                found = (one if one > found else found) if metric == "chebyshev" else found + one
            return found

        if metric in ("euclidean", "sqeuclidean"):
            squared = total(lambda x, y: (x - y) * (x - y))
            return np.sqrt(squared) if metric == "euclidean" else squared
        if metric in ("cityblock", "chebyshev"):
            return total(lambda x, y: abs(x - y))
        if metric == "minkowski":
            return total(lambda x, y: abs(x - y) ** p) ** (1 / p)
        if is_angle:
            return 1 - np.clip(total(lambda x, y: x * y) / (peek(norms[0], i) * peek(norms[1], j)), -1, 1)
        if metric == "hamming":
            return total(lambda x, y: x != y) / a.shape[1]
        if metric == "canberra":
            return total(lambda x, y: abs(x - y) / (abs(x) + abs(y) + ((x == 0) & (y == 0))))
        if metric == "braycurtis":
            gaps = total(lambda x, y: abs(x - y))
            return gaps / total(lambda x, y: abs(x + y))
        decline("this metric")

    return between


@define("scipy.spatial.distance.cdist", composite=True)
def cdist(XA: Any, XB: Any, metric: Any = "euclidean", *, p: Any = None) -> Any:
    metric = _metric(metric, p)
    a, b = _points(XA, metric), _points(XB, metric)
    if a.shape[1] != b.shape[1]:
        raise ValueError("XA and XB must have the same number of columns")
    return tabulated(_measure(a, b, metric, p), (len(a), len(b)), np.float64)


def _condensed(i: int, j: int, count: int) -> int:
    """The place of a pair with `i < j` in the list of all of them."""
    return i * (2 * count - i - 1) // 2 - i - 1 + j


@define("scipy.spatial.distance.pdist", composite=True)
def pdist(X: Any, metric: Any = "euclidean", *, p: Any = None) -> Any:
    metric = _metric(metric, p)
    points = _points(X, metric)
    count, between = len(points), _measure(points, points, metric, p)
    result = np.empty(count * (count - 1) // 2)

    def row(i: int) -> None:
        first = _condensed(i, i + 1, count)
        for_each(lambda k: poke(result, (first + k,), between(i, i + 1 + k)), count - i - 1)

    for_each(row, count)
    return result


@define("scipy.spatial.distance.squareform", composite=True)
def squareform(X: Any) -> Any:
    pairs = np.asarray(X)
    require(pairs.ndim == 1, "the condensed form of a matrix")
    count, zero = max(math.ceil(math.sqrt(2 * len(pairs))), 1), pairs.dtype.type(0)
    if count * (count - 1) != 2 * len(pairs):
        raise ValueError("Incompatible vector size. It must be n choose 2 for some integer n >= 2.")

    def entry(i: int, j: int) -> Any:
        return zero if i == j else peek(pairs, _condensed(min(i, j), max(i, j), count))

    return tabulated(entry, (count, count), pairs.dtype)
