"""The trigonometric functions."""

from typing import Any

import numpy as np

from thalweg.ir.operators.elementary import coefficients
from thalweg.ir.operators.elementary.floats import (
    Bits,
    Polynomial,
    Real,
    add_smaller,
    at_least,
    at_most,
    evaluate,
    flip_sign,
    is_set,
    multiply_exactly,
    parity_bit,
    pick,
    rounder_of,
    series,
    sign_bit,
)
from thalweg.ir.operators.elementary.huge_angles import is_huge_angle, reduce_huge_angle
from thalweg.ir.operators.elementary.references import widened
from thalweg.ir.operators.primitives import fma, multiply_add, rarely
from thalweg.ir.operators.rows import operator

_INVERSE_PI = 0.3183098861837907


def _reduced_sine(r: Real) -> Real:
    """Return the sine of at most pi / 2."""
    polynomial = pick(r, coefficients.SIN_32, coefficients.SIN_64)
    square = r * r
    fourth = square * square
    # Near pi / 2 this ratio makes up over half of the result, so its leading term is rounded only once.
    ratio = fma(square, polynomial[0], fourth * evaluate(square, fourth, polynomial[1:]))
    return fma(r, ratio, r)


def _shifted_sine(x: Real, rounded: Real, offset: float, pi: Polynomial) -> Real:
    """Return sin(x + offset * pi), given the sum of a rounder and the integer nearest to x / pi + offset."""
    multiple = rounded - rounder_of(x)
    if offset:
        multiple -= offset
    r = x
    for part in pi:
        r = fma(multiple, -part, r)
    far, _, parity = reduce_huge_angle(x, 2, offset)
    return _reduced_sine(rarely(is_huge_angle(x), flip_sign(far, parity), flip_sign(r, parity_bit(rounded))))


@operator("fc", cost=30, ulp=2, precise="sin")
def sin(x: Real) -> Real:
    """Return the sine.

    Reducing by pi rather than pi / 2 needs one polynomial rather than two.
    """
    # Positive parts make every product -0.0 when the multiple is 0, which keeps the sign of a zero x.
    pi = pick(x, coefficients.POSITIVE_PI_32, coefficients.POSITIVE_PI_64)
    return _shifted_sine(x, fma(x, _INVERSE_PI, rounder_of(x)), 0.0, pi)


@operator("fc", cost=30, ulp=2, precise="cos")
def cos(x: Real) -> Real:
    """Return the cosine.

    It is the sine of the distance from the nearest odd multiple of pi / 2.
    """
    pi = pick(x, coefficients.PI_32, coefficients.PI_64)
    return _shifted_sine(x, fma(x, _INVERSE_PI, 0.5) + rounder_of(x), 0.5, pi)


def _reduced_tangent(r: Real, r_low: Real, parity: Bits) -> Real:
    """Return the tangent of at most pi / 4, or with the parity set that of a quarter turn more."""
    square = r * r
    tail = series(square, pick(r, coefficients.TAN_32, coefficients.TAN_64), 2)
    t, t_low = add_smaller(r, fma(square, fma(r, tail, r_low), r_low))
    # A Newton step takes the roundings of both t and the quotient out of the cotangent.
    quotient = -1.0 / t
    return np.where(is_set(parity), fma(quotient, fma(quotient, t_low, fma(quotient, t, 1.0)), quotient), t)


@operator("fc", cost=45, ulp=2, precise="tan")
def tan(x: Real) -> Real:
    """Return the tangent."""
    a = np.abs(x)
    first, second, third = pick(x, coefficients.PI_32, coefficients.PI_64)
    rounded = fma(a, 2 * _INVERSE_PI, rounder_of(x))
    n = rounded - rounder_of(x)
    product, product_low = multiply_exactly(n, -second / 2)
    r, r_low = add_smaller(fma(n, -first / 2, a), product)
    near = _reduced_tangent(r, r_low + fma(n, -third / 2, product_low), parity_bit(rounded))
    return flip_sign(rarely(is_huge_angle(x), _reduced_tangent(*reduce_huge_angle(a, 4, 0.0)), near), sign_bit(x))


def _less_whole_turns(x: Real) -> Real:
    """Return the distance, which is exact, from the nearest even integer."""
    return multiply_add(np.rint(x * 0.5), -2.0, x)


def _wide_sinpi(x: Any) -> Any:
    whole = np.rint(x)
    sine = np.sin((x - whole) * np.arccos(x.dtype.type(-1)))
    return np.where(sine == 0, np.copysign(0, x), np.where(np.fmod(whole, 2) == 0, sine, -sine))


def _wide_cospi(x: Any) -> Any:
    return _wide_sinpi(0.5 - np.abs(np.fmod(x, 2))) + 0.0


@operator("f", reference=widened(_wide_sinpi), cost=25, ulp=2, precise="sinpi")
def sinpi(x: Real) -> Real:
    """Return sin(pi * x). At an integer it is a zero with the sign of x."""
    pi, pi_low, _ = pick(x, coefficients.PI_32, coefficients.PI_64)
    y = _less_whole_turns(np.abs(x))
    r = at_least(at_most(y, 1.0 - y), -1.0 - y)
    return flip_sign(_reduced_sine(fma(r, pi, r * pi_low)), sign_bit(x))


@operator("f", reference=widened(_wide_cospi), cost=25, ulp=2, precise="cospi")
def cospi(x: Real) -> Real:
    """Return cos(pi * x). Halfway between integers it is 0.0."""
    pi, pi_low, _ = pick(x, coefficients.PI_32, coefficients.PI_64)
    r, r_low = add_smaller(0.5, -np.abs(_less_whole_turns(x)))
    return _reduced_sine(fma(r, pi, fma(r_low, pi, r * pi_low)))
