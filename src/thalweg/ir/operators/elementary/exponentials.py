"""The exponential functions."""

import numpy as np

from thalweg.ir.operators.elementary import coefficients
from thalweg.ir.operators.elementary.floats import (
    LOG2_E,
    Polynomial,
    Real,
    bias_of,
    clamp,
    evaluate,
    fraction_width,
    from_bits,
    pick,
    rounder_of,
    series,
    to_bits,
)
from thalweg.ir.operators.elementary.references import widened
from thalweg.ir.operators.primitives import fma, multiply_add, rarely
from thalweg.ir.operators.rows import operator

_LOG2_10 = 3.321928094887362


def _power_of_two(biased_exponent: Real) -> Real:
    """Return 2**n, given the sum of a rounder, the format's bias and n. It is zero when n is minus the bias."""
    return from_bits(to_bits(biased_exponent) << fraction_width(biased_exponent))


def scale_normal(x: Real, rounded: Real) -> Real:
    """Return x * 2**n, given the sum of a rounder and n. The result must be a normal number."""
    return from_bits(to_bits(x) + (to_bits(rounded) << fraction_width(x)))


def wide_rounder_of(x: Real) -> float:
    return rounder_of(x) + 2 * bias_of(x)


def scale_widely(x: Real, rounded: Real) -> Real:
    """Return x * 2**n, given the sum of a wide rounder and n. Two factors reach subnormal results and infinity."""
    first = (to_bits(rounded) >> 1) << fraction_width(x)
    second = (to_bits(rounded) << fraction_width(x)) - first
    return x * from_bits(first) * from_bits(second)


def one_plus_series(r: Real, polynomial: Polynomial) -> Real:
    return multiply_add(series(r, polynomial, 1), r, 1.0)


def reduce_by_ln2(x: Real, step: float, offset: int) -> tuple[Real, Real, Real, Real]:
    """Return r, its two parts before rounding, and 2**(n + offset), where x = n * step * log(2) + r."""
    high, low = pick(x, coefficients.LN2_32, coefficients.LN2_64)
    rounder = rounder_of(x) + bias_of(x) + offset
    rounded = multiply_add(x, LOG2_E / step, rounder)
    n = rounded - rounder
    r_high = fma(n, -step * high, x)  # Exact, as `step` is a power of two.
    return multiply_add(n, -step * low, r_high), r_high, n * (-step * low), _power_of_two(rounded)


@operator("fc", cost=20, ulp=2, precise="exp")
def exp(x: Real) -> Real:
    """Return e**x, as exp(r) * 2**n * 2**n.

    Two factors reach both subnormal results and infinity. Making them equal doubles the range of r, but the longer
    polynomial costs less than splitting an exponent would.
    """
    return _exp_anywhere(x)


def _exp_anywhere(x: Real) -> Real:
    # At the low limit the factor is exactly zero, so -inf and the like cause no slow underflow.
    reduced, scale = _exp_factors(clamp(x, pick(x, -176.0, -1418.0), pick(x, 89.0, 710.0)))
    return reduced * scale * scale


def _exp_factors(x: Real) -> tuple[Real, Real]:
    r, _, _, scale = reduce_by_ln2(x, 2.0, 0)
    tail = evaluate(r, r * r, pick(x, coefficients.EXP_32, coefficients.EXP_64))
    return fma(multiply_add(tail, r, 1.0), r, 1.0), scale


def exp_soon(x: Real) -> Real:
    """Return the bits of `exp` by a shorter chain of instructions, for a scalar that the next trip may wait for."""
    reduced, scale = _exp_factors(x)
    return rarely(np.abs(x) > pick(x, 80.0, 700.0), _exp_anywhere(x), reduced * (scale * scale))


