"""Every elementary and special function in compiled code: its bound, its special values, and its hardest arguments."""

import math
import re
from fractions import Fraction

import mpmath
import numpy as np
import pytest
from floating import beyond_ulps, bound_against_wider, edge_values, wider
from scipy import special

import thalweg as tw
from thalweg.ir.operators import OPERATORS
from thalweg.target import host

UNARY = """
    exp10 cbrt tan sinpi cospi arcsin arccos arctan sinh cosh arcsinh arccosh arctanh erf erfc gamma lgamma sigmoid silu
    gelu gelu_tanh
""".split()
COUNT = 2000
inf, nan = math.inf, math.nan

each_dtype = pytest.mark.parametrize("dtype", [np.dtype(np.float32), np.dtype(np.float64)], ids=str)


@pytest.fixture(autouse=True)
def no_floating_point_warnings():
    with np.errstate(all="ignore"):
        yield


def compiled(name):
    function, options = getattr(tw.ops, OPERATORS[name].public), dict(OPERATORS[name].options)
    return tw.jit(lambda *operands: function(*operands, **options), strict=True)


def samples(dtype, seed=0):
    rng, info = np.random.default_rng(seed), np.finfo(dtype)
    groups = [edge_values(dtype), np.frombuffer(rng.bytes(COUNT * dtype.itemsize), dtype), np.arange(-400, 400) / 2]
    groups += [rng.uniform(-reach, reach, COUNT) for reach in (0.6, 1.1, 3, 8, 40, 180, info.maxexp)]
    groups += [np.exp2(rng.uniform(-70, 70, COUNT)), rng.uniform(-4, 4, COUNT) * float(info.tiny)]
    groups += [centre + np.exp2(rng.uniform(-54, 0, COUNT)) * rng.choice([-1, 1], COUNT) for centre in (1, 2)]
    groups += [np.log(float(info.max)) + rng.uniform(-2, 2, COUNT)]
    values = rng.permutation(np.concatenate(groups).astype(dtype))
    # C libraries disagree on what a signalling NaN does.
    return np.where(np.isnan(values), np.nan, values)


def assert_accurate(name, *operands):
    result, truth = compiled(name)(*operands), OPERATORS[name].reference(*map(wider, operands))
    if name == "power":
        # glibc's long double gives inf for (-inf) ** -2**63.
        truth = np.where(np.isinf(operands[0]), np.power(*operands), truth)
    wrong = beyond_ulps(result, truth, bound_against_wider(result.dtype, 2))
    if name == "lgamma" and result.dtype == np.float64:
        wrong &= ~((operands[0] < -2) & (abs(truth) < 0.125) & (abs(result - truth) <= 2 * np.spacing(0.125)))
    assert not wrong.any(), [values[wrong][:5] for values in (*operands, result, truth)]


def assert_same(result, expected):
    expected = np.asarray(expected).astype(result.dtype)
    np.testing.assert_array_equal(result, expected)
    np.testing.assert_array_equal(np.signbit(result) | np.isnan(result), np.signbit(expected) | np.isnan(expected))


def pairs(dtype):
    edges = np.meshgrid(edge_values(dtype), edge_values(dtype))
    return [np.append(grid, samples(dtype, seed)) for seed, grid in enumerate(edges)]


@each_dtype
@pytest.mark.parametrize("name", UNARY)
def test_a_function_of_one_argument_keeps_its_bound(name, dtype):
    assert_accurate(name, samples(dtype))


@each_dtype
@pytest.mark.parametrize("name", ["arctan2", "power", "elu"])
def test_a_function_of_two_arguments_keeps_its_bound(name, dtype):
    assert_accurate(name, *pairs(dtype))


# At -inf, -1, -0.0, 0.0 and inf. These come from C23's annex F and from limits, and owe nothing to the references.
SPECIAL_VALUES = {
    "exp10": [0, 0.1, 1, 1, inf],
    "sinpi": [nan, -0.0, -0.0, 0, nan],
    "cospi": [nan, -1, 1, 1, nan],
    "erf": [-1, None, -0.0, 0, 1],
    "erfc": [2, None, 1, 1, 0],
    "gamma": [nan, nan, -inf, inf, inf],
    "lgamma": [inf, inf, inf, inf, inf],
    "sigmoid": [0, None, 0.5, 0.5, 1],
    "silu": [-0.0, None, -0.0, 0, inf],
    "gelu": [-0.0, None, -0.0, 0, inf],
    "gelu_tanh": [-0.0, None, -0.0, 0, inf],
    "elu": [-1, None, -0.0, 0, inf],
}


@each_dtype
def test_special_values_of_the_functions_that_numpy_lacks(dtype):
    for name, values in SPECIAL_VALUES.items():
        known = [(x, y) for x, y in zip([-inf, -1, -0.0, 0, inf, nan], [*values, nan], strict=True) if y is not None]
        x, expected = np.array(known, dtype).T
        assert_same(compiled(name)(x), expected)


