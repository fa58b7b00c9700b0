"""The passes around differentiation, and the choice of the temporaries that a derivative should not see."""

import functools
from collections.abc import Sequence

from thalweg.analysis.cost import estimate, trips
from thalweg.ir.nodes import Program, Stage
from thalweg.ir.traversal import changed, with_each_part
from thalweg.schedule.fusion.fuse import inline_temporaries
from thalweg.schedule.fusion.recomputation import Use
from thalweg.schedule.pipeline import as_plain_maps, tidy
from thalweg.schedule.plan import Plan
from thalweg.schedule.tuning import TUNING
from thalweg.symbolic.polynomial import product
from thalweg.target import host
from thalweg.transforms.calls.inline import with_only_recursion
from thalweg.transforms.calls.link import link
from thalweg.transforms.derivatives.regions import Notes, differentiate_innermost, has_regions, without_rules
from thalweg.transforms.fusion.inline import Formula


def _pays(formula: Formula, found: Sequence[Use]) -> bool:
    """A formula that is much larger than what it reads, as one over all pairs is, must not be stored."""
    if formula.value.height > 2 * TUNING.tallest_formula or any(use.is_packed for use in found):
        return False
    size = estimate(product(formula.array.shape))
    is_wide = all(4 * estimate(product(read.memlet.array.shape)) <= size for read in formula.value.reads)
    repeats = (loop for use in found for loop in use.around if loop.index not in use.element.symbols)
    if any(trips(loop) > TUNING.small_vector * is_wide for loop in repeats):
        return False
    return len(found) == 1 or is_wide


def _prepared(program: Program, plan: Plan) -> Program:
    program = as_plain_maps(program, plan, "unroll short reductions", "simplify", "count loops")
    return tidy(inline_temporaries(program, plan, _pays), plan)


def differentiate(program: Program) -> Program:
    """The program with no marks, in a form that can be stored."""
    notes: Notes = []
    plan = Plan(host())
    tidied = functools.partial(tidy, plan=plan)
    program = with_each_part(with_only_recursion(program), functools.partial(_prepared, plan=plan))
    while has_regions(program):
        program = with_each_part(link(differentiate_innermost(program, notes)), tidied)
    program = with_each_part(without_rules(program), tidied)
    return changed(with_each_part(program, lambda part: changed(part, stage=Stage.TENSORS)), remarks=tuple(notes))
