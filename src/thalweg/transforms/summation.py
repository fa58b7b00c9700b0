"""The fixed orders in which a map's reductions are carried out.

A float sum must give the same bits for any schedule, thread count and variant. So each order is a function of the
terms and the processor alone, and every way of lowering a reduction goes through this module.

- `sequence`: from the first term to the last.
- `panels`: the same within each run of PANEL terms, and then the runs in turn. It is the order of a matrix product.
- `lanes`: within each run of BLOCK terms, a term goes to the next of the lanes of four vectors, round and round.
  The vectors are added crosswise and the lanes in neighbouring pairs. The runs' sums are added in the same way, in
  float64. The error grows as that of a pairwise sum does. `slot_totals` has a GPU's form of it.
"""

from collections.abc import Callable, Sequence
from typing import TypeVar

from thalweg.errors import Location
from thalweg.ir.dtypes import FLOAT64, DType, kind_of, real_dtype
from thalweg.ir.expressions import (
    Apply,
    Array,
    Const,
    Expr,
    Lanes,
    Memlet,
    Read,
    Value,
    apply,
    compare,
    convert,
    replace,
)
from thalweg.ir.nodes import Allocate, Body, Branch, Loop, Map, Node, Reduction, Tasklet, Yield
from thalweg.ir.operators import identity
from thalweg.ir.traversal import Substitution, changed, split_yield
from thalweg.symbolic.polynomial import ZERO, Poly, ceil_divide, maximum, minimum, poly
from thalweg.target import Processor

PANEL = 256
BLOCK = 2048
VECTORS = 4

_Part = TypeVar("_Part")


def is_order_sensitive(reduction: Reduction, dtype: DType) -> bool:
    return kind_of(dtype) in "fc" and reduction.operator in ("add", "multiply")


def sensitive_orders(node: Map) -> set[str]:
    return {
        r.order for r, total in zip(node.reductions, node.results, strict=True) if is_order_sensitive(r, total.dtype)
    }


def start_value(reduction: Reduction, dtype: DType, lanes: int = 1) -> Expr:
    return Const(identity(reduction.operator, dtype), dtype, lanes)


def start_values(node: Map) -> tuple[Expr, ...]:
    return tuple(start_value(r, total.dtype) for r, total in zip(node.reductions, node.results, strict=True))


def accumulate(reduction: Reduction, total: Expr, term: Expr) -> Expr:
    return (reduction.operator == "add" and _continued(term, total)) or apply(reduction.operator, total, term)


def _continued(term: Expr, total: Expr) -> Expr | None:
    """A product, or a chain of them that starts from nothing, goes on from the total."""
    match term:
        case Apply("product", factors):
            return apply("multiply_add", *factors, total)
        case Apply("multiply_add" | "dot2_bfloat16" as operator, (left, right, earlier)):
            start = total if isinstance(earlier, Const) and earlier.value == 0 else _continued(earlier, total)
            return start and apply(operator, left, right, start)
    return None


