"""Powers and roots."""

from typing import Any

import numpy as np

from thalweg.ir.dtypes import kind_of
from thalweg.ir.operators import coefficients
from thalweg.ir.operators.floats import (
    LOG2_E,
    Mask,
    Real,
    clamp,
    evaluate,
    fraction_width,
    from_bits,
    horner,
    is_not_positive_normal,
    rounder_of,
    to_bits,
)
from thalweg.ir.operators.logarithms import ROOT_OF_HALF, split_binade
from thalweg.ir.operators.primitives import fma, rarely
from thalweg.ir.operators.rows import add_row, operator, primitive


def _numpy_power(base: Any, exponent: Any) -> Any:
    if kind_of(base.dtype) in "fc":
        # A scalar exponent would take NumPy's fast paths, which treat -0.0 and -inf differently.
        return np.power(*(np.array(side, ndmin=1) for side in np.broadcast_arrays(base, exponent))).reshape(
            np.broadcast(base, exponent).shape
        )[()]
    return np.power(base, np.maximum(exponent, 0))


@primitive("f", llvm={"f": "libm pow"}, cost=100, ulp=1, precise="power")
def system_power(x: Any, y: Any) -> Any:
    """Call the C library's `pow` on each lane. Only for the `slow` operand of `rarely`."""
    # np.power turns a scalar exponent of 0.5 into a square root, whose special values differ.
    dtype = np.result_type(x, y)
    return np.float_power(*(np.asarray(side, dtype).astype(np.float64) for side in (x, y))).astype(dtype)


@operator("iufc", reference=_numpy_power, cost=70, ulp=2, precise="power")
def power(x: Any, y: Any) -> Any:
    if x.dtype.kind == "f":
        return _real_power(x, y)
    return _power_by_bits(x, y, tuple(range(8 * x.dtype.itemsize)))


def _power_by_bits(x: Any, y: Any, bits: tuple[int, ...]) -> Any:
    """Four bits of the exponent at a time, since most exponents have no more."""
    result = x.dtype.type(1)
    for _ in bits[:4]:
        result, x, y = np.where(y & 1 == 1, result * x, result), x * x, y >> 1
    return rarely(y > 0, result * _power_by_bits(x, y, bits[4:]), result) if len(bits) > 4 else result


def whole_power(x: Any, exponent: int) -> Any:
    """A power of an integer whose exponent is static."""
    if exponent < 2:
        return x if exponent == 1 else x.dtype.type(1)
    half = whole_power(x * x, exponent // 2)
    return half * x if exponent % 2 else half


def _real_power(x: Real, y: Real) -> Real:
    """Return x**y for operands of one dtype.

    The C library is left with operands that are not finite, subnormal bases, and float64 results that overflow,
    underflow or nearly do.
    """
    magnitude = np.abs(x)
    e, field = split_binade(to_bits(magnitude), ROOT_OF_HALF)
    m = from_bits(to_bits(magnitude) - field)
    if x.dtype == np.float32:
        result, in_range = _single_power(e, m, y)
    else:
        result, in_range = _double_power(e, m, y)

    whole = np.rint(y) == y
    odd = whole & (np.rint(y * 0.5) != y * 0.5)
    at_zero = np.where(y < 0.0, np.inf, np.where(y == 0.0, 1.0, magnitude))
    unsigned = np.where(x == 0.0, at_zero, np.where(whole, result, np.nan))
    not_positive = np.where(odd, np.copysign(unsigned, x), unsigned)
    exotic = (y != y) | ((x != 0.0) & (is_not_positive_normal(magnitude) | ~in_range))
    return rarely(is_not_positive_normal(x) | ~in_range, rarely(exotic, system_power(x, y), not_positive), result)


def _scale(x: Real, rounded: Real) -> Real:
    """Return x * 2**n, given the sum of a rounder and n. The result must be a normal number."""
    return from_bits(to_bits(x) + (to_bits(rounded) << fraction_width(x)))


def _single_power(e: Real, m: Real, y: Real) -> tuple[Real, Mask]:
    """Return (2**e * m)**y and where it is valid. In float64 short polynomials give the 33 bits that it takes."""
    m = m.astype(np.float64)
    s = (m - 1.0) / (m + 1.0)
    logarithm = fma(s, horner(s * s, coefficients.SINGLE_POWER_LOG2_64), e.astype(np.float64))
    t = clamp(logarithm * y.astype(np.float64), -200.0, 200.0)
    rounded = t + rounder_of(t)
    r = t - (rounded - rounder_of(t))
    reduced = fma(evaluate(r, r * r, coefficients.SINGLE_POWER_EXP2_64), r, 1.0)
    return _scale(reduced, rounded).astype(np.float32), np.abs(y) < np.inf


def _double_power(e: Real, m: Real, y: Real) -> tuple[Real, Mask]:
    """Return (2**e * m)**y and where it is valid."""
    ln2, ln2_low = coefficients.LN2_64
    logarithm, logarithm_low = _extended_log(e, m)
    t = y * logarithm
    estimate = fma(y, logarithm_low, t)
    rounded = fma(estimate, LOG2_E, rounder_of(t))
    n = rounded - rounder_of(t)
    r_high = fma(n, -ln2, t)
    r_low = fma(y, logarithm_low, fma(n, -ln2_low, fma(y, logarithm, -t)))
    r = r_high + r_low
    square = r * r
    # Keeping the rounding of r out of the linear term is what makes results such as 10**k exact.
    reduced = 1.0 + (r_high + fma(square, evaluate(r, square, coefficients.EXPM1_64), r_low))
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
    low = fma(u_low, horner(square, (1.0, 0.25, 0.0625)), low)
    tail = fma(square, evaluate(square, square * square, coefficients.POWER_LOG_64), twelfth_low)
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


@operator("f", cost=20, ulp=2, precise="hypot")
def hypot(x: Any, y: Any) -> Any:
    if x.dtype == np.float32:
        a, b = x.astype(np.float64), y.astype(np.float64)
        length = np.sqrt(a * a + b * b).astype(np.float32)
    else:
        # Scaling by a power of two is exact, and keeps the squares from overflowing or vanishing.
        a, b = np.abs(x), np.abs(y)
        large, small = np.where(a > b, a, b), np.where(a > b, b, a)
        scale = np.where(large > 2.0**500, 2.0**-600, np.where(large < 2.0**-400, 2.0**700, 1.0))
        undo = np.where(large > 2.0**500, 2.0**600, np.where(large < 2.0**-400, 2.0**-700, 1.0))
        large, small = large * scale, small * scale
        length = np.sqrt(fma(large, large, small * small)) * undo
    return np.where(np.isinf(x) | np.isinf(y), np.inf, length)


add_row("cbrt", "f", llvm={"f": "libm cbrt"}, cost=100, ulp=2, precise=lambda mp, x: mp.sign(x) * mp.cbrt(abs(x)))
