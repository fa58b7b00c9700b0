"""Choose the loops whose new array on each trip should be one buffer."""

from collections.abc import Iterator

from thalweg.analysis.cost import estimate
from thalweg.analysis.effects import effects, effects_of
from thalweg.ir.conditions import descend, rewritten, with_facts
from thalweg.ir.expressions import Array
from thalweg.ir.nodes import Allocate, Body, Loop, Node, Program, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import Substitution
from thalweg.schedule.plan import Plan
from thalweg.schedule.tuning import TUNING
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, poly, product
from thalweg.transforms.nests import perfect_nest
from thalweg.transforms.storage.reuse_buffers import with_fixed_buffers


@needs(Stage.LOOPS)
def reuse_buffers(program: Program, plan: Plan) -> Program:
    def pays(loop: Loop) -> bool:
        arrays = [made for made in loop.carried if isinstance(made, Array)]
        size = sum(estimate(product(array.shape)) * array.dtype.itemsize for array in arrays)
        return size <= TUNING.small_buffer or all(_keeps_places(node, arrays) for node in loop.body)

    def rewrite(body: Body, facts: Facts) -> Iterator[Node]:
        renamer = Substitution()
        for at, (node, known) in enumerate(with_facts(body, facts)):
            node = descend(renamer.node(node) if renamer.arrays else node, known, rewrite)
            if isinstance(node, Loop) and any(isinstance(made, Array) for made in node.carried) and pays(node):
                earlier, later = effects_of(body[:at]), effects_of(body[at + 1 :])
                own = (other.array for other in body[:at] if isinstance(other, Allocate))
                spent = {array for array in own if array not in earlier.passes and not later.touches(array)}
                if fixed := with_fixed_buffers(node, spent, known):
                    renamer.arrays |= fixed[1]
                    plan.note(node.location, "keeps its arrays in the same buffers from trip to trip")
                    yield from fixed[0]
                    continue
            yield node

    return rewritten(program, rewrite)


def _keeps_places(node: Node, arrays: list[Array]) -> bool:
    indices = {poly(level.index) for level in perfect_nest(node)}
    return all(
        set(element.indices) - {ZERO} == indices for array in arrays for element in effects(node).accesses(array)
    )
