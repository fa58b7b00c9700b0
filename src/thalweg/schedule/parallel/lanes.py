"""Estimate what a nest costs with the lanes given to one of its maps or another, and choose how many lanes to use."""

import math
from collections.abc import Iterable
from typing import Any

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.cost import estimate, expression_cost, is_slow, is_steady, size_of, trips
from thalweg.analysis.effects import accesses, effects, expressions_in, has_loops, is_contiguous
from thalweg.ir.dtypes import BOOL
from thalweg.ir.expressions import Apply, Array, Memlet, Value, operator_of
from thalweg.ir.nodes import Allocate, Body, Loop, Map, Node
from thalweg.ir.traversal import bodies, bound_inside, definitions, operands, usual_bodies, walk
from thalweg.schedule.tuning import TUNING
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import product
from thalweg.target import Processor
from thalweg.transforms.storage.packing import with_column_staged
from thalweg.transforms.summation import sensitive_orders
from thalweg.transforms.vectors.spmd_lanes import why_not_widen
from thalweg.transforms.vectors.vector_totals import counted_tests, with_tests_for_terms


def least_lanes(node: Map, processor: Processor) -> int:
    computed = (part for part in expressions_in(with_tests_for_terms(node).body) if isinstance(part, Apply))
    sizes = [part.dtype.itemsize for part in computed if part.dtype is not BOOL]
    widest = max([*sizes, *(element.dtype.itemsize for element, _ in accesses(node))], default=8)
    totals = (result for result, test in zip(node.results, counted_tests(node), strict=True) if not test)
    return max(processor.lanes(item) for item in (widest, *(total.dtype.itemsize for total in totals)))


def _is_strided(element: Memlet, node: Map) -> bool:
    return node.index in element.symbols and not is_contiguous(element._replace(part=None), node.index)


def walks_rows(node: Map) -> bool:
    """Whether the loops inside take each lane along a row of its own."""
    inner = (n for n in walk(node.body) if isinstance(n, Loop | Map) and not has_loops(n.body))
    return any(_is_strided(element, node) and n.index in element.symbols for n in inner for element, _ in accesses(n))


def is_better_unmasked(node: Map) -> bool:
    """Whether the spare lanes of a last vector should repeat an iteration. With a stride, a masked access is a call."""
    moving = [element for element, _ in accesses(node) if node.index in element.symbols]
    return walks_rows(node) or (bool(moving) and all(_is_strided(element, node) for element in moving))


def _waits_long(loops: Iterable[Node]) -> bool:
    """Whether a trip is mostly spent waiting for a quotient, a root or the like."""
    return any(is_slow(part) and operator_of(part) != "hypot" for part in expressions_in(loops))


