"""Choose which of a kernel's atomic updates become reductions, and which go to private copies."""

from collections.abc import Iterator

from thalweg.analysis.aliasing import aliases_of
from thalweg.analysis.cost import work
from thalweg.analysis.dependences import is_in_bounds
from thalweg.analysis.effects import effects
from thalweg.ir.conditions import decide, descend, rewritten, with_facts
from thalweg.ir.expressions import all_of, compare
from thalweg.ir.nodes import Body, Branch, Map, Node, Program, Stage
from thalweg.ir.stages import needs
from thalweg.schedule.plan import Plan
from thalweg.schedule.tuning import TUNING
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import ZERO, maximum, minimum, product
from thalweg.target import GPU
from thalweg.transforms.reductions.atomics import as_reduction, free_updates, with_private_copies


@needs(Stage.LOOPS)
def relieve_atomics(program: Program, plan: Plan) -> Program:
    aliases = aliases_of(program)

    def relieve(node: Map, facts: Facts) -> Iterator[Node]:
        original, after = node, list[Node]()
        for array, operator in list(free_updates(node, aliases)):
            for element in effects(node).writes[array]:
                is_fixed = element.symbols.isdisjoint(effects(node).defines) and is_in_bounds(element, facts)
                if is_fixed and len(after) < TUNING.most_atomic_totals:
                    node, update = as_reduction(node, element, operator)
                    after.append(update)
                    plan.note(node.location, f"the atomic updates of an element of `{array.name}` are a reduction")
        if plan.processor is GPU or not (updates := dict(free_updates(node, aliases))):
            yield from (node, *after)
            return
        if after:
            # The totals are as well kept in the copies.
            node, after, updates = original, [], dict(free_updates(original, aliases))
        cores, bins = plan.processor.cores, sum((product(array.shape) for array in updates), ZERO)
        affordable = work([node]) // maximum(bins * TUNING.work_per_bin, 1)
        pays = all_of(compare("less_equal", cores, affordable), compare("less_equal", bins, TUNING.most_bins))
        if (answer := decide(facts, pays)) is False:
            yield node
            return
        plan.note(node.location, f"each thread updates its own copy of {', '.join(f'`{a.name}`' for a in updates)}")
        private = with_private_copies(
            node, updates, maximum(minimum(affordable // cores, TUNING.runs_per_core), 1) * cores
        )
        yield private if answer else Branch(pays, (private,), (node,), location=node.location)

    def rewrite(body: Body, facts: Facts) -> Iterator[Node]:
        for node, known in with_facts(body, facts):
            if not effects(node).has_atomics:
                yield node
            elif isinstance(node, Map) and not node.reductions:
                yield from relieve(node, known)
            else:
                yield descend(node, known, rewrite)

    return rewritten(program, rewrite)
