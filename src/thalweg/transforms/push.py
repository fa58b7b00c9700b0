"""Let each trip of a loop add its term to the totals of all later trips, instead of each trip collecting its own.

This is for a recurrence over a triangle, such as a triangular solve, whose terms would be collected down a column.
Each total still takes its terms in order.
"""

import itertools
from collections.abc import Callable
from typing import cast

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.dependences import conflicting_arrays, is_in_bounds, may_meet, reaches
from thalweg.analysis.effects import accesses, effects
from thalweg.ir.expressions import Array, Expr, Read, Value, apply, compare
from thalweg.ir.nodes import Allocate, Body, Branch, Loop, Map, Node, Tasklet
from thalweg.ir.traversal import Substitution, bodies, changed
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import Poly, ceil_divide, maximum, minimum, poly
from thalweg.transforms.refusals import Refusal
from thalweg.transforms.summation import PANEL, accumulate, sensitive_orders, start_value, terms_of


def push_terms(loop: Loop, at: int, lanes: int, facts: Facts, aliases: Aliases) -> Body | Refusal:
    """`at` is the position in the loop's body of the map that has the totals."""
    fold, found = cast(Map, loop.body[at]), effects(loop)
    lead, own = (fold.stop - loop.index).constant, effects(fold)
    if (
        lead is None
        or lead > 1
        or loop.stop is None
        or loop.carried
        or not fold.start.symbols.isdisjoint(found.defines)
    ):
        return Refusal(fold.location, "its terms do not grow by one with each trip")
    if found.raises or found.leaves or own.writes or not sensitive_orders(fold) <= {"panels"}:
        return Refusal(fold.location, "its terms cannot be taken early")
    if not (own.uses - own.defines - {loop.index}).isdisjoint(found.defines) or not found.defines.isdisjoint(own.reads):
        return Refusal(fold.location, "its terms use what their own trip computes")
    inside = facts.within(loop.index, loop.start, loop.stop)

    def is_between(theirs: Callable[[Value], Poly]) -> list[Poly]:
        return [theirs(loop.index) - fold.index + lead - 1, poly(loop.index) - theirs(loop.index)]

    for written, read in conflicting_arrays(found, own, aliases):
        writes = [reach for reach in reaches(loop.body, inside, written) if reach.writes]
        pairs = itertools.product(writes, reaches([fold], inside, read))
        if (
            written is not read
            or aliases.may_repeat(read)
            or any(may_meet(*p, found.defines, is_between) for p in pairs)
        ):
            return Refusal(fold.location, f"`{written.name}` changes before its term is due")
    # A vector that was just stored is read back fast only at the same place, so finished totals take terms too.
    anywhere = inside.within(fold.index, fold.start, loop.stop - 1 + lead)
    is_safe = all(not any(map(bodies, fold.body)) and is_in_bounds(element, anywhere) for element, _ in accesses(fold))
    return _pushed(
        loop, at, lead, lanes if is_safe else 1, bool(sensitive_orders(fold)) and not inside.at_most(fold.extent, PANEL)
    )


def _pushed(loop: Loop, at: int, lead: int, lanes: int, has_panels: bool) -> Body:
    fold, stop, location = cast(Map, loop.body[at]), cast(Poly, loop.stop), loop.location
    starts = [
        start_value(reduction, total.dtype) for reduction, total in zip(fold.reductions, fold.results, strict=True)
    ]
    tables = [
        [Array(total.name, total.dtype, [maximum(stop - loop.start, 0)]) for total in fold.results]
        for _ in range(1 + has_panels)
    ]
    running, *closed = ([table.at(poly(loop.index) - loop.start) for table in row] for row in tables)
    totals: list[Expr] = list(map(Read, running))
    for places in closed:
        totals = [
            apply(r.operator, Read(p), total) for r, p, total in zip(fold.reductions, places, totals, strict=True)
        ]

    def from_trip(first: Poly, *body: Node) -> Node:
        return Substitution(renew=True).node(Map(loop.index, first, stop, body, location=fold.location))

    trip = loop.index.renewed()
    later, newest = maximum(stop - ceil_divide(stop - trip - 1, lanes) * lanes, loop.start), poly(trip) + lead
    nodes, terms = terms_of(changed(fold, body=Substitution({fold.index: newest}).body(fold.body)))
    updates = map(accumulate, fold.reductions, map(Read, running), terms)
    push = [from_trip(later, *nodes, *map(Tasklet, running, updates))]
    for places in closed:
        is_full = compare("equal", (newest - fold.start + 1) % PANEL, 0)
        push.append(
            Branch(is_full, (from_trip(later, *map(Tasklet, places, totals), *map(Tasklet, running, starts)),), ())
        )
    own = (*loop.body[:at], *map(Tasklet, fold.results, totals), *loop.body[at + 1 :])
    body = (
        Branch(compare("less_equal", loop.start, trip), Substitution({loop.index: trip}).body(own), ()),
        Branch(compare("less_equal", fold.start, newest), tuple(push), ()),
    )
    clear = from_trip(
        loop.start, *(Tasklet(p, s) for row in (running, *closed) for p, s in zip(row, starts, strict=True))
    )
    pushing = Loop(trip, minimum(loop.start, fold.start - lead), stop, body, location=location)
    return *(Allocate(table, location=location) for row in tables for table in row), clear, pushing
