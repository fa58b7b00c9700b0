"""`a * b + c` rounded once, on vectors, for processors that have no instruction for it. In the input language.

The method is that of `ir/exact.py`, which is its reference: a sum that was rounded to odd remembers whether it was
exact, so rounding it again at a coarser place is as good as rounding once.
"""

import numpy as np

from thalweg.ir.operators.elementary.floats import Real, from_bits, to_bits
from thalweg.ir.operators.primitives import fma, rarely

# Below this, what the rounding of a product loses may itself be too small for float64.
_LEAST_SPLIT_PRODUCT = 2.0**-960
_UPPER_HALF = 0xFFFFFFFFF8000000


def software_fma(a: Real, b: Real, c: Real) -> Real:
    if a.dtype != np.float64:
        # float64 holds the product of any two float32 numbers exactly.
        return _add_to_odd(a.astype(np.float64) * b.astype(np.float64), c.astype(np.float64)).astype(a.dtype)
    product = a * b
    total = product + c
    from_c = total - product
    total_error = (product - (total - from_c)) + (c - from_c)
    # Subtracting +0.0, unlike adding it, keeps the sign of a zero.
    result = total - (0.0 - _add_to_odd(total_error, _product_error(a, b, product)))
    underflows = (np.abs(product) < _LEAST_SPLIT_PRODUCT) & (a != 0.0) & (b != 0.0)
    # An overflow at any step reaches the result. The `fma` that is left becomes a call of the C library's.
    return rarely(underflows | ~(np.abs(result) < np.inf), fma(a, b, c), result)


def _product_error(a: Real, b: Real, product: Real) -> Real:
    """Return what rounding the product lost (Dekker).

    Cutting leaves halves of 26 and 27 bits, and rounding two of 26, so each partial product fits the 53 of float64.
    """
    a_high = from_bits(to_bits(a) & _UPPER_HALF)
    b_high = from_bits((to_bits(b) + (1 << 26)) & _UPPER_HALF)
    a_low, b_low = a - a_high, b - b_high
    return (a_high * b_high - product) + a_low * b_high + a_high * b_low + a_low * b_low


def _add_to_odd(a: Real, b: Real) -> Real:
    """Return the sum if it is exact, else whichever of its two neighbours has an odd last bit."""
    total = a + b
    # The term that takes away the larger operand is the rounding error, and the other is never of the opposite sign.
    error = (b - (total - a)) + (a - (total - b))
    inexact = (np.abs(error) > 0.0).astype(np.uint64)  # Not for the NaN that an infinite sum leaves.
    rounded_away = ((to_bits(error) ^ to_bits(total)) >> 63) & inexact
    return from_bits((to_bits(total) - rounded_away) | inexact)
