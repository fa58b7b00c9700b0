"""Row panels: take accumulations, and the maps over the same rows, through those rows a group at a time.

    map i: t[i] = A[i] @ x           for each panel of rows:
    for i: y += t[i] * A[i]    ->        map i in panel: t[i] = A[i] @ x
                                         for i in panel: y += t[i] * A[i]

A matrix that they share is then read from memory once, and an array that only they use holds one group.
"""

from collections.abc import Iterable
from collections.abc import Sequence as Several

from thalweg.analysis.effects import effects
from thalweg.ir.expressions import AXES, Array, Value, from_poly
from thalweg.ir.nodes import Allocate, Body, Loop, Map, Node, Tasklet
from thalweg.ir.rebinding import Rebinding
from thalweg.ir.traversal import changed
from thalweg.symbolic.polynomial import ZERO, Poly, ceil_divide, maximum, minimum, poly
from thalweg.transforms.reductions.accumulations import Accumulation


def in_groups(members: Several[Map | Accumulation], own: Iterable[Array], height: Poly, tallest: int) -> Body:
    """Assumes that the members could be fused. A group has `height` rows, which is from 1 to `tallest`."""
    sums = [member for member in members if isinstance(member, Accumulation)]
    count, length, location = sums[0].steps.extent, sums[0].run_length, sums[0].steps.location
    names = [Value(name) for name in ("length", "height")]
    named = [Tasklet(name, from_poly(size)) for name, size in zip(names, (length, height), strict=True)]
    length, height = (size if size.constant else poly(name) for name, size in zip(names, (length, height), strict=True))
    run, group = Value("run"), Value("group")
    start, end = length * run, minimum(length * run + length, count)
    first, stop = start + height * group, minimum(start + height * group + height, end)
    windows = _windows(members, own, first, tallest)
    each: list[Node] = []
    for member in members:
        if isinstance(member, Accumulation):
            each += member.add(poly(run), first, stop)
        else:
            each.append(changed(member, start=member.start + first, stop=member.start + stop))
    body = (
        *(Allocate(view.array, location=location) for view in windows.views.values()),
        *(node for member in sums for node in member.clear(poly(run))),
        Loop(group, ZERO, ceil_divide(end - start, height), windows.body(each), location=location),
    )
    return *named, Map(run, ZERO, maximum(ceil_divide(count, length), 1), body, location=location)


def _windows(members: Several[Map | Accumulation], own: Iterable[Array], first: Poly, tallest: int) -> Rebinding:
    windows, maps = Rebinding(), [member.steps if isinstance(member, Accumulation) else member for member in members]
    for array in own:
        seen = [(node, element) for node in maps for element in effects(node).accesses(array)]
        for axis in array.order[:1]:
            if all(element.indices[axis] is poly(node.index) - node.start for node, element in seen):
                shape = [poly(tallest) if at == axis else size for at, size in enumerate(array.shape)]
                window = Array(array.name, array.dtype, shape, order=array.order).whole
                windows.views[array] = window.view([*AXES[:axis], -first + AXES[axis]], array.shape)
    return windows
