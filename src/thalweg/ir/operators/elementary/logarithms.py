"""The logarithms."""

import numpy as np

from thalweg.ir.operators.elementary import coefficients
from thalweg.ir.operators.elementary.floats import (
    LN2,
    LOG2_E,
    Bits,
    Mask,
    Polynomial,
    Real,
    add_smaller,
    bias_of,
    evaluate,
    fraction_width,
    from_bits,
    horner,
    is_not_positive_normal,
    pick,
    to_bits,
)
from thalweg.ir.operators.primitives import fma, multiply_add, rarely
from thalweg.ir.operators.rows import operator

_LOG10_E = 0.4342944819032518

# The bits of the low end of a logarithm's reduced range, in float32 and float64.
ROOT_OF_HALF = (0x3F3504F3, 0x3FE6A09E667F3BCD)
_THREE_QUARTERS = (0x3F400000, 0x3FE8000000000000)


def split_binade(bits: Bits, low_end: tuple[int, int]) -> tuple[Real, Bits]:
    """Return e, as a float and in the exponent field, such that the number over 2**e is in [low_end, 2 * low_end)."""
    if bits.dtype == np.uint32:
        offset = bits - low_end[0]
        return (offset.view(np.int32) >> 23).astype(np.float32), offset & 0xFF800000
    # AVX2 can neither shift a signed 64-bit integer nor convert it. So e + 2048, which is e with its top bit flipped,
    # becomes the low bits of 2**52.
    offset = bits - low_end[1]
    return from_bits((offset >> 52) ^ 0x4330000000000800) - (2.0**52 + 2048), offset & 0xFFF0000000000000


def split_for_log(x: Real) -> tuple[Real, Real]:
    """Return e and m such that a positive x is 2**e * m, with m between sqrt(1/2) and sqrt(2)."""
    # A subnormal number gets an exponent field below zero, which the sign bit leaves room for.
    width = fraction_width(x)
    normalised = np.where(x < 1.0, to_bits(x * 2.0**width) - (width << width), to_bits(x))
    bits = rarely(is_not_positive_normal(x), normalised, to_bits(x))
    e, field = split_binade(bits, ROOT_OF_HALF)
    return e, from_bits(bits - field)


def _reduce_for_log(x: Real) -> tuple[Real, Real]:
    e, m = split_for_log(x)
    return e, m - 1.0


def _log1p_tail(f: Real, single: Polynomial, double: Polynomial) -> tuple[Real, Real]:
    """Return two factors of log1p(f) - f. It is at most a quarter of the logarithm, so its errors count for little."""
    if f.dtype == np.float32:
        square = f * f
        return square, multiply_add(evaluate(f, square, single[1:]), f, single[0])
    # One division saves thirteen terms: log1p(f) = 2 atanh(s), and 2s = f - s * f.
    s = f / (f + 2.0)
    square = s * s
    return s, multiply_add(square, evaluate(square, square * square, double), -f)


def _with_log_limits(x: Real, logarithm: Real) -> Real:
    """Put right the logarithms of zero, infinity, negative numbers and NaN."""
    limit = np.where(x == 0.0, -np.inf, np.where(x < 0.0, np.nan, x))
    return rarely(is_not_positive_normal(x), np.where((x > 0.0) & (x < np.inf), logarithm, limit), logarithm)


@operator("fc", cost=30, ulp=2, precise="log")
def log(x: Real) -> Real:
    """Return the natural logarithm."""
    e, f = _reduce_for_log(x)
    a, b = _log1p_tail(f, coefficients.LOG_32, coefficients.LOG_64)
    return _with_log_limits(x, multiply_add(e, LN2, multiply_add(a, b, f)))


@operator("fc", cost=30, ulp=2, precise=lambda mp, x: mp.log(x, 2))
def log2(x: Real) -> Real:
    """Return the logarithm to base 2. It is exact for powers of two."""
    e, f = _reduce_for_log(x)
    a, b = _log1p_tail(f, coefficients.LOG_32, coefficients.LOG_64)
    return _with_log_limits(x, e + fma(f, LOG2_E, a * LOG2_E * b))


