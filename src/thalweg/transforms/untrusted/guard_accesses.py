"""Bounds checking: put a check before every access that is not proved to be in bounds.

    y = a[k]    ->    check 0 <= k < len(a)
                      y = a[k]

The frontend's graphs have their checks already. One that was built by hand or loaded from a file is not trusted.
"""

from collections.abc import Iterator

from thalweg.analysis.effects import effects
from thalweg.errors import Location
from thalweg.ir.conditions import assume, descend, facts_after, rewritten
from thalweg.ir.dataflow import block_of
from thalweg.ir.expressions import TRUE, Array, Const, Memlet, Value, all_of, apply, compare, from_poly
from thalweg.ir.nodes import Allocate, Block, Body, Check, Elementwise, Failure, Map, Node, Program, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import changed, operands, with_each_part
from thalweg.library.emit.ordered_nests import out_of_bounds
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, Compound
from thalweg.transforms.untrusted.guard_overflow import guard_overflow


@needs(Stage.TENSORS, Stage.LOOPS)
def guard_accesses(program: Program) -> Program:
    # An expanded graph gets blocks again, which clear its arrays.
    return with_each_part(program, lambda part: guard_overflow(rewritten(changed(part, stage=Stage.TENSORS), _guard)))


def _guard(body: Body, facts: Facts) -> Iterator[Node]:
    for position, node in enumerate(body):
        if isinstance(node, Allocate):
            for check in _size_checks(node.array.whole, facts, node.location):
                yield check
                facts = facts_after(check, facts)
        for memlet, location in _accesses(node):
            for check in _checks(memlet, facts, location):
                yield check
                facts = facts_after(check, facts)
        yield descend(node, facts, _guard)
        facts = facts_after(node, facts)
        if isinstance(node, Allocate) and _may_be_undefined(node.array, body[position + 1 :]):
            fill = Elementwise(node.array.shape, node.array.dtype, "cast", location=node.location)
            yield block_of(fill, [Const(0, fill.dtype)], node.array.whole)


def _may_be_undefined(array: Array, later: Body) -> bool:
    """An array of fixed size may live in registers, where one that is unset can pass a check and then change."""
    if any(size.constant is None for size in array.shape):
        return False
    first = next((node for node in later if effects(node).touches(array)), None)
    if not isinstance(first, Block):
        return True
    return array in effects(first).reads or array.whole not in effects(first).writes.get(array, ())


def _accesses(node: Node) -> Iterator[tuple[Memlet, Location | None]]:
    places = {}
    for source, target, _, data in node.edges if isinstance(node, Block) else ():
        places[data] = target.location or (source and source.location)
    for operand in operands(node):
        for memlet in [operand] if isinstance(operand, Memlet) else [read.memlet for read in operand.reads]:
            yield memlet, places.get(operand) or node.location


def _size_checks(view: Memlet, facts: Facts, location: Location | None) -> Iterator[Node]:
    for size in view.shape:
        if not facts.nonnegative(size):
            message = f"`{view.array.name}` or a view of it has the negative size ", from_poly(size)
            yield Check(compare("less_equal", 0, size), Failure("ValueError", message), location=location)


def _checks(view: Memlet, facts: Facts, location: Location | None) -> Body:
    sizes: Body = tuple(_size_checks(view, facts, location))
    positions = [Value("i") for _ in view.shape]
    for position, size in zip(positions, view.shape, strict=True):
        facts = facts.within(position, 0, size)
    checks: list[Node] = []
    # A reshaped view divides by its array's sizes, which the prover must know not to be 0.
    atoms = (atom for index in view.indices for atom in index.atoms)
    if any(isinstance(atom, Compound) and atom.operation == "floordiv" for atom in atoms):
        has_elements = all_of(*(compare("less", 0, size) for size in view.array.shape if not facts.less(0, size)))
        if has_elements is not TRUE:
            is_unused = apply("invert", all_of(*(compare("less", 0, size) for size in view.shape)))
            failure = Failure("IndexError", (f"`{view.array.name}` has no elements to index",))
            sizes += (Check(apply("bitwise_or", is_unused, has_elements), failure, location=location),)
            facts = assume(facts, has_elements)
    for axis, (index, size) in enumerate(zip(view.view(positions).indices, view.array.shape, strict=True)):
        limits = [
            compare("less_equal", low, high)
            for low, high in ((ZERO, index), (index, size - 1))
            if not facts.at_most(low, high)
        ]
        if (inside := all_of(*limits)) is not TRUE:
            checks.append(Check(inside, Failure("IndexError", out_of_bounds(index, axis, size)), location=location))
            facts = assume(facts, inside)
    for position, size in reversed(list(zip(positions, view.shape, strict=True))) if checks else ():
        checks = [Map(position, ZERO, size, tuple(checks), location=location)]
    return (*sizes, *checks)
