"""What the elementary functions of float32 and float64 share: the two formats, and polynomials.

Those functions are written in the compiler's input language. Every `if` and `for` depends only on dtypes and constants,
so each function reduces to one expression, without tables, that is inlined into vector loops. The same code runs on
NumPy arrays, which is how it is tested.

Two devices recur. Adding a `rounder`, a number so large that its last place is 1, rounds a float to an integer and
leaves that integer in the low bits of the sum, with no conversion instruction. And a clamp is spelled
`np.where(x > limit, limit, x)`, which is one instruction and lets NaN through.

`fma` rounds once on every processor, which is slow on those that lack the instruction. So a step whose second rounding
costs little is a `multiply_add`, and a function must keep its bound both ways: check it with THALWEG_CPU=x86-64-v2 too.

A name that ends in `_low` is a correction to the value without that ending: together they hold more digits.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

from thalweg.ir.operators.primitives import fma, multiply_add

Real = Any
Bits = Any
Mask = Any
Polynomial = tuple[float, ...]
Step = Callable[[Real, Real, Real], Real]
Constant = TypeVar("Constant")

LN2 = 0.6931471805599453
LOG2_E = 1.4426950408889634


def pick(x: Real, single: Constant, double: Constant) -> Constant:
    if x.dtype == np.float32:
        return single
    return double


def fraction_width(x: Real) -> int:
    return pick(x, 23, 52)


def bias_of(x: Real) -> int:
    return pick(x, 127, 1023)


def rounder_of(x: Real) -> float:
    return pick(x, 1.5 * 2.0**23, 1.5 * 2.0**52)


def to_bits(x: Real) -> Bits:
    if x.dtype == np.float32:
        return x.view(np.uint32)
    return x.view(np.uint64)


def from_bits(bits: Bits) -> Real:
    if bits.dtype == np.uint32:
        return bits.view(np.float32)
    return bits.view(np.float64)


def is_not_positive_normal(x: Real) -> Mask:
    # One more in the exponent field wraps infinity and NaN round, so a single signed comparison finds every case.
    if x.dtype == np.float32:
        return (to_bits(x) + (1 << 23)).view(np.int32) < (2 << 23)
    return (to_bits(x) + (1 << 52)).view(np.int64) < (2 << 52)


def clamp(x: Real, low: float, high: float) -> Real:
    return at_most(at_least(x, low), high)


def horner(x: Real, polynomial: Polynomial, step: Step = multiply_add) -> Real:
    total = polynomial[-1]
    for coefficient in polynomial[-2::-1]:
        total = step(total, x, coefficient)
    return total


def evaluate(x: Real, square: Real, polynomial: Polynomial, step: Step = multiply_add) -> Real:
    """Evaluate the even and the odd terms apart, which halves the chain of dependent instructions."""
    return step(horner(square, polynomial[1::2], step), x, horner(square, polynomial[::2], step))


def series(x: Real, polynomial: Polynomial, lead: int, step: Step = multiply_add) -> Real:
    """As `evaluate`, but the first `lead` terms, whose roundings count the most, are added one by one."""
    total = evaluate(x, x * x, polynomial[lead:], step)
    for coefficient in polynomial[lead - 1 :: -1]:
        total = fma(total, x, coefficient)
    return total


def at_most(x: Real, limit: Real) -> Real:
    return np.where(x > limit, limit, x)


def at_least(x: Real, limit: Real) -> Real:
    return np.where(x < limit, limit, x)


def sign_bit(x: Real) -> Bits:
    return to_bits(x) & pick(x, 1 << 31, 1 << 63)


def parity_bit(rounded: Real) -> Bits:
    """Return the sign bit if the sum of a rounder and n holds an odd n, and else zero."""
    return to_bits(rounded) << pick(rounded, 31, 63)


def is_set(sign: Bits) -> Mask:
    """Tell whether the highest bit is set."""
    return sign.view(np.int32 if sign.dtype == np.uint32 else np.int64) < 0


def flip_sign(x: Real, sign: Bits) -> Real:
    return from_bits(to_bits(x) ^ sign)


def rough_reciprocal(x: Real) -> Real:
    """Return 1 / x within an eighth, for a positive normal x. It is exact at powers of two."""
    return from_bits((2 * bias_of(x) << fraction_width(x)) - to_bits(x))


def add_smaller(large: Real, small: Real) -> tuple[Real, Real]:
    """Return a sum and what its rounding lost. `large` must be a multiple of the last place of `small` (Dekker)."""
    total = large + small
    return total, (large - total) + small


def add_exactly(a: Real, b: Real) -> tuple[Real, Real]:
    """Return a sum and what its rounding lost (Knuth)."""
    total = a + b
    from_b = total - a
    return total, (a - (total - from_b)) + (b - from_b)


def multiply_exactly(a: Real, b: Real) -> tuple[Real, Real]:
    """Return a product and what its rounding lost."""
    product = a * b
    return product, fma(a, b, -product)


def add_product(large: Real, a: Real, b: Real) -> tuple[Real, Real]:
    """Return `large + a * b` and what its rounding lost, provided that the sum's distance from `large` is exact."""
    total = fma(a, b, large)
    return total, fma(a, b, large - total)
