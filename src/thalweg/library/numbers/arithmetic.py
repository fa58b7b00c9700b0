"""Arithmetic on Python's own numbers, which raises where NumPy's wraps or gives infinity."""

import functools
import math
from collections.abc import Callable
from operator import index
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import (
    Outside,
    Scalar,
    View,
    as_scalar,
    is_number,
    is_static,
    python_scalar,
    python_type,
    type_name,
)
from thalweg.ir.conditions import decide
from thalweg.ir.dtypes import BOOL, COMPLEX128, FLOAT64, INT64, INT64_MIN, UINT64, kind_of
from thalweg.ir.expressions import Apply, Const, Expr, all_of, apply, compare, convert, from_poly, to_poly
from thalweg.ir.operators import OPERATORS
from thalweg.ir.trip_counts import is_moderate
from thalweg.library.emit.scalars import cast, require_fit
from thalweg.library.numbers.exactness import compare_with_float, divides_as_floats, quotient
from thalweg.library.numbers.wide_integers import COMPARISONS, is_signed, is_wide, unsigned
from thalweg.library.registry import define
from thalweg.symbolic.polynomial import Poly

# A result with more terms, or more factors in one, stays an operation instead of a polynomial.
_MOST_TERMS, _MOST_FACTORS = 12, 4


def arithmetic(context: Context, operator: str, *values: Any) -> Any:
    """Apply the Python operator that stands for this row to Python numbers, of which one at least is dynamic."""
    kinds = [python_type(value) for value in values]
    if complex in kinds:
        return python_scalar(_complex(context, operator, *(cast(value, COMPLEX128) for value in values)))
    if float in kinds or operator == "divide":
        if "f" not in OPERATORS[operator].kinds:
            context.fail(TypeError, f"unsupported operand type for {operator}: 'float'")
        if operator == "divide" and float not in kinds and not divides_as_floats(context, *values):
            return context.inline(quotient, *values)
        if operator.startswith(COMPARISONS) and int in kinds:
            return python_scalar(compare_with_float(context, operator, *values))
        return python_scalar(_real(context, operator, *(cast(value, FLOAT64) for value in values)))
    if any(map(is_wide, values)):
        if (result := unsigned(context, operator, *values)) is not None:
            return result
        for value in values:
            context.require_64_bits(is_signed(value))
    if operator.startswith("bitwise") and int not in kinds:
        return python_scalar(apply(operator, *(as_scalar(value).expr for value in values)))
    if operator == "power":
        return context.inline(_integer_power, *(python_scalar(cast(value, INT64)) for value in values))
    return python_scalar(_integer(context, operator, *(cast(value, INT64) for value in values)))


def _complex(context: Context, operator: str, *operands: Expr) -> Expr:
    if "c" not in OPERATORS[operator].kinds or operator.startswith(("less", "greater")):
        context.fail(TypeError, f"unsupported operand type for {operator}: 'complex'")
    if operator == "divide":
        _require_divisor(context, operands[1])
    if operator == "power" and operands[1] is Const(2, COMPLEX128):
        return apply("square", operands[0])
    if operator == "power":
        zero, real, imag = Const(0, FLOAT64), apply("real", operands[1]), apply("imag", operands[1])
        inverts = apply("bitwise_or", apply("less", real, zero), apply("not_equal", imag, zero))
        is_undefined = all_of(apply("equal", operands[0], Const(0, COMPLEX128)), inverts)
        context.check(apply("invert", is_undefined), ZeroDivisionError, "zero to a negative or complex power")
    return apply(operator, *operands)


def _real(context: Context, operator: str, *operands: Expr) -> Expr:
    zero = Const(0, FLOAT64)
    if operator in ("divide", "floor_divide", "remainder"):
        _require_divisor(context, operands[1])
    result = apply(operator, *operands)
    if operator == "power":
        base, exponent = operands
        inverts_zero = all_of(apply("equal", base, zero), apply("less", exponent, zero), apply("isfinite", exponent))
        context.check(apply("invert", inverts_zero), ZeroDivisionError, "0.0 cannot be raised to a negative power")
        is_fraction = apply("less", apply("floor", exponent), exponent)
        is_complex = all_of(is_fraction, apply("less", base, zero), apply("isfinite", base))
        context.check(apply("invert", is_complex), UnsupportedError, "this power of a negative float is complex")
        _require_range(context, result, operands)
    return result


def _require_divisor(context: Context, divisor: Expr) -> None:
    if isinstance(divisor, Apply) and divisor.operator == "cast" and divisor.operands[0].dtype is INT64:
        divisor = divisor.operands[0]
    if (polynomial := to_poly(divisor)) is None or not context.surely(1, polynomial):
        context.check(apply("not_equal", divisor, Const(0, divisor.dtype)), ZeroDivisionError, "division by zero")