@operator("fc", cost=20, ulp=2, precise=lambda mp, x: mp.power(2, x))
def exp2(x: Real) -> Real:
    """Return 2**x. It is exact for integers, which the equal factors of `exp` would not be."""
    # At the low limit both factors are exactly zero.
    x = clamp(x, -2.0 * bias_of(x), bias_of(x) + 1.0)
    rounded = x + wide_rounder_of(x)
    r = x - (rounded - wide_rounder_of(x))
    return scale_widely(one_plus_series(r, pick(x, coefficients.EXP2_32, coefficients.EXP2_64)), rounded)


@operator("f", reference=widened(lambda x: 10**x), cost=25, ulp=2, precise=lambda mp, x: mp.power(10, x))
def exp10(x: Real) -> Real:
    """Return 10**x."""
    high, low = pick(x, coefficients.LOG10_OF_2_32, coefficients.LOG10_OF_2_64)
    # At the low limit both factors of the scale are exactly zero.
    x = clamp(x, -2 * bias_of(x) * high, pick(x, 38.6, 308.3))
    rounded = multiply_add(x, _LOG2_10, wide_rounder_of(x))
    n = rounded - wide_rounder_of(x)
    r = multiply_add(n, -low, fma(n, -high, x))
    return scale_widely(one_plus_series(r, pick(x, coefficients.EXP10_32, coefficients.EXP10_64)), rounded)


def single_exp2(t: Real) -> Real:
    """Return 2**t as a float32, for a float64 t."""
    t = clamp(t, -200.0, 200.0)
    rounded = t + rounder_of(t)
    r = t - (rounded - rounder_of(t))
    reduced = multiply_add(evaluate(r, r * r, coefficients.SINGLE_POWER_EXP2_64), r, 1.0)
    return scale_normal(reduced, rounded).astype(np.float32)


def exp_of_sum(x: Real, x_low: Real) -> tuple[Real, Real]:
    """Return exp(r) and the sum of a rounder and n, where x + x_low = n * log(2) + r. For float64."""
    ln2, ln2_low = coefficients.LN2_64
    rounded = multiply_add(x + x_low, LOG2_E, rounder_of(x))
    n = rounded - rounder_of(x)
    r_high, r_low = fma(n, -ln2, x), multiply_add(n, -ln2_low, x_low)
    r = r_high + r_low
    square = r * r
    # Keeping the rounding of r out of the linear term is what makes results such as 10**k exact.
    return 1.0 + (r_high + multiply_add(square, evaluate(r, square, coefficients.EXPM1_64), r_low)), rounded


def scale_or_saturate(reduced: Real, rounded: Real, x: Real) -> Real:
    """Finish `exp_of_sum` for an x of any size."""
    scaled = scale_widely(reduced, rounded + 2 * bias_of(x))
    return np.where(x > 800.0, np.inf, np.where(x < -800.0, 0.0, scaled))


def half_expm1(x: Real, step: float, offset: int, polynomial: Polynomial) -> Real:
    """Return expm1(x / step) / 2, as (2**n - 1) / 2 + scale * (r + r**2 * P(r)) with scale = 2**(n + offset)."""
    r, r_high, r_low, scale = reduce_by_ln2(x, step, offset)
    square = r * r
    tail = evaluate(r, square, polynomial)
    start = scale - 0.5 if offset == -1 else multiply_add(scale, 0.5, -0.5)
    if x.dtype == np.float32:
        return multiply_add(scale, fma(square, tail, r), start)
    # The sum cancels when n is 1, which magnifies any rounding of r. In float32 log(2) happens to need almost no low
    # part, and r is as good as exact.
    return multiply_add(scale, multiply_add(square, tail, r_low), multiply_add(scale, r_high, start))


@operator("fc", cost=20, ulp=2, precise="expm1")
def expm1(x: Real) -> Real:
    """Return e**x - 1. It is formed at half its size, because 2**n alone may overflow."""
    polynomial = pick(x, coefficients.EXPM1_32, coefficients.EXPM1_64)
    half = half_expm1(clamp(x, -40.0, pick(x, 88.8, 709.8)), 1.0, -1, polynomial)
    # Halving would cost a subnormal x its last bit, and the sums would cost -0.0 its sign.
    return np.where(np.abs(x) < 2.0**-60, x, half + half)
