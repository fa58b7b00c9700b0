"""The distributions of `Generator` and `RandomState`.

Most of `Generator`'s are calls of NumPy's own routines. NumPy exports none of those that only `RandomState` has.
"""

import inspect
import math
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.library.emit.compile_time import decline
from thalweg.library.emit.element_loops import is_surely, peek
from thalweg.library.numpy.random import bits, legacy, variates
from thalweg.library.numpy.random.streams import Stream, in_c, in_numpy, method, probes, require_verified
from thalweg.library.numpy.random.variates import any_of, as_parameter, as_shape, one_by_one

_BOTH = "Generator RandomState"
_Parameter = inspect.Parameter


def _as_pythons(variate: Any) -> Any:
    return variate if isinstance(variate, np.ndarray) else variate.item()


def _checked(stream: Stream, law: Any, extra: tuple[Any, ...], size: Any, *given: tuple[str, str, Any]) -> Any:
    parameters = tuple([as_parameter(value, np.int64 if rule == "count" else np.float64) for _, rule, value in given])
    for (name, rule, _), parameter in zip(given, parameters, strict=True):
        variates.require(rule, name, parameter)
    return _as_pythons(law(stream, variates.shape_for(size, parameters), *extra, *parameters))


def _register(families: str, name: str, signature: str, law: Any, *extra: Any, is_shared: bool = False) -> None:
    """The signature has `name`, `name=default` or either with `:rule` for each parameter but the size.

    The law is given the stream, the shape, what is `extra`, and the parameters.
    """
    words = [word.partition(":") for word in signature.split()]
    formals = [(*formal.partition("=")[::2], rule) for formal, _, rule in words]

    def draw(context: Context, stream: Any, /, *arguments: Any, **keywords: Any) -> Any:
        defaults = [(formal, float(default) if default else _Parameter.empty) for formal, default, _ in formals]
        listed = [_Parameter(n, _Parameter.POSITIONAL_OR_KEYWORD, default=d) for n, d in (*defaults, ("size", None))]
        try:
            bound = inspect.Signature(listed).bind(*arguments, **keywords)
        except TypeError:
            decline("this form of the call")
        bound.apply_defaults()
        require_verified(not is_shared or probes().is_shared(name))
        given = [(formal, rule, bound.arguments[formal]) for formal, _, rule in formals]
        return context.inline(
            _checked, stream, *context.importer.bring((law, extra), None, name), bound.args[-1], *given
        )

    method(families, name, composite=False)(draw)


def _by_routine(stream: Stream, shape: Any, name: str, gives: str, *parameters: Any) -> Any:
    return one_by_one(stream, shape, lambda one, *own: in_numpy(one, name, *own, gives=gives), gives, *parameters)


def _uniform(stream: Stream, shape: Any, low: Any, high: Any) -> Any:
    if any_of(~np.isfinite(width := high - low)):
        raise OverflowError("Range exceeds valid bounds")
    variates.require("nonnegative" if stream.spare is None else "", "high - low", width)
    return _in_place(lambda u: low + width * u, variates.uniforms(stream, shape))


def _in_place(formula: Any, standard: Any) -> Any:
    if not isinstance(standard, np.ndarray):
        return formula(standard)
    standard[...] = formula(standard)
    return standard


def _normal(stream: Stream, shape: Any, loc: Any, scale: Any) -> Any:
    return _in_place(lambda z: loc + scale * z, variates.normals(stream, shape))


def _lognormal(stream: Stream, shape: Any, mean: Any, sigma: Any) -> Any:
    return variates.each_of(lambda z: in_c("exp", z), _normal(stream, shape, mean, sigma))


def _exponential(stream: Stream, shape: Any, scale: Any) -> Any:
    return _in_place(lambda e: scale * e, variates.exponentials(stream, shape))


def _triangular(stream: Stream, shape: Any, left: Any, mode: Any, right: Any) -> Any:
    if any_of(left > mode) or any_of(mode > right) or any_of(left == right):
        raise ValueError("left > mode, mode > right or left == right")
    return _by_routine(stream, shape, "triangular", "float64", left, mode, right)


def _binomial(stream: Stream, shape: Any, n: Any, p: Any) -> Any:
    # NumPy keeps what it works out from `n` and `p` here, in a `binomial_t`.
    setup = np.empty(24, np.int64)
    setup[0], setup[-3] = 0, -1

    def draw(one: Stream, n: Any, p: Any) -> Any:
        if one.spare is not None:
            return legacy.binomial(one, n, p, setup)
        return in_numpy(one, "binomial", p, n, setup, gives="int64", writes=(3,))

    return one_by_one(stream, shape, draw, np.int64, n, p)


_register(_BOTH, "uniform", "low=0 high=1", _uniform)
_register(_BOTH, "normal", "loc=0 scale=1:nonnegative", _normal)
_register(_BOTH, "lognormal", "mean=0 sigma=1:nonnegative", _lognormal)
_register(_BOTH, "exponential", "scale=1:nonnegative", _exponential)
_register(_BOTH, "binomial", "n:count p:chance", _binomial)
_register(_BOTH, "triangular", "left mode right", _triangular, is_shared=True)
_register(_BOTH, "poisson", "lam=1:rate", _by_routine, "poisson", "int64", is_shared=True)
for _name in ("laplace", "gumbel", "logistic"):
    _register(_BOTH, _name, "loc=0 scale=1:nonnegative", _by_routine, _name, "float64", is_shared=True)
