"""Whether a run of nodes needs what an array held before it."""

from collections.abc import Iterable, Iterator
from collections.abc import Sequence as Several
from typing import NamedTuple

from thalweg.analysis.effects import effects, effects_of
from thalweg.ir.expressions import Array, Memlet, reads_in
from thalweg.ir.nodes import Loop, Map, Node, Tasklet
from thalweg.ir.traversal import operands
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.integer_sets import Points, bearing_on, is_affine, is_covered
from thalweg.symbolic.polynomial import Poly, Symbol, poly

_MOST_PAIRS = 200


class _Visit(NamedTuple):
    """An access, the loops around it, and its position in the body of each."""

    element: Memlet
    writes: bool
    loops: tuple[Loop | Map, ...]
    place: tuple[int, ...]

    def bounds(self) -> Iterator[Poly]:
        for loop in self.loops:
            yield poly(loop.index) - loop.start
            yield from () if loop.stop is None else (loop.stop - 1 - loop.index,)


def _visits(
    body: Iterable[Node], array: Array, loops: tuple[Loop | Map, ...], place: tuple[int, ...], is_certain: bool
) -> Iterator[_Visit]:
    """Every read, and the writes that are sure to happen."""
    for at, node in enumerate(body):
        found, here = effects(node), (*place, at)
        is_certain &= not found.leaves
        if not found.touches(array):
            continue
        if isinstance(node, Loop | Map):
            is_plain = is_certain and node.stop is not None and (isinstance(node, Map) or node.step == 1)
            yield from _visits(node.body, array, (*loops, node), here, is_plain)
            reads = [read.memlet for read in reads_in(operands(node))]
        else:
            if isinstance(node, Tasklet) and is_certain and not node.mask:
                yield from (_Visit(element, True, loops, here) for element in found.writes.get(array, ()))
            reads = list(found.reads.get(array, ()))
        yield from (_Visit(element, False, loops, here) for element in reads if element.array is array)


def _supplies(write: _Visit, read: _Visit) -> Iterator[Points]:
    """The instances of the read whose element the write has set by then."""
    names: dict[Symbol, Poly] = {loop.index: poly(loop.index.renewed()) for loop in write.loops}
    hidden = frozenset(symbol for name in names.values() for symbol in name.symbols)
    bounds = [bound.substitute(names) for bound in write.bounds()]
    same = [
        own.substitute(names) - other for own, other in zip(write.element.indices, read.element.indices, strict=True)
    ]
    for depth, (mine, theirs) in enumerate(zip(write.place, read.place, strict=False)):
        if mine != theirs or depth >= min(len(write.loops), len(read.loops)):
            yield from [Points(bounds, same, hidden)] * (mine < theirs)
            return
        loop = write.loops[depth]
        if isinstance(loop, Loop):
            yield Points([*bounds, poly(loop.index) - names[loop.index] - 1], same, hidden)
        same = [*same, names[loop.index] - loop.index]


def is_self_sufficient(nodes: Several[Node], array: Array, facts: Facts) -> bool:
    """Whether the nodes read only elements that they have written. The array must have no other name."""
    visits, local = list(_visits(nodes, array, (), (), True)), effects_of(nodes).defines
    reads, writes = [visit for visit in visits if not visit.writes], []
    for visit in visits:
        parts, indices = [*visit.element.indices, *visit.bounds()], {loop.index for loop in visit.loops}
        if visit.writes and all(part.symbols & local <= indices and is_affine(part, indices) for part in parts):
            writes.append(visit)
    if len(reads) * len(writes) > _MOST_PAIRS:
        return False
    for read in reads:
        covers, bounds = [cover for write in writes for cover in _supplies(write, read)], list(read.bounds())
        known = bearing_on(facts.known(), frozenset().union(*(part.symbols for part in (*bounds, *array.shape))))
        if read.element.shape or not is_covered(Points([*bounds, *known]), covers):
            return False
    return True
