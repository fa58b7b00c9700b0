"""The hyperbolic functions and their inverses."""

import numpy as np

from thalweg.ir.operators.elementary import coefficients
from thalweg.ir.operators.elementary.exponentials import half_expm1, reduce_by_ln2
from thalweg.ir.operators.elementary.floats import (
    LN2,
    Real,
    add_smaller,
    at_most,
    flip_sign,
    from_bits,
    horner,
    pick,
    rough_reciprocal,
    series,
    sign_bit,
    to_bits,
)
from thalweg.ir.operators.elementary.logarithms import log_of_sum, split_binade
from thalweg.ir.operators.primitives import fma, multiply_add
from thalweg.ir.operators.rows import operator

# The bits of 1.0, in float32 and float64.
_ONE = (0x3F800000, 0x3FF0000000000000)


@operator("fc", cost=30, ulp=2, precise="tanh")
def tanh(x: Real) -> Real:
    """Return the hyperbolic tangent, as h / (h + 1) with h = expm1(2|x|) / 2."""
    magnitude = np.abs(x)
    polynomial = pick(x, coefficients.TANH_32, coefficients.TANH_64)
    h = half_expm1(at_most(magnitude, 20.0), 0.5, 0, polynomial)
    # The quotient equals both h - h * h / (h + 1) and 1 - 1 / (h + 1). Taking the form with the smaller second term
    # damps the rounding errors of the sum and the division, which would otherwise pass 2 ULP.
    lead = at_most(h, 1.0)
    return np.copysign(fma(-lead, lead / (h + 1.0), lead), x)


def _reduce_hyperbolic(a: Real) -> tuple[Real, Real, Real, Real, Real]:
    """Return 2**n / 4, 2**-n / 4, r, sinh(r) - r and cosh(r) - 1, where a = n * log(2) + r and r is exact.

    Results are formed at half their size, because 2**n / 2 alone may overflow.
    """
    r, r_high, r_low, rising = reduce_by_ln2(at_most(a, pick(a, 89.5, 710.5)), 1.0, -2)
    falling = rough_reciprocal(at_most(rising, 2.0**60)) * 0.0625
    polynomial = pick(a, coefficients.EXPM1_32, coefficients.EXPM1_64)
    square = r * r
    odd = multiply_add(r * square, horner(square, polynomial[1::2]), r_low)
    return rising, falling, r_high, odd, square * horner(square, polynomial[::2])


@operator("fc", cost=30, ulp=2, precise="sinh")
def sinh(x: Real) -> Real:
    """Return the hyperbolic sine."""
    a = np.abs(x)
    rising, falling, r, odd, even = _reduce_hyperbolic(a)
    sine, cosine = rising - falling, rising + falling
    half = fma(cosine, r, sine) + multiply_add(cosine, odd, sine * even)
    # Halving would cost a subnormal x its last bit.
    return np.where(a < 2.0**-60, x, flip_sign(half + half, sign_bit(x)))


@operator("fc", cost=30, ulp=2, precise="cosh")
def cosh(x: Real) -> Real:
    """Return the hyperbolic cosine."""
    rising, falling, r, odd, even = _reduce_hyperbolic(np.abs(x))
    sine = r + odd
    half = rising + multiply_add(rising, even + sine, multiply_add(falling, even - sine, falling))
    return half + half


def _log_of_leg_and_hypotenuse(a: Real, hypotenuse: Real, leg: Real, root: Real, residual: Real) -> Real:
    """Return log(hypotenuse + leg). One of them is a, and the other is a root whose square is `residual` short."""
    # From here on the two are equal, and their squares and their sum may overflow.
    is_huge = a > 2.0**30
    total, total_low = add_smaller(hypotenuse, leg)
    total_low = fma(residual * 0.5, rough_reciprocal(root), total_low)
    return np.where(a < np.inf, log_of_sum(np.where(is_huge, a, total), total_low, is_huge), a)


@operator("f", cost=60, ulp=2, precise="asinh")
def arcsinh(x: Real) -> Real:
    """Return the inverse hyperbolic sine."""
    a = np.abs(x)
    root = np.sqrt(fma(a, a, 1.0))
    residual = fma(a, a, fma(-root, root, 1.0))
    return flip_sign(_log_of_leg_and_hypotenuse(a, root, a, root, residual), sign_bit(x))


@operator("f", cost=60, ulp=2, precise="acosh")
def arccosh(x: Real) -> Real:
    """Return the inverse hyperbolic cosine."""
    square = fma(x, x, -1.0)
    root = np.sqrt(square)
    return np.where(x < 1.0, np.nan, _log_of_leg_and_hypotenuse(x, x, root, root, fma(-root, root, square)))


@operator("f", cost=40, ulp=2, precise="atanh")
def arctanh(x: Real) -> Real:
    """Return the inverse hyperbolic tangent.

    From a half up, 1 - |x| is exactly 2**e * m, and the result is arctanh(s) - e * log(2) / 2 for a small s.
    """
    a = np.abs(x)
    gap = to_bits(1.0 - a)
    e, field = split_binade(gap, _ONE)
    m = from_bits(gap - field)
    s = np.where(a < 0.5, a, ((1.0 - m) + a) / ((1.0 + m) + a))
    square = s * s
    reduced = fma(s * square, series(square, pick(x, coefficients.ATANH_32, coefficients.ATANH_64), 1), s)
    inside = fma(np.where(a < 0.5, 0.0, e), -LN2 / 2, reduced)
    return flip_sign(np.where(a < 1.0, inside, np.where(a == 1.0, np.inf, x.dtype.type(np.nan))), sign_bit(x))
