"""Choose where each array lives, take its block just before it is first used, and give it back just after the last."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import numpy as np

from thalweg.analysis.aliasing import aliases_of
from thalweg.analysis.cost import estimate, work
from thalweg.analysis.effects import effects, effects_of
from thalweg.ir.expressions import Array, Const, Memlet
from thalweg.ir.nodes import (
    Allocate,
    Body,
    Break,
    Constant,
    Fetch,
    Function,
    FunctionCall,
    HostCall,
    Keep,
    Loop,
    Map,
    Node,
    Program,
    Release,
    Return,
    Stage,
    Tasklet,
    Yield,
)
from thalweg.ir.stages import needs
from thalweg.ir.traversal import bodies, changed, definitions, falls_through, inside_out, walk, with_bodies
from thalweg.schedule.plan import Plan
from thalweg.schedule.tuning import TUNING
from thalweg.symbolic.polynomial import product
from thalweg.target import FRESH_PAGES_FROM
from thalweg.transforms.storage.borrowing import with_borrowed_fetches


@needs(Stage.LOWERED, gives=Stage.SCHEDULED)
def plan_memory(program: Program, plan: Plan) -> Program:
    program = _with_zeroed_results(program)
    passed, read = effects_of(program.body).passes, effects_of(program.body).reads
    budget = (
        TUNING.recursive_stack_budget if isinstance(program, Function) and program.is_recursive else TUNING.stack_budget
    )
    kept = (node.view.array for node in walk(program.body) if isinstance(node, Keep) and node.view)
    # A reference to no elements may outlive them.
    confined = _confined(program) | {array for array in kept if _bytes(array) == 0}

    def place(node: Node) -> list[Node]:
        nonlocal budget
        if isinstance(node, Allocate) and node.space == "zeroed":
            return [node]
        if isinstance(node, Allocate) and (node.array not in passed or node.array in confined):
            size = _bytes(node.array)
            if size is not None and 0 <= size <= min(TUNING.largest_on_stack, budget):
                budget -= size
                return [changed(node, space="stack")]
        if isinstance(node, Allocate) and node.array not in read and _pays_to_stream(node, program.body, plan):
            return [changed(node, space="streamed")]
        return [node]

    return release_early(changed(program, body=inside_out(program.body, place)), plan)


def _bytes(array: Array) -> int | None:
    return (product(array.shape) * array.dtype.itemsize).constant


def _confined(program: Program) -> set[Array]:
    """Escape analysis: the small arrays, made in loops, that no name outside the body that makes them comes to have."""
    candidates, passed = dict[Array, Body](), effects_of(program.body).passes
    loops = (node for node in walk(program.body) if isinstance(node, Loop | Map))
    for body in {body: None for node in walk(loops) for body in bodies(node)}:
        made = (node.array for node in body if isinstance(node, Allocate) and node.array in passed)
        candidates |= {
            array: body for array in made if (_bytes(array) or TUNING.largest_on_stack) < TUNING.largest_on_stack
        }
    return {
        array
        for array, body in candidates.items()
        if not any(array in aliases_of(program).roots(one) for one in _leaving(body))
    }


def _leaving(body: Body) -> Iterator[Array]:
    for node in walk(body):
        is_kept = isinstance(node, Keep | HostCall) or (isinstance(node, FunctionCall) and effects(node).writes_unknown)
        is_jump = isinstance(node, Return) or (isinstance(node, Break) and node.label in effects_of(body).breaks)
        if is_kept or is_jump or (isinstance(node, Yield) and node is body[-1]):
            yield from effects(node).passes


def _pays_to_stream(allocation: Allocate, body: Body, plan: Plan) -> bool:
    """A result that the cache cannot hold need not be fetched before it is written.

    Such stores are quick only if they fill line after line, in one stream and with little between them.
    """
    array = allocation.array
    size = (product(array.shape).constant or 0) * array.dtype.itemsize
    if not plan.processor.is_x86 or size <= plan.processor.l3_bytes or allocation not in body:
        return False
    writers = [node for node in body if array in effects(node).writes]
    stores = (
        sum(isinstance(n, Tasklet) and bool(effects(n).writes) for n in own)
        for node in walk(writers)
        for own in bodies(node)
    )
    return (
        max(stores, default=0) == 1
        and len(effects_of(writers).writes) == 1
        and estimate(work(writers)) * TUNING.least_streamed_per_work <= size
    )


def _only_clears(node: Node, array: Array) -> bool:
    found = effects(node)
    if found.arrays != [array] or found.reads or found.passes or found.raises or found.leaves or definitions(node):
        return False
    stores = (inner for inner in walk([node]) if isinstance(inner, Tasklet) and isinstance(inner.target, Memlet))
    return all(
        isinstance(store.value, Const) and not any(np.array(store.value.value, store.value.dtype).tobytes())
        for store in stores
    )


def _with_zeroed_results(program: Program) -> Program:
    """Leave it to the allocator to clear a result that no later loop touches. A huge one then costs nothing."""
    body, returned = program.body, effects(program.body[-1]).passes if program.body else set()
    for allocation in (node for node in program.body if isinstance(node, Allocate) and node.array in returned):
        array = allocation.array
        size = (product(array.shape) * array.dtype.itemsize).constant
        if size is not None and (size < TUNING.least_cleared or TUNING.most_cleared_alone < size < FRESH_PAGES_FROM):
            continue
        # By position, since an unrolled loop may hold one node several times.
        users = [at for at, node in enumerate(body) if effects(node).touches(array)]
        fills = users[: next((n for n, at in enumerate(users) if not _only_clears(body[at], array)), len(users))]
        rest = tuple(node for at, node in enumerate(body) if at not in fills)
        if fills and not any(
            effects(node).touches(array) and (effects(node).loops or effects(node).calls) for node in rest
        ):
            body = tuple(changed(node, space="zeroed") if node is allocation else node for node in rest)
    return changed(program, body=body)


@needs(Stage.LOWERED, gives=Stage.SCHEDULED)
def release_early(program: Program, plan: Plan) -> Program:
    return changed(program, body=_with_releases(program.body, ()))


def _has_block(node: Node) -> bool:
    if isinstance(node, Fetch):
        return not node.is_borrowed
    return not isinstance(node, Constant) and getattr(node, "space", "heap") in ("heap", "streamed", "zeroed")


def _allocating_late(body: Body) -> Iterator[Node]:
    waiting: list[Allocate] = []
    for node in body:
        if isinstance(node, Allocate) and _has_block(node):
            waiting.append(node)
            continue
        yield from (each for each in waiting if effects(node).touches(each.array))
        waiting = [each for each in waiting if not effects(node).touches(each.array)]
        yield node


def _with_releases(body: Body, inherited: Iterable[Array]) -> Body:
    """Nothing after the body uses the `inherited` arrays. The backend releases those that a jump leaves held."""
    (body, lent), last_use = with_borrowed_fetches(tuple(_allocating_late(body))), dict.fromkeys(inherited, -1)
    for at, node in enumerate(body):
        if _has_block(node):
            last_use |= {made: at for made in definitions(node) if isinstance(made, Array)}
        last_use |= {array: at for array in effects(node).arrays if array in last_use}
    ending: dict[int, list[Array]] = defaultdict(list)
    for array, at in last_use.items():
        ending[max(at, lent.get(array, at))].append(array)
    made: list[Node] = [*map(Release, ending[-1])]
    for at, node in enumerate(body):
        spent = [array for array in ending[at] if array not in definitions(node) and lent.get(array) != at]
        made.append(_released_inside(node, spent))
        if falls_through([node]) and not isinstance(node, Yield):
            made += map(Release, ending[at])
    return tuple(made)


def _released_inside(node: Node, spent: list[Array]) -> Node:
    """Nothing after the node uses the `spent` arrays."""
    if isinstance(node, Map):
        spent = []
        if node.schedule == "groups":
            return node
    elif isinstance(node, Loop):
        # A loop that is only started with an array holds it from then on, under the name that it carries.
        inside = effects_of(node.body)
        spent = [array for array in spent if not inside.touches(array)]
        spent += [made for made in node.carried if isinstance(made, Array)]
    return with_bodies(node, (_with_releases(inner, spent) for inner in bodies(node)))
