"""Evaluate a function of Numba's: its operators and calls have Numba's meanings, and a variable has one type of number.

A number of 64 bits is kept as Python's, which is also what a caller gets.
"""

import ast
import dataclasses
import functools
import operator
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NoReturn

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.state.context import Context, Live
from thalweg.frontend.state.emitter import State
from thalweg.frontend.state.table import Entry
from thalweg.frontend.state.values import (
    PYTHON_DTYPES,
    UNBOUND,
    Encoded,
    Function,
    Scalar,
    Scope,
    Union,
    View,
    alternatives_of,
    as_scalar,
    is_number,
    python_scalar,
    python_type,
)
from thalweg.frontend.syntax.literal_types import counters_in, place_of
from thalweg.frontend.syntax.source import under
from thalweg.ir import dtypes
from thalweg.ir.conditions import decide
from thalweg.ir.expressions import Apply, Const, Expr, apply, convert, from_poly, to_poly
from thalweg.runtime.numba import meanings, peers, promotion
from thalweg.runtime.numba.rules import ArrayOf, Declared, Rules
from thalweg.runtime.ufuncs import CoreRule, ElementRule
from thalweg.symbolic.polynomial import Poly

_BOXES = {"b": dtypes.BOOL, "i": dtypes.INT64, "u": dtypes.INT64, "f": dtypes.FLOAT64, "c": dtypes.COMPLEX128}
_MOST_SHIFTED = 62
ONE_THREAD = "one thread"
"""What evaluation starts again with, once the program asks which thread it is on."""


def in_force(context: Context) -> Rules | None:
    return context.scopes[-1].function.source.rules


def following(function: Any, rules: Rules) -> Any:
    if not isinstance(function, Function):
        raise UnsupportedError("Numba's decorator is on something other than a function of the user's")
    definition, source = under(rules, function.definition, function.source)
    return dataclasses.replace(function, definition=definition, source=source)


def _number_type(value: Any) -> np.dtype[Any] | None:
    if not is_number(value) or (type(value) is int and not dtypes.INT64_MIN <= value < 2**64):
        return None
    return dtype if (dtype := as_scalar(value).dtype) in promotion.NUMBERS else None


def _cast(value: Any, dtype: Any) -> Scalar:
    return Scalar(convert(as_scalar(value).expr, dtypes.canonical(dtype) or dtype))


def canonical(value: Any) -> Any:
    return python_scalar(value.expr) if isinstance(value, Scalar) and value.dtype in PYTHON_DTYPES.values() else value


class _Machine:
    def __init__(self, context: Context) -> None:
        self._context, self.call, self.each = context, context.call, context.split

    def type_of(self, value: Any) -> np.dtype[Any] | ArrayOf | None:
        if isinstance(value, View):
            return ArrayOf(value.dtype, value.ndim) if value.dtype in promotion.NUMBERS else None
        return _number_type(value)

    def type_of_field(self, owner: Any, name: Any) -> np.dtype[Any] | None:
        return meanings.field_in(owner.dtype, name) if isinstance(owner, Encoded) else None

    def cast(self, value: Any, dtype: Any) -> Any:
        if isinstance(value, View):
            return value if value.dtype == dtype else self.call(np.astype, value, dtype)
        return _cast(value, dtype)

    def boxed(self, number: Any) -> Any:
        expr = as_scalar(number).expr
        return python_scalar(expr if expr.dtype is dtypes.UINT64 else convert(expr, _BOXES[expr.dtype.kind]))

    def on_integers(self, function: Any, ufunc: np.ufunc, *operands: Any) -> Any:
        """Python's arithmetic gives polynomials, of which the facts can speak."""
        values = [to_poly(operand.expr) for operand in operands]
        if self._is_exact(ufunc.__name__, values[0], values[-1]):
            return self.call(function, *map(self.boxed, operands))
        return self.call(ufunc, *operands)

    def _is_exact(self, row: str, left: Poly | None, right: Poly | None) -> bool:
        if right is not None and row in ("floor_divide", "remainder"):
            return self._context.surely(1, right)
        if left is None or right is None:
            return False
        if row in ("left_shift", "right_shift"):
            if right.constant is None or not 0 <= right.constant <= _MOST_SHIFTED:
                return False
            return row == "right_shift" or self._is_exact("multiply", left, right - right + 2**right.constant)
        if row in ("negative", "absolute"):
            return self._is_exact("subtract", left - left, left)
        if row in ("add", "subtract", "multiply"):
            return decide(self._context.facts, apply(f"{row}_overflows", from_poly(left), from_poly(right))) is False
        return row != "power"

    def select(self, condition: Any, chosen: Any, otherwise: Any) -> Any:
        return Scalar(apply("where", *(as_scalar(value).expr for value in (condition, chosen, otherwise))))

    def require_divisor(self, number: Any) -> None:
        rules, expr = in_force(self._context), as_scalar(number).expr
        if (
            rules
            and rules.raises is not False
            and not ((size := to_poly(expr)) is not None and self._context.surely(1, size))
        ):
            self._context.check(apply("not_equal", expr, Const(0, expr.dtype)), ZeroDivisionError, "division by zero")

    def fail(self, exception: type[Exception], message: str) -> NoReturn:
        self._context.fail(exception, message)


