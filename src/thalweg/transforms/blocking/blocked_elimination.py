"""Blocked elimination: take several steps at once, first on their pivot rows and then on each other row alone.

    for k in range(n):               for k0 in range(0, n, B):
        prepare(k)             ->        for k in block: prepare(k); update the block's rows
        map i: update(i, k)              map i outside the block:
                                             for k in block: update(i, k)

The recipe: strip-mine the steps, split the rows at the block's ends, distribute, and interchange. If a step fails, the
other rows first catch up with it.
"""

from typing import cast

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.effects import accesses, effects
from thalweg.analysis.failures import is_seen
from thalweg.ir.conditions import facts_inside
from thalweg.ir.nodes import Loop, Map
from thalweg.ir.traversal import Substitution, changed, renewed
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, poly
from thalweg.transforms.primitives.distribution import before_failing, distribute
from thalweg.transforms.primitives.interchange import interchange
from thalweg.transforms.primitives.ranges import split_range, strip_mine
from thalweg.transforms.refusals import Refusal


def _by_rows(loop: Loop) -> Map | None:
    """The map that ends a trip, counted by the row that it writes."""
    update, own = loop.body[-1], effects(loop).defines
    if not isinstance(update, Map) or update.reductions or update.schedule != "open" or effects(update).raises:
        return None
    written = (element for element, is_write in accesses(update) if is_write and element.array not in own)
    for row in (index for element in written for index in element.indices if index.slope(update.index) is ONE):
        shift = row - update.index
        if shift.symbols.isdisjoint(effects(update).defines):
            body = Substitution({update.index: poly(update.index) - shift}).body(update.body)
            return changed(update, start=update.start + shift, stop=update.stop + shift, body=body)
    return None


def in_step_blocks(loop: Loop, count: int, facts: Facts, aliases: Aliases) -> Loop | Refusal:
    if loop.stop is None or loop.carried or not (update := _by_rows(loop)):
        return Refusal(loop.location, "it does not end by updating every row")
    blocks = strip_mine(changed(loop, body=(*loop.body[:-1], update)), count)
    steps, (inside,) = cast(Loop, blocks.body[0]), facts_inside(blocks, facts)
    (each,) = facts_inside(steps, inside)
    above, rest = split_range(update, steps.start, each)
    pivots, below = split_range(rest, steps.end, each)
    outside = [rows for rows in (above, below) if not each.at_most(rows.stop, rows.start)]
    prepared = (*steps.body[:-1], pivots)
    parts = distribute(changed(steps, body=(*prepared, *outside)), len(prepared), poly(count), inside, aliases)
    if isinstance(parts, Refusal):
        return parts
    loads, updates = parts.second.body[: len(parts.second.body) - len(outside)], []
    for rows in parts.second.body[len(loads) :]:
        if isinstance(made := interchange(changed(parts.second, body=(*loads, rows)), inside, aliases), Refusal):
            return made
        updates.append(renewed(made[0]))
    first = parts.first
    if is_seen(update, aliases):
        first = changed(first, body=before_failing(first.body, (changed(parts.second, stop=poly(first.index)),)))
    return changed(blocks, body=(*parts.tables, first, *updates))
