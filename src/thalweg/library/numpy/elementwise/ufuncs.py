"""Element-wise functions. NumPy is asked for the dtypes; the operator table gives the meaning."""

import functools
from collections.abc import Sequence
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.importer import supported_dtype
from thalweg.frontend.state.table import NoLoweringError
from thalweg.frontend.state.values import (
    PYTHON_DTYPES,
    Scalar,
    View,
    as_scalar,
    is_number,
    is_python_number,
    python_type,
)
from thalweg.ir.dtypes import BOOL, INT64, INT64_MAX, INT64_MIN, UINT64, DType, kind_of, limits
from thalweg.ir.expressions import FALSE, Const, Expr, all_of, apply, compare
from thalweg.ir.nodes import Elementwise, Operand
from thalweg.ir.operators import OPERATORS, primitives
from thalweg.library.emit.arrays import as_array, as_operand, compute, copy_into, dtype_of, operand_in
from thalweg.library.emit.broadcasting import common_shape, stretch
from thalweg.library.emit.folding import out_argument
from thalweg.library.emit.scalars import cast, coerce, dtype_argument
from thalweg.library.registry import ARRAYS, define

_COMPARISONS = (np.equal, np.not_equal, np.less, np.less_equal, np.greater, np.greater_equal)
_LOGICAL = {
    np.logical_and: "bitwise_and",
    np.logical_or: "bitwise_or",
    np.logical_xor: "bitwise_xor",
    np.logical_not: "invert",
}
_ALIASES: dict[np.ufunc, str] = {np.fabs: "absolute", np.radians: "deg2rad", np.degrees: "rad2deg"}
_FAST_POWERS = {2: "square", 0.5: "sqrt", -1: "reciprocal", 1: "positive"}


def elementwise(
    context: Context,
    operator: str,
    operands: Sequence[Expr | View],
    out: View | None = None,
    target: DType | None = None,
) -> Any:
    """Apply a row to operands that have the dtypes it takes. A conversion gives `target`."""
    dtype = OPERATORS[operator].result([operand.dtype for operand in operands], target)
    views = [operand for operand in operands if isinstance(operand, View)]
    if not views:
        result = Scalar(apply(operator, *operands, dtype=dtype))  # type: ignore[arg-type]
        if out is not None:
            copy_into(context, out, Scalar(cast(result, out.dtype)))
        return out or result
    _require_room(context, out, views)
    shape = out.shape if out else common_shape(context, (view.shape for view in views))
    inputs: list[Operand] = [
        stretch(context, operand, shape, checked=not out).memlet if isinstance(operand, View) else operand
        for operand in operands
    ]
    if out is not None and out.dtype is dtype:
        context.step(Elementwise(shape, dtype, operator), inputs, out.memlet)
        return out
    computed = compute(context, operator, inputs, shape, dtype)
    if out is not None:
        copy_into(context, out, computed)
    return out or computed


def _require_room(context: Context, out: View | None, operands: Sequence[Any]) -> None:
    """Unlike an assignment, a ufunc drops no leading axes of length one."""
    if out is not None and any(isinstance(operand, View) and operand.ndim > out.ndim for operand in operands):
        context.fail(ValueError, "the output has fewer dimensions than an operand")


def promotes_as(value: Any) -> Any:
    """What NumPy is told about an operand. Python's ints and floats are weak."""
    return python_type(value) if is_python_number(value) and python_type(value) is not bool else dtype_of(value)


def result_dtype(*values: Any) -> DType:
    kinds = map(promotes_as, values)
    return supported_dtype(np.result_type(*(kind(0) if isinstance(kind, type) else kind for kind in kinds)))


def operand_kinds(values: Sequence[Any]) -> list[Any]:
    """What `resolve_dtypes` is told. Python's numbers are weak only beside an operand that is not."""
    kinds = [promotes_as(value) for value in values]
    return [PYTHON_DTYPES[kind] for kind in kinds] if all(isinstance(kind, type) for kind in kinds) else kinds


