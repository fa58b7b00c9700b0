"""Choose how many rows run in step, so that their sums share what they load."""

import math
from collections.abc import Iterator
from typing import cast

from thalweg.analysis.cost import footprint, size_of, trips
from thalweg.analysis.effects import accesses, effects, has_loops, is_contiguous
from thalweg.ir.conditions import descend, rewritten, with_facts
from thalweg.ir.nodes import Body, Loop, Map, Node, Program, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import Substitution, changed, inside_out, renewed, walk
from thalweg.schedule.plan import Plan
from thalweg.schedule.tuning import TUNING
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import poly
from thalweg.target import Processor
from thalweg.transforms.loops.unroll_and_jam import jam, why_not_jam
from thalweg.transforms.summation import VECTORS, sensitive_orders


@needs(Stage.LOOPS)
def jam_dots(program: Program, plan: Plan) -> Program:
    """A few rows of a matrix go against a vector together, so that they share its loads."""

    def visit(rows: Node) -> list[Node]:
        if not isinstance(rows, Map) or rows.reductions or rows.schedule != "open":
            return [rows]
        sums = [node for node in rows.body if effects(node).loops]
        if not sums or not all(isinstance(n, Map) and n.reductions and not has_loops(n.body) for n in sums):
            return [rows]
        most = _most_in_step(rows, cast(list[Map], sums), plan.processor)
        if most < 2 or why_not_jam(rows):
            return [rows]
        plan.note(sums[0].location, f"{(count := even_height(most, rows))} rows run in step, and share what they load")
        return [jam(rows, count)]

    return changed(program, body=inside_out(program.body, visit))


@needs(Stage.LOOPS)
def jam_stencils(program: Program, plan: Plan) -> Program:
    """A few rows of a stencil run together, since each loads what its neighbours do."""

    def rewrite(body: Body, facts: Facts) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            if isinstance(node, Map) and (count := _stencil_rows(node)) > 1 and not why_not_jam(node):
                plan.note(node.location, f"{count} rows run in step, and share what they load")
                whole = known.maximum(node.extent, 0) // count
                yield jam(changed(node, stop=node.start + whole * count), count)
                yield renewed(changed(node, start=node.start + whole * count))
            else:
                yield descend(node, known, rewrite)

    return rewritten(program, rewrite)


def _stencil_rows(rows: Map) -> int:
    match rows:
        case Map(reductions=(), schedule="open", body=(Map(reductions=()) as row,)) if not has_loops(row.body):
            reads = {element for element, is_write in accesses(row) if not is_write and row.index in element.symbols}
        case _:
            return 1
    below = Substitution({rows.index: poly(rows.index) + 1})
    shared = sum(below.memlet(e) in reads for e in reads if rows.index in e.symbols and is_contiguous(e, row.index))
    if shared < TUNING.least_shared_rows or trips(row) < TUNING.least_segment:
        return 1
    return min(TUNING.stencil_rows, TUNING.largest_stencil // size_of(row.body), trips(rows))


def _most_in_step(rows: Map, sums: list[Map], processor: Processor) -> int:
    if any(sensitive_orders(node) - {"lanes"} or trips(node) < TUNING.shortest_dot for node in sums):
        return 1
    shared = [rows.index not in e.symbols for node in sums for e, _ in accesses(node) if node.index in e.symbols]
    # Each row would fetch the same data from memory again, which costs more than totals that spill.
    if (
        all(shared)
        and min(map(footprint, sums)) > processor.l3_bytes // 2
        and size_of(rows.body) <= TUNING.largest_pass
    ):
        return min(TUNING.most_passes, trips(rows) // processor.cores)
    dot = sums[0]
    is_plain = len(sums) == len(dot.results) == 1 and dot.results[0].dtype.kind == "f" and sensitive_orders(dot)
    if (
        not any(shared)
        or not is_plain
        or size_of(dot.body) > TUNING.largest_dot
        or size_of(rows.body) > 8 * TUNING.largest_dot
    ):
        return 1
    return min((processor.vector_registers - 2) // VECTORS, TUNING.most_dots)


def even_height(most: int, rows: Map) -> int:
    """Groups of even height waste the fewest rows."""
    count = rows.extent.constant
    return math.ceil(count / math.ceil(count / most)) if count and count > 0 else most


def rows_in_step(rows: Map, processor: Processor) -> int:
    """How many iterations should share the loads of the totals that each takes across a row of columns."""
    if (
        rows.reductions
        or rows.schedule != "open"
        or len(rows.body) != 1
        or not isinstance(columns := rows.body[0], Map)
    ):
        return 1
    sums = [n for n in walk(columns.body) if isinstance(n, Loop | Map) and not has_loops(n.body)]
    is_direct = all(isinstance(n, Loop | Map) and n.results for n in columns.body if effects(n).loops)
    is_direct &= rows.index not in columns.start.symbols | columns.stop.symbols
    if (
        columns.reductions
        or not sums
        or not is_direct
        or any(isinstance(n, Map) and "lanes" in sensitive_orders(n) for n in sums)
    ):
        return 1
    shared = (e for n in sums for e, _ in accesses(n) if rows.index not in e.symbols and n.index in e.symbols)
    if not any(is_contiguous(element, columns.index) for element in shared):
        return 1
    totals = max(len(n.results) * (1 + (n.results[0].dtype.kind == "c")) for n in sums if n.results)
    vectors = 1 if trips(columns) <= processor.lanes(sums[0].results[0].dtype.itemsize) else 2
    most = (processor.vector_registers - vectors - 2) // (vectors * totals)
    return even_height(max(min(most, TUNING.most_jammed_rows, TUNING.largest_jammed // size_of(rows.body)), 1), rows)
