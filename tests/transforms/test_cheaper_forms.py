"""Forms that the compiler picks for speed give the bits of the plain ones."""

import numpy as np
import pytest
from oracle import assert_same, check, floats, integers

import thalweg as tw


@pytest.mark.parametrize("dtype", [np.complex64, np.complex128])
@pytest.mark.parametrize("limit", [2.0, 0.0, -1.0, 1e-30, 1e30, np.inf, np.nan])
def test_a_modulus_compares_with_a_limit_as_its_value_does(dtype, limit):
    def tests(z, limit):
        return np.abs(z) < limit, np.abs(z) >= limit, np.abs(z) > limit, np.abs(z) <= limit

    turns, scales = np.exp(1j * np.arange(50)), 1 + np.arange(-6, 7) * np.finfo(dtype).eps
    odd = [0, np.inf, complex(np.nan, np.inf), np.nan, 1e37 + 1e37j, 1e-40, 1, 3]
    with np.errstate(all="ignore"):
        z = np.concatenate([np.outer(turns, scales).ravel() * limit, odd * 8]).astype(dtype)
    modulus = tw.jit(lambda z: np.abs(z))(z)
    assert_same(tw.jit(tests)(z, limit), (modulus < limit, modulus >= limit, modulus > limit, modulus <= limit))


@pytest.mark.parametrize("dtype", [np.int8, np.uint16, np.int64])
def test_division_by_a_power_of_two_floors(dtype):
    values = np.concatenate([integers(70).astype(dtype), np.array([np.iinfo(dtype).min, np.iinfo(dtype).max], dtype)])
    check(lambda a: (a // 1, a // 64, a % 1, a % 64), values)


@pytest.mark.parametrize("length", [0, 1, 31, 32, 33, 64, 65, 200])
def test_counts_and_positions_of_a_mask(length):
    def select(a):
        b = a + 1
        return b, np.count_nonzero(b & 2), np.flatnonzero(a > 3)

    check(select, integers(length, dtype=np.int8))


@pytest.mark.parametrize("length", [5, 2048, 2049, 40_000])
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_a_row_has_the_same_sum_alone_and_among_others(dtype, length):
    rows = floats(3, length, dtype=dtype)
    alone = tw.jit(lambda row: row.sum())
    assert_same(tw.jit(lambda a: a.sum(axis=1))(rows), np.array([alone(row) for row in rows]))
