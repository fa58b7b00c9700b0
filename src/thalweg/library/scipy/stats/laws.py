"""The functions of each law in its standard form, inside its support and for good parameters."""

import math
import sys
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import NoLoweringError
from thalweg.library.foreign.routines import may_call_routines
from thalweg.library.host.ufunc_loops import call_loop
from thalweg.library.registry import define
from thalweg.runtime.interop.foreign import has_loops

_ROOT_OF_TURN = math.sqrt(2 * math.pi)
_LOG_ROOT_OF_TURN, _LOG_PI = math.log(_ROOT_OF_TURN), math.log(math.pi)
_PRIVATE = "scipy.special._ufuncs"


def special(name: str, *arguments: Any) -> Any:
    """Call a function of `scipy.special`, or one of the ufuncs that it keeps for `scipy.stats`."""
    return getattr(sys.modules[_PRIVATE], name)(*arguments)


@define(special)
def _special(context: Context, name: str, *arguments: Any) -> Any:
    if not name.startswith("_"):
        return context.call(getattr(sys.modules["scipy.special"], name), *arguments)
    ufunc = getattr(sys.modules[_PRIVATE], name, None)
    if not (isinstance(ufunc, np.ufunc) and may_call_routines(context) and has_loops(ufunc)):
        raise NoLoweringError("this function of the law")
    return call_loop(context, f"{_PRIVATE}.{name}", ufunc, arguments)[0]


class Law(NamedTuple):
    """A function takes the point and then the `shapes`. Where only one of a density and its logarithm is listed, the
    other follows from it. `allows` tests the shapes, which otherwise must be positive. `highest` gives the end of
    the support from them.
    """

    shapes: tuple[str, ...]
    functions: dict[str, Callable[..., Any]]
    is_discrete: bool = False


def _law(shapes: str = "", is_discrete: bool = False, **functions: Callable[..., Any]) -> Law:
    return Law(tuple(shapes.split()), functions, is_discrete)


def _xlog1py(x: Any, y: Any) -> Any:
    return np.where((x == 0) & (y == y), 0, x * np.log1p(y))


def _normal_log(x: Any) -> Any:
    return -(x**2) / 2.0 - _LOG_ROOT_OF_TURN


def _lognormal_log(x: Any, s: Any) -> Any:
    return np.where((x == 0) | (x == np.inf), -np.inf, -(np.log(x) ** 2) / (2 * s**2) - np.log(s * x * _ROOT_OF_TURN))


def _student_log(x: Any, df: Any) -> Any:
    constant = np.log(special("poch", 0.5 * df, 0.5)) - 0.5 * (np.log(df) + np.float64(_LOG_PI))
    return np.where(df == np.inf, _normal_log(x), constant - (df + 1) / 2 * np.log1p(x * x / df))


def _cauchy_log(x: Any) -> Any:
    size = np.abs(x)
    return -_LOG_PI - (2 * np.log(np.maximum(size, 1)) + np.log1p(np.minimum(size, 1 / size) ** 2))


def _cauchy_quantile(q: Any) -> Any:
    # The tangent is taken near zero, where its argument has all its digits.
    return np.where(q == 0.5, 0.0, -1 / np.tan(np.float64(np.pi) * np.where(q > 0.5, q - 1, q)))


def _fisher_log(x: Any, n: Any, m: Any) -> Any:
    above = m / 2 * np.log(m) + n / 2 * np.log(n) + special("xlogy", n / 2 - 1, x)
    return above - ((n + m) / 2 * np.log(m + n * x) + special("betaln", n / 2, m / 2))


def _laplace_below(x: Any) -> Any:
    tail = 0.5 * np.exp(-np.abs(x))
    return np.where(x > 0, 1.0 - tail, tail)


def _laplace_quantile(q: Any) -> Any:
    depth = np.log(2 * np.minimum(q, 1 - q))
    return np.where(q > 0.5, -depth, depth)


def _binomial_log(k: Any, n: Any, p: Any) -> Any:
    ways = special("gammaln", n + 1) - (special("gammaln", k + 1) + special("gammaln", n - k + 1))
    return ways + special("xlogy", k, p) + _xlog1py(n - k, -p)


def _poisson_quantile(q: Any, mu: Any) -> Any:
    above = np.ceil(special("pdtrik", q, mu))
    below = np.maximum(above - 1, 0)
    return np.where(special("pdtr", below, mu) >= q, below, above)


