"""Strip-mining for vectors: replace a map by a loop over vectors, and deal with the iterations that do not fill one.

    map i in range(n): f(i)    ->    map v in range(n // 8): f(8 * v + lanes)
                                     f(n - 8 + lanes)

If running an iteration twice can be made to do no harm, the last vector overlaps the one before it. Otherwise the
remainder runs under a mask.
"""

from typing import cast

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.cost import size_of
from thalweg.analysis.effects import effects
from thalweg.ir.expressions import (
    Array,
    Memlet,
    Value,
    compare,
    from_poly,
)
from thalweg.ir.nodes import Body, Branch, Loop, Map, Node, Tasklet
from thalweg.ir.traversal import changed
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, Poly, ceil_divide, minimum, poly
from thalweg.target import Processor
from thalweg.transforms.summation import sensitive_orders
from thalweg.transforms.vectors.spmd_lanes import tail_mask, widen
from thalweg.transforms.vectors.vector_totals import reduce_across_lanes

# A body up to this size is worth one more copy, for the single vectors after the wide ones.
_SMALL_BODY = 40


def vectorise(
    node: Map, lanes: int, tail_lanes: int, facts: Facts, aliases: Aliases, processor: Processor
) -> list[Node]:
    """Whole vectors of a map with no reductions stay a map, with the node's schedule.

    Both widths are powers of two, and at least as wide as a register of each reduction's dtype.
    """
    count, is_small = facts.maximum(node.extent, 0), size_of(node.body) <= _SMALL_BODY
    whole, singles = count // lanes, count // tail_lanes
    rest, last = node.start + whole * lanes, node.start + singles * tail_lanes
    has_tail = not facts.at_most(node.stop, rest)
    is_in_place = aliases.any_share(effects(node).reads, effects(node).writes)
    if node.reductions:
        spans = [(node.start, rest, lanes, False), (rest, last := last if is_small else rest, tail_lanes, False)]
        spans += [(last, node.stop, tail_lanes, True)] * (not facts.at_most(node.stop, last))
        overlaps = not (is_in_place or sensitive_orders(node)) and facts.at_most(tail_lanes, node.extent)
        return reduce_across_lanes(node, [span for span in spans if span[0] is not span[1]], overlaps, processor)
    main: list[Node] = [_vectors(node, whole, lanes, overlap=False)] if whole is not ZERO else []
    if not has_tail or facts.less(node.extent, tail_lanes):
        return [*main, _masked(node, rest, tail_lanes)] if has_tail else main
    if (is_small or is_in_place) and _stores_come_last(node.body, aliases):
        least, made = tail_lanes, _with_last_vector_early(node, main, rest, last, tail_lanes)
    elif is_in_place or facts.less(node.extent, lanes):
        return [*main, _masked(node, rest, tail_lanes)]
    else:
        least, made = lanes, [_vectors(node, ceil_divide(node.extent, lanes), lanes, overlap=True)]
    if facts.at_most(least, node.extent):
        return made
    short = _masked(node, node.start, tail_lanes)
    return [Branch(compare("less_equal", least, node.extent), tuple(made), (short,), location=node.location)]


def _stores_come_last(body: Body, aliases: Aliases) -> bool:
    """Whether the body is straight, and reads nothing that it has stored."""
    written: list[Array] = []
    for node in body:
        if not isinstance(node, Tasklet) or aliases.any_share(effects(node).reads, written):
            return False
        written += effects(node).writes
    return True


def _with_last_vector_early(node: Map, main: list[Node], rest: Poly, last: Poly, lanes: int) -> list[Node]:
    """The last vector overlaps the one before, so it is computed before any other and stored after all."""
    first = node.index.renewed()
    if rest is not last:
        main = [
            *main,
            Loop(first, rest, last, tuple(widen(node, poly(first), lanes)[0]), step=lanes, location=node.location),
        ]
    if last is node.stop:
        return main
    early: list[Node] = []
    late: list[Node] = []
    for tasklet in cast(list[Tasklet], widen(node, node.stop - lanes, lanes)[0]):
        if isinstance(tasklet.target, Memlet):
            late.append(changed(tasklet, value=(value := Value("last", tasklet.value.dtype, tasklet.value.lanes))))
            tasklet = changed(tasklet, target=value)
        early.append(tasklet)
    return [*early, *main, *late]


def vectorise_nest(node: Map, lanes: int, repeats_last: bool, facts: Facts, aliases: Aliases) -> list[Node]:
    """For a map with loops inside, whose last vector costs as much as any other and is shared out with them.

    With `repeats_last` the spare lanes repeat the last iteration in step with it, and otherwise they are masked.
    """
    found, count = effects(node), ceil_divide(node.extent, lanes)
    if node.extent % lanes is ZERO:
        return [_vectors(node, count, lanes, overlap=False)]
    if facts.at_most(lanes, node.extent) and not aliases.any_share(found.reads.keys() - found.defines, found.writes):
        return [_vectors(node, count, lanes, overlap=True)]
    whole, first = _vectors(node, count, lanes, overlap=False), node.index.renewed()
    masking, mask = tail_mask(node, first, lanes)
    if repeats_last and not found.has_atomics:
        last = widen(node, poly(first), lanes, last=node.stop - 1)[0]
    else:
        last = [masking, *widen(node, poly(first), lanes, mask)[0]]
    placed = Tasklet(first, from_poly(position := node.start + poly(whole.index) * lanes))
    if facts.less(node.extent, lanes):
        return [changed(whole, body=(placed, *last))]
    return [
        changed(whole, body=(Branch(compare("less_equal", position + lanes, node.stop), whole.body, (placed, *last)),))
    ]


def _vectors(node: Map, count: Poly, lanes: int, overlap: bool) -> Map:
    chunk, first = Value("vector"), node.index.renewed()
    position = node.start + poly(chunk) * lanes
    placed = [Tasklet(first, from_poly(minimum(position, node.stop - lanes)))] if overlap else []
    body = (*placed, *widen(node, poly(first) if overlap else position, lanes)[0])
    return Map(
        chunk, ZERO, count, body, schedule="threads" if node.schedule == "threads" else "serial", location=node.location
    )


def _masked(node: Map, start: Poly, lanes: int) -> Loop:
    first = node.index.renewed()
    masking, mask = tail_mask(node, first, lanes)
    return Loop(
        first,
        start,
        node.stop,
        (masking, *widen(node, poly(first), lanes, mask)[0]),
        step=lanes,
        location=node.location,
    )
