"""The two primitives that cut a range. They keep the order of the trips, and so are always legal.

strip-mine:  for i in range(n)    ->    for b in range(ceil(n / B)): for i in range(B * b, min(B * b + B, n))
split:       for i in range(n)    ->    for i in range(p); for i in range(p, n)
"""

from typing import TypeVar

from thalweg.ir.expressions import Value
from thalweg.ir.nodes import Loop, Map
from thalweg.ir.traversal import Substitution, as_operands, changed, renewed, yielding
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, Poly, PolyLike, ceil_divide, minimum, poly

_Ranged = TypeVar("_Ranged", Loop, Map)


def strip_mine(node: _Ranged, length: PolyLike) -> _Ranged:
    """A node over strips, whose body starts with the node over one strip. Assumes an end, and no reductions."""
    strip, count = Value("block"), ceil_divide(node.extent, length)
    first = node.start + poly(strip) * length
    inner = changed(node, start=first, stop=minimum(first + length, node.end))
    if not isinstance(node, Loop):
        return Map(strip, ZERO, count, (inner,), location=node.location)
    carried, results = (Substitution(renew=True).defines(node.carried) for _ in range(2))
    body = yielding([changed(inner, initial=tuple(as_operands(carried)), results=results)], as_operands(results))
    return changed(node, index=strip, start=ZERO, stop=count, body=body, carried=carried)


def split_range(node: _Ranged, point: Poly, facts: Facts) -> tuple[_Ranged, _Ranged]:
    """The trips before the point, which are a copy, and the rest. Assumes an end, and no reductions."""
    middle = facts.maximum(node.start, facts.minimum(point, node.end))
    before = renewed(changed(node, stop=middle))
    if isinstance(before, Loop):
        return before, changed(node, start=middle, initial=tuple(as_operands(before.results)))
    return before, changed(node, start=middle)
