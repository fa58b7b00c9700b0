"""Packing: each iteration of a map works on a copy of its column of a matrix, if it goes down that many times.

    map j:                            map j:
        for t: work(A[:, j])    ->        c = copy(A[:, j])
                                          for t: work(c)
                                          A[:, j] = c

Across lanes the copies lie side by side and aligned, and share no cache line with another thread's.
"""

from collections.abc import Iterator, Set

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.dependences import Reach, distinct, is_in_bounds, may_meet, reaches
from thalweg.analysis.effects import effects, effects_of
from thalweg.ir.conditions import facts_inside, with_facts
from thalweg.ir.expressions import Array, Memlet, Read, Value
from thalweg.ir.nodes import Allocate, Atomic, Body, Loop, Map, Node, Tasklet
from thalweg.ir.traversal import Substitution, changed, walk
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, poly


def with_column_staged(node: Map, array: Array, facts: Facts, aliases: Aliases) -> Map | None:
    found, inside = effects(node), facts.within(node.index, node.start, node.stop)
    if len(array.shape) != 2 or array in found.defines or array in found.passes or found.raises or node.reductions:
        return None
    # Other threads may update the same column, and must see these updates.
    if any(isinstance(inner, Atomic) and inner.target.array is array for inner in walk(node.body)):
        return None
    # Complex numbers have been split into parts by now.
    if (
        array.dtype.kind == "c"
        or aliases.may_repeat(array)
        or aliases.any_share([array], (other for other in found.arrays if other is not array))
    ):
        return None
    axis, accessed = array.order[-1], distinct(reaches(node.body, inside, array))
    column = next((r.memlet.indices[axis] for r in accessed if r.memlet.indices[axis].slope(node.index) is ONE), None)
    if column is None or column.symbols & found.defines != {node.index}:
        return None
    row, copy = Value("row"), Array(array.name, array.dtype, [array.shape[1 - axis]])
    element = array.at(*((row, column) if axis else (column, row)))
    whole = Reach(element, True, inside.within(row, 0, copy.shape[0]))
    others = [reach for reach in accessed if reach.memlet.indices[axis] is not column]
    if not is_in_bounds(element, whole.facts) or any(
        r.writes or may_meet(r, whole, set(), lambda _: ()) for r in others
    ):
        return None

    spans = {
        poly(n.index)
        for n in walk(node.body)
        if isinstance(n, Loop | Map) and (n.start, n.stop) == (ZERO, copy.shape[0])
    }
    if array in found.writes and spans.isdisjoint(written.indices[1 - axis] for written in found.writes[array]):
        return None
    # Inside a map that threads share, rows that this one would leave alone may be another thread's to write.
    if array in found.writes and node.schedule != "threads":
        if not any(written.indices[1 - axis] in spans for written in _sure_stores(node.body, array, spans, inside)):
            return None

    def each_row(target: Memlet, source: Memlet) -> Node:
        return Substitution(renew=True).node(
            Loop(row, ZERO, copy.shape[0], (Tasklet(target, Read(source)),), location=node.location)
        )

    back = [each_row(element, copy.at(row))] * (array in found.writes)
    body = _InCopy(element, axis, copy).body(node.body)
    return changed(node, body=(Allocate(copy, location=node.location), each_row(copy.at(row), element), *body, *back))


def _sure_stores(body: Body, array: Array, spans: Set[Poly], facts: Facts) -> Iterator[Memlet]:
    """The stores that no test or empty loop can skip. `spans` are the indices of the loops over all rows."""
    for node, known in with_facts(body, facts) if not effects_of(body).leaves else ():
        if isinstance(node, Tasklet):
            yield from effects(node).writes.get(array, ())
        elif isinstance(node, Loop | Map) and node.stop is not None:
            if poly(node.index) in spans or known.less(node.start, node.stop):
                yield from _sure_stores(node.body, array, spans, facts_inside(node, known)[0])


class _InCopy(Substitution):
    def __init__(self, element: Memlet, axis: int, copy: Array) -> None:
        super().__init__()
        self.element, self.axis, self.copy = element, axis, copy

    def memlet(self, memlet: Memlet) -> Memlet:
        is_own = memlet.array is self.element.array and memlet.indices[self.axis] is self.element.indices[self.axis]
        return self.copy.at(memlet.indices[1 - self.axis]) if is_own else memlet
