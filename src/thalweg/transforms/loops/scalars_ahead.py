"""Take a loop's clock out of its trips: the scalars that no write of the loop affects, and the exits that they decide.

    while t < end:                  while t < end:
        step(u, t); t += dt    ->       count = the trips of the next block, found by running the clock alone
                                        for k in range(count): clock[k] = t; t += dt
                                        for k in range(count): step(u, clock[k])

The last loop has an end and carries no scalar, so it may be tiled across time or be a map.
"""

from collections.abc import Iterator
from typing import Any

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.dependences import is_in_bounds, reaches
from thalweg.analysis.effects import effects, effects_of
from thalweg.ir.conditions import facts_inside
from thalweg.ir.expressions import Expr, Value, apply, compare, from_poly
from thalweg.ir.nodes import Body, Branch, Break, Check, Loop, Node, Sequence
from thalweg.ir.traversal import Substitution, as_operands, changed, falls_through, renewed, split_yield, yielding
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, maximum, minimum, poly
from thalweg.transforms.nests import is_scalar
from thalweg.transforms.primitives.distribution import Distributed, carried_within, distribute
from thalweg.transforms.primitives.ranges import strip_mine
from thalweg.transforms.refusals import Refusal


def _test_to_go_on(node: Node) -> Expr | None:
    match node:
        case Check(condition):
            return condition
        case Branch(condition, then, otherwise, ()) if not (then and otherwise) and not falls_through(then + otherwise):
            return apply("invert", condition) if then else condition
    return None


def _clock(loop: Loop, aliases: Aliases) -> tuple[list[Node], set[Any]]:
    """Its nodes and its carried values. An exit belongs to it only if nothing else of the trip comes first."""
    found, own = effects(loop), {carried for carried in loop.carried if isinstance(carried, Value)}
    while True:
        nodes, others, is_guarded = list[Node](), found.defines - own - {loop.index}, False
        for at, node in enumerate(split_yield(loop.body)[0]):
            test = _test_to_go_on(node) if at == len(nodes) else None
            needs = effects(Branch(test, (), ()) if test else node)
            is_steady = not (needs.reads and (is_guarded or aliases.any_share(needs.reads, found.writes)))
            if (test or is_scalar(node)) and is_steady and others.isdisjoint(needs.mentions):
                nodes.append(node)
                others -= needs.defines
            else:
                is_guarded |= effects(node).raises or effects(node).leaves
        if own <= (kept := carried_within(loop, nodes, aliases)):
            return nodes, own
        own &= kept


def with_exits_ahead(loop: Loop, block: int, aliases: Aliases) -> Body | None:
    """If the clock decides every exit. Each block starts with the loop's own tests, which take the exit."""
    (clock, own), (nodes, following) = _clock(loop, aliases), split_yield(loop.body)
    exits = {node: test for node in clock if (test := _test_to_go_on(node))}
    plain = changed(loop, body=tuple(node for node in loop.body if node not in exits))
    if not exits or not falls_through(loop.body) or effects(plain).leaves or effects(plain).raises:
        return None
    first, found, stopped, done = Value("first"), Value("count"), Value("stopped"), Value("done")
    most = poly(block) if loop.stop is None else minimum(loop.stop - first, block)
    state, ends = (Substitution(renew=True).defines(loop.carried) for _ in range(2))

    def from_first(source: Loop, count: Any, kept: list[int]) -> Loop:
        body = Substitution({loop.index: poly(first) + loop.index}).body(source.body)
        carried, initial = (tuple(row[at] for at in kept) for row in (loop.carried, as_operands(state)))
        return renewed(
            changed(source, start=ZERO, stop=count, body=body, carried=carried, initial=initial, results=carried)
        )

    def counting() -> Iterator[Node]:
        stop = Break(stopped, (from_poly(poly(loop.index) - first),))
        yield from (Branch(exits[node], (), (stop,)) if node in exits else node for node in clock)

    places = [at for at, carried in enumerate(loop.carried) if carried in own]
    alone = from_first(changed(loop, body=yielding(counting(), (following[at] for at in places))), most, places)
    trips = from_first(plain, maximum(minimum(found, block), 0), list(range(len(state))))
    entry = Substitution({loop.index: first}, renew=True)
    entry.rename(loop.carried, state)
    body = (
        *(
            [Branch(compare("less", first, loop.stop), (), (Break(done, tuple(as_operands(state))),))]
            if loop.stop
            else ()
        ),
        *entry.body(nodes[: nodes.index(list(exits)[-1]) + 1]),
        Sequence(stopped, yielding([alone], [from_poly(most)]), (found,)),
        trips,
    )
    found.typical = min(loop.extent.constant or block, block) if loop.stop else block
    blocks = Loop(
        Value("block"),
        ZERO,
        None,
        yielding(body, (from_poly(trips.extent + first), *as_operands(trips.results))),
        (first, *state),
        (from_poly(loop.start), *loop.initial),
        (first.renewed(), *ends),
        location=loop.location,
    )
    return (Sequence(done, (blocks,), loop.results, location=loop.location),) if loop.stop else (blocks,)


def with_clock_ahead(
    loop: Loop, block: int, facts: Facts, aliases: Aliases
) -> tuple[Loop | None, Distributed] | Refusal:
    """The loop over blocks if there may be several, and what stands for the loop that its body starts with."""
    clock = [node for node in _clock(loop, aliases)[0] if is_scalar(node)]
    wanted = effects(Sequence(Value("next"), loop.body[-1:])).uses
    for node in reversed(list(clock)):
        if wanted.isdisjoint(effects(node).defines):
            clock.remove(node)
        else:
            wanted = wanted | effects(node).uses
    reads = (
        reach for array in effects_of(clock).reads for reach in reaches(clock, facts_inside(loop, facts)[0], array)
    )
    if effects(loop).raises and not all(is_in_bounds(reach.memlet, reach.facts) for reach in reads):
        return Refusal(loop.location, "a check may guard what its scalars read")
    loop = changed(loop, body=(*clock, *(node for node in loop.body if node not in clock)))
    blocks = None if facts.at_most(loop.extent, block) else strip_mine(loop, block)
    if blocks:
        (loop, *_), (facts,) = blocks.body, facts_inside(blocks, facts)  # type: ignore[assignment]
    made = distribute(loop, len(clock), poly(block), facts, aliases)
    if not isinstance(made, Refusal) and (left := [c for c in made.second.carried if isinstance(c, Value)]):
        return Refusal(loop.location, f"`{left[0].name}` is carried from one trip to the next")
    return made if isinstance(made, Refusal) else (blocks, made)


def in_blocks_if_any(blocks: Loop | None, body: Body) -> Body:
    return (changed(blocks, body=body + blocks.body[1:]),) if blocks else body
