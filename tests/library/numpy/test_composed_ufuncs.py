import math

import ml_dtypes
import numpy as np
import pytest
from layouts import check_native, check_raises
from oracle import floats, integers
from scipy import special

FLOATS = [np.float16, ml_dtypes.bfloat16, np.float32, np.float64]


def awkward(dtype):
    info = ml_dtypes.finfo(dtype)
    ends = [info.max, info.smallest_normal, info.smallest_subnormal, -3 * info.smallest_subnormal]
    return np.array([0.0, -0.0, 1, -1, 0.5, 2.5, -7.3, 0.1, 93.7, np.inf, -np.inf, np.nan, *ends], dtype)


@pytest.mark.parametrize("dtype", FLOATS)
def test_exact_functions_of_floats(dtype):
    def apply(x, n):
        y = x[:, None]
        # Adding zero hides the sign of a tie between zeros, which NumPy leaves open.
        paired = np.fmax(x, y) + 0, np.fmin(x, y) + 0, np.heaviside(x, y), np.nextafter(x, y), np.ldexp(y, n)
        alone = np.deg2rad(x), np.degrees(x), np.signbit(x), np.modf(x), np.frexp(x), np.fix(x), np.isposinf(x)
        return paired, alone, np.divmod(x[2:9], y[2:9]), np.isneginf(x), np.nan_to_num(x), np.round(x)

    check_native(apply, awkward(dtype), np.array([0, 1, -1, 30, -140, -1074, 2090, -(2**40), 2**63 - 1]))


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64])
def test_rounded_functions_of_floats(dtype):
    def apply(x):
        y = x[:, None]
        return np.logaddexp(x, y), np.logaddexp2(x, y), np.float_power(x, y), np.float_power(x, 0.5), np.sinc(x[:8])

    check_native(
        apply,
        awkward(dtype),
        exact=False,
    )