def call_ufunc(
    context: Context,
    ufunc: np.ufunc,
    *arguments: Any,
    out: Any = None,
    dtype: Any = None,
    casting: Any = "same_kind",
    needed: Any = True,
) -> Any:
    """Elements that are not `needed` raise no error, and may be given any value."""
    if len(arguments) != ufunc.nin:
        context.fail(TypeError, f"{ufunc.__name__}() takes {ufunc.nin} operands")
    values = [as_operand(context, argument) for argument in arguments]
    out = out_argument(context, out)
    kinds: Any = (*operand_kinds(values), out and out.dtype)
    wanted: dict[str, Any] = {} if dtype is None else {"signature": (None,) * ufunc.nin + (dtype_argument(dtype),)}
    try:
        *loop, _ = ufunc.resolve_dtypes(kinds, casting=casting, **wanted)
    except TypeError as error:
        context.fail(type(error), str(error))
    dtypes = [BOOL] * ufunc.nin if ufunc in _LOGICAL else [supported_dtype(part) for part in loop]
    if ufunc in _COMPARISONS and dtypes[0].kind in "iu":
        if (exact := _compare_exactly(context, ufunc, values, dtypes)) is not None:
            return exact if out is None else elementwise(context, "bitwise_or", [_data(exact), Const(False, BOOL)], out)
    operator = _LOGICAL.get(ufunc) or _ALIASES.get(ufunc, ufunc.__name__)
    if kind_of(dtypes[0]) not in OPERATORS[operator].kinds:
        raise NoLoweringError(f"numpy.{ufunc.__name__} of {dtypes[0]}")
    if casting == "unsafe":
        # A Python float need not fit a loop of integers, nor a complex number a real one: it is cast.
        values = [Scalar(as_scalar(v).expr) if python_type(v) in (float, complex) else v for v in values]
    operands = [operand_in(context, value, kind) for value, kind in zip(values, dtypes, strict=True)]
    if ufunc is not np.power:
        return elementwise(context, operator, operands, out)
    if kind_of(dtypes[0]) == "i":
        _refuse_negative_powers(context, operands[0], operands[1], out, needed)
    return _power(context, operands[0], operands[1], out)


def _data(value: View | Scalar) -> View | Expr:
    return value.expr if isinstance(value, Scalar) else value


def _compare_exactly(context: Context, ufunc: np.ufunc, values: list[Any], dtypes: list[DType]) -> Any:
    """Integers compare by value, also where no one dtype holds both. None if the loop's dtype does."""
    low, high = limits(dtypes[0])
    for at, value in enumerate(values):
        if type(value) is int and not low <= value <= high:
            other = operand_in(context, values[1 - at], dtypes[0])
            always = ufunc(*((value > 0, 0.5) if at == 0 else (0.5, value > 0)))
            return elementwise(context, "equal" if always else "not_equal", [other, other])
        if isinstance(value, Scalar) and value.python and value.dtype is INT64 and dtypes[0] is not INT64:
            return call_ufunc(context, ufunc, *values[:at], Scalar(value.expr), *values[at + 1 :])
    if dtypes[0] is dtypes[1]:
        return None
    return context.inline(_compare_signs, ufunc, *values, dtypes[0] is not UINT64)


def _compare_signs(ufunc: Any, left: Any, right: Any, left_is_signed: bool) -> Any:
    negative = (left if left_is_signed else right) < 0
    answer = ufunc(0, 1) if left_is_signed else ufunc(1, 0)
    plain = ufunc(left.astype(np.uint64), right.astype(np.uint64))
    return (negative & answer) | (~negative & plain)


