"""`cast` and `saturating_cast` between every pair of dtypes, against exact arithmetic on Python's numbers."""

import functools
import math
from fractions import Fraction

import ml_dtypes
import numpy as np
import pytest
from floating import edge_values
from oracle import assert_same

import thalweg as tw
from thalweg import ops
from thalweg.ir.dtypes import DTYPE_NAMES, DTYPES, FLOAT_FORMATS, kind_of, real_dtype

EVERY = [DTYPES[name] for name in DTYPE_NAMES]
NARROW = [DTYPES[name] for name in FLOAT_FORMATS if DTYPES[name].itemsize < 4]
pytestmark = pytest.mark.filterwarnings("ignore:invalid value", "ignore:overflow encountered")


def near_ties():
    """Numbers on and just beside the ties of each float, which a second rounding gets wrong."""
    for name in FLOAT_FORMATS:
        info = ml_dtypes.finfo(DTYPES[name])
        half, least = Fraction(float(info.eps)) / 2, Fraction(float(info.smallest_subnormal))
        ties = [(1 + odd * half) * 2**exponent for odd in (1, 3) for exponent in (0, 6, 14, 30, 62, 63)]
        for tie in (*ties, least / 2, least * 3 / 2, Fraction(float(info.max)) + half * 2 ** (info.maxexp - 1)):
            yield from (tie + step for step in (0, 1, -1, tie / 2**22, -tie / 2**22, tie / 2**45, -tie / 2**45))


def samples(dtype):
    if dtype.kind == "c":
        parts = samples(real_dtype(dtype))
        return np.stack([parts, parts[::-1]], -1).view(dtype)[:, 0]
    if dtype.itemsize == 1:
        return np.arange(2 if dtype.kind == "b" else 256, dtype=np.uint8).view(dtype)
    numbers = [sign * number for number in near_ties() if number < 2**1000 for sign in (1, -1)]
    if dtype.kind in "iu":
        numbers = [int(number) for number in numbers if np.iinfo(dtype).min <= number <= np.iinfo(dtype).max]
    return np.unique(
        np.concatenate(
            [edge_values(dtype), np.array(numbers, dtype if dtype.kind in "iu" else float).astype(dtype)]
        ).view(f"u{dtype.itemsize}")
    ).view(dtype)


@functools.cache
def float_format(dtype):
    info = ml_dtypes.finfo(dtype)
    return info.nmant, info.minexp, float(info.max), dtype.name != "float8_e4m3fn"


def nearest_float(number, dtype, saturates):
    fraction_bits, least_exponent, largest, has_infinity = float_format(dtype)
    size = abs(number)
    if 0 < size < math.inf:
        exponent = size.bit_length() - 1 if isinstance(size, int) else math.frexp(size)[1] - 1
        last_place = Fraction(2) ** (max(exponent, least_exponent) - fraction_bits)
        size = round(Fraction(size) / last_place) * last_place
    if size > largest:
        size = largest if saturates else math.inf if has_infinity else math.nan
    return math.copysign(size, number)


def converted(number, dtype, saturates):
    if dtype.kind == "c":
        return complex(*(nearest_float(part, real_dtype(dtype), saturates) for part in (number.real, number.imag)))
    if dtype.kind == "b":
        return number.real > 0 if saturates else number != 0
    if kind_of(dtype) == "f":
        return nearest_float(number.real, dtype, saturates)
    number, info = number.real, np.iinfo(dtype)
    if saturates or isinstance(number, float):
        ends = info if saturates or dtype.itemsize >= 4 else np.iinfo(np.int32)
        number = int(min(max(number, ends.min), ends.max)) if number == number else 0
    return (number - info.min) % 2**info.bits + info.min


def to_every_dtype(x):
    return [ops.cast(x, dtype) for dtype in EVERY] + [ops.saturating_cast(x, dtype) for dtype in EVERY]


@pytest.mark.parametrize("source", EVERY, ids=DTYPE_NAMES)
def test_every_pair_of_dtypes(source):
    x = samples(source)
    numbers = (x.astype(float) if kind_of(source) == "f" else x).tolist()
    want = [
        np.array([converted(n, dtype, saturates) for n in numbers], dtype) for saturates in (0, 1) for dtype in EVERY
    ]
    for run in (to_every_dtype, tw.jit(to_every_dtype, strict=True)):
        assert_same(run(x), want)


@pytest.mark.parametrize("narrow", NARROW, ids=str)
def test_every_narrow_float_and_both_sides_of_every_tie_match_numpy(narrow):
    every = np.arange(256**narrow.itemsize).astype(f"u{narrow.itemsize}").view(narrow)
    ordered = np.sort(every.astype(float))
    ties = (ordered[1:] / 2 + ordered[:-1] / 2).astype(np.float32)
    x = np.concatenate([every.astype(np.float32), ties, np.nextafter(ties, np.inf), np.nextafter(ties, -np.inf)])
    got = tw.jit(lambda every, x: (every.astype(np.float32), x.astype(narrow)), strict=True)(every, x)
    assert_same(got, (every.astype(np.float32), x.astype(narrow)))
    if narrow.itemsize == 1:
        assert got[1][:256].tobytes() == x[:256].astype(narrow).tobytes()


@pytest.mark.parametrize("name", FLOAT_FORMATS)
def test_the_formats_are_those_of_the_dtypes(name):
    info = ml_dtypes.finfo(DTYPES[name])
    assert FLOAT_FORMATS[name] == (info.nmant + 1, info.minexp, float(info.max))
