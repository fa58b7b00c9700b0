"""The remainder of a division that truncates."""

from typing import Any

import numpy as np

from thalweg.ir.operators.elementary.floats import Real, pick
from thalweg.ir.operators.primitives import fma, rarely
from thalweg.ir.operators.rows import operator, primitive


@primitive("f", llvm={"f": "libm fmod"}, cost=100)
def system_fmod(x: Any, y: Any) -> Any:
    """Call the C library's `fmod` on each lane. Only for the `slow` operand of `rarely`."""
    return np.fmod(x, y)


def _short_remainder(a: Real, b: Real) -> Real:
    """Return the remainder of magnitudes whose quotient is small enough for a float to hold every integer up to it."""
    # The rounded quotient is at worst one too large, and either way the difference is exact.
    rest = fma(-np.trunc(a / b), b, a)
    return np.where(a < b, a, np.where(rest < 0.0, rest + b, rest))


@operator("iuf", llvm={"i": "divide srem", "u": "divide urem"}, cost=25)
def fmod(x: Real, y: Real) -> Real:
    """Return what is left of `x` after a division by `y` that rounds towards zero. It is exact."""
    a, b = np.abs(x), np.abs(y)
    limit = pick(x, 2.0**24, 2.0**53)
    in_two_steps = _short_remainder(_short_remainder(a, b * limit), b)
    # Past that the work grows with the exponents, which takes a loop.
    needs_loop = (a / b >= limit * limit) & (a < np.inf) & (b > 0.0)
    rest = rarely(a / b >= limit, rarely(needs_loop, system_fmod(a, b), in_two_steps), _short_remainder(a, b))
    return np.copysign(rest, x)
