"""Put a check before every access that is not proved to be in bounds.

The frontend's graphs have their checks already. One that was built by hand or loaded from a file is not trusted.
"""

from collections.abc import Iterator

from thalweg.errors import Location
from thalweg.ir.conditions import assume, descend, facts_after, initial_facts
from thalweg.ir.expressions import TRUE, Memlet, Value, all_of, compare, from_poly
from thalweg.ir.nodes import Block, Body, Check, Failure, Map, Node, Program
from thalweg.ir.traversal import changed, operands
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO


def guard_accesses(program: Program) -> Program:
    return changed(program, body=tuple(_guard(program.body, initial_facts(program.interface))))


def _guard(body: Body, facts: Facts) -> Iterator[Node]:
    for node in body:
        for memlet, location in _accesses(node):
            for check in _checks(memlet, facts, location):
                yield check
                facts = facts_after(check, facts)
        yield descend(node, facts, _guard)
        facts = facts_after(node, facts)


def _accesses(node: Node) -> Iterator[tuple[Memlet, Location | None]]:
    places = {}
    for source, target, _, data in node.edges if isinstance(node, Block) else ():
        places[data] = target.location or (source and source.location)
    for operand in operands(node):
        for memlet in [operand] if isinstance(operand, Memlet) else [read.memlet for read in operand.reads]:
            yield memlet, places.get(operand) or node.location


def _checks(view: Memlet, facts: Facts, location: Location | None) -> Body:
    negative = Failure("ValueError", (f"a view of `{view.array.name}` has a negative size",))
    sizes = [
        Check(compare("less_equal", 0, n), negative, location=location) for n in view.shape if not facts.nonnegative(n)
    ]
    positions = [Value("i") for _ in view.shape]
    for position, size in zip(positions, view.shape, strict=True):
        facts = facts.within(position, 0, size)
    checks: list[Node] = []
    for axis, (index, size) in enumerate(zip(view.view(positions).indices, view.array.shape, strict=True)):
        limits = [
            compare("less_equal", low, high)
            for low, high in ((ZERO, index), (index, size - 1))
            if not facts.at_most(low, high)
        ]
        if (inside := all_of(*limits)) is not TRUE:
            message = "index ", from_poly(index), f" is out of bounds for axis {axis} with size ", from_poly(size)
            checks.append(Check(inside, Failure("IndexError", message), location=location))
            facts = assume(facts, inside)
    for position, size in reversed(list(zip(positions, view.shape, strict=True))) if checks else ():
        checks = [Map(position, ZERO, size, tuple(checks), location=location)]
    return (*sizes, *checks)
