"""Note what is left in a scheduled program's innermost loops that costs time, for `explain`."""

from collections.abc import Container, Iterator

from thalweg.analysis.effects import LONGEST_NEAR_STEP, accesses, has_loops
from thalweg.ir.expressions import LANE
from thalweg.ir.nodes import Check, Loop, Map, Node, Program, Raise, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import bodies, walk
from thalweg.schedule.plan import Plan
from thalweg.symbolic.polynomial import ZERO


@needs(Stage.LOWERED)
def remark_on_costs(program: Program, plan: Plan) -> Program:
    given = {parameter.definition for parameter in program.interface.parameters}
    for loop in (node for node in walk(program.body) if isinstance(node, Loop | Map) and not has_loops(node.body)):
        for node in (inner for inner in walk(loop.body) if not bodies(inner)):
            for text in _remarks(node, given):
                plan.note(node.location or loop.location, text)
    return program


def _remarks(node: Node, given: Container[object]) -> Iterator[str]:
    if isinstance(node, Check | Raise):
        yield f"checks for {node.failure.exception} on every trip, as nothing rules it out"
    for element, _ in accesses(node):
        name = f"`{element.array.name}`" if element.array in given else "an array"
        stride = element.address.slope(LANE) if element.shape else ZERO
        if stride is None or any(symbol.lanes > 1 for symbol in element.symbols):
            yield f"goes through {name} by computed indices, so lanes move one at a time"
        elif stride.constant is None or abs(stride.constant) > LONGEST_NEAR_STEP * element.dtype.itemsize:
            yield f"goes through {name} with a stride, so lanes move one at a time"
