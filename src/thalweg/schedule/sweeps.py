"""Choose the pairs of maps to run in one sweep over their rows, and the number of bands."""

from collections import Counter

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.cost import estimate, work
from thalweg.analysis.dependences import conflicting_arrays
from thalweg.analysis.effects import effects
from thalweg.ir.conditions import descend, initial_facts, with_facts
from thalweg.ir.nodes import Allocate, Body, Map, Node, Program
from thalweg.ir.traversal import changed
from thalweg.schedule.plan import Plan
from thalweg.symbolic.facts import Facts
from thalweg.symbolic.polynomial import maximum, minimum
from thalweg.transforms.nests import perfect_nest
from thalweg.transforms.stagger import as_pair, stagger

# Less work than this fits the first-level cache anyway. With much more, spare bands even out the threads' loads.
_LEAST_WORK, _WORK_PER_BAND = 100_000, 2_000_000
_LEAST_ROW_WORK = 50
_ROWS_PER_LAG = 8


def stagger_maps(program: Program, plan: Plan) -> Program:
    aliases, cores = Aliases(program), plan.processor.cores

    def is_sweep(node: Node) -> bool:
        nest = perfect_nest(node)
        return len(nest) > 1 and estimate(work(nest[0].body)) >= _LEAST_ROW_WORK

    def rewrite(body: Body, facts: Facts) -> list[Node]:
        users = Counter(array for node in body for array in effects(node).arrays)
        local = [node.array for node in body if isinstance(node, Allocate)]
        made: list[Node] = []
        for second, known in with_facts(body, facts):
            first = made[-1] if made else None
            if isinstance(first, Map) and isinstance(second, Map) and is_sweep(first) and is_sweep(second):
                amount = work([first, second])
                if estimate(amount) >= _LEAST_WORK and any(
                    conflicting_arrays(effects(first), effects(second), aliases)
                ):
                    if pair := as_pair(first, second, known, aliases):
                        wanted = minimum(amount // (_WORK_PER_BAND * cores) + 1, 8) * cores
                        bands = maximum(minimum(wanted, first.extent // (_ROWS_PER_LAG * pair.lag)), 1)
                        own = [array for array in local if users[array] == 2 and effects(second).touches(array)]
                        made[-1:] = stagger(pair, own, bands)
                        plan.note(second.location, f"runs in one sweep with what it depends on, {pair.lag} behind")
                        continue
            made.append(second if isinstance(second, Map) else descend(second, known, rewrite))
        return made

    return changed(program, body=tuple(rewrite(program.body, initial_facts(program.interface))))
