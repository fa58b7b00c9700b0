"""Choose where each array lives, and give its block back as soon as it is no longer used.

An allocation in a loop keeps its block from one trip to the next, so only those outside all loops are released.
"""

from collections import defaultdict

from thalweg.analysis.effects import effects, effects_of
from thalweg.ir.expressions import Array
from thalweg.ir.nodes import Allocate, Constant, Loop, Node, Program, Release, Sequence
from thalweg.ir.traversal import changed, definitions, falls_through, inside_out
from thalweg.schedule.plan import Plan
from thalweg.symbolic.polynomial import product

_LARGEST_ON_STACK = 32 * 1024
_STACK_BUDGET = 128 * 1024


def plan_memory(program: Program, plan: Plan) -> Program:
    passed, read, budget = effects_of(program.body).passes, effects_of(program.body).reads, _STACK_BUDGET

    def place(node: Node) -> list[Node]:
        nonlocal budget
        if isinstance(node, Allocate) and node.array not in passed:
            size = (product(node.array.shape) * node.array.dtype.itemsize).constant
            if size is not None and 0 <= size <= min(_LARGEST_ON_STACK, budget):
                budget -= size
                return [changed(node, space="stack")]
        if isinstance(node, Allocate) and node in program.body and node.array not in read:
            # A result that the cache cannot hold need not be fetched before it is written.
            if (
                plan.processor.is_x86
                and (product(node.array.shape).constant or 0) * node.array.dtype.itemsize > plan.processor.l3_bytes
            ):
                return [changed(node, space="streamed")]
        return [node]

    return release_early(changed(program, body=inside_out(program.body, place)), plan)


def release_early(program: Program, plan: Plan) -> Program:
    body, last_use = program.body, dict[Array, int]()
    for at, node in enumerate(body):
        found = effects(node)
        if not isinstance(node, Constant) and not (isinstance(node, Allocate) and node.space in ("stack", "mailbox")):
            last_use |= {made: at for made in definitions(node) if isinstance(made, Array)}
        last_use |= {array: at for array in found.arrays if array in last_use}
    releases: dict[int, list[Node]] = defaultdict(list)
    for array, at in last_use.items():
        if handed_on := _released_inside(body[at], array):
            body = (*body[:at], handed_on, *body[at + 1 :])
        if falls_through(body[at : at + 1]):
            releases[at].append(Release(array))
    return changed(program, body=tuple(made for at, node in enumerate(body) for made in (node, *releases[at])))


def _released_inside(node: Node, array: Array) -> Node | None:
    """A loop that is only started with the array holds it from then on, and frees it when a trip replaces it."""
    if isinstance(node, Sequence) and node.body and not effects_of(node.body[1:]).touches(array):
        return (first := _released_inside(node.body[0], array)) and changed(node, body=(first, *node.body[1:]))
    if isinstance(node, Loop) and array in effects(node).passes and not effects_of(node.body).touches(array):
        return changed(node, body=(Release(array), *node.body))
    return None
