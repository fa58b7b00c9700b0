"""Load each stretch of a row once, and make the vectors that are shifted along it by shuffles.

    left = a[i - 1 : i + 15]            middle = a[i : i + 16]
    middle = a[i : i + 16]      ->      left = (a[i - 1], middle[:15])
    right = a[i + 1 : i + 17]           right = (middle[1:], a[i + 16])

With AVX-512 all but one of them would cross a cache line in every register. Assumes that the program is vectorised and
its reads are named. No byte is read that was not read before.
"""

import itertools
from collections import defaultdict
from collections.abc import Iterator
from typing import cast

from thalweg.ir.expressions import LANE, Expr, Lanes, Memlet, Read
from thalweg.ir.nodes import Body, Node, Program, Stage, Tasklet
from thalweg.ir.stages import needs
from thalweg.ir.traversal import bodies, changed, with_bodies
from thalweg.symbolic.polynomial import ONE, poly
from thalweg.target import Processor
from thalweg.transforms.nests import is_scalar
from thalweg.transforms.vectors.interleave import lane_stride

_LINE_BYTES, _FARTHEST_BYTES = 64, 16


@needs(Stage.LOWERED)
def share_neighbours(program: Program, processor: Processor) -> Program:
    if processor.vector_bytes < _LINE_BYTES:
        return program
    return changed(program, body=tuple(_shared(program.body)))


def _shared(body: Body) -> Iterator[Node]:
    for stores_nothing, run in itertools.groupby(body, is_scalar):
        if stores_nothing:
            yield from _in_run(list(run))
        else:
            yield from (with_bodies(node, map(_shared, bodies(node))) for node in run)


def _in_run(nodes: list[Node]) -> Iterator[Node]:
    rows: dict[Memlet, dict[int, Expr]] = defaultdict(dict)
    for node in nodes:
        match node:
            case Tasklet(_, Read(memlet, None) as read) if lane_stride(memlet) == memlet.dtype.itemsize >= 4:
                if (column := memlet.indices[memlet.array.order[-1]]).slope(LANE) is ONE:
                    rows[_moved(memlet, -column.offset)][column.offset] = read
    shifted: dict[Expr, Expr] = {}
    for row, reads in rows.items():
        middle, reach = sorted(reads)[len(reads) // 2], _FARTHEST_BYTES // row.dtype.itemsize
        near = (at for at in reads if 0 < abs(at - middle) <= min(reach, Read(row).lanes // 2))
        shifted |= {reads[at]: _shifted(_moved(row, middle), at - middle) for at in near}
    for node in cast(list[Tasklet], nodes):
        yield changed(node, value=shifted.get(node.value, node.value))


def _moved(memlet: Memlet, by: int) -> Memlet:
    fastest = memlet.array.order[-1]
    return memlet._replace(indices=tuple(i + by * (axis == fastest) for axis, i in enumerate(memlet.indices)))


def _shifted(middle: Memlet, by: int) -> Expr:
    lanes, width = Read(middle).lanes, 1 << (abs(by) - 1).bit_length()
    first = by if by < 0 else lanes + by - width
    edge = _moved(middle, first)
    edge = edge._replace(shape=(poly(width),)) if width > 1 else edge.view([0])
    ends = Lanes("shuffle", (Read(edge),), [at % width for at in range(lanes)])
    picks = (at if 0 <= at < lanes else lanes + at - first for at in range(by, by + lanes))
    return Lanes("shuffle", (Read(middle), ends), picks)