@pytest.mark.parametrize("dtype", [np.int8, np.uint16, np.int64, np.uint64])
def test_functions_of_integers(dtype):
    def apply(x):
        y = x[:, None]
        return (
            np.gcd(x, y),
            np.lcm(x, y),
            np.bitwise_count(x),
            np.divmod(x, y),
            np.fmax(x, 3),
            np.radians(x),
            np.gcd(x[2], 8),
        )

    info = np.iinfo(dtype)
    check_native(apply, np.array([info.min, info.max, 12, 0, 1, 90, info.min // 3], dtype), every_pass=dtype is np.int8)


def test_scalars_and_memory_order():
    def apply(a, x):
        scalars = np.fmax(x, 1), np.frexp(x), np.deg2rad(180), np.round(x, 1), np.nan_to_num(x), np.isclose(x, 2)
        return scalars, np.fmin(a, x), np.heaviside(a, a[0]), np.modf(a[:0]), a.round(2), np.nan_to_num(a)

    check_native(apply, floats(3, 4, dtype=np.float32).T, 2.25, every_pass=True)


@pytest.mark.parametrize("dtype", [np.int32, np.float16, np.float32, np.float64, np.complex128])
def test_round(dtype):
    x = (floats(23) * (90 + 7j if dtype is np.complex128 else 90)).astype(dtype)
    check_native(lambda x, n: (np.round(x), np.around(x, n), x.round(-1), x[0].round(1), np.round(x, 25)), x, 2)


def test_closeness_choice_and_replacement():
    def apply(x, k):
        close = np.isclose(x, x[:, None]), np.isclose(x, x * 1.001, 1e-2, equal_nan=True), np.isclose(k, 3, atol=5)
        chosen = np.select([x < 0, x < 2], [-x, 7], np.nan), np.select([k > 0], [k[:, None]])
        replaced = np.nan_to_num(x * 1j, nan=-1), np.nan_to_num(x, copy=False, posinf=9, neginf=0)
        return close, np.allclose(k, k + 1e-9), np.allclose(x, 0), chosen, replaced

    check_native(apply, awkward(np.float32), integers(5, dtype=np.int8))


@pytest.mark.parametrize("dtype", [np.int16, np.float32, np.float64])
def test_scipys_ufuncs(dtype):
    def apply(x):
        normal = special.erf(x), special.erfc(x), special.ndtr(x), special.gammaln(x[:13]), special.erf(x[2])
        return normal, special.expit(x), special.logit(x), special.xlogy(x[:12], x[:12, None])

    x = np.arange(-4, 9, dtype=dtype) if dtype is np.int16 else np.append(awkward(dtype), dtype(0.5001))
    check_native(apply, x, exact=False)


@pytest.mark.parametrize("axis", [None, -1, (0, 1)], ids=str)
def test_softmax_and_logsumexp(axis):
    def apply(x):
        logarithms = special.logsumexp(x, axis), special.logsumexp(x[:2], axis, keepdims=True)
        return (
            special.softmax(x[:2], axis),
            special.log_softmax(x, axis=axis),
            logarithms,
            special.logsumexp(x[:, :0], 1),
        )

    rows = [[900, 901, 901], [0, -40, -np.inf], [-np.inf] * 3, [np.inf, 1, 2], [np.nan, 0, 0]]
    check_native(apply, np.array(rows), exact=False)


@pytest.mark.parametrize("x", [0.3, -2.5, 20.0])
def test_special_functions_of_math(x):
    check_native(lambda x: (math.erf(x), math.erfc(x), math.gamma(x), math.lgamma(x)), x, exact=False)


def test_gamma_of_a_whole_number_is_a_factorial():
    check_native(lambda n: [math.gamma(n - k) for k in range(20)], 23)


@pytest.mark.parametrize(
    ("error", "function", "x"),
    [
        (ValueError, lambda x: math.gamma(x), -2.0),
        (ValueError, lambda x: math.lgamma(x), 0.0),
        (OverflowError, lambda x: math.gamma(x), 200.0),
        (TypeError, lambda x: np.gcd(x, 2), 1.5),
        (TypeError, lambda x: np.select([x], [x]), 1.5),
    ],
)
def test_bad_operands(error, function, x):
    check_raises(error, function, x)


def test_a_composed_ufunc_takes_the_options_of_any():
    check_native(lambda x, out: np.fmax(x, x[::-1], out=out, where=x < 1) is out, floats(9), floats(9, seed=1))


def test_a_negative_power_of_integers_that_is_not_computed():
    def powers(a, n, out):
        return np.power(a, a, out=out, where=a >= 0), a[a > 99] ** n, a[:0, None] ** a, a[:0] ** -1

    a = np.array([2, -1, 0, 3])
    check_native(powers, a, -2, np.ones(4, int), every_pass=True)
    check_raises(ValueError, lambda a: np.power(a, a, out=a, where=a < 1), a)
    check_raises(ValueError, lambda a, n: a[a > 0] ** n, a, -2)


def test_unsafe_casting_reaches_the_operands():
    def truncated(x, u, s):
        return np.add(x, x, dtype=np.int64, casting="unsafe"), np.add(u, s, dtype=np.uint8, casting="unsafe")

    check_native(truncated, floats(6) * 9, np.arange(6, dtype=np.uint8), 500.5)


def test_where_converts_what_is_not_an_array():
    check_native(lambda x: (np.add(x, 1, out=x, where=[1, 0, 2]), np.add(x, x, out=x, where=1)), floats(3))
    check_raises(TypeError, lambda x, n: np.add(x, 1, out=x, where=n), floats(3), integers(3))


def test_an_output_has_as_many_dimensions_as_any_operand():
    check_raises(ValueError, lambda x: np.add(x[None], 1, out=x, where=x > 0), floats(3))
    check_raises(ValueError, lambda x: np.add(x, 1, out=x, where=x[None] > 0), floats(3))
    check_raises(ValueError, lambda n: np.gcd(n[None], 6, out=n), integers(3))


def test_ints_beyond_64_bits_as_choices_and_limits():
    check_native(lambda x, n: (np.where(x > 0, x, 2**70), np.clip(n, -(2**70), 2**70)), floats(5), integers(5))
    check_raises(OverflowError, lambda n: np.where(n > 0, n, 2**70), integers(5))
