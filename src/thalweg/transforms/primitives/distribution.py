"""Loop distribution: run the first part of every trip, and then the second part of every trip.

    for i in range(n):             for i in range(n): t[i] = f(i)
        t = f(i); g(t, i)    ->    for i in range(n): g(t[i], i)

What passes from one part to the other is kept for each trip (scalar expansion). Neither part may fail after the other
has moved past it, which is for the caller to see to: `before_failing` lets it make amends.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.dependences import conflict_between
from thalweg.analysis.effects import effects, effects_of
from thalweg.ir.expressions import Array, Memlet, Read, Value
from thalweg.ir.nodes import Allocate, Body, Branch, Check, Loop, Node, Raise, Tasklet, Yield
from thalweg.ir.traversal import (
    Substitution,
    changed,
    definitions,
    falls_through,
    inside_out,
    renewed,
    split_yield,
    yielding,
)
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import Poly, poly
from thalweg.transforms.primitives.fission import Sliced, stacked
from thalweg.transforms.refusals import Refusal


class Distributed(NamedTuple):
    tables: Body
    first: Loop
    second: Loop


def carried_within(loop: Loop, part: Iterable[Node], aliases: Aliases) -> set[Any]:
    """The carried scalars whose next value needs only themselves, this part of the trip, and memory that stays."""
    found, following = effects(loop), dict(zip(loop.carried, split_yield(loop.body)[1], strict=False))
    others = found.defines - effects_of(part).defines - {loop.index}
    own = {
        carried
        for carried, value in following.items()
        if not (isinstance(value, Memlet) or aliases.any_share(effects(Yield((value,))).reads, found.writes))
    }
    while (kept := {one for one in own if effects(Yield((following[one],))).mentions & others <= own}) != own:
        own = kept
    return own


def distribute(loop: Loop, at: int, most: Poly, facts: Facts, aliases: Aliases) -> Distributed | Refusal:
    """The second part starts at this position of the body. The loop has an end, and makes at `most` so many trips."""
    found, (nodes, following) = effects(loop), split_yield(loop.body)
    head, tail, own = nodes[:at], nodes[at:], carried_within(loop, nodes[:at], aliases)
    if found.leaves or found.calls or not falls_through(loop.body):
        return Refusal(loop.location, "it may stop early, or has a call")
    rows = list(zip(loop.carried, loop.initial, following, loop.results, strict=True))
    early, late = ([row for row in rows if (row[0] in own) == is_early] for is_early in (True, False))
    if needed := next((row[0] for row in late if row[0] in effects_of(head).mentions), None):
        return Refusal(loop.location, f"`{needed.name}` is carried from one trip to the next")
    rest = yielding(tail, (row[2] for row in late))
    if array := conflict_between(
        rest, head, loop, facts, aliases, lambda theirs: [-theirs(loop.index) + loop.index - 1]
    ):
        return Refusal(loop.location, f"a trip needs what the end of an earlier one does with `{array.name}`")
    wanted, trip = effects_of(rest), poly(loop.index) - loop.start
    passing = [
        made
        for made in (*(row[0] for row in early), *(d for n in head for d in definitions(n)))
        if made in wanted.mentions
    ]
    arrays = [made for made in passing if isinstance(made, Array)]
    steady = [node for node in head if isinstance(node, Allocate) and effects(node).uses.isdisjoint(found.defines)]
    if not {node.array for node in steady}.issuperset(arrays) or not found.passes.isdisjoint(arrays):
        return Refusal(loop.location, "its parts share an array whose size or place changes")
    if any(isinstance(made, Value) and made.lanes > 1 for made in passing):
        return Refusal(loop.location, "its parts share vectors")
    slices = {array: stacked(array, most) for array in arrays}
    saved = {made: Array(made.name, made.dtype, [most]) for made in passing if isinstance(made, Value)}
    slicer = Sliced({array: (larger, [trip]) for array, larger in slices.items()})

    def part(body: Iterable[Node], state: list[Any]) -> Loop:
        carried, initial, values, results = zip(*state, strict=True) if state else ((),) * 4
        made = changed(loop, body=slicer.body(yielding(body, values)), carried=carried, initial=initial, results=())
        return changed(renewed(made), results=results)

    kept = [node for node in head if not (isinstance(node, Allocate) and node.array in slices)]
    first = part((*kept, *(Tasklet(table.at(trip), made) for made, table in saved.items())), early)
    second = part((*(Tasklet(made, Read(table.at(trip))) for made, table in saved.items()), *tail), late)
    tables = tuple(Allocate(table, location=loop.location) for table in (*slices.values(), *saved.values()))
    return Distributed(tables, first, second)


def before_failing(body: Body, amends: Body) -> Body:
    """The body with a copy of these nodes ahead of each failure."""

    def visit(node: Node) -> Iterable[Node]:
        if isinstance(node, Check):
            return [Branch(node.condition, (), tuple(visit(Raise(node.failure, location=node.location))), (), True)]
        return (*Substitution(renew=True).body(amends), node) if isinstance(node, Raise) else [node]

    return inside_out(body, visit) if amends else body
