"""Choose how each product uses the processor's registers: in packed tiles, or a few rows in step where it lies."""

import functools
import math
from collections.abc import Iterator
from typing import cast

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.cost import size_of, trips
from thalweg.analysis.effects import accesses, effects, has_loops, is_contiguous
from thalweg.ir.conditions import descend, initial_facts, with_facts
from thalweg.ir.expressions import Read
from thalweg.ir.nodes import Body, Loop, Map, Node, Program
from thalweg.ir.traversal import changed, inside_out, walk
from thalweg.schedule.plan import Plan
from thalweg.symbolic.facts import Facts
from thalweg.target import Processor
from thalweg.transforms.contraction import Tiling, tile
from thalweg.transforms.jam import jam, why_not_jam
from thalweg.transforms.nests import distribute, sunk
from thalweg.transforms.products import Product, as_one_triangle, as_product
from thalweg.transforms.summation import PANEL, VECTORS, in_panels, sensitive_orders

_MOST_TILE_ROWS, _MOST_BLOCK_ROWS = 12, 144
# Each task packs both factors anew, which at this size costs it a few per cent.
_TASK_ROWS, _TASK_COLUMNS = 576, 1024
# A left factor that meets no more columns than this is not worth a copy.
_MOST_COLUMNS_UNPACKED = 128
_LEAST_SYMMETRIC_SIZE = 48
_MOST_DOTS, _SHORTEST_DOT, _LARGEST_DOT = 4, 32, 8
_MOST_JAMMED_ROWS, _LARGEST_JAMMED = 8, 1200


def tile_products(program: Program, plan: Plan) -> Program:
    aliases = Aliases(program)

    def rewrite(body: Body, facts: Facts, is_nested: bool = False) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            nest = sunk(node, aliases)
            if isinstance(node, Map) and not as_product(nest) and (parts := _product_apart(node, aliases)):
                yield from rewrite(tuple(parts), known, is_nested)
                continue
            if (product := as_product(nest)) and not _fits_as_it_lies(product, plan.processor):
                if min(trips(product.rows), trips(product.depth)) >= _LEAST_SYMMETRIC_SIZE:
                    product = as_one_triangle(product) or product
                tiling = _tiling(product, plan.processor, is_nested)
                text = f"matrix product in register tiles of {tiling.rows} x {tiling.vectors * tiling.lanes}"
                plan.note(product.depth.location, text + ", over one triangle" * product.is_triangular)
                yield from tile(product, tiling, known)
            elif isinstance(nest, Map) and (count := _rows_in_step(nest, plan.processor)) > 1:
                if refusal := why_not_jam(nest):
                    plan.note(nest.location, f"rows do not run in step: {refusal.reason}")
                    yield descend(node, known, rewrite)
                else:
                    plan.note(nest.location, f"{count} rows run in step, and share what they load")
                    yield jam(nest, count)
            else:
                is_shared = is_nested or (isinstance(node, Map) and trips(node) >= plan.processor.cores)
                yield descend(node, known, functools.partial(rewrite, is_nested=is_shared))

    return changed(program, body=tuple(rewrite(program.body, initial_facts(program.interface))))


