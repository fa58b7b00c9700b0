"""Elementary functions of float32 and float64, within 2 ULP over the whole range, with C's special values.

This file is written in the compiler's input language. Every `if` and `for` depends only on dtypes and constants, so
each function reduces to one expression, without tables, that is inlined into vector loops. The same code runs on
NumPy arrays, which is how it is tested.

Two devices recur. Adding a `rounder`, a number so large that its last place is 1, rounds a float to an integer and
leaves that integer in the low bits of the sum, with no conversion instruction. And a clamp is spelled
`np.where(x > limit, limit, x)`, which is one instruction and lets NaN through.
"""

from typing import Any, TypeVar

import numpy as np

from thalweg.library import coefficients
from thalweg.library.primitives import fma, rarely, system_cos, system_power, system_sin

Real = Any
Bits = Any
Mask = Any
Polynomial = tuple[float, ...]
Constant = TypeVar("Constant")

_LN2 = 0.6931471805599453
_LOG2_E = 1.4426950408889634
_LOG10_E = 0.4342944819032518
_INVERSE_PI = 0.3183098861837907

# The bits of the low end of a logarithm's reduced range, in float32 and float64.
_ROOT_OF_HALF = (0x3F3504F3, 0x3FE6A09E667F3BCD)
_THREE_QUARTERS = (0x3F400000, 0x3FE8000000000000)


# Formats and polynomials


def _pick(x: Real, single: Constant, double: Constant) -> Constant:
    if x.dtype == np.float32:
        return single
    return double


def _fraction_width(x: Real) -> int:
    return _pick(x, 23, 52)


def _bias(x: Real) -> int:
    return _pick(x, 127, 1023)


def _rounder(x: Real) -> float:
    return _pick(x, 1.5 * 2.0**23, 1.5 * 2.0**52)


def _to_bits(x: Real) -> Bits:
    if x.dtype == np.float32:
        return x.view(np.uint32)
    return x.view(np.uint64)


def _from_bits(bits: Bits) -> Real:
    if bits.dtype == np.uint32:
        return bits.view(np.float32)
    return bits.view(np.float64)


def _is_not_positive_normal(x: Real) -> Mask:
    # One more in the exponent field wraps infinity and NaN round, so a single signed comparison finds every case.
    if x.dtype == np.float32:
        return (_to_bits(x) + (1 << 23)).view(np.int32) < (2 << 23)
    return (_to_bits(x) + (1 << 52)).view(np.int64) < (2 << 52)


def _clamp(x: Real, low: float, high: float) -> Real:
    x = np.where(x < low, low, x)
    return np.where(x > high, high, x)


def _horner(x: Real, polynomial: Polynomial) -> Real:
    total = polynomial[-1]
    for coefficient in polynomial[-2::-1]:
        total = fma(total, x, coefficient)
    return total


def _evaluate(x: Real, square: Real, polynomial: Polynomial) -> Real:
    """Evaluate the even and the odd terms apart, which halves the chain of dependent instructions."""
    return fma(_horner(square, polynomial[1::2]), x, _horner(square, polynomial[::2]))


# Exponentials


def _power_of_two(biased_exponent: Real) -> Real:
    """Return 2**n, given the sum of a rounder, the format's bias and n. It is zero when n is minus the bias."""
    return _from_bits(_to_bits(biased_exponent) << _fraction_width(biased_exponent))


def _reduce_by_ln2(x: Real, step: float, offset: int) -> tuple[Real, Real, Real, Real]:
    """Return r, its two parts before rounding, and 2**(n + offset), where x = n * step * log(2) + r."""
    high, low = _pick(x, coefficients.LN2_32, coefficients.LN2_64)
    rounder = _rounder(x) + _bias(x) + offset
    rounded = fma(x, _LOG2_E / step, rounder)
    n = rounded - rounder
    r_high = fma(n, -step * high, x)  # Exact, as `step` is a power of two.
    return fma(n, -step * low, r_high), r_high, n * (-step * low), _power_of_two(rounded)


