"""Loop normalisation: count from zero each loop whose bounds may lie near an end of the integers.

    for i in range(a, b):    ->    for j in range(trip_count(a, b)):
        f(i)                           f(a + j)

Later passes may then subtract bounds, and step past them by a vector or a tile. No loop ever finishes 2**62 trips, so
the count stops there.
"""

from collections.abc import Iterator

from thalweg.analysis.aliasing import aliases_of
from thalweg.analysis.effects import effects
from thalweg.ir.conditions import LARGEST_SIZE, descend, rewritten, with_facts
from thalweg.ir.expressions import Array, Value
from thalweg.ir.nodes import Body, Loop, Map, Node, Program, Stage, Tasklet
from thalweg.ir.stages import needs
from thalweg.ir.traversal import Substitution, bound_inside, changed, definitions
from thalweg.ir.trip_counts import is_moderate, trip_count
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, poly
from thalweg.transforms.cleanup.structure import structure_breaks
from thalweg.transforms.loops.counted import as_counted


@needs(Stage.LOOPS)
def count_loops(program: Program) -> Program:
    aliases = aliases_of(program)

    def rewrite(body: Body, facts: Facts) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            node = descend(node, known, rewrite) if effects(node).loops else node
            if isinstance(node, Loop) and (made := as_counted(node, known, aliases)):
                yield from made
                return
            yield node

    return structure_breaks(made) if (made := rewritten(program, rewrite)) is not program else program


@needs(Stage.LOOPS)
def normalise_loops(program: Program) -> Program:
    def sizes_of(*made: object) -> set[object]:
        return {size.symbol for array in made if isinstance(array, Array) for size in array.shape}

    def rewrite(body: Body, facts: Facts, sizes: set[object]) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            # A map from zero is over an array, though that may have been fused away.
            if isinstance(node, Loop) or (isinstance(node, Map) and node.start is not ZERO):
                if node.stop and not all(is_moderate(end, known, sizes) for end in (node.start, node.stop)):
                    count, index = Value("count"), node.index.renewed()
                    yield Tasklet(count, trip_count(node.start, node.stop, most=LARGEST_SIZE), location=node.location)
                    shifted = Substitution({node.index: node.start + index}).body(node.body)
                    node = changed(node, index=index, start=ZERO, stop=poly(count), body=shifted)
            inside = sizes | sizes_of(*bound_inside(node))
            if isinstance(node, Loop | Map) and node.start is ZERO:
                inside.add(node.index)
            yield descend(node, known, lambda inner, there: rewrite(inner, there, inside))  # noqa: B023
            sizes = sizes | sizes_of(*definitions(node))

    return rewritten(program, lambda body, facts: rewrite(body, facts, sizes_of(*program.interface.definitions())))
