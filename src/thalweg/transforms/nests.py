"""Recognise and reshape perfect nests of maps."""

from collections.abc import Iterable, Sequence

from thalweg.ir.expressions import Value
from thalweg.ir.nodes import Body, Map, Node
from thalweg.ir.traversal import Substitution, changed
from thalweg.symbolic.polynomial import ZERO, poly


def perfect_nest(node: Node) -> list[Map]:
    """The maps that hold nothing but the next, with no reductions and with bounds that do not depend on each other."""
    nest: list[Map] = []
    while isinstance(node, Map) and not node.reductions and node.schedule == "open":
        if any(outer.index in node.start.symbols | node.stop.symbols for outer in nest):
            break
        nest.append(node)
        if len(node.body) != 1:
            break
        node = node.body[0]
    return nest


def rebuild(nest: Sequence[Map], body: Iterable[Node]) -> Body:
    """The body inside these maps, in this order."""
    made = tuple(body)
    for level in reversed(nest):
        made = (changed(level, body=made),)
    return made


def collapse(outer: Map, inner: Map) -> Map:
    """One map over the iterations of two that are perfectly nested. Neither may have a negative extent."""
    index = Value(outer.index.name + inner.index.name)
    positions = {
        outer.index: outer.start + poly(index) // inner.extent,
        inner.index: inner.start + poly(index) % inner.extent,
    }
    body = Substitution(positions).body(inner.body)
    return Map(index, ZERO, outer.extent * inner.extent, body, location=inner.location)
