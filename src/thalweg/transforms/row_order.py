"""Make a reduction down the columns of a matrix walk it a few rows at a time, as it lies in memory.

The totals of a strip of columns wait in a small array between one group of rows and the next. Each total still takes
its terms from first to last.
"""

from typing import NamedTuple

from thalweg.analysis.effects import effects
from thalweg.ir.expressions import Array, Read, Value
from thalweg.ir.nodes import Allocate, Loop, Map, Node, Tasklet
from thalweg.ir.traversal import Substitution, changed
from thalweg.symbolic.polynomial import ZERO, Poly, ceil_divide, minimum, poly
from thalweg.transforms.summation import in_sequence, start_value


class ColumnReduction(NamedTuple):
    """`rows` is the first node in the body of `columns`, and changes no memory."""

    columns: Map
    rows: Map


def as_column_reduction(node: Node) -> ColumnReduction | None:
    if not isinstance(node, Map) or node.reductions or not node.body or not isinstance(rows := node.body[0], Map):
        return None
    found = effects(rows)
    is_plain = not (found.writes or found.raises) and found.reads.keys().isdisjoint(effects(node).writes)
    is_rectangular = node.index not in rows.start.symbols | rows.stop.symbols
    is_ordered = {reduction.order for reduction in rows.reductions} == {"sequence"}
    return ColumnReduction(node, rows) if is_plain and is_rectangular and is_ordered else None


def by_rows(nest: ColumnReduction, width: Poly, widest: int, height: int) -> Map:
    """Strips of `width` columns, which is between 1 and `widest`, and groups of `height` rows."""
    (columns, rows), strip, group, location = nest, Value("strip"), Value("rows"), nest.rows.location
    first = columns.start + poly(strip) * width
    totals = [Array(result.name, result.dtype, [poly(widest)]) for result in rows.results]
    places = [total.at(poly(columns.index) - first) for total in totals]

    def across(*body: Node) -> Node:
        return Substitution(renew=True).node(
            changed(columns, start=first, stop=minimum(first + width, columns.stop), body=body)
        )

    top = rows.start + poly(group) * height
    some = changed(
        in_sequence(rows), start=top, stop=minimum(top + height, rows.stop), initial=tuple(map(Read, places))
    )
    starts = (start_value(reduction, total.dtype) for reduction, total in zip(rows.reductions, totals, strict=True))
    body = (
        *(Allocate(total, location=location) for total in totals),
        across(*map(Tasklet, places, starts)),
        Loop(
            group,
            ZERO,
            ceil_divide(rows.extent, height),
            (across(some, *map(Tasklet, places, rows.results)),),
            location=location,
        ),
        across(*map(Tasklet, rows.results, map(Read, places)), *columns.body[1:]),
    )
    return Map(strip, ZERO, ceil_divide(columns.extent, width), body, location=location)
