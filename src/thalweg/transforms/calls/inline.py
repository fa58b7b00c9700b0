"""Inlining: put a copy of a function's body in place of a call.

    function f(a, k): return a[k] + 1
    y = call f(x[2:], 3)                 ->    y = x[5] + 1

A parameter that is an array becomes the view that was passed, so the copy is as if it had been written there.
"""

from collections.abc import Iterable, Iterator, Mapping

from thalweg.errors import Location, UnsupportedError
from thalweg.ir.expressions import Const, Memlet, Value, to_poly
from thalweg.ir.nodes import Body, Definition, Function, FunctionCall, Node, Operand, Program, Return, Tasklet
from thalweg.ir.rebinding import Rebinding
from thalweg.ir.traversal import changed, falls_through
from thalweg.transforms.calls.link import calls_in, link


def inline_calls(program: Program, functions: Mapping[str, Function]) -> Program:
    """The calls of these functions, but not those in their copies."""
    if not any(call.function in functions for call in calls_in(program)):
        return program
    return changed(program, body=_Inliner(functions).body(program.body))


def with_only_recursion(program: Program) -> Program:
    """Every call is inlined that can be."""
    program = link(program)
    while functions := {function.name: function for function in program.functions if not function.is_recursive}:
        parts = (inline_calls(function, functions) for function in program.functions)
        program = link(changed(inline_calls(program, functions), functions=tuple(parts)))
    return program


def without_calls(program: Program, where: str) -> Program:
    for call in calls_in(program := with_only_recursion(program)):
        raise UnsupportedError(f"recursion cannot run {where}", "Write it as a loop.", call.location)
    return program


class _Inliner(Rebinding):
    def __init__(self, functions: Mapping[str, Function]) -> None:
        super().__init__()
        self.functions = functions

    def body(self, body: Iterable[Node]) -> Body:
        made: list[Node] = []
        for node in body:
            if not (isinstance(node, FunctionCall) and node.function in self.functions):
                made.append(self.node(node))
                continue
            function, copier = self.functions[node.function], Rebinding(renew=True)
            made += _bound(copier, function.parameters, self.operands(node.values), node.location)
            *nodes, last = copier.body(function.body)
            made += nodes
            made += _bound(self, node.results, last.values, node.location) if isinstance(last, Return) else [last]
            if not falls_through(made):
                break
        return tuple(made)


def _bound(
    rebinding: Rebinding, receivers: Iterable[Definition], values: Iterable[Operand], location: Location | None
) -> Iterator[Node]:
    """What computes those of the values that must not be computed again at each use."""
    for receiver, value in zip(receivers, values, strict=True):
        if not isinstance(value, Memlet | Value | Const) and to_poly(value) is None:
            yield Tasklet(name := Value(receiver.name, value.dtype), value, location=location)
            value = name
        rebinding.receive([receiver], [value])
