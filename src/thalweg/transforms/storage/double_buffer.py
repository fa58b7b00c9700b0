"""Double buffering: a stencil that updates an array in place on each trip goes to a second array and back, in turn.

    for t in range(T):            for t in range(0, T, 2):
        new = stencil(u)    ->        v[1:-1] = stencil(u)
        u[1:-1] = new                 u[1:-1] = stencil(v)

Its temporary is then not stored and copied. Only the elements around what it writes are copied from one to the other.
"""

import itertools
from typing import cast

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.cost import estimate
from thalweg.analysis.effects import effects, effects_of
from thalweg.ir.expressions import Array, Memlet, Read, Value, all_of, compare, from_poly
from thalweg.ir.nodes import Allocate, Body, Branch, Loop, Map, Node, Tasklet, Yield
from thalweg.ir.traversal import Substitution, changed
from thalweg.symbolic.polynomial import ZERO, Poly, maximum, poly
from thalweg.transforms.fusion.inline import Inliner, as_formula
from thalweg.transforms.nests import as_one_tasklet, is_scalar, perfect_nest, rebuild
from thalweg.transforms.storage.reuse_buffers import copy_of
from thalweg.transforms.storage.rotation import Rotation

_WIDEST_BORDER = 4


def with_second_buffer(loop: Loop, aliases: Aliases) -> Rotation | None:
    found = effects(loop)
    if loop.stop is None or loop.carried or found.passes or found.leaves or found.calls:
        return None
    for at, (first, second) in enumerate(itertools.pairwise(loop.body)):
        formula, nest = as_formula(_in_one_tasklet(first)), perfect_nest(second)
        if not formula or formula.array not in found.defines or not nest:
            continue
        others = effects_of(node for node in loop.body if node is not first and node is not second)
        targets = list(effects(second).writes.items())
        if len(targets) != 1 or len(targets[0][1]) != 1 or others.touches(formula.array):
            continue
        array, (element,) = targets[0]
        is_alone = not aliases.may_repeat(array) and not aliases.any_share([array], set(found.arrays) - {array})
        is_stencil = any(read.memlet.array is array for read in formula.value.reads) and array not in found.defines
        *scalars, store = nest[-1].body
        is_plain = all(map(is_scalar, scalars)) and isinstance(store, Tasklet)
        is_once = len(effects(second).accesses(formula.array)) == 1 or isinstance(formula.value, Read)
        if is_alone and is_stencil and is_plain and is_once and (borders := _borders(element, nest)) is not None:
            update = Inliner({formula.array: formula}).node(second)
            before = tuple(n for n in loop.body[:at] if not (isinstance(n, Allocate) and n.array is formula.array))
            return _alternating(loop, array, (before, update, loop.body[at + 2 :]), borders, array in others.writes)
    return None


def _in_one_tasklet(node: Node) -> Node:
    nest = perfect_nest(node)
    return rebuild(nest, as_one_tasklet(nest[-1].body))[0] if nest else node


def _borders(element: Memlet, nest: list[Map]) -> list[tuple[int, Poly, Poly]] | None:
    """The axis and the range of each slab that the nest leaves unwritten."""
    found = []
    if len(nest) != len(element.indices):
        return None
    for level, axis in zip(nest, element.array.order, strict=True):
        shift, size = element.indices[axis] - level.index, element.array.shape[axis]
        slabs = (axis, ZERO, level.start + shift), (axis, level.stop + shift, size)
        if not all((stop - start).constant in range(_WIDEST_BORDER + 1) for _, start, stop in slabs):
            return None
        found += [slab for slab in slabs if slab[1] is not slab[2]]
    return found


class _Between(Substitution):
    def __init__(self, array: Array, source: Array, target: Array, index: Value, trip: Poly) -> None:
        super().__init__({index: trip}, renew=True)
        self.array, self.target = array, target
        self.arrays[array] = source

    def node(self, node: Node) -> Node:
        made = super().node(node)
        if isinstance(made, Tasklet) and self.array in effects(node).writes:
            return changed(made, target=cast(Memlet, made.target)._replace(array=self.target))
        return made


def _alternating(
    loop: Loop,
    array: Array,
    parts: tuple[Body, Node, Body],
    borders: list[tuple[int, Poly, Poly]],
    do_borders_change: bool,
) -> Rotation:
    spare, (before, update, after) = Array(array.name, array.dtype, array.shape, order=array.order), parts
    index, rounds = loop.index.renewed(), maximum(loop.extent // 2, 0)
    copies = [
        node for axis, start, stop in borders for node in copy_of(array, array, loop.location, {axis: (start, stop)})
    ]
    body: list[Node] = []
    for at, (source, target) in enumerate(((array, spare), (spare, array))):
        renamer = _Between(array, source, source, loop.index, loop.start + poly(index) * 2 + at)
        body += renamer.body(before)
        renamer.target = target
        body += renamer.body((*copies * do_borders_change, update))
        renamer.arrays[array], renamer.expressions = (
            target,
            {e: v for e, v in renamer.expressions.items() if not e.reads},
        )
        body += renamer.body(after)

    def around(main: Body) -> Body:
        once = () if do_borders_change else _Between(array, array, spare, loop.index, ZERO).body(copies)
        is_run = all_of(
            compare("less", 0, rounds), *(compare("less_equal", 2 * _WIDEST_BORDER, size) for size in array.shape)
        )
        done = Value("done")
        fast = Branch(
            is_run,
            (Allocate(spare, location=loop.location), *once, *main, Yield((from_poly(rounds * 2),))),
            (Yield((from_poly(0),)),),
            (done,),
        )
        done.typical = estimate(rounds * 2)
        return fast, changed(loop, start=loop.start + done)

    return Rotation(Loop(index, ZERO, rounds, tuple(body), location=loop.location), around)
