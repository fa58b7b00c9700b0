"""What the elementary functions of float32 and float64 share: the two formats, and polynomials.

Those functions are written in the compiler's input language. Every `if` and `for` depends only on dtypes and constants,
so each function reduces to one expression, without tables, that is inlined into vector loops. The same code runs on
NumPy arrays, which is how it is tested.

Two devices recur. Adding a `rounder`, a number so large that its last place is 1, rounds a float to an integer and
leaves that integer in the low bits of the sum, with no conversion instruction. And a clamp is spelled
`np.where(x > limit, limit, x)`, which is one instruction and lets NaN through.
"""

from typing import Any, TypeVar

import numpy as np

from thalweg.ir.operators.primitives import fma

Real = Any
Bits = Any
Mask = Any
Polynomial = tuple[float, ...]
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
    x = np.where(x < low, low, x)
    return np.where(x > high, high, x)


def horner(x: Real, polynomial: Polynomial) -> Real:
    total = polynomial[-1]
    for coefficient in polynomial[-2::-1]:
        total = fma(total, x, coefficient)
    return total


def evaluate(x: Real, square: Real, polynomial: Polynomial) -> Real:
    """Evaluate the even and the odd terms apart, which halves the chain of dependent instructions."""
    return fma(horner(square, polynomial[1::2]), x, horner(square, polynomial[::2]))