LAWS = {
    "norm": _law(
        pdf=lambda x: np.exp(-(x**2) / 2.0) / _ROOT_OF_TURN,
        logpdf=_normal_log,
        cdf=lambda x: special("ndtr", x),
        sf=lambda x: special("ndtr", -x),
        logcdf=lambda x: special("log_ndtr", x),
        logsf=lambda x: special("log_ndtr", -x),
        ppf=lambda q: special("ndtri", q),
        isf=lambda q: -special("ndtri", q),
    ),
    "lognorm": _law(
        "s",
        logpdf=_lognormal_log,
        cdf=lambda x, s: special("ndtr", np.log(x) / s),
        sf=lambda x, s: special("ndtr", -np.log(x) / s),
        ppf=lambda q, s: np.exp(s * special("ndtri", q)),
        isf=lambda q, s: np.exp(s * -special("ndtri", q)),
    ),
    "expon": _law(
        logpdf=lambda x: -x,
        cdf=lambda x: -np.expm1(-x),
        sf=lambda x: np.exp(-x),
        logsf=lambda x: -x,
        ppf=lambda q: -np.log1p(-q),
        isf=lambda q: -np.log(q),
    ),
    "uniform": _law(
        pdf=lambda x: np.float64(1),
        cdf=lambda x: x,
        sf=lambda x: 1.0 - x,
        ppf=lambda q: q,
        isf=lambda q: 1.0 - q,
    ),
    "gamma": _law(
        "a",
        logpdf=lambda x, a: special("xlogy", a - 1.0, x) - x - special("gammaln", a),
        cdf=lambda x, a: special("gammainc", a, x),
        sf=lambda x, a: special("gammaincc", a, x),
        ppf=lambda q, a: special("gammaincinv", a, q),
        isf=lambda q, a: special("gammainccinv", a, q),
    ),
    "chi2": _law(
        "df",
        logpdf=lambda x, df: special("xlogy", df / 2 - 1, x) - x / 2 - special("gammaln", df / 2) - np.log(2) * df / 2,
        cdf=lambda x, df: special("chdtr", df, x),
        sf=lambda x, df: special("chdtrc", df, x),
        ppf=lambda q, df: 2 * special("gammaincinv", df / 2, q),
        isf=lambda q, df: special("chdtri", df, q),
    ),
    "beta": _law(
        "a b",
        pdf=lambda x, a, b: special("_beta_pdf", x, a, b),
        logpdf=lambda x, a, b: _xlog1py(b - 1.0, -x) + special("xlogy", a - 1.0, x) - special("betaln", a, b),
        cdf=lambda x, a, b: special("betainc", a, b, x),
        sf=lambda x, a, b: special("betaincc", a, b, x),
        ppf=lambda q, a, b: special("_beta_ppf", q, a, b),
        isf=lambda q, a, b: special("betainccinv", a, b, q),
    ),
    "t": _law(
        "df",
        logpdf=_student_log,
        cdf=lambda x, df: special("stdtr", df, x),
        sf=lambda x, df: special("stdtr", df, -x),
        ppf=lambda q, df: special("stdtrit", df, q),
        isf=lambda q, df: -special("stdtrit", df, q),
    ),
    "f": _law(
        "dfn dfd",
        logpdf=_fisher_log,
        cdf=lambda x, n, m: special("fdtr", n, m, x),
        sf=lambda x, n, m: special("fdtrc", n, m, x),
        ppf=lambda q, n, m: special("fdtri", n, m, q),
        isf=lambda q, n, m: special("fdtri", n, m, 1.0 - q),
    ),
    "laplace": _law(
        pdf=lambda x: 0.5 * np.exp(-np.abs(x)),
        cdf=_laplace_below,
        sf=lambda x: _laplace_below(-x),
        ppf=_laplace_quantile,
        isf=lambda q: -_laplace_quantile(q),
    ),
    "logistic": _law(
        logpdf=lambda x: -np.abs(x) - 2.0 * np.log1p(np.exp(-np.abs(x))),
        cdf=lambda x: special("expit", x),
        sf=lambda x: special("expit", -x),
        ppf=lambda q: special("logit", q),
        isf=lambda q: -special("logit", q),
    ),
    "cauchy": _law(
        pdf=lambda x: 1.0 / np.pi / (1.0 + x * x),
        logpdf=_cauchy_log,
        cdf=lambda x: np.arctan2(1, -x) / np.pi,
        sf=lambda x: np.arctan2(1, x) / np.pi,
        ppf=_cauchy_quantile,
        isf=lambda q: 0.0 - _cauchy_quantile(q),
    ),
    "weibull_min": _law(
        "c",
        pdf=lambda x, c: c * x ** (c - 1) * np.exp(-(x**c)),
        logpdf=lambda x, c: np.log(c) + special("xlogy", c - 1, x) - x**c,
        cdf=lambda x, c: -np.expm1(-(x**c)),
        sf=lambda x, c: np.exp(-(x**c)),
        logsf=lambda x, c: -(x**c),
        ppf=lambda q, c: (-np.log1p(-q)) ** (1.0 / c),
        isf=lambda q, c: (-np.log(q)) ** (1.0 / c),
    ),
    "poisson": _law(
        "mu",
        is_discrete=True,
        allows=lambda mu: mu >= 0,
        logpmf=lambda k, mu: special("xlogy", k, mu) - special("gammaln", k + 1) - mu,
        cdf=lambda k, mu: special("pdtr", np.floor(k), mu),
        sf=lambda k, mu: special("pdtrc", np.floor(k), mu),
        ppf=_poisson_quantile,
        isf=lambda q, mu: _poisson_quantile(1.0 - q, mu),
    ),
    "binom": _law(
        "n p",
        is_discrete=True,
        allows=lambda n, p: (n >= 0) & (np.rint(n) == n) & (p >= 0) & (p <= 1),
        highest=lambda n, p: n,
        pmf=lambda k, n, p: special("_binom_pmf", k, n, p),
        logpmf=_binomial_log,
        cdf=lambda k, n, p: special("_binom_cdf", np.floor(k), n, p),
        sf=lambda k, n, p: special("_binom_sf", np.floor(k), n, p),
        ppf=lambda q, n, p: special("_binom_ppf", q, n, p),
        isf=lambda q, n, p: special("_binom_isf", q, n, p),
    ),
}
