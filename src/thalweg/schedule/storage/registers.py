"""Choose what a loop keeps in registers, and which scratch arrays each iteration of a map has to itself."""

import functools
from collections.abc import Iterator

from thalweg.analysis.aliasing import aliases_of
from thalweg.analysis.cost import estimate, is_steady, work
from thalweg.analysis.effects import has_loops
from thalweg.ir.conditions import descend, rewritten, with_facts
from thalweg.ir.expressions import Value
from thalweg.ir.nodes import Body, Loop, Map, Node, Program, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import walk
from thalweg.schedule.loops.nests import freedoms_of
from thalweg.schedule.plan import Plan
from thalweg.schedule.tuning import TUNING
from thalweg.symbolic.facts import Facts
from thalweg.transforms.cleanup.fixed_points import stop_at_fixed_point
from thalweg.transforms.cleanup.reassociation import shorten_chains
from thalweg.transforms.loops.parallelise import as_map
from thalweg.transforms.refusals import Refusal
from thalweg.transforms.storage.privatise import privatise_arrays
from thalweg.transforms.storage.scalar_promotion import carry_recurrences, promote_elements


@needs(Stage.LOOPS)
def privatise_scratch(program: Program, plan: Plan) -> Program:
    return privatise_arrays(program, lambda node: any(isinstance(inner, Loop) for inner in walk(node.body)))


@needs(Stage.LOOPS)
def promote_scalars(program: Program, plan: Plan) -> Program:
    """A loop that then carries only totals of integers, or extremes, becomes a map."""
    aliases = aliases_of(program)

    def rewrite(body: Body, facts: Facts, around: tuple[Map, ...] = ()) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            inside = (*around, node) if isinstance(node, Map) else around
            node = descend(node, known, functools.partial(rewrite, around=inside))
            if not isinstance(node, Loop):
                yield node
                continue
            for made in promote_elements(node, around, known, aliases):
                allowed = freedoms_of(plan)._replace(takes_extremes=isinstance(made, Loop) and _seeks_extreme(made))
                if not isinstance(made, Loop) or (made is node and not allowed.takes_extremes):
                    yield made
                elif not isinstance(reduction := as_map(made, known, aliases, allowed), Refusal):
                    plan.note(node.location, "what it carries is a reduction after all")
                    yield from reduction
                elif made is not node and (settling := stop_at_fixed_point(made, aliases)):
                    plan.note(node.location, "stops once a trip changes nothing")
                    yield settling
                else:
                    yield made

    return rewritten(program, rewrite)


def _seeks_extreme(loop: Loop) -> bool:
    """A short search is better left to the lanes of the map around it."""
    is_long = loop.stop is not None and is_steady(loop) and estimate(work([loop])) >= TUNING.least_search
    return is_long and any(isinstance(carried, Value) and carried.dtype.kind == "f" for carried in loop.carried)


@needs(Stage.LOOPS)
def carry_neighbours(program: Program, plan: Plan) -> Program:
    aliases = aliases_of(program)

    def rewrite(body: Body, facts: Facts) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            if isinstance(node, Loop) and not has_loops(node.body):
                *before, loop = carry_recurrences(node, known, aliases)
                assert isinstance(loop, Loop)
                yield from (*before, shorten_chains(loop))
            else:
                yield descend(node, known, rewrite)

    return rewritten(program, rewrite)
