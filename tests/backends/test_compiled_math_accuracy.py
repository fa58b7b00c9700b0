"""The math functions as they are compiled, within 2 ULP of a wider type over the whole range."""

import numpy as np
import pytest
from floating import beyond_ulps, bound_against_wider, edge_values, wider

import thalweg as tw

UNARY = [np.exp, np.exp2, np.expm1, np.log, np.log2, np.log10, np.log1p, np.tanh, np.sin, np.cos]
COUNT = 20_000

each_dtype = pytest.mark.parametrize("dtype", [np.dtype(name) for name in ("float16", "float32", "float64")], ids=str)


def samples(dtype, seed=0):
    rng = np.random.default_rng(seed)
    reaches = (1e-3, 1, 20, 1.1 * np.finfo(dtype).maxexp, 6e4)
    groups = [edge_values(dtype), np.frombuffer(rng.bytes(COUNT * dtype.itemsize), dtype)]
    groups += [rng.uniform(-reach, reach, COUNT) for reach in reaches]
    groups += [np.arange(COUNT) * (np.pi / 2), 1 + rng.uniform(-0.01, 0.01, COUNT)]
    with np.errstate(all="ignore"):
        values = rng.permutation(np.concatenate(groups).astype(dtype))
    # C libraries disagree on what a signalling NaN does.
    return np.where(np.isnan(values), np.nan, values)


def assert_accurate(result, function, *operands):
    with np.errstate(all="ignore"):
        wrong = beyond_ulps(result, function(*map(wider, operands)), bound_against_wider(result.dtype, 2))
    assert not wrong.any(), (function, [values[wrong][:5] for values in (*operands, result)])


@each_dtype
@pytest.mark.parametrize("function", UNARY, ids=lambda function: function.__name__)
def test_a_function_of_one_argument(function, dtype):
    def applied(x):
        return function(x)

    x = samples(dtype)
    assert_accurate(tw.jit(applied, strict=True)(x), function, x)


@each_dtype
def test_functions_of_two_arguments(dtype):
    def applied(x, y):
        return x**y, np.hypot(x, y)

    x, y = samples(dtype), samples(dtype, seed=1)
    for result, function in zip(tw.jit(applied, strict=True)(x, y), (np.power, np.hypot), strict=True):
        assert_accurate(result, function, x, y)


@each_dtype
def test_powers_with_a_literal_exponent(dtype):
    def powers(x):
        return x**3, x**4, x**-2, x**1.5, x**-0.5, x**-3.5

    x = samples(dtype)
    for result, exponent in zip(tw.jit(powers, strict=True)(x), (3, 4, -2, 1.5, -0.5, -3.5), strict=True):
        assert_accurate(result, np.power, x, np.full_like(x, exponent))
