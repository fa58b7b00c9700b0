"""Find in a loop's syntax the variables that it only accumulates into."""

import ast
from collections import Counter
from typing import NamedTuple

from thalweg.frontend.syntax.liveness import read

# The operator that joins two partial results, for each that may update one.
_JOINS: dict[type, str] = {
    ast.Add: "add", ast.Sub: "add", ast.Mult: "mul", ast.Div: "mul", ast.BitAnd: "and", ast.BitOr: "or",
    ast.BitXor: "xor",
}  # fmt: skip
_BEATS: dict[type, tuple[str, str]] = {
    ast.Gt: ("max", "min"), ast.GtE: ("max", "min"), ast.Lt: ("min", "max"), ast.LtE: ("min", "max"),
}  # fmt: skip


class Update(NamedTuple):
    """`join` names an operator, or `max` or `min`; or it is what the loop calls with the variable and a term."""

    variable: str
    join: str | ast.expr
    is_in_place: bool = False
    mentions: int = 2


def _is(node: ast.expr, name: str) -> bool:
    return isinstance(node, ast.Name) and node.id == name


def _is_dotted(node: ast.expr) -> bool:
    return _is_dotted(node.value) if isinstance(node, ast.Attribute) else isinstance(node, ast.Name)


def _join_of(value: ast.expr, name: str) -> str | None:
    """That of `name + a - b` or `a * name`."""
    if not isinstance(value, ast.BinOp) or not (join := _JOINS.get(type(value.op))):
        return None
    sides = (value.left,) if isinstance(value.op, ast.Sub | ast.Div) else (value.left, value.right)
    return join if any(_is(side, name) or _join_of(side, name) == join for side in sides) else None


def _as_update(node: ast.AST) -> Update | None:
    match node:
        case ast.AugAssign(ast.Name(name), operator) if type(operator) in _JOINS:
            return Update(name, _JOINS[type(operator)], is_in_place=True, mentions=1)
        case ast.Assign([ast.Name(name)], value) if join := _join_of(value, name):
            return Update(name, join)
        case ast.Assign([ast.Name(name)], ast.Call(function, [left, right], [])) if _is_dotted(function):
            return Update(name, function) if _is(left, name) or _is(right, name) else None
        case ast.If(ast.Compare(left, [test], [right]), [ast.Assign([ast.Name(name)], value)], []):
            for join, (term, best) in zip(_BEATS.get(type(test), ()), ((left, right), (right, left)), strict=False):
                if _is(best, name) and ast.dump(term) == ast.dump(value) and name not in read(value):
                    return Update(name, join)
    return None


def accumulated_in(body: list[ast.stmt]) -> dict[str, list[Update]]:
    """The variables that appear only in updates of themselves, which all join alike."""
    nodes = [node for statement in body for node in ast.walk(statement)]
    mentions = Counter(node.id for node in nodes if isinstance(node, ast.Name))
    updates: dict[str, list[Update]] = {}
    for update in filter(None, map(_as_update, nodes)):
        updates.setdefault(update.variable, []).append(update)
    return {
        name: own
        for name, own in updates.items()
        if sum(one.mentions for one in own) == mentions[name]
        and len({one.join if isinstance(one.join, str) else ast.dump(one.join) for one in own}) == 1
    }
