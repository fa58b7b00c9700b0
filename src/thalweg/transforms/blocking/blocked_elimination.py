"""Blocked elimination: take several steps at once, first on their pivot rows and then on each other row alone.

    for k in range(n):               for k0 in range(0, n, B):
        prepare(k)             ->        for k in block: prepare(k); update the block's rows
        map i: update(i, k)              map i outside the block:
                                             for k in block: update(i, k)

This is for a loop whose trip prepares one row, and then updates all the others from it in a map. A row is whatever
that map runs over. Each element keeps its order of operations.
"""

import itertools
from collections.abc import Callable
from typing import NamedTuple

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.dependences import Reach, conflicting_arrays, distinct, may_meet, reaches
from thalweg.analysis.effects import accesses, effects, effects_of
from thalweg.ir.expressions import Array, Read, Value, apply, compare
from thalweg.ir.nodes import Allocate, Body, Branch, Loop, Map, Node, Tasklet
from thalweg.ir.traversal import Substitution, changed, definitions
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ONE, ZERO, Poly, ceil_divide, maximum, minimum, poly
from thalweg.transforms.loops.fission import Sliced, stacked
from thalweg.transforms.refusals import Refusal


class Elimination(NamedTuple):
    """`update` is counted so that the pivot of a trip is the row of the same number."""

    loop: Loop
    prepare: Body
    update: Map


def as_elimination(loop: Loop, facts: Facts, aliases: Aliases) -> Elimination | Refusal:
    found, update = effects(loop), loop.body[-1]
    if loop.stop is None or found.raises or found.leaves or found.passes:
        return Refusal(loop.location, "its trips are tied to each other")
    if not isinstance(update, Map) or update.reductions or update.schedule != "open":
        return Refusal(loop.location, "it does not end by updating every row")
    written = (e for e, is_write in accesses(update) if is_write and e.array not in found.defines)
    row = next((index for element in written for index in element.indices if index.slope(update.index) is ONE), None)
    if row is None:
        return Refusal(loop.location, "it does not end by updating every row")
    shift = row - update.index
    body = Substitution({update.index: poly(update.index) - shift}).body(update.body)
    update, prepare = changed(update, start=update.start + shift, stop=update.stop + shift, body=body), loop.body[:-1]
    is_ragged = (update.start - loop.index).constant in (0, 1)
    made = [
        array for array in effects_of(prepare).defines if isinstance(array, Array) and effects(update).touches(array)
    ]
    sizes = update.stop, *([] if is_ragged else [update.start]), *(size for array in made for size in array.shape)
    tops = {node.array for node in prepare if isinstance(node, Allocate)}
    if any(not size.symbols.isdisjoint(found.defines) for size in sizes) or not tops.issuperset(made):
        return Refusal(loop.location, "its rows change from trip to trip")
    inside, step, row = facts.within(loop.index, loop.start, loop.stop), poly(loop.index), poly(update.index)

    def is_overtaken(first: Reach, second: Reach, is_update: bool) -> bool:
        """Whether the first, in a row that is not the later trip's pivot, must come before the second in another."""
        for sign, other in itertools.product((1, -1), (1, -1) if is_update else (0,)):

            def when(theirs: Callable[[Value], Poly], sign: int = sign, other: int = other) -> list[Poly]:
                own = theirs(update.index)
                return [step - theirs(loop.index) - 1, (own - step) * sign - 1, (own - row) * other - abs(other)]

            if may_meet(first, second, found.defines, when):
                return True
        return False

    for array, other_array in conflicting_arrays(effects(update), found, aliases):
        if array in found.defines:
            continue
        if array is not other_array or aliases.may_repeat(array):
            return Refusal(loop.location, f"`{array.name}` and `{other_array.name}` may share memory")
        mine = distinct(reaches([update], inside, array))
        later = [*((r, False) for r in distinct(reaches(prepare, inside, array))), *((r, True) for r in mine)]
        if any((one.writes or two.writes) and is_overtaken(one, two, flag) for one in mine for two, flag in later):
            return Refusal(loop.location, f"a row needs more of `{array.name}` than itself and the pivot")
    return Elimination(loop, prepare, update)


def in_step_blocks(elimination: Elimination, count: int) -> Loop:
    """What a trip prepares for the update is kept for each of the `count` steps of a block."""
    (loop, prepare, update), block, location = elimination, Value("block"), elimination.loop.location
    first, needs = loop.start + poly(block) * count, effects(update)
    stop, step = minimum(first + count, loop.end), poly(loop.index) - first
    arrays = [node.array for node in prepare if isinstance(node, Allocate) and needs.touches(node.array)]
    kept = {array: stacked(array, poly(count)) for array in arrays}
    scalars = [made for node in prepare for made in definitions(node) if isinstance(made, Value) and made in needs.uses]
    saved = {value: Array(value.name, value.dtype, [poly(count)]) for value in scalars}
    steps = changed(loop, start=first, stop=stop)
    pivots = changed(update, start=maximum(update.start, first), stop=minimum(update.stop, stop))
    rest = (node for node in prepare if not (isinstance(node, Allocate) and node.array in kept))
    parts: list[Node] = [changed(steps, body=(*rest, *(Tasklet(a.at(step), v) for v, a in saved.items()), pivots))]
    each = (changed(steps, body=(*(Tasklet(v, Read(a.at(step))) for v, a in saved.items()), *update.body)),)
    if loop.index in update.start.symbols:
        parts.append(changed(update, start=stop, body=each))
    else:
        # One map takes the rows on both sides of the block.
        is_outside = apply(
            "bitwise_or", compare("less", update.index, first), compare("less_equal", stop, update.index)
        )
        parts.append(changed(update, body=(Branch(is_outside, each, (), location=location),)))
    allocations = (Allocate(array, location=location) for array in (*kept.values(), *saved.values()))
    sliced = Sliced({array: (larger, [step]) for array, larger in kept.items()}).body(parts)
    body = *allocations, *(Substitution(renew=True).node(part) for part in sliced)
    return Loop(block, ZERO, ceil_divide(loop.extent, count), body, location=location)