def exp(x: Real) -> Real:
    """Return e**x, as exp(r) * 2**n * 2**n.

    Two factors reach both subnormal results and infinity. Making them equal doubles the range of r, but the longer
    polynomial costs less than splitting an exponent would.
    """
    # At the low limit the factor is exactly zero, so -inf and the like cause no slow underflow.
    x = _clamp(x, _pick(x, -176.0, -1418.0), _pick(x, 89.0, 710.0))
    r, _, _, scale = _reduce_by_ln2(x, 2.0, 0)
    tail = _evaluate(r, r * r, _pick(x, coefficients.EXP_32, coefficients.EXP_64))
    return fma(fma(tail, r, 1.0), r, 1.0) * scale * scale


def exp2(x: Real) -> Real:
    """Return 2**x. It is exact for integers, which the equal factors of `exp` would not be."""
    # At the low limit both factors are exactly zero.
    x = _clamp(x, -2.0 * _bias(x), _bias(x) + 1.0)
    rounder = _rounder(x) + 2 * _bias(x)
    rounded = x + rounder
    r = x - (rounded - rounder)
    polynomial = _pick(x, coefficients.EXP2_32, coefficients.EXP2_64)
    reduced = fma(fma(_evaluate(r, r * r, polynomial[1:]), r, polynomial[0]), r, 1.0)
    first = (_to_bits(rounded) >> 1) << _fraction_width(x)
    second = (_to_bits(rounded) << _fraction_width(x)) - first
    return reduced * _from_bits(first) * _from_bits(second)


def _half_expm1(x: Real, step: float, offset: int, polynomial: Polynomial) -> Real:
    """Return expm1(x / step) / 2, as (2**n - 1) / 2 + scale * (r + r**2 * P(r)) with scale = 2**(n + offset)."""
    r, r_high, r_low, scale = _reduce_by_ln2(x, step, offset)
    square = r * r
    tail = _evaluate(r, square, polynomial)
    start = scale - 0.5 if offset == -1 else fma(scale, 0.5, -0.5)
    if x.dtype == np.float32:
        return fma(scale, fma(square, tail, r), start)
    # The sum cancels when n is 1, which magnifies any rounding of r. In float32 log(2) happens to need almost no low
    # part, and r is as good as exact.
    return fma(scale, fma(square, tail, r_low), fma(scale, r_high, start))


def expm1(x: Real) -> Real:
    """Return e**x - 1. It is formed at half its size, because 2**n alone may overflow."""
    polynomial = _pick(x, coefficients.EXPM1_32, coefficients.EXPM1_64)
    half = _half_expm1(_clamp(x, -40.0, _pick(x, 88.8, 709.8)), 1.0, -1, polynomial)
    # Halving would cost a subnormal x its last bit, and the sums would cost -0.0 its sign.
    return np.where(np.abs(x) < 2.0**-60, x, half + half)


def tanh(x: Real) -> Real:
    """Return the hyperbolic tangent, as h / (h + 1) with h = expm1(2|x|) / 2."""
    magnitude = np.abs(x)
    polynomial = _pick(x, coefficients.TANH_32, coefficients.TANH_64)
    h = _half_expm1(np.where(magnitude > 20.0, 20.0, magnitude), 0.5, 0, polynomial)
    # The quotient equals both h - h * h / (h + 1) and 1 - 1 / (h + 1). Taking the form with the smaller second term
    # damps the rounding errors of the sum and the division, which would otherwise pass 2 ULP.
    lead = np.where(h > 1.0, 1.0, h)
    return np.copysign(fma(-lead, lead / (h + 1.0), lead), x)


# Logarithms


def _split_binade(bits: Bits, low_end: tuple[int, int]) -> tuple[Real, Bits]:
    """Return e, as a float and in the exponent field, such that the number over 2**e is in [low_end, 2 * low_end)."""
    if bits.dtype == np.uint32:
        offset = bits - low_end[0]
        return (offset.view(np.int32) >> 23).astype(np.float32), offset & 0xFF800000
    # AVX2 can neither shift a signed 64-bit integer nor convert it. So e + 2048, which is e with its top bit flipped,
    # becomes the low bits of 2**52.
    offset = bits - low_end[1]
    return _from_bits((offset >> 52) ^ 0x4330000000000800) - (2.0**52 + 2048), offset & 0xFFF0000000000000


