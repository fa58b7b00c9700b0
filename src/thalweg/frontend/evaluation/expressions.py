"""Evaluate Python's expressions, and assign to its targets."""

import ast
import contextlib
import operator
import types
from collections.abc import Callable
from typing import Any

import numpy as np

from thalweg.errors import UnsupportedError
from thalweg.frontend.evaluation import numba_rules, variables
from thalweg.frontend.evaluation.attributes import assign_attribute, attribute
from thalweg.frontend.evaluation.iteration import for_each, unroll
from thalweg.frontend.state.context import Context
from thalweg.frontend.state.merges import same
from thalweg.frontend.state.table import Entry, NoLoweringError
from thalweg.frontend.state.values import (
    Container,
    Function,
    Scalar,
    Structure,
    View,
    is_int,
    is_static,
    python_scalar,
    python_type,
)
from thalweg.frontend.syntax.comprehensions import as_generator
from thalweg.frontend.syntax.hashing import LowBits, is_plain, may_wrap
from thalweg.frontend.syntax.trees import is_literal
from thalweg.ir.conditions import implications
from thalweg.ir.dtypes import BOOL
from thalweg.ir.expressions import Expr, Value, apply

BINARY: dict[type, str] = {
    ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Div: "truediv", ast.FloorDiv: "floordiv", ast.Mod: "mod",
    ast.Pow: "pow", ast.MatMult: "matmul", ast.LShift: "lshift", ast.RShift: "rshift", ast.BitAnd: "and",
    ast.BitOr: "or", ast.BitXor: "xor", ast.Eq: "eq", ast.NotEq: "ne", ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt",
    ast.GtE: "ge",
}  # fmt: skip
_UNARY = {ast.USub: operator.neg, ast.UAdd: operator.pos, ast.Invert: operator.invert}
_GATHERERS = {ast.ListComp: list, ast.SetComp: set, ast.DictComp: dict}


def locate(context: Context, node: ast.stmt | ast.expr) -> None:
    """Inside the library's own functions, the location stays at the user's call."""
    function = context.scopes[-1].function
    if function.path is not None:
        context.location = function.source.locate(node, function.name)


def evaluate(context: Context, node: ast.expr, subscripts: tuple[ast.expr, ...] = ()) -> Any:
    """The value is used only to have the `subscripts` applied to it, if there are any."""
    if isinstance(node, ast.Constant):
        return numba_rules.widened(context, node, node.value) if numba_rules.in_force(context) else node.value
    outer = context.location
    locate(context, node)
    if not numba_rules.in_force(context):
        value = _evaluate(context, node, subscripts)
    else:
        value = _folded(context, node) if is_literal(node) else _evaluate(context, node, subscripts)
        value = numba_rules.widened(context, node, value)
    context.location = outer
    return value


def _folded(context: Context, node: Any) -> Any:
    if isinstance(node, ast.BinOp):
        function = getattr(operator, f"__{BINARY[type(node.op)]}__")
        return context.call(function, evaluate(context, node.left), evaluate(context, node.right))
    return context.call(_UNARY.get(type(node.op), operator.not_), evaluate(context, node.operand))


