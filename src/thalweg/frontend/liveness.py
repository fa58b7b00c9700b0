"""Which variables of a function may still be read, so that branches and loops pass on only those."""

import ast
import functools
from collections.abc import Iterable, Iterator

from thalweg.frontend.comprehensions import Comprehension
from thalweg.frontend.methods import Definition

Names = frozenset[str]


def read(*nodes: ast.AST | None) -> Names:
    inside = (part for node in nodes if node for part in ast.walk(node))
    return frozenset(part.id for part in inside if isinstance(part, ast.Name) and not isinstance(part.ctx, ast.Store))


def _own_nodes(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """Every node that belongs to this scope."""
    for node in nodes:
        yield node
        if isinstance(node, Comprehension):
            yield from (part.target for part in ast.walk(node) if isinstance(part, ast.NamedExpr))
        elif not isinstance(node, Definition):
            yield from _own_nodes(ast.iter_child_nodes(node))


def _consumes(call: ast.Call) -> bool:
    """Whether the call is done with a generator by the time it returns."""
    name = getattr(call.func, "id", "")
    is_choice = name in ("min", "max") and len(call.args) > 1
    return name in ("sum", "min", "max", "any", "all", "tuple", "list", "dict", "sorted") and not is_choice


def assigned(*nodes: ast.AST) -> Names:
    names = set()
    for node in _own_nodes(nodes):
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            names.add(node.id)
        elif isinstance(node, ast.FunctionDef):
            names.add(node.name)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
    return frozenset(names)


def _overwritten(*targets: ast.expr) -> Names:
    """The names that these targets are sure to bind. A `:=` inside one may be skipped."""
    inside = (part for target in targets for part in ast.walk(target))
    return assigned(*targets) - {part.target.id for part in inside if isinstance(part, ast.NamedExpr)}


def formal_names(arguments: ast.arguments) -> list[str]:
    every = *arguments.posonlyargs, *arguments.args, arguments.vararg, *arguments.kwonlyargs, arguments.kwarg
    return [argument.arg for argument in every if argument]


class Flow:
    """`after` has what is live after each statement, and `at_head` at the start of each trip of a loop."""

    def __init__(self, definition: ast.FunctionDef | ast.Lambda) -> None:
        body = definition.body if isinstance(definition.body, list) else [definition.body]
        own = list(_own_nodes(body))
        foreign = {name for node in own if isinstance(node, ast.Global | ast.Nonlocal) for name in node.names}
        self.globals = frozenset(name for node in own if isinstance(node, ast.Global) for name in node.names)
        self.locals = (assigned(*body) | frozenset(formal_names(definition.args))) - foreign
        self.is_generator = any(isinstance(node, ast.Yield | ast.YieldFrom) for node in own)
        every = [part for node in body for part in ast.walk(node)]
        consumed = {arg for node in every if isinstance(node, ast.Call) and _consumes(node) for arg in node.args[:1]}
        closures = [node for node in every if isinstance(node, Definition | ast.GeneratorExp) and node not in consumed]
        mentioned = (part for closure in closures for part in ast.walk(closure))
        self.captured = frozenset(part.id for part in mentioned if isinstance(part, ast.Name))
        self.after: dict[ast.AST, Names] = {}
        self.at_head: dict[ast.AST, Names] = {}
        if isinstance(definition, ast.FunctionDef):
            self._block(definition.body, frozenset(), frozenset(), frozenset())

    def _block(self, block: list[ast.stmt], live: Names, on_break: Names, on_continue: Names) -> Names:
        for statement in reversed(block):
            self.after[statement] = live | self.captured
            live = self._statement(statement, live, on_break, on_continue)
        return live

    def _statement(self, node: ast.stmt, live: Names, on_break: Names, on_continue: Names) -> Names:
        match node:
            case ast.Break():
                return on_break
            case ast.Continue():
                return on_continue
            case ast.Return() | ast.Raise():
                return read(node)
            case ast.If(test, then, otherwise):
                return read(test).union(*(self._block(arm, live, on_break, on_continue) for arm in (then, otherwise)))
            case ast.With(items, body):
                return read(*items) | self._block(body, live, on_break, on_continue)
            case ast.For() | ast.While():
                head = self._block(node.orelse, live, on_break, on_continue)
                head |= read(node.test if isinstance(node, ast.While) else node.target)
                target = _overwritten(node.target) if isinstance(node, ast.For) else frozenset()
                while not (needed := self._block(node.body, head, live, head) - target) <= head:
                    head |= needed
                self.at_head[node] = head | self.captured
                return head | read(node.iter if isinstance(node, ast.For) else None)
            case ast.AugAssign(target=ast.Name(name)):
                return live | read(node) | {name}
            case ast.FunctionDef(name):
                return (live - {name}) | read(node)
            case ast.Assign(targets):
                return (live - _overwritten(*targets)) | read(node)
        return live | read(node)


@functools.lru_cache(maxsize=1024)
def flow_of(definition: ast.FunctionDef | ast.Lambda) -> Flow:
    return Flow(definition)
