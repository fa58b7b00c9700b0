"""Payne and Hanek's reduction of angles too large for three floats' worth of pi.

An angle is an integer times a power of two. The leading digits of 1 / (2 pi) turn it into whole turns, which do not
matter, and the trailing ones into less than any rounding. So only a few digits are multiplied, which the power of two
chooses. No float64 lies nearer than 2**-64 turns to a multiple of pi / 2, and no float32 nearer than 2**-32.
"""

import numpy as np

from thalweg.ir.operators.elementary import coefficients
from thalweg.ir.operators.elementary.floats import (
    Bits,
    Mask,
    Real,
    add_smaller,
    multiply_exactly,
    parity_bit,
    pick,
    rounder_of,
)
from thalweg.ir.operators.primitives import fma

Digits = tuple[Real, ...]

_DIGIT = 2.0**-53


def is_huge_angle(x: Real) -> Mask:
    """Tell where three floats' worth of pi, or a rounded x / pi, is too coarse."""
    return np.abs(x) > pick(x, 2.0**17, 2.0**32)


def _choose(condition: Mask, chosen: Digits, otherwise: Digits) -> Digits:
    """Choose digit by digit. Those past the end of `chosen` are never reached when the condition holds."""
    if not chosen or not otherwise:
        return otherwise
    return np.where(condition, chosen[0], otherwise[0]), *_choose(condition, chosen[1:], otherwise[1:])


def _window(x: Real, precision: int, steps: tuple[int, ...], count: int) -> tuple[Real, list[Real]]:
    """Return an integer and `count` digits whose product is x / (2 pi), less whole turns.

    Each step halves the choice of digits, as a barrel shifter does, so that nothing is gathered from memory.
    """
    digits: Digits = coefficients.TURN_DIGITS_64
    for step in steps:
        skips = np.abs(x) >= 2.0 ** (precision - 21 + 53 * step)
        x = np.where(skips, x * _DIGIT**step, x)
        digits = _choose(skips, digits[step:], digits[: count + step - 1])
    return x * 2.0**20, [digits[at] * _DIGIT**at for at in range(count)]


def _nearest(turns: Real, parts: int, offset: float) -> tuple[Real, Real]:
    """Return the nearest (n - offset) / parts, and the sum of a rounder and n."""
    rounded = fma(turns, parts, offset) + rounder_of(turns)
    return (rounded - rounder_of(turns) - offset) * (1 / parts), rounded


def _first_fraction(integer: Real, digit: Real) -> Real:
    rest = fma(integer, digit, -np.rint(integer * digit))
    return rest - np.rint(rest)


def reduce_huge_angle(x: Real, parts: int, offset: float) -> tuple[Real, Real, Bits]:
    """Return r, r_low and the `parity_bit` of n, where x = (n - offset) * 2 pi / parts + r + r_low."""
    pi, pi_low, _ = coefficients.PI_64
    if x.dtype == np.float32:
        integer, digits = _window(x.astype(np.float64), 24, (1,), 3)
        turns = _first_fraction(integer, digits[0])
        nearest, rounded = _nearest(fma(integer, digits[1], turns), parts, offset)
        wide = fma(integer, digits[2], fma(integer, digits[1], turns - nearest)) * (2 * pi)
        r = wide.astype(np.float32)
        return r, (wide - r).astype(np.float32), (parity_bit(rounded) >> 32).astype(np.uint32)

    integer, digits = _window(x, 53, (16, 8, 4, 2, 1), 5)
    turns = _first_fraction(integer, digits[0])
    second, second_low = multiply_exactly(integer, digits[1])
    third, third_low = multiply_exactly(integer, digits[2])
    fourth, fourth_low = multiply_exactly(integer, digits[3])
    second -= np.rint(second)
    nearest, rounded = _nearest(turns + second + second_low + third, parts, offset)
    # With the multiple taken off first, each sum either cancels, and is exact, or is larger than all that follows.
    turns, turns_low = turns - nearest, fma(integer, digits[4], fourth_low)
    for term in (second, second_low, third, third_low, fourth):
        turns, lost = add_smaller(turns, term)
        turns_low += lost
    r, r_low = multiply_exactly(turns, 2 * pi)
    r, r_low = add_smaller(r, fma(turns_low, 2 * pi, fma(turns, 2 * pi_low, r_low)))
    return r, r_low, parity_bit(rounded)
