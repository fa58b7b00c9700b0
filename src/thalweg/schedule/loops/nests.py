"""Choose the shape of loop nests: which loops are maps, their order, and which are collapsed or unrolled."""

import functools
from collections.abc import Iterator

from thalweg.analysis.aliasing import Aliases, aliases_of
from thalweg.analysis.cost import size_of
from thalweg.analysis.effects import accesses, effects, expressions_in, has_loops, is_contiguous
from thalweg.analysis.failures import fails_in_order
from thalweg.ir.conditions import descend, rewritten, with_facts
from thalweg.ir.expressions import Array, Index, Value
from thalweg.ir.nodes import Body, Loop, Map, Node, Program, Stage, Yield
from thalweg.ir.stages import needs
from thalweg.ir.traversal import changed, falls_through, inside_out, walk
from thalweg.schedule.plan import Plan
from thalweg.schedule.tuning import TUNING
from thalweg.symbolic.facts import Facts
from thalweg.target import GPU
from thalweg.transforms.cleanup.bit_tables import as_tables
from thalweg.transforms.loops.parallelise import Freedoms, as_map
from thalweg.transforms.loops.unroll import unroll, unroll_loop
from thalweg.transforms.nests import as_one_tasklet, collapse, perfect_nest, rebuild, sunk
from thalweg.transforms.products.recognition import reads_blocks
from thalweg.transforms.refusals import Refusal
from thalweg.transforms.summation import sensitive_orders


def freedoms_of(plan: Plan) -> Freedoms:
    """A GPU and a cluster raise whichever failure comes first in time."""
    return Freedoms(plan.hides_later_trips, plan.processor is not GPU and not plan.is_for_cluster, plan.fastmath)


@needs(Stage.LOOPS)
def find_maps(program: Program, plan: Plan) -> Program:
    aliases = aliases_of(program)

    def rewrite(body: Body, facts: Facts) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            node = descend(node, known, rewrite)
            made = as_map(node, known, aliases, freedoms_of(plan)) if isinstance(node, Loop) else None
            if isinstance(made, Refusal):
                plan.note(node.location, f"runs in order: {made.reason}")
            yield from (
                (node,) if made is None or isinstance(made, Refusal) else (by_stride(made[0], aliases), *made[1:])
            )

    return rewritten(program, rewrite)


def by_stride(node: Node, aliases: Aliases) -> Node:
    """The nest with the index that most accesses are contiguous in innermost, and the others as the output lies."""
    nest = perfect_nest(sunk(node, aliases))
    if len(nest) < 2 or any(map(fails_in_order, nest)):
        return node
    output = next(
        (element for element, is_write in accesses(node) if is_write and element.array not in effects(node).defines),
        None,
    )

    def closeness(level: Map) -> tuple[int, ...]:
        pace = (output and output.pace(level.index)) or (1, 0)
        votes = (1 + is_write for element, is_write in accesses(node) if is_contiguous(element, level.index))
        return 0 if has_loops(nest[-1].body) else sum(votes), -pace[0], -pace[1]

    ordered = sorted(nest, key=closeness)
    return node if ordered == nest else rebuild(ordered, nest[-1].body)[0]


def _is_short(node: Map, most: int) -> bool:
    if node.reductions and not isinstance(node.body[-1], Yield):
        return False  # It always raises, and so has no terms.
    trips = node.extent.constant or 0
    return node.schedule == "open" and 0 < trips <= most and trips * size_of(node.body) <= TUNING.most_unrolled_size


def _can_spread(node: Map, in_map: bool) -> bool:
    """The copies will share their loops, so the totals of all must fit the registers."""
    inner = [each for each in walk(node.body) if isinstance(each, Loop | Map)]
    is_light = all(isinstance(each, Map) and len(each.results) <= TUNING.most_merged_totals for each in inner)
    return not inner or (in_map and is_light)


def _is_short_loop(node: Loop) -> bool:
    count, found = (node.stop and (node.stop - node.start).constant) or 0, effects(node)
    is_plain = not (has_loops(node.body) or found.breaks or found.returns or found.calls) and falls_through(node.body)
    is_small = 0 < count <= TUNING.most_unrolled_terms and count * size_of(node.body) <= TUNING.most_unrolled_size
    return is_plain and is_small and not any(isinstance(made, Array) for made in found.defines)


@needs(Stage.LOOPS)
def unroll_short_reductions(program: Program, plan: Plan) -> Program:
    """A sum over coordinates or channels is then element-wise, and fuses like any other formula."""

    def visit(node: Node) -> list[Node]:
        if not isinstance(node, Map):
            return [node]
        most = TUNING.most_unrolled_lanes if "lanes" in sensitive_orders(node) else TUNING.most_unrolled_terms
        if node.reductions and _is_short(node, most) and not has_loops(node.body) and not reads_blocks(node):
            return unroll(node, plan.processor)
        return [
            changed(
                node, body=as_one_tasklet(node.body) if len(node.body) <= TUNING.most_merged_totals + 1 else node.body
            )
        ]

    return changed(program, body=inside_out(program.body, visit))


def _is_linear(node: Map) -> bool:
    """Whether the map's index enters only addresses, each of which steps evenly."""
    if any(isinstance(part, Index | Value) and node.index in part.symbols for part in expressions_in(node.body)):
        return False
    return all(memlet.address.slope(node.index) is not None for memlet, _ in accesses(node))


@needs(Stage.LOOPS)
def flatten_nests(program: Program, plan: Plan) -> Program:
    """Make innermost loops long: collapse a nest that walks memory in one run, and unroll a short axis otherwise."""

    def rewrite(body: Body, facts: Facts, in_map: bool = False) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            while len(nest := perfect_nest(node)) > 1 and not has_loops(nest[-1].body):
                merged = collapse(*nest[-2:])
                if not (all(known.nonnegative(level.extent) for level in nest[-2:]) and _is_linear(merged)):
                    break
                (node,) = rebuild(nest[:-2], [merged])
            node = descend(node, known, functools.partial(rewrite, in_map=in_map or isinstance(node, Map)))
            if isinstance(node, Map) and _is_short(node, TUNING.most_unrolled_trips) and _can_spread(node, in_map):
                yield from unroll(node, plan.processor)
            elif isinstance(node, Loop) and not in_map and (tables := as_tables(node)):
                plan.note(node.location, "shifts and exclusive ors are looked up in a table, a byte at a time")
                yield from tables
            elif isinstance(node, Loop) and _is_short_loop(node):
                yield from unroll_loop(node)
            else:
                yield node

    return rewritten(program, rewrite)
