"""Loop interchange: move a loop inside the map that it holds, so that each iteration runs all the trips.

    for t in range(T):             map i:
        map i: step(t, i)    ->        for t in range(T): step(t, i)

Scalars around the map are computed again by each iteration. Each element's order of operations is kept.
"""

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.dependences import why_not_independent
from thalweg.analysis.effects import effects, effects_of
from thalweg.analysis.failures import exception_names, fails_in_order, is_seen
from thalweg.ir.expressions import Array, Value
from thalweg.ir.nodes import Body, Loop, Map, Node
from thalweg.ir.traversal import Substitution, changed, split_yield, yielding
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, Poly, ceil_divide, minimum
from thalweg.transforms.fusion.fuse import body_in_step
from thalweg.transforms.nests import is_scalar
from thalweg.transforms.refusals import Refusal


def as_one_map(loop: Loop, facts: Facts, aliases: Aliases) -> tuple[Map, Body] | Refusal:
    """A map that does all that one trip does, and the scalar part of the trip."""
    nodes, following = split_yield(loop.body)
    maps = [node for node in nodes if isinstance(node, Map)]
    scalars = tuple(node for node in nodes if is_scalar(node))
    if not maps or len(maps) + len(scalars) < len(nodes) or any(node.reductions for node in maps):
        return Refusal(loop.location, "it does more than element-wise work")
    first, found = maps[0], effects(loop)
    if loop.stop is None or any(isinstance(carried, Array) for carried in loop.carried):
        return Refusal(loop.location, "it makes new arrays as it goes")
    if not found.defines.isdisjoint(first.start.symbols | first.stop.symbols):
        return Refusal(loop.location, "its arrays change size")
    if not all(node.schedule == "open" and facts.equal(node.extent, first.extent) for node in maps):
        return Refusal(loop.location, "its arrays differ in size")
    read = [*effects_of(scalars).reads, *(r.memlet.array for v in (*loop.initial, *following) for r in v.reads)]  # type: ignore[union-attr]
    if aliases.any_share(read, found.writes):
        return Refusal(loop.location, "each trip needs an element that an earlier one wrote")
    if len(exception_names(loop)) > 1:
        return Refusal(loop.location, "its trips may raise different exceptions, and the first must win")
    if found.raises and (is_seen(loop, aliases) or any(map(fails_in_order, maps))):
        return Refusal(loop.location, "a trip may fail, and those before it must be complete")
    body: list[Node] = []
    for node in loop.body:
        body += body_in_step(first, node) if isinstance(node, Map) else (node,)
    return changed(first, body=tuple(body)), yielding(scalars, following)


def interchange(loop: Loop, facts: Facts, aliases: Aliases) -> tuple[Map, Body] | Refusal:
    """The map around the loop, and what must follow it to give the loop's results."""
    if isinstance(parts := as_one_map(loop, facts, aliases), Refusal):
        return parts
    inner, scalars = parts
    outer = changed(inner, body=(changed(loop, body=inner.body),))
    if reason := why_not_independent(outer, facts, aliases):
        return Refusal(loop.location, reason)
    if not loop.results:
        return outer, ()
    return changed(outer, body=Substitution(renew=True).body(outer.body)), (changed(loop, body=scalars),)


def in_strips(loop: Loop, width: Poly, facts: Facts, aliases: Aliases) -> Body | Refusal:
    """Only a map over strips of `width` iterations goes outside, and the loop still holds maps."""
    if isinstance(whole := interchange(loop, facts, aliases), Refusal):
        return whole
    (outer, rest), strip = whole, Value("strip")

    def narrowed(node: Node) -> Node:
        if not isinstance(node, Map):
            return node
        first = node.start + width * strip
        return changed(node, start=first, stop=minimum(first + width, node.stop))

    inner = Substitution(renew=True).node(changed(loop, body=tuple(map(narrowed, loop.body))))
    return Map(strip, ZERO, ceil_divide(outer.extent, width), (inner,), location=loop.location), *rest