def jam_dots(program: Program, plan: Plan) -> Program:
    """A few rows of a matrix go against a vector together, so that they share its loads."""

    def visit(rows: Node) -> list[Node]:
        dots = [node for node in getattr(rows, "body", ()) if effects(node).loops]
        if not isinstance(rows, Map) or rows.reductions or rows.schedule != "open" or len(dots) != 1:
            return [rows]
        if not isinstance(dot := dots[0], Map) or sensitive_orders(dot) != {"lanes"} or len(dot.results) > 1:
            return [rows]
        shared = any(dot.index in e.symbols and rows.index not in e.symbols for e, _ in accesses(dot))
        is_plain = dot.results[0].dtype.kind == "f" and size_of(dot.body) <= _LARGEST_DOT and not has_loops(dot.body)
        if (
            not shared
            or not is_plain
            or trips(dot) < _SHORTEST_DOT
            or size_of(rows.body) > 8 * _LARGEST_DOT
            or why_not_jam(rows)
        ):
            return [rows]
        count = _even_height(min((plan.processor.vector_registers - 2) // VECTORS, _MOST_DOTS), rows)
        plan.note(dot.location, f"{count} rows run in step, and share what they load")
        return [jam(rows, count)]

    return changed(program, body=inside_out(program.body, visit))


def spell_out_panels(program: Program, plan: Plan) -> Program:
    def rewrite(body: Body, facts: Facts) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            node = descend(node, known, rewrite)
            is_long = (
                isinstance(node, Map) and "panels" in sensitive_orders(node) and not known.at_most(node.extent, PANEL)
            )
            yield in_panels(cast(Map, node)) if is_long else node

    return changed(program, body=tuple(rewrite(program.body, initial_facts(program.interface))))


def _product_apart(rows: Map, aliases: Aliases) -> list[Map] | None:
    """Fusion may have put more into the map over a product's rows before the product took shape."""
    for at in range(len(rows.body)) if len(rows.body) > 1 else ():
        if has_loops(getattr(rows.body[at], "body", ())) and (parts := distribute(rows, at, aliases)):
            if len(parts) > 1 and any(as_product(sunk(part, aliases)) for part in parts):
                return parts
    return None


def _fits_as_it_lies(product: Product, processor: Processor) -> bool:
    """Whether the right factor is small and already lies row by row."""
    factors = (*product.lefts.values(), *product.rights.values())
    size = trips(product.depth) * trips(product.columns) * product.totals[0].dtype.itemsize
    return (
        size <= processor.l1_bytes
        and not product.is_triangular
        and all(isinstance(factor, Read) for factor in factors)
        and all(is_contiguous(factor.reads[0].memlet, product.columns.index) for factor in product.rights.values())
    )


def _even_height(most: int, rows: Map) -> int:
    """Groups of even height waste the fewest rows."""
    count = rows.extent.constant
    return math.ceil(count / math.ceil(count / most)) if count and count > 0 else most


def _tiling(product: Product, processor: Processor, is_nested: bool) -> Tiling:
    totals, rights = len(product.totals), len(product.rights)
    lanes = processor.lanes(max(total.dtype.itemsize for total in product.totals))
    vectors = 1 if trips(product.columns) <= lanes or totals > 1 else 2
    # Besides the totals, registers hold a row of each right factor, an element of each left, and what joins them.
    spare = processor.vector_registers - vectors * rights - max(len(product.lefts) * (1 + (totals == 1)), 2)
    rows = _even_height(min(max(spare // (vectors * totals), 2), _MOST_TILE_ROWS), product.rows)
    size, width = product.totals[0].dtype.itemsize, vectors * lanes
    lies_well = all(is_contiguous(r.memlet, product.depth.index) for left in product.lefts.values() for r in left.reads)
    # A block's left factor, and its totals if the depth is short, stay in the second-level cache.
    row_bytes = size * max(
        min(trips(product.depth), PANEL) * len(product.lefts), min(trips(product.columns), _TASK_COLUMNS // 2) // 2
    )
    block = min(max(processor.l2_bytes * 3 // 8 // (row_bytes * rows), 2), _MOST_BLOCK_ROWS // rows)
    # Smaller tasks share out a triangle more evenly.
    strips, panels = (
        count // (1 + product.is_triangular)
        for count in (_TASK_ROWS // rows, max(_TASK_COLUMNS // (width * totals), 2))
    )
    packs_left = not lies_well or trips(product.columns) > _MOST_COLUMNS_UNPACKED
    team = 1 if is_nested else processor.cores * (1 + 2 * product.is_triangular)
    return Tiling(rows, vectors, lanes, block, strips, panels, team, packs_left)


def _rows_in_step(rows: Map, processor: Processor) -> int:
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
    return _even_height(max(min(most, _MOST_JAMMED_ROWS, _LARGEST_JAMMED // size_of(rows.body)), 1), rows)
