"""Loop fission: cut the body of a nest into nests of their own, which may each have more iterations to share out.

    map i:                         map i: t[i] = f(i)
        t = f(i)             ->    map i, j: g(t[i], i, j)
        map j: g(t, i, j)

What passes from one part to a later one is kept in an array, with an element or a slice for each iteration.
"""

import itertools
from collections.abc import Sequence

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.effects import effects, effects_of
from thalweg.ir.expressions import Array, Memlet, Read, Value
from thalweg.ir.nodes import Allocate, Body, Constant, Map, Node, Tasklet, Yield
from thalweg.ir.traversal import Substitution, changed, definitions
from thalweg.symbolic.polynomial import ZERO, Poly, ceil_divide, maximum, poly
from thalweg.transforms.nests import is_scalar, rebuild
from thalweg.transforms.summation import one_run


class Sliced(Substitution):
    """Each of some arrays becomes a slice of a larger one, which is given with the indices of its leading axes."""

    def __init__(self, slices: dict[Array, tuple[Array, Sequence[Poly]]]) -> None:
        super().__init__()
        self.slices = slices

    def memlet(self, memlet: Memlet) -> Memlet:
        if memlet.array not in self.slices:
            return super().memlet(memlet)
        larger, leading = self.slices[memlet.array]
        return memlet._replace(array=larger, indices=(*leading, *memlet.indices))


def stacked(array: Array, *sizes: Poly) -> Array:
    """An array that has a slice like this one for each position along new, slower axes."""
    order = *range(len(sizes)), *(len(sizes) + axis for axis in array.order)
    return Array(array.name, array.dtype, [*sizes, *array.shape], order=order)


def _layout(nest: Sequence[Map]) -> tuple[list[Poly], list[Poly]]:
    return [maximum(level.extent, 0) for level in nest], [poly(level.index) - level.start for level in nest]


def _copied(nest: Sequence[Map], body: Sequence[Node]) -> Body:
    return Substitution(renew=True).body(rebuild(nest, body))


def _cut(body: Sequence[Node]) -> list[list[Node]]:
    """Each loop has a part of its own, with the scalars before it and, if it has results, what follows it."""
    parts: list[list[Node]] = [[]]
    for node in body:
        loop = next((earlier for earlier in parts[-1] if effects(earlier).loops), None)
        begins = not all(map(is_scalar, parts[-1])) if effects(node).loops else loop and not definitions(loop)
        parts += [[]] * bool(begins)
        parts[-1].append(node)
    return parts


def fission(nest: Sequence[Map]) -> Body | None:
    body, found, (shape, place) = nest[-1].body, effects(nest[0]), _layout(nest)
    arrays = [node.array for node in body if isinstance(node, Allocate)]
    if found.passes or any(not size.symbols.isdisjoint(found.defines) for array in arrays for size in array.shape):
        return None
    larger = [stacked(array, *shape) for array in arrays]
    slicer = Sliced({array: (whole, place) for array, whole in zip(arrays, larger, strict=True)})
    parts = _cut(slicer.body(node for node in body if not isinstance(node, Allocate | Constant)))
    if len(parts) < 2:
        return None
    kept: dict[Value, Array] = {}
    made: list[Node] = [node for node in body if isinstance(node, Constant)]
    for at, part in enumerate(parts):
        used, later = effects_of(part).uses, effects_of(itertools.chain(*parts[at + 1 :])).uses
        loads = [Tasklet(value, Read(table.at(*place))) for value, table in kept.items() if value in used]
        steps: list[Node] = []
        for node in part:
            needed = [value for value in definitions(node) if isinstance(value, Value) and value in later]
            kept |= {value: Array(value.name, value.dtype, shape) for value in needed}
            steps += node, *(Tasklet(kept[value].at(*place), value) for value in needed)
        made += _copied(nest, [*loads, *steps])
    return *(Allocate(array, location=nest[0].location) for array in (*larger, *kept.values())), *made


def with_runs_apart(
    nest: Sequence[Map], body: Body, fold: Map, length: int, is_along_memory: bool, aliases: Aliases
) -> Body | None:
    """A nest that reduces each run of the body's first loop, and one that does the rest from the runs' totals.

    `fold` stands for that loop, with the order that holds within a run and between runs.
    """
    at = next(at for at, node in enumerate(body) if effects(node).loops)
    before, after, run = body[:at], body[at + 1 :], Value("run")
    inside = {level.index for level in nest} | effects_of(before).defines
    if not all(map(is_scalar, before)) or not inside.isdisjoint(fold.start.symbols | fold.stop.symbols):
        return None
    if aliases.any_share(effects_of(before).reads, effects(fold).writes):
        return None
    runs = Map(run, ZERO, maximum(ceil_divide(fold.extent, length), 0), (), location=fold.location)
    levels = [*nest, runs] if is_along_memory else [runs, *nest]
    shape, place = _layout(levels)
    tables, part = [Array("runs", total.dtype, shape) for total in fold.results], one_run(fold, run, length)
    posts = (Tasklet(table.at(*place), total) for table, total in zip(tables, part.results, strict=True))
    rest = changed(
        fold, index=run, start=ZERO, stop=runs.stop, body=(Yield(tuple(Read(t.at(*place)) for t in tables)),)
    )
    return (
        *(Allocate(table, location=fold.location) for table in tables),
        *_copied(levels, [*before, part, *posts]),
        *rebuild(nest, [*before, rest, *after]),
    )