def _refuse_negative_powers(
    context: Context, base: Expr | View, exponent: Expr | View, out: View | None, needed: Any
) -> None:
    """NumPy objects only to a power that it computes, so never when the result is empty."""
    is_negative = elementwise(context, "less", [exponent, Const(0, exponent.dtype)])
    if needed is not True:
        is_negative = call_ufunc(context, np.logical_and, is_negative, needed)
    fault = context.truth(context.call(np.any, is_negative) if isinstance(is_negative, View) else is_negative)
    if fault is FALSE:
        return
    sizes = [size for view in (base, out) if isinstance(view, View) for size in view.shape]
    has_elements = [compare("greater", size, 0) for size in sizes if not context.surely(1, size)]
    message = "Integers to negative integer powers are not allowed."
    context.check(apply("invert", all_of(fault, *has_elements)), ValueError, message)


def _power(context: Context, base: Expr | View, exponent: Expr | View, out: View | None) -> Any:
    if isinstance(exponent, View) or not isinstance(base, View) or kind_of(base.dtype) not in "fc":
        return elementwise(context, "power", [base, exponent], out)
    if context.derivative_order and not isinstance(exponent, Const):
        # A fast path would lose the derivative by the exponent.
        return elementwise(context, "power", [base, exponent], out)
    tests = {
        operator: apply("equal", exponent, Const(value, exponent.dtype)) for value, operator in _FAST_POWERS.items()
    }
    answers = {operator: context.specialise(test) for operator, test in tests.items()}
    if fast := next((operator for operator, answer in answers.items() if answer), None):
        return elementwise(context, fast, [base], out)
    if None not in answers.values():
        return elementwise(context, "power", [base, exponent], out)
    result = elementwise(context, "power", [base, exponent])
    for operator, test in tests.items():
        last = operator == "positive"
        result = elementwise(
            context, "rarely", [test, elementwise(context, operator, [base]), result], out if last else None
        )
    return result


def _handle(
    ufunc: np.ufunc,
    context: Context,
    *arguments: Any,
    out: Any = None,
    dtype: Any = None,
    where: Any = True,
    casting: Any = "same_kind",
) -> Any:
    if len(arguments) == ufunc.nin + 1:
        *arguments, out = arguments  # type: ignore[assignment]
    if where is True and casting == "same_kind":
        return call_ufunc(context, ufunc, *arguments, out=out, dtype=dtype)
    if casting not in ("same_kind", "unsafe"):
        raise NoLoweringError("this form of a ufunc")
    where = _where_argument(context, where)
    result = call_ufunc(context, ufunc, *arguments, dtype=dtype, casting=casting, needed=where)
    return _deliver(context, result, out, where, casting)


def _where_argument(context: Context, where: Any) -> Any:
    """An array must be of bools. Anything else is converted."""
    if isinstance(where, View) and where.dtype is not BOOL:
        context.fail(TypeError, "`where` must be boolean")
    if is_number(where) and dtype_of(where) is BOOL:
        return where
    return as_operand(context, as_array(context, where, BOOL))


def _deliver(context: Context, result: Any, out: Any, where: Any, casting: Any) -> Any:
    """Elements that `where` leaves out keep their value in `out`, and have any value without it."""
    if (out := out_argument(context, out)) is None:
        return result if where is True else context.call(np.where, where, result, result)
    _require_room(context, out, (result, where))
    if not np.can_cast(result.dtype, out.dtype, casting):
        context.fail(TypeError, f"Cannot cast the ufunc's output from {result.dtype} to {out.dtype}")
    result = context.call(np.astype, result, out.dtype, copy=False)
    copy_into(context, out, result if where is True else _choice(context, "where", where, result, out))
    return out


def with_ufunc_options(
    ufunc: np.ufunc, composite: Any, context: Context, *arguments: Any, out: Any = None, where: Any = True
) -> Any:
    """Give a ufunc that is written as a composite the options that every ufunc has."""
    if len(arguments) != ufunc.nin or (ufunc.nout > 1 and (out is not None or where is not True)):
        raise NoLoweringError("this form of a ufunc")
    result = context.inline(composite, *arguments)
    return context.split(result, lambda one: _deliver(context, one, out, _where_argument(context, where), "same_kind"))


for _ufunc in [getattr(np, name, None) for name in OPERATORS] + [*_LOGICAL, *_ALIASES]:
    if isinstance(_ufunc, np.ufunc):
        define(_ufunc)(functools.partial(_handle, _ufunc))


