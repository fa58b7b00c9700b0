"""Copy before update: copy the thin parts that a nest reads of an array, so that it can work in place.

map i, j: t[i, j] = A[i, j] - A[i, k] * A[k, j]          c, r = copy(A[:, k]), copy(A[k])
A[...] = t                                         ->    map i, j: A[i, j] -= c[i] * r[j]
"""

from collections.abc import Iterable
from typing import cast

from thalweg.analysis.effects import effects
from thalweg.ir.expressions import Array, Read, all_of, compare
from thalweg.ir.nodes import Allocate, Body, Branch, Map, Node, Tasklet
from thalweg.ir.traversal import Substitution
from thalweg.symbolic.polynomial import maximum, poly
from thalweg.transforms.nests import perfect_nest, rebuild


def with_thin_reads_copied(node: Map, overwritten: Iterable[Array]) -> tuple[Body, Map] | None:
    """The copies, and the nest reading them. Assumes that the nest does not itself write the arrays."""
    nest = perfect_nest(node)
    if not nest or not all(isinstance(inner, Tasklet) for inner in nest[-1].body):
        return None
    indices, copies, reader = {level.index for level in nest}, list[Node](), Substitution()
    for element in (element for array in overwritten for element in effects(node).reads.get(array, ())):
        levels = [level for level in nest if level.index in element.symbols]
        if nest[0] not in levels and element.symbols & effects(node).defines <= indices:
            copy = Array(element.array.name, element.dtype, [maximum(level.extent, 0) for level in levels])
            place = copy.at(*(poly(level.index) - level.start for level in levels))
            filling = Substitution(renew=True).body(
                rebuild(levels, [Tasklet(place, Read(element), location=node.location)])
            )
            # A nest with no iterations reads nothing, whatever its indices.
            is_run = all_of(*(compare("less", level.start, level.stop) for level in nest))
            copies += (Allocate(copy, location=node.location), Branch(is_run, filling, (), location=node.location))
            reader.expressions[Read(element)] = Read(place)
    return (tuple(copies), cast(Map, reader.node(node))) if copies else None
