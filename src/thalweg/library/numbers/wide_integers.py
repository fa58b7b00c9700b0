"""Python ints that use all 64 bits: arithmetic whose result is masked, and the unsigned values that it gives."""

import operator
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Scalar, as_scalar, integer, is_static, python_scalar, python_type
from thalweg.frontend.syntax.hashing import LowBits
from thalweg.ir.dtypes import BOOL, INT64, INT64_MAX, INT64_MIN, UINT64
from thalweg.ir.expressions import TRUE, Const, Expr, apply, convert
from thalweg.library.registry import define

COMPARISONS = ("equal", "not_equal", "less", "greater")
_ROWS = {"sub": "subtract", "mul": "multiply", "lshift": "left_shift", "add": "add"}
_ROWS |= {name: f"bitwise_{name}" for name in ("and", "or", "xor")}


def _bits(value: Any) -> Expr:
    return Const(value % 2**64, UINT64) if isinstance(value, int) else convert(value.expr, UINT64)


def _at_most(context: Context, bits: Expr, limit: int) -> Any:
    """The Python int with these bits, which is known not to be negative nor above the limit."""
    if limit > INT64_MAX:
        return python_scalar(bits)
    value = context.polynomial(convert(bits, INT64))
    context.facts = context.facts.assume(value, limit - value)
    return integer(value)


@define(LowBits)
def low_bits(context: Context, name: str, *values: Any) -> Any:
    left, right = values[0], values[-1]
    if name == "mask":
        return _at_most(context, apply("bitwise_and", _bits(left), _bits(right)), right)
    if is_static(values) or not set(map(python_type, values)) <= {int, bool}:
        return context.call(getattr(operator, name, None) or getattr(operator, name + "_"), *values)
    if len(values) == 1:
        return low_bits(context, "sub", 0 if name == "neg" else -1, left)
    if name == "lshift":
        context.check(context.truth(context.call(operator.ge, right, 0)), ValueError, "negative shift count")
    return python_scalar(apply(_ROWS[name], _bits(left), _bits(right)))


def is_wide(value: Any) -> bool:
    return value > INT64_MAX if type(value) is int else isinstance(value, Scalar) and value.dtype is UINT64


def is_signed(value: Any) -> Expr:
    """Whether an int64 holds it."""
    if type(value) is int:
        return Const(value <= INT64_MAX, BOOL)
    return apply("less_equal", value.expr, Const(INT64_MAX, UINT64)) if is_wide(value) else TRUE


def unsigned(context: Context, row: str, *values: Any) -> Any:
    """An operator on Python ints of which one at least is wide; None if it is for signed arithmetic to do."""
    left, right = values[0], values[-1]
    if row == "remainder" and type(right) is int and right == 2**64:
        return python_scalar(_bits(left))
    if any(type(value) is int and not INT64_MIN <= value < 2**64 for value in values):
        return None
    if row == "bitwise_and" and (masks := [value for value in values if type(value) is int and 0 <= value < 2**64]):
        return _at_most(context, apply(row, _bits(left), _bits(right)), masks[0])
    if row == "bitwise_and" and not all(map(is_wide, values)):
        return python_scalar(apply(row, _bits(left), _bits(right)))
    if row.startswith(COMPARISONS):
        return python_scalar(
            convert(context.call(getattr(np, row), *(Scalar(as_scalar(v).expr) for v in values)).expr, BOOL)
        )
    if not row.startswith(("bitwise", "right_shift", "floor_divide", "remainder")):
        return None
    if any(type(value) is int and value < 0 for value in values):
        return None
    for value in values:
        context.require_64_bits(TRUE if is_wide(value) else context.truth(context.call(operator.ge, value, 0)))
    if row in ("floor_divide", "remainder"):
        context.check(apply("not_equal", _bits(right), Const(0, UINT64)), ZeroDivisionError, "division by zero")
    limits = {
        "right_shift": lambda by: (2**64 - 1) >> by,
        "floor_divide": lambda by: (2**64 - 1) // by,
        "remainder": lambda by: by - 1,
    }
    limit = limits[row](right) if row in limits and type(right) is int else 2**64
    return _at_most(context, apply(row, _bits(left), _bits(right)), limit)