def _evaluate(context: Context, node: ast.expr, subscripts: tuple[ast.expr, ...]) -> Any:
    match node:
        case ast.Name(name):
            return variables.load(context, name)
        case ast.Attribute(owner, name):
            return context.split(
                evaluate(context, owner),
                lambda value: attribute(context, numba_rules.with_members(context, value, name), name),
            )
        case ast.BinOp(left, ast.BitAnd() | ast.Mod(), mask) if (
            may_wrap(left) and is_plain(mask) and not numba_rules.in_force(context)
        ):
            return _masked(context, node)
        case ast.BinOp(left, op, right):
            return binary(context, BINARY[type(op)], evaluate(context, left), evaluate(context, right))
        case ast.UnaryOp(ast.Not(), operand):
            return python_scalar(apply("invert", condition(context, operand)))
        case ast.UnaryOp(op, operand):
            return numba_rules.call(context, _UNARY[type(op)], evaluate(context, operand))
        case ast.BoolOp(op, values):
            return _short_circuit(context, isinstance(op, ast.And), [_deferred(context, value) for value in values])
        case ast.Compare(left, ops, rights):
            return _comparison(context, evaluate(context, left), ops, rights)
        case ast.IfExp(test, then, otherwise):
            return context.branch(condition(context, test), _deferred(context, then), _deferred(context, otherwise))
        case ast.Call(function, arguments, keywords):
            callee = evaluate(context, function)
            given, named = _items(context, arguments), _keywords(context, keywords)
            part = _call_in_part(context, callee, subscripts, given, named) if subscripts else None
            return part or numba_rules.call(context, callee, *given, **named)
        case ast.Subscript(owner, index):
            whole = evaluate(context, owner, (index, *subscripts))
            return numba_rules.call(context, operator.getitem, whole, evaluate(context, index))
        case ast.Slice(lower, upper, step):
            return slice(*(part and evaluate(context, part) for part in (lower, upper, step)))
        case ast.Tuple(items):
            return _items(context, items)
        case ast.List(items):
            return _list_display(context, items)
        case ast.Dict(keys, values):
            pairs: list[Any] = []
            for key, value in zip(keys, values, strict=True):
                pairs += [(evaluate(context, key), evaluate(context, value))] if key else _pairs(context, value)
            return context.call(dict, tuple(pairs))
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            generator = context.call(closure(context, as_generator(node)), evaluate(context, node.generators[0].iter))
            return context.call(_GATHERERS[type(node)], generator) if type(node) in _GATHERERS else generator
        case ast.Set(items):
            return context.call(set, _items(context, items))
        case ast.JoinedStr():
            shown: list[Any] = []
            return context.call(str.format, _template(context, node, shown), *shown)
        case ast.Yield(value):
            context.scopes[-1].on_yield(value and evaluate(context, value))  # type: ignore[misc]
            return None
        case ast.YieldFrom(value):
            for_each(context, evaluate(context, value), context.scopes[-1].on_yield)  # type: ignore[arg-type]
            return None
        case ast.Lambda():
            return closure(context, node)
        case ast.NamedExpr(target, value):
            assign(context, target, result := evaluate(context, value))
            return result
    raise UnsupportedError("this expression is not supported in compiled code")


def _call_in_part(
    context: Context, callee: Any, subscripts: tuple[ast.expr, ...], given: tuple[Any, ...], named: dict[str, Any]
) -> Any:
    """The result, if the library can use the indices. They are then evaluated twice, so they must change nothing."""
    if isinstance(callee, Structure) and callee.kind is types.MethodType:
        callee, given = callee.parts[0], (callee.parts[1], *given)
    entry = callee if isinstance(callee, Entry) else context.library.find(callee)
    if context.derivative_order or entry not in context.library.in_part or not given or not isinstance(given[0], View):
        return None
    state, effects, location = dict(context.state), len(context.effects), context.location
    with context.tentative() as take_back:
        with contextlib.suppress(UnsupportedError):
            indices = tuple(evaluate(context, index) for index in subscripts)
            if len(context.effects) == effects and all(context.state.get(key) is state[key] for key in state):
                return context.call(context.library.in_part[entry], indices, *given, **named)
        take_back()
    context.location = location
    return None


def binary(context: Context, name: str, left: Any, right: Any) -> Any:
    return numba_rules.call(context, getattr(operator, f"__{name}__"), left, right)


def condition(context: Context, node: ast.expr, around: Callable[..., Expr] | None = None) -> Expr:
    """The truth of an expression. The operands of `and` and `or` may then have different types.

    `around` is given each of those operands, and what evaluates it.
    """
    if isinstance(node, ast.BoolOp):
        tests = [lambda value=value: python_scalar(condition(context, value, around)) for value in node.values]
        return context.truth(_short_circuit(context, isinstance(node.op, ast.And), tests))
    if around and isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        return apply("invert", condition(context, node.operand, around))
    if around:
        return around(node, lambda: condition(context, node))
    value = evaluate(context, node)
    locate(context, node)
    return context.truth(value)


def _deferred(context: Context, node: ast.expr) -> Callable[[], Any]:
    return lambda: evaluate(context, node)


def _short_circuit(context: Context, is_and: bool, operands: list[Any]) -> Any:
    first = operands[0]()
    if len(operands) == 1:
        return first
    arms = (lambda: _short_circuit(context, is_and, operands[1:]), lambda: first)
    result = context.branch(test := context.truth(first), *(arms if is_and else arms[::-1]))
    is_hidden = isinstance(result, Scalar) and isinstance(result.expr, Value) and result.dtype is BOOL
    if is_hidden and implications(context.facts, test, is_and):
        # What the first operand says of integers is then known to the arm that the whole chooses.
        return Scalar(apply("bitwise_and" if is_and else "bitwise_or", test, result.expr), result.python)
    return result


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
            _spread(context, evaluate(context, node.value))
            if isinstance(node, ast.Starred)
            else [evaluate(context, node)]
        )
    return tuple(items)