for _name, _signature, _gives in (
    ("standard_gamma", "shape:nonnegative", "float64"),
    ("gamma", "shape:nonnegative scale=1:nonnegative", "float64"),
    ("beta", "a:positive b:positive", "float64"),
    ("chisquare", "df:positive", "float64"),
    ("f", "dfnum:positive dfden:positive", "float64"),
    ("standard_t", "df:positive", "float64"),
    ("standard_cauchy", "", "float64"),
    ("pareto", "a:positive", "float64"),
    ("weibull", "a:nonnegative", "float64"),
    ("power", "a:positive", "float64"),
    ("rayleigh", "scale=1:nonnegative", "float64"),
    ("geometric", "p:some_chance", "int64"),
    ("wald", "mean:positive scale:positive", "float64"),
    ("vonmises", "mu kappa:nonnegative", "float64"),
    ("zipf", "a:above_one", "int64"),
):
    _register("Generator", _name, _signature, _by_routine, _name, _gives)
    if _name in vars(legacy):
        _register("RandomState", _name, _signature, one_by_one, vars(legacy)[_name], _gives)
_register("RandomState", "random_sample", "", variates.uniforms)
_register("RandomState", "random", "", variates.uniforms)
_register("RandomState", "standard_normal", "", variates.normals)
_register("RandomState", "standard_exponential", "", variates.exponentials)


@method("RandomState", "rand")
def _rand(stream: Stream, *shape: Any) -> Any:
    return _as_pythons(variates.uniforms(stream, as_shape(shape or None)))


@method("RandomState", "randn")
def _randn(stream: Stream, *shape: Any) -> Any:
    return _as_pythons(variates.normals(stream, as_shape(shape or None)))


def _is_single(dtype: Any) -> bool:
    if np.dtype(dtype) not in (np.dtype(np.float32), np.dtype(np.float64)):
        decline("this dtype")
    return bool(np.dtype(dtype) == np.float32)


def _as_single(word: Any) -> Any:
    return np.float32(np.int32(word >> 8)) * np.float32(2.0**-24)


@method("Generator", "random")
def _random(stream: Stream, size: Any = None, dtype: Any = np.float64) -> Any:
    shape = as_shape(size)
    if not _is_single(dtype):
        return _as_pythons(variates.uniforms(stream, shape))
    if variates.is_few(shape):
        return _as_pythons(one_by_one(stream, shape, lambda one: _as_single(bits.word(one)), np.float32))
    made = bits.from_words(stream, math.prod(shape), np.float32, 1, lambda drawn, at: _as_single(peek(drawn, at)))
    return made.reshape(shape)


@method("Generator", "standard_normal")
def _standard_normal(stream: Stream, size: Any = None, dtype: Any = np.float64) -> Any:
    if _is_single(dtype):
        return _as_pythons(variates.standard(stream, as_shape(size), "standard_normal", "float32"))
    return _as_pythons(variates.normals(stream, as_shape(size)))


@method("Generator", "standard_exponential")
def _standard_exponential(stream: Stream, size: Any = None, dtype: Any = np.float64) -> Any:
    if _is_single(dtype):
        return _as_pythons(variates.standard(stream, as_shape(size), "standard_exponential", "float32"))
    return _as_pythons(variates.exponentials(stream, as_shape(size)))


def _vector(value: Any) -> Any:
    vector = as_parameter(value, np.float64)
    if vector.ndim != 1 or not is_surely(len(vector) > 0):
        decline("parameters that are no vector, or may be an empty one,")
    return np.ascontiguousarray(vector)


def _rows(size: Any, length: int, dtype: Any) -> tuple[Any, tuple[int, ...]]:
    shape = as_shape(size) or ()
    return np.zeros((math.prod(shape), length), dtype), (*shape, length)


@method(_BOTH, "multinomial")
def _multinomial(stream: Stream, n: Any, pvals: Any, size: Any = None) -> Any:
    """Each count is binomial, given those before it."""
    chances, n = _vector(pvals), as_parameter(n, np.int64)
    if n.ndim or not (stream.spare is None or legacy.SHARES_BINOMIAL):
        decline("this form of `multinomial`")
    variates.require("chance", "pvals", chances)
    variates.require("count", "n", n)
    if variates.compensated_sum(chances[:-1]) > 1.0 + 1e-12:
        raise ValueError("sum(pvals[:-1]) > 1.0")
    (made, shape), setup = _rows(size, len(chances), np.int64), np.zeros(24, np.int64)
    for row in made:
        in_numpy(stream, "multinomial", n, row, chances, len(chances), setup, writes=(2, 5))
    return made.reshape(shape)


@method(_BOTH, "dirichlet")
def _dirichlet(stream: Stream, alpha: Any, size: Any = None) -> Any:
    """Gamma variates over their sum. Where those could all be zero, `Generator` breaks a stick by beta variates."""
    alpha, is_legacy = _vector(alpha), stream.spare is not None
    variates.require("positive" if is_legacy else "count", "alpha", alpha)
    made, shape = _rows(size, len(alpha), np.float64)
    if not is_legacy and alpha.max() < 0.1:
        rests = np.cumsum(alpha[::-1])[::-1]
        for row in made[: len(made) if rests[0] > 0 else 0]:
            left = np.float64(1)
            for at in range(len(alpha) - 1):
                part = in_numpy(stream, "beta", alpha[at], rests[at + 1], gives="float64")
                row[at], left = left * part, left * (1.0 - part)
                if rests[at + 1] == 0:
                    break
            row[-1] = left
        return made.reshape(shape)
    for row in made:
        total = np.float64(0)
        for at in range(len(alpha)):
            if is_legacy:
                row[at] = legacy.standard_gamma(stream, alpha[at])
            else:
                row[at] = in_numpy(stream, "standard_gamma", alpha[at], gives="float64")
            total += row[at]
        row *= 1.0 / total
    return made.reshape(shape)
