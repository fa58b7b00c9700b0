"""The vector math and the float16 conversions, run by plain NumPy, against a wider type."""

import numpy as np
import pytest

from thalweg.ir.operators import OPERATORS
from thalweg.ir.operators.elementary import exponentials, logarithms, powers, trigonometric
from thalweg.library.software import half_precision

UNARY = ["exp", "exp2", "expm1", "log", "log2", "log10", "log1p", "tanh", "sin", "cos"]
COUNT = 3000

each_dtype = pytest.mark.parametrize("dtype", [np.float32, np.float64])


@pytest.fixture(autouse=True)
def no_floating_point_warnings():
    with np.errstate(all="ignore"):
        yield


@pytest.fixture
def random():
    return np.random.default_rng(0)


def widen(x):
    wide = np.float64 if x.dtype == np.float32 else np.longdouble
    if np.finfo(wide).nmant < np.finfo(x.dtype).nmant + 10:
        pytest.skip("long double is too narrow to be a reference")
    return x.astype(wide)


def assert_accurate(result, function, *operands):
    """Require 2 ULP, and the very same zeros, infinities and NaNs."""
    assert result.dtype == operands[0].dtype
    info = np.finfo(result.dtype)
    reference = function(*map(widen, operands))
    rounded = reference.astype(result.dtype)
    last_place = np.maximum(np.frexp(reference)[1] - 1, info.minexp) - info.nmant
    close = (np.abs(np.ldexp(result - reference, -last_place)) <= 2) & (reference != 0)
    right = (close | (result == rounded)) & (np.signbit(result) == np.signbit(rounded))
    wrong = ~np.where(np.isnan(reference), np.isnan(result), right)
    assert not wrong.any(), [values[wrong][:5] for values in (*operands, result, rounded)]


def any_bits(random, dtype):
    return np.frombuffer(random.bytes(COUNT * np.dtype(dtype).itemsize), dtype)


def neighbours(values, dtype):
    values = np.asarray(values).astype(dtype)
    return np.concatenate([np.nextafter(values, -np.inf), values, np.nextafter(values, np.inf)])


def special_values(dtype):
    info = np.finfo(dtype)
    values = [0, info.tiny, 0.5, 1, 2, 3, 1 / info.eps, 2 / info.eps, info.max, np.inf, np.nan]
    values = neighbours(values, dtype)
    return np.concatenate([values, -values])


