"""Evaluate Python's expressions, and assign to its targets."""

import ast
import operator
from collections.abc import Callable
from typing import Any

from thalweg.errors import UnsupportedError
from thalweg.frontend import variables
from thalweg.frontend.attributes import attribute
from thalweg.frontend.context import Context
from thalweg.frontend.iteration import unroll
from thalweg.frontend.liveness import assigned
from thalweg.frontend.values import Container, Function, Scope, python_scalar
from thalweg.ir.expressions import Expr, apply

BINARY: dict[type, str] = {
    ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Div: "truediv", ast.FloorDiv: "floordiv", ast.Mod: "mod",
    ast.Pow: "pow", ast.MatMult: "matmul", ast.LShift: "lshift", ast.RShift: "rshift", ast.BitAnd: "and",
    ast.BitOr: "or", ast.BitXor: "xor", ast.Eq: "eq", ast.NotEq: "ne", ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt",
    ast.GtE: "ge",
}  # fmt: skip
_UNARY = {ast.USub: operator.neg, ast.UAdd: operator.pos, ast.Invert: operator.invert}
_CONSTRUCTS = {
    ast.Set: "a set", ast.SetComp: "a set", ast.JoinedStr: "an f-string", ast.Yield: "`yield`",
    ast.YieldFrom: "`yield from`", ast.Await: "`await`",
}  # fmt: skip


def locate(context: Context, node: ast.stmt | ast.expr) -> None:
    """Inside the library's own functions, the location stays at the user's call."""
    function = context.scopes[-1].function
    if function.path is not None:
        context.location = function.source.locate(node, function.name)


def evaluate(context: Context, node: ast.expr) -> Any:
    if isinstance(node, ast.Constant):
        return node.value
    outer = context.location
    locate(context, node)
    value = _evaluate(context, node)
    context.location = outer
    return value


def _evaluate(context: Context, node: ast.expr) -> Any:
    match node:
        case ast.Name(name):
            return variables.load(context, name)
        case ast.Attribute(owner, name):
            return context.split(evaluate(context, owner), lambda value: attribute(context, value, name))
        case ast.BinOp(left, op, right):
            return binary(context, BINARY[type(op)], evaluate(context, left), evaluate(context, right))
        case ast.UnaryOp(ast.Not(), operand):
            return python_scalar(apply("invert", condition(context, operand)))
        case ast.UnaryOp(op, operand):
            return context.call(_UNARY[type(op)], evaluate(context, operand))
        case ast.BoolOp(op, values):
            return _short_circuit(context, isinstance(op, ast.And), [_deferred(context, value) for value in values])
        case ast.Compare(left, ops, rights):
            return _comparison(context, evaluate(context, left), ops, rights)
        case ast.IfExp(test, then, otherwise):
            return context.branch(condition(context, test), _deferred(context, then), _deferred(context, otherwise))
        case ast.Call(function, arguments, keywords):
            callee = evaluate(context, function)
            return context.call(callee, *_items(context, arguments), **_keywords(context, keywords))
        case ast.Subscript(owner, index):
            return context.call(operator.getitem, evaluate(context, owner), evaluate(context, index))
        case ast.Slice(lower, upper, step):
            return slice(*(part and evaluate(context, part) for part in (lower, upper, step)))
        case ast.Tuple(items):
            return _items(context, items)
        case ast.List(items):
            return context.container(list, _items(context, items))
        case ast.Dict(keys, values):
            pairs: list[Any] = []
            for key, value in zip(keys, values, strict=True):
                pairs += [(evaluate(context, key), evaluate(context, value))] if key else _pairs(context, value)
            return context.call(dict, tuple(pairs))
        case ast.ListComp(item, clauses):
            return context.container(list, _comprehension(context, item, clauses))
        case ast.GeneratorExp(item, clauses):
            return _comprehension(context, item, clauses)
        case ast.DictComp(key, value, clauses):
            return context.call(
                dict, _comprehension(context, ast.copy_location(ast.Tuple([key, value]), node), clauses)
            )
        case ast.Lambda():
            return closure(context, node)
        case ast.NamedExpr(target, value):
            assign(context, target, result := evaluate(context, value))
            return result
    raise UnsupportedError(f"{_CONSTRUCTS.get(type(node), 'this expression')} is not supported in compiled code")


def binary(context: Context, name: str, left: Any, right: Any) -> Any:
    return context.call(getattr(operator, name, None) or getattr(operator, name + "_"), left, right)


def condition(context: Context, node: ast.expr) -> Expr:
    """The truth of an expression. The operands of `and` and `or` may then have different types."""
    if not isinstance(node, ast.BoolOp):
        value = evaluate(context, node)
        locate(context, node)
        return context.truth(value)
    tests = [lambda value=value: python_scalar(condition(context, value)) for value in node.values]
    return context.truth(_short_circuit(context, isinstance(node.op, ast.And), tests))


def _deferred(context: Context, node: ast.expr) -> Callable[[], Any]:
    return lambda: evaluate(context, node)


