"""Derivatives that are given and not derived: the user's own, those of linear functions, and constants."""

import functools
from collections.abc import Callable
from typing import Any

from thalweg.errors import UnsupportedError
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.values import Scalar, View, as_scalar
from thalweg.ir.dtypes import BOOL
from thalweg.ir.expressions import Const, Value, apply
from thalweg.ir.marks import mark
from thalweg.library.derivatives.marking import (
    as_leaf,
    blank,
    conjugated,
    deeper,
    emit_mark,
    in_cell,
    is_inexact,
    last_leaves,
    split_aux,
)
from thalweg.library.derivatives.trees import map_tree, with_leaves
from thalweg.library.emit.arrays import compute
from thalweg.library.emit.scalars import cast
from thalweg.library.registry import define
from thalweg.runtime import derivatives


def with_proxy(value: Any, proxy: Any) -> Any:
    """For a composite: the value, with the derivative of the proxy."""
    return value


@define(with_proxy)
def _with_proxy(context: Context, value: Any, proxy: Any) -> Any:
    if not is_inexact(value):
        return value
    if isinstance(value, View):
        other = proxy.memlet if isinstance(proxy, View) else Const(proxy, value.dtype)
        return compute(context, "straight_through", [value.memlet, other], value.shape, value.dtype)
    own = as_scalar(value)
    return Scalar(apply("straight_through", own.expr, cast(proxy, own.dtype)), own.python)


@define(derivatives.stop_gradient, passes_on=True)
def _stop_gradient(context: Context, x: Any) -> Any:
    return map_tree(context, lambda leaf: _with_proxy(context, leaf, 0), x) if context.derivative_order else x


def attach_rules(
    context: Context, inputs: list[View], value: Any, **rules: Callable[[list[Any]], list[Any]] | None
) -> Any:
    """The value, with these derivatives by the cells. Each rule takes the leaves of one side, and gives the other's."""
    leaves = last_leaves(context, value)
    outputs = [in_cell(context, _with_proxy(context, leaf, 0)) for leaf in leaves]

    def emit(name: str, rule: Callable[[list[Any]], list[Any]] | None) -> None:
        start, end = (inputs, outputs) if name == "pushforward" else (outputs, inputs)
        given = [blank(context, cell) for cell in start]
        emit_mark(context, "given", given, writes=0)
        with deeper(context, -1):
            answers = rule(given) if rule else []
        emit_mark(
            context,
            name,
            inputs,
            outputs,
            [in_cell(context, one, like) for one, like in zip(answers, end, strict=False)],
            writes=1,
        )

    for name, rule in rules.items():
        context.emit(mark("never", results=(never := Value("never", BOOL),)))
        context.branch(never, functools.partial(emit, name, rule), lambda: None)
    return with_leaves(context, value, map(functools.partial(as_leaf, context), outputs, leaves))


@define(derivatives.with_rule, passes_on=True)
def _with_rule(context: Context, function: Any, forward: Any, backward: Any, fixed: Any, arguments: Any) -> Any:
    if not context.derivative_order:
        return context.call(function, *arguments)
    if forward is None:
        raise UnsupportedError("this custom_vjp has no rule yet", "Call its defvjp first.")
    context.custom_rules += 1
    held = [context.static_integer(number, "nondiff_argnums") for number in fixed]
    free = tuple(argument for at, argument in enumerate(arguments) if at not in held)
    leaves = last_leaves(context, free)
    cells = [in_cell(context, leaf) for leaf in leaves]
    with deeper(context, -1):
        value, residuals = split_aux(context, context.call(forward, *arguments), True)

    def pullback(given: list[Any]) -> list[Any]:
        seeds = (
            conjugated(context, as_leaf(context, *pair))
            for pair in zip(given, last_leaves(context, value), strict=True)
        )
        found = context.call(backward, *(arguments[at] for at in held), residuals, with_leaves(context, value, seeds))
        if not isinstance(found, tuple) or len(found) != len(free):
            raise UnsupportedError(
                f"the backward rule must give a tuple of {len(free)} cotangents", "Give None for one that is zero."
            )
        return [conjugated(context, one) for one in last_leaves(context, free, found)]

    return attach_rules(context, cells, value, pushforward=None, pullback=pullback)


def linear(function: Callable[[Any], Any], transposed: Callable[[Any], Any], x: Any) -> Any:
    """For a composite: a linear function of an array, given its adjoint."""
    return function(x)


@define(linear, passes_on=True)
def _linear(context: Context, function: Any, transposed: Any, x: View) -> Any:
    def through(one: Any, other: Any, operand: View) -> Any:
        with deeper(context, -context.derivative_order):
            value = context.call(one, operand)
        if not context.derivative_order:
            return value
        rules = {
            "pushforward": lambda given: [through(one, other, given[0])],
            "pullback": lambda given: [through(other, one, given[0])],
        }
        return attach_rules(context, [in_cell(context, operand)], value, **rules)

    return through(function, transposed, x)


def order() -> int:
    """For a composite: how many derivatives are being taken of the code at hand."""
    return 0


define(order)(lambda context: context.derivative_order)


def constant(function: Callable[..., Any], *arguments: Any) -> Any:
    """For a composite: a call in its usual form, which no derivative passes through."""
    return function(*arguments)


@define(constant, passes_on=True)
def _constant(context: Context, function: Any, *arguments: Any) -> Any:
    with deeper(context, -context.derivative_order):
        value = context.call(function, *arguments)
    return _stop_gradient(context, value)
