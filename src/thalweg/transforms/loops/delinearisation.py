"""Delinearisation: replace a map whose index is divided, as after a reshape, by a nest over quotient and remainder.

    map i in range(n * c):          map q in range(n):
        f(i // c, i % c)      ->        map r in range(c): f(q, r)

Iterations keep their operations, but reductions are regrouped, so none may be sensitive to order.
"""

from thalweg.ir.expressions import Value
from thalweg.ir.nodes import Map
from thalweg.ir.traversal import Substitution, changed, yielding
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, Poly, poly
from thalweg.transforms.loops.index_set_splitting import straightened


def whole_periods(node: Map, period: Poly, facts: Facts) -> Poly:
    """How many fit in the map's range, if the period is positive."""
    return facts.assume(period - 1).floor_divide(node.extent, period)


def split_index(node: Map, period: Poly, count: Poly, facts: Facts) -> Map:
    """The first `count` periods of the map. The period must not be negative."""
    outer, inner = Value(node.index.name), Value(node.index.name)
    body = Substitution({node.index: node.start + period * outer + inner}).body(node.body)
    body = straightened(body, inner, facts.within(outer, 0, count).within(inner, 0, period))
    partials = tuple(result.renewed() for result in node.results)
    row = changed(node, index=inner, start=ZERO, stop=poly(period), body=body, results=partials)
    return changed(node, index=outer, start=ZERO, stop=count, body=yielding([row], partials))
