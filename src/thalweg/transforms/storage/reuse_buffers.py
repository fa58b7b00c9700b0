"""Bufferisation: give an array that each trip of a loop makes anew one buffer, into which the trip copies it.

    for t in range(T):          for t in range(T):
        u = f(u)          ->        u[...] = f(u)

The loop then carries no array, so it can be interchanged or tiled. Where the new elements come from the old ones at
the same place, fusion removes the copy.
"""

from collections.abc import Iterable, Mapping, Set
from typing import Any, cast

from thalweg.analysis.effects import effects, effects_of, has_opaque_calls
from thalweg.errors import Location
from thalweg.ir.expressions import Array, Read
from thalweg.ir.nodes import Allocate, Body, Loop, Tasklet
from thalweg.ir.traversal import Substitution, changed, split_yield, yielding
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import Poly
from thalweg.transforms.nests import each_element, rebuild


def copy_of(
    source: Array, target: Array, location: Location | None, part: Mapping[int, tuple[Poly, Poly]] = {}
) -> Body:
    """`part` has the range along each axis that is not copied whole."""
    indices, levels = each_element(target, location)
    for axis, (start, stop) in part.items():
        levels = [changed(level, start=start, stop=stop) if level.index is indices[axis] else level for level in levels]
    return rebuild(levels, [Tasklet(target.at(*indices), Read(source.at(*indices)), location=location)])


def with_fixed_buffers(loop: Loop, spent: Set[Array], facts: Facts) -> tuple[Body, dict[Array, Array]] | None:
    """The new code, and the buffer that stands for each array result. Nothing but the loop uses the `spent` arrays."""
    nodes, following = split_yield(loop.body)
    inside, places = effects_of(nodes), [at for at, made in enumerate(loop.carried) if isinstance(made, Array)]
    if not places or loop.stop is None or not following or effects(loop).leaves or has_opaque_calls(loop):
        return None
    fresh = {node.array for node in nodes if isinstance(node, Allocate)}
    olds, firsts, news = ([cast(Any, row[at]) for at in places] for row in (loop.carried, loop.initial, following))
    sources = [view.array for view in news]
    for at, (old, first, new) in enumerate(zip(olds, firsts, news, strict=True)):
        layout, last = (old.shape, old.strides, old.order), cast(Array, loop.results[places[at]])
        is_alike = all((a.shape, a.strides, a.order) == layout for a in (first.array, new.array, last)) and old.is_dense
        if not is_alike or (first, new) != (first.array.whole, new.array.whole) or sources.count(new.array) > 1:
            return None
        if old in inside.passes or new.array in inside.passes:
            return None
        # Copies are made in order, so one may come from a buffer that is overwritten later.
        if new.array not in fresh and new.array not in olds[at + 1 :]:
            return None
        # Otherwise the first array may be what the loop gives, or writes, under its own name.
        is_spent = first.array in spent and not inside.touches(first.array) and firsts.count(first) == 1
        is_replaced = facts.at_most(loop.start + len(olds), loop.stop) and inside.writes.keys() <= inside.defines
        if not is_spent and not is_replaced:
            return None
    buffers = {old: Array(old.name, old.dtype, old.shape, order=old.order) for old in olds}
    renamer, location = Substitution(), loop.location
    renamer.arrays |= buffers
    copies = (node for old, new in zip(olds, sources, strict=True) for node in copy_of(new, old, location))

    def scalars(row: Iterable[Any]) -> tuple[Any, ...]:
        return tuple(value for at, value in enumerate(row) if at not in places)

    if any(read.memlet.array in buffers for value in scalars(following) for read in value.reads):
        return None
    fields = {name: scalars(getattr(loop, name)) for name in ("carried", "initial", "results")}
    fixed = changed(loop, body=renamer.body(yielding((*nodes, *copies), scalars(following))), **fields)
    starts = (
        node for old, first in zip(olds, firsts, strict=True) for node in copy_of(first.array, buffers[old], location)
    )
    made = *(Allocate(buffer, location=location) for buffer in buffers.values()), *starts, fixed
    return made, {cast(Array, loop.results[at]): buffers[old] for at, old in zip(places, olds, strict=True)}
