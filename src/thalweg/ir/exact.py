"""Fused multiply-add and narrowing on NumPy values, each rounded once, on any processor.

The method is Boldo and Melquiond's. A sum that was rounded to odd remembers whether it was exact, so rounding it
again at a coarser place gives the same answer as rounding once.
"""

from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from thalweg.ir.dtypes import FLOAT_FORMATS, DType, is_ml_float, kind_of

Doubles = NDArray[np.float64]


def fused_multiply_add(a: Any, b: Any, c: Any) -> Any:
    """Return `a * b + c` rounded once. Operands promote and broadcast as in a ufunc."""
    dtype = np.result_type(a, b, c)
    if kind_of(dtype) != "f" or dtype.itemsize > 8:
        raise TypeError(f"a fused multiply-add takes floats, not {dtype}")
    with np.errstate(all="ignore"):
        operands = np.broadcast_arrays(*(np.asarray(value, dtype).astype(np.float64) for value in (a, b, c)))
        fuse = _fuse_doubles if dtype == np.float64 else _fuse_singles
        result = fuse(*(operand.ravel() for operand in operands))
        return rounded_once(result, dtype).reshape(operands[0].shape)[()]


def rounded_once(value: Any, dtype: DType) -> Any:
    """Real numbers as the nearest of a float dtype, ties to even. Some releases of ml_dtypes round them twice."""
    if not is_ml_float(dtype) or value.dtype.itemsize < 4 or value.dtype == np.float32:
        return value.astype(dtype)
    if value.dtype.kind in "iu" and value.dtype.itemsize == 8:
        wide = _add_to_odd((value >> 32).astype(np.float64) * 2.0**32, (value & 0xFFFFFFFF).astype(np.float64))
    else:
        wide = value.astype(np.float64)
    digits, least_exponent, _ = FLOAT_FORMATS[dtype.name]
    last_place = np.maximum(np.frexp(wide)[1], least_exponent + 1) - digits
    return np.ldexp(np.rint(np.ldexp(wide, -last_place)), last_place).astype(dtype)


def _fuse_singles(a: Doubles, b: Doubles, c: Doubles) -> Doubles:
    # float64 holds the product of any two float32 numbers exactly.
    return _add_to_odd(a * b, c)


def _fuse_doubles(a: Doubles, b: Doubles, c: Doubles) -> Doubles:
    # With the exponents set aside, no partial product overflows or underflows.
    (a_fraction, a_exponent), (b_fraction, b_exponent), (c_fraction, c_exponent) = map(np.frexp, (a, b, c))
    exponent = a_exponent + b_exponent
    gap = c_exponent - exponent
    product, product_error = _multiply_exactly(a_fraction, b_fraction)
    # Far below the product's 106 bits, only the addend's sign matters.
    total, total_error = _add_exactly(product, np.ldexp(c_fraction, np.maximum(gap, -200)))
    scaled = total + _add_to_odd(total_error, product_error)
    result: Doubles = np.ldexp(scaled, exponent)

    exact_product = (a == 0) | (b == 0) | ~np.isfinite(a) | ~np.isfinite(b)
    no_addend = c == 0
    only_addend = (gap > 60) | ~np.isfinite(c)
    # Scaling down to a subnormal number has rounded a second time.
    awkward = (np.abs(result) <= np.finfo(np.float64).tiny) & (scaled != 0)
    for index in np.flatnonzero(awkward & ~(exact_product | no_addend | only_addend)):
        result[index] = float(Fraction(a[index]) * Fraction(b[index]) + Fraction(c[index]))
    return np.select([exact_product, no_addend, only_addend], [a * b + c, a * b, c], result)


def _add_exactly(a: Doubles, b: Doubles) -> tuple[Doubles, Doubles]:
    """Return the rounded sum and what the rounding lost (Knuth)."""
    total = a + b
    from_b = total - a
    return total, (a - (total - from_b)) + (b - from_b)


def _multiply_exactly(a: Doubles, b: Doubles) -> tuple[Doubles, Doubles]:
    """Return the rounded product and what the rounding lost (Dekker)."""
    (a_high, a_low), (b_high, b_low) = _split(a), _split(b)
    product = a * b
    return product, (a_high * b_high - product) + a_high * b_low + a_low * b_high + a_low * b_low


def _split(a: Doubles) -> tuple[Doubles, Doubles]:
    """Return two numbers of 26 bits whose sum is `a` (Veltkamp)."""
    spread = a * (2.0**27 + 1)
    high = spread - (spread - a)
    return high, a - high


def _add_to_odd(a: Doubles, b: Doubles) -> Doubles:
    """Return the sum if it is exact, else whichever of its two neighbours has an odd last bit."""
    total, error = _add_exactly(a, b)
    inexact = np.abs(error) > 0  # False for the NaN that an infinite sum leaves.
    rounded_away = inexact & (np.signbit(error) != np.signbit(total))
    odd: Doubles = ((total.view(np.int64) - rounded_away) | inexact).view(np.float64)
    return odd