def _require_range(context: Context, result: Expr, operands: tuple[Expr, ...]) -> None:
    overflows = all_of(apply("isinf", result), *(apply("isfinite", operand) for operand in operands))
    context.check(apply("invert", overflows), OverflowError, "math range error")


def _integer(context: Context, operator: str, *operands: Expr) -> Expr:
    first, last = operands[0], operands[-1]
    match operator:
        case "add" | "subtract" | "multiply":
            left, right = context.polynomial(first), context.polynomial(last)
            overflows = apply(f"{operator}_overflows", from_poly(left), from_poly(right))
            context.require_64_bits(apply("invert", overflows))
            exact: Poly = {"add": Poly.__add__, "subtract": Poly.__sub__, "multiply": Poly.__mul__}[operator](
                left, right
            )
            is_simple = len(exact.terms) <= _MOST_TERMS and all(
                len(monomial) <= _MOST_FACTORS for monomial, _ in exact.terms
            )
            return from_poly(exact) if is_simple else apply(operator, from_poly(left), from_poly(right))
        case "negative":
            return _integer(context, "subtract", Const(0, INT64), first)
        case "invert":
            return from_poly(-1 - context.polynomial(first))
        case "positive":
            return first
        case "absolute":
            negated = context.polynomial(_integer(context, "negative", first))
            return from_poly(context.facts.maximum(negated, -negated))
        case "floor_divide" | "remainder":
            _require_divisor(context, last)
            left, right = context.polynomial(first), context.polynomial(last)
            if operator == "floor_divide":
                overflows = all_of(compare("equal", right, -1), compare("equal", left, INT64_MIN))
                context.require_64_bits(apply("invert", overflows))
            varying = left - left.offset
            if right.constant and left.offset and not varying.is_atom and not _is_moderate(context, varying):
                # An atom is divided without its offset, and so might not fit.
                return apply(operator, first, last)
            whole = context.facts.floor_divide(left, right)
            return from_poly(whole if operator == "floor_divide" else left - whole * right)
        case "left_shift" | "right_shift":
            context.check(apply("greater_equal", last, Const(0, INT64)), ValueError, "negative shift count")
            if isinstance(last, Const) and last.value < 63:
                scale = Const(1 << int(last.value), INT64)
                return _integer(context, "multiply" if operator == "left_shift" else "floor_divide", first, scale)
            if operator == "left_shift":
                restored = apply("right_shift", apply(operator, first, last), last)
                context.require_64_bits(apply("equal", restored, first))
    result = apply(operator, *operands)
    if result.dtype is BOOL and (truth := decide(context.facts, result)) is not None:
        return Const(truth, BOOL)
    return result


def _is_moderate(context: Context, value: Poly) -> bool:
    return is_moderate(value, context.facts, context.assumptions.sizes) or context.facts.fits(value)


def _integer_power(base: int, exponent: int) -> int | float:
    if exponent < 0:
        return float(base) ** exponent
    if exponent == 2:
        return base * base
    result = 1
    while exponent > 0:
        if exponent % 2:
            result *= base
        exponent //= 2
        if exponent > 0:
            base *= base
    return result


def one_number(context: Context, value: Any) -> Any:
    """The number that `float()` and its like take the value for."""
    if isinstance(value, View):
        if value.ndim:
            context.fail(TypeError, "only 0-dimensional arrays can be converted to Python scalars")
        return context.load(value.memlet)
    if isinstance(value, Outside) or (not is_number(value) and hasattr(python_type(value), "__float__")):
        raise NoLoweringError(f"converting a {type_name(value)}")
    if not is_number(value) or python_type(value) is complex:
        context.fail(TypeError, f"must be a real number, not {type_name(value)}")
    return value


def statically(context: Context, function: Callable[..., Any], *arguments: Any, **keywords: Any) -> Any:
    """Call a pure function now. If it raises, so does the program."""
    try:
        return function(*arguments, **keywords)
    except (ArithmeticError, LookupError, TypeError, ValueError) as error:
        context.fail(type(error), str(error))


@define(float)
def to_float(context: Context, value: Any = 0.0) -> Any:
    if isinstance(value, str | bytes | int):
        return statically(context, float, value)
    return python_scalar(cast(one_number(context, value), FLOAT64))


@define(index)
def to_index(context: Context, value: Any) -> Any:
    if not isinstance(value, Scalar | View | int):
        raise NoLoweringError(f"a {type_name(value)} as an index")
    context.as_index(value)
    return to_int(context, value)


@define(int, math.trunc)
def to_int(context: Context, value: Any = 0) -> Any:
    if isinstance(value, str | bytes | int | float):
        return statically(context, int, value)
    expr = as_scalar(one_number(context, value)).expr
    if isinstance(expr, Const):
        return statically(context, int, expr.value)
    if expr.dtype is UINT64:
        return python_scalar(expr)
    require_fit(context, expr, INT64, is_pythons=True)
    return python_scalar(convert(expr, INT64))