def _list_display(context: Context, nodes: list[ast.expr]) -> Any:
    """With a starred part whose length varies, it grows part by part."""
    if not any(isinstance(node, ast.Starred) for node in nodes):
        return context.container(list, _items(context, nodes))
    with context.tentative() as take_back:
        try:
            return context.container(list, _items(context, nodes))
        except NoLoweringError:
            take_back()
    made = context.new_list(())
    for node in nodes:
        add, part = (list.extend, node.value) if isinstance(node, ast.Starred) else (list.append, node)
        context.call(add, made, evaluate(context, part))
    return made


def _spread(context: Context, value: Any) -> tuple[Any, ...]:
    items = context.split(value, lambda one: unroll(context, one))
    return unroll(context, items)


def _pairs(context: Context, node: ast.expr) -> tuple[Any, ...]:
    def of(mapping: Any) -> tuple[Any, ...]:
        if not isinstance(mapping, Container) or mapping.kind is not dict:
            raise UnsupportedError("`**` needs a dict in compiled code")
        return context.contents(mapping)

    pairs = context.split(evaluate(context, node), of)
    if type(pairs) is not tuple or not all(is_static(key) for key, _ in pairs):
        raise UnsupportedError("`**` needs a dict with the same keys on every path")
    return pairs


def _keywords(context: Context, nodes: list[ast.keyword]) -> dict[str, Any]:
    keywords: dict[str, Any] = {}
    for node in nodes:
        for name, value in [(node.arg, evaluate(context, node.value))] if node.arg else _pairs(context, node.value):
            if name in keywords or not isinstance(name, str):
                context.fail(TypeError, f"keyword argument {name!r} is repeated, or is not a string")
            keywords[name] = value
    return keywords


def _template(context: Context, node: ast.JoinedStr, arguments: list[Any]) -> str:
    """The argument of `str.format` that gives the same text."""
    text = ""
    for piece in node.values:
        if isinstance(piece, ast.FormattedValue):
            text += f"{{{len(arguments)}" + (f"!{chr(piece.conversion)}" if piece.conversion > 0 else "")
            arguments.append(evaluate(context, piece.value))
            spec = piece.format_spec
            text += (":" + _template(context, spec, arguments) if isinstance(spec, ast.JoinedStr) else "") + "}"
        else:
            text += evaluate(context, piece).replace("{", "{{").replace("}", "}}")
    return text


def _masked(context: Context, node: ast.BinOp) -> Any:
    """`left & right` or `left % right`, where arithmetic on the left may wrap if only its low bits are kept."""
    name = BINARY[type(node.op)]
    with context.tentative() as take_back:
        if modulus := _modulus(context, name, right := evaluate(context, node.right)):
            left = _wrapping(context, node.left)
            # A call on the left may have changed the mask.
            if not is_static(left) and is_int(left) and same(evaluate(context, node.right), right):
                if not isinstance(right, Scalar) or context.fixed(context.as_index(right)) is not None:
                    return context.call(LowBits, "mask", left, modulus - 1)
        take_back()
    return binary(context, name, evaluate(context, node.left), evaluate(context, node.right))


def _modulus(context: Context, name: str, right: Any) -> int | None:
    """One more than the mask that the right operand comes to in this call, if it keeps at most 64 bits."""
    known = context.assumptions.sample(right.expr) if isinstance(right, Scalar) and python_type(right) is int else right
    if not isinstance(known, int | np.integer) or isinstance(known, bool):
        return None
    modulus = int(known) + (name == "and")
    return modulus if 0 < modulus <= 2**64 and not (name == "mod" and modulus & (modulus - 1)) else None


def _wrapping(context: Context, node: ast.expr) -> Any:
    if isinstance(node, ast.UnaryOp) and may_wrap(node):
        return context.call(LowBits, _UNARY[type(node.op)].__name__, _wrapping(context, node.operand))
    if not (isinstance(node, ast.BinOp) and may_wrap(node)):
        return evaluate(context, node)
    right = evaluate if isinstance(node.op, ast.LShift) else _wrapping
    return context.call(LowBits, BINARY[type(node.op)], _wrapping(context, node.left), right(context, node.right))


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
            numba_rules.call(context, operator.setitem, evaluate(context, owner), evaluate(context, index), value)
        case ast.Tuple(targets) | ast.List(targets):
            parts = context.split(value, lambda whole: _unpack(context, targets, whole))
            for part, item in zip(targets, parts, strict=True):
                assign(context, part.value if isinstance(part, ast.Starred) else part, item)
        case ast.Attribute(owner, name):
            context.split(evaluate(context, owner), lambda one: assign_attribute(context, one, name, value))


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
    return *items[:star], context.new_list(items[star:end], "rest"), *items[end:]