def _short_circuit(context: Context, is_and: bool, operands: list[Any]) -> Any:
    first = operands[0]()
    if len(operands) == 1:
        return first
    arms = (lambda: _short_circuit(context, is_and, operands[1:]), lambda: first)
    return context.branch(context.truth(first), *(arms if is_and else arms[::-1]))


def _comparison(context: Context, left: Any, ops: list[ast.cmpop], rights: list[ast.expr]) -> Any:
    right = evaluate(context, rights[0])
    match ops[0]:
        case ast.Is() | ast.IsNot():
            result = context.call(operator.is_, left, right)
        case ast.In() | ast.NotIn():
            result = context.call(operator.contains, right, left)
        case op:
            result = binary(context, BINARY[type(op)], left, right)
    if isinstance(ops[0], ast.IsNot | ast.NotIn):
        result = python_scalar(apply("invert", context.truth(result)))
    if len(ops) == 1:
        return result
    return _short_circuit(context, True, [lambda: result, lambda: _comparison(context, right, ops[1:], rights[1:])])


def _items(context: Context, nodes: list[ast.expr]) -> tuple[Any, ...]:
    items: list[Any] = []
    for node in nodes:
        items += (
            unroll(context, evaluate(context, node.value))
            if isinstance(node, ast.Starred)
            else [evaluate(context, node)]
        )
    return tuple(items)


def _pairs(context: Context, node: ast.expr) -> tuple[Any, ...]:
    mapping = evaluate(context, node)
    if not isinstance(mapping, Container) or mapping.kind is not dict:
        raise UnsupportedError("`**` needs a dict in compiled code")
    return context.contents(mapping)


def _keywords(context: Context, nodes: list[ast.keyword]) -> dict[str, Any]:
    keywords: dict[str, Any] = {}
    for node in nodes:
        for name, value in [(node.arg, evaluate(context, node.value))] if node.arg else _pairs(context, node.value):
            if name in keywords or not isinstance(name, str):
                context.fail(TypeError, f"keyword argument {name!r} is repeated, or is not a string")
            keywords[name] = value
    return keywords


def _comprehension(context: Context, item: ast.expr, clauses: list[ast.comprehension]) -> tuple[Any, ...]:
    outer = context.scopes[-1]
    scope = Scope(outer.function, outer.flow, assigned(*(clause.target for clause in clauses)), outer)
    items: list[Any] = []

    def run(depth: int, source: Any) -> None:
        for value in unroll(context, source):
            assign(context, clauses[depth].target, value)
            if not all(_static_truth(context, test) for test in clauses[depth].ifs):
                continue
            if depth + 1 < len(clauses):
                run(depth + 1, evaluate(context, clauses[depth + 1].iter))
            else:
                items.append(evaluate(context, item))

    first = evaluate(context, clauses[0].iter)
    context.scopes.append(scope)
    run(0, first)
    context.scopes.pop()
    return tuple(items)


def _static_truth(context: Context, test: ast.expr) -> bool:
    truth = context.specialise(condition(context, test))
    if truth is None:
        raise UnsupportedError(
            "the filter of a comprehension must be known when the function is called", "Write it as a `for` loop."
        )
    return truth


def closure(context: Context, definition: ast.FunctionDef | ast.Lambda) -> Function:
    formals, scope = definition.args, context.scopes[-1]
    positional = zip(reversed(formals.posonlyargs + formals.args), reversed(formals.defaults), strict=False)
    given = [*reversed(list(positional)), *zip(formals.kwonlyargs, formals.kw_defaults, strict=True)]
    defaults = {formal.arg: evaluate(context, default) for formal, default in given if default}
    outer = scope.function
    return Function(definition, outer.source, outer.live, outer.path, scope, defaults)


def assign(context: Context, target: ast.expr, value: Any) -> None:
    match target:
        case ast.Name(name):
            variables.store(context, name, value)
        case ast.Subscript(owner, index):
            context.call(operator.setitem, evaluate(context, owner), evaluate(context, index), value)
        case ast.Tuple(targets) | ast.List(targets):
            parts = context.split(value, lambda whole: _unpack(context, targets, whole))
            for part, item in zip(targets, parts, strict=True):
                assign(context, part.value if isinstance(part, ast.Starred) else part, item)
        case _:
            raise UnsupportedError(
                "compiled code cannot assign to an attribute", "Return the new value, or write into an array in place."
            )


def _unpack(context: Context, targets: list[ast.expr], value: Any) -> tuple[Any, ...]:
    star = next((at for at, target in enumerate(targets) if isinstance(target, ast.Starred)), None)
    items = unroll(context, value, len(targets) if star is None else None)
    if star is None and len(items) > len(targets):
        context.fail(ValueError, f"too many values to unpack (expected {len(targets)})")
    if len(items) < (needed := len(targets) - (star is not None)):
        context.fail(ValueError, f"not enough values to unpack (expected {needed}, got {len(items)})")
    if star is None:
        return items
    end = len(items) - (needed - star)
    return *items[:star], context.container(list, items[star:end]), *items[end:]
