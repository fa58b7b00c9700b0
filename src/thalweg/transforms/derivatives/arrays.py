"""Small statements on whole arrays, and the instance of a rule."""

from collections.abc import Callable, Sequence
from typing import cast

from thalweg.errors import Location, UnsupportedError
from thalweg.ir.expressions import Array, Expr, Memlet, Read, Value
from thalweg.ir.marks import Mark, as_mark
from thalweg.ir.nodes import Allocate, Body, Branch, Node, Tasklet
from thalweg.ir.traversal import renewed
from thalweg.transforms.derivatives.linearisation import plus, zero
from thalweg.transforms.nests import each_element, rebuild


class NotStructuredError(Exception):
    """The loops cannot be run backwards as they stand, so each operation goes on a tape instead."""


def like(array: Array, prefix: str = "") -> Array:
    return Array(prefix + array.name, array.dtype, array.shape, order=array.order)


def filled(array: Array, value: Callable[[list[Value]], Expr], location: Location | None) -> Body:
    at, nest = each_element(array, location)
    return rebuild(nest, [Tasklet(array.at(*at), value(at), location=location)])


def zeros(array: Array, location: Location | None) -> Body:
    return Allocate(array, location=location), *filled(array, lambda at: zero(array.dtype), location)


def copied(source: Memlet | Array | None, target: Array, location: Location | None) -> Body:
    """Nothing stands for zeros."""
    view = source.whole if isinstance(source, Array) else source
    return filled(target, lambda at: Read(view.view(at)) if view else zero(target.dtype), location)


def added(source: Array, target: Array, location: Location | None) -> Body:
    return filled(target, lambda at: plus(Read(target.at(*at)), Read(source.at(*at))), location)


def applied(rule: Branch, given: Sequence[Array | None]) -> tuple[list[Node], list[Array]]:
    """A copy of the rule's code that starts from these arrays, and the arrays that then have its answers."""
    *nodes, last = renewed(rule).then
    made, answers = list[Node](), cast(Mark, as_mark(last)).groups[2]
    for node in nodes:
        if (found := as_mark(node)) and found.name == "given":
            for source, target in zip(given, found.groups[0], strict=True):
                made += copied(source, target, rule.location)
        else:
            made.append(node)
    if not answers:
        remedy = "Use thalweg.grad or thalweg.vjp, which run backwards."
        raise UnsupportedError("a function with a custom_vjp has no rule for forward mode", remedy, last.location)
    return made, answers
