"""Make a pure call once if its loop does not change it, with the code that prepares its operands and reads its answer.

    for t in range(n):                 if 0 < n:
        x = solve(a, eye) @ x    ->        inverse = solve(a, eye)
                                           for t in range(n): x = inverse @ x

Nothing runs that would not have, and failures keep their order. Where the call would have to overtake something that
may fail or be seen, the whole first trip is peeled instead, and the later ones do without the call.
"""

from collections.abc import Iterable, Iterator, Sequence

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.effects import effects, effects_of
from thalweg.analysis.failures import is_seen
from thalweg.analysis.lifetimes import large
from thalweg.ir import nodes
from thalweg.ir.expressions import Array, Memlet, Value, compare, from_poly
from thalweg.ir.nodes import Body, Branch, ForeignCall, HostCall, Loop, Node, Tasklet
from thalweg.ir.traversal import as_operands, bodies, changed, falls_through, renewed, split_yield, walk, yielding
from thalweg.runtime.host import is_listed_pure

# The factors of a decomposition, which NumPy too holds at once.
_MOST_KEPT = 4


def _is_pure_call(node: Node) -> bool:
    if isinstance(node, HostCall):
        return not node.writes and is_listed_pure(node.function)
    return isinstance(node, ForeignCall) and node.is_pure and node.convention != "mark"


def _works_on_arrays(node: Node) -> bool:
    values = (value for inner in walk([node]) if isinstance(inner, ForeignCall) for value in inner.values)
    return effects(node).calls_host or any(isinstance(value, Memlet) and value.shape for value in values)


def _may_move(node: Node) -> bool:
    found, leaves = effects(node), (inner for inner in walk([node]) if not bodies(inner))
    if isinstance(node, nodes.Yield) or found.leaves or found.has_atomics:
        return False
    fixed = nodes.Fetch | nodes.Barrier
    return all(_is_pure_call(leaf) if effects(leaf).calls else not isinstance(leaf, fixed) for leaf in leaves)


def _handed_on(node: Node) -> Iterator[Array]:
    """The arrays that get another name, under which each trip must have one of its own."""
    for inner in walk([node]):
        if isinstance(inner, Loop):
            yield from (value.array for value in inner.initial if isinstance(value, Memlet))
        elif not bodies(inner) and not _is_pure_call(inner):
            yield from effects(inner).passes


def _steady_among(loop: Loop, candidates: Iterable[int], aliases: Aliases) -> list[int]:
    """The positions of the most of these nodes that would do the same on each trip, in memory of their own."""
    body, steady = loop.body, sorted(candidates)
    while True:
        others = [at for at in range(len(body)) if at not in steady]
        rest, made = effects_of(body[at] for at in others), effects_of(body[at] for at in steady).defines
        varying = {loop.index, *loop.carried, *rest.defines}
        handed = [array for at in others for array in _handed_on(body[at])]
        kept = []
        for at in steady:
            own = effects(body[at])
            arrays = [one for one in own.defines if isinstance(one, Array)]
            read_earlier = effects_of(body[other] for other in others if other < at).reads
            if (
                varying.isdisjoint(own.mentions)
                and all(aliases.is_made_by(array, made) for array in own.writes)
                and not aliases.any_share([*own.arrays, *arrays], rest.writes)
                # A host call reaches the caller's arrays with no operand for them.
                and not (own.calls_host and any(map(aliases.is_exposed, rest.writes)))
                and not aliases.any_share(own.writes, read_earlier)
                and not aliases.any_share([array for array in arrays if aliases.roots(array) & made], handed)
            ):
                kept.append(at)
        if kept == steady:
            return steady
        steady = kept


def _around_calls(body: Sequence[Node], steady: Sequence[int]) -> set[int]:
    """The calls, what depends on them, and what all that needs. Other steady code is better left to fuse."""
    chosen, given = set[int](), set[object]()
    for at in steady:
        own = effects(body[at])
        if _works_on_arrays(body[at]) or not given.isdisjoint(own.mentions):
            chosen.add(at)
            given |= {*own.defines, *own.writes}
    needed = effects_of(body[at] for at in chosen).mentions
    for at in reversed(steady):
        own = effects(body[at])
        if not needed.isdisjoint((*own.defines, *own.writes)):
            chosen.add(at)
            needed |= own.mentions
    return chosen


def with_calls_ahead(loop: Loop, aliases: Aliases) -> Body | None:
    """None if there is no such call."""
    found, body = effects(loop), loop.body
    if not found.calls or found.writes_unknown or loop.step != 1 or not falls_through(body):
        return None
    movable = [at for at, node in enumerate(body) if _may_move(node)]
    if not any(_works_on_arrays(body[at]) for at in movable):
        return None
    steady = _steady_among(loop, _around_calls(body, _steady_among(loop, movable, aliases)), aliases)
    first: Sequence[Node] = [body[at] for at in steady]
    others = tuple(node for at, node in enumerate(body) if at not in steady)
    kept = large(array for array in effects_of(others).arrays if array in effects_of(first).defines)
    if not any(map(_works_on_arrays, first)) or len(kept) > _MOST_KEPT:
        return None
    rest = renewed(changed(loop, body=others))
    overtaken = (body[at] for at in range(steady[-1]) if at not in steady)
    if any(effects(node).raises or effects(node).leaves or is_seen(node, aliases) for node in overtaken):
        trip, following = split_yield(body)
        state = nodes.Sequence(Value("first"), yielding((), loop.initial), loop.carried, location=loop.location)
        first = Tasklet(loop.index, from_poly(loop.start), location=loop.location), state, *trip
        rest = changed(rest, start=loop.start + 1, initial=tuple(following))
    if loop.stop is None or (loop.extent.constant or 0) > 0:
        return *first, changed(rest, results=loop.results)
    arms = yielding((*first, rest), as_operands(rest.results)), yielding((), loop.initial)
    return (Branch(compare("less", loop.start, loop.stop), *arms, loop.results, location=loop.location),)
