"""Replace every block by maps and tasklets.

A node reads all its inputs before it writes, so one whose output overlaps an input is staged through a new array.
"""

from thalweg.analysis.aliasing import Aliases
from thalweg.analysis.dependences import views_may_meet
from thalweg.ir.conditions import descend, initial_facts, with_facts
from thalweg.ir.dataflow import Step, steps
from thalweg.ir.expressions import Memlet
from thalweg.ir.nodes import Block, Body, Elementwise, Node, Program
from thalweg.ir.traversal import changed
from thalweg.library.expansions import expand
from thalweg.symbolic.facts import Facts


def expand_blocks(program: Program) -> Program:
    aliases = Aliases(program)

    def overlaps(step: Step, facts: Facts) -> bool:
        in_step = isinstance(step.node, Elementwise) and not aliases.may_repeat(step.output.array)
        views = (data for data in step.inputs.values() if isinstance(data, Memlet))
        return any(views_may_meet(step.output, v, facts, aliases) for v in views if not (in_step and v == step.output))

    def rewrite(body: Body, facts: Facts) -> list[Node]:
        made: list[Node] = []
        for node, known in with_facts(body, facts):
            if not isinstance(node, Block):
                made.append(descend(node, known, rewrite))
                continue
            for step in steps(node):
                made += expand(step, overlaps(step, known), aliases.may_repeat(step.output.array))
        return made

    return changed(program, body=tuple(rewrite(program.body, initial_facts(program.interface))))
