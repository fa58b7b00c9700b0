"""One variate of each distribution of `RandomState`, whose stream NumPy has frozen. Each has its method's name."""

from typing import Any

import numpy as np

from thalweg.library.emit.compile_time import decline
from thalweg.library.numpy.random import bits, variates
from thalweg.library.numpy.random.streams import Stream, in_c, in_numpy
from thalweg.runtime.traces import apart

# Whether it still has `Generator`'s routines for large means. No sample would show a small change in their rare arms.
SHARES_BINOMIAL = np.__version__.startswith("2.4.")


def _uniform(stream: Stream) -> Any:
    """These methods draw in many places, each of which would be compiled again."""
    return apart(bits.uniform, stream)


def _normal(stream: Stream) -> Any:
    return variates.polar(stream, _uniform)


def _exponential(stream: Stream) -> Any:
    return -in_c("log", 1.0 - _uniform(stream))


def standard_gamma(stream: Stream, shape: Any) -> Any:
    return _large_gamma(stream, shape) if shape > 1.0 or shape != shape else apart(_small_gamma, stream, shape)


def _small_gamma(stream: Stream, shape: Any) -> Any:
    if shape == 0.0:
        return np.float64(0)
    if shape == 1.0:
        return _exponential(stream)
    while True:
        u, limit = _uniform(stream), _exponential(stream)
        if u > 1.0 - shape:
            tail = -in_c("log", (1.0 - u) / shape)
            u, limit = 1.0 - shape + shape * tail, limit + tail
        if (x := in_c("pow", u, 1.0 / shape)) <= limit:
            return x


def _large_gamma(stream: Stream, shape: Any) -> Any:
    """Marsaglia and Tsang's method."""
    mode = shape - 1.0 / 3.0
    slope = 1.0 / np.sqrt(9.0 * mode)
    while True:
        x = variates.polar(stream, bits.uniform)
        if (v := 1.0 + slope * x) <= 0.0:
            continue
        v, u = v * v * v, bits.uniform(stream)
        if u < 1.0 - 0.0331 * (x * x) * (x * x) or in_c("log", u) < 0.5 * x * x + mode * (1.0 - v + in_c("log", v)):
            return mode * v


def gamma(stream: Stream, shape: Any, scale: Any) -> Any:
    return scale * standard_gamma(stream, shape)


def beta(stream: Stream, a: Any, b: Any) -> Any:
    """Jöhnk's method, where both are small."""
    while a <= 1.0 and b <= 1.0:
        u, v = _uniform(stream), _uniform(stream)
        x, y = in_c("pow", u, 1.0 / a), in_c("pow", v, 1.0 / b)
        if 0.0 < x + y <= 1.0:
            return x / (x + y)
        if x + y == 0.0:
            x, y = in_c("log", u) / a, in_c("log", v) / b
            greater = x if x > y else y
            return in_c("exp", x - greater - in_c("log", in_c("exp", x - greater) + in_c("exp", y - greater)))
    x = standard_gamma(stream, a)
    return x / (x + standard_gamma(stream, b))


def chisquare(stream: Stream, df: Any) -> Any:
    return 2.0 * standard_gamma(stream, df / 2.0)


def f(stream: Stream, dfnum: Any, dfden: Any) -> Any:
    return chisquare(stream, dfnum) * dfden / (chisquare(stream, dfden) * dfnum)


def standard_t(stream: Stream, df: Any) -> Any:
    return np.sqrt(df / 2) * _normal(stream) / np.sqrt(standard_gamma(stream, df / 2))


def standard_cauchy(stream: Stream) -> Any:
    return _normal(stream) / _normal(stream)


def pareto(stream: Stream, a: Any) -> Any:
    return in_c("exp", _exponential(stream) / a) - 1.0


def weibull(stream: Stream, a: Any) -> Any:
    return np.float64(0) if a == 0.0 else in_c("pow", _exponential(stream), 1.0 / a)


def power(stream: Stream, a: Any) -> Any:
    return in_c("pow", 1.0 - in_c("exp", -_exponential(stream)), 1.0 / a)


def rayleigh(stream: Stream, scale: Any) -> Any:
    return scale * np.sqrt(-2.0 * in_c("log1p", -_uniform(stream)))


def geometric(stream: Stream, p: Any) -> Any:
    if p >= 1 / 3:
        return in_numpy(stream, "geometric_search", p, gives="int64")
    return np.ceil(in_c("log1p", -_uniform(stream)) / in_c("log", 1.0 - p)).astype(np.int64)


def binomial(stream: Stream, n: Any, p: Any, setup: Any) -> Any:
    if not SHARES_BINOMIAL:
        decline("`binomial` of a `RandomState`, in this version of NumPy,")
    least = p if p <= 0.5 else 1.0 - p
    if least * n <= 30.0:
        count = _by_inversion(stream, n, least, setup)
    else:
        count = in_numpy(stream, "binomial_btpe", n, least, setup, gives="int64", writes=(3,))
    return count if p <= 0.5 else n - count


def _by_inversion(stream: Stream, n: Any, p: Any, setup: Any) -> Any:
    """The last three words of `setup`, which NumPy has no use for, keep `n`, `p` and the chance of no success."""
    q, mean = 1.0 - p, n * p
    if setup[-3] != n or setup[-2] != p.view(np.int64):
        setup[-3], setup[-2], setup[-1] = n, p.view(np.int64), in_c("exp", n * in_c("log", q)).view(np.int64)
    bound = np.int64(np.minimum(np.float64(n), mean + 10.0 * np.sqrt(mean * q + 1.0)))
    while True:
        count, chance, u = np.int64(0), setup[-1].view(np.float64), _uniform(stream)
        while u > chance and count <= bound:
            count += 1
            u, chance = u - chance, (n - count + 1) * p * chance / (count * q)
        if count <= bound:
            return count
