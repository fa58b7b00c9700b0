"""Buffer rotation: unroll a loop whose arrays take turns until each is back in its place, so that it carries none.

    for t in range(T):          for t in range(0, T, 2):
        step(u, v)        ->        step(u, v)
        u, v = v, u                 step(v, u)

The arrays may swap, or a trip may make a new one in place of one that it drops, whose buffer then serves instead.
"""

from collections.abc import Callable
from typing import NamedTuple, cast

from thalweg.analysis.effects import effects_of
from thalweg.ir.expressions import Array, Expr, Memlet, Value, compare
from thalweg.ir.nodes import Allocate, Body, Branch, Loop, Node, Tasklet, Yield
from thalweg.ir.traversal import Substitution, changed, split_yield, yielding
from thalweg.symbolic.polynomial import ZERO, maximum, poly
from thalweg.transforms.storage.reuse_buffers import copy_of

_LONGEST_PERIOD = 3


class Rotation(NamedTuple):
    """`around` gives the whole of the new code from what stands for `loop`. The original loop takes the trips left."""

    loop: Loop
    around: Callable[[Body], Body]


def as_rotation(loop: Loop) -> Rotation | None:
    nodes, following = split_yield(loop.body)
    inside, views = effects_of(nodes), [view for view in (*loop.initial, *following) if isinstance(view, Memlet)]
    if loop.stop is None or not views or inside.passes or inside.leaves:
        return None
    olds = [one for one in loop.carried if isinstance(one, Array)]
    firsts, news = views[: len(olds)], [view.array for view in views[len(olds) :]]
    scalars = {at: one for at, one in enumerate(loop.carried) if isinstance(one, Value)}
    layouts = {(array.dtype, array.shape, array.strides, array.order) for array in (*olds, *(v.array for v in views))}
    if len(layouts) > 1 or any(view != view.array.whole for view in views):
        return None
    allocations = [node for node in nodes if isinstance(node, Allocate) and node.array in news]
    fresh, dropped = [node.array for node in allocations], [old for old in olds if old not in news]
    if len(fresh) != len(dropped):
        return None
    # The first arrays are copied if their buffers are to be used again, so nothing must write them.
    if fresh and (scalars or not inside.writes.keys() <= inside.defines):
        return None
    like = olds[0]
    buffers = [Array(role.name, like.dtype, like.shape, order=like.order) for role in (*olds, *fresh)] if fresh else []
    start = dict(zip((*olds, *fresh), buffers or (view.array for view in firsts), strict=True))
    source, turns = dict(zip((*olds, *fresh), (*news, *dropped), strict=True)), [start]
    while (turn := {role: turns[-1][source[role]] for role in source}) != start:
        turns.append(turn)
    # An array that is never dropped is still the caller's after the loop, so a copy cannot stand for it.
    if len(turns) > _LONGEST_PERIOD or not {turn[new] for turn in turns for new in fresh}.issuperset(buffers):
        return None
    index, rounds, body = loop.index.renewed(), maximum((loop.stop - loop.start) // len(turns), 0), list[Node]()
    state = entry = tuple(one.renewed() for one in scalars.values())
    results = tuple(one.renewed() for one in entry)
    for at, turn in enumerate(turns):
        copier = Substitution({loop.index: loop.start + poly(index) * len(turns) + at}, renew=True)
        copier.arrays |= turn
        copier.rename(scalars.values(), state)
        body += copier.body(node for node in nodes if node not in allocations)
        state = tuple(one.renewed() for one in entry)
        ends = (copier.expr(cast(Expr, following[place])) for place in scalars)
        body += (Tasklet(*pair, location=loop.location) for pair in zip(state, ends, strict=True))

    def around(main: Body) -> Body:
        reached = dict(zip(scalars, results, strict=True))
        initial = tuple(reached.get(at, value) for at, value in enumerate(loop.initial))
        rest = changed(loop, start=loop.start + rounds * len(turns), initial=initial)
        if not fresh:
            return *main, rest
        filled = (
            node
            for view, buffer in zip(firsts, buffers, strict=False)
            for node in copy_of(view.array, buffer, loop.location)
        )
        then = yielding((*map(Allocate, buffers), *filled, *main), (buffer.whole for buffer in buffers[: len(olds)]))
        ends = Substitution(renew=True).defines(olds)
        return Branch(compare("less", 0, rounds), then, (Yield(loop.initial),), ends), changed(
            rest, initial=tuple(a.whole for a in ends)
        )

    first = tuple(loop.initial[at] for at in scalars)
    return Rotation(
        Loop(index, ZERO, rounds, yielding(body, state), entry, first, results, location=loop.location), around
    )