def lanes_for(node: Map, least: int, processor: Processor) -> int:
    # Statements may share long expressions, which are computed once.
    shared = expression_cost(
        *(value for inner in walk(node.body) for value in operands(inner) if not isinstance(value, Memlet))
    )
    size, count = (
        min(size_of(node.body), shared + sum(1 for _ in walk(node.body)) if effects(node).raises else 2 * shared),
        trips(node),
    )
    is_deep = (
        size <= TUNING.medium_body
        and max((part.height for part in expressions_in(node.body)), default=0) >= TUNING.deep_chain
    )
    vectors = 4 if size <= TUNING.small_body or is_deep else 2 if size <= TUNING.medium_body else 1
    if any(element.array.dtype.kind == "c" for element, _ in accesses(node)) and not is_deep:
        vectors = min(vectors, 2)  # The two parts are twice the work already.
    computed = effects(node).defines - {node.index}
    if not effects(node).has_atomics and any(not element.symbols.isdisjoint(computed) for element, _ in accesses(node)):
        vectors = 1  # A gather keeps the processor busy by itself.
    if has_loops(node.body):
        inner = [n for n in walk(node.body) if isinstance(n, Loop | Map) and not has_loops(n.body)]
        totals = max(sum(isinstance(r, Value) and r.dtype.kind == "f" for r in n.results) for n in inner)
        most = min((processor.vector_registers - 4) // max(totals, 1), 8 if size <= 3 * TUNING.small_body else 4)
        vectors = 1 << (max(most, 1 + (totals <= 6)).bit_length() - 1) if size <= 2 * TUNING.medium_body else 1
        # A vector stays in a loop that lanes leave early for as long as its slowest lane does.
        if effects(node).breaks and not (totals <= 2 and _waits_long(inner)):
            vectors = min(vectors, 2)
        vectors = min(vectors, max(TUNING.most_strided_lanes // least, 1)) if walks_rows(node) else vectors
        if sum(_is_strided(element, node) for element, _ in accesses(node)) > 2 * processor.vector_registers:
            vectors = 1  # What one vector has gathered fills the registers.
        count = count // processor.cores if node.schedule == "threads" else 2 * count - 1
    lanes = min(least * vectors, TUNING.most_lanes)
    # The last vector of a large body overlaps the one before it, which a short row should not pay much for.
    known = node.extent.constant if size > TUNING.small_body and not has_loops(node.body) else None
    while lanes > least and (lanes > count or (known and -known % lanes - -known % least > known // 4)):
        lanes //= 2
    return lanes


def _cost_of_fields(node: Map) -> int:
    """The fields of records move a lane at a time, and in a branch by a loop over the lanes that are on."""

    def count(inner: Node) -> int:
        elements = (element for element, _ in accesses(inner) if not element.array.is_dense)
        return sum(
            _is_strided(one, node) and not (one.address.slope(node.index) or one.address).symbols for one in elements
        )

    return TUNING.field_cost * count(node) + TUNING.masked_field_cost * sum(
        count(inner) for inner in node.body if bodies(inner)
    )


def should_take_lanes(node: Map, processor: Processor) -> bool:
    """Rather than leave them to the maps inside."""
    if not has_loops(node.body):
        return _cost_of_fields(node) <= size_of(node.body)
    private = [inner.array for inner in walk(node.body) if isinstance(inner, Allocate)]
    if sum(estimate(product(array.shape)) * array.dtype.itemsize for array in private) > TUNING.largest_private:
        return False
    return _across(node, processor) < trips(node) * _best(node.body, processor)


def _across(node: Map, processor: Processor) -> float:
    lanes, private = least_lanes(node, processor), effects(node).defines
    varying: set[Any] = {node.index}
    indices = {inner.index for inner in walk(node.body) if isinstance(inner, Loop | Map)}

    def cost(body: Body) -> float:
        total = 0.0
        for inner in body:
            if bodies(inner):
                is_ragged = isinstance(inner, Loop | Map) and any(
                    not v.symbols.isdisjoint(varying) for v in operands(inner)[:2]
                )
                varying.update(bound_inside(inner)[:1] if is_ragged else ())
                # Lengths that come from data differ widely, and each load under their mask is dear.
                is_loaded = is_ragged and any(v.symbols & varying - {node.index} - indices for v in operands(inner)[:2])
                each = sum(map(cost, usual_bodies(inner))) * (1 + is_ragged + 2 * is_loaded)
                if not effects(inner).uses.isdisjoint(varying):
                    varying.update(definitions(inner))
                total += (each + TUNING.loop_overhead) * trips(inner) if isinstance(inner, Loop | Map) else each
                continue
            found = effects(inner)
            if not (found.uses.isdisjoint(varying) and private.isdisjoint(found.reads)):
                varying.update(definitions(inner))
            for element, is_write in accesses(inner):
                if _is_strided(element, node) or not element.symbols.isdisjoint(varying - {node.index}):
                    is_table = is_write and not element.symbols.isdisjoint(private - indices - {node.index})
                    total += lanes * (TUNING.table_update if is_table else 1.5 + is_write)
            total += size_of([inner])
        return total

    return (
        math.ceil(trips(node) / lanes) * cost(node.body)
        + TUNING.vector_overhead
        + TUNING.reduction_overhead * len(node.results)
    )


def _best(body: Body, processor: Processor) -> float:
    total = 0.0
    for node in body:
        each = sum(_best(inner, processor) for inner in usual_bodies(node)) if bodies(node) else size_of([node])
        if isinstance(node, Loop | Map):
            orders = sensitive_orders(node) if isinstance(node, Map) else {"sequence"}
            # Short loops overlap with each other.
            waits = (
                node.results and orders - {"lanes"} and not has_loops(node.body) and (not node.stop or is_steady(node))
            )
            each -= _cost_ahead(node, processor) if isinstance(node, Loop) and waits else 0
            each = (each + TUNING.loop_overhead + TUNING.latency * bool(waits)) * trips(node)
            if isinstance(node, Map) and orders <= {"lanes"} and node.schedule == "open" and not why_not_widen(node):
                each = min(each, _across(node, processor))
        total += each
    return total


def _cost_ahead(loop: Loop, processor: Processor) -> float:
    """What a trip saves if the slow terms of its recurrence are computed ahead, in lanes."""
    late: set[Any] = set(loop.carried)
    for node in walk(loop.body):
        late.update(() if late.isdisjoint(effects(node).uses) else definitions(node))
    early = [part for part in expressions_in(loop.body) if is_slow(part) and late.isdisjoint(part.symbols)]
    return expression_cost(*early) * (1 - 1 / processor.lanes(8)) if loop.stop else 0


def with_columns_staged(node: Map, facts: Facts, aliases: Aliases) -> Map:
    """For a map that takes the lanes, and whose loops go down a matrix more than a few times."""

    def visits(body: Body, array: Array) -> float:
        return sum(
            sum(visits(part, array) for part in bodies(inner)) * (trips(inner) if isinstance(inner, Loop | Map) else 1)
            if bodies(inner)
            else sum(is_contiguous(element, node.index) for element in effects(inner).accesses(array))
            for inner in body
        )

    for array in [array for array in effects(node).arrays if len(array.shape) == 2]:
        rows = estimate(array.shape[array.order[0]])
        if (
            rows * array.dtype.itemsize <= TUNING.largest_private // 8
            and visits(node.body, array) >= TUNING.least_visits * rows
        ):
            node = with_column_staged(node, array, facts, aliases) or node
    return node
