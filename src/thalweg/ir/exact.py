"""Fused multiply-add on NumPy values: bit for bit what the instruction gives, on any processor.

The method is Boldo and Melquiond's. A sum that was rounded to odd remembers whether it was exact, so rounding it
again at a coarser place gives the same answer as rounding once.
"""

from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

Doubles = NDArray[np.float64]


def fused_multiply_add(a: Any, b: Any, c: Any) -> Any:
    """Return `a * b + c` rounded once, in float32 or float64. Operands promote and broadcast as in a ufunc."""
    dtype = np.result_type(a, b, c)
    if dtype not in (np.float32, np.float64):
        raise TypeError(f"a fused multiply-add takes float32 or float64, not {dtype}")
    with np.errstate(all="ignore"):
        operands = np.broadcast_arrays(*(np.asarray(value, dtype).astype(np.float64) for value in (a, b, c)))
        fuse = _fuse_singles if dtype == np.float32 else _fuse_doubles
        result = fuse(*(operand.ravel() for operand in operands))
        return result.astype(dtype).reshape(operands[0].shape)[()]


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
