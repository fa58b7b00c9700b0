"""The gamma function and its logarithm.

Both come from log|gamma|, held as the sum of two float64 numbers. For a positive float32 one float64 is enough.
"""

import numpy as np

from thalweg.ir.operators.elementary import coefficients
from thalweg.ir.operators.elementary.exponentials import exp_of_sum, scale_or_saturate, single_exp2
from thalweg.ir.operators.elementary.floats import (
    LN2,
    LOG2_E,
    Real,
    add_exactly,
    add_product,
    add_smaller,
    at_least,
    at_most,
    evaluate,
    from_bits,
    horner,
    is_not_positive_normal,
    multiply_exactly,
    series,
    to_bits,
)
from thalweg.ir.operators.elementary.logarithms import (
    ROOT_OF_HALF,
    extended_log,
    single_log2,
    split_binade,
    split_for_log,
)
from thalweg.ir.operators.elementary.references import from_c, widened
from thalweg.ir.operators.primitives import fma, multiply_add, rarely
from thalweg.ir.operators.rows import operator

Pair = tuple[Real, Real]

_STIRLING_START = 6.5
_HALF_LOG_TURN = 0.9189385332046728


def _log(x: Real, x_low: Real) -> Pair:
    logarithm, logarithm_low = extended_log(*split_for_log(x))
    return logarithm, logarithm_low + x_low / x


def _two_terms(t: Real, constant: tuple[float, float], rest: Real) -> Pair:
    """Return t * (constant + t * rest)."""
    inner, inner_low = add_product(constant[0], t, rest)
    product, product_low = multiply_exactly(t, inner)
    return product, fma(t, inner_low + constant[1], product_low)


def _recurrence(x: Real, n: Real) -> Pair:
    """Return what gamma(x - n + 2) is multiplied by, or for n below 2 divided by, to give |gamma(x)|."""
    product, product_low = multiply_exactly(np.where(n > 2.0, x - 1.0, 1.0), np.where(n > 3.0, x - 2.0, 1.0))
    for step in (3.0, 4.0):
        factor = np.where(n > step + 1.0, x - step, 1.0)
        product, lost = multiply_exactly(product, factor)
        product_low = fma(product_low, factor, lost)
    a = np.abs(x)
    small, small_low = add_product(a, a, np.where(n == 0.0, x, 0.0))
    return np.where(n < 2.0, small, product), np.where(n < 2.0, small_low, product_low)


def _log_gamma(x: Real) -> Pair:
    """Return log|gamma(x)| from -1/2 up, as weight * log(argument) + rest, so that one logarithm serves all ranges."""
    is_large = x >= _STIRLING_START
    n = np.rint(x)
    product, product_low = _recurrence(at_most(x, _STIRLING_START), n)
    near, near_low = _two_terms(x - n, coefficients.LGAMMA_SLOPE_64, series(x - n, coefficients.LGAMMA_64, 2))

    inverse = 1.0 / at_least(x, _STIRLING_START)
    offset, offset_low = coefficients.STIRLING_OFFSET_64
    far, far_low = add_product(offset, inverse, series(inverse * inverse, coefficients.STIRLING_64, 1))

    logarithm, logarithm_low = _log(np.where(is_large, x, product), np.where(is_large, 0.0, product_low))
    weight = np.where(is_large, x - 0.5, np.where(n < 2.0, -1.0, 1.0))
    term, term_low = multiply_exactly(weight, np.where(is_large, logarithm - 1.0, logarithm))
    total, total_low = add_exactly(term, np.where(is_large, far, near))
    rest_low = np.where(is_large, far_low + offset_low, near_low)
    return total, fma(weight, logarithm_low, total_low + term_low + rest_low)


