"""Execute Python's statements."""

import ast
import operator
from collections.abc import Callable
from typing import Any, NoReturn

from thalweg.errors import UnsupportedError
from thalweg.frontend import variables
from thalweg.frontend.context import Context, Exit
from thalweg.frontend.expressions import BINARY, assign, binary, closure, condition, evaluate, locate
from thalweg.frontend.iteration import MOST_UNROLLED, Series, iterate, length
from thalweg.frontend.liveness import assigned
from thalweg.frontend.results import return_to_caller
from thalweg.frontend.values import UNBOUND, Scalar, is_static
from thalweg.symbolic.polynomial import ZERO

_CONSTRUCTS = {
    ast.Try: "`try`", ast.With: "`with`", ast.Match: "`match`", ast.ClassDef: "a class definition",
    ast.Import: "`import`", ast.ImportFrom: "`import`",
}  # fmt: skip


def execute(context: Context, block: list[ast.stmt]) -> None:
    for statement in block:
        locate(context, statement)
        _execute(context, statement)


def _execute(context: Context, node: ast.stmt) -> None:
    scope = context.scopes[-1]
    match node:
        case ast.Pass() | ast.Global() | ast.Nonlocal() | ast.AnnAssign(value=None):
            pass
        case ast.Expr(value):
            evaluate(context, value)
        case ast.Assign(targets, value):
            result = evaluate(context, value)
            for target in targets:
                assign(context, target, result)
        case ast.AnnAssign(target, _, ast.expr() as value):
            assign(context, target, evaluate(context, value))
        case ast.AugAssign():
            _update(context, node)
        case ast.Delete(targets) if all(isinstance(target, ast.Name) for target in targets):
            for target in targets:
                evaluate(context, target)
                assign(context, target, UNBOUND)
        case ast.If(test, then, otherwise):
            arms = (lambda: execute(context, then), lambda: execute(context, otherwise))
            context.branch(condition(context, test), *arms, live=scope.flow.after[node])
        case ast.For() | ast.While():
            _loop(context, node)
        case ast.Break() | ast.Continue():
            context.leave(scope.exits["break" if isinstance(node, ast.Break) else "continue"][-1])
        case ast.Return(value):
            finish(context, value and evaluate(context, value))
        case ast.Assert(test, message):
            context.branch(condition(context, test), lambda: None, lambda: _raise(context, AssertionError, message))
        case ast.Raise(ast.Call(kind, [] | [_] as arguments, [])):
            _raise(context, evaluate(context, kind), *arguments)
        case ast.Raise(ast.Name() as kind):
            _raise(context, evaluate(context, kind))
        case ast.FunctionDef(name, decorator_list=decorators):
            wrappers, function = [evaluate(context, decorator) for decorator in decorators], closure(context, node)
            for wrapper in reversed(wrappers):
                function = context.call(wrapper, function)
            variables.store(context, name, function)
        case _:
            raise UnsupportedError(f"{_CONSTRUCTS.get(type(node), 'this statement')} is not supported in compiled code")


def finish(context: Context, value: Any) -> NoReturn:
    """Return from the function being evaluated."""
    if exits := context.scopes[-1].exits.get("return"):
        context.leave(exits[-1], value)
    return_to_caller(context, value)


def _update(context: Context, node: ast.AugAssign) -> None:
    name = "i" + BINARY[type(node.op)]
    if not isinstance(node.target, ast.Subscript):
        current = evaluate(context, node.target)
        updated = binary(context, name, current, evaluate(context, node.value))
        if updated is not current:
            assign(context, node.target, updated)
        return
    owner, index = evaluate(context, node.target.value), evaluate(context, node.target.slice)
    current = context.call(operator.getitem, owner, index)
    context.call(operator.setitem, owner, index, binary(context, name, current, evaluate(context, node.value)))


def _raise(context: Context, kind: Any, message: ast.expr | None = None) -> NoReturn:
    if not (isinstance(kind, type) and issubclass(kind, BaseException)):
        raise UnsupportedError(
            "compiled code can raise only Python's and NumPy's own exceptions", "Raise one of those."
        )
    parts: list[Any] = []
    for piece in message.values if isinstance(message, ast.JoinedStr) else [message] if message else []:
        value = evaluate(context, piece.value if isinstance(piece, ast.FormattedValue) else piece)
        for part in _spell(value):
            parts.append(part)
    context.fail(kind, *parts)


def _spell(value: Any) -> list[Any]:
    if isinstance(value, Scalar):
        return [value.expr]
    if is_static(value):
        return [str(value)]
    if not isinstance(value, tuple):
        raise UnsupportedError("the message of an exception can hold only numbers, strings and shapes")
    inside = [part for item in value for part in (*_spell(item), ", ")]
    return ["(", *inside[:-1], ",)" if len(value) == 1 else ")"]


def _leavable(context: Context, kind: str, action: Callable[[], Any], live: frozenset[str]) -> None:
    """Run the action so that a `break` or a `continue` in it goes on after it."""
    exits = context.scopes[-1].exits.setdefault(kind, [])

    def run(target: Exit) -> None:
        exits.append(target)
        try:
            action()
        finally:
            exits.pop()

    context.sequence(kind, run, live)


def _loop(context: Context, node: ast.For | ast.While) -> None:
    scope = context.scopes[-1]
    at_head, after, changing = scope.flow.at_head[node], scope.flow.after[node], sorted(assigned(node))

    def finish_loop() -> None:
        # A `break` in the `else` belongs to the loop around this one.
        own = scope.exits["break"].pop()
        try:
            execute(context, node.orelse)
        finally:
            scope.exits["break"].append(own)

    def trip(item: Any = None) -> None:
        if isinstance(node, ast.For):
            assign(context, node.target, item)
        _leavable(context, "continue", lambda: execute(context, node.body), at_head)
        locate(context, node)

    def stop_while() -> None:
        finish_loop()
        context.leave(scope.exits["break"][-1])

    def while_trip(_: Any) -> None:
        assert isinstance(node, ast.While)
        context.branch(condition(context, node.test), lambda: None, stop_while)
        trip()

    def over(iterable: Any) -> None:
        assert isinstance(node, ast.For)
        series = iterate(context, iterable)
        if not isinstance(series, Series):
            for item in series:
                trip(item)
            return
        with context.tentative() as take_back:
            try:
                name = variables.target_name(node.target)
                context.loop(name, series.start, series.stop, lambda at: trip(series.item(at)), at_head, changing)
            except UnsupportedError as refusal:
                # With a static index, a list may grow and an axis may be named.
                refusal.location = refusal.location or context.location
                take_back()
                count = context.fixed(length(context, series))
                if count is None or count > MOST_UNROLLED // 8:
                    raise
                for position in range(count):
                    trip(series.item(series.start + position))

    def run() -> None:
        if isinstance(node, ast.While):
            context.loop("trip", ZERO, None, while_trip, at_head, changing)
        else:
            context.split(evaluate(context, node.iter), over)
            finish_loop()

    _leavable(context, "break", run, after)
