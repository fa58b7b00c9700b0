"""Arithmetic, comparisons and reductions of times. NumPy says which units they work in."""

import functools
import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.importer import supported_dtype
from thalweg.frontend.state.values import Encoded, View, is_static, python_type
from thalweg.ir.dtypes import DType
from thalweg.library.emit.arrays import as_operand
from thalweg.library.numpy.elementwise.ufuncs import promotes_as
from thalweg.library.numpy.encoded.storage import at_places, stored
from thalweg.library.numpy.encoded.table import as_they_are, override, refuse
from thalweg.library.numpy.encoded.units import NAT, constant, either, scalar_in, ticks_in, truncated
from thalweg.library.registry import define

_OPERATORS = {
    "add": np.add, "sub": np.subtract, "mul": np.multiply, "truediv": np.divide, "floordiv": np.floor_divide,
    "mod": np.remainder, "eq": np.equal, "ne": np.not_equal, "lt": np.less, "le": np.less_equal, "gt": np.greater,
    "ge": np.greater_equal, "neg": np.negative, "pos": np.positive, "abs": np.absolute,
}  # fmt: skip


def is_time(value: Any) -> bool:
    return isinstance(value, Encoded) and not value.is_structured


def _or_nat(ufunc: Any, left: Any, right: Any) -> Any:
    return either((left == NAT) | (right == NAT), NAT, ufunc(left, right))


def _compared(ufunc: Any, left: Any, right: Any) -> Any:
    return ufunc(left, right) & (left != NAT) & (right != NAT)


def _differ(_: Any, left: Any, right: Any) -> Any:
    return (left != right) | (left == NAT)


def _least_known(_: Any, left: Any, right: Any) -> Any:
    return either((left == NAT) | (right == NAT), np.maximum(left, right), np.minimum(left, right))


def _ratio(ufunc: Any, left: Any, right: Any) -> Any:
    return either((left == NAT) | (right == NAT), np.nan if ufunc is np.divide else 0, ufunc(left, right))


def _remainder(_: Any, left: Any, right: Any) -> Any:
    return either((left == NAT) | (right == NAT) | (right == 0), NAT, left % right)


def _multiple(_: Any, ticks: Any, count: Any) -> Any:
    return either(ticks == NAT, NAT, ticks * count)


