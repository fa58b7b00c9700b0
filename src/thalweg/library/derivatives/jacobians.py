"""The Jacobian: a derivative along each input, or back from each output, whichever are fewer."""

from collections.abc import Callable
from typing import Any

import numpy as np

from thalweg.frontend.state.context import Context
from thalweg.frontend.state.table import Entry
from thalweg.frontend.state.values import integer
from thalweg.ir.expressions import from_poly
from thalweg.library.derivatives.marking import chosen_arguments, pull, push
from thalweg.library.derivatives.trees import leaves_of, with_leaves
from thalweg.library.emit.arrays import as_array
from thalweg.library.registry import define
from thalweg.runtime import derivatives
from thalweg.symbolic.polynomial import ZERO, product


def _unit(like: Any, position: int) -> Any:
    """Zeros, but for a one at this place in C order, if it has such a place."""
    return (np.arange(like.size) == position).astype(like.dtype).reshape(like.shape)


def _each(count: int, action: Callable[[int], Any]) -> None:
    for position in range(count):
        action(position)


def _store(table: Any, position: int, values: Any) -> None:
    table[position] = np.ravel(values)


def _block(table: Any, first: int, row: Any, column: Any, is_forward: bool) -> Any:
    part = table[first : first + (column if is_forward else row).size]
    return np.array(part.T if is_forward else part, order="C").reshape(row.shape + column.shape)[()]


@define(derivatives.derivatives, passes_on=True)
def _jacobian(context: Context, function: Any, argnums: Any, has_aux: Any, arguments: Any, keywords: Any) -> Any:
    inputs, others, call = chosen_arguments(context, function, argnums, arguments, keywords)
    rules = context.custom_rules
    # Nothing reads this derivative. It gives the value, and leaves the arguments as they are.
    value, _ = pull(
        context, call, inputs, others, has_aux, lambda value: [None] * len(leaves_of(context, value)), False
    )
    value, aux = value if has_aux else (value, None)
    columns, rows = ([as_array(context, leaf) for (leaf,) in leaves_of(context, tree)] for tree in (inputs, value))
    if any(leaf.dtype.kind == "c" for leaf in columns + rows):
        context.fail(TypeError, "a Jacobian is that of real numbers: take the real and imaginary parts apart")
    counts = [sum((product(leaf.shape) for leaf in side), ZERO) for side in (columns, rows)]
    sizes = [context.assumptions.sample(from_poly(count)) or 0 for count in counts]
    is_forward = sizes[0] <= 2 * sizes[1] and context.custom_rules == rules
    units, found, count = (columns, rows, counts[0]) if is_forward else (rows, columns, counts[1])
    tables = [context.allocate(leaf.dtype, [count, product(leaf.shape)]) for leaf in found]
    starts = [sum((product(leaf.shape) for leaf in units[:at]), ZERO) for at in range(len(units))]

    def trip(position: Any) -> None:
        seeds = [
            context.inline(_unit, leaf, integer(context.as_index(position) - start))
            for leaf, start in zip(units, starts, strict=True)
        ]
        if is_forward:
            answer = push(context, call, inputs, with_leaves(context, inputs, seeds), others, has_aux, False)[1]
        else:
            answer = pull(context, call, inputs, others, has_aux, lambda _: seeds, False)[1]
        for table, (leaf,) in zip(tables, leaves_of(context, answer), strict=True):
            context.inline(_store, table, position, leaf)

    context.inline(_each, integer(count), Entry(lambda _, position: trip(position), passes_on=True))

    def block(row: int, column: int) -> Any:
        table, start = (tables[row], starts[column]) if is_forward else (tables[column], starts[row])
        return context.inline(_block, table, integer(start), rows[row], columns[column], is_forward)

    blocks = (with_leaves(context, inputs, (block(r, c) for c in range(len(columns)))) for r in range(len(rows)))
    made = with_leaves(context, value, blocks)
    return (made, aux) if has_aux else made
