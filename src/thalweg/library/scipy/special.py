"""The common functions of `scipy.special`, and their kin in `math`. SciPy's are known by name, and never imported."""

import math
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Scalar
from thalweg.ir.expressions import apply
from thalweg.library.emit.compile_time import decline
from thalweg.library.numpy.elementwise.scalar_ufuncs import scalar_ufunc
from thalweg.library.registry import define

_SQRT_HALF = math.sqrt(0.5)


def _row(operator: str, x: Any) -> Any:
    """A row of the operator table that NumPy has no function for. Only compiled code calls this."""
    raise NotImplementedError


@define(_row)
def _apply_row(context: Context, operator: str, x: Scalar) -> Scalar:
    return Scalar(apply(operator, x.expr))


def _define_as_row(name: str, operator: str) -> None:
    scalar_ufunc(f"scipy.special.{name}")(lambda x: _row(operator, x))


for _name in ("erf", "erfc", "gamma", "cbrt", "exp2", "exp10", "expm1", "log1p"):
    _define_as_row(_name, _name)
_define_as_row("expit", "sigmoid")


@scalar_ufunc("scipy.special.ndtr")
def ndtr(x: Any) -> Any:
    # The tail magnifies the rounding of the argument, which float32 has no digits to spare for.
    return 0.5 * _row("erfc", x.astype(np.float64) * -_SQRT_HALF)


@scalar_ufunc("scipy.special.gammaln")
def gammaln(x: Any) -> Any:
    return np.where(np.isinf(x), x, _row("lgamma", x))


@scalar_ufunc("scipy.special.logit")
def logit(p: Any) -> Any:
    # Near a half the odds are near one, and only their distance from it keeps its digits.
    return np.where(np.abs(p - 0.5) < 0.2, np.log1p((2 * p - 1) / (1 - p)), np.log(p / (1 - p)))


@scalar_ufunc("scipy.special.xlogy")
def xlogy(x: Any, y: Any) -> Any:
    return np.where((x == 0) & (y == y), 0, x * np.log(y))


@define("scipy.special.softmax", composite=True)
def softmax(x: Any, axis: Any = None) -> Any:
    x = np.asarray(x)
    weights = np.exp(x - x.max(axis, keepdims=True))
    return weights / weights.sum(axis, keepdims=True)


@define("scipy.special.log_softmax", composite=True)
def log_softmax(x: Any, axis: Any = None) -> Any:
    x = np.asarray(x)
    peak = x.max(axis, keepdims=True)
    shifted = x - np.where(np.isfinite(peak), peak, peak.dtype.type(0))
    return shifted - np.log(np.exp(shifted).sum(axis, keepdims=True))


@define("scipy.special.logsumexp", composite=True)
def logsumexp(a: Any, axis: Any = None, b: Any = None, keepdims: bool = False) -> Any:
    a = np.atleast_1d(a)
    if b is not None or a.dtype.kind not in "biuf":
        decline("this form of scipy.special.logsumexp")
    a = a.astype(np.result_type(a, 1.0), copy=False)
    peak = a.max(axis, keepdims=True, initial=-np.inf)
    # The ones that the peaks give are added apart from the rest, which would be lost beside them.
    is_peak = a == peak
    rest = np.where(is_peak, 0, np.exp(a - peak)).sum(axis, keepdims=True)
    result = np.log1p(rest + (is_peak.sum(axis, keepdims=True) - 1).astype(a.dtype)) + peak
    if keepdims:
        return result
    result = result.reshape(()) if axis is None else result.squeeze(axis)
    return result if result.ndim else result[()]


def _away_from_poles(operator: str, x: float) -> float:
    if x <= 0 and math.isfinite(x) and np.floor(x) == x:
        raise ValueError("math domain error")
    result = float(_row(operator, np.float64(x)))
    if math.isinf(result) and math.isfinite(x):
        raise OverflowError("math range error")
    return result


@define(math.lgamma, composite=True)
def lgamma(x: float, /) -> float:
    return _away_from_poles("lgamma", float(x))


@define(math.gamma, composite=True)
def gamma(x: float, /) -> float:
    x = float(x)
    if x == -math.inf:
        raise ValueError("math domain error")
    return _away_from_poles("gamma", x)