def _reduce_for_log(x: Real) -> tuple[Real, Real]:
    """Return e and f such that a positive x is 2**e * (1 + f), with 1 + f between sqrt(1/2) and sqrt(2)."""
    # A subnormal number gets an exponent field below zero, which the sign bit leaves room for.
    width = _fraction_width(x)
    normalised = np.where(x < 1.0, _to_bits(x * 2.0**width) - (width << width), _to_bits(x))
    bits = rarely(_is_not_positive_normal(x), normalised, _to_bits(x))
    e, field = _split_binade(bits, _ROOT_OF_HALF)
    return e, _from_bits(bits - field) - 1.0


def _log1p_tail(f: Real, single: Polynomial, double: Polynomial) -> tuple[Real, Real]:
    """Return two factors of log1p(f) - f. It is at most a quarter of the logarithm, so its errors count for little."""
    if f.dtype == np.float32:
        square = f * f
        return square, fma(_evaluate(f, square, single[1:]), f, single[0])
    # One division saves thirteen terms: log1p(f) = 2 atanh(s), and 2s = f - s * f.
    s = f / (f + 2.0)
    square = s * s
    return s, fma(square, _evaluate(square, square * square, double), -f)


def _with_log_limits(x: Real, logarithm: Real) -> Real:
    """Put right the logarithms of zero, infinity, negative numbers and NaN."""
    limit = np.where(x == 0.0, -np.inf, np.where(x < 0.0, np.nan, x))
    return rarely(_is_not_positive_normal(x), np.where((x > 0.0) & (x < np.inf), logarithm, limit), logarithm)


def log(x: Real) -> Real:
    """Return the natural logarithm."""
    e, f = _reduce_for_log(x)
    a, b = _log1p_tail(f, coefficients.LOG_32, coefficients.LOG_64)
    return _with_log_limits(x, fma(e, _LN2, fma(a, b, f)))


def log2(x: Real) -> Real:
    """Return the logarithm to base 2. It is exact for powers of two."""
    e, f = _reduce_for_log(x)
    a, b = _log1p_tail(f, coefficients.LOG_32, coefficients.LOG_64)
    return _with_log_limits(x, e + fma(f, _LOG2_E, a * _LOG2_E * b))


def log10(x: Real) -> Real:
    """Return the logarithm to base 10. It is exact for powers of ten."""
    e, f = _reduce_for_log(x)
    a, b = _log1p_tail(f, coefficients.LOG_32, coefficients.LOG_64)
    high, low = _pick(x, coefficients.LOG10_OF_2_32, coefficients.LOG10_OF_2_64)
    return _with_log_limits(x, fma(e, high, fma(f, _LOG10_E, fma(a * _LOG10_E, b, e * low))))


def log1p(x: Real) -> Real:
    """Return log(1 + x). The rounded sum only chooses e; f = x / 2**e - (1 - 1 / 2**e) keeps every bit of x."""
    total = x + 1.0
    # This range makes f exact wherever e is small.
    e, field = _split_binade(_to_bits(total), _THREE_QUARTERS)
    # 4 / 2**e is a normal number even for the largest e.
    four_scaled = _from_bits(((_bias(x) + 2) << _fraction_width(x)) - field)
    f = _from_bits(_to_bits(x) - field) - fma(four_scaled, -0.25, 1.0)
    a, b = _log1p_tail(f, coefficients.LOG1P_32, coefficients.LOG1P_64)
    # With both factors negated the product is -0.0 when e is 0, and so keeps the sign of a zero x.
    return _with_log_limits(total, fma(0.0 - e, -_LN2, fma(a, b, f)))


# Sine and cosine


