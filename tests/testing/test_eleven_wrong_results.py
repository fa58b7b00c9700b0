"""Wrong results that comparators in use elsewhere let through. Each test also shows that the right result passes."""

import ml_dtypes
import numpy as np
import pytest

from thalweg.quant import Format
from thalweg.testing import Limits, assert_close, check_conversion, compare, poisoned, poisoned_like

FLOATS = [np.float16, ml_dtypes.bfloat16, ml_dtypes.float8_e5m2, np.float32, np.float64, np.longdouble, np.complex64]
LOOSE = [{}, {"atol": 1e300}, {"rtol": 1e300}, {"ulp": 2**70}, {"bits": 0}, {"atol": 1, "budget": 1.0, "cap": 1e300}]


def passes(actual, expected, dtype, **options):
    return compare(np.array([1, actual], dtype), np.array([1, expected], dtype), **options).ok


@pytest.mark.parametrize("dtype", FLOATS)
def test_nan_against_a_number(dtype):
    for options in LOOSE:
        assert passes(np.nan, -np.nan, dtype, **options)
        for number in 0, 1, np.inf:
            assert not passes(np.nan, number, dtype, **options)
            assert not passes(number, np.nan, dtype, **options)


@pytest.mark.parametrize("dtype", [*FLOATS, np.int8, np.uint64])
def test_a_value_where_the_reference_is_zero(dtype):
    least = 1 if np.dtype(dtype).kind in "iu" else ml_dtypes.finfo(dtype).smallest_subnormal
    assert not passes(least, 0, dtype, rtol=1e6)
    assert passes(least, 0, dtype, rtol=1e6, atol=1)


@pytest.mark.parametrize("dtype", FLOATS)
def test_a_value_where_the_reference_is_infinite(dtype):
    for options in LOOSE:
        assert passes(np.inf, np.inf, dtype, **options)
        assert not any(passes(value, np.inf, dtype, **options) for value in (0, 1, -np.inf))


@pytest.mark.parametrize("dtype", FLOATS)
def test_the_wrong_sign_and_overflow_under_a_limit_on_bits(dtype):
    info = ml_dtypes.finfo(dtype)
    assert passes(1.5, 1.25, dtype, bits=1)
    for bits in 0, 1:
        assert not any(passes(-value, value, dtype, bits=bits) for value in (1.5, info.smallest_subnormal, info.max))
    for options in LOOSE:
        assert not passes(np.inf, info.max, dtype, **options)
        assert not passes(info.max, np.inf, dtype, **options)


def test_a_wholly_wrong_small_region():
    expected, actual, region = np.ones((100, 100)), np.zeros((100, 100)), np.s_[10:12, 20:25]
    actual[region] = 1.5
    report = compare(actual, expected, region=region, budget=0.1, cap=1)
    assert (report.ok, report.count, report.size, report.allowed) == (False, 10, 10, 1)
    actual[region], actual[10, 20] = 1, 1.5
    assert compare(actual, expected, region=region, budget=0.1, cap=1)


def test_a_huge_error_within_the_budget():
    for options in {"atol": 0.01}, {"rtol": 0.01}, {"bits": 7}, {"cap": 0.05}, {"cap": Limits(ulp=2**18)}:
        assert passes(1.03, 1, np.float32, budget=1, **options)
        assert not passes(1e30, 1, np.float32, budget=1, **options)
    with pytest.raises(ValueError, match="a budget needs a cap"):
        passes(1e30, 1, np.float32, budget=1)


@pytest.mark.parametrize("element", ["float16", "int8", "int4", "uint4"])
def test_every_bit_of_a_padded_matrix_counts(element):
    format, shape = Format(element, (3, 3), (1, 3), "bias_per_row", bias_type="int8"), (4, 7)
    expected = format.pack(np.ones(shape), bias=np.ones(4))
    assert compare(expected.copy(), expected, format=format, shape=shape)
    for bit in range(8 * expected.size):
        actual = expected.copy()
        actual[bit // 8] ^= 1 << bit % 8
        assert compare(actual, expected, format=format, shape=shape, signed_zeros=True).count == 1, bit


def test_an_int4_matrix_sized_at_a_byte_per_element():
    assert Format("int4").nbytes((4, 8)) == 16
    assert "has 32 bytes" in str(compare(bytes(32), bytes(32), format=Format("int4"), shape=(4, 8)))
    report = compare(bytes(15) + b"\x10", bytes(16), format=Format("int4"), shape=(4, 8))
    assert (report.ok, report.worst[0].index) == (False, (3, 7))


@pytest.mark.parametrize(("dtype", "value"), [("i4", 2**24), ("i8", 2**53), ("i8", -(2**63)), ("u8", 2**64 - 2)])
def test_integers_that_a_float_cannot_tell_apart(dtype, value):
    for options in {}, {"atol": 0.5}, {"rtol": 1e-30}, {"ulp": 0}:
        assert not passes(value + 1, value, dtype, **options)
    assert passes(value + 1, value, dtype, atol=1)


def test_the_wrong_length_shape_or_dtype_and_an_empty_region():
    zeros, packed = np.zeros((2, 3), np.float32), {"format": Format("int8"), "shape": (2, 3)}
    for report, problem in [
        (compare(bytes(5), bytes(6), **packed), "the result has 5 bytes"),
        (compare(bytes(6), bytes(7), **packed), "the reference has 7 bytes"),
        (compare(bytes(5), bytes(6)), "shape is (5,), not (6,)"),
        (compare(zeros, zeros[0]), "shape is (2, 3), not (3,)"),
        (compare(zeros, zeros.T), "shape is (2, 3), not (3, 2)"),
        (compare(zeros, np.float32(0)), "shape is (2, 3), not ()"),
        (compare(zeros, zeros.astype(np.float64)), "dtype is float32, not float64"),
        (compare(zeros, zeros, region=np.s_[1:1, :]), "region is empty"),
        (compare(zeros, zeros, region=np.s_[5:9, :]), "region is empty"),
        (compare(bytes(6), bytes(6), region=((0, 2), (2, 1)), **packed), "region is empty"),
    ]:
        assert not report.ok
        assert problem in str(report)


@pytest.mark.parametrize("dtype", [bool, np.int8, np.int64, np.float32, ml_dtypes.bfloat16])
def test_a_kernel_that_never_wrote_or_wrote_zeros_out_of_bounds(dtype):
    expected = np.zeros(10, dtype)
    for out in poisoned(10, dtype), poisoned_like(expected):
        assert "never written" in str(compare(out, expected))
        out.array[...] = 0
        assert_close(out, expected)
        np.lib.stride_tricks.as_strided(out.array, (11,))[...] = 0
        with pytest.raises(AssertionError, match="past the end"):
            assert_close(out, expected)


def test_a_conversion_that_is_wrong_both_ways():
    def encode(x):
        return x.astype(np.float16).byteswap()

    def decode(x):
        return x.byteswap().astype(np.float32)

    values = np.arange(100, dtype=np.float32)
    assert_close(decode(encode(values)), values)
    with pytest.raises(AssertionError, match=r"(?s)forward: .* mismatch.*inverse: .* mismatch"):
        check_conversion(encode, np.float32, np.float16, inverse=decode)
    check_conversion(np.float16, np.float32, np.float16, inverse=np.float32)
