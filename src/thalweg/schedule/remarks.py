"""Note what is left in a scheduled program's innermost loops that costs time, for `explain`."""

from thalweg.analysis.effects import accesses, effects, has_loops
from thalweg.ir.expressions import LANE
from thalweg.ir.nodes import Check, Loop, Map, Program
from thalweg.ir.traversal import walk
from thalweg.schedule.plan import Plan

# Runs of memory with a smaller stride move whole, and are shuffled.
_MOST_NEIGHBOURS = 8


def remark_on_costs(program: Program, plan: Plan) -> Program:
    given = {parameter.definition for parameter in program.interface.parameters}
    for loop in (node for node in walk(program.body) if isinstance(node, Loop | Map) and not has_loops(node.body)):
        for node in walk(loop.body):
            if isinstance(node, Check):
                plan.note(node.location, f"checks for {node.failure.exception} on every trip, as nothing rules it out")
            for element, writes in accesses(node) if not effects(node).loops else ():
                name = f"`{element.array.name}`" if element.array in given else "an array"
                if element.shape and LANE in element.symbols and (stride := element.address.slope(LANE)) is not None:
                    if stride.constant is None or abs(stride.constant) > _MOST_NEIGHBOURS * element.dtype.itemsize:
                        plan.note(node.location, f"goes through {name} with a stride, so lanes move one at a time")
                elif element.shape or any(getattr(symbol, "lanes", 1) > 1 for symbol in element.symbols):
                    verb = "stores" if writes else "loads"
                    plan.note(node.location, f"goes through {name} by computed indices, and {verb} each lane apart")
    return program