def _signed_sine(x: Real, multiple: Real, pi: Polynomial, rounded: Real) -> Real:
    """Return sin(x - multiple * pi), negated if the integer in the low bits of `rounded` is odd."""
    r = x
    for part in pi:
        r = fma(multiple, -part, r)
    polynomial = _pick(x, coefficients.SIN_32, coefficients.SIN_64)
    square = r * r
    fourth = square * square
    # Near pi / 2 this ratio makes up over half of the result, so its leading term is rounded only once.
    ratio = fma(square, polynomial[0], fourth * _evaluate(square, fourth, polynomial[1:]))
    return _from_bits(_to_bits(fma(r, ratio, r)) ^ (_to_bits(rounded) << _pick(x, 31, 63)))


def _is_huge_angle(x: Real) -> Mask:
    """Tell where three floats' worth of pi, or a rounded x / pi, is too coarse."""
    return np.abs(x) > _pick(x, 2.0**17, 2.0**32)


def sin(x: Real) -> Real:
    """Return the sine. Reducing by pi rather than pi / 2 needs one polynomial rather than two."""
    rounded = fma(x, _INVERSE_PI, _rounder(x))
    # Positive parts make every product -0.0 when the multiple is 0, which keeps the sign of a zero x.
    pi = _pick(x, coefficients.POSITIVE_PI_32, coefficients.POSITIVE_PI_64)
    return rarely(_is_huge_angle(x), system_sin(x), _signed_sine(x, rounded - _rounder(x), pi, rounded))


def cos(x: Real) -> Real:
    """Return the cosine, as the sine of the distance from the nearest odd multiple of pi / 2."""
    rounded = fma(x, _INVERSE_PI, 0.5) + _rounder(x)
    pi = _pick(x, coefficients.PI_32, coefficients.PI_64)
    return rarely(_is_huge_angle(x), system_cos(x), _signed_sine(x, rounded - _rounder(x) - 0.5, pi, rounded))


# Powers


def power(x: Real, y: Real) -> Real:
    """Return x**y for operands of one dtype.

    The C library is left with operands that are not finite, subnormal bases, and float64 results that overflow,
    underflow or nearly do.
    """
    magnitude = np.abs(x)
    e, field = _split_binade(_to_bits(magnitude), _ROOT_OF_HALF)
    m = _from_bits(_to_bits(magnitude) - field)
    if x.dtype == np.float32:
        result, in_range = _single_power(e, m, y)
    else:
        result, in_range = _double_power(e, m, y)

    whole = np.rint(y) == y
    odd = whole & (np.rint(y * 0.5) != y * 0.5)
    at_zero = np.where(y < 0.0, np.inf, np.where(y == 0.0, 1.0, magnitude))
    unsigned = np.where(x == 0.0, at_zero, np.where(whole, result, np.nan))
    not_positive = np.where(odd, np.copysign(unsigned, x), unsigned)
    exotic = (y != y) | ((x != 0.0) & (_is_not_positive_normal(magnitude) | ~in_range))
    return rarely(_is_not_positive_normal(x) | ~in_range, rarely(exotic, system_power(x, y), not_positive), result)


def _scale(x: Real, rounded: Real) -> Real:
    """Return x * 2**n, given the sum of a rounder and n. The result must be a normal number."""
    return _from_bits(_to_bits(x) + (_to_bits(rounded) << _fraction_width(x)))


def _single_power(e: Real, m: Real, y: Real) -> tuple[Real, Mask]:
    """Return (2**e * m)**y and where it is valid. In float64 short polynomials give the 33 bits that it takes."""
    m = m.astype(np.float64)
    s = (m - 1.0) / (m + 1.0)
    logarithm = fma(s, _horner(s * s, coefficients.SINGLE_POWER_LOG2_64), e.astype(np.float64))
    t = _clamp(logarithm * y.astype(np.float64), -200.0, 200.0)
    rounded = t + _rounder(t)
    r = t - (rounded - _rounder(t))
    reduced = fma(_evaluate(r, r * r, coefficients.SINGLE_POWER_EXP2_64), r, 1.0)
    return _scale(reduced, rounded).astype(np.float32), np.abs(y) < np.inf


