"""The emulated fused multiply-add, against exact arithmetic."""

import itertools
import math

import numpy as np
import pytest
from mpmath import mp

from thalweg.ir.exact import fused_multiply_add

each_dtype = pytest.mark.parametrize("dtype", [np.float32, np.float64])
COUNT = 2000


def rounded_once(a, b, c, dtype):
    if not (math.isfinite(a) and math.isfinite(b)) or a == 0 or b == 0:
        return a * b + c
    if not math.isfinite(c):
        return c
    exact = mp.fadd(mp.fmul(a, b, exact=True), c, exact=True)
    info = np.finfo(dtype)
    with mp.workprec(5000):
        place = max(mp.frexp(exact)[1] - 1, info.minexp) - info.nmant
        magnitude = mp.ldexp(mp.nint(mp.ldexp(abs(exact), -place)), place)
    return math.copysign(math.inf if magnitude > float(info.max) else float(magnitude), -1 if exact < 0 else 1)


def check(a, b, c):
    result = fused_multiply_add(a, b, c)
    triples = zip(a.tolist(), b.tolist(), c.tolist(), strict=True)
    expected = np.array([rounded_once(*triple, a.dtype) for triple in triples], a.dtype)
    np.testing.assert_array_equal(result, expected, strict=True)
    np.testing.assert_array_equal(np.signbit(result[expected == 0]), np.signbit(expected[expected == 0]))


@each_dtype
def test_any_bits(dtype):
    bits = np.random.default_rng(0).bytes(3 * COUNT * np.dtype(dtype).itemsize)
    check(*np.frombuffer(bits, dtype).reshape(3, -1))


@each_dtype
def test_special_values(dtype):
    info = np.finfo(dtype)
    values = [0, info.smallest_subnormal, info.tiny, 0.5, 1, 2, info.max, np.inf]
    values = [np.nan, *values, *(-float(value) for value in values)]
    check(*np.array(list(itertools.product(values, repeat=3)), dtype).T)


@each_dtype
@pytest.mark.parametrize("region", ["subnormal", "ordinary", "overflow"])
def test_addend_overlaps_or_cancels_the_product(dtype, region):
    random, info = np.random.default_rng(1), np.finfo(dtype)
    exponent = {"subnormal": info.minexp, "ordinary": 0, "overflow": info.maxexp}[region]
    a, b = (random.normal(size=(2, COUNT)) * 2.0 ** (exponent // 2)).astype(dtype)
    with np.errstate(all="ignore"):
        opposite = -a * b
        overlapping = np.ldexp(opposite, random.integers(-120, 70, COUNT))
    check(a, b, opposite)
    check(a, b, overlapping)


@each_dtype
def test_tiny_addend_breaks_a_tie(dtype):
    random, info = np.random.default_rng(2), np.finfo(dtype)
    a = random.uniform(1, 1.3, COUNT).astype(dtype)
    c = np.ldexp(random.choice([-1.0, 0.0, 1.0], COUNT), random.integers(info.minexp, -info.nmant, COUNT))
    check(a, np.full_like(a, 1.5), c.astype(dtype))


def test_promotes_and_broadcasts_like_a_ufunc():
    assert type(fused_multiply_add(np.float32(2), 3.0, 1)) is np.float32
    assert type(fused_multiply_add(np.float32(2), np.float64(3), 1)) is np.float64
    assert fused_multiply_add(np.float32(1), 0.1, np.float32(-0.1)) == 0
    assert fused_multiply_add(np.ones((2, 1)), np.ones(3), 1.0).shape == (2, 3)
    assert fused_multiply_add(np.ones(0), 1.0, 1.0).shape == (0,)


def test_refuses_other_dtypes():
    with pytest.raises(TypeError, match="complex64"):
        fused_multiply_add(np.complex64(1), 1.0, 1.0)