@each_dtype
def test_round_numbers_are_exact(dtype):
    def check(name, x, expected):
        assert_same(compiled(name)(np.array(x, dtype)), np.array(expected, float))

    is_single = dtype == np.float32
    whole, roots = range(11 if is_single else 23), np.arange(-255, 256) if is_single else np.arange(-200_000, 200_000)
    check("exp10", whole, [10**n for n in whole])
    check("gamma", [n + 1 for n in whole], [math.factorial(n) for n in whole])
    check("lgamma", [1, 2], [0, 0])
    check("cbrt", roots**3, roots)
    check("sinpi", [0.5, 1, 1.5, 2, -2, 2.0**60], [1, 0, -1, 0, -0.0, 0])
    check("cospi", [0.5, -0.5, 1.5, 3, 2.0**60], [0, 0, 0, -1, 1])
    check("arcsin", [1, -1], [np.pi / 2, -np.pi / 2])
    check("arccos", [1, 0, -1], [0, np.pi / 2, np.pi])
    check("arctan", [1, inf], [np.pi / 4, np.pi / 2])
    y, x = np.array([[3, 3, -inf, 0, 5], [3, -3, inf, -1, 0]], dtype)
    assert_same(compiled("arctan2")(y, x), np.array([1, 3, -1, 4, 2]) * (np.pi / 4))


def nearest_to_quarter_turns(dtype):
    """For each exponent, the floats that continued fractions put nearest to a multiple of pi / 2."""
    info = np.finfo(dtype)
    with mpmath.workprec(1400):
        quarters = Fraction(int(mpmath.ldexp(2 / mpmath.pi, 1300)), 2**1300)
    exponents, limit = range(-info.nmant, info.maxexp - info.nmant), 2 ** (info.nmant + 1) - 1
    best = [(quarters * Fraction(2) ** e % 1).limit_denominator(limit).denominator for e in exponents]
    return np.ldexp(np.array(best, dtype), exponents)


@each_dtype
@pytest.mark.parametrize("name", ["sin", "cos", "tan"])
def test_the_hardest_angles_of_every_exponent(name, dtype):
    x = nearest_to_quarter_turns(dtype)
    assert (6381956970095103 * 2.0**797 if dtype == np.float64 else 16367173 * 2.0**72) in x
    assert_accurate(name, np.concatenate([x, -x, x * 2, x / 2]))


@each_dtype
def test_remainders_are_numpys(dtype):
    x, y = pairs(dtype)
    rng = np.random.default_rng(0)
    # Quotients of every size that takes one step or two, and a little off whole numbers.
    multiples = y * np.rint(np.exp2(rng.uniform(0, 2.2 * np.finfo(dtype).nmant, y.size))).astype(dtype)
    x, y = np.concatenate([x, multiples, np.nextafter(multiples, 0)]), np.tile(y, 3)

    def remainders(x, y):
        return np.fmod(x, y), x % y, x // y

    for result, expected in zip(tw.jit(remainders, strict=True)(x, y), remainders(x, y), strict=True):
        assert_same(result, expected)


@pytest.mark.skipif(not host().has_fma, reason="the emulation of fma calls the C library for extreme products")
@each_dtype
def test_no_function_calls_the_c_library(dtype):
    def several(x, y):
        return np.sin(x) + np.tan(x) + x**y + np.arctan2(x, y) + special.gammaln(x) + special.erfc(x) + np.cbrt(x)

    x = np.ones(64, dtype)
    assembly = tw.jit(several, strict=True).assembly(x, x + 1)
    assert all(re.match(r"_?(thalweg|cold|task)", name) for name in re.findall(r"\t(?:callq|bl)\t(\S+)", assembly))
    assert not [row.name for row in OPERATORS.values() if row.ulp and "libm" in str(row.llvm)]


@each_dtype
def test_a_long_slow_path_is_compiled_once_and_serves_any_number_of_lanes(dtype):
    def sines(x, y):
        return np.sin(x) + np.sin(y), np.sin(x[0] * y[-1])

    x, y = np.geomspace(1e-3, 1e30, 2 * 37).astype(dtype).reshape(2, -1)
    function = tw.jit(sines, strict=True)
    assert len(re.findall(r"^_?cold\d+:", function.assembly(x, y), re.MULTILINE)) == 1
    sums, single = function(x, y)
    assert_same(sums, compiled("sin")(x) + compiled("sin")(y))
    assert single == compiled("sin")(x[:1] * y[-1:])[0]


@each_dtype
def test_scipys_functions_use_the_rows(dtype):
    def functions(x):
        return special.gamma(x), special.expit(x), special.exp10(x), special.cbrt(x), special.erfc(x)

    x = np.array([-inf, -3, -2.5, -0.0, 0, 0.3, 4, 9.5, inf, nan], dtype)
    results = tw.jit(functions, strict=True)(x)
    for name, result, scipys in zip(("gamma", "sigmoid", "exp10", "cbrt", "erfc"), results, functions(x), strict=True):
        assert_same(result, compiled(name)(x))
        np.testing.assert_allclose(result, scipys, rtol=8 * np.finfo(dtype).eps, strict=True)