def _double_power(e: Real, m: Real, y: Real) -> tuple[Real, Mask]:
    """Return (2**e * m)**y and where it is valid."""
    ln2, ln2_low = coefficients.LN2_64
    logarithm, logarithm_low = _extended_log(e, m)
    t = y * logarithm
    estimate = fma(y, logarithm_low, t)
    rounded = fma(estimate, _LOG2_E, _rounder(t))
    n = rounded - _rounder(t)
    r_high = fma(n, -ln2, t)
    r_low = fma(y, logarithm_low, fma(n, -ln2_low, fma(y, logarithm, -t)))
    r = r_high + r_low
    square = r * r
    # Keeping the rounding of r out of the linear term is what makes results such as 10**k exact.
    reduced = 1.0 + (r_high + fma(square, _evaluate(r, square, coefficients.EXPM1_64), r_low))
    return _scale(reduced, rounded), np.abs(estimate) < 708.0


def _extended_log(e: Real, m: Real) -> tuple[Real, Real]:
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
    low = fma(cube_low, twelfth, fma(e, ln2_low, low))
    # The series has the slope 1 / (1 - u**2 / 4).
    low = fma(u_low, _horner(square, (1.0, 0.25, 0.0625)), low)
    tail = fma(square, _evaluate(square, square * square, coefficients.POWER_LOG_64), twelfth_low)
    return high, fma(cube, tail, low)


def power_by_halves(x: Real, twice: int) -> Real:
    """Return x**(twice / 2) with the special values of `power`. `twice` is a constant from -8 to 8, and not 0."""
    if twice % 2 == 0:
        return _power_by_products(x, twice)
    # Unlike a square root, such a power treats -0.0 as 0.0 and -inf as inf. Below -1, the reciprocal turns -inf into a
    # zero before any root is taken.
    if twice >= -1:
        x = np.where(x == -np.inf, np.inf, x)
    if twice == 3:
        return x * np.sqrt(x)  # The signs of -0.0 cancel.
    return _power_by_products(x + 0.0, twice)


def _power_by_products(x: Real, twice: int) -> Real:
    """Return x**(twice / 2), correcting only the forms whose roundings could add up to more than 2 ULP.

    The reciprocal comes first, so that no intermediate overflows or underflows unless the result does.
    """
    if twice == -1:
        return 1.0 / np.sqrt(x)
    base = x if twice > 0 else 1.0 / x
    if twice == 1:
        return np.sqrt(x)
    if twice == 2 or twice == -2:
        return base
    if twice == -3:
        root = np.sqrt(base)
        rough = root * base
        # A Newton step turns the product with the reciprocal into a quotient by x.
        return _unless_nan(fma(fma(-rough, x, root), base, rough), rough)
    square = base * base
    if twice == 4 or twice == -4:
        return square  # The square of a rounded number is within sqrt(2) + 1/2 ULP.
    if twice == 5:
        return square * np.sqrt(x)  # Within 1.95 ULP, which it nears just below a power of two.
    if twice == 6:
        return square * x
    if twice == 8:
        return square * square

    high, low = square, fma(base, base, -square)
    if twice == 7 or twice <= -7:
        high = square * base
        low = fma(low, base, fma(square, base, -high))
    if twice < 0:
        # The reciprocal's relative error counts once for each unit of the exponent.
        low = fma(high, fma(base, x, -1.0) * (twice / 2), low)
    last = base if twice % 2 == 0 else np.sqrt(base)
    rough = high * last
    # The correction may have either sign when it overflows or vanishes.
    corrected = _unless_nan(fma(high, last, low * last), rough)
    return np.copysign(corrected, x) if twice == -6 else np.abs(corrected)


def _unless_nan(corrected: Real, rough: Real) -> Real:
    """Fall back on the rough value where it is zero or infinite, and its correction therefore NaN."""
    return np.where(corrected != corrected, rough, corrected)
