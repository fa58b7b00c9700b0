"""Powers and roots."""

from typing import Any

import numpy as np

from thalweg.ir.dtypes import kind_of
from thalweg.ir.operators.elementary.exponentials import exp_of_sum, scale_normal, scale_or_saturate, single_exp2
from thalweg.ir.operators.elementary.floats import (
    Real,
    bias_of,
    fraction_width,
    from_bits,
    horner,
    is_not_positive_normal,
    multiply_exactly,
    pick,
    to_bits,
)
from thalweg.ir.operators.elementary.logarithms import extended_log, single_log2, split_for_log
from thalweg.ir.operators.elementary.references import widened
from thalweg.ir.operators.primitives import fma, multiply_add, rarely
from thalweg.ir.operators.rows import operator

# The series of ((1 - h)**(-1 / 3) - 1) / h, as far as each step needs it.
_CUBE_ROOT_STEPS = ((1 / 3, 2 / 9, 14 / 81), (1 / 3,))


def _numpy_power(base: Any, exponent: Any) -> Any:
    if kind_of(base.dtype) in "fc":
        # A scalar exponent would take NumPy's fast paths, which treat -0.0 and -inf differently.
        return np.power(*(np.array(side, ndmin=1) for side in np.broadcast_arrays(base, exponent))).reshape(
            np.broadcast(base, exponent).shape
        )[()]
    return np.power(base, np.maximum(exponent, 0))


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
    """Return x**y for operands of one dtype."""
    magnitude = np.abs(x)
    e, m = split_for_log(magnitude)
    if x.dtype == np.float32:
        result = general = _single_power(e, m, y)
        in_range = np.abs(y) < np.inf
    else:
        logarithm, logarithm_low = extended_log(e, m)
        t, t_low = multiply_exactly(y, logarithm)
        reduced, rounded = exp_of_sum(t, multiply_add(y, logarithm_low, t_low))
        result, general = scale_normal(reduced, rounded), scale_or_saturate(reduced, rounded, t)
        in_range = np.abs(t) < 707.0

    is_whole = np.rint(y) == y
    is_odd = is_whole & (np.rint(y * 0.5) != y * 0.5)
    at_the_ends = np.where((y < 0.0) == (x == 0.0), np.inf, y.dtype.type(0))
    finite = np.where((x > 0.0) | is_whole, general, np.nan)
    unsigned = np.where((x == 0.0) | (magnitude == np.inf), at_the_ends, finite)
    unsigned = np.where((x != x) | (y != y), np.nan, unsigned)
    unsigned = np.where((y == 0.0) | (x == 1.0) | ((x == -1.0) & is_whole), 1.0, unsigned)
    return rarely(is_not_positive_normal(x) | ~in_range, np.where(is_odd, np.copysign(unsigned, x), unsigned), result)


def _single_power(e: Real, m: Real, y: Real) -> Real:
    """Return (2**e * m)**y. In float64 short polynomials give the 33 bits that it takes."""
    return single_exp2(single_log2(e.astype(np.float64), m.astype(np.float64)) * y.astype(np.float64))


def power_by_halves(x: Real, twice: int) -> Real:
    """Return x**(twice / 2) with the special values of `power`. `twice` is a constant of moderate size, and not 0."""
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

    high, low = _extended_power(base, (abs(twice) - 1) // 2)
    if twice < 0:
        # The reciprocal's relative error counts once for each unit of the exponent.
        low = fma(high, fma(base, x, -1.0) * (twice / 2), low)
    last = base if twice % 2 == 0 else np.sqrt(base)
    rough = high * last
    # The correction may have either sign when it overflows or vanishes.
    corrected = _unless_nan(fma(high, last, low * last), rough)
    return np.copysign(corrected, x) if twice % 4 == 2 else np.abs(corrected)


def _extended_power(x: Real, exponent: int) -> tuple[Real, Real]:
    """Return two floats whose sum is the power to twice the precision, for an exponent from 2 up."""
    if exponent == 2:
        return x * x, fma(x, x, -(x * x))
    if exponent % 2:
        high, low = _extended_power(x, exponent - 1)
        return high * x, fma(low, x, fma(high, x, -(high * x)))
    high, low = _extended_power(x, exponent // 2)
    return high * high, fma(high + high, low, fma(high, high, -(high * high)))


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
        careful = np.where(np.isinf(x) | np.isinf(y), np.inf, np.sqrt(fma(large, large, small * small)) * undo)
        square = fma(x, x, y * y)
        is_ordinary = (square < 2.0**1000) & ((square > 2.0**-900) | (a + b == 0.0))
        return rarely(~is_ordinary, careful, np.sqrt(square))
    return np.where(np.isinf(x) | np.isinf(y), np.inf, length)


@operator("f", reference=widened(np.cbrt), cost=30, ulp=2, precise=lambda mp, x: mp.sign(x) * mp.cbrt(abs(x)))
def cbrt(x: Real) -> Real:
    """Return the cube root. It is exact for cubes.

    Newton's method refines the root's reciprocal, which takes no division.
    """
    magnitude = np.abs(x)
    # The last residual would underflow. The factor is a cube.
    is_tiny = magnitude < pick(x, 2.0**-90, 2.0**-900)
    a = np.where(is_tiny, magnitude * 2.0**66, magnitude)
    y = _guess_inverse_cube_root(a)
    for polynomial in _CUBE_ROOT_STEPS[: pick(x, 1, 2)]:
        excess = fma(a * y, -(y * y), 1.0)
        y = fma(y * excess, horner(excess, polynomial), y)
    square = y * y
    root = a * square
    root = fma(fma(root * root, -root, a), square * (1 / 3), root)
    root = np.where(is_tiny, root * 2.0**-22, root)
    return np.where((a > 0.0) & (a < np.inf), np.copysign(root, x), x)


def _guess_inverse_cube_root(a: Real) -> Real:
    """Return a**(-1 / 3) within 3.5%. A float's bits are nearly its logarithm, which float arithmetic divides by -3."""
    width = fraction_width(a)
    shift = pick(a, 9, 12)
    logarithm = from_bits((to_bits(a) >> shift) | ((bias_of(a) + width) << width))
    offset = 4 / 3 * (2.0**width + (bias_of(a) - 0.0496) * 2.0 ** (width - shift))
    return from_bits(to_bits(fma(logarithm, -1 / 3, offset)) << shift)