def _reflect(a: Real, logarithm: Real, logarithm_low: Real) -> Pair:
    """Return log|gamma(-a)| from log(gamma(a)), for an a that is not whole. Their product is pi / (a * sinpi(a))."""
    r = np.abs(a - np.rint(a))
    square, square_low = multiply_exactly(r, r)
    leading, *others = coefficients.LOG_SINC_64
    sinc, sinc_low = _two_terms(square, (leading, 0.0), series(square, tuple(others), 2))
    # The polynomial's slope is near -2 wherever the low part of the square matters.
    sinc_low = fma(square_low, -2.0, sinc_low)
    poles, poles_low = _log(*multiply_exactly(a, r))
    partial, partial_low = add_exactly(poles, sinc)
    total, total_low = add_exactly(logarithm, partial)
    return -total, -(total_low + partial_low + sinc_low + (poles_low + logarithm_low))


def _double_lgamma(x: Real) -> Real:
    a = np.where(x < -0.5, -x, x)
    high, low = _log_gamma(a)
    reflected, reflected_low = _reflect(a, high, low)
    direct = np.where((x == 0.0) | (high == np.inf) | (x > 1e306), np.inf, high + low)
    return rarely(x < -0.5, np.where(np.rint(x) == x, np.inf, reflected + reflected_low), direct)


def _exp(high: Real, low: Real) -> Real:
    high, low = add_smaller(high, low)
    return scale_or_saturate(*exp_of_sum(high, low), high)


def _double_gamma(x: Real) -> Real:
    a = np.where(x < -0.5, -x, at_most(x, 200.0))
    high, low = _log_gamma(a)
    direct = np.copysign(np.where(x == 0.0, np.inf, _exp(high, low)), x)
    magnitude = np.where(np.rint(x) == x, np.nan, _exp(*_reflect(a, high, low)))
    return rarely(x < -0.5, np.where(x - 2.0 * np.rint(x * 0.5) < 0.0, -magnitude, magnitude), direct)


def _single_log_gamma(x: Real) -> Real:
    """Return log(gamma(x)) to about 29 bits, for a positive float64. Stirling's series can then start at 2.5."""
    n = np.rint(x)
    is_large = n > 2.0
    t = x - n
    near = t * evaluate(t, t * t, coefficients.SINGLE_LGAMMA_64)
    inverse = 1.0 / x
    far = multiply_add(inverse, horner(inverse * inverse, coefficients.SINGLE_STIRLING_64), _HALF_LOG_TURN - x)
    bits = to_bits(np.where(n == 0.0, multiply_add(x, x, x), x))
    e, field = split_binade(bits, ROOT_OF_HALF)
    weight = np.where(is_large, x - 0.5, np.where(n < 2.0, -1.0, 0.0))
    return multiply_add(weight * LN2, single_log2(e, from_bits(bits - field)), np.where(is_large, far, near))


@operator(
    "f",
    reference=widened(from_c("lgamma")),
    cost=150,
    ulp=2,
    ulp_floor=0.125,
    precise=lambda mp, x: mp.re(mp.loggamma(x)),
)
def lgamma(x: Real) -> Real:
    """Return the logarithm of the magnitude of the gamma function.

    Terms cancel only beside its zeros below -2, and only float64 has too few digits to spare for that.
    """
    if x.dtype == np.float64:
        return _double_lgamma(x)
    wide = x.astype(np.float64)
    usual = _single_log_gamma(wide).astype(np.float32)
    return rarely(is_not_positive_normal(x), _double_lgamma(wide).astype(np.float32), usual)


@operator("f", reference=widened(from_c("tgamma")), cost=180, ulp=2, precise="gamma")
def gamma(x: Real) -> Real:
    """Return the gamma function. At a zero it is infinite, and at a negative integer NaN."""
    if x.dtype == np.float64:
        return _double_gamma(x)
    wide = x.astype(np.float64)
    usual = single_exp2(_single_log_gamma(wide) * LOG2_E)
    return rarely(is_not_positive_normal(x), _double_gamma(wide).astype(np.float32), usual)
