"""The moments of a sample, in `scipy.stats`."""

from typing import Any

import numpy as np

from thalweg.library.emit.element_loops import is_surely
from thalweg.library.numpy.linalg.systems import option
from thalweg.library.registry import define
from thalweg.library.scipy.kernels import one_axis, require


def _sample(a: Any, axis: Any, nan_policy: str, least: int) -> tuple[Any, int]:
    """As floats. SciPy warns of a sample with too few elements."""
    a = np.asarray(a)
    require(nan_policy == "propagate" and a.ndim > 0, "this sample")
    require(a.dtype.char in "fd" or a.dtype == np.int64, "moments of this dtype")
    a, axis = (np.ravel(a), 0) if axis is None else (a, one_axis(axis, a.ndim))
    require(is_surely(a.size > 0) and is_surely(a.shape[axis] >= least), "so small a sample")
    return a.astype(np.result_type(a.dtype, 1.0), copy=False), axis


def _deviations(a: Any, axis: int) -> tuple[Any, Any, Any]:
    """From the mean; their variance; and whether they are only rounding. Equal elements give exact zeros."""
    first = a[(*(slice(None),) * axis, slice(1))]
    shift = (a - first).mean(axis, keepdims=True)
    deviations = (a - first) - shift
    variance = (deviations * deviations).mean(axis, keepdims=True)
    return deviations, variance, variance <= np.square(np.finfo(a.dtype).eps * (first + shift))


def _standardised(a: Any, axis: int, order: int) -> Any:
    deviations, variance, is_flat = _deviations(a, axis)
    square = deviations * deviations
    moment = (square * (square if order == 4 else deviations)).mean(axis, keepdims=True)
    ratio = moment / (variance * (variance if order == 4 else np.sqrt(variance)))
    return np.where(is_flat, np.nan, ratio).squeeze(axis)[()]


@define("scipy.stats.skew", composite=True)
def skew(a: Any, axis: Any = 0, bias: bool = True, nan_policy: str = "propagate") -> Any:
    a, axis = _sample(a, axis, nan_policy, 1 if option(bias) else 3)
    n, value = a.shape[axis], _standardised(a, axis, 3)
    return value if option(bias) else value * (((n - 1.0) * n) ** 0.5 / (n - 2.0))


@define("scipy.stats.kurtosis", composite=True)
def kurtosis(a: Any, axis: Any = 0, fisher: bool = True, bias: bool = True, nan_policy: str = "propagate") -> Any:
    a, axis = _sample(a, axis, nan_policy, 1 if option(bias) else 4)
    n, value = float(a.shape[axis]), _standardised(a, axis, 4)
    excess = value - 3 if option(bias) else ((n + 1) * value - 3 * (n - 1)) * ((n - 1) / ((n - 2) * (n - 3)))
    return excess if option(fisher) else excess + 3


@define("scipy.stats.sem", composite=True)
def sem(a: Any, axis: Any = 0, ddof: int = 1, nan_policy: str = "propagate") -> Any:
    a, axis = _sample(a, axis, nan_policy, 2)
    return a.std(axis, ddof=ddof) / float(a.shape[axis]) ** 0.5


@define("scipy.stats.zscore", composite=True)
def zscore(a: Any, axis: Any = 0, ddof: int = 0, nan_policy: str = "propagate") -> Any:
    sample, along = _sample(a, axis, nan_policy, 1)
    require(ddof >= 0 and is_surely(sample.shape[along] > ddof), "these degrees of freedom")
    n, (deviations, variance, is_flat) = sample.shape[along], _deviations(sample, along)
    return np.where(is_flat, np.nan, deviations / np.sqrt(variance * (n / (n - ddof)))).reshape(np.shape(a))
