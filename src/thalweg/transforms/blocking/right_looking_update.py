"""Right-looking update: each trip adds its term to the totals of all later trips, which then collect nothing.

    for i in range(n):                                     for i in range(n):
        t = sum(A[j, i] * x[j] for j in range(i))    ->        x[i] = f(t[i])
        x[i] = f(t)                                            map k in range(i + 1, n): t[k] += A[i, k] * x[i]

This is for a recurrence over a triangle, such as a triangular solve, whose terms would be collected down a column.
Each total still takes its terms in order.
"""

from collections.abc import Callable
from typing import cast

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.dependences import conflict_between, is_in_bounds
from thalweg.analysis.effects import accesses, effects
from thalweg.ir.expressions import Array, Expr, Read, Value, all_of, apply, compare
from thalweg.ir.nodes import Allocate, Body, Branch, Loop, Map, Node, Tasklet, Yield
from thalweg.ir.traversal import Substitution, changed, yielding
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, Poly, ceil_divide, maximum, minimum, poly
from thalweg.transforms.refusals import Refusal
from thalweg.transforms.summation import PANEL, accumulate, sensitive_orders, start_values, terms_of


def push_terms(loop: Loop, at: int, lanes: int, facts: Facts, aliases: Aliases) -> Body | Refusal:
    """`at` is the position in the loop's body of the map that has the totals."""
    fold, found = cast(Map, loop.body[at]), effects(loop)
    if (shift := fold.stop - loop.index).constant is None and shift.symbols.isdisjoint(found.defines):
        body = Substitution({fold.index: shift + fold.index}).body(fold.body)
        fold = changed(fold, start=fold.start - shift, stop=poly(loop.index), body=body)
        loop = changed(loop, body=(*loop.body[:at], fold, *loop.body[at + 1 :]))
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

    if array := conflict_between(loop.body, (fold,), loop, facts, aliases, is_between):
        return Refusal(fold.location, f"`{array.name}` changes before its term is due")
    # A vector that was just stored is read back fast only at the same place, so finished totals take terms too.
    steps = facts.within(fold.index, fold.start, loop.stop - 1 + lead)
    anywhere = steps.within(loop.index, 0, loop.stop)
    is_safe = facts.nonnegative(loop.start) and all(is_in_bounds(element, anywhere) for element, _ in accesses(fold))
    return _pushed(
        loop, at, lead, lanes if is_safe else 1, bool(sensitive_orders(fold)) and not inside.at_most(fold.extent, PANEL)
    )


def _pushed(loop: Loop, at: int, lead: int, lanes: int, has_panels: bool) -> Body:
    fold, stop, location = cast(Map, loop.body[at]), loop.end, loop.location
    lowest = ZERO if lanes > 1 else loop.start
    starts = start_values(fold)
    tables = [
        [Array(total.name, total.dtype, [maximum(stop - lowest, 0)]) for total in fold.results]
        for _ in range(1 + has_panels)
    ]
    running, *closed = ([table.at(poly(loop.index) - lowest) for table in row] for row in tables)
    totals: list[Expr] = list(map(Read, running))
    for places in closed:
        totals = [
            apply(r.operator, Read(p), total) for r, p, total in zip(fold.reductions, places, totals, strict=True)
        ]

    def whole_vectors(first: Poly) -> Poly:
        return maximum(stop - ceil_divide(stop - first, lanes) * lanes, lowest)

    def from_trip(first: Poly, *body: Node) -> Node:
        return Substitution(renew=True).node(Map(loop.index, first, stop, body, location=fold.location))

    trip = loop.index.renewed()
    later, newest = whole_vectors(maximum(poly(trip) + 1, loop.start)), poly(trip) + lead
    nodes, terms = terms_of(changed(fold, body=Substitution({fold.index: newest}).body(fold.body)))
    updates = list(map(accumulate, fold.reductions, map(Read, running), terms))
    push = [from_trip(later, *nodes, *map(Tasklet, running, updates))]
    for places in closed:
        is_full = compare("equal", (newest - fold.start + 1) % PANEL, 0)
        push.append(
            Branch(is_full, (from_trip(later, *map(Tasklet, places, totals), *map(Tasklet, running, starts)),), ())
        )
    # The next trip's total is also found on its own, so that it does not wait for a vector to pass through memory.
    ready, coming, last = (tuple(total.renewed() for total in fold.results) for _ in range(3))
    ahead = Substitution({loop.index: poly(trip) + 1}, renew=True).body(yielding(nodes, updates))
    is_next = all_of(compare("less_equal", loop.start, poly(trip) + 1), compare("less", poly(trip) + 1, stop))
    if has_panels:
        ready = coming = last = ()
    own = (*loop.body[:at], *map(Tasklet, fold.results, ready or totals), *loop.body[at + 1 :])
    has_term = compare("less_equal", fold.start, newest)
    body = yielding(
        (
            Branch(compare("less_equal", loop.start, trip), Substitution({loop.index: trip}).body(own), ()),
            *[Branch(all_of(has_term, is_next), ahead, (Yield(starts),), coming)] * bool(coming),
            Branch(has_term, tuple(push), ()),
        ),
        coming,
    )
    clear = from_trip(
        whole_vectors(loop.start),
        *(Tasklet(p, s) for row in (running, *closed) for p, s in zip(row, starts, strict=True)),
    )
    first = minimum(loop.start, fold.start - lead)
    pushing = Loop(trip, first, stop, body, ready, starts[: len(ready)], last, location=location)
    return *(Allocate(table, location=location) for row in tables for table in row), clear, pushing