def _share(_: Any, ticks: Any, count: Any) -> Any:
    """Both `/` and `//` round towards zero."""
    return either((ticks == NAT) | (count == 0), NAT, (ticks - np.fmod(ticks, count)) // count)


def _by_float(ufunc: Any, ticks: Any, number: Any) -> Any:
    return either(ticks == NAT, NAT, truncated(ticks * number if ufunc is np.multiply else ticks / number))


def _on_ticks(ufunc: Any, *ticks: Any) -> Any:
    """For these it is enough that NaT is the least integer, and its own negative."""
    return np.maximum(*ticks) if ufunc is np.fmax else ufunc(*ticks)


def _is_nat(ufunc: Any, ticks: Any) -> Any:
    return ticks != NAT if ufunc is np.isfinite else ticks == NAT


# By the operands of NumPy's loop: `t` is a time, `i` an int64 and `f` a float64.
_LOOPS: dict[tuple[Any, str], Callable[..., Any]] = {
    (ufunc, operands): loop
    for ufuncs, operands, loop in (
        ((np.add, np.subtract, np.maximum), "tt", _or_nat),
        ((np.equal, np.less, np.less_equal, np.greater, np.greater_equal), "tt", _compared),
        ((np.not_equal,), "tt", _differ),
        ((np.minimum, np.fmax), "tt", _on_ticks),
        ((np.fmin,), "tt", _least_known),
        ((np.divide, np.floor_divide), "tt", _ratio),
        ((np.remainder,), "tt", _remainder),
        ((np.multiply,), "ti", _multiple),
        ((np.divide, np.floor_divide), "ti", _share),
        ((np.multiply, np.divide, np.floor_divide), "tf", _by_float),
        ((np.negative, np.positive, np.absolute), "t", _on_ticks),
        ((np.isnat, np.isnan, np.isfinite), "t", _is_nat),
    )
    for ufunc in ufuncs
}


@define(np.isnat)
def _not_a_time(context: Context, x: Any) -> Any:
    as_operand(context, x)
    context.fail(TypeError, "ufunc 'isnat' is only defined for np.datetime64 and np.timedelta64.")


@override(*dict.fromkeys(ufunc for ufunc, _ in _LOOPS))
def call_ufunc(ufunc: Any, context: Context, *arguments: Any, out: Any = None) -> Any:
    if any(isinstance(value, Encoded) and value.is_structured for value in (*arguments, out)):
        refuse(ufunc)
    values = [value if is_time(value) else as_operand(context, value) for value in arguments]
    if len(values) != ufunc.nin or not (out is None or python_type(out) is np.ndarray):
        refuse(ufunc)
    kinds = [value.dtype if is_time(value) else promotes_as(value) for value in values]
    try:
        *loop, result = ufunc.resolve_dtypes((*kinds, out and out.dtype))
    except (TypeError, OverflowError):
        refuse(ufunc)
    pairs = list(zip(values, loop, strict=True))
    if ufunc is np.multiply and loop[0].kind != "m":
        pairs.reverse()
    letters = "".join("t" if dtype.kind in "mM" else dtype.kind for _, dtype in pairs)
    operands = (
        ticks_in(context, value, dtype) if dtype.kind in "mM" else context.call(supported_dtype(dtype).type, value)
        for value, dtype in pairs
    )
    body = _LOOPS.get((ufunc, letters)) or refuse(ufunc)
    answer = context.inline(body, ufunc, *(as_operand(context, operand) for operand in operands))
    answer = at_places(result, answer) if result.kind in "mM" else answer
    if out is None:
        return answer
    if isinstance(answer, View | Encoded) and answer.ndim > out.ndim:
        refuse(ufunc)
    context.call(operator.setitem, out, ..., context.call(np.asarray, answer, out.dtype))
    return out


def _operate(ufunc: Any, is_in_place: bool, _: Any, context: Context, *values: Any) -> Any:
    if python_type(values[0]) in (list, tuple) or python_type(values[-1]) in (list, tuple):
        refuse(ufunc)
    has_target = is_in_place and python_type(values[0]) is np.ndarray
    return call_ufunc(ufunc, context, *values, out=values[0] if has_target else None)


for _name, _ufunc in _OPERATORS.items():
    override(getattr(operator, _name), *[abs][: _name == "abs"])(functools.partial(_operate, _ufunc, False))
    if hasattr(operator, f"i{_name}"):
        override(getattr(operator, f"i{_name}"))(functools.partial(_operate, _ufunc, True))


def _scalar(kind: Any, context: Context, /, *arguments: Any) -> Encoded:
    if is_static(arguments):
        return constant(kind, *arguments)
    value, *unit = arguments
    is_count = python_type(value) is int or (kind is np.timedelta64 and issubclass(python_type(value), np.integer))
    if not is_static(tuple(unit)) or not (is_count or python_type(value) is kind):
        refuse(kind)
    dtype = value.dtype if is_time(value) and not unit else constant(kind, 0, *unit).dtype
    return scalar_in(context, value, dtype) if is_time(value) else at_places(dtype, ticks_in(context, value, dtype))


for _kind in (np.datetime64, np.timedelta64):
    define(_kind)(functools.partial(_scalar, _kind))
override(np.datetime64, np.timedelta64)(_scalar)


@override(bool)
def truth(function: Any, context: Context, value: Encoded) -> Any:
    return context.call(bool, stored(context, value)) if value.dtype.kind == "m" else refuse(function)


def common_ticks(function: Any, context: Context, values: tuple[Any, ...]) -> tuple[DType, list[Any]]:
    """The dtype that NumPy gives these times together, and each in it."""
    if not all(map(is_time, values)):
        refuse(function)
    try:
        dtype = np.result_type(*(value.dtype for value in values))
    except (TypeError, OverflowError):
        refuse(function)
    return dtype, [ticks_in(context, value, dtype) for value in values]


@override(np.where)
def where(function: Any, context: Context, condition: Any, x: Any, y: Any, /) -> Any:
    dtype, ticks = common_ticks(function, context, (x, y))
    return refuse(function) if is_time(condition) else at_places(dtype, context.call(function, condition, *ticks))


def _least(reduce: Any, ticks: Any, **options: Any) -> Any:
    return reduce(ticks, **options)


def _greatest(reduce: Any, ticks: Any, **options: Any) -> Any:
    """One less makes NaT the greatest integer."""
    return reduce(ticks - 1, **options) + 1


def _place_of_greatest(reduce: Any, ticks: Any, **options: Any) -> Any:
    return reduce(ticks - 1, **options)


def _total(reduce: Any, ticks: Any, **options: Any) -> Any:
    return either(reduce(ticks == NAT, **options) > 0, NAT, reduce(ticks, **options))


def _mean(_: Any, ticks: Any, **options: Any) -> Any:
    total = _total(np.sum, ticks, **options)
    return _share(np.divide, total, np.int64(ticks.size // max(total.size, 1)))


def _reduced(body: Any, kinds: str, function: Any, context: Context, a: Any, axis: Any = None, **options: Any) -> Any:
    """The answer is a time, unless `kinds` ends in a mark."""
    if not is_time(a) or a.dtype.kind not in kinds or options.keys() - {"keepdims"}:
        refuse(function)
    answer = context.inline(body, function, stored(context, a), axis=axis, **options)
    return answer if kinds.endswith("!") else at_places(a.dtype, answer)


for _name, _body, _kinds in (
    ("min", _least, "mM"),
    ("max", _greatest, "mM"),
    ("argmin", _least, "mM!"),
    ("argmax", _place_of_greatest, "mM!"),
    ("sum", _total, "m"),
    ("mean", _mean, "m"),
    ("cumsum", _total, "m"),
):
    override(getattr(np, _name), method=_name)(functools.partial(_reduced, _body, _kinds))
as_they_are(np.diff, np.ptp)


def _search(table: Any, keys: Any, side: Any) -> Any:
    """NaT sorts last."""
    low, high = 0, len(table)
    while low < high:
        middle = (low + high) // 2
        low, high = (low, middle) if table[middle] == NAT else (middle + 1, high)
    return either(keys == NAT, low if side == "left" else len(table), np.searchsorted(table[:low], keys, side))


@override(np.searchsorted, method="searchsorted")
def searchsorted(function: Any, context: Context, a: Any, v: Any, side: Any = "left") -> Any:
    _, (table, keys) = common_ticks(function, context, (a, v))
    return context.inline(_search, table, as_operand(context, keys), side) if a.ndim == 1 else refuse(function)