def call(context: Context, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
    """A call, or an operator, that stands in the user's text."""
    if not (rules := in_force(context)):
        return context.call(function, *arguments, **keywords)
    if isinstance(function, Union):
        return context.split(function, lambda one: call(context, one, *arguments, **keywords))
    if isinstance(function, Function) and not function.scope:
        if not (own := function.source.rules) and peers.is_overloaded(function.live):
            raise UnsupportedError(f"`{function.name}` has an @overload, which only Numba can compile")
        if own or peers.is_jitable(function.live):
            function = following(function, (own or Rules()).called_from(rules))
    elif python_type(function) in (ElementRule, CoreRule):
        arguments = tuple(meanings.strong(_Machine(context), argument) for argument in arguments)
    elif function is operator.getitem and isinstance(arguments[0], type) and issubclass(arguments[0], np.generic):
        # The type of an array, as a typed container is told it.
        return np.ndarray
    elif peers.is_prange(function) and (not rules.parallel or context.restarts.is_promoted(ONE_THREAD)):
        function = range
    elif meanings.meaning_of(function) and (
        function is sum or any(map(_is_numeric, arguments[: 1 if function is operator.setitem else 2]))
    ):
        return context.call(_meaning(function), *arguments, **keywords)
    return context.call(function, *arguments, **keywords)


def _is_numeric(value: Any) -> bool:
    options = alternatives_of(value)
    return any(
        is_number(one) or isinstance(one, View | Encoded) or (type(one) is tuple and any(map(is_number, one)))
        for one in options
    )


@functools.cache
def _meaning(function: Any) -> Entry:
    def handler(context: Context, /, *arguments: Any, **keywords: Any) -> Any:
        result = meanings.MEANINGS[function](_Machine(context), function, *arguments, **keywords)
        return context.call(function, *arguments, **keywords) if result is NotImplemented else canonical(result)

    return Entry(handler, passes_on=True)


def as_declared(context: Context, value: Any, wanted: Declared) -> Any:
    return value if wanted is None else canonical(meanings.as_declared(_Machine(context), value, wanted))


def boxed(context: Context, result: Any) -> Any:
    return meanings.boxed(_Machine(context), result)


def with_members(context: Context, value: Any, name: str) -> Any:
    """A number has what NumPy's scalars have, too."""
    is_lacking = in_force(context) and _number_type(value) is not None and not hasattr(python_type(value), name)
    return _cast(value, _number_type(value)) if is_lacking else value


def widened(context: Context, node: ast.expr, value: Any) -> Any:
    """The value of the expression, with the type that it has on every path."""
    kind = context.scopes[-1].function.source.literal_types.get(place_of(node))
    return canonical(meanings.widened(_Machine(context), value, kind) if kind else value)


def enter(context: Context, scope: Scope, bound: Iterable[tuple[str, Any]]) -> Declared:
    """Convert the arguments. Gives the type of the result."""
    rules, given = scope.function.source.rules, dict(bound)
    assert rules
    if len(rules.signatures) > 1 and any(isinstance(value, Union) for value in given.values()):
        raise UnsupportedError(f"which signature of `{scope.function.name}` applies is known only at run time")
    arguments, result = meanings.entered(_Machine(context), rules, scope.function.name, given)
    context.state.update(((scope, name), canonical(value)) for name, value in arguments.items())
    return result


def _counters(scope: Scope) -> frozenset[str]:
    return counters_in(scope.function.definition) - scope.flow.captured


def _accumulation(step: Apply, rules: Rules, before: Any, is_counter: bool) -> Expr:
    """The new value of a variable, in a form that tells the scheduler more."""
    (left, right), sign = step.operands, 1 if step.operator == "add" else -1
    if is_counter and (count := to_poly(left)) is not None and (by := to_poly(right)) is not None:
        return from_poly(count + by * sign)
    if rules.reorders and step.dtype.kind == "f" and isinstance(before, Scalar) and before.expr in (left, right):
        return apply("tally", left, right if sign > 0 else apply("negative", right))
    return step


def stored(context: Context, scope: Scope, name: str, value: Any) -> Any:
    if not (rules := scope.function.source.rules) or value is UNBOUND:
        return value
    if isinstance(value, Scalar) and isinstance(step := value.expr, Apply) and step.operator in ("add", "subtract"):
        value = Scalar(_accumulation(step, rules, context.state.get((scope, name)), name in _counters(scope)))
    return canonical(value if scope.function.scope else as_declared(context, value, dict(rules.variables).get(name)))


def _unified(values: Sequence[Any]) -> Sequence[Any]:
    """The values themselves, unless they are numbers of several types, or tuples of such."""
    options = [option for value in values for option in alternatives_of(value)]
    tuples = [option for option in options if type(option) is tuple]
    kinds = {kind for kind in map(_number_type, options) if kind is not None}
    changes: dict[int, Any] = {}
    if len(kinds) > 1 or len({python_type(option) for option in options if is_number(option)}) > 1:
        numbers = (option for option in options if _number_type(option) is not None)
        changes = {id(one): canonical(_cast(one, promotion.unified(*sorted(kinds, key=str)))) for one in numbers}
    elif len(tuples) > 1 and len(set(map(len, tuples))) == 1:
        columns = list(zip(*tuples, strict=True))
        made = list(map(_unified, columns))
        if not all(map(operator.is_, made, columns)):
            changes = dict(zip(map(id, tuples), zip(*made, strict=True), strict=True))

    def changed(value: Any) -> Any:
        if isinstance(value, Union):
            return Union(value.tag, tuple(map(changed, value.alternatives)))
        return changes.get(id(value), value)

    return list(map(changed, values)) if changes else values


def unify(context: Context, states: list[State], live: Live = None) -> None:
    """Give each variable of the function at hand, and the value of an expression, one type on these paths."""
    scope = context.scopes[-1]
    for key in [key for key in dict.fromkeys(key for state in states for key in state) if type(key) is tuple]:
        if key[0] is None or (key[0] is scope and (live is None or key[1] in live)):
            having = [state for state in states if key in state]
            if any(state[key] is not having[0][key] for state in having):
                for state, value in zip(having, _unified([state[key] for state in having]), strict=True):
                    state[key] = value


class _Widened(Exception):
    """The argument is the state in which a loop must start, for its variables to keep their types."""


def loop(
    context: Context, run: Callable[[Callable[[Poly], Any]], None], trip: Callable[[Poly], Any], live: Live
) -> None:
    def kinds(state: State) -> list[Any]:
        return [_types(state[key]) for key in entry]

    def unifying(index: Poly) -> None:
        trip(index)
        unify(context, [start := dict(entry), context.state], live)
        if kinds(start) != kinds(entry):
            raise _Widened(start)

    location = context.location
    while True:
        entry = dict(context.state)
        with context.tentative() as take_back:
            try:
                return run(unifying)
            except _Widened as widened:
                take_back()
                context.state, context.location = widened.args[0], location


def _types(value: Any) -> Any:
    if isinstance(value, Union) or type(value) is tuple:
        return tuple(map(_types, value.alternatives if isinstance(value, Union) else value))
    return python_type(value)
