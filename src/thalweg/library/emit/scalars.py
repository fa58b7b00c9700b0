"""Convert one number to a dtype, in each of the ways that NumPy and Python do."""

import math
import sys
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.importer import supported_dtype
from thalweg.frontend.state.values import Scalar, as_scalar, is_static, type_name
from thalweg.ir.dtypes import FLOAT64, INT64, DType, holds, kind_of, limits
from thalweg.ir.expressions import Apply, Const, Expr, all_of, apply, convert, to_poly


def dtype_argument(value: Any, default: Any = np.float64) -> DType:
    if not is_static(value):
        raise UnsupportedError(f"a {type_name(value)} cannot serve as a dtype in compiled code")
    try:
        return supported_dtype(np.dtype(default if value is None else value))
    except TypeError as error:
        raise UnsupportedError(str(error), "Name a NumPy dtype.") from None


def cast(value: Any, dtype: DType) -> Expr:
    """As `astype` does: it never raises."""
    if type(value) is int and kind_of(dtype) in "fc" and abs(value) <= sys.float_info.max:
        value = float(value)
    scalar = as_scalar(value)
    through = FLOAT64 if scalar.python and scalar.dtype.kind in "iu" and kind_of(dtype) in "fc" else scalar.dtype
    return convert(convert(scalar.expr, through), dtype)


def coerce(context: Context, value: Any, dtype: DType) -> Expr:
    """As a store does: an integer dtype must hold the number, but an unsigned one wraps a NumPy scalar."""
    if type(value) in (bool, int, float, complex):
        try:
            with np.errstate(all="ignore"):
                return Const(np.array(value, dtype)[()], dtype)
        except (OverflowError, TypeError, ValueError) as error:
            context.fail(type(error), str(error))
    scalar = as_scalar(value)
    if scalar.dtype.kind == "c" and dtype.kind not in "bc":
        if scalar.python:
            context.fail(TypeError, f"cannot convert a complex number to {dtype}")
        scalar = Scalar(apply("real", scalar.expr))
    if kind_of(dtype) == "i" or (kind_of(dtype) == "u" and scalar.python):
        require_fit(context, scalar.expr, dtype)
    return cast(scalar, dtype)


def require_fit(context: Context, expr: Expr, dtype: DType, is_pythons: bool = False) -> None:
    """Raise unless the integer dtype holds the number, once that is truncated. Python's own `int` would hold it."""
    source = expr.operands[0] if isinstance(expr, Apply) and expr.operator == "narrow" else expr
    if holds(dtype, expr.dtype) or holds(dtype, source.dtype):
        return
    low, high = limits(dtype)
    message = (expr, f" is out of bounds for {dtype}")
    if kind_of(expr.dtype) == "f":
        context.check(apply("equal", expr, expr), ValueError, "cannot convert float NaN to integer")
        wide, below = convert(expr, FLOAT64), min(low - 1.0, math.nextafter(low, -math.inf))
        tests = [apply("greater", wide, Const(below, FLOAT64)), apply("less", wide, Const(high + 1, FLOAT64))]
        fits = all_of(*tests)
        return context.require_64_bits(fits) if is_pythons else context.check(fits, OverflowError, *message)
    least, most = limits(expr.dtype)
    low, high = max(low, least), min(high, most)
    if expr.dtype is INT64 and (polynomial := to_poly(expr)) is not None:
        if context.surely(low, polynomial) and context.facts.at_most(polynomial, high):
            return
    tests = [apply("greater_equal", expr, Const(low, expr.dtype)), apply("less_equal", expr, Const(high, expr.dtype))]
    context.check(all_of(*tests), OverflowError, *message)
