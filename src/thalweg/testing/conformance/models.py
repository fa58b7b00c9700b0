"""The exact operators on Python's integers and fractions, which neither wrap nor round until they are told to.

The interpreter evaluates a row's NumPy reference, so that reference cannot also be its judge. These are the second
opinion. A row needs none: without one it is held to its reference alone.
"""

import functools
import math
import operator
from collections.abc import Callable
from fractions import Fraction
from typing import Any

from thalweg.ir.dtypes import BOOL, INT32, DType, kind_of, limits
from thalweg.testing.conformance.inputs import float_info

Number = int | Fraction
Model = Callable[..., Number]
"""Takes the operands' dtype, the result's, and finite operands. Raises ZeroDivisionError where it has no answer."""

_limits = functools.cache(limits)


@functools.cache
def _format(dtype: DType) -> tuple[int, int, float]:
    info = float_info(dtype)
    return int(info.nmant), int(info.minexp), float(info.max)


def nearest(value: Number, dtype: DType) -> float:
    """The nearest number of a float type, ties to even; an infinity if that is too large."""
    fraction_bits, least_exponent, greatest = _format(dtype)
    top, bottom = abs(value.numerator), value.denominator
    exponent = top.bit_length() - bottom.bit_length()
    exponent -= (top << max(-exponent, 0)) < (bottom << max(exponent, 0))
    last_place = max(exponent, least_exponent) - fraction_bits
    top, bottom = top << max(-last_place, 0), bottom << max(last_place, 0)
    steps, rest = divmod(top, bottom)
    steps += (2 * rest, steps % 2) > (bottom, 0)
    size = math.ldexp(steps, last_place) if steps.bit_length() + last_place <= 1024 else math.inf
    return (-1 if value < 0 else 1) * (size if size <= greatest else math.inf)


def _wrapped(value: int, dtype: DType) -> int:
    low, high = _limits(dtype)
    return int((value - low) % (high - low + 1) + low)


def stored(value: Number, dtype: DType) -> bool | int | float:
    """What an exact result becomes in a dtype."""
    if dtype is BOOL:
        return value != 0
    return _wrapped(int(value), dtype) if dtype.kind in "iu" else nearest(value, dtype)


def _clamped(value: Number, dtype: DType) -> Number:
    if dtype is BOOL:
        return value > 0
    low, high = _limits(dtype) if dtype.kind in "iu" else (-(most := Fraction(_format(dtype)[2])), most)
    return max(low, min(value, high))


def _cast(source: DType, target: DType, x: Number) -> Number:
    if kind_of(source) == "f" and target.kind in "iu":
        return _clamped(math.trunc(x), INT32 if target.itemsize < 4 else target)
    return x


def _division(function: Callable[[Any, Any], Number]) -> Model:
    return lambda dtype, _, a, b: 0 if b == 0 and dtype.kind in "iu" else function(a, b)


def _floor_divide(dtype: DType, _: DType, a: Number, b: Number) -> Number:
    if dtype.kind in "iu":
        return a // b if b else 0
    # NumPy's quotient of floats is rounded along the way, which shows once it has nearly as many digits as they do.
    if abs(quotient := a // b) >> max(_format(dtype)[0] - 2, 0):
        raise ZeroDivisionError
    return quotient


def _shift(function: Callable[[int, int, int], int]) -> Model:
    """A count outside the width shifts every bit out."""

    def model(dtype: DType, _: DType, x: int, count: int) -> int:
        width = 8 * dtype.itemsize
        return function(x, count if 0 <= count < width else width, width)

    return model


def _root(x: Number) -> Number:
    """Not the root itself, but a number that rounds as it does: 1,200 bits after the point, and a half for the rest."""
    if x < 0:
        raise ZeroDivisionError
    square = (x.numerator << 2400) // x.denominator
    root = math.isqrt(square)
    return Fraction(2 * root + (root * root != square), 1 << 1201)


def _overflows(function: Callable[[int, int], int]) -> Model:
    return lambda dtype, _, a, b: _wrapped(function(a, b), dtype) != function(a, b)


def _saturating(function: Callable[..., Number]) -> Model:
    return lambda _, result, *operands: _clamped(function(*operands), result)


def _untyped(function: Callable[..., Any]) -> Model:
    return lambda _, __, *operands: function(*operands)


_FORMULAS: dict[str, Callable[..., Any]] = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "product": operator.mul,
    "divide": operator.truediv,
    "positive": operator.pos,
    "conjugate": operator.pos,
    "negative": operator.neg,
    "absolute": abs,
    "square": lambda x: x * x,
    "reciprocal": lambda x: 1 / x,
    "sqrt": _root,
    "sign": lambda x: (x > 0) - (x < 0),
    "floor": math.floor,
    "ceil": math.ceil,
    "trunc": math.trunc,
    "rint": round,
    "maximum": max,
    "minimum": min,
    "fmax": max,
    "fmin": min,
    "heaviside": lambda x, at_zero: int(x > 0) if x else at_zero,
    "modf_fraction": lambda x: x - math.trunc(x),
    "leaky_relu": lambda x, slope: x if x > 0 else x * slope,
    "relu": lambda x: max(x, 0),
    "fma": lambda a, b, c: a * b + c,
    "multiply_add": lambda a, b, c: a * b + c,
    "fms": lambda a, b, c: a * b - c,
    "fnma": lambda a, b, c: -a * b + c,
    "fnms": lambda a, b, c: -a * b - c,
    "power": lambda x, n: pow(x, max(n, 0), 2**64),
    "equal": operator.eq,
    "not_equal": operator.ne,
    "less": operator.lt,
    "less_equal": operator.le,
    "greater": operator.gt,
    "greater_equal": operator.ge,
    "bitwise_and": operator.and_,
    "bitwise_or": operator.or_,
    "bitwise_xor": operator.xor,
    "and_not": lambda a, b: a & ~b,
    "bitwise_count": int.bit_count,
    "where": lambda condition, chosen, otherwise: chosen if condition else otherwise,
    "rarely": lambda condition, chosen, otherwise: chosen if condition else otherwise,
}

MODELS: dict[str, Model] = {
    **{name: _untyped(formula) for name, formula in _FORMULAS.items()},
    "cast": _cast,
    "narrow": _cast,
    "saturating_cast": _saturating(operator.pos),
    "add_saturate": _saturating(operator.add),
    "sub_saturate": _saturating(operator.sub),
    "floor_divide": _floor_divide,
    "remainder": _division(operator.mod),
    "truncating_divide": _division(lambda a, b: math.trunc(Fraction(a, b))),
    "multiply_high": lambda dtype, _, a, b: a * b >> 64,
    "fmod": _division(lambda a, b: a - b * math.trunc(Fraction(a, b))),
    "invert": lambda dtype, _, x: not x if dtype is BOOL else ~x,
    "left_shift": _shift(lambda x, count, _: x << count),
    "right_shift": _shift(lambda x, count, _: x >> count),
    "shift_right_logical": _shift(lambda x, count, width: x % 2**width >> count),
    "add_overflows": _overflows(operator.add),
    "subtract_overflows": _overflows(operator.sub),
    "multiply_overflows": _overflows(operator.mul),
}