def _rounding(operator: str, context: Context, value: Any) -> Any:
    if type(value) in (int, float):
        return statically(context, getattr(math, operator, round), value)
    scalar = as_scalar(one_number(context, value))
    return to_int(context, Scalar(apply(operator, scalar.expr)) if kind_of(scalar.dtype) == "f" else scalar)


for _function, _operator in ((math.floor, "floor"), (math.ceil, "ceil"), (round, "rint")):
    define(_function)(functools.partial(_rounding, _operator))


def _outside_domain(name: str, x: Expr, y: Expr) -> Expr | None:
    def test(operator: str, value: Expr, limit: float) -> Expr:
        return apply(operator, value, Const(limit, FLOAT64))

    match name:
        case "sqrt" | "acosh":
            return test("less", x, name == "acosh")
        case "log" | "log2" | "log10" | "log1p":
            return test("less_equal", x, -(name == "log1p"))
        case "sin" | "cos" | "tan":
            return apply("isinf", x)
        case "asin" | "acos" | "atanh":
            return test("greater_equal" if name == "atanh" else "greater", apply("absolute", x), 1)
        case "fmod":
            undefined = apply("bitwise_or", apply("isinf", x), test("equal", y, 0))
            return all_of(undefined, apply("equal", x, x), apply("equal", y, y))
        case "pow":
            no_root = all_of(test("less", x, 0), apply("isfinite", x), apply("less", apply("floor", y), y))
            return apply("bitwise_or", no_root, all_of(test("equal", x, 0), test("less", y, 0), apply("isfinite", y)))
    return None


def _math(name: str, operator: str, context: Context, *values: Any) -> Any:
    if is_static(values):
        return statically(context, getattr(math, name), *values)
    if name == "log" and len(values) == 2:
        return arithmetic(context, "divide", *(as_scalar(_math(name, operator, context, value)) for value in values))
    if len(values) != OPERATORS[operator].arity:
        raise UnsupportedError(f"math.{name} takes {OPERATORS[operator].arity} arguments in compiled code")
    operands = tuple(cast(one_number(context, value), FLOAT64) for value in values)
    if (undefined := _outside_domain(name, operands[0], operands[-1])) is not None:
        context.check(apply("invert", undefined), ValueError, "math domain error")
    result = apply(operator, *operands)
    if name in ("exp", "exp2", "expm1", "sinh", "cosh", "pow"):
        _require_range(context, result, operands)
    return python_scalar(result)


_MATH = {"fabs": "absolute", "pow": "power"} | {
    f"a{name}": f"arc{name}" for name in "sin cos tan tan2 sinh cosh tanh".split()
}
_SAME_NAMES = """
    fmod sqrt cbrt hypot copysign isnan isinf isfinite exp exp2 expm1 log log2 log10 log1p sin cos tan sinh cosh tanh
    erf erfc fma
"""
_MATH |= {name: name for name in _SAME_NAMES.split() if hasattr(math, name)}
for _name, _operator in _MATH.items():
    define(getattr(math, _name))(functools.partial(_math, _name, _operator))


@define(math.radians, composite=True)
def radians(x: float) -> float:
    return float(x) * (math.pi / 180)


@define(math.degrees, composite=True)
def degrees(x: float) -> float:
    return float(x) * (180 / math.pi)


@define(math.isclose, composite=True)
def is_close(a: float, b: float, *, rel_tol: float = 1e-09, abs_tol: float = 0.0) -> bool:
    if rel_tol < 0.0 or abs_tol < 0.0:
        raise ValueError("tolerances must be non-negative")
    a, b, gap = float(a), float(b), abs(float(b) - float(a))
    is_near = gap <= abs(float(rel_tol) * b) or gap <= abs(float(rel_tol) * a) or gap <= float(abs_tol)
    return a == b or (is_near and not (math.isinf(a) or math.isinf(b)))


@define(math.modf, composite=True)
def modf(x: float) -> tuple[float, float]:
    fraction, whole = np.modf(float(x))
    return float(fraction), float(whole)


@define(math.frexp, composite=True)
def frexp(x: float) -> tuple[float, int]:
    fraction, exponent = np.frexp(float(x))
    return float(fraction), int(exponent)


@define(math.ldexp, composite=True)
def ldexp(x: float, exponent: int) -> float:
    if not isinstance(exponent, int):
        raise TypeError("Expected an int as second argument to ldexp.")
    scaled = float(np.ldexp(float(x), int(exponent)))
    if math.isinf(scaled) and math.isfinite(x):
        raise OverflowError("math range error")
    return scaled


@define(math.nextafter, composite=True)
def nextafter(x: float, toward: float) -> float:
    return float(np.nextafter(float(x), float(toward)))