def arguments(random, dtype):
    info = np.finfo(dtype)
    limits = np.array([info.max, info.tiny, info.smallest_subnormal], np.float64)
    groups = [
        special_values(dtype),
        any_bits(random, dtype),
        neighbours([*np.log(limits), *np.log2(limits)], dtype),
        random.uniform(0, 2 * info.tiny, COUNT // 10),
        np.exp2(random.uniform(-70, 35, COUNT)),
        *(random.uniform(-reach, reach, COUNT) for reach in (0.6, 2, 20, 1.5 * info.maxexp)),
    ]
    return np.concatenate(groups).astype(dtype)


@each_dtype
@pytest.mark.parametrize("name", UNARY)
def test_accuracy(name, dtype, random):
    x = arguments(random, dtype)
    assert_accurate(OPERATORS[name].definition(x), getattr(np, name), x)


@each_dtype
@pytest.mark.parametrize("name", UNARY)
def test_scalars_keep_their_dtype(name, dtype):
    result = OPERATORS[name].definition(dtype(0.75))
    assert result.dtype == dtype
    assert result == OPERATORS[name].definition(np.array([0.75], dtype))[0]


@each_dtype
@pytest.mark.parametrize("name", ["sin", "cos"])
def test_near_multiples_of_half_pi(name, dtype, random):
    x = neighbours(np.rint(np.exp2(random.uniform(0, 33, COUNT))) * (np.pi / 2), dtype)
    result = OPERATORS[name].definition(x)
    assert_accurate(result, getattr(np, name), x)
    assert np.abs(result).max() == 1


@each_dtype
def test_round_numbers_are_exact(dtype):
    info = np.finfo(dtype)
    exponents = np.arange(info.minexp - info.nmant, info.maxexp)
    twos = np.ldexp(dtype(1), exponents)
    np.testing.assert_array_equal(exponentials.exp2(exponents.astype(dtype)), twos)
    np.testing.assert_array_equal(logarithms.log2(twos), exponents)
    np.testing.assert_array_equal(powers.power(dtype(2), exponents.astype(dtype)), twos)
    np.testing.assert_array_equal(logarithms.log10((10 ** np.arange(11)).astype(dtype)), np.arange(11))
    bases, degrees = np.meshgrid(np.arange(-10, 11), np.arange(8))
    np.testing.assert_array_equal(powers.power(bases.astype(dtype), degrees.astype(dtype)), bases**degrees)
    assert exponentials.exp(dtype(0)) == trigonometric.cos(dtype(0)) == trigonometric.sin(dtype(np.pi / 2)) == 1


@each_dtype
def test_masked_exp_does_not_underflow(dtype):
    with np.errstate(under="raise"):
        assert not exponentials.exp(np.array([-np.inf, np.finfo(dtype).min, -1e9, -1e4], dtype)).any()


@each_dtype
def test_power_over_the_range_of_results(dtype, random):
    # The logarithm is least accurate, and magnified most, near sqrt(1/2) and sqrt(2).
    ranges = [(0.69, 0.72), (1.39, 1.43), (0.999, 1.001), (0, 100)]
    x = np.concatenate([np.abs(any_bits(random, dtype)), *(random.uniform(*ends, COUNT) for ends in ranges)])
    x = x.astype(dtype)
    y = (random.uniform(-1.2, 1.05, x.size) * np.finfo(dtype).maxexp / np.log2(x)).astype(dtype)
    assert_accurate(powers.power(x, y), np.float_power, x, y)


@each_dtype
def test_power_of_special_values(dtype):
    x, y = np.meshgrid(special_values(dtype), special_values(dtype))
    assert_accurate(powers.power(x, y), np.float_power, x, y)


@each_dtype
def test_power_of_zero_and_negative_bases(dtype):
    x, y = np.meshgrid(np.array([-7.5, -1, -0.0, 0, 0.3], dtype), np.arange(-4, 4, 0.5, dtype))
    assert_accurate(powers.power(x, y), np.float_power, x, y)


@each_dtype
@pytest.mark.parametrize("twice", [twice for twice in range(-32, 33) if twice])
def test_power_by_halves(twice, dtype, random):
    info = np.finfo(dtype)
    result_exponents = random.choice([info.minexp, info.maxexp], COUNT) + random.uniform(-3, 3, COUNT)
    x = np.concatenate([arguments(random, dtype), np.exp2(result_exponents * 2 / twice).astype(dtype)])
    assert_accurate(powers.power_by_halves(x, twice), np.float_power, x, np.full_like(x, twice / 2))


def assert_same_floats(result, expected):
    np.testing.assert_array_equal(result, expected, strict=True)
    np.testing.assert_array_equal(np.signbit(result), np.signbit(expected))


def every_half():
    return np.arange(1 << 16, dtype=np.uint16).view(np.float16)


def rounding_cases(random, dtype):
    """Return every float16, every tie between two of them, the neighbours of both, and numbers out of range."""
    halves = every_half().astype(dtype)
    ties = np.append((halves[:-1] + halves[1:]) / 2, [65520, -65520])
    return np.concatenate([neighbours(halves, dtype), neighbours(ties, dtype), arguments(random, dtype)])


def test_half_to_single():
    assert_same_floats(half_precision.half_to_single(every_half()), every_half().astype(np.float32))


def test_single_to_half(random):
    x = rounding_cases(random, np.float32)
    assert_same_floats(half_precision.single_to_half(x), x.astype(np.float16))


def test_double_reaches_half_with_one_rounding(random):
    x = rounding_cases(random, np.float64)
    assert_same_floats(half_precision.double_to_odd_single(x).astype(np.float16), x.astype(np.float16))