def crosswise(parts: Sequence[_Part], combine: Callable[[_Part, _Part], _Part]) -> _Part:
    """The same for any rotation of the parts, so a loop may rotate its accumulators."""
    while (half := len(parts) // 2) > 0:
        parts = [combine(parts[at], parts[at + half]) for at in range(half)]
    return parts[0]


def in_pairs(parts: Sequence[_Part], combine: Callable[[_Part, _Part], _Part]) -> _Part:
    while len(parts) > 1:
        parts = list(map(combine, parts[::2], parts[1::2]))
    return parts[0]


def finish_vectors(reduction: Reduction, vectors: Sequence[Expr]) -> Expr:
    total = crosswise(vectors, lambda left, right: apply(reduction.operator, left, right))
    for distance in (1 << step for step in range(total.lanes.bit_length() - 1)):
        total = apply(
            reduction.operator, total, Lanes("shuffle", (total,), (at ^ distance for at in range(total.lanes)))
        )
    return Lanes("shuffle", (total,), [0])


def combine_few(reduction: Reduction, dtype: DType, terms: Sequence[Expr], processor: Processor) -> Expr:
    """The reduction of no more terms than four vectors have lanes."""
    start = start_value(reduction, dtype)
    if not is_order_sensitive(reduction, dtype):
        start, *terms = terms
    if reduction.order not in ("lanes", "slots") or not is_order_sensitive(reduction, dtype):
        for term in terms:
            start = accumulate(reduction, start, term)
        return start

    def combine(left: Expr | None, right: Expr | None) -> Expr | None:
        return apply(reduction.operator, left, right) if left and right else left or right

    width = processor.lanes(real_dtype(dtype).itemsize)
    padded: list[Expr | None] = [*terms, *[None] * (VECTORS * width - len(terms))]
    total = in_pairs([crosswise(padded[at::width], combine) for at in range(width)], combine)
    # Starting from +0.0 matters only if every term is -0.0, so once is enough.
    return combine(total, start) or start


def terms_of(node: Map) -> tuple[Body, list[Expr]]:
    nodes, terms = split_yield(node.body)
    return nodes, [term for term in terms if not isinstance(term, Memlet)]


def with_reads_made(terms: Sequence[Expr], location: Location | None) -> tuple[Body, list[Expr]]:
    """Tasklets that make the terms' reads now, and the terms that are left. A product stays one, to be fused."""
    loads = {read: Value("term", read.dtype) for term in terms for read in term.reads}
    made = tuple(Tasklet(value, read, location=location) for read, value in loads.items())
    return made, [replace(term, loads) for term in terms]


def in_sequence(node: Map) -> Loop:
    nodes, terms = terms_of(node)
    totals = tuple(result.renewed() for result in node.results)
    body = (*nodes, Yield(tuple(map(accumulate, node.reductions, totals, terms))))
    return Loop(
        node.index, node.start, node.stop, body, totals, start_values(node), node.results, location=node.location
    )


def _unrounded(term: Expr) -> tuple[Expr, ...]:
    """What must be stored for the term to be added later with the same rounding."""
    return term.operands if isinstance(term, Apply) and term.operator == "product" else (term,)


def _staged(node: Map, index: Value, extent: Poly, nodes: Body, terms: Sequence[Expr], widen: bool) -> list[Node]:
    """A map with no reductions that stores the terms, and one that reduces them."""

    def is_stored_already(part: Expr) -> bool:
        return not nodes and isinstance(part, Read) and part.memlet.address.slope(index) is poly(part.dtype.itemsize)

    needed = (part for term in terms for part in _unrounded(term) if not is_stored_already(part))
    stores = {part: Array("terms", part.dtype, [maximum(extent, 0)]) for part in needed}
    stored = (Tasklet(array.at(index), part, location=node.location) for part, array in stores.items())
    again, totals, loaded = index.renewed(), [], []
    for reduction, term in zip(node.reductions, terms, strict=True):
        totals.append(Value("total", FLOAT64 if widen and is_order_sensitive(reduction, term.dtype) else term.dtype))
        moved = Substitution({index: again})
        parts = [Read(stores[part].at(again)) if part in stores else moved.expr(part) for part in _unrounded(term)]
        loaded.append(convert(apply("product", *parts) if len(parts) > 1 else parts[0], totals[-1].dtype))
    return [
        *(Allocate(array, location=node.location) for array in stores.values()),
        Map(index, ZERO, extent, (*nodes, *stored), location=node.location),
        Map(again, ZERO, extent, (Yield(tuple(loaded)),), node.reductions, tuple(totals), location=node.location),
        *(
            Tasklet(result, convert(total, result.dtype), location=node.location)
            for result, total in zip(node.results, totals, strict=True)
        ),
    ]


def stage_terms(node: Map) -> list[Node]:
    """For a body that cannot be run across lanes. The reduction that is left is over a plain array."""
    index = node.index.renewed()
    nodes, terms = terms_of(changed(node, body=Substitution({node.index: node.start + index}).body(node.body)))
    return _staged(node, index, node.extent, nodes, terms, widen=False)


def one_run(node: Map, run: Value, length: int | Poly) -> Map:
    first, partials = node.start + poly(run) * length, tuple(result.renewed() for result in node.results)
    return changed(node, start=first, stop=minimum(first + length, node.stop), results=partials)


def in_blocks(node: Map) -> list[Node]:
    """Reduce each run of BLOCK terms, in a map that threads can share, and then the runs."""
    inner = one_run(node, block := Value("block"), BLOCK)
    return _staged(node, block, ceil_divide(node.extent, BLOCK), (inner,), inner.results, widen=True)


def in_blocks_in_turn(node: Map, processor: Processor) -> list[Node]:
    """The order of `in_blocks`, on one thread and with no array of the runs. A single run costs nothing more."""
    inner, count = one_run(node, block := Value("block"), BLOCK), ceil_divide(node.extent, BLOCK)
    slots, slot, is_long = VECTORS * processor.lanes(8), Value("slot"), compare("less", BLOCK, node.extent)
    lasts, finals = (tuple(result.renewed() for result in node.results) for _ in range(2))
    tables: dict[int, Array] = {}
    adds: list[Node] = []
    following: list[Expr] = []
    for at, (reduction, partial, last) in enumerate(zip(node.reductions, inner.results, lasts, strict=True)):
        if not is_order_sensitive(reduction, partial.dtype):
            following.append(apply(reduction.operator, last, partial))
            continue
        tables[at] = Array("runs", FLOAT64, [poly(slots)])
        place = tables[at].at(poly(block) % slots)
        earlier = apply("where", compare("less", block, slots), start_value(reduction, FLOAT64), Read(place))
        adds.append(Tasklet(place, apply(reduction.operator, earlier, convert(partial, FLOAT64))))
        following.append(partial)
    body = inner, Branch(is_long, tuple(adds), ()), Yield(tuple(following))
    totals = {at: Value("total", FLOAT64) for at in tables}
    terms, reductions = (
        tuple(Read(table.at(slot)) for table in tables.values()),
        tuple(node.reductions[at] for at in tables),
    )
    runs = Map(
        slot, ZERO, minimum(count, slots), (Yield(terms),), reductions, tuple(totals.values()), location=node.location
    )
    whole = tuple(convert(totals.get(at, final), final.dtype) for at, final in enumerate(finals))
    return [
        *map(Allocate, tables.values()),
        Loop(block, ZERO, count, body, lasts, start_values(node), finals, location=node.location),
        Branch(is_long, (runs, Yield(whole)), (Yield(finals),), node.results, location=node.location),
    ]


def in_runs(node: Map, length: int | Poly) -> Map:
    """Reduce each run of so many terms, and the runs. This changes the order of a float sum."""
    inner = one_run(node, run := Value("run"), length)
    body = inner, Yield(inner.results)
    return changed(node, index=run, start=ZERO, stop=ceil_divide(node.extent, length), body=body)


def in_panels(node: Map) -> Map:
    """Spell out the `panels` order as two sums in sequence, for a product that is not tiled."""
    reductions = tuple(reduction._replace(order="sequence") for reduction in node.reductions)
    return in_runs(changed(node, reductions=reductions), PANEL)
