"""Choose the innermost maps to split into nests, so that no address divides the index."""

from collections.abc import Iterator
from typing import cast

from thalweg.analysis.cost import estimate, size_of
from thalweg.analysis.effects import accesses, effects
from thalweg.ir.conditions import descend, rewritten, with_facts
from thalweg.ir.expressions import compare
from thalweg.ir.nodes import Body, Branch, Map, Node, Program, Stage
from thalweg.ir.stages import needs
from thalweg.ir.traversal import Substitution, changed
from thalweg.schedule.loops.borders import is_innermost
from thalweg.schedule.plan import Plan
from thalweg.schedule.tuning import TUNING
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import Compound
from thalweg.transforms.loops.delinearisation import split_index, whole_periods
from thalweg.transforms.loops.index_set_splitting import compounds_in, may_have_split_points, straightened
from thalweg.transforms.loops.peel import as_loop, one_after_another
from thalweg.transforms.loops.unroll import unroll
from thalweg.transforms.summation import sensitive_orders


@needs(Stage.LOOPS)
def split_reshapes(program: Program, plan: Plan) -> Program:
    def rewrite(body: Body, facts: Facts) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            if not (isinstance(node, Map) and is_innermost(node)):
                yield descend(node, known, rewrite)
            elif made := _split(node, known, plan):
                plan.note(node.location, "split into a nest, so that its index is not divided")
                yield from rewrite(made, known)
            else:
                yield node

    return rewritten(program, rewrite)


def _divisions(node: Map) -> list[Compound]:
    found = (atom for element, _ in accesses(node) for atom in compounds_in(element.address, node.index))
    return [atom for atom in dict.fromkeys(found) if atom.operation == "floordiv"]


def _split(node: Map, facts: Facts, plan: Plan) -> Body:
    if sensitive_orders(node) or not may_have_split_points(node.body, node.index):
        return ()
    node = changed(node, body=straightened(node.body, node.index, facts.within(node.index, node.start, node.stop)))
    divisions = _divisions(node)
    for period in sorted(dict.fromkeys(atom.right for atom in divisions), key=estimate):
        if not period.symbols.isdisjoint(effects(node).defines):
            continue
        if facts.at_most(node.extent, period):
            continue
        if not facts.nonnegative(period):
            if not facts.assume(period).nonnegative(period):
                continue
            # A size that a loop carries has no known sign.
            copy = cast(Map, Substitution(renew=True).node(node))
            if not node.reductions and (made := _split(copy, facts.assume(period), plan)):
                return (Branch(compare("less_equal", 0, period), made, (as_loop(node),), location=node.location),)
            continue
        count = whole_periods(node, period, facts)
        is_whole, is_short = count * period is node.extent, facts.less(period, TUNING.least_period)
        if is_short and (not period.constant or period.constant * size_of(node.body) > TUNING.most_unrolled_size):
            continue
        if not (is_whole or is_short):
            continue
        nest = split_index(node, period, count if is_whole else facts.maximum(count, 0), facts)
        row, *ending = nest.body
        assert isinstance(row, Map)
        if is_short:
            row = nest = changed(nest, body=(*unroll(row, plan.processor), *ending))
        if len(_divisions(row)) < len(divisions):
            rest = as_loop(changed(node, start=node.start + nest.stop * period))
            return (nest,) if is_whole else tuple(one_after_another(node, [[nest], [rest]]))
    return ()
