"""Choose the reductions down columns that should walk their matrix by rows."""

from collections.abc import Iterator

from thalweg.analysis.cost import estimate
from thalweg.analysis.effects import accesses, has_loops
from thalweg.ir.nodes import Node, Program
from thalweg.ir.traversal import changed, inside_out
from thalweg.schedule.plan import Plan
from thalweg.symbolic.polynomial import ceil_divide, maximum, minimum
from thalweg.transforms.row_order import ColumnReduction, as_column_reduction, by_rows

# Narrower or shorter than this, a column's totals stay in registers while the cache holds the rest of its lines.
_LEAST_COLUMNS, _LEAST_ROWS = 128, 64
# A group has no more rows than a processor's prefetchers follow at once.
_WIDEST_STRIP, _ROWS_PER_GROUP = 2048, 8
_ALIGNMENT = 32


def _strides_down(nest: ColumnReduction) -> bool:
    """Whether the reduction reads something that is contiguous along the columns and not along the rows."""
    return any(
        nest.rows.index in element.symbols
        and (slope := element.address.slope(nest.columns.index))
        and slope.constant == element.dtype.itemsize
        for element, _ in accesses(nest.rows)
    )


def reduce_by_rows(program: Program, plan: Plan) -> Program:
    def visit(node: Node) -> Iterator[Node]:
        nest = as_column_reduction(node)
        if not nest or has_loops(nest.rows.body) or not _strides_down(nest):
            yield node
        elif estimate(count := nest.columns.extent) < _LEAST_COLUMNS or estimate(nest.rows.extent) < _LEAST_ROWS:
            yield node
        else:
            strips = maximum(
                maximum(ceil_divide(count, _WIDEST_STRIP), minimum(count // _LEAST_COLUMNS, plan.processor.cores)), 1
            )
            width = maximum(ceil_divide(ceil_divide(count, strips), _ALIGNMENT), 1) * _ALIGNMENT
            plan.note(nest.rows.location, f"reduces {_ROWS_PER_GROUP} rows at a time")
            yield by_rows(nest, width, width.constant or _WIDEST_STRIP, _ROWS_PER_GROUP)

    return changed(program, body=inside_out(program.body, visit))
