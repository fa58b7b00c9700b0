"""Operators on the fields of a float: its sign, its exponent and its last place."""

from typing import Any

import numpy as np

from thalweg.ir.operators.bits import signed_bits
from thalweg.ir.operators.rows import operator

# No exponent beyond this changes the result of scaling.
FARTHEST_SCALE = 4000

# Between zeros of opposite sign, the float16 of some versions of NumPy keeps the first.
_HALVES_KEEP_THEIR_ZERO = not np.signbit(np.nextafter(np.float16(0.0), np.float16(-0.0)))


@operator("f", widens=False)
def signbit(x: Any) -> Any:
    return signed_bits(x) < 0


@operator("f", widens=False, cost=10)
def nextafter(x: Any, toward: Any) -> Any:
    bits = signed_bits(x)
    neighbour = np.where((x < toward) == (x > 0), bits + 1, bits - 1).view(x.dtype)
    moved = np.where(x == 0, np.copysign(bits.dtype.type(1).view(x.dtype), toward), neighbour)
    tied = x if x.dtype == np.float16 and _HALVES_KEEP_THEIR_ZERO else toward
    return np.where((x < toward) | (x > toward), moved, np.where(x == toward, tied, x + toward))


# The ufuncs that give two results or take two dtypes are made of the rows below. Those hold an exponent as a float.


@operator("f", reference=lambda x: np.modf(x)[0], cost=6, public=False)
def modf_fraction(x: Any) -> Any:
    return np.copysign(np.where(np.isinf(x), 0, x - np.trunc(x)), x)


def _split(x: Any) -> tuple[Any, Any]:
    wide = x.astype(np.float64)
    # Scaling makes a subnormal number normal, so that its exponent is all in the exponent's field.
    is_tiny = np.abs(wide) < 2.0**-1000
    bits = signed_bits(np.where(is_tiny, wide * 2.0**100, wide))
    exponent = ((bits >> 52) & 0x7FF) - np.where(is_tiny, 1122, 1022)
    fraction = ((bits & ~(0x7FF << 52)) | (1022 << 52)).view(np.float64)
    is_ordinary = np.isfinite(wide) & (wide != 0)
    return np.where(is_ordinary, fraction, wide), np.where(is_ordinary, exponent, 0)


@operator("f", reference=lambda x: np.frexp(x)[0], cost=12, public=False)
def frexp_fraction(x: Any) -> Any:
    return _split(x)[0].astype(x.dtype)


def _numpy_exponent(x: Any) -> Any:
    return np.where(np.isfinite(x), np.frexp(x)[1], 0).astype(x.dtype)[()]


@operator("f", reference=_numpy_exponent, cost=12, public=False)
def frexp_exponent(x: Any) -> Any:
    return _split(x)[1].astype(np.int32).astype(x.dtype)


def _two_to(exponent: Any) -> Any:
    return ((exponent + 1023) << 52).view(np.float64)


def _numpy_scale(x: Any, n: Any) -> Any:
    return np.ldexp(x, np.clip(np.where(n == n, n, 0), -FARTHEST_SCALE, FARTHEST_SCALE).astype(np.int32))


@operator("f", reference=_numpy_scale, cost=24, public=False)
def ldexp_scale(x: Any, n: Any) -> Any:
    """Return `x * 2**trunc(n)`."""
    fraction, exponent = _split(x)
    exponent = np.clip(exponent + n.astype(np.int32), -1100, 1100)
    # The first product is exact, so a subnormal result is rounded only once.
    return (fraction * _two_to(exponent >> 1) * _two_to(exponent - (exponent >> 1))).astype(x.dtype)
