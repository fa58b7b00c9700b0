"""Take the table of a dynamic program by diagonals, a row to a lane, with each cell's neighbours in registers.

    for d in diagonals:                                          for d in diagonals:
        map i: T[i, d - i] = f(T[i - 1, d - i], ...)    ->           cells = f((T[top - 1, d], cells[:-1]), ...)
                                                                     T[rows, d - rows] = cells

Assumes a skew of zero. Then only the cells above and to the left were written on the diagonal before.
"""

import functools
from collections.abc import Callable, Iterator, Set
from typing import cast

from thalweg.analysis.effects import accesses, effects_of, expressions_in
from thalweg.ir.expressions import LANE, Expr, Lanes, Memlet, Read, Value, compare, from_poly, spread
from thalweg.ir.nodes import Branch, Loop, Map, Node, Tasklet
from thalweg.ir.traversal import Substitution, changed, yielding
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, ZERO, ceil_divide, minimum, poly
from thalweg.transforms.loops.unroll import unroll_loop
from thalweg.transforms.nests import is_scalar
from thalweg.transforms.primitives.wavefront import with_ramps
from thalweg.transforms.vectors.spmd_lanes import widen


def gathers_left(outer: Loop) -> int | None:
    """If each trip of a nest of two loops only computes its cell from those before, how many reads it must gather."""
    inner = cast(Loop, outer.body[0])
    match inner.body:
        case (*scalars, Tasklet(Memlet() as cell)) if all(map(is_scalar, scalars)):
            reads = {element for element, is_write in accesses(inner) if not is_write}
        case _:
            return None
    indices = inner.index, outer.index
    moves = {tuple(map(at.slope, indices)) for at in cell.indices}
    if not all(moves & pair for pair in ({(ONE, ZERO), (-ONE, ZERO)}, {(ZERO, ONE), (ZERO, -ONE)})):
        return None
    if any(element.shape or element.symbols & effects_of(scalars).defines for element in (cell, *reads)):
        return None
    # Complex numbers are split into their parts only as scalars.
    if any(part.dtype.kind == "c" for part in expressions_in(inner.body)):
        return None
    earlier = [Substitution({index: poly(index) - 1}).memlet for index in indices]
    reads -= {read for read, _, _ in _passed_on(cell, reads, lambda element, above: earlier[above](element))}
    # Since nothing reads what a cell held before, a row may be computed twice.
    return None if cell.array in {read.array for read in reads} else sum(e.symbols.issuperset(indices) for e in reads)


def _passed_on(
    cell: Memlet, reads: Set[Memlet], before: Callable[[Memlet, bool], Memlet]
) -> Iterator[tuple[Memlet, Memlet, bool]]:
    """Each read that the same lane or the one above had on the diagonal before, as what, and whether it was above."""
    sources = [cell]
    for source in sources:
        for above in (True, False):
            if (read := before(source, above)) in reads and read not in sources:
                sources.append(read)
                yield read, source, above


def in_lanes(outer: Loop, lanes: int, facts: Facts) -> tuple[Loop, Loop]:
    """For a nest that `gathers_left` takes. The last group overlaps the one before; the rest is for too few trips."""
    group, top = Value("group"), Value("top")
    placed = Tasklet(top, from_poly(minimum(outer.start + poly(group) * lanes, outer.end - lanes)))
    one = changed(outer, start=poly(top), stop=poly(top) + lanes)
    body = unroll_loop(with_ramps(one, 0, lanes, facts, functools.partial(_along_diagonals, lanes)))
    is_tall = minimum(facts.maximum(outer.extent, 0) // lanes, 1)
    groups = Loop(group, ZERO, ceil_divide(outer.extent, lanes) * is_tall, (placed, *body), location=outer.location)
    return groups, changed(outer, start=outer.start + outer.extent * is_tall)


def _along_diagonals(lanes: int, sweep: Loop, rows: Map) -> Node:
    """The loop, with this map over so many rows for its body."""
    *nodes, store = cast(list[Tasklet], widen(rows, ZERO, lanes)[0])
    cell, earlier = cast(Memlet, store.target), Substitution({sweep.index: poly(sweep.index) - 1})
    cells, reads = Value("cells", cell.dtype, lanes), effects_of((*nodes, store)).reads.get(cell.array, {}).keys()
    known: dict[Memlet, Value] = {cell: cells}
    loop = sweep
    following: list[Expr] = []
    for read, source, above in _passed_on(
        cell, reads, lambda e, up: earlier.memlet(e).view([poly(LANE) - up], e.shape)
    ):
        carried = cells.renewed()
        first: Expr = Read(Substitution({sweep.index: sweep.start}).memlet(read))
        if above:
            moved = Lanes("shuffle", (carried, spread(Read(read.view([0])), lanes)), [lanes, *range(lanes - 1)])
            nodes.insert(0, Tasklet(known.setdefault(read, cells.renewed()), moved))
            first = Lanes("shuffle", (first,), [*range(1, lanes), 0])
        known.setdefault(read, carried)
        loop = changed(loop, carried=(*loop.carried, carried), initial=(*loop.initial, first))
        following.append(known[source])
    passer = Substitution()
    passer.expressions |= {Read(read): value for read, value in known.items() if read is not cell}
    body = passer.body((*nodes, changed(store, target=cells, value=spread(store.value, lanes))))
    results = tuple(cells.renewed() for _ in following)
    loop = changed(loop, body=yielding((*body, changed(store, value=cells)), following), results=results)
    return Branch(compare("less", sweep.start, sweep.end), (loop,), (), (), True)
