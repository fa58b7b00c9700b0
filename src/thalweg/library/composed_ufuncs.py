"""The ufuncs of NumPy that are made of others, each as a function of scalars."""

import math
from typing import Any

import numpy as np

from thalweg.library.scalar_ufuncs import scalar_ufunc

_LN_2 = math.log(2)


@scalar_ufunc(np.deg2rad, np.radians)
def deg2rad(x: Any) -> Any:
    return x * (x.dtype.type(np.pi) / 180)


@scalar_ufunc(np.rad2deg, np.degrees)
def rad2deg(x: Any) -> Any:
    return x * (180 / x.dtype.type(np.pi))


@scalar_ufunc(np.fmax, kinds="biufc")
def fmax(x: Any, y: Any) -> Any:
    return np.where((x >= y) | np.isnan(y), x, y)


@scalar_ufunc(np.fmin, kinds="biufc")
def fmin(x: Any, y: Any) -> Any:
    return np.where((x <= y) | np.isnan(y), x, y)


def _gap(x: Any, y: Any) -> Any:
    """The smaller less the larger, which is zero also for equal infinities."""
    return np.where(x == y, 0, -np.abs(x - y))


@scalar_ufunc(np.logaddexp)
def logaddexp(x: Any, y: Any) -> Any:
    return np.maximum(x, y) + np.log1p(np.exp(_gap(x, y)))


@scalar_ufunc(np.logaddexp2)
def logaddexp2(x: Any, y: Any) -> Any:
    return np.maximum(x, y) + np.where(x == y, 1, np.log1p(np.exp2(_gap(x, y))) * (1 / _LN_2))


@scalar_ufunc(np.heaviside)
def heaviside(x: Any, at_zero: Any) -> Any:
    return np.where(x == 0, at_zero, np.where(x < 0, 0, np.where(x > 0, 1, x)))


def _bits(x: Any) -> Any:
    return x.view({2: np.int16, 4: np.int32, 8: np.int64}[x.itemsize])


@scalar_ufunc(np.signbit, widen=False)
def signbit(x: Any) -> Any:
    return _bits(x) < 0


@scalar_ufunc(np.float_power, kinds="fc")
def float_power(x: Any, y: Any) -> Any:
    return np.power(x, y)


@scalar_ufunc(np.divmod)
def divide_with_remainder(x: Any, y: Any) -> Any:
    return x // y, x % y


@scalar_ufunc(np.modf)
def modf(x: Any) -> Any:
    whole = np.trunc(x)
    return np.copysign(np.where(np.isinf(x), 0, x - whole), x), whole


@scalar_ufunc(np.frexp)
def frexp(x: Any) -> Any:
    wide = x.astype(np.float64)
    # Scaling makes a subnormal number normal, so that its exponent is all in the exponent's field.
    is_tiny = np.abs(wide) < 2.0**-1000
    bits = _bits(np.where(is_tiny, wide * 2.0**100, wide))
    exponent = ((bits >> 52) & 0x7FF) - np.where(is_tiny, 1122, 1022)
    fraction = ((bits & ~(0x7FF << 52)) | (1022 << 52)).view(np.float64)
    is_ordinary = np.isfinite(wide) & (wide != 0)
    return np.where(is_ordinary, fraction, wide), np.where(is_ordinary, exponent, 0)


def _two_to(exponent: Any) -> Any:
    return ((exponent + 1023) << 52).view(np.float64)


@scalar_ufunc(np.ldexp)
def ldexp(x: Any, n: Any) -> Any:
    fraction, exponent = frexp(x)
    exponent = np.clip(exponent + np.clip(n, -4000, 4000), -1100, 1100)
    # The first product is exact, so a subnormal result is rounded only once.
    return fraction * _two_to(exponent >> 1) * _two_to(exponent - (exponent >> 1))


@scalar_ufunc(np.nextafter, widen=False)
def nextafter(x: Any, toward: Any) -> Any:
    bits = _bits(x)
    neighbour = np.where((x < toward) == (x > 0), bits + 1, bits - 1).view(x.dtype)
    moved = np.where(x == 0, np.copysign(bits.dtype.type(1).view(x.dtype), toward), neighbour)
    # Between zeros of opposite sign, only NumPy's float16 keeps the first.
    return np.where(
        (x < toward) | (x > toward), moved, np.where(x == toward, x if x.dtype == np.float16 else toward, x + toward)
    )


def _magnitude(x: Any) -> Any:
    """As a uint64, which holds that of the most negative integer too."""
    return np.abs(x.astype(np.int64) if x.dtype.kind == "i" else x).astype(np.uint64)


@scalar_ufunc(np.gcd)
def gcd(x: Any, y: Any) -> Any:
    divisor, rest = _magnitude(x), _magnitude(y)
    while rest:
        divisor, rest = rest, divisor % rest
    return divisor


@scalar_ufunc(np.lcm)
def lcm(x: Any, y: Any) -> Any:
    return _magnitude(x) // gcd(x, y) * _magnitude(y)


@scalar_ufunc(np.bitwise_count)
def bitwise_count(x: Any) -> Any:
    # Each step adds the counts in neighbouring fields, and the product gathers all eight in the top byte.
    counts = _magnitude(x)
    for width, mask in ((1, 0x5555555555555555), (2, 0x3333333333333333), (4, 0x0F0F0F0F0F0F0F0F)):
        counts = (counts & mask) + ((counts >> width) & mask)
    return (counts * 0x0101010101010101) >> 56
