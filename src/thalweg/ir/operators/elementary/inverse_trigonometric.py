"""The inverse trigonometric functions. Each is a whole number of quarter turns, plus an odd polynomial."""

import numpy as np

from thalweg.ir.operators.elementary import coefficients
from thalweg.ir.operators.elementary.floats import (
    Mask,
    Real,
    at_most,
    flip_sign,
    is_set,
    pick,
    series,
    sign_bit,
    to_bits,
)
from thalweg.ir.operators.primitives import fma, multiply_add
from thalweg.ir.operators.rows import operator


def _angle(quarters: Real, t: Real, square: Real, tail: Real) -> Real:
    """Return quarters * pi / 2 + t + t * square * tail. Where the last sum cancels, it is exact."""
    pi, pi_low, _ = pick(t, coefficients.PI_32, coefficients.PI_64)
    return fma(quarters, pi / 2, t + fma(t * square, tail, quarters * (pi_low / 2)))


def _count(condition: Mask, quarters: int, like: Real) -> Real:
    return np.where(condition, like.dtype.type(quarters), 0.0)


def _reduce_for_arcsine(a: Real) -> tuple[Mask, Real, Real, Real]:
    """Return where a is past a half, the chord sqrt(2 - 2a), a square, and the arcsine's polynomial of that square.

    Past a half, arccos(a) is twice the arcsine of half the chord.
    """
    versine = multiply_add(a, -0.5, 0.5)
    square = at_most(a * a, versine)
    tail = series(square, pick(a, coefficients.ASIN_32, coefficients.ASIN_64), 1)
    return a > 0.5, np.sqrt(versine * 4.0), square, tail


@operator("f", cost=35, ulp=2, precise="asin")
def arcsin(x: Real) -> Real:
    """Return the inverse sine."""
    a = np.abs(x)
    is_far, chord, square, tail = _reduce_for_arcsine(a)
    return flip_sign(_angle(_count(is_far, 1, x), np.where(is_far, -chord, a), square, tail), sign_bit(x))


@operator("f", cost=35, ulp=2, precise="acos")
def arccos(x: Real) -> Real:
    """Return the inverse cosine."""
    is_far, chord, square, tail = _reduce_for_arcsine(np.abs(x))
    quarters = np.where(is_far, _count(x < 0.0, 2, x), 1.0)
    return _angle(quarters, np.where(is_far, flip_sign(chord, sign_bit(x)), -x), square, tail)


def _arctangent(quarters: Real, t: Real) -> Real:
    square = t * t
    # The terms shrink so slowly that rounding each twice would take float64 to the bound.
    tail = series(square, pick(t, coefficients.ATAN_32, coefficients.ATAN_64), 3, pick(t, multiply_add, fma))
    return _angle(quarters, t, square, tail)


@operator("f", cost=35, ulp=2, precise="atan")
def arctan(x: Real) -> Real:
    """Return the inverse tangent."""
    a = np.abs(x)
    angle = _arctangent(_count(a > 1.0, 1, x), np.where(a > 1.0, -1.0 / a, a))
    # Programs take 4 * arctan(1) for pi, and the polynomial's roundings are at their worst there.
    return flip_sign(np.where(a == 1.0, np.pi / 4, angle), sign_bit(x))


@operator("f", cost=45, ulp=2, precise="atan2")
def arctan2(y: Real, x: Real) -> Real:
    """Return the angle of the point (x, y), from -pi to pi."""
    height, width = np.abs(y), np.abs(x)
    is_steep = height > width
    ratio = np.where(is_steep, -width, height) / np.where(is_steep, height, width)
    is_left = is_set(to_bits(x))
    quarters = np.where(is_steep, 1.0, _count(is_left, 2, x))
    # A diagonal needs no polynomial, and two zeros or two infinities have no quotient.
    is_tied = height == width
    quarters = np.where(is_tied & (height > 0.0), fma(quarters, 0.5, 0.5), quarters)
    return np.copysign(_arctangent(quarters, np.where(is_tied, 0.0, flip_sign(ratio, sign_bit(x)))), y)
