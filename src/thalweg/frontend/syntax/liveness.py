"""Which variables of a function may still be read, so that branches and loops pass on only those."""

import ast
import functools
from collections.abc import Iterable
from typing import NamedTuple

from thalweg.frontend.syntax.comprehensions import Comprehension
from thalweg.frontend.syntax.methods import Definition
from thalweg.frontend.syntax.trees import children, walk

Names = frozenset[str]


_Scoped = Definition | ast.AsyncFunctionDef | ast.ClassDef


def read(*nodes: ast.AST | None) -> Names:
    inside = (part for node in nodes if node for part in walk(node))
    return frozenset(part.id for part in inside if isinstance(part, ast.Name) and not isinstance(part.ctx, ast.Store))


def own_nodes(nodes: Iterable[ast.AST]) -> list[ast.AST]:
    """Every node that belongs to this scope, outer before inner."""
    found, pending = list[ast.AST](), list(nodes)[::-1]
    while pending:
        found.append(node := pending.pop())
        if isinstance(node, Comprehension):
            found += [part.target for part in walk(node) if isinstance(part, ast.NamedExpr)]
        elif not isinstance(node, _Scoped):
            pending += children(node)[::-1]
    return found


def _consumes(call: ast.Call) -> bool:
    """Whether the call is done with a generator by the time it returns."""
    name = getattr(call.func, "id", "")
    is_choice = name in ("min", "max") and len(call.args) > 1
    return name in ("sum", "min", "max", "any", "all", "tuple", "list", "dict", "sorted") and not is_choice


def assigned(*nodes: ast.AST) -> Names:
    names = set()
    for node in own_nodes(nodes):
        if isinstance(node, ast.expr):
            if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
                names.add(node.id)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
        elif isinstance(name := getattr(node, "rest" if isinstance(node, ast.MatchMapping) else "name", None), str):
            # A definition, a handler or a pattern.
            names.add(name)
    return frozenset(names)


def _overwritten(*targets: ast.expr) -> Names:
    """The names that these targets are sure to bind. A `:=` inside one may be skipped."""
    if all(isinstance(target, ast.Name) for target in targets):
        return frozenset(target.id for target in targets if isinstance(target, ast.Name))
    inside = (part for target in targets for part in walk(target))
    return assigned(*targets) - {part.target.id for part in inside if isinstance(part, ast.NamedExpr)}


def formal_names(arguments: ast.arguments) -> list[str]:
    every = *arguments.posonlyargs, *arguments.args, arguments.vararg, *arguments.kwonlyargs, arguments.kwarg
    return [argument.arg for argument in every if argument]


class _Jumps(NamedTuple):
    """What is live where a `break`, a `continue` and an exception lead."""

    on_break: Names = frozenset()
    on_continue: Names = frozenset()
    on_raise: Names = frozenset()


class Flow:
    """`before` and `after` have what is live around each statement, and `at_head` at the start of each trip of a loop.

    With `seen`, the names that others may look at, the function runs in Python, where an exception can be caught.
    `on_raise` then has what is live if a statement raises.
    """

    def __init__(self, definition: ast.FunctionDef | ast.Lambda, seen: Names | None = None) -> None:
        body = definition.body if isinstance(definition.body, list) else [definition.body]
        own = list(own_nodes(body))
        self.globals, self.nonlocals = (
            frozenset(name for node in own if isinstance(node, kind) for name in node.names)
            for kind in (ast.Global, ast.Nonlocal)
        )
        self.locals = (assigned(*body) | frozenset(formal_names(definition.args))) - self.globals - self.nonlocals
        self.is_generator = any(isinstance(node, ast.Yield | ast.YieldFrom) for node in own)
        every = [part for node in body for part in walk(node)]
        consumed = {arg for node in every if isinstance(node, ast.Call) and _consumes(node) for arg in node.args[:1]}
        closures = [node for node in every if isinstance(node, _Scoped | ast.GeneratorExp) and node not in consumed]
        mentioned = (part for closure in closures for part in walk(closure))
        self.captured = frozenset(part.id for part in mentioned if isinstance(part, ast.Name))
        self._catches = seen is not None
        self.always = self.captured if seen is None else self.captured | self.nonlocals | seen
        self.before: dict[ast.AST, Names] = {}
        self.after: dict[ast.AST, Names] = {}
        self.at_head: dict[ast.AST, Names] = {}
        self.on_raise: dict[ast.AST, Names] = {}
        if isinstance(definition, ast.FunctionDef):
            self._block(definition.body, frozenset(), _Jumps())

    def _block(self, block: list[ast.stmt], live: Names, jumps: _Jumps) -> Names:
        for statement in reversed(block):
            self.after[statement], self.on_raise[statement] = live | jumps.on_raise | self.always, jumps.on_raise
            live = self._statement(statement, live, jumps) | jumps.on_raise
            self.before[statement] = live | self.always
        return live

    def _statement(self, node: ast.stmt, live: Names, jumps: _Jumps) -> Names:
        match node:
            case ast.Break():
                return jumps.on_break
            case ast.Continue():
                return jumps.on_continue
            case ast.Return() | ast.Raise():
                return read(node)
            case ast.If(test, then, otherwise):
                return read(test) | self._block(then, live, jumps) | self._block(otherwise, live, jumps)
            case ast.Match(subject, cases):
                arms = (read(case.pattern, case.guard) | self._block(case.body, live, jumps) for case in cases)
                return live.union(read(subject), *arms)
            case ast.With(items, body):
                inner = jumps._replace(on_raise=jumps.on_raise | live) if self._catches else jumps
                return read(*items) | self._block(body, live, inner)
            case ast.Try() | ast.TryStar():
                return self._try(node, live, jumps)
            case ast.For() | ast.While():
                head = self._block(node.orelse, live, jumps) | jumps.on_raise
                head |= read(node.test if isinstance(node, ast.While) else node.target)
                target = _overwritten(node.target) if isinstance(node, ast.For) else frozenset()
                while not (needed := self._block(node.body, head, _Jumps(live, head, jumps.on_raise)) - target) <= head:
                    head |= needed
                self.at_head[node] = head | self.always
                return head | read(node.iter if isinstance(node, ast.For) else None)
            case ast.AugAssign(target=ast.Name(name)):
                return live | read(node) | {name}
            case ast.FunctionDef(name):
                return (live - {name}) | read(node)
            case ast.Assign(targets):
                return (live - _overwritten(*targets)) | read(node)
        return live | read(node)

    def _try(self, node: ast.Try | ast.TryStar, live: Names, jumps: _Jumps) -> Names:
        if node.finalbody:
            live = self._block(node.finalbody, live.union(*jumps), jumps)
            jumps = jumps._replace(on_raise=live)
        handlers = (read(handler.type) | self._block(handler.body, live, jumps) for handler in node.handlers)
        caught = jumps.on_raise.union(*handlers)
        inner = jumps._replace(on_raise=caught) if self._catches else jumps
        return self._block(node.body, self._block(node.orelse, live, jumps), inner)


def needed_by(statement: ast.stmt) -> Names:
    """The names that the statement may read before it has bound them."""
    alone = ast.FunctionDef("", ast.arguments([], [], None, [], [], None, []), [statement], [])
    return Flow(alone).before[statement]


@functools.lru_cache(maxsize=1024)
def flow_of(definition: ast.FunctionDef | ast.Lambda) -> Flow:
    return Flow(definition)
