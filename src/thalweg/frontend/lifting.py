"""Lambda lifting: make a parameter of each thing that a function reads from its program's interface.

    function f(k): return a[k]            function f(a, k): return a[k]
    y = call f(3)                   ->    y = call f(a, 3)

A constant is copied into the function instead. What the program assumes of those parameters, the function does too.
"""

from collections.abc import Iterator, Sequence

from thalweg.ir.conditions import implications, sizes_are_counts
from thalweg.ir.expressions import Array, Expr, Memlet, compare
from thalweg.ir.interface import Interface, Parameter
from thalweg.ir.nodes import Body, Constant, Definition, Function, FunctionCall, Node, Program
from thalweg.ir.traversal import (
    Substitution,
    as_operands,
    bound_inside,
    changed,
    definitions,
    inside_out,
    operands,
    walk,
)
from thalweg.symbolic.facts import Facts


def closed(program: Program) -> Program:
    if not program.functions:
        return program
    outer, assumptions = program.interface.definitions(), _assumed(program.interface)
    constants = {node.array: node for node in program.body if isinstance(node, Constant)}
    mentioned = {function.name: set(_mentioned(function)) for function in program.functions}
    free = {name: found.intersection(outer) for name, found in mentioned.items()}
    while _grows(free, program.functions, assumptions):
        pass
    lifted = {name: [made for made in outer if made in found] for name, found in free.items()}

    def visit(node: Node) -> list[Node]:
        if not isinstance(node, FunctionCall):
            return [node]
        more = as_operands(lifted[node.function])
        return [changed(node, values=(*more, *node.values))]

    def close(function: Function) -> Function:
        parameters = (*(Parameter((), made) for made in lifted[function.name]), *function.interface.parameters)
        own = tuple(assumption for assumption in assumptions if assumption.symbols <= free[function.name])
        copies = (constant for array, constant in constants.items() if array in mentioned[function.name])
        body: Body = (*copies, *inside_out(function.body, visit))
        return Substitution(renew=True).program(
            changed(function, interface=Interface((), (), parameters, own), body=body)
        )

    return changed(program, body=inside_out(program.body, visit), functions=tuple(map(close, program.functions)))


def _assumed(interface: Interface) -> list[Expr]:
    """Only what a proof can use, in a form that a proof can show."""
    facts = list(sizes_are_counts(Facts(), interface.definitions()).known())
    facts += [fact for assumption in interface.assumptions for fact in implications(Facts(), assumption)]
    return [compare("greater_equal", fact - fact.offset, -fact.offset) for fact in dict.fromkeys(facts) if fact.symbols]


def _mentioned(function: Function) -> Iterator[object]:
    made: list[Definition] = [*function.parameters, *function.results]
    for node in walk(function.body):
        made += *definitions(node), *bound_inside(node)
        for operand in operands(node):
            yield from operand.symbols
            made += [operand.array] if isinstance(operand, Memlet) else (read.memlet.array for read in operand.reads)
    for array in (array for array in made if isinstance(array, Array)):
        yield array
        yield from (symbol for part in array.shape + array.strides for symbol in part.symbols)


def _grows(free: dict[str, set[object]], functions: Sequence[Function], assumptions: Sequence[Expr]) -> bool:
    """A function needs all that those it calls do, and the values that an assumption ties to its own."""
    before = sum(map(len, free.values()))
    for function in functions:
        found = free[function.name]
        found.update(*(free[node.function] for node in walk(function.body) if isinstance(node, FunctionCall)))
        found.update(*(assumption.symbols for assumption in assumptions if not found.isdisjoint(assumption.symbols)))
    return sum(map(len, free.values())) > before
