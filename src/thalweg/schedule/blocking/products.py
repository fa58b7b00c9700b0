"""Choose how each product uses the processor's registers: in packed tiles, or in step where it lies."""

import functools
import math
from collections import Counter
from collections.abc import Iterator
from typing import cast

from thalweg.analysis.aliasing import Aliases, aliases_of
from thalweg.analysis.cost import trips
from thalweg.analysis.effects import has_loops, is_contiguous
from thalweg.analysis.failures import is_seen
from thalweg.ir.conditions import descend, rewritten, with_facts
from thalweg.ir.dtypes import INT32
from thalweg.ir.expressions import Apply, Read, subexpressions
from thalweg.ir.nodes import Body, Map, Node, Program, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import body_of
from thalweg.schedule.blocking.unroll_and_jam import even_height, rows_in_step
from thalweg.schedule.interrupts import like_its_source
from thalweg.schedule.plan import Plan
from thalweg.schedule.tuning import TUNING
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE
from thalweg.target import Processor
from thalweg.transforms.loops.unroll_and_jam import jam, why_not_jam
from thalweg.transforms.nests import distribute_map, sunk
from thalweg.transforms.products.recognition import (
    BLOCK,
    Product,
    as_one_triangle,
    as_product,
    has_whole_blocks,
    is_stored,
)
from thalweg.transforms.products.register_tiling import Tiling, tile
from thalweg.transforms.summation import PANEL, in_panels, sensitive_orders


@needs(Stage.LOOPS)
def tile_products(program: Program, plan: Plan) -> Program:
    aliases = aliases_of(program)

    def rewrite(body: Body, facts: Facts, is_nested: bool = False) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            nest = sunk(node, aliases)
            if isinstance(node, Map) and not as_product(nest) and (parts := product_apart(node, aliases)):
                yield from rewrite(tuple(parts), known, is_nested)
                continue
            if (product := as_product(nest)) and product.is_blocked and has_whole_blocks(product, known):
                tiling = _blocked_tiling(product, plan.processor, is_nested)
                text = (
                    f"product with packed weights, in register tiles of {tiling.rows} x {tiling.vectors * tiling.lanes}"
                )
                plan.note(product.depth.location, text)
                yield from tile(product, tiling, known)
            elif product and not product.is_blocked and not _fits_as_it_lies(product, plan.processor):
                if min(trips(product.rows), trips(product.depth)) >= TUNING.least_symmetric_size:
                    product = as_one_triangle(product) or product
                tiling = _tiling(product, plan.processor, is_nested)
                text = f"matrix product in register tiles of {tiling.rows} x {tiling.vectors * tiling.lanes}"
                plan.note(product.depth.location, text + ", over one triangle" * product.is_triangular)
                tiled = tuple(tile(product, tiling, known))
                yield from like_its_source(tiled, node, plan) if is_seen(node, aliases) else tiled
            elif isinstance(nest, Map) and (count := rows_in_step(nest, plan.processor)) > 1:
                if refusal := why_not_jam(nest):
                    plan.note(nest.location, f"rows do not run in step: {refusal.reason}")
                    yield descend(node, known, rewrite)
                else:
                    plan.note(nest.location, f"{count} rows run in step, and share what they load")
                    yield jam(nest, count)
            else:
                is_shared = is_nested or (isinstance(node, Map) and trips(node) >= plan.processor.cores)
                yield descend(node, known, functools.partial(rewrite, is_nested=is_shared))

    return rewritten(program, rewrite)


@needs(Stage.LOOPS)
def spell_out_panels(program: Program, plan: Plan) -> Program:
    def rewrite(body: Body, facts: Facts) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            node = descend(node, known, rewrite)
            is_long = (
                isinstance(node, Map) and "panels" in sensitive_orders(node) and not known.at_most(node.extent, PANEL)
            )
            yield in_panels(cast(Map, node)) if is_long else node

    return rewritten(program, rewrite)


def product_apart(rows: Map, aliases: Aliases) -> list[Map] | None:
    """Fusion may have put more into the map over a product's rows before the product took shape."""
    for at in range(len(rows.body)) if len(rows.body) > 1 else ():
        if has_loops(body_of(rows.body[at])) and (parts := distribute_map(rows, at, aliases)):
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


