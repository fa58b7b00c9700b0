"""Operators on every pairing of arrays, NumPy scalars and Python numbers: the dtype, the value and the exception."""

import math
import operator

import ml_dtypes
import numpy as np
import pytest
from oracle import assert_same, check, floats, integers, outcome

import thalweg as tw

DTYPES = [
    bool,
    np.int8,
    np.uint8,
    np.int32,
    np.int64,
    np.uint64,
    np.float16,
    ml_dtypes.bfloat16,
    np.float32,
    float,
    np.complex64,
]
PYTHON = [True, 0, 3, -2, 300, 2**40, 0.0, -1.5, 2.0, 1e300, 2j]
BINARY = "add sub mul truediv floordiv mod pow lshift rshift and_ xor lt ge eq iadd itruediv".split()


def operands():
    arrays = [np.array([0, 1, 3, -2]).astype(dtype) for dtype in DTYPES]
    return [*arrays, *(array[3] for array in arrays), *PYTHON]


def apply(function, *values):
    return function(*values)


@pytest.mark.parametrize("name", BINARY)
def test_binary_operators(name):
    function, count = getattr(operator, name), len(operands())
    # Each operator takes its own share of the pairs, so that together they cover them all.
    for pair in range(BINARY.index(name) % 8, count * count, 8):

        def make(pair=pair):
            values = operands()
            return function, values[pair // count], operands()[pair % count]

        _, left, right = make()
        is_huge = type(left) in (int, bool) and type(right) is int and right > 60 and name in ("pow", "lshift")
        if is_huge:
            continue
        want = outcome(apply, make())
        assert_same(outcome(tw.jit(apply, target="interpreter"), make()), want, False, f"{left!r} {name} {right!r}")


@pytest.mark.parametrize("dtype", DTYPES)
def test_stores_convert_or_raise(dtype):
    def store(array, value):
        array[1] = value
        array[2:] = value

    values = [
        *PYTHON,
        math.nan,
        np.int64(300),
        np.float32(-1.5) if np.dtype(dtype).kind != "u" else 7.5,
        np.uint64(2**63),
    ]
    for value in values:
        want = outcome(store, (np.zeros(4, dtype), value))
        assert_same(outcome(tw.jit(store, target="interpreter"), (np.zeros(4, dtype), value)), want, path=repr(value))


def test_python_integers_at_run_time():
    def compute(values, k):
        results = []
        for a in (int(values[0]), int(values[1])):
            results += [a // k, a % k, -a, abs(a), a << 3, a >> 1, a**3, k ** (a % 4), a / k, ~a, a & k, divmod(a, -k)]
        return results

    check(compute, np.array([-17, 40]), 7)
    check(compute, np.array([-17, 40]), 0)


def test_a_python_int_to_a_negative_power_is_a_float():
    check(lambda x, digits: (x * 10**-digits, 2**digits), integers(5), 2, exact=False)


def test_a_python_int_that_does_not_fit_the_array():
    pixels = integers(9, dtype=np.uint8, low=0, high=255)
    check(lambda pixels, offset: pixels + offset, pixels, 300)
    check(lambda pixels, limit: (pixels < limit, pixels == -limit, np.clip(pixels, -limit, limit)), pixels, 300)


def test_signed_and_unsigned_compare_by_value():
    check(
        lambda a, b: (a < b, a == b, b >= a), np.array([-1, 5, 2**62]), np.array([2**64 - 1, 5, 2**62 + 1], np.uint64)
    )


def test_a_scalar_exponent_takes_the_fast_paths_by_its_value():
    x = np.array([-0.0, -np.inf, 2.0, 1e200, 0.3])
    for exponent in (2, 0.5, -1, 1, 2.0):
        check(lambda x, p, table: (x**p, x ** table[0]), x, exponent, np.array([exponent]))


def test_out_where_and_dtype():
    def divide(a, b, out):
        np.divide(a, b, out=out, where=b != 0)
        np.add(out, 1, out)
        return np.multiply(a, 2, dtype=np.float32), np.logaddexp(a, b, out=np.zeros(7), where=a > 0)

    check(divide, floats(7), np.rint(floats(7, seed=1)), np.full(7, 9.0), exact=False, strict=True)


def test_half_precision_rounds_at_every_step():
    h = np.resize(np.array([0.75, 0.3, 3.0, 250.0], np.float16), 37)
    check(lambda h: ((h + 2048.0) - 2048.0, h * 30000.0 / 30000.0, h % 0.3, h == 0.3), h)


def test_integers_wrap_at_their_own_width_inside_a_chain():
    h = np.resize(np.array([2**31 - 1, 40000, -77777], np.int32), 37)
    check(lambda h: ((h * 65599).astype(np.int64), h + 1 > h, h // 0, h % -7, h**3), h)
