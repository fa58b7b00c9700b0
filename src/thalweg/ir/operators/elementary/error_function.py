"""The error function and its complement."""

import numpy as np

from thalweg.ir.operators.elementary import coefficients
from thalweg.ir.operators.elementary.exponentials import one_plus_series, scale_normal, scale_widely, wide_rounder_of
from thalweg.ir.operators.elementary.floats import (
    LOG2_E,
    Real,
    add_smaller,
    at_most,
    evaluate,
    flip_sign,
    multiply_exactly,
    pick,
    rough_reciprocal,
    rounder_of,
    series,
    sign_bit,
)
from thalweg.ir.operators.elementary.references import from_c, widened
from thalweg.ir.operators.primitives import fma, multiply_add
from thalweg.ir.operators.rows import operator

_SLOPE = 21 / 32


@operator("f", reference=widened(from_c("erf")), cost=40, ulp=2, precise="erf")
def erf(x: Real) -> Real:
    """Return the error function.

    Up to 1 it is an odd polynomial, and from there 1 - 2**P(|x| - 1).
    """
    a = at_most(np.abs(x), pick(x, 4.0, 6.0))
    near = fma(a, series(a * a, pick(x, coefficients.ERF_32, coefficients.ERF_64), 2), a)
    exponent = series(a - 1.0, pick(x, coefficients.ERF_TAIL_32, coefficients.ERF_TAIL_64), 2)
    rounded = exponent + rounder_of(x)
    reduced = one_plus_series(exponent - (rounded - rounder_of(x)), pick(x, coefficients.EXP2_32, coefficients.EXP2_64))
    return flip_sign(np.where(a > 1.0, 1.0 - scale_normal(reduced, rounded), near), sign_bit(x))


def reduced_erfc(shifted: Real, shifted_low: Real, factor: Real, other: Real, weight: Real = None) -> tuple[Real, Real]:
    """Return m and the sum of a wide rounder and n, such that erfc(a), times any weight, is m * 2**(n - 2).

    `shifted` is 2 + a, and a**2 is exactly the product of `factor` and `other`. The form is t * exp(Q(t) - a**2), with
    t = 4 / (2 + a). Every correction joins the exponent, where it is added without magnifying any rounding.
    """
    y = 4.0 / shifted - 1.0
    t = y + 1.0  # Exact, so that both stand for the same a.
    shortfall = fma(-t, shifted_low, fma(-t, shifted, 4.0))
    # The square is cut at a place so coarse that taking multiples of log(2) off it is exact.
    square = fma(factor, other, 4.0) - 4.0
    small = fma(shortfall, multiply_add(t, _SLOPE / 4, 0.25), fma(-factor, other, square))
    small += series(y, pick(y, coefficients.ERFC_32, coefficients.ERFC_64), 1)
    if weight is not None:
        t, t_low = multiply_exactly(weight, t)
        small = multiply_add(t_low, rough_reciprocal(t), small)

    ln2, ln2_low = pick(y, coefficients.LN2_32, coefficients.LN2_64)
    rounded = multiply_add(multiply_add(y, _SLOPE, small - square), LOG2_E, wide_rounder_of(y))
    n = rounded - wide_rounder_of(y)
    r_high, r_low = fma(y, _SLOPE, fma(n, -ln2, -square)), multiply_add(n, -ln2_low, small)
    r = r_high + r_low
    tail = evaluate(r, r * r, pick(y, coefficients.EXPM1_32, coefficients.EXPM1_64))
    return fma(t, r_high + multiply_add(r * r, tail, r_low), t), rounded


@operator("f", reference=widened(from_c("erfc")), cost=55, ulp=2, precise="erfc")
def erfc(x: Real) -> Real:
    """Return 1 - erf(x), without the cancellation."""
    a = np.abs(x)
    is_beyond = a > pick(x, 10.3, 27.4)
    a = np.where(is_beyond, 0.0, a)  # Unlike a clamp, this causes no slow underflow.
    reduced, rounded = reduced_erfc(*add_smaller(2.0, a), a, a)
    tail = np.where(is_beyond, 0.0, scale_widely(reduced, rounded - 2.0))
    return np.where(x < 0.0, 2.0 - tail, tail)