def _blocked_tiling(product: Product, processor: Processor, is_nested: bool) -> Tiling:
    lanes, is_streamed = processor.lanes(4), product.rows.extent is ONE
    kinds = Counter(map(type, subexpressions(*product.updates, *product.rights.values())))
    has_bytes = any(part.dtype is INT32 for part in subexpressions(*product.updates) if isinstance(part, Apply))
    # A sum of bytes has a register of its own, beside the float total that it is scaled into.
    room = processor.vector_registers * 3 // 4 if not has_bytes else 12 if lanes == BLOCK else 8
    pairs_rows = "i8mm" in processor.features and has_bytes and not is_streamed
    if is_streamed:
        height, vectors = 1, min(1 if lanes == BLOCK else 4, math.ceil(trips(product.columns) / lanes))
    else:
        widest = 2 if processor.vector_registers == 16 or pairs_rows else 4 - has_bytes
        shapes = [(h, v) for v in range(1, widest + 1) for h in range(2, min(room // v, 8) + 1, 1 + pairs_rows)]
        height, vectors = min(shapes, key=lambda shape: _tile_cost(product, lanes, *shape))
    # With much to decode, the processor does not run far enough ahead of one row to keep memory busy.
    prefetches = not is_streamed or kinds[Apply] >= TUNING.operations_to_prefetch * kinds[Read]
    # A task goes through the whole depth of its columns, while its rows stay in the second-level cache.
    fitting = processor.l2_bytes * 3 // 8 // (4 * len(product.lefts) * trips(product.depth))
    strips = min(max(fitting, TUNING.most_block_rows // 2), TUNING.most_block_rows) // height
    panels = 1 if all(map(is_stored, product.lefts.values())) else TUNING.task_columns // (vectors * lanes)
    team = 1 if is_nested else processor.cores
    return Tiling(height, vectors, lanes, strips, strips, panels, team, False, False, pairs_rows, prefetches)


def _tile_cost(product: Product, lanes: int, height: int, vectors: int) -> float:
    """Tiles are whole, and each step loads or decodes a row and a column. Fewer than 8 totals wait for each other."""
    count = math.ceil(trips(product.rows) / height) * math.ceil(trips(product.columns) / (vectors * lanes))
    return count * (max(height * vectors, 8) + 0.7 * vectors + 0.4 * height)


def _tiling(product: Product, processor: Processor, is_nested: bool) -> Tiling:
    totals, rights = len(product.totals), len(product.rights)
    lanes = processor.lanes(max(total.dtype.itemsize for total in product.totals))
    vectors = 1 if trips(product.columns) <= lanes or totals > 1 else 2
    # Besides the totals, registers hold a row of each right factor, an element of each left, and what joins them.
    spare = processor.vector_registers - vectors * rights - max(len(product.lefts) * (1 + (totals == 1)), 2)
    rows = even_height(min(max(spare // (vectors * totals), 2), TUNING.most_tile_rows), product.rows)
    size, width = product.totals[0].dtype.itemsize, vectors * lanes
    lies_well = all(is_contiguous(r.memlet, product.depth.index) for left in product.lefts.values() for r in left.reads)
    # A block's left factor, and its totals if the depth is short, stay in the second-level cache.
    row_bytes = size * max(
        min(trips(product.depth), PANEL) * len(product.lefts),
        min(trips(product.columns), TUNING.task_columns // 2) // 2,
    )
    block = min(max(processor.l2_bytes * 3 // 8 // (row_bytes * rows), 2), TUNING.most_block_rows // rows)
    # Smaller tasks share out a triangle more evenly.
    strips, panels = (
        count // (1 + product.is_triangular)
        for count in (TUNING.task_rows // rows, max(TUNING.task_columns // (width * totals), 2))
    )
    packs_left = not lies_well or trips(product.columns) > TUNING.most_columns_unpacked
    team = 1 if is_nested else processor.cores * (1 + 2 * product.is_triangular)
    return Tiling(rows, vectors, lanes, block, strips, panels, team, packs_left)
