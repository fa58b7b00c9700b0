"""Choose the tiles of each matrix product from the processor's registers."""

import math
from collections.abc import Iterator

from thalweg.analysis.cost import estimate
from thalweg.ir.conditions import descend, initial_facts, with_facts
from thalweg.ir.nodes import Body, Map, Node, Program
from thalweg.ir.traversal import changed
from thalweg.schedule.plan import Plan
from thalweg.symbolic.facts import Facts
from thalweg.target import Processor
from thalweg.transforms.contraction import Product, Tiling, as_product, tile
from thalweg.transforms.summation import PANEL, in_panels, sensitive_orders

# A task packs this many rows, which with a panel's depth fill a fair part of the second-level cache.
_ROWS_PER_TASK = 96
_MOST_TILE_ROWS = 12
_ENOUGH_TASKS = 64


def tile_products(program: Program, plan: Plan) -> Program:
    def rewrite(body: Body, facts: Facts) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            if product := as_product(node):
                tiling = _tiling(product, plan.processor)
                plan.note(
                    product.depth.location,
                    f"matrix product in register tiles of {tiling.rows} x {tiling.vectors * tiling.lanes}",
                )
                yield from tile(product, tiling, known)
                continue
            node = descend(node, known, rewrite)
            if isinstance(node, Map) and "panels" in sensitive_orders(node) and not known.at_most(node.extent, PANEL):
                node = in_panels(node)
            yield node

    return changed(program, body=tuple(rewrite(program.body, initial_facts(program.interface))))


def _tiling(product: Product, processor: Processor) -> Tiling:
    lanes = processor.lanes(product.left.dtype.itemsize)
    vectors = 1 if estimate(product.columns.extent) <= lanes else 2
    # Besides the sums, registers hold a row of the right factor, an element of the left, and one to spare.
    rows = min(
        (processor.vector_registers - vectors - 2) // vectors, _MOST_TILE_ROWS, max(estimate(product.rows.extent), 1)
    )
    if count := product.rows.extent.constant:
        # Strips of even height waste the fewest rows.
        rows = math.ceil(count / math.ceil(count / rows))
    # Each task packs its rows anew, so the columns are split finely only when the rows give too few tasks.
    columns = 1024 if estimate(product.rows.extent) >= _ENOUGH_TASKS * _ROWS_PER_TASK else 128
    return Tiling(rows, vectors, lanes, _ROWS_PER_TASK // rows, columns // (vectors * lanes))