def _choice(context: Context, operator: str, condition: Any, chosen: Any, otherwise: Any) -> Any:
    values = [as_operand(context, value) for value in (condition, chosen, otherwise)]
    dtype = result_dtype(*values[1:])
    operands = [
        operand_in(context, value, kind) if isinstance(value, View) else _wrapped(context, value, kind)
        for value, kind in zip(values, (BOOL, dtype, dtype), strict=True)
    ]
    return elementwise(context, operator, operands)


def _wrapped(context: Context, value: Any, dtype: DType) -> Expr:
    """`np.where` makes an array of a Python int and casts that, so one of 64 bits need not fit the dtype."""
    if type(value) is int and not INT64_MIN <= value < 2**64:
        return coerce(context, value, dtype)
    return cast(Scalar(Const(value, UINT64)) if type(value) is int and value > INT64_MAX else value, dtype)


@define(np.errstate)
def error_state(context: Context, **settings: Any) -> Any:
    if any(setting not in ("ignore", "warn", None) for setting in settings.values()):
        raise UnsupportedError("compiled code raises no floating-point errors", "Test the result with np.isfinite.")
    return np.errstate


@define(np.where)
def where(context: Context, condition: Any, *choices: Any) -> Any:
    if not choices:
        return context.call(np.nonzero, condition)
    if len(choices) != 2:
        context.fail(ValueError, "either both or neither of x and y should be given")
    chosen, otherwise = choices
    result = _choice(context, "where", condition, chosen, otherwise)
    # NumPy gives a 0-d array here; the library's own scalar code needs the scalar.
    return context.call(np.asarray, result) if context.scopes[-1].function.path is not None else result


@define(primitives.rarely)
def rarely(context: Context, condition: Any, slow: Any, usual: Any) -> Any:
    return _choice(context, "rarely", condition, slow, usual)


def _primitive(operator: str, context: Context, *values: Any) -> Any:
    dtype = result_dtype(*values)
    return elementwise(context, operator, [operand_in(context, value, dtype) for value in values])


for _row in OPERATORS.values():
    if _row.is_primitive and _row.rule != "choice":
        define(_row.reference)(functools.partial(_primitive, _row.name))


@define(np.clip, method="clip", of=ARRAYS)
def clip(
    context: Context, a: Any, a_min: Any = None, a_max: Any = None, out: Any = None, *, min: Any = None, max: Any = None
) -> Any:
    value = as_operand(context, a)
    value = Scalar(as_scalar(value).expr) if is_number(value) else value
    low, high = (a_min if min is None else min), (a_max if max is None else max)
    if value.dtype.kind in "iu":
        # A Python int beyond the dtype's range is no limit at all.
        least, most = limits(value.dtype)
        if type(low) is int or (python_type(low) is int and least > INT64_MIN):
            low = context.inline(_at_least, low, least)
        if type(high) is int or (python_type(high) is int and most < INT64_MAX):
            high = context.inline(_at_most, high, most)
    bounds = [as_operand(context, bound) for bound in (low, high) if bound is not None]
    dtype = result_dtype(value, *bounds)
    if len(bounds) == 2:
        # This is a ufunc of its own, which may have no loop for a dtype of ml_dtypes.
        dtype = supported_dtype(np.clip(*[np.zeros(1, dtype)] * 3).dtype)
    result: Any = operand_in(context, value, dtype)
    result = result if isinstance(result, View) else Scalar(result)
    steps = [(ufunc, bound) for ufunc, bound in ((np.maximum, low), (np.minimum, high)) if bound is not None]
    for ufunc, bound in steps[:-1]:
        result = call_ufunc(context, ufunc, result, bound)
    return call_ufunc(context, *((steps[-1][0], result, steps[-1][1]) if steps else (np.positive, result)), out=out)


def _at_least(value: int, limit: int) -> int:
    return max(value, limit)


def _at_most(value: int, limit: int) -> int:
    return min(value, limit)
