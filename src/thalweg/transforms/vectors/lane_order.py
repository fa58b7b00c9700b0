"""Let a loop over pairs, such as complex numbers, keep its lanes in the order that costs the fewest shuffles.

With AVX2, taking two registers of pairs apart within their halves leaves each field's middle quarters swapped. Lanes
are independent, so a loop may work in that order throughout. The swap is written at each load and store, where it
cancels a part of their own shuffles. Assumes that the program is vectorised, and changes no bits.
"""

from collections.abc import Iterator
from typing import cast

from thalweg.analysis.effects import accesses, effects, expressions_in
from thalweg.ir.expressions import LANE, Const, Expr, Index, Lanes, Memlet, Read, Value, replace
from thalweg.ir.nodes import Loop, Map, Node, Poll, Program, Stage, Tasklet, Yield
from thalweg.ir.stages import needs
from thalweg.ir.traversal import changed, inside_out
from thalweg.target import Processor
from thalweg.transforms.vectors.interleave import field_number, lane_stride

_REGISTER_BYTES = 32


@needs(Stage.LOWERED)
def keep_lanes_in_halves(program: Program, processor: Processor) -> Program:
    if processor.vector_bytes != _REGISTER_BYTES:
        return program
    return changed(program, body=inside_out(program.body, _visit))


def _register_lanes(node: Loop | Map) -> int | None:
    """How many fields fill a register, if every vector that the body moves is a field of pairs of one size."""
    if not all(isinstance(inner, Tasklet | Yield | Poll) and not getattr(inner, "mask", None) for inner in node.body):
        return None
    vectors = [element for element, _ in accesses(node) if element.shape]
    if len(sizes := {element.dtype.itemsize for element in vectors}) != 1 or (size := min(sizes)) < 4:
        return None
    if any(lane_stride(element) != 2 * size or field_number(element) is None for element in vectors):
        return None
    width, own = _REGISTER_BYTES // size, effects(node).defines

    def is_indifferent(part: Expr) -> bool:
        match part:
            case Lanes("shuffle", _, (first, *_) as picks):
                return first % width == 0 and picks == tuple(range(first, first + width))
            case Lanes():
                return False
            case Index():
                return LANE not in part.symbols and all(s.lanes == 1 for s in part.symbols)
            case Read(_, mask):
                return mask is None
        return part.lanes == 1 or (part.lanes % width == 0 and (not isinstance(part, Value) or part in own))

    is_whole = all(cast(int, element.shape[0].constant) % width == 0 for element in vectors)
    return width if is_whole and all(map(is_indifferent, expressions_in(node.body))) else None


def _visit(node: Node) -> Iterator[Node]:
    if not isinstance(node, Loop | Map) or not (width := _register_lanes(node)):
        yield node
        return

    def swapped(value: Expr) -> Expr:
        if value.lanes == 1 or isinstance(value, Const):
            return value
        moves = (0, quarter := width // 4, -quarter, 0)
        return Lanes("shuffle", (value,), (at + moves[at // quarter % 4] for at in range(value.lanes)))

    loads = {read: swapped(read) for read in expressions_in(node.body) if isinstance(read, Read)}

    def turned(inner: Node) -> Node:
        if isinstance(inner, Tasklet):
            value = replace(inner.value, loads)
            return changed(inner, value=swapped(value) if isinstance(inner.target, Memlet) else value)
        if isinstance(inner, Yield):
            return changed(inner, values=tuple(replace(cast(Expr, value), loads) for value in inner.values))
        return inner

    node = changed(node, body=tuple(map(turned, node.body)))
    if isinstance(node, Map):
        yield node
        return
    results = cast(tuple[Value, ...], node.results)
    lasts = tuple(result.renewed() for result in results)
    yield changed(node, initial=tuple(map(swapped, cast(tuple[Expr, ...], node.initial))), results=lasts)
    yield from (Tasklet(result, swapped(last)) for result, last in zip(results, lasts, strict=True))
