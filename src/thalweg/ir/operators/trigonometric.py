"""The trigonometric functions and their inverses."""

from typing import Any

import numpy as np

from thalweg.ir.operators import coefficients
from thalweg.ir.operators.floats import Mask, Polynomial, Real, evaluate, from_bits, pick, rounder_of, to_bits
from thalweg.ir.operators.primitives import fma, rarely
from thalweg.ir.operators.rows import add_row, operator, primitive

_INVERSE_PI = 0.3183098861837907


@primitive("f", llvm={"f": "libm sin"}, cost=100, ulp=1, precise="sin")
def system_sin(x: Any) -> Any:
    """Call the C library's sine on each lane. Only for the `slow` operand of `rarely`."""
    return np.sin(x.astype(np.float64)).astype(x.dtype)


@primitive("f", llvm={"f": "libm cos"}, cost=100, ulp=1, precise="cos")
def system_cos(x: Any) -> Any:
    """Call the C library's cosine on each lane. Only for the `slow` operand of `rarely`."""
    return np.cos(x.astype(np.float64)).astype(x.dtype)


def _signed_sine(x: Real, multiple: Real, pi: Polynomial, rounded: Real) -> Real:
    """Return sin(x - multiple * pi), negated if the integer in the low bits of `rounded` is odd."""
    r = x
    for part in pi:
        r = fma(multiple, -part, r)
    polynomial = pick(x, coefficients.SIN_32, coefficients.SIN_64)
    square = r * r
    fourth = square * square
    # Near pi / 2 this ratio makes up over half of the result, so its leading term is rounded only once.
    ratio = fma(square, polynomial[0], fourth * evaluate(square, fourth, polynomial[1:]))
    return from_bits(to_bits(fma(r, ratio, r)) ^ (to_bits(rounded) << pick(x, 31, 63)))


def _is_huge_angle(x: Real) -> Mask:
    """Tell where three floats' worth of pi, or a rounded x / pi, is too coarse."""
    return np.abs(x) > pick(x, 2.0**17, 2.0**32)


@operator("fc", cost=30, ulp=2, precise="sin")
def sin(x: Real) -> Real:
    """Return the sine. Reducing by pi rather than pi / 2 needs one polynomial rather than two."""
    rounded = fma(x, _INVERSE_PI, rounder_of(x))
    # Positive parts make every product -0.0 when the multiple is 0, which keeps the sign of a zero x.
    pi = pick(x, coefficients.POSITIVE_PI_32, coefficients.POSITIVE_PI_64)
    return rarely(_is_huge_angle(x), system_sin(x), _signed_sine(x, rounded - rounder_of(x), pi, rounded))


@operator("fc", cost=30, ulp=2, precise="cos")
def cos(x: Real) -> Real:
    """Return the cosine, as the sine of the distance from the nearest odd multiple of pi / 2."""
    rounded = fma(x, _INVERSE_PI, 0.5) + rounder_of(x)
    pi = pick(x, coefficients.PI_32, coefficients.PI_64)
    return rarely(_is_huge_angle(x), system_cos(x), _signed_sine(x, rounded - rounder_of(x) - 0.5, pi, rounded))


add_row("tan", "fc", llvm={"f": "libm tan"}, cost=100, ulp=2, precise="tan")
for _name in ("sin", "cos", "tan", "tan2"):
    add_row(f"arc{_name}", "f", llvm={"f": f"libm a{_name}"}, cost=100, ulp=2, precise=f"a{_name}")
