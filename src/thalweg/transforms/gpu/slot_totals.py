"""A GPU's order for a float sum along memory, and the ways to carry it out. All of them give the same bits.

In the `slots` order a term goes to the next of SLOTS totals, round and round. The four quarters of the slots are added
crosswise, and what is left in neighbouring pairs. On a GPU, `lanes` is that order within each run of RUN terms, and
then again over the runs.
"""

import functools
from collections.abc import Callable, Sequence
from typing import Any

from thalweg.ir.expressions import Array, Expr, Read, Value, apply, compare
from thalweg.ir.nodes import Allocate, Body, Branch, Loop, Map, Node, Tasklet, Yield
from thalweg.ir.traversal import changed
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, Poly, poly
from thalweg.target import LARGEST_GROUP, SMALLEST_GROUP
from thalweg.transforms.summation import (
    PANEL,
    accumulate,
    crosswise,
    in_pairs,
    in_runs,
    is_order_sensitive,
    sensitive_orders,
    start_value,
    terms_of,
)

SLOTS, RUN = LARGEST_GROUP, 4096
_QUARTER = SMALLEST_GROUP
# So many items each add up a few neighbouring slots, and every item then adds up their sums.
FINISHERS = 16

_RUN_LENGTHS = {"lanes": RUN, "panels": PANEL}
_WITHIN_A_RUN: dict[str, Any] = {"lanes": "slots", "panels": "sequence"}


def run_length(node: Map) -> int | None:
    """How many terms are summed before a sum starts afresh, if the order has runs."""
    return next(filter(None, map(_RUN_LENGTHS.get, sensitive_orders(node))), None)


def as_one_run(node: Map) -> Map:
    plain = (r._replace(order=_WITHIN_A_RUN[r.order]) if r.order in _WITHIN_A_RUN else r for r in node.reductions)
    return changed(node, reductions=tuple(plain))


def with_runs_spelled(node: Map, facts: Facts) -> Map:
    """Afterwards the order of each float sum is `slots` or `sequence`."""
    if (length := run_length(node)) is None:
        return node
    return as_one_run(node) if facts.at_most(node.extent, length) else in_runs(as_one_run(node), length)


def in_slots(node: Map, facts: Facts) -> list[Node]:
    """For one item, which keeps the slots that are used on its stack."""
    nodes, terms = terms_of(node)
    used, position, location = facts.minimum(node.extent, SLOTS), poly(node.index) - node.start, node.location
    tables = [Array("slots", total.dtype, [poly(max(used.constant or SLOTS, 1))]) for total in node.results]
    pairs = list(zip(node.reductions, tables, strict=True))
    slot, here = Value("slot"), position if facts.at_most(node.extent, SLOTS) else position % SLOTS
    clear = tuple(Tasklet(table.at(slot), start_value(reduction, table.dtype)) for reduction, table in pairs)
    adds = (
        Tasklet(table.at(here), accumulate(reduction, Read(table.at(here)), term), location=location)
        for (reduction, table), term in zip(pairs, terms, strict=True)
    )
    made: list[Node] = [Allocate(table, "stack") for table in tables]
    made += Loop(slot, ZERO, facts.maximum(used, 1), clear), Loop(node.index, node.start, node.stop, (*nodes, *adds))
    steps = [(2 * _QUARTER, SLOTS, 1), (_QUARTER, 2 * _QUARTER, 1)]
    for distance, end, step in steps + [(2**level, _QUARTER, 2 ** (level + 1)) for level in range(6)]:
        near, far = poly(slot := Value("slot")) - distance, poly(slot)
        folds = tuple(Tasklet(t.at(near), apply(r.operator, Read(t.at(near)), Read(t.at(far)))) for r, t in pairs)
        made += [Loop(slot, poly(distance), facts.minimum(used, end), folds, step=step)] * (
            not facts.at_most(used, distance)
        )
    return made + [Tasklet(total, Read(table.at(0))) for total, table in zip(node.results, tables, strict=True)]


def across_items(
    node: Map, item: Value, items: int, lower: Callable[[Body], Body], boards: Sequence[tuple[Array, Array]]
) -> list[Node]:
    """For a group. Each total has two shared arrays: one with an element for each item, and one for each finisher."""
    nodes, terms = terms_of(node)
    combines = [functools.partial(apply, reduction.operator) for reduction in node.reductions]
    # An item's slots take turns at the front, which adding crosswise does not notice.
    rows = [
        [total.renewed() for _ in range(SLOTS // items if is_order_sensitive(reduction, total.dtype) else 1)]
        for reduction, total in zip(node.reductions, node.results, strict=True)
    ]
    lasts = [[slot.renewed() for slot in row] for row in rows]
    following = (
        value
        for reduction, row, term in zip(node.reductions, rows, terms, strict=True)
        for value in (*row[1:], accumulate(reduction, row[0], term))
    )
    starts = tuple(start_value(r, slot.dtype) for r, row in zip(node.reductions, rows, strict=True) for slot in row)
    carried, results = (tuple(slot for row in table for slot in row) for table in (rows, lasts))
    body = lower((*nodes, Yield(tuple(following))))
    loop = Loop(node.index, node.start + item, node.stop, body, carried, starts, results, items, location=node.location)
    finisher, width = Value("item"), _QUARTER // FINISHERS
    posts, seconds, totals = list[Node](), list[Node](), list[Node]()
    for (first, second), combine, last, total in zip(boards, combines, lasts, node.results, strict=True):
        posts.append(Tasklet(first.at(item), crosswise(list[Expr](last), combine)))
        places: list[Poly] = [poly(finisher) * width + at for at in range(width)]
        columns = [[Read(first.at(place + row)) for row in range(0, items, _QUARTER)] for place in places]
        column_sums = [crosswise(list[Expr](column), combine) for column in columns]
        seconds.append(Tasklet(second.at(finisher), in_pairs(column_sums, combine)))
        totals.append(Tasklet(total, in_pairs(list[Expr](Read(second.at(at)) for at in range(FINISHERS)), combine)))
    finish = Branch(compare("less", finisher, FINISHERS), tuple(seconds), ())
    return [for_each_item(item, items, [loop, *posts]), for_each_item(finisher, items, [finish]), *totals]


def for_each_item(item: Value, items: int, body: Sequence[Node]) -> Map:
    return Map(item, ZERO, poly(items), tuple(body), schedule="items")
