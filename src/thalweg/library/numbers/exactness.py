"""Python divides two ints, and compares an int with a float, without first rounding the int to a float."""

from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Scalar, as_scalar, python_type
from thalweg.ir.dtypes import FLOAT64
from thalweg.ir.expressions import Const, Expr, apply, convert, to_poly
from thalweg.library.emit.scalars import cast

_EXACT = 2**53
# Without these bits, any integer of 64 bits is a float.
_LOW_BITS = 2**11 - 1


def _is_a_float(context: Context, number: Any) -> bool:
    """Whether the int converts without rounding."""
    if not isinstance(number, Scalar):
        return bool(float(number) == number)
    if python_type(number) is bool:
        return True
    value = to_poly(number.expr)
    return value is not None and context.facts.at_most(value, _EXACT) and context.facts.at_most(-_EXACT, value)


def divides_as_floats(context: Context, dividend: Any, divisor: Any) -> bool:
    if type(divisor) is int and divisor & (divisor - 1) == 0:
        return True
    return _is_a_float(context, dividend) and _is_a_float(context, divisor)


def quotient(dividend: int, divisor: int) -> float:
    rounded = float(dividend) / float(divisor)
    if (abs(float(dividend)) < _EXACT) & (abs(float(divisor)) < _EXACT):
        return rounded
    return float(np.copysign(_long_division(_magnitude(dividend), _magnitude(divisor)), rounded))


def _magnitude(number: int) -> Any:
    return np.uint64((number * (1 - 2 * (number < 0))) & 0xFFFF_FFFF_FFFF_FFFF)


def _long_division(dividend: Any, divisor: Any) -> Any:
    """Find more bits than a float has, and set the last if any are left, so that there is one rounding."""
    whole, rest, scale = dividend // divisor, dividend % divisor, 1.0
    while (whole < 4 * _EXACT) & (rest != 0):
        carry = rest >= divisor - rest
        whole, rest, scale = 2 * whole + carry, 2 * rest - carry * divisor, scale * 0.5
    return np.float64(whole | (rest != 0)) * scale


def compare_with_float(context: Context, operator: str, left: Any, right: Any) -> Expr:
    """Rounding keeps order, so only a tie needs the error that it made."""
    rounded = cast(left, FLOAT64), cast(right, FLOAT64)
    int_is_left = python_type(left) is int
    number, other = (left, right) if int_is_left else (right, left)
    if (type(other) is float and not _EXACT <= abs(other) < np.inf) or _is_a_float(context, number):
        return apply(operator, *rounded)
    errors = _rounding_error(number), Const(0, FLOAT64)
    tie = apply(operator, *(errors if int_is_left else errors[::-1]))
    return apply("where", apply("equal", *rounded), tie, apply(operator, *rounded))


def _rounding_error(number: Any) -> Expr:
    if type(number) is int:
        return Const(float(number - int(float(number))), FLOAT64)
    bits = as_scalar(number).expr
    low = apply("bitwise_and", bits, Const(_LOW_BITS, bits.dtype))
    high = convert(apply("bitwise_xor", bits, low), FLOAT64)
    return apply("add", apply("subtract", high, convert(bits, FLOAT64)), convert(low, FLOAT64))
