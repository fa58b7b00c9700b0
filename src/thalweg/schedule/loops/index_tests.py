"""Choose the loops that lose the tests of their own index."""

import functools
from collections.abc import Iterator

from thalweg.analysis.cost import size_of
from thalweg.analysis.effects import effects, has_loops
from thalweg.ir.conditions import descend, rewritten, with_facts
from thalweg.ir.nodes import Body, Loop, Map, Node, Program, Stage
from thalweg.ir.stages import needs
from thalweg.schedule.plan import Plan
from thalweg.schedule.tuning import TUNING
from thalweg.symbolic.facts import Facts
from thalweg.transforms.cleanup.index_tests import clipped, with_checks_ahead


@needs(Stage.LOOPS)
def lift_tests(program: Program, plan: Plan) -> Program:
    def rewrite(body: Body, facts: Facts, is_inside: bool = False) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            if isinstance(node, Map) and node.origin != "arrays":
                node = clipped(node, known)
            if isinstance(node, Loop | Map) and node.stop and is_inside and not has_loops(node.body):
                if (
                    effects(node).raises
                    and size_of(node.body) <= TUNING.largest_unchecked_copy
                    and (made := with_checks_ahead(node, known))
                ):
                    plan.note(node.location, "its bounds are checked once, ahead of it")
                    yield made
                    continue
            inside = is_inside or isinstance(node, Loop | Map)
            yield descend(node, known, functools.partial(rewrite, is_inside=inside)) if effects(node).loops else node

    return rewritten(program, rewrite)
