"""Rewrite statements so that Python runs them by Numba's rules: each operator and call goes through a machine.

a[i] += f(x) * 2    ->    machine.place(a)[i] += machine.mul(machine.callee(f)(x), 2)
"""

import ast
import copy
from typing import Any

from thalweg.frontend.evaluation.expressions import BINARY
from thalweg.frontend.syntax.literal_types import place_of
from thalweg.frontend.syntax.liveness import assigned
from thalweg.frontend.syntax.outline import HIDDEN, TEMPORARY
from thalweg.frontend.syntax.source import Source
from thalweg.frontend.syntax.trees import is_literal, is_object_mode

_UNARY = {ast.USub: "neg", ast.UAdd: "pos", ast.Invert: "invert"}


def respelled(body: list[ast.stmt], source: Source, machine: str) -> list[ast.stmt]:
    """`machine` is the text of an expression that gives it. The function's declarations of names are left out."""
    module = ast.Module(copy.deepcopy(body), [])
    _Respeller(ast.parse(machine, mode="eval").body, source).visit(module)
    return module.body


def _is_a_twins_own(node: ast.AST) -> bool:
    while isinstance(node, ast.Subscript):
        node = node.value
    return isinstance(node, ast.Name) and node.id.startswith(HIDDEN) and not node.id.startswith(TEMPORARY)


class _Respeller(ast.NodeTransformer):
    def __init__(self, machine: ast.expr, source: Source) -> None:
        assert source.rules
        self._machine, self._literals, self._is_inner = machine, source.literal_types, False
        self._declared = frozenset(dict(source.rules.variables))

    def _ask(self, like: ast.AST, method: str, *arguments: ast.expr) -> ast.Call:
        function = ast.Attribute(copy.deepcopy(self._machine), method, ast.Load())
        for part in ast.walk(function):
            ast.copy_location(part, like)
        return ast.fix_missing_locations(ast.copy_location(ast.Call(function, list(arguments), []), like))

    def _widened(self, like: ast.AST, value: Any) -> Any:
        kind = isinstance(like, ast.expr) and self._literals.get(place_of(like))
        return self._ask(like, "widened", value, ast.Constant(kind.__name__)) if kind else value

    def _assign(self, like: ast.AST, name: str, method: str, *more: ast.expr) -> ast.stmt:
        value = self._ask(like, method, self._widened(like, ast.Name(name, ast.Load())), *more)
        return ast.fix_missing_locations(ast.copy_location(ast.Assign([ast.Name(name, ast.Store())], value), like))

    def _conversions(self, *targets: ast.AST) -> list[ast.stmt]:
        names = sorted(assigned(*targets) & self._declared) if not self._is_inner else []
        return [self._assign(targets[0], name, "stored", ast.Constant(name)) for name in names]

    def visit(self, node: Any) -> Any:
        made = self._visit(node)
        return made if isinstance(getattr(node, "ctx", None), ast.Store | ast.Del) else self._widened(node, made)

    def _visit(self, node: Any) -> Any:
        if is_literal(node):
            return node
        if is_object_mode(node):
            results = getattr(node.items[0].context_expr, "keywords", [])
            return [node, *(self._assign(node, one.arg, "as_type", one.value) for one in results if one.arg)]
        if isinstance(node, ast.Global | ast.Nonlocal) and not self._is_inner:
            return ast.copy_location(ast.Pass(), node)
        was_inner, self._is_inner = self._is_inner, self._is_inner or isinstance(node, ast.FunctionDef)
        if isinstance(node, ast.Call) and _is_a_twins_own(getattr(node.func, "func", node)):
            # A site is given the callee first.
            site: Any = node.func
            site.args[0] = self._ask(node, "callee", self.visit(site.args[0]))
            node.args, node.keywords = list(map(self.visit, node.args)), list(map(self.visit, node.keywords))
            return node
        self.generic_visit(node)
        self._is_inner = was_inner
        return self._changed(node)

    def _changed(self, node: Any) -> Any:
        match node:
            case ast.BinOp(left, op, right) if not isinstance(op, ast.MatMult):
                return self._ask(node, BINARY[type(op)], left, right)
            case ast.UnaryOp(op, operand) if type(op) in _UNARY and not _is_a_twins_own(operand):
                return self._ask(node, _UNARY[type(op)], operand)
            case ast.Compare(left, ops, rights) if not _is_a_twins_own(left) and all(type(op) in BINARY for op in ops):
                if len(ops) == 1:
                    return self._ask(node, BINARY[type(ops[0])], left, *rights)
                sides: list[ast.expr] = [self._ask(side, "widest", side) for side in (left, *rights)]
                node.left, node.comparators = sides[0], sides[1:]
            case ast.Call(function) if not _is_a_twins_own(function):
                node.func = self._ask(function, "callee", function)
            case ast.Attribute(owner, name) if not _is_a_twins_own(owner):
                node.value = self._ask(owner, "members", owner, ast.Constant(name))
            case ast.Subscript(owner, _, ast.Store()):
                node.value = self._ask(owner, "target", owner)
            case ast.AugAssign(ast.Name(name) as target, op, value) if not isinstance(op, ast.MatMult):
                return [self._assign(target, name, f"i{BINARY[type(op)]}", value), *self._conversions(target)]
            case ast.AugAssign(ast.Subscript(ast.Call(_, [owner])) | ast.Attribute(owner) as target):
                target.value = self._ask(owner, "place", owner)
            case ast.Assign(targets):
                return [node, *self._conversions(*targets)]
            case ast.AnnAssign(target, _, ast.expr()):
                return [node, *self._conversions(target)]
            case ast.For(target):
                node.body[:0] = self._conversions(target)
        return node
