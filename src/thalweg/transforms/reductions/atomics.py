"""Privatisation of atomic updates whose order is free and whose earlier values nothing uses.

    map i: atomic_add(out[0], x[i])    ->    atomic_add(out[0], map i: sum x[i])

Updates of one fixed element become a reduction of the map. Those of an array go to a private copy for each run of
iterations, which is merged at the end.
"""

from collections.abc import Iterator, Set
from typing import cast

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.effects import effects
from thalweg.errors import Location
from thalweg.ir.expressions import Apply, Array, Expr, Memlet, Read, Value, apply
from thalweg.ir.nodes import Allocate, Atomic, Body, Branch, Break, Loop, Map, Node, Reduction, Sequence, Tasklet
from thalweg.ir.operators import REDUCIBLE
from thalweg.ir.traversal import (
    Substitution,
    bodies,
    changed,
    falls_through,
    operands,
    split_yield,
    walk,
    with_bodies,
    yielding,
)
from thalweg.symbolic.polynomial import ZERO, Poly, ceil_divide, minimum, poly
from thalweg.transforms.nests import each_element, rebuild
from thalweg.transforms.summation import start_value


def atomic_update(target: Memlet, operator: str, term: Expr, location: Location | None) -> Atomic:
    before = Value("before", target.dtype)
    return Atomic(target, before, Apply(operator, (before, term), target.dtype), location=location)


def unused_readings(node: Map) -> set[Value]:
    """What the map's atomics read, and nothing but each itself uses."""
    readings, used = set[Value](), set[object]()
    for inner in walk(node.body) if effects(node).has_atomics else ():
        own = {inner.before} if isinstance(inner, Atomic) else set()
        readings |= own
        used.update(*(part.symbols - own for part in operands(inner)))
    return readings - used


def free_updates(node: Map, aliases: Aliases) -> Iterator[tuple[Array, str]]:
    """The arrays from outside that the map only updates, each with its one operator."""
    found, inside, unused = effects(node), list(walk(node.body)), unused_readings(node)
    for array in found.writes:
        if array in found.defines or aliases.any_share([array], set(found.arrays) - {array}):
            continue
        users = (inner for inner in inside if effects(with_bodies(inner, [()] * len(bodies(inner)))).touches(array))
        operators = {
            inner.update[0] if isinstance(inner, Atomic) and inner.update and inner.before in unused else ""
            for inner in users
        }
        if len(operators) == 1 and (operator := operators.pop()) in REDUCIBLE:
            yield array, operator


def as_reduction(node: Map, element: Memlet, operator: str) -> tuple[Map, Atomic]:
    """For an element that is in bounds, and the same in every iteration."""
    reducing = _Totals(element, Reduction(operator)).map(node)
    return reducing, atomic_update(element, operator, reducing.results[-1], node.location)


class _Totals:
    def __init__(self, element: Memlet, reduction: Reduction) -> None:
        self.element, self.reduction = element, reduction
        self.start = start_value(reduction, element.dtype)

    def fresh(self) -> Value:
        return Value("total", self.element.dtype)

    def plus(self, total: Expr, term: Expr) -> Tasklet:
        return Tasklet(self.fresh(), term if total is self.start else apply(self.reduction.operator, total, term))

    def map(self, node: Map) -> Map:
        body, reductions = self.body(node.body, self.start, frozenset()), (*node.reductions, self.reduction)
        return changed(node, body=body, reductions=reductions, results=(*node.results, self.fresh()))

    def body(self, body: Body, total: Expr, labels: Set[Value]) -> Body:
        """It yields the total too, and so does each break to one of the labels."""
        nodes, values = split_yield(body)
        made: list[Node] = []
        for node in nodes:
            found = effects(node)
            if self.element not in found.writes.get(self.element.array, ()) and labels.isdisjoint(found.breaks):
                made.append(node)
                continue
            match node:
                case Break(_, passed):
                    made.append(changed(node, values=(*passed, total)))
                case Atomic(update=(_, term)):
                    made.append(self.plus(total, term))
                case Map():
                    made += (inner := self.map(node)), self.plus(total, inner.results[-1])
                case Loop():
                    carried = self.fresh()
                    state = {"carried": (*node.carried, carried), "initial": (*node.initial, total)}
                    inside = self.body(node.body, carried, labels)
                    made.append(changed(node, body=inside, results=(*node.results, self.fresh()), **state))
                case Branch() | Sequence():
                    own = labels | {node.label} if isinstance(node, Sequence) else labels
                    extended = changed(node, results=(*node.results, self.fresh()))
                    made.append(with_bodies(extended, (self.body(arm, total, own) for arm in bodies(node))))
            if not isinstance(last := made[-1], Break):
                total = cast(Value, last.target if isinstance(last, Tasklet) else cast(Loop, last).results[-1])
        return yielding(made, (*values, total)) if falls_through(made) else tuple(made)


def with_private_copies(node: Map, updates: dict[Array, str], runs: Poly) -> Map:
    """Assumes no reductions, and at least one run."""
    run, length, renamer = Value("run"), ceil_divide(node.extent, runs), Substitution(renew=True)
    before, after = list[Node](), list[Node]()
    for array, operator in updates.items():
        renamer.arrays[array] = copy = Array(array.name, array.dtype, array.shape, order=array.order)
        (at, nest), term = each_element(array, node.location), Value("term", array.dtype)
        start = start_value(Reduction(operator), array.dtype)
        merge = Branch(
            apply("not_equal", term, start), (atomic_update(array.at(*at), operator, term, node.location),), ()
        )
        before += Allocate(copy, location=node.location), *rebuild(nest, [Tasklet(copy.at(*at), start)])
        after += Substitution(renew=True).body(rebuild(nest, [Tasklet(term, Read(copy.at(*at))), merge]))
    first = node.start + poly(run) * length
    part = renamer.node(changed(node, start=first, stop=minimum(first + length, node.stop)))
    return Map(run, ZERO, runs, (*before, part, *after), location=node.location)