@operator("fc", cost=30, ulp=2, precise="log10")
def log10(x: Real) -> Real:
    """Return the logarithm to base 10. It is exact for powers of ten."""
    e, f = _reduce_for_log(x)
    a, b = _log1p_tail(f, coefficients.LOG_32, coefficients.LOG_64)
    high, low = pick(x, coefficients.LOG10_OF_2_32, coefficients.LOG10_OF_2_64)
    return _with_log_limits(x, multiply_add(e, high, fma(f, _LOG10_E, multiply_add(a * _LOG10_E, b, e * low))))


def _true_log1p(x: Real) -> Real:
    """NumPy's complex function rounds 1 + x, and so loses a small x."""
    if x.dtype.kind != "c":
        return np.log1p(x)
    return np.where(np.abs(x) < 0.5, 2 * np.arctanh(x / (2 + x)), np.log1p(x))[()]


@operator("fc", reference=_true_log1p, cost=30, ulp=2, precise="log1p")
def log1p(x: Real) -> Real:
    """Return log(1 + x). The rounded sum only chooses e; f = x / 2**e - (1 - 1 / 2**e) keeps every bit of x."""
    total = x + 1.0
    # This range makes f exact wherever e is small.
    e, field = split_binade(to_bits(total), _THREE_QUARTERS)
    # 4 / 2**e is a normal number even for the largest e.
    four_scaled = from_bits(((bias_of(x) + 2) << fraction_width(x)) - field)
    f = from_bits(to_bits(x) - field) - multiply_add(four_scaled, -0.25, 1.0)
    a, b = _log1p_tail(f, coefficients.LOG1P_32, coefficients.LOG1P_64)
    # With both factors negated the product is -0.0 when e is 0, and so keeps the sign of a zero x.
    return _with_log_limits(total, multiply_add(0.0 - e, -LN2, multiply_add(a, b, f)))


def log_of_sum(x: Real, x_low: Real, is_doubled: Mask) -> Real:
    """Return log(x + x_low) for a finite x from 1 up. Where `is_doubled`, return log(2 * x) instead."""
    e, field = split_binade(to_bits(x), ROOT_OF_HALF)
    inverse_scale = from_bits((bias_of(x) << fraction_width(x)) - field)
    f, f_low = add_smaller(from_bits(to_bits(x) - field) - 1.0, np.where(is_doubled, 0.0, x_low * inverse_scale))
    a, b = _log1p_tail(f, coefficients.LOG_32, coefficients.LOG_64)
    e = np.where(is_doubled, e + 1.0, e)
    return fma(e, LN2, f + multiply_add(a, b, multiply_add(-f, f_low, f_low)))


def single_log2(e: Real, m: Real) -> Real:
    """Return log2(2**e * m) in float64, to the 37 bits that a float32 result may need of it."""
    s = (m - 1.0) / (m + 1.0)
    return multiply_add(s, horner(s * s, coefficients.SINGLE_POWER_LOG2_64), e)


def extended_log(e: Real, m: Real) -> tuple[Real, Real]:
    """Return two floats whose sum is log(2**e * m) to about 63 bits, as y may magnify its error 708 times.

    log(m) = u + u**3 / 12 + u**5 * P(u**2), where u = 2 * (m - 1) / (m + 1). The last term is below 2**-12 of the
    whole, so only the first two need their rounding errors tracked.
    """
    ln2, ln2_low = coefficients.LN2_64
    twelfth, twelfth_low = coefficients.TWELFTH_64
    f = m - 1.0
    reciprocal = 2.0 / (m + 1.0)
    u = f * reciprocal
    u_low = fma(u, f * -0.5, f - u) * reciprocal
    square = u * u
    cube = square * u
    cube_low = fma(fma(u, u, -square), u, fma(square, u, -cube))

    linear = fma(e, ln2, u)
    high = fma(cube, twelfth, linear)
    low = (fma(e, ln2, -linear) + u) + fma(cube, twelfth, linear - high)
    low = multiply_add(cube_low, twelfth, multiply_add(e, ln2_low, low))
    # The series has the slope 1 / (1 - u**2 / 4).
    low = multiply_add(u_low, horner(square, (1.0, 0.25, 0.0625)), low)
    tail = multiply_add(square, evaluate(square, square * square, coefficients.POWER_LOG_64), twelfth_low)
    return high, multiply_add(cube, tail, low)
