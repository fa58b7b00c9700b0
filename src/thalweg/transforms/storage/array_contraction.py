"""Array contraction: move a temporary into the one loop that uses it, without the axis that only tells trips apart.

    allocate t[n, m]             map i:
    map i: use(t[i, :])    ->        allocate t[m]
                                     use(t[:])

After fusion this leaves a row, or a single element, where there was a matrix. Assumes that blocks are expanded.
"""

from collections import defaultdict
from collections.abc import Container

from thalweg.analysis.effects import effects
from thalweg.ir.expressions import AXES, Array, Memlet
from thalweg.ir.nodes import Allocate, Body, Loop, Map, Node, Program, Stage
from thalweg.ir.rebinding import Rebinding
from thalweg.ir.stages import needs
from thalweg.ir.traversal import bodies, changed, with_bodies
from thalweg.symbolic.polynomial import poly


@needs(Stage.LOOPS)
def shrink_arrays(program: Program) -> Program:
    return changed(program, body=_shrink(program.body))


def contracted(array: Array, dropped: Container[int]) -> Memlet:
    """A new array without these axes, seen in the shape of the old."""
    kept = [axis for axis in range(len(array.shape)) if axis not in dropped]
    order = [kept.index(axis) for axis in array.order if axis in kept]
    smaller = Array(array.name, array.dtype, [array.shape[axis] for axis in kept], order=order)
    return Memlet(smaller, tuple(poly(AXES[axis]) for axis in kept), array.shape)


def private_axes(array: Array, loop: Loop | Map) -> set[int]:
    """The axes along which each trip touches one position, if no two trips touch the same."""
    found = effects(loop)
    if array in found.passes:
        return set()
    first, *others = found.accesses(array)
    fixed = {
        axis
        for axis, index in enumerate(first.indices)
        if index.symbols & found.defines <= {loop.index} and all(other.indices[axis] is index for other in others)
    }
    slopes = (first.indices[axis].slope(loop.index) for axis in fixed)
    return fixed if any(slope and slope.constant for slope in slopes) else set()


def _shrink(body: Body) -> Body:
    users: dict[Array, list[int]] = defaultdict(list)
    for at, node in enumerate(body):
        for array in effects(node).arrays:
            users[array].append(at)
    # An allocation also goes down to just before its first use, so that it holds memory for less time.
    waiting: dict[int, list[Allocate]] = defaultdict(list)
    made: list[Node] = []
    for at, node in enumerate(body):
        if isinstance(node, Allocate) and users[node.array]:
            waiting[users[node.array][0]].append(node)
            continue
        smaller = Rebinding()
        for allocation in waiting[at]:
            array = allocation.array
            if len(users[array]) == 1 and isinstance(node, Loop | Map) and (dropped := private_axes(array, node)):
                smaller.views[array] = contracted(array, dropped)
            else:
                made.append(allocation)
        if smaller.views:
            inner = (Allocate(view.array, location=node.location) for view in smaller.views.values())
            node = with_bodies(node, [(*inner, *smaller.body(bodies(node)[0]))])
        made.append(with_bodies(node, map(_shrink, bodies(node))))
    return tuple(made)
